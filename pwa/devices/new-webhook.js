// Adding a webhook: where it posts, in what form, and when.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { language } from "../core/language.js";
import { t } from "../core/words.js";
import { choiceField, fold, switchField, textField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { languageField } from "../ui/language.js";
import { oneAtATime } from "../ui/single-flight.js";
import { asUrl, backButton, urlField } from "./parts.js";
import { formatName, showSecret } from "./webhooks.js";

const MOST_FOUND = 8;
const FORMATS = ["standard", "discord", "slack", "text"];
const CHATS = { discord: /discord(app)?\.com\/api\/webhooks\//, slack: /hooks\.slack\.com\// };

/** @param {import("./integrations.js").Integrations} own */
export function openNewWebhook(own) {
  const { highlights, catalogue } = own.events;
  const eventsOf = (/** @type {string[]} */ ...ids) =>
    highlights.flatMap(({ id, events }) => (ids.includes(id) ? events : []));
  const form = {
    url: "",
    format: "standard",
    language: language(),
    all: false,
    everyTable: false,
    releases: false,
    search: "",
  };
  const formats = FORMATS.map((value) => ({ value, label: formatName(value) }));
  /** @type {string[] | null} Until the user chooses, it follows the format. */
  let picked = null;
  const isChat = () => form.format !== "standard";
  const chosen = () => picked ?? (isChat() ? eventsOf("win") : eventsOf("turn", "cue", "win"));
  const has = (/** @type {string[]} */ types) => types.every((type) => chosen().includes(type));
  const toggle = (/** @type {string[]} */ types) => {
    const others = chosen().filter((type) => !types.includes(type));
    picked = has(types) ? others : [...others, ...types];
  };

  const setUrl = (/** @type {string} */ url) => {
    form.url = url;
    form.format = Object.entries(CHATS).find(([, like]) => like.test(url))?.[0] ?? form.format;
  };
  const onsubmit = oneAtATime(async () => {
    const events = form.all ? ["*"] : chosen();
    if (!events.length) return;
    const table = form.everyTable ? "*" : own.tableForNew;
    const made = await post("/webhooks", {
      url: asUrl(form.url),
      format: form.format,
      language: form.language,
      events,
      table,
      releases: form.releases && !isChat(),
    });
    if (isChat()) await own.back();
    else showSecret(own, t("webhook-added"), made.secret);
  });

  /** @param {{ label: string, events: string[] }} choice */
  const chip = ({ label, events }) =>
    h(
      "button.chip",
      { type: "button", key: label, "aria-pressed": has(events), onclick: () => toggle(events) },
      has(events) && icon("check"),
      label,
    );
  const chips = () => {
    const rare = chosen().filter((type) => own.labelOf(type) === type);
    // A chat is told only of what has a line in the feed.
    const common = highlights.filter(({ id }) => !(isChat() && id === "due"));
    return [...common, ...rare.map((type) => ({ label: type, events: [type] }))].map(chip);
  };
  const search = () => {
    const words = form.search.trim().toLowerCase();
    const found = catalogue.filter(({ type, description }) =>
      `${type} ${description}`.toLowerCase().includes(words),
    );
    return [
      textField(t("search-event"), form.search, (text) => (form.search = text), { type: "search" }),
      words && !found.length && h("p.muted", t("no-event-found")),
      found
        .slice(0, words ? MOST_FOUND : 0)
        .map(({ type, description }) =>
          switchField([type, h("small.muted", description)], has([type]), () => toggle([type])),
        ),
    ];
  };
  const isGadget = () =>
    switchField(
      [t("it-releases", { subject: own.subject }), h("small.muted", t("it-releases-note"))],
      form.releases,
      (on) => (form.releases = on),
    );

  own.show(t("add-webhook"), () =>
    h(
      "form.stack",
      { onsubmit },
      urlField(t("its-url"), "http://192.168.1.30/…", form.url, setUrl),
      choiceField(t("posts-to"), formats, form.format, (format) => (form.format = format)),
      languageField(t("webhook-language"), form.language, (tag) => (form.language = tag)),
      !form.all && [
        h("fieldset.field", h("legend.label", t("send-when")), h("div.chips", chips())),
        fold(t("another-event"), search()),
        !chosen().length && h("p.complaint", t("choose-an-event")),
      ],
      switchField(t("send-every-event"), form.all, (on) => (form.all = on)),
      own.table.view.is_host &&
        switchField(t("for-every-table"), form.everyTable, (on) => (form.everyTable = on)),
      !isChat() && own.subject && isGadget(),
      h("button.button.primary", t("add")),
      backButton(own),
    ),
  );
}
