"""What a browser has stored, read by the format in docs/formats.md, and what a tab shows."""

import json

_READ = """async () => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const text = (data) => new TextDecoder().decode(data);
    const named = JSON.parse(localStorage.getItem("quarters.1.people") ?? "[]");
    const existing = (await indexedDB.databases()).map(({ name }) => name);
    const people = {};
    for (const { name, database } of named.length ? named : [{ name: "", database: "quarters" }]) {
        const projects = people[name] = {};
        if (!existing.includes(database)) continue;
        const opened = await done(indexedDB.open(database));
        const stores = ["projects", "files", "versions", "contents"];
        const reading = opened.transaction(stores);
        const [records, files, versions, contents, keys] = await Promise.all([
            ...stores.map((store) => done(reading.objectStore(store).getAll())),
            done(reading.objectStore("contents").getAllKeys()),
        ]);
        opened.close();
        for (const { id, name, deleted } of records)
            projects[id] = { name, deleted: !!deleted, files: {}, texts: new Set(), scores: [] };
        for (const { project, path, data } of files) {
            projects[project] ??= { name: "(files without a project)", files: {} };
            projects[project].files[path] = text(data);
        }
        const stored = new Map(keys.map((key, at) => [key.join(), contents[at]]));
        for (const { project, stamps } of versions) {
            for (const [path, stamp] of projects[project]?.texts ? stamps : []) {
                const data = stored.get([project, stamp].join());
                if (!data) throw new Error(`A version has lost its ${path}`);
                if (path === "score.txt") projects[project].scores.push(Number(text(data)));
                else projects[project].texts.add(text(data));
            }
        }
        for (const each of Object.values(projects)) each.texts = [...each.texts ?? []];
    }
    return JSON.stringify(people);
}"""

_SHOWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const state = document.querySelector(".cm-content")?.cmTile.view.state;
    return {
        language: document.documentElement.lang,
        path: document.querySelector(".file-name")?.textContent,
        text: state?.doc.toString(),
        before: state?.doc.sliceString(0, state.selection.main.head),
        files: all(".files button.name").map((each) => each.textContent).sort(),
        listed: document.querySelector(".projects h2")
            && all(".projects > ul a").map((each) => each.textContent).sort(),
        complaints: all("[role=alert]").map((each) => each.textContent).join(""),
        frame: document.querySelector(".timeline input")?.valueAsNumber,
        state: document.querySelector(".player")?.dataset.state,
    };
}"""


def stored(page):
    """By person and project: its name, its files, and the texts and scores in its history."""
    return json.loads(page.evaluate(_READ))


def shown(page):
    return page.evaluate(_SHOWN)
