"""Checks the course: its excerpts, its variants, and that every language has all of it."""

import json
import re
import sys

from buildkit.places import ROOT, WORK

PAGES = WORK / "lessons"
_PARTS = re.compile(r"<(?:h2|section|figure|aside|table|details|pre|div)\b[^>]*>")


def build() -> None:
    sys.path.insert(0, str(ROOT / "src"))
    from quarters.course import built_in

    PAGES.mkdir(parents=True, exist_ok=True)
    for lesson in built_in():
        for page in complete_pages(lesson):
            path = PAGES / f"{lesson.name}.{page['language']}.json"
            path.write_text(json.dumps(page), encoding="utf-8")


def complete_pages(lesson) -> list[dict]:
    """A teacher's lesson may lack a language. Ours may not."""
    from quarters.core.messages import LANGUAGES, InputError

    try:
        pages = [lesson.page(language) for language in LANGUAGES]
    except InputError as error:
        raise ValueError(f"The lesson {lesson.name}: {error}") from None
    for language, page in zip(LANGUAGES[1:], pages[1:], strict=True):
        for file in (f"{language}.md", f"locale/{language}.po"):
            if not lesson.folder.holds(file):
                raise ValueError(f"The lesson {lesson.name} has no {file}.")
        if _PARTS.findall(page["html"]) != _PARTS.findall(pages[0]["html"]):
            raise ValueError(f"The lesson {lesson.name}: {language}.md has other parts than en.md.")
    return pages
