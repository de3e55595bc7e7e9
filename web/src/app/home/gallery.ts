/** The first page: the lessons with their games, a way to start one's own, and saved work. */
import { Bot, CloudDownload, GraduationCap, Play } from "lucide";
import { language, t } from "../../base/language/words";
import { canWorkOffline, keepEverything } from "../../base/offline/client";
import { GAMES, siteJson } from "../../base/site/site";
import { button, element, icon, link } from "../../ui/elements/dom";
import type { Context, View } from "../navigation/view";
import { plainHttpNote } from "./plain-http-note";
import { projectList, starters } from "./projects";

interface Card {
  name: string;
  title: string;
  pitch: string;
  library: string;
  picture: string | null;
}

export async function gallery({ left }: Context): Promise<View> {
  const cards = await siteJson<Card[]>(`lessons.${language()}.json`);
  const main = element(
    "main",
    { class: "gallery" },
    plainHttpNote(),
    element("h1", {}, t("Play a game, then change it")),
    element(
      "p",
      { class: "lead" },
      t(
        "Learn Python from the inside of real games. You need no account, and your work stays in this browser.",
      ),
    ),
    element("div", { class: "cards" }, ...cards.map(card)),
    element("h2", {}, t("Start your own")),
    starters(),
    projectList(left),
    element("h2", {}, t("For teachers")),
    element(
      "p",
      {},
      t(
        "To set an assignment, open a project and press Share. What is handed in, you can mark here.",
      ),
    ),
    link("class", "button", icon(GraduationCap), t("Mark a class")),
    element("div", { class: "foot" }, offlineOffer(), translationNote()),
  );
  return { tools: [], main };
}

function card({ name, title, pitch, library, picture }: Card, index: number): HTMLElement {
  const isGame = GAMES.includes(name);
  const cover = link(
    `${isGame ? "play" : "lesson"}/${name}`,
    "cover",
    picture ? element("img", { src: picture, alt: "" }) : "",
    element("span", { class: "number" }, String(index + 1)),
  );
  cover.tabIndex = -1;
  cover.setAttribute("aria-hidden", "true");
  const ways = isGame
    ? [
        link(`play/${name}`, "button main", icon(Play), t("Play")),
        link(`lesson/${name}`, "button", t("Lesson")),
        link(`edit/${name}`, "button", t("Source")),
        link(`play/${name}/pilot`, "button", icon(Bot), t("Watch a pilot")),
      ]
    : [link(`lesson/${name}`, "button main", t("Lesson"))];
  return element(
    "article",
    { "aria-label": title },
    cover,
    element("h2", {}, title, element("code", {}, library)),
    element("p", {}, pitch),
    element("div", { class: "actions" }, ...ways),
  );
}

function offlineOffer(): HTMLElement {
  const note = element("span", { "aria-live": "polite" });
  if (!canWorkOffline()) {
    return element(
      "p",
      {},
      t("Working offline needs a page that comes by HTTPS and may store things."),
    );
  }
  const fetchAll = async () => {
    const progress = element("progress", { "aria-label": t("Make available offline") });
    offer.disabled = true;
    note.replaceChildren(progress);
    try {
      await keepEverything((share) => progress.setAttribute("value", String(share)));
      note.replaceChildren(t("All of Quarters now works offline in this browser."));
    } catch {
      note.replaceChildren(t("Not everything could be fetched and stored. Try again later."));
    }
    offer.disabled = false;
  };
  const offer = button(t("Make available offline"), fetchAll, "", CloudDownload);
  return element("p", {}, offer, note);
}

function translationNote(): HTMLElement {
  return element(
    "p",
    {},
    t("The German, Vietnamese and Chinese texts were translated by a language model."),
  );
}
