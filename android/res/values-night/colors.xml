<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#12181a</color>
    <bool name="page_is_light">false</bool>
</resources>
