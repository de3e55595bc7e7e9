"""A module tells where it came from, as it does in Python."""

PACKAGE = {
    "helper.py": "NAME = __spec__.name",
    "levels/__init__.py": "",
    "levels/first.py": "",
    "levels/map.txt": "#..#",
    "plain/inner.py": "",
}


def test_a_programs_modules_have_a_spec_and_its_main_has_none(prints):
    source = """
        import helper, levels.first, plain.inner
        print(__spec__, helper.NAME)
        for module in (helper, levels, levels.first, plain):
            spec = module.__spec__
            assert spec.origin == getattr(module, "__file__", None)
            assert spec.submodule_search_locations == getattr(module, "__path__", None)
            print(spec.name, repr(spec.parent), spec.has_location)
    """
    assert prints(source, PACKAGE) == [
        "None helper",
        "helper '' True",
        "levels 'levels' True",
        "levels.first 'levels' True",
        "plain 'plain' False",
    ]


def test_the_standard_library_finds_a_package_and_its_data(prints):
    source = """
        import importlib.resources, importlib.util, pkgutil
        import levels
        print(importlib.util.find_spec("levels").name)
        print(pkgutil.get_data("levels", "map.txt"))
        print(importlib.resources.files(levels).joinpath("map.txt").read_text())
    """
    assert prints(source, PACKAGE) == ["levels", "b'#..#'", "#..#"]


def test_a_librarys_modules_have_a_spec(prints):
    source = """
        import arcade.types, pygame.draw, time, turtle
        for module in (pygame, pygame.draw, turtle, arcade.types):
            print(module.__spec__.name, module.__spec__.submodule_search_locations is not None)
        print(pygame.__spec__.origin == pygame.__file__, time.__spec__.origin)
    """
    lines = prints(source, arcade=3)
    assert lines[:2] == ["pygame True", "pygame.draw False"]
    assert lines[2].startswith("turtle ")
    assert lines[3:] == ["arcade.types True", "True built-in"]
