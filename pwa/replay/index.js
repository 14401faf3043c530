// /replay/CODE#turn=N: the table as it stood after any entry, from any side that may be seen.

import { post, randomId } from "../core/api.js";
import { h } from "../core/dom.js";
import { go, reopen, setTitle } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { tablePath, tidyCode } from "../core/tables.js";
import { loadWords, rich, t } from "../core/words.js";
import { ballotOverlay, followBallots } from "../dispute/index.js";
import { isDisputable } from "../dispute/review.js";
import { steps } from "../dispute/steps.js";
import { pastBoard } from "../table/play/board.js";
import { openTable } from "../table/session.js";
import { icon, iconButton } from "../ui/icons.js";
import { oneAtATime } from "../ui/single-flight.js";
import { avatar, named } from "../ui/players.js";
import { incidentList, recapCard } from "./recap.js";
import { loadTimeline } from "./timeline.js";
import { scrubber } from "./scrubber.js";
import { openSharing } from "./sharing.js";

const STYLES = ["/dispute/style.css", "/replay/recap.css", "/replay/style.css"];

/** @typedef {import("./timeline.js").Timeline} Timeline */

/** @param {string} code @returns {Promise<Page>} */
export default async function replayPage(code) {
  // After the #, where no server log ever sees the token.
  const asked = new URLSearchParams(location.hash.slice(1));
  await loadWords("dispute", "recap", "replay");
  const timeline = await loadTimeline(tidyCode(code), asked.get("share"));
  const { view } = timeline;
  const [turn, entry] = ["turn", "entry"].map((name) => Number.parseInt(asked.get(name) ?? ""));
  const [table] = await Promise.all([
    openTable(view, "phone"),
    loadStyles(...STYLES),
    timeline.show(entry || (Number.isNaN(turn) ? timeline.last : timeline.endOf(turn))),
  ]);
  followBallots(table);
  table.on("view", (latest) => timeline.follow(latest));
  setTitle(t("replay-title", { game: table.game.title, code: view.code }));
  addEventListener("hashchange", reopen);
  return {
    game: view.game,
    live: table.member && view.status !== "closed",
    draw: () => {
      const ballot = ballotOverlay(table);
      return [h("div", { inert: Boolean(ballot) }, draw(timeline, table.game)), ballot];
    },
    leave: () => {
      timeline.pause();
      table.close();
      removeEventListener("hashchange", reopen);
    },
  };
}

/** @param {Timeline} timeline @param {GameInfo} game */
function draw(timeline, game) {
  const { view, shown, side, source } = timeline;
  // The board of the side before must not be drawn as this one's while the next is on its way.
  const seat = side && shown?.you.includes(side) ? side : null;
  const visit = (/** @type {Incident} */ { about }) => ({
    onclick: () => (timeline.pause(), timeline.show(about)),
  });
  return h(
    "div.replay",
    { "data-at": shown?.seq },
    h(
      "header.bar",
      iconButton("back", t("back-to-table"), { href: `/t/${view.code}` }),
      h("h1", game.title),
      h("span.tag.table-code", view.code),
      iconButton("download", t("share-or-download"), { onclick: () => openSharing(timeline) }),
    ),
    h(
      "main.replay-main",
      { tabindex: 0 },
      h(
        "div.replay-board.stack.tight",
        { class: { undone: timeline.entry.undone } },
        turnHeading(timeline),
        shown && pastBoard(shown, seat),
      ),
      h(
        "div.stack",
        history(timeline),
        sides(timeline),
        view.status === "over" || view.winners.length > 0
          ? recapCard(view, source.recap, { visit })
          : incidentList(source.recap, visit),
      ),
    ),
    scrubber(timeline),
  );
}

/** @param {Timeline} timeline */
function turnHeading({ view, entry, source }) {
  const seat = source.recap.turns[entry.turn - 1]?.seat;
  return h(
    "div.replay-turn",
    seat && avatar(view, seat),
    h(
      "h2",
      seat
        ? rich("turn-and-player", { turn: entry.played_turn, name: named(view, seat) })
        : source.recap.turns.length
          ? t("setting-up")
          : t("no-turns"),
    ),
    entry.undone && h("span.tag.marked", t("undone")),
  );
}

/** @param {Timeline} timeline */
function history(timeline) {
  const { view, entry, seq, source } = timeline;
  const choose = (/** @type {Entry} */ chosen) => (timeline.pause(), timeline.show(chosen.seq));
  const underWay = view.status !== "closed";
  const disputed = source.recap.incidents
    .filter(({ kind }) => kind === "dispute")
    .map(({ about }) => about);
  return [
    steps(timeline.entriesOf(entry.turn), timeline.telling, { current: seq, choose, disputed }),
    underWay &&
      h(
        "div.row",
        source.member &&
          seq > timeline.first &&
          isDisputable(view, entry) &&
          h(
            "button.button",
            { onclick: () => dispute(view.code, seq) },
            icon("flag"),
            t("dispute-step"),
          ),
        seq < timeline.last &&
          h(
            "button.button",
            { onclick: () => timeline.show(timeline.last) },
            icon("again"),
            t("show-latest"),
          ),
      ),
  ];
}

const dispute = oneAtATime(async (/** @type {string} */ code, /** @type {number} */ seq) => {
  await post(`${tablePath(code)}/commands`, { id: randomId(), type: "dispute", seq });
  await go(`/t/${code}`);
});

/** @param {Timeline} timeline */
function sides(timeline) {
  const { view } = timeline;
  const chip = (/** @type {Seat | null} */ seat) => {
    const open = seat === null || timeline.maySee(seat);
    return h(
      "button.chip",
      {
        "aria-pressed": seat === timeline.side,
        "aria-disabled": !open,
        onclick: () => timeline.lookFrom(seat),
      },
      !open && icon("lock"),
      seat ? named(view, seat) : t("everybody"),
    );
  };
  return h(
    "fieldset.field.sides",
    h("legend.label", t("seen-by")),
    h("div.chips", [null, ...view.seats.map(({ id }) => id)].map(chip)),
    view.status !== "closed" && h("p.muted", t("sides-open-later")),
  );
}
