/** The page: one program that plays by itself, or the workshop. */
import type { Job } from "../run/protocol";
import { siteFile } from "../site";
import { chooseLanguage } from "../words";
import { element } from "./dom";
import { Player } from "./player";

interface Configuration {
  language: string;
  job: Job | null;
}

async function configuration(): Promise<Configuration> {
  return (await siteFile("config.json")).json();
}

function lay(player: Player, tools: Node[], ...panes: Node[]): void {
  const logo = element("img", { src: "icon.svg", alt: "" });
  document.body.replaceChildren(
    element("header", {}, element("h1", {}, logo, "Quarters"), ...tools, ...player.toolbar),
    element("main", {}, ...panes, player.root),
  );
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) player.start();
  });
}

async function main(): Promise<void> {
  const { language, job } = await configuration();
  await chooseLanguage(language);
  if (job) {
    // Each run asks again, and so gets the latest edit.
    const latest = async () => (await configuration()).job ?? job;
    const player = new Player(latest, (title) => {
      document.title = title;
    });
    lay(player, []);
    await player.start();
  } else {
    const { workshop } = await import("./workshop");
    const { player, tools, editor } = workshop(language);
    lay(player, tools, editor);
  }
}

main().catch((error: Error) => {
  document.body.replaceChildren(element("p", { role: "alert", class: "err" }, error.message));
});
