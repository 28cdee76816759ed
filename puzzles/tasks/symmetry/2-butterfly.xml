<?xml version="1.0"?>
<tangram-game title="Half a butterfly" category="Unit 2: Symmetry" rating="1" mirror="true" thumbnail="crc32:ac9d9cbf">
  <entity-list>
    <entity colour="#e4572e" given="true">
      <transform rotate="270.000000" translatex="366.666667" translatey="462.622655" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#f2b134" given="true">
      <transform rotate="0.000000" translatex="405.719096" translatey="576.429774" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#e4572e">
      <transform rotate="180.000000" translatex="633.333333" translatey="462.622655" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="90.000000" translatex="594.280904" translatey="576.429774" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
