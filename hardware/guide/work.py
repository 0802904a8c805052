"""The solder joints of one full table, and an estimate of the hours."""

BOARD_JOINTS = 135
_BOARD_MINUTES, _WIRE_MINUTES = 0.6, 2.5  # a joint, for a careful beginner
_SIGNS = 4 * 2 + 7 * 3  # power to each; three signals at four INs and three OUTs
_BUTTONS = 4 * 4 + 2 + 2  # a switch and a lamp at each chair; UNDO; the bell's socket
_PI_HEADER = 40
_ASSEMBLY_HOURS = 2.0


def table() -> list[tuple[str, str, str]]:
    board, wires = BOARD_JOINTS, _SIGNS + _BUTTONS
    jobs = [
        ("The circuit board", board, board * _BOARD_MINUTES / 60),
        ("Leads to the signs, buttons and bell's socket", wires, wires * _WIRE_MINUTES / 60),
        ("Bolting together, aiming and testing", 0, _ASSEMBLY_HOURS),
    ]
    hours = sum(round(hours, 1) for *_, hours in jobs)
    return [
        ("Job", "Solder joints", "Hours"),
        *((job, str(joints), f"{hours:.1f}") for job, joints, hours in jobs),
        ("**One table**", f"**{board + wires}**", f"**{hours:.1f}**"),
        (
            "More, if the Zero has no header",
            str(_PI_HEADER),
            f"{_PI_HEADER * _BOARD_MINUTES / 60:.1f}",
        ),
    ]
