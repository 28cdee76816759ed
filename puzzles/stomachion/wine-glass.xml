<?xml version="1.0"?>
<tangram-game title="Wine glass" category="Stomachion" rating="4" thumbnail="crc32:5a8bde6b">
  <entity-list>
    <entity>
      <transform rotate="0.000000" translatex="480.358145" translatey="672.848324" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-15.713484" y="109.994388"/>
        <point x="31.426968" y="62.853936"/>
        <point x="-15.713484" y="-172.848324"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="511.785113" translatey="641.421357" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-141.421356"/>
        <point x="0.000000" y="94.280904"/>
        <point x="47.140452" y="47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="543.212081" translatey="751.415744" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-78.567420" y="31.426968"/>
        <point x="62.853936" y="31.426968"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="519.641855" translatey="437.146064" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-31.426968" y="-15.713484"/>
        <point x="15.713484" y="78.567420"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="503.928371" translatey="327.151676" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-39.283710" y="-31.426968"/>
        <point x="7.856742" y="62.853936"/>
        <point x="31.426968" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="527.498597" translatey="280.011223" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="15.713484"/>
        <point x="7.856742" y="62.853936"/>
        <point x="7.856742" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="571.271874" translatey="300.214274" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-34.794143" y="-83.056987"/>
        <point x="-34.794143" y="58.364369"/>
        <point x="-11.223917" y="105.504821"/>
        <point x="35.916535" y="58.364369"/>
        <point x="35.916535" y="-83.056987"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="551.068823" translatey="421.432580" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="-78.567420"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="31.426968" y="15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="456.787919" translatey="390.005611" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-62.853936" y="-31.426968"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="78.567420" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="480.358145" translatey="437.146064" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-39.283710" y="15.713484"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="54.997194" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="507.856742" translatey="531.426968" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-27.498597" y="-31.426968"/>
        <point x="-27.498597" y="109.994388"/>
        <point x="43.212081" y="-31.426968"/>
        <point x="19.641855" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="441.074435" translatey="735.702260" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="47.140452"/>
        <point x="23.570226" y="47.140452"/>
        <point x="23.570226" y="-94.280904"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="417.504209" translatey="342.865160" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-15.713484"/>
        <point x="23.570226" y="31.426968"/>
        <point x="23.570226" y="-15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="452.859548" translatey="272.154481" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-82.495791" y="54.997194"/>
        <point x="58.925565" y="54.997194"/>
        <point x="58.925565" y="-39.283710"/>
        <point x="-11.785113" y="-86.424162"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
