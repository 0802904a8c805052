"""The stylesheets, script and icon, held in memory so that serving them touches no disk."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def static_router(folders: Sequence[Path]) -> APIRouter:
    router = APIRouter()
    files = {
        file.relative_to(folder).as_posix(): (file.read_bytes(), _TYPES[file.suffix])
        for folder in folders
        for file in folder.rglob("*")
        if file.suffix in _TYPES
    }

    @router.get("/static/{name:path}")
    async def static(request: Request, name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        content, kind = files[name]
        tag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
        headers = {"etag": tag, "cache-control": "no-cache"}
        if request.headers.get("if-none-match") == tag:
            return Response(None, 304, headers)
        return Response(content, 200, headers, kind)

    @router.get("/favicon.ico")
    async def icon(request: Request) -> Response:
        return await static(request, "icon.svg")

    return router
