// A picture of the build that needs no printer: a box lid and a wooden mast on a board.
include <parts.scad>
use <props.scad>

board = [420, 370, 6];
batten = 15;

color("#e3c99a") translate([35, 35, -board.z]) slab(board);
color("#c9a26b") difference() {
    slab([inside.x + 3, inside.y + 3, rim]);
    translate([0, 0, 1]) slab([inside.x, inside.y, rim]);
}
color("#17613f") translate([0, 0, 1]) slab([inside.x, inside.y, 2]);
dice();

// Wedges folded from mounting card.
for (i = [0:3]) at_chair(i) {
    color("#f4f1ea") wedge(0);
    at_sign() led_sign(sign);
    at_button() push_button(button_hole, i == 2 ? "#ffd60a" : "#ddd");
}

color("#b07d48") {
    at_post() slab([batten, batten, plate_z]);
    rotate(bearing) translate([-15, -batten / 2, plate_z])
        cube([reach + 15 + batten / 2, batten, batten]);
}
// Steel corner braces: two at the foot, one under the arm.
module brace() color("#9aa0a6") translate([batten / 2, -6, 0]) {
    cube([40, 12, 2]);
    cube([2, 12, 40]);
}
at_post() {
    for (side = [-90, 90]) rotate(side) brace();
    translate([0, 0, plate_z]) rotate([0, 180, 0]) brace();
}
translate([0, 0, lens_z + 4]) camera_module();

// The ribbon cuts the corner, or 500 mm would not reach.
color("#e08a1e") upright(-6, 6) for (run = [[[reach - 9, 40], [reach - 9, knee_z]],
                                           [[reach - 9, knee_z], [14, plate_z - 1]]])
    hull() for (end = run) translate(end) square(1);

// A food tub holds the Pi, the board and UNDO.
translate(post_at + [52, 36]) rotate(bearing) {
    color("#cfe3ee") translate([-8, 0, 0]) slab([62, 100, 36]);
    translate([-8, -25, 36]) push_button(undo_hole, "#ff3b30");
}
