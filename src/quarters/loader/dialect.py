"""Which Python and which arcade a program was written for.

Many Python 2 programs parse as Python 3, and many arcade 2 programs use only names that arcade 3
still has, so the evidence is weighed. What a program has only to suit both versions is none.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from quarters.core.messages import InputError, Message
from quarters.core.settings import Settings
from quarters.loader.portability import ARCADE_VERSION, PYTHON_VERSION, unguarded
from quarters.project.lexing import bare_code, imported_by

CERTAIN, STRONG, WEAK = 100, 4, 1
Evidence = tuple[tuple[int, str], ...]

_STATEMENT = r"(?:^|[:;])[ \t]*"
# No guard gets these past Python 3.
_PYTHON_2_SYNTAX: Evidence = (
    (CERTAIN, _STATEMENT + r"print[ \t]+(?!(?:if|in|is|or|and|else|for)\b)[\w\"\[{>]"),
    (CERTAIN, _STATEMENT + r'print""'),
    (CERTAIN, r"^[ \t]*except[ \t]+[\w.]+[ \t]*,[ \t]*[a-z_]\w*[ \t]*:"),
    (CERTAIN, r"\bdef[ \t]+\w+[ \t]*\((?:[\w\s]+,)*\s*\([\w\s,]+\)"),
    (CERTAIN, _STATEMENT + r"raise[ \t]+[\w.]+[ \t]*,"),
    (STRONG, r"<>|`[^`\n]+`|(?<![\w.])\d+L\b"),
)
_PYTHON_2: Evidence = (
    (STRONG, r"(?<![\w.])(?:xrange|raw_input|unichr)\(|\.iter(?:items|values)\(\)"),
    (STRONG, r"\A(?![\s\S]*\bdef has_key\b)[\s\S]*\.has_key\([^)]"),  # a hero may have a key too
    (STRONG, r"(?<![\w.])range\([^()\n]*\)[ \t]*[+*]|[+][ \t]*range\("),
    (STRONG, r"\b(\w+)[ \t]*=[ \t]*range\([\s\S]*(?:shuffle\(\1\)|\b\1\.(?:append|extend)\()"),
    (STRONG, r"\b(?:import|from)[ \t]+(?:Tkinter|urllib2|cPickle|tkMessageBox|__builtin__)\b"),
)
_ONLY_PYTHON_3: Evidence = (
    (CERTAIN, r'\b[fF][rR]?""|\bnonlocal\b|\basync[ \t]+def\b|\bawait[ \t]+\w|:=|\)[ \t]*->'),
)
_OLD_NAME = r"(?:xrange|raw_input|unichr)\b"
_SUPPLIES_OLD_NAMES: Evidence = (
    (2 * STRONG, rf"\b{_OLD_NAME}[ \t]*=|\bdef[ \t]+{_OLD_NAME}|\bimport\b.*\b{_OLD_NAME}"),
)
_PYTHON_3: Evidence = (
    (2 * STRONG, r"\bsuper\(\)|\bprint\(.*\b(?:end|sep|flush)[ \t]*="),
    (WEAK, r"\bprint\((?:[^(),\n]|\([^()\n]*\))*,|\bprint\(\)"),
    (WEAK, r"\b(?:import|from)[ \t]+(?:tkinter|pathlib|dataclasses|typing|enum)\b"),
)
_CLASS = r"\bclass \w+\((?:\w+\.)?(?:%s)\):(?:\n(?!\S).*)*?\n\s+def "
_AIM = r"math\.atan2\((?:[\w.]*[._]y|d?y\d?|y_\w+)\b"
_ARCADE_2: Evidence = (
    (
        STRONG,
        r"\b(?:draw_text|Text)\([^)]*\bstart_x\s*=|[(,]\s*(?:looping|is_static|image_x)\s*=[^=]",
    ),
    (STRONG, r"[(,]\s*(?:flipped_\w+ly|mirrored|hit_box_detail|repeat_count_x)\s*=[^=]"),
    (STRONG, r"\bdraw_(?:rectangle|lrtb_rectangle|xywh_rectangle|lrwh_rectangle)_\w+"),
    (STRONG, r"\bdraw_(?:scaled_)?texture_rectangle\b|\b(?:set|get)_viewport\b"),
    (STRONG, r"^[ \t]+(?:\w+\.)?start_render\(|\barcade\.Camera\(|\bSprite\(\s*filename="),
    (STRONG, r"\barcade\.load_texture(?:_pair|s)\b|\bAnimatedTime(?:Based)?Sprite\b"),
    (STRONG, r"\.(?:read_tmx|process_layer|draw_scaled|draw_sized|set_hit_box|face_point)\("),
    (STRONG, r"\b(?:UIAnchorWidget|UITexturePane|UIBorder|UIPadding|with_space_around)\b"),
    (STRONG, r"\barcade\.(?:ShapeElementList|create_(?:line|rect|poly|ell|tri)|Emit|\w*Particle)"),
    (STRONG, r"\barcade\.(?:rand_|ease_|lerp|clamp|rotate_point|get_(?:distance\(|angle)|pause)"),
    (STRONG, r"\barcade\.(?:Color|Point|PointList|make_(?:burst|interval)_emitter)\b"),
    (STRONG, r"\bload_spritesheet\([^(),]*,|\bself\.add_section\(|\bhit_box_algorithm\s*=\s*\""),
    (2 * WEAK, r"\bSpriteSolidColor\([^(),]*,[^(),]*,\s*(?:\(|[\w.]*(?i:colou?r)[\w.]*\s*\))"),
    (2 * WEAK, _CLASS % "Sprite" + r"(?:update\(self\)|on_update\()"),
    (2 * WEAK, _CLASS % "Window|View" + r"update\("),
    (2 * WEAK, r"\b(?i:\w*scene)\.(?:update\(\s*[\[)]|on_update\()"),
    (WEAK, r"\bdef on_show\(|\.scale\s*[-+*]=|\bUILabel\(\s*\d"),
    # Aiming with atan2(y, x) points the right way only where angles run anticlockwise.
    (WEAK, r"\.angle = math\.degrees\(" + _AIM),
    (WEAK, rf"\b(\w+) = {_AIM}(?:.*\n){{1,12}}?.*\.angle = math\.degrees\(\1\)"),
    (WEAK, r"\bself\.(?:player|\w*_sprite)\.draw\(\)"),
)
_ARCADE_3: Evidence = (
    (STRONG, r"\bdraw_(?:rect|lrbt_rectangle|lbwh_rectangle)_\w+|\bdraw_texture_rect\("),
    (STRONG, r"\barcade\.(?:draw_sprite|SpriteSheet|schedule_once|Vec2|rect|uicolor)\b"),
    (STRONG, r"\b(?:XYWH|LBWH|LRBT|Camera2D|BasicSprite|TextureAnimation\w*|default_camera)\b"),
    (STRONG, r"\barcade\.(?:math|types|shape_list|particles|hitbox\.algo\w+|clock|exceptions)\b"),
    (STRONG, r"\barcade\.run\(\w|\bpath_or_texture=|\barcade\.Text\([^)]*\bx\s*="),
    (STRONG, r"\b(?:on_fixed_update|flip_left_right|flip_horizontally|get_texture_grid)\("),
    (STRONG, r"\b(?:UIAnchorLayout|UIGridLayout|UIView|UIDropdown|UIImage|with_padding)\b"),
    (STRONG, r"\barcade\.gui\.widgets\.(?:layout|buttons|text)\b|[(,]\s*batch\s*=[^=]"),
    (2 * WEAK, r"\.scale_[xy]\b|\bdraw_sprite\(|\bwindow\.center_[xy]\b"),
    (2 * WEAK, _CLASS % "Sprite" + r"update\(self,\s*(?:delta_time|dt)"),
    (WEAK, r"\.update\(delta_time\)"),
)
_CODESKULPTOR = {"simplegui", "simpleplot", "simplemap", "codeskulptor"}
_CHOICE = re.compile(r"#\s*quarters:(.*)")


@dataclass(frozen=True)
class Dialect:
    python: int = 3
    arcade: int = 3
    codeskulptor: bool = False
    notices: tuple[Message, ...] = field(default=(), compare=False)  # on what was guessed


def detect(entry: str, sources: Iterable[str], settings: Settings) -> Dialect:
    """Settings come first, then a comment on the entry's first line, then the evidence."""
    sources = list(sources)
    code = tuple(map(bare_code, sources))
    modules = set().union(*map(imported_by, sources))
    stated = _stated_in(entry)
    codeskulptor = not _CODESKULPTOR.isdisjoint(modules)
    notices = []

    python = settings.python or stated.get("python")
    if python is None:
        lead = -_weigh(_ONLY_PYTHON_3, code) or _lead_of_python_2(code)
        python = 2 if lead > 0 or (lead == 0 and codeskulptor) else 3
        notices += [_notice("Python")] * (python == 2)
    arcade = settings.arcade or stated.get("arcade")
    if arcade is None:
        old = "arcade" in modules and _lead_of_arcade_2(code, "\n".join(sources)) > 0
        arcade = 2 if old else 3
        notices += [_notice("arcade")] * old
    return Dialect(python, arcade, codeskulptor, tuple(notices))


