// How a gadget or a delivery is doing, in a word and a shape.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("./standing.js").Gadget} Gadget @typedef {import("./standing.js").Serving} Serving */

/** @param {View} view @param {Serving} serving */
export function whose(view, { kind, seats }) {
  const owner = view.seats.find(({ id }) => seats.includes(id))?.label;
  return owner ? t(`owned-${kind}`, { owner }) : t(`hosts-${kind}`);
}

/** @param {boolean} good @param {string} text */
export const verdict = (good, text) =>
  h("span.tag.verdict", { class: good ? "good" : "bad" }, icon(good ? "check" : "close"), text);

/** @param {Gadget} gadget */
export const isDead = ({ online, triggered, problem }) =>
  Boolean(problem) || !(triggered || online);

/** A gadget that is only ever called cannot always say that it is there. @param {Gadget} gadget */
export function stateTags(gadget) {
  const { online, armed, problem } = gadget;
  return [
    online || isDead(gadget)
      ? verdict(online, online ? t("online") : problem ? t("failing") : t("offline"))
      : h("span.tag", t("referee-calls-it")),
    armed !== null && verdict(armed, armed ? t("armed") : t("not-rewound")),
  ];
}
