<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vType id="car" vClass="passenger"/>
    <flow id="car0" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car1" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car2" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r0c1"/></flow>
    <flow id="car3" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car4" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r0c2"/></flow>
    <flow id="car5" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car6" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r0c3"/></flow>
    <flow id="car7" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car8" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c0-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r0c4"/></flow>
    <flow id="car9" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car10" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r0c4"/></flow>
    <flow id="car11" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car12" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r0c3"/></flow>
    <flow id="car13" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car14" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r0c2"/></flow>
    <flow id="car15" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car16" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r0c1"/></flow>
    <flow id="car17" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r1c5-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car18" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car19" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car20" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car21" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car22" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car23" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car24" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car25" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car26" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c0-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car27" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car28" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car29" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car30" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car31" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car32" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car33" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car34" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car35" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r2c5-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car36" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car37" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car38" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car39" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car40" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car41" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car42" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car43" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car44" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c0-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car45" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car46" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car47" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car48" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car49" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car50" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car51" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car52" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car53" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r3c5-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car54" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car55" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r5c1"/></flow>
    <flow id="car56" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car57" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r5c2"/></flow>
    <flow id="car58" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car59" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r5c3"/></flow>
    <flow id="car60" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car61" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r5c4"/></flow>
    <flow id="car62" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c0-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car63" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car64" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car65" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r5c4"/></flow>
    <flow id="car66" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car67" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r5c3"/></flow>
    <flow id="car68" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car69" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r5c2"/></flow>
    <flow id="car70" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car71" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r4c5-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r5c1"/></flow>
    <flow id="car72" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r5c1"/></flow>
    <flow id="car73" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r1c0"/></flow>
    <flow id="car74" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car75" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r2c0"/></flow>
    <flow id="car76" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car77" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r3c0"/></flow>
    <flow id="car78" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car79" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r4c0"/></flow>
    <flow id="car80" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c1-r1c1 r1c1-r2c1 r2c1-r3c1 r3c1-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car81" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r0c1"/></flow>
    <flow id="car82" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car83" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r4c0"/></flow>
    <flow id="car84" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car85" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r3c0"/></flow>
    <flow id="car86" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car87" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r2c0"/></flow>
    <flow id="car88" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car89" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c1-r4c1 r4c1-r3c1 r3c1-r2c1 r2c1-r1c1 r1c1-r1c0"/></flow>
    <flow id="car90" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r5c2"/></flow>
    <flow id="car91" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car92" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car93" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car94" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car95" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car96" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car97" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car98" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c2-r1c2 r1c2-r2c2 r2c2-r3c2 r3c2-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car99" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r0c2"/></flow>
    <flow id="car100" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car101" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car102" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car103" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car104" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car105" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car106" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car107" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c2-r4c2 r4c2-r3c2 r3c2-r2c2 r2c2-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car108" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r5c3"/></flow>
    <flow id="car109" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car110" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car111" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car112" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car113" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car114" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car115" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car116" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c3-r1c3 r1c3-r2c3 r2c3-r3c3 r3c3-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car117" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r0c3"/></flow>
    <flow id="car118" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r4c4 r4c4-r4c5"/></flow>
    <flow id="car119" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car120" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r3c4 r3c4-r3c5"/></flow>
    <flow id="car121" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car122" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r2c4 r2c4-r2c5"/></flow>
    <flow id="car123" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car124" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r1c4 r1c4-r1c5"/></flow>
    <flow id="car125" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c3-r4c3 r4c3-r3c3 r3c3-r2c3 r2c3-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car126" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r5c4"/></flow>
    <flow id="car127" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
    <flow id="car128" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r1c5"/></flow>
    <flow id="car129" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car130" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r2c5"/></flow>
    <flow id="car131" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car132" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r3c5"/></flow>
    <flow id="car133" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car134" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r0c4-r1c4 r1c4-r2c4 r2c4-r3c4 r3c4-r4c4 r4c4-r4c5"/></flow>
    <flow id="car135" type="car" begin="0" period="exp(0.0555556)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r0c4"/></flow>
    <flow id="car136" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r4c5"/></flow>
    <flow id="car137" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r4c3 r4c3-r4c2 r4c2-r4c1 r4c1-r4c0"/></flow>
    <flow id="car138" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r3c5"/></flow>
    <flow id="car139" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r3c3 r3c3-r3c2 r3c2-r3c1 r3c1-r3c0"/></flow>
    <flow id="car140" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r2c5"/></flow>
    <flow id="car141" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r2c3 r2c3-r2c2 r2c2-r2c1 r2c1-r2c0"/></flow>
    <flow id="car142" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r1c5"/></flow>
    <flow id="car143" type="car" begin="0" period="exp(0.00694444)" departLane="best" departSpeed="max"><route edges="r5c4-r4c4 r4c4-r3c4 r3c4-r2c4 r2c4-r1c4 r1c4-r1c3 r1c3-r1c2 r1c2-r1c1 r1c1-r1c0"/></flow>
</routes>
