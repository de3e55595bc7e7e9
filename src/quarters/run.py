"""Wires one run together: a project, the loader, the libraries, the core and a host."""

import inspect
import os
import re
import sys
import traceback
import typing
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from quarters import libraries
from quarters.advising import Adviser
from quarters.core.file_hooks import hook_for, hook_import, unhook_for
from quarters.core.file_view import FileView, using
from quarters.core.files import MANIFEST, find_file, place_for
from quarters.core.host import Host, Stop, Stream
from quarters.core.messages import InputError, Message
from quarters.core.open_files import OpenFiles
from quarters.core.project_copy import ProjectCopy
from quarters.core.session import Session
from quarters.core.settings import Settings
from quarters.loader.code_pages import Guesses
from quarters.loader.codeskulptor import lenient_builtins
from quarters.loader.compiling import compile_source
from quarters.loader.decoding import Source, decode, skim
from quarters.loader.dialect import Dialect, detect
from quarters.loader.guards import guard_builtins
from quarters.loader.importer import Libraries, ProgramImporter
from quarters.loader.installed import LIBRARIES, is_shared
from quarters.loader.lexing import imported_by
from quarters.loader.project import Project
from quarters.loader.python2 import RENAMED_MODULES
from quarters.loader.slips import slip_builtins
from quarters.loader.text_files import open_file
from quarters.loader.tidying import tidy
from quarters.lookout import Lookout
from quarters.surroundings import Input, Surroundings, output_to

if TYPE_CHECKING:
    from quarters.explain.report import Mistake


@dataclass(frozen=True)
class Outcome:
    """How a run ended. A failure has an error, and a report on it for the learner."""

    error: BaseException | None = None
    report: str = ""
    mistake: "Mistake | None" = None


