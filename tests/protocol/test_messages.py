import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_protocol import Ask, BadMessage, Channel, Knock, Picture, Report, View, topic
from bunco_protocol.moment import Moment
from bunco_protocol.reason import Reason
from bunco_protocol.report import Roll, read_event
from bunco_protocol.topics import split_topic
from bunco_vision import reading

ids = st.from_regex(r"[a-z0-9][a-z0-9-]{0,39}", fullmatch=True)
rolls = st.builds(
    Roll,
    saw=st.builds(Moment, night=ids, round=st.integers(0, 240)),
    dice=st.tuples(*[st.integers(1, 6)] * 3),
)
GOOD = Report(hello="h", stream="s", events=(Roll(saw=Moment(), dice=(1, 2, 3)),)).encode()


@given(ids, st.lists(rolls, max_size=5))
def test_a_report_comes_back_as_it_was_sent(stream, events):
    report = Report.decode(Report(hello=stream, stream=stream, events=events).encode())
    assert [read_event(raw) for raw in report.events] == events


@given(ids, st.sampled_from(Channel))
def test_a_topic_names_its_tray(tray, channel):
    assert split_topic(topic(tray, channel)) == (tray, channel)


@pytest.mark.parametrize(
    "name",
    [
        "",
        "bunco/v2/tray/a/report",
        "bunco/v1/tray/_hub/report",
        "bunco/v1/tray/a/b/report",
        "bunco/v1/tray/a/x",
    ],
)
def test_other_topics_are_not_ours(name):
    assert split_topic(name) is None


@given(
    st.sampled_from([Report, View, Ask, Picture, Knock]),
    st.integers(0, len(GOOD)),
    st.integers(0, 8),
    st.binary(max_size=8),
)
def test_a_mangled_message_is_read_or_refused_and_never_anything_else(kind, at, cut, noise):
    with suppress(BadMessage):
        message = kind.decode(GOOD[:at] + noise + GOOD[at + cut :])
        assert kind.decode(message.encode()) == message
        for raw in getattr(message, "events", ()):
            read_event(raw)


def test_deep_nesting_is_refused():
    with pytest.raises(BadMessage):
        Report.decode(b'{"hello":"h","stream":"s","events":' + b"[" * 20_000 + b"]" * 20_000 + b"}")


def test_a_newer_version_is_refused_but_a_new_key_is_not():
    message = json.loads(GOOD)
    assert Report.decode(json.dumps(message | {"later": 1}).encode()).stream == "s"
    with pytest.raises(BadMessage, match="same release"):
        Report.decode(json.dumps(message | {"v": 2}).encode())


def test_a_secret_is_never_shown():
    assert "abab" not in repr(Knock(tray="t", secret="ab" * 16))
    with pytest.raises(BadMessage) as refusal:
        Knock.decode(b'{"tray": "t", "secret": "ababab"}')
    assert "abab" not in str(refusal.value)


def test_the_reader_and_the_protocol_give_the_same_reasons():
    assert {r.name: r.value for r in Reason} == {r.name: r.value for r in reading.Reason}


def test_a_reason_that_this_release_lacks_costs_no_throw():
    assert read_event({"kind": "refused", "saw": {}, "reason": "a cat"}).reason is Reason.UNSURE
