/** The first page: the four games, and a way to start one's own. */
import { t } from "../words";
import { element } from "./dom";
import type { View } from "./view";

export const LIBRARIES = ["turtle", "simplegui", "arcade", "pygame", "c4f"];

export function games(): Map<string, { title: string; library: string; pitch: string }> {
  return new Map([
    [
      "snake",
      { title: t("Snake"), library: "turtle", pitch: t("Eat and grow, and mind your own tail.") },
    ],
    [
      "lander",
      { title: t("Lunar Lander"), library: "c4f", pitch: t("Brake late, and land gently.") },
    ],
    ["tank", { title: t("Tank"), library: "arcade", pitch: t("Turn, aim and outlast the waves.") }],
    [
      "asteroids",
      { title: t("Asteroids"), library: "simplegui", pitch: t("Dodge the rocks, or blast them.") },
    ],
  ]);
}

export function link(address: string, style: string, ...content: (Node | string)[]) {
  return element("a", { href: `#${address}`, class: style }, ...content);
}

export function gallery(): View {
  const cards = [...games()].map(([name, { title, library, pitch }]) => {
    const picture = link(
      `play/${name}`,
      "",
      element("img", { src: `games/${name}.png`, alt: title }),
    );
    picture.tabIndex = -1;
    return element(
      "article",
      { "aria-label": title },
      picture,
      element("h3", {}, title, element("code", {}, library)),
      element("p", {}, pitch),
      element(
        "nav",
        { "aria-label": title },
        link(`play/${name}`, "button main", t("Play")),
        link(`edit/${name}`, "button", t("Source")),
      ),
    );
  });
  const starters = LIBRARIES.map((name) => link(`edit/${name}`, "button", name));
  const page = element(
    "div",
    { class: "gallery" },
    element("h2", {}, t("Play a game, then change it")),
    element("div", { class: "cards" }, ...cards),
    element("h2", {}, t("Start your own")),
    element("nav", { "aria-label": t("Library") }, ...starters),
  );
  return { tools: [], panes: [page] };
}
