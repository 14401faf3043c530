// The owner's video: what the rest of the page calls. It is fetched only for a table that needs it.

import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { loadStyles } from "../../core/styles.js";
import { loadWords, t } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { closeSheet, openSheet } from "../../ui/layers.js";

/** @type {(typeof import("./screen.js") & typeof import("./clock.js")) | null} */
let loaded = null;
let asked = false;

/** Null until they have come, and then the page is drawn again. */
function parts() {
  if (!asked) {
    asked = true;
    const styles = loadStyles(new URL("style.css", import.meta.url));
    Promise.all([import("./screen.js"), import("./clock.js"), loadWords("video"), styles]).then(
      ([screen, clock]) => {
        loaded = { ...screen, ...clock };
        redraw();
      },
      () => (asked = false),
    );
  }
  return loaded;
}

/** The file that this screen is playing, if any. @param {Scene} scene @param {OverVideo} [own] */
export const videoScreen = (scene, own) => scene.view.clock.video && parts()?.film(scene, own);

/** The button that picks that file. @param {TableSession} table */
export const chooseVideo = (table) => parts()?.chooseFilm(table);

/** For a sheet: all that sets the clock, and `chooseVideo`. @param {TableSession} table */
export const videoClock = (table) => parts()?.clockSheet(table);

/** For the host to read out to another screen. @param {TableSession} table */
export const screenKey = (table) => parts()?.screenKey(table);

/** Where that screen has it typed in. @param {import("../screen-link.js").ScreenLink} link */
export const screenKeyForm = (link) => parts()?.linkForm(link);

/** `videoClock` has these, or else the screen answers them. @param {Prompt} prompt */
export const isAboutTheVideo = ({ key }) => /^tape\.(nudge|set|undo|restart|end|screen)$/.test(key);

/** All of it, for a game that does not draw its own. @param {Scene} scene */
export function video(scene) {
  const { table, view, mode } = scene;
  if (!table || !view.clock.video || table.plugin.omits?.includes("video")) return null;
  const screen = videoScreen(scene);
  if (!["playing", "paused", "disputed"].includes(view.status) || !parts()) return null;
  if (mode === "tv") return screen || chooseVideo(table);
  const sheet = sheetOf(table);
  const onclick = () => {
    openSheet(
      t("video"),
      () => videoClock(table),
      () => (sheet.open = false),
    );
    sheet.open = true;
  };
  return [h("button.button.open-video", { onclick }, icon("clock"), t("video")), screen];
}

/** The sheet gets out of the way of a count-in, and of a question. @param {TableSession} table */
const sheetOf = (table) =>
  table.remember("video sheet", () => {
    const sheet = { open: false };
    table.on("view", ({ clock, prompts, winners }, before) => {
      const isNew = (/** @type {Prompt} */ { id, optional }) =>
        !optional && !before.prompts.some((each) => each.id === id);
      const startsAgain = clock.count_in_ms > before.clock.count_in_ms;
      if (sheet.open && (startsAgain || prompts.some(isNew) || winners.length)) closeSheet();
    });
    return sheet;
  });
