<?xml version="1.0"?>
<tangram-game title="Dancer" category="People" rating="1" thumbnail="crc32:faba3bb4">
  <entity-list>
    <entity>
      <transform rotate="270.000000" translatex="566.666667" translatey="542.521887" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="433.333333" translatey="542.521887" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="225.000000" translatex="500.000000" translatey="342.521887" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="40.000000" translatex="668.387322" translatey="279.545177" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="50.000000" translatex="331.612678" translatey="279.545177" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="225.000000" translatex="500.000000" translatey="238.477875" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="67.500000" translatex="492.074367" translatey="720.710678" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
