"""The gettext catalogues, as tables that both Python and the page read.

Quarters speaks English, and each language that has a catalogue.
"""

from babel import Locale
from babel.messages.pofile import read_po

from buildkit.places import LIBRARIES, PACKAGE, write_for_page, write_table

FOLDER = PACKAGE / "locale"
LANGUAGES = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))


def build() -> None:
    for code in LANGUAGES[1:]:
        messages = {}
        for path in (*sorted(LIBRARIES.glob(f"*/locale/{code}.po")), FOLDER / f"{code}.po"):
            with path.open("rb") as file:
                messages |= {
                    each.id: each.string for each in read_po(file) if each.id and each.string
                }
        write_table(f"messages.{code}", messages)
    names = {code: _own_name(code) for code in LANGUAGES}
    write_table("languages", names)
    write_for_page("languages", names)


def _own_name(code: str) -> str:
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]
