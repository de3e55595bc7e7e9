"""What depends on the arcade that the program was written for."""

from quarters.libraries.current import arcade

IS_2 = arcade == 2
CLOCKWISE = -1 if IS_2 else 1  # times a sprite's or a text's angle, this gives degrees clockwise
