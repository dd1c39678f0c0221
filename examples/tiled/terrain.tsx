<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="terrain.png" width="80" height="16"/>
 <tile id="1" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="2" type="mud">
  <properties>
   <property name="cost" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="3" type="water">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="bricks">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
</tileset>
