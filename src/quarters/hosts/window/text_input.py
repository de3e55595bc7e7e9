"""Text for a field that is painted in the picture: input methods, dead keys and the clipboard."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from quarters.core.events import Event
from quarters.core.host import Typing

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_SHIFTING = pygame.KMOD_SHIFT | pygame.KMOD_RALT | pygame.KMOD_MODE


class TextInput:
    """SDL says what a key types only while text input is on, and then input methods take keys too.

    So that is on while the program has a caret, and while Shift or AltGr is held.
    """

    def __init__(self, key_events: Callable[[pygame.Event, str], list[Event]]) -> None:
        self.typing = Typing()
        self._key_events = key_events
        self._key: pygame.Event | None = None  # waits for its text
        self._is_shifted = self._is_on = False

    def follow(self, typing: Typing, caret: pygame.Rect | None) -> None:
        """`caret` is in the window's own coordinates."""
        if caret:
            pygame.key.set_text_input_rect(caret)
        self.typing = typing
        self._switch()

    def _switch(self) -> None:
        if (is_wanted := bool(self.typing.caret or self._is_shifted)) != self._is_on:
            pygame.key.start_text_input() if is_wanted else pygame.key.stop_text_input()
            self._is_on = is_wanted

    def handle(self, event: pygame.Event) -> list[Event]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._is_shifted = bool(event.mod & _SHIFTING)
            self._switch()
        if event.type == pygame.KEYUP:
            return self._key_events(event, "")
        key, self._key = self._key, None
        if event.type != pygame.KEYDOWN and not self.typing.caret:
            return []
        if event.type == pygame.TEXTEDITING:
            return [Event("composing", text=event.text)]
        if event.type == pygame.TEXTINPUT:
            if key and len(event.text) == 1:
                return self._key_events(key, event.text)
            return [Event("text", text=event.text)]
        is_command = event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT
        has_sign = 32 <= event.key < 0x110000 and event.key != pygame.K_DELETE
        if self.typing.caret and has_sign and not is_command:
            self._key = event  # without a text, it was meant for an input method
            return []
        events = self._key_events(event, event.unicode)
        return events + self._use_clipboard(event.key) if is_command else events

    def _use_clipboard(self, key: int) -> list[Event]:
        with suppress(pygame.error):  # some drivers have none
            if key in (pygame.K_c, pygame.K_x) and self.typing.selection:
                pygame.scrap.put_text(self.typing.selection)
            elif key == pygame.K_v and self.typing.caret:
                return [Event("paste", text=pygame.scrap.get_text().replace("\r\n", "\n"))]
        return []
