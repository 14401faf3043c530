// A dispute, as every phone and the TV show it while play is stopped.

import { h } from "../core/dom.js";
import { rich, t } from "../core/words.js";
import { promptCard } from "../prompts/card.js";
import { whenFetched } from "../ui/fetching.js";
import { drift } from "../ui/fit-to-tv.js";
import { icon } from "../ui/icons.js";
import { avatar, named, playerOf } from "../ui/players.js";
import { countdown } from "../ui/time.js";
import { boards } from "./boards.js";
import { fetchReview, tellingOf, turnTitle } from "./review.js";
import { inWords, steps, told } from "./steps.js";

/** @typedef {import("./review.js").Reviewing} Reviewing */

/** More would push the votes off a TV. */
const REVEALED_ON_A_TV = 3;

/** Anything but a move is put as a question, and a rewind is its "yes". @param {Dispute["about"]} about @param {string} vote */
const verdict = (about, vote) =>
  about === "move" ? t(`voted-${vote}`) : vote === "rewind" ? t("yes") : t("no");

/** @param {TableSession} table @param {Dispute} dispute */
export function voteOverlay(table, dispute) {
  const { view } = table;
  // The game stands still meanwhile, so a dispute is known by its entry and by how it finds play.
  const which = `review ${dispute.seq} ${dispute.opened}`;
  const review = table.remember(which, () => whenFetched(() => fetchReview(table, dispute.seq)))();
  const onTv = table.mode === "tv";
  const stakes = ["rewind", "finish"].includes(dispute.about) ? null : review?.stakes;
  return h(
    "section.overlay.hearing",
    { "aria-label": t("dispute"), class: { "on-tv": onTv } },
    heading(table, dispute, review),
    h(
      "div.hearing-body",
      { tabindex: 0 },
      review && boards(review, dispute.about),
      h(
        "div.hearing-side",
        review && stakes && dispute.about !== "correction" && revealed(table, review, stakes),
        h(
          "div.hearing-story.stack",
          { tabindex: onTv && 0, mount: onTv && drift },
          review &&
            stakes && [
              turn(table, review, dispute),
              stakes.moves > 0 && undone(table, dispute, stakes),
            ],
        ),
      ),
    ),
    h(
      "footer.ballot",
      votes(view, dispute, stakes),
      view.prompts.length > 1 && h("p.muted", t("yes-for-the-device")),
      view.prompts.slice(0, 1).map((ballot) => promptCard(table, ballot)),
    ),
  );
}

/** @param {View} view @param {Dispute} dispute */
function title(view, { about, by, played_turn: turn }) {
  const name = named(view, by);
  if (about === "rewind") return rich("wants-rewind-back", { name });
  if (about === "finish") return rich("wants-to-finish", { name });
  return about === "correction"
    ? rich("wants-a-correction", { name })
    : rich("disputes-turn", { name, turn });
}

/** @param {TableSession} table @param {Dispute} dispute @param {Reviewing | null} review */
function heading(table, dispute, review) {
  const { about, note, proposal, closes_in_ms, can_extend } = dispute;
  const move = review?.entries.find(({ seq, play }) => seq === dispute.seq && play);
  const moreTime = () => table.send({ type: "more-time" });
  return h(
    "header.hearing-head",
    icon("flag"),
    h(
      "div.grow",
      { role: "alert" },
      h("h2", title(table.view, dispute)),
      move && table.mode !== "tv" && h("p.disputed-move", inWords(table.view, move)),
      proposal &&
        h(
          "p",
          about === "proposal"
            ? rich("should-have-been", { answer: h("b", proposal) })
            : h("b", proposal),
        ),
      note && h("p", h("q", h("bdi", note))),
    ),
    h(
      "div.vote-time",
      countdown(closes_in_ms - table.age),
      h("small", { "aria-hidden": true }, t("seconds-to-vote")),
    ),
    can_extend &&
      h("button.button.more-time", { onclick: moreTime }, icon("clock"), t("more-time")),
  );
}

/** @param {TableSession} table @param {Reviewing} review @param {Dispute} dispute */
function turn(table, review, { seq }) {
  const telling = { ...tellingOf(table, review), linked: table.mode !== "tv" };
  const moves = review.entries.filter(({ play }) => play);
  return [
    h("h3", turnTitle(review)),
    steps(moves, telling, { current: seq, disputed: [seq], sought: table.mode === "tv" }),
  ];
}

/** What a rewind could not make anybody forget. @param {TableSession} table @param {Reviewing} review @param {Stakes} stakes */
function revealed({ view, mode }, { shown_in_secret: secretly }, stakes) {
  const shown = stakes.revealed.slice(0, mode === "tv" ? REVEALED_ON_A_TV : undefined);
  const more = stakes.revealed_in_all - shown.length;
  const lines = [
    ...shown.map((text) => h("li", text)),
    ...(more > 0 ? [h("li", t("and-more", { more }))] : []),
    ...secretly.map((seat) => h("li", rich("seen-in-secret", { name: named(view, seat) }))),
  ];
  return h(
    "section.stakes.revealed",
    lines.length
      ? [
          h("h3", icon("eye"), " ", t("revealed-since")),
          h("ul", lines),
          h("p.muted", t("same-after-rewind")),
        ]
      : h("p", t("nothing-revealed")),
  );
}

/** @param {TableSession} table @param {Dispute} dispute @param {Stakes} stakes */
function undone(table, { undoes }, stakes) {
  const events = undoes.flatMap((entry) => told(entry, table.shared ? null : table.seat));
  const more = stakes.moves - undoes.length;
  return h(
    "section.stakes.undoes",
    h("h3", icon("undo"), " ", t("rewind-undoes", { moves: stakes.moves })),
    stakes.held > 0 && h("p", t("moves-held", { moves: stakes.held })),
    h(
      "ul",
      events.map(({ text }) => h("li", text)),
      more > 0 && h("li", t("and-more", { more })),
    ),
  );
}

/** What carries a change, now and once the time is up. @param {Dispute} dispute */
function whatItTakes({ rule, voters }) {
  const needed = Math.floor(voters.length / 2) + 1;
  if (rule === "host") return t("host-decides");
  if (rule === "majority" || needed === voters.length)
    return t("needs-majority", { needed, voters: voters.length });
  return t("needs-everybody", { needed, voters: voters.length });
}

/** @param {Stakes} stakes */
function briefly({ moves, held, revealed_in_all: revealed, results }) {
  const lost = moves - held;
  return [
    ...results,
    lost > 0 && t("stakes", { moves: lost }),
    held > 0 && t("moves-held", { moves: held }),
    revealed > 0 && t("stakes-reveals"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {View} view @param {Dispute} dispute @param {Stakes | null | undefined} stakes */
function votes(view, dispute, stakes) {
  const { voters, votes, about } = dispute;
  const voter = (/** @type {Seat} */ seat) =>
    h(
      "li.voter",
      { key: seat, class: { voted: votes[seat] } },
      playerOf(view, seat) && avatar(view, seat),
      h("span", named(view, seat)),
      votes[seat] ? h("b", verdict(about, votes[seat])) : h("span.unseen", t("not-voted")),
    );
  // Beside the ballot, for whoever votes without scrolling.
  const brief = stakes && briefly(stakes);
  return h(
    "div.votes",
    h(
      "p",
      brief && h("b", brief, " "),
      h("span.muted", voters.length > 1 || dispute.rule === "host" ? whatItTakes(dispute) : ""),
    ),
    h("ul", { "aria-label": t("votes") }, voters.map(voter)),
  );
}
