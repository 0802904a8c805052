import re

import cv2
import numpy as np

from bunco_hub.web.core.qr import qr_path
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, seat


def test_each_table_gets_a_code_once_the_seats_are_drawn(hostess, guest, hub):
    check_in(hub)
    assert "once the seats are drawn" in words(hostess.get("/hostess/table-codes"))
    seat(hub, 12)
    links = re.findall(r'href="(/table/[^"]+)"', hostess.get("/hostess/table-codes").text)
    titles = [words(guest.get(link)).partition(" ·")[0] for link in links]
    assert titles == ["Head Table", "Table 1", "Table 2"]


def test_a_code_as_drawn_can_be_scanned(access):
    link = "http://10.42.0.1:8021" + access.table_path("tonight", 3)
    side, strokes = qr_path(link)
    picture = np.full((side, side), 255, np.uint8)
    for y, row in enumerate(strokes.split("M")[1:]):
        x = 0
        for pen, length in re.findall(r"([hm])(\d+)", row):
            picture[y, x : x + int(length)] = 0 if pen == "h" else 255
            x += int(length)
    large = np.kron(picture, np.ones((8, 8), np.uint8))
    assert cv2.QRCodeDetectorAruco().detectAndDecode(large)[0] == link
