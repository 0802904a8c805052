"""The verdict after twenty throws."""

import pytest

from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.tryout.tally import TriedThrow, conclude
from bunco_vision import Reading, Reason

_READINGS = {
    ".": Reading((1, 3, 5)),
    "X": Reading((1, 3, 5)),  # which she said was wrong
    "?": Reading(None, Reason.UNSURE),
    "/": Reading(None, Reason.COCKED),
    "!": Reading(None, Reason.COCKED),  # which she said lay flat
    "_": None,
}


def verdict(throws, flaws=()):
    return conclude(
        [
            TriedThrow(n, _READINGS[each], flaws, [], each in "X!")
            for n, each in enumerate(throws, 1)
        ]
    )


def test_there_is_none_before_the_twentieth():
    assert verdict("." * 19) is None


@pytest.mark.parametrize(
    "others, grade",
    [
        ("", "good"),
        ("?", "good"),
        ("?///", "good"),
        ("?_", "fair"),
        ("!!", "fair"),
        ("????", "fair"),
        ("????_", "poor"),
        ("X", "poor"),
        ("/" * 9, "poor"),
    ],
)
def test_the_grade(others, grade):
    assert verdict(others.ljust(20, ".")).grade == grade


def test_it_counts_every_kind_and_gives_the_likeliest_cure_first():
    glare = Finding("Light", Verdict.WARNING, "Move the lamp.")
    found = verdict("???X_/".ljust(20, "."), [glare])
    assert found.counts == (
        "Of the last 20 throws: 14 read, 1 read wrongly, 3 not read, 1 missed, "
        "1 leaning, covered or snatched."
    )
    assert found.advice[0] == "Move the lamp."
    assert "pips are hard to make out" in found.advice[1]


def test_better_light_changes_the_verdict():
    assert verdict("?" * 10 + "." * 10).grade == "poor"
    assert verdict("?" * 10 + "." * 20).grade == "good"


@pytest.mark.parametrize(
    ("throws", "grade"), [(".......", "good"), ("......?", "fair"), (".....??", "poor")]
)
def test_a_video_that_ends_before_twenty_is_held_to_the_same_shares(throws, grade):
    tried = [TriedThrow(n, _READINGS[each], (), []) for n, each in enumerate(throws, 1)]
    said = conclude(tried, ended=True)
    assert (said.grade, said.counts.endswith("It takes 20 to be sure.")) == (grade, True)


def test_a_video_with_no_throw_says_so():
    assert conclude([], ended=True).headline == "No throw was seen in this video."
