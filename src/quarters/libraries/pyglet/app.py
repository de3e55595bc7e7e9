"""pyglet.app, which runs arcade's window."""

from quarters.libraries.arcade.windows.loop import application


def run(interval: float | None = None) -> None:
    application.run()


def exit() -> None:
    application.is_running = False
