<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/build-android has Gradle merge this into the manifest. It names a resource of ours,
     which a plain `dx serve` does not have. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <provider
            android:name="androidx.core.content.FileProvider"
            android:authorities="${applicationId}.pictures"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data
                android:name="android.support.FILE_PROVIDER_PATHS"
                android:resource="@xml/pictures" />
        </provider>
    </application>
</manifest>
