"""Wires one run together: a project, the loader, the libraries, the core and a host."""

import inspect
import os
import sys
import traceback
import typing
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from quarters import libraries
from quarters.core.host import Host, Stop, Stream
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import MANIFEST, find_file, place_for
from quarters.core.program_files.hooks import hook_for, hook_import, unhook_for
from quarters.core.program_files.open_files import OpenFiles
from quarters.core.program_files.project_copy import ProjectCopy
from quarters.core.program_files.view import FileView, using
from quarters.core.session import Session
from quarters.core.settings import Settings
from quarters.project.code_pages import Guesses
from quarters.project.decoding import decode
from quarters.project.installed import LIBRARIES, is_shared
from quarters.project.project import Project
from quarters.project.text_files import open_file
from quarters.runtime.advising import Adviser
from quarters.runtime.evaluating import evaluate, running_functions
from quarters.runtime.imports_and_builtins import add_builtins, make_importer
from quarters.runtime.limits.runaway_loops import RunawayDetector
from quarters.runtime.sources import SourceCompiler, dialect_of
from quarters.runtime.surroundings import Input, Surroundings, output_to

if TYPE_CHECKING:
    from quarters.explain.report import Mistake


@dataclass(frozen=True)
class Outcome:
    """How a run ended. A failure has an error, and a report on it for the learner."""

    error: BaseException | None = None
    report: str = ""
    mistake: "Mistake | None" = None


class Run:
    """One execution of one program on one host, from its first line to its end.

    A driver (`Game`, the desktop player or the page) makes it, enters its `surroundings`, calls
    `execute`, and finally calls `discard`. `play` does all of that for a run that never pauses.
    """

    def __init__(
        self, project: Project, settings: Settings, host: Host, *, in_place: bool = False
    ) -> None:
        """The program works in a copy of its files, unless it runs in place."""
        self._project = project
        self._why_stopped: Message | None = None
        self._has_run_away = False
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
        self._compiler = SourceCompiler(project, self.session, self.dialect, self.guesses)
        self.sources = self._compiler.sources
        self._open_files = OpenFiles(self.session.say)
        self._view = FileView(folder, project.entry, self._copy, self._open_files)
        hook_for(self._view)
        home = project.origin if project.origin and project.origin.is_dir() else folder
        self._adviser = Adviser(self.session, self.sources, self.dialect, home)
        self.session.suspect = self._adviser.suspect
        self.runaway_detector = RunawayDetector(self.session)
        self._importer = make_importer(
            self.session, self.dialect, project.entry, self._compiler.compile_file, self._report
        )
        self._importer.builtins.update(open=self._open, input=self._input)
        self._end_output = add_builtins(self._importer.builtins, self.session, self.dialect)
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
        """Run the program to its end. The caller has entered its surroundings."""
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
        self.surroundings.enter()
        try:
            return self.execute()
        finally:
            self.surroundings.leave()
            self.discard()

    def stop(self, complaint: Message | None = None) -> None:
        """End the run at its next step. With a complaint, that counts as the program's failure."""
        self._why_stopped = self._why_stopped or complaint
        self.session.stopping = True

    def look(self, frame: FrameType | None) -> bool:
        """Called from outside while the program runs. True if it must be interrupted."""
        if not self._has_run_away and (complaint := self.runaway_detector.look(frame)):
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
        return evaluate(expression, self.dialect, self.globals, self.functions(stack))

    def functions(self, stack: list[FrameType]) -> list[FrameType]:
        """The program's own functions that wait in a task or are on the stack, outermost first."""
        return running_functions(self.session.tasks, stack, self.sources)

    def _run_program(self) -> None:
        for notice in self.dialect.notices:
            self.session.say(notice)
        with suppress(KeyError, InputError):  # a run does not depend on it
            decode(MANIFEST, self._project.files[MANIFEST], on_guess=self.session.say)
        code = self._compiler.compile_file(
            self.session.folder / self._project.entry, may_await=True
        )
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
            self.session.picture.screen
            or self.session.clock.now
            or self.runaway_detector.signs_of_life
        ):
            self.session.suspect("nothing_happened", about="def ")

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

    def _report(self, error: BaseException) -> None:
        self.session.host.write("err", self._failure(error).report)

    def _failure(self, error: BaseException, what: Message | None = None) -> Outcome:
        return Outcome(error, *self._adviser.report(error, what))

    def _write(self, stream: Stream, text: str) -> None:
        self.runaway_detector.signs_of_life += 1
        self.session.host.write(stream, text)
