<?xml version="1.0"?>
<tangram-game title="Dog" category="Pentominoes" rating="1" thumbnail="crc32:f7c4029d">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="0.000000" translatex="489.045548" translatey="543.817804" scale="1.000000" flip="false"/>
      <polygon>
        <point x="69.378191" y="-3.651484"/>
        <point x="69.378191" y="-40.166321"/>
        <point x="-40.166321" y="-40.166321"/>
        <point x="-40.166321" y="69.378191"/>
        <point x="-3.651484" y="69.378191"/>
        <point x="-3.651484" y="-3.651484"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="90.000000" translatex="613.195995" translatey="543.817804" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-40.166321" y="54.772256"/>
        <point x="-3.651484" y="54.772256"/>
        <point x="-3.651484" y="18.257419"/>
        <point x="69.378191" y="18.257419"/>
        <point x="69.378191" y="-18.257419"/>
        <point x="-3.651484" y="-18.257419"/>
        <point x="-3.651484" y="-54.772256"/>
        <point x="-40.166321" y="-54.772256"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="180.000000" translatex="386.804005" translatey="470.788130" scale="1.000000" flip="true"/>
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
      <transform rotate="180.000000" translatex="605.893028" translatey="478.091097" scale="1.000000" flip="false"/>
      <polygon>
        <point x="83.984125" y="10.954451"/>
        <point x="83.984125" y="-25.560386"/>
        <point x="-62.075223" y="-25.560386"/>
        <point x="-62.075223" y="47.469288"/>
        <point x="-25.560386" y="47.469288"/>
        <point x="-25.560386" y="10.954451"/>
      </polygon>
    </entity>
    <entity colour="#5d5fa8">
      <transform rotate="0.000000" translatex="459.833679" translatey="456.182195" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.469288" y="10.954451"/>
        <point x="-10.954451" y="10.954451"/>
        <point x="-10.954451" y="47.469288"/>
        <point x="62.075223" y="47.469288"/>
        <point x="62.075223" y="10.954451"/>
        <point x="25.560386" y="10.954451"/>
        <point x="25.560386" y="-25.560386"/>
        <point x="-10.954451" y="-25.560386"/>
        <point x="-10.954451" y="-62.075223"/>
        <point x="-47.469288" y="-62.075223"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
