<?xml version="1.0"?>
<tangram-game title="Sailing boat" category="Stomachion" rating="4" thumbnail="crc32:86604d9d">
  <entity-list>
    <entity>
      <transform rotate="270.000000" translatex="602.137646" translatey="586.424162" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="109.994388"/>
        <point x="31.426968" y="62.853936"/>
        <point x="-15.713484" y="-172.848324"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="570.710678" translatey="617.851130" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="-141.421356"/>
        <point x="0.000000" y="94.280904"/>
        <point x="47.140452" y="47.140452"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="468.573032" translatey="507.856742" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-78.567420" y="31.426968"/>
        <point x="62.853936" y="31.426968"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="350.721902" translatey="586.424162" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-31.426968" y="-15.713484"/>
        <point x="15.713484" y="78.567420"/>
        <point x="15.713484" y="-62.853936"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="460.716290" translatey="609.994388" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-39.283710" y="-31.426968"/>
        <point x="7.856742" y="62.853936"/>
        <point x="31.426968" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="507.856742" translatey="633.564614" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="15.713484"/>
        <point x="7.856742" y="62.853936"/>
        <point x="7.856742" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="512.346309" translatey="676.215499" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-34.794143" y="-83.056987"/>
        <point x="-34.794143" y="58.364369"/>
        <point x="-11.223917" y="105.504821"/>
        <point x="35.916535" y="58.364369"/>
        <point x="35.916535" y="-83.056987"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="421.432580" translatey="554.997194" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-15.713484" y="-78.567420"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="31.426968" y="15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="397.862354" translatey="633.564614" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-62.853936" y="-31.426968"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="78.567420" y="-31.426968"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="413.575838" translatey="492.143258" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-39.283710" y="15.713484"/>
        <point x="-15.713484" y="62.853936"/>
        <point x="54.997194" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="472.501403" translatey="397.862354" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-27.498597" y="-31.426968"/>
        <point x="-27.498597" y="109.994388"/>
        <point x="43.212081" y="-31.426968"/>
        <point x="19.641855" y="-78.567420"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="547.140452" translatey="382.148870" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="47.140452"/>
        <point x="23.570226" y="47.140452"/>
        <point x="23.570226" y="-94.280904"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="547.140452" translatey="445.002806" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-47.140452" y="-15.713484"/>
        <point x="23.570226" y="31.426968"/>
        <point x="23.570226" y="-15.713484"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="582.495791" translatey="515.713484" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-82.495791" y="54.997194"/>
        <point x="58.925565" y="54.997194"/>
        <point x="58.925565" y="-39.283710"/>
        <point x="-11.785113" y="-86.424162"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
