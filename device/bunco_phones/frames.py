"""Where phones post their frames. It stands before the hub's gate, and has limits of its own."""

import asyncio
import base64
import re
from typing import Any

from pydantic import TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from bunco_hub.web.guest.table_code import night_for
from bunco_phones.camera import Label, Unwanted, check_frame
from bunco_phones.tables import PhoneTables

MOST_BYTES = 200 * 1024
_UPLOAD_S = 3.0
_PATH = re.compile(r"/table/([0-9]{1,3})/([^/]+)/camera/frame")
_LABEL = TypeAdapter(Label)


class Frames:
    def __init__(self, app: ASGIApp, phones: PhoneTables) -> None:
        self._app, self._phones = app, phones

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not found:
            return await self._app(scope, receive, send)
        request = Request({**scope, "path_params": {"token": found[2]}}, receive)
        answer: Response
        try:
            answer = JSONResponse(await self._take(request, int(found[1])))
        except Unwanted as refusal:
            answer = JSONResponse({"refused": str(refusal)}, refusal.status)
        return await answer(scope, receive, send)

    async def _take(self, request: Request, table: int) -> dict[str, Any]:
        try:
            night_for(request, table)
            label = _LABEL.validate_python(dict(request.query_params))
        except HTTPException as error:
            raise Unwanted(error.status_code, error.detail) from None
        except ValidationError:
            raise Unwanted(400, "A frame must name its phone and its time.") from None
        length = request.headers.get("content-length", "")
        if "transfer-encoding" in request.headers or not length.isdecimal():
            raise Unwanted(411, "A frame must state its length.")
        if int(length) > MOST_BYTES:
            raise Unwanted(413, f"A frame may be up to {MOST_BYTES >> 10} KB.")
        if camera := self._phones.camera(table):
            camera.admit(label)
        try:
            async with asyncio.timeout(_UPLOAD_S):
                jpeg = await request.body()
        except (TimeoutError, ClientDisconnect):
            raise Unwanted(408, "That frame took too long to arrive.") from None
        check_frame(jpeg)  # before it can set a table up
        aiming = await self._phones.camera_for(table, label).take(label, jpeg)
        if aiming is None:
            return {}
        return {
            "picture": f"data:image/jpeg;base64,{base64.b64encode(aiming.jpeg).decode()}",
            "aim": [finding._asdict() for finding in aiming.findings],
        }
