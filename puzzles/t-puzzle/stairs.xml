<?xml version="1.0"?>
<tangram-game title="Stairs" category="T puzzle" rating="4" thumbnail="crc32:3f827c6e">
  <entity-list>
    <entity>
      <transform rotate="180.000000" translatex="519.959506" translatey="590.335699" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-153.245574" y="-82.869382"/>
        <point x="77.694533" y="148.070726"/>
        <point x="77.694533" y="32.600672"/>
        <point x="125.523796" y="32.600672"/>
        <point x="10.053742" y="-82.869382"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="619.319056" translatey="473.056987" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-53.886025" y="-200.148093"/>
        <point x="-53.886025" y="146.262068"/>
        <point x="61.584029" y="146.262068"/>
        <point x="61.584029" y="-84.678039"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="393.913951" translatey="624.332298" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-115.991814" y="-48.872783"/>
        <point x="-0.521760" y="66.597271"/>
        <point x="67.119031" y="66.597271"/>
        <point x="67.119031" y="-48.872783"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="519.245009" translatey="480.754991" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-38.490018" y="-76.980036"/>
        <point x="-38.490018" y="38.490018"/>
        <point x="76.980036" y="38.490018"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
