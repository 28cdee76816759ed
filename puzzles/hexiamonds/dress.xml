<?xml version="1.0"?>
<tangram-game title="Dress" category="Hexiamonds" rating="1" thumbnail="crc32:47899c7d">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="180.000000" translatex="462.008216" translatey="542.650547" scale="1.000000" flip="true"/>
      <polygon>
        <point x="37.991784" y="-41.431960"/>
        <point x="-63.319640" y="-41.431960"/>
        <point x="-12.663928" y="46.306308"/>
        <point x="37.991784" y="46.306308"/>
        <point x="63.319640" y="2.437174"/>
        <point x="12.663928" y="2.437174"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="180.000000" translatex="537.991784" translatey="547.524895" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.319640" y="-36.557611"/>
        <point x="-12.663928" y="51.180656"/>
        <point x="37.991784" y="51.180656"/>
        <point x="12.663928" y="7.311522"/>
        <point x="63.319640" y="7.311522"/>
        <point x="37.991784" y="-36.557611"/>
      </polygon>
    </entity>
    <entity colour="#c23b66">
      <transform rotate="0.000000" translatex="500.000000" translatey="452.475105" scale="1.000000" flip="false"/>
      <polygon>
        <point x="50.655712" y="-43.869134"/>
        <point x="-50.655712" y="-43.869134"/>
        <point x="-25.327856" y="0.000000"/>
        <point x="-50.655712" y="43.869134"/>
        <point x="50.655712" y="43.869134"/>
        <point x="25.327856" y="0.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
