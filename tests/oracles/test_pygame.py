"""The same program on pygame-ce and on ours."""

from PIL import Image

from rig.media import differing_pixels, flag
from rig.oracles import on_the_real_library


def test_rects_and_colours_compute_alike(project, prints):
    source = """
        import random
        from pygame import Color, Rect
        random.seed(1)
        def box(low):
            return [random.randint(-9, 9) for _ in "xy"] + [random.randint(low, 12) for _ in "wh"]
        for _ in range(400):
            a, b, point = Rect(box(1)), Rect(box(1)), box(0)[:2]
            print(a.clip(b), a.union(b), a.clamp(b), a.contains(b), a.inflate(point), a.move(point))
            print(a.collidepoint(point), Rect(box(-5)).colliderect(box(-5)), a.collidelist([b, a]))
            name = random.choice("center midtop midleft bottomright size topright".split())
            setattr(a, name, (point[0] * 1.3, point[1] / 2))
            print(a, a.center, a.midbottom, bool(a), a == tuple(a))
        for value in ("Sky Blue", "#10203040", "0x102030", (1, 2, 3), 0x10203040, "green"):
            print(tuple(Color(value)), tuple(Color(value).lerp("white", 0.3)))
        """
    assert prints(source) == on_the_real_library(project(source))


SCENE = """
    import pygame
    from pygame import draw, transform
    pygame.init()
    screen = pygame.display.set_mode((400, 300))
    screen.fill("navy")
    flag = pygame.image.load("flag.png")
    print(draw.rect(screen, "red", (10, 10, 60, 40)))
    print(draw.rect(screen, "white", (80, 10, 60, 40), 5))
    draw.rect(screen, "gold", (150, 10, 60, 40), border_radius=12)
    print(draw.circle(screen, "green", (250, 30), 22))
    print(draw.circle(screen, "cyan", (310, 30), 22, 6))
    draw.ellipse(screen, "pink", (10, 70, 90, 40))
    draw.polygon(screen, "orange", [(120, 70), (200, 80), (150, 120)])
    draw.line(screen, "white", (220, 70), (380, 110), 5)
    print(screen.blit(flag, (380, 130)), screen.blit(flag, (10, 140), (10, 0, 20, 20)))
    screen.blit(transform.scale(flag, (80, 60)), (50, 140))
    screen.blit(transform.flip(flag, True, False), (150, 140))
    screen.blit(transform.rotate(flag, 90), (210, 140))
    screen.blit(transform.rotate(flag.convert_alpha(), 30), (250, 140))
    veil = pygame.Surface((200, 60))
    veil.fill("white")
    veil.set_alpha(100)
    screen.blit(veil, (30, 180))
    pygame.display.flip()
    """


def test_a_scene_looks_alike(project, play):
    files = {"flag.png": flag()}
    folder = project(SCENE + "pygame.image.save(screen, 'real.png')", files)
    printed = on_the_real_library(folder)
    game = play(SCENE, files)
    game.step()
    assert game.output.splitlines() == printed
    assert differing_pixels(game.screenshot(), Image.open(folder / "real.png").convert("RGB")) == 0
