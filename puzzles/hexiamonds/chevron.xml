<?xml version="1.0"?>
<tangram-game title="Chevron" category="Hexiamonds" rating="1" thumbnail="crc32:008f731a">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="240.000000" translatex="474.672144" translatey="409.824559" scale="1.000000" flip="true"/>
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
      <transform rotate="240.000000" translatex="508.442619" translatey="478.065433" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.319640" y="-36.557611"/>
        <point x="-12.663928" y="51.180656"/>
        <point x="37.991784" y="51.180656"/>
        <point x="12.663928" y="7.311522"/>
        <point x="63.319640" y="7.311522"/>
        <point x="37.991784" y="-36.557611"/>
      </polygon>
    </entity>
    <entity colour="#b56ba7">
      <transform rotate="300.000000" translatex="466.229525" translatey="590.175441" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="300.000000" translatex="533.770475" translatey="551.180656" scale="1.000000" flip="true"/>
      <polygon>
        <point x="88.647497" y="21.934567"/>
        <point x="63.319640" y="-21.934567"/>
        <point x="-88.647497" y="-21.934567"/>
        <point x="-63.319640" y="21.934567"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
