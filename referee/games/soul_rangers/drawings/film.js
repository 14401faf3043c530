// What Soul Rangers shows over the owner's own tape.

import { videoScreen } from "/sdk.js";
import { keystones, stonesAt } from "./pieces.js";
import { spotlight } from "./spotlight.js";

const NEWS_MS = 8000;

/** @param {Scene} scene */
export function film(scene) {
  const { view, table } = scene;
  if (!table || !view.clock.video) return null;
  const { duel, tape } = view.state;
  return videoScreen(scene, {
    caption: Boolean(tape.cue) && table.clock - tape.cue.at_ms < NEWS_MS && tape.cue.text,
    news: duel && (duel.open || table.age < NEWS_MS) && spotlight(view),
    beside: (seat) => view.state.keystones && keystones(stonesAt(view, "slab", seat)),
  });
}
