// A group's night as a screen follows it: the open tables, and tonight's standings.

import { get, Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { cover } from "../core/plugins.js";
import { redraw } from "../core/redraw.js";
import { reopen } from "../core/router.js";
import { allGames, groupPath } from "../core/tables.js";
import { rich, richList, t } from "../core/words.js";
import { STANDS } from "../screens/my-tables.js";
import { following, whenFetched } from "../ui/fetching.js";
import { icon } from "../ui/icons.js";

const POLL_MS = 1500;
/** A night runs past midnight. */
const MORNING_HOUR = 5;

export function tonight() {
  const start = new Date(Date.now() - MORNING_HOUR * 3_600_000);
  start.setHours(MORNING_HOUR, 0, 0, 0);
  return start.toISOString();
}

/** @param {string} code @param {() => unknown} [changed] */
export async function followNight(code, changed) {
  const path = groupPath(code);
  /** @type {[Group & { tables: OpenTable[] }, GameInfo[]]} */
  const [first, games] = await Promise.all([get(path), allGames()]);
  let group = first;
  let [timer, left] = [0, false];
  const look = async () => {
    clearTimeout(timer);
    try {
      if (!document.hidden) group = await get(path);
      await changed?.();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!error.passing && !left) return reopen();
    }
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
    leaders: () =>
      standings(`${results()} ${group.members.map(({ name }) => name)}`)?.players ?? [],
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
