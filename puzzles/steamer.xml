<?xml version="1.0"?>
<tangram-game title="Steamer" category="Boats" rating="3" thumbnail="crc32:c109f708">
  <entity-list>
    <entity>
      <transform rotate="225.000000" translatex="429.289322" translatey="634.245163" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="570.710678" translatey="681.385615" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="664.991582" translatey="634.245163" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="584.534632" translatey="553.771378" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="25.000000" translatex="636.252776" translatey="315.771467" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="567.867966" translatey="437.104711" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="517.867966" translatey="537.104711" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
