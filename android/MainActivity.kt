// dx puts this file beside wry's Kotlin, and the Rust library's JNI names fix the package.
package dev.dioxus.main

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.os.Build
import android.os.Bundle
import android.os.Process
import android.os.SystemClock
import android.os.Vibrator
import android.util.Base64
import android.view.HapticFeedbackConstants
import android.view.View
import android.view.WindowManager
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.annotation.Keep
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import androidx.core.graphics.ColorUtils
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.lifecycle.Lifecycle
import java.io.File
import java.util.concurrent.atomic.AtomicReference

// wry's logger expects it in this package.
typealias BuildConfig = app.fourinarow.game.BuildConfig

/** Gives "false" if the page used the press, to close a sheet or to return to Play. */
private const val OFFER_BACK = "document.dispatchEvent(new Event('app:back', { cancelable: true }))"

private const val TELL_FONT_SCALE = "document.dispatchEvent(new Event('app:font-scale'))"

private const val TELL_ARRIVAL = "document.dispatchEvent(new Event('app:arrival'))"

/** A page that is lost sooner than this after the start would be lost again. */
private const val SHORTEST_RUN_MS = 5000

/** Kept whole, since R8 cannot see the calls from Rust. */
@Keep
class MainActivity : WryActivity() {
    private var page: WebView? = null

    /** Shared text or a link, until the page takes it. */
    private val arrival = AtomicReference<String?>()

    override val handleBackNavigation = false

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        keepPageClearOfSystemBars()
        // The dispatcher hears both the old Back key and predictive back.
        val onBack = object : OnBackPressedCallback(true) {
            override fun handleOnBackPressed() = offerBackToPage()
        }
        onBackPressedDispatcher.addCallback(this, onBack)
        // Android repeats the first intent when it brings back a task whose process has ended.
        val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (savedInstanceState == null && !isFromRecents) receive(intent)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        receive(intent)
    }

    override fun onWebViewCreate(webView: WebView) {
        page = webView
        // The theme's colour then shows until the page is drawn, in place of white.
        webView.setBackgroundColor(Color.TRANSPARENT)
        // text-size.js applies the system's size instead.
        webView.settings.textZoom = 100
        webView.addJavascriptInterface(PageCalls(), "activity")
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        // The web view takes prefers-color-scheme from the theme, which may still be the old one.
        theme.applyStyle(applicationInfo.theme, true)
        page?.dispatchConfigurationChanged(newConfig)
        page?.settings?.textZoom = 100
        page?.evaluateJavascript(TELL_FONT_SCALE, null)
    }

    // tao would run Rust's main again for a second activity, and the first one's exit would take
    // that down with it. Every move is already on disk, so the next launch gets a new process.
    override fun onDestroy() {
        Process.killProcess(Process.myPid())
        super.onDestroy()
    }

    private fun receive(intent: Intent) {
        // A link with no fragment names only the game itself.
        val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT) ?: intent.data?.takeIf { it.fragment != null }
        arrival.set(text?.toString() ?: return)
        page?.evaluateJavascript(TELL_ARRIVAL, null)
    }

    private fun offerBackToPage() {
        val loaded = page
        if (loaded == null) {
            moveTaskToBack(true)
        } else {
            loaded.evaluateJavascript(OFFER_BACK) { if (it != "false") moveTaskToBack(true) }
        }
    }

    // Older web views report no env(safe-area-inset-*). With the insets consumed, all report none.
    private fun keepPageClearOfSystemBars() {
        WindowCompat.setDecorFitsSystemWindows(window, false)
        val obstacles = WindowInsetsCompat.Type.systemBars() or
            WindowInsetsCompat.Type.displayCutout() or
            WindowInsetsCompat.Type.ime()
        val content: View = findViewById(android.R.id.content)
        ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
            val edges = insets.getInsets(obstacles)
            view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    /** Called by the scripts beside this file, off the UI thread. */
    @Keep
    inner class PageCalls {
        @JavascriptInterface
        fun fontScale(): Float = resources.configuration.fontScale

        @JavascriptInterface
        fun sharePicture(name: String, base64: String) {
            shareFile(name, "image/png", Base64.decode(base64, Base64.DEFAULT))
        }

        @JavascriptInterface
        fun takeArrival(): String? = arrival.getAndSet(null)

        @JavascriptInterface
        fun tint(red: Int, green: Int, blue: Int) = runOnUiThread {
            val colour = Color.rgb(red, green, blue)
            val isLight = ColorUtils.calculateLuminance(colour) > 0.5
            window.decorView.setBackgroundColor(colour)
            val bars = WindowCompat.getInsetsController(window, window.decorView)
            bars.isAppearanceLightStatusBars = isLight
            bars.isAppearanceLightNavigationBars = isLight
        }
    }

    // The rest is called by src/platform/native/android.rs, off the UI thread.

    /** For a lost page, so also called for a lost renderer, by way of .cargo/config.toml. */
    fun restart() {
        runOnUiThread {
            val hasRun = SystemClock.elapsedRealtime() - Process.getStartElapsedRealtime() > SHORTEST_RUN_MS
            // Out of sight, it is enough that the next launch gets a new process.
            if (lifecycle.currentState.isAtLeast(Lifecycle.State.STARTED)) {
                if (hasRun) startActivity(Intent.makeRestartActivityTask(componentName)) else finish()
            }
            Process.killProcess(Process.myPid())
        }
    }

    fun dataFolder(): String = filesDir.path

    fun canVibrate(): Boolean = getSystemService(Vibrator::class.java)?.hasVibrator() == true

    fun vibrateDrop() {
        pulse(HapticFeedbackConstants.VIRTUAL_KEY, 0)
    }

    fun vibrateFull() {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            pulse(HapticFeedbackConstants.REJECT, 0)
        } else {
            pulse(HapticFeedbackConstants.VIRTUAL_KEY, 0, 75)
        }
    }

    fun vibrateWin() {
        pulse(HapticFeedbackConstants.LONG_PRESS, 0, 110, 220)
    }

    fun keepAwake(awake: Boolean) {
        val screenOn = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        runOnUiThread { window.setFlags(if (awake) screenOn else 0, screenOn) }
    }

    fun share(text: String) {
        val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        startActivity(Intent.createChooser(send, null))
    }

    fun shareBackup(name: String, json: ByteArray) {
        shareFile(name, "application/json", json)
    }

    private fun shareFile(name: String, type: String, bytes: ByteArray) {
        val folder = File(cacheDir, "shared")
        folder.deleteRecursively()
        folder.mkdirs()
        val file = File(folder, File(name).name)
        file.writeBytes(bytes)
        val address = FileProvider.getUriForFile(this, "$packageName.files", file)
        ShareCompat.IntentBuilder(this).setType(type).setStream(address).startChooser()
    }

    /** Touch feedback needs no permission, unlike the vibrator itself. */
    private fun pulse(feedback: Int, vararg delaysMs: Long) {
        runOnUiThread {
            val view = window.decorView
            for (delay in delaysMs) view.postDelayed({ view.performHapticFeedback(feedback) }, delay)
        }
    }
}
