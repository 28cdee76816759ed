<?xml version="1.0"?>
<tangram-game title="Wide trapezium" category="Hexiamonds" rating="3" thumbnail="crc32:afbe568f">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="300.000000" translatex="367.028756" translatey="549.962068" scale="1.000000" flip="false"/>
      <polygon>
        <point x="37.991784" y="-41.431960"/>
        <point x="-63.319640" y="-41.431960"/>
        <point x="-12.663928" y="46.306308"/>
        <point x="37.991784" y="46.306308"/>
        <point x="63.319640" y="2.437174"/>
        <point x="12.663928" y="2.437174"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="180.000000" translatex="409.241850" translatey="496.344240" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="497.889344" translatey="503.655762" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-21.106547" y="36.557611"/>
        <point x="80.204878" y="36.557611"/>
        <point x="54.877022" y="-7.311522"/>
        <point x="4.221309" y="-7.311522"/>
        <point x="-21.106547" y="-51.180656"/>
        <point x="-71.762259" y="-51.180656"/>
      </polygon>
    </entity>
    <entity colour="#b56ba7">
      <transform rotate="180.000000" translatex="632.971245" translatey="557.273592" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="0.000000" translatex="489.446726" translatey="562.147940" scale="1.000000" flip="true"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity colour="#5d5fa8">
      <transform rotate="0.000000" translatex="603.422080" translatey="496.344240" scale="1.000000" flip="false"/>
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
      <transform rotate="180.000000" translatex="459.897562" translatey="437.852060" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-42.213094" y="29.246089"/>
        <point x="59.098331" y="29.246089"/>
        <point x="84.426187" y="-14.623045"/>
        <point x="-16.885237" y="-14.623045"/>
        <point x="-42.213094" y="-58.492178"/>
        <point x="-67.540950" y="-14.623045"/>
      </polygon>
    </entity>
    <entity colour="#6fb7e8">
      <transform rotate="180.000000" translatex="556.987677" translatey="445.163584" scale="1.000000" flip="false"/>
      <polygon>
        <point x="54.877022" y="-51.180656"/>
        <point x="4.221309" y="-51.180656"/>
        <point x="-21.106547" y="-7.311522"/>
        <point x="-71.762259" y="-7.311522"/>
        <point x="-46.434403" y="36.557611"/>
        <point x="54.877022" y="36.557611"/>
        <point x="29.549166" y="-7.311522"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
