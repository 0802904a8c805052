from hypothesis import given
from hypothesis import strategies as st

from bunco_disk.lines import seal, unseal

bodies = st.binary().filter(lambda body: b"\n" not in body)


@given(bodies, st.data())
def test_a_line_comes_back_whole_or_not_at_all(body, data):
    line = seal(body)
    assert unseal(line) == body
    place = data.draw(st.integers(0, len(line) - 1))
    assert unseal(line[:place]) is None
    flipped = bytearray(line)
    flipped[place] ^= 1 << data.draw(st.integers(0, 7))
    assert unseal(bytes(flipped)) is None
