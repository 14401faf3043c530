// Looking after seats: renaming, ordering, moving to another phone, and leaving.

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { reopen } from "../../core/router.js";
import { claimSeat, seatsHeld, takeSeat } from "../../core/tables.js";
import { rich, t } from "../../core/words.js";
import { codeField, menuItem, nameField } from "../../ui/controls.js";
import { iconButton } from "../../ui/icons.js";
import { closeSheet, closeSheetIf, openSheet } from "../../ui/layers.js";
import { avatar, colourName, everybody, named, nameOf, playerOf } from "../../ui/players.js";
import { oneAtATime } from "../../ui/single-flight.js";
import { beforeLeaving } from "./host.js";
import { codeTiles, inviteAddress, qrCode } from "./invite.js";
import { awayMark, isAway, whyOut } from "./row.js";

/** A skip names no prompt, so one that came late would fall on a later move. */
const SKIP_KEEPS_MS = 5000;

/** After a long wait, the server lets any player get past the seat that holds up the table. @param {TableSession} table @param {Seat} seat */
const awaited = ({ member, view }, seat) => member && view.waiting_for.includes(seat);

/** @param {TableSession} table @param {(player: Player) => Child} [under] */
export function seatList(table, under) {
  const { view } = table;
  const item = (/** @type {Player} */ player) => {
    const mine = seatsHeld(view).includes(player.id);
    const manage = () => openSheet(player.label, () => seatMenu(table, player.id));
    return h(
      "li.seat",
      { key: player.id },
      h(
        "div.seat-line",
        avatar(view, player.id),
        h("span.seat-name", named(view, player.id)),
        !(mine && player.picked) && player.colour && h("span.muted", colourName(player.colour)),
        mine && h("span.tag", table.shared ? t("seat-here") : t("you")),
        player.bot && h("span.tag", t("bot")),
        player.out && h("span.tag", whyOut(player)),
        !view.seats.includes(player) && h("span.tag", t("arriving")),
        isAway(table, player) && awayMark(),
        (mine || view.is_host || awaited(table, player.id)) &&
          view.status !== "closed" &&
          iconButton("more", t("seat-options", { name: player.label }), { onclick: manage }),
      ),
      under?.(player),
    );
  };
  return h("ul.seats", everybody(view).map(item));
}

/** Sends it, and closes the sheet if it is accepted. @param {TableSession} table @param {Json} command */
export const sending = (table, command) => () => closeSheetIf(table.send(command));

/** @param {string} title @param {string} warning @param {string} verb @param {() => unknown} act */
export const confirming = (title, warning, verb, act) => () =>
  openSheet(title, () => [
    h("p", warning),
    h("button.button.primary", { onclick: act }, verb),
    h("button.button", { onclick: closeSheet }, t("not-now")),
  ]);

/** @param {TableSession} table @param {Seat} seat */
export const skipping = (table, seat) => () =>
  closeSheetIf(table.send({ type: "skip", seat }, { within: SKIP_KEEPS_MS }));

/** @param {TableSession} table @param {Player} player */
export const giveToABot = (table, { id, label }) =>
  confirming(t("bot-title"), t("bot-warning", { name: label }), t("let-bot-play"), () =>
    beforeLeaving(table, id, sending(table, { type: "remove-seat", seat: id })),
  );

/** The menu's line for sitting out, or for coming back. @param {TableSession} table @param {Player} player */
export function sitting(table, { id: seat, out }) {
  const { allows, status } = table.view;
  const type = out ? "sit-in" : "sit-out";
  return (
    allows?.includes("sit-out") &&
    ["playing", "paused"].includes(status) &&
    menuItem(out ? "play" : "pause", t(type), { onclick: sending(table, { type, seat }) })
  );
}

