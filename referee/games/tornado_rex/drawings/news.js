// What is said, heard and shown as things happen on the mountain.

import { h, keepTicking, nameOf } from "/sdk.js";
import { isLight } from "./deck.js";
import { at, REX } from "./figures.js";
import { cardScene } from "./mountain.js";
import { STEP_MS, stepsOf, WINDER } from "./show-how.js";
import { t } from "./words.js";

const COUNT_FROM = 3;
const RUMBLE_MS = 3000;
const PUSH_MS = RUMBLE_MS + 1000 * COUNT_FROM;
const SPIN_MS = 9000;
/** For a name and a short sentence, or a long one. */
const [SAYING_MS, EXPLAINING_MS] = [2600, 9000];
/** @type {Note[]} */
// prettier-ignore
const BUILDING = [[45, 0.6, 60], [55, 0.6, 80], [70, 0.6, 110], [90, 0.6, 150], [120, 0.6, 220]];
const REX_PICTURE = h("svg.tr-ink.tr-rex", { viewBox: "0 0 100 100" }, at(50, 97, 1, REX));

/** Counts from when it is first drawn. It holds nothing up: a person lets Rex go. */
function countdown() {
  let since = 0;
  return () => {
    since ||= performance.now();
    keepTicking();
    const left = Math.ceil((since + PUSH_MS - performance.now()) / 1000);
    const winder = h("svg.tr-ink.tr-winder", { viewBox: "0 0 90 90" }, WINDER);
    const step =
      left > 0
        ? [h("p", t("hands-clear")), left <= COUNT_FROM && h("b.tr-count", { key: left }, left)]
        : [winder, h("p", t("push-the-button"))];
    return h("div.tr-storm", REX_PICTURE, h("div", step));
  };
}

const rampage = () => h("div.tr-rampage", REX_PICTURE);

/** @param {View} view @param {string} type */
const justHad = ({ recent }, type) => recent.at(-1)?.events.some((each) => each.type === type);

/** Once the card before it has been played. @param {View} view @param {number} ms @returns {Later[]} */
const callTheNext = (view, ms) =>
  isLight(view) && view.turn && justHad(view, "turn.started")
    ? [{ ms, say: t("your-turn", { name: nameOf(view, view.turn.seat) }) }]
    : [];

/** @param {View} view @returns {Announcement} */
function letRexGo(view) {
  const counting = Array.from({ length: COUNT_FROM }, (_, i) => ({
    ms: RUMBLE_MS + 1000 * i,
    say: String(COUNT_FROM - i),
  }));
  const winding = isLight(view) ? [{ ms: PUSH_MS + SPIN_MS, say: t("after-rex") }] : [];
  return {
    say: t("hands-clear"),
    sound: BUILDING,
    scene: countdown(),
    ms: PUSH_MS + 2000,
    later: [
      ...counting,
      { ms: PUSH_MS, say: t("push-the-button") },
      ...winding,
      ...callTheNext(view, PUSH_MS + SPIN_MS + EXPLAINING_MS),
    ],
  };
}

/** Says what to do, and counts a number card aloud. @param {View} view @param {Seat} seat @param {string} card @returns {Announcement} */
function talkThrough(view, seat, card) {
  const steps = stepsOf(card);
  const what = t(`do-${steps ? "move" : card}`, { steps });
  const counting = Array.from({ length: steps }, (_, i) => ({
    ms: SAYING_MS + STEP_MS * i,
    say: String(i + 1),
  }));
  const played = steps ? SAYING_MS + STEP_MS * (steps + 1) : EXPLAINING_MS;
  return {
    say: t("name-then", { name: nameOf(view, seat), what }),
    sound: "card",
    later: [
      ...counting,
      ...(card === "rex" && view.options.rex === "real" ? [] : callTheNext(view, played)),
    ],
  };
}

/** @param {TableEvent} event @param {View} view @returns {Announcement | null | undefined} */
export function announce({ type, data }, view) {
  switch (type) {
    case "turn.started":
      return isLight(view) && justHad(view, "tr.drew") ? null : undefined;
    case "tr.drew":
      if (isLight(view)) return talkThrough(view, data.seat, data.card);
      if (data.card !== "rex")
        return { say: true, sound: "card", scene: () => cardScene(data.card), ms: 1100 };
      if (view.options.rex === "real") return { say: true, sound: "card" };
      return { say: true, sound: "rumble", scene: rampage, ms: 1800 };
    case "rex.release":
      return { say: true, sound: "rumble", scene: rampage, ms: 1800 };
    case "tr.moved":
      return { say: true, sound: data.to > data.start ? "steps" : "slide" };
    case "tr.knocked":
    case "tr.rex-called":
      return { say: true, sound: "thud" };
    case "tr.rex":
      return data.news === "push" ? letRexGo(view) : { say: true };
    case "tr.no-use":
    case "rex.release-ended":
      return { say: true };
  }
}
