<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-720.00,-549.97,720.00,549.97" origBoundary="-720.00,-549.97,720.00,549.97" projParameter="!"/>

    <edge id=":first_0" function="internal">
        <lane id=":first_0_0" index="0" speed="13.89" length="11.20" shape="-101.60,104.00 -101.60,92.80"/>
    </edge>
    <edge id=":first_1" function="internal">
        <lane id=":first_1_0" index="0" speed="6.51" length="9.03" shape="-101.60,104.00 -101.25,101.55 -100.20,99.80 -98.45,98.75 -96.00,98.40"/>
    </edge>
    <edge id=":first_2" function="internal">
        <lane id=":first_2_0" index="0" speed="6.51" length="9.03" shape="-107.20,98.40 -104.75,98.05 -103.00,97.00 -101.95,95.25 -101.60,92.80"/>
    </edge>
    <edge id=":first_3" function="internal">
        <lane id=":first_3_0" index="0" speed="13.89" length="11.20" shape="-107.20,98.40 -96.00,98.40"/>
    </edge>
    <edge id=":fork_0" function="internal">
        <lane id=":fork_0_0" index="0" speed="6.41" length="9.08" shape="-507.54,-4.80 -505.07,-5.16 -503.35,-6.23 -502.37,-8.02 -502.15,-10.53"/>
    </edge>
    <edge id=":fork_1" function="internal">
        <lane id=":fork_1_0" index="0" speed="9.69" length="12.24" shape="-507.54,-1.60 -503.69,-1.34 -500.57,-0.56 -498.19,0.74 -496.53,2.55"/>
    </edge>
    <edge id=":join_0" function="internal">
        <lane id=":join_0_0" index="0" speed="6.52" length="9.42" shape="498.57,3.32 498.89,1.17 500.09,-0.37 502.18,-1.29 505.17,-1.60"/>
    </edge>
    <edge id=":join_1" function="internal">
        <lane id=":join_1_0" index="0" speed="6.61" length="7.71" shape="499.67,-9.24 500.40,-7.30 501.56,-5.91 503.15,-5.08 505.17,-4.80"/>
    </edge>
    <edge id=":lower_0" function="internal">
        <lane id=":lower_0_0" index="0" speed="5.29" length="5.60" shape="-1.60,-98.50 -1.36,-99.86 -0.64,-100.82 0.56,-101.41 2.23,-101.60"/>
    </edge>
    <edge id=":lower_1" function="internal">
        <lane id=":lower_1_0" index="0" speed="9.72" length="6.53" shape="-3.85,-103.64 -2.13,-102.73 -0.93,-102.10 0.33,-101.72 2.23,-101.60"/>
    </edge>
    <edge id=":second_0" function="internal">
        <lane id=":second_0_0" index="0" speed="13.89" length="11.20" shape="398.40,-96.00 398.40,-107.20"/>
    </edge>
    <edge id=":second_1" function="internal">
        <lane id=":second_1_0" index="0" speed="6.50" length="9.03" shape="398.40,-96.00 398.75,-98.45 399.80,-100.20 401.55,-101.24 404.01,-101.58"/>
    </edge>
    <edge id=":second_2" function="internal">
        <lane id=":second_2_0" index="0" speed="6.51" length="9.03" shape="392.80,-101.60 395.25,-101.95 397.00,-103.00 398.05,-104.75 398.40,-107.20"/>
    </edge>
    <edge id=":second_3" function="internal">
        <lane id=":second_3_0" index="0" speed="13.89" length="11.21" shape="392.80,-101.60 404.01,-101.58"/>
    </edge>
    <edge id=":upper_0" function="internal">
        <lane id=":upper_0_0" index="0" speed="6.60" length="9.32" shape="-7.20,98.40 -4.75,98.03 -3.00,96.91 -1.95,95.05 -1.60,92.44"/>
    </edge>
    <edge id=":upper_1" function="internal">
        <lane id=":upper_1_0" index="0" speed="9.72" length="11.80" shape="-7.20,98.40 -3.93,98.39 -1.26,98.53 1.31,99.09 4.30,100.30"/>
    </edge>

    <edge id="first-first_south" from="first" to="first_south" priority="1">
        <lane id="first-first_south_0" index="0" speed="13.89" length="62.80" shape="-101.60,92.80 -101.60,30.00"/>
    </edge>
    <edge id="first-upper" from="first" to="upper" priority="1">
        <lane id="first-upper_0" index="0" speed="13.89" length="88.80" shape="-96.00,98.40 -7.20,98.40"/>
    </edge>
    <edge id="first_north-first" from="first_north" to="first" priority="1">
        <lane id="first_north-first_0" index="0" speed="13.89" length="66.00" shape="-101.60,170.00 -101.60,104.00"/>
    </edge>
    <edge id="fork-first" from="fork" to="first" priority="1" shape="-500.00,0.00 -494.93,8.16 -489.72,15.97 -484.38,23.44 -478.89,30.56 -473.26,37.33 -467.50,43.75 -461.60,49.83 -455.56,55.56 -449.38,60.94 -443.06,65.97 -436.60,70.66 -430.00,75.00 -423.26,78.99 -416.39,82.64 -409.38,85.94 -402.22,88.89 -394.93,91.49 -387.50,93.75 -379.93,95.66 -372.22,97.22 -364.38,98.44 -356.39,99.31 -348.26,99.83 -100.00,100.00">
        <lane id="fork-first_0" index="0" speed="13.89" length="425.39" shape="-496.53,2.55 -493.58,7.29 -488.40,15.06 -483.10,22.49 -477.64,29.56 -472.05,36.28 -466.33,42.66 -460.47,48.69 -454.48,54.38 -448.36,59.71 -442.09,64.70 -435.69,69.34 -429.15,73.64 -422.48,77.59 -415.67,81.21 -408.73,84.48 -401.65,87.40 -394.43,89.97 -387.07,92.21 -379.58,94.10 -371.94,95.64 -364.17,96.85 -356.25,97.72 -348.21,98.23 -107.20,98.40"/>
    </edge>
    <edge id="fork-lower" from="fork" to="lower" priority="2" shape="-500.00,0.00 -503.46,-66.88 -515.92,-139.44 -529.68,-213.51 -539.03,-285.54 -540.09,-352.56 -530.57,-412.16 -509.56,-462.45 -477.37,-502.06 -435.23,-530.08 -385.16,-546.06 -329.74,-549.97 -271.88,-542.19 -214.61,-523.45 -160.92,-494.86 -113.48,-457.80 -74.49,-413.99 -45.42,-365.39 -26.86,-314.21 -18.24,-262.86 -17.68,-213.96 -21.76,-170.27 -25.30,-134.69 -21.15,-110.24 0.00,-100.00">
        <lane id="fork-lower_0" index="0" speed="5.56" length="1306.03" shape="-502.15,-10.53 -505.05,-66.70 -517.50,-139.16 -531.26,-213.26 -540.63,-285.42 -541.69,-352.67 -532.12,-412.60 -510.95,-463.28 -478.46,-503.26 -435.93,-531.54 -385.46,-547.64 -329.69,-551.58 -271.52,-543.76 -213.98,-524.93 -160.04,-496.21 -112.38,-458.97 -73.19,-414.94 -43.97,-366.08 -25.31,-314.62 -16.64,-263.00 -16.08,-213.89 -20.17,-170.12 -23.69,-134.75 -19.71,-111.32 -3.85,-103.64"/>
    </edge>
    <edge id="join-destination" from="join" to="destination" priority="1">
        <lane id="join-destination_0" index="0" speed="13.89" length="214.83" shape="505.17,-4.80 720.00,-4.80"/>
        <lane id="join-destination_1" index="1" speed="13.89" length="214.83" shape="505.17,-1.60 720.00,-1.60"/>
    </edge>
    <edge id="lower-second" from="lower" to="second" priority="2">
        <lane id="lower-second_0" index="0" speed="13.89" length="390.57" shape="2.23,-101.60 392.80,-101.60"/>
    </edge>
    <edge id="origin-fork" from="origin" to="fork" priority="1">
        <lane id="origin-fork_0" index="0" speed="13.89" length="212.46" shape="-720.00,-4.80 -507.54,-4.80"/>
        <lane id="origin-fork_1" index="1" speed="13.89" length="212.46" shape="-720.00,-1.60 -507.54,-1.60"/>
    </edge>
    <edge id="second-join" from="second" to="join" priority="1" shape="400.00,-100.00 434.11,-99.83 438.12,-99.31 442.03,-98.44 445.83,-97.22 449.53,-95.66 453.12,-93.75 456.61,-91.49 460.00,-88.89 463.28,-85.94 466.46,-82.64 469.53,-78.99 472.50,-75.00 475.36,-70.66 478.12,-65.97 480.78,-60.94 483.33,-55.56 485.78,-49.83 488.12,-43.75 490.36,-37.33 492.50,-30.56 494.53,-23.44 496.46,-15.97 498.28,-8.16 500.00,0.00">
        <lane id="second-join_0" index="0" speed="13.89" length="150.87" shape="404.01,-101.58 434.22,-101.43 438.40,-100.89 442.45,-99.99 446.39,-98.72 450.22,-97.11 453.93,-95.13 457.53,-92.80 461.02,-90.12 464.39,-87.09 467.65,-83.71 470.79,-79.98 473.81,-75.92 476.72,-71.51 479.52,-66.75 482.21,-61.66 484.79,-56.22 487.26,-50.43 489.62,-44.30 491.88,-37.83 494.03,-31.02 496.07,-23.86 498.01,-16.35 499.67,-9.24"/>
    </edge>
    <edge id="second-second_south" from="second" to="second_south" priority="1">
        <lane id="second-second_south_0" index="0" speed="13.89" length="62.80" shape="398.40,-107.20 398.40,-170.00"/>
    </edge>
    <edge id="second_north-second" from="second_north" to="second" priority="1">
        <lane id="second_north-second_0" index="0" speed="13.89" length="66.00" shape="398.40,-30.00 398.40,-96.00"/>
    </edge>
    <edge id="upper-join" from="upper" to="join" priority="1" shape="0.00,100.00 21.15,110.24 25.30,134.69 21.76,170.27 17.68,213.96 18.24,262.86 26.86,314.21 45.42,365.39 74.49,413.99 113.48,457.80 160.92,494.86 214.61,523.45 271.88,542.19 329.74,549.97 385.16,546.06 435.23,530.08 477.37,502.06 509.56,462.45 530.57,412.16 540.09,352.56 539.03,285.54 529.68,213.51 515.92,139.44 503.46,66.88 500.00,0.00">
        <lane id="upper-join_0" index="0" speed="5.56" length="1308.05" shape="4.30,100.30 22.59,109.16 26.91,134.63 23.35,170.42 19.28,214.03 19.84,262.72 28.41,313.80 46.87,364.70 75.79,413.04 114.58,456.63 161.80,493.51 215.24,521.97 272.24,540.62 329.79,548.36 384.86,544.48 434.53,528.62 476.28,500.86 508.17,461.62 529.02,411.72 538.49,352.45 537.43,285.66 528.10,213.76 514.34,139.72 501.87,67.06 498.57,3.32"/>
    </edge>
    <edge id="upper-lower" from="upper" to="lower" priority="1">
        <lane id="upper-lower_0" index="0" speed="13.89" length="190.94" shape="-1.60,92.44 -1.60,-98.50"/>
    </edge>

    <tlLogic id="first" type="static" programID="0" offset="0">
        <phase duration="17" state="GGrr"/>
        <phase duration="3"  state="yyrr"/>
        <phase duration="17" state="rrGG"/>
        <phase duration="3"  state="rryy"/>
    </tlLogic>
    <tlLogic id="second" type="static" programID="0" offset="0">
        <phase duration="17" state="GGrr"/>
        <phase duration="3"  state="yyrr"/>
        <phase duration="17" state="rrGG"/>
        <phase duration="3"  state="rryy"/>
    </tlLogic>

    <junction id="destination" type="dead_end" x="720.00" y="0.00" incLanes="join-destination_0 join-destination_1" intLanes="" shape="720.00,-6.40 720.00,0.00"/>
    <junction id="first" type="traffic_light" x="-100.00" y="100.00" incLanes="first_north-first_0 fork-first_0" intLanes=":first_0_0 :first_1_0 :first_2_0 :first_3_0" shape="-103.20,104.00 -100.00,104.00 -99.56,101.78 -99.00,101.00 -98.22,100.44 -97.22,100.11 -96.00,100.00 -96.00,96.80 -98.22,96.36 -99.00,95.80 -99.56,95.02 -99.89,94.02 -100.00,92.80 -103.20,92.80 -103.64,95.02 -104.20,95.80 -104.98,96.35 -105.98,96.68 -107.20,96.80 -107.20,100.00 -104.98,100.44 -104.20,101.00 -103.64,101.78 -103.31,102.78">
        <request index="0" response="1100" foes="1100" cont="0"/>
        <request index="1" response="1000" foes="1000" cont="0"/>
        <request index="2" response="0000" foes="0001" cont="0"/>
        <request index="3" response="0000" foes="0011" cont="0"/>
    </junction>
    <junction id="first_north" type="dead_end" x="-100.00" y="170.00" incLanes="" intLanes="" shape="-100.00,170.00 -103.20,170.00"/>
    <junction id="first_south" type="dead_end" x="-100.00" y="30.00" incLanes="first-first_south_0" intLanes="" shape="-103.20,30.00 -100.00,30.00"/>
    <junction id="fork" type="priority" x="-500.00" y="0.00" incLanes="origin-fork_0 origin-fork_1" intLanes=":fork_0_0 :fork_1_0" shape="-497.89,3.40 -495.17,1.71 -496.78,-0.72 -498.06,-2.53 -499.06,-4.07 -499.79,-5.70 -500.28,-7.76 -500.55,-10.61 -503.74,-10.44 -504.07,-8.20 -504.59,-7.41 -505.34,-6.85 -506.32,-6.51 -507.54,-6.40 -507.54,0.00 -505.17,0.09 -503.11,0.38 -501.36,0.85 -499.90,1.51 -498.74,2.36">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>
    <junction id="join" type="priority" x="500.00" y="0.00" incLanes="upper-join_0 second-join_0" intLanes=":join_0_0 :join_1_0" shape="496.97,3.41 500.17,3.24 500.65,1.44 501.33,0.81 502.31,0.36 503.59,0.09 505.17,0.00 505.17,-6.40 503.31,-6.75 502.59,-7.19 502.00,-7.81 501.55,-8.60 501.24,-9.57 498.10,-8.91 498.49,-6.34 498.36,-4.41 497.94,-2.81 497.44,-1.19 497.04,0.77">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>
    <junction id="lower" type="priority" x="0.00" y="-100.00" incLanes="upper-lower_0 fork-lower_0" intLanes=":lower_0_0 :lower_1_0" shape="-3.20,-98.50 0.00,-98.50 0.25,-99.33 0.56,-99.62 0.99,-99.83 1.55,-99.96 2.23,-100.00 2.23,-103.20 0.14,-103.41 -0.57,-103.68 -1.25,-104.04 -2.06,-104.51 -3.16,-105.08 -4.55,-102.20 -3.80,-101.50 -3.54,-100.95 -3.35,-100.27 -3.24,-99.45">
        <request index="0" response="10" foes="10" cont="0"/>
        <request index="1" response="00" foes="01" cont="0"/>
    </junction>
    <junction id="origin" type="dead_end" x="-720.00" y="0.00" incLanes="" intLanes="" shape="-720.00,0.00 -720.00,-6.40"/>
    <junction id="second" type="traffic_light" x="400.00" y="-100.00" incLanes="second_north-second_0 lower-second_0" intLanes=":second_0_0 :second_1_0 :second_2_0 :second_3_0" shape="396.80,-96.00 400.00,-96.00 400.44,-98.22 401.00,-99.00 401.78,-99.55 402.78,-99.88 404.00,-99.98 404.02,-103.18 401.78,-103.64 401.00,-104.20 400.45,-104.98 400.11,-105.98 400.00,-107.20 396.80,-107.20 396.36,-104.98 395.80,-104.20 395.02,-103.64 394.02,-103.31 392.80,-103.20 392.80,-100.00 395.02,-99.56 395.80,-99.00 396.36,-98.22 396.69,-97.22">
        <request index="0" response="1100" foes="1100" cont="0"/>
        <request index="1" response="1000" foes="1000" cont="0"/>
        <request index="2" response="0000" foes="0001" cont="0"/>
        <request index="3" response="0000" foes="0011" cont="0"/>
    </junction>
    <junction id="second_north" type="dead_end" x="400.00" y="-30.00" incLanes="" intLanes="" shape="400.00,-30.00 396.80,-30.00"/>
    <junction id="second_south" type="dead_end" x="400.00" y="-170.00" incLanes="second-second_south_0" intLanes="" shape="396.80,-170.00 400.00,-170.00"/>
    <junction id="upper" type="priority" x="0.00" y="100.00" incLanes="first-upper_0" intLanes=":upper_0_0 :upper_1_0" shape="3.60,101.74 4.99,98.86 2.22,97.07 1.25,96.05 0.55,94.94 0.14,93.73 0.00,92.44 -3.20,92.44 -3.64,94.86 -4.20,95.71 -4.98,96.32 -5.98,96.68 -7.20,96.80 -7.20,100.00 -4.84,99.96 -3.06,99.92 -1.59,99.98 -0.17,100.23 1.47,100.79">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>

    <connection from="first-upper" to="upper-lower" fromLane="0" toLane="0" via=":upper_0_0" dir="r" state="M"/>
    <connection from="first-upper" to="upper-join" fromLane="0" toLane="0" via=":upper_1_0" dir="s" state="M"/>
    <connection from="first_north-first" to="first-first_south" fromLane="0" toLane="0" via=":first_0_0" tl="first" linkIndex="0" dir="s" state="o"/>
    <connection from="first_north-first" to="first-upper" fromLane="0" toLane="0" via=":first_1_0" tl="first" linkIndex="1" dir="l" state="o"/>
    <connection from="fork-first" to="first-first_south" fromLane="0" toLane="0" via=":first_2_0" tl="first" linkIndex="2" dir="r" state="O"/>
    <connection from="fork-first" to="first-upper" fromLane="0" toLane="0" via=":first_3_0" tl="first" linkIndex="3" dir="s" state="O"/>
    <connection from="fork-lower" to="lower-second" fromLane="0" toLane="0" via=":lower_1_0" dir="s" state="M"/>
    <connection from="lower-second" to="second-second_south" fromLane="0" toLane="0" via=":second_2_0" tl="second" linkIndex="2" dir="r" state="O"/>
    <connection from="lower-second" to="second-join" fromLane="0" toLane="0" via=":second_3_0" tl="second" linkIndex="3" dir="s" state="O"/>
    <connection from="origin-fork" to="fork-lower" fromLane="0" toLane="0" via=":fork_0_0" dir="r" state="M"/>
    <connection from="origin-fork" to="fork-first" fromLane="1" toLane="0" via=":fork_1_0" dir="l" state="M"/>
    <connection from="second-join" to="join-destination" fromLane="0" toLane="0" via=":join_1_0" dir="r" state="M"/>
    <connection from="second_north-second" to="second-second_south" fromLane="0" toLane="0" via=":second_0_0" tl="second" linkIndex="0" dir="s" state="o"/>
    <connection from="second_north-second" to="second-join" fromLane="0" toLane="0" via=":second_1_0" tl="second" linkIndex="1" dir="l" state="o"/>
    <connection from="upper-join" to="join-destination" fromLane="0" toLane="1" via=":join_0_0" dir="l" state="M"/>
    <connection from="upper-lower" to="lower-second" fromLane="0" toLane="0" via=":lower_0_0" dir="l" state="m"/>

    <connection from=":first_0" to="first-first_south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":first_1" to="first-upper" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":first_2" to="first-first_south" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":first_3" to="first-upper" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":fork_0" to="fork-lower" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":fork_1" to="fork-first" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":join_0" to="join-destination" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":join_1" to="join-destination" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":lower_0" to="lower-second" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":lower_1" to="lower-second" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":second_0" to="second-second_south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":second_1" to="second-join" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":second_2" to="second-second_south" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":second_3" to="second-join" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":upper_0" to="upper-lower" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":upper_1" to="upper-join" fromLane="0" toLane="0" dir="s" state="M"/>

</net>
