<?xml version="1.0"?>
<tangram-game title="Bell" category="Pentominoes" rating="1" thumbnail="crc32:b09ff188">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="270.000000" translatex="485.394065" translatey="492.697031" scale="1.000000" flip="false"/>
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
      <transform rotate="270.000000" translatex="514.605934" translatey="448.879227" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.469288" y="-32.863353"/>
        <point x="-47.469288" y="40.166321"/>
        <point x="25.560386" y="40.166321"/>
        <point x="25.560386" y="3.651484"/>
        <point x="62.075223" y="3.651484"/>
        <point x="62.075223" y="-32.863353"/>
      </polygon>
    </entity>
    <entity colour="#2f8f6b">
      <transform rotate="0.000000" translatex="500.000000" translatey="551.120772" scale="1.000000" flip="false"/>
      <polygon>
        <point x="91.287093" y="18.257419"/>
        <point x="91.287093" y="-18.257419"/>
        <point x="-91.287093" y="-18.257419"/>
        <point x="-91.287093" y="18.257419"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
