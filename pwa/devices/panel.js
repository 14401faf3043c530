// The sheet that lists this phone's gadgets and webhooks.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { switchField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { gadgetCard } from "./gadgets.js";
import { Integrations } from "./integrations.js";
import { openNewWebhook } from "./new-webhook.js";
import { openPairing } from "./pairing.js";
import { whose } from "./tags.js";
import { webhookCard } from "./webhooks.js";

/** @param {TableSession} table */
export function openPanel(table) {
  /** @type {Integrations} */
  const own = new Integrations(table, () => own.show(t("gadgets-and-webhooks"), () => panel(own)));
  return own.refresh().then(own.list);
}

/** @param {Integrations} own */
function panel(own) {
  return [
    elsewhere(own),
    section(
      t("gadgets"),
      own.subject ? t("gadgets-about", { subject: own.subject }) : t("gadgets-unneeded"),
      own.devices.map((device) => gadgetCard(own, device)),
      h("button.button", { onclick: () => openPairing(own) }, icon("plus"), t("pair-gadget")),
    ),
    section(
      t("webhooks"),
      t("webhooks-about"),
      own.webhooks.map((hook) => webhookCard(own, hook)),
      h("button.button", { onclick: () => openNewWebhook(own) }, icon("plus"), t("add-webhook")),
    ),
    atThisTable(own),
  ];
}

/** @param {string} title @param {string} about @param {Child[]} cards @param {Child} add */
const section = (title, about, cards, add) =>
  h("section.stack.tight", h("h3", title), cards.length ? cards : h("p.muted", about), add);

/** @param {Integrations} own */
function elsewhere(own) {
  if (!own.areElsewhere) return null;
  const code = own.standing.own.table;
  return h(
    "div.card.stack.tight.serving-elsewhere",
    h("p", code ? t("serving-elsewhere", { code }) : t("serving-nowhere")),
    h("button.button.primary", { onclick: () => own.standing.useHere() }, t("use-here")),
  );
}

/** Everybody's, with a switch for the host. @param {Integrations} own */
function atThisTable({ table: { view }, standing, subject, devices, webhooks }) {
  /** @param {import("./standing.js").Serving} each */
  const row = (each) => {
    const about = [
      whose(view, each),
      each.chosen && subject && t("is-chosen", { subject }),
      each.held && t("is-held"),
      !each.on && t("switched-off-here"),
    ];
    const label = [h("bdi", each.name), h("small.muted", about.filter(Boolean).join(" "))];
    const isMine = [...devices, ...webhooks].some(({ id }) => id === each.id);
    const choose = () => standing.change(each, { chosen: true });
    return [
      view.is_host
        ? switchField(label, each.on, (on) => standing.change(each, { on }))
        : h("p.event-choice", label),
      each.held &&
        isMine &&
        h("button.button", { onclick: () => standing.useHere() }, t("allow-here")),
      each.gadget &&
        !each.chosen &&
        subject &&
        h("button.button", { onclick: choose }, t("use-instead", { name: each.name })),
    ];
  };
  const rows = standing.serving.map((each) => h("div.stack.tight", { key: each.id }, row(each)));
  return (
    rows.length > 0 && h("section.stack.tight.serving", h("h3", t("serving-this-table")), rows)
  );
}
