"""The hub's pages, used from inside the machine as a hostess's browser would use them."""

import html
import json
import re
import shlex
from typing import Any
from urllib.parse import urlencode

from deploy.checks.boot.machine import Failed, Machine

PORT = 8021


def fetching(host: str, request: str, headers: str = "", body: str = "") -> str:
    """A script that prints the hub's answer to a request such as `GET /`."""
    text = (
        f"{request} HTTP/1.0\r\nHost: {host}:{PORT}\r\nOrigin: http://{host}:{PORT}\r\n{headers}"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return f"exec 3<>/dev/tcp/{host}/{PORT}; printf %s {shlex.quote(text + body)} >&3; cat <&3"


class Hostess:
    def __init__(self, machine: Machine, lid_card: str) -> None:
        self._machine = machine
        self._cookie = ""
        answer = self._fetch("GET " + re.findall(r"/sign-in/[\w-]+", lid_card)[0])
        self._cookie = (
            "Cookie: " + "; ".join(re.findall(r"(?i)set-cookie: ([^;]+)", answer)) + "\r\n"
        )

    def _fetch(self, request: str, body: str = "") -> str:
        answer = self._machine.run(fetching("127.0.0.1", request, self._cookie, body))
        if not re.match(r"HTTP/1.\d [23]", answer):
            raise Failed(f"{request}\n{answer}")
        return answer

    def tap(self, page: str, action: str, **typed: str) -> None:
        """Sends the form on this page that has this action, and says yes to any question."""
        answer = self._send(self._fetch(f"GET {page}"), action, typed)
        if 'id="question"' in answer:
            self._send(answer, action, {})

    def _send(self, shown: str, action: str, typed: dict[str, str]) -> str:
        if not (form := re.search(rf'(?s)<form[^>]* action="{action}".*?</form>', shown)):
            raise Failed(f"There is no form for {action} in\n{shown}")
        hidden = re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', form[0])
        fields = {name: html.unescape(value) for name, value in hidden} | typed
        return self._fetch(f"POST {action}", urlencode(fields))

    def head_table(self) -> Any:
        """Its part of the night's record, in the first round."""
        record = json.loads(self._fetch("GET /hostess/record.json").partition("\r\n\r\n")[2])
        return record["rounds"][0]["tables"][0]
