<?xml version="1.0"?>
<tangram-game title="Hexagon" category="Stomachion" rating="5" thumbnail="crc32:7bd60017">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="480.358145" translatey="531.426968" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-15.713484" y="109.994388"/>
        <point x="31.426968" y="62.853936"/>
        <point x="-15.713484" y="-172.848324"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="511.785113" translatey="500.000000" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-141.421356"/>
        <point x="0.000000" y="94.280904"/>
        <point x="47.140452" y="47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="543.212081" translatey="609.994388" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-78.567420" y="31.426968"/>
        <point x="62.853936" y="31.426968"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="378.220499" translatey="437.146064" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-31.426968" y="-15.713484"/>
        <point x="15.713484" y="78.567420"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="503.928371" translatey="390.005612" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-39.283710" y="-31.426968"/>
        <point x="7.856742" y="62.853936"/>
        <point x="31.426968" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="527.498597" translatey="437.146064" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-15.713484" y="15.713484"/>
        <point x="7.856742" y="62.853936"/>
        <point x="7.856742" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="429.850518" translatey="558.364369" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-34.794143" y="-83.056987"/>
        <point x="-34.794143" y="58.364369"/>
        <point x="-11.223917" y="105.504821"/>
        <point x="35.916535" y="58.364369"/>
        <point x="35.916535" y="-83.056987"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="409.647467" translatey="437.146064" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-15.713484" y="-78.567420"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="31.426968" y="15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="613.922759" translatey="531.426968" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-62.853936" y="-31.426968"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="78.567420" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="590.352533" translatey="578.567420" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-39.283710" y="15.713484"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="54.997194" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="366.435386" translatey="531.426968" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-27.498597" y="-31.426968"/>
        <point x="-27.498597" y="109.994388"/>
        <point x="43.212081" y="-31.426968"/>
        <point x="19.641855" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="441.074435" translatey="405.719096" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="47.140452"/>
        <point x="23.570226" y="47.140452"/>
        <point x="23.570226" y="-94.280904"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="558.925565" translatey="374.292128" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="-15.713484"/>
        <point x="23.570226" y="31.426968"/>
        <point x="23.570226" y="-15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="594.280904" translatey="445.002806" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-82.495791" y="54.997194"/>
        <point x="58.925565" y="54.997194"/>
        <point x="58.925565" y="-39.283710"/>
        <point x="-11.785113" y="-86.424162"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
