/** The views that are a game alone. */
import { BookOpen, Bot, Code, ExternalLink, Gamepad2 } from "lucide";
import type { Bundle } from "../../base/files/bundle";
import { t } from "../../base/language/words";
import { fromFragment } from "../../base/site/link";
import { type Configuration, GAMES, gameBundle, siteBundle, siteJson } from "../../base/site/site";
import { element, icon, link } from "../../ui/elements/dom";
import { Player } from "../../ui/player/player";
import type { Context, View } from "../navigation/view";
import { type Identity, Saves } from "./saves";

type Program = NonNullable<Configuration["program"]>;

function playing(
  load: () => Promise<Bundle>,
  program: Program,
  context: Context,
  identity: Identity = "name",
) {
  const { settings, keepAs, pilot } = program;
  const heading = element("h1", {});
  const saves = keepAs ? new Saves(keepAs, identity, () => player) : undefined;
  const player: Player = new Player(context.pythons, {
    async spec() {
      const game = await load();
      const { name, entry, files } = game;
      heading.textContent ||= name;
      const written = (await saves?.of(game)) ?? [];
      return { entry, files: new Map([...files, ...written]), settings, pilot };
    },
    folder: () => saves?.folder,
    onTitle(title) {
      document.title = title;
    },
  });
  const main = element("main", { class: "alone" }, player.root);
  const tools: Node[] = [heading, ...player.toolbar, ...(saves ? [saves.historyButton] : [])];
  return { tools, main, player, heading };
}

/** The whole site is one program. Each run fetches it again, and so gets the latest edit. */
export async function playOnly(
  program: Program,
  context: Context,
  isOneFile = false,
): Promise<View> {
  const isOurs = GAMES.includes(program.keepAs ?? "");
  const identity = isOneFile ? "files" : isOurs ? "name" : "address";
  const view = playing(() => siteBundle("program"), program, context, identity);
  view.player.startOnceShown();
  return view;
}

export async function playGame(name: string, piloted: boolean, context: Context): Promise<View> {
  // A pilot's high score is not the player's.
  const pilot = piloted ? await siteJson(`pilots/${name}.json`) : null;
  const program = { settings: {}, keepAs: piloted ? null : name, pilot };
  const view = playing(() => gameBundle(name), program, context);
  view.tools.push(
    piloted
      ? link(`play/${name}`, "button tight", icon(Gamepad2), element("span", {}, t("Play")))
      : link(
          `play/${name}/pilot`,
          "button tight",
          icon(Bot),
          element("span", {}, t("Watch a pilot")),
        ),
    link(`lesson/${name}`, "button tight", icon(BookOpen), element("span", {}, t("Lesson"))),
    link(`edit/${name}`, "button tight", icon(Code), element("span", {}, t("Source"))),
  );
  view.player.startOnceShown();
  return view;
}

/** For a frame in somebody else's page. It waits for a click, and stores nothing. */
export async function embed(fragment: string, context: Context): Promise<View> {
  const bundle = await fromFragment(fragment);
  const view = playing(async () => bundle, { settings: {}, keepAs: null }, context);
  const caption = element("span", {}, t("Open in Quarters"));
  const open = link(`share/${fragment}`, "button tight", icon(ExternalLink), caption);
  open.target = "_blank";
  view.heading.textContent = bundle.name;
  return { ...view, title: bundle.name, tools: [...view.tools, open] };
}
