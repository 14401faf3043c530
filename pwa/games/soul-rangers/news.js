// What is spoken and sounded. Dr Mastiff is never cut short.

/** @type {Record<string, Announcement>} */
export const ANNOUNCEMENTS = {
  "tape.cue": { say: true, voice: { pitch: 0.3, rate: 0.95 }, sound: "doom", important: true },
  "fate.shown": { say: true, important: true },
  "pit.drawn": { sound: "rumble" },
  "duel.began": { say: true, sound: "alarm" },
  "duel.face-down": { sound: "card" },
  "duel.decided": { say: true, sound: "thud" },
  "sr.filthiest": { say: true },
  "sr.promoted": { sound: "steps" },
  "sr.keystone": { sound: "thud" },
  "sr.home": { say: true, sound: "alarm" },
  "sr.kidnapped": { say: true, sound: "slide" },
};
