"""Importing this tells Gymnasium of the environments. docs/gymnasium.md describes them."""

import gymnasium

from quarters.project.project import GAMES, GAMES_FOLDER


def _register(name: str, **arguments: str) -> None:
    # Gymnasium's two wrappers would slow each step. The environment checks for a reset itself.
    gymnasium.register(
        f"quarters/{name}-v0",
        "quarters.evolve.environment:ProgramEnv",
        order_enforce=False,
        disable_env_checker=True,
        kwargs=arguments,
    )


_register("Program")
for _game in GAMES:
    _register(_game.capitalize(), program=str(GAMES_FOLDER / _game))
