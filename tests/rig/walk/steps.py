"""The things that a user does. Each acts in the browser, and says what the user now believes."""

import re
from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

from quarters.core.messages import LANGUAGES
from rig.walk.beliefs import GAME, KEEPER, KEEPER_SOURCE, SCORE, Person, Project
from rig.walk.storage import stored
from rig.walk.walker import Seat

WORDS = ("break", "continue", "x = True", "if x:", "print(x", '"a"', "pass", "ret", "scr", "# ä")
COMPOSED = ((("v", "vi", "viê", "viêt"), "việt"), (("n", "ni", "ni h"), "你好"))
MISTAKES = (("print(scren)", 10, "e"), ("if True", 7, ":"), ("x = (1", 6, ")"))
MOST_PROJECTS, MOST_FILES, MOST_PEOPLE = 3, 4, 3


class Step(NamedTuple):
    take: Callable
    weight: float
    is_possible: Callable


STEPS = []


def step(weight, *conditions):
    def add(take):
        STEPS.append(Step(take, weight, lambda *now: all(each(*now) for each in conditions)))
        return take

    return add


def editing(walk, seat):
    return seat.project_id is not None


def at_home(walk, seat):
    return seat.project_id is None


def has_projects(walk, seat):
    return bool(seat.person.ids())


def has_played(walk, seat):
    return editing(walk, seat) and seat.shown()["state"] != "new"


def unopened_and_deleted(walk, seat):
    return [
        id
        for id in seat.person.ids(deleted=True)
        if not any(other.person is seat.person and other.project_id == id for other in walk.seats)
    ]


# Typing


def edited(seat, path, text):
    """Typing into a project that was deleted in another tab brings it back."""
    if text != seat.project.files[path]:
        seat.project.is_deleted = False
    seat.project.write(path, text)


def open_file(seat, path):
    if not seat.page.locator(".files").is_visible():
        seat.press("Files")
    seat.tab.press(path)


def at_the_cursor(walk, seat, moves=0.4):
    """The open file, and its text before and after the cursor."""
    seat.tab.editor.focus()
    while seat.shown()["path"] not in seat.project.editable:
        open_file(seat, walk.chance.choice(seat.project.editable))
        seat.tab.editor.focus()
    if walk.chance.random() < moves:
        start, way = walk.chance.choice([("Home", "ArrowDown"), ("End", "ArrowUp")])
        keys = [f"Control+{start}", *[way] * walk.chance.randrange(3), "End"]
        for key in [*keys, *["ArrowLeft"] * walk.chance.choice([0, 0, 1, 2])]:
            seat.page.keyboard.press(key)
    if not seat.tab.editor.evaluate("content => content.cmTile.view.state.selection.main.empty"):
        seat.page.keyboard.press("ArrowRight")
    seen = seat.shown()
    walk.note(seen["path"], seen["before"][-20:])
    text = seat.project.files[seen["path"]]
    return seen["path"], text[: len(seen["before"])], text[len(seen["before"]) :]


def type_text(seat, path, before, after, text):
    for count, key in enumerate(text, 1):
        seat.page.keyboard.type(key)
        edited(seat, path, before + text[:count] + after)


@step(36, editing)
def type_a_word(walk, seat):
    place, word = at_the_cursor(walk, seat), walk.chance.choice(WORDS)
    walk.note(word)
    type_text(seat, *place, word)
    if walk.chance.random() < 0.1:
        seat.typist.pause()


@step(18, editing)
def press_enter(walk, seat):
    """How far the new line is indented is the editor's choice, and nothing else is."""
    path, before, after = at_the_cursor(walk, seat, moves=0.1)
    seat.page.keyboard.press("Enter")
    text = seat.shown()["text"]
    shape = re.escape(before.rstrip(" ")) + " *\n *" + re.escape(after.lstrip(" "))
    assert re.fullmatch(shape, text), f"Enter in {before!r} {after!r} gave {text!r}"
    edited(seat, path, text)


@step(18, editing)
def press_backspace(walk, seat):
    path, before, after = at_the_cursor(walk, seat, moves=0.2)
    for _ in range(walk.chance.randrange(1, 4)):
        if not before or re.search(r"(^|\n) +$", before):  # there it takes a whole step back
            break
        seat.page.keyboard.press("Backspace")
        before = before[:-1]
        edited(seat, path, before + after)


@step(5, editing)
def compose_a_word(walk, seat):
    path, before, after = at_the_cursor(walk, seat)
    stages, word = walk.chance.choice(COMPOSED)
    seat.typist.compose(*stages)
    seat.typist.commit(word)
    for text in (*stages, word):
        edited(seat, path, before + text + after)


