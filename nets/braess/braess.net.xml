<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-720.00,-565.86,720.00,565.86" origBoundary="-720.00,-565.86,720.00,565.86" projParameter="!"/>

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
        <lane id=":fork_0_0" index="0" speed="6.51" length="8.96" shape="-507.09,-4.80 -504.66,-5.15 -502.92,-6.18 -501.86,-7.92 -501.49,-10.34"/>
    </edge>
    <edge id=":fork_1" function="internal">
        <lane id=":fork_1_0" index="0" speed="9.51" length="11.78" shape="-507.09,-1.60 -503.44,-1.34 -500.47,-0.57 -498.17,0.72 -496.55,2.52"/>
    </edge>
    <edge id=":join_0" function="internal">
        <lane id=":join_0_0" index="0" speed="9.16" length="15.26" shape="497.76,-17.35 499.43,-11.86 501.23,-7.94 503.14,-5.58 505.17,-4.80"/>
    </edge>
    <edge id=":join_1" function="internal">
        <lane id=":join_1_0" index="0" speed="6.65" length="9.41" shape="498.37,3.23 498.81,1.12 500.09,-0.39 502.21,-1.30 505.17,-1.60"/>
    </edge>
    <edge id=":lower_0" function="internal">
        <lane id=":lower_0_0" index="0" speed="6.53" length="9.11" shape="-1.60,-96.00 -1.24,-98.45 -0.18,-100.20 1.60,-101.25 4.09,-101.60"/>
    </edge>
    <edge id=":lower_1" function="internal">
        <lane id=":lower_1_0" index="0" speed="9.72" length="11.20" shape="-7.10,-102.01 4.09,-101.60"/>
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
        <lane id=":upper_0_0" index="0" speed="6.51" length="9.04" shape="-7.20,98.40 -4.75,98.05 -3.00,97.00 -1.95,95.25 -1.60,92.79"/>
    </edge>
    <edge id=":upper_1" function="internal">
        <lane id=":upper_1_0" index="0" speed="9.72" length="11.29" shape="-7.20,98.40 4.08,98.63"/>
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
        <lane id="fork-first_0" index="0" speed="13.89" length="425.43" shape="-496.55,2.52 -493.58,7.29 -488.40,15.06 -483.10,22.49 -477.64,29.56 -472.05,36.28 -466.33,42.66 -460.47,48.69 -454.48,54.38 -448.36,59.71 -442.09,64.70 -435.69,69.34 -429.15,73.64 -422.48,77.59 -415.67,81.21 -408.73,84.48 -401.65,87.40 -394.43,89.97 -387.07,92.21 -379.58,94.10 -371.94,95.64 -364.17,96.85 -356.25,97.72 -348.21,98.23 -107.20,98.40"/>
    </edge>
    <edge id="fork-lower" from="fork" to="lower" priority="2" shape="-500.00,0.00 -499.72,-25.91 -501.79,-53.41 -505.60,-82.15 -510.62,-111.82 -516.35,-142.11 -522.36,-172.74 -528.25,-203.44 -533.71,-233.95 -538.42,-264.06 -542.15,-293.54 -544.68,-322.20 -545.86,-349.86 -545.54,-376.34 -543.64,-401.50 -540.09,-425.20 -534.86,-447.32 -527.96,-467.75 -519.40,-486.41 -509.23,-503.22 -497.53,-518.11 -484.39,-531.02 -469.91,-541.93 -454.23,-550.81 -437.47,-557.63 -419.80,-562.41 -401.37,-565.14 -382.34,-565.86 -362.89,-564.58 -343.20,-561.36 -323.44,-556.25 -303.78,-549.30 -284.39,-540.60 -265.45,-530.21 -247.10,-518.23 -229.50,-504.75 -212.77,-489.89 -197.04,-473.75 -182.41,-456.46 -168.98,-438.14 -156.79,-418.93 -145.90,-398.97 -136.32,-378.41 -128.04,-357.39 -121.02,-336.08 -115.19,-314.65 -110.44,-293.25 -106.63,-272.06 -103.58,-251.26 -101.08,-231.03 -98.86,-211.55 -96.62,-193.00 -93.99,-175.58 -90.59,-159.48 -85.96,-144.88 -79.59,-131.99 -70.92,-121.00 -59.34,-112.11 -44.16,-105.51 -24.65,-101.41 0.00,-100.00">
        <lane id="fork-lower_0" index="0" speed="5.56" length="1316.32" shape="-501.49,-10.34 -501.32,-25.86 -503.38,-53.24 -507.18,-81.91 -512.19,-111.54 -517.92,-141.81 -523.93,-172.44 -529.82,-203.15 -535.29,-233.69 -540.00,-263.84 -543.74,-293.37 -546.28,-322.10 -547.46,-349.84 -547.14,-376.41 -545.23,-401.68 -541.66,-425.50 -536.40,-447.76 -529.45,-468.34 -520.82,-487.16 -510.55,-504.13 -498.72,-519.18 -485.44,-532.23 -470.79,-543.27 -454.93,-552.25 -437.98,-559.15 -420.13,-563.98 -401.52,-566.74 -382.32,-567.46 -362.71,-566.17 -342.87,-562.93 -322.97,-557.78 -303.18,-550.79 -283.68,-542.03 -264.63,-531.58 -246.17,-519.54 -228.48,-505.98 -211.66,-491.05 -195.85,-474.83 -181.15,-457.45 -167.66,-439.04 -155.41,-419.74 -144.47,-399.69 -134.85,-379.04 -126.53,-357.93 -119.49,-336.54 -113.64,-315.03 -108.87,-293.57 -105.05,-272.32 -101.99,-251.47 -99.49,-231.22 -97.27,-211.74 -95.03,-193.22 -92.41,-175.86 -89.04,-159.89 -84.47,-145.48 -78.23,-132.85 -69.79,-122.15 -58.52,-113.50 -43.67,-107.04 -24.44,-103.00 -7.10,-102.01"/>
    </edge>
    <edge id="join-destination" from="join" to="destination" priority="1">
        <lane id="join-destination_0" index="0" speed="13.89" length="214.83" shape="505.17,-4.80 720.00,-4.80"/>
        <lane id="join-destination_1" index="1" speed="13.89" length="214.83" shape="505.17,-1.60 720.00,-1.60"/>
    </edge>
    <edge id="lower-second" from="lower" to="second" priority="2">
        <lane id="lower-second_0" index="0" speed="13.89" length="388.71" shape="4.09,-101.60 392.80,-101.60"/>
    </edge>
    <edge id="origin-fork" from="origin" to="fork" priority="1">
        <lane id="origin-fork_0" index="0" speed="13.89" length="212.91" shape="-720.00,-4.80 -507.09,-4.80"/>
        <lane id="origin-fork_1" index="1" speed="13.89" length="212.91" shape="-720.00,-1.60 -507.09,-1.60"/>
    </edge>
    <edge id="second-join" from="second" to="join" priority="1" shape="400.00,-100.00 434.11,-99.83 438.12,-99.31 442.03,-98.44 445.83,-97.22 449.53,-95.66 453.12,-93.75 456.61,-91.49 460.00,-88.89 463.28,-85.94 466.46,-82.64 469.53,-78.99 472.50,-75.00 475.36,-70.66 478.12,-65.97 480.78,-60.94 483.33,-55.56 485.78,-49.83 488.12,-43.75 490.36,-37.33 492.50,-30.56 494.53,-23.44 496.46,-15.97 498.28,-8.16 500.00,0.00">
        <lane id="second-join_0" index="0" speed="13.89" length="142.54" shape="404.01,-101.58 434.22,-101.43 438.40,-100.89 442.45,-99.99 446.39,-98.72 450.22,-97.11 453.93,-95.13 457.53,-92.80 461.02,-90.12 464.39,-87.09 467.65,-83.71 470.79,-79.98 473.81,-75.92 476.72,-71.51 479.52,-66.75 482.21,-61.66 484.79,-56.22 487.26,-50.43 489.62,-44.30 491.88,-37.83 494.03,-31.02 496.07,-23.86 497.76,-17.35"/>
    </edge>
    <edge id="second-second_south" from="second" to="second_south" priority="1">
        <lane id="second-second_south_0" index="0" speed="13.89" length="62.80" shape="398.40,-107.20 398.40,-170.00"/>
    </edge>
    <edge id="second_north-second" from="second_north" to="second" priority="1">
        <lane id="second_north-second_0" index="0" speed="13.89" length="66.00" shape="398.40,-30.00 398.40,-96.00"/>
    </edge>
    <edge id="upper-join" from="upper" to="join" priority="1" shape="0.00,100.00 24.65,101.41 44.16,105.51 59.34,112.11 70.92,121.00 79.59,131.99 85.96,144.88 90.59,159.48 93.99,175.58 96.62,193.00 98.86,211.55 101.08,231.03 103.58,251.26 106.63,272.06 110.44,293.25 115.19,314.65 121.02,336.08 128.04,357.39 136.32,378.41 145.90,398.97 156.79,418.93 168.98,438.14 182.41,456.46 197.04,473.75 212.77,489.89 229.50,504.75 247.10,518.23 265.45,530.21 284.39,540.60 303.78,549.30 323.44,556.25 343.20,561.36 362.89,564.58 382.34,565.86 401.37,565.14 419.80,562.41 437.47,557.63 454.23,550.81 469.91,541.93 484.39,531.02 497.53,518.11 509.23,503.22 519.40,486.41 527.96,467.75 534.86,447.32 540.09,425.20 543.64,401.50 545.54,376.34 545.86,349.86 544.68,322.20 542.15,293.54 538.42,264.06 533.71,233.95 528.25,203.44 522.36,172.74 516.35,142.11 510.62,111.82 505.60,82.15 501.79,53.41 499.72,25.91 500.00,0.00">
        <lane id="upper-join_0" index="0" speed="5.56" length="1321.44" shape="4.08,98.63 24.86,99.82 44.65,103.98 60.16,110.72 72.05,119.85 80.95,131.13 87.45,144.28 92.14,159.07 95.57,175.30 98.21,192.78 100.45,211.36 102.67,230.84 105.17,251.05 108.21,271.80 112.01,292.93 116.74,314.27 122.55,335.62 129.55,356.85 137.79,377.78 147.33,398.25 158.17,418.12 170.30,437.24 183.67,455.47 198.23,472.67 213.88,488.73 230.52,503.52 248.03,516.92 266.27,528.84 285.10,539.17 304.38,547.81 323.91,554.72 343.53,559.79 363.07,562.99 382.36,564.26 401.22,563.54 419.47,560.84 436.96,556.11 453.53,549.37 469.03,540.59 483.34,529.81 496.34,517.04 507.91,502.31 517.98,485.66 526.47,467.16 533.32,446.88 538.52,424.90 542.05,401.32 543.94,376.27 544.26,349.88 543.08,322.30 540.56,293.71 536.84,264.28 532.13,234.21 526.68,203.73 520.79,173.04 514.78,142.41 509.05,112.10 504.02,82.39 500.20,53.58 498.12,25.96 498.37,3.23"/>
    </edge>
    <edge id="upper-lower" from="upper" to="lower" priority="1">
        <lane id="upper-lower_0" index="0" speed="13.89" length="188.79" shape="-1.60,92.79 -1.60,-96.00"/>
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
    <junction id="fork" type="priority" x="-500.00" y="0.00" incLanes="origin-fork_0 origin-fork_1" intLanes=":fork_0_0 :fork_1_0" shape="-497.91,3.36 -495.19,1.67 -496.73,-0.67 -497.94,-2.44 -498.84,-3.96 -499.46,-5.57 -499.80,-7.58 -499.89,-10.32 -503.09,-10.36 -503.55,-8.16 -504.11,-7.39 -504.88,-6.84 -505.88,-6.51 -507.09,-6.40 -507.09,0.00 -504.86,0.09 -502.92,0.37 -501.25,0.84 -499.86,1.49 -498.75,2.33">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>
    <junction id="join" type="priority" x="500.00" y="0.00" incLanes="second-join_0 upper-join_0" intLanes=":join_0_0 :join_1_0" shape="505.17,0.00 505.17,-6.40 503.22,-7.65 502.24,-9.22 501.27,-11.41 500.29,-14.24 499.32,-17.68 496.19,-17.02 497.12,-12.82 497.49,-9.67 497.47,-7.03 496.94,-1.12 496.77,3.21 499.96,3.24 500.56,1.44 501.28,0.81 502.29,0.36 503.59,0.09">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>
    <junction id="lower" type="priority" x="0.00" y="-100.00" incLanes="upper-lower_0 fork-lower_0" intLanes=":lower_0_0 :lower_1_0" shape="-3.20,-96.00 0.00,-96.00 0.45,-98.22 1.02,-99.00 1.82,-99.56 2.84,-99.89 4.09,-100.00 4.09,-103.20 -7.01,-103.61 -7.19,-100.41 -4.97,-99.82 -4.20,-99.19 -3.64,-98.35 -3.31,-97.28">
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
    <junction id="upper" type="priority" x="0.00" y="100.00" incLanes="first-upper_0" intLanes=":upper_0_0 :upper_1_0" shape="3.99,100.23 4.18,97.03 1.86,96.46 1.04,95.85 0.46,95.04 0.12,94.02 0.00,92.79 -3.20,92.79 -3.64,95.02 -4.20,95.80 -4.98,96.35 -5.98,96.69 -7.20,96.80 -7.20,100.00">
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
    <connection from="second-join" to="join-destination" fromLane="0" toLane="0" via=":join_0_0" dir="r" state="M"/>
    <connection from="second_north-second" to="second-second_south" fromLane="0" toLane="0" via=":second_0_0" tl="second" linkIndex="0" dir="s" state="o"/>
    <connection from="second_north-second" to="second-join" fromLane="0" toLane="0" via=":second_1_0" tl="second" linkIndex="1" dir="l" state="o"/>
    <connection from="upper-join" to="join-destination" fromLane="0" toLane="1" via=":join_1_0" dir="l" state="M"/>
    <connection from="upper-lower" to="lower-second" fromLane="0" toLane="0" via=":lower_0_0" dir="l" state="m"/>

    <connection from=":first_0" to="first-first_south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":first_1" to="first-upper" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":first_2" to="first-first_south" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":first_3" to="first-upper" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":fork_0" to="fork-lower" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":fork_1" to="fork-first" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":join_0" to="join-destination" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":join_1" to="join-destination" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":lower_0" to="lower-second" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":lower_1" to="lower-second" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":second_0" to="second-second_south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":second_1" to="second-join" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":second_2" to="second-second_south" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":second_3" to="second-join" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":upper_0" to="upper-lower" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":upper_1" to="upper-join" fromLane="0" toLane="0" dir="s" state="M"/>

</net>
