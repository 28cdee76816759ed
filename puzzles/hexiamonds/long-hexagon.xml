<?xml version="1.0"?>
<tangram-game title="Long hexagon" category="Hexiamonds" rating="4" thumbnail="crc32:aef1d4e7">
  <entity-list>
    <entity>
      <transform rotate="180.000000" translatex="512.663928" translatey="546.306308" scale="1.000000" flip="true"/>
      <polygon>
        <point x="37.991784" y="-41.431960"/>
        <point x="-63.319640" y="-41.431960"/>
        <point x="-12.663928" y="46.306308"/>
        <point x="37.991784" y="46.306308"/>
        <point x="63.319640" y="2.437174"/>
        <point x="12.663928" y="2.437174"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="487.336072" translatey="463.442389" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.319640" y="-36.557611"/>
        <point x="-12.663928" y="51.180656"/>
        <point x="37.991784" y="51.180656"/>
        <point x="12.663928" y="7.311522"/>
        <point x="63.319640" y="7.311522"/>
        <point x="37.991784" y="-36.557611"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="60.000000" translatex="673.073684" translatey="536.557611" scale="1.000000" flip="false"/>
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
    <entity>
      <transform rotate="120.000000" translatex="318.483697" translatey="448.819344" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-21.106547" y="36.557611"/>
        <point x="80.204878" y="36.557611"/>
        <point x="54.877022" y="-7.311522"/>
        <point x="4.221309" y="-7.311522"/>
        <point x="-21.106547" y="-51.180656"/>
        <point x="-71.762259" y="-51.180656"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="240.000000" translatex="559.098331" translatey="461.005214" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="360.696791" translatey="565.803701" scale="1.000000" flip="false"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="626.639281" translatey="456.130866" scale="1.000000" flip="false"/>
      <polygon>
        <point x="25.327856" y="-43.869134"/>
        <point x="-25.327856" y="-43.869134"/>
        <point x="-50.655712" y="0.000000"/>
        <point x="-25.327856" y="43.869134"/>
        <point x="25.327856" y="43.869134"/>
        <point x="50.655712" y="0.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="240.000000" translatex="706.844159" translatey="478.065433" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-42.213094" y="29.246089"/>
        <point x="59.098331" y="29.246089"/>
        <point x="84.426187" y="-14.623045"/>
        <point x="-16.885237" y="-14.623045"/>
        <point x="-42.213094" y="-58.492178"/>
        <point x="-67.540950" y="-14.623045"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="597.090115" translatey="551.180656" scale="1.000000" flip="false"/>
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
    <entity>
      <transform rotate="0.000000" translatex="322.705007" translatey="514.623045" scale="1.000000" flip="false"/>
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
    <entity>
      <transform rotate="0.000000" translatex="398.688575" translatey="456.130866" scale="1.000000" flip="false"/>
      <polygon>
        <point x="75.983569" y="0.000000"/>
        <point x="50.655712" y="-43.869134"/>
        <point x="0.000000" y="-43.869134"/>
        <point x="-25.327856" y="0.000000"/>
        <point x="-75.983569" y="0.000000"/>
        <point x="-50.655712" y="43.869134"/>
        <point x="0.000000" y="43.869134"/>
        <point x="25.327856" y="0.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="120.000000" translatex="436.680360" translatey="521.934567" scale="1.000000" flip="false"/>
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
