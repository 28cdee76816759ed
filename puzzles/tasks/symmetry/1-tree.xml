<?xml version="1.0"?>
<tangram-game title="Half a tree" category="Unit 2: Symmetry" rating="1" mirror="true" thumbnail="crc32:522a568f">
  <entity-list>
    <entity colour="#e4572e" given="true">
      <transform rotate="180.000000" translatex="433.333333" translatey="554.044011" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#f2b134" given="true">
      <transform rotate="180.000000" translatex="452.859548" translatey="373.570226" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#7cb342" given="true">
      <transform rotate="0.000000" translatex="500.000000" translatey="670.710678" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity colour="#e4572e">
      <transform rotate="270.000000" translatex="566.666667" translatey="554.044011" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="270.000000" translatex="547.140452" translatey="373.570226" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
