"""The bundled pictures and sounds that the page's picker offers."""

from quarters.core.built import BUNDLED

# Folders of arcade's resources, by the picker's collections.
_GROUPS = {
    "characters": ("images/animated_characters", "images/alien", "images/enemies"),
    "items": ("images/items", "images/pinball"),
    "tiles": ("images/tiles",),
    "space": ("images/space_shooter",),
    "tanks": ("images/topdown_tanks",),
    "cards": ("images/cards",),
    "backgrounds": ("images/backgrounds",),
    "sounds": ("sounds", "music"),
}
_ENDINGS = (".png", ".jpg", ".wav", ".mp3")


def collections() -> dict[str, list[str]]:
    root = BUNDLED / "arcade"
    return {
        group: [
            path.relative_to(root).as_posix()
            for folder in folders
            for path in sorted((root / folder).rglob("*"))
            if path.suffix in _ENDINGS
        ]
        for group, folders in _GROUPS.items()
    }
