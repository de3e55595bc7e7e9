"""The window's side of a run: it paints, plays, answers, and passes input on."""

import time

import pygame

from quarters.core.events import Event
from quarters.core.host import Control
from quarters.core.messages import Message
from quarters.hosts.keyboard import Keyboard
from quarters.hosts.native import NativeViewer
from quarters.hosts.window.display import NO_PICTURE, Display, set_cursor
from quarters.hosts.window.host import WindowHost
from quarters.hosts.window.panel import Panel, height_for
from quarters.hosts.window.scancodes import PLACES
from quarters.hosts.window.speaker import Speaker
from quarters.hosts.window.text_input import TextInput

# A program that shows nothing gets an empty window after this long, so that it can be closed.
OPEN_ANYWAY_AFTER = 1.5
INPUT_EVERY = 0.004


class Shell:
    """The main thread's half of the window. The desktop player calls `turn` in a loop."""

    def __init__(self, host: WindowHost, language: str) -> None:
        self._host = host
        self._language = language
        self.viewer = NativeViewer()
        self.viewer.painter.scale_for = self._fit
        self.wants_to_close = False
        self._display = Display()
        self._speaker = Speaker()
        self._keyboard = Keyboard()
        self._text = TextInput(self._key_events)
        self._panel = Panel()
        self._prompt: tuple[Control, ...] = ()
        self._buttons: set[int] = set()
        self._pointer = (0, 0)
        self._started = time.monotonic()
        self._on_show: object = None
        self._is_stale = False

    def turn(self) -> None:
        """Wait a moment for news from the program, and deal with them and with the player."""
        self._host.news.wait(INPUT_EVERY)
        self._host.news.clear()
        for event in pygame.event.get():
            self._handle(event)
        # A question is taken first, so that all drawing before it has arrived.
        question = self._host.questions.popleft() if self._host.questions else None
        drawing, sounds = self._host.take()
        self._speaker.play(sounds)
        self.viewer.paint(drawing)
        if question and question.kind == "prompt":
            self._open_prompt(*question.details)
        elif question:
            self._host.answers.put(getattr(self.viewer, question.kind)(*question.details))
        self._refresh()

    def _fit(self, size: tuple[int, int]) -> float:
        self._display.fit(size, height_for(self._prompt or self._host.chrome.controls))
        return self._display.scale

    def _refresh(self) -> None:
        painter, chrome = self.viewer.painter, self._host.chrome
        self._panel.controls = self._prompt or chrome.controls
        overdue = time.monotonic() - self._started > OPEN_ANYWAY_AFTER
        needed = painter.shown or self._panel.controls or self._display.window
        if not (needed or (overdue and not self._host.uses_terminal)):
            return
        state = (painter.shows, chrome, self._prompt)
        if state != self._on_show or self._is_stale:
            self._fit(painter.screen_size or NO_PICTURE)
            painter.rescale()
            self._display.show(painter.shown, self._panel, chrome.title.replace("\0", ""))
            set_cursor("default" if self._panel.controls else chrome.cursor)
            caret = chrome.typing.caret
            self._text.follow(chrome.typing, caret and self._display.in_window(caret))
            self._keyboard.is_typing = caret is not None
            self._on_show, self._is_stale = state, False

    def _open_prompt(self, title: str, text: str) -> None:
        cancel = Message("Cancel").text(self._language)
        self._prompt = (Control("label", title), Control("entry", text), Control("button", cancel))
        self._panel.controls = self._prompt
        self._fit(self.viewer.painter.screen_size or NO_PICTURE)
        self._panel.edit(1)
        self._release_all()

    def _handle(self, event: pygame.Event) -> None:
        typing = self._panel.focus is not None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.wants_to_close = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release_all()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._is_stale = True
        elif typing and event.type == pygame.TEXTEDITING:
            return
        elif typing and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self._use_panel(self._panel.type(event))
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._host.unread += self._text.handle(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._host.unread.append(Event("wheel", "", "", *self._pointer, event.y))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._handle_mouse(event)

    def _key_events(self, event: pygame.Event, text: str) -> list[Event]:
        place = PLACES.get(event.scancode, f"Scancode{event.scancode}")
        sign = chr(event.key) if 32 <= event.key < 0x110000 else ""
        if event.type == pygame.KEYUP:
            return self._keyboard.release(place, sign)
        return self._keyboard.press(place, sign, text)

    def _handle_mouse(self, event: pygame.Event) -> None:
        x, y = self._pointer = self._display.locate(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._host.unread.append(Event("mouse move", x=x, y=y))
        elif event.type == pygame.MOUSEBUTTONUP:
            if event.button in self._buttons:
                self._buttons.remove(event.button)
                self._host.unread.append(Event("mouse up", x=x, y=y, number=event.button))
        elif self._display.is_on_panel(x):
            self._use_panel(self._panel.click(*self._display.on_panel(x, y)))
        elif event.button <= pygame.BUTTON_RIGHT and not self._prompt:
            if self._panel.focus is not None:
                self._panel.edit(None)
            self._buttons.add(event.button)
            self._host.unread.append(Event("mouse down", x=x, y=y, number=event.button))

    def _use_panel(self, events: list[Event]) -> None:
        self._is_stale = True
        if not self._prompt:
            self._host.unread += events
        elif self._panel.focus is None:
            self._prompt = ()
            self._host.answers.put(events[0].text if events and events[0].kind == "entry" else None)

    def _release_all(self) -> None:
        self._host.unread += self._keyboard.release_all()
        for button in sorted(self._buttons):
            self._host.unread.append(Event("mouse up", "", "", *self._pointer, button))
        self._buttons.clear()
