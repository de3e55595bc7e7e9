"""Lets a trained pilot play a run in the page."""

import json

from quarters.browser_api.requests import Request
from quarters.core.host import Host


def piloted(request: Request, host: Host) -> Host:
    """The host, behind the request's pilot if it has one."""
    if not request.details.get("pilot"):
        return host
    from quarters.pilots.autopilot import Autopilot
    from quarters.pilots.pilot import read_pilot

    pilot, _ = read_pilot("pilot", json.dumps(request.details["pilot"]))
    return Autopilot(pilot, request.project.files, request.settings.language).before(host)
