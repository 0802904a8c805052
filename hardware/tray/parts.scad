// The printed parts, each where it stands in the finished tray (a console: by `at_chair`).
include <sizes.scad>

module drill(d = bolt, length = 60) cylinder(d = d, h = length, center = true);
module slab(size) translate([-size.x / 2, -size.y / 2, 0]) cube(size);

// Puts its child against chair i's wall (0 is A), with +y pointing at the chair.
module at_chair(i) rotate(-90 * (i + 1)) translate([0, outside[i % 2] / 2, 0]) children();
module at_chairs() for (i = [0:3]) at_chair(i) children();

module tray() difference() {
    slab([outside.x, outside.y, floor_thickness + rim]);
    translate([0, 0, floor_thickness]) slab([inside.x, inside.y, rim + 1]);
    // Countersunk from inside, so that no bolt head can cock a die.
    at_chairs() for (x = console_bolts) translate([x, 0, console_bolt_z]) rotate([-90, 0, 0]) {
        drill(length = 8);
        translate([0, 0, -wall - 0.01]) cylinder(d1 = 6.6, d2 = bolt, h = 1.8);
    }
}

// On a console's face, with +z out of it. The player's right hand is at -x.
module on_face() translate([0, sign_y, console.z - sign_y * tan(slope)])
    rotate([-slope, 0, 0]) children();
module at_sign() on_face() translate([console.x / 2 - sign.x / 2 - 8, 0, 0]) children();
module at_button() on_face() translate([-console.x / 2 + button_hole / 2 + 9, 0, 0]) children();

module wedge(inset) difference() {
    translate([inset - console.x / 2, inset, -inset])
        cube([console.x - 2 * inset, console.y - 2 * inset, console.z + inset]);
    on_face() translate([0, 0, -inset]) slab([2 * console.x, 3 * console.y, console.z]);
}

// The wires' doorway, and a bolt hole above it, through a wall that faces along x.
module doorway(sill = -1) {
    translate([0, 0, sill]) slab([4 * wall, loom.x, loom.y - sill]);
    translate([0, 0, loom.y + 7]) rotate([0, 90, 0]) drill(length = 4 * wall);
}

module console() difference() {
    union() {
        difference() {
            wedge(0);
            wedge(wall);
        }
        // Two stirrups for the sign to lie in, flush with the face.
        intersection() {
            wedge(0);
            at_sign() for (x = [-32, 32]) translate([x, 0, -sign.z - 2])
                slab([8, sign.y + 6, sign.z + 1]);
        }
    }
    at_sign() translate([0, 0, -sign.z]) slab([sign.x + 2 * fit, sign.y + 2 * fit, sign.z + 1]);
    at_button() drill(button_hole + fit, 3 * wall);
    for (x = console_bolts) translate([x, 0, console_bolt_z]) rotate([90, 0, 0]) drill(length = 8);
    for (end = [-1, 1]) translate([end * console.x / 2, loom_y, 0]) doorway();
}

// At the post's foot, with -x pointing at the camera.
module at_post() translate(post_at) rotate(bearing) children();
module socket(gap) at_post() translate([0, 0, floor_thickness])
    slab([post.x + gap, post.y + gap, box.z + 10]);

// Every Pi has its header over the first pair, so that the circuit board lies in one place.
// A Zero's other holes are over the middle pair, which a Pi 4 or 5 clears.
module at_pi_posts() for (x = [0, 23, 49], y = [0, 58]) let ($middle = x == 23)
    translate(box_at + pi_at + [x, y]) children();
module at_jack() translate(box_at + [30, box.y]) translate([0, 0, 26]) rotate([90, 0, 0]) children();

module box() difference() {
    union() {
        translate(box_at) {
            difference() {
                cube(box);
                translate([wall, wall, floor_thickness]) cube(box - 2 * [wall, wall, 0]);
            }
        }
        at_pi_posts() difference() {
            cylinder(d = 6, h = floor_thickness + pi_post - ($middle ? 0.5 : 0));
            drill(2.2);
        }
        at_post() slab([post.x + 8, post.y + 8, box.z]);
    }
    socket(fit);
    translate([box_at.x, outside.y / 2 + loom_y, 0]) doorway(floor_thickness);
    translate([outside.x / 2 + loom_y, box_at.y, 0]) rotate(90) doorway(floor_thickness);
    translate(box_at) {
        // Power plugs: a Pi 4's or 5's, then a Zero's.
        for (y = [7.7, 50.5]) translate([box.x, pi_at.y + y, floor_thickness]) slab([8, 16, 13]);
    }
    at_jack() drill(jack_hole + fit, 4 * wall);
}

module at_undo() translate(box_at + [24, box.y - 22]) translate([0, 0, box.z]) children();

// A push fit. The post goes through it.
module lid() difference() {
    translate(box_at) {
        translate([0, 0, box.z]) cube([box.x, box.y, 2]);
        translate([wall + fit / 2, wall + fit / 2, box.z - 4]) difference() {
            cube([box.x - 2 * wall - fit, box.y - 2 * wall - fit, 5]);
            translate([2, 2, -1]) cube([box.x - 2 * wall - fit - 4, box.y - 2 * wall - fit - 4, 7]);
        }
    }
    socket(2 * fit);
    at_post() translate([post.x / 2 + 6, 0, box.z - 1]) slab([3, 19, 4]); // the ribbon
    at_undo() drill(undo_hole + fit, 6);
    // Air for the Pi, and a way out for the buzzer's sound.
    for (x = [66:8:98]) translate(box_at + [x, box.y / 2]) translate([0, 0, box.z - 1]) slab([2.5, 60, 4]);
}

// The mast is drawn side-on: x is the distance from the camera, and y the height.
module upright(from, to) rotate(bearing) rotate([90, 0, 0]) translate([0, 0, from])
    linear_extrude(to - from, convexity = 4) children();
module post_outline(from, to) translate([reach - post.x / 2, from]) square([post.x, to - from]);
module lap_bolts() for (z = [9, lap - 9]) translate([reach, knee_z - z]) circle(d = bolt);

module post() {
    upright(-post.y / 2, post.y / 2) post_outline(floor_thickness, knee_z - lap - fit);
    upright(-post.y / 2, 0) difference() {
        post_outline(floor_thickness, knee_z - fit);
        lap_bolts();
    }
}

module boom_outline() {
    hull() {
        post_outline(knee_z, knee_z + 10);
        translate([22, mast_top - tip]) square([8, tip]);
    }
    translate([-8, mast_top - tip]) square([38, tip]);
}

module boom() difference() {
    union() {
        upright(-post.y / 2, post.y / 2) boom_outline();
        upright(0.1, post.y / 2) difference() {
            post_outline(knee_z - lap, knee_z + 1);
            lap_bolts();
        }
    }
    translate([0, 0, mast_top]) drill();
}

// The camera hangs under it on spacers. One bolt holds it, so it can be turned square to the tray.
module plate() translate([0, 0, plate_z]) difference() {
    union() {
        translate([0, -2, 0]) slab(plate);
        cylinder(d = 13, h = plate.z + boss);
    }
    drill();
    translate([0, 0, -0.01]) cylinder(d1 = 6.6, d2 = bolt, h = 1.8);
    for (x = [-1, 1], y = [0, -camera_holes.y]) translate([x * camera_holes.x / 2, y]) drill(2.2);
}
