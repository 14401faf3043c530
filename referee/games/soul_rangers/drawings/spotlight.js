// What everybody should be looking at: a duel, a Fate card, a slip, or else Dr Mastiff.
// It is drawn from the state, so that both cards of a duel turn over on every screen at once.

import {
  die,
  h,
  icon,
  iconButton,
  isSpeaker,
  keepTicking,
  named,
  setSpeaker,
  volumeControl,
} from "/sdk.js";
import { face } from "./face.js";
import { cardBack, fateCard, weapon } from "./pieces.js";
import { rich, t } from "./words.js";

/** After this an order is dimmed, lest it be obeyed twice. */
const FRESH_MS = 30_000;

/** @type {Record<string, (view: View) => Child>} */
const NEWS = { "duel.decided": reveal, "fate.shown": fate, "pit.drawn": slip };

/** @param {Scene} scene @param {Child} [more] under his words */
export function mastiff({ view, table, mode }, more) {
  const { real, rolling, cue: order, remark } = view.state.tape;
  // A remark never hides an order that may not have been obeyed yet.
  const cue = remark && remark.at_ms > (order?.at_ms ?? -Infinity) + FRESH_MS ? remark : order;
  const clock = table?.clock ?? view.clock.elapsed_ms;
  if (view.clock.running) keepTicking();
  const advised = real && advice(view, clock);
  const words = advised || (cue?.text ?? (real ? t("listen-to-tape") : "…"));
  const stale = cue && !advised && !view.winners.length && clock - cue.at_ms > FRESH_MS;
  const played = rolling ? Math.min(1, Math.max(0, clock / (view.clock.limit_ms ?? 1))) : 0;
  return h(
    "figure.mastiff",
    {
      class: { "on-tape": real, unstarted: !rolling, stale },
      style: { "--played": played.toFixed(3) },
    },
    h("div.porthole", { key: cue?.at_ms }, face()),
    h("figcaption", h("small", t("mastiff")), h("p.line", words), more),
    mode === "phone" && !real && voiceButton(),
    table && !real && isSpeaker() && h("label.loudness", icon("sound"), volumeControl()),
    h("div.pipe", { "aria-hidden": true }),
  );
}

/** For keeping in step with a real tape. @param {View} view @param {number} clock */
function advice(view, clock) {
  if (!view.state.tape.rolling) return t("get-tape-ready");
  const count = h("b.count-in", Math.ceil(-clock / 1000));
  if (view.state.tape.file_ms) return clock < 0 && rich("tape-starts-in", { count });
  if (clock < 0) return rich("press-play-in", { count });
  if (view.paused_by === "outage") return t("clock-stopped");
  return ["paused", "disputed"].includes(view.status) && t("pause-tape");
}

function voiceButton() {
  const onclick = () => setSpeaker(!isSpeaker());
  const props = { onclick, "aria-pressed": isSpeaker() };
  return iconButton(isSpeaker() ? "sound" : "mute", t("mastiff-speaks-here"), props);
}

/** @param {View} view */
export function spotlight(view) {
  const { open } = view.state.duel;
  if (open && view.status !== "over" && view.status !== "closed") {
    const cards = open.seats.map((/** @type {Seat} */ seat) => cardBack(open.down.includes(seat)));
    return duel(view, "open", open.seats, cards, t("weapon-duel"));
  }
  const latest = view.recent
    .filter((entry) => !entry.undone)
    .flatMap((entry) => entry.events)
    .findLast(({ type }) => type in NEWS);
  return latest && NEWS[latest.type](view);
}

/** @param {View} view */
function reveal(view) {
  const { number, kind, seats, scores, names, winner } = view.state.duel.last;
  const shown = scores.map((/** @type {number} */ rank, /** @type {number} */ i) =>
    kind === "dice" ? die(rank) : weapon({ rank, name: names[i] }),
  );
  return duel(
    view,
    number,
    seats,
    shown,
    winner ? rich("takes-duel", { name: named(view, winner) }) : t("tie"),
    winner,
  );
}

/**
 * @param {View} view @param {string | number} key @param {Seat[]} seats
 * @param {Child[]} shown @param {Child} verdict @param {Seat | null} [winner]
 */
function duel(view, key, seats, shown, verdict, winner) {
  const side = (/** @type {number} */ i) =>
    h("div.duellist", { class: { won: seats[i] === winner } }, shown[i], named(view, seats[i]));
  return h(
    "section.spotlight.duel",
    { key: `duel ${key}`, "aria-label": t("duel"), class: { revealed: key !== "open" } },
    side(0),
    h("h2", verdict),
    side(1),
  );
}

/** @param {View} view */
function fate(view) {
  const card = view.state.fate.last;
  const name = named(view, card.seat);
  const label = card.how === "played" ? rich("plays-fate", { name }) : rich("draws-fate", { name });
  return (
    card.how !== "no-effect" &&
    h("section.spotlight", { key: `fate ${card.number}` }, fateCard(card, label))
  );
}

/** @param {View} view */
function slip(view) {
  const { number, text } = view.state.pit.last;
  return h(
    "section.spotlight",
    { key: `slip ${number}` },
    h("div.slip", h("small", t("pit")), h("p", text)),
  );
}
