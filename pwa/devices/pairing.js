// Pairing a gadget: choose its kind, give its address, and copy what it needs.

import { post, randomId } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { choiceField, fold, nameField, textField } from "../ui/controls.js";
import { oneAtATime } from "../ui/single-flight.js";
import {
  gadgetCard,
  hasPassed,
  reportsSwitch,
  topicLines,
  triggerFields,
  typed,
} from "./gadgets.js";
import { KINDS, triggerFor } from "./kinds.js";
import { backButton, credential, urlField } from "./parts.js";

/** @typedef {import("./integrations.js").Integrations} Integrations @typedef {import("./kinds.js").Kind} Kind */

const kindChoices = () => KINDS.map(({ value }) => ({ value, label: t(`kind-${value}`) }));

/** @param {Integrations} own */
export function openPairing(own) {
  let kind = KINDS[0];
  const name = own.subject ? t("gadget-for", { subject: own.subject }) : t("gadget");
  const form = {
    name,
    address: "",
    user: "",
    password: "",
    reports: false,
    id: `referee-${randomId()}`,
  };
  const other = { url: "", method: "GET" };
  const onsubmit = oneAtATime(async () => {
    const trigger = kind.path ? triggerFor(kind, form) : kind.value === "url" ? typed(other) : null;
    const reports = form.reports || kind.value === "polls";
    const paired = await post("/devices", {
      name: form.name,
      table: own.tableForNew,
      trigger,
      reports,
      report_url: Boolean(trigger) && reports,
      mqtt: kind.value === "mqtt",
    });
    // What it gave must be shown even if this fails.
    await own.refresh().catch(() => {});
    showSetUp(own, kind, { ...paired, reports, id: form.id });
  });
  const choose = (/** @type {string} */ value) =>
    (kind = KINDS.find((each) => each.value === value) ?? kind);
  const details = () => [
    h("p.muted.setting", t(`setting-${kind.value}`)),
    kind.path &&
      urlField(t("its-address"), "192.168.1.20", form.address, (text) => (form.address = text)),
    kind.user &&
      fold(
        t("has-password"),
        kind.ownUser &&
          textField(t("user"), form.user, (text) => (form.user = text), {
            placeholder: kind.user,
            translate: "no",
            autocapitalize: "none",
          }),
        textField(t("password"), form.password, (text) => (form.password = text), {
          type: "password",
        }),
      ),
    kind.value === "url" && triggerFields(other),
    kind.value !== "polls" && reportsSwitch(form),
    nameField(t("name"), form.name, (text) => (form.name = text), { maxlength: 64 }),
    h("button.button.primary", t("pair")),
  ];
  own.show(t("pair-gadget"), () =>
    h(
      "form.stack",
      { onsubmit },
      choiceField(t("what-is-it"), kindChoices(), kind.value, choose),
      kind.value === "mqtt" && !own.standing.own.mqtt
        ? h("p.complaint", t("no-broker"))
        : details(),
      backButton(own),
    ),
  );
}

/** @param {Integrations} own @param {Kind} kind @param {Json} paired */
function showSetUp(own, kind, paired) {
  own.showSecret(t("set-up-gadget"), () => {
    const device = own.devices.find(({ id }) => id === paired.device);
    return [
      kind.value === "home-assistant" && [
        credential(t("webhook-id"), paired.id),
        h("p.muted", t("any-id-is-accepted")),
      ],
      topicLines(paired),
      paired.reports ? !paired.topics && credentials(kind, paired) : h("p", t("play-goes-on")),
      h("p", t("now-test-it")),
      device && gadgetCard(own, device, !hasPassed(device)),
      backButton(own, device && hasPassed(device) ? t("done") : t("skip-the-test")),
    ];
  });
}

/** @param {Kind} kind @param {Json} paired */
function credentials(kind, paired) {
  const login = [credential(t("server"), paired.server), credential(t("token"), paired.token)];
  const standIn = `referee device --server ${paired.server} --token ${paired.token}`;
  return [
    h("p", t("shown-once")),
    Object.entries(paired.report_urls ?? {}).map(([type, url]) =>
      credential(t("to-report", { type }), url),
    ),
    kind.value === "polls"
      ? [login, fold(t("no-hardware"), credential(t("run-stand-in"), standIn))]
      : fold(t("report-with-token"), login),
    fold(
      t("report-signed"),
      credential(t("url"), paired.signed_url),
      credential(t("secret"), paired.secret),
    ),
  ];
}
