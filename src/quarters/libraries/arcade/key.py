"""arcade.key, whose names and values the build reads from arcade."""

from quarters.core.built import table

globals().update(table("arcade.key"))
__all__ = list(table("arcade.key"))
MOD_ACCEL = table("arcade.key")["MOD_CTRL"]
