<?xml version="1.0"?>
<tangram-game title="Five by eleven" category="Pentominoes" rating="4" thumbnail="crc32:67d5c560">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="270.000000" translatex="332.031749" translatey="485.394066" scale="1.000000" flip="false"/>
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
      <transform rotate="90.000000" translatex="602.241544" translatey="492.697033" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="339.334717" translatey="558.423740" scale="1.000000" flip="false"/>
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
      <transform rotate="180.000000" translatex="602.241544" translatey="565.726707" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="390.455488" translatey="441.576262" scale="1.000000" flip="false"/>
      <polygon>
        <point x="83.984125" y="10.954451"/>
        <point x="83.984125" y="-25.560386"/>
        <point x="-62.075223" y="-25.560386"/>
        <point x="-62.075223" y="47.469288"/>
        <point x="-25.560386" y="47.469288"/>
        <point x="-25.560386" y="10.954451"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="270.000000" translatex="419.667358" translatey="500.000001" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.469288" y="18.257419"/>
        <point x="-10.954451" y="18.257419"/>
        <point x="-10.954451" y="54.772256"/>
        <point x="25.560386" y="54.772256"/>
        <point x="25.560386" y="18.257419"/>
        <point x="62.075223" y="18.257419"/>
        <point x="62.075223" y="-18.257419"/>
        <point x="-10.954451" y="-18.257419"/>
        <point x="-10.954451" y="-54.772256"/>
        <point x="-47.469288" y="-54.772256"/>
      </polygon>
    </entity>
    <entity colour="#f08a8a">
      <transform rotate="90.000000" translatex="529.211869" translatey="543.817805" scale="1.000000" flip="false"/>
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
      <transform rotate="90.000000" translatex="667.968251" translatey="521.908902" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="441.576260" translatey="565.726708" scale="1.000000" flip="true"/>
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
      <transform rotate="0.000000" translatex="602.241543" translatey="434.273292" scale="1.000000" flip="false"/>
      <polygon>
        <point x="91.287093" y="18.257419"/>
        <point x="91.287093" y="-18.257419"/>
        <point x="-91.287093" y="-18.257419"/>
        <point x="-91.287093" y="18.257419"/>
      </polygon>
    </entity>
    <entity colour="#c23b66">
      <transform rotate="0.000000" translatex="492.697031" translatey="470.788130" scale="1.000000" flip="false"/>
      <polygon>
        <point x="18.257419" y="-54.772256"/>
        <point x="-18.257419" y="-54.772256"/>
        <point x="-18.257419" y="-18.257419"/>
        <point x="-54.772256" y="-18.257419"/>
        <point x="-54.772256" y="18.257419"/>
        <point x="-18.257419" y="18.257419"/>
        <point x="-18.257419" y="54.772256"/>
        <point x="18.257419" y="54.772256"/>
        <point x="18.257419" y="18.257419"/>
        <point x="54.772256" y="18.257419"/>
        <point x="54.772256" y="-18.257419"/>
        <point x="18.257419" y="-18.257419"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
