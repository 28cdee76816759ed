<?xml version="1.0"?>
<tangram-game title="House" category="T puzzle" rating="5" thumbnail="crc32:d340e876">
  <entity-list>
    <entity>
      <transform rotate="315.000000" translatex="503.659170" translatey="613.535833" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-153.245574" y="-82.869382"/>
        <point x="77.694533" y="148.070726"/>
        <point x="77.694533" y="32.600672"/>
        <point x="125.523796" y="32.600672"/>
        <point x="10.053742" y="-82.869382"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="225.000000" translatex="440.123584" translatey="483.670068" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-53.886025" y="-200.148093"/>
        <point x="-53.886025" y="146.262068"/>
        <point x="61.584029" y="146.262068"/>
        <point x="61.584029" y="-84.678039"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="315.000000" translatex="568.747612" translatey="500.368940" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-115.991814" y="-48.872783"/>
        <point x="-0.521760" y="66.597271"/>
        <point x="67.119031" y="66.597271"/>
        <point x="67.119031" y="-48.872783"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="636.082763" translatey="581.649658" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-38.490018" y="-76.980036"/>
        <point x="-38.490018" y="38.490018"/>
        <point x="76.980036" y="38.490018"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
