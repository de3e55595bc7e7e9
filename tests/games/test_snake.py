import shutil

import pytest
from PIL import ImageColor

from quarters.project.project import GAMES_FOLDER
from rig import pilots
from rig.media import BLUE, WHITE

ORANGE = (255, 165, 0)


@pytest.fixture
def game(open_game):
    return open_game("snake")


def grow(game, tail):
    game.eval(f"tail.extend({tail})")


def test_it_waits_for_the_first_key(game):
    game.wait(3)
    assert game.eval("cell_of(head), state") == ((0, 0), "waiting")
    assert {"Score: 0", "High score: 0", "Steer to start"} <= set(game.texts())


@pytest.mark.parametrize(
    ("keys", "cell"),
    [("w up", (0, 20)), ("s down", (0, -20)), ("a left", (-20, 0)), ("d right", (20, 0))],
)
def test_letters_and_arrows_steer_in_steps_of_twenty(open_game, keys, cell):
    for key in keys.split():
        game = open_game("snake")
        game.tap(key)
        game.step()
        assert game.eval("cell_of(head)") == cell


def test_eating_adds_a_segment_and_ten_points_and_speeds_up(game):
    game.eval("food.goto(0, 40)")
    game.tap("w")
    game.step(3)
    assert game.eval("score, len(tail), sounds['eat'].get_num_channels()") == (10, 1, 1)
    shot = game.screenshot()
    colours = [shot.getpixel((300, y)) for y in (240, 260, 285)]
    assert (shot.size, colours) == ((600, 600), [WHITE, ORANGE, BLUE])
    before = game.time
    game.step()
    assert game.time - before == pytest.approx(0.099, abs=0.0005)


def test_a_key_pressed_while_a_step_shows_turns_the_very_next_one(game):
    game.tap("d")
    game.step()
    game.wait(0.09)
    game.tap("w")
    game.step()
    assert game.eval("cell_of(head)") == (20, 20)


def test_the_delay_has_a_floor_so_the_hundredth_food_is_harmless(game):
    game.eval("[eat() for _ in range(150)]")
    game.step()
    assert game.eval("delay, score") == (0.04, 1500)


def test_two_quick_keys_queue_up_and_never_reverse(game):
    grow(game, [(0, -20), (0, -40)])
    game.tap("w")
    game.step()
    game.tap("s")
    game.tap("d")
    game.tap("s")
    game.step(2)
    assert game.eval("state, cell_of(head)") == ("playing", (20, 0))


def test_the_wall_is_at_290_and_a_crash_pauses_a_second(game):
    game.tap("w")
    game.step(14)
    assert game.eval("state, cell_of(head), score") == ("playing", (0, 280), 10)
    game.step()
    crashed_at = game.time
    assert "A new high score!" in game.texts()
    game.tap("a")
    game.step()
    assert game.time - crashed_at == pytest.approx(1, abs=0.001)
    assert game.eval("state, cell_of(head), tail, delay") == ("waiting", (0, 0), [], 0.1)
    assert {"Score: 0", "High score: 10"} <= set(game.texts())


def test_biting_the_tail_restarts_once_and_leaves_nothing_behind(game):
    turtles = game.eval("len(screen.turtles())")
    grow(game, [(0, -20), (20, -20), (20, 0), (20, 20)])
    game.tap("d")
    game.step()
    assert game.eval("state") == "crashed"
    game.step(5)
    assert game.eval("state, tail, len(screen.turtles())") == ("waiting", [], turtles)


def test_the_head_may_follow_the_tip_of_the_tail(game):
    grow(game, [(0, -20), (20, -20), (20, 0)])
    game.tap("d")
    game.step()
    assert game.eval("state") == "playing"


def test_each_round_has_a_new_and_visible_food(game):
    looks = []
    for _ in range(30):
        game.eval("new_round()")
        game.step()
        shape, colour = game.eval("food.shape(), food.fillcolor()")
        assert game.screenshot().getpixel((300, 200)) == ImageColor.getrgb(colour) != BLUE
        assert not looks or (shape != looks[-1][0] and colour != looks[-1][1])
        looks.append((shape, colour))
    assert {shape for shape, _ in looks} == {"square", "triangle", "circle"}


def test_food_lies_on_the_grid_and_never_on_the_snake(game):
    grow(game, [(x, y) for x in range(-280, 281, 20) for y in range(-280, 280, 20)])
    places = game.eval("{eat() or cell_of(food) for _ in range(300)}")
    assert places == {(x, 280) for x in range(-280, 281, 20)}


def test_a_full_board_is_a_win(game):
    game.eval("tail.extend(cell for cell in board if cell not in [(0, 0), (0, 20)])")
    game.eval("food.goto(0, 20)")
    game.tap("w")
    game.step()
    assert (game.eval("len(tail)"), "You filled the board!" in game.texts()) == (29 * 29 - 1, True)


def test_a_good_player_sets_a_high_score_which_is_saved(game):
    pilots.fly(game, pilots.snake, "score == 200")
    pilots.fly(game, id, "state == 'crashed'")
    assert game.eval("HIGH_SCORE_FILE.read_text() == str(high_score) == str(score)")


@pytest.mark.parametrize(("saved", "shown"), [(b"70\n", 70), (b"\xff?", 0), (b"", 0)])
def test_a_saved_high_score_is_read_and_a_damaged_one_is_harmless(
    open_game, tmp_path, saved, shown
):
    folder = shutil.copytree(GAMES_FOLDER / "snake", tmp_path / "snake")
    (folder / "high_score.txt").write_bytes(saved)
    assert f"High score: {shown}" in open_game(folder).texts()
