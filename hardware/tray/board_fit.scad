// Whatever of the circuit board is in the way of something else. `make board` sets the first four.
include <parts.scad>
include <pi.scad>

board = [65, 56];
holes = [];
blocks = []; // each part: x, y, width, depth and height
legs = []; // each one that comes through underneath: x, y and length
over_the_pi = 1; // the least air between a leg and the Pi's own parts

// The board's own frame: from its top left corner, with y down the page and the Pi under it.
module on_board() translate(box_at + pi_at - [3.5, 3.5]) multmatrix([[0, 1, 0], [1, 0, 0], [0, 0, 1]])
    children();
module on_pi() on_board() translate([0, 0, board_z - 1.6 - standoff]) children();

module circuit_board() on_board() translate([0, 0, board_z]) {
    translate([-fit, -fit, -1.6]) cube([board.x + 2 * fit, board.y + 2 * fit, 1.6]);
    for (b = blocks) translate([b.x, b.y]) slab([b[2], b[3], b[4]]);
    for (leg = legs) translate([leg.x, leg.y, -1.6 - leg.z]) slab([1.6, 1.6, leg.z]);
}

module housing() {
    box();
    lid();
    socket(0);
    at_undo() translate([0, 0, -undo_depth]) cylinder(d = undo_hole + 6, h = undo_depth);
    at_jack() cylinder(d = 12, h = jack_depth);
}

module camera_ribbons() on_pi() ribbons(65, standoff + 10);

translate([0, 0, -9]) cube(1); // OpenSCAD will not write an empty file

intersection() {
    union() {
        circuit_board();
        on_pi() pis();
        camera_ribbons();
    }
    housing();
}
intersection() {
    circuit_board();
    on_pi() pis(over_the_pi);
}
intersection() {
    camera_ribbons();
    union() {
        circuit_board();
        on_pi() pis();
        on_pi() for (at = holes) translate(at) cylinder(d = 5.8, h = standoff);
    }
}

// Under each hole there must be the screw hole of a post.
difference() {
    on_board() for (at = holes) translate([at.x, at.y, floor_thickness + 1]) cylinder(d = 2, h = 2);
    at_pi_posts() cylinder(d = 2.2, h = box.z);
}
