import pytest

from quarters.hosts.keyboard import Keyboard, key_for


@pytest.mark.parametrize(
    ("place", "sign", "name"),
    [
        ("Semicolon", "m", "m"),  # AZERTY
        ("KeyM", ",", ","),
        ("Digit2", "é", "2"),
        ("Semicolon", "Ö", "ö"),  # QWERTZ
        ("Semicolon", "ж", ";"),  # Russian
        ("KeyA", "Process", "a"),  # Pinyin
        ("KeyA", "ａ", "a"),
        ("KeyD", "đ", "d"),  # Telex
        ("", "â", "a"),
        ("", "ẫ", "x"),
        ("CapsLock", "Escape", "escape"),
        ("ShiftRight", "Shift", "right shift"),
        ("Numpad4", "ArrowLeft", "left"),
        ("AudioVolumeUp", "AudioVolumeUp", None),
    ],
)
def test_a_key_has_its_name(place, sign, name):
    assert key_for(place, sign) == name


def test_a_key_repeats_and_comes_up_under_the_name_that_it_went_down_with():
    keyboard = Keyboard()
    events = [
        *keyboard.press("KeyQ", "a"),
        *keyboard.press("KeyQ", "a"),
        *keyboard.release("KeyQ", "й"),
        *keyboard.release("KeyZ", "z"),
        *keyboard.release_all(),
    ]
    assert [event[:2] for event in events] == [
        ("key down", "a"),
        ("key repeat", "a"),
        ("key up", "a"),
    ]
