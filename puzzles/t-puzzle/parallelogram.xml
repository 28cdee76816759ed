<?xml version="1.0"?>
<tangram-game title="Parallelogram" category="T puzzle" rating="4" thumbnail="crc32:9a785853">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="364.570440" translatey="467.399328" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-153.245574" y="-82.869382"/>
        <point x="77.694533" y="148.070726"/>
        <point x="77.694533" y="32.600672"/>
        <point x="125.523796" y="32.600672"/>
        <point x="10.053742" y="-82.869382"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="588.527041" translatey="561.584029" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-53.886025" y="-200.148093"/>
        <point x="-53.886025" y="146.262068"/>
        <point x="61.584029" y="146.262068"/>
        <point x="61.584029" y="-84.678039"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="490.615996" translatey="433.402729" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-115.991814" y="-48.872783"/>
        <point x="-0.521760" y="66.597271"/>
        <point x="67.119031" y="66.597271"/>
        <point x="67.119031" y="-48.872783"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="596.225045" translatey="461.509982" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-38.490018" y="-76.980036"/>
        <point x="-38.490018" y="38.490018"/>
        <point x="76.980036" y="38.490018"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