@step(8, editing)
def undo(walk, seat):
    path, before, after = at_the_cursor(walk, seat, moves=0)
    seat.page.keyboard.press("Control+z")
    text = seat.shown()["text"]
    assert text in seat.project.past[path] | {before + after}, f"Undo gave {text!r}"
    edited(seat, path, text)
    if text != before + after and walk.chance.random() < 0.4:
        seat.page.keyboard.press("Control+y")
        edited(seat, path, before + after)


def paste_over(seat, path, text):
    seat.page.keyboard.press("Control+a")
    seat.page.keyboard.insert_text(text)
    edited(seat, path, text)


def main_file(seat):
    return next(path for path in seat.project.editable if path.startswith("main"))


def write_main_file(seat, text):
    while True:
        if seat.shown()["path"] != main_file(seat):
            open_file(seat, main_file(seat))
        seat.tab.editor.focus()
        if seat.shown()["path"] == main_file(seat):  # a failure may have opened another file
            return paste_over(seat, main_file(seat), text)


@step(2, editing)
def start_over(walk, seat):
    write_main_file(seat, GAME)


@step(4, editing)
def look_at_a_file(walk, seat):
    open_file(seat, walk.chance.choice(seat.project.editable))


# Running


@step(1.2, editing)
def run(walk, seat):
    """Whatever the code is now, and without waiting for it."""
    seat.press("Run")


@step(1.5, editing)
def play(walk, seat):
    if seat.project.files[main_file(seat)] != GAME:
        write_main_file(seat, GAME)
    seat.page.keyboard.press("Control+Enter")
    seat.tab.until(lambda: (seen := seat.shown())["state"] == "running" and seen["frame"] > 1)


@step(1, editing)
def fail_and_mend(walk, seat):
    line, column, missing = walk.chance.choice(MISTAKES)
    rest = "\n    pass\n" if missing == ":" else "\nprint(1)\n"
    write_main_file(seat, f"screen = 0\n{line}{rest}")
    seat.page.keyboard.press("Control+Enter")
    seat.page.locator(".explanation").wait_for()
    seat.typist.move_to(2, column)
    before, after = f"screen = 0\n{line[:column]}", line[column:] + rest
    type_text(seat, main_file(seat), before, after, missing)


@step(2, has_played)
def stop(walk, seat):
    seat.press_if_there("Stop")


@step(3, has_played)
def pause_or_go_on(walk, seat):
    seat.press_if_there("Pause", "Go on")


@step(1, has_played)
def step_a_frame(walk, seat):
    seat.press_if_there(walk.chance.choice(["One frame on", "One frame back"]))


@step(2, has_played)
def scrub(walk, seat):
    seat.page.locator(".timeline input").evaluate(
        """(slider, share) => {
            if (slider.disabled) return;
            slider.value = Math.ceil(share * slider.max);
            for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
        }""",
        walk.chance.random(),
    )


def speed_line(seat):
    text = seat.project.files[main_file(seat)]
    return text.count("SPEED =") == 1 and '"""' not in text and re.search(r"\nSPEED = \d+\n", text)


@step(3, editing, lambda walk, seat: speed_line(seat))
def tune(walk, seat):
    if not seat.page.locator(".tune").is_visible():
        seat.press_if_there("Tune")  # a notice may lie over it
    value = walk.chance.randrange(10, 99)
    seat.page.get_by_role("spinbutton", name="SPEED", exact=True).fill(str(value))
    seat.page.keyboard.press("Enter")
    path, line, wanted = main_file(seat), speed_line(seat)[0], f"\nSPEED = {value}\n"
    if line != wanted and walk.chance.random() < 0.4:
        seat.press("Write into the code")
        seat.project.replace(path, seat.project.files[path].replace(line, wanted))
        seat.project.is_deleted = False


# Files


def fill_in(seat, text):
    seat.tab.fill_in(text)
    seat.page.get_by_role("dialog").wait_for(state="detached")


@step(1.5, editing, lambda walk, seat: len(seat.project.files) < MOST_FILES)
def new_file(walk, seat):
    name = walk.new_name("part")
    open_file(seat, main_file(seat))
    seat.press("New file")
    fill_in(seat, name)
    seat.project.write(f"{name}.py", "")
    seat.project.is_deleted = False
    type_text(seat, f"{name}.py", "", "", "a = 1")


