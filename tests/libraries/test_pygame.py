import io

import pytest
from PIL import Image

import quarters
from rig.media import BLUE, GREEN, RED, beep, box_of


def test_timers_post_events_on_game_time(prints):
    assert prints(
        """
        import pygame
        pygame.time.set_timer(pygame.USEREVENT, 500)
        pygame.time.set_timer(pygame.USEREVENT + 1, 100, loops=3)
        pygame.time.wait(2200)
        print(len(pygame.event.get(pygame.USEREVENT)), len(pygame.event.get()))
        """
    ) == ["4 3"]


def test_texts_are_followed_through_blits_and_forgotten_when_covered(play):
    game = play(
        """
        import pygame
        screen = pygame.display.set_mode((200, 100))
        font = pygame.font.Font(None, 30)
        screen.blit(font.render("Title", True, "white"), (10, 10))
        for score in range(99):
            screen.fill("black", (0, 50, 200, 50))
            screen.blit(font.render(f"Score {score}", True, "white"), (10, 60))
            pygame.display.flip()
        """
    )
    game.step(3)
    assert game.texts() == ["Title", "Score 2"]


def test_sounds_are_busy_for_their_length(prints):
    source = """
        import pygame
        pygame.mixer.Sound("a.wav").play(loops=1)
        for _ in range(3):
            pygame.time.wait(400)
            print(pygame.mixer.get_busy())
        """
    assert prints(source, {"a.wav": beep(0.5)}) == ["True", "True", "False"]


def test_midi_music_stays_silent_and_says_so(play, capsys):
    source = (
        "import pygame\npygame.mixer.music.load('a.mid')\npygame.mixer.music.play(-1)\nprint(1)"
    )
    game = play(source, {"a.mid": b"MThd" + bytes(20)})
    game.step()
    assert game.output == "1\n" and "a.mid stays silent" in capsys.readouterr().err


def test_a_module_that_is_named_after_init_has_been_started(prints):
    source = """
        import pygame
        print(pygame.joystick.get_init())
        pygame.init()
        print(pygame.joystick.get_init(), pygame.font.get_init(), pygame.mixer.get_init())
        """
    assert prints(source) == ["False", "True True (44100, -16, 2)"]


def test_opengl_shapes_go_through_the_matrix_stack(play):
    game = play(
        """
        import pygame
        from OpenGL.GL import *
        from OpenGL.GLU import *
        pygame.display.set_mode((200, 100), pygame.OPENGL)
        glMatrixMode(GL_PROJECTION)
        gluOrtho2D(0, 20, 0, 10)
        glMatrixMode(GL_MODELVIEW)
        glPushMatrix()
        glTranslatef(10, 2, 0)
        glRotatef(90, 0, 0, 1)
        glColor3f(1, 0, 0)
        glRectf(0, 0, 6, 2)
        glPopMatrix()
        glColor3ub(0, 0, 255)
        glRectf(0, 0, 2, 1)
        glTranslatef(0, 0, 5)
        glColor3fv((0, 1, 0))
        glRectf(0, 0, 20, 10)
        pygame.display.flip()
        """
    )
    game.step()
    boxes = [box_of(game.screenshot(), colour) for colour in (RED, BLUE, GREEN)]
    assert boxes == [(80, 20, 100, 80), (0, 90, 20, 100), None]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("pygame.camera", "pygame has no 'camera' in Quarters"),
        ("import pygame.camera", "Quarters does not have pygame.camera"),
        ("pygame.image.load('main.py')", "main.py is not a picture"),
        ("pygame.mixer.Sound('main.py')", "main.py is not a WAV"),
        ("pygame.Surface((10**6, 5))", "1000000 x 5"),
        ("from OpenGL.GL import *; glEnable(GL_LIGHTING)", "flat .* cannot do GL_LIGHTING"),
        ("from OpenGL.GL.shaders import compileShader as c; c('', 1)", "do compileShader"),
        ("from OpenGL.GLUT import *; glutInit(); glutCreateWindow(b'')", "cannot run GLUT"),
    ],
)
def test_what_cannot_work_says_so(play, line, text):
    with pytest.raises(quarters.ProgramError, match=f"(?s)line 2: .*{text}"):
        play(f"import pygame\n{line}").step()


@pytest.mark.parametrize(
    ("name", "kind", "flags"), [("a.png", "PNG", 65536), ("a.jpg", "PNG", 0), ("a.bmp", "BMP", 0)]
)
def test_a_saved_picture_opens_in_pillow(play, capsys, name, kind, flags):
    game = play(
        f"""
        import pygame
        picture = pygame.Surface((5, 4), {flags})
        picture.fill("red", (1, 1, 2, 3))
        pygame.image.save(picture, "{name}")
        data = open("{name}", "rb").read()
        """
    )
    game.step()
    saved = Image.open(io.BytesIO(game.eval("data")))
    assert (saved.format, saved.mode) == (kind, "RGBA" if flags else "RGB")
    assert box_of(saved.convert("RGB"), RED) == (1, 1, 3, 4)
    assert ("PNG format" in capsys.readouterr().err) == (name == "a.jpg")
