"""arcade.color, whose names and values the build reads from arcade."""

from quarters.libraries.arcade.colours import name_colours

name_colours(globals(), "arcade.color")
