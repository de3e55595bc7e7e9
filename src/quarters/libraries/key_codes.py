"""The browser's key codes, which CodeSkulptor and Tk give to programs."""

import string

KEY_MAP = {
    **{sign: ord(sign.upper()) for sign in string.ascii_letters + string.digits},
    "space": 32, "left": 37, "up": 38, "right": 39, "down": 40,
}  # fmt: skip

KEY_CODES = {
    **KEY_MAP,
    "backspace": 8, "tab": 9, "return": 13, "left shift": 16, "right shift": 16, "left ctrl": 17,
    "right ctrl": 17, "left alt": 18, "right alt": 18, "caps lock": 20, "escape": 27,
    "page up": 33, "page down": 34, "end": 35, "home": 36, "insert": 45, "delete": 46,
    "left meta": 91, "right meta": 92, ";": 186, "=": 187, "+": 187, ",": 188, "-": 189, ".": 190,
    "/": 191, "`": 192, "[": 219, "\\": 220, "]": 221, "'": 222,
    **{f"f{number}": 111 + number for number in range(1, 13)},
}  # fmt: skip
