<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vType id="car" vClass="passenger"/>
    <flow id="car0" type="car" begin="0" period="exp(0.0333333)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="car1" type="car" begin="0" period="exp(0.108333)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="car2" type="car" begin="0" period="exp(0.025)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="car3" type="car" begin="0" period="exp(0.025)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="car4" type="car" begin="0" period="exp(0.0333333)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="car5" type="car" begin="0" period="exp(0.108333)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="car6" type="car" begin="0" period="exp(0.108333)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="car7" type="car" begin="0" period="exp(0.025)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="car8" type="car" begin="0" period="exp(0.0333333)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="car9" type="car" begin="0" period="exp(0.0333333)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="car10" type="car" begin="0" period="exp(0.108333)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="car11" type="car" begin="0" period="exp(0.025)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
</routes>
