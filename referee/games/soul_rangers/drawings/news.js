// What is spoken and sounded. Dr Mastiff is never cut short.

import { interruption } from "./takeover.js";

/** @type {Record<string, Announcement>} */
const ANNOUNCEMENTS = {
  "tape.replied": { say: true },
  "tape.heeded": { say: true },
  "sr.lightened": { say: true },
  "sr.laid-out": { say: true },
  "fate.shown": { say: true, important: true },
  "pit.drawn": { sound: "rumble" },
  "duel.began": { say: true, sound: "alarm" },
  "duel.face-down": { sound: "card" },
  "duel.decided": { say: true, sound: "thud" },
  "sr.power-used": { say: true },
  "sr.filthiest": { say: true },
  "sr.duties-handed-on": { say: true },
  "sr.promoted": { sound: "steps" },
  "sr.keystone": { sound: "thud" },
  "sr.home": { say: true, sound: "alarm" },
  "sr.kidnapped": { say: true, sound: "slide" },
};

/** @param {TableEvent} event @param {View} view */
export function announce(event, view) {
  if (["tape.cue", "tape.remark"].includes(event.type)) return interruption(event, view);
  // A Keen Eye comes with every Keystone, which is too often to speak of.
  return event.data.power === "keen-eye" ? undefined : ANNOUNCEMENTS[event.type];
}
