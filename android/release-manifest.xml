<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/build-android has Gradle merge this into the manifest. It names a resource of ours,
     which a plain `dx serve` does not have. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <provider
            android:name="androidx.core.content.FileProvider"
            android:authorities="${applicationId}.files"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data
                android:name="android.support.FILE_PROVIDER_PATHS"
                android:resource="@xml/shared_files" />
        </provider>
        <!-- Links to the web app. The script fills in its address, or leaves this activity out. -->
        <activity android:name="dev.dioxus.main.MainActivity" android:exported="true">
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" android:host="SITE_HOST" android:path="SITE_PATH" />
            </intent-filter>
        </activity>
    </application>
</manifest>
