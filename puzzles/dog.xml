<?xml version="1.0"?>
<tangram-game title="Dog" category="Animals" rating="1" thumbnail="crc32:0afa3cc9">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="402.987845" translatey="577.260693" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="669.654512" translatey="577.260693" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="536.321178" translatey="577.260693" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="272.987845" translatey="477.260693" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="372.987845" translatey="377.260693" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="356.321178" translatey="460.594026" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="125.000000" translatex="752.721220" translatey="400.000000" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
