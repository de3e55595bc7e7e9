from rig.oracles import INSTALLED
from suites.suite import Suite, programs_in

PACKAGES = INSTALLED / "tk_packages"
EXAMPLES = INSTALLED / "guizero-source" / "guizero-1.6.0" / "examples"
ORIGINALS = {"tkinter": {"importable": PACKAGES, "oracle": PACKAGES}}

SUITES = [
    Suite(
        "guizero",
        "tkinter",
        "The examples of `guizero` 1.6.0 that show something and need no hardware",
        lambda: programs_in(EXAMPLES, but=["alert", "all_widgets", "sensehat_read_data"]),
        sample=("combo", "drawing"),
        share=0.98,  # app_events fails on an arrow key, as it does on Tk
        **ORIGINALS["tkinter"],
    ),
]
