// The owner's video on screen: it fills the TV, under as little as a table needs to see.

import { h } from "../../core/dom.js";
import { rich, t } from "../../core/words.js";
import { fileButton } from "../../ui/files.js";
import { icon, iconButton } from "../../ui/icons.js";
import { avatar, named } from "../../ui/players.js";
import { countdown, keepTicking, minutes } from "../../ui/time.js";
import { playerOf } from "./player.js";

/** @typedef {import("./player.js").Player} FilmPlayer */

const NEWS_MS = 8000;

/** @param {TableSession} table */
export function chooseFilm(table) {
  const player = playerOf(table);
  const label = player.file ? t("another-film") : t("own-film");
  return h(
    "div.choose-film.stack.tight",
    fileButton(label, (file) => player.choose(file)),
    h("p.muted", { role: "status" }, player.trouble || t("film-about")),
  );
}

/** For the host to read out to a screen that is not their own. @param {TableSession} table */
export function screenKey(table) {
  if (!table.view.is_host) return null;
  const { link } = playerOf(table);
  const show = () => link.fetchKey();
  return link.key
    ? h("p", rich("screen-key", { key: h("b.screen-key", { translate: "no" }, link.key) }))
    : h("button.button", { onclick: show }, icon("tv"), t("show-screen-key"));
}

/** @param {Scene} scene @param {OverVideo} [own] */
export function film({ view, table, mode }, own) {
  if (!table) return null;
  const player = playerOf(table);
  // The winner's banner is under it.
  if (!player.isLoaded || view.winners.length) return null;
  keepTicking();
  const mount = (/** @type {Element} */ frame) => frame.append(player.video);
  return h(
    "section.film",
    { "aria-label": t("your-video"), class: { marking: player.marking } },
    h("div.frame", { mount, class: { "sound-only": !player.video.videoWidth } }),
    player.marking
      ? marking(player)
      : [controls(table, player), mode === "tv" && overlay(table, player, own)],
  );
}

/** @param {FilmPlayer} player */
function marking(player) {
  const time = minutes(1000 * player.video.currentTime);
  const again = player.start !== null;
  return h(
    "div.film-bar",
    h("p.grow", t("wind-to-start")),
    h(
      "button.button.primary",
      { onclick: () => player.mark(player.video.currentTime) },
      again && player.hasBegun ? t("next-starts-here", { time }) : t("starts-here", { time }),
    ),
    again
      ? h("button.button", { onclick: () => player.setMarking(false) }, t("keep-mark"))
      : iconButton("close", t("eject"), { onclick: () => player.eject() }),
  );
}

/** @param {import("../screen-link.js").ScreenLink} link */
export function linkForm(link) {
  const linkUp = (/** @type {SubmitEvent} */ { target }) => {
    link.key = String(new FormData(/** @type {HTMLFormElement} */ (target)).get("key"));
  };
  return h(
    "form.row",
    { onsubmit: linkUp },
    h(
      "label.row",
      t("enter-screen-key"),
      h("input", { type: "text", name: "key", required: true, autocomplete: "off", size: 7 }),
    ),
    h("button.button", t("link-screen")),
  );
}

/** @param {TableSession} table @param {FilmPlayer} player */
function controls(table, player) {
  const { video, link } = player;
  const fill = () => document.documentElement.requestFullscreen();
  // Only a linked screen can hold the clock meanwhile.
  const canWind = Boolean(link.key) || !(player.hasBegun && table.view.clock.running);
  return h(
    "div.film-bar",
    !link.key && linkForm(link),
    h("span.grow"),
    video.muted &&
      h(
        "button.button.primary",
        { onclick: () => (video.muted = false) },
        icon("sound"),
        t("unmute-video"),
      ),
    table.mode === "tv" &&
      !document.fullscreenElement &&
      iconButton("expand", t("full-screen"), { onclick: fill }),
    canWind && iconButton("flag", t("mark-again"), { onclick: () => player.setMarking(true) }),
    iconButton("close", t("eject"), { onclick: () => player.eject() }),
  );
}

/** @param {TableSession} table @param {FilmPlayer} player @param {OverVideo} own */
function overlay(table, player, { caption = latestNews(table), news, beside } = {}) {
  const { view, clock } = table;
  const notice = noticeOf(table, player);
  const rolling = view.clock.video?.rolling;
  const left = (view.clock.limit_ms ?? 0) - (rolling ? Math.max(0, clock) : 0);
  const chip = (/** @type {Player} */ { id }) =>
    h(
      "li",
      { key: id, "aria-current": view.waiting_for.includes(id) },
      avatar(view, id),
      named(view, id),
      beside?.(id),
    );
  return [
    notice && h("p.film-notice", { role: "status" }, notice),
    news && h("div.film-news", news),
    caption && h("p.film-cue", caption),
    h(
      "ul.film-players",
      view.seats.map(chip),
      h("li.film-clock", h("span", { role: "timer" }, minutes(left + 999))),
    ),
  ];
}

/** @param {TableSession} table */
function latestNews({ view, age, clock }) {
  const { events = [], undone } = view.recent.at(-1) ?? {};
  const lines = events.filter(({ secret }) => !secret).map(({ text }) => text);
  const news = !undone && age < NEWS_MS && lines.join(" ").trim();
  const until = view.clock.waits_until_ms;
  return until === undefined ? news : [news, " ", countdown(until - clock)];
}

/** @param {TableSession} table @param {FilmPlayer} player */
function noticeOf({ view, clock }, { held, hasEnded, link }) {
  if (held) return t("video-stalled");
  if (view.status === "paused") return t("paused");
  if (!view.clock.video?.rolling) return t("video-is-ready");
  if (clock < 0) return Math.ceil(-clock / 1000);
  if (!hasEnded) return null;
  const onclick = () => link.send({ type: "answer", value: { file: "over" } });
  return link.key
    ? [t("has-video-ended"), h("button.button.primary", { onclick }, t("video-ended"))]
    : t("end-it-on-a-phone");
}
