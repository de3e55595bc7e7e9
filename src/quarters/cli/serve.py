"""quarters serve"""

import argparse
import threading
from collections.abc import Callable
from typing import Any

from quarters.cli.options import Translate, add_lesson_option, add_server_options, say
from quarters.core.messages import InputError, Message

# The browser keeps a page's storage by port, so these never change.
WORKSHOP_PORT = 8425
GAME_PORT = 8426


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "serve", help=text(Message("open the workshop in the browser"))
    )
    add_server_options(parser, text)
    add_lesson_option(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    from quarters.site.contents import workshop
    from quarters.site.release import WORKER, worker_for

    site = workshop(options.lang, options.lesson)
    # Without hashes: the browser keeps what was visited, for when this server is not running.
    worker = worker_for(site[WORKER](), dict.fromkeys(site, ""))
    return serve(options, (WORKSHOP_PORT,), {**site, WORKER: lambda: worker})


def serve(
    options: argparse.Namespace, usual_ports: tuple[int, ...], site: dict[str, Callable[[], bytes]]
) -> int:
    """Serve until Ctrl-C."""
    import webbrowser

    from quarters.site.server import Server

    for port in usual_ports if options.port is None else [options.port]:
        try:
            server = Server(port, site, options.lang)
            break
        except OSError as error:
            reason = error.strerror
    else:
        raise InputError(
            Message(
                "Port {port} cannot be used ({reason}). If Quarters is running already, open "
                "http://127.0.0.1:{port}/ in the browser; or choose another port with --port.",
                port=port,
                reason=reason,
            )
        )
    with server:
        say(Message("Quarters is at {url} (Ctrl-C ends it)", url=server.url), options.lang)
        if not options.no_open:
            # On a thread, because a browser that runs in the terminal does not return.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    return 0
