// The first page: join a table, go back to one, or pick a game.

import { post, randomId } from "../core/api.js";
import { h } from "../core/dom.js";
import { installButton } from "../core/install.js";
import { onLanguage } from "../core/language.js";
import { cover } from "../core/plugins.js";
import { redraw } from "../core/redraw.js";
import { go, setTitle } from "../core/router.js";
import { device } from "../core/storage.js";
import { loadStyles } from "../core/styles.js";
import { addBot, allGames, asTile, tablePath, takeSeat } from "../core/tables.js";
import { loadWords, t } from "../core/words.js";
import { makeGroup, myGroups } from "../groups/list.js";
import { botName } from "../table/seats/bot-names.js";
import { startPractice } from "../table/learn/practice.js";
import { icon, iconButton } from "../ui/icons.js";
import { languageButton } from "../ui/language.js";
import { rulesAddress } from "../ui/layers.js";
import { oneAtATime } from "../ui/single-flight.js";
import { makeOrAskForKey } from "./key.js";
import { codeForm } from "./code.js";
import { myTables } from "./my-tables.js";

const TRIAL_SEATS = 3;
const LEADING_GAMES = 3;

/** @returns {Promise<Page>} */
export default async function homePage() {
  const [fetched, tables, groups] = await Promise.all([
    allGames(),
    myTables(),
    myGroups(),
    loadWords("ui", "home"),
    loadStyles("/styles/controls.css", "/styles/home.css"),
  ]);
  setTitle();
  const join = codeForm();
  let games = withTiles(fetched);
  const leave = onLanguage(async () => {
    games = await allGames().then(withTiles, () => games);
    redraw();
  });
  const shelf = (/** @type {GameInfo[]} */ boxes) => h("ul.shelf", boxes.map(gameBox));
  const draw = () =>
    h(
      "main.page.home",
      languageButton(),
      h(
        "header.hero",
        h("img.logo", { src: "/icons/icon.svg", alt: "", width: 72, height: 72 }),
        h("div", h("h1", { translate: "no" }, "Referee"), h("p", t("tagline"))),
      ),
      h("section.card.joining", { "aria-label": t("join-a-table") }, join()),
      groups(),
      tables(games),
      h(
        "section.stack",
        h("h2", t("what-to-play")),
        shelf(games.slice(0, LEADING_GAMES)),
        games.length > LEADING_GAMES && [
          h("h2", t("more-to-play")),
          shelf(games.slice(LEADING_GAMES)),
        ],
      ),
      h(
        "footer.stack",
        h("button.button.quiet", { onclick: makeGroup }, t("make-a-group")),
        installButton(),
        h("a.button.quiet", { href: "/me" }, t("move-to-new-phone")),
        h("p.muted", t("unofficial")),
      ),
    );
  return { draw, leave };
}

/** Tiles come after every game. @param {GameInfo[]} games */
const withTiles = (games) => [
  ...games,
  ...games.flatMap((game) =>
    game.presets.filter(({ tile }) => tile).map((tile) => asTile(game, tile)),
  ),
];

/** @param {GameInfo} game */
function gameBox(game) {
  const { id, title, blurb, players, tile } = game;
  const href = `/new/${id}${tile ? `?preset=${tile.id}` : ""}`;
  return h(
    "li.game-box",
    tile ? { "data-preset": tile.id } : { "data-game": id },
    h("a.lid", { href }, cover(id, tile), h("h3", title, icon("next"))),
    h("p.muted", blurb, " ", t("for-players", { min: players.min, max: players.max })),
    h(
      "div.row",
      h("a.button.primary", { href, "aria-label": t("play-game", { game: title }) }, t("play")),
      h(
        "button.button",
        {
          onclick: () => tryWithBots(game),
          "aria-label": t("try-game-with-bots", { game: title }),
        },
        t("try-with-bots"),
      ),
      h(
        "button.button.quiet",
        { onclick: () => teach(game), "aria-label": t("how-to-play-game", { game: title }) },
        icon("bulb"),
        t("how-to-play"),
      ),
      iconButton("book", t("rules-of", { game: title }), { href: rulesAddress(id, "", tile?.id) }),
    ),
  );
}

const teach = async (/** @type {GameInfo} */ game) =>
  (await import("../table/learn/guide.js")).teach(game);

/** A game that needs no board and no friends, already started. */
const tryWithBots = oneAtATime(async (/** @type {GameInfo} */ { id, offline, players, tile }) => {
  const code = await makeOrAskForKey(id, { ...offline, ...tile?.options });
  if (!code) return;
  const names = [device.get("name", t("guest"))];
  await takeSeat(code, names[0]);
  while (names.length < Math.min(players.max, Math.max(players.min, TRIAL_SEATS))) {
    names.push(botName(names));
    await addBot(code, names[names.length - 1]);
  }
  await post(`${tablePath(code)}/commands`, { id: randomId(), type: "start" });
  startPractice(code);
  await go(`/t/${code}`);
});
