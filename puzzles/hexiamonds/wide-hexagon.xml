<?xml version="1.0"?>
<tangram-game title="Wide hexagon" category="Hexiamonds" rating="5" thumbnail="crc32:6630d299">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="300.000000" translatex="381.803339" translatey="462.223803" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="554.877021" translatey="401.294449" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.319640" y="-36.557611"/>
        <point x="-12.663928" y="51.180656"/>
        <point x="37.991784" y="51.180656"/>
        <point x="12.663928" y="7.311522"/>
        <point x="63.319640" y="7.311522"/>
        <point x="37.991784" y="-36.557611"/>
      </polygon>
    </entity>
    <entity colour="#56b4a2">
      <transform rotate="0.000000" translatex="386.024645" translatey="547.524894" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="445.122977" translatey="523.153155" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="0.000000" translatex="453.565596" translatey="606.017072" scale="1.000000" flip="false"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity colour="#5d5fa8">
      <transform rotate="0.000000" translatex="592.868805" translatey="540.213373" scale="1.000000" flip="false"/>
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
      <transform rotate="180.000000" translatex="432.459050" translatey="393.982928" scale="1.000000" flip="true"/>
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
      <transform rotate="300.000000" translatex="533.770474" translatey="481.721195" scale="1.000000" flip="false"/>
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
    <entity colour="#c0844a">
      <transform rotate="240.000000" translatex="618.196661" translatey="467.098149" scale="1.000000" flip="false"/>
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
    <entity colour="#2f8f6b">
      <transform rotate="0.000000" translatex="542.213093" translatey="584.082506" scale="1.000000" flip="true"/>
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
    <entity colour="#c23b66">
      <transform rotate="0.000000" translatex="466.229525" translatey="452.475106" scale="1.000000" flip="false"/>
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
