// A table as a player's phone shows it.

import { h } from "../core/dom.js";
import { setTitle } from "../core/router.js";
import { overlay, recap } from "../dispute/index.js";
import { askOf } from "../prompts/card.js";
import { settlePrompts } from "../prompts/settling.js";
import { Announcer } from "../table/announcer.js";
import { board } from "../table/board.js";
import { gameClock } from "../table/clock.js";
import { dock, promptsInTurn, readAloud } from "../table/dock.js";
import { feed } from "../table/feed.js";
import { takeUpHabits } from "../table/habits.js";
import { lobby } from "../table/lobby.js";
import { openMenu } from "../table/menu.js";
import { playerRow } from "../table/players.js";
import { guardSecrets, isVeiled, privateCorner } from "../table/secrets.js";
import { openTable } from "../table/session.js";
import { statusLine, tableMarks } from "../table/status.js";
import { winnerBanner } from "../table/winner.js";
import { iconButton } from "../ui/icons.js";

/** @param {View} view @returns {Promise<Page>} */
export async function phonePage(view) {
  const table = await openTable(view, "phone");
  const announcer = new Announcer(table);
  takeUpHabits(table);
  guardSecrets(table);
  settlePrompts(table);
  return { game: view.game, draw: () => draw(table, announcer), leave: () => table.close() };
}

/** @param {Table} table @param {Announcer} announcer */
function draw(table, announcer) {
  const { view, game } = table;
  setTitle(`${promptsInTurn(table).length ? "Your move! " : ""}${game.title} ${view.code}`);
  const covering = overlay(table);
  return [
    h(
      "div.table",
      { ...tableMarks(table), inert: Boolean(covering) },
      h(
        "header.bar",
        h("h1", game.title),
        h("span.tag.table-code", view.code),
        gameClock(table),
        iconButton("menu", "Menu", { onclick: () => openMenu(table) }),
      ),
      view.status === "lobby" ? lobby(table) : play(table, announcer),
    ),
    covering,
    statusLine(table),
    readAloud(table),
  ];
}

/** @param {Table} table @param {Announcer} announcer */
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
        !table.plugin.omits?.includes("players") && playerRow(table),
        h("div.stage", board(scene), announcer.scene()),
      ),
      h(
        "div.aside.stack",
        started && privateCorner(table, scene),
        started && ended && recap(table),
        feed(table),
      ),
    ),
    dock(table, announcer.caption),
  ];
}
