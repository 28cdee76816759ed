<?xml version="1.0"?>
<tangram-game title="Arrowhead ways" category="Unit 5: Finding all the ways" rating="1" instructions="A turned or mirrored way is not a new one." ways="2" thumbnail="crc32:efa13132">
  <entity-list>
    <entity colour="#2a7fba">
      <transform rotate="270.000000" translatex="533.333333" translatey="466.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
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
    <entity colour="#b56ba7">
      <transform rotate="90.000000" translatex="450.000000" translatey="500.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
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
    <entity colour="#7cb342">
      <transform rotate="0.000000" translatex="300.000000" translatey="900.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </spare-list>
</tangram-game>
