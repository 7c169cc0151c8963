<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#f7f4ed</color>
    <color name="icon_ground">#35858d</color>
    <bool name="page_is_light">true</bool>
</resources>
