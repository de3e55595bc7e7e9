"""How long a sound file plays. Every host reads it the same way, without a sound device."""

import io


def sound_length(data: bytes) -> float | None:
    from tinytag import TinyTag, TinyTagException

    try:
        return TinyTag.get(file_obj=io.BytesIO(data), tags=False).duration
    except TinyTagException:
        return None
