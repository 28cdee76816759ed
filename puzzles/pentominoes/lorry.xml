<?xml version="1.0"?>
<tangram-game title="Lorry" category="Pentominoes" rating="4" thumbnail="crc32:ac0ea439">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="270.000000" translatex="372.198070" translatey="470.788129" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="445.227745" translatey="565.726706" scale="1.000000" flip="false"/>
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
      <transform rotate="90.000000" translatex="372.198071" translatey="558.423739" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.469288" y="-32.863353"/>
        <point x="-47.469288" y="40.166321"/>
        <point x="25.560386" y="40.166321"/>
        <point x="25.560386" y="3.651484"/>
        <point x="62.075223" y="3.651484"/>
        <point x="62.075223" y="-32.863353"/>
      </polygon>
    </entity>
    <entity colour="#56b4a2">
      <transform rotate="90.000000" translatex="627.801930" translatey="529.211869" scale="1.000000" flip="false"/>
      <polygon>
        <point x="18.257419" y="3.651484"/>
        <point x="18.257419" y="40.166321"/>
        <point x="54.772256" y="40.166321"/>
        <point x="54.772256" y="-32.863353"/>
        <point x="-54.772256" y="-32.863353"/>
        <point x="-54.772256" y="40.166321"/>
        <point x="-18.257419" y="40.166321"/>
        <point x="-18.257419" y="3.651484"/>
      </polygon>
    </entity>
    <entity colour="#b56ba7">
      <transform rotate="0.000000" translatex="430.621810" translatey="426.970326" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="562.075223" translatey="573.029674" scale="1.000000" flip="false"/>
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
    <entity colour="#f08a8a">
      <transform rotate="270.000000" translatex="459.833679" translatey="492.697032" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-54.772256" y="18.257419"/>
        <point x="18.257419" y="18.257419"/>
        <point x="18.257419" y="54.772256"/>
        <point x="54.772256" y="54.772256"/>
        <point x="54.772256" y="-18.257419"/>
        <point x="-18.257419" y="-18.257419"/>
        <point x="-18.257419" y="-54.772256"/>
        <point x="-54.772256" y="-54.772256"/>
      </polygon>
    </entity>
    <entity colour="#6fb7e8">
      <transform rotate="180.000000" translatex="547.469289" translatey="448.879228" scale="1.000000" flip="true"/>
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
    <entity colour="#c0844a">
      <transform rotate="180.000000" translatex="554.772256" translatey="507.302967" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-32.863353" y="-3.651484"/>
        <point x="-32.863353" y="32.863353"/>
        <point x="76.681158" y="32.863353"/>
        <point x="76.681158" y="-3.651484"/>
        <point x="3.651484" y="-3.651484"/>
        <point x="3.651484" y="-40.166321"/>
        <point x="-69.378191" y="-40.166321"/>
        <point x="-69.378191" y="-3.651484"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
