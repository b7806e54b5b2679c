<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vType id="car" vClass="passenger"/>
    <vType id="bus" vClass="bus"/>
    <vType id="truck" vClass="truck"/>
    <vType id="emergency" vClass="emergency"/>
    <flow id="car0" type="car" begin="0" period="exp(0.0306944)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="bus0" type="bus" begin="0" period="exp(0.00180556)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="truck0" type="truck" begin="0" period="exp(0.00306944)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="emergency0" type="emergency" begin="0" period="exp(0.000541667)" departLane="best" departSpeed="max"><route edges="north-centre centre-east"/></flow>
    <flow id="car1" type="car" begin="0" period="exp(0.0997569)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="bus1" type="bus" begin="0" period="exp(0.00586806)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="truck1" type="truck" begin="0" period="exp(0.00997569)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="emergency1" type="emergency" begin="0" period="exp(0.00176042)" departLane="best" departSpeed="max"><route edges="north-centre centre-south"/></flow>
    <flow id="car2" type="car" begin="0" period="exp(0.0230208)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="bus2" type="bus" begin="0" period="exp(0.00135417)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="truck2" type="truck" begin="0" period="exp(0.00230208)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="emergency2" type="emergency" begin="0" period="exp(0.00040625)" departLane="best" departSpeed="max"><route edges="north-centre centre-west"/></flow>
    <flow id="car3" type="car" begin="0" period="exp(0.0230208)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="bus3" type="bus" begin="0" period="exp(0.00135417)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="truck3" type="truck" begin="0" period="exp(0.00230208)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="emergency3" type="emergency" begin="0" period="exp(0.00040625)" departLane="best" departSpeed="max"><route edges="east-centre centre-north"/></flow>
    <flow id="car4" type="car" begin="0" period="exp(0.0306944)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="bus4" type="bus" begin="0" period="exp(0.00180556)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="truck4" type="truck" begin="0" period="exp(0.00306944)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="emergency4" type="emergency" begin="0" period="exp(0.000541667)" departLane="best" departSpeed="max"><route edges="east-centre centre-south"/></flow>
    <flow id="car5" type="car" begin="0" period="exp(0.0997569)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="bus5" type="bus" begin="0" period="exp(0.00586806)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="truck5" type="truck" begin="0" period="exp(0.00997569)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="emergency5" type="emergency" begin="0" period="exp(0.00176042)" departLane="best" departSpeed="max"><route edges="east-centre centre-west"/></flow>
    <flow id="car6" type="car" begin="0" period="exp(0.0997569)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="bus6" type="bus" begin="0" period="exp(0.00586806)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="truck6" type="truck" begin="0" period="exp(0.00997569)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="emergency6" type="emergency" begin="0" period="exp(0.00176042)" departLane="best" departSpeed="max"><route edges="south-centre centre-north"/></flow>
    <flow id="car7" type="car" begin="0" period="exp(0.0230208)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="bus7" type="bus" begin="0" period="exp(0.00135417)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="truck7" type="truck" begin="0" period="exp(0.00230208)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="emergency7" type="emergency" begin="0" period="exp(0.00040625)" departLane="best" departSpeed="max"><route edges="south-centre centre-east"/></flow>
    <flow id="car8" type="car" begin="0" period="exp(0.0306944)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="bus8" type="bus" begin="0" period="exp(0.00180556)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="truck8" type="truck" begin="0" period="exp(0.00306944)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="emergency8" type="emergency" begin="0" period="exp(0.000541667)" departLane="best" departSpeed="max"><route edges="south-centre centre-west"/></flow>
    <flow id="car9" type="car" begin="0" period="exp(0.0306944)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="bus9" type="bus" begin="0" period="exp(0.00180556)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="truck9" type="truck" begin="0" period="exp(0.00306944)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="emergency9" type="emergency" begin="0" period="exp(0.000541667)" departLane="best" departSpeed="max"><route edges="west-centre centre-north"/></flow>
    <flow id="car10" type="car" begin="0" period="exp(0.0997569)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="bus10" type="bus" begin="0" period="exp(0.00586806)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="truck10" type="truck" begin="0" period="exp(0.00997569)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="emergency10" type="emergency" begin="0" period="exp(0.00176042)" departLane="best" departSpeed="max"><route edges="west-centre centre-east"/></flow>
    <flow id="car11" type="car" begin="0" period="exp(0.0230208)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
    <flow id="bus11" type="bus" begin="0" period="exp(0.00135417)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
    <flow id="truck11" type="truck" begin="0" period="exp(0.00230208)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
    <flow id="emergency11" type="emergency" begin="0" period="exp(0.00040625)" departLane="best" departSpeed="max"><route edges="west-centre centre-south"/></flow>
</routes>
