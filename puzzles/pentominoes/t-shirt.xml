<?xml version="1.0"?>
<tangram-game title="T-shirt" category="Pentominoes" rating="3" thumbnail="crc32:99760ed2">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="90.000000" translatex="401.409940" translatey="459.833679" scale="1.000000" flip="false"/>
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
      <transform rotate="270.000000" translatex="459.833680" translatey="525.560386" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="540.166321" translatey="525.560386" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.469288" y="-32.863353"/>
        <point x="-47.469288" y="40.166321"/>
        <point x="25.560386" y="40.166321"/>
        <point x="25.560386" y="3.651484"/>
        <point x="62.075223" y="3.651484"/>
        <point x="62.075223" y="-32.863353"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="180.000000" translatex="598.590060" translatey="437.924777" scale="1.000000" flip="true"/>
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
      <transform rotate="270.000000" translatex="532.863354" translatey="437.924777" scale="1.000000" flip="false"/>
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
    <entity colour="#c0844a">
      <transform rotate="180.000000" translatex="445.227743" translatey="416.015874" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="496.348516" translatey="583.984126" scale="1.000000" flip="false"/>
      <polygon>
        <point x="91.287093" y="18.257419"/>
        <point x="91.287093" y="-18.257419"/>
        <point x="-91.287093" y="-18.257419"/>
        <point x="-91.287093" y="18.257419"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
