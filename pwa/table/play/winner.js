// The end of a game.

import { h } from "../../core/dom.js";
import { pluginOf } from "../../core/plugins.js";
import { seatsHeld } from "../../core/tables.js";
import { rich, t } from "../../core/words.js";
import { ENDING, isSettling } from "../../prompts/tap-guard.js";
import { icon } from "../../ui/icons.js";
import { allNamed, avatar } from "../../ui/players.js";
import { takeOver } from "../seats/host.js";
import { onlooker } from "../seats/latecomers.js";
import { backToGroup } from "../seats/members.js";

const CONFETTI = Array.from({ length: 28 }, (_, i) =>
  h("i", {
    style: {
      "--x": `${(i * 37) % 100}%`,
      "--hue": (i * 67) % 360,
      "--late": `${(i * 13) % 9}00ms`,
    },
  }),
);

/** Whoever was reading the feed would miss it. @param {HTMLElement} banner */
const showOff = (banner) => banner.closest("main")?.scrollTo(0, 0);

/** @param {View} view */
export function winnerBanner(view) {
  if (view.status !== "over" && view.status !== "closed") return null;
  const seats = view.winners.filter((seat) => seat !== "game");
  if (seats.length === 0) {
    const lost = view.winners.length > 0;
    return h(
      "section.winner.lost",
      { mount: showOff },
      h(
        "h2",
        lost
          ? t("foe-wins", { foe: pluginOf(view.game).foe ?? t("the-game") })
          : view.status === "over"
            ? t("no-result")
            : t("table-closed"),
      ),
      lost && view.seats.length > 1 && h("p", t("all-beaten")),
    );
  }
  return h(
    "section.winner",
    { mount: showOff },
    h("div.confetti", { "aria-hidden": true }, CONFETTI),
    h(
      "div.crowned",
      icon("crown"),
      h(
        "div.awaited",
        seats.map((seat) => avatar(view, seat)),
      ),
    ),
    h("h2", rich("winners", { names: allNamed(view, seats) })),
  );
}

/** @param {TableSession} table */
export function afterTheGame(table) {
  const { view } = table;
  const again = [icon("again"), t("rematch")];
  const settling = isSettling(table, ENDING);
  const onclick = () => !settling && table.send({ type: "rematch" });
  const rematch = view.rematch
    ? h("a.button.primary.big", { href: `/t/${view.rematch}` }, icon("arrow"), t("go-to-rematch"))
    : view.is_host && h("button.button.primary.big", { onclick }, again);
  return h(
    "div.idle",
    { "data-state": settling ? "settling" : "open" },
    rematch || (seatsHeld(view).length > 0 && [h("p.muted", t("keep-your-seat")), takeOver(table)]),
    !table.member && !view.rematch && onlooker(table),
    h(
      "div.row",
      table.member && h("a.button", { href: `/replay/${view.code}` }, icon("play"), t("replay")),
      view.is_host && !view.rematch
        ? h(
            "button.button",
            { onclick: async () => (await import("./something-else.js")).somethingElse(table) },
            icon("shuffle"),
            t("play-something-else"),
          )
        : backToGroup(table) || h("a.button", { href: "/" }, icon("home"), t("other-games")),
    ),
  );
}
