// /g/CODE: a group. A newcomer gives their name once; a member sees the tables and the standings.

import { api, post, Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { go, reopen, setTitle } from "../core/router.js";
import { device } from "../core/storage.js";
import { loadStyles } from "../core/styles.js";
import { create, fetchView, inGroup, ownMember, takeSeat, tidyCode } from "../core/tables.js";
import { loadWords, t } from "../core/words.js";
import { fold, menuItem, nameField } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { icon, iconButton } from "../ui/icons.js";
import { closeSheet, openSheet } from "../ui/layers.js";
import { oneAtATime } from "../ui/single-flight.js";
import { winsChart } from "../ui/standings.js";
import { followNight, tableLine } from "./night.js";
import { openStandings } from "./standings.js";

/** @typedef {Awaited<ReturnType<typeof followNight>>} Night */

/** @param {unknown} error */
export const isNoMember = (error) => error instanceof Problem && [401, 403].includes(error.status);

export const loadGroupParts = () =>
  Promise.all([
    loadWords("ui", "home", "groups"),
    loadStyles(
      "/styles/controls.css",
      "/styles/home.css",
      "/styles/learn.css",
      "/groups/style.css",
    ),
  ]);

/** @param {string} typed @returns {Promise<Page>} */
export default async function groupPage(typed) {
  const code = tidyCode(typed);
  await loadGroupParts();
  try {
    const night = await followNight(code);
    return { draw: () => draw(night), leave: night.leave };
  } catch (error) {
    if (!isNoMember(error)) throw error;
    const form = naming(t("your-name"), t("join"), device.get("name", ""), (name) =>
      join(code, name),
    );
    return { draw: () => h("main.page", h("h1", t("join-the-group")), form()) };
  }
}

/** @param {string} code @param {string} name */
const join = (code, name) =>
  inGroup(code, (path) => create(`${path}/members`, { name })).then(reopen);

/** @param {string} label @param {string} verb @param {string} name @param {(name: string) => Promise<unknown>} then */
export function naming(label, verb, name, then) {
  const onsubmit = oneAtATime(() => then(name));
  return () =>
    h(
      "form.stack",
      { onsubmit },
      nameField(label, name, (typed) => (name = typed)),
      h("button.button.primary", verb),
    );
}

/** @param {Night} night */
function draw(night) {
  const { group, games } = night;
  const [me, leaders] = [ownMember(group), night.leaders()];
  const titleOf = (/** @type {string} */ game, preset = "") => {
    const info = games.find(({ id }) => id === game);
    return (info?.presets.find(({ id }) => id === preset) ?? info)?.title ?? game;
  };
  const open = (/** @type {OpenTable} */ table) => {
    // One who has a seat already, or finds the table full, goes to it all the same.
    const sit = async () => {
      if (me && table.status === "lobby" && (await fetchView(table.code)).you.length === 0)
        await takeSeat(table.code, me);
    };
    const onclick = () =>
      sit()
        .catch(() => {})
        .then(() => go(`/t/${table.code}`));
    return h(
      "li",
      { key: table.code },
      h("button.known-table", { onclick }, tableLine(table, games)),
    );
  };
  const start = (/** @type {GameInfo} */ { id, title, presets }) =>
    [{ id: "", title }, ...presets.filter(({ tile }) => tile)].map((each) =>
      menuItem("play", each.title, { href: `/new/${id}?group=${group.code}&preset=${each.id}` }),
    );
  const add = () =>
    openSheet(
      t("add-a-member"),
      naming(me ? t("member-name") : t("your-name"), t("add-a-member"), "", (name) =>
        join(group.code, name),
      ),
    );
  setTitle(group.name);
  return h(
    "main.page.group",
    h(
      "header.heading",
      h("h1", h("bdi", group.name)),
      iconButton("home", t("home"), { href: "/" }),
    ),
    !me && h("button.button.primary", { onclick: add }, t("join-the-group")),
    h("ul.known-tables", group.tables.map(open)),
    h(
      "button.button.primary.big",
      { onclick: () => openSheet(t("start-a-table"), () => h("div.menu", games.flatMap(start))) },
      icon("plus"),
      t("start-a-table"),
    ),
    h(
      "section.stack.tight",
      h(
        "div.heading",
        h("h2", t("tonight")),
        h(
          "button.button",
          { onclick: () => openStandings(titleOf, group.code, group.is_maker) },
          icon("crown"),
          t("standings"),
        ),
      ),
      leaders.length ? winsChart(leaders) : h("p.muted", t("no-finished-game")),
    ),
    fold(
      t("members"),
      h(
        "div.menu",
        group.members.map((member) => memberLine(night, member)),
      ),
      me && h("button.button", { onclick: add }, icon("plus"), t("add-a-member")),
    ),
    invitation(night),
  );
}

/** @param {Night} night @param {Member} member */
function memberLine(night, { id, name, you, screen, phone }) {
  const { group, look } = night;
  const change = (/** @type {string} */ method, /** @type {Json} */ body = undefined) =>
    inGroup(group.code, (path) => api(method, `${path}/members/${id}`, { body }))
      .then(look)
      .then(closeSheet);
  const form = naming(t("member-name"), t("rename-member"), name, (typed) =>
    change("PATCH", { name: typed }),
  );
  const remove = async () => {
    await change("DELETE");
    if (phone && !you) offerNewCode(group, t("still-has-code"));
  };
  const onclick = () =>
    openSheet(name, () => [
      form(),
      h("button.button", { onclick: remove }, icon("trash"), t("remove-member")),
    ]);
  return menuItem(screen ? "tv" : "people", h("bdi", name), {
    key: id,
    onclick,
    "aria-disabled": !you && !group.is_maker,
  });
}

/** @param {Group} group @param {string} [why] */
function offerNewCode(group, why) {
  const change = oneAtATime(async () =>
    go(`/g/${(await inGroup(group.code, (path) => post(`${path}/code`))).code}`, { replace: true }),
  );
  openSheet(t("change-the-code"), () => [
    why && h("p", why),
    h("p", t("old-code-stops")),
    h("button.button.primary", { onclick: change }, t("change-the-code")),
  ]);
}

/** @param {Night} night */
function invitation({ group, invite }) {
  const shown = invite();
  const confirm = () => offerNewCode(group);
  return (
    shown &&
    h(
      "section.stack.tight",
      h("h2", t("invite-people")),
      h("img.qr", { src: shown.qr, width: 200, height: 200, alt: t("group-qr") }),
      h("p.group-code", { translate: "no" }, group.code.replace(/.{4}\B/g, "$& ")),
      copyable(shown.url),
      h("a.button", { href: `/tv/${group.code}` }, icon("tv"), t("group-on-tv")),
      group.is_maker && h("button.button.quiet", { onclick: confirm }, t("change-the-code")),
    )
  );
}
