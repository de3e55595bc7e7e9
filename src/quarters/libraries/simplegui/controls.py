"""The labels, buttons and inputs beside a frame's canvas."""

from collections.abc import Callable
from typing import Literal

from quarters.core import host
from quarters.core.events import Event
from quarters.libraries.current import session


class Control:
    def __init__(
        self,
        panel: "Panel",
        kind: Literal["label", "button", "entry"],
        caption: str,
        handler: Callable[..., object] | None = None,
    ) -> None:
        self._panel = panel
        self._shown = host.Control(kind, caption)
        self._handler = handler

    def get_text(self) -> str:
        return self._shown.caption

    def set_text(self, text: object) -> None:
        self._shown = self._shown._replace(caption=str(text))
        self._panel.show()

    def _use(self, text: str) -> None:
        if self._handler:
            self._handler()


class TextAreaControl(Control):
    def get_text(self) -> str:
        return self._shown.value

    def set_text(self, text: object) -> None:
        self._shown = self._shown._replace(value=str(text))
        self._panel.show()

    def _use(self, text: str) -> None:
        self.set_text(text)
        if self._handler:
            self._handler(text)


class Panel:
    def __init__(self) -> None:
        self._controls: list[Control] = []

    def add(self, control: Control) -> None:
        self._controls.append(control)
        self.show()

    def show(self) -> None:
        session.decorate(controls=tuple(control._shown for control in self._controls))

    def handle(self, event: Event) -> None:
        """The event names its control by index, or else a button by its caption."""
        for index, control in enumerate(self._controls):
            named = index == event.number if event.number >= 0 else control.get_text() == event.text
            if named and control._shown.kind == event.kind:
                control._use(event.text)
                return
