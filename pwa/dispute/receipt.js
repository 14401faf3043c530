// This phone's own evidence: the latest head that it saw, and the entropy that it gave.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { language } from "../core/language.js";
import { redraw } from "../core/redraw.js";
import { device } from "../core/storage.js";
import { t } from "../core/words.js";
import { fold } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { icon } from "../ui/icons.js";

const NO_SUCH_ENTRY = 422;

/**
 * @typedef {{ seq: number, head: string }} Receipt
 * @typedef {object} Evidence
 * @property {Receipt} [latest]
 * @property {Receipt} [contradicted] kept for good, since it is the proof
 * @property {Receipt[]} [downloads] the latest at each time that the log was downloaded
 * @property {"in" | "missing"} [entropy]
 * @property {boolean} [warn]
 */

/** @param {string} code @returns {Evidence} */
const evidenceOf = (code) => device.get(`receipt.${code}`, {});

/** @param {string} code @param {Evidence} more */
function note(code, more) {
  device.set(`receipt.${code}`, { ...evidenceOf(code), ...more });
  redraw();
}

/** @param {Receipt} receipt */
const written = ({ seq, head }) => `${seq}:${head}`;

/** @param {string} code */
export const latestReceipt = (code) => evidenceOf(code).latest;

/** Every head that this phone has kept. @param {string} code */
export function receiptsOf(code) {
  const { latest, contradicted, downloads = [] } = evidenceOf(code);
  return [latest, contradicted, ...downloads].filter((each) => each !== undefined);
}

/** @param {string} code @param {Receipt} receipt */
export function noteDownload(code, receipt) {
  const earlier = (evidenceOf(code).downloads ?? []).filter(({ seq }) => seq !== receipt.seq);
  note(code, { downloads: [...earlier, receipt] });
}

/** @param {string} code */
export function downloadReceipts(code) {
  const { downloads = [] } = evidenceOf(code);
  const title = t("download-receipts", { downloads: downloads.length });
  return downloads.length > 0 && [h("p", title), downloads.map((each) => copyable(written(each)))];
}

/** @param {TableSession} table */
export function keepReceipts(table) {
  let unconfirmed = true;
  let busy = false;
  table.on("view", async () => {
    // Only a server that has been out of sight can have been given another history.
    unconfirmed ||= !table.connected;
    if (busy || !table.member) return;
    busy = true;
    try {
      if (unconfirmed) await confirmReceipt(table);
      unconfirmed = false;
      note(table.code, { latest: { seq: table.view.seq, head: table.view.head } });
      await confirmEntropy(table);
    } catch (error) {
      // The old receipt stays until a later view confirms it.
      if (!(error instanceof Problem)) throw error;
    } finally {
      busy = false;
    }
  });
}

/** @param {TableSession} table */
async function confirmReceipt(table) {
  const { latest, contradicted } = evidenceOf(table.code);
  if (!latest || written(latest) === written(table.view)) return;
  const then = await table.get(`?at=${latest.seq}`).catch((error) => {
    if (error.status !== NO_SUCH_ENTRY) throw error;
  });
  if (then?.head !== latest.head)
    note(table.code, { contradicted: contradicted ?? latest, warn: true });
}

/** Once the game has started, when no seat's entropy can change any more. @param {TableSession} table */
async function confirmEntropy(table) {
  /** @type {[Seat, string][]} */
  const sent = Object.entries(device.get(`entropy.${table.code}`, {}));
  const seated = sent.filter(([seat]) => table.view.seats.some(({ id }) => id === seat));
  if (table.view.status === "lobby" || !seated.length || evidenceOf(table.code).entropy) return;
  const used = await entropyUsed(table);
  const allIn = seated.every(([seat, entropy]) => used.get(seat) === entropy);
  note(table.code, allIn ? { entropy: "in" } : { entropy: "missing", warn: true });
}

/** @param {TableSession} table */
async function entropyUsed(table) {
  /** @type {Map<Seat, string>} */
  const used = new Map();
  let started = false;
  for (let after = 0; after !== null;) {
    /** @type {{ entries: Entry[], next: Json }} */
    const page = await table.get(`/history?after=${after}&limit=50`);
    for (const { type, data } of page.entries.flatMap(({ events }) => events)) {
      started ||= type === "game.started";
      if (type === "seat.taken" || type === "seat.entropy") used.set(data.seat, data.entropy);
      if (started && table.view.you.every((seat) => used.has(seat))) return used;
    }
    after = page.next;
  }
  return used;
}

/** @param {Evidence} evidence */
const complaints = ({ contradicted, entropy }) => [
  contradicted && [
    h("p.complaint", t("record-contradicted", { seq: contradicted.seq })),
    copyable(written(contradicted)),
  ],
  entropy === "missing" && h("p.complaint", t("entropy-missing")),
];

/** @param {TableSession} table */
export function receiptWarning({ code, mode }) {
  const evidence = mode === "phone" ? evidenceOf(code) : {};
  if (!evidence.warn) return null;
  return h(
    "section.overlay",
    { role: "alertdialog", "aria-labelledby": "warning-title" },
    h(
      "div.card.stack.receipt-warning",
      h("h2", { id: "warning-title" }, icon("flag"), " ", t("record-is-wrong")),
      complaints(evidence),
      h("p.muted", t("show-the-others")),
      h("button.button.primary", { onclick: () => note(code, { warn: false }) }, t("understood")),
    ),
  );
}

export const verifierLink = () =>
  h(
    "a.button",
    { href: `/verify.html?language=${language()}`, target: "_blank" },
    icon("check"),
    t("check-a-log"),
  );

/** In the table's menu. @param {TableSession} table */
export function receipt({ code }) {
  const evidence = evidenceOf(code);
  const { latest, contradicted, entropy } = evidence;
  if (!latest) return null;
  const state =
    contradicted || entropy === "missing"
      ? h("small.complaint", t("record-is-wrong"))
      : h("small.muted", h("code", latest.head.slice(0, 8)));
  return h(
    "div.receipt",
    fold(
      [t("receipt"), state],
      complaints(evidence),
      h("p", t("receipt-about")),
      copyable(written(latest)),
      entropy === "in" && h("p", icon("check"), " ", t("entropy-used")),
      downloadReceipts(code),
      verifierLink(),
    ),
  );
}
