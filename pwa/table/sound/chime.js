// A chime when this phone's turn comes, since iPhones do not vibrate.

import { device } from "../../core/storage.js";
import { t } from "../../core/words.js";
import { switchField } from "../../ui/controls.js";
import { playNotes, SOUNDS } from "./sounds.js";

const GESTURES = ["click", "touchend"];

/** @type {AudioContext | null} */
let audio = null;

/** @returns {boolean} */
const isOn = () => device.get("chime", true);

export const chimeSwitch = () => switchField(t("chime"), isOn(), (on) => device.set("chime", on));

/** @param {TableSession} table */
export function chimeOnOwnTurn(table) {
  const wanted = () => isOn() && table.view.you.length === 1;
  const unlock = () => wanted() && (audio ??= new AudioContext()).resume();
  for (const gesture of GESTURES) addEventListener(gesture, unlock);
  table.on("close", () => GESTURES.forEach((gesture) => removeEventListener(gesture, unlock)));

  // A turn that is played again keeps its number.
  const key = `turn.${table.code}`;
  const reach = (/** @type {View} */ { played_turn: turn }) => {
    const isNew = turn > device.get(key, 0);
    if (isNew) device.set(key, turn);
    return isNew;
  };
  reach(table.view);
  table.on("view", (view, before) => {
    const isOwn = view.turn?.seat === view.you[0] && before.turn?.seat !== view.you[0];
    if (reach(view) && isOwn && wanted() && audio?.state === "running")
      playNotes(audio.destination, SOUNDS.chime);
  });
}
