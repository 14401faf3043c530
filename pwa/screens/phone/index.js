// A table as a player's phone shows it.

import { h } from "../../core/dom.js";
import { setTitle } from "../../core/router.js";
import { device, tab } from "../../core/storage.js";
import { loadStyles } from "../../core/styles.js";
import { loadWords, t } from "../../core/words.js";
import { RELEASE_WIDGETS } from "../../devices/release.js";
import {
  followDisputes,
  openEntry,
  overlay,
  proofCard,
  takeBackRewind,
} from "../../dispute/index.js";
import { askOf } from "../../prompts/card.js";
import { tableRecap } from "../../replay/recap.js";
import { Announcer } from "../../table/sound/announcer.js";
import { board } from "../../table/play/board.js";
import { clocks } from "../../table/play/clock.js";
import { dock, promptsInTurn, readAloud } from "../../table/play/dock.js";
import { feed } from "./feed.js";
import { goalLine } from "../../table/learn/guide.js";
import { eveningScore, resultCard, tableStandings } from "../../table/play/scores.js";
import { startEffects } from "../../table/effects.js";
import { lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { playerRow } from "../../table/seats/row.js";
import { guardSecrets, isVeiled, privateCorner } from "../../table/play/secrets.js";
import { openTable } from "../../table/session.js";
import { statusLine, tableMarks } from "../../table/status.js";
import { video } from "../../table/video/index.js";
import { winnerBanner } from "../../table/play/winner.js";
import { iconButton } from "../../ui/icons.js";

/** @param {View} view @returns {Promise<Page>} */
export async function phonePage(view) {
  const [table] = await Promise.all([
    openTable(view, "phone"),
    loadWords("dispute", "recap"),
    loadStyles("/styles/learn.css"),
  ]);
  const announcer = new Announcer(table);
  startEffects(table);
  followDisputes(table);
  loadStyles("/replay/recap.css");
  guardSecrets(table);
  // Only from here, since what is said before a page is listening is never heard.
  if (tab.get("start") === view.code) table.send({ type: "start" });
  tab.set("start", null);
  if (table.member && view.status !== "closed") device.set("playing", view.code);
  return {
    game: view.game,
    tile: table.game.tile?.id,
    live: true,
    draw: () => draw(table, announcer),
    leave: () => table.close(),
  };
}

/** @param {TableSession} table @param {Announcer} announcer */
function draw(table, announcer) {
  const { view, game } = table;
  const which = { game: game.title, code: view.code };
  setTitle(promptsInTurn(table).length ? t("title-your-move", which) : t("title-table", which));
  const covering = overlay(table);
  return [
    h(
      "div.table",
      { ...tableMarks(table), inert: Boolean(covering) },
      h(
        "header.bar",
        h("h1", game.title),
        h("span.tag.table-code", view.code),
        clocks(table),
        iconButton("menu", t("menu"), { onclick: () => openMenu(table) }),
        goalLine(table),
      ),
      view.status === "lobby" ? lobby(table) : play(table, announcer),
    ),
    covering,
    statusLine(table),
    readAloud(table),
  ];
}

/** @param {TableSession} table @param {Announcer} announcer */
function play(table, announcer) {
  const { view, seat } = table;
  const shown = promptsInTurn(table).filter((prompt) => !isVeiled(table, prompt));
  /** @type {Scene} */
  const scene = { view, table, seat, mode: "phone", asks: shown.map((each) => askOf(table, each)) };
  const ended = view.status === "over" || view.status === "closed";
  const started = Object.keys(view.state).length > 0;
  return [
    h(
      "main.table-main.play",
      // After a dispute it starts again at the board, not far down the feed.
      { tabindex: 0, key: view.status === "disputed" },
      h(
        "div.arena",
        winnerBanner(view),
        video(scene),
        table.plugin.board && !table.plugin.omits?.includes("players") && playerRow(table),
        h("div.stage", board(scene), announcer.scene()),
      ),
      h(
        "div.aside.stack",
        started && privateCorner(table, scene),
        eveningScore(table),
        started &&
          ended && [resultCard(table), tableStandings(table), proofCard(table), tableRecap(table)],
        feed(table),
      ),
    ),
    dock(table, takeBackRewind(table), (seq) => openEntry(table, seq), RELEASE_WIDGETS),
  ];
}
