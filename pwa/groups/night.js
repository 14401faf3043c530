// A group's night as a screen follows it: the open tables, and tonight's standings.

import { get, Problem } from "../core/api.js";
import { here, withBase } from "../core/base.js";
import { h } from "../core/dom.js";
import { cover } from "../core/plugins.js";
import { redraw } from "../core/redraw.js";
import { reopen } from "../core/router.js";
import { device } from "../core/storage.js";
import { allGames, groupPath, groupsOfMine } from "../core/tables.js";
import { rich, richList, t } from "../core/words.js";
import { STANDS } from "../screens/my-tables.js";
import { following, whenFetched } from "../ui/fetching.js";
import { icon } from "../ui/icons.js";

const POLL_MS = 1500;
/** A merge or a correction changes the standings, and shows in no open table. */
const STANDINGS_KEEP_MS = 20_000;
/** A night runs past midnight. */
const MORNING_HOUR = 5;

export function tonight() {
  const start = new Date(Date.now() - MORNING_HOUR * 3_600_000);
  start.setHours(MORNING_HOUR, 0, 0, 0);
  return start.toISOString();
}

/**
 * A member's open page or bookmark goes on to whichever code has replaced its own.
 * @param {string} code @returns {Promise<Group & { tables: OpenTable[] }>}
 */
async function fetchNight(code) {
  const known = device.get("groups", {});
  const group = await get(groupPath(code)).catch(async (error) => {
    const changed = error instanceof Problem && error.status === 404;
    const now = changed && (await groupsOfMine()).find(({ id }) => id === known[code]);
    if (!now) throw error;
    history.replaceState(null, "", withBase(`/${here().split("/")[1]}/${now.code}`));
    return get(groupPath(now.code));
  });
  if (!known[group.code]) device.set("groups", { ...known, [group.code]: group.id });
  return group;
}

/** @param {string} code @param {() => unknown} [changed] */
export async function followNight(code, changed) {
  const [first, games] = await Promise.all([fetchNight(code), allGames()]);
  let group = first;
  const path = groupPath(group.code);
  let [timer, left] = [0, false];
  const look = async () => {
    try {
      if (!document.hidden) group = await get(path);
      if (!left) await changed?.();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!error.passing && !left) return reopen();
    }
    clearTimeout(timer);
    if (!left) timer = setTimeout(look, POLL_MS);
    redraw();
  };
  timer = setTimeout(look, POLL_MS);
  /** @type {(key: string) => Standings | null} */
  const standings = following(() => get(`${path}/standings?since=${tonight()}`));
  const results = () => group.tables.map((each) => `${each.code} ${each.winners}`);
  return {
    get group() {
      return group;
    },
    games,
    look,
    leaders() {
      const period = Math.floor(Date.now() / STANDINGS_KEEP_MS);
      return (
        standings(`${period} ${results()} ${group.members.map(({ name }) => name)}`)?.players ?? []
      );
    },
    /** @type {() => { url: string, qr: string } | null} */
    invite: whenFetched(() => get(`${path}/invite`)),
    leave() {
      left = true;
      clearTimeout(timer);
    },
  };
}

/** @param {OpenTable} table @param {GameInfo[]} games */
export function tableLine({ code, game, preset, title, status, names, turn, winners }, games) {
  const info = games.find(({ id }) => id === game);
  const tile = info?.presets.find(({ id }) => id === preset);
  const people = (/** @type {string[]} */ some) =>
    h("span", richList(some.map((name) => h("bdi", name))));
  const now = winners.length
    ? h("span.won-by", icon("crown"), " ", rich("won-by", { names: people(winners) }))
    : status === "playing" && turn
      ? h("b", rich("group-turn", { name: h("bdi", turn) }))
      : h("span", t(`status-${STANDS[status] ?? "playing"}`));
  return [
    cover(game, tile),
    h(
      "span.grow",
      h("strong", h("bdi", title || ((tile ?? info)?.title ?? game))),
      h("span.muted", people(names)),
      now,
    ),
    h("span.tag.table-code", code),
  ];
}
