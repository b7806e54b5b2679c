<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vType id="line-bus" vClass="bus"/>
    <flow id="line-to-east" type="line-bus" line="1" begin="0" period="300" personNumber="40" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/><stop busStop="east" duration="15"/></flow>
    <flow id="line-to-west" type="line-bus" line="1" begin="0" period="300" personNumber="40" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/><stop busStop="west" duration="15"/></flow>
    <personFlow id="person0" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="north-centre" to="centre-north" arrivalPos="25"/></personFlow>
    <personFlow id="person1" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="north-centre" to="centre-east" arrivalPos="25"/></personFlow>
    <personFlow id="person2" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="north-centre" to="centre-south" arrivalPos="25"/></personFlow>
    <personFlow id="person3" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="north-centre" to="centre-west" arrivalPos="25"/></personFlow>
    <personFlow id="person4" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="east-centre" to="centre-north" arrivalPos="25"/></personFlow>
    <personFlow id="person5" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="east-centre" to="centre-east" arrivalPos="25"/></personFlow>
    <personFlow id="person6" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="east-centre" to="centre-south" arrivalPos="25"/></personFlow>
    <personFlow id="person7" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="east-centre" to="centre-west" arrivalPos="25"/></personFlow>
    <personFlow id="person8" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="south-centre" to="centre-north" arrivalPos="25"/></personFlow>
    <personFlow id="person9" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="south-centre" to="centre-east" arrivalPos="25"/></personFlow>
    <personFlow id="person10" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="south-centre" to="centre-south" arrivalPos="25"/></personFlow>
    <personFlow id="person11" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="south-centre" to="centre-west" arrivalPos="25"/></personFlow>
    <personFlow id="person12" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="west-centre" to="centre-north" arrivalPos="25"/></personFlow>
    <personFlow id="person13" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="west-centre" to="centre-east" arrivalPos="25"/></personFlow>
    <personFlow id="person14" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="west-centre" to="centre-south" arrivalPos="25"/></personFlow>
    <personFlow id="person15" begin="0" period="exp(0.0104167)" departPos="-25"><walk from="west-centre" to="centre-west" arrivalPos="25"/></personFlow>
    <vType id="car" vClass="passenger"/>
    <vType id="bicycle" vClass="bicycle"/>
    <flow id="car0" type="car" begin="0" period="exp(0.009375)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="bicycle0" type="bicycle" begin="0" period="exp(0.00104167)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="car1" type="car" begin="0" period="exp(0.04375)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="bicycle1" type="bicycle" begin="0" period="exp(0.00486111)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="car2" type="car" begin="0" period="exp(0.009375)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="bicycle2" type="bicycle" begin="0" period="exp(0.00104167)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="car3" type="car" begin="0" period="exp(0.01875)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="bicycle3" type="bicycle" begin="0" period="exp(0.00208333)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="car4" type="car" begin="0" period="exp(0.01875)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="bicycle4" type="bicycle" begin="0" period="exp(0.00208333)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="car5" type="car" begin="0" period="exp(0.0875)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="bicycle5" type="bicycle" begin="0" period="exp(0.00972222)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="car6" type="car" begin="0" period="exp(0.04375)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="bicycle6" type="bicycle" begin="0" period="exp(0.00486111)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="car7" type="car" begin="0" period="exp(0.009375)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="bicycle7" type="bicycle" begin="0" period="exp(0.00104167)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="car8" type="car" begin="0" period="exp(0.009375)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="bicycle8" type="bicycle" begin="0" period="exp(0.00104167)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="car9" type="car" begin="0" period="exp(0.01875)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="bicycle9" type="bicycle" begin="0" period="exp(0.00208333)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="car10" type="car" begin="0" period="exp(0.0875)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="bicycle10" type="bicycle" begin="0" period="exp(0.00972222)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="car11" type="car" begin="0" period="exp(0.01875)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
    <flow id="bicycle11" type="bicycle" begin="0" period="exp(0.00208333)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
</routes>
