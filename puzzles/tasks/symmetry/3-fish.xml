<?xml version="1.0"?>
<tangram-game title="Half a fish" category="Unit 2: Symmetry" rating="1" instructions="This mirror line runs from side to side." mirror="true" thumbnail="crc32:b48ff001">
  <entity-list>
    <entity colour="#e4572e" given="true">
      <transform rotate="270.000000" translatex="566.666667" translatey="433.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba" given="true">
      <transform rotate="180.000000" translatex="466.666667" translatey="466.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba" given="true">
      <transform rotate="270.000000" translatex="333.333333" translatey="466.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#e4572e">
      <transform rotate="0.000000" translatex="566.666667" translatey="566.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="90.000000" translatex="466.666667" translatey="533.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="0.000000" translatex="333.333333" translatey="533.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
