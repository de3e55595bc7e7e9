"""The page's small Pillow, run here beside the real one."""

import json

import pytest
from PIL import Image

from quarters.libraries import COVERED
from rig.media import flag, unlike

SOURCE = """
    import json, random
    from PIL import Image, ImageDraw, ImageEnhance, ImageOps

    def number(most=255):
        return random.randint(0, most)

    def ink():
        return number(), number(), number(), number()

    def box():
        x, y = number(16) - 4, number(16) - 4
        return x, y, x + 6 + number(20), y + 6 + number(20)

    def noise(size=(7, 5)):
        return Image.frombytes("RGBA", size, random.randbytes(4 * size[0] * size[1]))

    def changed(name, *arguments):
        image = noise()
        getattr(image, name)(*arguments)
        return image

    def drawn(name, *arguments):
        image = Image.new("RGBA", (32, 32), "navy")
        getattr(ImageDraw.Draw(image), name)(*arguments)
        return image

    kinds = {
        "open": lambda: Image.open("flag.png").crop(box()),
        "convert": lambda: noise().convert(random.choice(["L", "LA", "RGB"])),
        "named": lambda: Image.new(
            random.choice(["L", "RGBA"]), (1, 1),
            random.choice(["Red", "#1a9", "rgb(9, 80, 7)", "rgba(9, 8, 70, 60)"]),
        ),
        "transpose": lambda: ImageOps.mirror(noise().transpose(number(6))),
        "resize": lambda: noise().resize((7 * (1 + number(2)), 10), Image.NEAREST),
        "quarter turn": lambda: noise().rotate(90 * number(3), expand=True),
        "brightness": lambda: ImageEnhance.Brightness(noise()).enhance(number(20) / 10),
        "paste": lambda: changed("paste", noise((4, 4)), (number(8) - 2, number(4))),
        "mask": lambda: changed("paste", noise((4, 4)), (number(4), -1), noise((4, 4))),
        "composite": lambda: changed("alpha_composite", noise((3, 3)), (number(4), 1)),
        "alpha": lambda: changed("putalpha", noise().split()[number(3)]),
        "rectangle": lambda: drawn("rectangle", box(), ink(), ink(), number(3)),
        "point": lambda: drawn("point", [(number(40), number(40))], ink()),
        "~turn": lambda: Image.open("flag.png").rotate(number(359), expand=number(1)),
        "~ellipse": lambda: drawn("ellipse", box(), "gold", "red", number(3)),
        "~rounded": lambda: drawn("rounded_rectangle", box(), number(9), "#0f0", "red", 2),
        "~line": lambda: drawn("line", box(), "white", 1 + number(5)),
        "~polygon": lambda: drawn("polygon", [number(35) for _ in range(6)], "white"),
    }
    random.seed(1)
    for kind, make in [*kinds.items()] * 12:
        image = make()
        print(json.dumps([kind, image.mode, image.size, image.tobytes().hex()]))
    print(json.dumps(hasattr(Image, "effect_noise")))
    """
MOST_ALONG_EDGES = 0.06  # of the pixels of a kind marked ~


def test_pictures_come_out_as_pillows(prints, monkeypatch):
    *real, is_real = map(json.loads, prints(SOURCE, {"flag.png": flag()}))
    monkeypatch.setitem(COVERED, "PIL", "pillow")
    *ours, is_still_real = map(json.loads, prints(SOURCE, {"flag.png": flag()}))
    assert is_real and not is_still_real
    for (kind, *facts, pixels), (_, *our_facts, our_pixels) in zip(real, ours, strict=True):
        assert our_facts == facts, kind
        pair = bytes.fromhex(our_pixels), bytes.fromhex(pixels)
        if kind[0] == "~":
            mask = unlike(*(Image.frombytes(*facts, each).convert("RGB") for each in pair), 0)
            assert mask.histogram()[255] <= MOST_ALONG_EDGES * mask.width * mask.height, kind
        else:
            assert list(pair[0]) == pytest.approx(list(pair[1]), abs=1), kind