@step(1.5, editing)
def rename_a_file(walk, seat):
    old = walk.chance.choice(seat.project.editable)
    new = walk.new_name(old[:4]) + ".py"
    walk.note(old, new)
    seat.button("Rename {name}", name=old).press("Enter")
    fill_in(seat, new)
    seat.project.write(new, seat.project.files.pop(old))
    seat.project.is_deleted = False


@step(1.5, editing, lambda walk, seat: len(seat.project.editable) > 1)
def delete_a_file(walk, seat):
    path = walk.chance.choice([each for each in seat.project.editable if each != main_file(seat)])
    walk.note(path)
    text = seat.project.files[path]
    seat.button("Delete {name}", name=path).press("Enter")
    seat.project.replace(path, None)
    seat.project.is_deleted = False
    walk.agree()
    if walk.chance.random() < 0.5 and seat.press_if_there("Undo"):
        seat.project.write(path, text)


@step(1, editing)
def bring_back_a_file(walk, seat):
    project = seat.project
    seat.press("History", seat.page.locator(".bar"))
    dialog = seat.page.get_by_role("dialog")
    dialog.wait_for()
    if versions := dialog.locator("option").count():
        dialog.locator(".changes > *").first.wait_for()
        dialog.locator(".changes").evaluate("changes => changes.replaceChildren()")
        dialog.locator("select").select_option(index=walk.chance.randrange(min(versions, 8)))
        dialog.locator(".changes > *").first.wait_for()
    offered = dialog.locator(".file:has(button) h3").all_text_contents()
    offered = [path for path in offered if path in project.editable or path.startswith("part")]
    if not offered:
        seat.press("Close", dialog)
        return
    path = walk.chance.choice(offered)
    walk.note(path)
    seat.press("Bring back only {name}", name=path)

    def stored_text():
        found = stored(seat.page)[seat.person.name][seat.project_id]
        text = found["files"].get(path)
        return text != project.files.get(path) and (text, found["texts"])

    text, history = seat.tab.until(stored_text)
    assert text in history, f"{text!r} was never there"
    project.replace(path, text)
    project.is_deleted = False


# Projects and tabs


def show(seat, project_id):
    seat.project_id = project_id
    seat.page.locator(f"main a[href='#project/{project_id}']" if project_id else ".logo").click()
    seat.wait_for_page()


@step(2.5, editing)
def go_home(walk, seat):
    show(seat, None)


@step(10, at_home, has_projects)
def open_a_project(walk, seat):
    show(seat, walk.chance.choice(seat.person.ids()))


@step(4, at_home, lambda walk, seat: len(seat.person.ids()) < MOST_PROJECTS)
def new_project(walk, seat):
    files = {"main.py": GAME, KEEPER: KEEPER_SOURCE}
    given = {path: text.encode() for path, text in files.items()}
    seat.tab.choose(seat.words("Open files or a zip"), given)
    seat.page.locator(".files").wait_for()
    seat.project_id = seat.tab.address().rpartition("/")[2]
    seat.person.projects[seat.project_id] = Project("main", files)


@step(0.7, editing)
def rename_the_project(walk, seat):
    seat.press("Rename", seat.page.locator("header"))
    seat.project.name, seat.project.is_deleted = walk.new_name("Spiel "), False
    fill_in(seat, seat.project.name)


@step(5, at_home, has_projects)
def delete_a_project(walk, seat):
    id = walk.chance.choice(seat.person.ids())
    project = seat.person.projects[id]
    row = seat.page.locator(f".projects li:has(a[href='#project/{id}'])")
    seat.button("Delete {name}", row, name=project.name).dispatch_event("click")
    project.is_deleted = True
    walk.agree()
    if walk.chance.random() < 0.3:
        seat.press("Undo")
        project.is_deleted = False


@step(6, at_home, unopened_and_deleted)
def bring_back_or_delete_for_good(walk, seat):
    id = walk.chance.choice(unopened_and_deleted(walk, seat))
    name = seat.person.projects[id].name
    if [each.name for each in seat.person.projects.values() if each.is_deleted].count(name) > 1:
        return
    row = seat.page.locator(".projects details li").filter(
        has=seat.page.get_by_text(name, exact=True)
    )
    if walk.chance.random() < 0.4:
        row.locator("button").first.dispatch_event("click")
        seat.person.projects[id].is_deleted = False
    else:
        row.locator("button").last.dispatch_event("click")
        seat.press("Delete for good", seat.page.get_by_role("dialog"))
        del seat.person.projects[id]


@step(0.8)
def reload(walk, seat):
    seat.page.reload()
    say_who(walk, seat)