class Run:
    def __init__(
        self, project: Project, settings: Settings, host: Host, *, in_place: bool = False
    ) -> None:
        """The program works in a copy of its files, unless it runs in place."""
        self._project = project
        self.sources: dict[str, Source] = {}
        self._why_stopped: Message | None = None
        self._has_run_away = False
        self._end_output: Callable[[], None] = lambda: None
        self.dialect = dialect_of(project, settings)
        self._copy = None
        if in_place and project.origin:
            folder = project.origin
        else:
            self._copy = ProjectCopy(project.origin)
            folder = self._copy.folder
            project.write_to(folder)
        self.session = Session(host, settings, folder)
        self.guesses = Guesses(folder, settings.encodings)
        self._open_files = OpenFiles(self.session.say)
        self._view = FileView(folder, project.entry, self._copy, self._open_files)
        hook_for(self._view)
        home = project.origin if project.origin and project.origin.is_dir() else folder
        self._adviser = Adviser(self.session, self.sources, self.dialect, home)
        self.session.suspect = self._adviser.suspect
        self.lookout = Lookout(self.session)
        self._importer = self._make_importer()
        self._main = self._importer.modules["__main__"] = ModuleType("__main__")
        self.globals = vars(self._main)
        self.globals.update(
            __file__=str(folder / project.entry), __builtins__=self._importer.builtins
        )
        stdout = output_to(partial(self._write, "out"))
        self.surroundings = Surroundings(
            folder,
            self._main,
            partial(open_file, self.session.say, guesses=self.guesses),
            self._view,
            stdout=stdout,
            __stdout__=stdout,
            stderr=output_to(partial(self._write, "err")),
            stdin=Input(self.session.read_line),
            argv=[project.entry],
        )
        self._importer.on_module = lambda module: self.surroundings.publish(module, is_shared)
        self._importer.on_usual_module = hook_import

    def execute(self) -> Outcome:
        """Run the program to its end. The caller has swapped its surroundings in."""
        self.session.adopt_thread()
        depth = sys.getrecursionlimit()
        try:
            try:
                with using(self._view):  # a window's program has a thread of its own
                    self._run_program()
            finally:
                sys.setrecursionlimit(depth)
                if not self._has_run_away:  # painting all that it drew would take long
                    self.session.rest()
                self._end_output()
                with suppress(AttributeError, ValueError):  # the program may have replaced it
                    sys.stdout.flush()
        except Stop as stop:
            if self._why_stopped:
                error = TimeoutError(str(self._why_stopped)).with_traceback(stop.__traceback__)
                return self._failure(error, self._why_stopped)
        except SystemExit as leaving:
            if leaving.code:
                return self._failure(leaving)
        except InputError as error:
            return self._failure(error, error.message)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if isinstance(error, MemoryError):  # saying so takes some
                traceback.clear_frames(error.__traceback__)
                self.globals.clear()
            return self._failure(error)
        finally:
            self.flush_files()
        return Outcome()

    def flush_files(self) -> None:
        """Write out what the program's open files still hold, as Python does at exit."""
        self._open_files.flush()

    def open_for_writing(self) -> set[Path]:
        """The absolute paths of the files that the program has open for writing now."""
        return self._open_files.paths()

    def play(self) -> Outcome:
        """Run the program in its surroundings, without a pause."""
        self.surroundings.swap()
        try:
            return self.execute()
        finally:
            self.surroundings.swap()
            self.discard()

    def stop(self, complaint: Message | None = None) -> None:
        """End the run at its next step. With a complaint, that counts as the program's failure."""
        self._why_stopped = self._why_stopped or complaint
        self.session.stopping = True

    def look(self, frame: FrameType | None) -> bool:
        """Called from outside while the program runs. True if it must be interrupted."""
        if not self._has_run_away and (complaint := self.lookout.look(frame)):
            self._has_run_away = True
            self.stop(complaint)
            return True
        return False

    def discard(self) -> None:
        # typing remembers `List[Coin]`, and by that class it would keep the whole run alive.
        for forget in getattr(typing, "_cleanups", ()):
            forget()
        unhook_for(self._view)
        if self._copy:
            self._copy.discard()

    def evaluate(self, expression: str, stack: list[FrameType]) -> Any:
        """An expression over the locals of the stack, innermost first, and then the globals."""
        code = compile_source(expression.strip(), "<eval>", self.dialect, "eval")
        names = set(_names_in(code))
        found = {}
        for frame in self.functions(stack):
            found.update({name: frame.f_locals[name] for name in names & set(frame.f_locals)})
        return eval(code, {**self.globals, **found} if found else self.globals)

    def functions(self, stack: list[FrameType]) -> list[FrameType]:
        """The program's own functions that wait in a task or are on the stack, outermost first."""
        return [
            frame
            for frame in (*self.session.tasks.frames(), *reversed(stack))
            if frame.f_code.co_filename in self.sources and frame.f_code.co_name != "<module>"
        ]

    def _run_program(self) -> None:
        for notice in self.dialect.notices:
            self.session.say(notice)
        with suppress(KeyError, InputError):  # a run does not depend on it
            decode(MANIFEST, self._project.files[MANIFEST], on_guess=self.session.say)
        code = self._compile_file(self.session.folder / self._project.entry, may_await=True)
        for name in sorted(self._project.files):
            module = name.removesuffix(".py")
            is_known = module in LIBRARIES or module in sys.stdlib_module_names
            if name != module and is_known and module in libraries.COVERED:
                self.session.suspect("same_name", module)
        result = eval(code, self.globals)
        if code.co_flags & inspect.CO_COROUTINE:
            self.session.tasks.run(result)
        for loop in self.session.after_main:
            loop()
        self.session.review()
        if not (
            self.session.picture.screen or self.session.clock.now or self.lookout.signs_of_life
        ):
            self.session.suspect("nothing_happened", about="def ")

    def _compile_file(self, path: Path, may_await: bool = False) -> CodeType:
        folder, origin = self.session.folder, self._project.origin
        name = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else str(path)
        filename = str((origin or folder) / name)
        encoding = self.session.settings.encoding
        text = tidy(decode(name, path.read_bytes(), encoding, self.session.say, self.guesses))
        self.sources[filename] = Source(name, text)
        self._name_hidden_neighbours(text)
        return compile_source(text, filename, self.dialect, may_await=may_await)

    def _name_hidden_neighbours(self, source: str) -> None:
        """Of two files that one name could mean, the one at the project's top is used."""
        files, entry = self._project.files, self._project.entry
        beside = entry[: entry.rfind("/") + 1]
        for hidden in files if beside else ():
            used = hidden.removeprefix(beside)
            if hidden != entry and files.get(used, files[hidden]) != files[hidden]:
                word = used.rpartition("/")[2].removesuffix(".py")
                if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", source):
                    self.session.say(
                        Message(
                            "There is both {used} and {hidden}. The short name means {used}. "
                            "If the program needs the other one, rename one of them.",
                            used=used,
                            hidden=hidden,
                        )
                    )

    def _make_importer(self) -> ProgramImporter:
        session = self.session
        ours = Libraries(libraries.__name__)
        covered = {**libraries.COVERED, **(libraries.PYTHON_2 if self.dialect.python == 2 else {})}
        importer = ProgramImporter(
            ours, covered, self._compile_file, session.folder, self._project.entry
        )
        importer.refused, importer.language = libraries.OUT_OF_REACH, session.settings.language
        ours.provide(
            "current",
            session=session,
            python=self.dialect.python,
            arcade=self.dialect.arcade,
            program_modules=importer.modules,
            program_path=importer.path,
            import_module=importer.load,
            codeskulptor=self.dialect.codeskulptor,
            report=lambda error: session.host.write("err", self._failure(error).report),
        )
        names = importer.builtins
        names.update(guard_builtins(self.dialect, session.check_stop))
        names.update(slip_builtins(session.suspect))
        names.update(open=self._open, input=self._input, exit=sys.exit, quit=sys.exit)
        if self.dialect.python == 2:
            from quarters.loader.python2.printing import Printer
            from quarters.loader.python2.runtime import python2_builtins

            printer = Printer()
            names.update(python2_builtins(names, printer))
            self._end_output = printer.end_line
            importer.renamed = RENAMED_MODULES
        if self.dialect.codeskulptor:
            names.update(lenient_builtins(names, session.say))
        return importer

    def _open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        with using(self._view):  # on whichever thread the program calls it
            if isinstance(file, str | os.PathLike):
                file = (find_file if "r" in mode else place_for)(file, self.session.folder) or file
            return open_file(self.session.say, file, mode, *args, guesses=self.guesses, **kwargs)

    def _input(self, prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        line = self.session.read_line(str(prompt))
        if line is None:
            raise EOFError("EOF when reading a line")
        return line

    def _failure(self, error: BaseException, what: Message | None = None) -> Outcome:
        return Outcome(error, *self._adviser.report(error, what))

    def _write(self, stream: Stream, text: str) -> None:
        self.lookout.signs_of_life += 1
        self.session.host.write(stream, text)


def dialect_of(project: Project, settings: Settings) -> Dialect:
    """Weighs the entry and what it imports: another program in the same folder is no evidence."""
    entry = decode(project.entry, project.files[project.entry], settings.encoding, lambda _: None)
    sources = {project.entry: tidy(entry)}
    unread = list(sources.values())
    beside = project.entry[: project.entry.rfind("/") + 1]
    while unread:
        modules = imported_by(unread.pop())
        for name, data in project.files.items():
            paths = (name[:-3], name[:-3].removeprefix(beside))
            called = {unicodedata.normalize("NFKC", path.split("/")[0]) for path in paths}
            if name.endswith(".py") and name not in sources and called & modules:
                sources[name] = tidy(skim(data, settings.encoding))
                unread.append(sources[name])
    return detect(sources[project.entry], sources.values(), settings)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
