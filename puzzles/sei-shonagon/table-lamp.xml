<?xml version="1.0"?>
<tangram-game title="Table lamp" category="Sei Shonagon" rating="1" thumbnail="crc32:1dcbdead">
  <entity-list>
    <entity>
      <transform rotate="180.000000" translatex="450.000000" translatey="358.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-150.000000" y="-41.666667"/>
        <point x="-50.000000" y="58.333333"/>
        <point x="50.000000" y="58.333333"/>
        <point x="150.000000" y="-41.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="527.777778" translatey="644.444444" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-77.777778" y="-44.444444"/>
        <point x="-77.777778" y="55.555556"/>
        <point x="22.222222" y="55.555556"/>
        <point x="122.222222" y="-44.444444"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="550.000000" translatey="566.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-33.333333"/>
        <point x="0.000000" y="66.666667"/>
        <point x="100.000000" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="416.666667" translatey="600.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-33.333333"/>
        <point x="0.000000" y="66.666667"/>
        <point x="100.000000" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="500.000000" translatey="450.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="600.000000" translatey="350.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="483.333333" translatey="533.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
