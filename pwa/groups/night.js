// A group's night as a screen follows it: the open tables, and tonight's standings.

import { get, Problem } from "../core/api.js";
import { here } from "../core/base.js";
import { h } from "../core/dom.js";
import { cover } from "../core/plugins.js";
import { redraw } from "../core/redraw.js";
import { readdress, reopen } from "../core/router.js";
import { device } from "../core/storage.js";
import { allGames, fetchGroup, groupPath, statusText } from "../core/tables.js";
import { rich, richList } from "../core/words.js";
import { following } from "../ui/fetching.js";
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

/** Puts today's code in the address. Opening the page again would close its sheet. @param {Group} group */
function showCode({ id, code }) {
  const [, screen, shown] = here().split("/");
  if (shown !== code && device.get("groups", {})[shown] === id) readdress(`/${screen}/${code}`);
}

/** @param {string} code @param {() => unknown} [changed] */
export async function followNight(code, changed) {
  const [first, games] = await Promise.all([fetchGroup(code), allGames()]);
  let group = first;
  showCode(group);
  let [timer, left] = [0, false];
  const look = async () => {
    try {
      if (!document.hidden) group = await fetchGroup(group.code);
      showCode(group);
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
  const standings = following(() => get(`${groupPath(group.code)}/standings?since=${tonight()}`));
  /** @type {(key: string) => { url: string, qr: string } | null} */
  const invite = following(() => get(`${groupPath(group.code)}/invite`));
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
    invite: () => invite(group.code),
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
      : h("span", statusText(status));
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