def _lead_of_python_2(code: tuple[str, ...]) -> int:
    plain = tuple(unguarded(text, PYTHON_VERSION) for text in code)
    old = _weigh(_PYTHON_2_SYNTAX, code) + _weigh(_PYTHON_2, plain)
    return old - _weigh(_SUPPLIES_OLD_NAMES, code) - _weigh(_PYTHON_3, plain)


def _lead_of_arcade_2(code: tuple[str, ...], text: str) -> int:
    code = tuple(unguarded(each, ARCADE_VERSION) for each in code)
    # Only arcade 2 has the Kenney fonts without loading them.
    takes_a_font = re.search(r"[\"']Kenney ", text) and not re.search(r"load_\w*font", text)
    return _weigh(_ARCADE_2, code) + 2 * WEAK * bool(takes_a_font) - _weigh(_ARCADE_3, code)


def _notice(name: str) -> Message:
    return Message(
        "Running as {name} 2. To change that, make this the first line: # quarters: {option}=3",
        name=name,
        option=name.lower(),
    )


@lru_cache(maxsize=16)
def _weigh(evidence: Evidence, code: tuple[str, ...]) -> int:
    return sum(
        weight
        for weight, pattern in evidence
        if any(re.search(pattern, text, re.MULTILINE) for text in code)
    )


def _stated_in(entry: str) -> dict[str, int]:
    # Also on the second line, since "#!" and a coding line must come first.
    comment = next(filter(None, map(_CHOICE.match, entry.split("\n", 2)[:2])), None)
    if not comment or "=" not in comment[1]:
        return {}
    stated = {}
    for choice in re.sub(r"\s*=\s*", "=", comment[1]).replace(",", " ").split():
        if not re.fullmatch(r"(python|arcade)=[23]", choice):
            raise InputError(
                Message(
                    'The comment "# quarters:" takes python=2, python=3, arcade=2 or arcade=3, '
                    'not "{choice}".',
                    choice=choice,
                )
            )
        stated[choice[:-2]] = int(choice[-1])
    return stated
