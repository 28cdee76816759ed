<?xml version="1.0"?>
<tangram-game title="Sombrero" category="Hexiamonds" rating="4" thumbnail="crc32:ad0034f0">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="60.000000" translatex="468.340179" translatey="528.027502" scale="1.000000" flip="false"/>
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
      <transform rotate="180.000000" translatex="535.881130" translatey="547.524897" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.319640" y="-36.557611"/>
        <point x="-12.663928" y="51.180656"/>
        <point x="37.991784" y="51.180656"/>
        <point x="12.663928" y="7.311522"/>
        <point x="63.319640" y="7.311522"/>
        <point x="37.991784" y="-36.557611"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="120.000000" translatex="274.159951" translatey="532.901851" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-16.885237" y="-43.869134"/>
        <point x="-67.540950" y="-43.869134"/>
        <point x="-16.885237" y="43.869134"/>
        <point x="33.770475" y="43.869134"/>
        <point x="59.098331" y="0.000000"/>
        <point x="33.770475" y="-43.869134"/>
        <point x="8.442619" y="0.000000"/>
      </polygon>
    </entity>
    <entity colour="#56b4a2">
      <transform rotate="300.000000" translatex="400.799231" translatey="503.655763" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-21.106547" y="36.557611"/>
        <point x="80.204878" y="36.557611"/>
        <point x="54.877022" y="-7.311522"/>
        <point x="4.221309" y="-7.311522"/>
        <point x="-21.106547" y="-51.180656"/>
        <point x="-71.762259" y="-51.180656"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="0.000000" translatex="358.586137" translatey="562.147940" scale="1.000000" flip="false"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity colour="#5d5fa8">
      <transform rotate="0.000000" translatex="725.840049" translatey="540.213373" scale="1.000000" flip="false"/>
      <polygon>
        <point x="25.327856" y="-43.869134"/>
        <point x="-25.327856" y="-43.869134"/>
        <point x="-50.655712" y="0.000000"/>
        <point x="-25.327856" y="43.869134"/>
        <point x="25.327856" y="43.869134"/>
        <point x="50.655712" y="0.000000"/>
      </polygon>
    </entity>
    <entity colour="#f08a8a">
      <transform rotate="240.000000" translatex="569.651605" translatey="503.655762" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-42.213094" y="29.246089"/>
        <point x="59.098331" y="29.246089"/>
        <point x="84.426187" y="-14.623045"/>
        <point x="-16.885237" y="-14.623045"/>
        <point x="-42.213094" y="-58.492178"/>
        <point x="-67.540950" y="-14.623045"/>
      </polygon>
    </entity>
    <entity colour="#c0844a">
      <transform rotate="180.000000" translatex="497.889346" translatey="437.852060" scale="1.000000" flip="false"/>
      <polygon>
        <point x="0.000000" y="-58.492178"/>
        <point x="-25.327856" y="-14.623045"/>
        <point x="-75.983569" y="-14.623045"/>
        <point x="-50.655712" y="29.246089"/>
        <point x="50.655712" y="29.246089"/>
        <point x="75.983569" y="-14.623045"/>
        <point x="25.327856" y="-14.623045"/>
      </polygon>
    </entity>
    <entity colour="#c23b66">
      <transform rotate="0.000000" translatex="649.856481" translatey="540.213373" scale="1.000000" flip="false"/>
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
