// Just Dr Mastiff. One screen is the whole of it, so it can be paused, answered and stopped there.

import {
  chooseVideo,
  closeSheet,
  h,
  icon,
  iconButton,
  named,
  openSheet,
  screenKey,
  screenKeyForm,
  ScreenLink,
} from "/sdk.js";
import { film } from "./film.js";
import { mastiff } from "./spotlight.js";
import { toolbar } from "./toolbar.js";
import { t } from "./words.js";

/** @param {View} view */
export const isParty = (view) => view.status !== "lobby" && !view.state.players;

/** A screen acts through its link where it has no seat to act for. @param {TableSession} table */
const remote = (table) =>
  table.remember("remote", () => {
    const link = new ScreenLink(table);
    link.fetchKey();
    return { link, held: 0 };
  });

/** @param {Scene} scene */
export function party(scene) {
  const { view, table, mode } = scene;
  const live = table && ["playing", "paused"].includes(view.status);
  return h(
    "div.party",
    { class: { live: Boolean(live) } },
    live &&
      h("div.party-bar", mode === "tv" ? tvControls(table) : [hostControls(table), toolbar(scene)]),
    film(scene),
    mastiff(scene, live && view.state.tape.real && !view.state.tape.file_ms && chooseVideo(table)),
  );
}

/** @param {boolean} paused @param {() => unknown} onclick */
const pauseButton = (paused, onclick) =>
  h(
    "button.button",
    { onclick },
    icon(paused ? "play" : "pause"),
    paused ? t("go-on") : t("pause"),
  );

/** @param {TableSession} table */
function hostControls(table) {
  const paused = table.view.status === "paused";
  const fill = () => document.documentElement.requestFullscreen();
  return (
    table.view.is_host && [
      pauseButton(paused, () => table.send({ type: paused ? "resume" : "pause" })),
      h("button.button", { onclick: () => stopTheTape(table) }, icon("crown"), t("somebody-won")),
      iconButton("tv", t("show-screen-key"), {
        onclick: () => openSheet(t("link-a-tv"), () => screenKey(table)),
      }),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        iconButton("expand", t("fill-screen"), { onclick: fill }),
    ]
  );
}

/** @param {TableSession} table */
function tvControls(table) {
  const tv = remote(table);
  if (!tv.link.key) return !table.view.state.tape.real && screenKeyForm(tv.link);
  const paused = table.view.status === "paused";
  const press = async () => {
    const seq = await tv.link.send(paused ? { type: "release", seq: tv.held } : { type: "hold" });
    tv.held = paused ? 0 : seq;
  };
  // Only the host can end a pause that this screen did not make.
  return (!paused || tv.held > 0) && pauseButton(paused, press);
}

/** The clock waits while the winner is named, and runs on if nobody is. @param {TableSession} table */
function stopTheTape(table) {
  let resumes = table.view.status === "playing";
  if (resumes) table.send({ type: "pause" }, { quiet: true });
  const crown = (/** @type {Player} */ { id }) => {
    const onclick = async () => {
      if (!(await table.send({ type: "finish", winners: [id] }))) return;
      resumes = false;
      closeSheet();
    };
    return h("button.button.big", { key: id, onclick }, named(table.view, id));
  };
  const closed = () => resumes && table.send({ type: "resume" }, { quiet: true });
  openSheet(t("who-won"), () => table.view.seats.map(crown), closed);
}

/** Any key, or a tap anywhere, answers a demand. @param {TableSession} table */
export function listenToTheRoom(table) {
  const hear = async (/** @type {Event} */ event) => {
    const { view } = table;
    if (!isParty(view) || view.status !== "playing" || view.waiting_for.length === 0) return;
    // A button keeps its taps, but not the space bar: Pause may still have the focus.
    const target = /** @type {Element} */ (event.target);
    const isKey = event instanceof KeyboardEvent;
    if (target.closest(`dialog, input, .dock button${isKey ? "" : ", button, a"}`)) return;
    if (isKey && event.key === "Tab") return;
    if (isKey && [" ", "Enter"].includes(event.key)) event.preventDefault();
    const prompt = view.prompts.find(({ key }) => key === "tape.demand");
    if (prompt) return void table.answer(prompt, "reply");
    if (view.state.tape.real) return;
    // It may have fallen on somebody whose phone was put away when the game became a party.
    const { link } = remote(table);
    await link.fetchKey();
    if (link.key) link.send({ type: "answer", value: "reply" }).catch(() => {});
  };
  for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, hear);
  table.on("close", () => {
    for (const kind of ["keydown", "pointerdown"]) removeEventListener(kind, hear);
  });
}
