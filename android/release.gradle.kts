
// scripts/build-android appends this to the build file that dx generates.
android {
    defaultConfig {
        // dx always says 1, and a store accepts only an update with a higher code. 1.2.3 is 1002003.
        val parts = versionName!!.split('.', '-', '+').take(3).map { it.toInt() }
        versionCode = parts[0] * 1_000_000 + parts[1] * 1_000 + parts[2]
    }
    lint {
        // The lint in dx's Android plugin is older than the SDK, and crashes on newer JDKs.
        checkReleaseBuilds = false
    }
}
