"""The mistakes that beginners make with Pygame Zero. The patterns are for its own error texts."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from quarters.core.built import table
from quarters.core.messages import Message
from quarters.explain import hints
from quarters.explain.calls import called_too_early
from quarters.explain.failure import (
    Explanation,
    Failure,
    Rules,
    did_you_mean,
    quoted,
    write_instead,
)
from quarters.explain.left_out import left_out
from quarters.explain.program import Place, Program, last_name
from quarters.explain.spelling import nearest
from quarters.project.file_kinds import FONTS, PICTURES, SOUNDS

rules = Rules()

_SUPPLIED = "Actor|Rect|ZRect|animate|clock|images|keyboard|keymods|keys|mouse|music|sounds|tone"
# By Pygame Zero's word: the folder, the endings that it tries there, and all of that kind.
_FOLDERS = {
    "image": ("images", "png, gif, jpg, jpeg, bmp", PICTURES),
    "sound": ("sounds", "wav, ogg, oga", SOUNDS),
    "music": ("music", "mp3, ogg, oga", SOUNDS),
    "font": ("fonts", "ttf", FONTS),
}
_HOOKS = {
    "draw": "", "update": "dt", "on_music_end": "",
    "on_key_down": "key, mod, unicode", "on_key_up": "key, mod",
    "on_mouse_down": "pos, button", "on_mouse_up": "pos, button",
    "on_mouse_move": "pos, rel, buttons",
}  # fmt: skip
_KEYS = [
    (name[2:] if name[2].isalpha() else name).upper()
    for name in table("pygame.constants")
    if name.startswith("K_")
]
_KEY_ALIASES = {
    "ENTER": "RETURN", "ESC": "ESCAPE", "SPACEBAR": "SPACE", "SHIFT": "LSHIFT", "CTRL": "LCTRL",
    "ALT": "LALT", "ONE": "K_1", "TWO": "K_2", "THREE": "K_3",
}  # fmt: skip
_CALLS = {
    "Actor": 'Actor("alien", (100, 50))',
    "blit": 'screen.blit("background", (0, 0))',
    "fill": "screen.fill((255, 128, 0))",
    "line": 'screen.draw.line((0, 0), (100, 50), "red")',
    "circle": 'screen.draw.circle((100, 50), 20, "red")',
    "filled_circle": 'screen.draw.filled_circle((100, 50), 20, "red")',
    "rect": 'screen.draw.rect(Rect(10, 10, 100, 50), "red")',
    "filled_rect": 'screen.draw.filled_rect(Rect(10, 10, 100, 50), "red")',
    "text": 'screen.draw.text("Hello", (100, 50), color="red", fontsize=30)',
}


# Files


@rules.on((KeyError, AttributeError), r"No (\w+) found like \\?'(.*?)\\?'\. Are")
@rules.on((KeyError, AttributeError), r"directory found to load (\w+) \\?'(.*?)\\?'\.")
def _no_file(failure: Failure, kind: str, name: str) -> Explanation | None:
    folder, endings, of_its_kind = _FOLDERS[kind]
    for ending in endings.split(", "):
        if explanation := left_out(f"{folder}/{name}.{ending}"):
            return explanation._replace(mark=name)
    what = Message('There is no "{name}" in the folder {folder}.', name=name, folder=folder)
    entry = Path(next(iter(failure.program.files.values())).name)
    home = failure.folder and failure.folder / entry.parent
    depths = ("*.*", "*/*.*", f"{folder}/*/*.*")
    found = [path for depth in depths for path in home.glob(depth)] if home else []
    files = sorted(path for path in found if path.suffix.lower() in of_its_kind)
    inside = {path.stem.lower(): path for path in files if path.parent.name.lower() == folder}
    stem = Path(name).stem
    elsewhere = next((path for path in files if path.stem.lower() == stem), None)
    advice = Message(
        "Put the file into a folder named {folder} beside the program. It must end in one of "
        "these: {endings}",
        folder=folder,
        endings=endings,
    )
    if stem in inside and inside[stem].suffix.lower()[1:] in endings.split(", "):
        advice = did_you_mean(f'"{stem}"')
    elif home and elsewhere and elsewhere.suffix.lower()[1:] in endings.split(", "):
        path = elsewhere.relative_to(home).as_posix()
        advice = Message("Move {path} into the folder {folder}.", path=path, folder=folder)
    elif elsewhere:
        advice = Message(
            "{name} is of another kind. Convert it to one of these: {endings}",
            name=elsewhere.name,
            endings=endings,
        )
    elif meant := nearest(stem, inside, 0.8):
        advice = did_you_mean(f'"{meant}"')
    return Explanation(what, advice, name)


@rules.on(Exception, r"^'(?:images|sounds|music|fonts)[/\\]+(.*?)(?:\.\w+)?' is not lower case")
def _capitals(failure: Failure, name: str) -> Explanation:
    what = Message("Pygame Zero takes the names of files only in small letters.")
    return Explanation(what, write_instead(name.lower(), name), name)


# Names


@rules.on(NameError, r"^name 'screen' is not defined")
@rules.on(AttributeError, r"^'NoneType' object has no attribute 'blit'")
def _no_screen(failure: Failure) -> Explanation | None:
    if isinstance(failure.error, AttributeError) and failure.is_own:
        return None
    if not _is_in_main(failure) and failure.is_own:
        return Explanation(
            Message("Only the main file has the name screen."),
            Message("Give this function a parameter named screen, and hand it over from draw()."),
        )
    if _is_running(failure) or not _is_prepared(failure):
        return None if _is_prepared(failure) else _not_supplied(failure, "screen")
    return Explanation(
        Message("There is no screen yet. Pygame Zero opens it when the game starts."),
        Message("Draw within the function draw(), and do not call that yourself."),
    )


@rules.on(NameError, rf"^name '({_SUPPLIED}|pgzrun)' is not defined")
def _not_supplied(failure: Failure, name: str) -> Explanation | None:
    line = "import pgzrun"
    if name != "pgzrun" and not _is_in_main(failure):
        line = f"from pgzero.builtins import {name}"
    elif name != "pgzrun" and _is_prepared(failure):
        return None
    return Explanation(
        Message("Python does not know the name {name} here.", name=name),
        Message("Add this line at the top of this file: {code}", code=line),
    )


def _is_in_main(failure: Failure) -> bool:
    return failure.places[0].file is next(iter(failure.program.files.values()))


def _is_prepared(failure: Failure) -> bool:
    return failure.frame is not None and "ZRect" in failure.frame.f_globals


def _is_running(failure: Failure) -> bool:
    return any(frame.f_code.co_name in ("mainloop", "tick") for frame in failure.frames)


@rules.on((KeyError, AttributeError))
def _no_key(failure: Failure) -> Explanation | None:
    node = failure.node.func if isinstance(failure.node, ast.Call) else failure.node
    if not isinstance(node, ast.Attribute) or last_name(node.value) not in ("keyboard", "keys"):
        return None
    kind = failure.value(node.value)
    if not str(getattr(kind, "__module__", "")).startswith("pgzero."):
        return None
    plain = re.sub(r"_?(?:ARROW|KEY)_?|^K_(?=\D)", "", node.attr.upper())
    meant = plain if plain in _KEYS else _KEY_ALIASES.get(plain) or nearest(plain, _KEYS)
    is_held = last_name(node.value) == "keyboard"
    if meant == "RETURN" and is_held:  # keyboard.return is no Python
        advice = did_you_mean("keyboard[keys.RETURN]")
    elif meant:
        advice = did_you_mean(f"keyboard.{meant.lower()}" if is_held else f"keys.{meant}")
    else:
        advice = Message(
            "Keys have names such as these: {names}",
            names="keyboard.left, keyboard.a, keyboard.k_1"
            if is_held
            else "keys.LEFT, keys.A, keys.K_1",
        )
    return Explanation(
        Message('There is no key named "{name}".', name=node.attr), advice, node.attr
    )


# Calls


@rules.on(Exception, r"^(\w+)\(\) (?:hook accepts no parameter (\w+)|must not take any arg)")
@rules.on(TypeError, r"^(update)\(\) missing()")
def _hook_parameters(failure: Failure, hook: str, name: str | None) -> Explanation | None:
    if failure.is_own or hook not in _HOOKS:
        return None
    what = Message("Pygame Zero cannot call {name} with these parameters.", name=hook)
    advice = write_instead(f"def {hook}():", _definition(failure.program, hook).text.strip())
    if _HOOKS[hook]:
        advice = Message("Use no parameters but these: {names}", names=_HOOKS[hook])
    return Explanation(what, advice, name or None, _definition(failure.program, hook))


def _definition(program: Program, name: str) -> Place:
    return program.find(rf"^[ \t]*def +{name}\b") or Place(next(iter(program.files.values())), 1)


@rules.on(TypeError, r"^cannot create weak reference")
@rules.on(RecursionError)
def _scheduled_result(failure: Failure) -> Explanation | None:
    for place in list(dict.fromkeys(failure.places[:50])):
        for at, given in _scheduled(failure.program):
            if at == place and isinstance(given, ast.Call):
                explanation = called_too_early(given)._replace(place=place)
                return explanation._replace(advice=_own_function()) if given.args else explanation
    return None


def _scheduled(program: Program) -> Iterator[tuple[Place, ast.expr]]:
    for file, node in program.nodes():
        if isinstance(node, ast.Call) and last_name(node.func).startswith("schedule") and node.args:
            yield Place(file, node.lineno), node.args[0]


def _own_function() -> Message:
    return Message("Write a function with def, outside all others, and give the clock its name.")


@rules.on((TypeError, ValueError, AttributeError))
def _wrong_arguments(failure: Failure) -> Explanation | None:
    node = failure.node
    if not isinstance(node, ast.Call) or (name := last_name(node.func)) not in _CALLS:
        return None
    if quoted(node.func) != _CALLS[name].partition("(")[0]:
        return None
    first = node.args[0] if node.args else None
    if first and name == "text" and "'replace'" in failure.text:
        what = Message("screen.draw.text needs a text, and {code} is none.", code=quoted(first))
        return Explanation(what, write_instead(f"str({quoted(first)})", quoted(first)))
    if first and name == "blit" and "Surface, not Actor" in failure.text:
        what = Message("An actor draws itself.")
        return Explanation(what, write_instead(f"{quoted(first)}.draw()", quoted(node)))
    if (
        not re.search(_OF_ARGUMENTS, failure.text)
        or type(failure.value(ast.Name("screen"))).__name__ == "Surface"
    ):
        return None
    return Explanation(
        Message("{code} cannot use these arguments.", code=quoted(node.func)),
        Message("Mind their order, and the brackets around a pair: {code}", code=_CALLS[name]),
    )


_OF_ARGUMENTS = "positional arg|unpack|requires a rect|Unable to determine|destination position"


@rules.on(Exception, r"^(.*) is not a valid note")
def _note(failure: Failure, name: str) -> Explanation:
    return Explanation(
        Message('There is no note named "{name}".', name=name),
        Message('A note is a capital from A to G, perhaps # or b, and an octave: "C4", "F#5"'),
        name,
    )


# Mistakes that raise nothing


def misspelt_hook(program: Program, found: str, meant: str) -> Explanation | None:
    """Pygame Zero finds TILE close to TITLE. A name that the program uses is meant as it is."""
    place = program.find(rf"^(?:def +{found}\b|(?:\w+ *, *)*{found} *[,=])")
    is_used = program.count(rf"(?<![\w.]){found}\b") > 1
    if place is None or is_used or not nearest(found, [meant], 0.8):
        return None
    return _ignored(found, meant, place)


def _ignored(found: str, meant: str, place: Place) -> Explanation:
    what = Message("Pygame Zero takes no notice of {name}.", name=found)
    return Explanation(what, did_you_mean(meant), found, place)


def odd_handler(program: Program) -> Explanation | None:
    """A name from another library, or a hook that is indented into another function."""
    file = next(iter(program.files.values()))
    for node in file.nodes:
        if not isinstance(node, ast.FunctionDef) or program.count(rf"(?<![\w.]){node.name}\b") > 1:
            continue
        place, parent = Place(file, node.lineno), next(file.around(node))
        if node.name in _HOOKS and isinstance(parent, ast.FunctionDef):
            what = Message("Pygame Zero takes no notice of {name}.", name=node.name)
            advice = Message(
                "It lies within {name}. Begin its def at the margin.", name=parent.name
            )
            return Explanation(what, advice, place=place)
        meant = re.sub(r"(?:press|click)(?:ed)?$", "down", re.sub(r"released?$", "up", node.name))
        meant = {"on_down": "on_mouse_down", "on_draw": "draw", "on_update": "update"}.get(
            meant, meant.replace("motion", "move")
        )
        is_missing = meant in _HOOKS and not program.find(rf"^def +{meant}\b")
        if is_missing and isinstance(parent, ast.Module):
            return _ignored(node.name, meant, place)
    return None


def always_true(program: Program) -> Explanation | None:
    if program.find(r"(?<![\w.])keys *=(?!=)") or not (
        place := program.find(r"^[ \t]*(?:el)?if +keys\.[A-Z_\d]+ *:")
    ):
        return None
    key = re.findall(r"keys\.\w+", place.text)[0]
    what = Message("{code} is only the name of a key, so this is always true.", code=key)
    return Explanation(what, write_instead(f"keyboard[{key}]", key), place=place)


def lost_call(program: Program, name: str) -> Explanation | None:
    for place, given in _scheduled(program):
        called = last_name(given.func) if isinstance(given, ast.Call) else last_name(given)
        if name == ("<lambda>" if isinstance(given, ast.Lambda) else called):
            what = Message("The clock has forgotten this function, because nothing else keeps it.")
            return Explanation(what, _own_function(), place=place)
    return None


def no_handler(program: Program, filename: str, line: int) -> Explanation | None:
    """The usual advice is a lambda, which this clock would forget. Its error follows anyway."""
    is_scheduled = Place(program.files[filename], line) in dict(_scheduled(program))
    return None if is_scheduled else hints.no_handler(program, filename, line)


SYMPTOMS = {
    each.__name__: each for each in (misspelt_hook, odd_handler, always_true, lost_call, no_handler)
}
