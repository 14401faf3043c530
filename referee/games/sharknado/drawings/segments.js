// A choice of two or three, small enough to sit beside a figure's name.

import { h } from "/sdk.js";

/** @typedef {{ label: Child, on: boolean, usual?: boolean, pick: () => unknown, props?: Props }} Segment */

/** The usual answer is drawn quietly, so that the others stand out. @param {string} name @param {Segment[]} choices */
export const segments = (name, choices) =>
  h(
    "div.sn-segments",
    { role: "group", "aria-label": name },
    choices.map(({ label, on, usual, pick, props }) =>
      h(
        "button",
        {
          type: "button",
          "aria-pressed": on,
          class: { usual },
          onclick: () => on || pick(),
          ...props,
        },
        label,
      ),
    ),
  );

/** The usual answer has no button: a second tap goes back to it. @param {string} name @param {Segment[]} choices @param {() => unknown} unpick */
export const toggles = (name, choices, unpick) =>
  segments(
    name,
    choices.map((each) =>
      each.on ? { ...each, props: { ...each.props, onclick: unpick } } : each,
    ),
  );
