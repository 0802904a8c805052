// The printed tray. `make stl` builds each part, laid as it prints, with no supports.
include <parts.scad>
use <props.scad>

part = "assembled"; // [assembled, tray, console, box, lid, post, boom, plate, clashes]

module assembled() {
    color("#f2ece0") tray();
    color("#17613f") translate([0, 0, floor_thickness]) slab([inside.x, inside.y, 1]);
    dice();
    for (i = [0:3]) at_chair(i) {
        color("#7d5ba6") console();
        at_sign() led_sign(sign);
        at_button() push_button(button_hole, i == 2 ? "#ffd60a" : "#ddd");
    }
    color("#f2ece0") box();
    color("#d9d2c3") lid();
    at_undo() translate([0, 0, 2]) push_button(undo_hole, "#ff3b30");
    color("#8a8f98") post();
    color("#a9aeb6") boom();
    color("#7d5ba6") plate();
    translate([0, 0, lens_z]) camera_module();
}

// All that the lens must see: the floor, and a die standing anywhere on it.
module sight() hull() {
    translate([0, 0, floor_thickness + 0.1]) slab([inside.x - 0.2, inside.y - 0.2, 19]);
    translate([0, 0, lens_z]) slab([1, 1, 0.1]);
}

// All that it does see.
module picture() hull() {
    slab([2 * spread.x * lens_z, 2 * spread.y * lens_z, 0.1]);
    translate([0, 0, lens_z]) slab([0.1, 0.1, 0.1]);
}

// Wherever one of its children overlaps a later one.
// Each is nudged first, so that parts which only touch do not count.
module overlaps() for (i = [0:$children - 2]) intersection() {
    translate([0.01, 0.01, 0.01]) children(i);
    union() for (j = [i + 1:$children - 1]) children(j);
}

module flat_on_its_side(side) translate([0, 0, post.y / 2]) rotate([side * 90, 0, 0])
    rotate(-bearing) children();

if (part == "assembled") assembled();
else if (part == "tray") tray();
else if (part == "console") rotate([180 + slope, 0, 0]) translate([0, 0, -console.z]) console();
else if (part == "box") box();
else if (part == "lid") rotate([180, 0, 0]) translate([0, 0, -box.z - 2]) lid();
else if (part == "post") flat_on_its_side(-1) post();
else if (part == "boom") flat_on_its_side(1) boom();
else if (part == "plate") translate([0, 0, -plate_z]) plate();
else if (part == "clashes") {
    translate([0, 0, -9]) cube(1); // OpenSCAD will not write an empty file
    overlaps() {
        boom();
        plate();
        post();
        lid();
        box();
        sight();
        for (i = [0, 3]) at_chair(i) wedge(0);
    }
    overlaps() {
        picture();
        at_chairs() at_sign() slab([sign.x, sign.y, 1]);
    }
} else assert(false, str("There is no part called ", part));
