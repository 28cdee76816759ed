<?xml version="1.0"?>
<tangram-game title="Duck" category="Animals" rating="2" thumbnail="crc32:c36fddda">
  <entity-list>
    <entity>
      <transform rotate="270.000000" translatex="495.955989" translatey="547.977994" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="225.000000" translatex="629.289322" translatey="520.363757" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="315.000000" translatex="395.955989" translatey="514.644661" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-47.140452"/>
        <point x="-47.140452" y="94.280904"/>
        <point x="94.280904" y="-47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="362.622655" translatey="447.977994" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="295.955989" translatey="381.311328" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="379.289322" translatey="364.644661" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="135.000000" translatex="493.223305" translatey="650.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
