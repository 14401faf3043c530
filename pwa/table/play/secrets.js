// A seat's secrets. On a shared device they show only after that player says that they hold it.

import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { rich, t } from "../../core/words.js";
import { promptCard } from "../../prompts/card.js";
import { isSettling, unsettle } from "../../prompts/tap-guard.js";
import { fold } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { avatar, named } from "../../ui/players.js";
import { countdown } from "../../ui/time.js";
import { isAboutTheVideo } from "../video/index.js";

export const SECRET_MS = 15_000;
const TOUCHES = ["click", "input", "keydown"];

/** @param {TableSession} table @param {Prompt} prompt */
const isSecret = (table, prompt) => table.plugin.secret?.(prompt) ?? true;

/** @param {TableSession} table @param {Prompt} prompt */
export const isVeiled = (table, prompt) => isSecret(table, prompt) && prompt.seat !== table.seat;

/** Covers up again once the holder is done, anything new is asked, or the phone is left alone. @param {TableSession} table */
export function guardSecrets(table) {
  let timer = 0;
  const cover = () => {
    table.holder = null;
    redraw();
  };
  const touched = () => {
    clearTimeout(timer);
    timer = setTimeout(cover, SECRET_MS);
  };
  table.on("view", (view, before) => {
    const asked = (/** @type {View} */ { prompts }) => prompts.filter((prompt) => !prompt.optional);
    const holds = (/** @type {Prompt} */ prompt) => prompt.seat === table.holder;
    const isNew = (/** @type {Prompt} */ { id }) => !before.prompts.some((each) => each.id === id);
    const [now, then] = [asked(view), asked(before)];
    const changed = now.length !== then.length || now.some(isNew);
    // A secret follows its holder's own tap. Otherwise the phone may be lying on the table.
    const stillTheirs = now.some(holds) && (table.sending || !now.filter(holds).some(isNew));
    // The phone goes round the table for a vote, and anybody may be holding it afterwards.
    if ((changed && !stillTheirs) || view.status !== before.status) cover();
  });
  document.addEventListener("visibilitychange", cover);
  for (const touch of TOUCHES) document.addEventListener(touch, touched, true);
  table.on("close", () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", cover);
    for (const touch of TOUCHES) document.removeEventListener(touch, touched, true);
  });
}

/** @param {TableSession} table @param {Prompt} prompt the first that waits behind it */
export function handOver(table, prompt) {
  const [{ view }, { seat }] = [table, prompt];
  // A double tap must neither open the next player's hand nor play from it.
  const onclick = () => {
    if (isSettling(table, prompt)) return;
    table.holder = seat;
    unsettle(table, view.prompts);
    if (prompt.awaits_phone) table.send({ type: "ready", seat }, { quiet: true });
  };
  return h(
    "div.idle.hand-over",
    { key: seat, "data-state": isSettling(table, prompt) ? "settling" : "open" },
    h(
      "div.awaited",
      avatar(view, seat),
      // Their own time starts afresh when they take the phone, but it does not wait for ever.
      prompt.deadline !== null && countdown(prompt.deadline - table.clock),
    ),
    h("h2", rich("pass-phone", { name: named(view, seat) })),
    h("p.muted", t("next-is-secret")),
    h(
      "button.button.primary.big",
      { onclick },
      icon("eye"),
      h("span", rich("i-am", { name: named(view, seat) })),
    ),
  );
}

/**
 * The part of a sheet that shows a seat's secret. It hides itself when left alone or put away.
 * @param {TableSession} table @param {Seat} seat @param {() => Child} draw
 * @param {boolean} asked whether opening the sheet was asking to see it
 * @returns {() => Child}
 */
export function secretly(table, seat, draw, asked) {
  /** @type {"covered" | "asked" | "claimed"} It is claimed once somebody says that it is theirs. */
  let state = asked ? "asked" : "covered";
  let timer = 0;
  const cover = () => {
    state = "covered";
    redraw();
  };
  const touched = () => {
    clearTimeout(timer);
    timer = setTimeout(cover, SECRET_MS);
    document.addEventListener("visibilitychange", cover, { once: true });
  };
  const claim = () => {
    state = "claimed";
    touched();
  };
  touched();
  return () =>
    // A shared phone may change hands while this is open.
    state === "claimed" || (state === "asked" && table.seat === seat)
      ? h("div.stack", { onclick: touched, oninput: touched }, draw())
      : h(
          "button.button.primary.big",
          { onclick: claim },
          icon("eye"),
          h(
            "span",
            table.shared ? rich("i-am", { name: named(table.view, seat) }) : t("show-secret"),
          ),
        );
}

/** The holder's hand, and what may be done at any time. @param {TableSession} table @param {Scene} scene */
export function privateCorner(table, scene) {
  const { view, seat, plugin } = table;
  const drawn = (/** @type {Prompt} */ prompt) =>
    (view.clock.video && isAboutTheVideo(prompt)) ||
    plugin.omits?.includes("offers") ||
    plugin.drawsOffer?.(prompt, view);
  const offers = view.prompts.filter(
    (prompt) => prompt.optional && !isVeiled(table, prompt) && !drawn(prompt),
  );
  const hasSecrets =
    plugin.hand || !plugin.secret || view.prompts.some((prompt) => isSecret(table, prompt));
  const offer = (/** @type {Prompt} */ prompt) =>
    h(
      "div",
      { key: `${prompt.key} ${prompt.seat}` },
      fold(
        table.shared
          ? rich("prompt-of", { name: named(view, prompt.seat), prompt: prompt.text })
          : prompt.text,
        promptCard(table, prompt),
      ),
    );
  return [
    table.shared && hasSecrets && peeking(table),
    seat && plugin.hand?.(scene, seat),
    offers.length > 0 &&
      h("section.offers.stack.tight", h("h2", t("at-any-time")), offers.map(offer)),
  ];
}

/** @param {TableSession} table */
function peeking(table) {
  const { view, holder } = table;
  const chip = (/** @type {Seat} */ seat) =>
    h(
      "button.chip",
      {
        key: seat,
        "aria-pressed": seat === holder,
        onclick: () => (table.holder = seat === holder ? null : seat),
      },
      icon(seat === holder ? "eye" : "lock"),
      named(view, seat),
    );
  return h(
    "fieldset.field.peeking",
    h("legend.label", t("look-at-secrets")),
    h("div.chips", view.you.map(chip)),
  );
}
