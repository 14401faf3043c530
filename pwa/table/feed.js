// What has happened, newest first, in plain words. Tapping a line questions it.

import { h } from "../core/dom.js";
import { openEntry } from "../dispute/index.js";
import { avatar } from "../ui/players.js";
import { ruleLink } from "../ui/rules.js";

/** The events of an entry that this screen may tell. @param {Table} table @param {Entry} entry */
export const toldEvents = (table, entry) =>
  entry.events.filter(({ text, secret }) => text && !(secret && table.shared));

/** @param {Table} table */
export function feed(table) {
  const { story, view } = table;
  const entryLines = (/** @type {Entry} */ entry) =>
    toldEvents(table, entry).map((event, i) => {
      const props = {
        key: `${entry.seq}.${i}`,
        "data-seq": entry.seq,
        class: { undone: entry.undone },
      };
      const text = entry.undone ? [h("s", event.text), " (undone)"] : event.text;
      if (event.type === "turn.started")
        return h("li.feed-turn", props, avatar(view, event.data.seat), h("span", text));
      const words = table.member
        ? h("button.feed-text", { onclick: () => openEntry(table, entry) }, text)
        : h("span.feed-text", text);
      return h("li.feed-line", props, words, event.clause && ruleLink(view.game, event.clause));
    });
  return h(
    "section.feed",
    { "aria-labelledby": "feed-title" },
    h("h2", { id: "feed-title" }, "What happened"),
    table.member && h("p.muted", "Tap a line if it looks wrong."),
    h("ol", story.entries.flatMap(entryLines).reverse()),
    story.hasEarlier && h("button.button.quiet", { onclick: () => story.showEarlier() }, "Earlier"),
  );
}
