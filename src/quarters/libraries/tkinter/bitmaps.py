"""Pictures in two colours, from X11's bitmap format."""

import re
from typing import Any

from quarters.libraries.assets import read_asset
from quarters.libraries.current import session
from quarters.libraries.tk.images import Picture
from quarters.libraries.tk.values import TclError, colour_of


class BitmapImage(Picture):
    def __init__(
        self, name: object = None, cnf: Any = None, master: object = None, **options: Any
    ) -> None:
        options = {"foreground": "black", "background": "", **(cnf or {}), **options}
        source = (
            read_asset(options["file"]).decode("latin-1")
            if "file" in options
            else options.get("data", "")
        )
        sides = [
            int(side[1])
            for n in ("width", "height")
            if (side := re.search(rf"{n}\s+(\d+)", source))
        ]
        data = [int(each, 16) for each in re.findall(r"0[xX][0-9a-fA-F]+", source)]
        if len(sides) < 2 or len(data) < (sides[0] + 7) // 8 * sides[1]:
            raise TclError("format error in bitmap data")
        (width, height), pitch = sides, (sides[0] + 7) // 8
        inks = [colour_of(options[each]).to_bytes(4) for each in ("background", "foreground")]
        bits = (data[y * pitch + x // 8] >> x % 8 & 1 for y in range(height) for x in range(width))
        super().__init__(
            name, session.picture.from_pixels(b"".join(inks[bit] for bit in bits), width, height)
        )

    def type(self) -> str:
        return "bitmap"
