// Somebody with no seat asks for one, and the host answers.

import { api, keepToken, post, randomId } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { reopen } from "../../core/router.js";
import { device } from "../../core/storage.js";
import { groupOf, keepEntropy, ownMember } from "../../core/tables.js";
import { rich, t } from "../../core/words.js";
import { nameField } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { closeSheet, openSheet } from "../../ui/layers.js";
import { everybody, nameOf, playerOf } from "../../ui/players.js";
import { oneAtATime } from "../../ui/single-flight.js";
import { askForPass } from "./list.js";

/** @param {TableSession} table @returns {string | null} */
const ownRequest = ({ code }) => device.get(`asked.${code}`);

/** Not once another has the seat, or the game is over. @param {View} view @param {Seat | null} seat */
const isOnOffer = (view, seat) => seat && playerOf(view, seat)?.bot && view.status !== "over";

/** Whether the host can still say yes to a request for it. @param {View} view @param {Seat | null} seat */
const isOpen = (view, seat) => !seat || isOnOffer(view, seat) || view.status === "over";

/** @param {View} view */
const hasRoom = (view) => Boolean(view.allows?.includes("join"));

/** @param {TableSession} table @param {string} id */
const drop = (table, id) => api("DELETE", `${table.path}/requests/${id}`);

/** What a phone with no seat is told, and can do. It may be a player's new one. @param {TableSession} table */
export function onlooker(table) {
  const { view, code, connected } = table;
  const asked = view.requests?.find(({ id }) => id === ownRequest(table));
  if (asked) return waiting(table, asked);
  const lobby = view.status === "lobby";
  const open = connected && view.status !== "closed";
  const bots = view.seats.filter(({ id }) => isOnOffer(view, id));
  const people = everybody(view).filter(({ bot }) => !bot).length;
  const promised = view.requests?.filter((each) => each.promised).length ?? 0;
  const later = !lobby && (hasRoom(view) || people + promised < view.players.max);
  const full = view.seats.length >= view.players.max;
  const state = lobby
    ? full
      ? t("watching-full")
      : t("seat-came-free")
    : view.status === "over" || view.status === "closed"
      ? t("watching-over")
      : t("watching-started");
  return [
    h("p", ownRequest(table) && open ? t("watching-refused") : state),
    open &&
      h(
        "div.row",
        (bots.length > 0 || later) &&
          h(
            "button.button.primary",
            { onclick: () => ask(table, bots, later) },
            icon("plus"),
            t("ask-to-play"),
          ),
        h("button.button", { onclick: () => askForPass(code) }, t("have-a-seat")),
      ),
  ];
}

/** @param {TableSession} table @param {SeatRequest} request */
function waiting(table, { id, seat, promised }) {
  const withdraw = async () => {
    // First, or the view that follows would read as the host's refusal.
    device.set(`asked.${table.code}`, null);
    await drop(table, id).catch((error) => {
      device.set(`asked.${table.code}`, id);
      throw error;
    });
  };
  const gone = !isOpen(table.view, seat);
  const words = promised ? t("place-in-rematch") : gone ? t("seat-went") : t("asked-for-seat");
  return [h("p", words), h("button.button.quiet", { onclick: withdraw }, t("never-mind"))];
}

/** @param {TableSession} table @param {Player[]} bots @param {boolean} later */
async function ask(table, bots, later) {
  const me = ownMember(await groupOf(table.code));
  let name = me?.name ?? device.get("name", "");
  const [secret, entropy] = [randomId(), randomId()];
  const onsubmit = oneAtATime(async (/** @type {SubmitEvent} */ { submitter }) => {
    const seat = submitter?.dataset.seat;
    const id = `${secret} ${seat} ${name}`;
    const made = await post(`${table.path}/requests`, { id, name, seat, entropy });
    keepToken(made.token);
    device.set(`late-entropy.${table.code}`, seat ? null : entropy);
    device.set(`asked.${table.code}`, made.request);
    device.set("name", name);
    closeSheet();
    // The table must hear this phone's token, which may be new.
    await reopen();
  });
  const forSeat = (/** @type {Player} */ { id, label }) =>
    h(
      "button.button.primary",
      { "data-seat": id },
      icon("bot"),
      t("take-over-from", { bot: label }),
    );
  openSheet(t("ask-to-play"), () =>
    h(
      "form.stack",
      { onsubmit },
      !me && nameField(t("your-name"), name, (typed) => (name = typed), { autofocus: true }),
      hasRoom(table.view) && h("button.button.primary", icon("plus"), t("join-now")),
      bots.map(forSeat),
      later && !hasRoom(table.view) && h("button.button", icon("again"), t("play-in-rematch")),
    ),
  );
}

/** @param {TableSession} table */
function sitDown({ code, view }) {
  const entropy = device.get(`late-entropy.${code}`);
  if (entropy && view.seats.at(-1)?.id === view.you[0]) keepEntropy(code, view.you[0], entropy);
  for (const key of ["asked", "late-entropy"]) device.set(`${key}.${code}`, null);
}

/** For the host to answer. @param {TableSession} table */
export function seatRequests(table) {
  const { view } = table;
  if (view.you.length > 0 && ownRequest(table)) sitDown(table);
  const {
    id,
    name,
    seat = null,
  } = view.requests?.find((each) => !each.promised && isOpen(view, each.seat)) ?? {};
  if (!view.is_host || !id) return null;
  const who = { name: h("bdi", name) };
  const asks =
    seat && isOnOffer(view, seat)
      ? rich("asks-for-seat", { ...who, bot: nameOf(view, seat) })
      : hasRoom(view)
        ? rich("asks-to-join", who)
        : rich("asks-for-rematch", who);
  const grant = () => post(`${table.path}/requests/${id}/grant`);
  return h(
    "div.request",
    { key: id, role: "alert" },
    h("p", asks),
    h("button.button", { onclick: grant }, t("let-them-in")),
    h("button.button.quiet", { onclick: () => drop(table, id) }, t("not-now")),
  );
}
