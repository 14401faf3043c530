// Which box a table plays: chosen as it is made, and again in its lobby.

import { choiceField, fileButton, h, icon, notify, redraw } from "/sdk.js";
import { t } from "/games/soul-rangers/words.js";
import { openBox, proofread, vocabulary } from "./editor.js";
import { arrivals, bringFile, contents, gatherStray, offerArrival } from "./files.js";
import { boxOf, hasContent, isInUse, setUse, useOf } from "./store.js";
import { textOf } from "./text.js";

/** @param {string} game */
const titleOf = (game) => boxOf(game).title || t("my-box");

/** The control of the option `pack`. @param {Setting} setting */
export function pack({ game: { id }, about }) {
  const choices = [
    { value: "played", label: h("bdi", titleOf(id)) },
    { value: "aside", label: t("built-in-box") },
  ];
  const choose = (/** @type {string} */ use) => setUse(id, use === "aside" ? use : "played");
  return h(
    "div.field.pack",
    { mount: () => gatherStray(id).then(redraw, () => {}) },
    hasContent(id)
      ? choiceField(about.title, choices, isInUse(id) ? "played" : "aside", choose)
      : h("span.label", about.title),
    isInUse(id) &&
      h("p.loaded", contents(boxOf(id)), boxOf(id).extends && h("small", t("pack-extends"))),
    h(
      "div.row",
      h(
        "button.button",
        { type: "button", onclick: () => openBox(id) },
        icon("pencil"),
        t("edit-box"),
      ),
      fileButton(t("add-file"), (file) => bringFile(id, file)),
      arrivals(id).length > 0 &&
        h("button.button", { type: "button", onclick: () => offerArrival(id) }, t("box-arrived")),
    ),
  );
}

/** Opens the box at its mistake, if it has one. @param {string} game */
async function needsMending(game) {
  if ((await proofread(game)).length === 0) return false;
  await openBox(game);
  notify(t("mend-box"));
  return true;
}

/** The options for a new table. Null once the box is open at a question or a mistake. @param {string} game */
export async function brings(game) {
  await gatherStray(game);
  if (offerArrival(game)) return null;
  if (!isInUse(game)) return {};
  if (await needsMending(game)) return null;
  setUse(game, "played");
  return { pack: textOf(boxOf(game)) };
}

/** @param {TableSession} table @param {boolean} mine */
async function play(table, mine) {
  const { id } = table.game;
  if (mine && hasContent(id) && (await proofread(id)).length) notify(t("mend-box"));
  else await pin(table, mine);
}

/** @param {TableSession} table @param {boolean} mine */
async function pin(table, mine) {
  const { id } = table.game;
  const options = { pack: mine && hasContent(id) ? textOf(boxOf(id)) : null };
  if (await table.send({ type: "configure", options })) setUse(id, mine ? "played" : "aside");
}

/** A rematch has the last game's box, without what was marked in that game. @param {TableSession} table */
const catchUp = (table) =>
  useOf(table.game.id) === "new" &&
  table.view.status === "lobby" &&
  arrivals(table.game.id).length === 0 &&
  play(table, true);

/** The box that is shown is the box that is played. @param {TableSession} table @param {() => unknown} start */
export async function beforeStart(table, start) {
  const { id } = table.game;
  if (useOf(id) !== "new") return start();
  if (offerArrival(id)) return false;
  if (hasContent(id) && (await needsMending(id))) return false;
  await pin(table, true);
  // Closing the editor may have pinned it meanwhile.
  return useOf(id) === "played" && start();
}

/** For the host. The set-up above it names the box in use. @param {TableSession} table */
export function lobby(table) {
  const { view, game } = table;
  if (!view.is_host) return null;
  const builtIn = table.remember("built-in box", () => ({ title: view.pack }));
  const mount = async () => {
    catchUp(table);
    builtIn.title = (await vocabulary(game.id).catch(() => ({}))).title;
    redraw();
  };
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
    h("button.button", { onclick }, label);
  const isMine = view.pack === boxOf(game.id).title && useOf(game.id) === "played";
  return h(
    "div.pack",
    { mount },
    h(
      "div.row",
      button(t("edit-box"), () => openBox(game.id, { closed: () => catchUp(table) })),
      hasContent(game.id) &&
        !isMine &&
        button(t("use-box", { title: titleOf(game.id) }), () => play(table, true)),
      view.pack !== builtIn.title && button(t("built-in-pack"), () => play(table, false)),
    ),
  );
}
