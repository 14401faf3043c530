// The checking page. The server puts this folder into one file, which needs nothing else.

import { Formatter } from "#pwa/core/fluent.js";
import { message, Unreadable } from "#pwa/proof/findings.js";
import { keptLogs } from "#pwa/proof/kept-logs.js";
import { requireSize } from "#pwa/proof/reading.js";
import { failure, verdictOn } from "#pwa/proof/verdict.js";

const byId = (/** @type {string} */ id) =>
  /** @type {HTMLInputElement} */ (document.getElementById(id));
const formatter = new Formatter(document.documentElement.lang);
/** @type {import("../core/fluent.js").Messages} */
const messages = JSON.parse(byId("messages").textContent ?? "");
/** @type {Blob | undefined} */
let chosen;
let checks = 0;

/** @param {string} key @param {Record<string, unknown>} [args] */
const rich = (key, args = {}) => formatter.format(messages[key], args);

/** @param {string} tag @param {import("./findings.js").Finding} finding */
const line = (tag, { key, args }) => element(tag, ...rich(key, args));

/** @param {string} tag @param {(Node | string)[]} content */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @param {string} typed */
function parseReceipts(typed) {
  const joined = typed
    .toLowerCase()
    .replace(/\s+(?![\s\d]*:)/g, "")
    .replace(/\s+(?=:)/g, "");
  return (joined.match(/[^\s,;]+/g) ?? []).map((written) => {
    const [, seq, head] = written.match(/^([1-9]\d{0,9}):([0-9a-f]{16,64})$/) ?? [];
    if (!head) throw new Unreadable(message("bad-receipt"));
    return { seq: Number(seq), head };
  });
}

/** @param {Blob} file */
async function verdictOnFile(file) {
  try {
    requireSize(file.size);
    const receipts = parseReceipts(byId("receipts").value);
    const bytes = await file.arrayBuffer().catch(() => {
      // So that choosing the same file again counts as a change.
      byId("log").value = "";
      throw new Unreadable(message("file-changed"));
    });
    return await verdictOn(new Uint8Array(bytes), receipts);
  } catch (error) {
    return failure(error);
  }
}

async function check() {
  if (!chosen) return;
  const [mine, result] = [++checks, byId("result")];
  result.dataset.verdict = "";
  result.replaceChildren(line("p", message("checking")));
  const { kind, title, proved, unproved } = await verdictOnFile(chosen);
  if (mine !== checks) return;
  const list = (/** @type {typeof proved} */ findings) =>
    element("ul", ...findings.map((each) => line("li", each)));
  const limits = unproved.length ? [line("h3", message("not-proved")), list(unproved)] : [];
  result.replaceChildren(line("h2", title), list(proved), ...limits);
  result.dataset.verdict = kind;
}

/** @param {import("./kept-logs.js").KeptLog} kept */
function keptLine({ code, log, time }) {
  const file = new Blob([log]);
  const button = line("button", message("check-table", { code }));
  button.onclick = () => ((chosen = file), check());
  const link = Object.assign(line("a", message("download")), {
    href: URL.createObjectURL(file),
    download: `${code}.jsonl`,
  });
  const day = new Date(time).toLocaleDateString(formatter.language, { dateStyle: "medium" });
  return element("li", button, element("span", day), link);
}

const saving = Object.assign(line("a", message("save-page")), {
  href: "",
  download: "verify.html",
});
document.documentElement.dir = formatter.direction;
byId("save").append(...rich("save-page-note", { link: saving }));
byId("log").onchange = () => ((chosen = byId("log").files?.[0]), check());
byId("receipts").oninput = check;
byId("save").hidden = location.protocol === "file:";
keptLogs().then((logs) => {
  byId("kept").hidden = logs.length === 0;
  byId("kept-logs").replaceChildren(...logs.map(keptLine));
});
