<?xml version="1.0"?>
<tangram-game title="Snail" category="Broken Heart" rating="2" thumbnail="crc32:1397b73f">
  <entity-list>
    <entity>
      <transform rotate="135.000000" translatex="530.686362" translatey="534.180693" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-24.962262" y="91.528293"/>
        <point x="124.811310" y="-58.245278"/>
        <point x="-24.962262" y="-58.245278"/>
        <point x="-99.849047" y="16.641508"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="395.362146" translatey="540.064354" scale="1.000000" flip="false"/>
      <polygon>
        <point x="0.000000" y="74.886786"/>
        <point x="74.886786" y="0.000000"/>
        <point x="0.000000" y="-74.886786"/>
        <point x="-74.886786" y="0.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="0.000000" translatex="666.551187" translatey="555.573915" scale="1.000000" flip="true"/>
      <polygon>
        <point x="-37.443393" y="37.443393"/>
        <point x="112.330179" y="37.443393"/>
        <point x="37.443393" y="-37.443393"/>
        <point x="-112.330179" y="-37.443393"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="135.000000" translatex="413.013131" translatey="451.809431" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-74.886786" y="24.962262"/>
        <point x="74.886786" y="24.962262"/>
        <point x="0.000000" y="-49.924524"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="135.000000" translatex="599.104673" translatey="442.227736" scale="1.000000" flip="false"/>
      <polygon>
        <point x="63.475086" y="0.000000"/>
        <point x="-11.411699" y="-74.886786"/>
        <point x="-20.545719" y="-64.471432" smooth="true"/>
        <point x="-28.242120" y="-52.952954" smooth="true"/>
        <point x="-34.369214" y="-40.528436" smooth="true"/>
        <point x="-38.822165" y="-27.410466" smooth="true"/>
        <point x="-41.524781" y="-13.823495" smooth="true"/>
        <point x="-42.430821" y="0.000000" smooth="true"/>
        <point x="-41.524781" y="13.823495" smooth="true"/>
        <point x="-38.822165" y="27.410466" smooth="true"/>
        <point x="-34.369214" y="40.528436" smooth="true"/>
        <point x="-28.242120" y="52.952954" smooth="true"/>
        <point x="-20.545719" y="64.471432" smooth="true"/>
        <point x="-11.411699" y="74.886786"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="315.000000" translatex="297.525528" translatey="548.133645" scale="1.000000" flip="false"/>
      <polygon>
        <point x="0.000000" y="63.475086"/>
        <point x="74.886786" y="-11.411699"/>
        <point x="64.471432" y="-20.545719" smooth="true"/>
        <point x="52.952954" y="-28.242120" smooth="true"/>
        <point x="40.528436" y="-34.369214" smooth="true"/>
        <point x="27.410466" y="-38.822165" smooth="true"/>
        <point x="13.823495" y="-41.524781" smooth="true"/>
        <point x="0.000000" y="-42.430821" smooth="true"/>
        <point x="-13.823495" y="-41.524781" smooth="true"/>
        <point x="-27.410466" y="-38.822165" smooth="true"/>
        <point x="-40.528436" y="-34.369214" smooth="true"/>
        <point x="-52.952954" y="-28.242120" smooth="true"/>
        <point x="-64.471432" y="-20.545719" smooth="true"/>
        <point x="-74.886786" y="-11.411699"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="225.000000" translatex="509.337344" translatey="442.227736" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.475086" y="0.000000"/>
        <point x="11.411699" y="74.886786"/>
        <point x="20.545719" y="64.471432" smooth="true"/>
        <point x="28.242120" y="52.952954" smooth="true"/>
        <point x="34.369214" y="40.528436" smooth="true"/>
        <point x="38.822165" y="27.410466" smooth="true"/>
        <point x="41.524781" y="13.823495" smooth="true"/>
        <point x="42.430821" y="0.000000" smooth="true"/>
        <point x="41.524781" y="-13.823495" smooth="true"/>
        <point x="38.822165" y="-27.410466" smooth="true"/>
        <point x="34.369214" y="-40.528436" smooth="true"/>
        <point x="28.242120" y="-52.952954" smooth="true"/>
        <point x="20.545719" y="-64.471432" smooth="true"/>
        <point x="11.411699" y="-74.886786"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="789.403498" translatey="491.838281" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-26.292242" y="63.475086"/>
        <point x="48.594544" y="-11.411699"/>
        <point x="38.179190" y="-20.545719" smooth="true"/>
        <point x="26.660712" y="-28.242120" smooth="true"/>
        <point x="14.236194" y="-34.369214" smooth="true"/>
        <point x="1.118224" y="-38.822165" smooth="true"/>
        <point x="-12.468747" y="-41.524781" smooth="true"/>
        <point x="-26.292242" y="-42.430821"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="399.720557" translatey="392.617192" scale="1.000000" flip="false"/>
      <polygon>
        <point x="26.292242" y="63.475086"/>
        <point x="26.292242" y="-42.430821"/>
        <point x="12.468747" y="-41.524781" smooth="true"/>
        <point x="-1.118224" y="-38.822165" smooth="true"/>
        <point x="-14.236194" y="-34.369214" smooth="true"/>
        <point x="-26.660712" y="-28.242120" smooth="true"/>
        <point x="-38.179190" y="-20.545719" smooth="true"/>
        <point x="-48.594544" y="-11.411699"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
