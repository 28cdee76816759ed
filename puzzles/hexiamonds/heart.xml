<?xml version="1.0"?>
<tangram-game title="Heart" category="Hexiamonds" rating="4" thumbnail="crc32:917f390d">
  <entity-list>
    <entity>
      <transform rotate="240.000000" translatex="504.221309" translatey="621.858705" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="462.008216" translatey="558.492178" scale="1.000000" flip="false"/>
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
      <transform rotate="120.000000" translatex="402.909885" translatey="339.146510" scale="1.000000" flip="false"/>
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
      <transform rotate="60.000000" translatex="542.213094" translatey="521.934567" scale="1.000000" flip="false"/>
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
      <transform rotate="120.000000" translatex="592.868806" translatey="482.939781" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="60.000000" translatex="373.360719" translatey="434.196299" scale="1.000000" flip="false"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="626.639281" translatey="390.327166" scale="1.000000" flip="false"/>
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
      <transform rotate="240.000000" translatex="428.237741" translatey="456.130866" scale="1.000000" flip="false"/>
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
      <transform rotate="240.000000" translatex="542.213094" translatey="404.950210" scale="1.000000" flip="true"/>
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
      <transform rotate="180.000000" translatex="575.983569" translatey="331.834987" scale="1.000000" flip="false"/>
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
      <transform rotate="120.000000" translatex="487.336072" translatey="456.130866" scale="1.000000" flip="false"/>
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
      <transform rotate="60.000000" translatex="462.008216" translatey="368.392599" scale="1.000000" flip="false"/>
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
