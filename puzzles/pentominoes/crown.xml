<?xml version="1.0"?>
<tangram-game title="Crown" category="Pentominoes" rating="3" thumbnail="crc32:f23b904a">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="0.000000" translatex="452.530712" translatey="514.605935" scale="1.000000" flip="false"/>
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
      <transform rotate="270.000000" translatex="503.651483" translatey="434.273293" scale="1.000000" flip="false"/>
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
      <transform rotate="90.000000" translatex="379.501037" translatey="536.514837" scale="1.000000" flip="true"/>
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
      <transform rotate="180.000000" translatex="613.195995" translatey="514.605935" scale="1.000000" flip="false"/>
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
    <entity colour="#f08a8a">
      <transform rotate="0.000000" translatex="503.651484" translatey="529.211869" scale="1.000000" flip="true"/>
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
      <transform rotate="270.000000" translatex="364.895103" translatey="441.576261" scale="1.000000" flip="false"/>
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
      <transform rotate="270.000000" translatex="635.104897" translatey="441.576261" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="576.681158" translatey="565.726707" scale="1.000000" flip="false"/>
      <polygon>
        <point x="91.287093" y="18.257419"/>
        <point x="91.287093" y="-18.257419"/>
        <point x="-91.287093" y="-18.257419"/>
        <point x="-91.287093" y="18.257419"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
