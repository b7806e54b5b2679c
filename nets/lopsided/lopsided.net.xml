<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-300.00,-300.00,300.00,300.00" origBoundary="-300.00,-300.00,300.00,300.00" projParameter="!"/>

    <edge id=":centre_0" function="internal">
        <lane id=":centre_0_0" index="0" speed="6.51" length="9.03" shape="-8.00,13.60 -8.35,11.15 -9.40,9.40 -11.15,8.35 -13.60,8.00"/>
    </edge>
    <edge id=":centre_1" function="internal">
        <lane id=":centre_1_0" index="0" speed="13.89" length="27.20" shape="-8.00,13.60 -8.00,-13.60"/>
        <lane id=":centre_1_1" index="1" speed="13.89" length="27.20" shape="-4.80,13.60 -4.80,-13.60"/>
    </edge>
    <edge id=":centre_3" function="internal">
        <lane id=":centre_3_0" index="0" speed="10.36" length="12.07" shape="-1.60,13.60 -0.65,6.95 2.10,2.36"/>
    </edge>
    <edge id=":centre_16" function="internal">
        <lane id=":centre_16_0" index="0" speed="10.36" length="12.44" shape="2.10,2.36 2.20,2.20 6.95,-0.65 13.60,-1.60"/>
    </edge>
    <edge id=":centre_4" function="internal">
        <lane id=":centre_4_0" index="0" speed="6.51" length="9.03" shape="13.60,8.00 11.15,8.35 9.40,9.40 8.35,11.15 8.00,13.60"/>
    </edge>
    <edge id=":centre_5" function="internal">
        <lane id=":centre_5_0" index="0" speed="13.89" length="27.20" shape="13.60,8.00 -13.60,8.00"/>
        <lane id=":centre_5_1" index="1" speed="13.89" length="27.20" shape="13.60,4.80 -13.60,4.80"/>
    </edge>
    <edge id=":centre_7" function="internal">
        <lane id=":centre_7_0" index="0" speed="10.36" length="12.07" shape="13.60,1.60 6.95,0.65 2.36,-2.10"/>
    </edge>
    <edge id=":centre_17" function="internal">
        <lane id=":centre_17_0" index="0" speed="10.36" length="12.44" shape="2.36,-2.10 2.20,-2.20 -0.65,-6.95 -1.60,-13.60"/>
    </edge>
    <edge id=":centre_8" function="internal">
        <lane id=":centre_8_0" index="0" speed="6.51" length="9.03" shape="8.00,-13.60 8.35,-11.15 9.40,-9.40 11.15,-8.35 13.60,-8.00"/>
    </edge>
    <edge id=":centre_9" function="internal">
        <lane id=":centre_9_0" index="0" speed="13.89" length="27.20" shape="8.00,-13.60 8.00,13.60"/>
        <lane id=":centre_9_1" index="1" speed="13.89" length="27.20" shape="4.80,-13.60 4.80,13.60"/>
    </edge>
    <edge id=":centre_11" function="internal">
        <lane id=":centre_11_0" index="0" speed="10.36" length="12.07" shape="1.60,-13.60 0.65,-6.95 -2.10,-2.36"/>
    </edge>
    <edge id=":centre_18" function="internal">
        <lane id=":centre_18_0" index="0" speed="10.36" length="12.44" shape="-2.10,-2.36 -2.20,-2.20 -6.95,0.65 -13.60,1.60"/>
    </edge>
    <edge id=":centre_12" function="internal">
        <lane id=":centre_12_0" index="0" speed="6.51" length="9.03" shape="-13.60,-8.00 -11.15,-8.35 -9.40,-9.40 -8.35,-11.15 -8.00,-13.60"/>
    </edge>
    <edge id=":centre_13" function="internal">
        <lane id=":centre_13_0" index="0" speed="13.89" length="27.20" shape="-13.60,-8.00 13.60,-8.00"/>
        <lane id=":centre_13_1" index="1" speed="13.89" length="27.20" shape="-13.60,-4.80 13.60,-4.80"/>
    </edge>
    <edge id=":centre_15" function="internal">
        <lane id=":centre_15_0" index="0" speed="10.36" length="12.07" shape="-13.60,-1.60 -6.95,-0.65 -2.36,2.10"/>
    </edge>
    <edge id=":centre_19" function="internal">
        <lane id=":centre_19_0" index="0" speed="10.36" length="12.44" shape="-2.36,2.10 -2.20,2.20 0.65,6.95 1.60,13.60"/>
    </edge>

    <edge id="centre-east" from="centre" to="east" priority="1">
        <lane id="centre-east_0" index="0" speed="13.89" length="286.40" shape="13.60,-8.00 300.00,-8.00"/>
        <lane id="centre-east_1" index="1" speed="13.89" length="286.40" shape="13.60,-4.80 300.00,-4.80"/>
        <lane id="centre-east_2" index="2" speed="13.89" length="286.40" shape="13.60,-1.60 300.00,-1.60"/>
    </edge>
    <edge id="centre-north" from="centre" to="north" priority="1">
        <lane id="centre-north_0" index="0" speed="13.89" length="286.40" shape="8.00,13.60 8.00,300.00"/>
        <lane id="centre-north_1" index="1" speed="13.89" length="286.40" shape="4.80,13.60 4.80,300.00"/>
        <lane id="centre-north_2" index="2" speed="13.89" length="286.40" shape="1.60,13.60 1.60,300.00"/>
    </edge>
    <edge id="centre-south" from="centre" to="south" priority="1">
        <lane id="centre-south_0" index="0" speed="13.89" length="286.40" shape="-8.00,-13.60 -8.00,-300.00"/>
        <lane id="centre-south_1" index="1" speed="13.89" length="286.40" shape="-4.80,-13.60 -4.80,-300.00"/>
        <lane id="centre-south_2" index="2" speed="13.89" length="286.40" shape="-1.60,-13.60 -1.60,-300.00"/>
    </edge>
    <edge id="centre-west" from="centre" to="west" priority="1">
        <lane id="centre-west_0" index="0" speed="13.89" length="286.40" shape="-13.60,8.00 -300.00,8.00"/>
        <lane id="centre-west_1" index="1" speed="13.89" length="286.40" shape="-13.60,4.80 -300.00,4.80"/>
        <lane id="centre-west_2" index="2" speed="13.89" length="286.40" shape="-13.60,1.60 -300.00,1.60"/>
    </edge>
    <edge id="east-centre" from="east" to="centre" priority="1">
        <lane id="east-centre_0" index="0" speed="13.89" length="286.40" shape="300.00,8.00 13.60,8.00"/>
        <lane id="east-centre_1" index="1" speed="13.89" length="286.40" shape="300.00,4.80 13.60,4.80"/>
        <lane id="east-centre_2" index="2" speed="13.89" length="286.40" shape="300.00,1.60 13.60,1.60"/>
    </edge>
    <edge id="north-centre" from="north" to="centre" priority="1">
        <lane id="north-centre_0" index="0" speed="13.89" length="286.40" shape="-8.00,300.00 -8.00,13.60"/>
        <lane id="north-centre_1" index="1" speed="13.89" length="286.40" shape="-4.80,300.00 -4.80,13.60"/>
        <lane id="north-centre_2" index="2" speed="13.89" length="286.40" shape="-1.60,300.00 -1.60,13.60"/>
    </edge>
    <edge id="south-centre" from="south" to="centre" priority="1">
        <lane id="south-centre_0" index="0" speed="13.89" length="286.40" shape="8.00,-300.00 8.00,-13.60"/>
        <lane id="south-centre_1" index="1" speed="13.89" length="286.40" shape="4.80,-300.00 4.80,-13.60"/>
        <lane id="south-centre_2" index="2" speed="13.89" length="286.40" shape="1.60,-300.00 1.60,-13.60"/>
    </edge>
    <edge id="west-centre" from="west" to="centre" priority="1">
        <lane id="west-centre_0" index="0" speed="13.89" length="286.40" shape="-300.00,-8.00 -13.60,-8.00"/>
        <lane id="west-centre_1" index="1" speed="13.89" length="286.40" shape="-300.00,-4.80 -13.60,-4.80"/>
        <lane id="west-centre_2" index="2" speed="13.89" length="286.40" shape="-300.00,-1.60 -13.60,-1.60"/>
    </edge>

    <tlLogic id="centre" type="static" programID="0" offset="0">
        <phase duration="29" state="GGGrrrrrGGGrrrrr"/>
        <phase duration="3"  state="yyyrrrrryyyrrrrr"/>
        <phase duration="10" state="rrrGrrrrrrrGrrrr"/>
        <phase duration="3"  state="rrryrrrrrrryrrrr"/>
        <phase duration="29" state="rrrrGGGrrrrrGGGr"/>
        <phase duration="3"  state="rrrryyyrrrrryyyr"/>
        <phase duration="10" state="rrrrrrrGrrrrrrrG"/>
        <phase duration="3"  state="rrrrrrryrrrrrrry"/>
    </tlLogic>

    <junction id="centre" type="traffic_light" x="0.00" y="0.00" incLanes="north-centre_0 north-centre_1 north-centre_2 east-centre_0 east-centre_1 east-centre_2 south-centre_0 south-centre_1 south-centre_2 west-centre_0 west-centre_1 west-centre_2" intLanes=":centre_0_0 :centre_1_0 :centre_1_1 :centre_16_0 :centre_4_0 :centre_5_0 :centre_5_1 :centre_17_0 :centre_8_0 :centre_9_0 :centre_9_1 :centre_18_0 :centre_12_0 :centre_13_0 :centre_13_1 :centre_19_0" shape="-9.60,13.60 9.60,13.60 10.04,11.38 10.60,10.60 11.38,10.04 12.38,9.71 13.60,9.60 13.60,-9.60 11.38,-10.04 10.60,-10.60 10.04,-11.38 9.71,-12.38 9.60,-13.60 -9.60,-13.60 -10.04,-11.38 -10.60,-10.60 -11.38,-10.04 -12.38,-9.71 -13.60,-9.60 -13.60,9.60 -11.38,10.04 -10.60,10.60 -10.04,11.38 -9.71,12.38">
        <request index="0"  response="0000000000000000" foes="0000000001100000" cont="0"/>
        <request index="1"  response="1000000000000000" foes="1111100001100000" cont="0"/>
        <request index="2"  response="1000000000000000" foes="1111100001100000" cont="0"/>
        <request index="3"  response="1000011010000000" foes="1000011011100000" cont="1"/>
        <request index="4"  response="0000011000000000" foes="0000011000000000" cont="0"/>
        <request index="5"  response="0000011000001111" foes="1000011000001111" cont="0"/>
        <request index="6"  response="0000011000001111" foes="1000011000001111" cont="0"/>
        <request index="7"  response="0110111000001000" foes="0110111000001000" cont="1"/>
        <request index="8"  response="0000000000000000" foes="0110000000000000" cont="0"/>
        <request index="9"  response="0000000010000000" foes="0110000011111000" cont="0"/>
        <request index="10" response="0000000010000000" foes="0110000011111000" cont="0"/>
        <request index="11" response="1000000010000110" foes="1110000010000110" cont="1"/>
        <request index="12" response="0000000000000110" foes="0000000000000110" cont="0"/>
        <request index="13" response="0000111100000110" foes="0000111110000110" cont="0"/>
        <request index="14" response="0000111100000110" foes="0000111110000110" cont="0"/>
        <request index="15" response="0000100001101110" foes="0000100001101110" cont="1"/>
    </junction>
    <junction id="east" type="dead_end" x="300.00" y="0.00" incLanes="centre-east_0 centre-east_1 centre-east_2" intLanes="" shape="300.00,0.00 300.00,-9.60 300.00,0.00"/>
    <junction id="north" type="dead_end" x="0.00" y="300.00" incLanes="centre-north_0 centre-north_1 centre-north_2" intLanes="" shape="0.00,300.00 9.60,300.00 0.00,300.00"/>
    <junction id="south" type="dead_end" x="0.00" y="-300.00" incLanes="centre-south_0 centre-south_1 centre-south_2" intLanes="" shape="0.00,-300.00 -9.60,-300.00 0.00,-300.00"/>
    <junction id="west" type="dead_end" x="-300.00" y="0.00" incLanes="centre-west_0 centre-west_1 centre-west_2" intLanes="" shape="-300.00,0.00 -300.00,9.60 -300.00,0.00"/>

    <junction id=":centre_16_0" type="internal" x="2.10" y="2.36" incLanes=":centre_3_0 south-centre_0 south-centre_1" intLanes=":centre_5_0 :centre_5_1 :centre_7_0 :centre_8_0 :centre_9_0 :centre_9_1 :centre_13_0 :centre_13_1 :centre_15_0"/>
    <junction id=":centre_17_0" type="internal" x="2.36" y="-2.10" incLanes=":centre_7_0 west-centre_0 west-centre_1" intLanes=":centre_1_0 :centre_1_1 :centre_3_0 :centre_9_0 :centre_9_1 :centre_11_0 :centre_12_0 :centre_13_0 :centre_13_1"/>
    <junction id=":centre_18_0" type="internal" x="-2.10" y="-2.36" incLanes=":centre_11_0 north-centre_0 north-centre_1" intLanes=":centre_0_0 :centre_1_0 :centre_1_1 :centre_5_0 :centre_5_1 :centre_7_0 :centre_13_0 :centre_13_1 :centre_15_0"/>
    <junction id=":centre_19_0" type="internal" x="-2.36" y="2.10" incLanes=":centre_15_0 east-centre_0 east-centre_1" intLanes=":centre_1_0 :centre_1_1 :centre_3_0 :centre_4_0 :centre_5_0 :centre_5_1 :centre_9_0 :centre_9_1 :centre_11_0"/>

    <connection from="east-centre" to="centre-north" fromLane="0" toLane="0" via=":centre_4_0" tl="centre" linkIndex="4" dir="r" state="o"/>
    <connection from="east-centre" to="centre-west" fromLane="0" toLane="0" via=":centre_5_0" tl="centre" linkIndex="5" dir="s" state="o"/>
    <connection from="east-centre" to="centre-west" fromLane="1" toLane="1" via=":centre_5_1" tl="centre" linkIndex="6" dir="s" state="o"/>
    <connection from="east-centre" to="centre-south" fromLane="2" toLane="2" via=":centre_7_0" tl="centre" linkIndex="7" dir="l" state="o"/>
    <connection from="north-centre" to="centre-west" fromLane="0" toLane="0" via=":centre_0_0" tl="centre" linkIndex="0" dir="r" state="O"/>
    <connection from="north-centre" to="centre-south" fromLane="0" toLane="0" via=":centre_1_0" tl="centre" linkIndex="1" dir="s" state="O"/>
    <connection from="north-centre" to="centre-south" fromLane="1" toLane="1" via=":centre_1_1" tl="centre" linkIndex="2" dir="s" state="O"/>
    <connection from="north-centre" to="centre-east" fromLane="2" toLane="2" via=":centre_3_0" tl="centre" linkIndex="3" dir="l" state="o"/>
    <connection from="south-centre" to="centre-east" fromLane="0" toLane="0" via=":centre_8_0" tl="centre" linkIndex="8" dir="r" state="O"/>
    <connection from="south-centre" to="centre-north" fromLane="0" toLane="0" via=":centre_9_0" tl="centre" linkIndex="9" dir="s" state="O"/>
    <connection from="south-centre" to="centre-north" fromLane="1" toLane="1" via=":centre_9_1" tl="centre" linkIndex="10" dir="s" state="O"/>
    <connection from="south-centre" to="centre-west" fromLane="2" toLane="2" via=":centre_11_0" tl="centre" linkIndex="11" dir="l" state="o"/>
    <connection from="west-centre" to="centre-south" fromLane="0" toLane="0" via=":centre_12_0" tl="centre" linkIndex="12" dir="r" state="o"/>
    <connection from="west-centre" to="centre-east" fromLane="0" toLane="0" via=":centre_13_0" tl="centre" linkIndex="13" dir="s" state="o"/>
    <connection from="west-centre" to="centre-east" fromLane="1" toLane="1" via=":centre_13_1" tl="centre" linkIndex="14" dir="s" state="o"/>
    <connection from="west-centre" to="centre-north" fromLane="2" toLane="2" via=":centre_15_0" tl="centre" linkIndex="15" dir="l" state="o"/>

    <connection from=":centre_0" to="centre-west" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":centre_1" to="centre-south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_1" to="centre-south" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":centre_3" to="centre-east" fromLane="0" toLane="2" via=":centre_16_0" dir="l" state="m"/>
    <connection from=":centre_16" to="centre-east" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":centre_4" to="centre-north" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":centre_5" to="centre-west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_5" to="centre-west" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":centre_7" to="centre-south" fromLane="0" toLane="2" via=":centre_17_0" dir="l" state="m"/>
    <connection from=":centre_17" to="centre-south" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":centre_8" to="centre-east" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":centre_9" to="centre-north" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_9" to="centre-north" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":centre_11" to="centre-west" fromLane="0" toLane="2" via=":centre_18_0" dir="l" state="m"/>
    <connection from=":centre_18" to="centre-west" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":centre_12" to="centre-south" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":centre_13" to="centre-east" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_13" to="centre-east" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":centre_15" to="centre-north" fromLane="0" toLane="2" via=":centre_19_0" dir="l" state="m"/>
    <connection from=":centre_19" to="centre-north" fromLane="0" toLane="2" dir="l" state="M"/>

</net>
