"""The comment `# quarters: name=value`, by which a program overrules what Quarters would guess."""

import re

_COMMENT = re.compile(r"#\s*quarters:(.*)")


def choices_in(source: str) -> list[str]:
    """Each as `name=value`, unchecked. A comment without any `=` is only prose."""
    # Also on the second line, since "#!" and a coding line must come first.
    comment = next(filter(None, map(_COMMENT.match, source.split("\n", 2)[:2])), None)
    if not comment or "=" not in comment[1]:
        return []
    return re.sub(r"\s*=\s*", "=", comment[1]).replace(",", " ").split()
