<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wilco" tilewidth="32" tileheight="32" tilecount="48" columns="8">
 <image source="wilco.png" width="256" height="192"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="mud"/>
 <tile id="2" type="road"/>
 <tile id="3" type="field"/>
 <tile id="4" type="gravel"/>
 <tile id="5" type="rail"/>
 <tile id="6" type="floor"/>
 <tile id="7" type="bridge"/>
 <tile id="8" type="water"/>
 <tile id="9" type="ford"/>
 <tile id="10" type="paving"/>
 <tile id="11" type="plough"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="window"/>
 <tile id="18" type="door"/>
 <tile id="19" type="fence"/>
 <tile id="20" type="sandbags"/>
 <tile id="21" type="hedge"/>
 <tile id="22" type="tree"/>
 <tile id="23" type="drum"/>
 <tile id="24" type="crate"/>
 <tile id="25" type="wreck"/>
 <tile id="26" type="railcar"/>
 <tile id="27" type="rock"/>
 <tile id="28" type="lowwall"/>
 <tile id="29" type="haystack"/>
 <tile id="30" type="rubble"/>
 <tile id="31" type="stump"/>
 <tile id="32" type="splinters"/>
 <tile id="33" type="scorch"/>
 <tile id="34" type="mast"/>
 <tile id="35" type="gun"/>
 <tile id="40" type="spawn">
  <properties>
   <property name="team" value="amber"/>
  </properties>
 </tile>
 <tile id="41" type="spawn">
  <properties>
   <property name="team" value="blue"/>
  </properties>
 </tile>
 <tile id="42" type="flag"/>
 <tile id="43" type="objective">
  <properties>
   <property name="goal" value="take"/>
   <property name="limit" type="int" value="0"/>
   <property name="role" value=""/>
   <property name="say" value=""/>
   <property name="seconds" type="int" value="0"/>
   <property name="step" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="44" type="wave">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="again" type="int" value="0"/>
   <property name="duty" value="guard"/>
   <property name="players" type="int" value="1"/>
   <property name="round" type="int" value="0"/>
   <property name="say" value=""/>
   <property name="skill" value="easy"/>
   <property name="squad" value="2 rifleman"/>
   <property name="step" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="45" type="landmark">
  <properties>
   <property name="kind" value="fountain"/>
  </properties>
 </tile>
</tileset>
