<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vType id="car" vClass="passenger"/>
    <flow id="car0" type="car" begin="0" period="exp(0.155556)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car1" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r2c1"/></flow>
    <flow id="car2" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r0c1"/></flow>
    <flow id="car3" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r2c2"/></flow>
    <flow id="car4" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r0c2"/></flow>
    <flow id="car5" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r2c3"/></flow>
    <flow id="car6" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r0c3"/></flow>
    <flow id="car7" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r2c4"/></flow>
    <flow id="car8" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r0c4"/></flow>
    <flow id="car9" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r2c5"/></flow>
    <flow id="car10" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r0c5"/></flow>
    <flow id="car11" type="car" begin="0" period="exp(0.155556)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car12" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r0c5"/></flow>
    <flow id="car13" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r2c5"/></flow>
    <flow id="car14" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r0c4"/></flow>
    <flow id="car15" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r2c4"/></flow>
    <flow id="car16" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r0c3"/></flow>
    <flow id="car17" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r2c3"/></flow>
    <flow id="car18" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r0c2"/></flow>
    <flow id="car19" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r2c2"/></flow>
    <flow id="car20" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r0c1"/></flow>
    <flow id="car21" type="car" begin="0" period="exp(0.00666667)" departLane="best" departSpeed="max"><route edges="r1c6-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r2c1"/></flow>
    <flow id="car22" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1"/></flow>
    <flow id="car23" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r1c0"/></flow>
    <flow id="car24" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car25" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car26" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c1-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car27" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c1-r1c1 r1c1-r1c0"/></flow>
    <flow id="car28" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2"/></flow>
    <flow id="car29" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car30" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car31" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car32" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c2-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car33" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c2-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car34" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3"/></flow>
    <flow id="car35" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car36" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car37" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car38" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c3-r1c3 r1c3-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car39" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c3-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car40" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4"/></flow>
    <flow id="car41" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car42" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car43" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car44" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c4-r1c4 r1c4-r1c5 r1c5-r1c6"/></flow>
    <flow id="car45" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c4-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car46" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r0c5-r1c5 r1c5-r2c5"/></flow>
    <flow id="car47" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c5-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car48" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r0c5-r1c5 r1c5-r1c6"/></flow>
    <flow id="car49" type="car" begin="0" period="exp(0.0388889)" departLane="best" departSpeed="max"><route edges="r2c5-r1c5 r1c5-r0c5"/></flow>
    <flow id="car50" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c5-r1c5 r1c5-r1c6"/></flow>
    <flow id="car51" type="car" begin="0" period="exp(0.00833333)" departLane="best" departSpeed="max"><route edges="r2c5-r1c5 r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
</routes>
