<?xml version="1.0"?>
<tangram-game title="Crown" category="Hexiamonds" rating="1" thumbnail="crc32:79f7bbef">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="60.000000" translatex="493.668036" translatey="475.628260" scale="1.000000" flip="false"/>
      <polygon>
        <point x="37.991784" y="-41.431960"/>
        <point x="-63.319640" y="-41.431960"/>
        <point x="-12.663928" y="46.306308"/>
        <point x="37.991784" y="46.306308"/>
        <point x="63.319640" y="2.437174"/>
        <point x="12.663928" y="2.437174"/>
      </polygon>
    </entity>
    <entity colour="#f08a8a">
      <transform rotate="60.000000" translatex="451.454942" translatey="524.371740" scale="1.000000" flip="true"/>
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
      <transform rotate="300.000000" translatex="548.545058" translatey="517.060219" scale="1.000000" flip="false"/>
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
  </entity-list>
</tangram-game>
