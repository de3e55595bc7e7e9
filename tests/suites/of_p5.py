from rig.oracles import INSTALLED

# Only the package from PyPI runs on plain Python. Code Club's programs need its editor.
ORIGINALS = {"p5": {"oracle": INSTALLED / "p5"}}
SUITES = []
