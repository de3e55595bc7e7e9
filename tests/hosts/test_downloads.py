import os
import threading

import pytest

from quarters.hosts import downloads
from quarters.hosts.downloads import Downloads


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_a_download_is_kept_for_the_next_run(web, tmp_path):
    web.files["/%E6%97%97.png"] = b"picture"
    assert [Downloads(tmp_path).get(f"{web.url}/旗.png") for _ in range(2)] == [b"picture"] * 2
    assert len(web.asked) == 1


def test_an_old_copy_serves_only_while_there_is_no_new_one(web, tmp_path):
    web.files["/a"] = b"old"
    Downloads(tmp_path).get(f"{web.url}/a")
    os.utime(next(tmp_path.iterdir()), (0, 0))
    del web.files["/a"]
    assert Downloads(tmp_path).get(f"{web.url}/a") == b"old"
    web.files["/a"] = b"new"
    assert Downloads(tmp_path).get(f"{web.url}/a") == b"new"


def test_too_large_and_cut_off_files_are_refused(web, tmp_path):
    web.files["/large"] = bytes(downloads.MOST_BYTES + 1)
    web.files["/cut"] = lambda request: (request.begin(200, 100), request.wfile.write(b"half"))
    assert [Downloads(tmp_path).get(web.url + name) for name in ("/large", "/cut")] == [None, None]
    assert list(tmp_path.iterdir()) == []


def test_a_silent_host_costs_one_time_out(web, tmp_path, cleanup):
    released = threading.Event()
    cleanup.callback(released.set)
    web.files["/a"] = web.files["/b"] = lambda request: released.wait()
    fetcher = Downloads(tmp_path, timeout=0.5)
    assert [fetcher.get(web.url + name) for name in ("/a", "/b")] == [None, None]
    assert "/b" not in web.asked


def test_a_headless_run_touches_no_network(web, prints):
    source = f"import simplegui\nprint(simplegui.load_image('{web.url}/a.png').get_width())"
    assert (prints(source), web.asked) == (["0"], [])
