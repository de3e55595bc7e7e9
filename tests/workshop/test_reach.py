"""A school's web space, and a room. The room's network is played by a second loopback address."""

import gzip
import http.client
import io
import json
import socket
import stat
import sys
import zipfile
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import zxingcpp
from PIL import Image, ImageOps

from quarters.core.messages import InputError
from quarters.site.export import write_zip
from quarters.site.room import private_addresses
from rig.browser import SCHOOL
from rig.command import Command, quarters
from rig.mangling import zip_of
from rig.workshop import WITHOUT_JSPI, FileServer

ROOM = "127.0.0.2"


@pytest.fixture(scope="module")
def room():
    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address")
    with closing(Command("serve", "--lan", ROOM, "--no-open", "--port", 0)) as server:
        server.port = urlsplit(server.url()).port
        yield server


def ask(room, path, method="GET", **headers):
    with closing(http.client.HTTPConnection(ROOM, room.port)) as connection:
        connection.request(method, path, headers={k.replace("_", "-"): headers[k] for k in headers})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_a_camera_reads_the_rooms_address_off_the_page_and_the_terminal(room, profile):
    url = f"http://{ROOM}:{room.port}/"
    tab = profile(room.url(), python=False).open(f"{room.url()}room.html")
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(tab.page.screenshot()))).text == url
    assert tab.serious_findings() == []

    lines = [line for line in room.messages().splitlines() if "█" in line or "▀" in line]
    rows = [[255 * (sign in lit) for sign in line] for line in lines for lit in ("█▀", "█▄")]
    printed = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    assert zxingcpp.read_barcode(ImageOps.scale(printed, 8, Image.NEAREST)).text == url
    assert json.loads(ask(room, "/config.json")[2])["room"] == url


def test_the_room_gets_files_packed_and_only_once(room):
    path = "/pyodide/pyodide.asm.mjs"
    plain = ask(room, path)[2]
    _, headers, packed = ask(room, path, Accept_Encoding="gzip, deflate")
    assert (headers["Content-Encoding"], gzip.decompress(packed)) == ("gzip", plain)
    assert len(packed) < len(plain) / 3
    assert ask(room, path, If_None_Match=headers["ETag"])[::2] == (304, b"")
    assert ask(room, "/style.css", If_None_Match=headers["ETag"])[0] == 200


def test_the_room_can_only_read_the_site(room):
    assert ask(room, "/", Host=f"{socket.gethostname()}:{room.port}")[0] == 200
    assert ask(room, "/", Host=f"example.test:{room.port}")[0] == 403
    assert ask(room, "/../pyproject.toml")[0] == 404
    assert {ask(room, "/index.html", method)[0] for method in ("POST", "PUT", "DELETE")} == {405}


def test_it_listens_at_the_rooms_address_and_at_no_other(room):
    sockets = psutil.Process(room.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1", ROOM}


@pytest.mark.parametrize("address", ["127.0.0.1", "room 12"])
def test_what_is_no_address_for_a_room_is_refused(address):
    result = quarters("serve", "--lan", address, "--no-open", "--port", 0)
    assert (result.returncode, f"and not {address}." in result.stderr) == (2, True)


def test_only_private_addresses_are_taken_unasked_and_virtual_ones_last(monkeypatch):
    networks = {
        "lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "100.128.0.1", "eth1": "169.254.1.1",
        "down": "10.0.0.2", "wlan0": "192.168.1.20",
    }  # fmt: skip
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in networks.items()
    }
    states = {name: SimpleNamespace(isup=name != "down") for name in networks}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert private_addresses() == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.long
def test_the_workshops_zip_works_over_plain_http_and_says_what_is_missing(
    tmp_path, cleanup, profile
):
    assert quarters("export", tmp_path / "site.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        assert all(entry.external_attr >> 16 & stat.S_IROTH for entry in archive.infolist())
        archive.extractall(tmp_path / "www" / "q")
    server = cleanup.enter_context(closing(FileServer(tmp_path / "www")))
    url = f"http://{SCHOOL}:{server.server_port}/q/"

    tab = profile(url).open()
    note = tab.page.get_by_role("note").text_content()
    assert "does not work offline" in note
    assert "Python" not in note
    tab.follow("c4f")
    tab.write("print(6 * 7)")
    tab.press("Run")
    tab.page.get_by_role("log").get_by_text("42").wait_for(timeout=120_000)
    tab.press("Share")
    tab.page.get_by_role("textbox", name="Link").wait_for()
    assert tab.page.get_by_role("note").count() == 0
    tab.tap("escape")
    tab.go("")
    assert b"print(6 * 7)" in gzip.decompress(tab.downloaded("Save a backup").path().read_bytes())

    tab = profile(url, script=WITHOUT_JSPI).open()
    assert (
        "runs Python only on a page that comes by HTTPS"
        in tab.page.get_by_role("note").inner_text()
    )
    assert tab.serious_findings() == []
    tab.follow("c4f")
    tab.press("Run")
    tab.until(lambda: "comes by HTTPS" in tab.messages())


def test_a_zip_that_is_no_export_is_left_alone(tmp_path):
    for text in (b"first", b"second"):
        write_zip({"a": text, "sw.js": b'const RELEASE = {"files": {}};\n'}, tmp_path / "a.zip")
        assert zipfile.Path(tmp_path / "a.zip", "a").read_bytes() == text
    (tmp_path / "a.zip").write_bytes(homework := zip_of({"main.py": ""}))
    with pytest.raises(InputError, match="no earlier export"):
        write_zip({}, tmp_path / "a.zip")
    assert (tmp_path / "a.zip").read_bytes() == homework


def test_a_link_made_at_the_teachers_machine_leads_to_the_room(room, profile):
    tab = profile(room.url(), python=False).open("new/turtle")
    assert tab.share().startswith(f"http://{ROOM}:{room.port}/#share/")
    tab.press("Share")
    assert "in this network only" in tab.page.get_by_role("note").text_content()
