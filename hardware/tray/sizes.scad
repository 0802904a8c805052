// Every size of the tray, in millimetres. The origin is the middle of the tray's underside.
// Chair A sits at +x, and B, C and D follow clockwise. Override any of these with -D.

/* [Tray] */
inside = [200, 150];
rim = 35; // above the floor
wall = 3;
floor_thickness = 2;

/* [Camera] */
view = [66, 41]; // degrees across and down: Module 3. Module 2 is [62.2, 48.8].
margin = 16; // seen beyond the rim on every side, so that the aim may be 3 degrees out
camera_holes = [21, 12.5]; // the lens is midway between the second pair
lens_to_plate = 14; // from the front of the lens, past the board and its spacers

/* [Bought parts] */
sign = [128, 32, 14];
button_hole = 24;
undo_hole = 16;
undo_depth = 25;
jack_hole = 6;
jack_depth = 20;
standoff = 16; // between the Pi and the circuit board, with room for the ribbon
bolt = 3.4;
fit = 0.4; // the gap between parts that slide together

/* [Hidden] */
$fn = 24;

// The picture is the middle 4:3 of the sensor's view. These are its half-widths per mm of height.
spread_down = min(tan(view.y / 2), tan(view.x / 2) * 3 / 4);
spread = [spread_down * 4 / 3, spread_down];

// The lens stands where the picture takes in the top of the rim and the margin.
clear_of_rim = max([for (i = [0, 1]) (inside[i] / 2 + margin) / spread[i]]);
lens_height = 5 * ceil((rim + clear_of_rim) / 5); // above the floor
lens_z = floor_thickness + lens_height;

outside = inside + 2 * [wall, wall];

// A console holds one chair's sign and button, on a face that slopes towards her.
console = [180, 58, 47]; // length, depth, height at the back
sign_y = 38; // from the back: outside the picture, where a changing sign would look like movement
slope = 25;
console_bolts = [-55, 55];
console_bolt_z = 14;
loom = [12, 10]; // the doorway for wires in each end
loom_y = 22; // from the console's back

// The Pi's box fills the corner between consoles D and A, and is the mast's foot.
box = [114, 124, 45];
box_at = [max(console.x / 2, outside.x / 2 - 13), max(console.x / 2, outside.y / 2)];
pi_at = [55, 10]; // in the box: the middle of the Pi's first mounting hole
pi_post = 4;
board_z = floor_thickness + pi_post + 1.6 + standoff + 1.6; // the circuit board's top face

// The mast leans in from a corner, so that it stands between chairs and not in front of one.
post = [16, 14]; // towards the tray, across
post_at = box_at + [32, 32];
reach = norm(post_at);
bearing = atan2(post_at.y, post_at.x);
knee_z = round(0.68 * lens_z); // where the boom leaves the post
lap = 36;
plate_z = lens_z + lens_to_plate;
plate = [30, 32, 3];
boss = 3; // room over the plate for the heads of the camera's screws
tip = 8; // the boom's thickness over the camera
mast_top = plate_z + plate.z + boss + tip;

// A Zero's ribbon: across the box, up the post, along the boom, and a loop at each end.
ribbon = 40 + knee_z + norm([reach, mast_top - knee_z]) + 2 * 25;

echo(inside = inside, rim = rim, lens_height = lens_height, mast_top = mast_top,
     post_at = post_at, ribbon = ribbon);
