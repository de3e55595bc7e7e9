import copy
import random

import pytest

from quarters.core.sets import OrderedFrozenSet, OrderedSet

METHODS = [
    "union", "intersection", "difference", "symmetric_difference", "update", "issubset",
    "intersection_update", "difference_update", "symmetric_difference_update", "isdisjoint",
    "__or__", "__and__", "__sub__", "__xor__", "__ior__", "__iand__", "__isub__", "__ixor__",
    "__eq__", "__le__",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(20))
def test_it_holds_what_pythons_own_set_holds(seed):
    chance, things = random.Random(seed), [*range(-2, 5), *"abcd", (1, 2), None]
    ours, real = OrderedSet(), set()
    for _ in range(100):
        name = chance.choice([*METHODS, "add", "discard"])
        argument = set(chance.sample(things, 5)) if name in METHODS else chance.choice(things)
        assert getattr(ours, name)(argument) == getattr(real, name)(argument)
        assert sorted(ours, key=repr) == sorted(real, key=repr)


def test_the_order_is_of_insertion_but_whole_numbers_ascend():
    words = OrderedSet(["tank", "ship", "snake"])
    words.remove("tank")
    words |= OrderedFrozenSet(["tank", "rock"])
    assert repr(copy.deepcopy(words)) == "{'ship', 'snake', 'tank', 'rock'}"
    assert words.pop() == "ship"
    assert list(OrderedSet([200, -4, 1, 30, 7])) == [1, 7, 30, 200, -4]


def test_every_way_to_make_a_set_in_a_program_is_ordered(prints):
    assert prints(
        """
        names = dict.fromkeys("qwertz")
        for made in set(names), {*names}, {n for n in names}, frozenset(names), names.keys() - "y":
            print("".join(made), isinstance(made, (set, frozenset)))
        print(type({1}), type({1}) is set, set())
        """
    ) == [*["qwertz True"] * 5, "<class 'set'> True set()"]


@pytest.mark.parametrize(
    ("first_line", "result"),
    [("import simplegui", "['b']"), ("", "Set changed size during iteration")],
)
def test_only_codeskulptor_lets_a_loop_change_its_set(prints, first_line, result):
    source = "\nrocks = set('ab')\ntry:\n for r in rocks: rocks.discard('a')\n print(list(rocks))\n"
    assert prints(first_line + source + "except RuntimeError as e: print(e)") == [result]


def test_a_programs_own_keys_and_items_may_be_numbers(prints):
    source = """
        class Bag:
            def keys(self): return 3
            def items(self): return 6
        print(Bag().keys() - 1, 5 & Bag().items(), Bag().keys() - Bag().items())
        """
    assert prints(source) == ["2 4 -3"]
