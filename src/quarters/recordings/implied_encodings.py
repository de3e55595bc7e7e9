"""How the files of a recording without the field `encodings` are read.

This rule is a part of the format: under any other, such a recording would print other text than it
did, and its replay would part from it. Nothing else may use it.
"""

import re
from collections.abc import Mapping

from quarters.project.decoding import reads_as

_CHINESE = re.compile(rb"([\xa1-\xd7][\xa1-\xfe])|[\x81-\xfe].", re.DOTALL)
_VIETNAMESE = re.compile(rb"(?i)[\xd0\xf0\xfd]|[aeoy\xe2\xe3\xea\xf4\xf5][\xcc\xd2\xde\xec\xf2]")


def implied_encodings(files: Mapping[str, bytes]) -> dict[str, str | None]:
    texts = {name: data for name, data in files.items() if b"\0" not in data}
    return {name: _implied(data) for name, data in texts.items() if not reads_as(data, "utf-8")}


def _implied(data: bytes) -> str | None:
    pairs = _CHINESE.findall(data)
    is_chinese = 2 * sum(map(bool, pairs)) >= len(pairs) or re.search(rb"[\x80-\xfe]{7}", data)
    likely = ["gbk", "gb18030"] if is_chinese else []
    likely += ["windows-1258"] if _VIETNAMESE.search(data) else []
    return next((each for each in (*likely, "windows-1252", "gbk") if reads_as(data, each)), None)
