<?xml version="1.0"?>
<tangram-game title="The other half" category="Unit 4: Fractions" rating="3" instructions="The large triangle is one half. Is the rest a half too?" measures="true" thumbnail="crc32:9648b271">
  <entity-list>
    <entity colour="#e4572e" given="true">
      <transform rotate="0.000000" translatex="466.666667" translatey="466.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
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
    <entity colour="#2a7fba">
      <transform rotate="90.000000" translatex="566.666667" translatey="533.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="180.000000" translatex="566.666667" translatey="466.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
