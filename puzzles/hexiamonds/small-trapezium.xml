<?xml version="1.0"?>
<tangram-game title="Small trapezium" category="Hexiamonds" rating="1" thumbnail="crc32:a38e8ae0">
  <entity-list>
    <entity colour="#e4572e">
      <transform rotate="300.000000" translatex="443.012323" translatey="534.120437" scale="1.000000" flip="false"/>
      <polygon>
        <point x="37.991784" y="-41.431960"/>
        <point x="-63.319640" y="-41.431960"/>
        <point x="-12.663928" y="46.306308"/>
        <point x="37.991784" y="46.306308"/>
        <point x="63.319640" y="2.437174"/>
        <point x="12.663928" y="2.437174"/>
      </polygon>
    </entity>
    <entity colour="#2a7fba">
      <transform rotate="60.000000" translatex="476.782800" translatey="465.879563" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-63.319640" y="-36.557611"/>
        <point x="-12.663928" y="51.180656"/>
        <point x="37.991784" y="51.180656"/>
        <point x="12.663928" y="7.311522"/>
        <point x="63.319640" y="7.311522"/>
        <point x="37.991784" y="-36.557611"/>
      </polygon>
    </entity>
    <entity colour="#b56ba7">
      <transform rotate="180.000000" translatex="556.987677" translatey="541.431960" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-71.762259" y="-26.808915"/>
        <point x="-21.106547" y="60.929352"/>
        <point x="4.221309" y="17.060219"/>
        <point x="54.877022" y="17.060219"/>
        <point x="80.204878" y="-26.808915"/>
      </polygon>
    </entity>
    <entity colour="#f08a8a">
      <transform rotate="240.000000" translatex="531.659821" translatey="458.568040" scale="1.000000" flip="false"/>
      <polygon>
        <point x="-42.213094" y="29.246089"/>
        <point x="59.098331" y="29.246089"/>
        <point x="84.426187" y="-14.623045"/>
        <point x="-16.885237" y="-14.623045"/>
        <point x="-42.213094" y="-58.492178"/>
        <point x="-67.540950" y="-14.623045"/>
      </polygon>
    </entity>
  </entity-list>
</tangram-game>
