<?xml version="1.0"?>
<tangram-game title="Five by nine" category="Pentominoes" rating="4" thumbnail="crc32:8b1bb104">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="270.000000" translatex="364.895103" translatey="478.091098" scale="1.000000" flip="false"/>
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
      <transform rotate="90.000000" translatex="452.530711" translatey="485.394066" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="372.198070" translatey="551.120772" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="562.075222" translatey="441.576261" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="423.318842" translatey="434.273294" scale="1.000000" flip="false"/>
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
      <transform rotate="180.000000" translatex="532.863353" translatey="529.211870" scale="1.000000" flip="false"/>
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
    <entity colour="#6fb7e8">
      <transform rotate="180.000000" translatex="474.439615" translatey="565.726707" scale="1.000000" flip="false"/>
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
      <transform rotate="270.000000" translatex="583.984125" translatey="514.605935" scale="1.000000" flip="true"/>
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
    <entity colour="#2f8f6b">
      <transform rotate="270.000000" translatex="635.104897" translatey="500.000001" scale="1.000000" flip="false"/>
      <polygon>
        <point x="91.287093" y="18.257419"/>
        <point x="91.287093" y="-18.257419"/>
        <point x="-91.287093" y="-18.257419"/>
        <point x="-91.287093" y="18.257419"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
