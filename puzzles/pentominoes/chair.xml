<?xml version="1.0"?>
<tangram-game title="Chair" category="Pentominoes" rating="1" thumbnail="crc32:97ec6e65">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="90.000000" translatex="543.817804" translatey="583.984126" scale="1.000000" flip="false"/>
      <polygon>
        <point x="69.378191" y="-3.651484"/>
        <point x="69.378191" y="-40.166321"/>
        <point x="-40.166321" y="-40.166321"/>
        <point x="-40.166321" y="69.378191"/>
        <point x="-3.651484" y="69.378191"/>
        <point x="-3.651484" y="-3.651484"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="0.000000" translatex="536.514837" translatey="503.651484" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.469288" y="-32.863353"/>
        <point x="-47.469288" y="40.166321"/>
        <point x="25.560386" y="40.166321"/>
        <point x="25.560386" y="3.651484"/>
        <point x="62.075223" y="3.651484"/>
        <point x="62.075223" y="-32.863353"/>
      </polygon>
    </entity>
    <entity colour="#b56ba7">
      <transform rotate="270.000000" translatex="463.485163" translatey="569.378191" scale="1.000000" flip="true"/>
      <polygon>
        <point x="83.984125" y="10.954451"/>
        <point x="83.984125" y="-25.560386"/>
        <point x="-62.075223" y="-25.560386"/>
        <point x="-62.075223" y="47.469288"/>
        <point x="-25.560386" y="47.469288"/>
        <point x="-25.560386" y="10.954451"/>
      </polygon>
    </entity>
    <entity colour="#2f8f6b">
      <transform rotate="90.000000" translatex="456.182196" translatey="416.015874" scale="1.000000" flip="false"/>
      <polygon>
        <point x="91.287093" y="18.257419"/>
        <point x="91.287093" y="-18.257419"/>
        <point x="-91.287093" y="-18.257419"/>
        <point x="-91.287093" y="18.257419"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
