// Bought parts, for the pictures only.

module dice() for (die = [[-45, 20, 20, 1], [5, -25, 55, 3], [50, 15, -15, 5]])
    translate([die.x, die.y, 3]) rotate(die.z) {
        color("white") translate([-8, -8, 0]) cube(16);
        pips = [[0, 0], [-4, -4], [4, 4], [-4, 4], [4, -4]];
        color("black") for (i = [0:die[3] - 1]) translate(pips[i]) cylinder(d = 3, h = 16.2);
    }

module led_sign(size) {
    color("#222") translate([-size.x / 2, -size.y / 2, -size.z]) cube(size + [0, 0, 0.2]);
    color("#ff3b30") translate([0, 0, 0.2]) rotate(180) linear_extrude(0.3)
        text("ROLL", size = 22, halign = "center", valign = "center");
}

module push_button(diameter, colour) {
    color("#222") cylinder(d = diameter + 4, h = 3);
    color(colour) cylinder(d = diameter - 2, h = 6);
}

module camera_module() {
    color("#1d7a3a") translate([-12.5, -14.5, 9]) cube([25, 24, 1]);
    color("#222") cylinder(d = 10, h = 9);
}
