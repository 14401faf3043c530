// Before the start: getting everybody seated.

import { h } from "../../core/dom.js";
import { addBot } from "../../core/tables.js";
import { t } from "../../core/words.js";
import { kitFile } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { checklist, howToPlay } from "../../table/learn/guide.js";
import { eveningScore } from "../../table/play/scores.js";
import { colourPicker } from "../../table/seats/colours.js";
import { onlooker } from "../../table/seats/latecomers.js";
import { botName } from "../../table/seats/bot-names.js";
import { invitation } from "../../table/seats/invite.js";
import { openTv, speakerSwitch } from "./menu.js";
import { setUp } from "./set-up.js";
import { requests } from "../../table/play/waiting.js";
import { takeOver } from "../../table/seats/host.js";
import { addPlayer, seatList } from "../../table/seats/list.js";
import { backToGroup, memberChips } from "../../table/seats/members.js";
import { isSpeaker } from "../../table/sound/speaker.js";

/** @param {TableSession} table */
export function lobby(table) {
  const { view } = table;
  const room = view.seats.length < view.players.max;
  const bot = () => addBot(table.code, botName(view.seats.map(({ name }) => name)));
  const shuffle = () => table.send({ type: "order-seats", shuffle: true });
  return [
    h(
      "main.table-main.lobby",
      { tabindex: 0 },
      // A guest has used it already, and looks first for their own name.
      view.is_host && invitation(table),
      eveningScore(table),
      h(
        "section.stack.tight",
        h(
          "div.heading",
          h("h2", t("at-the-table")),
          h("span.muted", t("number-of", { number: view.seats.length, all: view.players.max })),
        ),
        seatList(table, (player) => [
          colourPicker(table, player),
          (table.plugin.lobbySeat ?? kitFile)(table, player),
        ]),
        room && memberChips(table),
        h(
          "div.row",
          backToGroup(table),
          room &&
            h(
              "button.button",
              { onclick: () => addPlayer(table) },
              icon("plus"),
              view.you.length ? t("share-phone") : t("take-a-seat"),
            ),
          room && view.is_host && h("button.button", { onclick: bot }, icon("bot"), t("add-bot")),
          view.is_host &&
            view.seats.length > 1 &&
            h("button.button", { onclick: shuffle }, icon("shuffle"), t("shuffle")),
          h("button.button", { onclick: () => openTv(table) }, icon("tv"), t("show-on-tv")),
        ),
      ),
      titled(t("how-to-play"), howToPlay(table)),
      setUp(table),
      titled(t("set-up-board"), checklist(table)),
      !view.is_host && invitation(table),
      // Offered to every guest, it would be switched on by several.
      (view.is_host || isSpeaker()) && speakerSwitch(),
    ),
    h(
      "section.dock.lobby-dock",
      { tabindex: -1, "aria-label": t("starting") },
      requests(table),
      h("div.dock-body", starting(table)),
    ),
  ];
}

/** @param {string} title @param {Child} content */
const titled = (title, content) => content && h("section.stack.tight", h("h2", title), content);

/** @param {TableSession} table */
function starting(table) {
  const { view } = table;
  if (!table.member) return h("div.idle", onlooker(table));
  if (!view.is_host)
    return h("div.idle", h("h2", t("you-are-in")), h("p.muted", t("host-starts")), takeOver(table));
  const missing = view.players.min - view.seats.length;
  const label = missing > 0 ? t("waiting-for-more", { missing }) : t("start-game");
  const start = () => table.send({ type: "start" });
  const { beforeStart } = table.plugin;
  const onclick = () => (beforeStart ? beforeStart(table, start) : start());
  return h(
    "button.button.primary.big",
    { "aria-disabled": missing > 0, onclick },
    icon("play"),
    label,
  );
}
