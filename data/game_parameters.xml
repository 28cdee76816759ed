<?xml version="1.0"?>
<game-parameters min-docking="0.5" max-docking="30">
  <verifier type="rendering-verifier" horizontal="512" vertical="512" transform="translated"
            distance-threshold="0.9" solution-scale="1.08" blocks-scale="0.92"/>
</game-parameters>
