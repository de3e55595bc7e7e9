"""`quarters run PROGRAM` in its window, but with no wait, and with no frame left unpainted."""

import sys

from quarters.core.settings import Settings
from quarters.drivers.desktop import terminal
from quarters.hosts.window.display import require_display
from quarters.hosts.window.host import WindowHost
from quarters.hosts.window.shell import Shell
from quarters.project.project import open_project
from quarters.runtime.run import Run


class UnpacedHost(WindowHost):
    """Gives the window its turn after each frame, on the program's own thread."""

    def wait(self, until):
        pass

    def frame_ended(self, number, now, idle):
        self.news.set()
        shell.turn()

    def present(self, drawing, sounds):
        self._backlog.extend(drawing)
        self._sounds += sounds

    def ask(self, question):
        if question.kind not in ("image", "pixels", "bundled"):
            return super().ask(question)
        shell.viewer.paint(self._backlog.take())
        return getattr(shell.viewer, question.kind)(*question.details)


require_display()
host = UnpacedHost(terminal(), None)
shell = Shell(host, "en")
sys.exit(Run(open_project(sys.argv[1]), Settings(), host).play().report)
