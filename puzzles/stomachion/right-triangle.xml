<?xml version="1.0"?>
<tangram-game title="Right triangle" category="Stomachion" rating="5" thumbnail="crc32:6a851dec">
  <entity-list>
    <entity>
      <transform rotate="90.000000" translatex="609.994389" translatey="625.707872" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="109.994388"/>
        <point x="31.426968" y="62.853936"/>
        <point x="-15.713484" y="-172.848324"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="641.421357" translatey="594.280904" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="-141.421356"/>
        <point x="0.000000" y="94.280904"/>
        <point x="47.140452" y="47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="248.584255" translatey="421.432580" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-78.567420" y="31.426968"/>
        <point x="62.853936" y="31.426968"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="327.151676" translatey="437.146064" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-31.426968" y="-15.713484"/>
        <point x="15.713484" y="78.567420"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="437.146065" translatey="492.143258" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-39.283710" y="-31.426968"/>
        <point x="7.856742" y="62.853936"/>
        <point x="31.426968" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="484.286517" translatey="515.713484" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="15.713484"/>
        <point x="7.856742" y="62.853936"/>
        <point x="7.856742" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="488.776083" translatey="558.364369" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-34.794143" y="-83.056987"/>
        <point x="-34.794143" y="58.364369"/>
        <point x="-11.223917" y="105.504821"/>
        <point x="35.916535" y="58.364369"/>
        <point x="35.916535" y="-83.056987"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="484.286517" translatey="609.994388" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="-78.567420"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="31.426968" y="15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="374.292128" translatey="515.713484" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-62.853936" y="-31.426968"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="78.567420" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="327.151677" translatey="539.283710" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-39.283710" y="15.713484"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="54.997194" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="295.724709" translatey="480.358145" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-27.498597" y="-31.426968"/>
        <point x="-27.498597" y="109.994388"/>
        <point x="43.212081" y="-31.426968"/>
        <point x="19.641855" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="405.719097" translatey="617.851130" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="47.140452"/>
        <point x="23.570226" y="47.140452"/>
        <point x="23.570226" y="-94.280904"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="342.865160" translatey="617.851130" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-15.713484"/>
        <point x="23.570226" y="31.426968"/>
        <point x="23.570226" y="-15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="272.154482" translatey="582.495791" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-82.495791" y="54.997194"/>
        <point x="58.925565" y="54.997194"/>
        <point x="58.925565" y="-39.283710"/>
        <point x="-11.785113" y="-86.424162"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
