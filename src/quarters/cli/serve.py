"""`quarters serve` serves the workshop to browsers."""

import argparse
import json
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from ipaddress import IPv4Address
from typing import TYPE_CHECKING, Any

from quarters.cli.options import Translate, add_lesson_option, add_server_options, say
from quarters.core.messages import InputError, Message

if TYPE_CHECKING:
    from quarters.site.server import Server

# The browser keeps a page's storage by port, so these never change.
WORKSHOP_PORT = 8425
GAME_PORT = 8426


def add_to(commands: Any, text: Translate) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        "serve", help=text(Message("open the workshop in the browser"))
    )
    add_server_options(parser, text)
    parser.add_argument(
        "--lan",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help=text(Message("also serve the local network, read-only, and show a QR code")),
    )
    add_lesson_option(parser, text)
    return parser


def execute(options: argparse.Namespace) -> int:
    from quarters.cli.taken import list_lessons
    from quarters.site.contents import workshop
    from quarters.site.release import WORKER, worker_for

    room = None if options.lan is None else _room_address(options.lan, options.lang)
    site = workshop(options.named_lang, options.lesson)
    list_lessons(options.lesson, options.lang)
    # Without hashes: the browser keeps what was visited, for when this server is not running.
    worker = worker_for(site[WORKER](), dict.fromkeys(site, ""))
    return serve(options, (WORKSHOP_PORT,), {**site, WORKER: lambda: worker}, room)


def _room_address(given: str, language: str) -> str:
    from quarters.site.room import private_addresses

    if given:
        try:
            address = IPv4Address(given)
        except ValueError:
            address = IPv4Address(0)
        if address.is_unspecified or address.is_multicast or given == "127.0.0.1":
            complaint = Message(
                "--lan takes this machine's address in the room's network, such as 192.168.1.20, "
                "and not {address}.",
                address=given,
            )
            raise InputError(complaint)
        return given
    first, *others = private_addresses() or [""]
    if not first:
        raise InputError(
            Message("This machine is in no private network. Join one, or give --lan an address.")
        )
    if others:
        hint = Message(
            "If the room cannot reach it, give --lan one of these: {addresses}",
            addresses=", ".join(others),
        )
        say(hint, language)
    return first


def serve(
    options: argparse.Namespace,
    usual_ports: tuple[int, ...],
    site: dict[str, Callable[[], bytes]],
    room: str | None = None,
) -> int:
    """Serve until Ctrl-C: this machine, and with `room` the network at that address too."""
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
    with server, ExitStack() as stack:
        first_page = server.url + (_serve_room(server, room, stack) if room else "")
        say(Message("Quarters is at {url} (Ctrl-C ends it)", url=server.url), options.lang)
        if not options.no_open:
            # On a thread, because a browser that runs in the terminal does not return.
            threading.Thread(target=webbrowser.open, args=(first_page,), daemon=True).start()
        server.serve_forever()
    return 0


def _serve_room(local: "Server", address: str, stack: ExitStack) -> str:
    """Returns the path of the page with the QR code."""
    from quarters.site import room
    from quarters.site.server import Server

    site, language = local.contents, local.language
    try:
        server = stack.enter_context(Server(local.port, site, language, address))
    except OSError as error:
        place = f"{address}:{local.port}"
        raise InputError(
            Message(
                "Quarters cannot serve at {place}: {reason}", place=place, reason=error.strerror
            )
        ) from error
    # Links that the teacher makes at 127.0.0.1 must work in the room.
    configuration = {**json.loads(site["config.json"]()), "room": server.url}
    site["config.json"] = json.dumps(configuration).encode
    site[room.PAGE] = lambda: room.page(server.url, language)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    stack.callback(server.shutdown)
    print(room.code_as_text(server.url), file=sys.stderr)
    say(Message("Everyone in this network can open {url}", url=server.url), language)
    return room.PAGE
