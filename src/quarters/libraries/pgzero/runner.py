"""pgzero.runner: what the pgzrun command does before and after a program's own lines."""

from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from quarters.libraries import COVERED
from quarters.libraries.current import import_module, program_modules, run_file, session

pygame: Any = import_module("pygame")
pygame.mixer.pre_init(frequency=22050, size=-16, channels=2)
pygame.init()
sys: Any = import_module("sys")
loaders: Any = import_module("pgzero.loaders")
builtins = import_module("pgzero.builtins")
_game: Any = import_module("pgzero.game")
PGZeroGame, DISPLAY_FLAGS = _game.PGZeroGame, _game.DISPLAY_FLAGS


def is_in_charge() -> bool:
    """Whether the loop follows the last line by itself. Programs and add-ons read the flag too."""
    return bool(getattr(sys, "_pgzrun", None))


def prepare_mod(mod: ModuleType) -> None:
    # Other files import it by name to reach its variables, which works under the command.
    program_modules.setdefault(_name_of(mod), mod)
    loaders.set_root(mod.__file__)
    pygame.display.set_mode((100, 100), _game.DISPLAY_FLAGS)
    # The original also overwrites __name__ and __file__, by accident.
    vars(mod).update({name: each for name, each in vars(builtins).items() if name[:2] != "__"})


def run_mod(mod: ModuleType) -> None:
    _suspect_mistakes(vars(mod))
    PGZeroGame(mod).run()


def _suspect_mistakes(names: dict[str, Any]) -> None:
    """Each is looked into only where the source has its words, since that takes time."""
    handlers = PGZeroGame.EVENT_HANDLERS.values()
    words = [f"def {name}(" for name in names if name.startswith("on_") and name not in handlers]
    words += [f" def {name}(" for name in handlers if name not in names]
    words += [f" def {name}()" for name in ("draw", "update") if name not in names]
    for about in words:
        session.suspect("odd_handler", about=about)
    session.suspect("always_true", about="if keys.")


def __start__(mod: ModuleType) -> None:
    _take_charge_of(mod)
    session.after_main.append(partial(run_mod, mod))


def main() -> None:
    """For a launcher that has put the game's file into sys.argv."""
    if len(sys.argv) != 2:
        raise SystemExit("You must specify which module to run.")
    mod, path = ModuleType("game"), Path(sys.argv[1]).absolute()
    mod.__file__ = str(path)
    _take_charge_of(mod)
    run_file(path, vars(mod))
    run_mod(mod)


def _take_charge_of(mod: ModuleType) -> None:
    """The module is named after its file, so `if __name__ == "__main__"` is left out."""
    mod.__name__, sys._pgzrun = _name_of(mod), True
    prepare_mod(mod)
    # The original's accident names the program pgzero.builtins, and add-ons look for it there.
    vars(builtins)["__getattr__"] = lambda name: getattr(object if name[0] == "_" else mod, name)


def _name_of(mod: ModuleType) -> str:
    name = Path(str(mod.__file__)).stem
    is_taken = name in COVERED or name in sys.stdlib_module_names or not name.isidentifier()
    return "__game__" if is_taken else name
