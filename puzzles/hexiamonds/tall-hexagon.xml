<?xml version="1.0"?>
<tangram-game title="Tall hexagon" category="Hexiamonds" rating="2" thumbnail="crc32:0f09df8b">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="60.000000" translatex="474.672143" translatey="432.977713" scale="1.000000" flip="false"/>
      <polygon>
        <point x="37.991784" y="-41.431960"/>
        <point x="-63.319640" y="-41.431960"/>
        <point x="-12.663928" y="46.306308"/>
        <point x="37.991784" y="46.306308"/>
        <point x="63.319640" y="2.437174"/>
        <point x="12.663928" y="2.437174"/>
      </polygon>
    </entity>
    <entity colour="#b56ba7">
      <transform rotate="240.000000" translatex="542.213093" translatey="501.218588" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="60.000000" translatex="542.213094" translatey="423.229017" scale="1.000000" flip="true"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity colour="#5d5fa8">
      <transform rotate="0.000000" translatex="504.221309" translatey="576.770984" scale="1.000000" flip="false"/>
      <polygon>
        <point x="25.327856" y="-43.869134"/>
        <point x="-25.327856" y="-43.869134"/>
        <point x="-50.655712" y="0.000000"/>
        <point x="-25.327856" y="43.869134"/>
        <point x="25.327856" y="43.869134"/>
        <point x="50.655712" y="0.000000"/>
      </polygon>
    </entity>
    <entity colour="#6fb7e8">
      <transform rotate="60.000000" translatex="457.786906" translatey="510.967283" scale="1.000000" flip="false"/>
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
