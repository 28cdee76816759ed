<?xml version="1.0"?>
<tangram-game title="Sailing boat" category="Hexiamonds" rating="1" thumbnail="crc32:ba645cb6">
  <entity-list>
    <entity colour="#b56ba7">
      <transform rotate="300.000000" translatex="481.004108" translatey="461.005214" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="0.000000" translatex="455.676251" translatey="538.994786" scale="1.000000" flip="false"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
    <entity colour="#2f8f6b">
      <transform rotate="0.000000" translatex="544.323749" translatey="517.060219" scale="1.000000" flip="true"/>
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
  </entity-list>
</tangram-game>
