"""The gettext catalogues, as tables that both Python and the page read."""

from babel.messages.pofile import read_po

from buildkit.places import ROOT, write_table


def build() -> None:
    for path in sorted((ROOT / "src" / "quarters" / "locale").glob("*.po")):
        with path.open("rb") as file:
            messages = {each.id: each.string for each in read_po(file) if each.id and each.string}
        write_table(f"messages.{path.stem}", messages)
