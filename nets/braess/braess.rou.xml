<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vType id="car" vClass="passenger"/>
    <flow id="car0" type="car" begin="0" period="exp(0.305556)" departLane="best" departSpeed="max" from="origin-fork" to="join-destination"/>
    <flow id="car1" type="car" begin="0" period="exp(0.0166667)" departLane="best" departSpeed="max"><route edges="first_north-first first-first_south"/></flow>
    <flow id="car2" type="car" begin="0" period="exp(0.0166667)" departLane="best" departSpeed="max"><route edges="second_north-second second-second_south"/></flow>
</routes>
