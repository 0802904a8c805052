// Whatever of the circuit board is in the way of something else. `make board` sets the first three.
include <parts.scad>

board = [65, 56];
holes = [];
blocks = []; // each part: x, y, width, depth and height

// The board's own frame: from its top left corner, with y down the page and the Pi under it.
module on_board() translate(box_at + pi_at - [3.5, 3.5]) multmatrix([[0, 1, 0], [1, 0, 0], [0, 0, 1]])
    children();

translate([0, 0, -9]) cube(1); // OpenSCAD will not write an empty file

intersection() {
    on_board() translate([0, 0, board_z]) {
        translate([-fit, -fit, -1.6]) cube([board.x + 2 * fit, board.y + 2 * fit, 1.6]);
        for (b = blocks) translate([b.x, b.y]) slab([b[2], b[3], b[4]]);
    }
    union() {
        box();
        lid();
        socket(0);
        at_undo() translate([0, 0, -undo_depth]) cylinder(d = undo_hole + 6, h = undo_depth);
        at_jack() cylinder(d = 12, h = jack_depth);
    }
}

// Under each hole there must be the screw hole of a post.
difference() {
    on_board() for (at = holes) translate([at.x, at.y, floor_thickness + 1]) cylinder(d = 2, h = 2);
    at_pi_posts() cylinder(d = 2.2, h = box.z);
}
