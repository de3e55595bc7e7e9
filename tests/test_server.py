import base64
import http.client
import json
import signal
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from rig import eventually
from rig.command import Command, quarters


@pytest.fixture
def server(project, cleanup):
    folder = project("open('level.txt')", {"level.txt": "1", "diary.txt": "secret"})
    command = Command("run", folder / "main.py", "--browser", "--no-open")
    return cleanup.enter_context(closing(command))


def ask(server, path, method="GET", **headers):
    with closing(http.client.HTTPConnection(urlsplit(server.url()).netloc)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_the_page_gets_the_program_and_what_it_names_as_they_are_now(server, project):
    project("open('level.txt') # edited")
    files = json.loads(ask(server, "/program.en.json")[1])["files"]
    assert sorted(files) == ["level.txt", "main.py"]
    assert base64.b64decode(files["main.py"]).endswith(b"# edited")
    assert "main.py, level.txt" in server.messages()


def test_nothing_outside_the_site_is_served(server):
    assert ask(server, "/")[0] == ask(server, "/bundled/fonts/sans.ttf")[0] == 200
    for path in ("/diary.txt", "/../tables/course.json", "/%2e%2e/python/turtle.py", "/bundled/"):
        assert ask(server, path)[0] == 404


def test_foreign_hosts_and_writes_are_refused(server):
    port = urlsplit(server.url()).port
    assert ask(server, "/", Host=f"localhost:{port}")[0] == 200
    for host in (f"example.test:{port}", f"127.0.0.1.example.test:{port}", "127.0.0.1:1", ""):
        assert ask(server, "/config.json", Host=host)[0] == 403
    for method in ("POST", "PUT", "DELETE"):
        assert ask(server, "/index.html", method)[0] == 405


def test_a_port_in_use_is_named(server):
    port = urlsplit(server.url()).port
    result = quarters("--port", port, "--no-open")
    assert result.returncode == 2
    assert f"Port {port} cannot be used" in result.stderr


def test_ctrl_c_ends_the_server_quietly(server):
    assert ask(server, "/")[0] == 200
    server.process.send_signal(signal.SIGINT)
    assert server.status() == 0
    assert "Traceback" not in server.messages()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_workshop_is_opened_in_the_browser(tmp_path, cleanup):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o755)
    server = cleanup.enter_context(closing(Command("--port", 0, BROWSER=str(browser))))
    assert eventually(lambda: opened.exists() and opened.read_text()) == server.url()
    assert json.loads(ask(server, "/config.json")[1]) == {
        "language": None,
        "program": None,
        "offline": True,
    }


@pytest.mark.parametrize(("words", "language"), [((), None), (("--lang", "vi"), "vi")])
def test_a_page_follows_the_browser_unless_a_language_is_named(cleanup, words, language):
    run = ("run", "snake", "--browser", "--no-open", "--port", 0, *words)
    server = cleanup.enter_context(closing(Command(*run, LANG="de_DE.UTF-8")))
    configuration = json.loads(ask(server, "/config.json")[1])
    assert (configuration["language"], configuration["program"]["settings"]) == (language, {})
