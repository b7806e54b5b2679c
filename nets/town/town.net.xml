<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-260.00,-860.00,1660.00,880.00" origBoundary="-260.00,-860.00,1660.00,880.00" projParameter="!"/>

    <edge id=":chapel_0" function="internal">
        <lane id=":chapel_0_0" index="0" speed="7.95" length="10.79" shape="387.30,370.75 384.63,371.45 382.55,372.86 381.07,374.97 380.19,377.78"/>
    </edge>
    <edge id=":chapel_1" function="internal">
        <lane id=":chapel_1_0" index="0" speed="13.89" length="15.29" shape="387.30,370.75 383.52,371.10 379.68,371.26 375.83,371.26 372.04,371.11"/>
    </edge>
    <edge id=":chapel_2" function="internal">
        <lane id=":chapel_2_0" index="0" speed="8.17" length="4.15" shape="387.30,370.75 383.43,370.61 383.19,370.50"/>
    </edge>
    <edge id=":chapel_12" function="internal">
        <lane id=":chapel_12_0" index="0" speed="8.17" length="10.58" shape="383.19,370.50 380.48,369.17 378.48,366.43 377.41,362.39"/>
    </edge>
    <edge id=":chapel_3" function="internal">
        <lane id=":chapel_3_0" index="0" speed="6.72" length="9.61" shape="380.58,361.98 381.28,364.67 382.57,366.50 384.45,367.47 386.93,367.57"/>
    </edge>
    <edge id=":chapel_4" function="internal">
        <lane id=":chapel_4_0" index="0" speed="11.11" length="15.85" shape="380.58,361.98 380.92,365.85 380.96,369.90 380.72,373.93 380.19,377.78"/>
    </edge>
    <edge id=":chapel_5" function="internal">
        <lane id=":chapel_5_0" index="0" speed="7.70" length="14.97" shape="380.58,361.98 380.52,366.20 379.07,369.13 376.25,370.76 372.04,371.11"/>
    </edge>
    <edge id=":chapel_6" function="internal">
        <lane id=":chapel_6_0" index="0" speed="6.13" length="9.06" shape="372.24,367.91 374.78,367.71 376.49,366.72 377.37,364.95 377.41,362.39"/>
    </edge>
    <edge id=":chapel_7" function="internal">
        <lane id=":chapel_7_0" index="0" speed="13.89" length="14.71" shape="372.24,367.91 375.94,368.07 379.59,368.08 383.24,367.92 386.93,367.57"/>
    </edge>
    <edge id=":chapel_8" function="internal">
        <lane id=":chapel_8_0" index="0" speed="7.85" length="4.21" shape="372.24,367.91 376.36,368.75"/>
    </edge>
    <edge id=":chapel_13" function="internal">
        <lane id=":chapel_13_0" index="0" speed="7.85" length="10.67" shape="376.36,368.75 379.06,370.68 380.33,373.69 380.19,377.78"/>
    </edge>
    <edge id=":chapel_9" function="internal">
        <lane id=":chapel_9_0" index="0" speed="6.32" length="9.25" shape="377.04,377.19 377.12,374.67 376.32,372.82 374.62,371.63 372.04,371.11"/>
    </edge>
    <edge id=":chapel_10" function="internal">
        <lane id=":chapel_10_0" index="0" speed="11.11" length="14.86" shape="377.04,377.19 377.57,373.50 377.80,369.81 377.75,366.11 377.41,362.39"/>
    </edge>
    <edge id=":chapel_11" function="internal">
        <lane id=":chapel_11_0" index="0" speed="9.25" length="14.89" shape="377.04,377.19 378.26,373.35 380.31,370.47 383.20,368.54 386.93,367.57"/>
    </edge>
    <edge id=":college_0" function="internal">
        <lane id=":college_0_0" index="0" speed="9.33" length="13.93" shape="730.79,329.41 728.05,330.54 725.84,332.68 724.18,335.84 723.06,340.01"/>
    </edge>
    <edge id=":college_1" function="internal">
        <lane id=":college_1_0" index="0" speed="13.89" length="22.48" shape="730.79,329.41 708.59,332.95"/>
    </edge>
    <edge id=":college_2" function="internal">
        <lane id=":college_2_0" index="0" speed="8.54" length="6.20" shape="730.79,329.41 725.39,329.92 724.64,329.74"/>
    </edge>
    <edge id=":college_12" function="internal">
        <lane id=":college_12_0" index="0" speed="8.54" length="11.13" shape="724.64,329.74 721.38,328.94 718.74,326.47 717.48,322.51"/>
    </edge>
    <edge id=":college_3" function="internal">
        <lane id=":college_3_0" index="0" speed="6.34" length="9.04" shape="723.83,321.74 724.49,324.16 725.76,325.72 727.64,326.43 730.14,326.28"/>
    </edge>
    <edge id=":college_4" function="internal">
        <lane id=":college_4_0" index="0" speed="13.89" length="18.42" shape="723.83,321.74 724.41,327.16 724.47,330.91 724.02,334.64 723.06,340.01"/>
    </edge>
    <edge id=":college_5" function="internal">
        <lane id=":college_5_0" index="0" speed="9.01" length="8.66" shape="720.66,322.12 720.32,326.28 718.20,329.47 717.63,329.80"/>
    </edge>
    <edge id=":college_13" function="internal">
        <lane id=":college_13_0" index="0" speed="9.01" length="9.67" shape="717.63,329.80 714.29,331.69 708.59,332.95"/>
    </edge>
    <edge id=":college_6" function="internal">
        <lane id=":college_6_0" index="0" speed="6.95" length="10.47" shape="708.22,329.77 711.16,329.04 713.15,327.65 714.20,325.60 714.30,322.89"/>
    </edge>
    <edge id=":college_7" function="internal">
        <lane id=":college_7_0" index="0" speed="13.89" length="22.20" shape="708.22,329.77 730.14,326.28"/>
    </edge>
    <edge id=":college_8" function="internal">
        <lane id=":college_8_0" index="0" speed="8.27" length="4.51" shape="708.22,329.77 712.73,329.77"/>
    </edge>
    <edge id=":college_14" function="internal">
        <lane id=":college_14_0" index="0" speed="8.27" length="14.20" shape="712.73,329.77 714.10,329.77 718.01,331.38 719.95,334.61 719.91,339.44"/>
    </edge>
    <edge id=":college_9" function="internal">
        <lane id=":college_9_0" index="0" speed="5.96" length="9.09" shape="713.61,338.30 713.71,335.69 712.91,333.93 711.20,333.02 708.59,332.95"/>
    </edge>
    <edge id=":college_10" function="internal">
        <lane id=":college_10_0" index="0" speed="13.89" length="15.52" shape="713.61,338.30 714.43,333.77 714.82,330.62 714.78,327.46 714.30,322.89"/>
    </edge>
    <edge id=":college_11" function="internal">
        <lane id=":college_11_0" index="0" speed="10.99" length="10.42" shape="716.76,338.87 718.29,334.25 721.04,330.61 721.87,330.05"/>
    </edge>
    <edge id=":college_15" function="internal">
        <lane id=":college_15_0" index="0" speed="10.99" length="9.18" shape="721.87,330.05 724.99,327.95 730.14,326.28"/>
    </edge>
    <edge id=":eastgate_0" function="internal">
        <lane id=":eastgate_0_0" index="0" speed="6.73" length="9.87" shape="1406.72,-4.39 1404.23,-4.26 1402.37,-3.22 1401.12,-1.27 1400.49,1.58"/>
    </edge>
    <edge id=":eastgate_1" function="internal">
        <lane id=":eastgate_1_0" index="0" speed="13.89" length="14.94" shape="1406.72,-4.39 1402.32,-4.83 1399.28,-4.86 1396.26,-4.51 1391.89,-3.78"/>
    </edge>
    <edge id=":eastgate_2" function="internal">
        <lane id=":eastgate_2_0" index="0" speed="9.94" length="8.67" shape="1407.09,-7.57 1403.26,-8.71 1400.24,-11.17 1399.84,-11.84"/>
    </edge>
    <edge id=":eastgate_12" function="internal">
        <lane id=":eastgate_12_0" index="0" speed="9.94" length="8.84" shape="1399.84,-11.84 1398.02,-14.93 1396.61,-19.99"/>
    </edge>
    <edge id=":eastgate_3" function="internal">
        <lane id=":eastgate_3_0" index="0" speed="8.07" length="11.26" shape="1399.76,-20.55 1400.65,-17.96 1402.29,-15.99 1404.68,-14.65 1407.82,-13.93"/>
    </edge>
    <edge id=":eastgate_4" function="internal">
        <lane id=":eastgate_4_0" index="0" speed="16.67" length="22.18" shape="1399.76,-20.55 1400.31,-15.71 1400.63,-9.50 1400.70,-3.28 1400.49,1.58"/>
    </edge>
    <edge id=":eastgate_5" function="internal">
        <lane id=":eastgate_5_0" index="0" speed="8.98" length="6.15" shape="1399.76,-20.55 1400.02,-15.25 1399.76,-14.45"/>
    </edge>
    <edge id=":eastgate_13" function="internal">
        <lane id=":eastgate_13_0" index="0" speed="8.98" length="12.11" shape="1399.76,-14.45 1398.71,-11.22 1395.82,-8.44 1391.36,-6.94"/>
    </edge>
    <edge id=":eastgate_6" function="internal">
        <lane id=":eastgate_6_0" index="0" speed="6.94" length="10.49" shape="1390.31,-13.25 1393.43,-14.13 1395.52,-15.54 1396.58,-17.50 1396.61,-19.99"/>
    </edge>
    <edge id=":eastgate_7" function="internal">
        <lane id=":eastgate_7_0" index="0" speed="13.89" length="17.63" shape="1390.31,-13.25 1395.47,-14.11 1399.04,-14.51 1402.63,-14.45 1407.82,-13.93"/>
    </edge>
    <edge id=":eastgate_8" function="internal">
        <lane id=":eastgate_8_0" index="0" speed="8.31" length="8.85" shape="1390.83,-10.09 1395.55,-10.05 1398.73,-8.09 1398.88,-7.72"/>
    </edge>
    <edge id=":eastgate_14" function="internal">
        <lane id=":eastgate_14_0" index="0" speed="8.31" length="9.61" shape="1398.88,-7.72 1400.37,-4.21 1400.49,1.58"/>
    </edge>
    <edge id=":eastgate_9" function="internal">
        <lane id=":eastgate_9_0" index="0" speed="6.02" length="9.08" shape="1397.30,1.27 1397.18,-1.31 1396.24,-3.02 1394.47,-3.84 1391.89,-3.78"/>
    </edge>
    <edge id=":eastgate_10" function="internal">
        <lane id=":eastgate_10_0" index="0" speed="16.67" length="21.31" shape="1397.30,1.27 1397.52,-3.46 1397.46,-9.38 1397.15,-15.29 1396.61,-19.99"/>
    </edge>
    <edge id=":eastgate_11" function="internal">
        <lane id=":eastgate_11_0" index="0" speed="8.85" length="4.72" shape="1397.30,1.27 1398.21,-3.35"/>
    </edge>
    <edge id=":eastgate_15" function="internal">
        <lane id=":eastgate_15_0" index="0" speed="8.85" length="13.11" shape="1398.21,-3.35 1398.41,-4.37 1400.47,-8.26 1403.49,-10.38 1407.45,-10.75"/>
    </edge>
    <edge id=":farm_0" function="internal">
        <lane id=":farm_0_0" index="0" speed="8.18" length="11.02" shape="1021.93,638.19 1020.31,635.37 1018.39,633.43 1016.15,632.35 1013.61,632.14"/>
    </edge>
    <edge id=":farm_1" function="internal">
        <lane id=":farm_1_0" index="0" speed="12.50" length="16.93" shape="1021.93,638.19 1020.60,634.37 1019.72,630.04 1019.36,625.63 1019.58,621.59"/>
    </edge>
    <edge id=":farm_2" function="internal">
        <lane id=":farm_2_0" index="0" speed="7.59" length="15.40" shape="1021.93,638.19 1020.71,633.95 1021.31,630.72 1023.72,628.48 1027.96,627.25"/>
    </edge>
    <edge id=":farm_3" function="internal">
        <lane id=":farm_3_0" index="0" speed="5.99" length="9.09" shape="1028.41,630.42 1025.91,631.15 1024.48,632.46 1024.13,634.37 1024.85,636.87"/>
    </edge>
    <edge id=":farm_4" function="internal">
        <lane id=":farm_4_0" index="0" speed="16.67" length="14.90" shape="1028.41,630.42 1013.61,632.14"/>
    </edge>
    <edge id=":farm_5" function="internal">
        <lane id=":farm_5_0" index="0" speed="7.59" length="4.60" shape="1028.41,630.42 1024.00,630.42 1023.83,630.33"/>
    </edge>
    <edge id=":farm_12" function="internal">
        <lane id=":farm_12_0" index="0" speed="7.59" length="10.80" shape="1023.83,630.33 1021.06,628.95 1019.58,626.00 1019.58,621.59"/>
    </edge>
    <edge id=":farm_6" function="internal">
        <lane id=":farm_6_0" index="0" speed="5.98" length="9.08" shape="1022.75,622.04 1022.75,624.65 1023.62,626.38 1025.35,627.25 1027.96,627.25"/>
    </edge>
    <edge id=":farm_7" function="internal">
        <lane id=":farm_7_0" index="0" speed="12.50" length="15.16" shape="1022.75,622.04 1022.49,625.81 1022.77,629.60 1023.55,633.33 1024.85,636.87"/>
    </edge>
    <edge id=":farm_8" function="internal">
        <lane id=":farm_8_0" index="0" speed="8.93" length="14.85" shape="1022.75,622.04 1021.68,626.22 1019.79,629.29 1017.10,631.26 1013.61,632.14"/>
    </edge>
    <edge id=":farm_9" function="internal">
        <lane id=":farm_9_0" index="0" speed="7.60" length="10.51" shape="1013.34,628.95 1015.70,628.33 1017.53,626.89 1018.82,624.65 1019.58,621.59"/>
    </edge>
    <edge id=":farm_10" function="internal">
        <lane id=":farm_10_0" index="0" speed="16.67" length="14.72" shape="1013.34,628.95 1027.96,627.25"/>
    </edge>
    <edge id=":farm_11" function="internal">
        <lane id=":farm_11_0" index="0" speed="9.46" length="3.60" shape="1013.34,628.95 1016.93,629.21"/>
    </edge>
    <edge id=":farm_13" function="internal">
        <lane id=":farm_13_0" index="0" speed="9.46" length="11.38" shape="1016.93,629.21 1020.04,630.61 1022.68,633.17 1024.85,636.87"/>
    </edge>
    <edge id=":ferry_0" function="internal">
        <lane id=":ferry_0_0" index="0" speed="7.44" length="10.32" shape="336.78,-589.30 334.45,-588.56 332.73,-587.06 331.61,-584.80 331.10,-581.77"/>
    </edge>
    <edge id=":ferry_1" function="internal">
        <lane id=":ferry_1_0" index="0" speed="16.67" length="14.67" shape="336.78,-589.30 322.32,-586.85"/>
    </edge>
    <edge id=":ferry_2" function="internal">
        <lane id=":ferry_2_0" index="0" speed="9.17" length="3.63" shape="336.78,-589.30 333.16,-589.37"/>
    </edge>
    <edge id=":ferry_12" function="internal">
        <lane id=":ferry_12_0" index="0" speed="9.17" length="11.16" shape="333.16,-589.37 330.02,-590.62 327.39,-593.05 325.25,-596.66"/>
    </edge>
    <edge id=":ferry_3" function="internal">
        <lane id=":ferry_3_0" index="0" speed="7.86" length="10.65" shape="328.17,-597.98 329.73,-595.30 331.61,-593.49 333.82,-592.54 336.36,-592.47"/>
    </edge>
    <edge id=":ferry_4" function="internal">
        <lane id=":ferry_4_0" index="0" speed="12.50" length="16.59" shape="328.17,-597.98 329.53,-594.22 330.52,-590.04 331.06,-585.77 331.10,-581.77"/>
    </edge>
    <edge id=":ferry_5" function="internal">
        <lane id=":ferry_5_0" index="0" speed="7.67" length="15.23" shape="328.17,-597.98 329.35,-593.85 328.76,-590.62 326.42,-588.29 322.32,-586.85"/>
    </edge>
    <edge id=":ferry_6" function="internal">
        <lane id=":ferry_6_0" index="0" speed="6.10" length="9.16" shape="321.70,-589.99 324.18,-590.85 325.59,-592.25 325.95,-594.19 325.25,-596.66"/>
    </edge>
    <edge id=":ferry_7" function="internal">
        <lane id=":ferry_7_0" index="0" speed="16.67" length="14.86" shape="321.70,-589.99 336.36,-592.47"/>
    </edge>
    <edge id=":ferry_8" function="internal">
        <lane id=":ferry_8_0" index="0" speed="7.62" length="4.56" shape="321.70,-589.99 326.05,-590.22 326.24,-590.14"/>
    </edge>
    <edge id=":ferry_13" function="internal">
        <lane id=":ferry_13_0" index="0" speed="7.62" length="10.70" shape="326.24,-590.14 329.06,-588.93 330.75,-586.11 331.10,-581.77"/>
    </edge>
    <edge id=":ferry_9" function="internal">
        <lane id=":ferry_9_0" index="0" speed="6.02" length="9.07" shape="327.91,-581.97 327.70,-584.55 326.70,-586.22 324.90,-586.99 322.32,-586.85"/>
    </edge>
    <edge id=":ferry_10" function="internal">
        <lane id=":ferry_10_0" index="0" speed="12.50" length="15.07" shape="327.91,-581.97 327.91,-585.73 327.46,-589.48 326.57,-593.14 325.25,-596.66"/>
    </edge>
    <edge id=":ferry_11" function="internal">
        <lane id=":ferry_11_0" index="0" speed="8.79" length="14.78" shape="327.91,-581.97 328.65,-586.16 330.31,-589.32 332.88,-591.42 336.36,-592.47"/>
    </edge>
    <edge id=":foundry_0" function="internal">
        <lane id=":foundry_0_0" index="0" speed="7.52" length="10.52" shape="309.12,-252.23 308.49,-255.04 307.17,-257.13 305.19,-258.52 302.52,-259.19"/>
    </edge>
    <edge id=":foundry_1" function="internal">
        <lane id=":foundry_1_0" index="0" speed="11.11" length="15.22" shape="309.12,-252.23 308.84,-256.01 308.70,-259.83 308.70,-263.65 308.85,-267.43"/>
    </edge>
    <edge id=":foundry_2" function="internal">
        <lane id=":foundry_2_0" index="0" speed="7.78" length="14.71" shape="309.12,-252.23 309.33,-256.34 310.82,-259.22 313.62,-260.88 317.70,-261.31"/>
    </edge>
    <edge id=":foundry_3" function="internal">
        <lane id=":foundry_3_0" index="0" speed="6.24" length="9.05" shape="317.58,-258.11 315.07,-257.85 313.35,-256.83 312.43,-255.06 312.31,-252.53"/>
    </edge>
    <edge id=":foundry_4" function="internal">
        <lane id=":foundry_4_0" index="0" speed="13.89" length="15.10" shape="317.58,-258.11 302.52,-259.19"/>
    </edge>
    <edge id=":foundry_5" function="internal">
        <lane id=":foundry_5_0" index="0" speed="8.05" length="4.53" shape="317.58,-258.11 313.56,-258.83 313.18,-259.07"/>
    </edge>
    <edge id=":foundry_12" function="internal">
        <lane id=":foundry_12_0" index="0" speed="8.05" length="10.11" shape="313.18,-259.07 310.76,-260.62 309.19,-263.49 308.85,-267.43"/>
    </edge>
    <edge id=":foundry_6" function="internal">
        <lane id=":foundry_6_0" index="0" speed="6.57" length="9.40" shape="312.04,-267.24 312.27,-264.73 313.28,-262.91 315.10,-261.77 317.70,-261.31"/>
    </edge>
    <edge id=":foundry_7" function="internal">
        <lane id=":foundry_7_0" index="0" speed="11.11" length="14.72" shape="312.04,-267.24 311.89,-263.54 311.89,-259.88 312.03,-256.23 312.31,-252.53"/>
    </edge>
    <edge id=":foundry_8" function="internal">
        <lane id=":foundry_8_0" index="0" speed="7.92" length="14.37" shape="312.04,-267.24 311.24,-263.36 309.39,-260.72 306.48,-259.33 302.52,-259.19"/>
    </edge>
    <edge id=":foundry_9" function="internal">
        <lane id=":foundry_9_0" index="0" speed="6.41" length="9.04" shape="302.86,-262.37 305.35,-262.46 307.18,-263.34 308.34,-264.99 308.85,-267.43"/>
    </edge>
    <edge id=":foundry_10" function="internal">
        <lane id=":foundry_10_0" index="0" speed="13.89" length="14.88" shape="302.86,-262.37 317.70,-261.31"/>
    </edge>
    <edge id=":foundry_11" function="internal">
        <lane id=":foundry_11_0" index="0" speed="8.87" length="3.94" shape="302.86,-262.37 306.68,-261.41"/>
    </edge>
    <edge id=":foundry_13" function="internal">
        <lane id=":foundry_13_0" index="0" speed="8.87" length="11.02" shape="306.68,-261.41 309.53,-259.45 311.40,-256.49 312.31,-252.53"/>
    </edge>
    <edge id=":hall_0" function="internal">
        <lane id=":hall_0_0" index="0" speed="6.78" length="10.31" shape="676.72,12.80 675.98,9.72 674.66,7.65 672.75,6.61 670.24,6.60"/>
    </edge>
    <edge id=":hall_1" function="internal">
        <lane id=":hall_1_0" index="0" speed="13.89" length="22.42" shape="676.72,12.80 673.67,-9.41"/>
    </edge>
    <edge id=":hall_2" function="internal">
        <lane id=":hall_2_0" index="0" speed="8.93" length="10.74" shape="679.89,12.42 680.03,6.29 682.16,2.20"/>
    </edge>
    <edge id=":hall_12" function="internal">
        <lane id=":hall_12_0" index="0" speed="8.93" length="10.74" shape="682.16,2.20 686.29,0.14 692.42,0.11"/>
    </edge>
    <edge id=":hall_3" function="internal">
        <lane id=":hall_3_0" index="0" speed="6.02" length="9.08" shape="691.54,6.45 688.95,6.46 687.20,7.33 686.30,9.06 686.25,11.65"/>
    </edge>
    <edge id=":hall_4" function="internal">
        <lane id=":hall_4_0" index="0" speed="13.89" length="21.44" shape="691.54,6.45 685.42,5.65 680.87,5.35 676.33,5.65 670.24,6.60"/>
    </edge>
    <edge id=":hall_5" function="internal">
        <lane id=":hall_5_0" index="0" speed="11.03" length="12.07" shape="691.98,3.28 686.01,1.76 681.50,-0.95 681.10,-1.46"/>
    </edge>
    <edge id=":hall_13" function="internal">
        <lane id=":hall_13_0" index="0" speed="11.03" length="9.61" shape="681.10,-1.46 678.44,-4.83 676.83,-9.91"/>
    </edge>
    <edge id=":hall_6" function="internal">
        <lane id=":hall_6_0" index="0" speed="8.78" length="13.44" shape="683.16,-10.89 684.15,-7.92 686.10,-5.62 689.00,-4.00 692.86,-3.06"/>
    </edge>
    <edge id=":hall_7" function="internal">
        <lane id=":hall_7_0" index="0" speed="13.89" length="22.75" shape="683.16,-10.89 686.25,11.65"/>
    </edge>
    <edge id=":hall_8" function="internal">
        <lane id=":hall_8_0" index="0" speed="9.38" length="10.51" shape="679.99,-10.40 680.04,-5.15 678.33,-1.09 677.68,-0.54"/>
    </edge>
    <edge id=":hall_14" function="internal">
        <lane id=":hall_14_0" index="0" speed="9.38" length="9.09" shape="677.68,-0.54 674.88,1.78 669.69,3.44"/>
    </edge>
    <edge id=":hall_9" function="internal">
        <lane id=":hall_9_0" index="0" speed="6.68" length="9.42" shape="668.57,-2.86 671.13,-3.66 672.83,-5.02 673.68,-6.94 673.67,-9.41"/>
    </edge>
    <edge id=":hall_10" function="internal">
        <lane id=":hall_10_0" index="0" speed="13.89" length="24.42" shape="668.57,-2.86 675.13,-3.82 680.69,-4.13 686.27,-3.85 692.86,-3.06"/>
    </edge>
    <edge id=":hall_11" function="internal">
        <lane id=":hall_11_0" index="0" speed="9.45" length="10.64" shape="669.13,0.29 674.60,0.22 678.74,2.15 679.09,2.64"/>
    </edge>
    <edge id=":hall_15" function="internal">
        <lane id=":hall_15_0" index="0" speed="9.45" length="10.38" shape="679.09,2.64 681.57,6.09 683.07,12.03"/>
    </edge>
    <edge id=":heath_0" function="internal">
        <lane id=":heath_0_0" index="0" speed="6.24" length="9.45" shape="1376.87,304.20 1374.36,303.71 1372.43,304.27 1371.07,305.89 1370.29,308.55"/>
    </edge>
    <edge id=":heath_1" function="internal">
        <lane id=":heath_1_0" index="0" speed="13.89" length="15.12" shape="1376.87,304.20 1373.25,303.17 1369.50,302.62 1365.71,302.54 1361.96,302.92"/>
    </edge>
    <edge id=":heath_2" function="internal">
        <lane id=":heath_2_0" index="0" speed="8.94" length="14.50" shape="1376.87,304.20 1373.16,302.36 1370.62,299.94 1369.24,296.95 1369.03,293.40"/>
    </edge>
    <edge id=":heath_3" function="internal">
        <lane id=":heath_3_0" index="0" speed="7.60" length="10.24" shape="1372.22,293.70 1372.39,296.13 1373.40,298.18 1375.26,299.87 1377.96,301.19"/>
    </edge>
    <edge id=":heath_4" function="internal">
        <lane id=":heath_4_0" index="0" speed="16.67" length="14.97" shape="1372.22,293.70 1370.29,308.55"/>
    </edge>
    <edge id=":heath_5" function="internal">
        <lane id=":heath_5_0" index="0" speed="9.09" length="3.93" shape="1372.22,293.70 1371.30,297.16 1371.08,297.44"/>
    </edge>
    <edge id=":heath_12" function="internal">
        <lane id=":heath_12_0" index="0" speed="9.09" length="11.02" shape="1371.08,297.44 1369.28,299.85 1366.17,301.77 1361.96,302.92"/>
    </edge>
    <edge id=":heath_6" function="internal">
        <lane id=":heath_6_0" index="0" speed="7.77" length="10.72" shape="1361.45,299.76 1364.58,298.93 1366.88,297.60 1368.37,295.75 1369.03,293.40"/>
    </edge>
    <edge id=":heath_7" function="internal">
        <lane id=":heath_7_0" index="0" speed="13.89" length="16.72" shape="1361.45,299.76 1365.45,299.41 1369.80,299.54 1374.10,300.14 1377.96,301.19"/>
    </edge>
    <edge id=":heath_8" function="internal">
        <lane id=":heath_8_0" index="0" speed="7.56" length="15.55" shape="1361.45,299.76 1365.93,299.67 1368.89,301.11 1370.35,304.07 1370.29,308.55"/>
    </edge>
    <edge id=":heath_9" function="internal">
        <lane id=":heath_9_0" index="0" speed="5.93" length="9.09" shape="1367.13,308.06 1367.16,305.44 1366.31,303.71 1364.58,302.87 1361.96,302.92"/>
    </edge>
    <edge id=":heath_10" function="internal">
        <lane id=":heath_10_0" index="0" speed="16.67" length="14.79" shape="1367.13,308.06 1369.03,293.40"/>
    </edge>
    <edge id=":heath_11" function="internal">
        <lane id=":heath_11_0" index="0" speed="7.79" length="4.31" shape="1367.13,308.06 1368.36,303.93"/>
    </edge>
    <edge id=":heath_13" function="internal">
        <lane id=":heath_13_0" index="0" speed="7.79" length="11.07" shape="1368.36,303.93 1368.40,303.79 1370.63,301.23 1373.82,300.36 1377.96,301.19"/>
    </edge>
    <edge id=":market_0" function="internal">
        <lane id=":market_0_0" index="0" speed="8.15" length="11.99" shape="339.73,70.38 338.90,67.84 337.14,65.89 334.46,64.53 330.86,63.76"/>
    </edge>
    <edge id=":market_1" function="internal">
        <lane id=":market_1_0" index="0" speed="11.11" length="21.54" shape="339.73,70.38 337.36,48.97"/>
    </edge>
    <edge id=":market_2" function="internal">
        <lane id=":market_2_0" index="0" speed="8.91" length="5.65" shape="339.73,70.38 339.64,65.16 339.77,64.75"/>
    </edge>
    <edge id=":market_12" function="internal">
        <lane id=":market_12_0" index="0" speed="8.91" length="11.58" shape="339.77,64.75 340.87,61.21 343.44,58.52 347.34,57.08"/>
    </edge>
    <edge id=":market_3" function="internal">
        <lane id=":market_3_0" index="0" speed="6.83" length="9.71" shape="348.45,63.38 345.76,64.21 343.93,65.58 342.98,67.50 342.90,69.97"/>
    </edge>
    <edge id=":market_4" function="internal">
        <lane id=":market_4_0" index="0" speed="13.89" length="17.71" shape="348.45,63.38 343.27,64.23 339.68,64.53 336.07,64.35 330.86,63.76"/>
    </edge>
    <edge id=":market_5" function="internal">
        <lane id=":market_5_0" index="0" speed="8.64" length="8.49" shape="347.89,60.23 343.74,60.15 340.60,58.24 340.27,57.66"/>
    </edge>
    <edge id=":market_13" function="internal">
        <lane id=":market_13_0" index="0" speed="8.64" length="9.28" shape="340.27,57.66 338.47,54.51 337.36,48.97"/>
    </edge>
    <edge id=":market_6" function="internal">
        <lane id=":market_6_0" index="0" speed="6.47" length="9.48" shape="340.54,48.67 341.15,51.35 342.40,53.11 344.27,53.97 346.78,53.93"/>
    </edge>
    <edge id=":market_7" function="internal">
        <lane id=":market_7_0" index="0" speed="11.11" length="21.43" shape="340.54,48.67 342.90,69.97"/>
    </edge>
    <edge id=":market_8" function="internal">
        <lane id=":market_8_0" index="0" speed="8.36" length="5.41" shape="340.54,48.67 340.43,54.08"/>
    </edge>
    <edge id=":market_14" function="internal">
        <lane id=":market_14_0" index="0" speed="8.36" length="12.71" shape="340.43,54.08 340.43,54.35 338.83,58.22 335.77,60.30 331.23,60.58"/>
    </edge>
    <edge id=":market_9" function="internal">
        <lane id=":market_9_0" index="0" speed="6.10" length="9.06" shape="331.98,54.22 334.54,54.16 336.29,53.26 337.23,51.53 337.36,48.97"/>
    </edge>
    <edge id=":market_10" function="internal">
        <lane id=":market_10_0" index="0" speed="13.89" length="14.90" shape="331.98,54.22 336.37,54.72 339.40,54.88 342.43,54.64 346.78,53.93"/>
    </edge>
    <edge id=":market_11" function="internal">
        <lane id=":market_11_0" index="0" speed="9.97" length="9.59" shape="331.61,57.40 335.99,58.62 339.34,61.12 339.79,61.86"/>
    </edge>
    <edge id=":market_15" function="internal">
        <lane id=":market_15_0" index="0" speed="9.97" length="8.78" shape="339.79,61.86 341.64,64.90 342.90,69.97"/>
    </edge>
    <edge id=":meadow_0" function="internal">
        <lane id=":meadow_0_0" index="0" speed="6.67" length="9.50" shape="1339.67,-342.65 1338.87,-344.99 1337.42,-346.52 1335.34,-347.22 1332.62,-347.11"/>
    </edge>
    <edge id=":meadow_1" function="internal">
        <lane id=":meadow_1_0" index="0" speed="16.67" length="14.66" shape="1339.67,-342.65 1338.96,-346.27 1338.10,-349.81 1337.11,-353.30 1335.97,-356.82"/>
    </edge>
    <edge id=":meadow_2" function="internal">
        <lane id=":meadow_2_0" index="0" speed="8.82" length="3.86" shape="1339.67,-342.65 1339.53,-346.50"/>
    </edge>
    <edge id=":meadow_12" function="internal">
        <lane id=":meadow_12_0" index="0" speed="8.82" length="10.76" shape="1339.53,-346.50 1340.58,-349.73 1342.81,-352.32 1346.23,-354.28"/>
    </edge>
    <edge id=":meadow_3" function="internal">
        <lane id=":meadow_3_0" index="0" speed="7.46" length="10.22" shape="1347.45,-351.32 1345.04,-349.94 1343.47,-348.13 1342.73,-345.89 1342.82,-343.20"/>
    </edge>
    <edge id=":meadow_4" function="internal">
        <lane id=":meadow_4_0" index="0" speed="13.89" length="15.44" shape="1347.45,-351.32 1343.87,-349.98 1340.15,-348.82 1336.37,-347.86 1332.62,-347.11"/>
    </edge>
    <edge id=":meadow_5" function="internal">
        <lane id=":meadow_5_0" index="0" speed="7.97" length="14.71" shape="1347.45,-351.32 1343.58,-350.37 1340.37,-350.97 1337.84,-353.12 1335.97,-356.82"/>
    </edge>
    <edge id=":meadow_6" function="internal">
        <lane id=":meadow_6_0" index="0" speed="6.48" length="9.33" shape="1339.00,-357.86 1340.19,-355.48 1341.79,-354.10 1343.81,-353.69 1346.23,-354.28"/>
    </edge>
    <edge id=":meadow_7" function="internal">
        <lane id=":meadow_7_0" index="0" speed="16.67" length="15.16" shape="1339.00,-357.86 1340.16,-354.27 1341.19,-350.60 1342.09,-346.91 1342.82,-343.20"/>
    </edge>
    <edge id=":meadow_8" function="internal">
        <lane id=":meadow_8_0" index="0" speed="7.74" length="4.38" shape="1339.00,-357.86 1339.77,-353.77 1339.72,-353.56"/>
    </edge>
    <edge id=":meadow_13" function="internal">
        <lane id=":meadow_13_0" index="0" speed="7.74" length="10.46" shape="1339.72,-353.56 1338.97,-350.61 1336.58,-348.39 1332.62,-347.11"/>
    </edge>
    <edge id=":meadow_9" function="internal">
        <lane id=":meadow_9_0" index="0" speed="6.19" length="9.05" shape="1332.08,-350.27 1334.50,-351.05 1335.95,-352.40 1336.44,-354.33 1335.97,-356.82"/>
    </edge>
    <edge id=":meadow_10" function="internal">
        <lane id=":meadow_10_0" index="0" speed="13.89" length="14.74" shape="1332.08,-350.27 1335.72,-350.98 1339.27,-351.88 1342.76,-352.97 1346.23,-354.28"/>
    </edge>
    <edge id=":meadow_11" function="internal">
        <lane id=":meadow_11_0" index="0" speed="8.13" length="14.64" shape="1332.08,-350.27 1336.21,-350.42 1339.38,-349.29 1341.58,-346.89 1342.82,-343.20"/>
    </edge>
    <edge id=":mill_0" function="internal">
        <lane id=":mill_0_0" index="0" speed="6.06" length="9.08" shape="626.62,-310.52 625.87,-312.99 624.53,-314.42 622.61,-314.82 620.11,-314.19"/>
    </edge>
    <edge id=":mill_1" function="internal">
        <lane id=":mill_1_0" index="0" speed="13.89" length="18.60" shape="626.62,-310.52 625.81,-315.97 625.56,-319.76 625.94,-323.53 627.04,-328.92"/>
    </edge>
    <edge id=":mill_2" function="internal">
        <lane id=":mill_2_0" index="0" speed="8.33" length="8.90" shape="629.78,-311.01 629.88,-315.65 631.86,-318.80 632.36,-319.01"/>
    </edge>
    <edge id=":mill_12" function="internal">
        <lane id=":mill_12_0" index="0" speed="8.33" length="9.39" shape="632.36,-319.01 635.72,-320.47 641.46,-320.65"/>
    </edge>
    <edge id=":mill_3" function="internal">
        <lane id=":mill_3_0" index="0" speed="6.05" length="9.07" shape="641.19,-317.46 638.62,-317.31 636.91,-316.35 636.08,-314.58 636.11,-312.00"/>
    </edge>
    <edge id=":mill_4" function="internal">
        <lane id=":mill_4_0" index="0" speed="13.89" length="21.43" shape="641.19,-317.46 636.45,-317.39 630.52,-316.70 624.66,-315.57 620.11,-314.19"/>
    </edge>
    <edge id=":mill_5" function="internal">
        <lane id=":mill_5_0" index="0" speed="8.55" length="3.35" shape="641.19,-317.46 637.90,-318.10"/>
    </edge>
    <edge id=":mill_13" function="internal">
        <lane id=":mill_13_0" index="0" speed="8.55" length="14.67" shape="637.90,-318.10 635.57,-318.55 631.86,-320.70 630.06,-323.93 630.16,-328.23"/>
    </edge>
    <edge id=":mill_6" function="internal">
        <lane id=":mill_6_0" index="0" speed="6.35" length="9.42" shape="636.42,-326.87 636.26,-324.34 637.05,-322.47 638.78,-321.24 641.46,-320.65"/>
    </edge>
    <edge id=":mill_7" function="internal">
        <lane id=":mill_7_0" index="0" speed="13.89" length="15.03" shape="636.42,-326.87 635.54,-322.51 635.24,-319.46 635.45,-316.40 636.11,-312.00"/>
    </edge>
    <edge id=":mill_8" function="internal">
        <lane id=":mill_8_0" index="0" speed="12.54" length="10.06" shape="633.29,-327.55 631.75,-323.45 629.04,-319.86 628.12,-319.12"/>
    </edge>
    <edge id=":mill_14" function="internal">
        <lane id=":mill_14_0" index="0" speed="12.54" length="9.45" shape="628.12,-319.12 625.16,-316.77 620.11,-314.19"/>
    </edge>
    <edge id=":mill_9" function="internal">
        <lane id=":mill_9_0" index="0" speed="10.99" length="14.87" shape="618.89,-317.15 621.70,-318.83 623.99,-321.35 625.77,-324.72 627.04,-328.92"/>
    </edge>
    <edge id=":mill_10" function="internal">
        <lane id=":mill_10_0" index="0" speed="13.89" length="22.93" shape="618.89,-317.15 623.67,-318.56 630.04,-319.77 636.48,-320.55 641.46,-320.65"/>
    </edge>
    <edge id=":mill_11" function="internal">
        <lane id=":mill_11_0" index="0" speed="8.34" length="7.74" shape="618.89,-317.15 624.41,-318.71 626.41,-318.51"/>
    </edge>
    <edge id=":mill_15" function="internal">
        <lane id=":mill_15_0" index="0" speed="8.34" length="10.56" shape="626.41,-318.51 628.59,-318.29 631.44,-315.89 632.95,-311.51"/>
    </edge>
    <edge id=":northgate_0" function="internal">
        <lane id=":northgate_0_0" index="0" speed="7.50" length="10.49" shape="656.26,668.12 655.51,665.12 654.20,662.94 652.31,661.56 649.86,660.99"/>
    </edge>
    <edge id=":northgate_1" function="internal">
        <lane id=":northgate_1_0" index="0" speed="13.89" length="18.02" shape="656.26,668.12 655.63,662.83 655.53,659.16 655.95,655.51 656.89,650.25"/>
    </edge>
    <edge id=":northgate_2" function="internal">
        <lane id=":northgate_2_0" index="0" speed="8.76" length="8.43" shape="659.43,667.69 659.71,663.62 661.78,660.56 662.36,660.25"/>
    </edge>
    <edge id=":northgate_12" function="internal">
        <lane id=":northgate_12_0" index="0" speed="8.76" length="9.49" shape="662.36,660.25 665.65,658.50 671.32,657.45"/>
    </edge>
    <edge id=":northgate_3" function="internal">
        <lane id=":northgate_3_0" index="0" speed="6.62" length="9.77" shape="671.58,660.64 668.75,661.23 666.84,662.46 665.85,664.32 665.77,666.82"/>
    </edge>
    <edge id=":northgate_4" function="internal">
        <lane id=":northgate_4_0" index="0" speed="16.67" length="21.74" shape="671.58,660.64 666.79,660.91 660.72,661.08 654.66,661.12 649.86,660.99"/>
    </edge>
    <edge id=":northgate_5" function="internal">
        <lane id=":northgate_5_0" index="0" speed="8.31" length="6.12" shape="671.58,660.64 665.79,660.45 665.49,660.32"/>
    </edge>
    <edge id=":northgate_13" function="internal">
        <lane id=":northgate_13_0" index="0" speed="8.31" length="12.34" shape="665.49,660.32 661.93,658.75 660.02,655.54 660.04,650.82"/>
    </edge>
    <edge id=":northgate_6" function="internal">
        <lane id=":northgate_6_0" index="0" speed="6.01" length="9.08" shape="666.34,651.97 666.24,654.56 667.04,656.33 668.73,657.30 671.32,657.45"/>
    </edge>
    <edge id=":northgate_7" function="internal">
        <lane id=":northgate_7_0" index="0" speed="13.89" length="14.98" shape="666.34,651.97 665.55,656.34 665.18,659.38 665.25,662.42 665.77,666.82"/>
    </edge>
    <edge id=":northgate_8" function="internal">
        <lane id=":northgate_8_0" index="0" speed="9.43" length="9.58" shape="663.19,651.39 661.66,655.85 658.92,658.94 658.24,659.23"/>
    </edge>
    <edge id=":northgate_14" function="internal">
        <lane id=":northgate_14_0" index="0" speed="9.43" length="8.69" shape="658.24,659.23 654.99,660.65 649.86,660.99"/>
    </edge>
    <edge id=":northgate_9" function="internal">
        <lane id=":northgate_9_0" index="0" speed="7.51" length="11.24" shape="650.05,657.79 652.51,657.45 654.47,656.07 655.93,653.67 656.89,650.25"/>
    </edge>
    <edge id=":northgate_10" function="internal">
        <lane id=":northgate_10_0" index="0" speed="16.67" length="21.28" shape="650.05,657.79 654.78,657.93 660.69,657.89 666.59,657.72 671.32,657.45"/>
    </edge>
    <edge id=":northgate_11" function="internal">
        <lane id=":northgate_11_0" index="0" speed="9.46" length="5.00" shape="650.05,657.79 654.99,658.63"/>
    </edge>
    <edge id=":northgate_15" function="internal">
        <lane id=":northgate_15_0" index="0" speed="9.46" length="12.20" shape="654.99,658.63 655.10,658.64 658.87,660.50 661.37,663.37 662.60,667.25"/>
    </edge>
    <edge id=":orchard_0" function="internal">
        <lane id=":orchard_0_0" index="0" speed="6.31" length="9.32" shape="59.76,358.19 58.96,355.63 57.60,354.05 55.66,353.46 53.16,353.85"/>
    </edge>
    <edge id=":orchard_1" function="internal">
        <lane id=":orchard_1_0" index="0" speed="16.67" length="14.83" shape="59.76,358.19 57.21,343.58"/>
    </edge>
    <edge id=":orchard_2" function="internal">
        <lane id=":orchard_2_0" index="0" speed="7.65" length="4.30" shape="59.76,358.19 59.66,353.89"/>
    </edge>
    <edge id=":orchard_12" function="internal">
        <lane id=":orchard_12_0" index="0" speed="7.65" length="10.85" shape="59.66,353.89 61.01,350.91 63.83,349.25 68.12,348.90"/>
    </edge>
    <edge id=":orchard_3" function="internal">
        <lane id=":orchard_3_0" index="0" speed="6.07" length="9.07" shape="67.92,352.10 65.36,352.30 63.67,353.30 62.85,355.08 62.92,357.66"/>
    </edge>
    <edge id=":orchard_4" function="internal">
        <lane id=":orchard_4_0" index="0" speed="13.89" length="14.94" shape="67.92,352.10 64.18,352.03 60.46,352.29 56.78,352.90 53.16,353.85"/>
    </edge>
    <edge id=":orchard_5" function="internal">
        <lane id=":orchard_5_0" index="0" speed="9.01" length="14.90" shape="67.92,352.10 63.77,351.35 60.61,349.68 58.42,347.09 57.21,343.58"/>
    </edge>
    <edge id=":orchard_6" function="internal">
        <lane id=":orchard_6_0" index="0" speed="7.69" length="10.60" shape="60.36,343.01 61.21,345.43 62.79,347.22 65.10,348.38 68.12,348.90"/>
    </edge>
    <edge id=":orchard_7" function="internal">
        <lane id=":orchard_7_0" index="0" speed="16.67" length="14.87" shape="60.36,343.01 62.92,357.66"/>
    </edge>
    <edge id=":orchard_8" function="internal">
        <lane id=":orchard_8_0" index="0" speed="8.47" length="3.92" shape="60.36,343.01 60.46,346.72 60.38,346.91"/>
    </edge>
    <edge id=":orchard_13" function="internal">
        <lane id=":orchard_13_0" index="0" speed="8.47" length="10.53" shape="60.38,346.91 59.29,349.77 56.86,352.14 53.16,353.85"/>
    </edge>
    <edge id=":orchard_9" function="internal">
        <lane id=":orchard_9_0" index="0" speed="7.06" length="9.76" shape="52.19,350.81 54.75,349.64 56.44,348.05 57.26,346.03 57.21,343.58"/>
    </edge>
    <edge id=":orchard_10" function="internal">
        <lane id=":orchard_10_0" index="0" speed="13.89" length="16.12" shape="52.19,350.81 55.99,349.82 60.07,349.17 64.20,348.86 68.12,348.90"/>
    </edge>
    <edge id=":orchard_11" function="internal">
        <lane id=":orchard_11_0" index="0" speed="7.84" length="15.03" shape="52.19,350.81 56.27,350.15 59.41,351.07 61.63,353.58 62.92,357.66"/>
    </edge>
    <edge id=":park_0" function="internal">
        <lane id=":park_0_0" index="0" speed="7.44" length="10.00" shape="989.45,-282.72 988.72,-285.28 987.36,-287.18 985.38,-288.42 982.78,-289.00"/>
    </edge>
    <edge id=":park_1" function="internal">
        <lane id=":park_1_0" index="0" speed="12.50" length="15.70" shape="989.45,-282.72 989.05,-286.55 988.91,-290.54 989.01,-294.53 989.32,-298.38"/>
    </edge>
    <edge id=":park_2" function="internal">
        <lane id=":park_2_0" index="0" speed="8.29" length="15.03" shape="989.45,-282.72 989.51,-286.58 990.92,-289.58 993.71,-291.71 997.86,-292.97"/>
    </edge>
    <edge id=":park_3" function="internal">
        <lane id=":park_3_0" index="0" speed="6.86" length="9.96" shape="998.40,-289.82 995.57,-288.98 993.66,-287.59 992.68,-285.66 992.62,-283.18"/>
    </edge>
    <edge id=":park_4" function="internal">
        <lane id=":park_4_0" index="0" speed="13.89" length="15.68" shape="998.40,-289.82 994.58,-289.27 990.61,-288.93 986.63,-288.83 982.78,-289.00"/>
    </edge>
    <edge id=":park_5" function="internal">
        <lane id=":park_5_0" index="0" speed="7.59" length="4.65" shape="998.40,-289.82 994.00,-289.69 993.78,-289.80"/>
    </edge>
    <edge id=":park_12" function="internal">
        <lane id=":park_12_0" index="0" speed="7.59" length="10.74" shape="993.78,-289.80 991.02,-291.08 989.46,-293.98 989.32,-298.38"/>
    </edge>
    <edge id=":park_6" function="internal">
        <lane id=":park_6_0" index="0" speed="5.99" length="9.08" shape="992.50,-298.02 992.58,-295.43 993.50,-293.72 995.26,-292.90 997.86,-292.97"/>
    </edge>
    <edge id=":park_7" function="internal">
        <lane id=":park_7_0" index="0" speed="12.50" length="14.88" shape="992.50,-298.02 992.18,-294.30 992.08,-290.60 992.22,-286.89 992.62,-283.18"/>
    </edge>
    <edge id=":park_8" function="internal">
        <lane id=":park_8_0" index="0" speed="8.30" length="15.02" shape="992.50,-298.02 991.49,-293.80 989.53,-290.89 986.63,-289.29 982.78,-289.00"/>
    </edge>
    <edge id=":park_9" function="internal">
        <lane id=":park_9_0" index="0" speed="6.87" length="9.97" shape="983.04,-292.19 985.51,-292.40 987.38,-293.50 988.65,-295.50 989.32,-298.38"/>
    </edge>
    <edge id=":park_10" function="internal">
        <lane id=":park_10_0" index="0" speed="13.89" length="14.88" shape="983.04,-292.19 986.77,-292.01 990.47,-292.11 994.17,-292.43 997.86,-292.97"/>
    </edge>
    <edge id=":park_11" function="internal">
        <lane id=":park_11_0" index="0" speed="8.80" length="3.82" shape="983.04,-292.19 986.78,-291.36"/>
    </edge>
    <edge id=":park_13" function="internal">
        <lane id=":park_13_0" index="0" speed="8.80" length="10.52" shape="986.78,-291.36 989.62,-289.59 991.56,-286.86 992.62,-283.18"/>
    </edge>
    <edge id=":quarry_0" function="internal">
        <lane id=":quarry_0_0" index="0" speed="7.69" length="10.72" shape="337.51,642.06 334.62,642.26 332.31,643.25 330.57,645.03 329.39,647.59"/>
    </edge>
    <edge id=":quarry_1" function="internal">
        <lane id=":quarry_1_0" index="0" speed="16.67" length="15.29" shape="337.51,642.06 333.73,641.75 329.90,641.30 326.10,640.70 322.38,639.96"/>
    </edge>
    <edge id=":quarry_2" function="internal">
        <lane id=":quarry_2_0" index="0" speed="7.80" length="4.34" shape="337.51,642.06 333.50,641.23 333.30,641.08"/>
    </edge>
    <edge id=":quarry_12" function="internal">
        <lane id=":quarry_12_0" index="0" speed="7.80" length="10.34" shape="333.30,641.08 330.88,639.31 329.65,636.31 329.81,632.22"/>
    </edge>
    <edge id=":quarry_3" function="internal">
        <lane id=":quarry_3_0" index="0" speed="6.26" length="9.05" shape="332.96,632.80 332.86,635.32 333.62,637.17 335.23,638.35 337.70,638.86"/>
    </edge>
    <edge id=":quarry_4" function="internal">
        <lane id=":quarry_4_0" index="0" speed="12.50" length="15.23" shape="332.96,632.80 332.22,636.51 331.37,640.25 330.43,643.95 329.39,647.59"/>
    </edge>
    <edge id=":quarry_5" function="internal">
        <lane id=":quarry_5_0" index="0" speed="8.03" length="14.68" shape="332.96,632.80 331.67,636.67 329.47,639.15 326.38,640.25 322.38,639.96"/>
    </edge>
    <edge id=":quarry_6" function="internal">
        <lane id=":quarry_6_0" index="0" speed="6.55" length="9.39" shape="323.07,636.84 325.61,637.01 327.58,636.30 328.99,634.71 329.81,632.22"/>
    </edge>
    <edge id=":quarry_7" function="internal">
        <lane id=":quarry_7_0" index="0" speed="16.67" length="14.79" shape="323.07,636.84 326.71,637.56 330.34,638.14 334.00,638.57 337.70,638.86"/>
    </edge>
    <edge id=":quarry_8" function="internal">
        <lane id=":quarry_8_0" index="0" speed="7.87" length="4.01" shape="323.07,636.84 326.82,638.25"/>
    </edge>
    <edge id=":quarry_13" function="internal">
        <lane id=":quarry_13_0" index="0" speed="7.87" length="10.47" shape="326.82,638.25 329.13,640.51 329.99,643.63 329.39,647.59"/>
    </edge>
    <edge id=":quarry_9" function="internal">
        <lane id=":quarry_9_0" index="0" speed="6.35" length="9.04" shape="326.33,646.68 326.70,644.20 326.16,642.26 324.72,640.84 322.38,639.96"/>
    </edge>
    <edge id=":quarry_10" function="internal">
        <lane id=":quarry_10_0" index="0" speed="12.50" length="14.88" shape="326.33,646.68 327.35,643.09 328.27,639.49 329.09,635.88 329.81,632.22"/>
    </edge>
    <edge id=":quarry_11" function="internal">
        <lane id=":quarry_11_0" index="0" speed="9.01" length="15.06" shape="326.33,646.68 327.98,643.06 330.42,640.55 333.66,639.15 337.70,638.86"/>
    </edge>
    <edge id=":school_0" function="internal">
        <lane id=":school_0_0" index="0" speed="7.79" length="10.31" shape="1067.67,350.38 1064.89,351.17 1062.79,352.51 1061.37,354.40 1060.64,356.85"/>
    </edge>
    <edge id=":school_1" function="internal">
        <lane id=":school_1_0" index="0" speed="13.89" length="16.66" shape="1067.67,350.38 1063.69,350.69 1059.37,350.49 1055.09,349.84 1051.21,348.84"/>
    </edge>
    <edge id=":school_2" function="internal">
        <lane id=":school_2_0" index="0" speed="8.08" length="4.58" shape="1067.67,350.38 1063.62,350.38 1063.15,350.14"/>
    </edge>
    <edge id=":school_12" function="internal">
        <lane id=":school_12_0" index="0" speed="8.08" length="10.94" shape="1063.15,350.14 1060.63,348.88 1058.70,345.89 1057.82,341.40"/>
    </edge>
    <edge id=":school_3" function="internal">
        <lane id=":school_3_0" index="0" speed="6.61" length="10.01" shape="1061.02,341.19 1061.57,344.17 1062.78,346.17 1064.65,347.19 1067.16,347.22"/>
    </edge>
    <edge id=":school_4" function="internal">
        <lane id=":school_4_0" index="0" speed="11.11" length="15.69" shape="1061.02,341.19 1061.20,345.05 1061.22,349.04 1061.04,353.02 1060.64,356.85"/>
    </edge>
    <edge id=":school_5" function="internal">
        <lane id=":school_5_0" index="0" speed="7.50" length="15.90" shape="1061.02,341.19 1060.68,345.82 1058.93,348.63 1055.78,349.64 1051.21,348.84"/>
    </edge>
    <edge id=":school_6" function="internal">
        <lane id=":school_6_0" index="0" speed="5.84" length="9.13" shape="1052.19,345.79 1054.82,346.25 1056.63,345.67 1057.63,344.06 1057.82,341.40"/>
    </edge>
    <edge id=":school_7" function="internal">
        <lane id=":school_7_0" index="0" speed="13.89" length="15.17" shape="1052.19,345.79 1055.85,346.78 1059.61,347.38 1063.41,347.55 1067.16,347.22"/>
    </edge>
    <edge id=":school_8" function="internal">
        <lane id=":school_8_0" index="0" speed="8.85" length="4.09" shape="1052.19,345.79 1055.92,347.47"/>
    </edge>
    <edge id=":school_13" function="internal">
        <lane id=":school_13_0" index="0" speed="8.85" length="11.21" shape="1055.92,347.47 1056.31,347.65 1059.10,350.11 1060.54,353.18 1060.64,356.85"/>
    </edge>
    <edge id=":school_9" function="internal">
        <lane id=":school_9_0" index="0" speed="7.51" length="10.77" shape="1057.47,356.40 1057.36,353.94 1056.28,351.86 1054.23,350.16 1051.21,348.84"/>
    </edge>
    <edge id=":school_10" function="internal">
        <lane id=":school_10_0" index="0" speed="11.11" length="15.03" shape="1057.47,356.40 1057.87,352.67 1058.04,348.92 1058.01,345.16 1057.82,341.40"/>
    </edge>
    <edge id=":school_11" function="internal">
        <lane id=":school_11_0" index="0" speed="9.11" length="14.40" shape="1057.47,356.40 1058.49,352.91 1060.45,350.21 1063.34,348.32 1067.16,347.22"/>
    </edge>
    <edge id=":southgate_0" function="internal">
        <lane id=":southgate_0_0" index="0" speed="8.72" length="13.27" shape="710.31,-639.17 707.70,-638.40 705.55,-636.53 703.85,-633.55 702.61,-629.46"/>
    </edge>
    <edge id=":southgate_1" function="internal">
        <lane id=":southgate_1_0" index="0" speed="16.67" length="22.09" shape="710.31,-639.17 688.34,-636.81"/>
    </edge>
    <edge id=":southgate_2" function="internal">
        <lane id=":southgate_2_0" index="0" speed="8.86" length="5.19" shape="710.31,-639.17 705.12,-639.32"/>
    </edge>
    <edge id=":southgate_12" function="internal">
        <lane id=":southgate_12_0" index="0" speed="8.86" length="11.63" shape="705.12,-639.32 701.25,-640.67 698.69,-643.20 697.44,-646.93"/>
    </edge>
    <edge id=":southgate_3" function="internal">
        <lane id=":southgate_3_0" index="0" speed="6.75" length="9.35" shape="703.78,-647.79 704.47,-645.26 705.75,-643.51 707.62,-642.54 710.07,-642.36"/>
    </edge>
    <edge id=":southgate_4" function="internal">
        <lane id=":southgate_4_0" index="0" speed="13.89" length="18.54" shape="703.78,-647.79 704.40,-642.35 704.40,-638.58 703.79,-634.83 702.61,-629.46"/>
    </edge>
    <edge id=":southgate_5" function="internal">
        <lane id=":southgate_5_0" index="0" speed="8.99" length="8.34" shape="700.61,-647.36 700.29,-643.43 698.14,-640.36 697.57,-640.04"/>
    </edge>
    <edge id=":southgate_13" function="internal">
        <lane id=":southgate_13_0" index="0" speed="8.99" length="9.87" shape="697.57,-640.04 694.16,-638.15 688.34,-636.81"/>
    </edge>
    <edge id=":southgate_6" function="internal">
        <lane id=":southgate_6_0" index="0" speed="6.91" length="10.33" shape="687.91,-639.98 690.98,-640.75 693.06,-642.09 694.16,-644.00 694.27,-646.49"/>
    </edge>
    <edge id=":southgate_7" function="internal">
        <lane id=":southgate_7_0" index="0" speed="16.67" length="22.28" shape="687.91,-639.98 710.07,-642.36"/>
    </edge>
    <edge id=":southgate_8" function="internal">
        <lane id=":southgate_8_0" index="0" speed="8.23" length="6.21" shape="687.91,-639.98 693.94,-640.08 694.11,-640.01"/>
    </edge>
    <edge id=":southgate_14" function="internal">
        <lane id=":southgate_14_0" index="0" speed="8.23" length="12.88" shape="694.11,-640.01 697.87,-638.48 699.72,-635.16 699.48,-630.14"/>
    </edge>
    <edge id=":southgate_9" function="internal">
        <lane id=":southgate_9_0" index="0" speed="5.88" length="9.11" shape="693.23,-631.51 693.43,-634.14 692.68,-635.91 690.98,-636.79 688.34,-636.81"/>
    </edge>
    <edge id=":southgate_10" function="internal">
        <lane id=":southgate_10_0" index="0" speed="13.89" length="15.16" shape="693.23,-631.51 694.21,-635.90 694.73,-638.96 694.76,-642.04 694.27,-646.49"/>
    </edge>
    <edge id=":southgate_11" function="internal">
        <lane id=":southgate_11_0" index="0" speed="10.44" length="10.52" shape="696.36,-630.83 698.09,-635.55 700.95,-639.05 701.80,-639.53"/>
    </edge>
    <edge id=":southgate_15" function="internal">
        <lane id=":southgate_15_0" index="0" speed="10.44" length="8.85" shape="701.80,-639.53 704.95,-641.32 710.07,-642.36"/>
    </edge>
    <edge id=":station_0" function="internal">
        <lane id=":station_0_0" index="0" speed="8.03" length="12.07" shape="1039.08,60.20 1038.38,57.70 1036.68,55.76 1033.96,54.35 1030.23,53.49"/>
    </edge>
    <edge id=":station_1" function="internal">
        <lane id=":station_1_0" index="0" speed="11.11" length="21.57" shape="1039.08,60.20 1036.73,38.76"/>
    </edge>
    <edge id=":station_2" function="internal">
        <lane id=":station_2_0" index="0" speed="9.01" length="4.77" shape="1039.08,60.20 1039.27,55.43"/>
    </edge>
    <edge id=":station_12" function="internal">
        <lane id=":station_12_0" index="0" speed="9.01" length="12.12" shape="1039.27,55.43 1039.28,55.06 1040.66,51.18 1043.22,48.57 1046.96,47.22"/>
    </edge>
    <edge id=":station_3" function="internal">
        <lane id=":station_3_0" index="0" speed="6.94" length="9.64" shape="1048.01,53.53 1045.36,54.32 1043.52,55.65 1042.49,57.54 1042.27,59.99"/>
    </edge>
    <edge id=":station_4" function="internal">
        <lane id=":station_4_0" index="0" speed="13.89" length="17.91" shape="1048.01,53.53 1042.77,54.31 1039.13,54.52 1035.49,54.22 1030.23,53.49"/>
    </edge>
    <edge id=":station_5" function="internal">
        <lane id=":station_5_0" index="0" speed="8.87" length="8.35" shape="1047.49,50.37 1043.50,50.20 1040.38,48.21 1040.05,47.64"/>
    </edge>
    <edge id=":station_13" function="internal">
        <lane id=":station_13_0" index="0" speed="8.87" length="9.58" shape="1040.05,47.64 1038.12,44.39 1036.73,38.76"/>
    </edge>
    <edge id=":station_6" function="internal">
        <lane id=":station_6_0" index="0" speed="6.76" length="9.96" shape="1039.90,38.29 1040.67,41.16 1042.02,43.08 1043.94,44.05 1046.43,44.06"/>
    </edge>
    <edge id=":station_7" function="internal">
        <lane id=":station_7_0" index="0" speed="11.11" length="21.83" shape="1039.90,38.29 1042.27,59.99"/>
    </edge>
    <edge id=":station_8" function="internal">
        <lane id=":station_8_0" index="0" speed="8.29" length="6.23" shape="1039.90,38.29 1040.07,44.14 1039.94,44.49"/>
    </edge>
    <edge id=":station_14" function="internal">
        <lane id=":station_14_0" index="0" speed="8.29" length="12.39" shape="1039.94,44.49 1038.59,48.09 1035.45,50.15 1030.67,50.32"/>
    </edge>
    <edge id=":station_9" function="internal">
        <lane id=":station_9_0" index="0" speed="5.98" length="9.08" shape="1031.55,43.98 1034.15,43.97 1035.88,43.10 1036.74,41.36 1036.73,38.76"/>
    </edge>
    <edge id=":station_10" function="internal">
        <lane id=":station_10_0" index="0" speed="13.89" length="14.99" shape="1031.55,43.98 1035.95,44.60 1039.00,44.86 1042.05,44.71 1046.43,44.06"/>
    </edge>
    <edge id=":station_11" function="internal">
        <lane id=":station_11_0" index="0" speed="9.86" length="9.95" shape="1031.11,47.15 1035.71,48.49 1039.10,51.08 1039.54,51.86"/>
    </edge>
    <edge id=":station_15" function="internal">
        <lane id=":station_15_0" index="0" speed="9.86" length="8.69" shape="1039.54,51.86 1041.29,54.91 1042.27,59.99"/>
    </edge>
    <edge id=":westgate_0" function="internal">
        <lane id=":westgate_0_0" index="0" speed="8.45" length="12.37" shape="0.51,31.77 -0.49,28.65 -2.21,26.30 -4.65,24.72 -7.82,23.93"/>
    </edge>
    <edge id=":westgate_1" function="internal">
        <lane id=":westgate_1_0" index="0" speed="16.67" length="22.40" shape="0.51,31.77 -0.10,26.90 -0.55,20.62 -0.74,14.33 -0.59,9.43"/>
    </edge>
    <edge id=":westgate_2" function="internal">
        <lane id=":westgate_2_0" index="0" speed="8.27" length="6.63" shape="0.51,31.77 0.14,25.90 0.38,25.19"/>
    </edge>
    <edge id=":westgate_12" function="internal">
        <lane id=":westgate_12_0" index="0" speed="8.27" length="12.08" shape="0.38,25.19 1.50,21.90 4.60,19.76 9.43,19.50"/>
    </edge>
    <edge id=":westgate_3" function="internal">
        <lane id=":westgate_3_0" index="0" speed="5.96" length="9.09" shape="8.68,25.85 6.07,25.92 4.37,26.83 3.56,28.59 3.66,31.20"/>
    </edge>
    <edge id=":westgate_4" function="internal">
        <lane id=":westgate_4_0" index="0" speed="13.89" length="16.61" shape="8.68,25.85 -7.82,23.93"/>
    </edge>
    <edge id=":westgate_5" function="internal">
        <lane id=":westgate_5_0" index="0" speed="9.15" length="9.66" shape="9.05,22.68 4.40,21.37 1.25,18.73 0.97,18.07"/>
    </edge>
    <edge id=":westgate_13" function="internal">
        <lane id=":westgate_13_0" index="0" speed="9.15" length="8.92" shape="0.97,18.07 -0.42,14.75 -0.59,9.43"/>
    </edge>
    <edge id=":westgate_6" function="internal">
        <lane id=":westgate_6_0" index="0" speed="7.17" length="11.00" shape="2.60,9.74 2.84,12.28 4.13,14.22 6.45,15.57 9.80,16.32"/>
    </edge>
    <edge id=":westgate_7" function="internal">
        <lane id=":westgate_7_0" index="0" speed="16.67" length="21.52" shape="2.60,9.74 2.44,14.50 2.62,20.49 3.05,26.47 3.66,31.20"/>
    </edge>
    <edge id=":westgate_8" function="internal">
        <lane id=":westgate_8_0" index="0" speed="8.64" length="4.18" shape="2.60,9.74 1.76,13.84"/>
    </edge>
    <edge id=":westgate_14" function="internal">
        <lane id=":westgate_14_0" index="0" speed="8.64" length="12.78" shape="1.76,13.84 1.54,14.94 -0.50,18.51 -3.49,20.45 -7.45,20.75"/>
    </edge>
    <edge id=":westgate_9" function="internal">
        <lane id=":westgate_9_0" index="0" speed="6.47" length="9.03" shape="-6.72,14.39 -4.24,14.32 -2.39,13.48 -1.17,11.85 -0.59,9.43"/>
    </edge>
    <edge id=":westgate_10" function="internal">
        <lane id=":westgate_10_0" index="0" speed="13.89" length="16.63" shape="-6.72,14.39 9.80,16.32"/>
    </edge>
    <edge id=":westgate_11" function="internal">
        <lane id=":westgate_11_0" index="0" speed="10.27" length="8.90" shape="-7.09,17.57 -3.25,18.79 -0.18,21.47 0.21,22.16"/>
    </edge>
    <edge id=":westgate_15" function="internal">
        <lane id=":westgate_15_0" index="0" speed="10.27" length="9.74" shape="0.21,22.16 2.13,25.60 3.66,31.20"/>
    </edge>
    <edge id=":wharf_0" function="internal">
        <lane id=":wharf_0_0" index="0" speed="6.53" length="9.17" shape="37.19,-287.62 34.64,-287.54 32.74,-286.69 31.49,-285.05 30.90,-282.65"/>
    </edge>
    <edge id=":wharf_1" function="internal">
        <lane id=":wharf_1_0" index="0" speed="13.89" length="15.55" shape="37.19,-287.62 33.39,-288.16 29.53,-288.96 25.73,-289.97 22.08,-291.18"/>
    </edge>
    <edge id=":wharf_2" function="internal">
        <lane id=":wharf_2_0" index="0" speed="7.99" length="14.78" shape="37.19,-287.62 33.33,-288.63 30.80,-290.70 29.60,-293.82 29.73,-298.00"/>
    </edge>
    <edge id=":wharf_3" function="internal">
        <lane id=":wharf_3_0" index="0" speed="6.49" length="9.39" shape="32.88,-297.47 32.79,-294.78 33.53,-292.77 35.11,-291.45 37.53,-290.80"/>
    </edge>
    <edge id=":wharf_4" function="internal">
        <lane id=":wharf_4_0" index="0" speed="16.67" length="14.95" shape="32.88,-297.47 30.90,-282.65"/>
    </edge>
    <edge id=":wharf_5" function="internal">
        <lane id=":wharf_5_0" index="0" speed="7.71" length="4.01" shape="32.88,-297.47 31.66,-293.64"/>
    </edge>
    <edge id=":wharf_12" function="internal">
        <lane id=":wharf_12_0" index="0" speed="7.71" length="10.92" shape="31.66,-293.64 31.60,-293.46 29.37,-291.08 26.20,-290.32 22.08,-291.18"/>
    </edge>
    <edge id=":wharf_6" function="internal">
        <lane id=":wharf_6_0" index="0" speed="6.15" length="9.06" shape="23.18,-294.18 25.67,-293.66 27.60,-294.13 28.95,-295.57 29.73,-298.00"/>
    </edge>
    <edge id=":wharf_7" function="internal">
        <lane id=":wharf_7_0" index="0" speed="13.89" length="14.78" shape="23.18,-294.18 26.70,-293.01 30.25,-292.05 33.85,-291.32 37.53,-290.80"/>
    </edge>
    <edge id=":wharf_8" function="internal">
        <lane id=":wharf_8_0" index="0" speed="9.11" length="15.09" shape="23.18,-294.18 26.86,-292.30 29.37,-289.75 30.72,-286.53 30.90,-282.65"/>
    </edge>
    <edge id=":wharf_9" function="internal">
        <lane id=":wharf_9_0" index="0" speed="7.80" length="10.83" shape="27.71,-282.95 27.58,-285.71 26.59,-287.99 24.76,-289.82 22.08,-291.18"/>
    </edge>
    <edge id=":wharf_10" function="internal">
        <lane id=":wharf_10_0" index="0" speed="16.67" length="15.18" shape="27.71,-282.95 29.73,-298.00"/>
    </edge>
    <edge id=":wharf_11" function="internal">
        <lane id=":wharf_11_0" index="0" speed="8.02" length="4.33" shape="27.71,-282.95 28.64,-286.75 28.90,-287.09"/>
    </edge>
    <edge id=":wharf_13" function="internal">
        <lane id=":wharf_13_0" index="0" speed="8.02" length="10.03" shape="28.90,-287.09 30.59,-289.32 33.55,-290.67 37.53,-290.80"/>
    </edge>

    <edge id="chapel-college" from="chapel" to="college" priority="2">
        <lane id="chapel-college_0" index="0" speed="13.89" length="323.51" shape="386.93,367.57 708.22,329.77"/>
    </edge>
    <edge id="chapel-market" from="chapel" to="market" priority="1">
        <lane id="chapel-market_0" index="0" speed="11.11" length="294.43" shape="377.41,362.39 339.73,70.38"/>
    </edge>
    <edge id="chapel-orchard" from="chapel" to="orchard" priority="2">
        <lane id="chapel-orchard_0" index="0" speed="13.89" length="304.71" shape="372.04,371.11 67.92,352.10"/>
    </edge>
    <edge id="chapel-quarry" from="chapel" to="quarry" priority="1">
        <lane id="chapel-quarry_0" index="0" speed="11.11" length="259.36" shape="380.19,377.78 332.96,632.80"/>
    </edge>
    <edge id="college-chapel" from="college" to="chapel" priority="2">
        <lane id="college-chapel_0" index="0" speed="13.89" length="323.51" shape="708.59,332.95 387.30,370.75"/>
    </edge>
    <edge id="college-hall" from="college" to="hall" priority="4">
        <lane id="college-hall_0" index="0" speed="13.89" length="312.36" shape="714.30,322.89 676.72,12.80"/>
        <lane id="college-hall_1" index="1" speed="13.89" length="312.36" shape="717.48,322.51 679.89,12.42"/>
    </edge>
    <edge id="college-northgate" from="college" to="northgate" priority="4">
        <lane id="college-northgate_0" index="0" speed="13.89" length="317.07" shape="723.06,340.01 666.34,651.97"/>
        <lane id="college-northgate_1" index="1" speed="13.89" length="317.07" shape="719.91,339.44 663.19,651.39"/>
    </edge>
    <edge id="college-school" from="college" to="school" priority="2" shape="720.00,330.00 754.00,323.00 788.00,318.00 822.00,315.00 856.00,314.00 890.00,315.00 924.00,318.00 958.00,323.00 992.00,330.00 1026.00,339.00 1060.00,350.00">
        <lane id="college-school_0" index="0" speed="13.89" length="326.78" shape="730.14,326.28 753.72,321.42 787.81,316.41 821.91,313.40 856.00,312.40 890.09,313.40 924.19,316.41 958.28,321.42 992.37,328.44 1026.45,337.46 1052.19,345.79"/>
    </edge>
    <edge id="docks-wharf" from="docks" to="wharf" priority="1">
        <lane id="docks-wharf_0" index="0" speed="13.89" length="226.25" shape="-189.45,-371.50 23.18,-294.18"/>
    </edge>
    <edge id="east-eastgate" from="east" to="eastgate" priority="4">
        <lane id="east-eastgate_0" index="0" speed="13.89" length="254.41" shape="1659.45,24.77 1406.72,-4.39"/>
        <lane id="east-eastgate_1" index="1" speed="13.89" length="254.41" shape="1659.82,21.59 1407.09,-7.57"/>
    </edge>
    <edge id="eastgate-east" from="eastgate" to="east" priority="4">
        <lane id="eastgate-east_0" index="0" speed="13.89" length="254.41" shape="1407.82,-13.93 1660.55,15.23"/>
        <lane id="eastgate-east_1" index="1" speed="13.89" length="254.41" shape="1407.45,-10.75 1660.18,18.41"/>
    </edge>
    <edge id="eastgate-heath" from="eastgate" to="heath" priority="3">
        <lane id="eastgate-heath_0" index="0" speed="16.67" length="293.49" shape="1400.49,1.58 1372.22,293.70"/>
    </edge>
    <edge id="eastgate-meadow" from="eastgate" to="meadow" priority="3">
        <lane id="eastgate-meadow_0" index="0" speed="16.67" length="327.64" shape="1396.61,-19.99 1339.67,-342.65"/>
    </edge>
    <edge id="eastgate-station" from="eastgate" to="station" priority="4">
        <lane id="eastgate-station_0" index="0" speed="13.89" length="348.62" shape="1391.89,-3.78 1048.01,53.53"/>
        <lane id="eastgate-station_1" index="1" speed="13.89" length="348.62" shape="1391.36,-6.94 1047.49,50.37"/>
    </edge>
    <edge id="estate-heath" from="estate" to="heath" priority="1">
        <lane id="estate-heath_0" index="0" speed="13.89" length="226.20" shape="1589.45,381.50 1376.87,304.20"/>
    </edge>
    <edge id="farm-heath" from="farm" to="heath" priority="3" shape="1020.00,630.00 1081.10,621.30 1136.40,607.20 1185.90,587.70 1229.60,562.80 1267.50,532.50 1299.60,496.80 1325.90,455.70 1346.40,409.20 1361.10,357.30 1370.00,300.00">
        <lane id="farm-heath_0" index="0" speed="16.67" length="511.65" shape="1027.96,627.25 1080.79,619.73 1135.91,605.67 1185.21,586.25 1228.70,561.47 1266.40,531.33 1298.32,495.83 1324.49,454.94 1344.89,408.66 1359.53,356.96 1367.13,308.06"/>
    </edge>
    <edge id="farm-northgate" from="farm" to="northgate" priority="3">
        <lane id="farm-northgate_0" index="0" speed="16.67" length="343.21" shape="1013.61,632.14 671.58,660.64"/>
    </edge>
    <edge id="farm-school" from="farm" to="school" priority="1">
        <lane id="farm-school_0" index="0" speed="11.11" length="267.88" shape="1019.58,621.59 1057.47,356.40"/>
    </edge>
    <edge id="farm-village" from="farm" to="village" priority="1">
        <lane id="farm-village_0" index="0" speed="13.89" length="211.06" shape="1024.85,636.87 1111.46,829.34"/>
    </edge>
    <edge id="ferry-foundry" from="ferry" to="foundry" priority="1">
        <lane id="ferry-foundry_0" index="0" speed="11.11" length="315.11" shape="331.10,-581.77 312.04,-267.24"/>
    </edge>
    <edge id="ferry-marina" from="ferry" to="marina" priority="1">
        <lane id="ferry-marina_0" index="0" speed="13.89" length="211.29" shape="325.25,-596.66 238.54,-789.34"/>
    </edge>
    <edge id="ferry-southgate" from="ferry" to="southgate" priority="3">
        <lane id="ferry-southgate_0" index="0" speed="16.67" length="354.75" shape="336.36,-592.47 687.91,-639.98"/>
    </edge>
    <edge id="ferry-wharf" from="ferry" to="wharf" priority="3" shape="330.00,-590.00 278.40,-579.80 231.60,-565.20 189.60,-546.20 152.40,-522.80 120.00,-495.00 92.40,-462.80 69.60,-426.20 51.60,-385.20 38.40,-339.80 30.00,-290.00">
        <lane id="ferry-wharf_0" index="0" speed="16.67" length="444.53" shape="322.32,-586.85 278.79,-578.25 232.17,-563.70 190.36,-544.79 153.35,-521.51 121.13,-493.87 93.69,-461.85 71.02,-425.45 53.11,-384.65 39.96,-339.44 32.88,-297.47"/>
    </edge>
    <edge id="foundry-ferry" from="foundry" to="ferry" priority="1">
        <lane id="foundry-ferry_0" index="0" speed="11.11" length="315.11" shape="308.85,-267.43 327.91,-581.97"/>
    </edge>
    <edge id="foundry-market" from="foundry" to="market" priority="1">
        <lane id="foundry-market_0" index="0" speed="11.11" length="302.53" shape="312.31,-252.53 340.54,48.67"/>
    </edge>
    <edge id="foundry-mill" from="foundry" to="mill" priority="2" shape="310.00,-260.00 342.00,-258.80 374.00,-259.20 406.00,-261.20 438.00,-264.80 470.00,-270.00 502.00,-276.80 534.00,-285.20 566.00,-295.20 598.00,-306.80 630.00,-320.00">
        <lane id="foundry-mill_0" index="0" speed="13.89" length="309.00" shape="317.70,-261.31 342.02,-260.40 373.94,-260.80 405.86,-262.79 437.78,-266.39 469.71,-271.57 501.63,-278.36 533.56,-286.74 565.49,-296.72 597.42,-308.29 618.89,-317.15"/>
    </edge>
    <edge id="foundry-wharf" from="foundry" to="wharf" priority="2">
        <lane id="foundry-wharf_0" index="0" speed="13.89" length="266.85" shape="302.52,-259.19 37.19,-287.62"/>
    </edge>
    <edge id="hall-college" from="hall" to="college" priority="4">
        <lane id="hall-college_0" index="0" speed="13.89" length="312.36" shape="686.25,11.65 723.83,321.74"/>
        <lane id="hall-college_1" index="1" speed="13.89" length="312.36" shape="683.07,12.03 720.66,322.12"/>
    </edge>
    <edge id="hall-market" from="hall" to="market" priority="4">
        <lane id="hall-market_0" index="0" speed="13.89" length="326.77" shape="670.24,6.60 348.45,63.38"/>
        <lane id="hall-market_1" index="1" speed="13.89" length="326.77" shape="669.69,3.44 347.89,60.23"/>
    </edge>
    <edge id="hall-mill" from="hall" to="mill" priority="4">
        <lane id="hall-mill_0" index="0" speed="13.89" length="304.76" shape="673.67,-9.41 626.62,-310.52"/>
        <lane id="hall-mill_1" index="1" speed="13.89" length="304.76" shape="676.83,-9.91 629.78,-311.01"/>
    </edge>
    <edge id="hall-station" from="hall" to="station" priority="4">
        <lane id="hall-station_0" index="0" speed="13.89" length="341.94" shape="692.86,-3.06 1031.55,43.98"/>
        <lane id="hall-station_1" index="1" speed="13.89" length="341.94" shape="692.42,0.11 1031.11,47.15"/>
    </edge>
    <edge id="heath-eastgate" from="heath" to="eastgate" priority="3">
        <lane id="heath-eastgate_0" index="0" speed="16.67" length="293.49" shape="1369.03,293.40 1397.30,1.27"/>
    </edge>
    <edge id="heath-estate" from="heath" to="estate" priority="1">
        <lane id="heath-estate_0" index="0" speed="13.89" length="226.20" shape="1377.96,301.19 1590.55,378.50"/>
    </edge>
    <edge id="heath-farm" from="heath" to="farm" priority="3" shape="1370.00,300.00 1361.10,357.30 1346.40,409.20 1325.90,455.70 1299.60,496.80 1267.50,532.50 1229.60,562.80 1185.90,587.70 1136.40,607.20 1081.10,621.30 1020.00,630.00">
        <lane id="heath-farm_0" index="0" speed="16.67" length="515.73" shape="1370.29,308.55 1362.67,357.64 1347.91,409.74 1327.31,456.46 1300.88,497.77 1268.60,533.67 1230.50,564.13 1186.59,589.15 1136.89,608.73 1081.41,622.87 1028.41,630.42"/>
    </edge>
    <edge id="heath-school" from="heath" to="school" priority="2">
        <lane id="heath-school_0" index="0" speed="13.89" length="298.09" shape="1361.96,302.92 1067.67,350.38"/>
    </edge>
    <edge id="hill-orchard" from="hill" to="orchard" priority="1">
        <lane id="hill-orchard_0" index="0" speed="13.89" length="223.18" shape="-160.49,418.48 52.19,350.81"/>
    </edge>
    <edge id="hospital-park" from="hospital" to="park" priority="1">
        <lane id="hospital-park_0" index="0" speed="13.89" length="172.86" shape="1011.59,-469.82 992.50,-298.02"/>
    </edge>
    <edge id="marina-ferry" from="marina" to="ferry" priority="1">
        <lane id="marina-ferry_0" index="0" speed="13.89" length="211.29" shape="241.46,-790.66 328.17,-597.98"/>
    </edge>
    <edge id="market-chapel" from="market" to="chapel" priority="1">
        <lane id="market-chapel_0" index="0" speed="11.11" length="294.43" shape="342.90,69.97 380.58,361.98"/>
    </edge>
    <edge id="market-foundry" from="market" to="foundry" priority="1">
        <lane id="market-foundry_0" index="0" speed="11.11" length="302.53" shape="337.36,48.97 309.12,-252.23"/>
    </edge>
    <edge id="market-hall" from="market" to="hall" priority="4">
        <lane id="market-hall_0" index="0" speed="13.89" length="326.77" shape="346.78,53.93 668.57,-2.86"/>
        <lane id="market-hall_1" index="1" speed="13.89" length="326.77" shape="347.34,57.08 669.13,0.29"/>
    </edge>
    <edge id="market-westgate" from="market" to="westgate" priority="4">
        <lane id="market-westgate_0" index="0" speed="13.89" length="324.40" shape="330.86,63.76 8.68,25.85"/>
        <lane id="market-westgate_1" index="1" speed="13.89" length="324.40" shape="331.23,60.58 9.05,22.68"/>
    </edge>
    <edge id="meadow-eastgate" from="meadow" to="eastgate" priority="3">
        <lane id="meadow-eastgate_0" index="0" speed="16.67" length="327.64" shape="1342.82,-343.20 1399.76,-20.55"/>
    </edge>
    <edge id="meadow-park" from="meadow" to="park" priority="2">
        <lane id="meadow-park_0" index="0" speed="13.89" length="339.09" shape="1332.62,-347.11 998.40,-289.82"/>
    </edge>
    <edge id="meadow-retail" from="meadow" to="retail" priority="1">
        <lane id="meadow-retail_0" index="0" speed="13.89" length="230.31" shape="1346.23,-354.28 1559.39,-441.48"/>
    </edge>
    <edge id="meadow-southgate" from="meadow" to="southgate" priority="3" shape="1340.00,-350.00 1317.40,-415.90 1285.60,-473.60 1244.60,-523.10 1194.40,-564.40 1135.00,-597.50 1066.40,-622.40 988.60,-639.10 901.60,-647.60 805.40,-647.90 700.00,-640.00">
        <lane id="meadow-southgate_0" index="0" speed="16.67" length="754.61" shape="1335.97,-356.82 1315.93,-415.25 1284.27,-472.70 1243.47,-521.96 1193.50,-563.07 1134.33,-596.04 1065.96,-620.86 988.35,-637.52 901.52,-646.00 805.46,-646.30 710.31,-639.17"/>
    </edge>
    <edge id="mill-foundry" from="mill" to="foundry" priority="2" shape="630.00,-320.00 598.00,-306.80 566.00,-295.20 534.00,-285.20 502.00,-276.80 470.00,-270.00 438.00,-264.80 406.00,-261.20 374.00,-259.20 342.00,-258.80 310.00,-260.00">
        <lane id="mill-foundry_0" index="0" speed="13.89" length="310.37" shape="620.11,-314.19 598.58,-305.31 566.51,-293.68 534.44,-283.66 502.37,-275.24 470.29,-268.43 438.22,-263.21 406.14,-259.61 374.06,-257.60 341.98,-257.20 317.58,-258.11"/>
    </edge>
    <edge id="mill-hall" from="mill" to="hall" priority="4">
        <lane id="mill-hall_0" index="0" speed="13.89" length="304.76" shape="636.11,-312.00 683.16,-10.89"/>
        <lane id="mill-hall_1" index="1" speed="13.89" length="304.76" shape="632.95,-311.51 679.99,-10.40"/>
    </edge>
    <edge id="mill-park" from="mill" to="park" priority="2">
        <lane id="mill-park_0" index="0" speed="13.89" length="342.77" shape="641.46,-320.65 983.04,-292.19"/>
    </edge>
    <edge id="mill-southgate" from="mill" to="southgate" priority="4">
        <lane id="mill-southgate_0" index="0" speed="13.89" length="309.75" shape="627.04,-328.92 693.23,-631.51"/>
        <lane id="mill-southgate_1" index="1" speed="13.89" length="309.75" shape="630.16,-328.23 696.36,-630.83"/>
    </edge>
    <edge id="north-northgate" from="north" to="northgate" priority="4">
        <lane id="north-northgate_0" index="0" speed="13.89" length="214.50" shape="685.24,880.65 656.26,668.12"/>
        <lane id="north-northgate_1" index="1" speed="13.89" length="214.50" shape="688.41,880.22 659.43,667.69"/>
    </edge>
    <edge id="northgate-college" from="northgate" to="college" priority="4">
        <lane id="northgate-college_0" index="0" speed="13.89" length="317.07" shape="656.89,650.25 713.61,338.30"/>
        <lane id="northgate-college_1" index="1" speed="13.89" length="317.07" shape="660.04,650.82 716.76,338.87"/>
    </edge>
    <edge id="northgate-farm" from="northgate" to="farm" priority="3">
        <lane id="northgate-farm_0" index="0" speed="16.67" length="343.21" shape="671.32,657.45 1013.34,628.95"/>
    </edge>
    <edge id="northgate-north" from="northgate" to="north" priority="4">
        <lane id="northgate-north_0" index="0" speed="13.89" length="214.50" shape="665.77,666.82 694.76,879.35"/>
        <lane id="northgate-north_1" index="1" speed="13.89" length="214.50" shape="662.60,667.25 691.59,879.78"/>
    </edge>
    <edge id="northgate-quarry" from="northgate" to="quarry" priority="3">
        <lane id="northgate-quarry_0" index="0" speed="16.67" length="312.92" shape="649.86,660.99 337.51,642.06"/>
    </edge>
    <edge id="orchard-chapel" from="orchard" to="chapel" priority="2">
        <lane id="orchard-chapel_0" index="0" speed="13.89" length="304.71" shape="68.12,348.90 372.24,367.91"/>
    </edge>
    <edge id="orchard-hill" from="orchard" to="hill" priority="1">
        <lane id="orchard-hill_0" index="0" speed="13.89" length="223.18" shape="53.16,353.85 -159.51,421.52"/>
    </edge>
    <edge id="orchard-quarry" from="orchard" to="quarry" priority="3" shape="60.00,350.00 68.10,397.90 80.40,441.60 96.90,481.10 117.60,516.40 142.50,547.50 171.60,574.40 204.90,597.10 242.40,615.60 284.10,629.90 330.00,640.00">
        <lane id="orchard-quarry_0" index="0" speed="16.67" length="412.99" shape="62.92,357.66 69.66,397.55 81.91,441.07 98.33,480.38 118.92,515.49 143.67,546.41 172.60,573.14 205.71,595.71 243.02,614.12 284.53,628.36 323.07,636.84"/>
    </edge>
    <edge id="orchard-westgate" from="orchard" to="westgate" priority="3">
        <lane id="orchard-westgate_0" index="0" speed="16.67" length="316.92" shape="57.21,343.58 0.51,31.77"/>
    </edge>
    <edge id="park-hospital" from="park" to="hospital" priority="1">
        <lane id="park-hospital_0" index="0" speed="13.89" length="172.86" shape="989.32,-298.38 1008.41,-470.18"/>
    </edge>
    <edge id="park-meadow" from="park" to="meadow" priority="2">
        <lane id="park-meadow_0" index="0" speed="13.89" length="339.09" shape="997.86,-292.97 1332.08,-350.27"/>
    </edge>
    <edge id="park-mill" from="park" to="mill" priority="2">
        <lane id="park-mill_0" index="0" speed="13.89" length="342.77" shape="982.78,-289.00 641.19,-317.46"/>
    </edge>
    <edge id="park-station" from="park" to="station" priority="1">
        <lane id="park-station_0" index="0" speed="11.11" length="324.93" shape="992.62,-283.18 1039.90,38.29"/>
    </edge>
    <edge id="quarry-chapel" from="quarry" to="chapel" priority="1">
        <lane id="quarry-chapel_0" index="0" speed="11.11" length="259.36" shape="329.81,632.22 377.04,377.19"/>
    </edge>
    <edge id="quarry-northgate" from="quarry" to="northgate" priority="3">
        <lane id="quarry-northgate_0" index="0" speed="16.67" length="312.92" shape="337.70,638.86 650.05,657.79"/>
    </edge>
    <edge id="quarry-orchard" from="quarry" to="orchard" priority="3" shape="330.00,640.00 284.10,629.90 242.40,615.60 204.90,597.10 171.60,574.40 142.50,547.50 117.60,516.40 96.90,481.10 80.40,441.60 68.10,397.90 60.00,350.00">
        <lane id="quarry-orchard_0" index="0" speed="16.67" length="416.79" shape="322.38,639.96 283.67,631.44 241.78,617.08 204.09,598.49 170.60,575.66 141.33,548.59 116.28,517.31 95.47,481.82 78.89,442.13 66.54,398.25 59.76,358.19"/>
    </edge>
    <edge id="quarry-works" from="quarry" to="works" priority="1">
        <lane id="quarry-works_0" index="0" speed="13.89" length="201.36" shape="329.39,647.59 271.53,840.46"/>
    </edge>
    <edge id="retail-meadow" from="retail" to="meadow" priority="1">
        <lane id="retail-meadow_0" index="0" speed="13.89" length="230.31" shape="1560.61,-438.52 1347.45,-351.32"/>
    </edge>
    <edge id="school-college" from="school" to="college" priority="2" shape="1060.00,350.00 1026.00,339.00 992.00,330.00 958.00,323.00 924.00,318.00 890.00,315.00 856.00,314.00 822.00,315.00 788.00,318.00 754.00,323.00 720.00,330.00">
        <lane id="school-college_0" index="0" speed="13.89" length="325.12" shape="1051.21,348.84 1025.55,340.54 991.63,331.56 957.72,324.58 923.81,319.59 889.91,316.60 856.00,315.60 822.09,316.60 788.19,319.59 754.28,324.58 730.79,329.41"/>
    </edge>
    <edge id="school-farm" from="school" to="farm" priority="1">
        <lane id="school-farm_0" index="0" speed="11.11" length="267.88" shape="1060.64,356.85 1022.75,622.04"/>
    </edge>
    <edge id="school-heath" from="school" to="heath" priority="2">
        <lane id="school-heath_0" index="0" speed="13.89" length="298.09" shape="1067.16,347.22 1361.45,299.76"/>
    </edge>
    <edge id="school-station" from="school" to="station" priority="1">
        <lane id="school-station_0" index="0" speed="11.11" length="281.83" shape="1057.82,341.40 1039.08,60.20"/>
    </edge>
    <edge id="south-southgate" from="south" to="southgate" priority="4">
        <lane id="south-southgate_0" index="0" speed="13.89" length="214.83" shape="674.76,-860.65 703.78,-647.79"/>
        <lane id="south-southgate_1" index="1" speed="13.89" length="214.83" shape="671.59,-860.22 700.61,-647.36"/>
    </edge>
    <edge id="southgate-ferry" from="southgate" to="ferry" priority="3">
        <lane id="southgate-ferry_0" index="0" speed="16.67" length="354.75" shape="688.34,-636.81 336.78,-589.30"/>
    </edge>
    <edge id="southgate-meadow" from="southgate" to="meadow" priority="3" shape="700.00,-640.00 805.40,-647.90 901.60,-647.60 988.60,-639.10 1066.40,-622.40 1135.00,-597.50 1194.40,-564.40 1244.60,-523.10 1285.60,-473.60 1317.40,-415.90 1340.00,-350.00">
        <lane id="southgate-meadow_0" index="0" speed="16.67" length="758.82" shape="710.07,-642.36 805.34,-649.50 901.68,-649.20 988.85,-640.68 1066.84,-623.94 1135.67,-598.96 1195.30,-565.73 1245.73,-524.24 1286.93,-474.50 1318.87,-416.55 1339.00,-357.86"/>
    </edge>
    <edge id="southgate-mill" from="southgate" to="mill" priority="4">
        <lane id="southgate-mill_0" index="0" speed="13.89" length="309.75" shape="702.61,-629.46 636.42,-326.87"/>
        <lane id="southgate-mill_1" index="1" speed="13.89" length="309.75" shape="699.48,-630.14 633.29,-327.55"/>
    </edge>
    <edge id="southgate-south" from="southgate" to="south" priority="4">
        <lane id="southgate-south_0" index="0" speed="13.89" length="214.83" shape="694.27,-646.49 665.24,-859.35"/>
        <lane id="southgate-south_1" index="1" speed="13.89" length="214.83" shape="697.44,-646.93 668.41,-859.78"/>
    </edge>
    <edge id="station-eastgate" from="station" to="eastgate" priority="4">
        <lane id="station-eastgate_0" index="0" speed="13.89" length="348.62" shape="1046.43,44.06 1390.31,-13.25"/>
        <lane id="station-eastgate_1" index="1" speed="13.89" length="348.62" shape="1046.96,47.22 1390.83,-10.09"/>
    </edge>
    <edge id="station-hall" from="station" to="hall" priority="4">
        <lane id="station-hall_0" index="0" speed="13.89" length="341.94" shape="1030.23,53.49 691.54,6.45"/>
        <lane id="station-hall_1" index="1" speed="13.89" length="341.94" shape="1030.67,50.32 691.98,3.28"/>
    </edge>
    <edge id="station-park" from="station" to="park" priority="1">
        <lane id="station-park_0" index="0" speed="11.11" length="324.93" shape="1036.73,38.76 989.45,-282.72"/>
    </edge>
    <edge id="station-school" from="station" to="school" priority="1">
        <lane id="station-school_0" index="0" speed="11.11" length="281.83" shape="1042.27,59.99 1061.02,341.19"/>
    </edge>
    <edge id="village-farm" from="village" to="farm" priority="1">
        <lane id="village-farm_0" index="0" speed="13.89" length="211.06" shape="1108.54,830.66 1021.93,638.19"/>
    </edge>
    <edge id="west-westgate" from="west" to="westgate" priority="4">
        <lane id="west-westgate_0" index="0" speed="13.89" length="254.41" shape="-259.45,-14.77 -6.72,14.39"/>
        <lane id="west-westgate_1" index="1" speed="13.89" length="254.41" shape="-259.82,-11.59 -7.09,17.57"/>
    </edge>
    <edge id="westgate-market" from="westgate" to="market" priority="4">
        <lane id="westgate-market_0" index="0" speed="13.89" length="324.40" shape="9.80,16.32 331.98,54.22"/>
        <lane id="westgate-market_1" index="1" speed="13.89" length="324.40" shape="9.43,19.50 331.61,57.40"/>
    </edge>
    <edge id="westgate-orchard" from="westgate" to="orchard" priority="3">
        <lane id="westgate-orchard_0" index="0" speed="16.67" length="316.92" shape="3.66,31.20 60.36,343.01"/>
    </edge>
    <edge id="westgate-west" from="westgate" to="west" priority="4">
        <lane id="westgate-west_0" index="0" speed="13.89" length="254.41" shape="-7.82,23.93 -260.55,-5.23"/>
        <lane id="westgate-west_1" index="1" speed="13.89" length="254.41" shape="-7.45,20.75 -260.18,-8.41"/>
    </edge>
    <edge id="westgate-wharf" from="westgate" to="wharf" priority="3">
        <lane id="westgate-wharf_0" index="0" speed="16.67" length="293.76" shape="-0.59,9.43 27.71,-282.95"/>
    </edge>
    <edge id="wharf-docks" from="wharf" to="docks" priority="1">
        <lane id="wharf-docks_0" index="0" speed="13.89" length="226.25" shape="22.08,-291.18 -190.55,-368.50"/>
    </edge>
    <edge id="wharf-ferry" from="wharf" to="ferry" priority="3" shape="30.00,-290.00 38.40,-339.80 51.60,-385.20 69.60,-426.20 92.40,-462.80 120.00,-495.00 152.40,-522.80 189.60,-546.20 231.60,-565.20 278.40,-579.80 330.00,-590.00">
        <lane id="wharf-ferry_0" index="0" speed="16.67" length="448.40" shape="29.73,-298.00 36.84,-340.16 50.09,-385.75 68.18,-426.95 91.11,-463.75 118.87,-496.13 151.45,-524.09 188.84,-547.61 231.03,-566.70 278.01,-581.35 321.70,-589.99"/>
    </edge>
    <edge id="wharf-foundry" from="wharf" to="foundry" priority="2">
        <lane id="wharf-foundry_0" index="0" speed="13.89" length="266.85" shape="37.53,-290.80 302.86,-262.37"/>
    </edge>
    <edge id="wharf-westgate" from="wharf" to="westgate" priority="3">
        <lane id="wharf-westgate_0" index="0" speed="16.67" length="293.76" shape="30.90,-282.65 2.60,9.74"/>
    </edge>
    <edge id="works-quarry" from="works" to="quarry" priority="1">
        <lane id="works-quarry_0" index="0" speed="13.89" length="201.36" shape="268.47,839.54 326.33,646.68"/>
    </edge>

    <tlLogic id="college" type="static" programID="0" offset="0">
        <phase duration="27" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
        <phase duration="28" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yyyrrryyyrrr"/>
    </tlLogic>
    <tlLogic id="eastgate" type="static" programID="0" offset="0">
        <phase duration="26" state="GGgrrrGGgrrr"/>
        <phase duration="4"  state="yygrrryygrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="26" state="rrrGGgrrrGGg"/>
        <phase duration="4"  state="rrryyyrrryyy"/>
    </tlLogic>
    <tlLogic id="hall" type="static" programID="0" offset="0">
        <phase duration="23" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yygrrryygrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="23" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
    </tlLogic>
    <tlLogic id="market" type="static" programID="0" offset="0">
        <phase duration="27" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
        <phase duration="28" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yyyrrryyyrrr"/>
    </tlLogic>
    <tlLogic id="mill" type="static" programID="0" offset="0">
        <phase duration="27" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yygrrryygrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="28" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryyyrrryyy"/>
    </tlLogic>
    <tlLogic id="northgate" type="static" programID="0" offset="0">
        <phase duration="26" state="GGgrrrGGgrrr"/>
        <phase duration="4"  state="yygrrryygrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="26" state="rrrGGgrrrGGg"/>
        <phase duration="4"  state="rrryyyrrryyy"/>
    </tlLogic>
    <tlLogic id="southgate" type="static" programID="0" offset="0">
        <phase duration="26" state="rrrGGgrrrGGg"/>
        <phase duration="4"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="4"  state="rrrrryrrrrry"/>
        <phase duration="26" state="GGgrrrGGgrrr"/>
        <phase duration="4"  state="yyyrrryyyrrr"/>
    </tlLogic>
    <tlLogic id="station" type="static" programID="0" offset="0">
        <phase duration="27" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="3"  state="rrrrryrrrrry"/>
        <phase duration="28" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yyyrrryyyrrr"/>
    </tlLogic>
    <tlLogic id="westgate" type="static" programID="0" offset="0">
        <phase duration="26" state="rrrGGgrrrGGg"/>
        <phase duration="4"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="4"  state="rrrrryrrrrry"/>
        <phase duration="26" state="GGgrrrGGgrrr"/>
        <phase duration="4"  state="yyyrrryyyrrr"/>
    </tlLogic>

    <junction id="chapel" type="priority" x="380.00" y="370.00" incLanes="college-chapel_0 market-chapel_0 orchard-chapel_0 quarry-chapel_0" intLanes=":chapel_0_0 :chapel_1_0 :chapel_12_0 :chapel_3_0 :chapel_4_0 :chapel_5_0 :chapel_6_0 :chapel_7_0 :chapel_13_0 :chapel_9_0 :chapel_10_0 :chapel_11_0" shape="387.49,372.34 386.74,365.98 384.47,365.73 383.61,365.17 382.94,364.32 382.46,363.19 382.17,361.78 375.82,362.60 375.66,364.77 375.20,365.51 374.50,366.01 373.54,366.28 372.34,366.31 371.94,372.70 374.22,373.29 374.95,373.89 375.40,374.69 375.57,375.69 375.47,376.90 381.76,378.07 382.82,375.14 383.67,374.05 384.73,373.23 386.00,372.66">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000111000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="111110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110011110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="college" type="traffic_light" x="720.00" y="330.00" incLanes="school-college_0 hall-college_0 hall-college_1 chapel-college_0 northgate-college_0 northgate-college_1" intLanes=":college_0_0 :college_1_0 :college_12_0 :college_3_0 :college_4_0 :college_13_0 :college_6_0 :college_7_0 :college_14_0 :college_9_0 :college_10_0 :college_15_0" shape="731.11,330.98 729.82,324.71 727.59,324.72 726.76,324.32 726.12,323.66 725.68,322.74 725.42,321.55 712.72,323.09 712.44,325.65 711.82,326.60 710.88,327.35 709.62,327.87 708.03,328.19 708.78,334.54 710.91,334.72 711.58,335.18 711.99,335.88 712.15,336.82 712.04,338.01 724.63,340.30 725.23,337.74 726.02,335.58 727.01,333.82 728.18,332.47 729.55,331.52">
        <request index="0"  response="000000010000" foes="000000010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="100010110000" foes="100010110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000100" foes="100010000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000000" foes="000111100010" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="1"/>
    </junction>
    <junction id="docks" type="dead_end" x="-190.00" y="-370.00" incLanes="wharf-docks_0" intLanes="" shape="-190.00,-370.00 -191.09,-366.99 -190.00,-370.00"/>
    <junction id="east" type="dead_end" x="1660.00" y="20.00" incLanes="eastgate-east_0 eastgate-east_1" intLanes="" shape="1660.00,20.00 1660.73,13.64 1660.00,20.00"/>
    <junction id="eastgate" type="traffic_light" x="1400.00" y="-10.00" incLanes="east-eastgate_0 east-eastgate_1 meadow-eastgate_0 station-eastgate_0 station-eastgate_1 heath-eastgate_0" intLanes=":eastgate_0_0 :eastgate_1_0 :eastgate_12_0 :eastgate_3_0 :eastgate_4_0 :eastgate_13_0 :eastgate_6_0 :eastgate_7_0 :eastgate_14_0 :eastgate_9_0 :eastgate_10_0 :eastgate_15_0" shape="1406.54,-2.80 1408.00,-15.52 1404.66,-16.41 1403.41,-17.18 1402.44,-18.18 1401.75,-19.39 1401.34,-20.83 1395.04,-19.72 1394.79,-17.42 1394.14,-16.52 1393.13,-15.79 1391.76,-15.23 1390.04,-14.83 1392.15,-2.20 1394.30,-2.13 1395.01,-1.70 1395.48,-1.02 1395.72,-0.08 1395.71,1.12 1402.08,1.74 1402.79,-0.99 1403.44,-1.90 1404.28,-2.50 1405.31,-2.80">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100011100000" foes="110011110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="estate" type="dead_end" x="1590.00" y="380.00" incLanes="heath-estate_0" intLanes="" shape="1590.00,380.00 1591.09,376.99 1590.00,380.00"/>
    <junction id="farm" type="priority" x="1020.00" y="630.00" incLanes="village-farm_0 heath-farm_0 school-farm_0 northgate-farm_0" intLanes=":farm_0_0 :farm_1_0 :farm_2_0 :farm_3_0 :farm_4_0 :farm_12_0 :farm_6_0 :farm_7_0 :farm_8_0 :farm_9_0 :farm_10_0 :farm_13_0" shape="1020.47,638.84 1026.31,636.22 1025.84,634.13 1026.07,633.34 1026.61,632.72 1027.47,632.28 1028.63,632.00 1027.73,625.67 1025.59,625.54 1024.90,625.10 1024.46,624.41 1024.27,623.47 1024.34,622.27 1018.00,621.37 1017.11,624.55 1016.40,625.69 1015.51,626.54 1014.45,627.10 1013.21,627.36 1013.74,633.73 1016.38,634.14 1017.56,634.83 1018.63,635.85 1019.60,637.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110111110000" cont="0"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000000" foes="100110000111" cont="0"/>
        <request index="5"  response="111000000000" foes="111110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110111" foes="110000110111" cont="0"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000000000000" foes="000111100110" cont="0"/>
        <request index="11" response="000000011000" foes="000110111110" cont="1"/>
    </junction>
    <junction id="ferry" type="priority" x="330.00" y="-590.00" incLanes="southgate-ferry_0 marina-ferry_0 wharf-ferry_0 foundry-ferry_0" intLanes=":ferry_0_0 :ferry_1_0 :ferry_12_0 :ferry_3_0 :ferry_4_0 :ferry_5_0 :ferry_6_0 :ferry_7_0 :ferry_13_0 :ferry_9_0 :ferry_10_0 :ferry_11_0" shape="337.00,-587.72 336.14,-594.06 333.55,-594.31 332.41,-594.92 331.38,-595.84 330.45,-597.08 329.62,-598.63 323.79,-596.01 324.25,-593.89 324.01,-593.07 323.45,-592.41 322.58,-591.91 321.39,-591.56 322.63,-585.28 324.78,-585.27 325.51,-584.87 326.01,-584.20 326.28,-583.26 326.31,-582.06 332.70,-581.68 333.33,-584.79 333.94,-585.94 334.76,-586.81 335.78,-587.40">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000111000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="011110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110111110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="foundry" type="priority" x="310.00" y="-260.00" incLanes="market-foundry_0 mill-foundry_0 ferry-foundry_0 wharf-foundry_0" intLanes=":foundry_0_0 :foundry_1_0 :foundry_2_0 :foundry_3_0 :foundry_4_0 :foundry_12_0 :foundry_6_0 :foundry_7_0 :foundry_8_0 :foundry_9_0 :foundry_10_0 :foundry_13_0" shape="307.53,-252.09 313.90,-252.68 314.14,-254.88 314.62,-255.63 315.34,-256.16 316.31,-256.45 317.52,-256.52 317.76,-262.91 315.36,-263.45 314.55,-264.05 313.99,-264.87 313.68,-265.90 313.64,-267.14 307.25,-267.53 306.67,-265.36 306.07,-264.64 305.27,-264.17 304.25,-263.95 303.03,-263.96 302.35,-257.60 305.02,-256.76 306.00,-255.97 306.74,-254.93 307.25,-253.63">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110111110000" cont="0"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000000" foes="100110000111" cont="0"/>
        <request index="5"  response="111000000000" foes="111110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110111" foes="110000110111" cont="0"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000000000000" foes="000111100110" cont="0"/>
        <request index="11" response="000000011000" foes="000110111110" cont="1"/>
    </junction>
    <junction id="hall" type="traffic_light" x="680.00" y="0.00" incLanes="college-hall_0 college-hall_1 station-hall_0 station-hall_1 mill-hall_0 mill-hall_1 market-hall_0 market-hall_1" intLanes=":hall_0_0 :hall_1_0 :hall_12_0 :hall_3_0 :hall_4_0 :hall_13_0 :hall_6_0 :hall_7_0 :hall_14_0 :hall_9_0 :hall_10_0 :hall_15_0" shape="675.13,12.99 687.84,11.45 688.01,9.31 688.46,8.61 689.17,8.17 690.12,7.98 691.32,8.03 693.08,-4.65 690.77,-5.11 688.82,-5.83 687.25,-6.79 686.04,-7.99 685.21,-9.44 684.74,-11.14 672.09,-9.16 671.94,-6.88 671.45,-6.01 670.68,-5.31 669.63,-4.78 668.30,-4.43 670.52,8.17 672.78,8.40 673.64,9.03 674.32,10.01 674.81,11.33">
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
    <junction id="heath" type="priority" x="1370.00" y="300.00" incLanes="estate-heath_0 eastgate-heath_0 school-heath_0 farm-heath_0" intLanes=":heath_0_0 :heath_1_0 :heath_2_0 :heath_3_0 :heath_4_0 :heath_12_0 :heath_6_0 :heath_7_0 :heath_8_0 :heath_9_0 :heath_10_0 :heath_13_0" shape="1376.32,305.70 1378.51,299.69 1375.73,298.22 1374.79,297.31 1374.16,296.28 1373.83,295.13 1373.81,293.86 1367.44,293.24 1366.57,295.56 1365.68,296.47 1364.49,297.21 1362.99,297.78 1361.19,298.18 1362.21,304.50 1364.34,304.58 1365.02,305.01 1365.45,305.69 1365.63,306.62 1365.55,307.81 1371.87,308.80 1372.67,306.47 1373.33,305.79 1374.16,305.44 1375.16,305.41">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110111110000" foes="110111110000" cont="0"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000000" foes="100110000111" cont="0"/>
        <request index="5"  response="111000000000" foes="111110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110111" cont="0"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000000000000" foes="000111100110" cont="0"/>
        <request index="11" response="000000011000" foes="000110111110" cont="1"/>
    </junction>
    <junction id="hill" type="dead_end" x="-160.00" y="420.00" incLanes="orchard-hill_0" intLanes="" shape="-160.00,420.00 -159.03,423.05 -160.00,420.00"/>
    <junction id="hospital" type="dead_end" x="1010.00" y="-470.00" incLanes="park-hospital_0" intLanes="" shape="1010.00,-470.00 1006.82,-470.35 1010.00,-470.00"/>
    <junction id="marina" type="dead_end" x="240.00" y="-790.00" incLanes="ferry-marina_0" intLanes="" shape="240.00,-790.00 237.08,-788.69 240.00,-790.00"/>
    <junction id="market" type="traffic_light" x="340.00" y="60.00" incLanes="chapel-market_0 hall-market_0 hall-market_1 foundry-market_0 westgate-market_0 westgate-market_1" intLanes=":market_0_0 :market_1_0 :market_12_0 :market_3_0 :market_4_0 :market_13_0 :market_6_0 :market_7_0 :market_14_0 :market_9_0 :market_10_0 :market_15_0" shape="338.14,70.58 344.49,69.76 344.73,67.47 345.29,66.58 346.14,65.87 347.29,65.33 348.73,64.96 346.50,52.35 344.27,52.24 343.44,51.74 342.81,50.96 342.38,49.89 342.14,48.52 335.77,49.12 335.53,51.28 335.05,51.99 334.33,52.45 333.37,52.67 332.17,52.63 330.67,65.35 332.79,65.72 334.57,66.29 335.99,67.06 337.06,68.03 337.77,69.21">
        <request index="0"  response="000000010000" foes="000000010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="100010110000" foes="100010110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000100" foes="100010000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000000" foes="000111100010" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="1"/>
    </junction>
    <junction id="meadow" type="priority" x="1340.00" y="-350.00" incLanes="eastgate-meadow_0 retail-meadow_0 southgate-meadow_0 park-meadow_0" intLanes=":meadow_0_0 :meadow_1_0 :meadow_12_0 :meadow_3_0 :meadow_4_0 :meadow_5_0 :meadow_6_0 :meadow_7_0 :meadow_13_0 :meadow_9_0 :meadow_10_0 :meadow_11_0" shape="1338.10,-342.37 1344.40,-343.48 1344.45,-346.20 1344.91,-347.34 1345.67,-348.32 1346.71,-349.15 1348.05,-349.84 1345.63,-355.76 1343.41,-355.38 1342.50,-355.66 1341.71,-356.25 1341.05,-357.16 1340.51,-358.38 1334.46,-356.30 1334.74,-354.13 1334.44,-353.30 1333.86,-352.64 1332.98,-352.15 1331.81,-351.84 1332.89,-345.53 1335.47,-345.53 1336.45,-345.13 1337.21,-344.47 1337.76,-343.55">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000111000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="011110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110111110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="mill" type="traffic_light" x="630.00" y="-320.00" incLanes="hall-mill_0 hall-mill_1 park-mill_0 southgate-mill_0 southgate-mill_1 foundry-mill_0" intLanes=":mill_0_0 :mill_1_0 :mill_12_0 :mill_3_0 :mill_4_0 :mill_13_0 :mill_6_0 :mill_7_0 :mill_14_0 :mill_9_0 :mill_10_0 :mill_15_0" shape="625.04,-310.27 637.69,-312.25 637.79,-314.41 638.22,-315.13 638.91,-315.61 639.86,-315.86 641.06,-315.87 641.59,-322.25 639.20,-322.89 638.45,-323.50 638.00,-324.31 637.84,-325.32 637.98,-326.53 625.47,-329.26 624.76,-326.62 623.86,-324.33 622.76,-322.39 621.46,-320.79 619.97,-319.54 618.28,-318.63 620.72,-312.71 622.85,-313.12 623.65,-312.86 624.29,-312.31 624.75,-311.44">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100011100000" foes="110011110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="north" type="dead_end" x="690.00" y="880.00" incLanes="northgate-north_0 northgate-north_1" intLanes="" shape="690.00,880.00 696.34,879.14 690.00,880.00"/>
    <junction id="northgate" type="traffic_light" x="660.00" y="660.00" incLanes="north-northgate_0 north-northgate_1 farm-northgate_0 college-northgate_0 college-northgate_1 quarry-northgate_0" intLanes=":northgate_0_0 :northgate_1_0 :northgate_12_0 :northgate_3_0 :northgate_4_0 :northgate_13_0 :northgate_6_0 :northgate_7_0 :northgate_14_0 :northgate_9_0 :northgate_10_0 :northgate_15_0" shape="654.68,668.34 667.36,666.61 667.60,664.36 668.18,663.53 669.06,662.90 670.23,662.47 671.72,662.23 671.18,655.86 669.05,655.60 668.37,655.12 667.96,654.40 667.81,653.45 667.91,652.25 655.32,649.96 654.85,651.94 654.22,653.53 653.44,654.76 652.50,655.61 651.40,656.09 650.15,656.20 649.76,662.59 652.16,663.34 653.07,664.15 653.80,665.25 654.33,666.65">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="100000000000" foes="111100010000" cont="0"/>
        <request index="2"  response="100011100000" foes="110011110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="010110000100" foes="010110000100" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000010" foes="000000000010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="orchard" type="priority" x="60.00" y="350.00" incLanes="quarry-orchard_0 chapel-orchard_0 westgate-orchard_0 hill-orchard_0" intLanes=":orchard_0_0 :orchard_1_0 :orchard_12_0 :orchard_3_0 :orchard_4_0 :orchard_5_0 :orchard_6_0 :orchard_7_0 :orchard_13_0 :orchard_9_0 :orchard_10_0 :orchard_11_0" shape="58.18,358.46 64.50,357.39 64.57,355.23 64.99,354.49 65.68,353.99 66.62,353.73 67.82,353.70 68.22,347.31 65.07,346.64 63.89,345.99 62.97,345.12 62.32,344.03 61.93,342.72 55.63,343.87 55.51,346.22 55.01,347.19 54.21,348.02 53.11,348.72 51.71,349.28 53.65,355.38 55.85,355.18 56.69,355.54 57.36,356.21 57.86,357.18">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000111000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="111110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110011110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="park" type="priority" x="990.00" y="-290.00" incLanes="station-park_0 meadow-park_0 hospital-park_0 mill-park_0" intLanes=":park_0_0 :park_1_0 :park_2_0 :park_3_0 :park_4_0 :park_12_0 :park_6_0 :park_7_0 :park_8_0 :park_9_0 :park_10_0 :park_13_0" shape="987.87,-282.49 994.20,-283.42 994.44,-285.71 995.03,-286.60 995.93,-287.32 997.15,-287.87 998.67,-288.24 997.59,-294.55 995.45,-294.61 994.75,-295.04 994.28,-295.71 994.07,-296.65 994.09,-297.85 987.73,-298.55 986.97,-295.75 986.31,-294.81 985.45,-294.16 984.41,-293.82 983.18,-293.78 982.65,-287.40 985.25,-286.69 986.23,-285.98 986.99,-285.05 987.54,-283.88">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110111110000" cont="0"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000000" foes="100110000111" cont="0"/>
        <request index="5"  response="111000000000" foes="111110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110111" foes="110000110111" cont="0"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000000000000" foes="000111100110" cont="0"/>
        <request index="11" response="000000011000" foes="000110111110" cont="1"/>
    </junction>
    <junction id="quarry" type="priority" x="330.00" y="640.00" incLanes="northgate-quarry_0 chapel-quarry_0 orchard-quarry_0 works-quarry_0" intLanes=":quarry_0_0 :quarry_1_0 :quarry_12_0 :quarry_3_0 :quarry_4_0 :quarry_5_0 :quarry_6_0 :quarry_7_0 :quarry_13_0 :quarry_9_0 :quarry_10_0 :quarry_11_0" shape="337.41,643.66 337.80,637.27 335.66,636.70 334.99,636.10 334.57,635.30 334.42,634.30 334.53,633.09 328.24,631.93 327.36,634.18 326.64,634.88 325.75,635.30 324.67,635.43 323.41,635.27 322.04,641.52 324.08,642.43 324.68,643.13 325.00,643.99 325.04,645.02 324.79,646.22 330.92,648.05 332.27,645.47 333.25,644.60 334.43,644.01 335.82,643.69">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000111000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="111110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110011110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="retail" type="dead_end" x="1560.00" y="-440.00" incLanes="meadow-retail_0" intLanes="" shape="1560.00,-440.00 1558.79,-442.96 1560.00,-440.00"/>
    <junction id="school" type="priority" x="1060.00" y="350.00" incLanes="heath-school_0 station-school_0 college-school_0 farm-school_0" intLanes=":school_0_0 :school_1_0 :school_12_0 :school_3_0 :school_4_0 :school_5_0 :school_6_0 :school_7_0 :school_13_0 :school_9_0 :school_10_0 :school_11_0" shape="1067.93,351.96 1066.91,345.64 1064.68,345.42 1063.86,344.82 1063.24,343.90 1062.83,342.66 1062.61,341.09 1056.23,341.51 1055.95,343.59 1055.48,344.20 1054.77,344.51 1053.84,344.54 1052.69,344.27 1050.72,350.36 1053.84,351.83 1054.88,352.74 1055.56,353.77 1055.90,354.91 1055.89,356.17 1062.22,357.08 1063.13,354.60 1063.95,353.65 1065.03,352.90 1066.35,352.33">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000011000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="011110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000111" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110111110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="south" type="dead_end" x="670.00" y="-860.00" incLanes="southgate-south_0 southgate-south_1" intLanes="" shape="670.00,-860.00 663.66,-859.14 670.00,-860.00"/>
    <junction id="southgate" type="traffic_light" x="700.00" y="-640.00" incLanes="meadow-southgate_0 south-southgate_0 south-southgate_1 ferry-southgate_0 mill-southgate_0 mill-southgate_1" intLanes=":southgate_0_0 :southgate_1_0 :southgate_12_0 :southgate_3_0 :southgate_4_0 :southgate_13_0 :southgate_6_0 :southgate_7_0 :southgate_14_0 :southgate_9_0 :southgate_10_0 :southgate_15_0" shape="710.43,-637.57 709.95,-643.95 707.67,-644.27 706.81,-644.82 706.14,-645.62 705.66,-646.69 705.37,-648.01 692.68,-646.28 692.37,-643.99 691.71,-643.12 690.71,-642.42 689.37,-641.91 687.70,-641.57 688.56,-635.22 690.66,-635.09 691.32,-634.65 691.70,-633.96 691.82,-633.03 691.67,-631.85 704.17,-629.12 704.84,-631.61 705.66,-633.67 706.62,-635.29 707.74,-636.48 709.01,-637.24">
        <request index="0"  response="000000010000" foes="000000010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="100010110000" foes="100010110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000100" foes="100010000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000000" foes="000111100010" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="1"/>
    </junction>
    <junction id="station" type="traffic_light" x="1040.00" y="50.00" incLanes="school-station_0 eastgate-station_0 eastgate-station_1 park-station_0 hall-station_0 hall-station_1" intLanes=":station_0_0 :station_1_0 :station_12_0 :station_3_0 :station_4_0 :station_13_0 :station_6_0 :station_7_0 :station_14_0 :station_9_0 :station_10_0 :station_15_0" shape="1037.48,60.31 1043.87,59.88 1044.24,57.58 1044.84,56.69 1045.71,55.99 1046.85,55.46 1048.28,55.11 1046.17,42.48 1043.90,42.28 1043.03,41.71 1042.33,40.81 1041.82,39.59 1041.48,38.06 1035.15,38.99 1035.03,41.13 1034.59,41.82 1033.90,42.26 1032.96,42.45 1031.77,42.39 1030.01,55.07 1032.21,55.50 1034.03,56.10 1035.47,56.88 1036.52,57.84 1037.19,58.98">
        <request index="0"  response="000000010000" foes="000000010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="100010110000" foes="100010110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000100" foes="100010000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000000" foes="000111100010" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="1"/>
    </junction>
    <junction id="village" type="dead_end" x="1110.00" y="830.00" incLanes="farm-village_0" intLanes="" shape="1110.00,830.00 1112.92,828.69 1110.00,830.00"/>
    <junction id="west" type="dead_end" x="-260.00" y="-10.00" incLanes="westgate-west_0 westgate-west_1" intLanes="" shape="-260.00,-10.00 -260.73,-3.64 -260.00,-10.00"/>
    <junction id="westgate" type="traffic_light" x="0.00" y="20.00" incLanes="orchard-westgate_0 market-westgate_0 market-westgate_1 wharf-westgate_0 west-westgate_0 west-westgate_1" intLanes=":westgate_0_0 :westgate_1_0 :westgate_12_0 :westgate_3_0 :westgate_4_0 :westgate_13_0 :westgate_6_0 :westgate_7_0 :westgate_14_0 :westgate_9_0 :westgate_10_0 :westgate_15_0" shape="-1.06,32.06 5.24,30.91 5.28,28.78 5.69,28.08 6.37,27.62 7.30,27.41 8.49,27.44 9.99,14.73 6.59,13.87 5.44,13.16 4.66,12.26 4.24,11.17 4.19,9.90 -2.18,9.28 -2.83,11.44 -3.46,12.15 -4.29,12.62 -5.31,12.83 -6.54,12.80 -8.00,25.52 -4.62,26.55 -3.33,27.49 -2.31,28.73 -1.55,30.25">
        <request index="0"  response="000000010000" foes="000000010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="100010110000" foes="100010110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000100" foes="100010000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000000" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000100010" foes="110000100010" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000000" foes="000111100010" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="1"/>
    </junction>
    <junction id="wharf" type="priority" x="30.00" y="-290.00" incLanes="foundry-wharf_0 ferry-wharf_0 docks-wharf_0 westgate-wharf_0" intLanes=":wharf_0_0 :wharf_1_0 :wharf_2_0 :wharf_3_0 :wharf_4_0 :wharf_12_0 :wharf_6_0 :wharf_7_0 :wharf_8_0 :wharf_9_0 :wharf_10_0 :wharf_13_0" shape="37.02,-286.03 37.70,-292.39 35.57,-293.12 34.90,-293.81 34.49,-294.72 34.34,-295.85 34.46,-297.20 28.15,-298.26 27.36,-296.22 26.71,-295.65 25.89,-295.37 24.89,-295.38 23.72,-295.69 21.54,-289.67 24.29,-288.13 25.20,-287.12 25.81,-285.94 26.12,-284.61 26.12,-283.11 32.49,-282.49 33.16,-284.65 33.81,-285.37 34.67,-285.83 35.74,-286.05">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110111110000" cont="0"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000000" foes="100110000111" cont="0"/>
        <request index="5"  response="111000000000" foes="111110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110111" foes="110000110111" cont="0"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000000000000" foes="000111100110" cont="0"/>
        <request index="11" response="000000011000" foes="000110111110" cont="1"/>
    </junction>
    <junction id="works" type="dead_end" x="270.00" y="840.00" incLanes="quarry-works_0" intLanes="" shape="270.00,840.00 273.07,840.92 270.00,840.00"/>

    <junction id=":chapel_12_0" type="internal" x="383.19" y="370.50" incLanes=":chapel_2_0 orchard-chapel_0" intLanes=":chapel_4_0 :chapel_5_0 :chapel_6_0 :chapel_7_0 :chapel_10_0 :chapel_11_0"/>
    <junction id=":chapel_13_0" type="internal" x="376.36" y="368.75" incLanes=":chapel_8_0 college-chapel_0" intLanes=":chapel_0_0 :chapel_1_0 :chapel_4_0 :chapel_5_0 :chapel_10_0 :chapel_11_0"/>
    <junction id=":college_12_0" type="internal" x="724.64" y="329.74" incLanes=":college_2_0 chapel-college_0" intLanes=":college_4_0 :college_5_0 :college_6_0 :college_7_0 :college_10_0 :college_11_0"/>
    <junction id=":college_13_0" type="internal" x="717.63" y="329.80" incLanes=":college_5_0 northgate-college_0" intLanes=":college_1_0 :college_2_0 :college_7_0 :college_8_0 :college_9_0 :college_10_0"/>
    <junction id=":college_14_0" type="internal" x="712.73" y="329.77" incLanes=":college_8_0 school-college_0" intLanes=":college_0_0 :college_1_0 :college_4_0 :college_5_0 :college_10_0 :college_11_0"/>
    <junction id=":college_15_0" type="internal" x="721.87" y="330.05" incLanes=":college_11_0 hall-college_0" intLanes=":college_1_0 :college_2_0 :college_3_0 :college_4_0 :college_7_0 :college_8_0"/>
    <junction id=":eastgate_12_0" type="internal" x="1399.84" y="-11.84" incLanes=":eastgate_2_0 station-eastgate_0" intLanes=":eastgate_4_0 :eastgate_5_0 :eastgate_6_0 :eastgate_7_0 :eastgate_10_0 :eastgate_11_0"/>
    <junction id=":eastgate_13_0" type="internal" x="1399.76" y="-14.45" incLanes=":eastgate_5_0 heath-eastgate_0" intLanes=":eastgate_1_0 :eastgate_2_0 :eastgate_7_0 :eastgate_8_0 :eastgate_9_0 :eastgate_10_0"/>
    <junction id=":eastgate_14_0" type="internal" x="1398.88" y="-7.72" incLanes=":eastgate_8_0 east-eastgate_0" intLanes=":eastgate_0_0 :eastgate_1_0 :eastgate_4_0 :eastgate_5_0 :eastgate_10_0 :eastgate_11_0"/>
    <junction id=":eastgate_15_0" type="internal" x="1398.21" y="-3.35" incLanes=":eastgate_11_0 meadow-eastgate_0" intLanes=":eastgate_1_0 :eastgate_2_0 :eastgate_3_0 :eastgate_4_0 :eastgate_7_0 :eastgate_8_0"/>
    <junction id=":farm_12_0" type="internal" x="1023.83" y="630.33" incLanes=":farm_5_0 northgate-farm_0" intLanes=":farm_1_0 :farm_2_0 :farm_7_0 :farm_8_0 :farm_9_0 :farm_10_0"/>
    <junction id=":farm_13_0" type="internal" x="1016.93" y="629.21" incLanes=":farm_11_0 heath-farm_0" intLanes=":farm_1_0 :farm_2_0 :farm_3_0 :farm_4_0 :farm_7_0 :farm_8_0"/>
    <junction id=":ferry_12_0" type="internal" x="333.16" y="-589.37" incLanes=":ferry_2_0 wharf-ferry_0" intLanes=":ferry_4_0 :ferry_5_0 :ferry_6_0 :ferry_7_0 :ferry_10_0 :ferry_11_0"/>
    <junction id=":ferry_13_0" type="internal" x="326.24" y="-590.14" incLanes=":ferry_8_0 southgate-ferry_0" intLanes=":ferry_0_0 :ferry_1_0 :ferry_4_0 :ferry_5_0 :ferry_10_0 :ferry_11_0"/>
    <junction id=":foundry_12_0" type="internal" x="313.18" y="-259.07" incLanes=":foundry_5_0 wharf-foundry_0" intLanes=":foundry_1_0 :foundry_2_0 :foundry_7_0 :foundry_8_0 :foundry_9_0 :foundry_10_0"/>
    <junction id=":foundry_13_0" type="internal" x="306.68" y="-261.41" incLanes=":foundry_11_0 mill-foundry_0" intLanes=":foundry_1_0 :foundry_2_0 :foundry_3_0 :foundry_4_0 :foundry_7_0 :foundry_8_0"/>
    <junction id=":hall_12_0" type="internal" x="682.16" y="2.20" incLanes=":hall_2_0 mill-hall_0" intLanes=":hall_4_0 :hall_5_0 :hall_6_0 :hall_7_0 :hall_10_0 :hall_11_0"/>
    <junction id=":hall_13_0" type="internal" x="681.10" y="-1.46" incLanes=":hall_5_0 market-hall_0" intLanes=":hall_1_0 :hall_2_0 :hall_7_0 :hall_8_0 :hall_9_0 :hall_10_0"/>
    <junction id=":hall_14_0" type="internal" x="677.68" y="-0.54" incLanes=":hall_8_0 college-hall_0" intLanes=":hall_0_0 :hall_1_0 :hall_4_0 :hall_5_0 :hall_10_0 :hall_11_0"/>
    <junction id=":hall_15_0" type="internal" x="679.09" y="2.64" incLanes=":hall_11_0 station-hall_0" intLanes=":hall_1_0 :hall_2_0 :hall_3_0 :hall_4_0 :hall_7_0 :hall_8_0"/>
    <junction id=":heath_12_0" type="internal" x="1371.08" y="297.44" incLanes=":heath_5_0 farm-heath_0" intLanes=":heath_1_0 :heath_2_0 :heath_7_0 :heath_8_0 :heath_9_0 :heath_10_0"/>
    <junction id=":heath_13_0" type="internal" x="1368.36" y="303.93" incLanes=":heath_11_0 eastgate-heath_0" intLanes=":heath_1_0 :heath_2_0 :heath_3_0 :heath_4_0 :heath_7_0 :heath_8_0"/>
    <junction id=":market_12_0" type="internal" x="339.77" y="64.75" incLanes=":market_2_0 foundry-market_0" intLanes=":market_4_0 :market_5_0 :market_6_0 :market_7_0 :market_10_0 :market_11_0"/>
    <junction id=":market_13_0" type="internal" x="340.27" y="57.66" incLanes=":market_5_0 westgate-market_0" intLanes=":market_1_0 :market_2_0 :market_7_0 :market_8_0 :market_9_0 :market_10_0"/>
    <junction id=":market_14_0" type="internal" x="340.43" y="54.08" incLanes=":market_8_0 chapel-market_0" intLanes=":market_0_0 :market_1_0 :market_4_0 :market_5_0 :market_10_0 :market_11_0"/>
    <junction id=":market_15_0" type="internal" x="339.79" y="61.86" incLanes=":market_11_0 hall-market_0" intLanes=":market_1_0 :market_2_0 :market_3_0 :market_4_0 :market_7_0 :market_8_0"/>
    <junction id=":meadow_12_0" type="internal" x="1339.53" y="-346.50" incLanes=":meadow_2_0 southgate-meadow_0" intLanes=":meadow_4_0 :meadow_5_0 :meadow_6_0 :meadow_7_0 :meadow_10_0 :meadow_11_0"/>
    <junction id=":meadow_13_0" type="internal" x="1339.72" y="-353.56" incLanes=":meadow_8_0 eastgate-meadow_0" intLanes=":meadow_0_0 :meadow_1_0 :meadow_4_0 :meadow_5_0 :meadow_10_0 :meadow_11_0"/>
    <junction id=":mill_12_0" type="internal" x="632.36" y="-319.01" incLanes=":mill_2_0 southgate-mill_0" intLanes=":mill_4_0 :mill_5_0 :mill_6_0 :mill_7_0 :mill_10_0 :mill_11_0"/>
    <junction id=":mill_13_0" type="internal" x="637.90" y="-318.10" incLanes=":mill_5_0 foundry-mill_0" intLanes=":mill_1_0 :mill_2_0 :mill_7_0 :mill_8_0 :mill_9_0 :mill_10_0"/>
    <junction id=":mill_14_0" type="internal" x="628.12" y="-319.12" incLanes=":mill_8_0 hall-mill_0" intLanes=":mill_0_0 :mill_1_0 :mill_4_0 :mill_5_0 :mill_10_0 :mill_11_0"/>
    <junction id=":mill_15_0" type="internal" x="626.41" y="-318.51" incLanes=":mill_11_0 park-mill_0" intLanes=":mill_1_0 :mill_2_0 :mill_3_0 :mill_4_0 :mill_7_0 :mill_8_0"/>
    <junction id=":northgate_12_0" type="internal" x="662.36" y="660.25" incLanes=":northgate_2_0 college-northgate_0" intLanes=":northgate_4_0 :northgate_5_0 :northgate_6_0 :northgate_7_0 :northgate_10_0 :northgate_11_0"/>
    <junction id=":northgate_13_0" type="internal" x="665.49" y="660.32" incLanes=":northgate_5_0 quarry-northgate_0" intLanes=":northgate_1_0 :northgate_2_0 :northgate_7_0 :northgate_8_0 :northgate_9_0 :northgate_10_0"/>
    <junction id=":northgate_14_0" type="internal" x="658.24" y="659.23" incLanes=":northgate_8_0 north-northgate_0" intLanes=":northgate_0_0 :northgate_1_0 :northgate_4_0 :northgate_5_0 :northgate_10_0 :northgate_11_0"/>
    <junction id=":northgate_15_0" type="internal" x="654.99" y="658.63" incLanes=":northgate_11_0 farm-northgate_0" intLanes=":northgate_1_0 :northgate_2_0 :northgate_3_0 :northgate_4_0 :northgate_7_0 :northgate_8_0"/>
    <junction id=":orchard_12_0" type="internal" x="59.66" y="353.89" incLanes=":orchard_2_0 westgate-orchard_0" intLanes=":orchard_4_0 :orchard_5_0 :orchard_6_0 :orchard_7_0 :orchard_10_0 :orchard_11_0"/>
    <junction id=":orchard_13_0" type="internal" x="60.38" y="346.91" incLanes=":orchard_8_0 quarry-orchard_0" intLanes=":orchard_0_0 :orchard_1_0 :orchard_4_0 :orchard_5_0 :orchard_10_0 :orchard_11_0"/>
    <junction id=":park_12_0" type="internal" x="993.78" y="-289.80" incLanes=":park_5_0 mill-park_0" intLanes=":park_1_0 :park_2_0 :park_7_0 :park_8_0 :park_9_0 :park_10_0"/>
    <junction id=":park_13_0" type="internal" x="986.78" y="-291.36" incLanes=":park_11_0 meadow-park_0" intLanes=":park_1_0 :park_2_0 :park_3_0 :park_4_0 :park_7_0 :park_8_0"/>
    <junction id=":quarry_12_0" type="internal" x="333.30" y="641.08" incLanes=":quarry_2_0 orchard-quarry_0" intLanes=":quarry_4_0 :quarry_5_0 :quarry_6_0 :quarry_7_0 :quarry_10_0 :quarry_11_0"/>
    <junction id=":quarry_13_0" type="internal" x="326.82" y="638.25" incLanes=":quarry_8_0 northgate-quarry_0" intLanes=":quarry_0_0 :quarry_1_0 :quarry_4_0 :quarry_5_0 :quarry_10_0 :quarry_11_0"/>
    <junction id=":school_12_0" type="internal" x="1063.15" y="350.14" incLanes=":school_2_0 college-school_0" intLanes=":school_4_0 :school_5_0 :school_6_0 :school_7_0 :school_10_0 :school_11_0"/>
    <junction id=":school_13_0" type="internal" x="1055.92" y="347.47" incLanes=":school_8_0 heath-school_0" intLanes=":school_0_0 :school_1_0 :school_4_0 :school_5_0 :school_10_0 :school_11_0"/>
    <junction id=":southgate_12_0" type="internal" x="705.12" y="-639.32" incLanes=":southgate_2_0 ferry-southgate_0" intLanes=":southgate_4_0 :southgate_5_0 :southgate_6_0 :southgate_7_0 :southgate_10_0 :southgate_11_0"/>
    <junction id=":southgate_13_0" type="internal" x="697.57" y="-640.04" incLanes=":southgate_5_0 mill-southgate_0" intLanes=":southgate_1_0 :southgate_2_0 :southgate_7_0 :southgate_8_0 :southgate_9_0 :southgate_10_0"/>
    <junction id=":southgate_14_0" type="internal" x="694.11" y="-640.01" incLanes=":southgate_8_0 meadow-southgate_0" intLanes=":southgate_0_0 :southgate_1_0 :southgate_4_0 :southgate_5_0 :southgate_10_0 :southgate_11_0"/>
    <junction id=":southgate_15_0" type="internal" x="701.80" y="-639.53" incLanes=":southgate_11_0 south-southgate_0" intLanes=":southgate_1_0 :southgate_2_0 :southgate_3_0 :southgate_4_0 :southgate_7_0 :southgate_8_0"/>
    <junction id=":station_12_0" type="internal" x="1039.27" y="55.43" incLanes=":station_2_0 park-station_0" intLanes=":station_4_0 :station_5_0 :station_6_0 :station_7_0 :station_10_0 :station_11_0"/>
    <junction id=":station_13_0" type="internal" x="1040.05" y="47.64" incLanes=":station_5_0 hall-station_0" intLanes=":station_1_0 :station_2_0 :station_7_0 :station_8_0 :station_9_0 :station_10_0"/>
    <junction id=":station_14_0" type="internal" x="1039.94" y="44.49" incLanes=":station_8_0 school-station_0" intLanes=":station_0_0 :station_1_0 :station_4_0 :station_5_0 :station_10_0 :station_11_0"/>
    <junction id=":station_15_0" type="internal" x="1039.54" y="51.86" incLanes=":station_11_0 eastgate-station_0" intLanes=":station_1_0 :station_2_0 :station_3_0 :station_4_0 :station_7_0 :station_8_0"/>
    <junction id=":westgate_12_0" type="internal" x="0.38" y="25.19" incLanes=":westgate_2_0 wharf-westgate_0" intLanes=":westgate_4_0 :westgate_5_0 :westgate_6_0 :westgate_7_0 :westgate_10_0 :westgate_11_0"/>
    <junction id=":westgate_13_0" type="internal" x="0.97" y="18.07" incLanes=":westgate_5_0 west-westgate_0" intLanes=":westgate_1_0 :westgate_2_0 :westgate_7_0 :westgate_8_0 :westgate_9_0 :westgate_10_0"/>
    <junction id=":westgate_14_0" type="internal" x="1.76" y="13.84" incLanes=":westgate_8_0 orchard-westgate_0" intLanes=":westgate_0_0 :westgate_1_0 :westgate_4_0 :westgate_5_0 :westgate_10_0 :westgate_11_0"/>
    <junction id=":westgate_15_0" type="internal" x="0.21" y="22.16" incLanes=":westgate_11_0 market-westgate_0" intLanes=":westgate_1_0 :westgate_2_0 :westgate_3_0 :westgate_4_0 :westgate_7_0 :westgate_8_0"/>
    <junction id=":wharf_12_0" type="internal" x="31.66" y="-293.64" incLanes=":wharf_5_0 westgate-wharf_0" intLanes=":wharf_1_0 :wharf_2_0 :wharf_7_0 :wharf_8_0 :wharf_9_0 :wharf_10_0"/>
    <junction id=":wharf_13_0" type="internal" x="28.90" y="-287.09" incLanes=":wharf_11_0 ferry-wharf_0" intLanes=":wharf_1_0 :wharf_2_0 :wharf_3_0 :wharf_4_0 :wharf_7_0 :wharf_8_0"/>

    <connection from="chapel-college" to="college-hall" fromLane="0" toLane="0" via=":college_6_0" tl="college" linkIndex="6" dir="r" state="o"/>
    <connection from="chapel-college" to="college-school" fromLane="0" toLane="0" via=":college_7_0" tl="college" linkIndex="7" dir="s" state="o"/>
    <connection from="chapel-college" to="college-northgate" fromLane="0" toLane="1" via=":college_8_0" tl="college" linkIndex="8" dir="l" state="o"/>
    <connection from="chapel-market" to="market-westgate" fromLane="0" toLane="0" via=":market_0_0" tl="market" linkIndex="0" dir="r" state="o"/>
    <connection from="chapel-market" to="market-foundry" fromLane="0" toLane="0" via=":market_1_0" tl="market" linkIndex="1" dir="s" state="o"/>
    <connection from="chapel-market" to="market-hall" fromLane="0" toLane="1" via=":market_2_0" tl="market" linkIndex="2" dir="l" state="o"/>
    <connection from="chapel-orchard" to="orchard-quarry" fromLane="0" toLane="0" via=":orchard_3_0" dir="r" state="m"/>
    <connection from="chapel-orchard" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_4_0" dir="s" state="m"/>
    <connection from="chapel-orchard" to="orchard-westgate" fromLane="0" toLane="0" via=":orchard_5_0" dir="l" state="m"/>
    <connection from="chapel-quarry" to="quarry-northgate" fromLane="0" toLane="0" via=":quarry_3_0" dir="r" state="m"/>
    <connection from="chapel-quarry" to="quarry-works" fromLane="0" toLane="0" via=":quarry_4_0" dir="s" state="m"/>
    <connection from="chapel-quarry" to="quarry-orchard" fromLane="0" toLane="0" via=":quarry_5_0" dir="l" state="m"/>
    <connection from="college-chapel" to="chapel-quarry" fromLane="0" toLane="0" via=":chapel_0_0" dir="r" state="M"/>
    <connection from="college-chapel" to="chapel-orchard" fromLane="0" toLane="0" via=":chapel_1_0" dir="s" state="M"/>
    <connection from="college-chapel" to="chapel-market" fromLane="0" toLane="0" via=":chapel_2_0" dir="l" state="m"/>
    <connection from="college-hall" to="hall-market" fromLane="0" toLane="0" via=":hall_0_0" tl="hall" linkIndex="0" dir="r" state="O"/>
    <connection from="college-hall" to="hall-mill" fromLane="0" toLane="0" via=":hall_1_0" tl="hall" linkIndex="1" dir="s" state="O"/>
    <connection from="college-hall" to="hall-station" fromLane="1" toLane="1" via=":hall_2_0" tl="hall" linkIndex="2" dir="l" state="o"/>
    <connection from="college-northgate" to="northgate-farm" fromLane="0" toLane="0" via=":northgate_6_0" tl="northgate" linkIndex="6" dir="r" state="O"/>
    <connection from="college-northgate" to="northgate-north" fromLane="0" toLane="0" via=":northgate_7_0" tl="northgate" linkIndex="7" dir="s" state="O"/>
    <connection from="college-northgate" to="northgate-quarry" fromLane="1" toLane="0" via=":northgate_8_0" tl="northgate" linkIndex="8" dir="l" state="o"/>
    <connection from="college-school" to="school-station" fromLane="0" toLane="0" via=":school_6_0" dir="r" state="M"/>
    <connection from="college-school" to="school-heath" fromLane="0" toLane="0" via=":school_7_0" dir="s" state="M"/>
    <connection from="college-school" to="school-farm" fromLane="0" toLane="0" via=":school_8_0" dir="l" state="m"/>
    <connection from="docks-wharf" to="wharf-ferry" fromLane="0" toLane="0" via=":wharf_6_0" dir="r" state="m"/>
    <connection from="docks-wharf" to="wharf-foundry" fromLane="0" toLane="0" via=":wharf_7_0" dir="s" state="m"/>
    <connection from="docks-wharf" to="wharf-westgate" fromLane="0" toLane="0" via=":wharf_8_0" dir="l" state="m"/>
    <connection from="east-eastgate" to="eastgate-heath" fromLane="0" toLane="0" via=":eastgate_0_0" tl="eastgate" linkIndex="0" dir="r" state="O"/>
    <connection from="east-eastgate" to="eastgate-station" fromLane="0" toLane="0" via=":eastgate_1_0" tl="eastgate" linkIndex="1" dir="s" state="O"/>
    <connection from="east-eastgate" to="eastgate-meadow" fromLane="1" toLane="0" via=":eastgate_2_0" tl="eastgate" linkIndex="2" dir="l" state="o"/>
    <connection from="eastgate-heath" to="heath-estate" fromLane="0" toLane="0" via=":heath_3_0" dir="r" state="M"/>
    <connection from="eastgate-heath" to="heath-farm" fromLane="0" toLane="0" via=":heath_4_0" dir="s" state="M"/>
    <connection from="eastgate-heath" to="heath-school" fromLane="0" toLane="0" via=":heath_5_0" dir="l" state="m"/>
    <connection from="eastgate-meadow" to="meadow-park" fromLane="0" toLane="0" via=":meadow_0_0" dir="r" state="M"/>
    <connection from="eastgate-meadow" to="meadow-southgate" fromLane="0" toLane="0" via=":meadow_1_0" dir="s" state="M"/>
    <connection from="eastgate-meadow" to="meadow-retail" fromLane="0" toLane="0" via=":meadow_2_0" dir="l" state="m"/>
    <connection from="eastgate-station" to="station-school" fromLane="0" toLane="0" via=":station_3_0" tl="station" linkIndex="3" dir="r" state="O"/>
    <connection from="eastgate-station" to="station-hall" fromLane="0" toLane="0" via=":station_4_0" tl="station" linkIndex="4" dir="s" state="O"/>
    <connection from="eastgate-station" to="station-park" fromLane="1" toLane="0" via=":station_5_0" tl="station" linkIndex="5" dir="l" state="o"/>
    <connection from="estate-heath" to="heath-farm" fromLane="0" toLane="0" via=":heath_0_0" dir="r" state="m"/>
    <connection from="estate-heath" to="heath-school" fromLane="0" toLane="0" via=":heath_1_0" dir="s" state="m"/>
    <connection from="estate-heath" to="heath-eastgate" fromLane="0" toLane="0" via=":heath_2_0" dir="l" state="m"/>
    <connection from="farm-heath" to="heath-school" fromLane="0" toLane="0" via=":heath_9_0" dir="r" state="M"/>
    <connection from="farm-heath" to="heath-eastgate" fromLane="0" toLane="0" via=":heath_10_0" dir="s" state="M"/>
    <connection from="farm-heath" to="heath-estate" fromLane="0" toLane="0" via=":heath_11_0" dir="l" state="m"/>
    <connection from="farm-northgate" to="northgate-north" fromLane="0" toLane="0" via=":northgate_3_0" tl="northgate" linkIndex="3" dir="r" state="o"/>
    <connection from="farm-northgate" to="northgate-quarry" fromLane="0" toLane="0" via=":northgate_4_0" tl="northgate" linkIndex="4" dir="s" state="o"/>
    <connection from="farm-northgate" to="northgate-college" fromLane="0" toLane="1" via=":northgate_5_0" tl="northgate" linkIndex="5" dir="l" state="o"/>
    <connection from="farm-school" to="school-college" fromLane="0" toLane="0" via=":school_9_0" dir="r" state="m"/>
    <connection from="farm-school" to="school-station" fromLane="0" toLane="0" via=":school_10_0" dir="s" state="m"/>
    <connection from="farm-school" to="school-heath" fromLane="0" toLane="0" via=":school_11_0" dir="l" state="m"/>
    <connection from="ferry-foundry" to="foundry-mill" fromLane="0" toLane="0" via=":foundry_6_0" dir="r" state="m"/>
    <connection from="ferry-foundry" to="foundry-market" fromLane="0" toLane="0" via=":foundry_7_0" dir="s" state="m"/>
    <connection from="ferry-foundry" to="foundry-wharf" fromLane="0" toLane="0" via=":foundry_8_0" dir="l" state="m"/>
    <connection from="ferry-southgate" to="southgate-south" fromLane="0" toLane="0" via=":southgate_6_0" tl="southgate" linkIndex="6" dir="r" state="o"/>
    <connection from="ferry-southgate" to="southgate-meadow" fromLane="0" toLane="0" via=":southgate_7_0" tl="southgate" linkIndex="7" dir="s" state="o"/>
    <connection from="ferry-southgate" to="southgate-mill" fromLane="0" toLane="1" via=":southgate_8_0" tl="southgate" linkIndex="8" dir="l" state="o"/>
    <connection from="ferry-wharf" to="wharf-foundry" fromLane="0" toLane="0" via=":wharf_3_0" dir="r" state="M"/>
    <connection from="ferry-wharf" to="wharf-westgate" fromLane="0" toLane="0" via=":wharf_4_0" dir="s" state="M"/>
    <connection from="ferry-wharf" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_5_0" dir="l" state="m"/>
    <connection from="foundry-ferry" to="ferry-wharf" fromLane="0" toLane="0" via=":ferry_9_0" dir="r" state="m"/>
    <connection from="foundry-ferry" to="ferry-marina" fromLane="0" toLane="0" via=":ferry_10_0" dir="s" state="m"/>
    <connection from="foundry-ferry" to="ferry-southgate" fromLane="0" toLane="0" via=":ferry_11_0" dir="l" state="m"/>
    <connection from="foundry-market" to="market-hall" fromLane="0" toLane="0" via=":market_6_0" tl="market" linkIndex="6" dir="r" state="o"/>
    <connection from="foundry-market" to="market-chapel" fromLane="0" toLane="0" via=":market_7_0" tl="market" linkIndex="7" dir="s" state="o"/>
    <connection from="foundry-market" to="market-westgate" fromLane="0" toLane="1" via=":market_8_0" tl="market" linkIndex="8" dir="l" state="o"/>
    <connection from="foundry-mill" to="mill-southgate" fromLane="0" toLane="0" via=":mill_9_0" tl="mill" linkIndex="9" dir="r" state="o"/>
    <connection from="foundry-mill" to="mill-park" fromLane="0" toLane="0" via=":mill_10_0" tl="mill" linkIndex="10" dir="s" state="o"/>
    <connection from="foundry-mill" to="mill-hall" fromLane="0" toLane="1" via=":mill_11_0" tl="mill" linkIndex="11" dir="l" state="o"/>
    <connection from="foundry-wharf" to="wharf-westgate" fromLane="0" toLane="0" via=":wharf_0_0" dir="r" state="m"/>
    <connection from="foundry-wharf" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_1_0" dir="s" state="m"/>
    <connection from="foundry-wharf" to="wharf-ferry" fromLane="0" toLane="0" via=":wharf_2_0" dir="l" state="m"/>
    <connection from="hall-college" to="college-school" fromLane="0" toLane="0" via=":college_3_0" tl="college" linkIndex="3" dir="r" state="O"/>
    <connection from="hall-college" to="college-northgate" fromLane="0" toLane="0" via=":college_4_0" tl="college" linkIndex="4" dir="s" state="O"/>
    <connection from="hall-college" to="college-chapel" fromLane="1" toLane="0" via=":college_5_0" tl="college" linkIndex="5" dir="l" state="o"/>
    <connection from="hall-market" to="market-chapel" fromLane="0" toLane="0" via=":market_3_0" tl="market" linkIndex="3" dir="r" state="O"/>
    <connection from="hall-market" to="market-westgate" fromLane="0" toLane="0" via=":market_4_0" tl="market" linkIndex="4" dir="s" state="O"/>
    <connection from="hall-market" to="market-foundry" fromLane="1" toLane="0" via=":market_5_0" tl="market" linkIndex="5" dir="l" state="o"/>
    <connection from="hall-mill" to="mill-foundry" fromLane="0" toLane="0" via=":mill_0_0" tl="mill" linkIndex="0" dir="r" state="O"/>
    <connection from="hall-mill" to="mill-southgate" fromLane="0" toLane="0" via=":mill_1_0" tl="mill" linkIndex="1" dir="s" state="O"/>
    <connection from="hall-mill" to="mill-park" fromLane="1" toLane="0" via=":mill_2_0" tl="mill" linkIndex="2" dir="l" state="o"/>
    <connection from="hall-station" to="station-park" fromLane="0" toLane="0" via=":station_9_0" tl="station" linkIndex="9" dir="r" state="O"/>
    <connection from="hall-station" to="station-eastgate" fromLane="0" toLane="0" via=":station_10_0" tl="station" linkIndex="10" dir="s" state="O"/>
    <connection from="hall-station" to="station-school" fromLane="1" toLane="0" via=":station_11_0" tl="station" linkIndex="11" dir="l" state="o"/>
    <connection from="heath-eastgate" to="eastgate-station" fromLane="0" toLane="0" via=":eastgate_9_0" tl="eastgate" linkIndex="9" dir="r" state="o"/>
    <connection from="heath-eastgate" to="eastgate-meadow" fromLane="0" toLane="0" via=":eastgate_10_0" tl="eastgate" linkIndex="10" dir="s" state="o"/>
    <connection from="heath-eastgate" to="eastgate-east" fromLane="0" toLane="1" via=":eastgate_11_0" tl="eastgate" linkIndex="11" dir="l" state="o"/>
    <connection from="heath-farm" to="farm-village" fromLane="0" toLane="0" via=":farm_3_0" dir="r" state="M"/>
    <connection from="heath-farm" to="farm-northgate" fromLane="0" toLane="0" via=":farm_4_0" dir="s" state="M"/>
    <connection from="heath-farm" to="farm-school" fromLane="0" toLane="0" via=":farm_5_0" dir="l" state="m"/>
    <connection from="heath-school" to="school-farm" fromLane="0" toLane="0" via=":school_0_0" dir="r" state="M"/>
    <connection from="heath-school" to="school-college" fromLane="0" toLane="0" via=":school_1_0" dir="s" state="M"/>
    <connection from="heath-school" to="school-station" fromLane="0" toLane="0" via=":school_2_0" dir="l" state="m"/>
    <connection from="hill-orchard" to="orchard-westgate" fromLane="0" toLane="0" via=":orchard_9_0" dir="r" state="m"/>
    <connection from="hill-orchard" to="orchard-chapel" fromLane="0" toLane="0" via=":orchard_10_0" dir="s" state="m"/>
    <connection from="hill-orchard" to="orchard-quarry" fromLane="0" toLane="0" via=":orchard_11_0" dir="l" state="m"/>
    <connection from="hospital-park" to="park-meadow" fromLane="0" toLane="0" via=":park_6_0" dir="r" state="m"/>
    <connection from="hospital-park" to="park-station" fromLane="0" toLane="0" via=":park_7_0" dir="s" state="m"/>
    <connection from="hospital-park" to="park-mill" fromLane="0" toLane="0" via=":park_8_0" dir="l" state="m"/>
    <connection from="marina-ferry" to="ferry-southgate" fromLane="0" toLane="0" via=":ferry_3_0" dir="r" state="m"/>
    <connection from="marina-ferry" to="ferry-foundry" fromLane="0" toLane="0" via=":ferry_4_0" dir="s" state="m"/>
    <connection from="marina-ferry" to="ferry-wharf" fromLane="0" toLane="0" via=":ferry_5_0" dir="l" state="m"/>
    <connection from="market-chapel" to="chapel-college" fromLane="0" toLane="0" via=":chapel_3_0" dir="r" state="m"/>
    <connection from="market-chapel" to="chapel-quarry" fromLane="0" toLane="0" via=":chapel_4_0" dir="s" state="m"/>
    <connection from="market-chapel" to="chapel-orchard" fromLane="0" toLane="0" via=":chapel_5_0" dir="l" state="m"/>
    <connection from="market-foundry" to="foundry-wharf" fromLane="0" toLane="0" via=":foundry_0_0" dir="r" state="m"/>
    <connection from="market-foundry" to="foundry-ferry" fromLane="0" toLane="0" via=":foundry_1_0" dir="s" state="m"/>
    <connection from="market-foundry" to="foundry-mill" fromLane="0" toLane="0" via=":foundry_2_0" dir="l" state="m"/>
    <connection from="market-hall" to="hall-mill" fromLane="0" toLane="0" via=":hall_9_0" tl="hall" linkIndex="9" dir="r" state="o"/>
    <connection from="market-hall" to="hall-station" fromLane="0" toLane="0" via=":hall_10_0" tl="hall" linkIndex="10" dir="s" state="o"/>
    <connection from="market-hall" to="hall-college" fromLane="1" toLane="1" via=":hall_11_0" tl="hall" linkIndex="11" dir="l" state="o"/>
    <connection from="market-westgate" to="westgate-orchard" fromLane="0" toLane="0" via=":westgate_3_0" tl="westgate" linkIndex="3" dir="r" state="O"/>
    <connection from="market-westgate" to="westgate-west" fromLane="0" toLane="0" via=":westgate_4_0" tl="westgate" linkIndex="4" dir="s" state="O"/>
    <connection from="market-westgate" to="westgate-wharf" fromLane="1" toLane="0" via=":westgate_5_0" tl="westgate" linkIndex="5" dir="l" state="o"/>
    <connection from="meadow-eastgate" to="eastgate-east" fromLane="0" toLane="0" via=":eastgate_3_0" tl="eastgate" linkIndex="3" dir="r" state="o"/>
    <connection from="meadow-eastgate" to="eastgate-heath" fromLane="0" toLane="0" via=":eastgate_4_0" tl="eastgate" linkIndex="4" dir="s" state="o"/>
    <connection from="meadow-eastgate" to="eastgate-station" fromLane="0" toLane="1" via=":eastgate_5_0" tl="eastgate" linkIndex="5" dir="l" state="o"/>
    <connection from="meadow-park" to="park-station" fromLane="0" toLane="0" via=":park_3_0" dir="r" state="M"/>
    <connection from="meadow-park" to="park-mill" fromLane="0" toLane="0" via=":park_4_0" dir="s" state="M"/>
    <connection from="meadow-park" to="park-hospital" fromLane="0" toLane="0" via=":park_5_0" dir="l" state="m"/>
    <connection from="meadow-southgate" to="southgate-mill" fromLane="0" toLane="0" via=":southgate_0_0" tl="southgate" linkIndex="0" dir="r" state="o"/>
    <connection from="meadow-southgate" to="southgate-ferry" fromLane="0" toLane="0" via=":southgate_1_0" tl="southgate" linkIndex="1" dir="s" state="o"/>
    <connection from="meadow-southgate" to="southgate-south" fromLane="0" toLane="1" via=":southgate_2_0" tl="southgate" linkIndex="2" dir="l" state="o"/>
    <connection from="mill-foundry" to="foundry-market" fromLane="0" toLane="0" via=":foundry_3_0" dir="r" state="M"/>
    <connection from="mill-foundry" to="foundry-wharf" fromLane="0" toLane="0" via=":foundry_4_0" dir="s" state="M"/>
    <connection from="mill-foundry" to="foundry-ferry" fromLane="0" toLane="0" via=":foundry_5_0" dir="l" state="m"/>
    <connection from="mill-hall" to="hall-station" fromLane="0" toLane="0" via=":hall_6_0" tl="hall" linkIndex="6" dir="r" state="O"/>
    <connection from="mill-hall" to="hall-college" fromLane="0" toLane="0" via=":hall_7_0" tl="hall" linkIndex="7" dir="s" state="O"/>
    <connection from="mill-hall" to="hall-market" fromLane="1" toLane="1" via=":hall_8_0" tl="hall" linkIndex="8" dir="l" state="o"/>
    <connection from="mill-park" to="park-hospital" fromLane="0" toLane="0" via=":park_9_0" dir="r" state="M"/>
    <connection from="mill-park" to="park-meadow" fromLane="0" toLane="0" via=":park_10_0" dir="s" state="M"/>
    <connection from="mill-park" to="park-station" fromLane="0" toLane="0" via=":park_11_0" dir="l" state="m"/>
    <connection from="mill-southgate" to="southgate-ferry" fromLane="0" toLane="0" via=":southgate_9_0" tl="southgate" linkIndex="9" dir="r" state="O"/>
    <connection from="mill-southgate" to="southgate-south" fromLane="0" toLane="0" via=":southgate_10_0" tl="southgate" linkIndex="10" dir="s" state="O"/>
    <connection from="mill-southgate" to="southgate-meadow" fromLane="1" toLane="0" via=":southgate_11_0" tl="southgate" linkIndex="11" dir="l" state="o"/>
    <connection from="north-northgate" to="northgate-quarry" fromLane="0" toLane="0" via=":northgate_0_0" tl="northgate" linkIndex="0" dir="r" state="O"/>
    <connection from="north-northgate" to="northgate-college" fromLane="0" toLane="0" via=":northgate_1_0" tl="northgate" linkIndex="1" dir="s" state="O"/>
    <connection from="north-northgate" to="northgate-farm" fromLane="1" toLane="0" via=":northgate_2_0" tl="northgate" linkIndex="2" dir="l" state="o"/>
    <connection from="northgate-college" to="college-chapel" fromLane="0" toLane="0" via=":college_9_0" tl="college" linkIndex="9" dir="r" state="O"/>
    <connection from="northgate-college" to="college-hall" fromLane="0" toLane="0" via=":college_10_0" tl="college" linkIndex="10" dir="s" state="O"/>
    <connection from="northgate-college" to="college-school" fromLane="1" toLane="0" via=":college_11_0" tl="college" linkIndex="11" dir="l" state="o"/>
    <connection from="northgate-farm" to="farm-school" fromLane="0" toLane="0" via=":farm_9_0" dir="r" state="M"/>
    <connection from="northgate-farm" to="farm-heath" fromLane="0" toLane="0" via=":farm_10_0" dir="s" state="M"/>
    <connection from="northgate-farm" to="farm-village" fromLane="0" toLane="0" via=":farm_11_0" dir="l" state="m"/>
    <connection from="northgate-quarry" to="quarry-works" fromLane="0" toLane="0" via=":quarry_0_0" dir="r" state="M"/>
    <connection from="northgate-quarry" to="quarry-orchard" fromLane="0" toLane="0" via=":quarry_1_0" dir="s" state="M"/>
    <connection from="northgate-quarry" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_2_0" dir="l" state="m"/>
    <connection from="orchard-chapel" to="chapel-market" fromLane="0" toLane="0" via=":chapel_6_0" dir="r" state="M"/>
    <connection from="orchard-chapel" to="chapel-college" fromLane="0" toLane="0" via=":chapel_7_0" dir="s" state="M"/>
    <connection from="orchard-chapel" to="chapel-quarry" fromLane="0" toLane="0" via=":chapel_8_0" dir="l" state="m"/>
    <connection from="orchard-quarry" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_6_0" dir="r" state="M"/>
    <connection from="orchard-quarry" to="quarry-northgate" fromLane="0" toLane="0" via=":quarry_7_0" dir="s" state="M"/>
    <connection from="orchard-quarry" to="quarry-works" fromLane="0" toLane="0" via=":quarry_8_0" dir="l" state="m"/>
    <connection from="orchard-westgate" to="westgate-west" fromLane="0" toLane="0" via=":westgate_0_0" tl="westgate" linkIndex="0" dir="r" state="o"/>
    <connection from="orchard-westgate" to="westgate-wharf" fromLane="0" toLane="0" via=":westgate_1_0" tl="westgate" linkIndex="1" dir="s" state="o"/>
    <connection from="orchard-westgate" to="westgate-market" fromLane="0" toLane="1" via=":westgate_2_0" tl="westgate" linkIndex="2" dir="l" state="o"/>
    <connection from="park-meadow" to="meadow-southgate" fromLane="0" toLane="0" via=":meadow_9_0" dir="r" state="m"/>
    <connection from="park-meadow" to="meadow-retail" fromLane="0" toLane="0" via=":meadow_10_0" dir="s" state="m"/>
    <connection from="park-meadow" to="meadow-eastgate" fromLane="0" toLane="0" via=":meadow_11_0" dir="l" state="m"/>
    <connection from="park-mill" to="mill-hall" fromLane="0" toLane="0" via=":mill_3_0" tl="mill" linkIndex="3" dir="r" state="o"/>
    <connection from="park-mill" to="mill-foundry" fromLane="0" toLane="0" via=":mill_4_0" tl="mill" linkIndex="4" dir="s" state="o"/>
    <connection from="park-mill" to="mill-southgate" fromLane="0" toLane="1" via=":mill_5_0" tl="mill" linkIndex="5" dir="l" state="o"/>
    <connection from="park-station" to="station-eastgate" fromLane="0" toLane="0" via=":station_6_0" tl="station" linkIndex="6" dir="r" state="o"/>
    <connection from="park-station" to="station-school" fromLane="0" toLane="0" via=":station_7_0" tl="station" linkIndex="7" dir="s" state="o"/>
    <connection from="park-station" to="station-hall" fromLane="0" toLane="1" via=":station_8_0" tl="station" linkIndex="8" dir="l" state="o"/>
    <connection from="quarry-chapel" to="chapel-orchard" fromLane="0" toLane="0" via=":chapel_9_0" dir="r" state="m"/>
    <connection from="quarry-chapel" to="chapel-market" fromLane="0" toLane="0" via=":chapel_10_0" dir="s" state="m"/>
    <connection from="quarry-chapel" to="chapel-college" fromLane="0" toLane="0" via=":chapel_11_0" dir="l" state="m"/>
    <connection from="quarry-northgate" to="northgate-college" fromLane="0" toLane="0" via=":northgate_9_0" tl="northgate" linkIndex="9" dir="r" state="o"/>
    <connection from="quarry-northgate" to="northgate-farm" fromLane="0" toLane="0" via=":northgate_10_0" tl="northgate" linkIndex="10" dir="s" state="o"/>
    <connection from="quarry-northgate" to="northgate-north" fromLane="0" toLane="1" via=":northgate_11_0" tl="northgate" linkIndex="11" dir="l" state="o"/>
    <connection from="quarry-orchard" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_0_0" dir="r" state="M"/>
    <connection from="quarry-orchard" to="orchard-westgate" fromLane="0" toLane="0" via=":orchard_1_0" dir="s" state="M"/>
    <connection from="quarry-orchard" to="orchard-chapel" fromLane="0" toLane="0" via=":orchard_2_0" dir="l" state="m"/>
    <connection from="retail-meadow" to="meadow-eastgate" fromLane="0" toLane="0" via=":meadow_3_0" dir="r" state="m"/>
    <connection from="retail-meadow" to="meadow-park" fromLane="0" toLane="0" via=":meadow_4_0" dir="s" state="m"/>
    <connection from="retail-meadow" to="meadow-southgate" fromLane="0" toLane="0" via=":meadow_5_0" dir="l" state="m"/>
    <connection from="school-college" to="college-northgate" fromLane="0" toLane="0" via=":college_0_0" tl="college" linkIndex="0" dir="r" state="o"/>
    <connection from="school-college" to="college-chapel" fromLane="0" toLane="0" via=":college_1_0" tl="college" linkIndex="1" dir="s" state="o"/>
    <connection from="school-college" to="college-hall" fromLane="0" toLane="1" via=":college_2_0" tl="college" linkIndex="2" dir="l" state="o"/>
    <connection from="school-farm" to="farm-heath" fromLane="0" toLane="0" via=":farm_6_0" dir="r" state="m"/>
    <connection from="school-farm" to="farm-village" fromLane="0" toLane="0" via=":farm_7_0" dir="s" state="m"/>
    <connection from="school-farm" to="farm-northgate" fromLane="0" toLane="0" via=":farm_8_0" dir="l" state="m"/>
    <connection from="school-heath" to="heath-eastgate" fromLane="0" toLane="0" via=":heath_6_0" dir="r" state="m"/>
    <connection from="school-heath" to="heath-estate" fromLane="0" toLane="0" via=":heath_7_0" dir="s" state="m"/>
    <connection from="school-heath" to="heath-farm" fromLane="0" toLane="0" via=":heath_8_0" dir="l" state="m"/>
    <connection from="school-station" to="station-hall" fromLane="0" toLane="0" via=":station_0_0" tl="station" linkIndex="0" dir="r" state="o"/>
    <connection from="school-station" to="station-park" fromLane="0" toLane="0" via=":station_1_0" tl="station" linkIndex="1" dir="s" state="o"/>
    <connection from="school-station" to="station-eastgate" fromLane="0" toLane="1" via=":station_2_0" tl="station" linkIndex="2" dir="l" state="o"/>
    <connection from="south-southgate" to="southgate-meadow" fromLane="0" toLane="0" via=":southgate_3_0" tl="southgate" linkIndex="3" dir="r" state="O"/>
    <connection from="south-southgate" to="southgate-mill" fromLane="0" toLane="0" via=":southgate_4_0" tl="southgate" linkIndex="4" dir="s" state="O"/>
    <connection from="south-southgate" to="southgate-ferry" fromLane="1" toLane="0" via=":southgate_5_0" tl="southgate" linkIndex="5" dir="l" state="o"/>
    <connection from="southgate-ferry" to="ferry-foundry" fromLane="0" toLane="0" via=":ferry_0_0" dir="r" state="M"/>
    <connection from="southgate-ferry" to="ferry-wharf" fromLane="0" toLane="0" via=":ferry_1_0" dir="s" state="M"/>
    <connection from="southgate-ferry" to="ferry-marina" fromLane="0" toLane="0" via=":ferry_2_0" dir="l" state="m"/>
    <connection from="southgate-meadow" to="meadow-retail" fromLane="0" toLane="0" via=":meadow_6_0" dir="r" state="M"/>
    <connection from="southgate-meadow" to="meadow-eastgate" fromLane="0" toLane="0" via=":meadow_7_0" dir="s" state="M"/>
    <connection from="southgate-meadow" to="meadow-park" fromLane="0" toLane="0" via=":meadow_8_0" dir="l" state="m"/>
    <connection from="southgate-mill" to="mill-park" fromLane="0" toLane="0" via=":mill_6_0" tl="mill" linkIndex="6" dir="r" state="O"/>
    <connection from="southgate-mill" to="mill-hall" fromLane="0" toLane="0" via=":mill_7_0" tl="mill" linkIndex="7" dir="s" state="O"/>
    <connection from="southgate-mill" to="mill-foundry" fromLane="1" toLane="0" via=":mill_8_0" tl="mill" linkIndex="8" dir="l" state="o"/>
    <connection from="station-eastgate" to="eastgate-meadow" fromLane="0" toLane="0" via=":eastgate_6_0" tl="eastgate" linkIndex="6" dir="r" state="O"/>
    <connection from="station-eastgate" to="eastgate-east" fromLane="0" toLane="0" via=":eastgate_7_0" tl="eastgate" linkIndex="7" dir="s" state="O"/>
    <connection from="station-eastgate" to="eastgate-heath" fromLane="1" toLane="0" via=":eastgate_8_0" tl="eastgate" linkIndex="8" dir="l" state="o"/>
    <connection from="station-hall" to="hall-college" fromLane="0" toLane="0" via=":hall_3_0" tl="hall" linkIndex="3" dir="r" state="o"/>
    <connection from="station-hall" to="hall-market" fromLane="0" toLane="0" via=":hall_4_0" tl="hall" linkIndex="4" dir="s" state="o"/>
    <connection from="station-hall" to="hall-mill" fromLane="1" toLane="1" via=":hall_5_0" tl="hall" linkIndex="5" dir="l" state="o"/>
    <connection from="station-park" to="park-mill" fromLane="0" toLane="0" via=":park_0_0" dir="r" state="m"/>
    <connection from="station-park" to="park-hospital" fromLane="0" toLane="0" via=":park_1_0" dir="s" state="m"/>
    <connection from="station-park" to="park-meadow" fromLane="0" toLane="0" via=":park_2_0" dir="l" state="m"/>
    <connection from="station-school" to="school-heath" fromLane="0" toLane="0" via=":school_3_0" dir="r" state="m"/>
    <connection from="station-school" to="school-farm" fromLane="0" toLane="0" via=":school_4_0" dir="s" state="m"/>
    <connection from="station-school" to="school-college" fromLane="0" toLane="0" via=":school_5_0" dir="l" state="m"/>
    <connection from="village-farm" to="farm-northgate" fromLane="0" toLane="0" via=":farm_0_0" dir="r" state="m"/>
    <connection from="village-farm" to="farm-school" fromLane="0" toLane="0" via=":farm_1_0" dir="s" state="m"/>
    <connection from="village-farm" to="farm-heath" fromLane="0" toLane="0" via=":farm_2_0" dir="l" state="m"/>
    <connection from="west-westgate" to="westgate-wharf" fromLane="0" toLane="0" via=":westgate_9_0" tl="westgate" linkIndex="9" dir="r" state="O"/>
    <connection from="west-westgate" to="westgate-market" fromLane="0" toLane="0" via=":westgate_10_0" tl="westgate" linkIndex="10" dir="s" state="O"/>
    <connection from="west-westgate" to="westgate-orchard" fromLane="1" toLane="0" via=":westgate_11_0" tl="westgate" linkIndex="11" dir="l" state="o"/>
    <connection from="westgate-market" to="market-foundry" fromLane="0" toLane="0" via=":market_9_0" tl="market" linkIndex="9" dir="r" state="O"/>
    <connection from="westgate-market" to="market-hall" fromLane="0" toLane="0" via=":market_10_0" tl="market" linkIndex="10" dir="s" state="O"/>
    <connection from="westgate-market" to="market-chapel" fromLane="1" toLane="0" via=":market_11_0" tl="market" linkIndex="11" dir="l" state="o"/>
    <connection from="westgate-orchard" to="orchard-chapel" fromLane="0" toLane="0" via=":orchard_6_0" dir="r" state="M"/>
    <connection from="westgate-orchard" to="orchard-quarry" fromLane="0" toLane="0" via=":orchard_7_0" dir="s" state="M"/>
    <connection from="westgate-orchard" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_8_0" dir="l" state="m"/>
    <connection from="westgate-wharf" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_9_0" dir="r" state="M"/>
    <connection from="westgate-wharf" to="wharf-ferry" fromLane="0" toLane="0" via=":wharf_10_0" dir="s" state="M"/>
    <connection from="westgate-wharf" to="wharf-foundry" fromLane="0" toLane="0" via=":wharf_11_0" dir="l" state="m"/>
    <connection from="wharf-ferry" to="ferry-marina" fromLane="0" toLane="0" via=":ferry_6_0" dir="r" state="M"/>
    <connection from="wharf-ferry" to="ferry-southgate" fromLane="0" toLane="0" via=":ferry_7_0" dir="s" state="M"/>
    <connection from="wharf-ferry" to="ferry-foundry" fromLane="0" toLane="0" via=":ferry_8_0" dir="l" state="m"/>
    <connection from="wharf-foundry" to="foundry-ferry" fromLane="0" toLane="0" via=":foundry_9_0" dir="r" state="M"/>
    <connection from="wharf-foundry" to="foundry-mill" fromLane="0" toLane="0" via=":foundry_10_0" dir="s" state="M"/>
    <connection from="wharf-foundry" to="foundry-market" fromLane="0" toLane="0" via=":foundry_11_0" dir="l" state="m"/>
    <connection from="wharf-westgate" to="westgate-market" fromLane="0" toLane="0" via=":westgate_6_0" tl="westgate" linkIndex="6" dir="r" state="o"/>
    <connection from="wharf-westgate" to="westgate-orchard" fromLane="0" toLane="0" via=":westgate_7_0" tl="westgate" linkIndex="7" dir="s" state="o"/>
    <connection from="wharf-westgate" to="westgate-west" fromLane="0" toLane="1" via=":westgate_8_0" tl="westgate" linkIndex="8" dir="l" state="o"/>
    <connection from="works-quarry" to="quarry-orchard" fromLane="0" toLane="0" via=":quarry_9_0" dir="r" state="m"/>
    <connection from="works-quarry" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_10_0" dir="s" state="m"/>
    <connection from="works-quarry" to="quarry-northgate" fromLane="0" toLane="0" via=":quarry_11_0" dir="l" state="m"/>

    <connection from=":chapel_0" to="chapel-quarry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":chapel_1" to="chapel-orchard" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":chapel_2" to="chapel-market" fromLane="0" toLane="0" via=":chapel_12_0" dir="l" state="m"/>
    <connection from=":chapel_12" to="chapel-market" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":chapel_3" to="chapel-college" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":chapel_4" to="chapel-quarry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":chapel_5" to="chapel-orchard" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":chapel_6" to="chapel-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":chapel_7" to="chapel-college" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":chapel_8" to="chapel-quarry" fromLane="0" toLane="0" via=":chapel_13_0" dir="l" state="m"/>
    <connection from=":chapel_13" to="chapel-quarry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":chapel_9" to="chapel-orchard" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":chapel_10" to="chapel-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":chapel_11" to="chapel-college" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":college_0" to="college-northgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":college_1" to="college-chapel" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":college_2" to="college-hall" fromLane="0" toLane="1" via=":college_12_0" dir="l" state="m"/>
    <connection from=":college_12" to="college-hall" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":college_3" to="college-school" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":college_4" to="college-northgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":college_5" to="college-chapel" fromLane="0" toLane="0" via=":college_13_0" dir="l" state="m"/>
    <connection from=":college_13" to="college-chapel" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":college_6" to="college-hall" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":college_7" to="college-school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":college_8" to="college-northgate" fromLane="0" toLane="1" via=":college_14_0" dir="l" state="m"/>
    <connection from=":college_14" to="college-northgate" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":college_9" to="college-chapel" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":college_10" to="college-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":college_11" to="college-school" fromLane="0" toLane="0" via=":college_15_0" dir="l" state="m"/>
    <connection from=":college_15" to="college-school" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":eastgate_0" to="eastgate-heath" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":eastgate_1" to="eastgate-station" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":eastgate_2" to="eastgate-meadow" fromLane="0" toLane="0" via=":eastgate_12_0" dir="l" state="m"/>
    <connection from=":eastgate_12" to="eastgate-meadow" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":eastgate_3" to="eastgate-east" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":eastgate_4" to="eastgate-heath" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":eastgate_5" to="eastgate-station" fromLane="0" toLane="1" via=":eastgate_13_0" dir="l" state="m"/>
    <connection from=":eastgate_13" to="eastgate-station" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":eastgate_6" to="eastgate-meadow" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":eastgate_7" to="eastgate-east" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":eastgate_8" to="eastgate-heath" fromLane="0" toLane="0" via=":eastgate_14_0" dir="l" state="m"/>
    <connection from=":eastgate_14" to="eastgate-heath" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":eastgate_9" to="eastgate-station" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":eastgate_10" to="eastgate-meadow" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":eastgate_11" to="eastgate-east" fromLane="0" toLane="1" via=":eastgate_15_0" dir="l" state="m"/>
    <connection from=":eastgate_15" to="eastgate-east" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":farm_0" to="farm-northgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":farm_1" to="farm-school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_2" to="farm-heath" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":farm_3" to="farm-village" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":farm_4" to="farm-northgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_5" to="farm-school" fromLane="0" toLane="0" via=":farm_12_0" dir="l" state="m"/>
    <connection from=":farm_12" to="farm-school" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":farm_6" to="farm-heath" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":farm_7" to="farm-village" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_8" to="farm-northgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":farm_9" to="farm-school" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":farm_10" to="farm-heath" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_11" to="farm-village" fromLane="0" toLane="0" via=":farm_13_0" dir="l" state="m"/>
    <connection from=":farm_13" to="farm-village" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":ferry_0" to="ferry-foundry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ferry_1" to="ferry-wharf" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ferry_2" to="ferry-marina" fromLane="0" toLane="0" via=":ferry_12_0" dir="l" state="m"/>
    <connection from=":ferry_12" to="ferry-marina" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":ferry_3" to="ferry-southgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ferry_4" to="ferry-foundry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ferry_5" to="ferry-wharf" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":ferry_6" to="ferry-marina" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ferry_7" to="ferry-southgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ferry_8" to="ferry-foundry" fromLane="0" toLane="0" via=":ferry_13_0" dir="l" state="m"/>
    <connection from=":ferry_13" to="ferry-foundry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":ferry_9" to="ferry-wharf" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ferry_10" to="ferry-marina" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ferry_11" to="ferry-southgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":foundry_0" to="foundry-wharf" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":foundry_1" to="foundry-ferry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":foundry_2" to="foundry-mill" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":foundry_3" to="foundry-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":foundry_4" to="foundry-wharf" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":foundry_5" to="foundry-ferry" fromLane="0" toLane="0" via=":foundry_12_0" dir="l" state="m"/>
    <connection from=":foundry_12" to="foundry-ferry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":foundry_6" to="foundry-mill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":foundry_7" to="foundry-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":foundry_8" to="foundry-wharf" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":foundry_9" to="foundry-ferry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":foundry_10" to="foundry-mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":foundry_11" to="foundry-market" fromLane="0" toLane="0" via=":foundry_13_0" dir="l" state="m"/>
    <connection from=":foundry_13" to="foundry-market" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":hall_0" to="hall-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":hall_1" to="hall-mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":hall_2" to="hall-station" fromLane="0" toLane="1" via=":hall_12_0" dir="l" state="m"/>
    <connection from=":hall_12" to="hall-station" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":hall_3" to="hall-college" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":hall_4" to="hall-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":hall_5" to="hall-mill" fromLane="0" toLane="1" via=":hall_13_0" dir="l" state="m"/>
    <connection from=":hall_13" to="hall-mill" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":hall_6" to="hall-station" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":hall_7" to="hall-college" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":hall_8" to="hall-market" fromLane="0" toLane="1" via=":hall_14_0" dir="l" state="m"/>
    <connection from=":hall_14" to="hall-market" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":hall_9" to="hall-mill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":hall_10" to="hall-station" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":hall_11" to="hall-college" fromLane="0" toLane="1" via=":hall_15_0" dir="l" state="m"/>
    <connection from=":hall_15" to="hall-college" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":heath_0" to="heath-farm" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":heath_1" to="heath-school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":heath_2" to="heath-eastgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":heath_3" to="heath-estate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":heath_4" to="heath-farm" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":heath_5" to="heath-school" fromLane="0" toLane="0" via=":heath_12_0" dir="l" state="m"/>
    <connection from=":heath_12" to="heath-school" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":heath_6" to="heath-eastgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":heath_7" to="heath-estate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":heath_8" to="heath-farm" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":heath_9" to="heath-school" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":heath_10" to="heath-eastgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":heath_11" to="heath-estate" fromLane="0" toLane="0" via=":heath_13_0" dir="l" state="m"/>
    <connection from=":heath_13" to="heath-estate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":market_0" to="market-westgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_1" to="market-foundry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_2" to="market-hall" fromLane="0" toLane="1" via=":market_12_0" dir="l" state="m"/>
    <connection from=":market_12" to="market-hall" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":market_3" to="market-chapel" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_4" to="market-westgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_5" to="market-foundry" fromLane="0" toLane="0" via=":market_13_0" dir="l" state="m"/>
    <connection from=":market_13" to="market-foundry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":market_6" to="market-hall" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_7" to="market-chapel" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_8" to="market-westgate" fromLane="0" toLane="1" via=":market_14_0" dir="l" state="m"/>
    <connection from=":market_14" to="market-westgate" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":market_9" to="market-foundry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_10" to="market-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_11" to="market-chapel" fromLane="0" toLane="0" via=":market_15_0" dir="l" state="m"/>
    <connection from=":market_15" to="market-chapel" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":meadow_0" to="meadow-park" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":meadow_1" to="meadow-southgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":meadow_2" to="meadow-retail" fromLane="0" toLane="0" via=":meadow_12_0" dir="l" state="m"/>
    <connection from=":meadow_12" to="meadow-retail" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":meadow_3" to="meadow-eastgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":meadow_4" to="meadow-park" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":meadow_5" to="meadow-southgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":meadow_6" to="meadow-retail" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":meadow_7" to="meadow-eastgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":meadow_8" to="meadow-park" fromLane="0" toLane="0" via=":meadow_13_0" dir="l" state="m"/>
    <connection from=":meadow_13" to="meadow-park" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":meadow_9" to="meadow-southgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":meadow_10" to="meadow-retail" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":meadow_11" to="meadow-eastgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":mill_0" to="mill-foundry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":mill_1" to="mill-southgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":mill_2" to="mill-park" fromLane="0" toLane="0" via=":mill_12_0" dir="l" state="m"/>
    <connection from=":mill_12" to="mill-park" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":mill_3" to="mill-hall" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":mill_4" to="mill-foundry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":mill_5" to="mill-southgate" fromLane="0" toLane="1" via=":mill_13_0" dir="l" state="m"/>
    <connection from=":mill_13" to="mill-southgate" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":mill_6" to="mill-park" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":mill_7" to="mill-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":mill_8" to="mill-foundry" fromLane="0" toLane="0" via=":mill_14_0" dir="l" state="m"/>
    <connection from=":mill_14" to="mill-foundry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":mill_9" to="mill-southgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":mill_10" to="mill-park" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":mill_11" to="mill-hall" fromLane="0" toLane="1" via=":mill_15_0" dir="l" state="m"/>
    <connection from=":mill_15" to="mill-hall" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":northgate_0" to="northgate-quarry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_1" to="northgate-college" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_2" to="northgate-farm" fromLane="0" toLane="0" via=":northgate_12_0" dir="l" state="m"/>
    <connection from=":northgate_12" to="northgate-farm" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":northgate_3" to="northgate-north" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_4" to="northgate-quarry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_5" to="northgate-college" fromLane="0" toLane="1" via=":northgate_13_0" dir="l" state="m"/>
    <connection from=":northgate_13" to="northgate-college" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":northgate_6" to="northgate-farm" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_7" to="northgate-north" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_8" to="northgate-quarry" fromLane="0" toLane="0" via=":northgate_14_0" dir="l" state="m"/>
    <connection from=":northgate_14" to="northgate-quarry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":northgate_9" to="northgate-college" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_10" to="northgate-farm" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_11" to="northgate-north" fromLane="0" toLane="1" via=":northgate_15_0" dir="l" state="m"/>
    <connection from=":northgate_15" to="northgate-north" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":orchard_0" to="orchard-hill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_1" to="orchard-westgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_2" to="orchard-chapel" fromLane="0" toLane="0" via=":orchard_12_0" dir="l" state="m"/>
    <connection from=":orchard_12" to="orchard-chapel" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_3" to="orchard-quarry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_4" to="orchard-hill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_5" to="orchard-westgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_6" to="orchard-chapel" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_7" to="orchard-quarry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_8" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_13_0" dir="l" state="m"/>
    <connection from=":orchard_13" to="orchard-hill" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_9" to="orchard-westgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_10" to="orchard-chapel" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_11" to="orchard-quarry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_0" to="park-mill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_1" to="park-hospital" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":park_2" to="park-meadow" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_3" to="park-station" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_4" to="park-mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":park_5" to="park-hospital" fromLane="0" toLane="0" via=":park_12_0" dir="l" state="m"/>
    <connection from=":park_12" to="park-hospital" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_6" to="park-meadow" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_7" to="park-station" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":park_8" to="park-mill" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_9" to="park-hospital" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_10" to="park-meadow" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":park_11" to="park-station" fromLane="0" toLane="0" via=":park_13_0" dir="l" state="m"/>
    <connection from=":park_13" to="park-station" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":quarry_0" to="quarry-works" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":quarry_1" to="quarry-orchard" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":quarry_2" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_12_0" dir="l" state="m"/>
    <connection from=":quarry_12" to="quarry-chapel" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":quarry_3" to="quarry-northgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":quarry_4" to="quarry-works" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":quarry_5" to="quarry-orchard" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":quarry_6" to="quarry-chapel" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":quarry_7" to="quarry-northgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":quarry_8" to="quarry-works" fromLane="0" toLane="0" via=":quarry_13_0" dir="l" state="m"/>
    <connection from=":quarry_13" to="quarry-works" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":quarry_9" to="quarry-orchard" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":quarry_10" to="quarry-chapel" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":quarry_11" to="quarry-northgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":school_0" to="school-farm" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":school_1" to="school-college" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":school_2" to="school-station" fromLane="0" toLane="0" via=":school_12_0" dir="l" state="m"/>
    <connection from=":school_12" to="school-station" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":school_3" to="school-heath" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":school_4" to="school-farm" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":school_5" to="school-college" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":school_6" to="school-station" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":school_7" to="school-heath" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":school_8" to="school-farm" fromLane="0" toLane="0" via=":school_13_0" dir="l" state="m"/>
    <connection from=":school_13" to="school-farm" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":school_9" to="school-college" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":school_10" to="school-station" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":school_11" to="school-heath" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":southgate_0" to="southgate-mill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":southgate_1" to="southgate-ferry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":southgate_2" to="southgate-south" fromLane="0" toLane="1" via=":southgate_12_0" dir="l" state="m"/>
    <connection from=":southgate_12" to="southgate-south" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":southgate_3" to="southgate-meadow" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":southgate_4" to="southgate-mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":southgate_5" to="southgate-ferry" fromLane="0" toLane="0" via=":southgate_13_0" dir="l" state="m"/>
    <connection from=":southgate_13" to="southgate-ferry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":southgate_6" to="southgate-south" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":southgate_7" to="southgate-meadow" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":southgate_8" to="southgate-mill" fromLane="0" toLane="1" via=":southgate_14_0" dir="l" state="m"/>
    <connection from=":southgate_14" to="southgate-mill" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":southgate_9" to="southgate-ferry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":southgate_10" to="southgate-south" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":southgate_11" to="southgate-meadow" fromLane="0" toLane="0" via=":southgate_15_0" dir="l" state="m"/>
    <connection from=":southgate_15" to="southgate-meadow" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":station_0" to="station-hall" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_1" to="station-park" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_2" to="station-eastgate" fromLane="0" toLane="1" via=":station_12_0" dir="l" state="m"/>
    <connection from=":station_12" to="station-eastgate" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":station_3" to="station-school" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_4" to="station-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_5" to="station-park" fromLane="0" toLane="0" via=":station_13_0" dir="l" state="m"/>
    <connection from=":station_13" to="station-park" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":station_6" to="station-eastgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_7" to="station-school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_8" to="station-hall" fromLane="0" toLane="1" via=":station_14_0" dir="l" state="m"/>
    <connection from=":station_14" to="station-hall" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":station_9" to="station-park" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_10" to="station-eastgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_11" to="station-school" fromLane="0" toLane="0" via=":station_15_0" dir="l" state="m"/>
    <connection from=":station_15" to="station-school" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":westgate_0" to="westgate-west" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_1" to="westgate-wharf" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_2" to="westgate-market" fromLane="0" toLane="1" via=":westgate_12_0" dir="l" state="m"/>
    <connection from=":westgate_12" to="westgate-market" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":westgate_3" to="westgate-orchard" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_4" to="westgate-west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_5" to="westgate-wharf" fromLane="0" toLane="0" via=":westgate_13_0" dir="l" state="m"/>
    <connection from=":westgate_13" to="westgate-wharf" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":westgate_6" to="westgate-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_7" to="westgate-orchard" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_8" to="westgate-west" fromLane="0" toLane="1" via=":westgate_14_0" dir="l" state="m"/>
    <connection from=":westgate_14" to="westgate-west" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":westgate_9" to="westgate-wharf" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_10" to="westgate-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_11" to="westgate-orchard" fromLane="0" toLane="0" via=":westgate_15_0" dir="l" state="m"/>
    <connection from=":westgate_15" to="westgate-orchard" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":wharf_0" to="wharf-westgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":wharf_1" to="wharf-docks" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":wharf_2" to="wharf-ferry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":wharf_3" to="wharf-foundry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":wharf_4" to="wharf-westgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":wharf_5" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_12_0" dir="l" state="m"/>
    <connection from=":wharf_12" to="wharf-docks" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":wharf_6" to="wharf-ferry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":wharf_7" to="wharf-foundry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":wharf_8" to="wharf-westgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":wharf_9" to="wharf-docks" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":wharf_10" to="wharf-ferry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":wharf_11" to="wharf-foundry" fromLane="0" toLane="0" via=":wharf_13_0" dir="l" state="m"/>
    <connection from=":wharf_13" to="wharf-foundry" fromLane="0" toLane="0" dir="l" state="M"/>

</net>
