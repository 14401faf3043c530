// Standings over this phone's finished games or a group's, with their download and the merging of names.

import { get, post, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { loadStyles } from "../core/styles.js";
import { inGroup } from "../core/tables.js";
import { rich, t } from "../core/words.js";
import { choiceField, fold, textField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/layers.js";
import { headToHead, winsChart } from "../ui/standings.js";
import { tonight } from "./night.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const DOWNLOAD_STARTS_MS = 10_000;

/** @param {(game: string, preset: string) => string} titleOf @param {string} [group] its code */
export async function openStandings(titleOf, group, mayMerge = true) {
  /** @template T @param {(whose: string) => Promise<T>} call */
  const ask = (call) => (group ? inGroup(group, call) : call("/me"));
  /** @type {[Standings, unknown]} */
  let [standings] = await Promise.all([
    ask((whose) => get(`${whose}/standings`)),
    loadStyles("/styles/learn.css"),
  ]);
  const everPlayed = standings.games.length > 0;
  let query = "";
  const pair = { name: "", into: "" };
  const season = { kind: "all-time", since: "", until: "" };

  /** From one local midnight to the one after the last day. */
  const when = () => {
    const midnight = (/** @type {string} */ day, days = 0) =>
      new Date(new Date(`${day}T00:00`).getTime() + days * DAY_MS).toISOString();
    const { kind, since, until } = season;
    const between = {
      ...(since && { since: midnight(since) }),
      ...(until && { until: midnight(until, 1) }),
    };
    return String(
      new URLSearchParams(
        kind === "tonight" ? { since: tonight() } : kind === "a-season" ? between : {},
      ),
    );
  };
  const show = async (wanted = query) => {
    query = wanted;
    const asked = `${query}&${when()}`;
    const fetched = await ask((whose) => get(`${whose}/standings?${asked}`));
    if (asked === `${query}&${when()}`) standings = fetched;
  };
  const choose =
    (/** @type {"kind" | "since" | "until"} */ part) => (/** @type {string} */ value) => {
      season[part] = value;
      return show();
    };
  const seasons = () => [
    choiceField(
      t("standings-when"),
      [
        { value: "tonight", label: t("tonight") },
        { value: "a-season", label: t("a-season") },
        { value: "all-time", label: t("all-time") },
      ],
      season.kind,
      choose("kind"),
    ),
    season.kind === "a-season" && [
      textField(t("season-since"), season.since, choose("since"), { type: "date" }),
      textField(t("season-until"), season.until, choose("until"), { type: "date" }),
    ],
  ];
  const merge = async (/** @type {string} */ name, /** @type {string | null} */ into) => {
    await ask((whose) => post(`${whose}/merges`, { name, into }));
    Object.assign(pair, { name: "", into: "" });
    await show();
  };

  function merging() {
    const names = standings.players.map(({ name }) => ({ value: name, label: name }));
    const others = names.filter(({ value }) => value !== pair.name);
    const blank = (/** @type {Choice[]} */ some) =>
      some.length > 8 ? [{ value: "", label: t("choose-a-name") }, ...some] : some;
    const ready = pair.name && pair.into && pair.name !== pair.into;
    return fold(
      t("two-names"),
      choiceField(t("this-name"), blank(names), pair.name, (name) => (pair.name = name)),
      choiceField(t("same-person-as"), blank(others), pair.into, (name) => (pair.into = name)),
      h(
        "button.button",
        { "aria-disabled": !ready, onclick: () => merge(pair.name, pair.into) },
        t("merge-names"),
      ),
      standings.merges.map(({ name, into }) =>
        h(
          "div.heading",
          { key: name },
          h("p", rich("counts-as", { name: h("bdi", name), into: h("bdi", into) })),
          h(
            "button.button.quiet",
            { "aria-label": t("undo-merge", { name, into }), onclick: () => merge(name, null) },
            t("undo"),
          ),
        ),
      ),
    );
  }

  openSheet(t("standings"), () => {
    const { games, players, head_to_head: pairs } = standings;
    if (!everPlayed) return h("p", t("no-finished-game"));
    const kinds = games.map(({ game, preset, title = "" }) => ({
      value: String(new URLSearchParams({ game, preset, title })),
      label: title || titleOf(game, preset),
    }));
    return [
      seasons(),
      kinds.length > 1 &&
        choiceField(
          t("standings-game"),
          [{ value: "", label: t("all-games") }, ...kinds],
          query,
          show,
        ),
      players.length ? winsChart(players) : h("p.muted", t("no-finished-game")),
      headToHead(pairs),
      mayMerge && merging(),
      h(
        "button.button",
        { onclick: () => ask((whose) => download(`${whose}/results.csv?${when()}`)) },
        icon("download"),
        t("download-results"),
      ),
    ];
  });
}

/** @param {string} path */
async function download(path) {
  const href = URL.createObjectURL(await (await request("GET", path)).blob());
  Object.assign(document.createElement("a"), { href, download: "results.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_MS);
}
