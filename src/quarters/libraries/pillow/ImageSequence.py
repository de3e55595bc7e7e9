"""PIL.ImageSequence."""

from collections import abc

from quarters.libraries.pillow.Image import Image


def Iterator(im: Image) -> abc.Iterator[Image]:
    for frame in range(im.n_frames):
        im.seek(frame)
        yield im
