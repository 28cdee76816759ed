<?xml version="1.0"?>
<system-parameters screen-width="1280" screen-height="800" game-size="1000" bpp="32">
  <interface-parameters view-rotate-speed="0.4" rotation-units="32" doubleclick-ms="300"/>
</system-parameters>
