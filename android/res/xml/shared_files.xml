<?xml version="1.0" encoding="utf-8"?>
<!-- The one folder from which another app can be handed a file. -->
<paths>
    <cache-path name="shared" path="shared/" />
</paths>
