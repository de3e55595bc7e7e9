"""The effects of `screen.draw.text`, for which the original reads pixels into numpy.

Here they are blends. So the page needs no numpy, and checks can still read the text.
"""

from collections.abc import Sequence

from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.font import Font
from quarters.libraries.pygame.surface import SRCALPHA, Surface


def faded(text: Surface, alpha: float) -> Surface:
    if not alpha:
        return Surface(text.get_size(), SRCALPHA)
    made = text.copy()
    made.fill((255, 255, 255, int(255 * alpha)), None, VALUES["BLEND_RGBA_MULT"])
    return made


def shade(lines: Sequence[Surface], font: Font, top: Sequence[int], bottom: Sequence[int]) -> None:
    """The colour changes from half the letters' height down to the baseline."""
    for line in lines:
        line.fill((0, 0, 0), None, VALUES["BLEND_RGB_MULT"])
        for y in range(line.get_height()):
            share = min(max(2 * y / font.get_ascent() - 1, 0), 1)
            colour = [int((1 - share) * top[at] + share * bottom[at]) for at in range(3)]
            line.fill(colour, (0, y, line.get_width(), 1), VALUES["BLEND_RGB_ADD"])


def cut_out(surface: Surface, text: Surface, x: int, y: int) -> None:
    """For letters without any colour, of which only the outline or the shadow shows."""
    hole = text.copy()
    hole.fill((0, 0, 0), None, VALUES["BLEND_RGB_MULT"])
    surface.blit(hole, (x, y), None, VALUES["BLEND_RGBA_SUB"])


def wordless(text: Surface) -> Surface:
    """The same pixels, but no text for checks: an outline would repeat it a dozen times."""
    made = Surface(text.get_size(), SRCALPHA)
    made.blit(text, (0, 0), None, VALUES["BLEND_RGBA_ADD"])
    made.sheet_.target.texts = {}
    return made
