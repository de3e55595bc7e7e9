"""Files after the accidents of typing, pasting and copying."""

import io
import zipfile

STRAYS = [
    *(sign.encode() for sign in "()[]{}:,.'\"\\#=`\t\n\r\f\0 0-“”（，\u00a0\u200b\u2028é"),
    *(b"\xff", b"\xb5\xc3", b'"""', b"```\n", b"print ", b"else", b"lambda ", b"null", b"1e999"),
]


def mangled(data, chance):
    for _ in range(chance.choice((1, 1, 2, 4))):
        at = chance.randrange(len(data) + 1)
        end = at + chance.choice((1, 1, 3, 40))
        before, part, after = data[:at], data[at:end], data[end:]
        data = chance.choice(
            [
                before,
                before + after,
                before + part + part + after,
                before + chance.randbytes(len(part)) + after,
                *[before + chance.choice(STRAYS) + part + after] * 3,
                before + chance.choice(STRAYS) + after,
            ]
        )
    return data


def zip_of(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
