<?xml version="1.0"?>
<tangram-game title="Half an arrow" category="Unit 2: Symmetry" rating="1" instructions="This mirror line is slanted." mirror="true" thumbnail="crc32:b2fb8210">
  <entity-list>
    <entity colour="#e4572e" given="true">
      <transform rotate="225.000000" translatex="535.355339" translatey="370.363757" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#7cb342" given="true">
      <transform rotate="45.000000" translatex="464.644661" translatey="464.644661" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba" given="true">
      <transform rotate="45.000000" translatex="393.933983" translatey="511.785113" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity colour="#e4572e">
      <transform rotate="315.000000" translatex="629.636243" translatey="464.644661" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity colour="#7cb342">
      <transform rotate="45.000000" translatex="535.355339" translatey="535.355339" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="135.000000" translatex="488.214887" translatey="606.066017" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
