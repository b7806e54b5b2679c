<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="0.00,0.00,1500.00,1500.00" origBoundary="0.00,0.00,1500.00,1500.00" projParameter="!"/>

    <edge id=":r1c1_0" function="internal">
        <lane id=":r1c1_0_0" index="0" speed="6.51" length="9.03" shape="295.20,1210.40 294.85,1207.95 293.80,1206.20 292.05,1205.15 289.60,1204.80"/>
    </edge>
    <edge id=":r1c1_1" function="internal">
        <lane id=":r1c1_1_0" index="0" speed="13.89" length="20.80" shape="295.20,1210.40 295.20,1189.60"/>
    </edge>
    <edge id=":r1c1_2" function="internal">
        <lane id=":r1c1_2_0" index="0" speed="9.26" length="10.42" shape="298.40,1210.40 299.15,1205.15 301.40,1201.40 302.04,1201.02"/>
    </edge>
    <edge id=":r1c1_12" function="internal">
        <lane id=":r1c1_12_0" index="0" speed="9.26" length="8.93" shape="302.04,1201.02 305.15,1199.15 310.40,1198.40"/>
    </edge>
    <edge id=":r1c1_3" function="internal">
        <lane id=":r1c1_3_0" index="0" speed="6.51" length="9.03" shape="310.40,1204.80 307.95,1205.15 306.20,1206.20 305.15,1207.95 304.80,1210.40"/>
    </edge>
    <edge id=":r1c1_4" function="internal">
        <lane id=":r1c1_4_0" index="0" speed="13.89" length="20.80" shape="310.40,1204.80 289.60,1204.80"/>
    </edge>
    <edge id=":r1c1_5" function="internal">
        <lane id=":r1c1_5_0" index="0" speed="9.26" length="10.42" shape="310.40,1201.60 305.15,1200.85 301.40,1198.60 301.02,1197.96"/>
    </edge>
    <edge id=":r1c1_13" function="internal">
        <lane id=":r1c1_13_0" index="0" speed="9.26" length="8.93" shape="301.02,1197.96 299.15,1194.85 298.40,1189.60"/>
    </edge>
    <edge id=":r1c1_6" function="internal">
        <lane id=":r1c1_6_0" index="0" speed="6.51" length="9.03" shape="304.80,1189.60 305.15,1192.05 306.20,1193.80 307.95,1194.85 310.40,1195.20"/>
    </edge>
    <edge id=":r1c1_7" function="internal">
        <lane id=":r1c1_7_0" index="0" speed="13.89" length="20.80" shape="304.80,1189.60 304.80,1210.40"/>
    </edge>
    <edge id=":r1c1_8" function="internal">
        <lane id=":r1c1_8_0" index="0" speed="9.26" length="10.42" shape="301.60,1189.60 300.85,1194.85 298.60,1198.60 297.96,1198.98"/>
    </edge>
    <edge id=":r1c1_14" function="internal">
        <lane id=":r1c1_14_0" index="0" speed="9.26" length="8.93" shape="297.96,1198.98 294.85,1200.85 289.60,1201.60"/>
    </edge>
    <edge id=":r1c1_9" function="internal">
        <lane id=":r1c1_9_0" index="0" speed="6.51" length="9.03" shape="289.60,1195.20 292.05,1194.85 293.80,1193.80 294.85,1192.05 295.20,1189.60"/>
    </edge>
    <edge id=":r1c1_10" function="internal">
        <lane id=":r1c1_10_0" index="0" speed="13.89" length="20.80" shape="289.60,1195.20 310.40,1195.20"/>
    </edge>
    <edge id=":r1c1_11" function="internal">
        <lane id=":r1c1_11_0" index="0" speed="9.26" length="10.42" shape="289.60,1198.40 294.85,1199.15 298.60,1201.40 298.98,1202.04"/>
    </edge>
    <edge id=":r1c1_15" function="internal">
        <lane id=":r1c1_15_0" index="0" speed="9.26" length="8.93" shape="298.98,1202.04 300.85,1205.15 301.60,1210.40"/>
    </edge>
    <edge id=":r1c2_0" function="internal">
        <lane id=":r1c2_0_0" index="0" speed="6.51" length="9.03" shape="595.20,1210.40 594.85,1207.95 593.80,1206.20 592.05,1205.15 589.60,1204.80"/>
    </edge>
    <edge id=":r1c2_1" function="internal">
        <lane id=":r1c2_1_0" index="0" speed="13.89" length="20.80" shape="595.20,1210.40 595.20,1189.60"/>
    </edge>
    <edge id=":r1c2_2" function="internal">
        <lane id=":r1c2_2_0" index="0" speed="9.26" length="10.42" shape="598.40,1210.40 599.15,1205.15 601.40,1201.40 602.04,1201.02"/>
    </edge>
    <edge id=":r1c2_12" function="internal">
        <lane id=":r1c2_12_0" index="0" speed="9.26" length="8.93" shape="602.04,1201.02 605.15,1199.15 610.40,1198.40"/>
    </edge>
    <edge id=":r1c2_3" function="internal">
        <lane id=":r1c2_3_0" index="0" speed="6.51" length="9.03" shape="610.40,1204.80 607.95,1205.15 606.20,1206.20 605.15,1207.95 604.80,1210.40"/>
    </edge>
    <edge id=":r1c2_4" function="internal">
        <lane id=":r1c2_4_0" index="0" speed="13.89" length="20.80" shape="610.40,1204.80 589.60,1204.80"/>
    </edge>
    <edge id=":r1c2_5" function="internal">
        <lane id=":r1c2_5_0" index="0" speed="9.26" length="10.42" shape="610.40,1201.60 605.15,1200.85 601.40,1198.60 601.02,1197.96"/>
    </edge>
    <edge id=":r1c2_13" function="internal">
        <lane id=":r1c2_13_0" index="0" speed="9.26" length="8.93" shape="601.02,1197.96 599.15,1194.85 598.40,1189.60"/>
    </edge>
    <edge id=":r1c2_6" function="internal">
        <lane id=":r1c2_6_0" index="0" speed="6.51" length="9.03" shape="604.80,1189.60 605.15,1192.05 606.20,1193.80 607.95,1194.85 610.40,1195.20"/>
    </edge>
    <edge id=":r1c2_7" function="internal">
        <lane id=":r1c2_7_0" index="0" speed="13.89" length="20.80" shape="604.80,1189.60 604.80,1210.40"/>
    </edge>
    <edge id=":r1c2_8" function="internal">
        <lane id=":r1c2_8_0" index="0" speed="9.26" length="10.42" shape="601.60,1189.60 600.85,1194.85 598.60,1198.60 597.96,1198.98"/>
    </edge>
    <edge id=":r1c2_14" function="internal">
        <lane id=":r1c2_14_0" index="0" speed="9.26" length="8.93" shape="597.96,1198.98 594.85,1200.85 589.60,1201.60"/>
    </edge>
    <edge id=":r1c2_9" function="internal">
        <lane id=":r1c2_9_0" index="0" speed="6.51" length="9.03" shape="589.60,1195.20 592.05,1194.85 593.80,1193.80 594.85,1192.05 595.20,1189.60"/>
    </edge>
    <edge id=":r1c2_10" function="internal">
        <lane id=":r1c2_10_0" index="0" speed="13.89" length="20.80" shape="589.60,1195.20 610.40,1195.20"/>
    </edge>
    <edge id=":r1c2_11" function="internal">
        <lane id=":r1c2_11_0" index="0" speed="9.26" length="10.42" shape="589.60,1198.40 594.85,1199.15 598.60,1201.40 598.98,1202.04"/>
    </edge>
    <edge id=":r1c2_15" function="internal">
        <lane id=":r1c2_15_0" index="0" speed="9.26" length="8.93" shape="598.98,1202.04 600.85,1205.15 601.60,1210.40"/>
    </edge>
    <edge id=":r1c3_0" function="internal">
        <lane id=":r1c3_0_0" index="0" speed="6.51" length="9.03" shape="895.20,1210.40 894.85,1207.95 893.80,1206.20 892.05,1205.15 889.60,1204.80"/>
    </edge>
    <edge id=":r1c3_1" function="internal">
        <lane id=":r1c3_1_0" index="0" speed="13.89" length="20.80" shape="895.20,1210.40 895.20,1189.60"/>
    </edge>
    <edge id=":r1c3_2" function="internal">
        <lane id=":r1c3_2_0" index="0" speed="9.26" length="10.42" shape="898.40,1210.40 899.15,1205.15 901.40,1201.40 902.04,1201.02"/>
    </edge>
    <edge id=":r1c3_12" function="internal">
        <lane id=":r1c3_12_0" index="0" speed="9.26" length="8.93" shape="902.04,1201.02 905.15,1199.15 910.40,1198.40"/>
    </edge>
    <edge id=":r1c3_3" function="internal">
        <lane id=":r1c3_3_0" index="0" speed="6.51" length="9.03" shape="910.40,1204.80 907.95,1205.15 906.20,1206.20 905.15,1207.95 904.80,1210.40"/>
    </edge>
    <edge id=":r1c3_4" function="internal">
        <lane id=":r1c3_4_0" index="0" speed="13.89" length="20.80" shape="910.40,1204.80 889.60,1204.80"/>
    </edge>
    <edge id=":r1c3_5" function="internal">
        <lane id=":r1c3_5_0" index="0" speed="9.26" length="10.42" shape="910.40,1201.60 905.15,1200.85 901.40,1198.60 901.02,1197.96"/>
    </edge>
    <edge id=":r1c3_13" function="internal">
        <lane id=":r1c3_13_0" index="0" speed="9.26" length="8.93" shape="901.02,1197.96 899.15,1194.85 898.40,1189.60"/>
    </edge>
    <edge id=":r1c3_6" function="internal">
        <lane id=":r1c3_6_0" index="0" speed="6.51" length="9.03" shape="904.80,1189.60 905.15,1192.05 906.20,1193.80 907.95,1194.85 910.40,1195.20"/>
    </edge>
    <edge id=":r1c3_7" function="internal">
        <lane id=":r1c3_7_0" index="0" speed="13.89" length="20.80" shape="904.80,1189.60 904.80,1210.40"/>
    </edge>
    <edge id=":r1c3_8" function="internal">
        <lane id=":r1c3_8_0" index="0" speed="9.26" length="10.42" shape="901.60,1189.60 900.85,1194.85 898.60,1198.60 897.96,1198.98"/>
    </edge>
    <edge id=":r1c3_14" function="internal">
        <lane id=":r1c3_14_0" index="0" speed="9.26" length="8.93" shape="897.96,1198.98 894.85,1200.85 889.60,1201.60"/>
    </edge>
    <edge id=":r1c3_9" function="internal">
        <lane id=":r1c3_9_0" index="0" speed="6.51" length="9.03" shape="889.60,1195.20 892.05,1194.85 893.80,1193.80 894.85,1192.05 895.20,1189.60"/>
    </edge>
    <edge id=":r1c3_10" function="internal">
        <lane id=":r1c3_10_0" index="0" speed="13.89" length="20.80" shape="889.60,1195.20 910.40,1195.20"/>
    </edge>
    <edge id=":r1c3_11" function="internal">
        <lane id=":r1c3_11_0" index="0" speed="9.26" length="10.42" shape="889.60,1198.40 894.85,1199.15 898.60,1201.40 898.98,1202.04"/>
    </edge>
    <edge id=":r1c3_15" function="internal">
        <lane id=":r1c3_15_0" index="0" speed="9.26" length="8.93" shape="898.98,1202.04 900.85,1205.15 901.60,1210.40"/>
    </edge>
    <edge id=":r1c4_0" function="internal">
        <lane id=":r1c4_0_0" index="0" speed="6.51" length="9.03" shape="1195.20,1210.40 1194.85,1207.95 1193.80,1206.20 1192.05,1205.15 1189.60,1204.80"/>
    </edge>
    <edge id=":r1c4_1" function="internal">
        <lane id=":r1c4_1_0" index="0" speed="13.89" length="20.80" shape="1195.20,1210.40 1195.20,1189.60"/>
    </edge>
    <edge id=":r1c4_2" function="internal">
        <lane id=":r1c4_2_0" index="0" speed="9.26" length="10.42" shape="1198.40,1210.40 1199.15,1205.15 1201.40,1201.40 1202.04,1201.02"/>
    </edge>
    <edge id=":r1c4_12" function="internal">
        <lane id=":r1c4_12_0" index="0" speed="9.26" length="8.93" shape="1202.04,1201.02 1205.15,1199.15 1210.40,1198.40"/>
    </edge>
    <edge id=":r1c4_3" function="internal">
        <lane id=":r1c4_3_0" index="0" speed="6.51" length="9.03" shape="1210.40,1204.80 1207.95,1205.15 1206.20,1206.20 1205.15,1207.95 1204.80,1210.40"/>
    </edge>
    <edge id=":r1c4_4" function="internal">
        <lane id=":r1c4_4_0" index="0" speed="13.89" length="20.80" shape="1210.40,1204.80 1189.60,1204.80"/>
    </edge>
    <edge id=":r1c4_5" function="internal">
        <lane id=":r1c4_5_0" index="0" speed="9.26" length="10.42" shape="1210.40,1201.60 1205.15,1200.85 1201.40,1198.60 1201.02,1197.96"/>
    </edge>
    <edge id=":r1c4_13" function="internal">
        <lane id=":r1c4_13_0" index="0" speed="9.26" length="8.93" shape="1201.02,1197.96 1199.15,1194.85 1198.40,1189.60"/>
    </edge>
    <edge id=":r1c4_6" function="internal">
        <lane id=":r1c4_6_0" index="0" speed="6.51" length="9.03" shape="1204.80,1189.60 1205.15,1192.05 1206.20,1193.80 1207.95,1194.85 1210.40,1195.20"/>
    </edge>
    <edge id=":r1c4_7" function="internal">
        <lane id=":r1c4_7_0" index="0" speed="13.89" length="20.80" shape="1204.80,1189.60 1204.80,1210.40"/>
    </edge>
    <edge id=":r1c4_8" function="internal">
        <lane id=":r1c4_8_0" index="0" speed="9.26" length="10.42" shape="1201.60,1189.60 1200.85,1194.85 1198.60,1198.60 1197.96,1198.98"/>
    </edge>
    <edge id=":r1c4_14" function="internal">
        <lane id=":r1c4_14_0" index="0" speed="9.26" length="8.93" shape="1197.96,1198.98 1194.85,1200.85 1189.60,1201.60"/>
    </edge>
    <edge id=":r1c4_9" function="internal">
        <lane id=":r1c4_9_0" index="0" speed="6.51" length="9.03" shape="1189.60,1195.20 1192.05,1194.85 1193.80,1193.80 1194.85,1192.05 1195.20,1189.60"/>
    </edge>
    <edge id=":r1c4_10" function="internal">
        <lane id=":r1c4_10_0" index="0" speed="13.89" length="20.80" shape="1189.60,1195.20 1210.40,1195.20"/>
    </edge>
    <edge id=":r1c4_11" function="internal">
        <lane id=":r1c4_11_0" index="0" speed="9.26" length="10.42" shape="1189.60,1198.40 1194.85,1199.15 1198.60,1201.40 1198.98,1202.04"/>
    </edge>
    <edge id=":r1c4_15" function="internal">
        <lane id=":r1c4_15_0" index="0" speed="9.26" length="8.93" shape="1198.98,1202.04 1200.85,1205.15 1201.60,1210.40"/>
    </edge>
    <edge id=":r2c1_0" function="internal">
        <lane id=":r2c1_0_0" index="0" speed="6.51" length="9.03" shape="295.20,910.40 294.85,907.95 293.80,906.20 292.05,905.15 289.60,904.80"/>
    </edge>
    <edge id=":r2c1_1" function="internal">
        <lane id=":r2c1_1_0" index="0" speed="13.89" length="20.80" shape="295.20,910.40 295.20,889.60"/>
    </edge>
    <edge id=":r2c1_2" function="internal">
        <lane id=":r2c1_2_0" index="0" speed="9.26" length="10.42" shape="298.40,910.40 299.15,905.15 301.40,901.40 302.04,901.02"/>
    </edge>
    <edge id=":r2c1_12" function="internal">
        <lane id=":r2c1_12_0" index="0" speed="9.26" length="8.93" shape="302.04,901.02 305.15,899.15 310.40,898.40"/>
    </edge>
    <edge id=":r2c1_3" function="internal">
        <lane id=":r2c1_3_0" index="0" speed="6.51" length="9.03" shape="310.40,904.80 307.95,905.15 306.20,906.20 305.15,907.95 304.80,910.40"/>
    </edge>
    <edge id=":r2c1_4" function="internal">
        <lane id=":r2c1_4_0" index="0" speed="13.89" length="20.80" shape="310.40,904.80 289.60,904.80"/>
    </edge>
    <edge id=":r2c1_5" function="internal">
        <lane id=":r2c1_5_0" index="0" speed="9.26" length="10.42" shape="310.40,901.60 305.15,900.85 301.40,898.60 301.02,897.96"/>
    </edge>
    <edge id=":r2c1_13" function="internal">
        <lane id=":r2c1_13_0" index="0" speed="9.26" length="8.93" shape="301.02,897.96 299.15,894.85 298.40,889.60"/>
    </edge>
    <edge id=":r2c1_6" function="internal">
        <lane id=":r2c1_6_0" index="0" speed="6.51" length="9.03" shape="304.80,889.60 305.15,892.05 306.20,893.80 307.95,894.85 310.40,895.20"/>
    </edge>
    <edge id=":r2c1_7" function="internal">
        <lane id=":r2c1_7_0" index="0" speed="13.89" length="20.80" shape="304.80,889.60 304.80,910.40"/>
    </edge>
    <edge id=":r2c1_8" function="internal">
        <lane id=":r2c1_8_0" index="0" speed="9.26" length="10.42" shape="301.60,889.60 300.85,894.85 298.60,898.60 297.96,898.98"/>
    </edge>
    <edge id=":r2c1_14" function="internal">
        <lane id=":r2c1_14_0" index="0" speed="9.26" length="8.93" shape="297.96,898.98 294.85,900.85 289.60,901.60"/>
    </edge>
    <edge id=":r2c1_9" function="internal">
        <lane id=":r2c1_9_0" index="0" speed="6.51" length="9.03" shape="289.60,895.20 292.05,894.85 293.80,893.80 294.85,892.05 295.20,889.60"/>
    </edge>
    <edge id=":r2c1_10" function="internal">
        <lane id=":r2c1_10_0" index="0" speed="13.89" length="20.80" shape="289.60,895.20 310.40,895.20"/>
    </edge>
    <edge id=":r2c1_11" function="internal">
        <lane id=":r2c1_11_0" index="0" speed="9.26" length="10.42" shape="289.60,898.40 294.85,899.15 298.60,901.40 298.98,902.04"/>
    </edge>
    <edge id=":r2c1_15" function="internal">
        <lane id=":r2c1_15_0" index="0" speed="9.26" length="8.93" shape="298.98,902.04 300.85,905.15 301.60,910.40"/>
    </edge>
    <edge id=":r2c2_0" function="internal">
        <lane id=":r2c2_0_0" index="0" speed="6.51" length="9.03" shape="595.20,910.40 594.85,907.95 593.80,906.20 592.05,905.15 589.60,904.80"/>
    </edge>
    <edge id=":r2c2_1" function="internal">
        <lane id=":r2c2_1_0" index="0" speed="13.89" length="20.80" shape="595.20,910.40 595.20,889.60"/>
    </edge>
    <edge id=":r2c2_2" function="internal">
        <lane id=":r2c2_2_0" index="0" speed="9.26" length="10.42" shape="598.40,910.40 599.15,905.15 601.40,901.40 602.04,901.02"/>
    </edge>
    <edge id=":r2c2_12" function="internal">
        <lane id=":r2c2_12_0" index="0" speed="9.26" length="8.93" shape="602.04,901.02 605.15,899.15 610.40,898.40"/>
    </edge>
    <edge id=":r2c2_3" function="internal">
        <lane id=":r2c2_3_0" index="0" speed="6.51" length="9.03" shape="610.40,904.80 607.95,905.15 606.20,906.20 605.15,907.95 604.80,910.40"/>
    </edge>
    <edge id=":r2c2_4" function="internal">
        <lane id=":r2c2_4_0" index="0" speed="13.89" length="20.80" shape="610.40,904.80 589.60,904.80"/>
    </edge>
    <edge id=":r2c2_5" function="internal">
        <lane id=":r2c2_5_0" index="0" speed="9.26" length="10.42" shape="610.40,901.60 605.15,900.85 601.40,898.60 601.02,897.96"/>
    </edge>
    <edge id=":r2c2_13" function="internal">
        <lane id=":r2c2_13_0" index="0" speed="9.26" length="8.93" shape="601.02,897.96 599.15,894.85 598.40,889.60"/>
    </edge>
    <edge id=":r2c2_6" function="internal">
        <lane id=":r2c2_6_0" index="0" speed="6.51" length="9.03" shape="604.80,889.60 605.15,892.05 606.20,893.80 607.95,894.85 610.40,895.20"/>
    </edge>
    <edge id=":r2c2_7" function="internal">
        <lane id=":r2c2_7_0" index="0" speed="13.89" length="20.80" shape="604.80,889.60 604.80,910.40"/>
    </edge>
    <edge id=":r2c2_8" function="internal">
        <lane id=":r2c2_8_0" index="0" speed="9.26" length="10.42" shape="601.60,889.60 600.85,894.85 598.60,898.60 597.96,898.98"/>
    </edge>
    <edge id=":r2c2_14" function="internal">
        <lane id=":r2c2_14_0" index="0" speed="9.26" length="8.93" shape="597.96,898.98 594.85,900.85 589.60,901.60"/>
    </edge>
    <edge id=":r2c2_9" function="internal">
        <lane id=":r2c2_9_0" index="0" speed="6.51" length="9.03" shape="589.60,895.20 592.05,894.85 593.80,893.80 594.85,892.05 595.20,889.60"/>
    </edge>
    <edge id=":r2c2_10" function="internal">
        <lane id=":r2c2_10_0" index="0" speed="13.89" length="20.80" shape="589.60,895.20 610.40,895.20"/>
    </edge>
    <edge id=":r2c2_11" function="internal">
        <lane id=":r2c2_11_0" index="0" speed="9.26" length="10.42" shape="589.60,898.40 594.85,899.15 598.60,901.40 598.98,902.04"/>
    </edge>
    <edge id=":r2c2_15" function="internal">
        <lane id=":r2c2_15_0" index="0" speed="9.26" length="8.93" shape="598.98,902.04 600.85,905.15 601.60,910.40"/>
    </edge>
    <edge id=":r2c3_0" function="internal">
        <lane id=":r2c3_0_0" index="0" speed="6.51" length="9.03" shape="895.20,910.40 894.85,907.95 893.80,906.20 892.05,905.15 889.60,904.80"/>
    </edge>
    <edge id=":r2c3_1" function="internal">
        <lane id=":r2c3_1_0" index="0" speed="13.89" length="20.80" shape="895.20,910.40 895.20,889.60"/>
    </edge>
    <edge id=":r2c3_2" function="internal">
        <lane id=":r2c3_2_0" index="0" speed="9.26" length="10.42" shape="898.40,910.40 899.15,905.15 901.40,901.40 902.04,901.02"/>
    </edge>
    <edge id=":r2c3_12" function="internal">
        <lane id=":r2c3_12_0" index="0" speed="9.26" length="8.93" shape="902.04,901.02 905.15,899.15 910.40,898.40"/>
    </edge>
    <edge id=":r2c3_3" function="internal">
        <lane id=":r2c3_3_0" index="0" speed="6.51" length="9.03" shape="910.40,904.80 907.95,905.15 906.20,906.20 905.15,907.95 904.80,910.40"/>
    </edge>
    <edge id=":r2c3_4" function="internal">
        <lane id=":r2c3_4_0" index="0" speed="13.89" length="20.80" shape="910.40,904.80 889.60,904.80"/>
    </edge>
    <edge id=":r2c3_5" function="internal">
        <lane id=":r2c3_5_0" index="0" speed="9.26" length="10.42" shape="910.40,901.60 905.15,900.85 901.40,898.60 901.02,897.96"/>
    </edge>
    <edge id=":r2c3_13" function="internal">
        <lane id=":r2c3_13_0" index="0" speed="9.26" length="8.93" shape="901.02,897.96 899.15,894.85 898.40,889.60"/>
    </edge>
    <edge id=":r2c3_6" function="internal">
        <lane id=":r2c3_6_0" index="0" speed="6.51" length="9.03" shape="904.80,889.60 905.15,892.05 906.20,893.80 907.95,894.85 910.40,895.20"/>
    </edge>
    <edge id=":r2c3_7" function="internal">
        <lane id=":r2c3_7_0" index="0" speed="13.89" length="20.80" shape="904.80,889.60 904.80,910.40"/>
    </edge>
    <edge id=":r2c3_8" function="internal">
        <lane id=":r2c3_8_0" index="0" speed="9.26" length="10.42" shape="901.60,889.60 900.85,894.85 898.60,898.60 897.96,898.98"/>
    </edge>
    <edge id=":r2c3_14" function="internal">
        <lane id=":r2c3_14_0" index="0" speed="9.26" length="8.93" shape="897.96,898.98 894.85,900.85 889.60,901.60"/>
    </edge>
    <edge id=":r2c3_9" function="internal">
        <lane id=":r2c3_9_0" index="0" speed="6.51" length="9.03" shape="889.60,895.20 892.05,894.85 893.80,893.80 894.85,892.05 895.20,889.60"/>
    </edge>
    <edge id=":r2c3_10" function="internal">
        <lane id=":r2c3_10_0" index="0" speed="13.89" length="20.80" shape="889.60,895.20 910.40,895.20"/>
    </edge>
    <edge id=":r2c3_11" function="internal">
        <lane id=":r2c3_11_0" index="0" speed="9.26" length="10.42" shape="889.60,898.40 894.85,899.15 898.60,901.40 898.98,902.04"/>
    </edge>
    <edge id=":r2c3_15" function="internal">
        <lane id=":r2c3_15_0" index="0" speed="9.26" length="8.93" shape="898.98,902.04 900.85,905.15 901.60,910.40"/>
    </edge>
    <edge id=":r2c4_0" function="internal">
        <lane id=":r2c4_0_0" index="0" speed="6.51" length="9.03" shape="1195.20,910.40 1194.85,907.95 1193.80,906.20 1192.05,905.15 1189.60,904.80"/>
    </edge>
    <edge id=":r2c4_1" function="internal">
        <lane id=":r2c4_1_0" index="0" speed="13.89" length="20.80" shape="1195.20,910.40 1195.20,889.60"/>
    </edge>
    <edge id=":r2c4_2" function="internal">
        <lane id=":r2c4_2_0" index="0" speed="9.26" length="10.42" shape="1198.40,910.40 1199.15,905.15 1201.40,901.40 1202.04,901.02"/>
    </edge>
    <edge id=":r2c4_12" function="internal">
        <lane id=":r2c4_12_0" index="0" speed="9.26" length="8.93" shape="1202.04,901.02 1205.15,899.15 1210.40,898.40"/>
    </edge>
    <edge id=":r2c4_3" function="internal">
        <lane id=":r2c4_3_0" index="0" speed="6.51" length="9.03" shape="1210.40,904.80 1207.95,905.15 1206.20,906.20 1205.15,907.95 1204.80,910.40"/>
    </edge>
    <edge id=":r2c4_4" function="internal">
        <lane id=":r2c4_4_0" index="0" speed="13.89" length="20.80" shape="1210.40,904.80 1189.60,904.80"/>
    </edge>
    <edge id=":r2c4_5" function="internal">
        <lane id=":r2c4_5_0" index="0" speed="9.26" length="10.42" shape="1210.40,901.60 1205.15,900.85 1201.40,898.60 1201.02,897.96"/>
    </edge>
    <edge id=":r2c4_13" function="internal">
        <lane id=":r2c4_13_0" index="0" speed="9.26" length="8.93" shape="1201.02,897.96 1199.15,894.85 1198.40,889.60"/>
    </edge>
    <edge id=":r2c4_6" function="internal">
        <lane id=":r2c4_6_0" index="0" speed="6.51" length="9.03" shape="1204.80,889.60 1205.15,892.05 1206.20,893.80 1207.95,894.85 1210.40,895.20"/>
    </edge>
    <edge id=":r2c4_7" function="internal">
        <lane id=":r2c4_7_0" index="0" speed="13.89" length="20.80" shape="1204.80,889.60 1204.80,910.40"/>
    </edge>
    <edge id=":r2c4_8" function="internal">
        <lane id=":r2c4_8_0" index="0" speed="9.26" length="10.42" shape="1201.60,889.60 1200.85,894.85 1198.60,898.60 1197.96,898.98"/>
    </edge>
    <edge id=":r2c4_14" function="internal">
        <lane id=":r2c4_14_0" index="0" speed="9.26" length="8.93" shape="1197.96,898.98 1194.85,900.85 1189.60,901.60"/>
    </edge>
    <edge id=":r2c4_9" function="internal">
        <lane id=":r2c4_9_0" index="0" speed="6.51" length="9.03" shape="1189.60,895.20 1192.05,894.85 1193.80,893.80 1194.85,892.05 1195.20,889.60"/>
    </edge>
    <edge id=":r2c4_10" function="internal">
        <lane id=":r2c4_10_0" index="0" speed="13.89" length="20.80" shape="1189.60,895.20 1210.40,895.20"/>
    </edge>
    <edge id=":r2c4_11" function="internal">
        <lane id=":r2c4_11_0" index="0" speed="9.26" length="10.42" shape="1189.60,898.40 1194.85,899.15 1198.60,901.40 1198.98,902.04"/>
    </edge>
    <edge id=":r2c4_15" function="internal">
        <lane id=":r2c4_15_0" index="0" speed="9.26" length="8.93" shape="1198.98,902.04 1200.85,905.15 1201.60,910.40"/>
    </edge>
    <edge id=":r3c1_0" function="internal">
        <lane id=":r3c1_0_0" index="0" speed="6.51" length="9.03" shape="295.20,610.40 294.85,607.95 293.80,606.20 292.05,605.15 289.60,604.80"/>
    </edge>
    <edge id=":r3c1_1" function="internal">
        <lane id=":r3c1_1_0" index="0" speed="13.89" length="20.80" shape="295.20,610.40 295.20,589.60"/>
    </edge>
    <edge id=":r3c1_2" function="internal">
        <lane id=":r3c1_2_0" index="0" speed="9.26" length="10.42" shape="298.40,610.40 299.15,605.15 301.40,601.40 302.04,601.02"/>
    </edge>
    <edge id=":r3c1_12" function="internal">
        <lane id=":r3c1_12_0" index="0" speed="9.26" length="8.93" shape="302.04,601.02 305.15,599.15 310.40,598.40"/>
    </edge>
    <edge id=":r3c1_3" function="internal">
        <lane id=":r3c1_3_0" index="0" speed="6.51" length="9.03" shape="310.40,604.80 307.95,605.15 306.20,606.20 305.15,607.95 304.80,610.40"/>
    </edge>
    <edge id=":r3c1_4" function="internal">
        <lane id=":r3c1_4_0" index="0" speed="13.89" length="20.80" shape="310.40,604.80 289.60,604.80"/>
    </edge>
    <edge id=":r3c1_5" function="internal">
        <lane id=":r3c1_5_0" index="0" speed="9.26" length="10.42" shape="310.40,601.60 305.15,600.85 301.40,598.60 301.02,597.96"/>
    </edge>
    <edge id=":r3c1_13" function="internal">
        <lane id=":r3c1_13_0" index="0" speed="9.26" length="8.93" shape="301.02,597.96 299.15,594.85 298.40,589.60"/>
    </edge>
    <edge id=":r3c1_6" function="internal">
        <lane id=":r3c1_6_0" index="0" speed="6.51" length="9.03" shape="304.80,589.60 305.15,592.05 306.20,593.80 307.95,594.85 310.40,595.20"/>
    </edge>
    <edge id=":r3c1_7" function="internal">
        <lane id=":r3c1_7_0" index="0" speed="13.89" length="20.80" shape="304.80,589.60 304.80,610.40"/>
    </edge>
    <edge id=":r3c1_8" function="internal">
        <lane id=":r3c1_8_0" index="0" speed="9.26" length="10.42" shape="301.60,589.60 300.85,594.85 298.60,598.60 297.96,598.98"/>
    </edge>
    <edge id=":r3c1_14" function="internal">
        <lane id=":r3c1_14_0" index="0" speed="9.26" length="8.93" shape="297.96,598.98 294.85,600.85 289.60,601.60"/>
    </edge>
    <edge id=":r3c1_9" function="internal">
        <lane id=":r3c1_9_0" index="0" speed="6.51" length="9.03" shape="289.60,595.20 292.05,594.85 293.80,593.80 294.85,592.05 295.20,589.60"/>
    </edge>
    <edge id=":r3c1_10" function="internal">
        <lane id=":r3c1_10_0" index="0" speed="13.89" length="20.80" shape="289.60,595.20 310.40,595.20"/>
    </edge>
    <edge id=":r3c1_11" function="internal">
        <lane id=":r3c1_11_0" index="0" speed="9.26" length="10.42" shape="289.60,598.40 294.85,599.15 298.60,601.40 298.98,602.04"/>
    </edge>
    <edge id=":r3c1_15" function="internal">
        <lane id=":r3c1_15_0" index="0" speed="9.26" length="8.93" shape="298.98,602.04 300.85,605.15 301.60,610.40"/>
    </edge>
    <edge id=":r3c2_0" function="internal">
        <lane id=":r3c2_0_0" index="0" speed="6.51" length="9.03" shape="595.20,610.40 594.85,607.95 593.80,606.20 592.05,605.15 589.60,604.80"/>
    </edge>
    <edge id=":r3c2_1" function="internal">
        <lane id=":r3c2_1_0" index="0" speed="13.89" length="20.80" shape="595.20,610.40 595.20,589.60"/>
    </edge>
    <edge id=":r3c2_2" function="internal">
        <lane id=":r3c2_2_0" index="0" speed="9.26" length="10.42" shape="598.40,610.40 599.15,605.15 601.40,601.40 602.04,601.02"/>
    </edge>
    <edge id=":r3c2_12" function="internal">
        <lane id=":r3c2_12_0" index="0" speed="9.26" length="8.93" shape="602.04,601.02 605.15,599.15 610.40,598.40"/>
    </edge>
    <edge id=":r3c2_3" function="internal">
        <lane id=":r3c2_3_0" index="0" speed="6.51" length="9.03" shape="610.40,604.80 607.95,605.15 606.20,606.20 605.15,607.95 604.80,610.40"/>
    </edge>
    <edge id=":r3c2_4" function="internal">
        <lane id=":r3c2_4_0" index="0" speed="13.89" length="20.80" shape="610.40,604.80 589.60,604.80"/>
    </edge>
    <edge id=":r3c2_5" function="internal">
        <lane id=":r3c2_5_0" index="0" speed="9.26" length="10.42" shape="610.40,601.60 605.15,600.85 601.40,598.60 601.02,597.96"/>
    </edge>
    <edge id=":r3c2_13" function="internal">
        <lane id=":r3c2_13_0" index="0" speed="9.26" length="8.93" shape="601.02,597.96 599.15,594.85 598.40,589.60"/>
    </edge>
    <edge id=":r3c2_6" function="internal">
        <lane id=":r3c2_6_0" index="0" speed="6.51" length="9.03" shape="604.80,589.60 605.15,592.05 606.20,593.80 607.95,594.85 610.40,595.20"/>
    </edge>
    <edge id=":r3c2_7" function="internal">
        <lane id=":r3c2_7_0" index="0" speed="13.89" length="20.80" shape="604.80,589.60 604.80,610.40"/>
    </edge>
    <edge id=":r3c2_8" function="internal">
        <lane id=":r3c2_8_0" index="0" speed="9.26" length="10.42" shape="601.60,589.60 600.85,594.85 598.60,598.60 597.96,598.98"/>
    </edge>
    <edge id=":r3c2_14" function="internal">
        <lane id=":r3c2_14_0" index="0" speed="9.26" length="8.93" shape="597.96,598.98 594.85,600.85 589.60,601.60"/>
    </edge>
    <edge id=":r3c2_9" function="internal">
        <lane id=":r3c2_9_0" index="0" speed="6.51" length="9.03" shape="589.60,595.20 592.05,594.85 593.80,593.80 594.85,592.05 595.20,589.60"/>
    </edge>
    <edge id=":r3c2_10" function="internal">
        <lane id=":r3c2_10_0" index="0" speed="13.89" length="20.80" shape="589.60,595.20 610.40,595.20"/>
    </edge>
    <edge id=":r3c2_11" function="internal">
        <lane id=":r3c2_11_0" index="0" speed="9.26" length="10.42" shape="589.60,598.40 594.85,599.15 598.60,601.40 598.98,602.04"/>
    </edge>
    <edge id=":r3c2_15" function="internal">
        <lane id=":r3c2_15_0" index="0" speed="9.26" length="8.93" shape="598.98,602.04 600.85,605.15 601.60,610.40"/>
    </edge>
    <edge id=":r3c3_0" function="internal">
        <lane id=":r3c3_0_0" index="0" speed="6.51" length="9.03" shape="895.20,610.40 894.85,607.95 893.80,606.20 892.05,605.15 889.60,604.80"/>
    </edge>
    <edge id=":r3c3_1" function="internal">
        <lane id=":r3c3_1_0" index="0" speed="13.89" length="20.80" shape="895.20,610.40 895.20,589.60"/>
    </edge>
    <edge id=":r3c3_2" function="internal">
        <lane id=":r3c3_2_0" index="0" speed="9.26" length="10.42" shape="898.40,610.40 899.15,605.15 901.40,601.40 902.04,601.02"/>
    </edge>
    <edge id=":r3c3_12" function="internal">
        <lane id=":r3c3_12_0" index="0" speed="9.26" length="8.93" shape="902.04,601.02 905.15,599.15 910.40,598.40"/>
    </edge>
    <edge id=":r3c3_3" function="internal">
        <lane id=":r3c3_3_0" index="0" speed="6.51" length="9.03" shape="910.40,604.80 907.95,605.15 906.20,606.20 905.15,607.95 904.80,610.40"/>
    </edge>
    <edge id=":r3c3_4" function="internal">
        <lane id=":r3c3_4_0" index="0" speed="13.89" length="20.80" shape="910.40,604.80 889.60,604.80"/>
    </edge>
    <edge id=":r3c3_5" function="internal">
        <lane id=":r3c3_5_0" index="0" speed="9.26" length="10.42" shape="910.40,601.60 905.15,600.85 901.40,598.60 901.02,597.96"/>
    </edge>
    <edge id=":r3c3_13" function="internal">
        <lane id=":r3c3_13_0" index="0" speed="9.26" length="8.93" shape="901.02,597.96 899.15,594.85 898.40,589.60"/>
    </edge>
    <edge id=":r3c3_6" function="internal">
        <lane id=":r3c3_6_0" index="0" speed="6.51" length="9.03" shape="904.80,589.60 905.15,592.05 906.20,593.80 907.95,594.85 910.40,595.20"/>
    </edge>
    <edge id=":r3c3_7" function="internal">
        <lane id=":r3c3_7_0" index="0" speed="13.89" length="20.80" shape="904.80,589.60 904.80,610.40"/>
    </edge>
    <edge id=":r3c3_8" function="internal">
        <lane id=":r3c3_8_0" index="0" speed="9.26" length="10.42" shape="901.60,589.60 900.85,594.85 898.60,598.60 897.96,598.98"/>
    </edge>
    <edge id=":r3c3_14" function="internal">
        <lane id=":r3c3_14_0" index="0" speed="9.26" length="8.93" shape="897.96,598.98 894.85,600.85 889.60,601.60"/>
    </edge>
    <edge id=":r3c3_9" function="internal">
        <lane id=":r3c3_9_0" index="0" speed="6.51" length="9.03" shape="889.60,595.20 892.05,594.85 893.80,593.80 894.85,592.05 895.20,589.60"/>
    </edge>
    <edge id=":r3c3_10" function="internal">
        <lane id=":r3c3_10_0" index="0" speed="13.89" length="20.80" shape="889.60,595.20 910.40,595.20"/>
    </edge>
    <edge id=":r3c3_11" function="internal">
        <lane id=":r3c3_11_0" index="0" speed="9.26" length="10.42" shape="889.60,598.40 894.85,599.15 898.60,601.40 898.98,602.04"/>
    </edge>
    <edge id=":r3c3_15" function="internal">
        <lane id=":r3c3_15_0" index="0" speed="9.26" length="8.93" shape="898.98,602.04 900.85,605.15 901.60,610.40"/>
    </edge>
    <edge id=":r3c4_0" function="internal">
        <lane id=":r3c4_0_0" index="0" speed="6.51" length="9.03" shape="1195.20,610.40 1194.85,607.95 1193.80,606.20 1192.05,605.15 1189.60,604.80"/>
    </edge>
    <edge id=":r3c4_1" function="internal">
        <lane id=":r3c4_1_0" index="0" speed="13.89" length="20.80" shape="1195.20,610.40 1195.20,589.60"/>
    </edge>
    <edge id=":r3c4_2" function="internal">
        <lane id=":r3c4_2_0" index="0" speed="9.26" length="10.42" shape="1198.40,610.40 1199.15,605.15 1201.40,601.40 1202.04,601.02"/>
    </edge>
    <edge id=":r3c4_12" function="internal">
        <lane id=":r3c4_12_0" index="0" speed="9.26" length="8.93" shape="1202.04,601.02 1205.15,599.15 1210.40,598.40"/>
    </edge>
    <edge id=":r3c4_3" function="internal">
        <lane id=":r3c4_3_0" index="0" speed="6.51" length="9.03" shape="1210.40,604.80 1207.95,605.15 1206.20,606.20 1205.15,607.95 1204.80,610.40"/>
    </edge>
    <edge id=":r3c4_4" function="internal">
        <lane id=":r3c4_4_0" index="0" speed="13.89" length="20.80" shape="1210.40,604.80 1189.60,604.80"/>
    </edge>
    <edge id=":r3c4_5" function="internal">
        <lane id=":r3c4_5_0" index="0" speed="9.26" length="10.42" shape="1210.40,601.60 1205.15,600.85 1201.40,598.60 1201.02,597.96"/>
    </edge>
    <edge id=":r3c4_13" function="internal">
        <lane id=":r3c4_13_0" index="0" speed="9.26" length="8.93" shape="1201.02,597.96 1199.15,594.85 1198.40,589.60"/>
    </edge>
    <edge id=":r3c4_6" function="internal">
        <lane id=":r3c4_6_0" index="0" speed="6.51" length="9.03" shape="1204.80,589.60 1205.15,592.05 1206.20,593.80 1207.95,594.85 1210.40,595.20"/>
    </edge>
    <edge id=":r3c4_7" function="internal">
        <lane id=":r3c4_7_0" index="0" speed="13.89" length="20.80" shape="1204.80,589.60 1204.80,610.40"/>
    </edge>
    <edge id=":r3c4_8" function="internal">
        <lane id=":r3c4_8_0" index="0" speed="9.26" length="10.42" shape="1201.60,589.60 1200.85,594.85 1198.60,598.60 1197.96,598.98"/>
    </edge>
    <edge id=":r3c4_14" function="internal">
        <lane id=":r3c4_14_0" index="0" speed="9.26" length="8.93" shape="1197.96,598.98 1194.85,600.85 1189.60,601.60"/>
    </edge>
    <edge id=":r3c4_9" function="internal">
        <lane id=":r3c4_9_0" index="0" speed="6.51" length="9.03" shape="1189.60,595.20 1192.05,594.85 1193.80,593.80 1194.85,592.05 1195.20,589.60"/>
    </edge>
    <edge id=":r3c4_10" function="internal">
        <lane id=":r3c4_10_0" index="0" speed="13.89" length="20.80" shape="1189.60,595.20 1210.40,595.20"/>
    </edge>
    <edge id=":r3c4_11" function="internal">
        <lane id=":r3c4_11_0" index="0" speed="9.26" length="10.42" shape="1189.60,598.40 1194.85,599.15 1198.60,601.40 1198.98,602.04"/>
    </edge>
    <edge id=":r3c4_15" function="internal">
        <lane id=":r3c4_15_0" index="0" speed="9.26" length="8.93" shape="1198.98,602.04 1200.85,605.15 1201.60,610.40"/>
    </edge>
    <edge id=":r4c1_0" function="internal">
        <lane id=":r4c1_0_0" index="0" speed="6.51" length="9.03" shape="295.20,310.40 294.85,307.95 293.80,306.20 292.05,305.15 289.60,304.80"/>
    </edge>
    <edge id=":r4c1_1" function="internal">
        <lane id=":r4c1_1_0" index="0" speed="13.89" length="20.80" shape="295.20,310.40 295.20,289.60"/>
    </edge>
    <edge id=":r4c1_2" function="internal">
        <lane id=":r4c1_2_0" index="0" speed="9.26" length="10.42" shape="298.40,310.40 299.15,305.15 301.40,301.40 302.04,301.02"/>
    </edge>
    <edge id=":r4c1_12" function="internal">
        <lane id=":r4c1_12_0" index="0" speed="9.26" length="8.93" shape="302.04,301.02 305.15,299.15 310.40,298.40"/>
    </edge>
    <edge id=":r4c1_3" function="internal">
        <lane id=":r4c1_3_0" index="0" speed="6.51" length="9.03" shape="310.40,304.80 307.95,305.15 306.20,306.20 305.15,307.95 304.80,310.40"/>
    </edge>
    <edge id=":r4c1_4" function="internal">
        <lane id=":r4c1_4_0" index="0" speed="13.89" length="20.80" shape="310.40,304.80 289.60,304.80"/>
    </edge>
    <edge id=":r4c1_5" function="internal">
        <lane id=":r4c1_5_0" index="0" speed="9.26" length="10.42" shape="310.40,301.60 305.15,300.85 301.40,298.60 301.02,297.96"/>
    </edge>
    <edge id=":r4c1_13" function="internal">
        <lane id=":r4c1_13_0" index="0" speed="9.26" length="8.93" shape="301.02,297.96 299.15,294.85 298.40,289.60"/>
    </edge>
    <edge id=":r4c1_6" function="internal">
        <lane id=":r4c1_6_0" index="0" speed="6.51" length="9.03" shape="304.80,289.60 305.15,292.05 306.20,293.80 307.95,294.85 310.40,295.20"/>
    </edge>
    <edge id=":r4c1_7" function="internal">
        <lane id=":r4c1_7_0" index="0" speed="13.89" length="20.80" shape="304.80,289.60 304.80,310.40"/>
    </edge>
    <edge id=":r4c1_8" function="internal">
        <lane id=":r4c1_8_0" index="0" speed="9.26" length="10.42" shape="301.60,289.60 300.85,294.85 298.60,298.60 297.96,298.98"/>
    </edge>
    <edge id=":r4c1_14" function="internal">
        <lane id=":r4c1_14_0" index="0" speed="9.26" length="8.93" shape="297.96,298.98 294.85,300.85 289.60,301.60"/>
    </edge>
    <edge id=":r4c1_9" function="internal">
        <lane id=":r4c1_9_0" index="0" speed="6.51" length="9.03" shape="289.60,295.20 292.05,294.85 293.80,293.80 294.85,292.05 295.20,289.60"/>
    </edge>
    <edge id=":r4c1_10" function="internal">
        <lane id=":r4c1_10_0" index="0" speed="13.89" length="20.80" shape="289.60,295.20 310.40,295.20"/>
    </edge>
    <edge id=":r4c1_11" function="internal">
        <lane id=":r4c1_11_0" index="0" speed="9.26" length="10.42" shape="289.60,298.40 294.85,299.15 298.60,301.40 298.98,302.04"/>
    </edge>
    <edge id=":r4c1_15" function="internal">
        <lane id=":r4c1_15_0" index="0" speed="9.26" length="8.93" shape="298.98,302.04 300.85,305.15 301.60,310.40"/>
    </edge>
    <edge id=":r4c2_0" function="internal">
        <lane id=":r4c2_0_0" index="0" speed="6.51" length="9.03" shape="595.20,310.40 594.85,307.95 593.80,306.20 592.05,305.15 589.60,304.80"/>
    </edge>
    <edge id=":r4c2_1" function="internal">
        <lane id=":r4c2_1_0" index="0" speed="13.89" length="20.80" shape="595.20,310.40 595.20,289.60"/>
    </edge>
    <edge id=":r4c2_2" function="internal">
        <lane id=":r4c2_2_0" index="0" speed="9.26" length="10.42" shape="598.40,310.40 599.15,305.15 601.40,301.40 602.04,301.02"/>
    </edge>
    <edge id=":r4c2_12" function="internal">
        <lane id=":r4c2_12_0" index="0" speed="9.26" length="8.93" shape="602.04,301.02 605.15,299.15 610.40,298.40"/>
    </edge>
    <edge id=":r4c2_3" function="internal">
        <lane id=":r4c2_3_0" index="0" speed="6.51" length="9.03" shape="610.40,304.80 607.95,305.15 606.20,306.20 605.15,307.95 604.80,310.40"/>
    </edge>
    <edge id=":r4c2_4" function="internal">
        <lane id=":r4c2_4_0" index="0" speed="13.89" length="20.80" shape="610.40,304.80 589.60,304.80"/>
    </edge>
    <edge id=":r4c2_5" function="internal">
        <lane id=":r4c2_5_0" index="0" speed="9.26" length="10.42" shape="610.40,301.60 605.15,300.85 601.40,298.60 601.02,297.96"/>
    </edge>
    <edge id=":r4c2_13" function="internal">
        <lane id=":r4c2_13_0" index="0" speed="9.26" length="8.93" shape="601.02,297.96 599.15,294.85 598.40,289.60"/>
    </edge>
    <edge id=":r4c2_6" function="internal">
        <lane id=":r4c2_6_0" index="0" speed="6.51" length="9.03" shape="604.80,289.60 605.15,292.05 606.20,293.80 607.95,294.85 610.40,295.20"/>
    </edge>
    <edge id=":r4c2_7" function="internal">
        <lane id=":r4c2_7_0" index="0" speed="13.89" length="20.80" shape="604.80,289.60 604.80,310.40"/>
    </edge>
    <edge id=":r4c2_8" function="internal">
        <lane id=":r4c2_8_0" index="0" speed="9.26" length="10.42" shape="601.60,289.60 600.85,294.85 598.60,298.60 597.96,298.98"/>
    </edge>
    <edge id=":r4c2_14" function="internal">
        <lane id=":r4c2_14_0" index="0" speed="9.26" length="8.93" shape="597.96,298.98 594.85,300.85 589.60,301.60"/>
    </edge>
    <edge id=":r4c2_9" function="internal">
        <lane id=":r4c2_9_0" index="0" speed="6.51" length="9.03" shape="589.60,295.20 592.05,294.85 593.80,293.80 594.85,292.05 595.20,289.60"/>
    </edge>
    <edge id=":r4c2_10" function="internal">
        <lane id=":r4c2_10_0" index="0" speed="13.89" length="20.80" shape="589.60,295.20 610.40,295.20"/>
    </edge>
    <edge id=":r4c2_11" function="internal">
        <lane id=":r4c2_11_0" index="0" speed="9.26" length="10.42" shape="589.60,298.40 594.85,299.15 598.60,301.40 598.98,302.04"/>
    </edge>
    <edge id=":r4c2_15" function="internal">
        <lane id=":r4c2_15_0" index="0" speed="9.26" length="8.93" shape="598.98,302.04 600.85,305.15 601.60,310.40"/>
    </edge>
    <edge id=":r4c3_0" function="internal">
        <lane id=":r4c3_0_0" index="0" speed="6.51" length="9.03" shape="895.20,310.40 894.85,307.95 893.80,306.20 892.05,305.15 889.60,304.80"/>
    </edge>
    <edge id=":r4c3_1" function="internal">
        <lane id=":r4c3_1_0" index="0" speed="13.89" length="20.80" shape="895.20,310.40 895.20,289.60"/>
    </edge>
    <edge id=":r4c3_2" function="internal">
        <lane id=":r4c3_2_0" index="0" speed="9.26" length="10.42" shape="898.40,310.40 899.15,305.15 901.40,301.40 902.04,301.02"/>
    </edge>
    <edge id=":r4c3_12" function="internal">
        <lane id=":r4c3_12_0" index="0" speed="9.26" length="8.93" shape="902.04,301.02 905.15,299.15 910.40,298.40"/>
    </edge>
    <edge id=":r4c3_3" function="internal">
        <lane id=":r4c3_3_0" index="0" speed="6.51" length="9.03" shape="910.40,304.80 907.95,305.15 906.20,306.20 905.15,307.95 904.80,310.40"/>
    </edge>
    <edge id=":r4c3_4" function="internal">
        <lane id=":r4c3_4_0" index="0" speed="13.89" length="20.80" shape="910.40,304.80 889.60,304.80"/>
    </edge>
    <edge id=":r4c3_5" function="internal">
        <lane id=":r4c3_5_0" index="0" speed="9.26" length="10.42" shape="910.40,301.60 905.15,300.85 901.40,298.60 901.02,297.96"/>
    </edge>
    <edge id=":r4c3_13" function="internal">
        <lane id=":r4c3_13_0" index="0" speed="9.26" length="8.93" shape="901.02,297.96 899.15,294.85 898.40,289.60"/>
    </edge>
    <edge id=":r4c3_6" function="internal">
        <lane id=":r4c3_6_0" index="0" speed="6.51" length="9.03" shape="904.80,289.60 905.15,292.05 906.20,293.80 907.95,294.85 910.40,295.20"/>
    </edge>
    <edge id=":r4c3_7" function="internal">
        <lane id=":r4c3_7_0" index="0" speed="13.89" length="20.80" shape="904.80,289.60 904.80,310.40"/>
    </edge>
    <edge id=":r4c3_8" function="internal">
        <lane id=":r4c3_8_0" index="0" speed="9.26" length="10.42" shape="901.60,289.60 900.85,294.85 898.60,298.60 897.96,298.98"/>
    </edge>
    <edge id=":r4c3_14" function="internal">
        <lane id=":r4c3_14_0" index="0" speed="9.26" length="8.93" shape="897.96,298.98 894.85,300.85 889.60,301.60"/>
    </edge>
    <edge id=":r4c3_9" function="internal">
        <lane id=":r4c3_9_0" index="0" speed="6.51" length="9.03" shape="889.60,295.20 892.05,294.85 893.80,293.80 894.85,292.05 895.20,289.60"/>
    </edge>
    <edge id=":r4c3_10" function="internal">
        <lane id=":r4c3_10_0" index="0" speed="13.89" length="20.80" shape="889.60,295.20 910.40,295.20"/>
    </edge>
    <edge id=":r4c3_11" function="internal">
        <lane id=":r4c3_11_0" index="0" speed="9.26" length="10.42" shape="889.60,298.40 894.85,299.15 898.60,301.40 898.98,302.04"/>
    </edge>
    <edge id=":r4c3_15" function="internal">
        <lane id=":r4c3_15_0" index="0" speed="9.26" length="8.93" shape="898.98,302.04 900.85,305.15 901.60,310.40"/>
    </edge>
    <edge id=":r4c4_0" function="internal">
        <lane id=":r4c4_0_0" index="0" speed="6.51" length="9.03" shape="1195.20,310.40 1194.85,307.95 1193.80,306.20 1192.05,305.15 1189.60,304.80"/>
    </edge>
    <edge id=":r4c4_1" function="internal">
        <lane id=":r4c4_1_0" index="0" speed="13.89" length="20.80" shape="1195.20,310.40 1195.20,289.60"/>
    </edge>
    <edge id=":r4c4_2" function="internal">
        <lane id=":r4c4_2_0" index="0" speed="9.26" length="10.42" shape="1198.40,310.40 1199.15,305.15 1201.40,301.40 1202.04,301.02"/>
    </edge>
    <edge id=":r4c4_12" function="internal">
        <lane id=":r4c4_12_0" index="0" speed="9.26" length="8.93" shape="1202.04,301.02 1205.15,299.15 1210.40,298.40"/>
    </edge>
    <edge id=":r4c4_3" function="internal">
        <lane id=":r4c4_3_0" index="0" speed="6.51" length="9.03" shape="1210.40,304.80 1207.95,305.15 1206.20,306.20 1205.15,307.95 1204.80,310.40"/>
    </edge>
    <edge id=":r4c4_4" function="internal">
        <lane id=":r4c4_4_0" index="0" speed="13.89" length="20.80" shape="1210.40,304.80 1189.60,304.80"/>
    </edge>
    <edge id=":r4c4_5" function="internal">
        <lane id=":r4c4_5_0" index="0" speed="9.26" length="10.42" shape="1210.40,301.60 1205.15,300.85 1201.40,298.60 1201.02,297.96"/>
    </edge>
    <edge id=":r4c4_13" function="internal">
        <lane id=":r4c4_13_0" index="0" speed="9.26" length="8.93" shape="1201.02,297.96 1199.15,294.85 1198.40,289.60"/>
    </edge>
    <edge id=":r4c4_6" function="internal">
        <lane id=":r4c4_6_0" index="0" speed="6.51" length="9.03" shape="1204.80,289.60 1205.15,292.05 1206.20,293.80 1207.95,294.85 1210.40,295.20"/>
    </edge>
    <edge id=":r4c4_7" function="internal">
        <lane id=":r4c4_7_0" index="0" speed="13.89" length="20.80" shape="1204.80,289.60 1204.80,310.40"/>
    </edge>
    <edge id=":r4c4_8" function="internal">
        <lane id=":r4c4_8_0" index="0" speed="9.26" length="10.42" shape="1201.60,289.60 1200.85,294.85 1198.60,298.60 1197.96,298.98"/>
    </edge>
    <edge id=":r4c4_14" function="internal">
        <lane id=":r4c4_14_0" index="0" speed="9.26" length="8.93" shape="1197.96,298.98 1194.85,300.85 1189.60,301.60"/>
    </edge>
    <edge id=":r4c4_9" function="internal">
        <lane id=":r4c4_9_0" index="0" speed="6.51" length="9.03" shape="1189.60,295.20 1192.05,294.85 1193.80,293.80 1194.85,292.05 1195.20,289.60"/>
    </edge>
    <edge id=":r4c4_10" function="internal">
        <lane id=":r4c4_10_0" index="0" speed="13.89" length="20.80" shape="1189.60,295.20 1210.40,295.20"/>
    </edge>
    <edge id=":r4c4_11" function="internal">
        <lane id=":r4c4_11_0" index="0" speed="9.26" length="10.42" shape="1189.60,298.40 1194.85,299.15 1198.60,301.40 1198.98,302.04"/>
    </edge>
    <edge id=":r4c4_15" function="internal">
        <lane id=":r4c4_15_0" index="0" speed="9.26" length="8.93" shape="1198.98,302.04 1200.85,305.15 1201.60,310.40"/>
    </edge>

    <edge id="r0c1-r1c1" from="r0c1" to="r1c1" priority="1">
        <lane id="r0c1-r1c1_0" index="0" speed="13.89" length="289.60" shape="295.20,1500.00 295.20,1210.40"/>
        <lane id="r0c1-r1c1_1" index="1" speed="13.89" length="289.60" shape="298.40,1500.00 298.40,1210.40"/>
    </edge>
    <edge id="r0c2-r1c2" from="r0c2" to="r1c2" priority="1">
        <lane id="r0c2-r1c2_0" index="0" speed="13.89" length="289.60" shape="595.20,1500.00 595.20,1210.40"/>
        <lane id="r0c2-r1c2_1" index="1" speed="13.89" length="289.60" shape="598.40,1500.00 598.40,1210.40"/>
    </edge>
    <edge id="r0c3-r1c3" from="r0c3" to="r1c3" priority="1">
        <lane id="r0c3-r1c3_0" index="0" speed="13.89" length="289.60" shape="895.20,1500.00 895.20,1210.40"/>
        <lane id="r0c3-r1c3_1" index="1" speed="13.89" length="289.60" shape="898.40,1500.00 898.40,1210.40"/>
    </edge>
    <edge id="r0c4-r1c4" from="r0c4" to="r1c4" priority="1">
        <lane id="r0c4-r1c4_0" index="0" speed="13.89" length="289.60" shape="1195.20,1500.00 1195.20,1210.40"/>
        <lane id="r0c4-r1c4_1" index="1" speed="13.89" length="289.60" shape="1198.40,1500.00 1198.40,1210.40"/>
    </edge>
    <edge id="r1c0-r1c1" from="r1c0" to="r1c1" priority="1">
        <lane id="r1c0-r1c1_0" index="0" speed="13.89" length="289.60" shape="0.00,1195.20 289.60,1195.20"/>
        <lane id="r1c0-r1c1_1" index="1" speed="13.89" length="289.60" shape="0.00,1198.40 289.60,1198.40"/>
    </edge>
    <edge id="r1c1-r0c1" from="r1c1" to="r0c1" priority="1">
        <lane id="r1c1-r0c1_0" index="0" speed="13.89" length="289.60" shape="304.80,1210.40 304.80,1500.00"/>
        <lane id="r1c1-r0c1_1" index="1" speed="13.89" length="289.60" shape="301.60,1210.40 301.60,1500.00"/>
    </edge>
    <edge id="r1c1-r1c0" from="r1c1" to="r1c0" priority="1">
        <lane id="r1c1-r1c0_0" index="0" speed="13.89" length="289.60" shape="289.60,1204.80 0.00,1204.80"/>
        <lane id="r1c1-r1c0_1" index="1" speed="13.89" length="289.60" shape="289.60,1201.60 0.00,1201.60"/>
    </edge>
    <edge id="r1c1-r1c2" from="r1c1" to="r1c2" priority="1">
        <lane id="r1c1-r1c2_0" index="0" speed="13.89" length="279.20" shape="310.40,1195.20 589.60,1195.20"/>
        <lane id="r1c1-r1c2_1" index="1" speed="13.89" length="279.20" shape="310.40,1198.40 589.60,1198.40"/>
    </edge>
    <edge id="r1c1-r2c1" from="r1c1" to="r2c1" priority="1">
        <lane id="r1c1-r2c1_0" index="0" speed="13.89" length="279.20" shape="295.20,1189.60 295.20,910.40"/>
        <lane id="r1c1-r2c1_1" index="1" speed="13.89" length="279.20" shape="298.40,1189.60 298.40,910.40"/>
    </edge>
    <edge id="r1c2-r0c2" from="r1c2" to="r0c2" priority="1">
        <lane id="r1c2-r0c2_0" index="0" speed="13.89" length="289.60" shape="604.80,1210.40 604.80,1500.00"/>
        <lane id="r1c2-r0c2_1" index="1" speed="13.89" length="289.60" shape="601.60,1210.40 601.60,1500.00"/>
    </edge>
    <edge id="r1c2-r1c1" from="r1c2" to="r1c1" priority="1">
        <lane id="r1c2-r1c1_0" index="0" speed="13.89" length="279.20" shape="589.60,1204.80 310.40,1204.80"/>
        <lane id="r1c2-r1c1_1" index="1" speed="13.89" length="279.20" shape="589.60,1201.60 310.40,1201.60"/>
    </edge>
    <edge id="r1c2-r1c3" from="r1c2" to="r1c3" priority="1">
        <lane id="r1c2-r1c3_0" index="0" speed="13.89" length="279.20" shape="610.40,1195.20 889.60,1195.20"/>
        <lane id="r1c2-r1c3_1" index="1" speed="13.89" length="279.20" shape="610.40,1198.40 889.60,1198.40"/>
    </edge>
    <edge id="r1c2-r2c2" from="r1c2" to="r2c2" priority="1">
        <lane id="r1c2-r2c2_0" index="0" speed="13.89" length="279.20" shape="595.20,1189.60 595.20,910.40"/>
        <lane id="r1c2-r2c2_1" index="1" speed="13.89" length="279.20" shape="598.40,1189.60 598.40,910.40"/>
    </edge>
    <edge id="r1c3-r0c3" from="r1c3" to="r0c3" priority="1">
        <lane id="r1c3-r0c3_0" index="0" speed="13.89" length="289.60" shape="904.80,1210.40 904.80,1500.00"/>
        <lane id="r1c3-r0c3_1" index="1" speed="13.89" length="289.60" shape="901.60,1210.40 901.60,1500.00"/>
    </edge>
    <edge id="r1c3-r1c2" from="r1c3" to="r1c2" priority="1">
        <lane id="r1c3-r1c2_0" index="0" speed="13.89" length="279.20" shape="889.60,1204.80 610.40,1204.80"/>
        <lane id="r1c3-r1c2_1" index="1" speed="13.89" length="279.20" shape="889.60,1201.60 610.40,1201.60"/>
    </edge>
    <edge id="r1c3-r1c4" from="r1c3" to="r1c4" priority="1">
        <lane id="r1c3-r1c4_0" index="0" speed="13.89" length="279.20" shape="910.40,1195.20 1189.60,1195.20"/>
        <lane id="r1c3-r1c4_1" index="1" speed="13.89" length="279.20" shape="910.40,1198.40 1189.60,1198.40"/>
    </edge>
    <edge id="r1c3-r2c3" from="r1c3" to="r2c3" priority="1">
        <lane id="r1c3-r2c3_0" index="0" speed="13.89" length="279.20" shape="895.20,1189.60 895.20,910.40"/>
        <lane id="r1c3-r2c3_1" index="1" speed="13.89" length="279.20" shape="898.40,1189.60 898.40,910.40"/>
    </edge>
    <edge id="r1c4-r0c4" from="r1c4" to="r0c4" priority="1">
        <lane id="r1c4-r0c4_0" index="0" speed="13.89" length="289.60" shape="1204.80,1210.40 1204.80,1500.00"/>
        <lane id="r1c4-r0c4_1" index="1" speed="13.89" length="289.60" shape="1201.60,1210.40 1201.60,1500.00"/>
    </edge>
    <edge id="r1c4-r1c3" from="r1c4" to="r1c3" priority="1">
        <lane id="r1c4-r1c3_0" index="0" speed="13.89" length="279.20" shape="1189.60,1204.80 910.40,1204.80"/>
        <lane id="r1c4-r1c3_1" index="1" speed="13.89" length="279.20" shape="1189.60,1201.60 910.40,1201.60"/>
    </edge>
    <edge id="r1c4-r1c5" from="r1c4" to="r1c5" priority="1">
        <lane id="r1c4-r1c5_0" index="0" speed="13.89" length="289.60" shape="1210.40,1195.20 1500.00,1195.20"/>
        <lane id="r1c4-r1c5_1" index="1" speed="13.89" length="289.60" shape="1210.40,1198.40 1500.00,1198.40"/>
    </edge>
    <edge id="r1c4-r2c4" from="r1c4" to="r2c4" priority="1">
        <lane id="r1c4-r2c4_0" index="0" speed="13.89" length="279.20" shape="1195.20,1189.60 1195.20,910.40"/>
        <lane id="r1c4-r2c4_1" index="1" speed="13.89" length="279.20" shape="1198.40,1189.60 1198.40,910.40"/>
    </edge>
    <edge id="r1c5-r1c4" from="r1c5" to="r1c4" priority="1">
        <lane id="r1c5-r1c4_0" index="0" speed="13.89" length="289.60" shape="1500.00,1204.80 1210.40,1204.80"/>
        <lane id="r1c5-r1c4_1" index="1" speed="13.89" length="289.60" shape="1500.00,1201.60 1210.40,1201.60"/>
    </edge>
    <edge id="r2c0-r2c1" from="r2c0" to="r2c1" priority="1">
        <lane id="r2c0-r2c1_0" index="0" speed="13.89" length="289.60" shape="0.00,895.20 289.60,895.20"/>
        <lane id="r2c0-r2c1_1" index="1" speed="13.89" length="289.60" shape="0.00,898.40 289.60,898.40"/>
    </edge>
    <edge id="r2c1-r1c1" from="r2c1" to="r1c1" priority="1">
        <lane id="r2c1-r1c1_0" index="0" speed="13.89" length="279.20" shape="304.80,910.40 304.80,1189.60"/>
        <lane id="r2c1-r1c1_1" index="1" speed="13.89" length="279.20" shape="301.60,910.40 301.60,1189.60"/>
    </edge>
    <edge id="r2c1-r2c0" from="r2c1" to="r2c0" priority="1">
        <lane id="r2c1-r2c0_0" index="0" speed="13.89" length="289.60" shape="289.60,904.80 0.00,904.80"/>
        <lane id="r2c1-r2c0_1" index="1" speed="13.89" length="289.60" shape="289.60,901.60 0.00,901.60"/>
    </edge>
    <edge id="r2c1-r2c2" from="r2c1" to="r2c2" priority="1">
        <lane id="r2c1-r2c2_0" index="0" speed="13.89" length="279.20" shape="310.40,895.20 589.60,895.20"/>
        <lane id="r2c1-r2c2_1" index="1" speed="13.89" length="279.20" shape="310.40,898.40 589.60,898.40"/>
    </edge>
    <edge id="r2c1-r3c1" from="r2c1" to="r3c1" priority="1">
        <lane id="r2c1-r3c1_0" index="0" speed="13.89" length="279.20" shape="295.20,889.60 295.20,610.40"/>
        <lane id="r2c1-r3c1_1" index="1" speed="13.89" length="279.20" shape="298.40,889.60 298.40,610.40"/>
    </edge>
    <edge id="r2c2-r1c2" from="r2c2" to="r1c2" priority="1">
        <lane id="r2c2-r1c2_0" index="0" speed="13.89" length="279.20" shape="604.80,910.40 604.80,1189.60"/>
        <lane id="r2c2-r1c2_1" index="1" speed="13.89" length="279.20" shape="601.60,910.40 601.60,1189.60"/>
    </edge>
    <edge id="r2c2-r2c1" from="r2c2" to="r2c1" priority="1">
        <lane id="r2c2-r2c1_0" index="0" speed="13.89" length="279.20" shape="589.60,904.80 310.40,904.80"/>
        <lane id="r2c2-r2c1_1" index="1" speed="13.89" length="279.20" shape="589.60,901.60 310.40,901.60"/>
    </edge>
    <edge id="r2c2-r2c3" from="r2c2" to="r2c3" priority="1">
        <lane id="r2c2-r2c3_0" index="0" speed="13.89" length="279.20" shape="610.40,895.20 889.60,895.20"/>
        <lane id="r2c2-r2c3_1" index="1" speed="13.89" length="279.20" shape="610.40,898.40 889.60,898.40"/>
    </edge>
    <edge id="r2c2-r3c2" from="r2c2" to="r3c2" priority="1">
        <lane id="r2c2-r3c2_0" index="0" speed="13.89" length="279.20" shape="595.20,889.60 595.20,610.40"/>
        <lane id="r2c2-r3c2_1" index="1" speed="13.89" length="279.20" shape="598.40,889.60 598.40,610.40"/>
    </edge>
    <edge id="r2c3-r1c3" from="r2c3" to="r1c3" priority="1">
        <lane id="r2c3-r1c3_0" index="0" speed="13.89" length="279.20" shape="904.80,910.40 904.80,1189.60"/>
        <lane id="r2c3-r1c3_1" index="1" speed="13.89" length="279.20" shape="901.60,910.40 901.60,1189.60"/>
    </edge>
    <edge id="r2c3-r2c2" from="r2c3" to="r2c2" priority="1">
        <lane id="r2c3-r2c2_0" index="0" speed="13.89" length="279.20" shape="889.60,904.80 610.40,904.80"/>
        <lane id="r2c3-r2c2_1" index="1" speed="13.89" length="279.20" shape="889.60,901.60 610.40,901.60"/>
    </edge>
    <edge id="r2c3-r2c4" from="r2c3" to="r2c4" priority="1">
        <lane id="r2c3-r2c4_0" index="0" speed="13.89" length="279.20" shape="910.40,895.20 1189.60,895.20"/>
        <lane id="r2c3-r2c4_1" index="1" speed="13.89" length="279.20" shape="910.40,898.40 1189.60,898.40"/>
    </edge>
    <edge id="r2c3-r3c3" from="r2c3" to="r3c3" priority="1">
        <lane id="r2c3-r3c3_0" index="0" speed="13.89" length="279.20" shape="895.20,889.60 895.20,610.40"/>
        <lane id="r2c3-r3c3_1" index="1" speed="13.89" length="279.20" shape="898.40,889.60 898.40,610.40"/>
    </edge>
    <edge id="r2c4-r1c4" from="r2c4" to="r1c4" priority="1">
        <lane id="r2c4-r1c4_0" index="0" speed="13.89" length="279.20" shape="1204.80,910.40 1204.80,1189.60"/>
        <lane id="r2c4-r1c4_1" index="1" speed="13.89" length="279.20" shape="1201.60,910.40 1201.60,1189.60"/>
    </edge>
    <edge id="r2c4-r2c3" from="r2c4" to="r2c3" priority="1">
        <lane id="r2c4-r2c3_0" index="0" speed="13.89" length="279.20" shape="1189.60,904.80 910.40,904.80"/>
        <lane id="r2c4-r2c3_1" index="1" speed="13.89" length="279.20" shape="1189.60,901.60 910.40,901.60"/>
    </edge>
    <edge id="r2c4-r2c5" from="r2c4" to="r2c5" priority="1">
        <lane id="r2c4-r2c5_0" index="0" speed="13.89" length="289.60" shape="1210.40,895.20 1500.00,895.20"/>
        <lane id="r2c4-r2c5_1" index="1" speed="13.89" length="289.60" shape="1210.40,898.40 1500.00,898.40"/>
    </edge>
    <edge id="r2c4-r3c4" from="r2c4" to="r3c4" priority="1">
        <lane id="r2c4-r3c4_0" index="0" speed="13.89" length="279.20" shape="1195.20,889.60 1195.20,610.40"/>
        <lane id="r2c4-r3c4_1" index="1" speed="13.89" length="279.20" shape="1198.40,889.60 1198.40,610.40"/>
    </edge>
    <edge id="r2c5-r2c4" from="r2c5" to="r2c4" priority="1">
        <lane id="r2c5-r2c4_0" index="0" speed="13.89" length="289.60" shape="1500.00,904.80 1210.40,904.80"/>
        <lane id="r2c5-r2c4_1" index="1" speed="13.89" length="289.60" shape="1500.00,901.60 1210.40,901.60"/>
    </edge>
    <edge id="r3c0-r3c1" from="r3c0" to="r3c1" priority="1">
        <lane id="r3c0-r3c1_0" index="0" speed="13.89" length="289.60" shape="0.00,595.20 289.60,595.20"/>
        <lane id="r3c0-r3c1_1" index="1" speed="13.89" length="289.60" shape="0.00,598.40 289.60,598.40"/>
    </edge>
    <edge id="r3c1-r2c1" from="r3c1" to="r2c1" priority="1">
        <lane id="r3c1-r2c1_0" index="0" speed="13.89" length="279.20" shape="304.80,610.40 304.80,889.60"/>
        <lane id="r3c1-r2c1_1" index="1" speed="13.89" length="279.20" shape="301.60,610.40 301.60,889.60"/>
    </edge>
    <edge id="r3c1-r3c0" from="r3c1" to="r3c0" priority="1">
        <lane id="r3c1-r3c0_0" index="0" speed="13.89" length="289.60" shape="289.60,604.80 0.00,604.80"/>
        <lane id="r3c1-r3c0_1" index="1" speed="13.89" length="289.60" shape="289.60,601.60 0.00,601.60"/>
    </edge>
    <edge id="r3c1-r3c2" from="r3c1" to="r3c2" priority="1">
        <lane id="r3c1-r3c2_0" index="0" speed="13.89" length="279.20" shape="310.40,595.20 589.60,595.20"/>
        <lane id="r3c1-r3c2_1" index="1" speed="13.89" length="279.20" shape="310.40,598.40 589.60,598.40"/>
    </edge>
    <edge id="r3c1-r4c1" from="r3c1" to="r4c1" priority="1">
        <lane id="r3c1-r4c1_0" index="0" speed="13.89" length="279.20" shape="295.20,589.60 295.20,310.40"/>
        <lane id="r3c1-r4c1_1" index="1" speed="13.89" length="279.20" shape="298.40,589.60 298.40,310.40"/>
    </edge>
    <edge id="r3c2-r2c2" from="r3c2" to="r2c2" priority="1">
        <lane id="r3c2-r2c2_0" index="0" speed="13.89" length="279.20" shape="604.80,610.40 604.80,889.60"/>
        <lane id="r3c2-r2c2_1" index="1" speed="13.89" length="279.20" shape="601.60,610.40 601.60,889.60"/>
    </edge>
    <edge id="r3c2-r3c1" from="r3c2" to="r3c1" priority="1">
        <lane id="r3c2-r3c1_0" index="0" speed="13.89" length="279.20" shape="589.60,604.80 310.40,604.80"/>
        <lane id="r3c2-r3c1_1" index="1" speed="13.89" length="279.20" shape="589.60,601.60 310.40,601.60"/>
    </edge>
    <edge id="r3c2-r3c3" from="r3c2" to="r3c3" priority="1">
        <lane id="r3c2-r3c3_0" index="0" speed="13.89" length="279.20" shape="610.40,595.20 889.60,595.20"/>
        <lane id="r3c2-r3c3_1" index="1" speed="13.89" length="279.20" shape="610.40,598.40 889.60,598.40"/>
    </edge>
    <edge id="r3c2-r4c2" from="r3c2" to="r4c2" priority="1">
        <lane id="r3c2-r4c2_0" index="0" speed="13.89" length="279.20" shape="595.20,589.60 595.20,310.40"/>
        <lane id="r3c2-r4c2_1" index="1" speed="13.89" length="279.20" shape="598.40,589.60 598.40,310.40"/>
    </edge>
    <edge id="r3c3-r2c3" from="r3c3" to="r2c3" priority="1">
        <lane id="r3c3-r2c3_0" index="0" speed="13.89" length="279.20" shape="904.80,610.40 904.80,889.60"/>
        <lane id="r3c3-r2c3_1" index="1" speed="13.89" length="279.20" shape="901.60,610.40 901.60,889.60"/>
    </edge>
    <edge id="r3c3-r3c2" from="r3c3" to="r3c2" priority="1">
        <lane id="r3c3-r3c2_0" index="0" speed="13.89" length="279.20" shape="889.60,604.80 610.40,604.80"/>
        <lane id="r3c3-r3c2_1" index="1" speed="13.89" length="279.20" shape="889.60,601.60 610.40,601.60"/>
    </edge>
    <edge id="r3c3-r3c4" from="r3c3" to="r3c4" priority="1">
        <lane id="r3c3-r3c4_0" index="0" speed="13.89" length="279.20" shape="910.40,595.20 1189.60,595.20"/>
        <lane id="r3c3-r3c4_1" index="1" speed="13.89" length="279.20" shape="910.40,598.40 1189.60,598.40"/>
    </edge>
    <edge id="r3c3-r4c3" from="r3c3" to="r4c3" priority="1">
        <lane id="r3c3-r4c3_0" index="0" speed="13.89" length="279.20" shape="895.20,589.60 895.20,310.40"/>
        <lane id="r3c3-r4c3_1" index="1" speed="13.89" length="279.20" shape="898.40,589.60 898.40,310.40"/>
    </edge>
    <edge id="r3c4-r2c4" from="r3c4" to="r2c4" priority="1">
        <lane id="r3c4-r2c4_0" index="0" speed="13.89" length="279.20" shape="1204.80,610.40 1204.80,889.60"/>
        <lane id="r3c4-r2c4_1" index="1" speed="13.89" length="279.20" shape="1201.60,610.40 1201.60,889.60"/>
    </edge>
    <edge id="r3c4-r3c3" from="r3c4" to="r3c3" priority="1">
        <lane id="r3c4-r3c3_0" index="0" speed="13.89" length="279.20" shape="1189.60,604.80 910.40,604.80"/>
        <lane id="r3c4-r3c3_1" index="1" speed="13.89" length="279.20" shape="1189.60,601.60 910.40,601.60"/>
    </edge>
    <edge id="r3c4-r3c5" from="r3c4" to="r3c5" priority="1">
        <lane id="r3c4-r3c5_0" index="0" speed="13.89" length="289.60" shape="1210.40,595.20 1500.00,595.20"/>
        <lane id="r3c4-r3c5_1" index="1" speed="13.89" length="289.60" shape="1210.40,598.40 1500.00,598.40"/>
    </edge>
    <edge id="r3c4-r4c4" from="r3c4" to="r4c4" priority="1">
        <lane id="r3c4-r4c4_0" index="0" speed="13.89" length="279.20" shape="1195.20,589.60 1195.20,310.40"/>
        <lane id="r3c4-r4c4_1" index="1" speed="13.89" length="279.20" shape="1198.40,589.60 1198.40,310.40"/>
    </edge>
    <edge id="r3c5-r3c4" from="r3c5" to="r3c4" priority="1">
        <lane id="r3c5-r3c4_0" index="0" speed="13.89" length="289.60" shape="1500.00,604.80 1210.40,604.80"/>
        <lane id="r3c5-r3c4_1" index="1" speed="13.89" length="289.60" shape="1500.00,601.60 1210.40,601.60"/>
    </edge>
    <edge id="r4c0-r4c1" from="r4c0" to="r4c1" priority="1">
        <lane id="r4c0-r4c1_0" index="0" speed="13.89" length="289.60" shape="0.00,295.20 289.60,295.20"/>
        <lane id="r4c0-r4c1_1" index="1" speed="13.89" length="289.60" shape="0.00,298.40 289.60,298.40"/>
    </edge>
    <edge id="r4c1-r3c1" from="r4c1" to="r3c1" priority="1">
        <lane id="r4c1-r3c1_0" index="0" speed="13.89" length="279.20" shape="304.80,310.40 304.80,589.60"/>
        <lane id="r4c1-r3c1_1" index="1" speed="13.89" length="279.20" shape="301.60,310.40 301.60,589.60"/>
    </edge>
    <edge id="r4c1-r4c0" from="r4c1" to="r4c0" priority="1">
        <lane id="r4c1-r4c0_0" index="0" speed="13.89" length="289.60" shape="289.60,304.80 0.00,304.80"/>
        <lane id="r4c1-r4c0_1" index="1" speed="13.89" length="289.60" shape="289.60,301.60 0.00,301.60"/>
    </edge>
    <edge id="r4c1-r4c2" from="r4c1" to="r4c2" priority="1">
        <lane id="r4c1-r4c2_0" index="0" speed="13.89" length="279.20" shape="310.40,295.20 589.60,295.20"/>
        <lane id="r4c1-r4c2_1" index="1" speed="13.89" length="279.20" shape="310.40,298.40 589.60,298.40"/>
    </edge>
    <edge id="r4c1-r5c1" from="r4c1" to="r5c1" priority="1">
        <lane id="r4c1-r5c1_0" index="0" speed="13.89" length="289.60" shape="295.20,289.60 295.20,0.00"/>
        <lane id="r4c1-r5c1_1" index="1" speed="13.89" length="289.60" shape="298.40,289.60 298.40,0.00"/>
    </edge>
    <edge id="r4c2-r3c2" from="r4c2" to="r3c2" priority="1">
        <lane id="r4c2-r3c2_0" index="0" speed="13.89" length="279.20" shape="604.80,310.40 604.80,589.60"/>
        <lane id="r4c2-r3c2_1" index="1" speed="13.89" length="279.20" shape="601.60,310.40 601.60,589.60"/>
    </edge>
    <edge id="r4c2-r4c1" from="r4c2" to="r4c1" priority="1">
        <lane id="r4c2-r4c1_0" index="0" speed="13.89" length="279.20" shape="589.60,304.80 310.40,304.80"/>
        <lane id="r4c2-r4c1_1" index="1" speed="13.89" length="279.20" shape="589.60,301.60 310.40,301.60"/>
    </edge>
    <edge id="r4c2-r4c3" from="r4c2" to="r4c3" priority="1">
        <lane id="r4c2-r4c3_0" index="0" speed="13.89" length="279.20" shape="610.40,295.20 889.60,295.20"/>
        <lane id="r4c2-r4c3_1" index="1" speed="13.89" length="279.20" shape="610.40,298.40 889.60,298.40"/>
    </edge>
    <edge id="r4c2-r5c2" from="r4c2" to="r5c2" priority="1">
        <lane id="r4c2-r5c2_0" index="0" speed="13.89" length="289.60" shape="595.20,289.60 595.20,0.00"/>
        <lane id="r4c2-r5c2_1" index="1" speed="13.89" length="289.60" shape="598.40,289.60 598.40,0.00"/>
    </edge>
    <edge id="r4c3-r3c3" from="r4c3" to="r3c3" priority="1">
        <lane id="r4c3-r3c3_0" index="0" speed="13.89" length="279.20" shape="904.80,310.40 904.80,589.60"/>
        <lane id="r4c3-r3c3_1" index="1" speed="13.89" length="279.20" shape="901.60,310.40 901.60,589.60"/>
    </edge>
    <edge id="r4c3-r4c2" from="r4c3" to="r4c2" priority="1">
        <lane id="r4c3-r4c2_0" index="0" speed="13.89" length="279.20" shape="889.60,304.80 610.40,304.80"/>
        <lane id="r4c3-r4c2_1" index="1" speed="13.89" length="279.20" shape="889.60,301.60 610.40,301.60"/>
    </edge>
    <edge id="r4c3-r4c4" from="r4c3" to="r4c4" priority="1">
        <lane id="r4c3-r4c4_0" index="0" speed="13.89" length="279.20" shape="910.40,295.20 1189.60,295.20"/>
        <lane id="r4c3-r4c4_1" index="1" speed="13.89" length="279.20" shape="910.40,298.40 1189.60,298.40"/>
    </edge>
    <edge id="r4c3-r5c3" from="r4c3" to="r5c3" priority="1">
        <lane id="r4c3-r5c3_0" index="0" speed="13.89" length="289.60" shape="895.20,289.60 895.20,0.00"/>
        <lane id="r4c3-r5c3_1" index="1" speed="13.89" length="289.60" shape="898.40,289.60 898.40,0.00"/>
    </edge>
    <edge id="r4c4-r3c4" from="r4c4" to="r3c4" priority="1">
        <lane id="r4c4-r3c4_0" index="0" speed="13.89" length="279.20" shape="1204.80,310.40 1204.80,589.60"/>
        <lane id="r4c4-r3c4_1" index="1" speed="13.89" length="279.20" shape="1201.60,310.40 1201.60,589.60"/>
    </edge>
    <edge id="r4c4-r4c3" from="r4c4" to="r4c3" priority="1">
        <lane id="r4c4-r4c3_0" index="0" speed="13.89" length="279.20" shape="1189.60,304.80 910.40,304.80"/>
        <lane id="r4c4-r4c3_1" index="1" speed="13.89" length="279.20" shape="1189.60,301.60 910.40,301.60"/>
    </edge>
    <edge id="r4c4-r4c5" from="r4c4" to="r4c5" priority="1">
        <lane id="r4c4-r4c5_0" index="0" speed="13.89" length="289.60" shape="1210.40,295.20 1500.00,295.20"/>
        <lane id="r4c4-r4c5_1" index="1" speed="13.89" length="289.60" shape="1210.40,298.40 1500.00,298.40"/>
    </edge>
    <edge id="r4c4-r5c4" from="r4c4" to="r5c4" priority="1">
        <lane id="r4c4-r5c4_0" index="0" speed="13.89" length="289.60" shape="1195.20,289.60 1195.20,0.00"/>
        <lane id="r4c4-r5c4_1" index="1" speed="13.89" length="289.60" shape="1198.40,289.60 1198.40,0.00"/>
    </edge>
    <edge id="r4c5-r4c4" from="r4c5" to="r4c4" priority="1">
        <lane id="r4c5-r4c4_0" index="0" speed="13.89" length="289.60" shape="1500.00,304.80 1210.40,304.80"/>
        <lane id="r4c5-r4c4_1" index="1" speed="13.89" length="289.60" shape="1500.00,301.60 1210.40,301.60"/>
    </edge>
    <edge id="r5c1-r4c1" from="r5c1" to="r4c1" priority="1">
        <lane id="r5c1-r4c1_0" index="0" speed="13.89" length="289.60" shape="304.80,0.00 304.80,289.60"/>
        <lane id="r5c1-r4c1_1" index="1" speed="13.89" length="289.60" shape="301.60,0.00 301.60,289.60"/>
    </edge>
    <edge id="r5c2-r4c2" from="r5c2" to="r4c2" priority="1">
        <lane id="r5c2-r4c2_0" index="0" speed="13.89" length="289.60" shape="604.80,0.00 604.80,289.60"/>
        <lane id="r5c2-r4c2_1" index="1" speed="13.89" length="289.60" shape="601.60,0.00 601.60,289.60"/>
    </edge>
    <edge id="r5c3-r4c3" from="r5c3" to="r4c3" priority="1">
        <lane id="r5c3-r4c3_0" index="0" speed="13.89" length="289.60" shape="904.80,0.00 904.80,289.60"/>
        <lane id="r5c3-r4c3_1" index="1" speed="13.89" length="289.60" shape="901.60,0.00 901.60,289.60"/>
    </edge>
    <edge id="r5c4-r4c4" from="r5c4" to="r4c4" priority="1">
        <lane id="r5c4-r4c4_0" index="0" speed="13.89" length="289.60" shape="1204.80,0.00 1204.80,289.60"/>
        <lane id="r5c4-r4c4_1" index="1" speed="13.89" length="289.60" shape="1201.60,0.00 1201.60,289.60"/>
    </edge>

    <tlLogic id="r1c1" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r1c2" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r1c3" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r1c4" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r2c1" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r2c2" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r2c3" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r2c4" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r3c1" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r3c2" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r3c3" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r3c4" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r4c1" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r4c2" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r4c3" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="r4c4" type="static" programID="0" offset="0">
        <phase duration="29" state="GGrrrrGGrrrr"/>
        <phase duration="3"  state="yyrrrryyrrrr"/>
        <phase duration="10" state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="29" state="rrrGGrrrrGGr"/>
        <phase duration="3"  state="rrryyrrrryyr"/>
        <phase duration="10" state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>

    <junction id="r0c1" type="dead_end" x="300.00" y="1500.00" incLanes="r1c1-r0c1_0 r1c1-r0c1_1" intLanes="" shape="300.00,1500.00 306.40,1500.00 300.00,1500.00"/>
    <junction id="r0c2" type="dead_end" x="600.00" y="1500.00" incLanes="r1c2-r0c2_0 r1c2-r0c2_1" intLanes="" shape="600.00,1500.00 606.40,1500.00 600.00,1500.00"/>
    <junction id="r0c3" type="dead_end" x="900.00" y="1500.00" incLanes="r1c3-r0c3_0 r1c3-r0c3_1" intLanes="" shape="900.00,1500.00 906.40,1500.00 900.00,1500.00"/>
    <junction id="r0c4" type="dead_end" x="1200.00" y="1500.00" incLanes="r1c4-r0c4_0 r1c4-r0c4_1" intLanes="" shape="1200.00,1500.00 1206.40,1500.00 1200.00,1500.00"/>
    <junction id="r1c0" type="dead_end" x="0.00" y="1200.00" incLanes="r1c1-r1c0_0 r1c1-r1c0_1" intLanes="" shape="0.00,1200.00 0.00,1206.40 0.00,1200.00"/>
    <junction id="r1c1" type="traffic_light" x="300.00" y="1200.00" incLanes="r0c1-r1c1_0 r0c1-r1c1_1 r1c2-r1c1_0 r1c2-r1c1_1 r2c1-r1c1_0 r2c1-r1c1_1 r1c0-r1c1_0 r1c0-r1c1_1" intLanes=":r1c1_0_0 :r1c1_1_0 :r1c1_12_0 :r1c1_3_0 :r1c1_4_0 :r1c1_13_0 :r1c1_6_0 :r1c1_7_0 :r1c1_14_0 :r1c1_9_0 :r1c1_10_0 :r1c1_15_0" shape="293.60,1210.40 306.40,1210.40 306.84,1208.18 307.40,1207.40 308.18,1206.84 309.18,1206.51 310.40,1206.40 310.40,1193.60 308.18,1193.16 307.40,1192.60 306.84,1191.82 306.51,1190.82 306.40,1189.60 293.60,1189.60 293.16,1191.82 292.60,1192.60 291.82,1193.16 290.82,1193.49 289.60,1193.60 289.60,1206.40 291.82,1206.84 292.60,1207.40 293.16,1208.18 293.49,1209.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r1c2" type="traffic_light" x="600.00" y="1200.00" incLanes="r0c2-r1c2_0 r0c2-r1c2_1 r1c3-r1c2_0 r1c3-r1c2_1 r2c2-r1c2_0 r2c2-r1c2_1 r1c1-r1c2_0 r1c1-r1c2_1" intLanes=":r1c2_0_0 :r1c2_1_0 :r1c2_12_0 :r1c2_3_0 :r1c2_4_0 :r1c2_13_0 :r1c2_6_0 :r1c2_7_0 :r1c2_14_0 :r1c2_9_0 :r1c2_10_0 :r1c2_15_0" shape="593.60,1210.40 606.40,1210.40 606.84,1208.18 607.40,1207.40 608.18,1206.84 609.18,1206.51 610.40,1206.40 610.40,1193.60 608.18,1193.16 607.40,1192.60 606.84,1191.82 606.51,1190.82 606.40,1189.60 593.60,1189.60 593.16,1191.82 592.60,1192.60 591.82,1193.16 590.82,1193.49 589.60,1193.60 589.60,1206.40 591.82,1206.84 592.60,1207.40 593.16,1208.18 593.49,1209.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r1c3" type="traffic_light" x="900.00" y="1200.00" incLanes="r0c3-r1c3_0 r0c3-r1c3_1 r1c4-r1c3_0 r1c4-r1c3_1 r2c3-r1c3_0 r2c3-r1c3_1 r1c2-r1c3_0 r1c2-r1c3_1" intLanes=":r1c3_0_0 :r1c3_1_0 :r1c3_12_0 :r1c3_3_0 :r1c3_4_0 :r1c3_13_0 :r1c3_6_0 :r1c3_7_0 :r1c3_14_0 :r1c3_9_0 :r1c3_10_0 :r1c3_15_0" shape="893.60,1210.40 906.40,1210.40 906.84,1208.18 907.40,1207.40 908.18,1206.84 909.18,1206.51 910.40,1206.40 910.40,1193.60 908.18,1193.16 907.40,1192.60 906.84,1191.82 906.51,1190.82 906.40,1189.60 893.60,1189.60 893.16,1191.82 892.60,1192.60 891.82,1193.16 890.82,1193.49 889.60,1193.60 889.60,1206.40 891.82,1206.84 892.60,1207.40 893.16,1208.18 893.49,1209.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r1c4" type="traffic_light" x="1200.00" y="1200.00" incLanes="r0c4-r1c4_0 r0c4-r1c4_1 r1c5-r1c4_0 r1c5-r1c4_1 r2c4-r1c4_0 r2c4-r1c4_1 r1c3-r1c4_0 r1c3-r1c4_1" intLanes=":r1c4_0_0 :r1c4_1_0 :r1c4_12_0 :r1c4_3_0 :r1c4_4_0 :r1c4_13_0 :r1c4_6_0 :r1c4_7_0 :r1c4_14_0 :r1c4_9_0 :r1c4_10_0 :r1c4_15_0" shape="1193.60,1210.40 1206.40,1210.40 1206.84,1208.18 1207.40,1207.40 1208.18,1206.84 1209.18,1206.51 1210.40,1206.40 1210.40,1193.60 1208.18,1193.16 1207.40,1192.60 1206.84,1191.82 1206.51,1190.82 1206.40,1189.60 1193.60,1189.60 1193.16,1191.82 1192.60,1192.60 1191.82,1193.16 1190.82,1193.49 1189.60,1193.60 1189.60,1206.40 1191.82,1206.84 1192.60,1207.40 1193.16,1208.18 1193.49,1209.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r1c5" type="dead_end" x="1500.00" y="1200.00" incLanes="r1c4-r1c5_0 r1c4-r1c5_1" intLanes="" shape="1500.00,1200.00 1500.00,1193.60 1500.00,1200.00"/>
    <junction id="r2c0" type="dead_end" x="0.00" y="900.00" incLanes="r2c1-r2c0_0 r2c1-r2c0_1" intLanes="" shape="0.00,900.00 0.00,906.40 0.00,900.00"/>
    <junction id="r2c1" type="traffic_light" x="300.00" y="900.00" incLanes="r1c1-r2c1_0 r1c1-r2c1_1 r2c2-r2c1_0 r2c2-r2c1_1 r3c1-r2c1_0 r3c1-r2c1_1 r2c0-r2c1_0 r2c0-r2c1_1" intLanes=":r2c1_0_0 :r2c1_1_0 :r2c1_12_0 :r2c1_3_0 :r2c1_4_0 :r2c1_13_0 :r2c1_6_0 :r2c1_7_0 :r2c1_14_0 :r2c1_9_0 :r2c1_10_0 :r2c1_15_0" shape="293.60,910.40 306.40,910.40 306.84,908.18 307.40,907.40 308.18,906.84 309.18,906.51 310.40,906.40 310.40,893.60 308.18,893.16 307.40,892.60 306.84,891.82 306.51,890.82 306.40,889.60 293.60,889.60 293.16,891.82 292.60,892.60 291.82,893.16 290.82,893.49 289.60,893.60 289.60,906.40 291.82,906.84 292.60,907.40 293.16,908.18 293.49,909.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r2c2" type="traffic_light" x="600.00" y="900.00" incLanes="r1c2-r2c2_0 r1c2-r2c2_1 r2c3-r2c2_0 r2c3-r2c2_1 r3c2-r2c2_0 r3c2-r2c2_1 r2c1-r2c2_0 r2c1-r2c2_1" intLanes=":r2c2_0_0 :r2c2_1_0 :r2c2_12_0 :r2c2_3_0 :r2c2_4_0 :r2c2_13_0 :r2c2_6_0 :r2c2_7_0 :r2c2_14_0 :r2c2_9_0 :r2c2_10_0 :r2c2_15_0" shape="593.60,910.40 606.40,910.40 606.84,908.18 607.40,907.40 608.18,906.84 609.18,906.51 610.40,906.40 610.40,893.60 608.18,893.16 607.40,892.60 606.84,891.82 606.51,890.82 606.40,889.60 593.60,889.60 593.16,891.82 592.60,892.60 591.82,893.16 590.82,893.49 589.60,893.60 589.60,906.40 591.82,906.84 592.60,907.40 593.16,908.18 593.49,909.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r2c3" type="traffic_light" x="900.00" y="900.00" incLanes="r1c3-r2c3_0 r1c3-r2c3_1 r2c4-r2c3_0 r2c4-r2c3_1 r3c3-r2c3_0 r3c3-r2c3_1 r2c2-r2c3_0 r2c2-r2c3_1" intLanes=":r2c3_0_0 :r2c3_1_0 :r2c3_12_0 :r2c3_3_0 :r2c3_4_0 :r2c3_13_0 :r2c3_6_0 :r2c3_7_0 :r2c3_14_0 :r2c3_9_0 :r2c3_10_0 :r2c3_15_0" shape="893.60,910.40 906.40,910.40 906.84,908.18 907.40,907.40 908.18,906.84 909.18,906.51 910.40,906.40 910.40,893.60 908.18,893.16 907.40,892.60 906.84,891.82 906.51,890.82 906.40,889.60 893.60,889.60 893.16,891.82 892.60,892.60 891.82,893.16 890.82,893.49 889.60,893.60 889.60,906.40 891.82,906.84 892.60,907.40 893.16,908.18 893.49,909.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r2c4" type="traffic_light" x="1200.00" y="900.00" incLanes="r1c4-r2c4_0 r1c4-r2c4_1 r2c5-r2c4_0 r2c5-r2c4_1 r3c4-r2c4_0 r3c4-r2c4_1 r2c3-r2c4_0 r2c3-r2c4_1" intLanes=":r2c4_0_0 :r2c4_1_0 :r2c4_12_0 :r2c4_3_0 :r2c4_4_0 :r2c4_13_0 :r2c4_6_0 :r2c4_7_0 :r2c4_14_0 :r2c4_9_0 :r2c4_10_0 :r2c4_15_0" shape="1193.60,910.40 1206.40,910.40 1206.84,908.18 1207.40,907.40 1208.18,906.84 1209.18,906.51 1210.40,906.40 1210.40,893.60 1208.18,893.16 1207.40,892.60 1206.84,891.82 1206.51,890.82 1206.40,889.60 1193.60,889.60 1193.16,891.82 1192.60,892.60 1191.82,893.16 1190.82,893.49 1189.60,893.60 1189.60,906.40 1191.82,906.84 1192.60,907.40 1193.16,908.18 1193.49,909.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r2c5" type="dead_end" x="1500.00" y="900.00" incLanes="r2c4-r2c5_0 r2c4-r2c5_1" intLanes="" shape="1500.00,900.00 1500.00,893.60 1500.00,900.00"/>
    <junction id="r3c0" type="dead_end" x="0.00" y="600.00" incLanes="r3c1-r3c0_0 r3c1-r3c0_1" intLanes="" shape="0.00,600.00 0.00,606.40 0.00,600.00"/>
    <junction id="r3c1" type="traffic_light" x="300.00" y="600.00" incLanes="r2c1-r3c1_0 r2c1-r3c1_1 r3c2-r3c1_0 r3c2-r3c1_1 r4c1-r3c1_0 r4c1-r3c1_1 r3c0-r3c1_0 r3c0-r3c1_1" intLanes=":r3c1_0_0 :r3c1_1_0 :r3c1_12_0 :r3c1_3_0 :r3c1_4_0 :r3c1_13_0 :r3c1_6_0 :r3c1_7_0 :r3c1_14_0 :r3c1_9_0 :r3c1_10_0 :r3c1_15_0" shape="293.60,610.40 306.40,610.40 306.84,608.18 307.40,607.40 308.18,606.84 309.18,606.51 310.40,606.40 310.40,593.60 308.18,593.16 307.40,592.60 306.84,591.82 306.51,590.82 306.40,589.60 293.60,589.60 293.16,591.82 292.60,592.60 291.82,593.16 290.82,593.49 289.60,593.60 289.60,606.40 291.82,606.84 292.60,607.40 293.16,608.18 293.49,609.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r3c2" type="traffic_light" x="600.00" y="600.00" incLanes="r2c2-r3c2_0 r2c2-r3c2_1 r3c3-r3c2_0 r3c3-r3c2_1 r4c2-r3c2_0 r4c2-r3c2_1 r3c1-r3c2_0 r3c1-r3c2_1" intLanes=":r3c2_0_0 :r3c2_1_0 :r3c2_12_0 :r3c2_3_0 :r3c2_4_0 :r3c2_13_0 :r3c2_6_0 :r3c2_7_0 :r3c2_14_0 :r3c2_9_0 :r3c2_10_0 :r3c2_15_0" shape="593.60,610.40 606.40,610.40 606.84,608.18 607.40,607.40 608.18,606.84 609.18,606.51 610.40,606.40 610.40,593.60 608.18,593.16 607.40,592.60 606.84,591.82 606.51,590.82 606.40,589.60 593.60,589.60 593.16,591.82 592.60,592.60 591.82,593.16 590.82,593.49 589.60,593.60 589.60,606.40 591.82,606.84 592.60,607.40 593.16,608.18 593.49,609.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r3c3" type="traffic_light" x="900.00" y="600.00" incLanes="r2c3-r3c3_0 r2c3-r3c3_1 r3c4-r3c3_0 r3c4-r3c3_1 r4c3-r3c3_0 r4c3-r3c3_1 r3c2-r3c3_0 r3c2-r3c3_1" intLanes=":r3c3_0_0 :r3c3_1_0 :r3c3_12_0 :r3c3_3_0 :r3c3_4_0 :r3c3_13_0 :r3c3_6_0 :r3c3_7_0 :r3c3_14_0 :r3c3_9_0 :r3c3_10_0 :r3c3_15_0" shape="893.60,610.40 906.40,610.40 906.84,608.18 907.40,607.40 908.18,606.84 909.18,606.51 910.40,606.40 910.40,593.60 908.18,593.16 907.40,592.60 906.84,591.82 906.51,590.82 906.40,589.60 893.60,589.60 893.16,591.82 892.60,592.60 891.82,593.16 890.82,593.49 889.60,593.60 889.60,606.40 891.82,606.84 892.60,607.40 893.16,608.18 893.49,609.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r3c4" type="traffic_light" x="1200.00" y="600.00" incLanes="r2c4-r3c4_0 r2c4-r3c4_1 r3c5-r3c4_0 r3c5-r3c4_1 r4c4-r3c4_0 r4c4-r3c4_1 r3c3-r3c4_0 r3c3-r3c4_1" intLanes=":r3c4_0_0 :r3c4_1_0 :r3c4_12_0 :r3c4_3_0 :r3c4_4_0 :r3c4_13_0 :r3c4_6_0 :r3c4_7_0 :r3c4_14_0 :r3c4_9_0 :r3c4_10_0 :r3c4_15_0" shape="1193.60,610.40 1206.40,610.40 1206.84,608.18 1207.40,607.40 1208.18,606.84 1209.18,606.51 1210.40,606.40 1210.40,593.60 1208.18,593.16 1207.40,592.60 1206.84,591.82 1206.51,590.82 1206.40,589.60 1193.60,589.60 1193.16,591.82 1192.60,592.60 1191.82,593.16 1190.82,593.49 1189.60,593.60 1189.60,606.40 1191.82,606.84 1192.60,607.40 1193.16,608.18 1193.49,609.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r3c5" type="dead_end" x="1500.00" y="600.00" incLanes="r3c4-r3c5_0 r3c4-r3c5_1" intLanes="" shape="1500.00,600.00 1500.00,593.60 1500.00,600.00"/>
    <junction id="r4c0" type="dead_end" x="0.00" y="300.00" incLanes="r4c1-r4c0_0 r4c1-r4c0_1" intLanes="" shape="0.00,300.00 0.00,306.40 0.00,300.00"/>
    <junction id="r4c1" type="traffic_light" x="300.00" y="300.00" incLanes="r3c1-r4c1_0 r3c1-r4c1_1 r4c2-r4c1_0 r4c2-r4c1_1 r5c1-r4c1_0 r5c1-r4c1_1 r4c0-r4c1_0 r4c0-r4c1_1" intLanes=":r4c1_0_0 :r4c1_1_0 :r4c1_12_0 :r4c1_3_0 :r4c1_4_0 :r4c1_13_0 :r4c1_6_0 :r4c1_7_0 :r4c1_14_0 :r4c1_9_0 :r4c1_10_0 :r4c1_15_0" shape="293.60,310.40 306.40,310.40 306.84,308.18 307.40,307.40 308.18,306.84 309.18,306.51 310.40,306.40 310.40,293.60 308.18,293.16 307.40,292.60 306.84,291.82 306.51,290.82 306.40,289.60 293.60,289.60 293.16,291.82 292.60,292.60 291.82,293.16 290.82,293.49 289.60,293.60 289.60,306.40 291.82,306.84 292.60,307.40 293.16,308.18 293.49,309.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r4c2" type="traffic_light" x="600.00" y="300.00" incLanes="r3c2-r4c2_0 r3c2-r4c2_1 r4c3-r4c2_0 r4c3-r4c2_1 r5c2-r4c2_0 r5c2-r4c2_1 r4c1-r4c2_0 r4c1-r4c2_1" intLanes=":r4c2_0_0 :r4c2_1_0 :r4c2_12_0 :r4c2_3_0 :r4c2_4_0 :r4c2_13_0 :r4c2_6_0 :r4c2_7_0 :r4c2_14_0 :r4c2_9_0 :r4c2_10_0 :r4c2_15_0" shape="593.60,310.40 606.40,310.40 606.84,308.18 607.40,307.40 608.18,306.84 609.18,306.51 610.40,306.40 610.40,293.60 608.18,293.16 607.40,292.60 606.84,291.82 606.51,290.82 606.40,289.60 593.60,289.60 593.16,291.82 592.60,292.60 591.82,293.16 590.82,293.49 589.60,293.60 589.60,306.40 591.82,306.84 592.60,307.40 593.16,308.18 593.49,309.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r4c3" type="traffic_light" x="900.00" y="300.00" incLanes="r3c3-r4c3_0 r3c3-r4c3_1 r4c4-r4c3_0 r4c4-r4c3_1 r5c3-r4c3_0 r5c3-r4c3_1 r4c2-r4c3_0 r4c2-r4c3_1" intLanes=":r4c3_0_0 :r4c3_1_0 :r4c3_12_0 :r4c3_3_0 :r4c3_4_0 :r4c3_13_0 :r4c3_6_0 :r4c3_7_0 :r4c3_14_0 :r4c3_9_0 :r4c3_10_0 :r4c3_15_0" shape="893.60,310.40 906.40,310.40 906.84,308.18 907.40,307.40 908.18,306.84 909.18,306.51 910.40,306.40 910.40,293.60 908.18,293.16 907.40,292.60 906.84,291.82 906.51,290.82 906.40,289.60 893.60,289.60 893.16,291.82 892.60,292.60 891.82,293.16 890.82,293.49 889.60,293.60 889.60,306.40 891.82,306.84 892.60,307.40 893.16,308.18 893.49,309.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r4c4" type="traffic_light" x="1200.00" y="300.00" incLanes="r3c4-r4c4_0 r3c4-r4c4_1 r4c5-r4c4_0 r4c5-r4c4_1 r5c4-r4c4_0 r5c4-r4c4_1 r4c3-r4c4_0 r4c3-r4c4_1" intLanes=":r4c4_0_0 :r4c4_1_0 :r4c4_12_0 :r4c4_3_0 :r4c4_4_0 :r4c4_13_0 :r4c4_6_0 :r4c4_7_0 :r4c4_14_0 :r4c4_9_0 :r4c4_10_0 :r4c4_15_0" shape="1193.60,310.40 1206.40,310.40 1206.84,308.18 1207.40,307.40 1208.18,306.84 1209.18,306.51 1210.40,306.40 1210.40,293.60 1208.18,293.16 1207.40,292.60 1206.84,291.82 1206.51,290.82 1206.40,289.60 1193.60,289.60 1193.16,291.82 1192.60,292.60 1191.82,293.16 1190.82,293.49 1189.60,293.60 1189.60,306.40 1191.82,306.84 1192.60,307.40 1193.16,308.18 1193.49,309.18">
        <request index="0"  response="000000000000" foes="000000010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100010100000" foes="100010110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000010000111" foes="100010000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000010" foes="000111100010" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="r4c5" type="dead_end" x="1500.00" y="300.00" incLanes="r4c4-r4c5_0 r4c4-r4c5_1" intLanes="" shape="1500.00,300.00 1500.00,293.60 1500.00,300.00"/>
    <junction id="r5c1" type="dead_end" x="300.00" y="0.00" incLanes="r4c1-r5c1_0 r4c1-r5c1_1" intLanes="" shape="300.00,0.00 293.60,0.00 300.00,0.00"/>
    <junction id="r5c2" type="dead_end" x="600.00" y="0.00" incLanes="r4c2-r5c2_0 r4c2-r5c2_1" intLanes="" shape="600.00,0.00 593.60,0.00 600.00,0.00"/>
    <junction id="r5c3" type="dead_end" x="900.00" y="0.00" incLanes="r4c3-r5c3_0 r4c3-r5c3_1" intLanes="" shape="900.00,0.00 893.60,0.00 900.00,0.00"/>
    <junction id="r5c4" type="dead_end" x="1200.00" y="0.00" incLanes="r4c4-r5c4_0 r4c4-r5c4_1" intLanes="" shape="1200.00,0.00 1193.60,0.00 1200.00,0.00"/>

    <junction id=":r1c1_12_0" type="internal" x="302.04" y="1201.02" incLanes=":r1c1_2_0 r2c1-r1c1_0" intLanes=":r1c1_4_0 :r1c1_5_0 :r1c1_6_0 :r1c1_7_0 :r1c1_10_0 :r1c1_11_0"/>
    <junction id=":r1c1_13_0" type="internal" x="301.02" y="1197.96" incLanes=":r1c1_5_0 r1c0-r1c1_0" intLanes=":r1c1_1_0 :r1c1_2_0 :r1c1_7_0 :r1c1_8_0 :r1c1_9_0 :r1c1_10_0"/>
    <junction id=":r1c1_14_0" type="internal" x="297.96" y="1198.98" incLanes=":r1c1_8_0 r0c1-r1c1_0" intLanes=":r1c1_0_0 :r1c1_1_0 :r1c1_4_0 :r1c1_5_0 :r1c1_10_0 :r1c1_11_0"/>
    <junction id=":r1c1_15_0" type="internal" x="298.98" y="1202.04" incLanes=":r1c1_11_0 r1c2-r1c1_0" intLanes=":r1c1_1_0 :r1c1_2_0 :r1c1_3_0 :r1c1_4_0 :r1c1_7_0 :r1c1_8_0"/>
    <junction id=":r1c2_12_0" type="internal" x="602.04" y="1201.02" incLanes=":r1c2_2_0 r2c2-r1c2_0" intLanes=":r1c2_4_0 :r1c2_5_0 :r1c2_6_0 :r1c2_7_0 :r1c2_10_0 :r1c2_11_0"/>
    <junction id=":r1c2_13_0" type="internal" x="601.02" y="1197.96" incLanes=":r1c2_5_0 r1c1-r1c2_0" intLanes=":r1c2_1_0 :r1c2_2_0 :r1c2_7_0 :r1c2_8_0 :r1c2_9_0 :r1c2_10_0"/>
    <junction id=":r1c2_14_0" type="internal" x="597.96" y="1198.98" incLanes=":r1c2_8_0 r0c2-r1c2_0" intLanes=":r1c2_0_0 :r1c2_1_0 :r1c2_4_0 :r1c2_5_0 :r1c2_10_0 :r1c2_11_0"/>
    <junction id=":r1c2_15_0" type="internal" x="598.98" y="1202.04" incLanes=":r1c2_11_0 r1c3-r1c2_0" intLanes=":r1c2_1_0 :r1c2_2_0 :r1c2_3_0 :r1c2_4_0 :r1c2_7_0 :r1c2_8_0"/>
    <junction id=":r1c3_12_0" type="internal" x="902.04" y="1201.02" incLanes=":r1c3_2_0 r2c3-r1c3_0" intLanes=":r1c3_4_0 :r1c3_5_0 :r1c3_6_0 :r1c3_7_0 :r1c3_10_0 :r1c3_11_0"/>
    <junction id=":r1c3_13_0" type="internal" x="901.02" y="1197.96" incLanes=":r1c3_5_0 r1c2-r1c3_0" intLanes=":r1c3_1_0 :r1c3_2_0 :r1c3_7_0 :r1c3_8_0 :r1c3_9_0 :r1c3_10_0"/>
    <junction id=":r1c3_14_0" type="internal" x="897.96" y="1198.98" incLanes=":r1c3_8_0 r0c3-r1c3_0" intLanes=":r1c3_0_0 :r1c3_1_0 :r1c3_4_0 :r1c3_5_0 :r1c3_10_0 :r1c3_11_0"/>
    <junction id=":r1c3_15_0" type="internal" x="898.98" y="1202.04" incLanes=":r1c3_11_0 r1c4-r1c3_0" intLanes=":r1c3_1_0 :r1c3_2_0 :r1c3_3_0 :r1c3_4_0 :r1c3_7_0 :r1c3_8_0"/>
    <junction id=":r1c4_12_0" type="internal" x="1202.04" y="1201.02" incLanes=":r1c4_2_0 r2c4-r1c4_0" intLanes=":r1c4_4_0 :r1c4_5_0 :r1c4_6_0 :r1c4_7_0 :r1c4_10_0 :r1c4_11_0"/>
    <junction id=":r1c4_13_0" type="internal" x="1201.02" y="1197.96" incLanes=":r1c4_5_0 r1c3-r1c4_0" intLanes=":r1c4_1_0 :r1c4_2_0 :r1c4_7_0 :r1c4_8_0 :r1c4_9_0 :r1c4_10_0"/>
    <junction id=":r1c4_14_0" type="internal" x="1197.96" y="1198.98" incLanes=":r1c4_8_0 r0c4-r1c4_0" intLanes=":r1c4_0_0 :r1c4_1_0 :r1c4_4_0 :r1c4_5_0 :r1c4_10_0 :r1c4_11_0"/>
    <junction id=":r1c4_15_0" type="internal" x="1198.98" y="1202.04" incLanes=":r1c4_11_0 r1c5-r1c4_0" intLanes=":r1c4_1_0 :r1c4_2_0 :r1c4_3_0 :r1c4_4_0 :r1c4_7_0 :r1c4_8_0"/>
    <junction id=":r2c1_12_0" type="internal" x="302.04" y="901.02" incLanes=":r2c1_2_0 r3c1-r2c1_0" intLanes=":r2c1_4_0 :r2c1_5_0 :r2c1_6_0 :r2c1_7_0 :r2c1_10_0 :r2c1_11_0"/>
    <junction id=":r2c1_13_0" type="internal" x="301.02" y="897.96" incLanes=":r2c1_5_0 r2c0-r2c1_0" intLanes=":r2c1_1_0 :r2c1_2_0 :r2c1_7_0 :r2c1_8_0 :r2c1_9_0 :r2c1_10_0"/>
    <junction id=":r2c1_14_0" type="internal" x="297.96" y="898.98" incLanes=":r2c1_8_0 r1c1-r2c1_0" intLanes=":r2c1_0_0 :r2c1_1_0 :r2c1_4_0 :r2c1_5_0 :r2c1_10_0 :r2c1_11_0"/>
    <junction id=":r2c1_15_0" type="internal" x="298.98" y="902.04" incLanes=":r2c1_11_0 r2c2-r2c1_0" intLanes=":r2c1_1_0 :r2c1_2_0 :r2c1_3_0 :r2c1_4_0 :r2c1_7_0 :r2c1_8_0"/>
    <junction id=":r2c2_12_0" type="internal" x="602.04" y="901.02" incLanes=":r2c2_2_0 r3c2-r2c2_0" intLanes=":r2c2_4_0 :r2c2_5_0 :r2c2_6_0 :r2c2_7_0 :r2c2_10_0 :r2c2_11_0"/>
    <junction id=":r2c2_13_0" type="internal" x="601.02" y="897.96" incLanes=":r2c2_5_0 r2c1-r2c2_0" intLanes=":r2c2_1_0 :r2c2_2_0 :r2c2_7_0 :r2c2_8_0 :r2c2_9_0 :r2c2_10_0"/>
    <junction id=":r2c2_14_0" type="internal" x="597.96" y="898.98" incLanes=":r2c2_8_0 r1c2-r2c2_0" intLanes=":r2c2_0_0 :r2c2_1_0 :r2c2_4_0 :r2c2_5_0 :r2c2_10_0 :r2c2_11_0"/>
    <junction id=":r2c2_15_0" type="internal" x="598.98" y="902.04" incLanes=":r2c2_11_0 r2c3-r2c2_0" intLanes=":r2c2_1_0 :r2c2_2_0 :r2c2_3_0 :r2c2_4_0 :r2c2_7_0 :r2c2_8_0"/>
    <junction id=":r2c3_12_0" type="internal" x="902.04" y="901.02" incLanes=":r2c3_2_0 r3c3-r2c3_0" intLanes=":r2c3_4_0 :r2c3_5_0 :r2c3_6_0 :r2c3_7_0 :r2c3_10_0 :r2c3_11_0"/>
    <junction id=":r2c3_13_0" type="internal" x="901.02" y="897.96" incLanes=":r2c3_5_0 r2c2-r2c3_0" intLanes=":r2c3_1_0 :r2c3_2_0 :r2c3_7_0 :r2c3_8_0 :r2c3_9_0 :r2c3_10_0"/>
    <junction id=":r2c3_14_0" type="internal" x="897.96" y="898.98" incLanes=":r2c3_8_0 r1c3-r2c3_0" intLanes=":r2c3_0_0 :r2c3_1_0 :r2c3_4_0 :r2c3_5_0 :r2c3_10_0 :r2c3_11_0"/>
    <junction id=":r2c3_15_0" type="internal" x="898.98" y="902.04" incLanes=":r2c3_11_0 r2c4-r2c3_0" intLanes=":r2c3_1_0 :r2c3_2_0 :r2c3_3_0 :r2c3_4_0 :r2c3_7_0 :r2c3_8_0"/>
    <junction id=":r2c4_12_0" type="internal" x="1202.04" y="901.02" incLanes=":r2c4_2_0 r3c4-r2c4_0" intLanes=":r2c4_4_0 :r2c4_5_0 :r2c4_6_0 :r2c4_7_0 :r2c4_10_0 :r2c4_11_0"/>
    <junction id=":r2c4_13_0" type="internal" x="1201.02" y="897.96" incLanes=":r2c4_5_0 r2c3-r2c4_0" intLanes=":r2c4_1_0 :r2c4_2_0 :r2c4_7_0 :r2c4_8_0 :r2c4_9_0 :r2c4_10_0"/>
    <junction id=":r2c4_14_0" type="internal" x="1197.96" y="898.98" incLanes=":r2c4_8_0 r1c4-r2c4_0" intLanes=":r2c4_0_0 :r2c4_1_0 :r2c4_4_0 :r2c4_5_0 :r2c4_10_0 :r2c4_11_0"/>
    <junction id=":r2c4_15_0" type="internal" x="1198.98" y="902.04" incLanes=":r2c4_11_0 r2c5-r2c4_0" intLanes=":r2c4_1_0 :r2c4_2_0 :r2c4_3_0 :r2c4_4_0 :r2c4_7_0 :r2c4_8_0"/>
    <junction id=":r3c1_12_0" type="internal" x="302.04" y="601.02" incLanes=":r3c1_2_0 r4c1-r3c1_0" intLanes=":r3c1_4_0 :r3c1_5_0 :r3c1_6_0 :r3c1_7_0 :r3c1_10_0 :r3c1_11_0"/>
    <junction id=":r3c1_13_0" type="internal" x="301.02" y="597.96" incLanes=":r3c1_5_0 r3c0-r3c1_0" intLanes=":r3c1_1_0 :r3c1_2_0 :r3c1_7_0 :r3c1_8_0 :r3c1_9_0 :r3c1_10_0"/>
    <junction id=":r3c1_14_0" type="internal" x="297.96" y="598.98" incLanes=":r3c1_8_0 r2c1-r3c1_0" intLanes=":r3c1_0_0 :r3c1_1_0 :r3c1_4_0 :r3c1_5_0 :r3c1_10_0 :r3c1_11_0"/>
    <junction id=":r3c1_15_0" type="internal" x="298.98" y="602.04" incLanes=":r3c1_11_0 r3c2-r3c1_0" intLanes=":r3c1_1_0 :r3c1_2_0 :r3c1_3_0 :r3c1_4_0 :r3c1_7_0 :r3c1_8_0"/>
    <junction id=":r3c2_12_0" type="internal" x="602.04" y="601.02" incLanes=":r3c2_2_0 r4c2-r3c2_0" intLanes=":r3c2_4_0 :r3c2_5_0 :r3c2_6_0 :r3c2_7_0 :r3c2_10_0 :r3c2_11_0"/>
    <junction id=":r3c2_13_0" type="internal" x="601.02" y="597.96" incLanes=":r3c2_5_0 r3c1-r3c2_0" intLanes=":r3c2_1_0 :r3c2_2_0 :r3c2_7_0 :r3c2_8_0 :r3c2_9_0 :r3c2_10_0"/>
    <junction id=":r3c2_14_0" type="internal" x="597.96" y="598.98" incLanes=":r3c2_8_0 r2c2-r3c2_0" intLanes=":r3c2_0_0 :r3c2_1_0 :r3c2_4_0 :r3c2_5_0 :r3c2_10_0 :r3c2_11_0"/>
    <junction id=":r3c2_15_0" type="internal" x="598.98" y="602.04" incLanes=":r3c2_11_0 r3c3-r3c2_0" intLanes=":r3c2_1_0 :r3c2_2_0 :r3c2_3_0 :r3c2_4_0 :r3c2_7_0 :r3c2_8_0"/>
    <junction id=":r3c3_12_0" type="internal" x="902.04" y="601.02" incLanes=":r3c3_2_0 r4c3-r3c3_0" intLanes=":r3c3_4_0 :r3c3_5_0 :r3c3_6_0 :r3c3_7_0 :r3c3_10_0 :r3c3_11_0"/>
    <junction id=":r3c3_13_0" type="internal" x="901.02" y="597.96" incLanes=":r3c3_5_0 r3c2-r3c3_0" intLanes=":r3c3_1_0 :r3c3_2_0 :r3c3_7_0 :r3c3_8_0 :r3c3_9_0 :r3c3_10_0"/>
    <junction id=":r3c3_14_0" type="internal" x="897.96" y="598.98" incLanes=":r3c3_8_0 r2c3-r3c3_0" intLanes=":r3c3_0_0 :r3c3_1_0 :r3c3_4_0 :r3c3_5_0 :r3c3_10_0 :r3c3_11_0"/>
    <junction id=":r3c3_15_0" type="internal" x="898.98" y="602.04" incLanes=":r3c3_11_0 r3c4-r3c3_0" intLanes=":r3c3_1_0 :r3c3_2_0 :r3c3_3_0 :r3c3_4_0 :r3c3_7_0 :r3c3_8_0"/>
    <junction id=":r3c4_12_0" type="internal" x="1202.04" y="601.02" incLanes=":r3c4_2_0 r4c4-r3c4_0" intLanes=":r3c4_4_0 :r3c4_5_0 :r3c4_6_0 :r3c4_7_0 :r3c4_10_0 :r3c4_11_0"/>
    <junction id=":r3c4_13_0" type="internal" x="1201.02" y="597.96" incLanes=":r3c4_5_0 r3c3-r3c4_0" intLanes=":r3c4_1_0 :r3c4_2_0 :r3c4_7_0 :r3c4_8_0 :r3c4_9_0 :r3c4_10_0"/>
    <junction id=":r3c4_14_0" type="internal" x="1197.96" y="598.98" incLanes=":r3c4_8_0 r2c4-r3c4_0" intLanes=":r3c4_0_0 :r3c4_1_0 :r3c4_4_0 :r3c4_5_0 :r3c4_10_0 :r3c4_11_0"/>
    <junction id=":r3c4_15_0" type="internal" x="1198.98" y="602.04" incLanes=":r3c4_11_0 r3c5-r3c4_0" intLanes=":r3c4_1_0 :r3c4_2_0 :r3c4_3_0 :r3c4_4_0 :r3c4_7_0 :r3c4_8_0"/>
    <junction id=":r4c1_12_0" type="internal" x="302.04" y="301.02" incLanes=":r4c1_2_0 r5c1-r4c1_0" intLanes=":r4c1_4_0 :r4c1_5_0 :r4c1_6_0 :r4c1_7_0 :r4c1_10_0 :r4c1_11_0"/>
    <junction id=":r4c1_13_0" type="internal" x="301.02" y="297.96" incLanes=":r4c1_5_0 r4c0-r4c1_0" intLanes=":r4c1_1_0 :r4c1_2_0 :r4c1_7_0 :r4c1_8_0 :r4c1_9_0 :r4c1_10_0"/>
    <junction id=":r4c1_14_0" type="internal" x="297.96" y="298.98" incLanes=":r4c1_8_0 r3c1-r4c1_0" intLanes=":r4c1_0_0 :r4c1_1_0 :r4c1_4_0 :r4c1_5_0 :r4c1_10_0 :r4c1_11_0"/>
    <junction id=":r4c1_15_0" type="internal" x="298.98" y="302.04" incLanes=":r4c1_11_0 r4c2-r4c1_0" intLanes=":r4c1_1_0 :r4c1_2_0 :r4c1_3_0 :r4c1_4_0 :r4c1_7_0 :r4c1_8_0"/>
    <junction id=":r4c2_12_0" type="internal" x="602.04" y="301.02" incLanes=":r4c2_2_0 r5c2-r4c2_0" intLanes=":r4c2_4_0 :r4c2_5_0 :r4c2_6_0 :r4c2_7_0 :r4c2_10_0 :r4c2_11_0"/>
    <junction id=":r4c2_13_0" type="internal" x="601.02" y="297.96" incLanes=":r4c2_5_0 r4c1-r4c2_0" intLanes=":r4c2_1_0 :r4c2_2_0 :r4c2_7_0 :r4c2_8_0 :r4c2_9_0 :r4c2_10_0"/>
    <junction id=":r4c2_14_0" type="internal" x="597.96" y="298.98" incLanes=":r4c2_8_0 r3c2-r4c2_0" intLanes=":r4c2_0_0 :r4c2_1_0 :r4c2_4_0 :r4c2_5_0 :r4c2_10_0 :r4c2_11_0"/>
    <junction id=":r4c2_15_0" type="internal" x="598.98" y="302.04" incLanes=":r4c2_11_0 r4c3-r4c2_0" intLanes=":r4c2_1_0 :r4c2_2_0 :r4c2_3_0 :r4c2_4_0 :r4c2_7_0 :r4c2_8_0"/>
    <junction id=":r4c3_12_0" type="internal" x="902.04" y="301.02" incLanes=":r4c3_2_0 r5c3-r4c3_0" intLanes=":r4c3_4_0 :r4c3_5_0 :r4c3_6_0 :r4c3_7_0 :r4c3_10_0 :r4c3_11_0"/>
    <junction id=":r4c3_13_0" type="internal" x="901.02" y="297.96" incLanes=":r4c3_5_0 r4c2-r4c3_0" intLanes=":r4c3_1_0 :r4c3_2_0 :r4c3_7_0 :r4c3_8_0 :r4c3_9_0 :r4c3_10_0"/>
    <junction id=":r4c3_14_0" type="internal" x="897.96" y="298.98" incLanes=":r4c3_8_0 r3c3-r4c3_0" intLanes=":r4c3_0_0 :r4c3_1_0 :r4c3_4_0 :r4c3_5_0 :r4c3_10_0 :r4c3_11_0"/>
    <junction id=":r4c3_15_0" type="internal" x="898.98" y="302.04" incLanes=":r4c3_11_0 r4c4-r4c3_0" intLanes=":r4c3_1_0 :r4c3_2_0 :r4c3_3_0 :r4c3_4_0 :r4c3_7_0 :r4c3_8_0"/>
    <junction id=":r4c4_12_0" type="internal" x="1202.04" y="301.02" incLanes=":r4c4_2_0 r5c4-r4c4_0" intLanes=":r4c4_4_0 :r4c4_5_0 :r4c4_6_0 :r4c4_7_0 :r4c4_10_0 :r4c4_11_0"/>
    <junction id=":r4c4_13_0" type="internal" x="1201.02" y="297.96" incLanes=":r4c4_5_0 r4c3-r4c4_0" intLanes=":r4c4_1_0 :r4c4_2_0 :r4c4_7_0 :r4c4_8_0 :r4c4_9_0 :r4c4_10_0"/>
    <junction id=":r4c4_14_0" type="internal" x="1197.96" y="298.98" incLanes=":r4c4_8_0 r3c4-r4c4_0" intLanes=":r4c4_0_0 :r4c4_1_0 :r4c4_4_0 :r4c4_5_0 :r4c4_10_0 :r4c4_11_0"/>
    <junction id=":r4c4_15_0" type="internal" x="1198.98" y="302.04" incLanes=":r4c4_11_0 r4c5-r4c4_0" intLanes=":r4c4_1_0 :r4c4_2_0 :r4c4_3_0 :r4c4_4_0 :r4c4_7_0 :r4c4_8_0"/>

    <connection from="r0c1-r1c1" to="r1c1-r1c0" fromLane="0" toLane="0" via=":r1c1_0_0" tl="r1c1" linkIndex="0" dir="r" state="O"/>
    <connection from="r0c1-r1c1" to="r1c1-r2c1" fromLane="0" toLane="0" via=":r1c1_1_0" tl="r1c1" linkIndex="1" dir="s" state="O"/>
    <connection from="r0c1-r1c1" to="r1c1-r1c2" fromLane="1" toLane="1" via=":r1c1_2_0" tl="r1c1" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c2-r1c2" to="r1c2-r1c1" fromLane="0" toLane="0" via=":r1c2_0_0" tl="r1c2" linkIndex="0" dir="r" state="O"/>
    <connection from="r0c2-r1c2" to="r1c2-r2c2" fromLane="0" toLane="0" via=":r1c2_1_0" tl="r1c2" linkIndex="1" dir="s" state="O"/>
    <connection from="r0c2-r1c2" to="r1c2-r1c3" fromLane="1" toLane="1" via=":r1c2_2_0" tl="r1c2" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c3-r1c3" to="r1c3-r1c2" fromLane="0" toLane="0" via=":r1c3_0_0" tl="r1c3" linkIndex="0" dir="r" state="O"/>
    <connection from="r0c3-r1c3" to="r1c3-r2c3" fromLane="0" toLane="0" via=":r1c3_1_0" tl="r1c3" linkIndex="1" dir="s" state="O"/>
    <connection from="r0c3-r1c3" to="r1c3-r1c4" fromLane="1" toLane="1" via=":r1c3_2_0" tl="r1c3" linkIndex="2" dir="l" state="o"/>
    <connection from="r0c4-r1c4" to="r1c4-r1c3" fromLane="0" toLane="0" via=":r1c4_0_0" tl="r1c4" linkIndex="0" dir="r" state="O"/>
    <connection from="r0c4-r1c4" to="r1c4-r2c4" fromLane="0" toLane="0" via=":r1c4_1_0" tl="r1c4" linkIndex="1" dir="s" state="O"/>
    <connection from="r0c4-r1c4" to="r1c4-r1c5" fromLane="1" toLane="1" via=":r1c4_2_0" tl="r1c4" linkIndex="2" dir="l" state="o"/>
    <connection from="r1c0-r1c1" to="r1c1-r2c1" fromLane="0" toLane="0" via=":r1c1_9_0" tl="r1c1" linkIndex="9" dir="r" state="o"/>
    <connection from="r1c0-r1c1" to="r1c1-r1c2" fromLane="0" toLane="0" via=":r1c1_10_0" tl="r1c1" linkIndex="10" dir="s" state="o"/>
    <connection from="r1c0-r1c1" to="r1c1-r0c1" fromLane="1" toLane="1" via=":r1c1_11_0" tl="r1c1" linkIndex="11" dir="l" state="o"/>
    <connection from="r1c1-r1c2" to="r1c2-r2c2" fromLane="0" toLane="0" via=":r1c2_9_0" tl="r1c2" linkIndex="9" dir="r" state="o"/>
    <connection from="r1c1-r1c2" to="r1c2-r1c3" fromLane="0" toLane="0" via=":r1c2_10_0" tl="r1c2" linkIndex="10" dir="s" state="o"/>
    <connection from="r1c1-r1c2" to="r1c2-r0c2" fromLane="1" toLane="1" via=":r1c2_11_0" tl="r1c2" linkIndex="11" dir="l" state="o"/>
    <connection from="r1c1-r2c1" to="r2c1-r2c0" fromLane="0" toLane="0" via=":r2c1_0_0" tl="r2c1" linkIndex="0" dir="r" state="O"/>
    <connection from="r1c1-r2c1" to="r2c1-r3c1" fromLane="0" toLane="0" via=":r2c1_1_0" tl="r2c1" linkIndex="1" dir="s" state="O"/>
    <connection from="r1c1-r2c1" to="r2c1-r2c2" fromLane="1" toLane="1" via=":r2c1_2_0" tl="r2c1" linkIndex="2" dir="l" state="o"/>
    <connection from="r1c2-r1c1" to="r1c1-r0c1" fromLane="0" toLane="0" via=":r1c1_3_0" tl="r1c1" linkIndex="3" dir="r" state="o"/>
    <connection from="r1c2-r1c1" to="r1c1-r1c0" fromLane="0" toLane="0" via=":r1c1_4_0" tl="r1c1" linkIndex="4" dir="s" state="o"/>
    <connection from="r1c2-r1c1" to="r1c1-r2c1" fromLane="1" toLane="1" via=":r1c1_5_0" tl="r1c1" linkIndex="5" dir="l" state="o"/>
    <connection from="r1c2-r1c3" to="r1c3-r2c3" fromLane="0" toLane="0" via=":r1c3_9_0" tl="r1c3" linkIndex="9" dir="r" state="o"/>
    <connection from="r1c2-r1c3" to="r1c3-r1c4" fromLane="0" toLane="0" via=":r1c3_10_0" tl="r1c3" linkIndex="10" dir="s" state="o"/>
    <connection from="r1c2-r1c3" to="r1c3-r0c3" fromLane="1" toLane="1" via=":r1c3_11_0" tl="r1c3" linkIndex="11" dir="l" state="o"/>
    <connection from="r1c2-r2c2" to="r2c2-r2c1" fromLane="0" toLane="0" via=":r2c2_0_0" tl="r2c2" linkIndex="0" dir="r" state="O"/>
    <connection from="r1c2-r2c2" to="r2c2-r3c2" fromLane="0" toLane="0" via=":r2c2_1_0" tl="r2c2" linkIndex="1" dir="s" state="O"/>
    <connection from="r1c2-r2c2" to="r2c2-r2c3" fromLane="1" toLane="1" via=":r2c2_2_0" tl="r2c2" linkIndex="2" dir="l" state="o"/>
    <connection from="r1c3-r1c2" to="r1c2-r0c2" fromLane="0" toLane="0" via=":r1c2_3_0" tl="r1c2" linkIndex="3" dir="r" state="o"/>
    <connection from="r1c3-r1c2" to="r1c2-r1c1" fromLane="0" toLane="0" via=":r1c2_4_0" tl="r1c2" linkIndex="4" dir="s" state="o"/>
    <connection from="r1c3-r1c2" to="r1c2-r2c2" fromLane="1" toLane="1" via=":r1c2_5_0" tl="r1c2" linkIndex="5" dir="l" state="o"/>
    <connection from="r1c3-r1c4" to="r1c4-r2c4" fromLane="0" toLane="0" via=":r1c4_9_0" tl="r1c4" linkIndex="9" dir="r" state="o"/>
    <connection from="r1c3-r1c4" to="r1c4-r1c5" fromLane="0" toLane="0" via=":r1c4_10_0" tl="r1c4" linkIndex="10" dir="s" state="o"/>
    <connection from="r1c3-r1c4" to="r1c4-r0c4" fromLane="1" toLane="1" via=":r1c4_11_0" tl="r1c4" linkIndex="11" dir="l" state="o"/>
    <connection from="r1c3-r2c3" to="r2c3-r2c2" fromLane="0" toLane="0" via=":r2c3_0_0" tl="r2c3" linkIndex="0" dir="r" state="O"/>
    <connection from="r1c3-r2c3" to="r2c3-r3c3" fromLane="0" toLane="0" via=":r2c3_1_0" tl="r2c3" linkIndex="1" dir="s" state="O"/>
    <connection from="r1c3-r2c3" to="r2c3-r2c4" fromLane="1" toLane="1" via=":r2c3_2_0" tl="r2c3" linkIndex="2" dir="l" state="o"/>
    <connection from="r1c4-r1c3" to="r1c3-r0c3" fromLane="0" toLane="0" via=":r1c3_3_0" tl="r1c3" linkIndex="3" dir="r" state="o"/>
    <connection from="r1c4-r1c3" to="r1c3-r1c2" fromLane="0" toLane="0" via=":r1c3_4_0" tl="r1c3" linkIndex="4" dir="s" state="o"/>
    <connection from="r1c4-r1c3" to="r1c3-r2c3" fromLane="1" toLane="1" via=":r1c3_5_0" tl="r1c3" linkIndex="5" dir="l" state="o"/>
    <connection from="r1c4-r2c4" to="r2c4-r2c3" fromLane="0" toLane="0" via=":r2c4_0_0" tl="r2c4" linkIndex="0" dir="r" state="O"/>
    <connection from="r1c4-r2c4" to="r2c4-r3c4" fromLane="0" toLane="0" via=":r2c4_1_0" tl="r2c4" linkIndex="1" dir="s" state="O"/>
    <connection from="r1c4-r2c4" to="r2c4-r2c5" fromLane="1" toLane="1" via=":r2c4_2_0" tl="r2c4" linkIndex="2" dir="l" state="o"/>
    <connection from="r1c5-r1c4" to="r1c4-r0c4" fromLane="0" toLane="0" via=":r1c4_3_0" tl="r1c4" linkIndex="3" dir="r" state="o"/>
    <connection from="r1c5-r1c4" to="r1c4-r1c3" fromLane="0" toLane="0" via=":r1c4_4_0" tl="r1c4" linkIndex="4" dir="s" state="o"/>
    <connection from="r1c5-r1c4" to="r1c4-r2c4" fromLane="1" toLane="1" via=":r1c4_5_0" tl="r1c4" linkIndex="5" dir="l" state="o"/>
    <connection from="r2c0-r2c1" to="r2c1-r3c1" fromLane="0" toLane="0" via=":r2c1_9_0" tl="r2c1" linkIndex="9" dir="r" state="o"/>
    <connection from="r2c0-r2c1" to="r2c1-r2c2" fromLane="0" toLane="0" via=":r2c1_10_0" tl="r2c1" linkIndex="10" dir="s" state="o"/>
    <connection from="r2c0-r2c1" to="r2c1-r1c1" fromLane="1" toLane="1" via=":r2c1_11_0" tl="r2c1" linkIndex="11" dir="l" state="o"/>
    <connection from="r2c1-r1c1" to="r1c1-r1c2" fromLane="0" toLane="0" via=":r1c1_6_0" tl="r1c1" linkIndex="6" dir="r" state="O"/>
    <connection from="r2c1-r1c1" to="r1c1-r0c1" fromLane="0" toLane="0" via=":r1c1_7_0" tl="r1c1" linkIndex="7" dir="s" state="O"/>
    <connection from="r2c1-r1c1" to="r1c1-r1c0" fromLane="1" toLane="1" via=":r1c1_8_0" tl="r1c1" linkIndex="8" dir="l" state="o"/>
    <connection from="r2c1-r2c2" to="r2c2-r3c2" fromLane="0" toLane="0" via=":r2c2_9_0" tl="r2c2" linkIndex="9" dir="r" state="o"/>
    <connection from="r2c1-r2c2" to="r2c2-r2c3" fromLane="0" toLane="0" via=":r2c2_10_0" tl="r2c2" linkIndex="10" dir="s" state="o"/>
    <connection from="r2c1-r2c2" to="r2c2-r1c2" fromLane="1" toLane="1" via=":r2c2_11_0" tl="r2c2" linkIndex="11" dir="l" state="o"/>
    <connection from="r2c1-r3c1" to="r3c1-r3c0" fromLane="0" toLane="0" via=":r3c1_0_0" tl="r3c1" linkIndex="0" dir="r" state="O"/>
    <connection from="r2c1-r3c1" to="r3c1-r4c1" fromLane="0" toLane="0" via=":r3c1_1_0" tl="r3c1" linkIndex="1" dir="s" state="O"/>
    <connection from="r2c1-r3c1" to="r3c1-r3c2" fromLane="1" toLane="1" via=":r3c1_2_0" tl="r3c1" linkIndex="2" dir="l" state="o"/>
    <connection from="r2c2-r1c2" to="r1c2-r1c3" fromLane="0" toLane="0" via=":r1c2_6_0" tl="r1c2" linkIndex="6" dir="r" state="O"/>
    <connection from="r2c2-r1c2" to="r1c2-r0c2" fromLane="0" toLane="0" via=":r1c2_7_0" tl="r1c2" linkIndex="7" dir="s" state="O"/>
    <connection from="r2c2-r1c2" to="r1c2-r1c1" fromLane="1" toLane="1" via=":r1c2_8_0" tl="r1c2" linkIndex="8" dir="l" state="o"/>
    <connection from="r2c2-r2c1" to="r2c1-r1c1" fromLane="0" toLane="0" via=":r2c1_3_0" tl="r2c1" linkIndex="3" dir="r" state="o"/>
    <connection from="r2c2-r2c1" to="r2c1-r2c0" fromLane="0" toLane="0" via=":r2c1_4_0" tl="r2c1" linkIndex="4" dir="s" state="o"/>
    <connection from="r2c2-r2c1" to="r2c1-r3c1" fromLane="1" toLane="1" via=":r2c1_5_0" tl="r2c1" linkIndex="5" dir="l" state="o"/>
    <connection from="r2c2-r2c3" to="r2c3-r3c3" fromLane="0" toLane="0" via=":r2c3_9_0" tl="r2c3" linkIndex="9" dir="r" state="o"/>
    <connection from="r2c2-r2c3" to="r2c3-r2c4" fromLane="0" toLane="0" via=":r2c3_10_0" tl="r2c3" linkIndex="10" dir="s" state="o"/>
    <connection from="r2c2-r2c3" to="r2c3-r1c3" fromLane="1" toLane="1" via=":r2c3_11_0" tl="r2c3" linkIndex="11" dir="l" state="o"/>
    <connection from="r2c2-r3c2" to="r3c2-r3c1" fromLane="0" toLane="0" via=":r3c2_0_0" tl="r3c2" linkIndex="0" dir="r" state="O"/>
    <connection from="r2c2-r3c2" to="r3c2-r4c2" fromLane="0" toLane="0" via=":r3c2_1_0" tl="r3c2" linkIndex="1" dir="s" state="O"/>
    <connection from="r2c2-r3c2" to="r3c2-r3c3" fromLane="1" toLane="1" via=":r3c2_2_0" tl="r3c2" linkIndex="2" dir="l" state="o"/>
    <connection from="r2c3-r1c3" to="r1c3-r1c4" fromLane="0" toLane="0" via=":r1c3_6_0" tl="r1c3" linkIndex="6" dir="r" state="O"/>
    <connection from="r2c3-r1c3" to="r1c3-r0c3" fromLane="0" toLane="0" via=":r1c3_7_0" tl="r1c3" linkIndex="7" dir="s" state="O"/>
    <connection from="r2c3-r1c3" to="r1c3-r1c2" fromLane="1" toLane="1" via=":r1c3_8_0" tl="r1c3" linkIndex="8" dir="l" state="o"/>
    <connection from="r2c3-r2c2" to="r2c2-r1c2" fromLane="0" toLane="0" via=":r2c2_3_0" tl="r2c2" linkIndex="3" dir="r" state="o"/>
    <connection from="r2c3-r2c2" to="r2c2-r2c1" fromLane="0" toLane="0" via=":r2c2_4_0" tl="r2c2" linkIndex="4" dir="s" state="o"/>
    <connection from="r2c3-r2c2" to="r2c2-r3c2" fromLane="1" toLane="1" via=":r2c2_5_0" tl="r2c2" linkIndex="5" dir="l" state="o"/>
    <connection from="r2c3-r2c4" to="r2c4-r3c4" fromLane="0" toLane="0" via=":r2c4_9_0" tl="r2c4" linkIndex="9" dir="r" state="o"/>
    <connection from="r2c3-r2c4" to="r2c4-r2c5" fromLane="0" toLane="0" via=":r2c4_10_0" tl="r2c4" linkIndex="10" dir="s" state="o"/>
    <connection from="r2c3-r2c4" to="r2c4-r1c4" fromLane="1" toLane="1" via=":r2c4_11_0" tl="r2c4" linkIndex="11" dir="l" state="o"/>
    <connection from="r2c3-r3c3" to="r3c3-r3c2" fromLane="0" toLane="0" via=":r3c3_0_0" tl="r3c3" linkIndex="0" dir="r" state="O"/>
    <connection from="r2c3-r3c3" to="r3c3-r4c3" fromLane="0" toLane="0" via=":r3c3_1_0" tl="r3c3" linkIndex="1" dir="s" state="O"/>
    <connection from="r2c3-r3c3" to="r3c3-r3c4" fromLane="1" toLane="1" via=":r3c3_2_0" tl="r3c3" linkIndex="2" dir="l" state="o"/>
    <connection from="r2c4-r1c4" to="r1c4-r1c5" fromLane="0" toLane="0" via=":r1c4_6_0" tl="r1c4" linkIndex="6" dir="r" state="O"/>
    <connection from="r2c4-r1c4" to="r1c4-r0c4" fromLane="0" toLane="0" via=":r1c4_7_0" tl="r1c4" linkIndex="7" dir="s" state="O"/>
    <connection from="r2c4-r1c4" to="r1c4-r1c3" fromLane="1" toLane="1" via=":r1c4_8_0" tl="r1c4" linkIndex="8" dir="l" state="o"/>
    <connection from="r2c4-r2c3" to="r2c3-r1c3" fromLane="0" toLane="0" via=":r2c3_3_0" tl="r2c3" linkIndex="3" dir="r" state="o"/>
    <connection from="r2c4-r2c3" to="r2c3-r2c2" fromLane="0" toLane="0" via=":r2c3_4_0" tl="r2c3" linkIndex="4" dir="s" state="o"/>
    <connection from="r2c4-r2c3" to="r2c3-r3c3" fromLane="1" toLane="1" via=":r2c3_5_0" tl="r2c3" linkIndex="5" dir="l" state="o"/>
    <connection from="r2c4-r3c4" to="r3c4-r3c3" fromLane="0" toLane="0" via=":r3c4_0_0" tl="r3c4" linkIndex="0" dir="r" state="O"/>
    <connection from="r2c4-r3c4" to="r3c4-r4c4" fromLane="0" toLane="0" via=":r3c4_1_0" tl="r3c4" linkIndex="1" dir="s" state="O"/>
    <connection from="r2c4-r3c4" to="r3c4-r3c5" fromLane="1" toLane="1" via=":r3c4_2_0" tl="r3c4" linkIndex="2" dir="l" state="o"/>
    <connection from="r2c5-r2c4" to="r2c4-r1c4" fromLane="0" toLane="0" via=":r2c4_3_0" tl="r2c4" linkIndex="3" dir="r" state="o"/>
    <connection from="r2c5-r2c4" to="r2c4-r2c3" fromLane="0" toLane="0" via=":r2c4_4_0" tl="r2c4" linkIndex="4" dir="s" state="o"/>
    <connection from="r2c5-r2c4" to="r2c4-r3c4" fromLane="1" toLane="1" via=":r2c4_5_0" tl="r2c4" linkIndex="5" dir="l" state="o"/>
    <connection from="r3c0-r3c1" to="r3c1-r4c1" fromLane="0" toLane="0" via=":r3c1_9_0" tl="r3c1" linkIndex="9" dir="r" state="o"/>
    <connection from="r3c0-r3c1" to="r3c1-r3c2" fromLane="0" toLane="0" via=":r3c1_10_0" tl="r3c1" linkIndex="10" dir="s" state="o"/>
    <connection from="r3c0-r3c1" to="r3c1-r2c1" fromLane="1" toLane="1" via=":r3c1_11_0" tl="r3c1" linkIndex="11" dir="l" state="o"/>
    <connection from="r3c1-r2c1" to="r2c1-r2c2" fromLane="0" toLane="0" via=":r2c1_6_0" tl="r2c1" linkIndex="6" dir="r" state="O"/>
    <connection from="r3c1-r2c1" to="r2c1-r1c1" fromLane="0" toLane="0" via=":r2c1_7_0" tl="r2c1" linkIndex="7" dir="s" state="O"/>
    <connection from="r3c1-r2c1" to="r2c1-r2c0" fromLane="1" toLane="1" via=":r2c1_8_0" tl="r2c1" linkIndex="8" dir="l" state="o"/>
    <connection from="r3c1-r3c2" to="r3c2-r4c2" fromLane="0" toLane="0" via=":r3c2_9_0" tl="r3c2" linkIndex="9" dir="r" state="o"/>
    <connection from="r3c1-r3c2" to="r3c2-r3c3" fromLane="0" toLane="0" via=":r3c2_10_0" tl="r3c2" linkIndex="10" dir="s" state="o"/>
    <connection from="r3c1-r3c2" to="r3c2-r2c2" fromLane="1" toLane="1" via=":r3c2_11_0" tl="r3c2" linkIndex="11" dir="l" state="o"/>
    <connection from="r3c1-r4c1" to="r4c1-r4c0" fromLane="0" toLane="0" via=":r4c1_0_0" tl="r4c1" linkIndex="0" dir="r" state="O"/>
    <connection from="r3c1-r4c1" to="r4c1-r5c1" fromLane="0" toLane="0" via=":r4c1_1_0" tl="r4c1" linkIndex="1" dir="s" state="O"/>
    <connection from="r3c1-r4c1" to="r4c1-r4c2" fromLane="1" toLane="1" via=":r4c1_2_0" tl="r4c1" linkIndex="2" dir="l" state="o"/>
    <connection from="r3c2-r2c2" to="r2c2-r2c3" fromLane="0" toLane="0" via=":r2c2_6_0" tl="r2c2" linkIndex="6" dir="r" state="O"/>
    <connection from="r3c2-r2c2" to="r2c2-r1c2" fromLane="0" toLane="0" via=":r2c2_7_0" tl="r2c2" linkIndex="7" dir="s" state="O"/>
    <connection from="r3c2-r2c2" to="r2c2-r2c1" fromLane="1" toLane="1" via=":r2c2_8_0" tl="r2c2" linkIndex="8" dir="l" state="o"/>
    <connection from="r3c2-r3c1" to="r3c1-r2c1" fromLane="0" toLane="0" via=":r3c1_3_0" tl="r3c1" linkIndex="3" dir="r" state="o"/>
    <connection from="r3c2-r3c1" to="r3c1-r3c0" fromLane="0" toLane="0" via=":r3c1_4_0" tl="r3c1" linkIndex="4" dir="s" state="o"/>
    <connection from="r3c2-r3c1" to="r3c1-r4c1" fromLane="1" toLane="1" via=":r3c1_5_0" tl="r3c1" linkIndex="5" dir="l" state="o"/>
    <connection from="r3c2-r3c3" to="r3c3-r4c3" fromLane="0" toLane="0" via=":r3c3_9_0" tl="r3c3" linkIndex="9" dir="r" state="o"/>
    <connection from="r3c2-r3c3" to="r3c3-r3c4" fromLane="0" toLane="0" via=":r3c3_10_0" tl="r3c3" linkIndex="10" dir="s" state="o"/>
    <connection from="r3c2-r3c3" to="r3c3-r2c3" fromLane="1" toLane="1" via=":r3c3_11_0" tl="r3c3" linkIndex="11" dir="l" state="o"/>
    <connection from="r3c2-r4c2" to="r4c2-r4c1" fromLane="0" toLane="0" via=":r4c2_0_0" tl="r4c2" linkIndex="0" dir="r" state="O"/>
    <connection from="r3c2-r4c2" to="r4c2-r5c2" fromLane="0" toLane="0" via=":r4c2_1_0" tl="r4c2" linkIndex="1" dir="s" state="O"/>
    <connection from="r3c2-r4c2" to="r4c2-r4c3" fromLane="1" toLane="1" via=":r4c2_2_0" tl="r4c2" linkIndex="2" dir="l" state="o"/>
    <connection from="r3c3-r2c3" to="r2c3-r2c4" fromLane="0" toLane="0" via=":r2c3_6_0" tl="r2c3" linkIndex="6" dir="r" state="O"/>
    <connection from="r3c3-r2c3" to="r2c3-r1c3" fromLane="0" toLane="0" via=":r2c3_7_0" tl="r2c3" linkIndex="7" dir="s" state="O"/>
    <connection from="r3c3-r2c3" to="r2c3-r2c2" fromLane="1" toLane="1" via=":r2c3_8_0" tl="r2c3" linkIndex="8" dir="l" state="o"/>
    <connection from="r3c3-r3c2" to="r3c2-r2c2" fromLane="0" toLane="0" via=":r3c2_3_0" tl="r3c2" linkIndex="3" dir="r" state="o"/>
    <connection from="r3c3-r3c2" to="r3c2-r3c1" fromLane="0" toLane="0" via=":r3c2_4_0" tl="r3c2" linkIndex="4" dir="s" state="o"/>
    <connection from="r3c3-r3c2" to="r3c2-r4c2" fromLane="1" toLane="1" via=":r3c2_5_0" tl="r3c2" linkIndex="5" dir="l" state="o"/>
    <connection from="r3c3-r3c4" to="r3c4-r4c4" fromLane="0" toLane="0" via=":r3c4_9_0" tl="r3c4" linkIndex="9" dir="r" state="o"/>
    <connection from="r3c3-r3c4" to="r3c4-r3c5" fromLane="0" toLane="0" via=":r3c4_10_0" tl="r3c4" linkIndex="10" dir="s" state="o"/>
    <connection from="r3c3-r3c4" to="r3c4-r2c4" fromLane="1" toLane="1" via=":r3c4_11_0" tl="r3c4" linkIndex="11" dir="l" state="o"/>
    <connection from="r3c3-r4c3" to="r4c3-r4c2" fromLane="0" toLane="0" via=":r4c3_0_0" tl="r4c3" linkIndex="0" dir="r" state="O"/>
    <connection from="r3c3-r4c3" to="r4c3-r5c3" fromLane="0" toLane="0" via=":r4c3_1_0" tl="r4c3" linkIndex="1" dir="s" state="O"/>
    <connection from="r3c3-r4c3" to="r4c3-r4c4" fromLane="1" toLane="1" via=":r4c3_2_0" tl="r4c3" linkIndex="2" dir="l" state="o"/>
    <connection from="r3c4-r2c4" to="r2c4-r2c5" fromLane="0" toLane="0" via=":r2c4_6_0" tl="r2c4" linkIndex="6" dir="r" state="O"/>
    <connection from="r3c4-r2c4" to="r2c4-r1c4" fromLane="0" toLane="0" via=":r2c4_7_0" tl="r2c4" linkIndex="7" dir="s" state="O"/>
    <connection from="r3c4-r2c4" to="r2c4-r2c3" fromLane="1" toLane="1" via=":r2c4_8_0" tl="r2c4" linkIndex="8" dir="l" state="o"/>
    <connection from="r3c4-r3c3" to="r3c3-r2c3" fromLane="0" toLane="0" via=":r3c3_3_0" tl="r3c3" linkIndex="3" dir="r" state="o"/>
    <connection from="r3c4-r3c3" to="r3c3-r3c2" fromLane="0" toLane="0" via=":r3c3_4_0" tl="r3c3" linkIndex="4" dir="s" state="o"/>
    <connection from="r3c4-r3c3" to="r3c3-r4c3" fromLane="1" toLane="1" via=":r3c3_5_0" tl="r3c3" linkIndex="5" dir="l" state="o"/>
    <connection from="r3c4-r4c4" to="r4c4-r4c3" fromLane="0" toLane="0" via=":r4c4_0_0" tl="r4c4" linkIndex="0" dir="r" state="O"/>
    <connection from="r3c4-r4c4" to="r4c4-r5c4" fromLane="0" toLane="0" via=":r4c4_1_0" tl="r4c4" linkIndex="1" dir="s" state="O"/>
    <connection from="r3c4-r4c4" to="r4c4-r4c5" fromLane="1" toLane="1" via=":r4c4_2_0" tl="r4c4" linkIndex="2" dir="l" state="o"/>
    <connection from="r3c5-r3c4" to="r3c4-r2c4" fromLane="0" toLane="0" via=":r3c4_3_0" tl="r3c4" linkIndex="3" dir="r" state="o"/>
    <connection from="r3c5-r3c4" to="r3c4-r3c3" fromLane="0" toLane="0" via=":r3c4_4_0" tl="r3c4" linkIndex="4" dir="s" state="o"/>
    <connection from="r3c5-r3c4" to="r3c4-r4c4" fromLane="1" toLane="1" via=":r3c4_5_0" tl="r3c4" linkIndex="5" dir="l" state="o"/>
    <connection from="r4c0-r4c1" to="r4c1-r5c1" fromLane="0" toLane="0" via=":r4c1_9_0" tl="r4c1" linkIndex="9" dir="r" state="o"/>
    <connection from="r4c0-r4c1" to="r4c1-r4c2" fromLane="0" toLane="0" via=":r4c1_10_0" tl="r4c1" linkIndex="10" dir="s" state="o"/>
    <connection from="r4c0-r4c1" to="r4c1-r3c1" fromLane="1" toLane="1" via=":r4c1_11_0" tl="r4c1" linkIndex="11" dir="l" state="o"/>
    <connection from="r4c1-r3c1" to="r3c1-r3c2" fromLane="0" toLane="0" via=":r3c1_6_0" tl="r3c1" linkIndex="6" dir="r" state="O"/>
    <connection from="r4c1-r3c1" to="r3c1-r2c1" fromLane="0" toLane="0" via=":r3c1_7_0" tl="r3c1" linkIndex="7" dir="s" state="O"/>
    <connection from="r4c1-r3c1" to="r3c1-r3c0" fromLane="1" toLane="1" via=":r3c1_8_0" tl="r3c1" linkIndex="8" dir="l" state="o"/>
    <connection from="r4c1-r4c2" to="r4c2-r5c2" fromLane="0" toLane="0" via=":r4c2_9_0" tl="r4c2" linkIndex="9" dir="r" state="o"/>
    <connection from="r4c1-r4c2" to="r4c2-r4c3" fromLane="0" toLane="0" via=":r4c2_10_0" tl="r4c2" linkIndex="10" dir="s" state="o"/>
    <connection from="r4c1-r4c2" to="r4c2-r3c2" fromLane="1" toLane="1" via=":r4c2_11_0" tl="r4c2" linkIndex="11" dir="l" state="o"/>
    <connection from="r4c2-r3c2" to="r3c2-r3c3" fromLane="0" toLane="0" via=":r3c2_6_0" tl="r3c2" linkIndex="6" dir="r" state="O"/>
    <connection from="r4c2-r3c2" to="r3c2-r2c2" fromLane="0" toLane="0" via=":r3c2_7_0" tl="r3c2" linkIndex="7" dir="s" state="O"/>
    <connection from="r4c2-r3c2" to="r3c2-r3c1" fromLane="1" toLane="1" via=":r3c2_8_0" tl="r3c2" linkIndex="8" dir="l" state="o"/>
    <connection from="r4c2-r4c1" to="r4c1-r3c1" fromLane="0" toLane="0" via=":r4c1_3_0" tl="r4c1" linkIndex="3" dir="r" state="o"/>
    <connection from="r4c2-r4c1" to="r4c1-r4c0" fromLane="0" toLane="0" via=":r4c1_4_0" tl="r4c1" linkIndex="4" dir="s" state="o"/>
    <connection from="r4c2-r4c1" to="r4c1-r5c1" fromLane="1" toLane="1" via=":r4c1_5_0" tl="r4c1" linkIndex="5" dir="l" state="o"/>
    <connection from="r4c2-r4c3" to="r4c3-r5c3" fromLane="0" toLane="0" via=":r4c3_9_0" tl="r4c3" linkIndex="9" dir="r" state="o"/>
    <connection from="r4c2-r4c3" to="r4c3-r4c4" fromLane="0" toLane="0" via=":r4c3_10_0" tl="r4c3" linkIndex="10" dir="s" state="o"/>
    <connection from="r4c2-r4c3" to="r4c3-r3c3" fromLane="1" toLane="1" via=":r4c3_11_0" tl="r4c3" linkIndex="11" dir="l" state="o"/>
    <connection from="r4c3-r3c3" to="r3c3-r3c4" fromLane="0" toLane="0" via=":r3c3_6_0" tl="r3c3" linkIndex="6" dir="r" state="O"/>
    <connection from="r4c3-r3c3" to="r3c3-r2c3" fromLane="0" toLane="0" via=":r3c3_7_0" tl="r3c3" linkIndex="7" dir="s" state="O"/>
    <connection from="r4c3-r3c3" to="r3c3-r3c2" fromLane="1" toLane="1" via=":r3c3_8_0" tl="r3c3" linkIndex="8" dir="l" state="o"/>
    <connection from="r4c3-r4c2" to="r4c2-r3c2" fromLane="0" toLane="0" via=":r4c2_3_0" tl="r4c2" linkIndex="3" dir="r" state="o"/>
    <connection from="r4c3-r4c2" to="r4c2-r4c1" fromLane="0" toLane="0" via=":r4c2_4_0" tl="r4c2" linkIndex="4" dir="s" state="o"/>
    <connection from="r4c3-r4c2" to="r4c2-r5c2" fromLane="1" toLane="1" via=":r4c2_5_0" tl="r4c2" linkIndex="5" dir="l" state="o"/>
    <connection from="r4c3-r4c4" to="r4c4-r5c4" fromLane="0" toLane="0" via=":r4c4_9_0" tl="r4c4" linkIndex="9" dir="r" state="o"/>
    <connection from="r4c3-r4c4" to="r4c4-r4c5" fromLane="0" toLane="0" via=":r4c4_10_0" tl="r4c4" linkIndex="10" dir="s" state="o"/>
    <connection from="r4c3-r4c4" to="r4c4-r3c4" fromLane="1" toLane="1" via=":r4c4_11_0" tl="r4c4" linkIndex="11" dir="l" state="o"/>
    <connection from="r4c4-r3c4" to="r3c4-r3c5" fromLane="0" toLane="0" via=":r3c4_6_0" tl="r3c4" linkIndex="6" dir="r" state="O"/>
    <connection from="r4c4-r3c4" to="r3c4-r2c4" fromLane="0" toLane="0" via=":r3c4_7_0" tl="r3c4" linkIndex="7" dir="s" state="O"/>
    <connection from="r4c4-r3c4" to="r3c4-r3c3" fromLane="1" toLane="1" via=":r3c4_8_0" tl="r3c4" linkIndex="8" dir="l" state="o"/>
    <connection from="r4c4-r4c3" to="r4c3-r3c3" fromLane="0" toLane="0" via=":r4c3_3_0" tl="r4c3" linkIndex="3" dir="r" state="o"/>
    <connection from="r4c4-r4c3" to="r4c3-r4c2" fromLane="0" toLane="0" via=":r4c3_4_0" tl="r4c3" linkIndex="4" dir="s" state="o"/>
    <connection from="r4c4-r4c3" to="r4c3-r5c3" fromLane="1" toLane="1" via=":r4c3_5_0" tl="r4c3" linkIndex="5" dir="l" state="o"/>
    <connection from="r4c5-r4c4" to="r4c4-r3c4" fromLane="0" toLane="0" via=":r4c4_3_0" tl="r4c4" linkIndex="3" dir="r" state="o"/>
    <connection from="r4c5-r4c4" to="r4c4-r4c3" fromLane="0" toLane="0" via=":r4c4_4_0" tl="r4c4" linkIndex="4" dir="s" state="o"/>
    <connection from="r4c5-r4c4" to="r4c4-r5c4" fromLane="1" toLane="1" via=":r4c4_5_0" tl="r4c4" linkIndex="5" dir="l" state="o"/>
    <connection from="r5c1-r4c1" to="r4c1-r4c2" fromLane="0" toLane="0" via=":r4c1_6_0" tl="r4c1" linkIndex="6" dir="r" state="O"/>
    <connection from="r5c1-r4c1" to="r4c1-r3c1" fromLane="0" toLane="0" via=":r4c1_7_0" tl="r4c1" linkIndex="7" dir="s" state="O"/>
    <connection from="r5c1-r4c1" to="r4c1-r4c0" fromLane="1" toLane="1" via=":r4c1_8_0" tl="r4c1" linkIndex="8" dir="l" state="o"/>
    <connection from="r5c2-r4c2" to="r4c2-r4c3" fromLane="0" toLane="0" via=":r4c2_6_0" tl="r4c2" linkIndex="6" dir="r" state="O"/>
    <connection from="r5c2-r4c2" to="r4c2-r3c2" fromLane="0" toLane="0" via=":r4c2_7_0" tl="r4c2" linkIndex="7" dir="s" state="O"/>
    <connection from="r5c2-r4c2" to="r4c2-r4c1" fromLane="1" toLane="1" via=":r4c2_8_0" tl="r4c2" linkIndex="8" dir="l" state="o"/>
    <connection from="r5c3-r4c3" to="r4c3-r4c4" fromLane="0" toLane="0" via=":r4c3_6_0" tl="r4c3" linkIndex="6" dir="r" state="O"/>
    <connection from="r5c3-r4c3" to="r4c3-r3c3" fromLane="0" toLane="0" via=":r4c3_7_0" tl="r4c3" linkIndex="7" dir="s" state="O"/>
    <connection from="r5c3-r4c3" to="r4c3-r4c2" fromLane="1" toLane="1" via=":r4c3_8_0" tl="r4c3" linkIndex="8" dir="l" state="o"/>
    <connection from="r5c4-r4c4" to="r4c4-r4c5" fromLane="0" toLane="0" via=":r4c4_6_0" tl="r4c4" linkIndex="6" dir="r" state="O"/>
    <connection from="r5c4-r4c4" to="r4c4-r3c4" fromLane="0" toLane="0" via=":r4c4_7_0" tl="r4c4" linkIndex="7" dir="s" state="O"/>
    <connection from="r5c4-r4c4" to="r4c4-r4c3" fromLane="1" toLane="1" via=":r4c4_8_0" tl="r4c4" linkIndex="8" dir="l" state="o"/>

    <connection from=":r1c1_0" to="r1c1-r1c0" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_1" to="r1c1-r2c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_2" to="r1c1-r1c2" fromLane="0" toLane="1" via=":r1c1_12_0" dir="l" state="m"/>
    <connection from=":r1c1_12" to="r1c1-r1c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c1_3" to="r1c1-r0c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_4" to="r1c1-r1c0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_5" to="r1c1-r2c1" fromLane="0" toLane="1" via=":r1c1_13_0" dir="l" state="m"/>
    <connection from=":r1c1_13" to="r1c1-r2c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c1_6" to="r1c1-r1c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_7" to="r1c1-r0c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_8" to="r1c1-r1c0" fromLane="0" toLane="1" via=":r1c1_14_0" dir="l" state="m"/>
    <connection from=":r1c1_14" to="r1c1-r1c0" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c1_9" to="r1c1-r2c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c1_10" to="r1c1-r1c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c1_11" to="r1c1-r0c1" fromLane="0" toLane="1" via=":r1c1_15_0" dir="l" state="m"/>
    <connection from=":r1c1_15" to="r1c1-r0c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c2_0" to="r1c2-r1c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_1" to="r1c2-r2c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_2" to="r1c2-r1c3" fromLane="0" toLane="1" via=":r1c2_12_0" dir="l" state="m"/>
    <connection from=":r1c2_12" to="r1c2-r1c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c2_3" to="r1c2-r0c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_4" to="r1c2-r1c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_5" to="r1c2-r2c2" fromLane="0" toLane="1" via=":r1c2_13_0" dir="l" state="m"/>
    <connection from=":r1c2_13" to="r1c2-r2c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c2_6" to="r1c2-r1c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_7" to="r1c2-r0c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_8" to="r1c2-r1c1" fromLane="0" toLane="1" via=":r1c2_14_0" dir="l" state="m"/>
    <connection from=":r1c2_14" to="r1c2-r1c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c2_9" to="r1c2-r2c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c2_10" to="r1c2-r1c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c2_11" to="r1c2-r0c2" fromLane="0" toLane="1" via=":r1c2_15_0" dir="l" state="m"/>
    <connection from=":r1c2_15" to="r1c2-r0c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c3_0" to="r1c3-r1c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_1" to="r1c3-r2c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_2" to="r1c3-r1c4" fromLane="0" toLane="1" via=":r1c3_12_0" dir="l" state="m"/>
    <connection from=":r1c3_12" to="r1c3-r1c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c3_3" to="r1c3-r0c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_4" to="r1c3-r1c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_5" to="r1c3-r2c3" fromLane="0" toLane="1" via=":r1c3_13_0" dir="l" state="m"/>
    <connection from=":r1c3_13" to="r1c3-r2c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c3_6" to="r1c3-r1c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_7" to="r1c3-r0c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_8" to="r1c3-r1c2" fromLane="0" toLane="1" via=":r1c3_14_0" dir="l" state="m"/>
    <connection from=":r1c3_14" to="r1c3-r1c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c3_9" to="r1c3-r2c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c3_10" to="r1c3-r1c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c3_11" to="r1c3-r0c3" fromLane="0" toLane="1" via=":r1c3_15_0" dir="l" state="m"/>
    <connection from=":r1c3_15" to="r1c3-r0c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c4_0" to="r1c4-r1c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_1" to="r1c4-r2c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_2" to="r1c4-r1c5" fromLane="0" toLane="1" via=":r1c4_12_0" dir="l" state="m"/>
    <connection from=":r1c4_12" to="r1c4-r1c5" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c4_3" to="r1c4-r0c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_4" to="r1c4-r1c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_5" to="r1c4-r2c4" fromLane="0" toLane="1" via=":r1c4_13_0" dir="l" state="m"/>
    <connection from=":r1c4_13" to="r1c4-r2c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c4_6" to="r1c4-r1c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_7" to="r1c4-r0c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_8" to="r1c4-r1c3" fromLane="0" toLane="1" via=":r1c4_14_0" dir="l" state="m"/>
    <connection from=":r1c4_14" to="r1c4-r1c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r1c4_9" to="r1c4-r2c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r1c4_10" to="r1c4-r1c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r1c4_11" to="r1c4-r0c4" fromLane="0" toLane="1" via=":r1c4_15_0" dir="l" state="m"/>
    <connection from=":r1c4_15" to="r1c4-r0c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c1_0" to="r2c1-r2c0" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c1_1" to="r2c1-r3c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c1_2" to="r2c1-r2c2" fromLane="0" toLane="1" via=":r2c1_12_0" dir="l" state="m"/>
    <connection from=":r2c1_12" to="r2c1-r2c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c1_3" to="r2c1-r1c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c1_4" to="r2c1-r2c0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c1_5" to="r2c1-r3c1" fromLane="0" toLane="1" via=":r2c1_13_0" dir="l" state="m"/>
    <connection from=":r2c1_13" to="r2c1-r3c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c1_6" to="r2c1-r2c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c1_7" to="r2c1-r1c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c1_8" to="r2c1-r2c0" fromLane="0" toLane="1" via=":r2c1_14_0" dir="l" state="m"/>
    <connection from=":r2c1_14" to="r2c1-r2c0" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c1_9" to="r2c1-r3c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c1_10" to="r2c1-r2c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c1_11" to="r2c1-r1c1" fromLane="0" toLane="1" via=":r2c1_15_0" dir="l" state="m"/>
    <connection from=":r2c1_15" to="r2c1-r1c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c2_0" to="r2c2-r2c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c2_1" to="r2c2-r3c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c2_2" to="r2c2-r2c3" fromLane="0" toLane="1" via=":r2c2_12_0" dir="l" state="m"/>
    <connection from=":r2c2_12" to="r2c2-r2c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c2_3" to="r2c2-r1c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c2_4" to="r2c2-r2c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c2_5" to="r2c2-r3c2" fromLane="0" toLane="1" via=":r2c2_13_0" dir="l" state="m"/>
    <connection from=":r2c2_13" to="r2c2-r3c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c2_6" to="r2c2-r2c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c2_7" to="r2c2-r1c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c2_8" to="r2c2-r2c1" fromLane="0" toLane="1" via=":r2c2_14_0" dir="l" state="m"/>
    <connection from=":r2c2_14" to="r2c2-r2c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c2_9" to="r2c2-r3c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c2_10" to="r2c2-r2c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c2_11" to="r2c2-r1c2" fromLane="0" toLane="1" via=":r2c2_15_0" dir="l" state="m"/>
    <connection from=":r2c2_15" to="r2c2-r1c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c3_0" to="r2c3-r2c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c3_1" to="r2c3-r3c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c3_2" to="r2c3-r2c4" fromLane="0" toLane="1" via=":r2c3_12_0" dir="l" state="m"/>
    <connection from=":r2c3_12" to="r2c3-r2c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c3_3" to="r2c3-r1c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c3_4" to="r2c3-r2c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c3_5" to="r2c3-r3c3" fromLane="0" toLane="1" via=":r2c3_13_0" dir="l" state="m"/>
    <connection from=":r2c3_13" to="r2c3-r3c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c3_6" to="r2c3-r2c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c3_7" to="r2c3-r1c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c3_8" to="r2c3-r2c2" fromLane="0" toLane="1" via=":r2c3_14_0" dir="l" state="m"/>
    <connection from=":r2c3_14" to="r2c3-r2c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c3_9" to="r2c3-r3c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c3_10" to="r2c3-r2c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c3_11" to="r2c3-r1c3" fromLane="0" toLane="1" via=":r2c3_15_0" dir="l" state="m"/>
    <connection from=":r2c3_15" to="r2c3-r1c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c4_0" to="r2c4-r2c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c4_1" to="r2c4-r3c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c4_2" to="r2c4-r2c5" fromLane="0" toLane="1" via=":r2c4_12_0" dir="l" state="m"/>
    <connection from=":r2c4_12" to="r2c4-r2c5" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c4_3" to="r2c4-r1c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c4_4" to="r2c4-r2c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c4_5" to="r2c4-r3c4" fromLane="0" toLane="1" via=":r2c4_13_0" dir="l" state="m"/>
    <connection from=":r2c4_13" to="r2c4-r3c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c4_6" to="r2c4-r2c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c4_7" to="r2c4-r1c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c4_8" to="r2c4-r2c3" fromLane="0" toLane="1" via=":r2c4_14_0" dir="l" state="m"/>
    <connection from=":r2c4_14" to="r2c4-r2c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r2c4_9" to="r2c4-r3c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r2c4_10" to="r2c4-r2c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r2c4_11" to="r2c4-r1c4" fromLane="0" toLane="1" via=":r2c4_15_0" dir="l" state="m"/>
    <connection from=":r2c4_15" to="r2c4-r1c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c1_0" to="r3c1-r3c0" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c1_1" to="r3c1-r4c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c1_2" to="r3c1-r3c2" fromLane="0" toLane="1" via=":r3c1_12_0" dir="l" state="m"/>
    <connection from=":r3c1_12" to="r3c1-r3c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c1_3" to="r3c1-r2c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c1_4" to="r3c1-r3c0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c1_5" to="r3c1-r4c1" fromLane="0" toLane="1" via=":r3c1_13_0" dir="l" state="m"/>
    <connection from=":r3c1_13" to="r3c1-r4c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c1_6" to="r3c1-r3c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c1_7" to="r3c1-r2c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c1_8" to="r3c1-r3c0" fromLane="0" toLane="1" via=":r3c1_14_0" dir="l" state="m"/>
    <connection from=":r3c1_14" to="r3c1-r3c0" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c1_9" to="r3c1-r4c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c1_10" to="r3c1-r3c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c1_11" to="r3c1-r2c1" fromLane="0" toLane="1" via=":r3c1_15_0" dir="l" state="m"/>
    <connection from=":r3c1_15" to="r3c1-r2c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c2_0" to="r3c2-r3c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c2_1" to="r3c2-r4c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c2_2" to="r3c2-r3c3" fromLane="0" toLane="1" via=":r3c2_12_0" dir="l" state="m"/>
    <connection from=":r3c2_12" to="r3c2-r3c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c2_3" to="r3c2-r2c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c2_4" to="r3c2-r3c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c2_5" to="r3c2-r4c2" fromLane="0" toLane="1" via=":r3c2_13_0" dir="l" state="m"/>
    <connection from=":r3c2_13" to="r3c2-r4c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c2_6" to="r3c2-r3c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c2_7" to="r3c2-r2c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c2_8" to="r3c2-r3c1" fromLane="0" toLane="1" via=":r3c2_14_0" dir="l" state="m"/>
    <connection from=":r3c2_14" to="r3c2-r3c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c2_9" to="r3c2-r4c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c2_10" to="r3c2-r3c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c2_11" to="r3c2-r2c2" fromLane="0" toLane="1" via=":r3c2_15_0" dir="l" state="m"/>
    <connection from=":r3c2_15" to="r3c2-r2c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c3_0" to="r3c3-r3c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c3_1" to="r3c3-r4c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c3_2" to="r3c3-r3c4" fromLane="0" toLane="1" via=":r3c3_12_0" dir="l" state="m"/>
    <connection from=":r3c3_12" to="r3c3-r3c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c3_3" to="r3c3-r2c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c3_4" to="r3c3-r3c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c3_5" to="r3c3-r4c3" fromLane="0" toLane="1" via=":r3c3_13_0" dir="l" state="m"/>
    <connection from=":r3c3_13" to="r3c3-r4c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c3_6" to="r3c3-r3c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c3_7" to="r3c3-r2c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c3_8" to="r3c3-r3c2" fromLane="0" toLane="1" via=":r3c3_14_0" dir="l" state="m"/>
    <connection from=":r3c3_14" to="r3c3-r3c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c3_9" to="r3c3-r4c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c3_10" to="r3c3-r3c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c3_11" to="r3c3-r2c3" fromLane="0" toLane="1" via=":r3c3_15_0" dir="l" state="m"/>
    <connection from=":r3c3_15" to="r3c3-r2c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c4_0" to="r3c4-r3c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c4_1" to="r3c4-r4c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c4_2" to="r3c4-r3c5" fromLane="0" toLane="1" via=":r3c4_12_0" dir="l" state="m"/>
    <connection from=":r3c4_12" to="r3c4-r3c5" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c4_3" to="r3c4-r2c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c4_4" to="r3c4-r3c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c4_5" to="r3c4-r4c4" fromLane="0" toLane="1" via=":r3c4_13_0" dir="l" state="m"/>
    <connection from=":r3c4_13" to="r3c4-r4c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c4_6" to="r3c4-r3c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c4_7" to="r3c4-r2c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c4_8" to="r3c4-r3c3" fromLane="0" toLane="1" via=":r3c4_14_0" dir="l" state="m"/>
    <connection from=":r3c4_14" to="r3c4-r3c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r3c4_9" to="r3c4-r4c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r3c4_10" to="r3c4-r3c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r3c4_11" to="r3c4-r2c4" fromLane="0" toLane="1" via=":r3c4_15_0" dir="l" state="m"/>
    <connection from=":r3c4_15" to="r3c4-r2c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c1_0" to="r4c1-r4c0" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c1_1" to="r4c1-r5c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c1_2" to="r4c1-r4c2" fromLane="0" toLane="1" via=":r4c1_12_0" dir="l" state="m"/>
    <connection from=":r4c1_12" to="r4c1-r4c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c1_3" to="r4c1-r3c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c1_4" to="r4c1-r4c0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c1_5" to="r4c1-r5c1" fromLane="0" toLane="1" via=":r4c1_13_0" dir="l" state="m"/>
    <connection from=":r4c1_13" to="r4c1-r5c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c1_6" to="r4c1-r4c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c1_7" to="r4c1-r3c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c1_8" to="r4c1-r4c0" fromLane="0" toLane="1" via=":r4c1_14_0" dir="l" state="m"/>
    <connection from=":r4c1_14" to="r4c1-r4c0" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c1_9" to="r4c1-r5c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c1_10" to="r4c1-r4c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c1_11" to="r4c1-r3c1" fromLane="0" toLane="1" via=":r4c1_15_0" dir="l" state="m"/>
    <connection from=":r4c1_15" to="r4c1-r3c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c2_0" to="r4c2-r4c1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c2_1" to="r4c2-r5c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c2_2" to="r4c2-r4c3" fromLane="0" toLane="1" via=":r4c2_12_0" dir="l" state="m"/>
    <connection from=":r4c2_12" to="r4c2-r4c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c2_3" to="r4c2-r3c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c2_4" to="r4c2-r4c1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c2_5" to="r4c2-r5c2" fromLane="0" toLane="1" via=":r4c2_13_0" dir="l" state="m"/>
    <connection from=":r4c2_13" to="r4c2-r5c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c2_6" to="r4c2-r4c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c2_7" to="r4c2-r3c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c2_8" to="r4c2-r4c1" fromLane="0" toLane="1" via=":r4c2_14_0" dir="l" state="m"/>
    <connection from=":r4c2_14" to="r4c2-r4c1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c2_9" to="r4c2-r5c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c2_10" to="r4c2-r4c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c2_11" to="r4c2-r3c2" fromLane="0" toLane="1" via=":r4c2_15_0" dir="l" state="m"/>
    <connection from=":r4c2_15" to="r4c2-r3c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c3_0" to="r4c3-r4c2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c3_1" to="r4c3-r5c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c3_2" to="r4c3-r4c4" fromLane="0" toLane="1" via=":r4c3_12_0" dir="l" state="m"/>
    <connection from=":r4c3_12" to="r4c3-r4c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c3_3" to="r4c3-r3c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c3_4" to="r4c3-r4c2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c3_5" to="r4c3-r5c3" fromLane="0" toLane="1" via=":r4c3_13_0" dir="l" state="m"/>
    <connection from=":r4c3_13" to="r4c3-r5c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c3_6" to="r4c3-r4c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c3_7" to="r4c3-r3c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c3_8" to="r4c3-r4c2" fromLane="0" toLane="1" via=":r4c3_14_0" dir="l" state="m"/>
    <connection from=":r4c3_14" to="r4c3-r4c2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c3_9" to="r4c3-r5c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c3_10" to="r4c3-r4c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c3_11" to="r4c3-r3c3" fromLane="0" toLane="1" via=":r4c3_15_0" dir="l" state="m"/>
    <connection from=":r4c3_15" to="r4c3-r3c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c4_0" to="r4c4-r4c3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c4_1" to="r4c4-r5c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c4_2" to="r4c4-r4c5" fromLane="0" toLane="1" via=":r4c4_12_0" dir="l" state="m"/>
    <connection from=":r4c4_12" to="r4c4-r4c5" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c4_3" to="r4c4-r3c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c4_4" to="r4c4-r4c3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c4_5" to="r4c4-r5c4" fromLane="0" toLane="1" via=":r4c4_13_0" dir="l" state="m"/>
    <connection from=":r4c4_13" to="r4c4-r5c4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c4_6" to="r4c4-r4c5" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c4_7" to="r4c4-r3c4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c4_8" to="r4c4-r4c3" fromLane="0" toLane="1" via=":r4c4_14_0" dir="l" state="m"/>
    <connection from=":r4c4_14" to="r4c4-r4c3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":r4c4_9" to="r4c4-r5c4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":r4c4_10" to="r4c4-r4c5" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":r4c4_11" to="r4c4-r3c4" fromLane="0" toLane="1" via=":r4c4_15_0" dir="l" state="m"/>
    <connection from=":r4c4_15" to="r4c4-r3c4" fromLane="0" toLane="1" dir="l" state="M"/>

</net>
