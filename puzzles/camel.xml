<?xml version="1.0"?>
<tangram-game title="Camel" category="Animals" rating="2" thumbnail="crc32:077a9c66">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="461.666667" translatey="552.022006" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="728.333333" translatey="552.022006" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="595.000000" translatey="452.022006" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="595.000000" translatey="532.495791" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="361.666667" translatey="518.688672" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="345.000000" translatey="435.355339" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="315.000000" translatex="311.066017" translatey="350.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
