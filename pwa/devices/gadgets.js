// A paired gadget: test-firing it, changing it and revoking it.

import { api, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { choiceField, switchField } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { oneAtATime } from "../ui/single-flight.js";
import { asUrl, backButton, confirmFirst, credential, urlField } from "./parts.js";
import { stateTags } from "./tags.js";

/** @typedef {import("./integrations.js").Integrations} Integrations @typedef {import("./integrations.js").Device} Device */

const METHODS = ["GET", "POST"].map((method) => ({ value: method, label: method }));

/** @param {Device} device */
function testResult({ test, testing, reports }) {
  if (test !== "sent" || testing) return test && t(`test-${test}`);
  return reports ? t("test-unreported") : t("test-done");
}

/** @param {Device} device */
export const hasPassed = ({ test, reports, problem }) =>
  !problem && test === (reports ? "released" : "sent");

/** @param {Integrations} own @param {Device} device @param {boolean} [testIsNext] */
export function gadgetCard(own, device, testIsNext = false) {
  const path = `/devices/${device.id}`;
  const { trigger, untrusted_certificate: certificate } = device;
  const trust = () => api("PATCH", path, { body: { certificate } }).then(() => own.refresh());
  const fire = own.table.remember(`test ${path}`, () => oneAtATime(() => post(`${path}/test`)));
  const revoke = () =>
    confirmFirst(
      own,
      t("revoke-title"),
      t("revoke-gadget"),
      t("revoke-warning", { name: device.name }),
      () => api("DELETE", path),
    );
  return h(
    "div.card.stack.tight.gadget",
    { key: device.id },
    h(
      "div.heading",
      h("h4.grow", h("bdi", device.name)),
      device.triggered &&
        iconButton("pencil", t("gadget-settings"), { onclick: () => edit(own, device) }),
      iconButton("trash", t("revoke-named", { name: device.name }), { onclick: revoke }),
    ),
    h("p.row", { role: "status" }, stateTags(device)),
    trigger && h("p.muted.address", { translate: "no" }, `${trigger.method} ${trigger.url}`),
    h(
      "button.button",
      {
        class: { primary: testIsNext && !certificate },
        onclick: () => fire().then(() => own.refresh()),
      },
      t("test-fire"),
    ),
    h(
      "p.test-result",
      { role: "status", class: { complaint: Boolean(device.problem) } },
      device.problem ?? testResult(device),
    ),
    certificate && [
      credential(t("fingerprint"), certificate),
      h("button.button.primary", { onclick: trust }, t("trust-certificate")),
    ],
  );
}

/** @param {import("./integrations.js").Trigger} trigger */
export const triggerFields = (trigger) => [
  urlField(t("its-url"), "http://192.168.1.20/…", trigger.url, (url) => (trigger.url = url)),
  choiceField(t("method"), METHODS, trigger.method, (method) => (trigger.method = method)),
];

/** @param {import("./integrations.js").Trigger} trigger */
export const typed = ({ url, method }) => ({ url: asUrl(url), method });

/** @param {{ reports: boolean }} form */
export const reportsSwitch = (form) =>
  switchField(
    [t("reports-back"), h("small.muted", t("reports-back-note"))],
    form.reports,
    (on) => (form.reports = on),
  );

/** @param {Pick<Device, "topics" | "reports">} device */
export const topicLines = ({ topics, reports }) =>
  topics && [
    credential(t("command-topic"), topics.release),
    reports && credential(t("report-topic"), topics.report),
  ];

/** @param {Integrations} own @param {Device} device */
function edit(own, device) {
  const trigger = device.trigger && { ...device.trigger };
  const form = { reports: device.reports };
  const onsubmit = oneAtATime(async () => {
    // The URL is shown without its password, so sending it back unchanged would lose that.
    const changed = trigger && JSON.stringify(trigger) !== JSON.stringify(device.trigger);
    const body = { ...form, ...(changed && { trigger: typed(trigger) }) };
    await api("PATCH", `/devices/${device.id}`, { body });
    await own.back();
  });
  own.show(t("change-gadget"), () =>
    h(
      "form.stack",
      { onsubmit },
      trigger && [triggerFields(trigger), h("p.muted", t("password-again"))],
      topicLines({ ...device, ...form }),
      reportsSwitch(form),
      h("button.button.primary", t("save")),
      backButton(own),
    ),
  );
}
