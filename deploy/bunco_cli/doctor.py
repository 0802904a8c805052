"""`bunco doctor`"""

import sys
from functools import partial
from pathlib import Path

import click

from bunco_cli.options import hub_option, table_data_option

_COLOURS = {"ok": "green", "warning": "yellow", "FAILED": "red"}


@click.command()
@hub_option
@table_data_option
@click.option("--camera", metavar="pi|INDEX|FILE|URL", help="Default: pi, or 0 with --mock-pins.")
@click.option("--mock-pins", is_flag=True, help="Test on mock pins, and ask for nothing.")
@click.option("--camera-only", is_flag=True, help="Test no pins: this table has no other parts.")
@click.option(
    "--report",
    "report_path",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the findings here, with versions and no secrets, to attach to a bug.",
)
def doctor(
    hub: str | None,
    data: Path,
    camera: str | None,
    mock_pins: bool,
    camera_only: bool,
    report_path: Path | None,
) -> None:
    """Test each part of this table, and say what to check."""
    import time

    import cv2

    from bunco_device.doctor import Context, Sample, Verdict, examine, report
    from bunco_hardware import Frame
    from bunco_hardware.mock import MockRig
    from bunco_sim.drawing import Tray

    cv2.setNumThreads(1)  # as the table program runs it
    attended = not mock_pins and all(s and s.isatty() for s in (sys.stdin, sys.stdout))
    # Absolute, because opening the pins may change the working folder.
    report_path = report_path and report_path.absolute()
    context = Context(
        folder=data.absolute(),
        clock=time.monotonic,
        sleep=time.sleep,
        tell=click.echo,
        ask=partial(click.confirm, default=None) if attended else None,
        rig=MockRig() if mock_pins else None,
    )
    dice = (2, 4, 5)
    tray = Tray(fps=30)
    sample = Sample([Frame(*frame) for frame in (*tray.throw(dice), *tray.rest(0.3))], dice)
    source = camera or ("0" if mock_pins else "pi")

    findings = []
    hubs = [hub] if hub else None
    for finding in examine(
        context, camera=source, hubs=hubs, sample=sample, camera_only=camera_only
    ):
        click.secho(str(finding), fg=_COLOURS.get(finding.verdict))
        findings.append(finding)
    verdicts = [finding.verdict for finding in findings]
    click.echo("\n" + ", ".join(f"{verdicts.count(each)} {each.lower()}" for each in Verdict))
    if report_path:
        try:
            report_path.write_text(report(findings), encoding="utf-8")
        except OSError as error:
            raise click.ClickException(
                f"Cannot write {report_path}: {error.strerror}. Name a file that you can write."
            ) from None
    sys.exit(1 if Verdict.FAILED in verdicts else 0)
