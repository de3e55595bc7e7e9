"""The way from the checks' worker to the one that holds the program.

The page carries each request there and the reply back: web/src/base/checking/relay.ts.
"""

from quarters.browser_api.requests import Request
from quarters.drivers.remote.server import GameServer, LostError
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.viewer import Screenshot
from quarters.runtime.limits.allowance import Limits


class PageChannel:
    """The `Channel` of a `GameServer` in the page."""

    def exchange(self, game: int, request: bytes) -> bytes:
        loss, reply = the_link().ask("game", [request], game=game)
        if loss:
            raise LostError(loss["reason"], loss["isProgramsFault"])
        return reply

    def release(self, game: int) -> None:
        the_link().ask("game", game=game)

    def picture(self, size: tuple[int, int], rgba: bytes) -> Screenshot:
        return Screenshot(size, rgba)


def server_for(request: Request) -> GameServer:
    """With the limits that `quarters check` has by default."""
    return GameServer(PageChannel(), request.project, request.settings.language, Limits())
