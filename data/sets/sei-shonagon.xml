<?xml version="1.0"?>
<tangram-game title="Sei Shonagon">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="17.402598" translatey="391.666667" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-66.666667" y="-66.666667"/>
        <point x="-66.666667" y="133.333333"/>
        <point x="133.333333" y="-66.666667"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="425.000000" translatey="364.283710" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-141.421356" y="31.426968"/>
        <point x="141.421356" y="31.426968"/>
        <point x="70.710678" y="-39.283710"/>
        <point x="-70.710678" y="-39.283710"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="694.199134" translatey="380.555556" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-77.777778" y="-55.555556"/>
        <point x="-77.777778" y="44.444444"/>
        <point x="122.222222" y="44.444444"/>
        <point x="22.222222" y="-55.555556"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="982.597402" translatey="358.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="-15.930735" translatey="608.333333" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-33.333333" y="-33.333333"/>
        <point x="-33.333333" y="66.666667"/>
        <point x="66.666667" y="-33.333333"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="333.578644" translatey="625.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-50.000000" y="-50.000000"/>
        <point x="-50.000000" y="50.000000"/>
        <point x="50.000000" y="50.000000"/>
        <point x="50.000000" y="-50.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="716.421356" translatey="625.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-100.000000" y="-50.000000"/>
        <point x="0.000000" y="50.000000"/>
        <point x="100.000000" y="50.000000"/>
        <point x="0.000000" y="-50.000000"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
