<?xml version="1.0"?>
<tangram-game title="Four by five" category="Pentominoes" rating="1" thumbnail="crc32:58d5f202">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="270.000000" translatex="441.576260" translatey="492.697033" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="485.394066" translatey="456.182196" scale="1.000000" flip="false"/>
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
      <transform rotate="180.000000" translatex="485.394066" translatey="543.817804" scale="1.000000" flip="false"/>
      <polygon>
        <point x="83.984125" y="10.954451"/>
        <point x="83.984125" y="-25.560386"/>
        <point x="-62.075223" y="-25.560386"/>
        <point x="-62.075223" y="47.469288"/>
        <point x="-25.560386" y="47.469288"/>
        <point x="-25.560386" y="10.954451"/>
      </polygon>
    </entity>
    <entity colour="#6fb7e8">
      <transform rotate="90.000000" translatex="558.423740" translatey="492.697033" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-32.863353" y="10.954451"/>
        <point x="-32.863353" y="47.469288"/>
        <point x="3.651484" y="47.469288"/>
        <point x="3.651484" y="10.954451"/>
        <point x="76.681158" y="10.954451"/>
        <point x="76.681158" y="-25.560386"/>
        <point x="-69.378191" y="-25.560386"/>
        <point x="-69.378191" y="10.954451"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
