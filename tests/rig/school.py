"""An assignment in a pupil's hands."""

import base64
import io
import json
import zipfile

from rig.mangling import zip_of
from rig.piles import rows_in

STARTER = "# starter\n"
ASSIGNMENT = {
    "main.py": STARTER,
    ".quarters.json": json.dumps({"version": 1, "name": "Count", "entry": "main.py"}),
    ".assignment.json": json.dumps({"version": 1, "title": "Count", "text": "Count to 3."}),
}
LINK = "assignment/1." + base64.urlsafe_b64encode(zip_of(ASSIGNMENT)).decode().rstrip("=")


def is_asked(tab):
    """Whether the page asks who is working, and shows no code."""
    question = tab.page.get_by_role("heading", name="Who is working?", level=1)
    question.or_(tab.editor).wait_for()
    return question.is_visible()


def give_name(tab, name, owns_the_work=None, label="A new name"):
    """Answers "Who is working?" with a new name. `owns_the_work` is for work under no name."""
    field = tab.page.get_by_label(label)
    field.fill(name)
    if owns_the_work is not None:
        answer = "is mine" if owns_the_work else "is somebody else's"
        tab.page.get_by_label(f"The work that is here now {answer}").check()
    field.press("Enter")
    tab.page.locator("header .person", has_text=name).wait_for()
    return tab


def hand_in(tab, name):
    """The file's name and its bytes."""
    tab.press("Hand in")
    with tab.page.expect_download() as download:
        tab.fill_in(name)
    return download.value.suggested_filename, download.value.path().read_bytes()


def verdicts(tab):
    found = tab.page.locator(".verdicts .mark")
    return tab.until(lambda: found.evaluate_all("all => all.map(each => each.ariaLabel)"))


def table(tab):
    """The rows of a class's CSV, once all is marked."""
    tab.page.get_by_role("button", name="Download the marks (CSV)").wait_for(timeout=600_000)
    return rows_in(tab.downloaded("Download the marks (CSV)").path().read_bytes())


def marks(tab):
    return {row["Name"]: row for row in table(tab)}


def texts_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}
