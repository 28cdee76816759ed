<?xml version="1.0"?>
<tangram-game title="Sailing boat" category="Broken Heart" rating="3" thumbnail="crc32:089f3034">
  <entity-list>
    <entity>
      <transform rotate="225.000000" translatex="393.265282" translatey="589.612137" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-24.962262" y="91.528293"/>
        <point x="124.811310" y="-58.245278"/>
        <point x="-24.962262" y="-58.245278"/>
        <point x="-99.849047" y="16.641508"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="45.000000" translatex="528.589497" translatey="595.495798" scale="1.000000" flip="false"/>
      <polygon>
        <point x="0.000000" y="74.886786"/>
        <point x="74.886786" y="0.000000"/>
        <point x="0.000000" y="-74.886786"/>
        <point x="-74.886786" y="0.000000"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="90.000000" translatex="491.146105" translatey="399.193543" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-37.443393" y="37.443393"/>
        <point x="112.330179" y="37.443393"/>
        <point x="37.443393" y="-37.443393"/>
        <point x="-112.330179" y="-37.443393"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="135.000000" translatex="493.287529" translatey="507.240875" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-74.886786" y="24.962262"/>
        <point x="74.886786" y="24.962262"/>
        <point x="0.000000" y="-49.924524"/>
      </polygon>
    </entity>
    <entity>
      <transform rotate="225.000000" translatex="626.426115" translatey="587.426508" scale="1.000000" flip="false"/>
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
      <transform rotate="315.000000" translatex="408.819048" translatey="466.640058" scale="1.000000" flip="false"/>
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
      <transform rotate="315.000000" translatex="573.473162" translatey="453.791517" scale="1.000000" flip="false"/>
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
      <transform rotate="135.000000" translatex="554.881739" translatey="350.338451" scale="1.000000" flip="false"/>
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
      <transform rotate="45.000000" translatex="479.994954" translatey="298.275064" scale="1.000000" flip="false"/>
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