/** @param {TableSession} table @param {Seat} seat */
function seatMenu(table, seat) {
  const { view } = table;
  const player = playerOf(view, seat);
  if (!player) return h("p", t("seat-gone"));
  const [host, lobby] = [view.is_host, view.status === "lobby"];
  const mine = seatsHeld(view).includes(seat);
  const order = view.seats.map(({ id }) => id);
  const place = order.indexOf(seat);
  const earlier = order.map((id, i) =>
    i === place - 1 ? seat : i === place ? order[place - 1] : id,
  );
  const act = (/** @type {string} */ type) => sending(table, { type, seat });
  return h(
    "div.menu",
    (host || mine) && menuItem("pencil", t("rename"), { onclick: () => rename(table, player) }),
    (host || mine) &&
      menuItem("phone", player.bot ? t("give-seat-to-person") : t("move-seat"), {
        onclick: () => offerPass(table, seat),
      }),
    host &&
      lobby &&
      place > 0 &&
      menuItem("up", t("play-earlier"), {
        onclick: sending(table, { type: "order-seats", seats: earlier }),
      }),
    (host || mine) && sitting(table, player),
    awaited(table, seat) &&
      (host || !mine) &&
      menuItem("skip", t("skip-this-time"), { onclick: skipping(table, seat) }),
    host &&
      !mine &&
      !player.bot &&
      menuItem("crown", t("make-host"), { onclick: act("hand-over") }),
    lobby &&
      menuItem("trash", mine ? t("leave-table") : t("remove"), {
        onclick: () => beforeLeaving(table, seat, act("remove-seat")),
      }),
    !lobby &&
      !player.bot &&
      menuItem("bot", t("bot-takes-over"), { onclick: giveToABot(table, player) }),
  );
}

/** @param {TableSession} table @param {Player} player */
function rename(table, { id, name }) {
  const onsubmit = () => sending(table, { type: "rename", seat: id, name })();
  openSheet(t("rename"), () =>
    h(
      "form.stack",
      { onsubmit },
      nameField(t("name"), name, (typed) => (name = typed), { autofocus: true }),
      h("button.button.primary", t("save")),
    ),
  );
}

/** @param {TableSession} table @param {Seat} seat or "host" */
export async function offerPass(table, seat) {
  const { pass, expires_in_ms } = await post(`${table.path}/passes`, { seat });
  const since = table.view.seq;
  const moved = (/** @type {Entry} */ entry) =>
    entry.seq > since &&
    entry.events.some(({ type, data }) => type === "seat.moved" && data.seat === seat);
  openSheet(t("move-seat-title", { name: nameOf(table.view, seat) }), () =>
    table.history.entries.some(moved)
      ? [
          h("p", t("seat-moved")),
          h("button.button.primary", { onclick: closeSheet }, t("back-to-table")),
        ]
      : h(
          "div.pass.stack",
          qrCode(table, pass),
          h(
            "p",
            rich("scan-pass", {
              address: h("strong.address", { translate: "no" }, inviteAddress(table).href),
            }),
          ),
          codeTiles(pass),
          h("p.muted", t("pass-lasts", { minutes: Math.round(expires_in_ms / 60_000) })),
        ),
  );
}

/** @param {string} code */
export function askForPass(code) {
  let pass = "";
  const onsubmit = async () => {
    await claimSeat(code, pass);
    closeSheet();
    await reopen();
  };
  openSheet(t("take-seat-back"), () =>
    h(
      "form.stack",
      { onsubmit },
      h("p", t("where-is-pass")),
      h("p.muted", t("host-phone-lost")),
      codeField(t("pass"), pass, (typed) => (pass = typed), { autofocus: true }),
      h("button.button.primary", t("take-the-seat")),
    ),
  );
}

/** Somebody with no phone of their own. @param {TableSession} table */
export function addPlayer(table) {
  let name = "";
  const onsubmit = oneAtATime(async () => {
    await takeSeat(table.code, name);
    closeSheet();
  });
  openSheet(t("player-here"), () =>
    h(
      "form.stack",
      { onsubmit },
      h("p.muted", t("no-phone-needed")),
      nameField(t("name"), name, (typed) => (name = typed), { autofocus: true }),
      h("button.button.primary", t("add-player")),
    ),
  );
}
