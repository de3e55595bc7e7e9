"""Decodes the image formats that browsers decode too."""

import io

from PIL import Image, ImageOps

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "ICO")


def decode_image(data: bytes) -> Image.Image | None:
    """RGB if every pixel is opaque, else RGBA. None if the file is damaged."""
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as file:
            image = (ImageOps.exif_transpose(file) or file).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image
