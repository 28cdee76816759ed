<?xml version="1.0"?>
<tangram-game title="Arrow" category="Hexiamonds" rating="2" thumbnail="crc32:60996c5b">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="300.000000" translatex="527.438511" translatey="590.175441" scale="1.000000" flip="false"/>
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
      <transform rotate="60.000000" translatex="561.208986" translatey="521.934568" scale="1.000000" flip="false"/>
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
      <transform rotate="240.000000" translatex="481.004107" translatey="485.376955" scale="1.000000" flip="true"/>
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
    <entity colour="#b56ba7">
      <transform rotate="240.000000" translatex="518.995892" translatey="409.824559" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="60.000000" translatex="586.536841" translatey="448.819344" scale="1.000000" flip="false"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity colour="#6fb7e8">
      <transform rotate="0.000000" translatex="413.463159" translatey="500.000000" scale="1.000000" flip="true"/>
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
