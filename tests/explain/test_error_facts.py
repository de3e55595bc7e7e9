"""Our libraries' errors carry their facts, and look to a program as the originals do."""

import pytest

from quarters.drivers.game import ProgramError


def test_a_program_sees_an_ordinary_error(prints):
    source = """
        import pygame
        try:
            pygame.Color("gren")
        except ValueError as error:
            print(type(error) is ValueError, error.args)
    """
    assert prints(source) == ["""True ("invalid color name: 'gren'",)"""]


def test_a_name_is_explained_whatever_signs_it_holds(play):
    game = play("""import pygame\npygame.Color("green'")""")
    with pytest.raises(ProgramError, match="""There is no colour named "green'\""""):
        game.step()


def test_a_damaged_file_is_named_when_another_error_wraps_ours(play):
    source = "import pygame\npygame.mixer.Sound('hit.wav')"
    game = play(source, {"hit.wav": b"no sound"})
    with pytest.raises(ProgramError, match=r"line 2: hit\.wav is damaged"):
        game.step()
