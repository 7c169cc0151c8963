<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The web view reports dark mode to the page only under a DayNight theme. -->
    <style name="AppTheme" parent="Theme.AppCompat.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:windowLightStatusBar">@bool/page_is_light</item>
        <item name="android:windowLightNavigationBar">@bool/page_is_light</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
