"""The strip beside the picture that holds a program's labels, buttons, entries and prompts."""

from functools import lru_cache

import pygame

from quarters.core.events import Event
from quarters.core.fonts import Font, text_width
from quarters.core.host import Control
from quarters.core.picture import Picture
from quarters.hosts.painter.painter import Painter

WIDTH = 220
MARGIN, GAP, LINE, FIELD = 10, 5, 20, 28
FONT = Font("sans", 15)
PAPER, INK, BUTTON, FOCUS, BLANK = 0xF2F0EAFF, 0x1C1B22FF, 0xD5D2C8FF, 0x2D6CDFFF, 0xFFFFFFFF


class Panel:
    """Paints the program's controls, and turns clicks and typing on them into events."""

    def __init__(self) -> None:
        self.controls: tuple[Control, ...] = ()
        self.focus: int | None = None  # the entry that takes what is typed
        self._typed = ""
        self._areas: dict[int, pygame.Rect] = {}
        self._painted: tuple[object, pygame.Surface] | None = None

    def edit(self, index: int | None) -> None:
        """While no entry has the focus, text input is off, and input methods leave keys alone."""
        self.focus = index
        if index is None:
            pygame.key.stop_text_input()
        else:
            self._typed = self.controls[index].value
            pygame.key.start_text_input()

    def click(self, x: float, y: float) -> list[Event]:
        index = next((at for at, area in self._areas.items() if area.collidepoint(x, y)), None)
        if index is None or index >= len(self.controls):
            return []
        control = self.controls[index]
        self.edit(index if control.kind == "entry" else None)
        return [Event("button", text=control.caption, number=index)] * (control.kind == "button")

    def type(self, event: pygame.Event) -> list[Event]:
        index = self.focus
        if event.type == pygame.TEXTINPUT:
            self._typed += event.text
        elif event.key == pygame.K_BACKSPACE:
            self._typed = self._typed[:-1]
        elif event.key == pygame.K_ESCAPE:
            self.edit(None)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and index is not None:
            self.edit(None)
            return [Event("entry", text=self._typed, number=index)]
        return []

    def picture(self, height: int, scale: float) -> pygame.Surface:
        state = (self.controls, self.focus, self._typed, height, scale)
        if self._painted is None or self._painted[0] != state:
            self._painted = state, self._paint(height, scale)
        return self._painted[1]

    def _paint(self, height: int, scale: float) -> pygame.Surface:
        picture = Picture()
        surface = picture.open_screen(WIDTH, height)
        surface.fill(PAPER)
        self._areas = {}
        y = MARGIN
        for index, control in enumerate(self.controls):
            if control.kind != "button":
                for line in _wrapped(control.caption):
                    surface.text(line, MARGIN, y + FONT.size, FONT, INK)
                    y += LINE
            if control.kind != "label":
                area = self._areas[index] = pygame.Rect(MARGIN, y, WIDTH - 2 * MARGIN, FIELD)
                surface.rect(area.x, y, area.w, FIELD, FOCUS if index == self.focus else BUTTON)
                if control.kind == "button":
                    surface.text(control.caption, WIDTH / 2, y + 19, FONT, INK, align=0.5)
                else:
                    surface.rect(area.x + 2, y + 2, area.w - 4, FIELD - 4, BLANK)
                    text = self._typed + "|" if index == self.focus else control.value
                    surface.text(_wrapped(text)[-1], MARGIN + 5, y + 19, FONT, INK)
                y += FIELD
            y += GAP
        picture.show()
        painter = Painter()
        painter.scale_for = lambda size: scale
        painter.paint(picture.take())
        assert painter.shown
        return painter.shown.pixels


@lru_cache(maxsize=1)
def height_for(controls: tuple[Control, ...]) -> int:
    lines = sum(len(_wrapped(each.caption)) for each in controls if each.kind != "button")
    fields = sum(each.kind != "label" for each in controls)
    return MARGIN + LINE * lines + FIELD * fields + GAP * len(controls) if controls else 0


def _wrapped(text: str) -> list[str]:
    lines = [""]
    for sign in text:
        if sign == "\n":
            lines.append("")
        elif text_width(lines[-1] + sign, FONT) > WIDTH - 3 * MARGIN:
            head, space, tail = lines[-1].rpartition(" ")
            lines[-1:] = [head, tail + sign] if space else [tail, sign]
        else:
            lines[-1] += sign
    return lines
