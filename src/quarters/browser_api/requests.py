"""A call's arguments, as the page sends them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from quarters.core.messages import Message
from quarters.core.settings import Settings
from quarters.hosts.browser.link import the_link
from quarters.project.project import Project

# Code is compiled under its file's name. Under one that never changes, that can be done ahead.
ORIGIN = Path("/quarters/project")


class Request:
    """The project, settings and further details of one call from the page."""

    def __init__(self, description: str, parts: Iterable[Any]) -> None:
        self.details: dict[str, Any] = json.loads(description)
        names = self.details["names"]
        given = [part.to_bytes() for part in parts]
        self.project = Project(self.details["entry"], dict(zip(names, given, strict=False)), ORIGIN)
        self.settings = Settings(**self.details["settings"])
        self.payload: bytes = given[-1]  # whatever the call needs beside the files

    def refuse(self, why: Message) -> None:
        """In the place of a result."""
        the_link().post("result", value={"refusal": why.text(self.settings.language)})
