<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="0.00,0.00,1800.00,600.00" origBoundary="0.00,0.00,1800.00,600.00" projParameter="!"/>

    <edge id=":r1c1_0" function="internal">
        <lane id=":r1c1_0_0" index="0" speed="6.51" length="9.03" shape="295.20,313.60 294.85,311.15 293.80,309.40 292.05,308.35 289.60,308.00"/>
    </edge>
    <edge id=":r1c1_1" function="internal">
        <lane id=":r1c1_1_0" index="0" speed="13.89" length="27.20" shape="295.20,313.60 295.20,286.40"/>
    </edge>
    <edge id=":r1c1_2" function="internal">
        <lane id=":r1c1_2_0" index="0" speed="9.84" length="12.79" shape="298.40,313.60 299.15,306.95 301.40,302.20 302.07,301.69"/>
    </edge>
    <edge id=":r1c1_14" function="internal">
        <lane id=":r1c1_14_0" index="0" speed="9.84" length="9.21" shape="302.07,301.69 305.15,299.35 310.40,298.40"/>
    </edge>
    <edge id=":r1c1_3" function="internal">
        <lane id=":r1c1_3_0" index="0" speed="6.51" length="9.03" shape="310.40,308.00 307.95,308.35 306.20,309.40 305.15,311.15 304.80,313.60"/>
    </edge>
    <edge id=":r1c1_4" function="internal">
        <lane id=":r1c1_4_0" index="0" speed="13.89" length="20.80" shape="310.40,308.00 289.60,308.00"/>
        <lane id=":r1c1_4_1" index="1" speed="13.89" length="20.80" shape="310.40,304.80 289.60,304.80"/>
    </edge>
    <edge id=":r1c1_6" function="internal">
        <lane id=":r1c1_6_0" index="0" speed="9.84" length="9.85" shape="310.40,301.60 305.15,300.65 301.55,297.92"/>
    </edge>
    <edge id=":r1c1_15" function="internal">
        <lane id=":r1c1_15_0" index="0" speed="9.84" length="12.14" shape="301.55,297.92 301.40,297.80 299.15,293.05 298.40,286.40"/>
    </edge>
    <edge id=":r1c1_7" function="internal">
        <lane id=":r1c1_7_0" index="0" speed="6.51" length="9.03" shape="304.80,286.40 305.15,288.85 306.20,290.60 307.95,291.65 310.40,292.00"/>
    </edge>
    <edge id=":r1c1_8" function="internal">
        <lane id=":r1c1_8_0" index="0" speed="13.89" length="27.20" shape="304.80,286.40 304.80,313.60"/>
    </edge>
    <edge id=":r1c1_9" function="internal">
        <lane id=":r1c1_9_0" index="0" speed="9.84" length="12.79" shape="301.60,286.40 300.85,293.05 298.60,297.80 297.93,298.31"/>
    </edge>
    <edge id=":r1c1_16" function="internal">
        <lane id=":r1c1_16_0" index="0" speed="9.84" length="9.21" shape="297.93,298.31 294.85,300.65 289.60,301.60"/>
    </edge>
    <edge id=":r1c1_10" function="internal">
        <lane id=":r1c1_10_0" index="0" speed="6.51" length="9.03" shape="289.60,292.00 292.05,291.65 293.80,290.60 294.85,288.85 295.20,286.40"/>
    </edge>
    <edge id=":r1c1_11" function="internal">
        <lane id=":r1c1_11_0" index="0" speed="13.89" length="20.80" shape="289.60,292.00 310.40,292.00"/>
        <lane id=":r1c1_11_1" index="1" speed="13.89" length="20.80" shape="289.60,295.20 310.40,295.20"/>
    </edge>
    <edge id=":r1c1_13" function="internal">
        <lane id=":r1c1_13_0" index="0" speed="9.84" length="9.85" shape="289.60,298.40 294.85,299.35 298.45,302.08"/>
    </edge>
    <edge id=":r1c1_17" function="internal">
        <lane id=":r1c1_17_0" index="0" speed="9.84" length="12.14" shape="298.45,302.08 298.60,302.20 300.85,306.95 301.60,313.60"/>
    </edge>
    <edge id=":r1c2_0" function="internal">
        <lane id=":r1c2_0_0" index="0" speed="6.51" length="9.03" shape="595.20,313.60 594.85,311.15 593.80,309.40 592.05,308.35 589.60,308.00"/>
    </edge>
    <edge id=":r1c2_1" function="internal">
        <lane id=":r1c2_1_0" index="0" speed="13.89" length="27.20" shape="595.20,313.60 595.20,286.40"/>
    </edge>
    <edge id=":r1c2_2" function="internal">
        <lane id=":r1c2_2_0" index="0" speed="9.84" length="12.79" shape="598.40,313.60 599.15,306.95 601.40,302.20 602.07,301.69"/>
    </edge>
    <edge id=":r1c2_14" function="internal">
        <lane id=":r1c2_14_0" index="0" speed="9.84" length="9.21" shape="602.07,301.69 605.15,299.35 610.40,298.40"/>
    </edge>
    <edge id=":r1c2_3" function="internal">
        <lane id=":r1c2_3_0" index="0" speed="6.51" length="9.03" shape="610.40,308.00 607.95,308.35 606.20,309.40 605.15,311.15 604.80,313.60"/>
    </edge>
    <edge id=":r1c2_4" function="internal">
        <lane id=":r1c2_4_0" index="0" speed="13.89" length="20.80" shape="610.40,308.00 589.60,308.00"/>
        <lane id=":r1c2_4_1" index="1" speed="13.89" length="20.80" shape="610.40,304.80 589.60,304.80"/>
    </edge>
    <edge id=":r1c2_6" function="internal">
        <lane id=":r1c2_6_0" index="0" speed="9.84" length="9.85" shape="610.40,301.60 605.15,300.65 601.55,297.92"/>
    </edge>
    <edge id=":r1c2_15" function="internal">
        <lane id=":r1c2_15_0" index="0" speed="9.84" length="12.14" shape="601.55,297.92 601.40,297.80 599.15,293.05 598.40,286.40"/>
    </edge>
    <edge id=":r1c2_7" function="internal">
        <lane id=":r1c2_7_0" index="0" speed="6.51" length="9.03" shape="604.80,286.40 605.15,288.85 606.20,290.60 607.95,291.65 610.40,292.00"/>
    </edge>
    <edge id=":r1c2_8" function="internal">
        <lane id=":r1c2_8_0" index="0" speed="13.89" length="27.20" shape="604.80,286.40 604.80,313.60"/>
    </edge>
    <edge id=":r1c2_9" function="internal">
        <lane id=":r1c2_9_0" index="0" speed="9.84" length="12.79" shape="601.60,286.40 600.85,293.05 598.60,297.80 597.93,298.31"/>
    </edge>
    <edge id=":r1c2_16" function="internal">
        <lane id=":r1c2_16_0" index="0" speed="9.84" length="9.21" shape="597.93,298.31 594.85,300.65 589.60,301.60"/>
    </edge>
    <edge id=":r1c2_10" function="internal">
        <lane id=":r1c2_10_0" index="0" speed="6.51" length="9.03" shape="589.60,292.00 592.05,291.65 593.80,290.60 594.85,288.85 595.20,286.40"/>
    </edge>
    <edge id=":r1c2_11" function="internal">
        <lane id=":r1c2_11_0" index="0" speed="13.89" length="20.80" shape="589.60,292.00 610.40,292.00"/>
        <lane id=":r1c2_11_1" index="1" speed="13.89" length="20.80" shape="589.60,295.20 610.40,295.20"/>
    </edge>
    <edge id=":r1c2_13" function="internal">
        <lane id=":r1c2_13_0" index="0" speed="9.84" length="9.85" shape="589.60,298.40 594.85,299.35 598.45,302.08"/>
    </edge>
    <edge id=":r1c2_17" function="internal">
        <lane id=":r1c2_17_0" index="0" speed="9.84" length="12.14" shape="598.45,302.08 598.60,302.20 600.85,306.95 601.60,313.60"/>
    </edge>
    <edge id=":r1c3_0" function="internal">
        <lane id=":r1c3_0_0" index="0" speed="6.51" length="9.03" shape="895.20,313.60 894.85,311.15 893.80,309.40 892.05,308.35 889.60,308.00"/>
    </edge>
    <edge id=":r1c3_1" function="internal">
        <lane id=":r1c3_1_0" index="0" speed="13.89" length="27.20" shape="895.20,313.60 895.20,286.40"/>
    </edge>
    <edge id=":r1c3_2" function="internal">
        <lane id=":r1c3_2_0" index="0" speed="9.84" length="12.79" shape="898.40,313.60 899.15,306.95 901.40,302.20 902.07,301.69"/>
    </edge>
    <edge id=":r1c3_14" function="internal">
        <lane id=":r1c3_14_0" index="0" speed="9.84" length="9.21" shape="902.07,301.69 905.15,299.35 910.40,298.40"/>
    </edge>
    <edge id=":r1c3_3" function="internal">
        <lane id=":r1c3_3_0" index="0" speed="6.51" length="9.03" shape="910.40,308.00 907.95,308.35 906.20,309.40 905.15,311.15 904.80,313.60"/>
    </edge>
    <edge id=":r1c3_4" function="internal">
        <lane id=":r1c3_4_0" index="0" speed="13.89" length="20.80" shape="910.40,308.00 889.60,308.00"/>
        <lane id=":r1c3_4_1" index="1" speed="13.89" length="20.80" shape="910.40,304.80 889.60,304.80"/>
    </edge>
    <edge id=":r1c3_6" function="internal">
        <lane id=":r1c3_6_0" index="0" speed="9.84" length="9.85" shape="910.40,301.60 905.15,300.65 901.55,297.92"/>
    </edge>
    <edge id=":r1c3_15" function="internal">
        <lane id=":r1c3_15_0" index="0" speed="9.84" length="12.14" shape="901.55,297.92 901.40,297.80 899.15,293.05 898.40,286.40"/>
    </edge>
    <edge id=":r1c3_7" function="internal">
        <lane id=":r1c3_7_0" index="0" speed="6.51" length="9.03" shape="904.80,286.40 905.15,288.85 906.20,290.60 907.95,291.65 910.40,292.00"/>
    </edge>
    <edge id=":r1c3_8" function="internal">
        <lane id=":r1c3_8_0" index="0" speed="13.89" length="27.20" shape="904.80,286.40 904.80,313.60"/>
    </edge>
    <edge id=":r1c3_9" function="internal">
        <lane id=":r1c3_9_0" index="0" speed="9.84" length="12.79" shape="901.60,286.40 900.85,293.05 898.60,297.80 897.93,298.31"/>
    </edge>
    <edge id=":r1c3_16" function="internal">
        <lane id=":r1c3_16_0" index="0" speed="9.84" length="9.21" shape="897.93,298.31 894.85,300.65 889.60,301.60"/>
    </edge>
    <edge id=":r1c3_10" function="internal">
        <lane id=":r1c3_10_0" index="0" speed="6.51" length="9.03" shape="889.60,292.00 892.05,291.65 893.80,290.60 894.85,288.85 895.20,286.40"/>
    </edge>
    <edge id=":r1c3_11" function="internal">
        <lane id=":r1c3_11_0" index="0" speed="13.89" length="20.80" shape="889.60,292.00 910.40,292.00"/>
        <lane id=":r1c3_11_1" index="1" speed="13.89" length="20.80" shape="889.60,295.20 910.40,295.20"/>
    </edge>
    <edge id=":r1c3_13" function="internal">
        <lane id=":r1c3_13_0" index="0" speed="9.84" length="9.85" shape="889.60,298.40 894.85,299.35 898.45,302.08"/>
    </edge>
    <edge id=":r1c3_17" function="internal">
        <lane id=":r1c3_17_0" index="0" speed="9.84" length="12.14" shape="898.45,302.08 898.60,302.20 900.85,306.95 901.60,313.60"/>
    </edge>
    <edge id=":r1c4_0" function="internal">
        <lane id=":r1c4_0_0" index="0" speed="6.51" length="9.03" shape="1195.20,313.60 1194.85,311.15 1193.80,309.40 1192.05,308.35 1189.60,308.00"/>
    </edge>
    <edge id=":r1c4_1" function="internal">
        <lane id=":r1c4_1_0" index="0" speed="13.89" length="27.20" shape="1195.20,313.60 1195.20,286.40"/>
    </edge>
    <edge id=":r1c4_2" function="internal">
        <lane id=":r1c4_2_0" index="0" speed="9.84" length="12.79" shape="1198.40,313.60 1199.15,306.95 1201.40,302.20 1202.07,301.69"/>
    </edge>
    <edge id=":r1c4_14" function="internal">
        <lane id=":r1c4_14_0" index="0" speed="9.84" length="9.21" shape="1202.07,301.69 1205.15,299.35 1210.40,298.40"/>
    </edge>
    <edge id=":r1c4_3" function="internal">
        <lane id=":r1c4_3_0" index="0" speed="6.51" length="9.03" shape="1210.40,308.00 1207.95,308.35 1206.20,309.40 1205.15,311.15 1204.80,313.60"/>
    </edge>
    <edge id=":r1c4_4" function="internal">
        <lane id=":r1c4_4_0" index="0" speed="13.89" length="20.80" shape="1210.40,308.00 1189.60,308.00"/>
        <lane id=":r1c4_4_1" index="1" speed="13.89" length="20.80" shape="1210.40,304.80 1189.60,304.80"/>
    </edge>
    <edge id=":r1c4_6" function="internal">
        <lane id=":r1c4_6_0" index="0" speed="9.84" length="9.85" shape="1210.40,301.60 1205.15,300.65 1201.55,297.92"/>
    </edge>
    <edge id=":r1c4_15" function="internal">
        <lane id=":r1c4_15_0" index="0" speed="9.84" length="12.14" shape="1201.55,297.92 1201.40,297.80 1199.15,293.05 1198.40,286.40"/>
    </edge>
    <edge id=":r1c4_7" function="internal">
        <lane id=":r1c4_7_0" index="0" speed="6.51" length="9.03" shape="1204.80,286.40 1205.15,288.85 1206.20,290.60 1207.95,291.65 1210.40,292.00"/>
    </edge>
    <edge id=":r1c4_8" function="internal">
        <lane id=":r1c4_8_0" index="0" speed="13.89" length="27.20" shape="1204.80,286.40 1204.80,313.60"/>
    </edge>
    <edge id=":r1c4_9" function="internal">
        <lane id=":r1c4_9_0" index="0" speed="9.84" length="12.79" shape="1201.60,286.40 1200.85,293.05 1198.60,297.80 1197.93,298.31"/>
    </edge>
    <edge id=":r1c4_16" function="internal">
        <lane id=":r1c4_16_0" index="0" speed="9.84" length="9.21" shape="1197.93,298.31 1194.85,300.65 1189.60,301.60"/>
    </edge>
    <edge id=":r1c4_10" function="internal">
        <lane id=":r1c4_10_0" index="0" speed="6.51" length="9.03" shape="1189.60,292.00 1192.05,291.65 1193.80,290.60 1194.85,288.85 1195.20,286.40"/>
    </edge>
    <edge id=":r1c4_11" function="internal">
        <lane id=":r1c4_11_0" index="0" speed="13.89" length="20.80" shape="1189.60,292.00 1210.40,292.00"/>
        <lane id=":r1c4_11_1" index="1" speed="13.89" length="20.80" shape="1189.60,295.20 1210.40,295.20"/>
    </edge>
    <edge id=":r1c4_13" function="internal">
        <lane id=":r1c4_13_0" index="0" speed="9.84" length="9.85" shape="1189.60,298.40 1194.85,299.35 1198.45,302.08"/>
    </edge>
    <edge id=":r1c4_17" function="internal">
        <lane id=":r1c4_17_0" index="0" speed="9.84" length="12.14" shape="1198.45,302.08 1198.60,302.20 1200.85,306.95 1201.60,313.60"/>
    </edge>
    <edge id=":r1c5_0" function="internal">
        <lane id=":r1c5_0_0" index="0" speed="6.51" length="9.03" shape="1495.20,313.60 1494.85,311.15 1493.80,309.40 1492.05,308.35 1489.60,308.00"/>
    </edge>
    <edge id=":r1c5_1" function="internal">
        <lane id=":r1c5_1_0" index="0" speed="13.89" length="27.20" shape="1495.20,313.60 1495.20,286.40"/>
    </edge>
    <edge id=":r1c5_2" function="internal">
        <lane id=":r1c5_2_0" index="0" speed="9.84" length="12.79" shape="1498.40,313.60 1499.15,306.95 1501.40,302.20 1502.07,301.69"/>
    </edge>
    <edge id=":r1c5_14" function="internal">
        <lane id=":r1c5_14_0" index="0" speed="9.84" length="9.21" shape="1502.07,301.69 1505.15,299.35 1510.40,298.40"/>
    </edge>
    <edge id=":r1c5_3" function="internal">
        <lane id=":r1c5_3_0" index="0" speed="6.51" length="9.03" shape="1510.40,308.00 1507.95,308.35 1506.20,309.40 1505.15,311.15 1504.80,313.60"/>
    </edge>
    <edge id=":r1c5_4" function="internal">
        <lane id=":r1c5_4_0" index="0" speed="13.89" length="20.80" shape="1510.40,308.00 1489.60,308.00"/>
        <lane id=":r1c5_4_1" index="1" speed="13.89" length="20.80" shape="1510.40,304.80 1489.60,304.80"/>
    </edge>
    <edge id=":r1c5_6" function="internal">
        <lane id=":r1c5_6_0" index="0" speed="9.84" length="9.85" shape="1510.40,301.60 1505.15,300.65 1501.55,297.92"/>
    </edge>
    <edge id=":r1c5_15" function="internal">
        <lane id=":r1c5_15_0" index="0" speed="9.84" length="12.14" shape="1501.55,297.92 1501.40,297.80 1499.15,293.05 1498.40,286.40"/>
    </edge>
    <edge id=":r1c5_7" function="internal">
        <lane id=":r1c5_7_0" index="0" speed="6.51" length="9.03" shape="1504.80,286.40 1505.15,288.85 1506.20,290.60 1507.95,291.65 1510.40,292.00"/>
    </edge>
    <edge id=":r1c5_8" function="internal">
        <lane id=":r1c5_8_0" index="0" speed="13.89" length="27.20" shape="1504.80,286.40 1504.80,313.60"/>
    </edge>
    <edge id=":r1c5_9" function="internal">
        <lane id=":r1c5_9_0" index="0" speed="9.84" length="12.79" shape="1501.60,286.40 1500.85,293.05 1498.60,297.80 1497.93,298.31"/>
    </edge>
    <edge id=":r1c5_16" function="internal">
        <lane id=":r1c5_16_0" index="0" speed="9.84" length="9.21" shape="1497.93,298.31 1494.85,300.65 1489.60,301.60"/>
    </edge>
    <edge id=":r1c5_10" function="internal">
        <lane id=":r1c5_10_0" index="0" speed="6.51" length="9.03" shape="1489.60,292.00 1492.05,291.65 1493.80,290.60 1494.85,288.85 1495.20,286.40"/>
    </edge>
    <edge id=":r1c5_11" function="internal">
        <lane id=":r1c5_11_0" index="0" speed="13.89" length="20.80" shape="1489.60,292.00 1510.40,292.00"/>
        <lane id=":r1c5_11_1" index="1" speed="13.89" length="20.80" shape="1489.60,295.20 1510.40,295.20"/>
    </edge>
    <edge id=":r1c5_13" function="internal">
        <lane id=":r1c5_13_0" index="0" speed="9.84" length="9.85" shape="1489.60,298.40 1494.85,299.35 1498.45,302.08"/>
    </edge>
    <edge id=":r1c5_17" function="internal">
        <lane id=":r1c5_17_0" index="0" speed="9.84" length="12.14" shape="1498.45,302.08 1498.60,302.20 1500.85,306.95 1501.60,313.60"/>
    </edge>

    <edge id="r0c1-r1c1" from="r0c1" to="r1c1" priority="1">
        <lane id="r0c1-r1c1_0" index="0" speed="13.89" length="286.40" shape="295.20,600.00 295.20,313.60"/>
        <lane id="r0c1-r1c1_1" index="1" speed="13.89" length="286.40" shape="298.40,600.00 298.40,313.60"/>
    </edge>
    <edge id="r0c2-r1c2" from="r0c2" to="r1c2" priority="1">
        <lane id="r0c2-r1c2_0" index="0" speed="13.89" length="286.40" shape="595.20,600.00 595.20,313.60"/>
        <lane id="r0c2-r1c2_1" index="1" speed="13.89" length="286.40" shape="598.40,600.00 598.40,313.60"/>
    </edge>
    <edge id="r0c3-r1c3" from="r0c3" to="r1c3" priority="1">
        <lane id="r0c3-r1c3_0" index="0" speed="13.89" length="286.40" shape="895.20,600.00 895.20,313.60"/>
        <lane id="r0c3-r1c3_1" index="1" speed="13.89" length="286.40" shape="898.40,600.00 898.40,313.60"/>
    </edge>
    <edge id="r0c4-r1c4" from="r0c4" to="r1c4" priority="1">
        <lane id="r0c4-r1c4_0" index="0" speed="13.89" length="286.40" shape="1195.20,600.00 1195.20,313.60"/>
        <lane id="r0c4-r1c4_1" index="1" speed="13.89" length="286.40" shape="1198.40,600.00 1198.40,313.60"/>
    </edge>
    <edge id="r0c5-r1c5" from="r0c5" to="r1c5" priority="1">
        <lane id="r0c5-r1c5_0" index="0" speed="13.89" length="286.40" shape="1495.20,600.00 1495.20,313.60"/>
        <lane id="r0c5-r1c5_1" index="1" speed="13.89" length="286.40" shape="1498.40,600.00 1498.40,313.60"/>
    </edge>
    <edge id="r1c0-r1c1" from="r1c0" to="r1c1" priority="1">
        <lane id="r1c0-r1c1_0" index="0" speed="13.89" length="289.60" shape="0.00,292.00 289.60,292.00"/>
        <lane id="r1c0-r1c1_1" index="1" speed="13.89" length="289.60" shape="0.00,295.20 289.60,295.20"/>
        <lane id="r1c0-r1c1_2" index="2" speed="13.89" length="289.60" shape="0.00,298.40 289.60,298.40"/>
    </edge>
    <edge id="r1c1-r0c1" from="r1c1" to="r0c1" priority="1">
        <lane id="r1c1-r0c1_0" index="0" speed="13.89" length="286.40" shape="304.80,313.60 304.80,600.00"/>
        <lane id="r1c1-r0c1_1" index="1" speed="13.89" length="286.40" shape="301.60,313.60 301.60,600.00"/>
    </edge>
    <edge id="r1c1-r1c0" from="r1c1" to="r1c0" priority="1">
        <lane id="r1c1-r1c0_0" index="0" speed="13.89" length="289.60" shape="289.60,308.00 0.00,308.00"/>
        <lane id="r1c1-r1c0_1" index="1" speed="13.89" length="289.60" shape="289.60,304.80 0.00,304.80"/>
        <lane id="r1c1-r1c0_2" index="2" speed="13.89" length="289.60" shape="289.60,301.60 0.00,301.60"/>
    </edge>
    <edge id="r1c1-r1c2" from="r1c1" to="r1c2" priority="1">
        <lane id="r1c1-r1c2_0" index="0" speed="13.89" length="279.20" shape="310.40,292.00 589.60,292.00"/>
        <lane id="r1c1-r1c2_1" index="1" speed="13.89" length="279.20" shape="310.40,295.20 589.60,295.20"/>
        <lane id="r1c1-r1c2_2" index="2" speed="13.89" length="279.20" shape="310.40,298.40 589.60,298.40"/>
    </edge>
    <edge id="r1c1-r2c1" from="r1c1" to="r2c1" priority="1">
        <lane id="r1c1-r2c1_0" index="0" speed="13.89" length="286.40" shape="295.20,286.40 295.20,0.00"/>
        <lane id="r1c1-r2c1_1" index="1" speed="13.89" length="286.40" shape="298.40,286.40 298.40,0.00"/>
    </edge>
    <edge id="r1c2-r0c2" from="r1c2" to="r0c2" priority="1">
        <lane id="r1c2-r0c2_0" index="0" speed="13.89" length="286.40" shape="604.80,313.60 604.80,600.00"/>
        <lane id="r1c2-r0c2_1" index="1" speed="13.89" length="286.40" shape="601.60,313.60 601.60,600.00"/>
    </edge>
    <edge id="r1c2-r1c1" from="r1c2" to="r1c1" priority="1">
        <lane id="r1c2-r1c1_0" index="0" speed="13.89" length="279.20" shape="589.60,308.00 310.40,308.00"/>
        <lane id="r1c2-r1c1_1" index="1" speed="13.89" length="279.20" shape="589.60,304.80 310.40,304.80"/>
        <lane id="r1c2-r1c1_2" index="2" speed="13.89" length="279.20" shape="589.60,301.60 310.40,301.60"/>
    </edge>
    <edge id="r1c2-r1c3" from="r1c2" to="r1c3" priority="1">
        <lane id="r1c2-r1c3_0" index="0" speed="13.89" length="279.20" shape="610.40,292.00 889.60,292.00"/>
        <lane id="r1c2-r1c3_1" index="1" speed="13.89" length="279.20" shape="610.40,295.20 889.60,295.20"/>
        <lane id="r1c2-r1c3_2" index="2" speed="13.89" length="279.20" shape="610.40,298.40 889.60,298.40"/>
    </edge>
    <edge id="r1c2-r2c2" from="r1c2" to="r2c2" priority="1">
        <lane id="r1c2-r2c2_0" index="0" speed="13.89" length="286.40" shape="595.20,286.40 595.20,0.00"/>
        <lane id="r1c2-r2c2_1" index="1" speed="13.89" length="286.40" shape="598.40,286.40 598.40,0.00"/>
    </edge>
    <edge id="r1c3-r0c3" from="r1c3" to="r0c3" priority="1">
        <lane id="r1c3-r0c3_0" index="0" speed="13.89" length="286.40" shape="904.80,313.60 904.80,600.00"/>
        <lane id="r1c3-r0c3_1" index="1" speed="13.89" length="286.40" shape="901.60,313.60 901.60,600.00"/>
    </edge>
    <edge id="r1c3-r1c2" from="r1c3" to="r1c2" priority="1">
        <lane id="r1c3-r1c2_0" index="0" speed="13.89" length="279.20" shape="889.60,308.00 610.40,308.00"/>
        <lane id="r1c3-r1c2_1" index="1" speed="13.89" length="279.20" shape="889.60,304.80 610.40,304.80"/>
        <lane id="r1c3-r1c2_2" index="2" speed="13.89" length="279.20" shape="889.60,301.60 610.40,301.60"/>
    </edge>
    <edge id="r1c3-r1c4" from="r1c3" to="r1c4" priority="1">
        <lane id="r1c3-r1c4_0" index="0" speed="13.89" length="279.20" shape="910.40,292.00 1189.60,292.00"/>
        <lane id="r1c3-r1c4_1" index="1" speed="13.89" length="279.20" shape="910.40,295.20 1189.60,295.20"/>
        <lane id="r1c3-r1c4_2" index="2" speed="13.89" length="279.20" shape="910.40,298.40 1189.60,298.40"/>
    </edge>
    <edge id="r1c3-r2c3" from="r1c3" to="r2c3" priority="1">
        <lane id="r1c3-r2c3_0" index="0" speed="13.89" length="286.40" shape="895.20,286.40 895.20,0.00"/>
        <lane id="r1c3-r2c3_1" index="1" speed="13.89" length="286.40" shape="898.40,286.40 898.40,0.00"/>
    </edge>
    <edge id="r1c4-r0c4" from="r1c4" to="r0c4" priority="1">
        <lane id="r1c4-r0c4_0" index="0" speed="13.89" length="286.40" shape="1204.80,313.60 1204.80,600.00"/>
        <lane id="r1c4-r0c4_1" index="1" speed="13.89" length="286.40" shape="1201.60,313.60 1201.60,600.00"/>
    </edge>
    <edge id="r1c4-r1c3" from="r1c4" to="r1c3" priority="1">
        <lane id="r1c4-r1c3_0" index="0" speed="13.89" length="279.20" shape="1189.60,308.00 910.40,308.00"/>
        <lane id="r1c4-r1c3_1" index="1" speed="13.89" length="279.20" shape="1189.60,304.80 910.40,304.80"/>
        <lane id="r1c4-r1c3_2" index="2" speed="13.89" length="279.20" shape="1189.60,301.60 910.40,301.60"/>
    </edge>
    <edge id="r1c4-r1c5" from="r1c4" to="r1c5" priority="1">
        <lane id="r1c4-r1c5_0" index="0" speed="13.89" length="279.20" shape="1210.40,292.00 1489.60,292.00"/>
        <lane id="r1c4-r1c5_1" index="1" speed="13.89" length="279.20" shape="1210.40,295.20 1489.60,295.20"/>
        <lane id="r1c4-r1c5_2" index="2" speed="13.89" length="279.20" shape="1210.40,298.40 1489.60,298.40"/>
    </edge>
    <edge id="r1c4-r2c4" from="r1c4" to="r2c4" priority="1">
        <lane id="r1c4-r2c4_0" index="0" speed="13.89" length="286.40" shape="1195.20,286.40 1195.20,0.00"/>
        <lane id="r1c4-r2c4_1" index="1" speed="13.89" length="286.40" shape="1198.40,286.40 1198.40,0.00"/>
    </edge>
    <edge id="r1c5-r0c5" from="r1c5" to="r0c5" priority="1">
        <lane id="r1c5-r0c5_0" index="0" speed="13.89" length="286.40" shape="1504.80,313.60 1504.80,600.00"/>
        <lane id="r1c5-r0c5_1" index="1" speed="13.89" length="286.40" shape="1501.60,313.60 1501.60,600.00"/>
    </edge>
    <edge id="r1c5-r1c4" from="r1c5" to="r1c4" priority="1">
        <lane id="r1c5-r1c4_0" index="0" speed="13.89" length="279.20" shape="1489.60,308.00 1210.40,308.00"/>
        <lane id="r1c5-r1c4_1" index="1" speed="13.89" length="279.20" shape="1489.60,304.80 1210.40,304.80"/>
        <lane id="r1c5-r1c4_2" index="2" speed="13.89" length="279.20" shape="1489.60,301.60 1210.40,301.60"/>
    </edge>
    <edge id="r1c5-r1c6" from="r1c5" to="r1c6" priority="1">
        <lane id="r1c5-r1c6_0" index="0" speed="13.89" length="289.60" shape="1510.40,292.00 1800.00,292.00"/>
        <lane id="r1c5-r1c6_1" index="1" speed="13.89" length="289.60" shape="1510.40,295.20 1800.00,295.20"/>
        <lane id="r1c5-r1c6_2" index="2" speed="13.89" length="289.60" shape="1510.40,298.40 1800.00,298.40"/>
    </edge>
    <edge id="r1c5-r2c5" from="r1c5" to="r2c5" priority="1">
        <lane id="r1c5-r2c5_0" index="0" speed="13.89" length="286.40" shape="1495.20,286.40 1495.20,0.00"/>
        <lane id="r1c5-r2c5_1" index="1" speed="13.89" length="286.40" shape="1498.40,286.40 1498.40,0.00"/>
    </edge>
    <edge id="r1c6-r1c5" from="r1c6" to="r1c5" priority="1">
        <lane id="r1c6-r1c5_0" index="0" speed="13.89" length="289.60" shape="1800.00,308.00 1510.40,308.00"/>
        <lane id="r1c6-r1c5_1" index="1" speed="13.89" length="289.60" shape="1800.00,304.80 1510.40,304.80"/>
        <lane id="r1c6-r1c5_2" index="2" speed="13.89" length="289.60" shape="1800.00,301.60 1510.40,301.60"/>
    </edge>
    <edge id="r2c1-r1c1" from="r2c1" to="r1c1" priority="1">
        <lane id="r2c1-r1c1_0" index="0" speed="13.89" length="286.40" shape="304.80,0.00 304.80,286.40"/>
        <lane id="r2c1-r1c1_1" index="1" speed="13.89" length="286.40" shape="301.60,0.00 301.60,286.40"/>
    </edge>
    <edge id="r2c2-r1c2" from="r2c2" to="r1c2" priority="1">
        <lane id="r2c2-r1c2_0" index="0" speed="13.89" length="286.40" shape="604.80,0.00 604.80,286.40"/>
        <lane id="r2c2-r1c2_1" index="1" speed="13.89" length="286.40" shape="601.60,0.00 601.60,286.40"/>
    </edge>
    <edge id="r2c3-r1c3" from="r2c3" to="r1c3" priority="1">
        <lane id="r2c3-r1c3_0" index="0" speed="13.89" length="286.40" shape="904.80,0.00 904.80,286.40"/>
        <lane id="r2c3-r1c3_1" index="1" speed="13.89" length="286.40" shape="901.60,0.00 901.60,286.40"/>
    </edge>
    <edge id="r2c4-r1c4" from="r2c4" to="r1c4" priority="1">
        <lane id="r2c4-r1c4_0" index="0" speed="13.89" length="286.40" shape="1204.80,0.00 1204.80,286.40"/>
        <lane id="r2c4-r1c4_1" index="1" speed="13.89" length="286.40" shape="1201.60,0.00 1201.60,286.40"/>
    </edge>
    <edge id="r2c5-r1c5" from="r2c5" to="r1c5" priority="1">
        <lane id="r2c5-r1c5_0" index="0" speed="13.89" length="286.40" shape="1504.80,0.00 1504.80,286.40"/>
        <lane id="r2c5-r1c5_1" index="1" speed="13.89" length="286.40" shape="1501.60,0.00 1501.60,286.40"/>
    </edge>

    <tlLogic id="r1c1" type="static" programID="0" offset="0">
        <phase duration="29" state="rrrGGGrrrrGGGr"/>
        <phase duration="3"  state="rrryyyrrrryyyr"/>
        <phase duration="10" state="rrrrrrGrrrrrrG"/>
        <phase duration="3"  state="rrrrrryrrrrrry"/>
        <phase duration="29" state="GGrrrrrGGrrrrr"/>
        <phase duration="3"  state="yyrrrrryyrrrrr"/>
        <phase duration="10" state="rrGrrrrrrGrrrr"/>
        <phase duration="3"  state="rryrrrrrryrrrr"/>
    </tlLogic>
    <tlLogic id="r1c2" type="static" programID="0" offset="0">
        <phase duration="29" state="rrrGGGrrrrGGGr"/>
        <phase duration="3"  state="rrryyyrrrryyyr"/>
        <phase duration="10" state="rrrrrrGrrrrrrG"/>
        <phase duration="3"  state="rrrrrryrrrrrry"/>
        <phase duration="29" state="GGrrrrrGGrrrrr"/>
        <phase duration="3"  state="yyrrrrryyrrrrr"/>
        <phase duration="10" state="rrGrrrrrrGrrrr"/>
        <phase duration="3"  state="rryrrrrrryrrrr"/>
    </tlLogic>
    <tlLogic id="r1c3" type="static" programID="0" offset="0">
        <phase duration="29" state="rrrGGGrrrrGGGr"/>
        <phase duration="3"  state="rrryyyrrrryyyr"/>
        <phase duration="10" state="rrrrrrGrrrrrrG"/>
        <phase duration="3"  state="rrrrrryrrrrrry"/>
        <phase duration="29" state="GGrrrrrGGrrrrr"/>
        <phase duration="3"  state="yyrrrrryyrrrrr"/>
        <phase duration="10" state="rrGrrrrrrGrrrr"/>
        <phase duration="3"  state="rryrrrrrryrrrr"/>
    </tlLogic>
    <tlLogic id="r1c4" type="static" programID="0" offset="0">
        <phase duration="29" state="rrrGGGrrrrGGGr"/>
        <phase duration="3"  state="rrryyyrrrryyyr"/>
        <phase duration="10" state="rrrrrrGrrrrrrG"/>
        <phase duration="3"  state="rrrrrryrrrrrry"/>
        <phase duration="29" state="GGrrrrrGGrrrrr"/>
        <phase duration="3"  state="yyrrrrryyrrrrr"/>
        <phase duration="10" state="rrGrrrrrrGrrrr"/>
        <phase duration="3"  state="rryrrrrrryrrrr"/>
    </tlLogic>
    <tlLogic id="r1c5" type="static" programID="0" offset="0">
        <phase duration="29" state="rrrGGGrrrrGGGr"/>
        <phase duration="3"  state="rrryyyrrrryyyr"/>
        <phase duration="10" state="rrrrrrGrrrrrrG"/>
        <phase duration="3"  state="rrrrrryrrrrrry"/>
        <phase duration="29" state="GGrrrrrGGrrrrr"/>
        <phase duration="3"  state="yyrrrrryyrrrrr"/>
        <phase duration="10" state="rrGrrrrrrGrrrr"/>
        <phase duration="3"  state="rryrrrrrryrrrr"/>
    </tlLogic>

    <junction id="r0c1" type="dead_end" x="300.00" y="600.00" incLanes="r1c1-r0c1_0 r1c1-r0c1_1" intLanes="" shape="300.00,600.00 306.40,600.00 300.00,600.00"/>
    <junction id="r0c2" type="dead_end" x="600.00" y="600.00" incLanes="r1c2-r0c2_0 r1c2-r0c2_1" intLanes="" shape="600.00,600.00 606.40,600.00 600.00,600.00"/>
    <junction id="r0c3" type="dead_end" x="900.00" y="600.00" incLanes="r1c3-r0c3_0 r1c3-r0c3_1" intLanes="" shape="900.00,600.00 906.40,600.00 900.00,600.00"/>
    <junction id="r0c4" type="dead_end" x="1200.00" y="600.00" incLanes="r1c4-r0c4_0 r1c4-r0c4_1" intLanes="" shape="1200.00,600.00 1206.40,600.00 1200.00,600.00"/>
    <junction id="r0c5" type="dead_end" x="1500.00" y="600.00" incLanes="r1c5-r0c5_0 r1c5-r0c5_1" intLanes="" shape="1500.00,600.00 1506.40,600.00 1500.00,600.00"/>
    <junction id="r1c0" type="dead_end" x="0.00" y="300.00" incLanes="r1c1-r1c0_0 r1c1-r1c0_1 r1c1-r1c0_2" intLanes="" shape="0.00,300.00 0.00,309.60 0.00,300.00"/>
    <junction id="r1c1" type="traffic_light" x="300.00" y="300.00" incLanes="r0c1-r1c1_0 r0c1-r1c1_1 r1c2-r1c1_0 r1c2-r1c1_1 r1c2-r1c1_2 r2c1-r1c1_0 r2c1-r1c1_1 r1c0-r1c1_0 r1c0-r1c1_1 r1c0-r1c1_2" intLanes=":r1c1_0_0 :r1c1_1_0 :r1c1_14_0 :r1c1_3_0 :r1c1_4_0 :r1c1_4_1 :r1c1_15_0 :r1c1_7_0 :r1c1_8_0 :r1c1_16_0 :r1c1_10_0 :r1c1_11_0 :r1c1_11_1 :r1c1_17_0" shape="293.60,313.60 306.40,313.60 306.84,311.38 307.40,310.60 308.18,310.04 309.18,309.71 310.40,309.60 310.40,290.40 308.18,289.96 307.40,289.40 306.84,288.62 306.51,287.62 306.40,286.40 293.60,286.40 293.16,288.62 292.60,289.40 291.82,289.96 290.82,290.29 289.60,290.40 289.60,309.60 291.82,310.04 292.60,310.60 293.16,311.38 293.49,312.38">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110000110000" foes="11111000110000" cont="0"/>
        <request index="2"  response="10000101110000" foes="10000101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="00000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="5"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="6"  response="01101000000100" foes="01101100000100" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="01100001111000" foes="01100001111100" cont="0"/>
        <request index="9"  response="11100001000010" foes="11100001000010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000000000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="12" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="13" response="00001000110100" foes="00001000110110" cont="1"/>
    </junction>
    <junction id="r1c2" type="traffic_light" x="600.00" y="300.00" incLanes="r0c2-r1c2_0 r0c2-r1c2_1 r1c3-r1c2_0 r1c3-r1c2_1 r1c3-r1c2_2 r2c2-r1c2_0 r2c2-r1c2_1 r1c1-r1c2_0 r1c1-r1c2_1 r1c1-r1c2_2" intLanes=":r1c2_0_0 :r1c2_1_0 :r1c2_14_0 :r1c2_3_0 :r1c2_4_0 :r1c2_4_1 :r1c2_15_0 :r1c2_7_0 :r1c2_8_0 :r1c2_16_0 :r1c2_10_0 :r1c2_11_0 :r1c2_11_1 :r1c2_17_0" shape="593.60,313.60 606.40,313.60 606.84,311.38 607.40,310.60 608.18,310.04 609.18,309.71 610.40,309.60 610.40,290.40 608.18,289.96 607.40,289.40 606.84,288.62 606.51,287.62 606.40,286.40 593.60,286.40 593.16,288.62 592.60,289.40 591.82,289.96 590.82,290.29 589.60,290.40 589.60,309.60 591.82,310.04 592.60,310.60 593.16,311.38 593.49,312.38">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110000110000" foes="11111000110000" cont="0"/>
        <request index="2"  response="10000101110000" foes="10000101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="00000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="5"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="6"  response="01101000000100" foes="01101100000100" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="01100001111000" foes="01100001111100" cont="0"/>
        <request index="9"  response="11100001000010" foes="11100001000010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000000000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="12" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="13" response="00001000110100" foes="00001000110110" cont="1"/>
    </junction>
    <junction id="r1c3" type="traffic_light" x="900.00" y="300.00" incLanes="r0c3-r1c3_0 r0c3-r1c3_1 r1c4-r1c3_0 r1c4-r1c3_1 r1c4-r1c3_2 r2c3-r1c3_0 r2c3-r1c3_1 r1c2-r1c3_0 r1c2-r1c3_1 r1c2-r1c3_2" intLanes=":r1c3_0_0 :r1c3_1_0 :r1c3_14_0 :r1c3_3_0 :r1c3_4_0 :r1c3_4_1 :r1c3_15_0 :r1c3_7_0 :r1c3_8_0 :r1c3_16_0 :r1c3_10_0 :r1c3_11_0 :r1c3_11_1 :r1c3_17_0" shape="893.60,313.60 906.40,313.60 906.84,311.38 907.40,310.60 908.18,310.04 909.18,309.71 910.40,309.60 910.40,290.40 908.18,289.96 907.40,289.40 906.84,288.62 906.51,287.62 906.40,286.40 893.60,286.40 893.16,288.62 892.60,289.40 891.82,289.96 890.82,290.29 889.60,290.40 889.60,309.60 891.82,310.04 892.60,310.60 893.16,311.38 893.49,312.38">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110000110000" foes="11111000110000" cont="0"/>
        <request index="2"  response="10000101110000" foes="10000101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="00000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="5"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="6"  response="01101000000100" foes="01101100000100" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="01100001111000" foes="01100001111100" cont="0"/>
        <request index="9"  response="11100001000010" foes="11100001000010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000000000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="12" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="13" response="00001000110100" foes="00001000110110" cont="1"/>
    </junction>
    <junction id="r1c4" type="traffic_light" x="1200.00" y="300.00" incLanes="r0c4-r1c4_0 r0c4-r1c4_1 r1c5-r1c4_0 r1c5-r1c4_1 r1c5-r1c4_2 r2c4-r1c4_0 r2c4-r1c4_1 r1c3-r1c4_0 r1c3-r1c4_1 r1c3-r1c4_2" intLanes=":r1c4_0_0 :r1c4_1_0 :r1c4_14_0 :r1c4_3_0 :r1c4_4_0 :r1c4_4_1 :r1c4_15_0 :r1c4_7_0 :r1c4_8_0 :r1c4_16_0 :r1c4_10_0 :r1c4_11_0 :r1c4_11_1 :r1c4_17_0" shape="1193.60,313.60 1206.40,313.60 1206.84,311.38 1207.40,310.60 1208.18,310.04 1209.18,309.71 1210.40,309.60 1210.40,290.40 1208.18,289.96 1207.40,289.40 1206.84,288.62 1206.51,287.62 1206.40,286.40 1193.60,286.40 1193.16,288.62 1192.60,289.40 1191.82,289.96 1190.82,290.29 1189.60,290.40 1189.60,309.60 1191.82,310.04 1192.60,310.60 1193.16,311.38 1193.49,312.38">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110000110000" foes="11111000110000" cont="0"/>
        <request index="2"  response="10000101110000" foes="10000101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="00000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="5"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="6"  response="01101000000100" foes="01101100000100" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="01100001111000" foes="01100001111100" cont="0"/>
        <request index="9"  response="11100001000010" foes="11100001000010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000000000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="12" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="13" response="00001000110100" foes="00001000110110" cont="1"/>
    </junction>
    <junction id="r1c5" type="traffic_light" x="1500.00" y="300.00" incLanes="r0c5-r1c5_0 r0c5-r1c5_1 r1c6-r1c5_0 r1c6-r1c5_1 r1c6-r1c5_2 r2c5-r1c5_0 r2c5-r1c5_1 r1c4-r1c5_0 r1c4-r1c5_1 r1c4-r1c5_2" intLanes=":r1c5_0_0 :r1c5_1_0 :r1c5_14_0 :r1c5_3_0 :r1c5_4_0 :r1c5_4_1 :r1c5_15_0 :r1c5_7_0 :r1c5_8_0 :r1c5_16_0 :r1c5_10_0 :r1c5_11_0 :r1c5_11_1 :r1c5_17_0" shape="1493.60,313.60 1506.40,313.60 1506.84,311.38 1507.40,310.60 1508.18,310.04 1509.18,309.71 1510.40,309.60 1510.40,290.40 1508.18,289.96 1507.40,289.40 1506.84,288.62 1506.51,287.62 1506.40,286.40 1493.60,286.40 1493.16,288.62 1492.60,289.40 1491.82,289.96 1490.82,290.29 1489.60,290.40 1489.60,309.60 1491.82,310.04 1492.60,310.60 1493.16,311.38 1493.49,312.38">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110000110000" foes="11111000110000" cont="0"/>
        <request index="2"  response="10000101110000" foes="10000101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="00000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="5"  response="00000000000100" foes="10000100000111" cont="0"/>
        <request index="6"  response="01101000000100" foes="01101100000100" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="01100001111000" foes="01100001111100" cont="0"/>
        <request index="9"  response="11100001000010" foes="11100001000010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000000000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="12" response="00001000000000" foes="00001111000010" cont="0"/>
        <request index="13" response="00001000110100" foes="00001000110110" cont="1"/>
    </junction>
    <junction id="r1c6" type="dead_end" x="1800.00" y="300.00" incLanes="r1c5-r1c6_0 r1c5-r1c6_1 r1c5-r1c6_2" intLanes="" shape="1800.00,300.00 1800.00,290.40 1800.00,300.00"/>
    <junction id="r2c1" type="dead_end" x="300.00" y="0.00" incLanes="r1c1-r2c1_0 r1c1-r2c1_1" intLanes="" shape="300.00,0.00 293.60,0.00 300.00,0.00"/>
    <junction id="r2c2" type="dead_end" x="600.00" y="0.00" incLanes="r1c2-r2c2_0 r1c2-r2c2_1" intLanes="" shape="600.00,0.00 593.60,0.00 600.00,0.00"/>
    <junction id="r2c3" type="dead_end" x="900.00" y="0.00" incLanes="r1c3-r2c3_0 r1c3-r2c3_1" intLanes="" shape="900.00,0.00 893.60,0.00 900.00,0.00"/>
    <junction id="r2c4" type="dead_end" x="1200.00" y="0.00" incLanes="r1c4-r2c4_0 r1c4-r2c4_1" intLanes="" shape="1200.00,0.00 1193.60,0.00 1200.00,0.00"/>
    <junction id="r2c5" type="dead_end" x="1500.00" y="0.00" incLanes="r1c5-r2c5_0 r1c5-r2c5_1" intLanes="" shape="1500.00,0.00 1493.60,0.00 1500.00,0.00"/>

    <junction id=":r1c1_14_0" type="internal" x="302.07" y="301.69" incLanes=":r1c1_2_0 r2c1-r1c1_0" intLanes=":r1c1_4_0 :r1c1_4_1 :r1c1_6_0 :r1c1_7_0 :r1c1_8_0 :r1c1_11_0 :r1c1_11_1 :r1c1_13_0"/>
    <junction id=":r1c1_15_0" type="internal" x="301.55" y="297.92" incLanes=":r1c1_6_0 r1c0-r1c1_0 r1c0-r1c1_1" intLanes=":r1c1_1_0 :r1c1_2_0 :r1c1_8_0 :r1c1_9_0 :r1c1_10_0 :r1c1_11_0 :r1c1_11_1"/>
    <junction id=":r1c1_16_0" type="internal" x="297.93" y="298.31" incLanes=":r1c1_9_0 r0c1-r1c1_0" intLanes=":r1c1_0_0 :r1c1_1_0 :r1c1_4_0 :r1c1_4_1 :r1c1_6_0 :r1c1_11_0 :r1c1_11_1 :r1c1_13_0"/>
    <junction id=":r1c1_17_0" type="internal" x="298.45" y="302.08" incLanes=":r1c1_13_0 r1c2-r1c1_0 r1c2-r1c1_1" intLanes=":r1c1_1_0 :r1c1_2_0 :r1c1_3_0 :r1c1_4_0 :r1c1_4_1 :r1c1_8_0 :r1c1_9_0"/>
    <junction id=":r1c2_14_0" type="internal" x="602.07" y="301.69" incLanes=":r1c2_2_0 r2c2-r1c2_0" intLanes=":r1c2_4_0 :r1c2_4_1 :r1c2_6_0 :r1c2_7_0 :r1c2_8_0 :r1c2_11_0 :r1c2_11_1 :r1c2_13_0"/>
    <junction id=":r1c2_15_0" type="internal" x="601.55" y="297.92" incLanes=":r1c2_6_0 r1c1-r1c2_0 r1c1-r1c2_1" intLanes=":r1c2_1_0 :r1c2_2_0 :r1c2_8_0 :r1c2_9_0 :r1c2_10_0 :r1c2_11_0 :r1c2_11_1"/>
    <junction id=":r1c2_16_0" type="internal" x="597.93" y="298.31" incLanes=":r1c2_9_0 r0c2-r1c2_0" intLanes=":r1c2_0_0 :r1c2_1_0 :r1c2_4_0 :r1c2_4_1 :r1c2_6_0 :r1c2_11_0 :r1c2_11_1 :r1c2_13_0"/>
    <junction id=":r1c2_17_0" type="internal" x="598.45" y="302.08" incLanes=":r1c2_13_0 r1c3-r1c2_0 r1c3-r1c2_1" intLanes=":r1c2_1_0 :r1c2_2_0 :r1c2_3_0 :r1c2_4_0 :r1c2_4_1 :r1c2_8_0 :r1c2_9_0"/>
    <junction id=":r1c3_14_0" type="internal" x="902.07" y="301.69" incLanes=":r1c3_2_0 r2c3-r1c3_0" intLanes=":r1c3_4_0 :r1c3_4_1 :r1c3_6_0 :r1c3_7_0 :r1c3_8_0 :r1c3_11_0 :r1c3_11_1 :r1c3_13_0"/>
    <junction id=":r1c3_15_0" type="internal" x="901.55" y="297.92" incLanes=":r1c3_6_0 r1c2-r1c3_0 r1c2-r1c3_1" intLanes=":r1c3_1_0 :r1c3_2_0 :r1c3_8_0 :r1c3_9_0 :r1c3_10_0 :r1c3_11_0 :r1c3_11_1"/>
    <junction id=":r1c3_16_0" type="internal" x="897.93" y="298.31" incLanes=":r1c3_9_0 r0c3-r1c3_0" intLanes=":r1c3_0_0 :r1c3_1_0 :r1c3_4_0 :r1c3_4_1 :r1c3_6_0 :r1c3_11_0 :r1c3_11_1 :r1c3_13_0"/>
    <junction id=":r1c3_17_0" type="internal" x="898.45" y="302.08" incLanes=":r1c3_13_0 r1c4-r1c3_0 r1c4-r1c3_1" intLanes=":r1c3_1_0 :r1c3_2_0 :r1c3_3_0 :r1c3_4_0 :r1c3_4_1 :r1c3_8_0 :r1c3_9_0"/>
    <junction id=":r1c4_14_0" type="internal" x="1202.07" y="301.69" incLanes=":r1c4_2_0 r2c4-r1c4_0" intLanes=":r1c4_4_0 :r1c4_4_1 :r1c4_6_0 :r1c4_7_0 :r1c4_8_0 :r1c4_11_0 :r1c4_11_1 :r1c4_13_0"/>
    <junction id=":r1c4_15_0" type="internal" x="1201.55" y="297.92" incLanes=":r1c4_6_0 r1c3-r1c4_0 r1c3-r1c4_1" intLanes=":r1c4_1_0 :r1c4_2_0 :r1c4_8_0 :r1c4_9_0 :r1c4_10_0 :r1c4_11_0 :r1c4_11_1"/>
    <junction id=":r1c4_16_0" type="internal" x="1197.93" y="298.31" incLanes=":r1c4_9_0 r0c4-r1c4_0" intLanes=":r1c4_0_0 :r1c4_1_0 :r1c4_4_0 :r1c4_4_1 :r1c4_6_0 :r1c4_11_0 :r1c4_11_1 :r1c4_13_0"/>
    <junction id=":r1c4_17_0" type="internal" x="1198.45" y="302.08" incLanes=":r1c4_13_0 r1c5-r1c4_0 r1c5-r1c4_1" intLanes=":r1c4_1_0 :r1c4_2_0 :r1c4_3_0 :r1c4_4_0 :r1c4_4_1 :r1c4_8_0 :r1c4_9_0"/>
    <junction id=":r1c5_14_0" type="internal" x="1502.07" y="301.69" incLanes=":r1c5_2_0 r2c5-r1c5_0" intLanes=":r1c5_4_0 :r1c5_4_1 :r1c5_6_0 :r1c5_7_0 :r1c5_8_0 :r1c5_11_0 :r1c5_11_1 :r1c5_13_0"/>
    <junction id=":r1c5_15_0" type="internal" x="1501.55" y="297.92" incLanes=":r1c5_6_0 r1c4-r1c5_0 r1c4-r1c5_1" intLanes=":r1c5_1_0 :r1c5_2_0 :r1c5_8_0 :r1c5_9_0 :r1c5_10_0 :r1c5_11_0 :r1c5_11_1"/>
    <junction id=":r1c5_16_0" type="internal" x="1497.93" y="298.31" incLanes=":r1c5_9_0 r0c5-r1c5_0" intLanes=":r1c5_0_0 :r1c5_1_0 :r1c5_4_0 :r1c5_4_1 :r1c5_6_0 :r1c5_11_0 :r1c5_11_1 :r1c5_13_0"/>
    <junction id=":r1c5_17_0" type="internal" x="1498.45" y="302.08" incLanes=":r1c5_13_0 r1c6-r1c5_0 r1c6-r1c5_1" intLanes=":r1c5_1_0 :r1c5_2_0 :r1c5_3_0 :r1c5_4_0 :r1c5_4_1 :r1c5_8_0 :r1c5_9_0"/>

    <connection from="r0c1-r1c1" to="r1c1-r1c0" fromLane="0" toLane="0" via=":r1c1_0_0" tl="r1c1" linkIndex="0" dir="r" state="o"/>
    <connection from="r0c1-r1c1" to="r1c1-r2c1" fromLane="0" toLane="0" via=":r1c1_1_0" tl="r1c1" linkIndex="1" dir="s" state="o"/>
    <connection from="r0c1-r1c1" to="r1c1-r1c2" fromLane="1" toLane="2" via=":r1c1_2_0" tl="r1c1" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c2-r1c2" to="r1c2-r1c1" fromLane="0" toLane="0" via=":r1c2_0_0" tl="r1c2" linkIndex="0" dir="r" state="o"/>
    <connection from="r0c2-r1c2" to="r1c2-r2c2" fromLane="0" toLane="0" via=":r1c2_1_0" tl="r1c2" linkIndex="1" dir="s" state="o"/>
    <connection from="r0c2-r1c2" to="r1c2-r1c3" fromLane="1" toLane="2" via=":r1c2_2_0" tl="r1c2" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c3-r1c3" to="r1c3-r1c2" fromLane="0" toLane="0" via=":r1c3_0_0" tl="r1c3" linkIndex="0" dir="r" state="o"/>
    <connection from="r0c3-r1c3" to="r1c3-r2c3" fromLane="0" toLane="0" via=":r1c3_1_0" tl="r1c3" linkIndex="1" dir="s" state="o"/>
    <connection from="r0c3-r1c3" to="r1c3-r1c4" fromLane="1" toLane="2" via=":r1c3_2_0" tl="r1c3" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c4-r1c4" to="r1c4-r1c3" fromLane="0" toLane="0" via=":r1c4_0_0" tl="r1c4" linkIndex="0" dir="r" state="o"/>
    <connection from="r0c4-r1c4" to="r1c4-r2c4" fromLane="0" toLane="0" via=":r1c4_1_0" tl="r1c4" linkIndex="1" dir="s" state="o"/>
    <connection from="r0c4-r1c4" to="r1c4-r1c5" fromLane="1" toLane="2" via=":r1c4_2_0" tl="r1c4" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c5-r1c5" to="r1c5-r1c4" fromLane="0" toLane="0" via=":r1c5_0_0" tl="r1c5" linkIndex="0" dir="r" state="o"/>
    <connection from="r0c5-r1c5" to="r1c5-r2c5" fromLane="0" toLane="0" via=":r1c5_1_0" tl="r1c5" linkIndex="1" dir="s" state="o"/>
    <connection from="r0c5-r1c5" to="r1c5-r1c6" fromLane="1" toLane="2" via=":r1c5_2_0" tl="r1c5" linkIndex="2" dir="l" state="o"/>
    <connection from="r1c0-r1c1" to="r1c1-r2c1" fromLane="0" toLane="0" via=":r1c1_10_0" tl="r1c1" linkIndex="10" dir="r" state="O"/>
    <connection from="r1c0-r1c1" to="r1c1-r1c2" fromLane="0" toLane="0" via=":r1c1_11_0" tl="r1c1" linkIndex="11" dir="s" state="O"/>
    <connection from="r1c0-r1c1" to="r1c1-r1c2" fromLane="1" toLane="1" via=":r1c1_11_1" tl="r1c1" linkIndex="12" dir="s" state="O"/>
    <connection from="r1c0-r1c1" to="r1c1-r0c1" fromLane="2" toLane="1" via=":r1c1_13_0" tl="r1c1" linkIndex="13" dir="l" state="o"/>
    <connection from="r1c1-r1c2" to="r1c2-r2c2" fromLane="0" toLane="0" via=":r1c2_10_0" tl="r1c2" linkIndex="10" dir="r" state="O"/>
    <connection from="r1c1-r1c2" to="r1c2-r1c3" fromLane="0" toLane="0" via=":r1c2_11_0" tl="r1c2" linkIndex="11" dir="s" state="O"/>
    <connection from="r1c1-r1c2" to="r1c2-r1c3" fromLane="1" toLane="1" via=":r1c2_11_1" tl="r1c2" linkIndex="12" dir="s" state="O"/>
    <connection from="r1c1-r1c2" to="r1c2-r0c2" fromLane="2" toLane="1" via=":r1c2_13_0" tl="r1c2" linkIndex="13" dir="l" state="o"/>
    <connection from="r1c2-r1c1" to="r1c1-r0c1" fromLane="0" toLane="0" via=":r1c1_3_0" tl="r1c1" linkIndex="3" dir="r" state="O"/>
    <connection from="r1c2-r1c1" to="r1c1-r1c0" fromLane="0" toLane="0" via=":r1c1_4_0" tl="r1c1" linkIndex="4" dir="s" state="O"/>
    <connection from="r1c2-r1c1" to="r1c1-r1c0" fromLane="1" toLane="1" via=":r1c1_4_1" tl="r1c1" linkIndex="5" dir="s" state="O"/>
    <connection from="r1c2-r1c1" to="r1c1-r2c1" fromLane="2" toLane="1" via=":r1c1_6_0" tl="r1c1" linkIndex="6" dir="l" state="o"/>
    <connection from="r1c2-r1c3" to="r1c3-r2c3" fromLane="0" toLane="0" via=":r1c3_10_0" tl="r1c3" linkIndex="10" dir="r" state="O"/>
    <connection from="r1c2-r1c3" to="r1c3-r1c4" fromLane="0" toLane="0" via=":r1c3_11_0" tl="r1c3" linkIndex="11" dir="s" state="O"/>
    <connection from="r1c2-r1c3" to="r1c3-r1c4" fromLane="1" toLane="1" via=":r1c3_11_1" tl="r1c3" linkIndex="12" dir="s" state="O"/>
    <connection from="r1c2-r1c3" to="r1c3-r0c3" fromLane="2" toLane="1" via=":r1c3_13_0" tl="r1c3" linkIndex="13" dir="l" state="o"/>
    <connection from="r1c3-r1c2" to="r1c2-r0c2" fromLane="0" toLane="0" via=":r1c2_3_0" tl="r1c2" linkIndex="3" dir="r" state="O"/>
    <connection from="r1c3-r1c2" to="r1c2-r1c1" fromLane="0" toLane="0" via=":r1c2_4_0" tl="r1c2" linkIndex="4" dir="s" state="O"/>
    <connection from="r1c3-r1c2" to="r1c2-r1c1" fromLane="1" toLane="1" via=":r1c2_4_1" tl="r1c2" linkIndex="5" dir="s" state="O"/>
    <connection from="r1c3-r1c2" to="r1c2-r2c2" fromLane="2" toLane="1" via=":r1c2_6_0" tl="r1c2" linkIndex="6" dir="l" state="o"/>
    <connection from="r1c3-r1c4" to="r1c4-r2c4" fromLane="0" toLane="0" via=":r1c4_10_0" tl="r1c4" linkIndex="10" dir="r" state="O"/>
    <connection from="r1c3-r1c4" to="r1c4-r1c5" fromLane="0" toLane="0" via=":r1c4_11_0" tl="r1c4" linkIndex="11" dir="s" state="O"/>
    <connection from="r1c3-r1c4" to="r1c4-r1c5" fromLane="1" toLane="1" via=":r1c4_11_1" tl="r1c4" linkIndex="12" dir="s" state="O"/>
    <connection from="r1c3-r1c4" to="r1c4-r0c4" fromLane="2" toLane="1" via=":r1c4_13_0" tl="r1c4" linkIndex="13" dir="l" state="o"/>
    <connection from="r1c4-r1c3" to="r1c3-r0c3" fromLane="0" toLane="0" via=":r1c3_3_0" tl="r1c3" linkIndex="3" dir="r" state="O"/>
    <connection from="r1c4-r1c3" to="r1c3-r1c2" fromLane="0" toLane="0" via=":r1c3_4_0" tl="r1c3" linkIndex="4" dir="s" state="O"/>
    <connection from="r1c4-r1c3" to="r1c3-r1c2" fromLane="1" toLane="1" via=":r1c3_4_1" tl="r1c3" linkIndex="5" dir="s" state="O"/>
    <connection from="r1c4-r1c3" to="r1c3-r2c3" fromLane="2" toLane="1" via=":r1c3_6_0" tl="r1c3" linkIndex="6" dir="l" state="o"/>
    <connection from="r1c4-r1c5" to="r1c5-r2c5" fromLane="0" toLane="0" via=":r1c5_10_0" tl="r1c5" linkIndex="10" dir="r" state="O"/>
    <connection from="r1c4-r1c5" to="r1c5-r1c6" fromLane="0" toLane="0" via=":r1c5_11_0" tl="r1c5" linkIndex="11" dir="s" state="O"/>
    <connection from="r1c4-r1c5" to="r1c5-r1c6" fromLane="1" toLane="1" via=":r1c5_11_1" tl="r1c5" linkIndex="12" dir="s" state="O"/>
    <connection from="r1c4-r1c5" to="r1c5-r0c5" fromLane="2" toLane="1" via=":r1c5_13_0" tl="r1c5" linkIndex="13" dir="l" state="o"/>
    <connection from="r1c5-r1c4" to="r1c4-r0c4" fromLane="0" toLane="0" via=":r1c4_3_0" tl="r1c4" linkIndex="3" dir="r" state="O"/>
    <connection from="r1c5-r1c4" to="r1c4-r1c3" fromLane="0" toLane="0" via=":r1c4_4_0" tl="r1c4" linkIndex="4" dir="s" state="O"/>
    <connection from="r1c5-r1c4" to="r1c4-r1c3" fromLane="1" toLane="1" via=":r1c4_4_1" tl="r1c4" linkIndex="5" dir="s" state="O"/>
    <connection from="r1c5-r1c4" to="r1c4-r2c4" fromLane="2" toLane="1" via=":r1c4_6_0" tl="r1c4" linkIndex="6" dir="l" state="o"/>
    <connection from="r1c6-r1c5" to="r1c5-r0c5" fromLane="0" toLane="0" via=":r1c5_3_0" tl="r1c5" linkIndex="3" dir="r" state="O"/>
    <connection from="r1c6-r1c5" to="r1c5-r1c4" fromLane="0" toLane="0" via=":r1c5_4_0" tl="r1c5" linkIndex="4" dir="s" state="O"/>
    <connection from="r1c6-r1c5" to="r1c5-r1c4" fromLane="1" toLane="1" via=":r1c5_4_1" tl="r1c5" linkIndex="5" dir="s" state="O"/>
    <connection from="r1c6-r1c5" to="r1c5-r2c5" fromLane="2" toLane="1" via=":r1c5_6_0" tl="r1c5" linkIndex="6" dir="l" state="o"/>
    <connection from="r2c1-r1c1" to="r1c1-r1c2" fromLane="0" toLane="0" via=":r1c1_7_0" tl="r1c1" linkIndex="7" dir="r" state="o"/>
    <connection from="r2c1-r1c1" to="r1c1-r0c1" fromLane="0" toLane="0" via=":r1c1_8_0" tl="r1c1" linkIndex="8" dir="s" state="o"/>
    <connection from="r2c1-r1c1" to="r1c1-r1c0" fromLane="1" toLane="2" via=":r1c1_9_0" tl="r1c1" linkIndex="9" dir="l" state="o"/>
    <connection from="r2c2-r1c2" to="r1c2-r1c3" fromLane="0" toLane="0" via=":r1c2_7_0" tl="r1c2" linkIndex="7" dir="r" state="o"/>
    <connection from="r2c2-r1c2" to="r1c2-r0c2" fromLane="0" toLane="0" via=":r1c2_8_0" tl="r1c2" linkIndex="8" dir="s" state="o"/>
    <connection from="r2c2-r1c2" to="r1c2-r1c1" fromLane="1" toLane="2" via=":r1c2_9_0" tl="r1c2" linkIndex="9" dir="l" state="o"/>
    <connection from="r2c3-r1c3" to="r1c3-r1c4" fromLane="0" toLane="0" via=":r1c3_7_0" tl="r1c3" linkIndex="7" dir="r" state="o"/>
    <connection from="r2c3-r1c3" to="r1c3-r0c3" fromLane="0" toLane="0" via=":r1c3_8_0" tl="r1c3" linkIndex="8" dir="s" state="o"/>
    <connection from="r2c3-r1c3" to="r1c3-r1c2" fromLane="1" toLane="2" via=":r1c3_9_0" tl="r1c3" linkIndex="9" dir="l" state="o"/>
    <connection from="r2c4-r1c4" to="r1c4-r1c5" fromLane="0" toLane="0" via=":r1c4_7_0" tl="r1c4" linkIndex="7" dir="r" state="o"/>
    <connection from="r2c4-r1c4" to="r1c4-r0c4" fromLane="0" toLane="0" via=":r1c4_8_0" tl="r1c4" linkIndex="8" dir="s" state="o"/>
    <connection from="r2c4-r1c4" to="r1c4-r1c3" fromLane="1" toLane="2" via=":r1c4_9_0" tl="r1c4" linkIndex="9" dir="l" state="o"/>
    <connection from="r2c5-r1c5" to="r1c5-r1c6" fromLane="0" toLane="0" via=":r1c5_7_0" tl="r1c5" linkIndex="7" dir="r" state="o"/>
    <connection from="r2c5-r1c5" to="r1c5-r0c5" fromLane="0" toLane="0" via=":r1c5_8_0" tl="r1c5" linkIndex="8" dir="s" state="o"/>
    <connection from="r2c5-r1c5" to="r1c5-r1c4" fromLane="1" toLane="2" via=":r1c5_9_0" tl="r1c5" linkIndex="9" dir="l" state="o"/>

    <connection from=":r1c1_0" to="r1c1-r1c0" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_1" to="r1c1-r2c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_2" to="r1c1-r1c2" fromLane="0" toLane="2" via=":r1c1_14_0" dir="l" state="m"/>
    <connection from=":r1c1_14" to="r1c1-r1c2" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c1_3" to="r1c1-r0c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_4" to="r1c1-r1c0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_4" to="r1c1-r1c0" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c1_6" to="r1c1-r2c1" fromLane="0" toLane="1" via=":r1c1_15_0" dir="l" state="m"/>
    <connection from=":r1c1_15" to="r1c1-r2c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c1_7" to="r1c1-r1c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_8" to="r1c1-r0c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_9" to="r1c1-r1c0" fromLane="0" toLane="2" via=":r1c1_16_0" dir="l" state="m"/>
    <connection from=":r1c1_16" to="r1c1-r1c0" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c1_10" to="r1c1-r2c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_11" to="r1c1-r1c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_11" to="r1c1-r1c2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c1_13" to="r1c1-r0c1" fromLane="0" toLane="1" via=":r1c1_17_0" dir="l" state="m"/>
    <connection from=":r1c1_17" to="r1c1-r0c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c2_0" to="r1c2-r1c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_1" to="r1c2-r2c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_2" to="r1c2-r1c3" fromLane="0" toLane="2" via=":r1c2_14_0" dir="l" state="m"/>
    <connection from=":r1c2_14" to="r1c2-r1c3" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c2_3" to="r1c2-r0c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_4" to="r1c2-r1c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_4" to="r1c2-r1c1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c2_6" to="r1c2-r2c2" fromLane="0" toLane="1" via=":r1c2_15_0" dir="l" state="m"/>
    <connection from=":r1c2_15" to="r1c2-r2c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c2_7" to="r1c2-r1c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_8" to="r1c2-r0c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_9" to="r1c2-r1c1" fromLane="0" toLane="2" via=":r1c2_16_0" dir="l" state="m"/>
    <connection from=":r1c2_16" to="r1c2-r1c1" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c2_10" to="r1c2-r2c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_11" to="r1c2-r1c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_11" to="r1c2-r1c3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c2_13" to="r1c2-r0c2" fromLane="0" toLane="1" via=":r1c2_17_0" dir="l" state="m"/>
    <connection from=":r1c2_17" to="r1c2-r0c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c3_0" to="r1c3-r1c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_1" to="r1c3-r2c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_2" to="r1c3-r1c4" fromLane="0" toLane="2" via=":r1c3_14_0" dir="l" state="m"/>
    <connection from=":r1c3_14" to="r1c3-r1c4" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c3_3" to="r1c3-r0c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_4" to="r1c3-r1c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_4" to="r1c3-r1c2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c3_6" to="r1c3-r2c3" fromLane="0" toLane="1" via=":r1c3_15_0" dir="l" state="m"/>
    <connection from=":r1c3_15" to="r1c3-r2c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c3_7" to="r1c3-r1c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_8" to="r1c3-r0c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_9" to="r1c3-r1c2" fromLane="0" toLane="2" via=":r1c3_16_0" dir="l" state="m"/>
    <connection from=":r1c3_16" to="r1c3-r1c2" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c3_10" to="r1c3-r2c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_11" to="r1c3-r1c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_11" to="r1c3-r1c4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c3_13" to="r1c3-r0c3" fromLane="0" toLane="1" via=":r1c3_17_0" dir="l" state="m"/>
    <connection from=":r1c3_17" to="r1c3-r0c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c4_0" to="r1c4-r1c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_1" to="r1c4-r2c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_2" to="r1c4-r1c5" fromLane="0" toLane="2" via=":r1c4_14_0" dir="l" state="m"/>
    <connection from=":r1c4_14" to="r1c4-r1c5" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c4_3" to="r1c4-r0c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_4" to="r1c4-r1c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_4" to="r1c4-r1c3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c4_6" to="r1c4-r2c4" fromLane="0" toLane="1" via=":r1c4_15_0" dir="l" state="m"/>
    <connection from=":r1c4_15" to="r1c4-r2c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c4_7" to="r1c4-r1c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_8" to="r1c4-r0c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_9" to="r1c4-r1c3" fromLane="0" toLane="2" via=":r1c4_16_0" dir="l" state="m"/>
    <connection from=":r1c4_16" to="r1c4-r1c3" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c4_10" to="r1c4-r2c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_11" to="r1c4-r1c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_11" to="r1c4-r1c5" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c4_13" to="r1c4-r0c4" fromLane="0" toLane="1" via=":r1c4_17_0" dir="l" state="m"/>
    <connection from=":r1c4_17" to="r1c4-r0c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c5_0" to="r1c5-r1c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c5_1" to="r1c5-r2c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c5_2" to="r1c5-r1c6" fromLane="0" toLane="2" via=":r1c5_14_0" dir="l" state="m"/>
    <connection from=":r1c5_14" to="r1c5-r1c6" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c5_3" to="r1c5-r0c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c5_4" to="r1c5-r1c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c5_4" to="r1c5-r1c4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c5_6" to="r1c5-r2c5" fromLane="0" toLane="1" via=":r1c5_15_0" dir="l" state="m"/>
    <connection from=":r1c5_15" to="r1c5-r2c5" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c5_7" to="r1c5-r1c6" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c5_8" to="r1c5-r0c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c5_9" to="r1c5-r1c4" fromLane="0" toLane="2" via=":r1c5_16_0" dir="l" state="m"/>
    <connection from=":r1c5_16" to="r1c5-r1c4" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":r1c5_10" to="r1c5-r2c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c5_11" to="r1c5-r1c6" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c5_11" to="r1c5-r1c6" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":r1c5_13" to="r1c5-r0c5" fromLane="0" toLane="1" via=":r1c5_17_0" dir="l" state="m"/>
    <connection from=":r1c5_17" to="r1c5-r0c5" fromLane="0" toLane="1" dir="l" state="M"/>

</net>
