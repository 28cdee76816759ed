<?xml version="1.0"?>
<tangram-game title="Parrot" category="Egg of Columbus" rating="3" thumbnail="crc32:7688dccc">
  <entity-list>
    <entity>
      <transform rotate="135.000000" translatex="431.520929" translatey="454.833997" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-65.170076" y="-6.353330"/>
        <point x="-65.170076" y="76.826109"/>
        <point x="-46.635855" y="75.611312" smooth="true"/>
        <point x="-28.418759" y="71.987707" smooth="true"/>
        <point x="-10.830489" y="66.017293" smooth="true"/>
        <point x="5.828017" y="57.802227" smooth="true"/>
        <point x="21.271724" y="47.483072" smooth="true"/>
        <point x="35.236390" y="35.236390" smooth="true"/>
        <point x="47.483072" y="21.271724" smooth="true"/>
        <point x="57.802227" y="5.828017" smooth="true"/>
        <point x="66.017293" y="-10.830489" smooth="true"/>
        <point x="71.987707" y="-28.418759" smooth="true"/>
        <point x="75.611312" y="-46.635855" smooth="true"/>
        <point x="76.826109" y="-65.170076"/>
        <point x="-6.353330" y="-65.170076"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="135.000000" translatex="381.689149" translatey="303.852847" scale="1.000000" flip="false"/>
      <polygon>
        <point x="65.170076" y="-6.353330"/>
        <point x="6.353330" y="-65.170076"/>
        <point x="-76.826109" y="-65.170076"/>
        <point x="-75.611312" y="-46.635855" smooth="true"/>
        <point x="-71.987707" y="-28.418759" smooth="true"/>
        <point x="-66.017293" y="-10.830489" smooth="true"/>
        <point x="-57.802227" y="5.828017" smooth="true"/>
        <point x="-47.483072" y="21.271724" smooth="true"/>
        <point x="-35.236390" y="35.236390" smooth="true"/>
        <point x="-21.271724" y="47.483072" smooth="true"/>
        <point x="-5.828017" y="57.802227" smooth="true"/>
        <point x="10.830489" y="66.017293" smooth="true"/>
        <point x="28.418759" y="71.987707" smooth="true"/>
        <point x="46.635855" y="75.611312" smooth="true"/>
        <point x="65.170076" y="76.826109"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="654.666731" translatey="591.689733" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-78.038990" y="-30.574932"/>
        <point x="63.957195" y="111.421253"/>
        <point x="61.527601" y="74.352810" smooth="true"/>
        <point x="54.280389" y="37.918619" smooth="true"/>
        <point x="42.339563" y="2.742078" smooth="true"/>
        <point x="25.909432" y="-30.574932" smooth="true"/>
        <point x="5.271120" y="-61.462348" smooth="true"/>
        <point x="-19.222245" y="-89.391678"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="501.317859" translatey="683.888741" scale="1.000000" flip="false"/>
      <polygon>
        <point x="78.038990" y="-30.574932"/>
        <point x="19.222245" y="-89.391678"/>
        <point x="-5.271120" y="-61.462348" smooth="true"/>
        <point x="-25.909432" y="-30.574932" smooth="true"/>
        <point x="-42.339563" y="2.742078" smooth="true"/>
        <point x="-54.280389" y="37.918619" smooth="true"/>
        <point x="-61.527601" y="74.352810" smooth="true"/>
        <point x="-63.957195" y="111.421253"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="529.427676" translatey="560.982804" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-47.332061" y="47.332061"/>
        <point x="94.664123" y="47.332061"/>
        <point x="-47.332061" y="-94.664123"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="529.427676" translatey="466.318682" scale="1.000000" flip="false"/>
      <polygon>
        <point x="47.332061" y="47.332061"/>
        <point x="47.332061" y="-94.664123"/>
        <point x="-94.664123" y="47.332061"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="462.490032" translatey="354.427532" scale="1.000000" flip="false"/>
      <polygon>
        <point x="0.000000" y="39.211164"/>
        <point x="58.816745" y="-19.605582"/>
        <point x="-58.816745" y="-19.605582"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="180.000000" translatex="461.445455" translatey="546.277613" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-20.650160" y="49.853896"/>
        <point x="38.166586" y="-8.962849"/>
        <point x="29.986274" y="-16.136790" smooth="true"/>
        <point x="20.939559" y="-22.181612" smooth="true"/>
        <point x="11.181233" y="-26.993886" smooth="true"/>
        <point x="0.878263" y="-30.491272" smooth="true"/>
        <point x="-9.793064" y="-32.613932" smooth="true"/>
        <point x="-20.650160" y="-33.325543"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="270.000000" translatex="373.424973" translatey="375.077692" scale="1.000000" flip="false"/>
      <polygon>
        <point x="20.650160" y="49.853896"/>
        <point x="20.650160" y="-33.325543"/>
        <point x="9.793064" y="-32.613932" smooth="true"/>
        <point x="-0.878263" y="-30.491272" smooth="true"/>
        <point x="-11.181233" y="-26.993886" smooth="true"/>
        <point x="-20.939559" y="-22.181612" smooth="true"/>
        <point x="-29.986274" y="-16.136790" smooth="true"/>
        <point x="-38.166586" y="-8.962849"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
