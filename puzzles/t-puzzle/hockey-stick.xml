<?xml version="1.0"?>
<tangram-game title="Hockey stick" category="T puzzle" rating="2" thumbnail="crc32:063bbf4d">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="527.869756" translatey="589.873815" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-153.245574" y="-82.869382"/>
        <point x="77.694533" y="148.070726"/>
        <point x="77.694533" y="32.600672"/>
        <point x="125.523796" y="32.600672"/>
        <point x="10.053742" y="-82.869382"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="135.000000" translatex="358.294250" translatey="403.581533" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-53.886025" y="-200.148093"/>
        <point x="-53.886025" y="146.262068"/>
        <point x="61.584029" y="146.262068"/>
        <point x="61.584029" y="-84.678039"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="672.683321" translatey="689.071758" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-115.991814" y="-48.872783"/>
        <point x="-0.521760" y="66.597271"/>
        <point x="67.119031" y="66.597271"/>
        <point x="67.119031" y="-48.872783"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="750.185117" translatey="660.964505" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-38.490018" y="-76.980036"/>
        <point x="-38.490018" y="38.490018"/>
        <point x="76.980036" y="38.490018"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
