"""Draws and synthesises the four games' pictures and sounds. Run it with .venv's Python."""

import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from buildkit.art import field, sounds, space  # noqa: E402

GOLD, ORANGE, RED, GREEN = (255, 225, 90), (255, 150, 40), (235, 70, 70), (96, 200, 110)
BLUE, GREY = (70, 110, 220), (150, 150, 165)
FANFARE = [60, 64, 67, 72, 67, 72, 76, 79]


def assets() -> dict[str, Image.Image | bytes]:
    return {
        "lander/engine.wav": sounds.thrust(1),
        "lander/won.wav": sounds.jingle(FANFARE, 0.11),
        "lander/lost.wav": sounds.explosion(),
        "snake/eat.wav": sounds.jingle([76, 83], 0.05),
        "snake/crashed.wav": sounds.jingle([55, 51, 48, 43], 0.09),
        "snake/won.wav": sounds.jingle(FANFARE, 0.11),
        "tank/ground.png": field.ground(800, 650),
        "tank/player.png": field.tank(GREEN),
        "tank/enemy.png": field.tank(RED),
        "tank/shot.png": field.shell(GOLD),
        "tank/enemy_shot.png": field.shell(RED),
        "tank/crate.png": field.crate(),
        "tank/boulder.png": space.rock(GREY).resize((58, 58), Image.Resampling.LANCZOS),
        **{f"tank/blast{n}.png": space.burst(ORANGE, (n + 0.5) / 8) for n in range(8)},
        "tank/fire.wav": sounds.cannon(),
        "tank/hit.wav": sounds.hit(),
        "tank/blast.wav": sounds.explosion(),
        "tank/wave.wav": sounds.jingle([57, 57, 64], 0.12),
        "asteroids/nebula.png": space.nebula(BLUE),
        "asteroids/debris.png": space.debris(BLUE, 2),
        "asteroids/splash.png": space.panel(),
        "asteroids/ship.png": space.double_ship(),
        "asteroids/rock.png": space.rock(BLUE),
        "asteroids/missile.png": space.shot(GOLD),
        "asteroids/explosion.png": space.explosion(ORANGE),
        "asteroids/soundtrack.wav": sounds.soundtrack(),
        "asteroids/thrust.wav": sounds.thrust(3),
        "asteroids/missile.wav": sounds.missile(),
        "asteroids/explosion.wav": sounds.explosion(),
    }


if __name__ == "__main__":
    for name, asset in assets().items():
        path = ROOT / "src" / "quarters" / "content" / "games" / name
        if isinstance(asset, bytes):
            path.write_bytes(asset)
        else:
            asset.save(path, optimize=True)
