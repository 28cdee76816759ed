<?xml version="1.0"?>
<tangram-game title="Four quarters" category="Unit 4: Fractions" rating="2" instructions="Each piece must be one quarter of the square." measures="true" thumbnail="crc32:9648b271">
  <entity-list>
    <entity colour="#f2b134">
      <transform rotate="135.000000" translatex="433.333333" translatey="500.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="45.000000" translatex="500.000000" translatey="566.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="225.000000" translatex="500.000000" translatey="433.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity colour="#f2b134">
      <transform rotate="315.000000" translatex="566.666667" translatey="500.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
  </entity-list>
  <spare-list same-number="true">
    <entity colour="#e4572e">
      <transform rotate="0.000000" translatex="100.000000" translatey="900.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
  </spare-list>
</tangram-game>
