// The shared screen. It never sends a token, so it can only ever be told what is public.

import { h } from "../core/dom.js";
import { cover } from "../core/plugins.js";
import { setTitle } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { fetchView, isGroupCode, tidyCode } from "../core/tables.js";
import { loadWords, t } from "../core/words.js";
import { followDisputes, overlay } from "../dispute/index.js";
import { tableRecap } from "../replay/recap.js";
import { Announcer } from "../table/sound/announcer.js";
import { board } from "../table/play/board.js";
import { clocks } from "../table/play/clock.js";
import { boardNews } from "../table/play/news.js";
import { requests, waitingFor } from "../table/play/waiting.js";
import { goalLine, howToPlay } from "../table/learn/guide.js";
import { eveningScore, tableStandings } from "../table/play/scores.js";
import { drift } from "../ui/fit-to-tv.js";
import { startEffects } from "../table/effects.js";
import { codeTiles, invitation, qrCode } from "../table/seats/invite.js";
import { playerRow } from "../table/seats/row.js";
import { openTable } from "../table/session.js";
import { isSpeaker, setSpeaker } from "../table/sound/speaker.js";
import { statusLine, tableMarks } from "../table/status.js";
import { video } from "../table/video/index.js";
import { winnerBanner } from "../table/play/winner.js";
import { icon, iconButton } from "../ui/icons.js";
import { languageButton } from "../ui/language.js";
import { avatar, named } from "../ui/players.js";
import { codeForm } from "./code.js";

const USUAL_CHAIRS = 6;

/** @param {string} code @returns {Promise<Page>} */
export default async function tvPage(code) {
  if (!code) return askForACode();
  if (!isGroupCode(tidyCode(code))) return tableOnTv(code, true);
  const { groupOnTv } = await import("../groups/tv.js");
  return groupOnTv(tidyCode(code), (table) => tableOnTv(table, false));
}

/** @returns {Promise<Page>} */
async function askForACode() {
  await Promise.all([
    loadWords("ui", "home"),
    loadStyles("/styles/controls.css", "/styles/home.css"),
  ]);
  const form = codeForm("", "", "tv");
  return { draw: () => h("main.page", h("h1", t("which-code")), form()) };
}

/** @param {string} code @param {boolean} alone or else a group's TV decides what comes next @returns {Promise<Page>} */
async function tableOnTv(code, alone) {
  await Promise.all([loadWords("dispute", "recap"), loadStyles("/styles/learn.css")]);
  const table = await openTable(await fetchView(tidyCode(code), null), "tv");
  const announcer = new Announcer(table);
  startEffects(table, alone);
  followDisputes(table);
  loadStyles("/replay/recap.css");

  const draw = () => [
    h(
      "div.tv",
      tableMarks(table),
      bar(table),
      table.view.status === "lobby" ? lobby(table) : play(table, announcer),
    ),
    overlay(table),
    statusLine(table),
  ];
  return { game: table.game.id, wide: true, live: true, draw, leave: () => table.close() };
}

/** @param {TableSession} table */
function bar(table) {
  const fill = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const on = isSpeaker();
  setTitle(t("title-table", { game: table.game.title, code: table.code }));
  return h(
    "header.bar",
    h("h1", table.game.title),
    goalLine(table),
    clocks(table),
    languageButton(),
    h(
      "button.button.quiet",
      { onclick: () => setSpeaker(!on) },
      icon(on ? "sound" : "mute"),
      on ? t("sound-is-on") : t("turn-sound-on"),
    ),
    document.fullscreenEnabled && iconButton("expand", t("full-screen"), { onclick: fill }),
  );
}

/** @param {TableSession} table */
function lobby(table) {
  const { view, game } = table;
  const chairs = Math.min(view.players.max, Math.max(USUAL_CHAIRS, view.seats.length + 1));
  const chair = (/** @type {unknown} */ _, /** @type {number} */ i) => {
    const seat = view.seats[i]?.id;
    return seat
      ? h("li.chair", { key: seat }, avatar(view, seat), named(view, seat))
      : h("li.chair.free", t("free-seat"));
  };
  return h(
    "main.tv-lobby",
    howToPlay(table) ?? h("div.box", cover(game.id, game.tile), h("p", game.blurb)),
    h("div.stack", h("h2", t("grab-a-phone")), invitation(table), eveningScore(table)),
    h("ul.chairs", { "aria-label": t("players") }, Array.from({ length: chairs }, chair)),
  );
}

/** @param {TableSession} table @param {Announcer} announcer */
function play(table, announcer) {
  const { view } = table;
  const now = () =>
    view.status === "paused" ? h("h2", icon("pause"), " ", t("paused")) : waitingFor(table);
  const [ended, standings] = [winnerBanner(view), tableStandings(table)];
  /** @type {Scene} */
  const scene = { view, table, mode: "tv", asks: [], seat: null };
  const recap = ended && tableRecap(table);
  return h(
    "main.tv-play",
    h(
      "div.stage",
      board(scene),
      announcer.scene(),
      standings && h("div.tv-standings", { mount: drift, tabindex: 0 }, standings),
    ),
    h(
      "div.tv-side",
      ended ?? h("div.now", now()),
      requests(table),
      video(scene),
      h(
        "div.tv-people",
        { mount: drift, tabindex: 0 },
        !recap && table.plugin.board && playerRow(table),
        eveningScore(table),
      ),
      recap ||
        h(
          "div.watch",
          qrCode(table),
          h("div", h("p.muted", t("table-code")), codeTiles(view.code)),
        ),
    ),
    boardNews(table),
  );
}
