<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-260.00,-760.00,1660.00,800.00" origBoundary="-260.00,-760.00,1660.00,800.00" projParameter="!"/>

    <edge id=":chapel_0" function="internal">
        <lane id=":chapel_0_0" index="0" speed="10.19" length="8.68" shape="425.38,340.98 422.85,341.34 421.14,341.89 419.69,342.94 417.97,344.80"/>
    </edge>
    <edge id=":chapel_1" function="internal">
        <lane id=":chapel_1_0" index="0" speed="8.13" length="3.28" shape="425.38,340.98 422.43,340.94 422.12,340.83"/>
    </edge>
    <edge id=":chapel_6" function="internal">
        <lane id=":chapel_6_0" index="0" speed="8.13" length="7.86" shape="422.12,340.83 419.95,340.09 417.92,338.42 416.36,335.93"/>
    </edge>
    <edge id=":chapel_2" function="internal">
        <lane id=":chapel_2_0" index="0" speed="6.61" length="7.09" shape="419.26,334.59 420.26,336.17 421.55,337.23 423.13,337.78 425.00,337.80"/>
    </edge>
    <edge id=":chapel_3" function="internal">
        <lane id=":chapel_3_0" index="0" speed="8.52" length="10.94" shape="419.26,334.59 420.17,337.35 420.25,339.98 419.52,342.46 417.97,344.80"/>
    </edge>
    <edge id=":chapel_4" function="internal">
        <lane id=":chapel_4_0" index="0" speed="7.04" length="7.25" shape="415.54,342.71 416.56,341.17 417.03,339.53 416.97,337.78 416.36,335.93"/>
    </edge>
    <edge id=":chapel_5" function="internal">
        <lane id=":chapel_5_0" index="0" speed="11.45" length="11.04" shape="415.54,342.71 417.70,340.43 419.64,339.06 421.89,338.28 425.00,337.80"/>
    </edge>
    <edge id=":college_0" function="internal">
        <lane id=":college_0_0" index="0" speed="9.22" length="13.61" shape="770.29,299.72 767.75,300.76 765.66,302.86 764.03,306.00 762.85,310.20"/>
    </edge>
    <edge id=":college_1" function="internal">
        <lane id=":college_1_0" index="0" speed="13.89" length="22.04" shape="770.29,299.72 748.50,302.96"/>
    </edge>
    <edge id=":college_2" function="internal">
        <lane id=":college_2_0" index="0" speed="9.10" length="5.77" shape="770.29,299.72 765.12,300.07 764.55,299.92"/>
    </edge>
    <edge id=":college_12" function="internal">
        <lane id=":college_12_0" index="0" speed="9.10" length="11.79" shape="764.55,299.92 761.08,298.98 758.15,296.47 756.35,292.53"/>
    </edge>
    <edge id=":college_3" function="internal">
        <lane id=":college_3_0" index="0" speed="7.08" length="10.24" shape="762.54,290.88 763.65,293.75 765.22,295.65 767.24,296.59 769.71,296.58"/>
    </edge>
    <edge id=":college_4" function="internal">
        <lane id=":college_4_0" index="0" speed="13.89" length="19.64" shape="762.54,290.88 763.90,296.51 764.34,300.49 763.95,304.50 762.85,310.20"/>
    </edge>
    <edge id=":college_5" function="internal">
        <lane id=":college_5_0" index="0" speed="8.60" length="8.76" shape="759.44,291.71 759.73,296.03 758.00,299.35 757.42,299.71"/>
    </edge>
    <edge id=":college_13" function="internal">
        <lane id=":college_13_0" index="0" speed="8.60" length="9.62" shape="757.42,299.71 754.25,301.66 748.50,302.96"/>
    </edge>
    <edge id=":college_6" function="internal">
        <lane id=":college_6_0" index="0" speed="6.42" length="9.71" shape="748.12,299.79 750.94,299.09 752.73,297.79 753.50,295.88 753.26,293.35"/>
    </edge>
    <edge id=":college_7" function="internal">
        <lane id=":college_7_0" index="0" speed="13.89" length="21.82" shape="748.12,299.79 769.71,296.58"/>
    </edge>
    <edge id=":college_8" function="internal">
        <lane id=":college_8_0" index="0" speed="8.26" length="4.82" shape="748.12,299.79 752.94,299.79"/>
    </edge>
    <edge id=":college_14" function="internal">
        <lane id=":college_14_0" index="0" speed="8.26" length="14.02" shape="752.94,299.79 754.05,299.79 757.96,301.42 759.85,304.68 759.72,309.58"/>
    </edge>
    <edge id=":college_9" function="internal">
        <lane id=":college_9_0" index="0" speed="5.93" length="9.09" shape="753.44,308.32 753.59,305.71 752.81,303.94 751.12,303.03 748.50,302.96"/>
    </edge>
    <edge id=":college_10" function="internal">
        <lane id=":college_10_0" index="0" speed="13.89" length="15.21" shape="753.44,308.32 754.30,303.90 754.62,300.80 754.31,297.71 753.26,293.35"/>
    </edge>
    <edge id=":college_11" function="internal">
        <lane id=":college_11_0" index="0" speed="10.89" length="10.45" shape="756.58,308.95 758.17,304.30 760.89,300.69 761.74,300.13"/>
    </edge>
    <edge id=":college_15" function="internal">
        <lane id=":college_15_0" index="0" speed="10.89" length="8.82" shape="761.74,300.13 764.74,298.12 769.71,296.58"/>
    </edge>
    <edge id=":eastgate_0" function="internal">
        <lane id=":eastgate_0_0" index="0" speed="7.32" length="11.05" shape="1406.15,-4.46 1403.67,-4.25 1401.70,-2.99 1400.22,-0.69 1399.23,2.66"/>
    </edge>
    <edge id=":eastgate_1" function="internal">
        <lane id=":eastgate_1_0" index="0" speed="13.89" length="15.42" shape="1406.15,-4.46 1401.62,-4.82 1398.50,-4.63 1395.41,-3.92 1390.99,-2.72"/>
    </edge>
    <edge id=":eastgate_2" function="internal">
        <lane id=":eastgate_2_0" index="0" speed="11.00" length="8.62" shape="1406.52,-7.64 1402.90,-8.71 1399.72,-11.05 1399.18,-11.76"/>
    </edge>
    <edge id=":eastgate_12" function="internal">
        <lane id=":eastgate_12_0" index="0" speed="11.00" length="9.02" shape="1399.18,-11.76 1396.98,-14.66 1394.68,-19.52"/>
    </edge>
    <edge id=":eastgate_3" function="internal">
        <lane id=":eastgate_3_0" index="0" speed="9.26" length="12.31" shape="1397.67,-20.66 1399.09,-18.06 1401.17,-16.09 1403.89,-14.73 1407.25,-14.00"/>
    </edge>
    <edge id=":eastgate_4" function="internal">
        <lane id=":eastgate_4_0" index="0" speed="16.67" length="23.49" shape="1397.67,-20.66 1398.79,-15.73 1399.46,-9.09 1399.63,-2.40 1399.23,2.66"/>
    </edge>
    <edge id=":eastgate_5" function="internal">
        <lane id=":eastgate_5_0" index="0" speed="8.94" length="7.36" shape="1397.67,-20.66 1398.87,-15.32 1398.51,-13.47"/>
    </edge>
    <edge id=":eastgate_13" function="internal">
        <lane id=":eastgate_13_0" index="0" speed="8.94" length="12.11" shape="1398.51,-13.47 1398.03,-11.07 1395.13,-7.90 1390.19,-5.82"/>
    </edge>
    <edge id=":eastgate_6" function="internal">
        <lane id=":eastgate_6_0" index="0" speed="6.91" length="11.18" shape="1388.59,-12.01 1392.02,-13.27 1394.18,-14.94 1395.07,-17.03 1394.68,-19.52"/>
    </edge>
    <edge id=":eastgate_7" function="internal">
        <lane id=":eastgate_7_0" index="0" speed="13.89" length="18.96" shape="1388.59,-12.01 1394.03,-13.46 1397.83,-14.29 1401.68,-14.47 1407.25,-14.00"/>
    </edge>
    <edge id=":eastgate_8" function="internal">
        <lane id=":eastgate_8_0" index="0" speed="8.17" length="9.24" shape="1389.39,-8.91 1394.75,-9.42 1398.18,-7.65"/>
    </edge>
    <edge id=":eastgate_14" function="internal">
        <lane id=":eastgate_14_0" index="0" speed="8.17" length="10.59" shape="1398.18,-7.65 1399.67,-3.63 1399.23,2.66"/>
    </edge>
    <edge id=":eastgate_9" function="internal">
        <lane id=":eastgate_9_0" index="0" speed="5.76" length="9.16" shape="1396.09,2.06 1396.23,-0.64 1395.42,-2.34 1393.67,-3.03 1390.99,-2.72"/>
    </edge>
    <edge id=":eastgate_10" function="internal">
        <lane id=":eastgate_10_0" index="0" speed="16.67" length="21.76" shape="1396.09,2.06 1396.51,-2.73 1396.40,-8.82 1395.78,-14.87 1394.68,-19.52"/>
    </edge>
    <edge id=":eastgate_11" function="internal">
        <lane id=":eastgate_11_0" index="0" speed="9.32" length="3.67" shape="1396.09,2.06 1397.07,-1.47"/>
    </edge>
    <edge id=":eastgate_15" function="internal">
        <lane id=":eastgate_15_0" index="0" speed="9.32" length="14.89" shape="1397.07,-1.47 1397.75,-3.93 1400.10,-8.07 1403.14,-10.37 1406.89,-10.82"/>
    </edge>
    <edge id=":farm_0" function="internal">
        <lane id=":farm_0_0" index="0" speed="15.28" length="13.68" shape="985.91,668.17 983.38,665.64 980.88,663.42 978.13,661.67 974.83,660.53"/>
    </edge>
    <edge id=":farm_1" function="internal">
        <lane id=":farm_1_0" index="0" speed="7.38" length="17.27" shape="985.91,668.17 982.70,664.01 982.22,660.67 984.47,658.15 989.44,656.45"/>
    </edge>
    <edge id=":farm_2" function="internal">
        <lane id=":farm_2_0" index="0" speed="5.61" length="9.31" shape="990.08,659.59 987.40,660.50 986.18,661.86 986.44,663.67 988.17,665.91"/>
    </edge>
    <edge id=":farm_3" function="internal">
        <lane id=":farm_3_0" index="0" speed="16.67" length="15.38" shape="990.08,659.59 986.32,660.30 982.45,660.82 978.59,660.96 974.83,660.53"/>
    </edge>
    <edge id=":farm_4" function="internal">
        <lane id=":farm_4_0" index="0" speed="16.67" length="14.08" shape="975.50,657.40 979.05,657.83 982.47,657.69 985.88,657.17 989.44,656.45"/>
    </edge>
    <edge id=":farm_5" function="internal">
        <lane id=":farm_5_0" index="0" speed="15.28" length="3.11" shape="975.50,657.40 978.43,658.45"/>
    </edge>
    <edge id=":farm_6" function="internal">
        <lane id=":farm_6_0" index="0" speed="15.28" length="12.35" shape="978.43,658.45 979.05,658.67 982.34,660.72 985.39,663.24 988.17,665.91"/>
    </edge>
    <edge id=":ferry_0" function="internal">
        <lane id=":ferry_0_0" index="0" speed="8.40" length="11.52" shape="396.42,-499.42 394.11,-498.58 392.25,-496.86 390.83,-494.29 389.86,-490.84"/>
    </edge>
    <edge id=":ferry_1" function="internal">
        <lane id=":ferry_1_0" index="0" speed="16.67" length="15.12" shape="396.42,-499.42 381.64,-496.26"/>
    </edge>
    <edge id=":ferry_2" function="internal">
        <lane id=":ferry_2_0" index="0" speed="9.39" length="3.36" shape="396.42,-499.42 393.06,-499.41"/>
    </edge>
    <edge id=":ferry_12" function="internal">
        <lane id=":ferry_12_0" index="0" speed="9.39" length="11.29" shape="393.06,-499.41 392.96,-499.41 389.84,-500.57 387.06,-502.89 384.63,-506.37"/>
    </edge>
    <edge id=":ferry_3" function="internal">
        <lane id=":ferry_3_0" index="0" speed="8.10" length="10.72" shape="387.43,-507.92 389.24,-505.28 391.26,-503.50 393.48,-502.61 395.91,-502.58"/>
    </edge>
    <edge id=":ferry_4" function="internal">
        <lane id=":ferry_4_0" index="0" speed="12.50" length="17.50" shape="387.43,-507.92 388.97,-504.10 389.91,-499.58 390.22,-494.96 389.86,-490.84"/>
    </edge>
    <edge id=":ferry_5" function="internal">
        <lane id=":ferry_5_0" index="0" speed="7.76" length="15.94" shape="387.43,-507.92 388.94,-503.83 388.47,-500.52 386.04,-498.00 381.64,-496.26"/>
    </edge>
    <edge id=":ferry_6" function="internal">
        <lane id=":ferry_6_0" index="0" speed="6.20" length="9.72" shape="380.86,-499.36 383.62,-500.43 385.17,-501.96 385.51,-503.93 384.63,-506.37"/>
    </edge>
    <edge id=":ferry_7" function="internal">
        <lane id=":ferry_7_0" index="0" speed="16.67" length="15.39" shape="380.86,-499.36 395.91,-502.58"/>
    </edge>
    <edge id=":ferry_8" function="internal">
        <lane id=":ferry_8_0" index="0" speed="7.45" length="4.98" shape="380.86,-499.36 385.62,-499.88 385.80,-499.81"/>
    </edge>
    <edge id=":ferry_13" function="internal">
        <lane id=":ferry_13_0" index="0" speed="7.45" length="11.25" shape="385.80,-499.81 388.70,-498.63 390.12,-495.62 389.86,-490.84"/>
    </edge>
    <edge id=":ferry_9" function="internal">
        <lane id=":ferry_9_0" index="0" speed="5.77" length="9.16" shape="386.71,-491.45 386.86,-494.14 386.06,-495.85 384.32,-496.55 381.64,-496.26"/>
    </edge>
    <edge id=":ferry_10" function="internal">
        <lane id=":ferry_10_0" index="0" speed="12.50" length="15.34" shape="386.71,-491.45 387.13,-495.23 386.94,-499.11 386.12,-502.88 384.63,-506.37"/>
    </edge>
    <edge id=":ferry_11" function="internal">
        <lane id=":ferry_11_0" index="0" speed="9.65" length="15.43" shape="386.71,-491.45 388.01,-495.88 389.98,-499.21 392.61,-501.44 395.91,-502.58"/>
    </edge>
    <edge id=":foundry_0" function="internal">
        <lane id=":foundry_0_0" index="0" speed="8.19" length="11.26" shape="338.98,-190.29 335.65,-189.26 333.20,-187.80 331.61,-185.90 330.89,-183.56"/>
    </edge>
    <edge id=":foundry_1" function="internal">
        <lane id=":foundry_1_0" index="0" speed="7.48" length="16.03" shape="338.98,-190.29 334.30,-189.95 331.26,-191.28 329.86,-194.29 330.11,-198.98"/>
    </edge>
    <edge id=":foundry_2" function="internal">
        <lane id=":foundry_2_0" index="0" speed="5.81" length="9.14" shape="333.25,-198.37 333.11,-195.70 333.90,-193.98 335.64,-193.22 338.31,-193.42"/>
    </edge>
    <edge id=":foundry_3" function="internal">
        <lane id=":foundry_3_0" index="0" speed="11.11" length="15.00" shape="333.25,-198.37 330.89,-183.56"/>
    </edge>
    <edge id=":foundry_4" function="internal">
        <lane id=":foundry_4_0" index="0" speed="11.11" length="15.26" shape="327.71,-183.91 330.11,-198.98"/>
    </edge>
    <edge id=":foundry_5" function="internal">
        <lane id=":foundry_5_0" index="0" speed="9.46" length="15.28" shape="327.71,-183.91 328.68,-187.28 330.77,-189.99 333.98,-192.04 338.31,-193.42"/>
    </edge>
    <edge id=":hall_0" function="internal">
        <lane id=":hall_0_0" index="0" speed="7.81" length="12.94" shape="678.96,14.74 677.52,10.84 675.60,8.23 673.23,6.93 670.39,6.93"/>
    </edge>
    <edge id=":hall_1" function="internal">
        <lane id=":hall_1_0" index="0" speed="13.89" length="24.75" shape="678.96,14.74 672.46,-9.14"/>
    </edge>
    <edge id=":hall_2" function="internal">
        <lane id=":hall_2_0" index="0" speed="8.82" length="11.30" shape="682.05,13.91 681.21,7.13 682.82,2.96"/>
    </edge>
    <edge id=":hall_12" function="internal">
        <lane id=":hall_12_0" index="0" speed="8.82" length="11.92" shape="682.82,2.96 682.93,2.67 687.21,0.56 694.04,0.77"/>
    </edge>
    <edge id=":hall_3" function="internal">
        <lane id=":hall_3_0" index="0" speed="5.78" length="9.16" shape="692.97,7.08 690.27,7.00 688.58,7.83 687.91,9.59 688.24,12.26"/>
    </edge>
    <edge id=":hall_4" function="internal">
        <lane id=":hall_4_0" index="0" speed="13.89" length="22.78" shape="692.97,7.08 686.66,6.06 681.65,5.60 676.66,5.85 670.39,6.93"/>
    </edge>
    <edge id=":hall_5" function="internal">
        <lane id=":hall_5_0" index="0" speed="12.53" length="13.46" shape="693.50,3.93 686.84,2.11 681.63,-0.81 681.23,-1.24"/>
    </edge>
    <edge id=":hall_13" function="internal">
        <lane id=":hall_13_0" index="0" speed="12.53" length="10.59" shape="681.23,-1.24 677.86,-4.85 675.54,-10.00"/>
    </edge>
    <edge id=":hall_6" function="internal">
        <lane id=":hall_6_0" index="0" speed="10.54" length="16.81" shape="681.70,-11.73 683.29,-8.33 685.97,-5.64 689.73,-3.65 694.58,-2.38"/>
    </edge>
    <edge id=":hall_7" function="internal">
        <lane id=":hall_7_0" index="0" speed="13.89" length="24.87" shape="681.70,-11.73 688.24,12.26"/>
    </edge>
    <edge id=":hall_8" function="internal">
        <lane id=":hall_8_0" index="0" speed="9.16" length="10.56" shape="678.62,-10.86 679.33,-5.42 678.09,-1.16 677.64,-0.73"/>
    </edge>
    <edge id=":hall_14" function="internal">
        <lane id=":hall_14_0" index="0" speed="9.16" length="9.30" shape="677.64,-0.73 674.89,1.91 669.73,3.80"/>
    </edge>
    <edge id=":hall_9" function="internal">
        <lane id=":hall_9_0" index="0" speed="6.37" length="9.04" shape="668.41,-2.47 670.76,-3.32 672.21,-4.72 672.78,-6.66 672.46,-9.14"/>
    </edge>
    <edge id=":hall_10" function="internal">
        <lane id=":hall_10_0" index="0" speed="13.89" length="26.35" shape="668.41,-2.47 675.24,-3.56 681.47,-3.83 687.71,-3.39 694.58,-2.38"/>
    </edge>
    <edge id=":hall_11" function="internal">
        <lane id=":hall_11_0" index="0" speed="10.22" length="11.02" shape="669.07,0.67 674.61,0.49 679.13,2.50 679.47,2.90"/>
    </edge>
    <edge id=":hall_15" function="internal">
        <lane id=":hall_15_0" index="0" speed="10.22" length="11.81" shape="679.47,2.90 682.64,6.70 685.15,13.09"/>
    </edge>
    <edge id=":heath_0" function="internal">
        <lane id=":heath_0_0" index="0" speed="6.41" length="9.44" shape="1335.95,364.92 1333.57,364.12 1331.54,364.37 1329.85,365.69 1328.52,368.08"/>
    </edge>
    <edge id=":heath_1" function="internal">
        <lane id=":heath_1_0" index="0" speed="13.89" length="14.91" shape="1335.95,364.92 1332.57,363.34 1329.07,362.08 1325.48,361.12 1321.80,360.44"/>
    </edge>
    <edge id=":heath_2" function="internal">
        <lane id=":heath_2_0" index="0" speed="9.19" length="14.75" shape="1335.95,364.92 1332.66,362.64 1330.53,359.86 1329.55,356.56 1329.74,352.77"/>
    </edge>
    <edge id=":heath_3" function="internal">
        <lane id=":heath_3_0" index="0" speed="7.88" length="10.63" shape="1332.88,353.36 1332.76,356.07 1333.48,358.43 1335.04,360.44 1337.44,362.09"/>
    </edge>
    <edge id=":heath_4" function="internal">
        <lane id=":heath_4_0" index="0" speed="16.67" length="15.37" shape="1332.88,353.36 1332.07,357.08 1331.05,360.82 1329.85,364.51 1328.52,368.08"/>
    </edge>
    <edge id=":heath_5" function="internal">
        <lane id=":heath_5_0" index="0" speed="8.31" length="4.09" shape="1332.88,353.36 1331.59,356.97 1331.41,357.16"/>
    </edge>
    <edge id=":heath_12" function="internal">
        <lane id=":heath_12_0" index="0" speed="8.31" length="10.75" shape="1331.41,357.16 1329.31,359.35 1326.05,360.51 1321.80,360.44"/>
    </edge>
    <edge id=":heath_6" function="internal">
        <lane id=":heath_6_0" index="0" speed="6.88" length="9.85" shape="1322.25,357.28 1325.14,357.34 1327.35,356.61 1328.89,355.09 1329.74,352.77"/>
    </edge>
    <edge id=":heath_7" function="internal">
        <lane id=":heath_7_0" index="0" speed="13.89" length="15.99" shape="1322.25,357.28 1326.09,358.00 1330.04,359.08 1333.89,360.46 1337.44,362.09"/>
    </edge>
    <edge id=":heath_8" function="internal">
        <lane id=":heath_8_0" index="0" speed="7.64" length="15.17" shape="1322.25,357.28 1326.39,358.49 1328.81,360.69 1329.52,363.89 1328.52,368.08"/>
    </edge>
    <edge id=":heath_9" function="internal">
        <lane id=":heath_9_0" index="0" speed="6.06" length="9.07" shape="1325.55,366.90 1326.15,364.40 1325.72,362.49 1324.27,361.17 1321.80,360.44"/>
    </edge>
    <edge id=":heath_10" function="internal">
        <lane id=":heath_10_0" index="0" speed="16.67" length="14.77" shape="1325.55,366.90 1326.85,363.42 1327.99,359.93 1328.95,356.39 1329.74,352.77"/>
    </edge>
    <edge id=":heath_11" function="internal">
        <lane id=":heath_11_0" index="0" speed="7.92" length="4.28" shape="1325.55,366.90 1327.65,363.17"/>
    </edge>
    <edge id=":heath_13" function="internal">
        <lane id=":heath_13_0" index="0" speed="7.92" length="10.72" shape="1327.65,363.17 1330.33,361.13 1333.59,360.77 1337.44,362.09"/>
    </edge>
    <edge id=":market_0" function="internal">
        <lane id=":market_0_0" index="0" speed="8.71" length="18.84" shape="303.28,90.93 300.78,87.67 297.24,86.48 292.66,87.35 287.04,90.29"/>
    </edge>
    <edge id=":market_1" function="internal">
        <lane id=":market_1_0" index="0" speed="12.50" length="21.76" shape="303.28,90.93 301.06,88.13 297.14,85.67 291.52,83.53 284.19,81.73"/>
    </edge>
    <edge id=":market_2" function="internal">
        <lane id=":market_2_0" index="0" speed="11.11" length="23.23" shape="303.28,90.93 301.76,86.15 300.50,79.68 299.74,73.13 299.71,68.10"/>
    </edge>
    <edge id=":market_3" function="internal">
        <lane id=":market_3_0" index="0" speed="8.46" length="7.95" shape="303.28,90.93 301.54,85.50 301.74,83.26"/>
    </edge>
    <edge id=":market_20" function="internal">
        <lane id=":market_20_0" index="0" speed="8.46" length="10.78" shape="301.74,83.26 301.91,81.28 304.38,78.27 308.94,76.48"/>
    </edge>
    <edge id=":market_4" function="internal">
        <lane id=":market_4_0" index="0" speed="6.24" length="9.62" shape="310.26,82.74 307.54,83.69 305.95,85.15 305.50,87.11 306.19,89.59"/>
    </edge>
    <edge id=":market_5" function="internal">
        <lane id=":market_5_0" index="0" speed="12.50" length="24.50" shape="310.26,82.74 303.10,84.41 296.56,86.27 291.07,88.25 287.04,90.29"/>
    </edge>
    <edge id=":market_6" function="internal">
        <lane id=":market_6_0" index="0" speed="13.89" length="26.31" shape="310.26,82.74 303.44,83.73 297.23,83.75 291.02,83.01 284.19,81.73"/>
    </edge>
    <edge id=":market_7" function="internal">
        <lane id=":market_7_0" index="0" speed="8.26" length="9.36" shape="309.60,79.61 304.70,79.80 301.41,77.94 301.15,77.32"/>
    </edge>
    <edge id=":market_21" function="internal">
        <lane id=":market_21_0" index="0" speed="8.26" length="9.50" shape="301.15,77.32 299.75,74.04 299.71,68.10"/>
    </edge>
    <edge id=":market_8" function="internal">
        <lane id=":market_8_0" index="0" speed="5.93" length="9.10" shape="302.89,68.46 302.97,71.08 303.90,72.77 305.67,73.52 308.28,73.35"/>
    </edge>
    <edge id=":market_9" function="internal">
        <lane id=":market_9_0" index="0" speed="11.11" length="21.52" shape="302.89,68.46 302.88,73.22 303.55,79.18 304.71,85.07 306.19,89.59"/>
    </edge>
    <edge id=":market_10" function="internal">
        <lane id=":market_10_0" index="0" speed="11.11" length="2.85" shape="302.89,68.46 302.20,71.22"/>
    </edge>
    <edge id=":market_11" function="internal">
        <lane id=":market_11_0" index="0" speed="9.95" length="2.46" shape="302.89,68.46 302.19,70.82"/>
    </edge>
    <edge id=":market_22" function="internal">
        <lane id=":market_22_0" index="0" speed="11.11" length="25.02" shape="302.20,71.22 301.38,74.50 298.24,80.15 293.46,85.42 287.04,90.29"/>
    </edge>
    <edge id=":market_23" function="internal">
        <lane id=":market_23_0" index="0" speed="9.95" length="21.56" shape="302.19,70.82 301.20,74.14 297.63,77.72 292.16,79.20 284.81,78.59"/>
    </edge>
    <edge id=":market_12" function="internal">
        <lane id=":market_12_0" index="0" speed="8.23" length="16.07" shape="286.07,72.32 291.75,73.02 295.92,72.55 298.58,70.91 299.71,68.10"/>
    </edge>
    <edge id=":market_13" function="internal">
        <lane id=":market_13_0" index="0" speed="13.89" length="22.48" shape="286.07,72.32 292.30,73.60 297.18,74.34 302.06,74.33 308.28,73.35"/>
    </edge>
    <edge id=":market_14" function="internal">
        <lane id=":market_14_0" index="0" speed="12.50" length="15.02" shape="285.44,75.46 292.61,77.52 298.46,80.56 299.19,81.20"/>
    </edge>
    <edge id=":market_15" function="internal">
        <lane id=":market_15_0" index="0" speed="7.48" length="8.02" shape="285.44,75.46 290.10,77.83 291.26,80.37"/>
    </edge>
    <edge id=":market_24" function="internal">
        <lane id=":market_24_0" index="0" speed="12.50" length="11.03" shape="299.19,81.20 302.99,84.58 306.19,89.59"/>
    </edge>
    <edge id=":market_25" function="internal">
        <lane id=":market_25_0" index="0" speed="7.48" length="11.71" shape="291.26,80.37 291.90,81.79 290.87,86.30 287.04,90.29"/>
    </edge>
    <edge id=":market_16" function="internal">
        <lane id=":market_16_0" index="0" speed="5.47" length="9.78" shape="285.31,87.60 287.74,85.62 288.36,83.98 287.18,82.68 284.19,81.73"/>
    </edge>
    <edge id=":market_17" function="internal">
        <lane id=":market_17_0" index="0" speed="11.11" length="25.03" shape="285.31,87.60 291.15,83.18 295.50,78.46 298.35,73.43 299.71,68.10"/>
    </edge>
    <edge id=":market_18" function="internal">
        <lane id=":market_18_0" index="0" speed="12.50" length="27.25" shape="285.31,87.60 289.29,84.52 294.70,80.23 301.16,76.06 308.28,73.35"/>
    </edge>
    <edge id=":market_19" function="internal">
        <lane id=":market_19_0" index="0" speed="9.86" length="24.51" shape="285.31,87.60 292.38,84.00 298.21,83.12 302.82,84.99 306.19,89.59"/>
    </edge>
    <edge id=":meadow_0" function="internal">
        <lane id=":meadow_0_0" index="0" speed="8.10" length="11.47" shape="1290.97,-292.94 1289.61,-295.25 1287.58,-296.81 1284.86,-297.62 1281.47,-297.68"/>
    </edge>
    <edge id=":meadow_1" function="internal">
        <lane id=":meadow_1_0" index="0" speed="16.67" length="15.48" shape="1290.97,-292.94 1289.56,-296.49 1288.01,-300.09 1286.39,-303.65 1284.73,-307.10"/>
    </edge>
    <edge id=":meadow_2" function="internal">
        <lane id=":meadow_2_0" index="0" speed="8.21" length="3.77" shape="1290.97,-292.94 1290.15,-296.61"/>
    </edge>
    <edge id=":meadow_12" function="internal">
        <lane id=":meadow_12_0" index="0" speed="8.21" length="10.29" shape="1290.15,-296.61 1290.68,-299.77 1292.55,-302.41 1295.78,-304.52"/>
    </edge>
    <edge id=":meadow_3" function="internal">
        <lane id=":meadow_3_0" index="0" speed="6.76" length="9.20" shape="1297.15,-301.63 1295.03,-300.24 1293.79,-298.52 1293.43,-296.46 1293.96,-294.07"/>
    </edge>
    <edge id=":meadow_4" function="internal">
        <lane id=":meadow_4_0" index="0" speed="13.89" length="16.24" shape="1297.15,-301.63 1293.50,-300.17 1289.49,-299.01 1285.39,-298.17 1281.47,-297.68"/>
    </edge>
    <edge id=":meadow_5" function="internal">
        <lane id=":meadow_5_0" index="0" speed="8.35" length="15.40" shape="1297.15,-301.63 1293.42,-300.57 1290.10,-301.12 1287.21,-303.30 1284.73,-307.10"/>
    </edge>
    <edge id=":meadow_6" function="internal">
        <lane id=":meadow_6_0" index="0" speed="6.93" length="10.29" shape="1287.61,-308.51 1289.29,-305.86 1291.22,-304.32 1293.38,-303.87 1295.78,-304.52"/>
    </edge>
    <edge id=":meadow_7" function="internal">
        <lane id=":meadow_7_0" index="0" speed="16.67" length="15.78" shape="1287.61,-308.51 1289.28,-305.01 1290.94,-301.36 1292.53,-297.67 1293.96,-294.07"/>
    </edge>
    <edge id=":meadow_8" function="internal">
        <lane id=":meadow_8_0" index="0" speed="7.50" length="4.62" shape="1287.61,-308.51 1289.05,-304.11"/>
    </edge>
    <edge id=":meadow_13" function="internal">
        <lane id=":meadow_13_0" index="0" speed="7.50" length="11.24" shape="1289.05,-304.11 1288.50,-300.85 1285.98,-298.70 1281.47,-297.68"/>
    </edge>
    <edge id=":meadow_9" function="internal">
        <lane id=":meadow_9_0" index="0" speed="5.85" length="9.12" shape="1281.21,-300.87 1283.80,-301.46 1285.25,-302.69 1285.56,-304.57 1284.73,-307.10"/>
    </edge>
    <edge id=":meadow_10" function="internal">
        <lane id=":meadow_10_0" index="0" speed="13.89" length="15.10" shape="1281.21,-300.87 1284.95,-301.32 1288.67,-302.05 1292.30,-303.10 1295.78,-304.52"/>
    </edge>
    <edge id=":meadow_11" function="internal">
        <lane id=":meadow_11_0" index="0" speed="9.38" length="15.63" shape="1281.21,-300.87 1285.70,-300.76 1289.33,-299.58 1292.08,-297.35 1293.96,-294.07"/>
    </edge>
    <edge id=":mill_0" function="internal">
        <lane id=":mill_0_0" index="0" speed="7.14" length="10.57" shape="607.71,-240.39 606.51,-243.40 604.88,-245.39 602.83,-246.36 600.35,-246.30"/>
    </edge>
    <edge id=":mill_1" function="internal">
        <lane id=":mill_1_0" index="0" speed="13.89" length="20.55" shape="610.79,-241.25 609.48,-247.08 609.51,-251.28 610.86,-255.37 613.47,-260.85"/>
    </edge>
    <edge id=":mill_2" function="internal">
        <lane id=":mill_2_0" index="0" speed="8.70" length="9.16" shape="610.79,-241.25 610.48,-245.78 612.42,-249.15 613.06,-249.50"/>
    </edge>
    <edge id=":mill_12" function="internal">
        <lane id=":mill_12_0" index="0" speed="8.70" length="10.51" shape="613.06,-249.50 616.60,-251.37 623.02,-252.42"/>
    </edge>
    <edge id=":mill_3" function="internal">
        <lane id=":mill_3_0" index="0" speed="6.53" length="10.57" shape="623.22,-249.22 619.87,-248.65 617.71,-247.41 616.74,-245.52 616.95,-242.97"/>
    </edge>
    <edge id=":mill_4" function="internal">
        <lane id=":mill_4_0" index="0" speed="13.89" length="23.07" shape="623.22,-249.22 618.23,-248.78 611.75,-248.04 605.28,-247.15 600.35,-246.30"/>
    </edge>
    <edge id=":mill_5" function="internal">
        <lane id=":mill_5_0" index="0" speed="8.14" length="4.97" shape="623.22,-249.22 618.26,-249.49"/>
    </edge>
    <edge id=":mill_13" function="internal">
        <lane id=":mill_13_0" index="0" speed="8.14" length="15.54" shape="618.26,-249.49 616.67,-249.58 612.86,-251.63 611.79,-255.39 613.47,-260.85"/>
    </edge>
    <edge id=":mill_6" function="internal">
        <lane id=":mill_6_0" index="0" speed="5.68" length="9.23" shape="619.23,-258.06 618.37,-255.43 618.71,-253.62 620.26,-252.61 623.02,-252.42"/>
    </edge>
    <edge id=":mill_7" function="internal">
        <lane id=":mill_7_0" index="0" speed="13.89" length="15.86" shape="619.23,-258.06 617.19,-253.84 616.07,-250.70 615.97,-247.47 616.95,-242.97"/>
    </edge>
    <edge id=":mill_8" function="internal">
        <lane id=":mill_8_0" index="0" speed="13.67" length="6.07" shape="616.35,-259.46 613.38,-254.56 613.14,-254.31"/>
    </edge>
    <edge id=":mill_14" function="internal">
        <lane id=":mill_14_0" index="0" speed="13.67" length="15.40" shape="613.14,-254.31 609.73,-250.74 605.38,-247.98 600.35,-246.30"/>
    </edge>
    <edge id=":mill_9" function="internal">
        <lane id=":mill_9_0" index="0" speed="12.30" length="17.28" shape="599.68,-249.42 602.33,-250.65 605.03,-253.19 607.79,-257.06 610.59,-262.24"/>
    </edge>
    <edge id=":mill_10" function="internal">
        <lane id=":mill_10_0" index="0" speed="13.89" length="23.55" shape="599.68,-249.42 604.69,-250.29 611.31,-251.20 617.96,-251.97 623.02,-252.42"/>
    </edge>
    <edge id=":mill_11" function="internal">
        <lane id=":mill_11_0" index="0" speed="9.14" length="5.78" shape="599.68,-249.42 604.86,-249.89 605.42,-249.74"/>
    </edge>
    <edge id=":mill_15" function="internal">
        <lane id=":mill_15_0" index="0" speed="9.14" length="12.17" shape="605.42,-249.74 608.95,-248.82 611.96,-246.23 613.87,-242.11"/>
    </edge>
    <edge id=":northgate_0" function="internal">
        <lane id=":northgate_0_0" index="0" speed="6.94" length="10.15" shape="709.79,603.73 707.29,603.63 705.26,604.51 703.72,606.36 702.65,609.19"/>
    </edge>
    <edge id=":northgate_1" function="internal">
        <lane id=":northgate_1_0" index="0" speed="16.67" length="21.12" shape="709.79,603.73 705.17,602.87 699.38,601.96 693.58,601.17 688.90,600.66"/>
    </edge>
    <edge id=":northgate_2" function="internal">
        <lane id=":northgate_2_0" index="0" speed="8.70" length="5.26" shape="709.79,603.73 704.79,602.11"/>
    </edge>
    <edge id=":northgate_12" function="internal">
        <lane id=":northgate_12_0" index="0" speed="8.70" length="11.52" shape="704.79,602.11 701.47,599.73 699.81,596.60 699.83,592.71"/>
    </edge>
    <edge id=":northgate_3" function="internal">
        <lane id=":northgate_3_0" index="0" speed="6.54" length="9.03" shape="706.10,593.97 705.96,596.43 706.64,598.36 708.14,599.75 710.46,600.61"/>
    </edge>
    <edge id=":northgate_4" function="internal">
        <lane id=":northgate_4_0" index="0" speed="13.89" length="15.61" shape="706.10,593.97 702.65,609.19"/>
    </edge>
    <edge id=":northgate_5" function="internal">
        <lane id=":northgate_5_0" index="0" speed="9.22" length="8.48" shape="702.96,593.34 701.46,596.94 698.61,599.36 697.80,599.60"/>
    </edge>
    <edge id=":northgate_13" function="internal">
        <lane id=":northgate_13_0" index="0" speed="9.22" length="9.04" shape="697.80,599.60 694.43,600.60 688.90,600.66"/>
    </edge>
    <edge id=":northgate_6" function="internal">
        <lane id=":northgate_6_0" index="0" speed="7.19" length="10.30" shape="689.18,597.47 692.02,597.34 694.22,596.40 695.77,594.64 696.69,592.08"/>
    </edge>
    <edge id=":northgate_7" function="internal">
        <lane id=":northgate_7_0" index="0" speed="16.67" length="21.52" shape="689.18,597.47 693.92,597.99 699.85,598.81 705.77,599.73 710.46,600.61"/>
    </edge>
    <edge id=":northgate_8" function="internal">
        <lane id=":northgate_8_0" index="0" speed="8.43" length="5.99" shape="689.18,597.47 694.64,598.57 695.00,598.79"/>
    </edge>
    <edge id=":northgate_14" function="internal">
        <lane id=":northgate_14_0" index="0" speed="8.43" length="11.80" shape="695.00,598.79 698.18,600.75 699.82,604.04 699.55,608.42"/>
    </edge>
    <edge id=":northgate_9" function="internal">
        <lane id=":northgate_9_0" index="0" speed="6.19" length="9.05" shape="693.34,606.86 693.59,604.34 692.94,602.46 691.38,601.24 688.90,600.66"/>
    </edge>
    <edge id=":northgate_10" function="internal">
        <lane id=":northgate_10_0" index="0" speed="13.89" length="15.15" shape="693.34,606.86 696.69,592.08"/>
    </edge>
    <edge id=":northgate_11" function="internal">
        <lane id=":northgate_11_0" index="0" speed="8.99" length="8.81" shape="696.44,607.64 698.21,603.63 701.14,601.12 701.69,600.98"/>
    </edge>
    <edge id=":northgate_15" function="internal">
        <lane id=":northgate_15_0" index="0" speed="8.99" length="8.90" shape="701.69,600.98 705.22,600.11 710.46,600.61"/>
    </edge>
    <edge id=":orchard_0" function="internal">
        <lane id=":orchard_0_0" index="0" speed="6.58" length="9.03" shape="-38.94,307.20 -40.14,305.05 -41.75,303.78 -43.76,303.38 -46.17,303.86"/>
    </edge>
    <edge id=":orchard_1" function="internal">
        <lane id=":orchard_1_0" index="0" speed="16.67" length="18.51" shape="-38.94,307.20 -39.97,303.06 -40.42,298.14 -40.41,293.16 -40.02,288.86"/>
    </edge>
    <edge id=":orchard_2" function="internal">
        <lane id=":orchard_2_0" index="0" speed="9.63" length="4.51" shape="-38.94,307.20 -39.61,303.35 -39.46,302.78"/>
    </edge>
    <edge id=":orchard_12" function="internal">
        <lane id=":orchard_12_0" index="0" speed="9.63" length="13.21" shape="-39.46,302.78 -38.62,299.65 -35.95,296.09 -31.61,292.67"/>
    </edge>
    <edge id=":orchard_3" function="internal">
        <lane id=":orchard_3_0" index="0" speed="8.42" length="13.33" shape="-29.87,295.35 -33.31,298.00 -35.48,300.67 -36.35,303.35 -35.95,306.05"/>
    </edge>
    <edge id=":orchard_4" function="internal">
        <lane id=":orchard_4_0" index="0" speed="12.50" length="18.41" shape="-29.87,295.35 -33.53,297.59 -37.83,300.00 -42.23,302.21 -46.17,303.86"/>
    </edge>
    <edge id=":orchard_5" function="internal">
        <lane id=":orchard_5_0" index="0" speed="7.39" length="18.49" shape="-29.87,295.35 -35.09,297.91 -38.51,297.68 -40.16,294.66 -40.02,288.86"/>
    </edge>
    <edge id=":orchard_6" function="internal">
        <lane id=":orchard_6_0" index="0" speed="5.51" length="9.55" shape="-36.86,289.31 -36.93,292.31 -36.08,293.87 -34.30,293.99 -31.61,292.67"/>
    </edge>
    <edge id=":orchard_7" function="internal">
        <lane id=":orchard_7_0" index="0" speed="16.67" length="16.91" shape="-36.86,289.31 -37.27,293.36 -37.34,297.79 -36.95,302.16 -35.95,306.05"/>
    </edge>
    <edge id=":orchard_8" function="internal">
        <lane id=":orchard_8_0" index="0" speed="11.06" length="4.85" shape="-36.86,289.31 -38.12,293.80 -38.20,293.96"/>
    </edge>
    <edge id=":orchard_13" function="internal">
        <lane id=":orchard_13_0" index="0" speed="11.06" length="12.95" shape="-38.20,293.96 -40.39,298.22 -43.23,301.82 -46.17,303.86"/>
    </edge>
    <edge id=":orchard_9" function="internal">
        <lane id=":orchard_9_0" index="0" speed="10.08" length="14.67" shape="-47.23,300.84 -44.61,299.33 -42.54,296.83 -41.01,293.34 -40.02,288.86"/>
    </edge>
    <edge id=":orchard_10" function="internal">
        <lane id=":orchard_10_0" index="0" speed="12.50" length="17.66" shape="-47.23,300.84 -43.39,299.24 -39.23,297.15 -35.16,294.86 -31.61,292.67"/>
    </edge>
    <edge id=":orchard_11" function="internal">
        <lane id=":orchard_11_0" index="0" speed="8.06" length="14.07" shape="-47.23,300.84 -43.46,300.09 -40.33,300.71 -37.82,302.70 -35.95,306.05"/>
    </edge>
    <edge id=":park_0" function="internal">
        <lane id=":park_0_0" index="0" speed="11.14" length="14.21" shape="935.60,-261.17 932.49,-264.29 929.47,-266.47 926.52,-267.71 923.65,-268.00"/>
    </edge>
    <edge id=":park_1" function="internal">
        <lane id=":park_1_0" index="0" speed="12.50" length="18.76" shape="935.60,-261.17 932.50,-265.38 930.55,-269.66 929.73,-274.00 930.05,-278.41"/>
    </edge>
    <edge id=":park_2" function="internal">
        <lane id=":park_2_0" index="0" speed="7.38" length="17.69" shape="935.60,-261.17 932.55,-265.68 932.30,-269.07 934.83,-271.33 940.17,-272.45"/>
    </edge>
    <edge id=":park_3" function="internal">
        <lane id=":park_3_0" index="0" speed="5.56" length="9.39" shape="940.43,-269.26 937.60,-268.67 936.25,-267.47 936.39,-265.67 938.01,-263.27"/>
    </edge>
    <edge id=":park_4" function="internal">
        <lane id=":park_4_0" index="0" speed="13.89" length="16.83" shape="940.43,-269.26 923.65,-268.00"/>
    </edge>
    <edge id=":park_5" function="internal">
        <lane id=":park_5_0" index="0" speed="7.94" length="5.43" shape="940.43,-269.26 935.13,-269.45 935.02,-269.50"/>
    </edge>
    <edge id=":park_12" function="internal">
        <lane id=":park_12_0" index="0" speed="7.94" length="11.54" shape="935.02,-269.50 931.63,-271.03 929.94,-274.02 930.05,-278.41"/>
    </edge>
    <edge id=":park_6" function="internal">
        <lane id=":park_6_0" index="0" speed="6.43" length="10.69" shape="933.19,-277.78 933.17,-275.19 934.33,-273.44 936.66,-272.53 940.17,-272.45"/>
    </edge>
    <edge id=":park_7" function="internal">
        <lane id=":park_7_0" index="0" speed="11.73" length="15.83" shape="933.19,-277.78 932.94,-274.13 933.66,-270.49 935.35,-266.87 938.01,-263.27"/>
    </edge>
    <edge id=":park_8" function="internal">
        <lane id=":park_8_0" index="0" speed="9.06" length="14.81" shape="933.19,-277.78 931.89,-273.68 929.87,-270.68 927.13,-268.79 923.65,-268.00"/>
    </edge>
    <edge id=":park_9" function="internal">
        <lane id=":park_9_0" index="0" speed="7.74" length="10.58" shape="923.45,-271.19 925.82,-271.77 927.71,-273.16 929.12,-275.37 930.05,-278.41"/>
    </edge>
    <edge id=":park_10" function="internal">
        <lane id=":park_10_0" index="0" speed="13.89" length="16.76" shape="923.45,-271.19 940.17,-272.45"/>
    </edge>
    <edge id=":park_11" function="internal">
        <lane id=":park_11_0" index="0" speed="12.19" length="3.82" shape="923.45,-271.19 927.07,-270.87 927.25,-270.80"/>
    </edge>
    <edge id=":park_13" function="internal">
        <lane id=":park_13_0" index="0" speed="12.19" length="13.31" shape="927.25,-270.80 930.71,-269.44 934.35,-266.91 938.01,-263.27"/>
    </edge>
    <edge id=":quarry_0" function="internal">
        <lane id=":quarry_0_0" index="0" speed="9.78" length="14.30" shape="240.10,562.47 235.85,562.48 232.33,563.31 229.55,564.95 227.49,567.41"/>
    </edge>
    <edge id=":quarry_1" function="internal">
        <lane id=":quarry_1_0" index="0" speed="16.67" length="18.27" shape="240.10,562.47 235.87,561.94 231.07,561.05 226.34,559.88 222.32,558.51"/>
    </edge>
    <edge id=":quarry_2" function="internal">
        <lane id=":quarry_2_0" index="0" speed="7.38" length="5.71" shape="240.10,562.47 234.80,561.33 234.59,561.14"/>
    </edge>
    <edge id=":quarry_12" function="internal">
        <lane id=":quarry_12_0" index="0" speed="7.38" length="11.91" shape="234.59,561.14 232.27,559.08 232.50,555.69 235.50,551.18"/>
    </edge>
    <edge id=":quarry_3" function="internal">
        <lane id=":quarry_3_0" index="0" speed="5.57" length="9.38" shape="237.93,553.27 236.33,555.67 236.21,557.47 237.55,558.67 240.37,559.28"/>
    </edge>
    <edge id=":quarry_4" function="internal">
        <lane id=":quarry_4_0" index="0" speed="12.50" length="17.59" shape="237.93,553.27 235.27,556.47 232.44,560.15 229.73,563.92 227.49,567.41"/>
    </edge>
    <edge id=":quarry_5" function="internal">
        <lane id=":quarry_5_0" index="0" speed="10.12" length="17.70" shape="237.93,553.27 234.15,556.84 230.29,558.91 226.34,559.46 222.32,558.51"/>
    </edge>
    <edge id=":quarry_6" function="internal">
        <lane id=":quarry_6_0" index="0" speed="8.94" length="13.66" shape="223.55,555.56 226.55,556.23 229.54,555.72 232.52,554.04 235.50,551.18"/>
    </edge>
    <edge id=":quarry_7" function="internal">
        <lane id=":quarry_7_0" index="0" speed="16.67" length="17.28" shape="223.55,555.56 227.43,556.90 231.82,557.98 236.29,558.79 240.37,559.28"/>
    </edge>
    <edge id=":quarry_8" function="internal">
        <lane id=":quarry_8_0" index="0" speed="7.78" length="3.39" shape="223.55,555.56 226.47,557.31"/>
    </edge>
    <edge id=":quarry_13" function="internal">
        <lane id=":quarry_13_0" index="0" speed="7.78" length="11.33" shape="226.47,557.31 227.08,557.68 228.92,560.36 229.05,563.61 227.49,567.41"/>
    </edge>
    <edge id=":quarry_9" function="internal">
        <lane id=":quarry_9_0" index="0" speed="6.24" length="9.05" shape="224.74,565.79 225.69,563.45 225.61,561.46 224.48,559.81 222.32,558.51"/>
    </edge>
    <edge id=":quarry_10" function="internal">
        <lane id=":quarry_10_0" index="0" speed="12.50" length="18.17" shape="224.74,565.79 227.03,562.22 229.85,558.29 232.80,554.45 235.50,551.18"/>
    </edge>
    <edge id=":quarry_11" function="internal">
        <lane id=":quarry_11_0" index="0" speed="10.89" length="17.91" shape="224.74,565.79 227.36,562.58 230.84,560.43 235.18,559.33 240.37,559.28"/>
    </edge>
    <edge id=":school_0" function="internal">
        <lane id=":school_0_0" index="0" speed="13.89" length="15.15" shape="1056.95,322.61 1053.23,322.00 1049.51,321.23 1045.81,320.31 1042.19,319.27"/>
    </edge>
    <edge id=":school_1" function="internal">
        <lane id=":school_1_0" index="0" speed="8.06" length="4.18" shape="1056.95,322.61 1053.20,321.49 1053.00,321.32"/>
    </edge>
    <edge id=":school_6" function="internal">
        <lane id=":school_6_0" index="0" speed="8.06" length="10.42" shape="1053.00,321.32 1050.73,319.37 1049.54,316.26 1049.63,312.16"/>
    </edge>
    <edge id=":school_2" function="internal">
        <lane id=":school_2_0" index="0" speed="6.58" length="9.38" shape="1052.79,312.67 1052.72,315.33 1053.47,317.35 1055.03,318.72 1057.41,319.44"/>
    </edge>
    <edge id=":school_3" function="internal">
        <lane id=":school_3_0" index="0" speed="7.77" length="14.75" shape="1052.79,312.67 1051.57,316.61 1049.39,319.02 1046.26,319.91 1042.19,319.27"/>
    </edge>
    <edge id=":school_4" function="internal">
        <lane id=":school_4_0" index="0" speed="6.22" length="9.05" shape="1043.13,316.21 1045.63,316.60 1047.55,316.06 1048.88,314.58 1049.63,312.16"/>
    </edge>
    <edge id=":school_5" function="internal">
        <lane id=":school_5_0" index="0" speed="13.89" length="14.65" shape="1043.13,316.21 1046.68,317.24 1050.20,318.11 1053.76,318.85 1057.41,319.44"/>
    </edge>
    <edge id=":southgate_0" function="internal">
        <lane id=":southgate_0_0" index="0" speed="11.14" length="17.91" shape="771.16,-558.79 767.95,-557.95 764.84,-555.67 761.83,-551.93 758.92,-546.75"/>
    </edge>
    <edge id=":southgate_1" function="internal">
        <lane id=":southgate_1_0" index="0" speed="16.67" length="24.92" shape="771.16,-558.79 765.87,-558.42 758.74,-557.72 751.63,-556.89 746.38,-556.17"/>
    </edge>
    <edge id=":southgate_2" function="internal">
        <lane id=":southgate_2_0" index="0" speed="8.40" length="4.77" shape="771.16,-558.79 766.40,-559.17"/>
    </edge>
    <edge id=":southgate_12" function="internal">
        <lane id=":southgate_12_0" index="0" speed="8.40" length="13.17" shape="766.40,-559.17 765.55,-559.23 761.77,-561.01 759.81,-564.13 759.67,-568.59"/>
    </edge>
    <edge id=":southgate_3" function="internal">
        <lane id=":southgate_3_0" index="0" speed="6.14" length="9.06" shape="766.00,-567.64 765.99,-565.09 766.82,-563.30 768.51,-562.27 771.04,-561.99"/>
    </edge>
    <edge id=":southgate_4" function="internal">
        <lane id=":southgate_4_0" index="0" speed="13.89" length="22.19" shape="766.00,-567.64 764.88,-561.47 763.54,-556.86 761.66,-552.42 758.92,-546.75"/>
    </edge>
    <edge id=":southgate_5" function="internal">
        <lane id=":southgate_5_0" index="0" speed="11.14" length="10.05" shape="762.84,-568.12 761.27,-563.80 758.01,-560.38 757.36,-560.04"/>
    </edge>
    <edge id=":southgate_13" function="internal">
        <lane id=":southgate_13_0" index="0" speed="11.14" length="11.72" shape="757.36,-560.04 753.04,-557.83 746.38,-556.17"/>
    </edge>
    <edge id=":southgate_6" function="internal">
        <lane id=":southgate_6_0" index="0" speed="9.48" length="15.54" shape="745.87,-559.33 750.06,-560.51 753.23,-562.53 755.38,-565.38 756.51,-569.07"/>
    </edge>
    <edge id=":southgate_7" function="internal">
        <lane id=":southgate_7_0" index="0" speed="16.67" length="25.32" shape="745.87,-559.33 751.18,-560.06 758.43,-560.89 765.70,-561.61 771.04,-561.99"/>
    </edge>
    <edge id=":southgate_8" function="internal">
        <lane id=":southgate_8_0" index="0" speed="8.14" length="6.99" shape="745.87,-559.33 752.84,-559.66"/>
    </edge>
    <edge id=":southgate_14" function="internal">
        <lane id=":southgate_14_0" index="0" speed="8.14" length="14.59" shape="752.84,-559.66 756.87,-557.90 757.93,-554.07 756.04,-548.15"/>
    </edge>
    <edge id=":southgate_9" function="internal">
        <lane id=":southgate_9_0" index="0" speed="5.58" length="9.35" shape="750.28,-550.93 751.19,-553.65 750.85,-555.43 749.24,-556.27 746.38,-556.17"/>
    </edge>
    <edge id=":southgate_10" function="internal">
        <lane id=":southgate_10_0" index="0" speed="13.89" length="19.31" shape="750.28,-550.93 752.81,-556.07 754.43,-559.68 755.52,-563.45 756.51,-569.07"/>
    </edge>
    <edge id=":southgate_11" function="internal">
        <lane id=":southgate_11_0" index="0" speed="12.57" length="12.92" shape="753.16,-549.54 756.46,-554.83 760.54,-558.67 761.52,-559.14"/>
    </edge>
    <edge id=":southgate_15" function="internal">
        <lane id=":southgate_15_0" index="0" speed="12.57" length="10.05" shape="761.52,-559.14 765.40,-561.05 771.04,-561.99"/>
    </edge>
    <edge id=":station_0" function="internal">
        <lane id=":station_0_0" index="0" speed="8.96" length="12.38" shape="1098.66,72.72 1095.19,73.96 1092.58,75.67 1090.83,77.85 1089.94,80.49"/>
    </edge>
    <edge id=":station_1" function="internal">
        <lane id=":station_1_0" index="0" speed="13.89" length="19.29" shape="1098.66,72.72 1093.12,74.01 1089.21,74.40 1085.26,74.05 1079.63,73.10"/>
    </edge>
    <edge id=":station_2" function="internal">
        <lane id=":station_2_0" index="0" speed="8.79" length="8.56" shape="1097.86,69.62 1093.71,69.81 1090.41,68.03 1090.05,67.47"/>
    </edge>
    <edge id=":station_12" function="internal">
        <lane id=":station_12_0" index="0" speed="8.79" length="9.81" shape="1090.05,67.47 1087.95,64.26 1086.33,58.51"/>
    </edge>
    <edge id=":station_3" function="internal">
        <lane id=":station_3_0" index="0" speed="6.66" length="10.08" shape="1089.48,57.95 1090.37,60.89 1091.79,62.78 1093.75,63.62 1096.26,63.43"/>
    </edge>
    <edge id=":station_4" function="internal">
        <lane id=":station_4_0" index="0" speed="11.11" length="22.59" shape="1089.48,57.95 1090.04,62.86 1090.34,69.22 1090.33,75.58 1089.94,80.49"/>
    </edge>
    <edge id=":station_5" function="internal">
        <lane id=":station_5_0" index="0" speed="8.23" length="6.90" shape="1089.48,57.95 1089.84,63.96 1089.54,64.79"/>
    </edge>
    <edge id=":station_13" function="internal">
        <lane id=":station_13_0" index="0" speed="8.23" length="12.16" shape="1089.54,64.79 1088.40,67.95 1085.18,69.95 1080.17,69.94"/>
    </edge>
    <edge id=":station_6" function="internal">
        <lane id=":station_6_0" index="0" speed="5.89" length="9.11" shape="1081.25,63.64 1083.88,63.71 1085.61,62.88 1086.43,61.15 1086.33,58.51"/>
    </edge>
    <edge id=":station_7" function="internal">
        <lane id=":station_7_0" index="0" speed="13.89" length="15.22" shape="1081.25,63.64 1085.69,64.40 1088.80,64.71 1091.89,64.43 1096.26,63.43"/>
    </edge>
    <edge id=":station_8" function="internal">
        <lane id=":station_8_0" index="0" speed="9.16" length="9.69" shape="1080.71,66.79 1085.46,68.36 1088.58,71.16 1088.75,71.62"/>
    </edge>
    <edge id=":station_14" function="internal">
        <lane id=":station_14_0" index="0" speed="9.16" length="9.11" shape="1088.75,71.62 1090.07,75.21 1089.94,80.49"/>
    </edge>
    <edge id=":station_9" function="internal">
        <lane id=":station_9_0" index="0" speed="7.19" length="11.18" shape="1086.78,79.98 1086.67,77.49 1085.44,75.51 1083.09,74.04 1079.63,73.10"/>
    </edge>
    <edge id=":station_10" function="internal">
        <lane id=":station_10_0" index="0" speed="11.11" length="21.53" shape="1086.78,79.98 1087.17,75.24 1087.18,69.24 1086.88,63.25 1086.33,58.51"/>
    </edge>
    <edge id=":station_11" function="internal">
        <lane id=":station_11_0" index="0" speed="10.70" length="4.01" shape="1086.78,79.98 1087.79,76.10"/>
    </edge>
    <edge id=":station_15" function="internal">
        <lane id=":station_15_0" index="0" speed="10.70" length="13.96" shape="1087.79,76.10 1088.10,74.92 1090.25,70.98 1093.24,68.19 1097.06,66.53"/>
    </edge>
    <edge id=":westgate_0" function="internal">
        <lane id=":westgate_0_0" index="0" speed="6.41" length="9.09" shape="6.54,26.20 4.02,26.06 2.10,26.76 0.79,28.31 0.09,30.71"/>
    </edge>
    <edge id=":westgate_1" function="internal">
        <lane id=":westgate_1_0" index="0" speed="13.89" length="14.59" shape="6.54,26.20 -7.88,23.92"/>
    </edge>
    <edge id=":westgate_2" function="internal">
        <lane id=":westgate_2_0" index="0" speed="8.56" length="8.00" shape="7.17,23.06 3.36,21.52 1.10,18.71 1.05,18.43"/>
    </edge>
    <edge id=":westgate_12" function="internal">
        <lane id=":westgate_12_0" index="0" speed="8.56" length="9.23" shape="1.05,18.43 0.39,14.65 1.22,9.33"/>
    </edge>
    <edge id=":westgate_3" function="internal">
        <lane id=":westgate_3_0" index="0" speed="6.37" length="9.04" shape="4.31,10.16 4.01,12.64 4.59,14.57 6.06,15.95 8.42,16.79"/>
    </edge>
    <edge id=":westgate_4" function="internal">
        <lane id=":westgate_4_0" index="0" speed="16.67" length="20.99" shape="4.31,10.16 3.20,14.71 1.97,20.39 0.86,26.09 0.09,30.71"/>
    </edge>
    <edge id=":westgate_5" function="internal">
        <lane id=":westgate_5_0" index="0" speed="9.34" length="5.36" shape="4.31,10.16 2.40,15.17"/>
    </edge>
    <edge id=":westgate_13" function="internal">
        <lane id=":westgate_13_0" index="0" speed="9.34" length="12.11" shape="2.40,15.17 -0.21,18.60 -3.51,20.46 -7.51,20.74"/>
    </edge>
    <edge id=":westgate_6" function="internal">
        <lane id=":westgate_6_0" index="0" speed="7.35" length="10.47" shape="-6.78,14.39 -3.86,14.35 -1.56,13.49 0.13,11.82 1.22,9.33"/>
    </edge>
    <edge id=":westgate_7" function="internal">
        <lane id=":westgate_7_0" index="0" speed="13.89" length="15.38" shape="-6.78,14.39 8.42,16.79"/>
    </edge>
    <edge id=":westgate_8" function="internal">
        <lane id=":westgate_8_0" index="0" speed="8.65" length="8.49" shape="-7.14,17.57 -3.33,18.77 -0.86,21.37 -0.61,22.24"/>
    </edge>
    <edge id=":westgate_14" function="internal">
        <lane id=":westgate_14_0" index="0" speed="8.65" length="8.60" shape="-0.61,22.24 0.28,25.35 0.09,30.71"/>
    </edge>
    <edge id=":westgate_9" function="internal">
        <lane id=":westgate_9_0" index="0" speed="6.47" length="9.11" shape="-3.08,30.25 -3.08,27.73 -3.87,25.83 -5.47,24.56 -7.88,23.92"/>
    </edge>
    <edge id=":westgate_10" function="internal">
        <lane id=":westgate_10_0" index="0" speed="16.67" length="21.37" shape="-3.08,30.25 -2.29,25.58 -1.15,19.74 0.10,13.94 1.22,9.33"/>
    </edge>
    <edge id=":westgate_11" function="internal">
        <lane id=":westgate_11_0" index="0" speed="8.59" length="5.95" shape="-3.08,30.25 -1.75,25.05 -1.44,24.57"/>
    </edge>
    <edge id=":westgate_15" function="internal">
        <lane id=":westgate_15_0" index="0" speed="8.59" length="11.27" shape="-1.44,24.57 0.51,21.60 3.69,19.89 7.79,19.93"/>
    </edge>
    <edge id=":wharf_0" function="internal">
        <lane id=":wharf_0_0" index="0" speed="16.67" length="13.73" shape="74.41,-246.12 73.04,-242.85 71.86,-239.75 70.81,-236.61 69.83,-233.20"/>
    </edge>
    <edge id=":wharf_1" function="internal">
        <lane id=":wharf_1_0" index="0" speed="7.91" length="3.97" shape="74.41,-246.12 72.32,-242.74"/>
    </edge>
    <edge id=":wharf_6" function="internal">
        <lane id=":wharf_6_0" index="0" speed="7.91" length="10.42" shape="72.32,-242.74 69.67,-240.90 66.46,-240.61 62.69,-241.87"/>
    </edge>
    <edge id=":wharf_2" function="internal">
        <lane id=":wharf_2_0" index="0" speed="6.40" length="9.04" shape="64.12,-244.73 66.49,-243.94 68.50,-244.12 70.17,-245.28 71.48,-247.40"/>
    </edge>
    <edge id=":wharf_3" function="internal">
        <lane id=":wharf_3_0" index="0" speed="8.63" length="14.10" shape="64.12,-244.73 67.39,-242.55 69.43,-239.90 70.24,-236.79 69.83,-233.20"/>
    </edge>
    <edge id=":wharf_4" function="internal">
        <lane id=":wharf_4_0" index="0" speed="7.24" length="9.67" shape="66.74,-234.03 67.00,-236.44 66.41,-238.55 64.98,-240.36 62.69,-241.87"/>
    </edge>
    <edge id=":wharf_5" function="internal">
        <lane id=":wharf_5_0" index="0" speed="16.67" length="14.20" shape="66.74,-234.03 67.74,-237.51 68.85,-240.81 70.08,-244.05 71.48,-247.40"/>
    </edge>

    <edge id="chapel-college" from="chapel" to="college" priority="2">
        <lane id="chapel-college_0" index="0" speed="13.89" length="325.35" shape="425.00,337.80 748.12,299.79"/>
    </edge>
    <edge id="chapel-market" from="chapel" to="market" priority="1">
        <lane id="chapel-market_0" index="0" speed="11.11" length="269.83" shape="416.36,335.93 303.28,90.93"/>
    </edge>
    <edge id="chapel-quarry" from="chapel" to="quarry" priority="1">
        <lane id="chapel-quarry_0" index="0" speed="11.11" length="275.45" shape="417.97,344.80 237.93,553.27"/>
    </edge>
    <edge id="college-chapel" from="college" to="chapel" priority="2">
        <lane id="college-chapel_0" index="0" speed="13.89" length="325.35" shape="748.50,302.96 425.38,340.98"/>
    </edge>
    <edge id="college-hall" from="college" to="hall" priority="4">
        <lane id="college-hall_0" index="0" speed="13.89" length="288.35" shape="753.26,293.35 678.96,14.74"/>
        <lane id="college-hall_1" index="1" speed="13.89" length="288.35" shape="756.35,292.53 682.05,13.91"/>
    </edge>
    <edge id="college-northgate" from="college" to="northgate" priority="4">
        <lane id="college-northgate_0" index="0" speed="13.89" length="289.38" shape="762.85,310.20 706.10,593.97"/>
        <lane id="college-northgate_1" index="1" speed="13.89" length="289.38" shape="759.72,309.58 702.96,593.34"/>
    </edge>
    <edge id="college-school" from="college" to="school" priority="2" shape="760.00,300.00 788.10,294.80 816.40,291.20 844.90,289.20 873.60,288.80 902.50,290.00 931.60,292.80 960.90,297.20 990.40,303.20 1020.10,310.80 1050.00,320.00">
        <lane id="college-school_0" index="0" speed="13.89" length="277.13" shape="769.71,296.58 787.85,293.22 816.24,289.61 844.83,287.60 873.62,287.20 902.61,288.40 931.80,291.21 961.18,295.62 990.76,301.64 1020.53,309.26 1043.13,316.21"/>
    </edge>
    <edge id="docks-wharf" from="docks" to="wharf" priority="1">
        <lane id="docks-wharf_0" index="0" speed="13.89" length="216.23" shape="-129.28,-341.43 64.12,-244.73"/>
    </edge>
    <edge id="east-eastgate" from="east" to="eastgate" priority="4">
        <lane id="east-eastgate_0" index="0" speed="13.89" length="254.98" shape="1659.45,24.77 1406.15,-4.46"/>
        <lane id="east-eastgate_1" index="1" speed="13.89" length="254.98" shape="1659.82,21.59 1406.52,-7.64"/>
    </edge>
    <edge id="eastgate-east" from="eastgate" to="east" priority="4">
        <lane id="eastgate-east_0" index="0" speed="13.89" length="254.98" shape="1407.25,-14.00 1660.55,15.23"/>
        <lane id="eastgate-east_1" index="1" speed="13.89" length="254.98" shape="1406.89,-10.82 1660.18,18.41"/>
    </edge>
    <edge id="eastgate-heath" from="eastgate" to="heath" priority="3">
        <lane id="eastgate-heath_0" index="0" speed="16.67" length="356.93" shape="1399.23,2.66 1332.88,353.36"/>
    </edge>
    <edge id="eastgate-meadow" from="eastgate" to="meadow" priority="3">
        <lane id="eastgate-meadow_0" index="0" speed="16.67" length="292.42" shape="1394.68,-19.52 1290.97,-292.94"/>
    </edge>
    <edge id="eastgate-station" from="eastgate" to="station" priority="4">
        <lane id="eastgate-station_0" index="0" speed="13.89" length="301.91" shape="1390.99,-2.72 1098.66,72.72"/>
        <lane id="eastgate-station_1" index="1" speed="13.89" length="301.91" shape="1390.19,-5.82 1097.86,69.62"/>
    </edge>
    <edge id="estate-heath" from="estate" to="heath" priority="1">
        <lane id="estate-heath_0" index="0" speed="13.89" length="229.51" shape="1539.26,471.42 1335.95,364.92"/>
    </edge>
    <edge id="farm-heath" from="farm" to="heath" priority="3" shape="980.00,660.00 1030.30,649.80 1077.20,635.20 1120.70,616.20 1160.80,592.80 1197.50,565.00 1230.80,532.80 1260.70,496.20 1287.20,455.20 1310.30,409.80 1330.00,360.00">
        <lane id="farm-heath_0" index="0" speed="16.67" length="467.67" shape="989.44,656.45 1029.90,648.25 1076.64,633.70 1119.97,614.77 1159.91,591.47 1196.46,563.78 1229.62,531.72 1259.40,495.26 1285.81,454.40 1308.84,409.14 1325.55,366.90"/>
    </edge>
    <edge id="farm-northgate" from="farm" to="northgate" priority="3">
        <lane id="farm-northgate_0" index="0" speed="16.67" length="271.05" shape="974.83,660.53 709.79,603.73"/>
    </edge>
    <edge id="farm-village" from="farm" to="village" priority="1">
        <lane id="farm-village_0" index="0" speed="13.89" length="188.03" shape="988.17,665.91 1121.13,798.87"/>
    </edge>
    <edge id="ferry-foundry" from="ferry" to="foundry" priority="1">
        <lane id="ferry-foundry_0" index="0" speed="11.11" length="297.89" shape="389.86,-490.84 333.25,-198.37"/>
    </edge>
    <edge id="ferry-marina" from="ferry" to="marina" priority="1">
        <lane id="ferry-marina_0" index="0" speed="13.89" length="197.74" shape="384.63,-506.37 288.60,-679.22"/>
    </edge>
    <edge id="ferry-southgate" from="ferry" to="southgate" priority="3">
        <lane id="ferry-southgate_0" index="0" speed="16.67" length="354.53" shape="395.91,-502.58 745.87,-559.33"/>
    </edge>
    <edge id="ferry-wharf" from="ferry" to="wharf" priority="3" shape="390.00,-500.00 343.60,-488.40 300.40,-473.60 260.40,-455.60 223.60,-434.40 190.00,-410.00 159.60,-382.40 132.40,-351.60 108.40,-317.60 87.60,-280.40 70.00,-240.00">
        <lane id="ferry-wharf_0" index="0" speed="16.67" length="413.95" shape="381.64,-496.26 344.05,-486.86 300.99,-472.11 261.13,-454.17 224.47,-433.06 191.01,-408.76 160.74,-381.27 133.66,-350.61 109.76,-316.75 89.04,-279.69 74.41,-246.12"/>
    </edge>
    <edge id="foundry-ferry" from="foundry" to="ferry" priority="1">
        <lane id="foundry-ferry_0" index="0" speed="11.11" length="297.89" shape="330.11,-198.98 386.71,-491.45"/>
    </edge>
    <edge id="foundry-market" from="foundry" to="market" priority="1">
        <lane id="foundry-market_0" index="0" speed="11.11" length="253.56" shape="330.89,-183.56 302.89,68.46"/>
    </edge>
    <edge id="foundry-mill" from="foundry" to="mill" priority="2">
        <lane id="foundry-mill_0" index="0" speed="13.89" length="267.30" shape="338.31,-193.42 599.68,-249.42"/>
    </edge>
    <edge id="hall-college" from="hall" to="college" priority="4">
        <lane id="hall-college_0" index="0" speed="13.89" length="288.35" shape="688.24,12.26 762.54,290.88"/>
        <lane id="hall-college_1" index="1" speed="13.89" length="288.35" shape="685.15,13.09 759.44,291.71"/>
    </edge>
    <edge id="hall-market" from="hall" to="market" priority="4">
        <lane id="hall-market_0" index="0" speed="13.89" length="368.02" shape="670.39,6.93 310.26,82.74"/>
        <lane id="hall-market_1" index="1" speed="13.89" length="368.02" shape="669.73,3.80 309.60,79.61"/>
    </edge>
    <edge id="hall-mill" from="hall" to="mill" priority="4">
        <lane id="hall-mill_0" index="0" speed="13.89" length="240.14" shape="672.46,-9.14 607.71,-240.39"/>
        <lane id="hall-mill_1" index="1" speed="13.89" length="240.14" shape="675.54,-10.00 610.79,-241.25"/>
    </edge>
    <edge id="hall-station" from="hall" to="station" priority="4">
        <lane id="hall-station_0" index="0" speed="13.89" length="392.26" shape="694.58,-2.38 1081.25,63.64"/>
        <lane id="hall-station_1" index="1" speed="13.89" length="392.26" shape="694.04,0.77 1080.71,66.79"/>
    </edge>
    <edge id="heath-eastgate" from="heath" to="eastgate" priority="3">
        <lane id="heath-eastgate_0" index="0" speed="16.67" length="356.93" shape="1329.74,352.77 1396.09,2.06"/>
    </edge>
    <edge id="heath-estate" from="heath" to="estate" priority="1">
        <lane id="heath-estate_0" index="0" speed="13.89" length="229.51" shape="1337.44,362.09 1540.74,468.58"/>
    </edge>
    <edge id="heath-farm" from="heath" to="farm" priority="3" shape="1330.00,360.00 1310.30,409.80 1287.20,455.20 1260.70,496.20 1230.80,532.80 1197.50,565.00 1160.80,592.80 1120.70,616.20 1077.20,635.20 1030.30,649.80 980.00,660.00">
        <lane id="heath-farm_0" index="0" speed="16.67" length="470.85" shape="1328.52,368.08 1311.76,410.46 1288.59,456.00 1262.00,497.14 1231.98,533.88 1198.54,566.22 1161.69,594.13 1121.43,617.63 1077.76,636.70 1030.70,651.35 990.08,659.59"/>
    </edge>
    <edge id="heath-school" from="heath" to="school" priority="2">
        <lane id="heath-school_0" index="0" speed="13.89" length="267.53" shape="1321.80,360.44 1056.95,322.61"/>
    </edge>
    <edge id="hill-orchard" from="hill" to="orchard" priority="1">
        <lane id="hill-orchard_0" index="0" speed="13.89" length="204.80" shape="-240.53,368.49 -47.23,300.84"/>
    </edge>
    <edge id="hospital-park" from="hospital" to="park" priority="1">
        <lane id="hospital-park_0" index="0" speed="13.89" length="144.72" shape="961.57,-419.69 933.19,-277.78"/>
    </edge>
    <edge id="marina-ferry" from="marina" to="ferry" priority="1">
        <lane id="marina-ferry_0" index="0" speed="13.89" length="197.74" shape="291.40,-680.78 387.43,-507.92"/>
    </edge>
    <edge id="market-chapel" from="market" to="chapel" priority="1">
        <lane id="market-chapel_0" index="0" speed="11.11" length="269.83" shape="306.19,89.59 419.26,334.59"/>
    </edge>
    <edge id="market-foundry" from="market" to="foundry" priority="1">
        <lane id="market-foundry_0" index="0" speed="11.11" length="253.56" shape="299.71,68.10 327.71,-183.91"/>
    </edge>
    <edge id="market-hall" from="market" to="hall" priority="4">
        <lane id="market-hall_0" index="0" speed="13.89" length="368.02" shape="308.28,73.35 668.41,-2.47"/>
        <lane id="market-hall_1" index="1" speed="13.89" length="368.02" shape="308.94,76.48 669.07,0.67"/>
    </edge>
    <edge id="market-orchard" from="market" to="orchard" priority="1">
        <lane id="market-orchard_0" index="0" speed="11.11" length="377.48" shape="287.04,90.29 -29.87,295.35"/>
    </edge>
    <edge id="market-westgate" from="market" to="westgate" priority="4">
        <lane id="market-westgate_0" index="0" speed="13.89" length="283.15" shape="284.19,81.73 6.54,26.20"/>
        <lane id="market-westgate_1" index="1" speed="13.89" length="283.15" shape="284.81,78.59 7.17,23.06"/>
    </edge>
    <edge id="meadow-eastgate" from="meadow" to="eastgate" priority="3">
        <lane id="meadow-eastgate_0" index="0" speed="16.67" length="292.42" shape="1293.96,-294.07 1397.67,-20.66"/>
    </edge>
    <edge id="meadow-park" from="meadow" to="park" priority="2">
        <lane id="meadow-park_0" index="0" speed="13.89" length="342.22" shape="1281.47,-297.68 940.43,-269.26"/>
    </edge>
    <edge id="meadow-retail" from="meadow" to="retail" priority="1">
        <lane id="meadow-retail_0" index="0" speed="13.89" length="225.43" shape="1295.78,-304.52 1499.31,-401.44"/>
    </edge>
    <edge id="meadow-southgate" from="meadow" to="southgate" priority="3" shape="1290.00,-300.00 1263.10,-354.80 1230.40,-403.20 1191.90,-445.20 1147.60,-480.80 1097.50,-510.00 1041.60,-532.80 979.90,-549.20 912.40,-559.20 839.10,-562.80 760.00,-560.00">
        <lane id="meadow-southgate_0" index="0" speed="16.67" length="614.60" shape="1284.73,-307.10 1261.71,-354.00 1229.14,-402.21 1190.80,-444.03 1146.69,-479.48 1096.79,-508.56 1041.09,-531.28 979.58,-547.63 912.24,-557.61 839.09,-561.20 771.16,-558.79"/>
    </edge>
    <edge id="mill-foundry" from="mill" to="foundry" priority="2">
        <lane id="mill-foundry_0" index="0" speed="13.89" length="267.30" shape="600.35,-246.30 338.98,-190.29"/>
    </edge>
    <edge id="mill-hall" from="mill" to="hall" priority="4">
        <lane id="mill-hall_0" index="0" speed="13.89" length="240.14" shape="616.95,-242.97 681.70,-11.73"/>
        <lane id="mill-hall_1" index="1" speed="13.89" length="240.14" shape="613.87,-242.11 678.62,-10.86"/>
    </edge>
    <edge id="mill-park" from="mill" to="park" priority="2">
        <lane id="mill-park_0" index="0" speed="13.89" length="301.02" shape="623.02,-252.42 923.45,-271.19"/>
    </edge>
    <edge id="mill-southgate" from="mill" to="southgate" priority="4">
        <lane id="mill-southgate_0" index="0" speed="13.89" length="320.71" shape="610.59,-262.24 750.28,-550.93"/>
        <lane id="mill-southgate_1" index="1" speed="13.89" length="320.71" shape="613.47,-260.85 753.16,-549.54"/>
    </edge>
    <edge id="north-northgate" from="north" to="northgate" priority="4">
        <lane id="north-northgate_0" index="0" speed="13.89" length="197.88" shape="645.34,798.84 693.34,606.86"/>
        <lane id="north-northgate_1" index="1" speed="13.89" length="197.88" shape="648.45,799.61 696.44,607.64"/>
    </edge>
    <edge id="northgate-college" from="northgate" to="college" priority="4">
        <lane id="northgate-college_0" index="0" speed="13.89" length="289.38" shape="696.69,592.08 753.44,308.32"/>
        <lane id="northgate-college_1" index="1" speed="13.89" length="289.38" shape="699.83,592.71 756.58,308.95"/>
    </edge>
    <edge id="northgate-farm" from="northgate" to="farm" priority="3">
        <lane id="northgate-farm_0" index="0" speed="16.67" length="271.05" shape="710.46,600.61 975.50,657.40"/>
    </edge>
    <edge id="northgate-north" from="northgate" to="north" priority="4">
        <lane id="northgate-north_0" index="0" speed="13.89" length="197.88" shape="702.65,609.19 654.66,801.16"/>
        <lane id="northgate-north_1" index="1" speed="13.89" length="197.88" shape="699.55,608.42 651.55,800.39"/>
    </edge>
    <edge id="northgate-quarry" from="northgate" to="quarry" priority="3">
        <lane id="northgate-quarry_0" index="0" speed="16.67" length="450.43" shape="688.90,600.66 240.10,562.47"/>
    </edge>
    <edge id="orchard-hill" from="orchard" to="hill" priority="1">
        <lane id="orchard-hill_0" index="0" speed="13.89" length="204.80" shape="-46.17,303.86 -239.47,371.51"/>
    </edge>
    <edge id="orchard-market" from="orchard" to="market" priority="1">
        <lane id="orchard-market_0" index="0" speed="11.11" length="377.48" shape="-31.61,292.67 285.31,87.60"/>
    </edge>
    <edge id="orchard-quarry" from="orchard" to="quarry" priority="3" shape="-40.00,300.00 -26.50,335.00 -10.00,368.00 9.50,399.00 32.00,428.00 57.50,455.00 86.00,480.00 117.50,503.00 152.00,524.00 189.50,543.00 230.00,560.00">
        <lane id="orchard-quarry_0" index="0" speed="16.67" length="372.09" shape="-35.95,306.05 -25.03,334.35 -8.60,367.21 10.81,398.08 33.22,426.96 58.61,453.85 87.00,478.75 118.39,501.67 152.78,522.60 190.17,541.55 223.55,555.56"/>
    </edge>
    <edge id="orchard-westgate" from="orchard" to="westgate" priority="3">
        <lane id="orchard-westgate_0" index="0" speed="16.67" length="261.23" shape="-40.02,288.86 -3.08,30.25"/>
    </edge>
    <edge id="park-hospital" from="park" to="hospital" priority="1">
        <lane id="park-hospital_0" index="0" speed="13.89" length="144.72" shape="930.05,-278.41 958.43,-420.31"/>
    </edge>
    <edge id="park-meadow" from="park" to="meadow" priority="2">
        <lane id="park-meadow_0" index="0" speed="13.89" length="342.22" shape="940.17,-272.45 1281.21,-300.87"/>
    </edge>
    <edge id="park-mill" from="park" to="mill" priority="2">
        <lane id="park-mill_0" index="0" speed="13.89" length="301.02" shape="923.65,-268.00 623.22,-249.22"/>
    </edge>
    <edge id="park-station" from="park" to="station" priority="1" shape="930.00,-270.00 955.00,-241.40 978.00,-211.60 999.00,-180.60 1018.00,-148.40 1035.00,-115.00 1050.00,-80.40 1063.00,-44.60 1074.00,-7.60 1083.00,30.60 1090.00,70.00">
        <lane id="park-station_0" index="0" speed="11.11" length="360.18" shape="938.01,-263.27 956.24,-242.42 979.30,-212.54 1000.35,-181.46 1019.40,-149.17 1036.45,-115.68 1051.49,-80.99 1064.52,-45.10 1075.55,-8.01 1084.57,30.28 1089.48,57.95"/>
    </edge>
    <edge id="quarry-chapel" from="quarry" to="chapel" priority="1">
        <lane id="quarry-chapel_0" index="0" speed="11.11" length="275.45" shape="235.50,551.18 415.54,342.71"/>
    </edge>
    <edge id="quarry-northgate" from="quarry" to="northgate" priority="3">
        <lane id="quarry-northgate_0" index="0" speed="16.67" length="450.43" shape="240.37,559.28 689.18,597.47"/>
    </edge>
    <edge id="quarry-orchard" from="quarry" to="orchard" priority="3" shape="230.00,560.00 189.50,543.00 152.00,524.00 117.50,503.00 86.00,480.00 57.50,455.00 32.00,428.00 9.50,399.00 -10.00,368.00 -26.50,335.00 -40.00,300.00">
        <lane id="quarry-orchard_0" index="0" speed="16.67" length="374.67" shape="222.32,558.51 188.83,544.45 151.22,525.40 116.61,504.33 85.00,481.25 56.39,456.15 30.78,429.04 8.19,399.92 -11.40,368.79 -27.97,335.65 -38.94,307.20"/>
    </edge>
    <edge id="quarry-works" from="quarry" to="works" priority="1">
        <lane id="quarry-works_0" index="0" speed="13.89" length="189.57" shape="227.49,567.41 131.38,730.81"/>
    </edge>
    <edge id="retail-meadow" from="retail" to="meadow" priority="1">
        <lane id="retail-meadow_0" index="0" speed="13.89" length="225.43" shape="1500.69,-398.56 1297.15,-301.63"/>
    </edge>
    <edge id="school-college" from="school" to="college" priority="2" shape="1050.00,320.00 1020.10,310.80 990.40,303.20 960.90,297.20 931.60,292.80 902.50,290.00 873.60,288.80 844.90,289.20 816.40,291.20 788.10,294.80 760.00,300.00">
        <lane id="school-college_0" index="0" speed="13.89" length="275.59" shape="1042.19,319.27 1019.67,312.34 990.04,304.76 960.62,298.78 931.40,294.39 902.39,291.60 873.58,290.40 844.97,290.80 816.56,292.79 788.35,296.38 770.29,299.72"/>
    </edge>
    <edge id="school-heath" from="school" to="heath" priority="2">
        <lane id="school-heath_0" index="0" speed="13.89" length="267.53" shape="1057.41,319.44 1322.25,357.28"/>
    </edge>
    <edge id="school-station" from="school" to="station" priority="1">
        <lane id="school-station_0" index="0" speed="11.11" length="235.13" shape="1049.63,312.16 1086.78,79.98"/>
    </edge>
    <edge id="south-southgate" from="south" to="southgate" priority="4">
        <lane id="south-southgate_0" index="0" speed="13.89" length="193.79" shape="794.75,-759.29 766.00,-567.64"/>
        <lane id="south-southgate_1" index="1" speed="13.89" length="193.79" shape="791.58,-759.76 762.84,-568.12"/>
    </edge>
    <edge id="southgate-ferry" from="southgate" to="ferry" priority="3">
        <lane id="southgate-ferry_0" index="0" speed="16.67" length="354.53" shape="746.38,-556.17 396.42,-499.42"/>
    </edge>
    <edge id="southgate-meadow" from="southgate" to="meadow" priority="3" shape="760.00,-560.00 839.10,-562.80 912.40,-559.20 979.90,-549.20 1041.60,-532.80 1097.50,-510.00 1147.60,-480.80 1191.90,-445.20 1230.40,-403.20 1263.10,-354.80 1290.00,-300.00">
        <lane id="southgate-meadow_0" index="0" speed="16.67" length="618.29" shape="771.04,-561.99 839.11,-564.40 912.56,-560.79 980.22,-550.77 1042.11,-534.32 1098.21,-511.44 1148.51,-482.12 1193.00,-446.37 1231.66,-404.19 1264.49,-355.60 1287.61,-308.51"/>
    </edge>
    <edge id="southgate-mill" from="southgate" to="mill" priority="4">
        <lane id="southgate-mill_0" index="0" speed="13.89" length="320.71" shape="758.92,-546.75 619.23,-258.06"/>
        <lane id="southgate-mill_1" index="1" speed="13.89" length="320.71" shape="756.04,-548.15 616.35,-259.46"/>
    </edge>
    <edge id="southgate-south" from="southgate" to="south" priority="4">
        <lane id="southgate-south_0" index="0" speed="13.89" length="193.79" shape="756.51,-569.07 785.25,-760.71"/>
        <lane id="southgate-south_1" index="1" speed="13.89" length="193.79" shape="759.67,-568.59 788.42,-760.24"/>
    </edge>
    <edge id="station-eastgate" from="station" to="eastgate" priority="4">
        <lane id="station-eastgate_0" index="0" speed="13.89" length="301.91" shape="1096.26,63.43 1388.59,-12.01"/>
        <lane id="station-eastgate_1" index="1" speed="13.89" length="301.91" shape="1097.06,66.53 1389.39,-8.91"/>
    </edge>
    <edge id="station-hall" from="station" to="hall" priority="4">
        <lane id="station-hall_0" index="0" speed="13.89" length="392.26" shape="1079.63,73.10 692.97,7.08"/>
        <lane id="station-hall_1" index="1" speed="13.89" length="392.26" shape="1080.17,69.94 693.50,3.93"/>
    </edge>
    <edge id="station-park" from="station" to="park" priority="1" shape="1090.00,70.00 1083.00,30.60 1074.00,-7.60 1063.00,-44.60 1050.00,-80.40 1035.00,-115.00 1018.00,-148.40 999.00,-180.60 978.00,-211.60 955.00,-241.40 930.00,-270.00">
        <lane id="station-park_0" index="0" speed="11.11" length="358.45" shape="1086.33,58.51 1081.43,30.92 1072.45,-7.19 1061.48,-44.10 1048.51,-79.81 1033.55,-114.32 1016.60,-147.63 997.65,-179.74 976.70,-210.66 953.76,-240.38 935.60,-261.17"/>
    </edge>
    <edge id="station-school" from="station" to="school" priority="1">
        <lane id="station-school_0" index="0" speed="11.11" length="235.13" shape="1089.94,80.49 1052.79,312.67"/>
    </edge>
    <edge id="village-farm" from="village" to="farm" priority="1">
        <lane id="village-farm_0" index="0" speed="13.89" length="188.03" shape="1118.87,801.13 985.91,668.17"/>
    </edge>
    <edge id="west-westgate" from="west" to="westgate" priority="4">
        <lane id="west-westgate_0" index="0" speed="13.89" length="254.35" shape="-259.45,-14.77 -6.78,14.39"/>
        <lane id="west-westgate_1" index="1" speed="13.89" length="254.35" shape="-259.82,-11.59 -7.14,17.57"/>
    </edge>
    <edge id="westgate-market" from="westgate" to="market" priority="4">
        <lane id="westgate-market_0" index="0" speed="13.89" length="283.15" shape="8.42,16.79 286.07,72.32"/>
        <lane id="westgate-market_1" index="1" speed="13.89" length="283.15" shape="7.79,19.93 285.44,75.46"/>
    </edge>
    <edge id="westgate-orchard" from="westgate" to="orchard" priority="3">
        <lane id="westgate-orchard_0" index="0" speed="16.67" length="261.23" shape="0.09,30.71 -36.86,289.31"/>
    </edge>
    <edge id="westgate-west" from="westgate" to="west" priority="4">
        <lane id="westgate-west_0" index="0" speed="13.89" length="254.35" shape="-7.88,23.92 -260.55,-5.23"/>
        <lane id="westgate-west_1" index="1" speed="13.89" length="254.35" shape="-7.51,20.74 -260.18,-8.41"/>
    </edge>
    <edge id="westgate-wharf" from="westgate" to="wharf" priority="3">
        <lane id="westgate-wharf_0" index="0" speed="16.67" length="252.02" shape="1.22,9.33 66.74,-234.03"/>
    </edge>
    <edge id="wharf-docks" from="wharf" to="docks" priority="1">
        <lane id="wharf-docks_0" index="0" speed="13.89" length="216.23" shape="62.69,-241.87 -130.72,-338.57"/>
    </edge>
    <edge id="wharf-ferry" from="wharf" to="ferry" priority="3" shape="70.00,-240.00 87.60,-280.40 108.40,-317.60 132.40,-351.60 159.60,-382.40 190.00,-410.00 223.60,-434.40 260.40,-455.60 300.40,-473.60 343.60,-488.40 390.00,-500.00">
        <lane id="wharf-ferry_0" index="0" speed="16.67" length="416.88" shape="71.48,-247.40 86.16,-281.11 107.04,-318.45 131.14,-352.59 158.46,-383.53 188.99,-411.24 222.73,-435.74 259.67,-457.03 299.81,-475.09 343.15,-489.94 380.86,-499.36"/>
    </edge>
    <edge id="wharf-westgate" from="wharf" to="westgate" priority="3">
        <lane id="wharf-westgate_0" index="0" speed="16.67" length="252.02" shape="69.83,-233.20 4.31,10.16"/>
    </edge>
    <edge id="works-quarry" from="works" to="quarry" priority="1">
        <lane id="works-quarry_0" index="0" speed="13.89" length="189.57" shape="128.62,729.19 224.74,565.79"/>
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
        <phase duration="16" state="rrrrGGGgrrrrGGggrrrr"/>
        <phase duration="3"  state="rrrryyygrrrryyggrrrr"/>
        <phase duration="6"  state="rrrrrrrGrrrrrrGGrrrr"/>
        <phase duration="3"  state="rrrrrrryrrrrrryyrrrr"/>
        <phase duration="18" state="GGGgrrrrGGggrrrrrrrr"/>
        <phase duration="3"  state="Gyyyrrrryyyyrrrrrrrr"/>
        <phase duration="18" state="GrrrrrrrrrrrrrrrGGGG"/>
        <phase duration="3"  state="yrrrrrrrrrrrrrrryyyy"/>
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
        <phase duration="26" state="rrrGGgrrrGGg"/>
        <phase duration="4"  state="rrryygrrryyg"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="4"  state="rrrrryrrrrry"/>
        <phase duration="26" state="GGgrrrGGgrrr"/>
        <phase duration="4"  state="yyyrrryyyrrr"/>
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
        <phase duration="27" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yygrrryygrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="3"  state="rryrrrrryrrr"/>
        <phase duration="28" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryyyrrryyy"/>
    </tlLogic>
    <tlLogic id="westgate" type="static" programID="0" offset="0">
        <phase duration="26" state="GGgrrrGGgrrr"/>
        <phase duration="4"  state="yygrrryygrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="26" state="rrrGGgrrrGGg"/>
        <phase duration="4"  state="rrryyyrrryyy"/>
    </tlLogic>

    <junction id="chapel" type="priority" x="420.00" y="340.00" incLanes="college-chapel_0 market-chapel_0 quarry-chapel_0" intLanes=":chapel_0_0 :chapel_6_0 :chapel_2_0 :chapel_3_0 :chapel_4_0 :chapel_5_0" shape="425.56,342.57 424.82,336.21 423.08,336.11 422.35,335.81 421.71,335.34 421.17,334.71 420.72,333.92 414.91,336.60 415.43,338.44 415.42,339.30 415.24,340.13 414.88,340.91 414.33,341.67 419.18,345.85 421.08,343.88 421.91,343.35 422.84,343.00 424.01,342.77">
        <request index="0" response="000000" foes="001000" cont="0"/>
        <request index="1" response="110000" foes="111000" cont="1"/>
        <request index="2" response="100000" foes="100000" cont="0"/>
        <request index="3" response="100011" foes="100011" cont="0"/>
        <request index="4" response="000000" foes="000010" cont="0"/>
        <request index="5" response="000000" foes="001110" cont="0"/>
    </junction>
    <junction id="college" type="traffic_light" x="760.00" y="300.00" incLanes="school-college_0 hall-college_0 hall-college_1 chapel-college_0 northgate-college_0 northgate-college_1" intLanes=":college_0_0 :college_1_0 :college_12_0 :college_3_0 :college_4_0 :college_13_0 :college_6_0 :college_7_0 :college_14_0 :college_9_0 :college_10_0 :college_15_0" shape="770.58,301.30 769.42,295.00 767.08,294.82 766.12,294.23 765.30,293.31 764.62,292.06 764.08,290.47 751.71,293.77 751.75,295.98 751.28,296.81 750.49,297.45 749.38,297.92 747.94,298.20 748.68,304.55 750.80,304.73 751.47,305.18 751.87,305.88 752.00,306.82 751.87,308.01 764.42,310.52 765.06,307.93 765.85,305.76 766.80,304.02 767.91,302.69 769.17,301.78">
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
    <junction id="docks" type="dead_end" x="-130.00" y="-340.00" incLanes="wharf-docks_0" intLanes="" shape="-130.00,-340.00 -131.43,-337.14 -130.00,-340.00"/>
    <junction id="east" type="dead_end" x="1660.00" y="20.00" incLanes="eastgate-east_0 eastgate-east_1" intLanes="" shape="1660.00,20.00 1660.73,13.64 1660.00,20.00"/>
    <junction id="eastgate" type="traffic_light" x="1400.00" y="-10.00" incLanes="east-eastgate_0 east-eastgate_1 meadow-eastgate_0 station-eastgate_0 station-eastgate_1 heath-eastgate_0" intLanes=":eastgate_0_0 :eastgate_1_0 :eastgate_12_0 :eastgate_3_0 :eastgate_4_0 :eastgate_13_0 :eastgate_6_0 :eastgate_7_0 :eastgate_14_0 :eastgate_9_0 :eastgate_10_0 :eastgate_15_0" shape="1405.97,-2.87 1407.44,-15.58 1405.42,-15.95 1403.67,-16.54 1402.16,-17.36 1400.91,-18.42 1399.91,-19.71 1399.16,-21.23 1393.18,-18.96 1393.26,-16.69 1392.64,-15.74 1391.59,-14.90 1390.11,-14.17 1388.19,-13.56 1391.39,-1.17 1393.46,-1.29 1394.11,-0.94 1394.50,-0.31 1394.64,0.59 1394.52,1.76 1400.81,2.95 1401.91,-0.49 1402.69,-1.64 1403.63,-2.43 1404.72,-2.83">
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
    <junction id="estate" type="dead_end" x="1540.00" y="470.00" incLanes="heath-estate_0" intLanes="" shape="1540.00,470.00 1541.48,467.17 1540.00,470.00"/>
    <junction id="farm" type="priority" x="980.00" y="660.00" incLanes="village-farm_0 heath-farm_0 northgate-farm_0" intLanes=":farm_0_0 :farm_1_0 :farm_2_0 :farm_3_0 :farm_4_0 :farm_6_0" shape="984.78,669.31 989.31,664.78 988.17,663.12 988.16,662.46 988.53,661.91 989.28,661.48 990.40,661.16 989.13,654.88 986.33,655.51 984.23,656.03 982.47,656.38 980.73,656.50 978.63,656.34 975.84,655.83 974.49,662.09 977.08,662.78 978.90,663.56 980.27,664.53 981.50,665.75 982.90,667.32">
        <request index="0" response="001000" foes="001000" cont="0"/>
        <request index="1" response="111000" foes="111000" cont="0"/>
        <request index="2" response="000000" foes="100000" cont="0"/>
        <request index="3" response="000000" foes="100011" cont="0"/>
        <request index="4" response="000000" foes="000010" cont="0"/>
        <request index="5" response="001100" foes="001110" cont="1"/>
    </junction>
    <junction id="ferry" type="priority" x="390.00" y="-500.00" incLanes="southgate-ferry_0 marina-ferry_0 wharf-ferry_0 foundry-ferry_0" intLanes=":ferry_0_0 :ferry_1_0 :ferry_12_0 :ferry_3_0 :ferry_4_0 :ferry_5_0 :ferry_6_0 :ferry_7_0 :ferry_13_0 :ferry_9_0 :ferry_10_0 :ferry_11_0" shape="396.68,-497.84 395.65,-504.16 393.14,-504.38 391.97,-504.97 390.87,-505.89 389.82,-507.13 388.83,-508.70 383.23,-505.59 383.79,-503.52 383.51,-502.67 382.87,-501.96 381.86,-501.37 380.47,-500.92 382.02,-494.71 384.09,-494.81 384.74,-494.45 385.14,-493.82 385.27,-492.92 385.14,-491.75 391.43,-490.53 391.93,-492.59 392.58,-494.31 393.39,-495.69 394.33,-496.74 395.43,-497.46">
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
    <junction id="foundry" type="priority" x="330.00" y="-190.00" incLanes="mill-foundry_0 ferry-foundry_0 market-foundry_0" intLanes=":foundry_0_0 :foundry_1_0 :foundry_2_0 :foundry_3_0 :foundry_4_0 :foundry_5_0" shape="339.31,-188.72 337.97,-194.98 335.88,-194.95 335.23,-195.33 334.83,-195.98 334.70,-196.89 334.82,-198.07 328.54,-199.29 326.12,-184.09 332.48,-183.38 333.44,-185.74 334.41,-186.70 335.72,-187.52 337.35,-188.19">
        <request index="0" response="000000" foes="001000" cont="0"/>
        <request index="1" response="000000" foes="111000" cont="0"/>
        <request index="2" response="000000" foes="100000" cont="0"/>
        <request index="3" response="000011" foes="100011" cont="0"/>
        <request index="4" response="000010" foes="000010" cont="0"/>
        <request index="5" response="001110" foes="001110" cont="0"/>
    </junction>
    <junction id="hall" type="traffic_light" x="680.00" y="0.00" incLanes="college-hall_0 college-hall_1 station-hall_0 station-hall_1 mill-hall_0 mill-hall_1 market-hall_0 market-hall_1" intLanes=":hall_0_0 :hall_1_0 :hall_12_0 :hall_3_0 :hall_4_0 :hall_13_0 :hall_6_0 :hall_7_0 :hall_14_0 :hall_9_0 :hall_10_0 :hall_15_0" shape="677.42,15.15 689.78,11.85 689.65,9.78 690.00,9.12 690.62,8.72 691.52,8.56 692.70,8.66 694.85,-3.96 691.81,-4.65 689.21,-5.61 687.06,-6.84 685.34,-8.34 684.07,-10.12 683.24,-12.16 670.92,-8.71 671.08,-6.48 670.75,-5.61 670.13,-4.92 669.25,-4.39 668.08,-4.03 670.72,8.49 673.53,8.80 674.72,9.67 675.77,11.02 676.66,12.84">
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
    <junction id="heath" type="priority" x="1330.00" y="360.00" incLanes="estate-heath_0 eastgate-heath_0 school-heath_0 farm-heath_0" intLanes=":heath_0_0 :heath_1_0 :heath_2_0 :heath_3_0 :heath_4_0 :heath_12_0 :heath_6_0 :heath_7_0 :heath_8_0 :heath_9_0 :heath_10_0 :heath_13_0" shape="1335.21,366.34 1338.18,360.67 1335.72,358.82 1334.95,357.72 1334.48,356.49 1334.32,355.13 1334.46,353.66 1328.17,352.47 1327.21,354.57 1326.37,355.24 1325.31,355.65 1324.01,355.80 1322.48,355.69 1321.57,362.03 1323.61,362.76 1324.17,363.38 1324.44,364.18 1324.40,365.16 1324.06,366.31 1330.01,368.67 1331.33,366.55 1332.14,366.00 1333.06,365.78 1334.08,365.89">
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
    <junction id="hill" type="dead_end" x="-240.00" y="370.00" incLanes="orchard-hill_0" intLanes="" shape="-240.00,370.00 -238.94,373.02 -240.00,370.00"/>
    <junction id="hospital" type="dead_end" x="960.00" y="-420.00" incLanes="park-hospital_0" intLanes="" shape="960.00,-420.00 956.86,-420.63 960.00,-420.00"/>
    <junction id="marina" type="dead_end" x="290.00" y="-680.00" incLanes="ferry-marina_0" intLanes="" shape="290.00,-680.00 287.20,-678.45 290.00,-680.00"/>
    <junction id="market" type="traffic_light" x="300.00" y="80.00" incLanes="chapel-market_0 hall-market_0 hall-market_1 foundry-market_0 westgate-market_0 westgate-market_1 orchard-market_0" intLanes=":market_0_0 :market_1_0 :market_2_0 :market_20_0 :market_4_0 :market_5_0 :market_6_0 :market_21_0 :market_8_0 :market_9_0 :market_22_0 :market_23_0 :market_12_0 :market_13_0 :market_24_0 :market_25_0 :market_16_0 :market_17_0 :market_18_0 :market_19_0" shape="301.83,91.60 307.64,88.92 307.22,86.79 307.54,85.95 308.21,85.26 309.22,84.71 310.59,84.31 307.96,71.78 305.83,71.80 305.13,71.41 304.67,70.75 304.46,69.83 304.48,68.63 298.12,67.93 296.57,70.49 294.91,71.16 292.65,71.43 289.81,71.29 286.38,70.75 283.87,83.30 285.68,83.98 285.98,84.43 285.87,84.96 285.35,85.57 284.44,86.26 287.91,91.63 291.28,89.70 294.23,88.54 296.76,88.15 298.87,88.53 300.56,89.68">
        <request index="0"  response="00001000000000100000" foes="00001000010000100000" cont="0"/>
        <request index="1"  response="11111000000001100000" foes="11111000010001100000" cont="0"/>
        <request index="2"  response="01000111000011100000" foes="11100111110011100000" cont="0"/>
        <request index="3"  response="10000100001011100000" foes="10000100001011100000" cont="1"/>
        <request index="4"  response="00000000000000000000" foes="10000100001000000000" cont="0"/>
        <request index="5"  response="00000000010000001000" foes="10001100011000001111" cont="0"/>
        <request index="6"  response="00000000010000001000" foes="01111100011000001110" cont="0"/>
        <request index="7"  response="00000011110000001000" foes="01100011111000001100" cont="1"/>
        <request index="8"  response="01000010000000000000" foes="01000010000000000000" cont="0"/>
        <request index="9"  response="00000110000011110000" foes="11000110000011111000" cont="0"/>
        <request index="10" response="01001110000011100111" foes="11001110000011100111" cont="1"/>
        <request index="11" response="00101110000010000100" foes="00101110000010000100" cont="1"/>
        <request index="12" response="00000000000000000000" foes="00100000000010000100" cont="0"/>
        <request index="13" response="00000000110000000000" foes="01100000111110000100" cont="0"/>
        <request index="14" response="00000000110001111000" foes="11100000111001111100" cont="1"/>
        <request index="15" response="00000000110001100000" foes="11100000110001100011" cont="1"/>
        <request index="16" response="00000000000001000000" foes="00000000000001000010" cont="0"/>
        <request index="17" response="00001111100011000100" foes="00001111100011000110" cont="0"/>
        <request index="18" response="00001110011011000000" foes="00001110011111000110" cont="0"/>
        <request index="19" response="00001100011000111100" foes="00001100011000111110" cont="0"/>
    </junction>
    <junction id="meadow" type="priority" x="1290.00" y="-300.00" incLanes="eastgate-meadow_0 retail-meadow_0 southgate-meadow_0 park-meadow_0" intLanes=":meadow_0_0 :meadow_1_0 :meadow_12_0 :meadow_3_0 :meadow_4_0 :meadow_5_0 :meadow_6_0 :meadow_7_0 :meadow_13_0 :meadow_9_0 :meadow_10_0 :meadow_11_0" shape="1289.47,-292.37 1295.46,-294.64 1295.09,-296.92 1295.34,-297.90 1295.89,-298.77 1296.72,-299.53 1297.84,-300.19 1295.09,-305.97 1292.81,-305.56 1291.77,-305.92 1290.80,-306.64 1289.89,-307.74 1289.04,-309.21 1283.30,-306.39 1283.83,-304.36 1283.62,-303.61 1283.09,-303.05 1282.24,-302.67 1281.07,-302.47 1281.61,-296.09 1285.26,-295.91 1286.70,-295.42 1287.88,-294.67 1288.81,-293.65">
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
    <junction id="mill" type="traffic_light" x="610.00" y="-250.00" incLanes="hall-mill_0 hall-mill_1 park-mill_0 southgate-mill_0 southgate-mill_1 foundry-mill_0" intLanes=":mill_0_0 :mill_1_0 :mill_12_0 :mill_3_0 :mill_4_0 :mill_13_0 :mill_6_0 :mill_7_0 :mill_14_0 :mill_9_0 :mill_10_0 :mill_15_0" shape="606.17,-239.95 618.49,-243.41 618.55,-245.59 619.16,-246.39 620.16,-246.99 621.55,-247.41 623.32,-247.63 622.92,-254.01 620.90,-254.28 620.36,-254.73 620.15,-255.39 620.25,-256.27 620.67,-257.37 609.15,-262.94 607.40,-259.56 605.70,-256.73 604.04,-254.46 602.43,-252.74 600.86,-251.59 599.34,-250.99 600.68,-244.73 603.03,-244.57 604.01,-243.96 604.86,-242.98 605.58,-241.65">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="100000100000" foes="110100110000" cont="0"/>
        <request index="2"  response="100011100000" foes="110011110000" cont="1"/>
        <request index="3"  response="000010000000" foes="000010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="010110000110" foes="010110000110" cont="1"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000100000" foes="010000111100" cont="0"/>
        <request index="8"  response="100000100011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000000000" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000100010110" foes="000100010110" cont="1"/>
    </junction>
    <junction id="north" type="dead_end" x="650.00" y="800.00" incLanes="northgate-north_0 northgate-north_1" intLanes="" shape="650.00,800.00 656.21,801.55 650.00,800.00"/>
    <junction id="northgate" type="traffic_light" x="700.00" y="600.00" incLanes="farm-northgate_0 college-northgate_0 college-northgate_1 quarry-northgate_0 north-northgate_0 north-northgate_1" intLanes=":northgate_0_0 :northgate_1_0 :northgate_12_0 :northgate_3_0 :northgate_4_0 :northgate_13_0 :northgate_6_0 :northgate_7_0 :northgate_14_0 :northgate_9_0 :northgate_10_0 :northgate_15_0" shape="709.46,605.30 710.80,599.04 708.71,598.14 708.06,597.43 707.67,596.55 707.54,595.50 707.67,594.28 695.12,591.77 694.07,594.24 693.21,595.06 692.14,595.61 690.83,595.88 689.31,595.88 688.77,602.26 690.88,602.88 691.52,603.48 691.88,604.28 691.97,605.28 691.78,606.48 704.20,609.58 705.36,606.82 706.16,605.94 707.11,605.40 708.21,605.18">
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
    <junction id="orchard" type="priority" x="-40.00" y="300.00" incLanes="quarry-orchard_0 market-orchard_0 westgate-orchard_0 hill-orchard_0" intLanes=":orchard_0_0 :orchard_1_0 :orchard_12_0 :orchard_3_0 :orchard_4_0 :orchard_5_0 :orchard_6_0 :orchard_7_0 :orchard_13_0 :orchard_9_0 :orchard_10_0 :orchard_11_0" shape="-40.43,307.78 -34.46,305.47 -34.57,302.63 -33.90,301.18 -32.75,299.71 -31.12,298.21 -29.00,296.70 -32.48,291.32 -34.28,292.09 -34.86,291.96 -35.21,291.49 -35.35,290.69 -35.27,289.54 -41.61,288.63 -42.14,291.43 -42.86,293.82 -43.79,295.80 -44.91,297.38 -46.24,298.56 -47.76,299.33 -45.65,305.37 -43.39,305.05 -42.45,305.31 -41.65,305.85 -40.97,306.67">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000111000000" foes="110111110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="011110000110" foes="011110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110011110" foes="000110011110" cont="0"/>
    </junction>
    <junction id="park" type="priority" x="930.00" y="-270.00" incLanes="station-park_0 meadow-park_0 hospital-park_0 mill-park_0" intLanes=":park_0_0 :park_1_0 :park_2_0 :park_3_0 :park_4_0 :park_12_0 :park_6_0 :park_7_0 :park_8_0 :park_9_0 :park_10_0 :park_13_0" shape="934.39,-260.11 939.21,-264.33 938.19,-266.04 938.23,-266.67 938.64,-267.15 939.42,-267.48 940.56,-267.67 940.03,-274.05 936.75,-274.20 935.68,-274.65 934.99,-275.34 934.68,-276.28 934.76,-277.46 928.48,-278.72 927.41,-275.54 926.63,-274.40 925.70,-273.56 924.60,-273.02 923.35,-272.79 923.75,-266.40 927.10,-265.84 928.85,-264.98 930.65,-263.74 932.50,-262.12">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="0"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000000000000" foes="100110000111" cont="0"/>
        <request index="5"  response="111000000000" foes="111110000110" cont="1"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="0"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000000000000" foes="000111100110" cont="0"/>
        <request index="11" response="000000011000" foes="000110111110" cont="1"/>
    </junction>
    <junction id="quarry" type="priority" x="230.00" y="560.00" incLanes="northgate-quarry_0 chapel-quarry_0 orchard-quarry_0 works-quarry_0" intLanes=":quarry_0_0 :quarry_1_0 :quarry_12_0 :quarry_3_0 :quarry_4_0 :quarry_5_0 :quarry_6_0 :quarry_7_0 :quarry_13_0 :quarry_9_0 :quarry_10_0 :quarry_11_0" shape="239.97,564.06 240.51,557.68 238.58,557.16 238.17,556.67 238.13,556.04 238.45,555.25 239.14,554.32 234.29,550.13 232.57,551.91 230.86,553.25 229.17,554.13 227.49,554.56 225.82,554.55 224.17,554.08 221.70,559.99 223.52,561.23 223.96,562.01 224.07,562.89 223.87,563.88 223.36,564.98 228.87,568.23 231.38,565.60 233.08,564.75 235.08,564.21 237.37,563.98">
        <request index="0"  response="000000000000" foes="000100010000" cont="0"/>
        <request index="1"  response="000000000000" foes="111100110000" cont="0"/>
        <request index="2"  response="000011000000" foes="110011110000" cont="1"/>
        <request index="3"  response="000010000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000110000111" foes="100110000111" cont="0"/>
        <request index="5"  response="111110000110" foes="111110000110" cont="0"/>
        <request index="6"  response="000000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="000000000000" foes="110000111100" cont="0"/>
        <request index="8"  response="000000000011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000010" foes="000000100010" cont="0"/>
        <request index="10" response="000111000110" foes="000111100110" cont="0"/>
        <request index="11" response="000110011110" foes="000110111110" cont="0"/>
    </junction>
    <junction id="retail" type="dead_end" x="1500.00" y="-400.00" incLanes="meadow-retail_0" intLanes="" shape="1500.00,-400.00 1498.62,-402.89 1500.00,-400.00"/>
    <junction id="school" type="priority" x="1050.00" y="320.00" incLanes="heath-school_0 station-school_0 college-school_0" intLanes=":school_0_0 :school_6_0 :school_2_0 :school_3_0 :school_4_0 :school_5_0" shape="1056.73,324.19 1057.63,317.86 1055.51,317.06 1054.84,316.34 1054.42,315.41 1054.27,314.27 1054.37,312.92 1048.05,311.91 1047.28,313.97 1046.62,314.58 1045.79,314.90 1044.78,314.93 1043.60,314.68 1041.72,320.80 1044.85,321.76 1047.18,322.44 1049.12,322.94 1051.09,323.33 1053.48,323.72">
        <request index="0" response="000000" foes="001000" cont="0"/>
        <request index="1" response="110000" foes="111000" cont="1"/>
        <request index="2" response="100000" foes="100000" cont="0"/>
        <request index="3" response="100011" foes="100011" cont="0"/>
        <request index="4" response="000000" foes="000010" cont="0"/>
        <request index="5" response="000000" foes="001110" cont="0"/>
    </junction>
    <junction id="south" type="dead_end" x="790.00" y="-760.00" incLanes="southgate-south_0 southgate-south_1" intLanes="" shape="790.00,-760.00 783.67,-760.95 790.00,-760.00"/>
    <junction id="southgate" type="traffic_light" x="760.00" y="-560.00" incLanes="meadow-southgate_0 south-southgate_0 south-southgate_1 ferry-southgate_0 mill-southgate_0 mill-southgate_1" intLanes=":southgate_0_0 :southgate_1_0 :southgate_12_0 :southgate_3_0 :southgate_4_0 :southgate_13_0 :southgate_6_0 :southgate_7_0 :southgate_14_0 :southgate_9_0 :southgate_10_0 :southgate_15_0" shape="771.21,-557.19 770.99,-563.59 768.83,-563.95 768.14,-564.47 767.70,-565.22 767.51,-566.20 767.58,-567.41 754.92,-569.30 754.37,-567.11 753.42,-565.23 752.07,-563.68 750.31,-562.44 748.16,-561.51 745.61,-560.91 746.63,-554.59 748.63,-554.55 749.16,-554.17 749.37,-553.56 749.26,-552.71 748.84,-551.63 760.36,-546.06 762.13,-549.40 763.92,-552.16 765.72,-554.31 767.54,-555.87 769.37,-556.83">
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
    <junction id="station" type="traffic_light" x="1090.00" y="70.00" incLanes="eastgate-station_0 eastgate-station_1 park-station_0 hall-station_0 hall-station_1 school-station_0" intLanes=":station_0_0 :station_1_0 :station_12_0 :station_3_0 :station_4_0 :station_13_0 :station_6_0 :station_7_0 :station_14_0 :station_9_0 :station_10_0 :station_15_0" shape="1099.06,74.27 1095.86,61.88 1093.60,61.86 1092.72,61.33 1092.00,60.45 1091.45,59.24 1091.06,57.67 1084.76,58.79 1084.71,60.91 1084.30,61.58 1083.63,62.00 1082.70,62.16 1081.52,62.06 1079.36,74.68 1081.32,75.12 1082.89,75.73 1084.06,76.49 1084.83,77.41 1085.22,78.49 1085.20,79.73 1091.52,80.74 1092.69,77.93 1093.78,76.76 1095.21,75.77 1096.96,74.94">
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
    <junction id="village" type="dead_end" x="1120.00" y="800.00" incLanes="farm-village_0" intLanes="" shape="1120.00,800.00 1122.26,797.74 1120.00,800.00"/>
    <junction id="west" type="dead_end" x="-260.00" y="-10.00" incLanes="westgate-west_0 westgate-west_1" intLanes="" shape="-260.00,-10.00 -260.73,-3.64 -260.00,-10.00"/>
    <junction id="westgate" type="traffic_light" x="0.00" y="20.00" incLanes="market-westgate_0 market-westgate_1 wharf-westgate_0 west-westgate_0 west-westgate_1 orchard-westgate_0" intLanes=":westgate_0_0 :westgate_1_0 :westgate_12_0 :westgate_3_0 :westgate_4_0 :westgate_13_0 :westgate_6_0 :westgate_7_0 :westgate_14_0 :westgate_9_0 :westgate_10_0 :westgate_15_0" shape="6.22,27.77 8.73,15.22 6.67,14.36 6.05,13.67 5.71,12.81 5.64,11.78 5.85,10.57 -0.33,8.91 -1.56,11.33 -2.50,12.12 -3.65,12.62 -5.01,12.85 -6.59,12.80 -8.06,25.51 -5.92,26.22 -5.22,26.87 -4.78,27.72 -4.60,28.78 -4.67,30.03 1.67,30.93 2.43,28.82 3.09,28.16 3.95,27.77 4.99,27.64">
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
    <junction id="wharf" type="priority" x="70.00" y="-240.00" incLanes="ferry-wharf_0 docks-wharf_0 westgate-wharf_0" intLanes=":wharf_0_0 :wharf_6_0 :wharf_2_0 :wharf_3_0 :wharf_4_0 :wharf_5_0" shape="75.88,-245.48 70.01,-248.04 68.73,-246.20 67.92,-245.73 67.00,-245.57 65.97,-245.71 64.84,-246.16 61.97,-240.44 64.22,-238.82 64.91,-237.87 65.30,-236.83 65.39,-235.68 65.19,-234.44 71.37,-232.78 72.13,-235.55 72.72,-237.59 73.27,-239.25 73.90,-240.89 74.73,-242.85">
        <request index="0" response="000000" foes="001000" cont="0"/>
        <request index="1" response="110000" foes="111000" cont="1"/>
        <request index="2" response="100000" foes="100000" cont="0"/>
        <request index="3" response="100011" foes="100011" cont="0"/>
        <request index="4" response="000000" foes="000010" cont="0"/>
        <request index="5" response="000000" foes="001110" cont="0"/>
    </junction>
    <junction id="works" type="dead_end" x="130.00" y="730.00" incLanes="quarry-works_0" intLanes="" shape="130.00,730.00 132.76,731.62 130.00,730.00"/>

    <junction id=":chapel_6_0" type="internal" x="422.12" y="340.83" incLanes=":chapel_1_0 quarry-chapel_0" intLanes=":chapel_3_0 :chapel_4_0 :chapel_5_0"/>
    <junction id=":college_12_0" type="internal" x="764.55" y="299.92" incLanes=":college_2_0 chapel-college_0" intLanes=":college_4_0 :college_5_0 :college_6_0 :college_7_0 :college_10_0 :college_11_0"/>
    <junction id=":college_13_0" type="internal" x="757.42" y="299.71" incLanes=":college_5_0 northgate-college_0" intLanes=":college_1_0 :college_2_0 :college_7_0 :college_8_0 :college_9_0 :college_10_0"/>
    <junction id=":college_14_0" type="internal" x="752.94" y="299.79" incLanes=":college_8_0 school-college_0" intLanes=":college_0_0 :college_1_0 :college_4_0 :college_5_0 :college_10_0 :college_11_0"/>
    <junction id=":college_15_0" type="internal" x="761.74" y="300.13" incLanes=":college_11_0 hall-college_0" intLanes=":college_1_0 :college_2_0 :college_3_0 :college_4_0 :college_7_0 :college_8_0"/>
    <junction id=":eastgate_12_0" type="internal" x="1399.18" y="-11.76" incLanes=":eastgate_2_0 station-eastgate_0" intLanes=":eastgate_4_0 :eastgate_5_0 :eastgate_6_0 :eastgate_7_0 :eastgate_10_0 :eastgate_11_0"/>
    <junction id=":eastgate_13_0" type="internal" x="1398.51" y="-13.47" incLanes=":eastgate_5_0 heath-eastgate_0" intLanes=":eastgate_1_0 :eastgate_2_0 :eastgate_7_0 :eastgate_8_0 :eastgate_9_0 :eastgate_10_0"/>
    <junction id=":eastgate_14_0" type="internal" x="1398.18" y="-7.65" incLanes=":eastgate_8_0 east-eastgate_0" intLanes=":eastgate_0_0 :eastgate_1_0 :eastgate_4_0 :eastgate_5_0 :eastgate_10_0 :eastgate_11_0"/>
    <junction id=":eastgate_15_0" type="internal" x="1397.07" y="-1.47" incLanes=":eastgate_11_0 meadow-eastgate_0" intLanes=":eastgate_1_0 :eastgate_2_0 :eastgate_3_0 :eastgate_4_0 :eastgate_7_0 :eastgate_8_0"/>
    <junction id=":farm_6_0" type="internal" x="978.43" y="658.45" incLanes=":farm_5_0 heath-farm_0" intLanes=":farm_1_0 :farm_2_0 :farm_3_0"/>
    <junction id=":ferry_12_0" type="internal" x="393.06" y="-499.41" incLanes=":ferry_2_0 wharf-ferry_0" intLanes=":ferry_4_0 :ferry_5_0 :ferry_6_0 :ferry_7_0 :ferry_10_0 :ferry_11_0"/>
    <junction id=":ferry_13_0" type="internal" x="385.80" y="-499.81" incLanes=":ferry_8_0 southgate-ferry_0" intLanes=":ferry_0_0 :ferry_1_0 :ferry_4_0 :ferry_5_0 :ferry_10_0 :ferry_11_0"/>
    <junction id=":hall_12_0" type="internal" x="682.82" y="2.96" incLanes=":hall_2_0 mill-hall_0" intLanes=":hall_4_0 :hall_5_0 :hall_6_0 :hall_7_0 :hall_10_0 :hall_11_0"/>
    <junction id=":hall_13_0" type="internal" x="681.23" y="-1.24" incLanes=":hall_5_0 market-hall_0" intLanes=":hall_1_0 :hall_2_0 :hall_7_0 :hall_8_0 :hall_9_0 :hall_10_0"/>
    <junction id=":hall_14_0" type="internal" x="677.64" y="-0.73" incLanes=":hall_8_0 college-hall_0" intLanes=":hall_0_0 :hall_1_0 :hall_4_0 :hall_5_0 :hall_10_0 :hall_11_0"/>
    <junction id=":hall_15_0" type="internal" x="679.47" y="2.90" incLanes=":hall_11_0 station-hall_0" intLanes=":hall_1_0 :hall_2_0 :hall_3_0 :hall_4_0 :hall_7_0 :hall_8_0"/>
    <junction id=":heath_12_0" type="internal" x="1331.41" y="357.16" incLanes=":heath_5_0 farm-heath_0" intLanes=":heath_1_0 :heath_2_0 :heath_7_0 :heath_8_0 :heath_9_0 :heath_10_0"/>
    <junction id=":heath_13_0" type="internal" x="1327.65" y="363.17" incLanes=":heath_11_0 eastgate-heath_0" intLanes=":heath_1_0 :heath_2_0 :heath_3_0 :heath_4_0 :heath_7_0 :heath_8_0"/>
    <junction id=":market_20_0" type="internal" x="301.74" y="83.26" incLanes=":market_3_0 foundry-market_0" intLanes=":market_5_0 :market_6_0 :market_7_0 :market_8_0 :market_9_0 :market_13_0 :market_14_0 :market_18_0 :market_19_0"/>
    <junction id=":market_21_0" type="internal" x="301.15" y="77.32" incLanes=":market_7_0 westgate-market_0" intLanes=":market_2_0 :market_3_0 :market_9_0 :market_10_0 :market_11_0 :market_12_0 :market_13_0 :market_17_0 :market_18_0"/>
    <junction id=":market_22_0" type="internal" x="302.20" y="71.22" incLanes=":market_10_0 chapel-market_0" intLanes=":market_0_0 :market_1_0 :market_2_0 :market_5_0 :market_6_0 :market_7_0 :market_13_0 :market_14_0 :market_15_0 :market_18_0 :market_19_0"/>
    <junction id=":market_23_0" type="internal" x="302.19" y="70.82" incLanes=":market_11_0 chapel-market_0" intLanes=":market_1_0 :market_2_0 :market_6_0 :market_7_0 :market_13_0 :market_14_0 :market_15_0 :market_16_0 :market_17_0"/>
    <junction id=":market_24_0" type="internal" x="299.19" y="81.20" incLanes=":market_14_0 hall-market_0" intLanes=":market_2_0 :market_3_0 :market_4_0 :market_5_0 :market_6_0 :market_9_0 :market_10_0 :market_11_0 :market_17_0 :market_18_0 :market_19_0"/>
    <junction id=":market_25_0" type="internal" x="291.26" y="80.37" incLanes=":market_15_0 hall-market_0" intLanes=":market_0_0 :market_1_0 :market_5_0 :market_6_0 :market_10_0 :market_11_0 :market_17_0 :market_18_0 :market_19_0"/>
    <junction id=":meadow_12_0" type="internal" x="1290.15" y="-296.61" incLanes=":meadow_2_0 southgate-meadow_0" intLanes=":meadow_4_0 :meadow_5_0 :meadow_6_0 :meadow_7_0 :meadow_10_0 :meadow_11_0"/>
    <junction id=":meadow_13_0" type="internal" x="1289.05" y="-304.11" incLanes=":meadow_8_0 eastgate-meadow_0" intLanes=":meadow_0_0 :meadow_1_0 :meadow_4_0 :meadow_5_0 :meadow_10_0 :meadow_11_0"/>
    <junction id=":mill_12_0" type="internal" x="613.06" y="-249.50" incLanes=":mill_2_0 southgate-mill_0" intLanes=":mill_4_0 :mill_5_0 :mill_6_0 :mill_7_0 :mill_10_0 :mill_11_0"/>
    <junction id=":mill_13_0" type="internal" x="618.26" y="-249.49" incLanes=":mill_5_0 foundry-mill_0" intLanes=":mill_1_0 :mill_2_0 :mill_7_0 :mill_8_0 :mill_9_0 :mill_10_0"/>
    <junction id=":mill_14_0" type="internal" x="613.14" y="-254.31" incLanes=":mill_8_0 hall-mill_0 hall-mill_1" intLanes=":mill_0_0 :mill_1_0 :mill_4_0 :mill_5_0 :mill_10_0 :mill_11_0"/>
    <junction id=":mill_15_0" type="internal" x="605.42" y="-249.74" incLanes=":mill_11_0 park-mill_0" intLanes=":mill_1_0 :mill_2_0 :mill_3_0 :mill_4_0 :mill_7_0 :mill_8_0"/>
    <junction id=":northgate_12_0" type="internal" x="704.79" y="602.11" incLanes=":northgate_2_0 quarry-northgate_0" intLanes=":northgate_4_0 :northgate_5_0 :northgate_6_0 :northgate_7_0 :northgate_10_0 :northgate_11_0"/>
    <junction id=":northgate_13_0" type="internal" x="697.80" y="599.60" incLanes=":northgate_5_0 north-northgate_0" intLanes=":northgate_1_0 :northgate_2_0 :northgate_7_0 :northgate_8_0 :northgate_9_0 :northgate_10_0"/>
    <junction id=":northgate_14_0" type="internal" x="695.00" y="598.79" incLanes=":northgate_8_0 farm-northgate_0" intLanes=":northgate_0_0 :northgate_1_0 :northgate_4_0 :northgate_5_0 :northgate_10_0 :northgate_11_0"/>
    <junction id=":northgate_15_0" type="internal" x="701.69" y="600.98" incLanes=":northgate_11_0 college-northgate_0" intLanes=":northgate_1_0 :northgate_2_0 :northgate_3_0 :northgate_4_0 :northgate_7_0 :northgate_8_0"/>
    <junction id=":orchard_12_0" type="internal" x="-39.46" y="302.78" incLanes=":orchard_2_0 westgate-orchard_0" intLanes=":orchard_4_0 :orchard_5_0 :orchard_6_0 :orchard_7_0 :orchard_10_0 :orchard_11_0"/>
    <junction id=":orchard_13_0" type="internal" x="-38.20" y="293.96" incLanes=":orchard_8_0 quarry-orchard_0" intLanes=":orchard_0_0 :orchard_1_0 :orchard_4_0 :orchard_5_0 :orchard_10_0 :orchard_11_0"/>
    <junction id=":park_12_0" type="internal" x="935.02" y="-269.50" incLanes=":park_5_0 mill-park_0" intLanes=":park_1_0 :park_2_0 :park_7_0 :park_8_0 :park_9_0 :park_10_0"/>
    <junction id=":park_13_0" type="internal" x="927.25" y="-270.80" incLanes=":park_11_0 meadow-park_0" intLanes=":park_1_0 :park_2_0 :park_3_0 :park_4_0 :park_7_0 :park_8_0"/>
    <junction id=":quarry_12_0" type="internal" x="234.59" y="561.14" incLanes=":quarry_2_0 orchard-quarry_0" intLanes=":quarry_4_0 :quarry_5_0 :quarry_6_0 :quarry_7_0 :quarry_10_0 :quarry_11_0"/>
    <junction id=":quarry_13_0" type="internal" x="226.47" y="557.31" incLanes=":quarry_8_0 northgate-quarry_0" intLanes=":quarry_0_0 :quarry_1_0 :quarry_4_0 :quarry_5_0 :quarry_10_0 :quarry_11_0"/>
    <junction id=":school_6_0" type="internal" x="1053.00" y="321.32" incLanes=":school_1_0 college-school_0" intLanes=":school_3_0 :school_4_0 :school_5_0"/>
    <junction id=":southgate_12_0" type="internal" x="766.40" y="-559.17" incLanes=":southgate_2_0 ferry-southgate_0" intLanes=":southgate_4_0 :southgate_5_0 :southgate_6_0 :southgate_7_0 :southgate_10_0 :southgate_11_0"/>
    <junction id=":southgate_13_0" type="internal" x="757.36" y="-560.04" incLanes=":southgate_5_0 mill-southgate_0" intLanes=":southgate_1_0 :southgate_2_0 :southgate_7_0 :southgate_8_0 :southgate_9_0 :southgate_10_0"/>
    <junction id=":southgate_14_0" type="internal" x="752.84" y="-559.66" incLanes=":southgate_8_0 meadow-southgate_0" intLanes=":southgate_0_0 :southgate_1_0 :southgate_4_0 :southgate_5_0 :southgate_10_0 :southgate_11_0"/>
    <junction id=":southgate_15_0" type="internal" x="761.52" y="-559.14" incLanes=":southgate_11_0 south-southgate_0" intLanes=":southgate_1_0 :southgate_2_0 :southgate_3_0 :southgate_4_0 :southgate_7_0 :southgate_8_0"/>
    <junction id=":station_12_0" type="internal" x="1090.05" y="67.47" incLanes=":station_2_0 hall-station_0" intLanes=":station_4_0 :station_5_0 :station_6_0 :station_7_0 :station_10_0 :station_11_0"/>
    <junction id=":station_13_0" type="internal" x="1089.54" y="64.79" incLanes=":station_5_0 school-station_0" intLanes=":station_1_0 :station_2_0 :station_7_0 :station_8_0 :station_9_0 :station_10_0"/>
    <junction id=":station_14_0" type="internal" x="1088.75" y="71.62" incLanes=":station_8_0 eastgate-station_0" intLanes=":station_0_0 :station_1_0 :station_4_0 :station_5_0 :station_10_0 :station_11_0"/>
    <junction id=":station_15_0" type="internal" x="1087.79" y="76.10" incLanes=":station_11_0 park-station_0" intLanes=":station_1_0 :station_2_0 :station_3_0 :station_4_0 :station_7_0 :station_8_0"/>
    <junction id=":westgate_12_0" type="internal" x="1.05" y="18.43" incLanes=":westgate_2_0 west-westgate_0" intLanes=":westgate_4_0 :westgate_5_0 :westgate_6_0 :westgate_7_0 :westgate_10_0 :westgate_11_0"/>
    <junction id=":westgate_13_0" type="internal" x="2.40" y="15.17" incLanes=":westgate_5_0 orchard-westgate_0" intLanes=":westgate_1_0 :westgate_2_0 :westgate_7_0 :westgate_8_0 :westgate_9_0 :westgate_10_0"/>
    <junction id=":westgate_14_0" type="internal" x="-0.61" y="22.24" incLanes=":westgate_8_0 market-westgate_0" intLanes=":westgate_0_0 :westgate_1_0 :westgate_4_0 :westgate_5_0 :westgate_10_0 :westgate_11_0"/>
    <junction id=":westgate_15_0" type="internal" x="-1.44" y="24.57" incLanes=":westgate_11_0 wharf-westgate_0" intLanes=":westgate_1_0 :westgate_2_0 :westgate_3_0 :westgate_4_0 :westgate_7_0 :westgate_8_0"/>
    <junction id=":wharf_6_0" type="internal" x="72.32" y="-242.74" incLanes=":wharf_1_0 westgate-wharf_0" intLanes=":wharf_3_0 :wharf_4_0 :wharf_5_0"/>

    <connection from="chapel-college" to="college-hall" fromLane="0" toLane="0" via=":college_6_0" tl="college" linkIndex="6" dir="r" state="o"/>
    <connection from="chapel-college" to="college-school" fromLane="0" toLane="0" via=":college_7_0" tl="college" linkIndex="7" dir="s" state="o"/>
    <connection from="chapel-college" to="college-northgate" fromLane="0" toLane="1" via=":college_8_0" tl="college" linkIndex="8" dir="l" state="o"/>
    <connection from="chapel-market" to="market-orchard" fromLane="0" toLane="0" via=":market_0_0" tl="market" linkIndex="0" dir="r" state="o"/>
    <connection from="chapel-market" to="market-westgate" fromLane="0" toLane="0" via=":market_1_0" tl="market" linkIndex="1" dir="R" state="o"/>
    <connection from="chapel-market" to="market-foundry" fromLane="0" toLane="0" via=":market_2_0" tl="market" linkIndex="2" dir="s" state="o"/>
    <connection from="chapel-market" to="market-hall" fromLane="0" toLane="1" via=":market_3_0" tl="market" linkIndex="3" dir="l" state="o"/>
    <connection from="chapel-quarry" to="quarry-northgate" fromLane="0" toLane="0" via=":quarry_3_0" dir="r" state="m"/>
    <connection from="chapel-quarry" to="quarry-works" fromLane="0" toLane="0" via=":quarry_4_0" dir="s" state="m"/>
    <connection from="chapel-quarry" to="quarry-orchard" fromLane="0" toLane="0" via=":quarry_5_0" dir="l" state="m"/>
    <connection from="college-chapel" to="chapel-quarry" fromLane="0" toLane="0" via=":chapel_0_0" dir="s" state="M"/>
    <connection from="college-chapel" to="chapel-market" fromLane="0" toLane="0" via=":chapel_1_0" dir="l" state="m"/>
    <connection from="college-hall" to="hall-market" fromLane="0" toLane="0" via=":hall_0_0" tl="hall" linkIndex="0" dir="r" state="O"/>
    <connection from="college-hall" to="hall-mill" fromLane="0" toLane="0" via=":hall_1_0" tl="hall" linkIndex="1" dir="s" state="O"/>
    <connection from="college-hall" to="hall-station" fromLane="1" toLane="1" via=":hall_2_0" tl="hall" linkIndex="2" dir="l" state="o"/>
    <connection from="college-northgate" to="northgate-farm" fromLane="0" toLane="0" via=":northgate_3_0" tl="northgate" linkIndex="3" dir="r" state="O"/>
    <connection from="college-northgate" to="northgate-north" fromLane="0" toLane="0" via=":northgate_4_0" tl="northgate" linkIndex="4" dir="s" state="O"/>
    <connection from="college-northgate" to="northgate-quarry" fromLane="1" toLane="0" via=":northgate_5_0" tl="northgate" linkIndex="5" dir="l" state="o"/>
    <connection from="college-school" to="school-station" fromLane="0" toLane="0" via=":school_4_0" dir="r" state="M"/>
    <connection from="college-school" to="school-heath" fromLane="0" toLane="0" via=":school_5_0" dir="s" state="M"/>
    <connection from="docks-wharf" to="wharf-ferry" fromLane="0" toLane="0" via=":wharf_2_0" dir="r" state="m"/>
    <connection from="docks-wharf" to="wharf-westgate" fromLane="0" toLane="0" via=":wharf_3_0" dir="l" state="m"/>
    <connection from="east-eastgate" to="eastgate-heath" fromLane="0" toLane="0" via=":eastgate_0_0" tl="eastgate" linkIndex="0" dir="r" state="O"/>
    <connection from="east-eastgate" to="eastgate-station" fromLane="0" toLane="0" via=":eastgate_1_0" tl="eastgate" linkIndex="1" dir="s" state="O"/>
    <connection from="east-eastgate" to="eastgate-meadow" fromLane="1" toLane="0" via=":eastgate_2_0" tl="eastgate" linkIndex="2" dir="l" state="o"/>
    <connection from="eastgate-heath" to="heath-estate" fromLane="0" toLane="0" via=":heath_3_0" dir="r" state="M"/>
    <connection from="eastgate-heath" to="heath-farm" fromLane="0" toLane="0" via=":heath_4_0" dir="s" state="M"/>
    <connection from="eastgate-heath" to="heath-school" fromLane="0" toLane="0" via=":heath_5_0" dir="l" state="m"/>
    <connection from="eastgate-meadow" to="meadow-park" fromLane="0" toLane="0" via=":meadow_0_0" dir="r" state="M"/>
    <connection from="eastgate-meadow" to="meadow-southgate" fromLane="0" toLane="0" via=":meadow_1_0" dir="s" state="M"/>
    <connection from="eastgate-meadow" to="meadow-retail" fromLane="0" toLane="0" via=":meadow_2_0" dir="l" state="m"/>
    <connection from="eastgate-station" to="station-school" fromLane="0" toLane="0" via=":station_0_0" tl="station" linkIndex="0" dir="r" state="O"/>
    <connection from="eastgate-station" to="station-hall" fromLane="0" toLane="0" via=":station_1_0" tl="station" linkIndex="1" dir="s" state="O"/>
    <connection from="eastgate-station" to="station-park" fromLane="1" toLane="0" via=":station_2_0" tl="station" linkIndex="2" dir="l" state="o"/>
    <connection from="estate-heath" to="heath-farm" fromLane="0" toLane="0" via=":heath_0_0" dir="r" state="m"/>
    <connection from="estate-heath" to="heath-school" fromLane="0" toLane="0" via=":heath_1_0" dir="s" state="m"/>
    <connection from="estate-heath" to="heath-eastgate" fromLane="0" toLane="0" via=":heath_2_0" dir="l" state="m"/>
    <connection from="farm-heath" to="heath-school" fromLane="0" toLane="0" via=":heath_9_0" dir="r" state="M"/>
    <connection from="farm-heath" to="heath-eastgate" fromLane="0" toLane="0" via=":heath_10_0" dir="s" state="M"/>
    <connection from="farm-heath" to="heath-estate" fromLane="0" toLane="0" via=":heath_11_0" dir="l" state="m"/>
    <connection from="farm-northgate" to="northgate-north" fromLane="0" toLane="0" via=":northgate_0_0" tl="northgate" linkIndex="0" dir="r" state="o"/>
    <connection from="farm-northgate" to="northgate-quarry" fromLane="0" toLane="0" via=":northgate_1_0" tl="northgate" linkIndex="1" dir="s" state="o"/>
    <connection from="farm-northgate" to="northgate-college" fromLane="0" toLane="1" via=":northgate_2_0" tl="northgate" linkIndex="2" dir="l" state="o"/>
    <connection from="ferry-foundry" to="foundry-mill" fromLane="0" toLane="0" via=":foundry_2_0" dir="r" state="M"/>
    <connection from="ferry-foundry" to="foundry-market" fromLane="0" toLane="0" via=":foundry_3_0" dir="s" state="m"/>
    <connection from="ferry-southgate" to="southgate-south" fromLane="0" toLane="0" via=":southgate_6_0" tl="southgate" linkIndex="6" dir="r" state="o"/>
    <connection from="ferry-southgate" to="southgate-meadow" fromLane="0" toLane="0" via=":southgate_7_0" tl="southgate" linkIndex="7" dir="s" state="o"/>
    <connection from="ferry-southgate" to="southgate-mill" fromLane="0" toLane="1" via=":southgate_8_0" tl="southgate" linkIndex="8" dir="l" state="o"/>
    <connection from="ferry-wharf" to="wharf-westgate" fromLane="0" toLane="0" via=":wharf_0_0" dir="s" state="M"/>
    <connection from="ferry-wharf" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_1_0" dir="l" state="m"/>
    <connection from="foundry-ferry" to="ferry-wharf" fromLane="0" toLane="0" via=":ferry_9_0" dir="r" state="m"/>
    <connection from="foundry-ferry" to="ferry-marina" fromLane="0" toLane="0" via=":ferry_10_0" dir="s" state="m"/>
    <connection from="foundry-ferry" to="ferry-southgate" fromLane="0" toLane="0" via=":ferry_11_0" dir="l" state="m"/>
    <connection from="foundry-market" to="market-hall" fromLane="0" toLane="0" via=":market_8_0" tl="market" linkIndex="8" dir="r" state="o"/>
    <connection from="foundry-market" to="market-chapel" fromLane="0" toLane="0" via=":market_9_0" tl="market" linkIndex="9" dir="s" state="o"/>
    <connection from="foundry-market" to="market-orchard" fromLane="0" toLane="0" via=":market_10_0" tl="market" linkIndex="10" dir="L" state="o"/>
    <connection from="foundry-market" to="market-westgate" fromLane="0" toLane="1" via=":market_11_0" tl="market" linkIndex="11" dir="l" state="o"/>
    <connection from="foundry-mill" to="mill-southgate" fromLane="0" toLane="0" via=":mill_9_0" tl="mill" linkIndex="9" dir="r" state="O"/>
    <connection from="foundry-mill" to="mill-park" fromLane="0" toLane="0" via=":mill_10_0" tl="mill" linkIndex="10" dir="s" state="o"/>
    <connection from="foundry-mill" to="mill-hall" fromLane="0" toLane="1" via=":mill_11_0" tl="mill" linkIndex="11" dir="l" state="o"/>
    <connection from="hall-college" to="college-school" fromLane="0" toLane="0" via=":college_3_0" tl="college" linkIndex="3" dir="r" state="O"/>
    <connection from="hall-college" to="college-northgate" fromLane="0" toLane="0" via=":college_4_0" tl="college" linkIndex="4" dir="s" state="O"/>
    <connection from="hall-college" to="college-chapel" fromLane="1" toLane="0" via=":college_5_0" tl="college" linkIndex="5" dir="l" state="o"/>
    <connection from="hall-market" to="market-chapel" fromLane="0" toLane="0" via=":market_4_0" tl="market" linkIndex="4" dir="r" state="O"/>
    <connection from="hall-market" to="market-orchard" fromLane="0" toLane="0" via=":market_5_0" tl="market" linkIndex="5" dir="R" state="O"/>
    <connection from="hall-market" to="market-westgate" fromLane="0" toLane="0" via=":market_6_0" tl="market" linkIndex="6" dir="s" state="O"/>
    <connection from="hall-market" to="market-foundry" fromLane="1" toLane="0" via=":market_7_0" tl="market" linkIndex="7" dir="l" state="o"/>
    <connection from="hall-mill" to="mill-foundry" fromLane="0" toLane="0" via=":mill_0_0" tl="mill" linkIndex="0" dir="r" state="O"/>
    <connection from="hall-mill" to="mill-southgate" fromLane="1" toLane="1" via=":mill_1_0" tl="mill" linkIndex="1" dir="s" state="O"/>
    <connection from="hall-mill" to="mill-park" fromLane="1" toLane="0" via=":mill_2_0" tl="mill" linkIndex="2" dir="l" state="o"/>
    <connection from="hall-station" to="station-park" fromLane="0" toLane="0" via=":station_6_0" tl="station" linkIndex="6" dir="r" state="O"/>
    <connection from="hall-station" to="station-eastgate" fromLane="0" toLane="0" via=":station_7_0" tl="station" linkIndex="7" dir="s" state="O"/>
    <connection from="hall-station" to="station-school" fromLane="1" toLane="0" via=":station_8_0" tl="station" linkIndex="8" dir="l" state="o"/>
    <connection from="heath-eastgate" to="eastgate-station" fromLane="0" toLane="0" via=":eastgate_9_0" tl="eastgate" linkIndex="9" dir="r" state="o"/>
    <connection from="heath-eastgate" to="eastgate-meadow" fromLane="0" toLane="0" via=":eastgate_10_0" tl="eastgate" linkIndex="10" dir="s" state="o"/>
    <connection from="heath-eastgate" to="eastgate-east" fromLane="0" toLane="1" via=":eastgate_11_0" tl="eastgate" linkIndex="11" dir="l" state="o"/>
    <connection from="heath-farm" to="farm-village" fromLane="0" toLane="0" via=":farm_2_0" dir="r" state="M"/>
    <connection from="heath-farm" to="farm-northgate" fromLane="0" toLane="0" via=":farm_3_0" dir="s" state="M"/>
    <connection from="heath-school" to="school-college" fromLane="0" toLane="0" via=":school_0_0" dir="s" state="M"/>
    <connection from="heath-school" to="school-station" fromLane="0" toLane="0" via=":school_1_0" dir="l" state="m"/>
    <connection from="hill-orchard" to="orchard-westgate" fromLane="0" toLane="0" via=":orchard_9_0" dir="r" state="m"/>
    <connection from="hill-orchard" to="orchard-market" fromLane="0" toLane="0" via=":orchard_10_0" dir="s" state="m"/>
    <connection from="hill-orchard" to="orchard-quarry" fromLane="0" toLane="0" via=":orchard_11_0" dir="l" state="m"/>
    <connection from="hospital-park" to="park-meadow" fromLane="0" toLane="0" via=":park_6_0" dir="r" state="m"/>
    <connection from="hospital-park" to="park-station" fromLane="0" toLane="0" via=":park_7_0" dir="R" state="m"/>
    <connection from="hospital-park" to="park-mill" fromLane="0" toLane="0" via=":park_8_0" dir="l" state="m"/>
    <connection from="marina-ferry" to="ferry-southgate" fromLane="0" toLane="0" via=":ferry_3_0" dir="r" state="m"/>
    <connection from="marina-ferry" to="ferry-foundry" fromLane="0" toLane="0" via=":ferry_4_0" dir="s" state="m"/>
    <connection from="marina-ferry" to="ferry-wharf" fromLane="0" toLane="0" via=":ferry_5_0" dir="l" state="m"/>
    <connection from="market-chapel" to="chapel-college" fromLane="0" toLane="0" via=":chapel_2_0" dir="r" state="m"/>
    <connection from="market-chapel" to="chapel-quarry" fromLane="0" toLane="0" via=":chapel_3_0" dir="l" state="m"/>
    <connection from="market-foundry" to="foundry-ferry" fromLane="0" toLane="0" via=":foundry_4_0" dir="s" state="m"/>
    <connection from="market-foundry" to="foundry-mill" fromLane="0" toLane="0" via=":foundry_5_0" dir="l" state="m"/>
    <connection from="market-hall" to="hall-mill" fromLane="0" toLane="0" via=":hall_9_0" tl="hall" linkIndex="9" dir="r" state="o"/>
    <connection from="market-hall" to="hall-station" fromLane="0" toLane="0" via=":hall_10_0" tl="hall" linkIndex="10" dir="s" state="o"/>
    <connection from="market-hall" to="hall-college" fromLane="1" toLane="1" via=":hall_11_0" tl="hall" linkIndex="11" dir="l" state="o"/>
    <connection from="market-orchard" to="orchard-quarry" fromLane="0" toLane="0" via=":orchard_3_0" dir="r" state="m"/>
    <connection from="market-orchard" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_4_0" dir="s" state="m"/>
    <connection from="market-orchard" to="orchard-westgate" fromLane="0" toLane="0" via=":orchard_5_0" dir="l" state="m"/>
    <connection from="market-westgate" to="westgate-orchard" fromLane="0" toLane="0" via=":westgate_0_0" tl="westgate" linkIndex="0" dir="r" state="O"/>
    <connection from="market-westgate" to="westgate-west" fromLane="0" toLane="0" via=":westgate_1_0" tl="westgate" linkIndex="1" dir="s" state="O"/>
    <connection from="market-westgate" to="westgate-wharf" fromLane="1" toLane="0" via=":westgate_2_0" tl="westgate" linkIndex="2" dir="l" state="o"/>
    <connection from="meadow-eastgate" to="eastgate-east" fromLane="0" toLane="0" via=":eastgate_3_0" tl="eastgate" linkIndex="3" dir="r" state="o"/>
    <connection from="meadow-eastgate" to="eastgate-heath" fromLane="0" toLane="0" via=":eastgate_4_0" tl="eastgate" linkIndex="4" dir="s" state="o"/>
    <connection from="meadow-eastgate" to="eastgate-station" fromLane="0" toLane="1" via=":eastgate_5_0" tl="eastgate" linkIndex="5" dir="l" state="o"/>
    <connection from="meadow-park" to="park-station" fromLane="0" toLane="0" via=":park_3_0" dir="r" state="M"/>
    <connection from="meadow-park" to="park-mill" fromLane="0" toLane="0" via=":park_4_0" dir="s" state="M"/>
    <connection from="meadow-park" to="park-hospital" fromLane="0" toLane="0" via=":park_5_0" dir="l" state="m"/>
    <connection from="meadow-southgate" to="southgate-mill" fromLane="0" toLane="0" via=":southgate_0_0" tl="southgate" linkIndex="0" dir="r" state="o"/>
    <connection from="meadow-southgate" to="southgate-ferry" fromLane="0" toLane="0" via=":southgate_1_0" tl="southgate" linkIndex="1" dir="s" state="o"/>
    <connection from="meadow-southgate" to="southgate-south" fromLane="0" toLane="1" via=":southgate_2_0" tl="southgate" linkIndex="2" dir="l" state="o"/>
    <connection from="mill-foundry" to="foundry-market" fromLane="0" toLane="0" via=":foundry_0_0" dir="r" state="M"/>
    <connection from="mill-foundry" to="foundry-ferry" fromLane="0" toLane="0" via=":foundry_1_0" dir="l" state="M"/>
    <connection from="mill-hall" to="hall-station" fromLane="0" toLane="0" via=":hall_6_0" tl="hall" linkIndex="6" dir="r" state="O"/>
    <connection from="mill-hall" to="hall-college" fromLane="0" toLane="0" via=":hall_7_0" tl="hall" linkIndex="7" dir="s" state="O"/>
    <connection from="mill-hall" to="hall-market" fromLane="1" toLane="1" via=":hall_8_0" tl="hall" linkIndex="8" dir="l" state="o"/>
    <connection from="mill-park" to="park-hospital" fromLane="0" toLane="0" via=":park_9_0" dir="r" state="M"/>
    <connection from="mill-park" to="park-meadow" fromLane="0" toLane="0" via=":park_10_0" dir="s" state="M"/>
    <connection from="mill-park" to="park-station" fromLane="0" toLane="0" via=":park_11_0" dir="l" state="m"/>
    <connection from="mill-southgate" to="southgate-ferry" fromLane="0" toLane="0" via=":southgate_9_0" tl="southgate" linkIndex="9" dir="r" state="O"/>
    <connection from="mill-southgate" to="southgate-south" fromLane="0" toLane="0" via=":southgate_10_0" tl="southgate" linkIndex="10" dir="s" state="O"/>
    <connection from="mill-southgate" to="southgate-meadow" fromLane="1" toLane="0" via=":southgate_11_0" tl="southgate" linkIndex="11" dir="l" state="o"/>
    <connection from="north-northgate" to="northgate-quarry" fromLane="0" toLane="0" via=":northgate_9_0" tl="northgate" linkIndex="9" dir="r" state="O"/>
    <connection from="north-northgate" to="northgate-college" fromLane="0" toLane="0" via=":northgate_10_0" tl="northgate" linkIndex="10" dir="s" state="O"/>
    <connection from="north-northgate" to="northgate-farm" fromLane="1" toLane="0" via=":northgate_11_0" tl="northgate" linkIndex="11" dir="l" state="o"/>
    <connection from="northgate-college" to="college-chapel" fromLane="0" toLane="0" via=":college_9_0" tl="college" linkIndex="9" dir="r" state="O"/>
    <connection from="northgate-college" to="college-hall" fromLane="0" toLane="0" via=":college_10_0" tl="college" linkIndex="10" dir="s" state="O"/>
    <connection from="northgate-college" to="college-school" fromLane="1" toLane="0" via=":college_11_0" tl="college" linkIndex="11" dir="l" state="o"/>
    <connection from="northgate-farm" to="farm-heath" fromLane="0" toLane="0" via=":farm_4_0" dir="s" state="M"/>
    <connection from="northgate-farm" to="farm-village" fromLane="0" toLane="0" via=":farm_5_0" dir="L" state="m"/>
    <connection from="northgate-quarry" to="quarry-works" fromLane="0" toLane="0" via=":quarry_0_0" dir="r" state="M"/>
    <connection from="northgate-quarry" to="quarry-orchard" fromLane="0" toLane="0" via=":quarry_1_0" dir="s" state="M"/>
    <connection from="northgate-quarry" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_2_0" dir="l" state="m"/>
    <connection from="orchard-market" to="market-westgate" fromLane="0" toLane="0" via=":market_16_0" tl="market" linkIndex="16" dir="r" state="o"/>
    <connection from="orchard-market" to="market-foundry" fromLane="0" toLane="0" via=":market_17_0" tl="market" linkIndex="17" dir="R" state="o"/>
    <connection from="orchard-market" to="market-hall" fromLane="0" toLane="0" via=":market_18_0" tl="market" linkIndex="18" dir="s" state="o"/>
    <connection from="orchard-market" to="market-chapel" fromLane="0" toLane="0" via=":market_19_0" tl="market" linkIndex="19" dir="l" state="o"/>
    <connection from="orchard-quarry" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_6_0" dir="r" state="M"/>
    <connection from="orchard-quarry" to="quarry-northgate" fromLane="0" toLane="0" via=":quarry_7_0" dir="s" state="M"/>
    <connection from="orchard-quarry" to="quarry-works" fromLane="0" toLane="0" via=":quarry_8_0" dir="l" state="m"/>
    <connection from="orchard-westgate" to="westgate-west" fromLane="0" toLane="0" via=":westgate_9_0" tl="westgate" linkIndex="9" dir="r" state="o"/>
    <connection from="orchard-westgate" to="westgate-wharf" fromLane="0" toLane="0" via=":westgate_10_0" tl="westgate" linkIndex="10" dir="s" state="o"/>
    <connection from="orchard-westgate" to="westgate-market" fromLane="0" toLane="1" via=":westgate_11_0" tl="westgate" linkIndex="11" dir="l" state="o"/>
    <connection from="park-meadow" to="meadow-southgate" fromLane="0" toLane="0" via=":meadow_9_0" dir="r" state="m"/>
    <connection from="park-meadow" to="meadow-retail" fromLane="0" toLane="0" via=":meadow_10_0" dir="s" state="m"/>
    <connection from="park-meadow" to="meadow-eastgate" fromLane="0" toLane="0" via=":meadow_11_0" dir="l" state="m"/>
    <connection from="park-mill" to="mill-hall" fromLane="0" toLane="0" via=":mill_3_0" tl="mill" linkIndex="3" dir="r" state="o"/>
    <connection from="park-mill" to="mill-foundry" fromLane="0" toLane="0" via=":mill_4_0" tl="mill" linkIndex="4" dir="s" state="o"/>
    <connection from="park-mill" to="mill-southgate" fromLane="0" toLane="1" via=":mill_5_0" tl="mill" linkIndex="5" dir="l" state="o"/>
    <connection from="park-station" to="station-eastgate" fromLane="0" toLane="0" via=":station_3_0" tl="station" linkIndex="3" dir="r" state="o"/>
    <connection from="park-station" to="station-school" fromLane="0" toLane="0" via=":station_4_0" tl="station" linkIndex="4" dir="s" state="o"/>
    <connection from="park-station" to="station-hall" fromLane="0" toLane="1" via=":station_5_0" tl="station" linkIndex="5" dir="l" state="o"/>
    <connection from="quarry-chapel" to="chapel-market" fromLane="0" toLane="0" via=":chapel_4_0" dir="r" state="M"/>
    <connection from="quarry-chapel" to="chapel-college" fromLane="0" toLane="0" via=":chapel_5_0" dir="s" state="M"/>
    <connection from="quarry-northgate" to="northgate-college" fromLane="0" toLane="0" via=":northgate_6_0" tl="northgate" linkIndex="6" dir="r" state="o"/>
    <connection from="quarry-northgate" to="northgate-farm" fromLane="0" toLane="0" via=":northgate_7_0" tl="northgate" linkIndex="7" dir="s" state="o"/>
    <connection from="quarry-northgate" to="northgate-north" fromLane="0" toLane="1" via=":northgate_8_0" tl="northgate" linkIndex="8" dir="l" state="o"/>
    <connection from="quarry-orchard" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_0_0" dir="r" state="M"/>
    <connection from="quarry-orchard" to="orchard-westgate" fromLane="0" toLane="0" via=":orchard_1_0" dir="s" state="M"/>
    <connection from="quarry-orchard" to="orchard-market" fromLane="0" toLane="0" via=":orchard_2_0" dir="l" state="m"/>
    <connection from="retail-meadow" to="meadow-eastgate" fromLane="0" toLane="0" via=":meadow_3_0" dir="r" state="m"/>
    <connection from="retail-meadow" to="meadow-park" fromLane="0" toLane="0" via=":meadow_4_0" dir="s" state="m"/>
    <connection from="retail-meadow" to="meadow-southgate" fromLane="0" toLane="0" via=":meadow_5_0" dir="l" state="m"/>
    <connection from="school-college" to="college-northgate" fromLane="0" toLane="0" via=":college_0_0" tl="college" linkIndex="0" dir="r" state="o"/>
    <connection from="school-college" to="college-chapel" fromLane="0" toLane="0" via=":college_1_0" tl="college" linkIndex="1" dir="s" state="o"/>
    <connection from="school-college" to="college-hall" fromLane="0" toLane="1" via=":college_2_0" tl="college" linkIndex="2" dir="l" state="o"/>
    <connection from="school-heath" to="heath-eastgate" fromLane="0" toLane="0" via=":heath_6_0" dir="r" state="m"/>
    <connection from="school-heath" to="heath-estate" fromLane="0" toLane="0" via=":heath_7_0" dir="s" state="m"/>
    <connection from="school-heath" to="heath-farm" fromLane="0" toLane="0" via=":heath_8_0" dir="l" state="m"/>
    <connection from="school-station" to="station-hall" fromLane="0" toLane="0" via=":station_9_0" tl="station" linkIndex="9" dir="r" state="o"/>
    <connection from="school-station" to="station-park" fromLane="0" toLane="0" via=":station_10_0" tl="station" linkIndex="10" dir="s" state="o"/>
    <connection from="school-station" to="station-eastgate" fromLane="0" toLane="1" via=":station_11_0" tl="station" linkIndex="11" dir="l" state="o"/>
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
    <connection from="station-park" to="park-hospital" fromLane="0" toLane="0" via=":park_1_0" dir="L" state="m"/>
    <connection from="station-park" to="park-meadow" fromLane="0" toLane="0" via=":park_2_0" dir="l" state="m"/>
    <connection from="station-school" to="school-heath" fromLane="0" toLane="0" via=":school_2_0" dir="r" state="m"/>
    <connection from="station-school" to="school-college" fromLane="0" toLane="0" via=":school_3_0" dir="l" state="m"/>
    <connection from="village-farm" to="farm-northgate" fromLane="0" toLane="0" via=":farm_0_0" dir="s" state="m"/>
    <connection from="village-farm" to="farm-heath" fromLane="0" toLane="0" via=":farm_1_0" dir="l" state="m"/>
    <connection from="west-westgate" to="westgate-wharf" fromLane="0" toLane="0" via=":westgate_6_0" tl="westgate" linkIndex="6" dir="r" state="O"/>
    <connection from="west-westgate" to="westgate-market" fromLane="0" toLane="0" via=":westgate_7_0" tl="westgate" linkIndex="7" dir="s" state="O"/>
    <connection from="west-westgate" to="westgate-orchard" fromLane="1" toLane="0" via=":westgate_8_0" tl="westgate" linkIndex="8" dir="l" state="o"/>
    <connection from="westgate-market" to="market-foundry" fromLane="0" toLane="0" via=":market_12_0" tl="market" linkIndex="12" dir="r" state="O"/>
    <connection from="westgate-market" to="market-hall" fromLane="0" toLane="0" via=":market_13_0" tl="market" linkIndex="13" dir="s" state="O"/>
    <connection from="westgate-market" to="market-chapel" fromLane="1" toLane="0" via=":market_14_0" tl="market" linkIndex="14" dir="L" state="o"/>
    <connection from="westgate-market" to="market-orchard" fromLane="1" toLane="0" via=":market_15_0" tl="market" linkIndex="15" dir="l" state="o"/>
    <connection from="westgate-orchard" to="orchard-market" fromLane="0" toLane="0" via=":orchard_6_0" dir="r" state="M"/>
    <connection from="westgate-orchard" to="orchard-quarry" fromLane="0" toLane="0" via=":orchard_7_0" dir="s" state="M"/>
    <connection from="westgate-orchard" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_8_0" dir="l" state="m"/>
    <connection from="westgate-wharf" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_4_0" dir="r" state="M"/>
    <connection from="westgate-wharf" to="wharf-ferry" fromLane="0" toLane="0" via=":wharf_5_0" dir="s" state="M"/>
    <connection from="wharf-ferry" to="ferry-marina" fromLane="0" toLane="0" via=":ferry_6_0" dir="r" state="M"/>
    <connection from="wharf-ferry" to="ferry-southgate" fromLane="0" toLane="0" via=":ferry_7_0" dir="s" state="M"/>
    <connection from="wharf-ferry" to="ferry-foundry" fromLane="0" toLane="0" via=":ferry_8_0" dir="l" state="m"/>
    <connection from="wharf-westgate" to="westgate-market" fromLane="0" toLane="0" via=":westgate_3_0" tl="westgate" linkIndex="3" dir="r" state="o"/>
    <connection from="wharf-westgate" to="westgate-orchard" fromLane="0" toLane="0" via=":westgate_4_0" tl="westgate" linkIndex="4" dir="s" state="o"/>
    <connection from="wharf-westgate" to="westgate-west" fromLane="0" toLane="1" via=":westgate_5_0" tl="westgate" linkIndex="5" dir="l" state="o"/>
    <connection from="works-quarry" to="quarry-orchard" fromLane="0" toLane="0" via=":quarry_9_0" dir="r" state="m"/>
    <connection from="works-quarry" to="quarry-chapel" fromLane="0" toLane="0" via=":quarry_10_0" dir="s" state="m"/>
    <connection from="works-quarry" to="quarry-northgate" fromLane="0" toLane="0" via=":quarry_11_0" dir="l" state="m"/>

    <connection from=":chapel_0" to="chapel-quarry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":chapel_1" to="chapel-market" fromLane="0" toLane="0" via=":chapel_6_0" dir="l" state="m"/>
    <connection from=":chapel_6" to="chapel-market" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":chapel_2" to="chapel-college" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":chapel_3" to="chapel-quarry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":chapel_4" to="chapel-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":chapel_5" to="chapel-college" fromLane="0" toLane="0" dir="s" state="M"/>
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
    <connection from=":farm_0" to="farm-northgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_1" to="farm-heath" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":farm_2" to="farm-village" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":farm_3" to="farm-northgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_4" to="farm-heath" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farm_5" to="farm-village" fromLane="0" toLane="0" via=":farm_6_0" dir="L" state="m"/>
    <connection from=":farm_6" to="farm-village" fromLane="0" toLane="0" dir="L" state="M"/>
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
    <connection from=":foundry_0" to="foundry-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":foundry_1" to="foundry-ferry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":foundry_2" to="foundry-mill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":foundry_3" to="foundry-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":foundry_4" to="foundry-ferry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":foundry_5" to="foundry-mill" fromLane="0" toLane="0" dir="l" state="M"/>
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
    <connection from=":market_0" to="market-orchard" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_1" to="market-westgate" fromLane="0" toLane="0" dir="R" state="M"/>
    <connection from=":market_2" to="market-foundry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_3" to="market-hall" fromLane="0" toLane="1" via=":market_20_0" dir="l" state="m"/>
    <connection from=":market_20" to="market-hall" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":market_4" to="market-chapel" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_5" to="market-orchard" fromLane="0" toLane="0" dir="R" state="M"/>
    <connection from=":market_6" to="market-westgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_7" to="market-foundry" fromLane="0" toLane="0" via=":market_21_0" dir="l" state="m"/>
    <connection from=":market_21" to="market-foundry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":market_8" to="market-hall" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_9" to="market-chapel" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_10" to="market-orchard" fromLane="0" toLane="0" via=":market_22_0" dir="L" state="m"/>
    <connection from=":market_22" to="market-orchard" fromLane="0" toLane="0" dir="L" state="M"/>
    <connection from=":market_11" to="market-westgate" fromLane="0" toLane="1" via=":market_23_0" dir="l" state="m"/>
    <connection from=":market_23" to="market-westgate" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":market_12" to="market-foundry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_13" to="market-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_14" to="market-chapel" fromLane="0" toLane="0" via=":market_24_0" dir="L" state="m"/>
    <connection from=":market_24" to="market-chapel" fromLane="0" toLane="0" dir="L" state="M"/>
    <connection from=":market_15" to="market-orchard" fromLane="0" toLane="0" via=":market_25_0" dir="l" state="m"/>
    <connection from=":market_25" to="market-orchard" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":market_16" to="market-westgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":market_17" to="market-foundry" fromLane="0" toLane="0" dir="R" state="M"/>
    <connection from=":market_18" to="market-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_19" to="market-chapel" fromLane="0" toLane="0" dir="l" state="M"/>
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
    <connection from=":mill_1" to="mill-southgate" fromLane="0" toLane="1" dir="s" state="M"/>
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
    <connection from=":northgate_0" to="northgate-north" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_1" to="northgate-quarry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_2" to="northgate-college" fromLane="0" toLane="1" via=":northgate_12_0" dir="l" state="m"/>
    <connection from=":northgate_12" to="northgate-college" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":northgate_3" to="northgate-farm" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_4" to="northgate-north" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_5" to="northgate-quarry" fromLane="0" toLane="0" via=":northgate_13_0" dir="l" state="m"/>
    <connection from=":northgate_13" to="northgate-quarry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":northgate_6" to="northgate-college" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_7" to="northgate-farm" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_8" to="northgate-north" fromLane="0" toLane="1" via=":northgate_14_0" dir="l" state="m"/>
    <connection from=":northgate_14" to="northgate-north" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":northgate_9" to="northgate-quarry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":northgate_10" to="northgate-college" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northgate_11" to="northgate-farm" fromLane="0" toLane="0" via=":northgate_15_0" dir="l" state="m"/>
    <connection from=":northgate_15" to="northgate-farm" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_0" to="orchard-hill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_1" to="orchard-westgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_2" to="orchard-market" fromLane="0" toLane="0" via=":orchard_12_0" dir="l" state="m"/>
    <connection from=":orchard_12" to="orchard-market" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_3" to="orchard-quarry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_4" to="orchard-hill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_5" to="orchard-westgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_6" to="orchard-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_7" to="orchard-quarry" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_8" to="orchard-hill" fromLane="0" toLane="0" via=":orchard_13_0" dir="l" state="m"/>
    <connection from=":orchard_13" to="orchard-hill" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":orchard_9" to="orchard-westgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":orchard_10" to="orchard-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":orchard_11" to="orchard-quarry" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_0" to="park-mill" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_1" to="park-hospital" fromLane="0" toLane="0" dir="L" state="M"/>
    <connection from=":park_2" to="park-meadow" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_3" to="park-station" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_4" to="park-mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":park_5" to="park-hospital" fromLane="0" toLane="0" via=":park_12_0" dir="l" state="m"/>
    <connection from=":park_12" to="park-hospital" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":park_6" to="park-meadow" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":park_7" to="park-station" fromLane="0" toLane="0" dir="R" state="M"/>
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
    <connection from=":school_0" to="school-college" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":school_1" to="school-station" fromLane="0" toLane="0" via=":school_6_0" dir="l" state="m"/>
    <connection from=":school_6" to="school-station" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":school_2" to="school-heath" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":school_3" to="school-college" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":school_4" to="school-station" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":school_5" to="school-heath" fromLane="0" toLane="0" dir="s" state="M"/>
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
    <connection from=":station_0" to="station-school" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_1" to="station-hall" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_2" to="station-park" fromLane="0" toLane="0" via=":station_12_0" dir="l" state="m"/>
    <connection from=":station_12" to="station-park" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":station_3" to="station-eastgate" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_4" to="station-school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_5" to="station-hall" fromLane="0" toLane="1" via=":station_13_0" dir="l" state="m"/>
    <connection from=":station_13" to="station-hall" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":station_6" to="station-park" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_7" to="station-eastgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_8" to="station-school" fromLane="0" toLane="0" via=":station_14_0" dir="l" state="m"/>
    <connection from=":station_14" to="station-school" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":station_9" to="station-hall" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":station_10" to="station-park" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":station_11" to="station-eastgate" fromLane="0" toLane="1" via=":station_15_0" dir="l" state="m"/>
    <connection from=":station_15" to="station-eastgate" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":westgate_0" to="westgate-orchard" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_1" to="westgate-west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_2" to="westgate-wharf" fromLane="0" toLane="0" via=":westgate_12_0" dir="l" state="m"/>
    <connection from=":westgate_12" to="westgate-wharf" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":westgate_3" to="westgate-market" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_4" to="westgate-orchard" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_5" to="westgate-west" fromLane="0" toLane="1" via=":westgate_13_0" dir="l" state="m"/>
    <connection from=":westgate_13" to="westgate-west" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":westgate_6" to="westgate-wharf" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_7" to="westgate-market" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_8" to="westgate-orchard" fromLane="0" toLane="0" via=":westgate_14_0" dir="l" state="m"/>
    <connection from=":westgate_14" to="westgate-orchard" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":westgate_9" to="westgate-west" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":westgate_10" to="westgate-wharf" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westgate_11" to="westgate-market" fromLane="0" toLane="1" via=":westgate_15_0" dir="l" state="m"/>
    <connection from=":westgate_15" to="westgate-market" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":wharf_0" to="wharf-westgate" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":wharf_1" to="wharf-docks" fromLane="0" toLane="0" via=":wharf_6_0" dir="l" state="m"/>
    <connection from=":wharf_6" to="wharf-docks" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":wharf_2" to="wharf-ferry" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":wharf_3" to="wharf-westgate" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":wharf_4" to="wharf-docks" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":wharf_5" to="wharf-ferry" fromLane="0" toLane="0" dir="s" state="M"/>

</net>
