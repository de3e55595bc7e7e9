"""Shared memory, palettes and the default font's measures, beside pygame-ce."""

import os
import subprocess
import sys
import textwrap

import pytest

from rig.media import beep

START = "import numpy, pygame\nfrom pygame import surfarray\npygame.init()\n"
PROGRAMS = {
    "arrays and drawing take turns": """
        screen = pygame.display.set_mode((6, 4))
        rgb, whole = surfarray.pixels3d(screen), surfarray.pixels2d(screen)
        for turn in range(2):
            screen.fill((0, 0, 9))
            rgb[1, 2] = 255, 0, 0
            pygame.draw.rect(screen, "green", (3, 0, 2, 1))
            screen.set_at((5, 3), "white")
            whole[0, 0] = 0x102030
            pygame.display.flip()
            print(rgb.tolist(), screen.get_at((1, 2)), surfarray.array3d(screen)[0, 0])
        """,
    "alpha, copies and subsurfaces": """
        ship = pygame.Surface((4, 4), pygame.SRCALPHA)
        ship.fill((9, 8, 7, 255))
        before = ship.copy()
        surfarray.pixels_alpha(ship)[:2] = 0
        surfarray.pixels_green(ship.subsurface(2, 2, 2, 2))[:] = 99
        sky = pygame.Surface((4, 4))
        sky.blit(ship, (0, 0))
        print(before.get_at((0, 0)), ship.get_at((0, 0))[3], surfarray.array3d(sky).tolist())
        """,
    "buffers": """
        raw = bytearray(2 * 2 * 4)
        canvas = pygame.image.frombuffer(raw, (2, 2), "RGBA")
        canvas.fill((1, 2, 3, 255), (1, 1, 1, 1))
        raw[0:4] = 9, 9, 9, 255
        print(raw, canvas.get_at((0, 0)))
        plain = pygame.Surface((2, 1))
        plain.get_buffer().write(bytes([1, 2, 3, 0]), 4)
        print(plain.get_at((1, 0)), plain.get_buffer().raw, plain.get_buffer().length)
        print(numpy.array(plain.get_view("3")).tolist())
        """,
    "palettes": """
        fire = surfarray.make_surface(numpy.arange(6).reshape(3, 2) * 50)
        print([tuple(each)[:3] for each in fire.get_palette()], fire.get_bitsize())
        fire.set_palette([(at, 0, 0) for at in range(256)])
        fire.set_at((0, 0), (7, 1, 1))
        surfarray.pixels2d(fire)[1, 1] = 3
        fire.set_palette_at(3, (0, 0, 255))
        print(surfarray.array2d(fire).tolist(), fire.get_at((1, 1)), fire.get_at_mapped((2, 1)))
        print(pygame.image.tobytes(fire, "P"), fire.copy().get_palette_at(3)[:3])
        """,
    "a file's palette": """
        hero = pygame.image.load("hero.png")
        hero.set_palette_at(1, (0, 200, 0))
        print(hero.get_at((0, 0)), hero.get_at((1, 0)))
        print(pygame.image.load("hero.png").get_at((1, 0)))
        """,
    "a window and its clipboard": """
        window = pygame.Window("One", (80, 60))
        window.title, window.size = "Two", (40, 30)
        window.get_surface().fill("red")
        window.flip()
        pygame.scrap.put_text("Ánh")
        print(window.title, window.size, pygame.scrap.get_text(), pygame.scrap.has_text())
        window.destroy()
        """,
    "samples": """
        pygame.mixer.quit()
        pygame.mixer.init(8000, -16, 2, allowedchanges=0)
        sound = pygame.sndarray.make_sound(numpy.ones((80, 2), "int16"))
        pygame.sndarray.samples(sound)[0] = 5, 6
        print(pygame.sndarray.array(sound)[:2].tolist(), sound.get_raw()[:4])
        print(pygame.sndarray.array(pygame.mixer.Sound("a.wav")).shape)
        """,
    "the default font": """
        for size in (13, 24, 36, 74):
            font = pygame.font.Font(None, size)
            for text in ("Score: 100", "AVATAR", "jump!", "Äpfel", ""):
                print(font.size(text), font.render(text, True, "red").get_size())
        """,
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_prints_what_pygame_ce_prints(project, open_game, name):
    from PIL import Image

    folder = project(START + textwrap.dedent(PROGRAMS[name]), {"a.wav": beep(0.5)})
    hero = Image.frombytes("P", (2, 1), b"\0\1")
    hero.putpalette([9, 9, 9, 200, 0, 0] + [0] * 90)
    hero.save(folder / "hero.png")
    quiet = dict.fromkeys(
        ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT"), "dummy"
    )
    real = subprocess.run(
        [sys.executable, "main.py"],
        cwd=folder,
        env=os.environ | quiet,
        capture_output=True,
        text=True,
    )
    assert real.returncode == 0, real.stderr
    game = open_game(folder)
    game.wait(1)
    assert game.output == real.stdout
