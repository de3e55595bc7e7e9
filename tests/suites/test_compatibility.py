import pytest

from suites import compatibility
from suites.names import missing_names


def test_names_that_we_lack_are_found_and_others_are_not():
    owners, refused = ["tkinter.Canvas()", "tkinter.ttk"], ["tkinter.ttk.Combobox"]
    found = missing_names({"owners": owners, "skip": "winfo_.*", "refused": refused})
    count, missing = found["tkinter.Canvas"]
    assert "selection_own" in missing and "create_line" not in missing
    assert 0 < len(missing) < count and "winfo_atom" not in missing
    assert "Combobox" in found["tkinter.ttk"][1]


@pytest.mark.long
@pytest.mark.parametrize("library", compatibility.ORDER)
def test_the_page_is_up_to_date(library):
    assert compatibility.written_sections()[library] == compatibility.section(library)