def say_who(walk, seat):
    seat.page.locator(".files, .projects h2, .who").wait_for()
    if seat.page.locator(".who").count():
        with seat.page.expect_navigation():
            seat.tab.press(seat.person.name or seat.words("No name"))
    seat.wait_for_page()


@step(0.6, lambda walk, seat: len(walk.seats) < 2)
def open_a_second_tab(walk, seat):
    address = seat.project_id and walk.chance.random() < 0.7 and seat.project_id
    tab = walk.browser.open(f"project/{address}" if address else "")
    walk.seats.append(Seat(tab, seat.person, address or None))
    say_who(walk, walk.seats[-1])


@step(0.8, lambda walk, seat: len(walk.seats) > 1)
def close_the_tab(walk, seat):
    walk.seats.remove(seat)
    seat.page.close()


@step(0.6)
def change_the_language(walk, seat):
    others = [code for code in LANGUAGES if code != seat.shown()["language"]]
    old = seat.page.locator("main").element_handle()
    seat.page.locator(".settings select").select_option(walk.chance.choice(others))
    old.wait_for_element_state("hidden")
    seat.wait_for_page()


# Names and backups


def ask_who_is_working(seat):
    seat.press("Who is working?", seat.page.locator(".backup"))
    dialog = seat.page.get_by_role("dialog")
    dialog.wait_for()
    return dialog


@step(2, at_home, lambda walk, seat: len(walk.people) < MOST_PEOPLE)
def give_a_new_name(walk, seat):
    dialog, name = ask_who_is_working(seat), walk.new_name("Anna ")
    choices = dialog.get_by_role("radio")
    is_mine = not seat.person.name and (not choices.count() or walk.chance.random() < 0.5)
    if choices.count():
        choices.nth(0 if is_mine else 1).check()
    if is_mine:
        fill_in(seat, name)
        seat.person.name = name
    else:
        with seat.page.expect_navigation():
            seat.tab.fill_in(name)
        seat.person = Person(name)
        walk.people.append(seat.person)
        seat.wait_for_page()


@step(3, at_home, lambda walk, seat: len(walk.people) > 1)
def change_seats(walk, seat):
    dialog = ask_who_is_working(seat)
    seat.person = walk.chance.choice([each for each in walk.people if each is not seat.person])
    with seat.page.expect_navigation():
        dialog.get_by_role("button", name=seat.person.name or seat.words("No name")).first.click()
    seat.wait_for_page()


@step(6, at_home, has_projects)
def save_a_backup(walk, seat):
    path = seat.tab.downloaded(seat.words("Save a backup")).path()
    walk.backups.append((path.read_bytes(), deepcopy(seat.person.projects)))
    seat.page.locator(".toasts p").filter(has_text=".qbackup").wait_for()


@step(6, at_home, lambda walk, seat: walk.backups)
def restore_a_backup(walk, seat):
    """Which side comes out on top is the merge's choice. Both must stay within reach."""
    data, saved = walk.chance.choice(walk.backups)
    seat.tab.choose(seat.words("Restore a backup"), {"a.qbackup": data})
    dialog = seat.page.get_by_role("dialog")
    dialog.wait_for()
    seat.press_if_there("Add it")
    dialog.locator(".restored").wait_for()
    seat.press("OK", dialog)
    everybody = stored(seat.page)
    if seat.person.name not in everybody:  # who has no name and no work takes the backup's name
        [seat.person.name] = set(everybody) - {each.name for each in walk.people}
    found, mine = everybody[seat.person.name], seat.person.projects
    for id, theirs in deepcopy(saved).items():
        here = mine.setdefault(id, theirs)
        gave_way = here if texts_of(found[id]) == theirs.files else theirs
        here.owed |= theirs.owed
        if here.files != theirs.files:
            here.owed |= set(gave_way.files.values())
        here.best_score = max(here.best_score, theirs.best_score)
        here.is_deleted = here.is_deleted and theirs.is_deleted
        assert found[id]["name"] in (here.name, theirs.name)
        here.name = found[id]["name"]
        if gave_way is here:
            here.files = {path: text for path, text in here.files.items() if path in theirs.files}
            for path, text in theirs.files.items():
                here.write(path, text)
    for id in set(found) - set(mine):
        assert texts_of(found[id]) in [each.files for each in saved.values()], found[id]
        mine[id] = Project(found[id]["name"], texts_of(found[id]))


def texts_of(project):
    return {path: text for path, text in project["files"].items() if path != SCORE}
