"""The port's loader of pictures and sounds. Loading takes no game time, so it shows no bar."""

from collections.abc import Callable

from quarters.libraries.simplegui.frame import create_timer
from quarters.libraries.simplegui.media import Image, Sound, load_image, load_sound


class Loader:
    def __init__(
        self,
        frame: object,
        progression_bar_width: float,
        after_function: Callable[[], object],
        max_waiting: float = 5000,
    ) -> None:
        self._after = after_function
        self._images: dict[str, Image] = {}
        self._sounds: dict[str, Sound] = {}

    def add_image(self, url: str, name: str | None = None) -> None:
        self._images[name or url.rpartition("/")[2]] = load_image(url)

    def add_sound(self, url: str, name: str | None = None) -> None:
        self._sounds[name or url.rpartition("/")[2]] = load_sound(url)

    def load(self) -> None:
        """Each was loaded when it was added."""

    def wait_loaded(self) -> None:
        def go_on() -> None:
            timer.stop()
            self._after()

        timer = create_timer(1, go_on)
        timer.start()

    def get_image(self, name: str) -> Image | None:
        return self._images.get(name)

    def get_sound(self, name: str) -> Sound | None:
        return self._sounds.get(name)

    def get_nb_images(self) -> int:
        return len(self._images)

    def get_nb_images_loaded(self) -> int:
        return sum(image.get_width() > 0 for image in self._images.values())

    def get_nb_sounds(self) -> int:
        return len(self._sounds)

    get_nb_sounds_loaded = get_nb_sounds

    def pause_sounds(self) -> None:
        for sound in self._sounds.values():
            sound.pause()
