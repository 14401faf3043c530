// One TV for a whole night: every table, or in full the only one, or the one whose narrator speaks.

import { h } from "../core/dom.js";
import { setTitle } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { create, groupPath } from "../core/tables.js";
import { t } from "../core/words.js";
import { isSpeaker, setSpeaker } from "../table/sound/speaker.js";
import { drift } from "../ui/fit-to-tv.js";
import { icon } from "../ui/icons.js";
import { winsChart } from "../ui/standings.js";
import { isNoMember, loadGroupParts } from "./index.js";
import { followNight, tableLine } from "./night.js";

const MOST_ACROSS = 4;

/** @param {string} code @param {(code: string) => Promise<Page>} tableOnTv @returns {Promise<Page>} */
export async function groupOnTv(code, tableOnTv) {
  await Promise.all([loadGroupParts(), loadStyles("/styles/tv.css")]);
  /** @type {Map<string, Page>} A narrator's table is followed all along, so that no line is missed. */
  const followed = new Map();
  const follow = async () => {
    const { tables } = night.group;
    const wanted = tables
      .filter(({ narrated }) => narrated || tables.length === 1)
      .map((each) => each.code);
    for (const [table, page] of followed)
      if (!wanted.includes(table) && followed.delete(table)) page.leave?.();
    for (const table of wanted)
      if (!followed.has(table)) followed.set(table, await tableOnTv(table));
  };
  const night = await followNight(code, follow).catch(async (error) => {
    if (!isNoMember(error)) throw error;
    await create(`${groupPath(code)}/members`, { name: t("a-tv"), screen: true });
    return followNight(code, follow);
  });
  await follow();
  const inFull = () => {
    const { tables } = night.group;
    return followed.get(
      (tables.length === 1 ? tables[0] : tables.find(({ speaking }) => speaking))?.code ?? "",
    );
  };
  return {
    wide: true,
    live: true,
    get game() {
      return inFull()?.game;
    },
    draw: () => inFull()?.draw() ?? overview(night),
    leave() {
      night.leave();
      for (const page of followed.values()) page.leave?.();
    },
  };
}

/** @param {import("./index.js").Night} night */
function overview({ group, games, leaders, invite }) {
  const [on, shown] = [isSpeaker(), invite()];
  const across = Math.min(
    MOST_ACROSS,
    Math.max(1, Math.round(Math.sqrt(group.tables.length * 0.7))),
  );
  setTitle(group.name);
  return h(
    "div.night",
    h(
      "header.heading",
      h("h1", h("bdi", group.name)),
      h(
        "button.button.quiet",
        { onclick: () => setSpeaker(!on), "aria-pressed": on },
        icon(on ? "sound" : "mute"),
        t("sound"),
      ),
    ),
    h(
      "main",
      { mount: drift, tabindex: 0 },
      h(
        "ul.night-tables",
        { style: { "--across": across, "--down": Math.ceil(group.tables.length / across) } },
        group.tables.map((each) => h("li.known-table", { key: each.code }, tableLine(each, games))),
      ),
      group.tables.length === 0 && h("p.night-empty", t("no-open-table")),
    ),
    h(
      "aside.stack",
      h(
        "section.card.stack.tight",
        { mount: drift, tabindex: 0 },
        h("h2", t("tonight")),
        leaders().length ? winsChart(leaders()) : h("p.muted", t("no-finished-game")),
      ),
      shown && h("img.qr", { src: shown.qr, alt: t("group-qr") }),
    ),
  );
}
