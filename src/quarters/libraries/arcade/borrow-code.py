"""The modules of arcade and pyglet that need no OpenGL, for each of the two dialects.

They are copied without docstrings and annotations, which makes them quick to load and frees them
of imports that only their annotations need. libraries/borrowed.py runs them.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

from buildkit.borrowing import for_python_3_11, wheels
from buildkit.places import target, write_table

# Paths without ".py". A folder stands for all that it holds.
TAKEN = {
    2: """
        pyglet/math arcade/arcade_types arcade/buffered_draw_commands arcade/camera
        arcade/drawing_support arcade/earclip_module arcade/easing arcade/emitter
        arcade/emitter_simple arcade/experimental/uislider arcade/experimental/uistyle
        arcade/geometry_generic arcade/geometry_python arcade/gui arcade/isometric arcade/particle
        arcade/paths arcade/paths_python arcade/perf_graph arcade/perf_info arcade/physics_engines
        arcade/pymunk_physics_engine arcade/scene arcade/sections arcade/sprite arcade/tilemap
        arcade/utils
        """,
    3: """
        pyglet/event pyglet/math pyglet/window/key pyglet/window/mouse arcade/camera arcade/clock
        arcade/draw/helpers arcade/earclip arcade/easing arcade/exceptions
        arcade/experimental/controller_window arcade/geometry arcade/gui arcade/hitbox/base
        arcade/isometric arcade/math arcade/particles arcade/paths arcade/perf_graph
        arcade/perf_info arcade/physics_engines arcade/pymunk_physics_engine arcade/scene
        arcade/sections arcade/shape_list arcade/sprite/animated arcade/sprite/enums
        arcade/sprite/mixins arcade/sprite_list/spatial_hash arcade/tilemap arcade/types
        arcade/uicolor arcade/utils
        """,
}
# These have nothing to offer without OpenGL, or belong to arcade's own tools.
LEFT_OUT = ("examples", "experimental/", "future", "gl", "__", "management", "resources", "test")

# Definitions that give way to Quarters' own: the module, then where ours are and their names.
_SHAPES = "arcade.painting.shape_lists"
REPLACED = {
    "arcade.buffered_draw_commands": {
        _SHAPES: "Shape ShapeElementList create_line_generic_with_colors",
        None: "_Batch",
    },
    "arcade.shape_list": {_SHAPES: "Shape ShapeElementList", None: "_Batch"},
    "arcade.draw.helpers": {None: "_generic_draw_line_strip"},
    "arcade.gui.surface": {"arcade.painting.panels": "Surface"},
    "arcade.gui.nine_patch": {"arcade.painting.panels": "NinePatchTexture"},
    "arcade.sprite": {"arcade": "Sprite SpriteCircle SpriteSolidColor load_animated_gif"},
}
# Text that changes, in the module as ast.unparse writes it. Each must be found.
_FINDS_FILES = ("os.path.exists(", "__import__('arcade').resources.exists(")
PATCHED = {
    (2, "arcade.tilemap.tilemap"): [_FINDS_FILES],
    (3, "arcade.tilemap.tilemap"): [_FINDS_FILES],
    # Programs for arcade 2.5 and earlier read their maps with these.
    (2, "arcade.tilemap"): [(", read_tmx", "\nfrom arcade.earlier import process_layer, read_tmx")],
    (2, "arcade.paths"): [("'shapely' in sys.modules", "False")],
    (3, "arcade.types"): [("import ctypes", "pass"), (" | ctypes.Array", "")],
}
_COSTLY = ("PIL", "pytiled_parser", "typing_extensions", "arcade.gl", "arcade.tilemap", "pyglet")


def build() -> None:
    for dialect in TAKEN:
        modules, definitions = {}, {}
        for name, path in _taken(dialect):
            tree = _stripped(name, path)
            source = ast.unparse(tree)
            for old, new in PATCHED.get((dialect, name), ()):
                assert old in source, f"{name} has no {old!r}"
                source = source.replace(old, new)
            modules[name] = f"arcade{dialect}/{path.relative_to(_release(dialect)).as_posix()}"
            target(f"python/{modules[name]}").write_text(for_python_3_11(source), encoding="utf-8")
            for defined in _defined_in(tree):
                definitions.setdefault(defined, []).append(name)
        write_table(
            f"arcade{dialect}.index",
            {
                "modules": modules,
                "names": dict(_top_level(dialect, definitions)),
                "others": sorted(set(_all_modules(dialect)) - set(modules)),
            },
        )


def _release(dialect: int) -> Path:
    return wheels(f"arcade{dialect}")


def _name_of(path: Path, root: Path) -> str:
    return ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def _taken(dialect: int) -> Iterator[tuple[str, Path]]:
    root = _release(dialect)
    for entry in TAKEN[dialect].split():
        for path in sorted((root / entry).rglob("*.py")) or [root / f"{entry}.py"]:
            if "examples" not in path.relative_to(root).parts:
                yield _name_of(path, root), path


def _all_modules(dialect: int) -> Iterator[str]:
    root = _release(dialect)
    yield "arcade.experimental"
    for path in (root / "arcade").rglob("*.py"):
        name = path.relative_to(root / "arcade").as_posix()
        if not name.startswith(LEFT_OUT) and "examples" not in name:
            yield _name_of(path, root)


def _top_level(dialect: int, definitions: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Each name that `import arcade` gives, with the borrowed module that defines it."""
    for node in ast.walk(ast.parse((_release(dialect) / "arcade" / "__init__.py").read_bytes())):
        if isinstance(node, ast.ImportFrom):
            origin = "arcade." * node.level + (node.module or "")
            for alias in node.names:
                places = definitions.get(alias.name, ())
                for place in [place for place in places if place.startswith(origin)][:1]:
                    yield alias.name, place


def _defined_in(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (name.id for name in node.targets if isinstance(name, ast.Name))
        elif isinstance(node, ast.If):  # as arcade 2 chooses its has_line_of_sight
            imports = (each for each in node.orelse if isinstance(each, ast.ImportFrom))
            yield from (alias.name for each in imports for alias in each.names)


def _stripped(name: str, path: Path) -> ast.Module:
    tree = _Stripper().visit(ast.parse(path.read_bytes()))
    ours = {
        each: origin for origin, names in REPLACED.get(name, {}).items() for each in names.split()
    }
    body = []
    for node in tree.body:
        if getattr(node, "name", "") not in ours:
            body.append(node)
        elif ours[node.name]:
            body += ast.parse(f"from {ours[node.name]} import {node.name}").body
    tree.body = body
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | set(ours)
    for node in body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [
                alias
                for alias in node.names
                if (alias.asname or alias.name).partition(".")[0] in used
                or not (ours or (getattr(node, "module", alias.name) or "").startswith(_COSTLY))
            ]
    tree.body = [node for node in body if getattr(node, "names", True)]
    return ast.fix_missing_locations(tree)


class _Stripper(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.Pass()]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test).endswith("TYPE_CHECKING") else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        decorators = {ast.unparse(each).rpartition(".")[2]: each for each in node.decorator_list}
        if "overload" in decorators:
            return None
        decorators.pop("override", None)
        node.decorator_list, node.returns = list(decorators.values()), None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        # A dataclass or a NamedTuple needs to know its fields, but not their types.
        is_shared = "ClassVar" in ast.unparse(node.annotation)
        node.annotation = ast.Name("ClassVar" if is_shared else "object")
        return node
