"""Freezes the four games' texts as the dictionaries that links are packed with.

Give the number of a new edition, and then put that into web/src/base/site/link.ts. Stored links
need their edition for good, so none is ever changed or deleted. Run it with .venv's Python.
"""

import json
import sys
import zlib

from quarters import course
from quarters.core.messages import LANGUAGES
from quarters.project.project import CONTENT_FOLDER, GAMES, GAMES_FOLDER, open_project

for game in GAMES:
    for language in LANGUAGES:
        files = dict(
            sorted(course.translated(open_project(GAMES_FOLDER / game), language).files.items())
        )
        media = [name for name in files if name.endswith((".png", ".wav"))]
        texts = [name.encode() + data for name, data in files.items() if name not in media]
        dictionary = b"".join(texts) + json.dumps(media, separators=(",", ":")).encode()
        with (CONTENT_FOLDER / "links" / f"{game}-{language}-{int(sys.argv[1])}.bin").open(
            "xb"
        ) as file:
            file.write(zlib.compress(dictionary, 9))
