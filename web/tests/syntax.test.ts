import { python } from "@codemirror/lang-python";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { attributesOf, bindingsIn, callAt, ownerAt } from "../src/ui/editor/syntax";

/** The text with its cursor at the `|`. */
function typed(text: string): [EditorState, number] {
  const state = EditorState.create({ doc: text.replace("|", ""), extensions: python() });
  return [state, text.indexOf("|")];
}

test.each<[string, string[] | undefined]>([
  ["t.|\nx = 3\n", ["t"]],
  ["print(self.ship.|\nx = 3\n", ["self", "ship"]],
  ["for rock in 石头.|\n    pass\n", ["石头"]],
  ["pg.display.set_mode(size((1, 1))).get_rect().|", ["pg", "display", "set_mode", "get_rect"]],
  ["print 'Python 2', t.|\n", ["t"]],
  ["x = 3.|", undefined],
  ["rocks[0].|", undefined],
])("the owner in %j is %j", (text, owner) => {
  expect(ownerAt(...typed(text))).toEqual(owner);
});

test.each<[string, string | undefined, number?, string?]>([
  ["t.goto(|\n\ndef f():\n    pass\n", "t.goto", 0],
  ["t.goto(1, |\nx = 3\n", "t.goto", 1],
  ["t.circle((1, 2)[0], [3, 4|", "t.circle", 1],
  ["write('a, b', font=|\nfoo()\n", "write", 1, "font"],
  ["print(t.distance(1, 2), |", "print", 1],
  ["t.goto(max(1, |))", "max", 1],
  ["t.goto(1, 2)|", undefined],
  ["def move(x, |", undefined],
  ["class Ship(Sprite, |", undefined],
])("the open call in %j is %j", (text, callee, position, keyword) => {
  const wanted = callee && { callee: callee.split("."), position, keyword };
  expect(callAt(...typed(text))).toEqual(wanted);
});

test("a name stands for what it is assigned, annotated with, derived from or returns", () => {
  const source = `
a = b = turtle.Turtle()
place = Vector2(1, 2) + speed
left, right = Paddle(), Ball()
# remark = Screen()
class Ship(arcade.Sprite):
    def draw(self, canvas: Canvas = None) -> Rect:
        self.gun: Gun = make()
        |
class Rock(Thing):
    pass
`;
  const found = [...bindingsIn(...typed(source))];
  expect(Object.fromEntries(found.map(([name, all]) => [name, all.join(" ")]))).toEqual({
    a: "turtle,Turtle",
    b: "turtle,Turtle",
    place: "Vector2",
    Ship: "arcade,Sprite",
    draw: "Rect",
    canvas: "Canvas",
    "self.gun": "Gun make",
    Rock: "Thing",
    self: "Ship",
  });
});

test("an owner's attributes are those in the code, but for the one being typed", () => {
  const [state, at] = typed("self.speed = 1\nmyself.size = 2\n'self.word'\nself.sp|\n");
  expect([...attributesOf(state, ["self"], at)]).toEqual(["speed"]);
});
