"""A pilot in the page."""

import json

from quarters.core.host import Host
from quarters.page.jobs import Job


def piloted(job: Job, host: Host) -> Host:
    """The host, behind the job's pilot if it has one."""
    if not job.details.get("pilot"):
        return host
    from quarters.pilots.autopilot import Autopilot
    from quarters.pilots.pilot import read_pilot

    pilot, _ = read_pilot("pilot", json.dumps(job.details["pilot"]))
    return Autopilot(pilot, job.project.files, job.settings.language).before(host)
