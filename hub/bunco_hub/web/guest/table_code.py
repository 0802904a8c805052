"""The code in a table's address, which lets whoever scanned it act for that table tonight."""

from fastapi import HTTPException, Request

from bunco_hub.rules import Night
from bunco_hub.web.core.access import same
from bunco_hub.web.core.context import site_of

PREFIX = "/table/{table:int}/{token}"


def night_for(request: Request, table: int) -> Night:
    """Tonight, if the address holds this table's token for tonight."""
    site = site_of(request)
    night, night_id = site.hub.night, site.hub.night_id
    if (
        night
        and night_id
        and same(path_of(request, table), site.access.table_path(night_id, table))
    ):
        return night
    raise HTTPException(403, "This is not one of tonight's table codes. Ask the hostess for one.")


def path_of(request: Request, table: int) -> str:
    return f"/table/{table}/{request.path_params['token']}"
