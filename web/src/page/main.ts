/** The page: one program that plays by itself, or the gallery and what it leads to. */
import type { Job } from "../run/protocol";
import { Pythons } from "../run/python";
import { siteFile } from "../site";
import { chooseLanguage, t } from "../words";
import { element } from "./dom";
import { gallery, games, LIBRARIES, link } from "./gallery";
import { Player } from "./player";
import type { View } from "./view";

interface Configuration {
  language: string;
  job: Job | null;
}

const pythons = new Pythons();
let leave = new AbortController();

async function configuration(): Promise<Configuration> {
  return (await siteFile("config.json")).json();
}

async function gameJob(name: string, language: string): Promise<Job> {
  return { ...(await (await siteFile(`games/${name}.json`)).json()), settings: { language } };
}

function show({ tools, panes, player }: View): void {
  const logo = link("", "", element("img", { src: "icon.svg", alt: "" }), "Quarters");
  document.body.replaceChildren(
    element("header", {}, element("h1", {}, logo), ...tools, ...(player?.toolbar ?? [])),
    element("main", {}, ...panes, ...(player ? [player.root] : [])),
  );
  const { signal } = leave;
  const shortcut = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) player?.start();
  };
  addEventListener("keydown", shortcut, { signal });
  signal.addEventListener("abort", () => player?.stop());
}

function play(job: () => Promise<Job>, tools: Node[]): void {
  const player = new Player(pythons, job, (title) => {
    document.title = title;
  });
  show({ tools, panes: [], player });
  player.start();
}

async function route(language: string): Promise<void> {
  leave.abort();
  leave = new AbortController();
  const { signal } = leave;
  const [action, name = ""] = location.hash.slice(1).split("/");
  const isGame = games().has(name);
  document.title = "Quarters";
  if (action === "play" && isGame) {
    play(() => gameJob(name, language), [link(`edit/${name}`, "button", t("Source"))]);
  } else if (action === "edit" && (isGame || LIBRARIES.includes(name))) {
    const { starter, workshop } = await import("./workshop");
    const job = isGame ? await gameJob(name, language) : starter(name, language);
    if (!signal.aborted) show(workshop(name, job, pythons, signal));
  } else {
    show(gallery());
  }
}

async function main(): Promise<void> {
  const { language, job } = await configuration();
  await chooseLanguage(language);
  pythons.warm();
  if (job) {
    // Each run asks again, and so gets the latest edit.
    play(async () => (await configuration()).job ?? job, []);
  } else {
    addEventListener("hashchange", () => route(language).catch(fail));
    await route(language);
  }
}

function fail(error: Error): void {
  document.body.replaceChildren(element("p", { role: "alert", class: "err" }, error.message));
}

main().catch(fail);
