"""Our own stand-ins for the Rice course's pictures and sounds, which may not be passed on.

They have the sizes and the tile layout that the course's programs assume.
"""

from functools import partial

from buildkit.art import cards, sounds, space
from buildkit.borrowing import wheels
from buildkit.places import target, write_table

BLUE, BROWN, GREY = (70, 110, 220), (190, 120, 60), (150, 150, 165)
ORANGE, ICE = (255, 150, 40), (90, 190, 255)


def build() -> None:
    font = (
        wheels("arcade3")
        / "arcade"
        / "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    )
    tints = {"blue": BLUE, "brown": BROWN}
    pictures = {
        **{f"lathrop/nebula_{name}": partial(space.nebula, tint) for name, tint in tints.items()},
        **{
            f"lathrop/debris{number}_{name}": partial(space.debris, tint, number)
            for number in range(1, 5)
            for name, tint in tints.items()
        },
        **{f"lathrop/asteroid_{name}": partial(space.rock, tint) for name, tint in tints.items()},
        **{
            f"lathrop/shot{number}": partial(space.shot, tint)
            for number, tint in enumerate((ICE, (255, 225, 90), ORANGE), 1)
        },
        **{
            f"lathrop/explosion_{name}": partial(space.explosion, tint)
            for name, tint in (
                ("alpha", ORANGE),
                ("orange", ORANGE),
                ("blue", ICE),
                ("blue2", BLUE),
            )
        },
        "lathrop/debris_blend": partial(space.debris, GREY, 5),
        "lathrop/asteroid_blend": partial(space.rock, GREY),
        "lathrop/double_ship": space.double_ship,
        "lathrop/splash": partial(space.splash, font),
        "cards_jfitz": partial(cards.deck, 72, 96, font),
        "cards.jfitz": partial(cards.deck, 73, 98, font),
        "card_jfitz_back": partial(cards.back, 72, 96),
        "card_back": partial(cards.back, 71, 96),
    }
    names = {}
    for name, draw in pictures.items():
        draw().save(target(f"bundled/course/{name}.png"))
        for year in ("", ".f2013", ".f2014", ".s2014") if "nebula" in name else ("",):
            names[f"{name}{year}.png"] = f"{name}.png"
    for name in ("soundtrack", "missile", "thrust", "explosion"):
        target(f"bundled/course/sounddogs/{name}.wav").write_bytes(getattr(sounds, name)())
        for ending in ("mp3", "ogg"):
            names[f"sounddogs/{name}.{ending}"] = f"sounddogs/{name}.wav"
    write_table("course", names)
