// The table's menu.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { go } from "../../core/router.js";
import { setTheme, theme } from "../../core/styles.js";
import { t } from "../../core/words.js";
import { openDevices } from "../../devices/index.js";
import { canBeMended, openCorrection, receipt } from "../../dispute/index.js";
import { choiceField, menuItem, switchField } from "../../ui/controls.js";
import { copyable } from "../../ui/copy.js";
import { icon } from "../../ui/icons.js";
import { checklist, guideOf, openHowToPlay } from "../../table/learn/guide.js";
import { hintsSwitch } from "../../table/learn/hints.js";
import { languageButton } from "../../ui/language.js";
import { closeSheet, openSheet, rulesAddress } from "../../ui/layers.js";
import { turnClockField } from "../../ui/options.js";
import { canFinish, openFinish } from "../../table/play/finish.js";
import { chimeSwitch } from "../../table/sound/chime.js";
import { canTakeOver, claimHost } from "../../table/seats/host.js";
import { addressForPhones, invitation } from "../../table/seats/invite.js";
import {
  addPlayer,
  askForPass,
  confirming,
  offerPass,
  seatList,
  sending,
  sitting,
} from "../../table/seats/list.js";
import { isSpeaker, setSpeaker } from "../../table/sound/speaker.js";

const themes = () =>
  ["auto", "light", "dark"].map((value) => ({ value, label: t(`theme-${value}`) }));

export const speakerSwitch = () =>
  switchField([t("speak-here"), h("small.muted", t("speak-here-note"))], isSpeaker(), setSpeaker);

/** @param {TableSession} table */
export function openMenu(table) {
  openSheet(table.game.title, () => {
    const { status, is_host: host, you, seats } = table.view;
    return [
      h(
        "div.menu",
        table.member &&
          canBeMended(table.view) &&
          menuItem("pencil", t("board-is-right"), {
            onclick: () => openCorrection(table),
          }),
        host &&
          status === "playing" &&
          menuItem("pause", t("pause"), { onclick: sending(table, { type: "pause" }) }),
        you.length === 1 && seats.map((each) => each.id === you[0] && sitting(table, each)),
        table.member &&
          canFinish(table.view) &&
          menuItem("flag", t("finish-now"), { onclick: () => openFinish(table) }),
        host &&
          canFinish(table.view) &&
          table.view.allows?.includes("lighten") &&
          menuItem("eye", t("lighten"), { onclick: lightening(table) }),
        languageButton("menu-item"),
        menuItem("people", t("players-and-seats"), { onclick: () => openSeats(table) }),
        canTakeOver(table.view) &&
          menuItem("crown", t("take-over-as-host"), { onclick: () => claimHost(table) }),
        menuItem("tv", t("show-on-tv"), { onclick: () => openTv(table) }),
        menuItem("bulb", t("how-to-play"), {
          onclick: () => openHowToPlay(table.game, () => guideOf(table)),
        }),
        checklist(table) &&
          menuItem("check", t("set-up-board"), {
            onclick: () => openSheet(t("set-up-board"), () => checklist(table)),
          }),
        menuItem("book", t("rulebook"), { href: rulesAddress(table.game.id) }),
        table.member &&
          status !== "lobby" &&
          menuItem("play", t("replay"), { href: `/replay/${table.code}` }),
        table.member &&
          menuItem("more", t("more"), { class: "more", onclick: () => openMore(table) }),
      ),
      host && canFinish(table.view) && turnClock(table),
      speakerSwitch(),
      you.length === 1 && chimeSwitch(),
      hintsSwitch(),
      choiceField(t("theme"), themes(), theme(), setTheme),
      h("div.menu", menuItem("home", t("home"), { href: "/" })),
    ];
  });
}

/** @param {TableSession} table */
const lightening = (table) =>
  confirming(
    t("lighten"),
    t("lighten-warning"),
    t("lighten-now"),
    sending(table, { type: "configure", options: { tracking: "light" } }),
  );

/** @param {TableSession} table */
const turnClock = (table) =>
  turnClockField(
    table.game.options.turn_seconds.title,
    table.view.options.turn_seconds,
    (seconds) => table.send({ type: "configure", options: { turn_seconds: seconds } }),
  );

/** What few tables need. @param {TableSession} table */
const openMore = (table) =>
  openSheet(t("more"), () => [
    h(
      "div.menu",
      menuItem("plug", t("gadgets-and-webhooks"), { onclick: () => openDevices(table) }),
      table.view.is_host && endings(table),
    ),
    receipt(table),
  ]);

/** @param {TableSession} table */
function endings(table) {
  const close = () =>
    openSheet(t("close-table-title"), () => {
      const running = canFinish(table.view);
      const onclick = sending(table, { type: "close" });
      return [
        h("p", running ? t("close-unfinished-warning") : t("close-table-warning")),
        running &&
          h("button.button.primary", { onclick: () => openFinish(table) }, t("finish-now")),
        h("button.button", { onclick, class: { primary: !running } }, t("close-table")),
        h("button.button", { onclick: closeSheet }, t("not-now")),
      ];
    });
  const erase = confirming(
    t("delete-table-title"),
    t("delete-table-warning"),
    t("delete-table"),
    async () => {
      await api("DELETE", table.path);
      await go("/");
    },
  );
  // A full store cannot close a table, and deleting is what makes room.
  return [
    table.view.status !== "closed" && menuItem("flag", t("close-table"), { onclick: close }),
    menuItem("trash", t("delete-table"), { onclick: erase }),
  ];
}

/** @param {TableSession} table */
function openSeats(table) {
  openSheet(t("players-and-seats"), () => [
    seatList(table),
    h(
      "div.menu",
      table.view.is_host &&
        table.view.allows?.includes("join") &&
        canFinish(table.view) &&
        menuItem("plus", t("player-here"), { onclick: () => addPlayer(table) }),
      menuItem("phone", t("have-a-seat"), { onclick: () => askForPass(table.code) }),
      table.view.is_host &&
        menuItem("crown", t("host-elsewhere"), { onclick: () => offerPass(table, "host") }),
    ),
    invitation(table),
  ]);
}

/** @param {TableSession} table */
export function openTv(table) {
  const href = `/tv/${table.code}`;
  openSheet(t("show-on-tv"), () => [
    h("p", t("tv-address")),
    copyable(addressForPhones(table, href)),
    h("a.button", { href, target: "_blank" }, icon("tv"), t("open-here")),
  ]);
}
