"""Serving a room: this machine's addresses there, and the page that shows the way in."""

import html
import io
import socket
from ipaddress import IPv4Address

import psutil
import segno

from quarters.core.messages import Message

PAGE = "room.html"
# Containers, virtual machines and tunnels: seldom the room's network, so they come last.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "tun", "utun")


def private_addresses() -> list[str]:
    """The likeliest first. One that the internet could reach has to be asked for by name."""
    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), address)
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for entry in entries
        if entry.family == socket.AF_INET
        and (address := IPv4Address(entry.address)).is_private
        and not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return [str(address) for _, address in sorted(found, key=lambda each: each[0])]


def code_as_text(url: str) -> str:
    text = io.StringIO()
    segno.make_qr(url).terminal(text, compact=True, border=2)
    return text.getvalue()


def page(url: str, language: str) -> bytes:
    """For the projector. A camera needs dark on light, so it has no dark theme."""
    title, advice = (
        html.escape(message.text(language))
        for message in (
            Message("Scan the code, or type the address"),
            Message("Your work stays in your browser, under this address. Save a backup of it."),
        )
    )
    code = segno.make_qr(url).svg_inline(omitsize=True, light="white", title=url)
    return f"""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Quarters</title>
<link rel="icon" href="icon.svg">
<style>
body {{ margin: 3vh 1rem; font: max(1rem, 2.6vmin) system-ui, sans-serif; text-align: center }}
svg {{ display: block; width: min(62vh, 100%); margin: auto }}
h1 {{ margin: 0 }}
a {{ color: #2450b8; font-size: min(9vh, 6vw); font-weight: bold; text-decoration: none }}
</style>
<main><h1>{title}</h1>{code}<a href="{url}">{url}</a><p>{advice}</p></main>
""".encode()
