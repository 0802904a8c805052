// The three Pis that the box takes, in the circuit board's frame, with z from the Pi's top face.
// Only what stands in the way is drawn, to about a millimetre.

module block(b, gap = 0) translate([b.x - gap, b.y - gap, 0]) // left, top, width, depth, height
    cube([b[2] + 2 * gap, b[3] + 2 * gap, b[4] + gap]);

// For a Zero 2 W, a Pi 4 and a Pi 5: the bare board; the PoE header, USB and Ethernet; and the
// camera's socket, as its middle, its height and the ribbon's width.
pi_sizes = [[65, 30], [85, 56], [85, 56]];
pi_blocks = [
    [],
    [[59, 7.1, 5, 5, 8.5], [70, 21.5, 18, 33, 16], [66.7, 2.2, 21.3, 16, 13.5]],
    [[59, 44, 5, 5, 8.5], [70, 1.5, 18, 33, 16], [66.7, 37.8, 21.3, 16, 13.5]],
];
pi_cameras = [[66, 15, 1, 11.5], [46.5, 44.5, 5.5, 16], [48.8, 47.5, 4, 11.5]];

module pis(gap = 0) for (i = [0:2]) {
    translate([0, 0, -1.59]) cube([pi_sizes[i].x, pi_sizes[i].y, 1.59]);
    for (b = pi_blocks[i]) block(b, gap);
}

module slice(at, z) translate([at.x, at.y, z]) cube([0.4, $width, 0.4], center = true);

// Each ribbon rises from its socket, runs under the circuit board clear of the PoE header and
// aslant past the standoff, and comes up beyond the board's end.
module ribbons(board_end, top) for (c = pi_cameras) {
    $width = c[3];
    run_z = 10;
    out = [board_end + 0.9, min(c.y, 37)];
    hull() { slice(c, c.z); slice(c, run_z); }
    hull() { slice(c, run_z); slice(out, run_z); }
    hull() { slice(out, run_z); slice(out, top); }
}
