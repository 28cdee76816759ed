<?xml version="1.0"?>
<tangram-game title="Twice as long" category="Unit 3: Area" rating="2" instructions="Each side is twice as long as on a piece. And the area?" measures="true" thumbnail="crc32:6c362c0c">
  <entity-list>
    <entity colour="#f2b134">
      <transform rotate="45.000000" translatex="400.000000" translatey="566.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="225.000000" translatex="500.000000" translatey="533.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="45.000000" translatex="500.000000" translatey="466.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="45.000000" translatex="600.000000" translatey="566.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
  </entity-list>
  <spare-list>
    <entity colour="#f2b134">
      <transform rotate="0.000000" translatex="100.000000" translatey="900.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="0.000000" translatex="300.000000" translatey="900.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
  </spare-list>
</tangram-game>
