<?xml version="1.0" encoding="utf-8"?>
<!-- Replaces dx's manifest. It names only resources that dx also writes, so that a plain
     `dx serve` works. scripts/build-android lays res/ over those. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Dioxus sends the page its updates through a loopback socket. The app sends nothing out. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <!-- Android's own backup copies the player's data to their cloud account, if they have it on. -->
    <application
        android:allowBackup="true"
        android:allowNativeHeapPointerTagging="false"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="true"
        android:extractNativeLibs="true"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:networkSecurityConfig="@xml/network_security_config"
        android:supportsRtl="true"
        android:theme="@style/AppTheme">

        <!-- A process can host the activity only once, so there is one instance and it outlives
             changes of configuration. If one does end it, stateNotNeeded has Android start it again. -->
        <activity
            android:name="dev.dioxus.main.MainActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:stateNotNeeded="true"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="fourinarow" />
            </intent-filter>
        </activity>
    </application>
</manifest>
