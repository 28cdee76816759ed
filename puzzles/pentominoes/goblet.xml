<?xml version="1.0"?>
<tangram-game title="Goblet" category="Pentominoes" rating="3" thumbnail="crc32:1f6edaab">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="90.000000" translatex="437.924776" translatey="379.501038" scale="1.000000" flip="false"/>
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
      <transform rotate="270.000000" translatex="496.348517" translatey="627.801930" scale="1.000000" flip="false"/>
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
      <transform rotate="90.000000" translatex="408.712907" translatey="423.318842" scale="1.000000" flip="false"/>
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
      <transform rotate="0.000000" translatex="532.863353" translatey="372.198070" scale="1.000000" flip="false"/>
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
    <entity colour="#7cb342">
      <transform rotate="0.000000" translatex="503.651484" translatey="503.651483" scale="1.000000" flip="true"/>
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
    <entity colour="#5d5fa8">
      <transform rotate="270.000000" translatex="503.651484" translatey="437.924777" scale="1.000000" flip="false"/>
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
    <entity colour="#c0844a">
      <transform rotate="270.000000" translatex="591.287093" translatey="416.015875" scale="1.000000" flip="false"/>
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
