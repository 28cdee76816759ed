<?xml version="1.0"?>
<tangram-game title="Cover the triangle" category="Unit 3: Area" rating="2" instructions="How many small triangles cover it?" measures="true" thumbnail="crc32:6c362c0c">
  <entity-list>
    <entity colour="#2a7fba">
      <transform rotate="45.000000" translatex="500.000000" translatey="476.429774" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="45.000000" translatex="570.710678" translatey="547.140452" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="225.000000" translatex="500.000000" translatey="523.570226" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="45.000000" translatex="429.289322" translatey="547.140452" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
  </entity-list>
  <spare-list>
    <entity colour="#2a7fba">
      <transform rotate="0.000000" translatex="100.000000" translatey="900.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="0.000000" translatex="300.000000" translatey="900.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
  </spare-list>
</tangram-game>
