"""Saving and restoring backups in the page, making them up, and looking into the store."""

import gzip
import json
import zlib

# Values that JSON lacks come back spelt out.
IN_STORE = """
    async (note) => {
        const answer = (request) =>
            new Promise((go) => { request.onsuccess = () => go(request.result); });
        const opened = await answer(indexedDB.open("quarters"));
        const change = opened.transaction([...opened.objectStoreNames], "readwrite");
        const notes = change.objectStore("notes");
        const values = {
            FILES: { files: new Map([["a", new Uint8Array([0, 255])]]) },
            PROGRESS: { version: 1, solved: true },
        };
        if (note) await answer(notes.put(values[note[1]], note[0]));
        const all = {};
        for (const name of opened.objectStoreNames) {
            const store = change.objectStore(name);
            const [keys, rows] = [await answer(store.getAllKeys()), await answer(store.getAll())];
            all[name] = Object.fromEntries(keys.map((key, at) => [key, rows[at]]));
        }
        opened.close();
        return JSON.stringify(all, function (key, value) {
            const raw = this[key];
            const isOdd = raw instanceof Map || raw instanceof Uint8Array;
            return isOdd ? [raw.constructor.name, ...raw] : value;
        });
    }
    """


def store(tab, *note):
    """All that is stored, after putting one of the script's two values under a key."""
    return json.loads(tab.page.evaluate(IN_STORE, list(note) or None))


def home(tab):
    tab.go("")
    tab.page.get_by_role("button", name="Restore a backup").wait_for()
    return tab


def save(tab):
    data = home(tab).downloaded("Save a backup").path().read_bytes()
    tab.page.get_by_text("Last backup").wait_for()
    return data


def summary(tab):
    """What the open summary says under each name. The rest stands under the empty name."""
    dialog = tab.page.get_by_role("dialog")
    dialog.get_by_role("button", name="OK").wait_for()
    said = """all => all.map(p =>
        [p.closest("section")?.querySelector("h3").textContent ?? "", p.textContent])"""
    return dict(dialog.locator("p").evaluate_all(said))


def restore(tab, data):
    home(tab).choose("Restore a backup", {"my.qbackup": data})
    said = summary(tab)
    tab.press("OK")
    return said


def sources(tab):
    """Of all projects, by their names."""
    saved = store(tab)
    return {
        project["name"]: bytes(saved["files"][f"{key},{project['entry']}"]["data"][1:]).decode()
        for key, project in saved["projects"].items()
    }


def project(key, files, name=None, **fields):
    """A backup's rows for these texts, of which the first is the program."""
    record = {"kind": "project", "id": key, "name": name or key, "entry": next(iter(files))}
    record |= {"game": None, "home": key if "/" in key else None, "untouched": False}
    record |= {"changed": 1_700_000_000_000, "deleted": None, **fields}
    rows = [] if key.startswith("play/") else [record]
    for path, text in files.items():
        place = {"project": key, "stamp": str(zlib.crc32(f"{path} {text}".encode()))}
        rows += [
            {"kind": "content", **place, "text": text},
            {"kind": "file", **place, "path": path},
        ]
    return rows


def backup_of(*groups, name=""):
    rows = [{"format": "quarters backup", "version": 1, "name": name, "time": 1_700_000_000_000}]
    rows += [row for group in groups for row in group]
    rows.append({"kind": "end", "lines": len(rows)})
    return gzip.compress("".join(f"{json.dumps(row)}\n" for row in rows).encode())
