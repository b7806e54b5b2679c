<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" walkingareas="true" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-300.00,-300.00,300.00,300.00" origBoundary="-300.00,-300.00,300.00,300.00" projParameter="!"/>

    <edge id=":centre_0" function="internal">
        <lane id=":centre_0_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="-4.80,13.60 -5.15,11.15 -6.20,9.40 -6.40,9.28"/>
    </edge>
    <edge id=":centre_1" function="internal">
        <lane id=":centre_1_0" index="0" disallow="pedestrian" speed="13.89" length="27.20" shape="-4.80,13.60 -4.80,-13.60"/>
    </edge>
    <edge id=":centre_2" function="internal">
        <lane id=":centre_2_0" index="0" disallow="pedestrian" speed="9.84" length="12.79" shape="-1.60,13.60 -0.85,6.95 1.40,2.20 2.07,1.69"/>
    </edge>
    <edge id=":centre_14" function="internal">
        <lane id=":centre_14_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="-6.40,9.28 -7.95,8.35 -10.40,8.00"/>
    </edge>
    <edge id=":centre_15" function="internal">
        <lane id=":centre_15_0" index="0" disallow="pedestrian" speed="9.84" length="9.21" shape="2.07,1.69 5.15,-0.65 10.40,-1.60"/>
    </edge>
    <edge id=":centre_3" function="internal">
        <lane id=":centre_3_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="10.40,8.00 7.95,8.35 6.20,9.40 6.08,9.60"/>
    </edge>
    <edge id=":centre_4" function="internal">
        <lane id=":centre_4_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="10.40,8.00 -10.40,8.00"/>
        <lane id=":centre_4_1" index="1" disallow="pedestrian" speed="13.89" length="20.80" shape="10.40,4.80 -10.40,4.80"/>
    </edge>
    <edge id=":centre_6" function="internal">
        <lane id=":centre_6_0" index="0" disallow="pedestrian" speed="9.84" length="9.85" shape="10.40,1.60 5.15,0.65 1.55,-2.08"/>
    </edge>
    <edge id=":centre_16" function="internal">
        <lane id=":centre_16_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="6.08,9.60 5.15,11.15 4.80,13.60"/>
    </edge>
    <edge id=":centre_17" function="internal">
        <lane id=":centre_17_0" index="0" disallow="pedestrian" speed="9.84" length="12.14" shape="1.55,-2.08 1.40,-2.20 -0.85,-6.95 -1.60,-13.60"/>
    </edge>
    <edge id=":centre_7" function="internal">
        <lane id=":centre_7_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="4.80,-13.60 5.15,-11.15 6.20,-9.40 6.40,-9.28"/>
    </edge>
    <edge id=":centre_8" function="internal">
        <lane id=":centre_8_0" index="0" disallow="pedestrian" speed="13.89" length="27.20" shape="4.80,-13.60 4.80,13.60"/>
    </edge>
    <edge id=":centre_9" function="internal">
        <lane id=":centre_9_0" index="0" disallow="pedestrian" speed="9.84" length="12.79" shape="1.60,-13.60 0.85,-6.95 -1.40,-2.20 -2.07,-1.69"/>
    </edge>
    <edge id=":centre_18" function="internal">
        <lane id=":centre_18_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="6.40,-9.28 7.95,-8.35 10.40,-8.00"/>
    </edge>
    <edge id=":centre_19" function="internal">
        <lane id=":centre_19_0" index="0" disallow="pedestrian" speed="9.84" length="9.21" shape="-2.07,-1.69 -5.15,0.65 -10.40,1.60"/>
    </edge>
    <edge id=":centre_10" function="internal">
        <lane id=":centre_10_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="-10.40,-8.00 -7.95,-8.35 -6.20,-9.40 -6.08,-9.60"/>
    </edge>
    <edge id=":centre_11" function="internal">
        <lane id=":centre_11_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="-10.40,-8.00 10.40,-8.00"/>
        <lane id=":centre_11_1" index="1" disallow="pedestrian" speed="13.89" length="20.80" shape="-10.40,-4.80 10.40,-4.80"/>
    </edge>
    <edge id=":centre_13" function="internal">
        <lane id=":centre_13_0" index="0" disallow="pedestrian" speed="9.84" length="9.85" shape="-10.40,-1.60 -5.15,-0.65 -1.55,2.08"/>
    </edge>
    <edge id=":centre_20" function="internal">
        <lane id=":centre_20_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="-6.08,-9.60 -5.15,-11.15 -4.80,-13.60"/>
    </edge>
    <edge id=":centre_21" function="internal">
        <lane id=":centre_21_0" index="0" disallow="pedestrian" speed="9.84" length="12.14" shape="-1.55,2.08 -1.40,2.20 0.85,6.95 1.60,13.60"/>
    </edge>
    <edge id=":centre_c0" function="crossing" crossingEdges="centre-north north-centre">
        <lane id=":centre_c0_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="6.40,11.60 -6.40,11.60" outlineShape="6.50,13.60 -6.50,13.60 -10.40,9.60 -10.40,11.60 -8.40,13.60 -6.40,13.60 -10.40,9.60 10.40,9.60 9.18,9.71 8.18,10.04 7.40,10.60 6.84,11.38 6.51,12.38"/>
    </edge>
    <edge id=":centre_c1" function="crossing" crossingEdges="centre-east east-centre">
        <lane id=":centre_c1_0" index="0" allow="pedestrian" speed="2.78" length="19.20" width="4.00" shape="8.40,-9.60 8.40,9.60" outlineShape="10.40,-9.70 10.40,9.70 9.18,9.71 8.18,10.04 7.40,10.60 6.84,11.38 6.73,11.71 6.40,9.60 6.40,-9.60 6.73,-11.71 6.84,-11.38 7.40,-10.60 8.18,-10.04 9.18,-9.71"/>
    </edge>
    <edge id=":centre_c2" function="crossing" crossingEdges="centre-south south-centre">
        <lane id=":centre_c2_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="-6.40,-11.60 6.40,-11.60" outlineShape="-6.50,-13.60 6.50,-13.60 10.40,-9.60 10.40,-11.60 8.40,-13.60 6.40,-13.60 10.40,-9.60 -10.40,-9.60 -9.18,-9.71 -8.18,-10.04 -7.40,-10.60 -6.84,-11.38 -6.51,-12.38"/>
    </edge>
    <edge id=":centre_c3" function="crossing" crossingEdges="centre-west west-centre">
        <lane id=":centre_c3_0" index="0" allow="pedestrian" speed="2.78" length="19.20" width="4.00" shape="-8.40,9.60 -8.40,-9.60" outlineShape="-10.40,9.70 -10.40,-9.70 -9.18,-9.71 -8.18,-10.04 -7.40,-10.60 -6.84,-11.38 -6.73,-11.71 -6.40,-9.60 -6.40,9.60 -6.73,11.71 -6.84,11.38 -7.40,10.60 -8.18,10.04 -9.18,9.71"/>
    </edge>
    <edge id=":centre_w0" function="walkingarea">
        <lane id=":centre_w0_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="-10.40,9.60 -10.40,11.60 -8.40,13.60 -6.40,13.60 -6.51,12.38 -6.84,11.38 -7.40,10.60 -8.18,10.04 -9.18,9.71"/>
    </edge>
    <edge id=":centre_w1" function="walkingarea">
        <lane id=":centre_w1_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="6.40,13.60 8.40,13.60 10.40,11.60 10.40,9.60 9.18,9.71 8.18,10.04 7.40,10.60 6.84,11.38 6.51,12.38"/>
    </edge>
    <edge id=":centre_w2" function="walkingarea">
        <lane id=":centre_w2_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="10.40,-9.60 10.40,-11.60 8.40,-13.60 6.40,-13.60 6.51,-12.38 6.84,-11.38 7.40,-10.60 8.18,-10.04 9.18,-9.71"/>
    </edge>
    <edge id=":centre_w3" function="walkingarea">
        <lane id=":centre_w3_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="-6.40,-13.60 -8.40,-13.60 -10.40,-11.60 -10.40,-9.60 -9.18,-9.71 -8.18,-10.04 -7.40,-10.60 -6.84,-11.38 -6.51,-12.38"/>
    </edge>
    <edge id=":east_w0" function="walkingarea">
        <lane id=":east_w0_0" index="0" allow="pedestrian" speed="2.78" length="21.20" width="2.00" shape="300.00,9.60 300.00,11.60 300.00,-11.60 300.00,-9.60"/>
    </edge>
    <edge id=":north_w0" function="walkingarea">
        <lane id=":north_w0_0" index="0" allow="pedestrian" speed="2.78" length="14.80" width="2.00" shape="-6.40,300.00 -8.40,300.00 8.40,300.00 6.40,300.00"/>
    </edge>
    <edge id=":south_w0" function="walkingarea">
        <lane id=":south_w0_0" index="0" allow="pedestrian" speed="2.78" length="14.80" width="2.00" shape="6.40,-300.00 8.40,-300.00 -8.40,-300.00 -6.40,-300.00"/>
    </edge>
    <edge id=":west_w0" function="walkingarea">
        <lane id=":west_w0_0" index="0" allow="pedestrian" speed="2.78" length="21.20" width="2.00" shape="-300.00,-9.60 -300.00,-11.60 -300.00,11.60 -300.00,9.60"/>
    </edge>

    <edge id="centre-east" from="centre" to="east" priority="1">
        <lane id="centre-east_0" index="0" allow="pedestrian" speed="13.89" length="289.60" width="2.00" shape="10.40,-10.60 300.00,-10.60"/>
        <lane id="centre-east_1" index="1" disallow="pedestrian" speed="13.89" length="289.60" shape="10.40,-8.00 300.00,-8.00"/>
        <lane id="centre-east_2" index="2" disallow="pedestrian" speed="13.89" length="289.60" shape="10.40,-4.80 300.00,-4.80"/>
        <lane id="centre-east_3" index="3" disallow="pedestrian" speed="13.89" length="289.60" shape="10.40,-1.60 300.00,-1.60"/>
    </edge>
    <edge id="centre-north" from="centre" to="north" priority="1">
        <lane id="centre-north_0" index="0" allow="pedestrian" speed="13.89" length="286.40" width="2.00" shape="7.40,13.60 7.40,300.00"/>
        <lane id="centre-north_1" index="1" disallow="pedestrian" speed="13.89" length="286.40" shape="4.80,13.60 4.80,300.00"/>
        <lane id="centre-north_2" index="2" disallow="pedestrian" speed="13.89" length="286.40" shape="1.60,13.60 1.60,300.00"/>
    </edge>
    <edge id="centre-south" from="centre" to="south" priority="1">
        <lane id="centre-south_0" index="0" allow="pedestrian" speed="13.89" length="286.40" width="2.00" shape="-7.40,-13.60 -7.40,-300.00"/>
        <lane id="centre-south_1" index="1" disallow="pedestrian" speed="13.89" length="286.40" shape="-4.80,-13.60 -4.80,-300.00"/>
        <lane id="centre-south_2" index="2" disallow="pedestrian" speed="13.89" length="286.40" shape="-1.60,-13.60 -1.60,-300.00"/>
    </edge>
    <edge id="centre-west" from="centre" to="west" priority="1">
        <lane id="centre-west_0" index="0" allow="pedestrian" speed="13.89" length="289.60" width="2.00" shape="-10.40,10.60 -300.00,10.60"/>
        <lane id="centre-west_1" index="1" disallow="pedestrian" speed="13.89" length="289.60" shape="-10.40,8.00 -300.00,8.00"/>
        <lane id="centre-west_2" index="2" disallow="pedestrian" speed="13.89" length="289.60" shape="-10.40,4.80 -300.00,4.80"/>
        <lane id="centre-west_3" index="3" disallow="pedestrian" speed="13.89" length="289.60" shape="-10.40,1.60 -300.00,1.60"/>
    </edge>
    <edge id="east-centre" from="east" to="centre" priority="1">
        <lane id="east-centre_0" index="0" allow="pedestrian" speed="13.89" length="289.60" width="2.00" shape="300.00,10.60 10.40,10.60"/>
        <lane id="east-centre_1" index="1" disallow="pedestrian" speed="13.89" length="289.60" shape="300.00,8.00 10.40,8.00"/>
        <lane id="east-centre_2" index="2" disallow="pedestrian" speed="13.89" length="289.60" shape="300.00,4.80 10.40,4.80"/>
        <lane id="east-centre_3" index="3" disallow="pedestrian" speed="13.89" length="289.60" shape="300.00,1.60 10.40,1.60"/>
    </edge>
    <edge id="north-centre" from="north" to="centre" priority="1">
        <lane id="north-centre_0" index="0" allow="pedestrian" speed="13.89" length="286.40" width="2.00" shape="-7.40,300.00 -7.40,13.60"/>
        <lane id="north-centre_1" index="1" disallow="pedestrian" speed="13.89" length="286.40" shape="-4.80,300.00 -4.80,13.60"/>
        <lane id="north-centre_2" index="2" disallow="pedestrian" speed="13.89" length="286.40" shape="-1.60,300.00 -1.60,13.60"/>
    </edge>
    <edge id="south-centre" from="south" to="centre" priority="1">
        <lane id="south-centre_0" index="0" allow="pedestrian" speed="13.89" length="286.40" width="2.00" shape="7.40,-300.00 7.40,-13.60"/>
        <lane id="south-centre_1" index="1" disallow="pedestrian" speed="13.89" length="286.40" shape="4.80,-300.00 4.80,-13.60"/>
        <lane id="south-centre_2" index="2" disallow="pedestrian" speed="13.89" length="286.40" shape="1.60,-300.00 1.60,-13.60"/>
    </edge>
    <edge id="west-centre" from="west" to="centre" priority="1">
        <lane id="west-centre_0" index="0" allow="pedestrian" speed="13.89" length="289.60" width="2.00" shape="-300.00,-10.60 -10.40,-10.60"/>
        <lane id="west-centre_1" index="1" disallow="pedestrian" speed="13.89" length="289.60" shape="-300.00,-8.00 -10.40,-8.00"/>
        <lane id="west-centre_2" index="2" disallow="pedestrian" speed="13.89" length="289.60" shape="-300.00,-4.80 -10.40,-4.80"/>
        <lane id="west-centre_3" index="3" disallow="pedestrian" speed="13.89" length="289.60" shape="-300.00,-1.60 -10.40,-1.60"/>
    </edge>

    <tlLogic id="centre" type="static" programID="0" offset="0">
        <phase duration="24" state="rrrgGGrrrrgGGrGrGr"/>
        <phase duration="5"  state="rrrgGGrrrrgGGrrrrr"/>
        <phase duration="3"  state="rrryyyrrrryyyrrrrr"/>
        <phase duration="10" state="rrrrrrGrrrrrrGrrrr"/>
        <phase duration="3"  state="rrrrrryrrrrrryrrrr"/>
        <phase duration="24" state="gGrrrrrgGrrrrrrGrG"/>
        <phase duration="5"  state="gGrrrrrgGrrrrrrrrr"/>
        <phase duration="3"  state="yyrrrrryyrrrrrrrrr"/>
        <phase duration="10" state="rrGrrrrrrGrrrrrrrr"/>
        <phase duration="3"  state="rryrrrrrryrrrrrrrr"/>
    </tlLogic>

    <junction id="centre" type="traffic_light" x="0.00" y="0.00" incLanes="north-centre_0 north-centre_1 north-centre_2 east-centre_0 east-centre_1 east-centre_2 east-centre_3 south-centre_0 south-centre_1 south-centre_2 west-centre_0 west-centre_1 west-centre_2 west-centre_3 :centre_w1_0 :centre_w2_0 :centre_w3_0 :centre_w0_0" intLanes=":centre_14_0 :centre_1_0 :centre_15_0 :centre_16_0 :centre_4_0 :centre_4_1 :centre_17_0 :centre_18_0 :centre_8_0 :centre_19_0 :centre_20_0 :centre_11_0 :centre_11_1 :centre_21_0 :centre_c0_0 :centre_c1_0 :centre_c2_0 :centre_c3_0" shape="-8.40,13.60 8.40,13.60 8.62,12.49 8.90,12.10 9.29,11.82 9.79,11.66 10.40,11.60 10.40,-11.60 9.29,-11.82 8.90,-12.10 8.62,-12.49 8.46,-12.99 8.40,-13.60 -8.40,-13.60 -8.62,-12.49 -8.90,-12.10 -9.29,-11.82 -9.79,-11.66 -10.40,-11.60 -10.40,11.60 -9.29,11.82 -8.90,12.10 -8.62,12.49 -8.46,12.99">
        <request index="0"  response="100100000000110000" foes="100100000000110000" cont="1"/>
        <request index="1"  response="010111110000110000" foes="010111111000110000" cont="0"/>
        <request index="2"  response="001110000101110000" foes="001110000101110000" cont="1"/>
        <request index="3"  response="001100000000000000" foes="001100000100000000" cont="1"/>
        <request index="4"  response="101000000000000101" foes="101010000100000111" cont="0"/>
        <request index="5"  response="101000000000000100" foes="101010000100000111" cont="0"/>
        <request index="6"  response="011001101000000100" foes="011001101100000100" cont="1"/>
        <request index="7"  response="011001100000000000" foes="011001100000000000" cont="1"/>
        <request index="8"  response="010101100001111000" foes="010101100001111100" cont="0"/>
        <request index="9"  response="110011100001000010" foes="110011100001000010" cont="1"/>
        <request index="10" response="110000000000000000" foes="110000000000000010" cont="1"/>
        <request index="11" response="101000001010000000" foes="101000001111000010" cont="0"/>
        <request index="12" response="101000001000000000" foes="101000001111000010" cont="0"/>
        <request index="13" response="100100001000110100" foes="100100001000110110" cont="1"/>
        <request index="14" response="000000000000000000" foes="000010000100001111" cont="0"/>
        <request index="15" response="000000000000000000" foes="000001100011111100" cont="0"/>
        <request index="16" response="000000000000000000" foes="000000011111000010" cont="0"/>
        <request index="17" response="000000000000000000" foes="000011111000110001" cont="0"/>
    </junction>
    <junction id="east" type="dead_end" x="300.00" y="0.00" incLanes="centre-east_0 centre-east_1 centre-east_2 centre-east_3" intLanes="" shape="300.00,0.00 300.00,-11.60 300.00,0.00"/>
    <junction id="north" type="dead_end" x="0.00" y="300.00" incLanes="centre-north_0 centre-north_1 centre-north_2" intLanes="" shape="0.00,300.00 8.40,300.00 0.00,300.00"/>
    <junction id="south" type="dead_end" x="0.00" y="-300.00" incLanes="centre-south_0 centre-south_1 centre-south_2" intLanes="" shape="0.00,-300.00 -8.40,-300.00 0.00,-300.00"/>
    <junction id="west" type="dead_end" x="-300.00" y="0.00" incLanes="centre-west_0 centre-west_1 centre-west_2 centre-west_3" intLanes="" shape="-300.00,0.00 -300.00,11.60 -300.00,0.00"/>

    <junction id=":centre_14_0" type="internal" x="-6.40" y="9.28" incLanes=":centre_0_0" intLanes=":centre_4_0 :centre_4_1 :centre_9_0 :centre_c0_0 :centre_c3_0"/>
    <junction id=":centre_15_0" type="internal" x="2.07" y="1.69" incLanes=":centre_2_0 south-centre_1" intLanes=":centre_4_0 :centre_4_1 :centre_6_0 :centre_7_0 :centre_8_0 :centre_11_0 :centre_11_1 :centre_13_0 :centre_c0_0 :centre_c1_0"/>
    <junction id=":centre_16_0" type="internal" x="6.08" y="9.60" incLanes=":centre_3_0" intLanes=":centre_8_0 :centre_13_0 :centre_c0_0 :centre_c1_0"/>
    <junction id=":centre_17_0" type="internal" x="1.55" y="-2.08" incLanes=":centre_6_0 west-centre_1 west-centre_2" intLanes=":centre_1_0 :centre_2_0 :centre_8_0 :centre_9_0 :centre_10_0 :centre_11_0 :centre_11_1 :centre_c1_0 :centre_c2_0"/>
    <junction id=":centre_18_0" type="internal" x="6.40" y="-9.28" incLanes=":centre_7_0" intLanes=":centre_2_0 :centre_11_0 :centre_11_1 :centre_c1_0 :centre_c2_0"/>
    <junction id=":centre_19_0" type="internal" x="-2.07" y="-1.69" incLanes=":centre_9_0 north-centre_1" intLanes=":centre_0_0 :centre_1_0 :centre_4_0 :centre_4_1 :centre_6_0 :centre_11_0 :centre_11_1 :centre_13_0 :centre_c2_0 :centre_c3_0"/>
    <junction id=":centre_20_0" type="internal" x="-6.08" y="-9.60" incLanes=":centre_10_0" intLanes=":centre_1_0 :centre_6_0 :centre_c2_0 :centre_c3_0"/>
    <junction id=":centre_21_0" type="internal" x="-1.55" y="2.08" incLanes=":centre_13_0 east-centre_1 east-centre_2" intLanes=":centre_1_0 :centre_2_0 :centre_3_0 :centre_4_0 :centre_4_1 :centre_8_0 :centre_9_0 :centre_c0_0 :centre_c3_0"/>

    <connection from="east-centre" to="centre-north" fromLane="1" toLane="1" via=":centre_3_0" tl="centre" linkIndex="3" dir="r" state="o"/>
    <connection from="east-centre" to="centre-west" fromLane="1" toLane="1" via=":centre_4_0" tl="centre" linkIndex="4" dir="s" state="o"/>
    <connection from="east-centre" to="centre-west" fromLane="2" toLane="2" via=":centre_4_1" tl="centre" linkIndex="5" dir="s" state="o"/>
    <connection from="east-centre" to="centre-south" fromLane="3" toLane="2" via=":centre_6_0" tl="centre" linkIndex="6" dir="l" state="o"/>
    <connection from="north-centre" to="centre-west" fromLane="1" toLane="1" via=":centre_0_0" tl="centre" linkIndex="0" dir="r" state="o"/>
    <connection from="north-centre" to="centre-south" fromLane="1" toLane="1" via=":centre_1_0" tl="centre" linkIndex="1" dir="s" state="o"/>
    <connection from="north-centre" to="centre-east" fromLane="2" toLane="3" via=":centre_2_0" tl="centre" linkIndex="2" dir="l" state="o"/>
    <connection from="south-centre" to="centre-east" fromLane="1" toLane="1" via=":centre_7_0" tl="centre" linkIndex="7" dir="r" state="o"/>
    <connection from="south-centre" to="centre-north" fromLane="1" toLane="1" via=":centre_8_0" tl="centre" linkIndex="8" dir="s" state="o"/>
    <connection from="south-centre" to="centre-west" fromLane="2" toLane="3" via=":centre_9_0" tl="centre" linkIndex="9" dir="l" state="o"/>
    <connection from="west-centre" to="centre-south" fromLane="1" toLane="1" via=":centre_10_0" tl="centre" linkIndex="10" dir="r" state="o"/>
    <connection from="west-centre" to="centre-east" fromLane="1" toLane="1" via=":centre_11_0" tl="centre" linkIndex="11" dir="s" state="o"/>
    <connection from="west-centre" to="centre-east" fromLane="2" toLane="2" via=":centre_11_1" tl="centre" linkIndex="12" dir="s" state="o"/>
    <connection from="west-centre" to="centre-north" fromLane="3" toLane="2" via=":centre_13_0" tl="centre" linkIndex="13" dir="l" state="o"/>

    <connection from=":centre_0" to="centre-west" fromLane="0" toLane="1" via=":centre_14_0" dir="r" state="m"/>
    <connection from=":centre_14" to="centre-west" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":centre_1" to="centre-south" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":centre_2" to="centre-east" fromLane="0" toLane="3" via=":centre_15_0" dir="l" state="m"/>
    <connection from=":centre_15" to="centre-east" fromLane="0" toLane="3" dir="l" state="m"/>
    <connection from=":centre_3" to="centre-north" fromLane="0" toLane="1" via=":centre_16_0" dir="r" state="m"/>
    <connection from=":centre_16" to="centre-north" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":centre_4" to="centre-west" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":centre_4" to="centre-west" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":centre_6" to="centre-south" fromLane="0" toLane="2" via=":centre_17_0" dir="l" state="m"/>
    <connection from=":centre_17" to="centre-south" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":centre_7" to="centre-east" fromLane="0" toLane="1" via=":centre_18_0" dir="r" state="m"/>
    <connection from=":centre_18" to="centre-east" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":centre_8" to="centre-north" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":centre_9" to="centre-west" fromLane="0" toLane="3" via=":centre_19_0" dir="l" state="m"/>
    <connection from=":centre_19" to="centre-west" fromLane="0" toLane="3" dir="l" state="m"/>
    <connection from=":centre_10" to="centre-south" fromLane="0" toLane="1" via=":centre_20_0" dir="r" state="m"/>
    <connection from=":centre_20" to="centre-south" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":centre_11" to="centre-east" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":centre_11" to="centre-east" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":centre_13" to="centre-north" fromLane="0" toLane="2" via=":centre_21_0" dir="l" state="m"/>
    <connection from=":centre_21" to="centre-north" fromLane="0" toLane="2" dir="l" state="m"/>

    <connection from=":centre_c0" to=":centre_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_c1" to=":centre_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_c2" to=":centre_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_c3" to=":centre_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_w0" to=":centre_c3" fromLane="0" toLane="0" tl="centre" linkIndex="17" dir="s" state="M"/>
    <connection from=":centre_w0" to="centre-west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="north-centre" to=":centre_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_w1" to=":centre_c0" fromLane="0" toLane="0" tl="centre" linkIndex="14" dir="s" state="M"/>
    <connection from=":centre_w1" to="centre-north" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="east-centre" to=":centre_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_w2" to=":centre_c1" fromLane="0" toLane="0" tl="centre" linkIndex="15" dir="s" state="M"/>
    <connection from=":centre_w2" to="centre-east" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="south-centre" to=":centre_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":centre_w3" to=":centre_c2" fromLane="0" toLane="0" tl="centre" linkIndex="16" dir="s" state="M"/>
    <connection from=":centre_w3" to="centre-south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="west-centre" to=":centre_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":east_w0" to="east-centre" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="centre-east" to=":east_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_w0" to="north-centre" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="centre-north" to=":north_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_w0" to="south-centre" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="centre-south" to=":south_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":west_w0" to="west-centre" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="centre-west" to=":west_w0" fromLane="0" toLane="0" dir="s" state="M"/>
</net>
