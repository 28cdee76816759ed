<?xml version="1.0"?>
<tangram-game title="Pinwheel" category="Stomachion" rating="5" thumbnail="crc32:ae0c3a2d">
  <entity-list>
    <entity>
      <transform rotate="270.000000" translatex="390.005612" translatey="484.286516" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-15.713484" y="109.994388"/>
        <point x="31.426968" y="62.853936"/>
        <point x="-15.713484" y="-172.848324"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="358.578644" translatey="452.859548" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.140452" y="-141.421356"/>
        <point x="0.000000" y="94.280904"/>
        <point x="47.140452" y="47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="468.573032" translatey="421.432580" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-78.567420" y="31.426968"/>
        <point x="62.853936" y="31.426968"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="515.713484" translatey="295.724708" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-31.426968" y="-15.713484"/>
        <point x="15.713484" y="78.567420"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="602.137646" translatey="468.573032" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-39.283710" y="-31.426968"/>
        <point x="7.856742" y="62.853936"/>
        <point x="31.426968" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="578.567420" translatey="421.432580" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-15.713484" y="15.713484"/>
        <point x="7.856742" y="62.853936"/>
        <point x="7.856742" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="535.916535" translatey="416.943013" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-34.794143" y="-83.056987"/>
        <point x="-34.794143" y="58.364369"/>
        <point x="-11.223917" y="105.504821"/>
        <point x="35.916535" y="58.364369"/>
        <point x="35.916535" y="-83.056987"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="484.286516" translatey="578.567420" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="-78.567420"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="31.426968" y="15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="421.432580" translatey="531.426968" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-62.853936" y="-31.426968"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="78.567420" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="445.002806" translatey="578.567420" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-39.283710" y="15.713484"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="54.997194" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="472.501403" translatey="672.848324" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-27.498597" y="-31.426968"/>
        <point x="-27.498597" y="109.994388"/>
        <point x="43.212081" y="-31.426968"/>
        <point x="19.641855" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="688.561808" translatey="523.570226" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="47.140452"/>
        <point x="23.570226" y="47.140452"/>
        <point x="23.570226" y="-94.280904"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="625.707872" translatey="523.570226" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="-15.713484"/>
        <point x="23.570226" y="31.426968"/>
        <point x="23.570226" y="-15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="554.997194" translatey="558.925565" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-82.495791" y="54.997194"/>
        <point x="58.925565" y="54.997194"/>
        <point x="58.925565" y="-39.283710"/>
        <point x="-11.785113" y="-86.424162"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
