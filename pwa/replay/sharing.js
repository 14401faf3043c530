// Taking a game elsewhere: a read-only link to a turn, and the log as a file.

import { get, post, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { tablePath } from "../core/tables.js";
import { t } from "../core/words.js";
import { saveLog } from "../dispute/proof.js";
import { downloadReceipts, latestReceipt, verifierLink } from "../dispute/receipt.js";
import { copyable } from "../ui/copy.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/layers.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

/** @param {Timeline} timeline */
export async function openSharing(timeline) {
  const { code, status } = timeline.view;
  const { turn, played_turn, seq } = timeline.entry;
  const { member, as } = timeline.source;
  const [share, invite] = await Promise.all([
    member ? post(`${tablePath(code)}/shares`).then(({ token }) => token) : as,
    get(`${tablePath(code)}/invite`),
  ]);
  const link = `${new URL(invite.url).origin}/replay/${code}#${new URLSearchParams({ turn: String(turn), entry: String(seq), share })}`;
  const closed = status === "closed";
  openSheet(t("share-title"), () => [
    h("h3", played_turn ? t("link-to-turn", { turn: played_turn }) : t("link-to-move")),
    copyable(link),
    h("p.muted", t("link-about"), " ", closed ? t("link-shows-hands") : t("link-hides-secrets")),
    h("h3", t("log")),
    h("button.button", { onclick: () => download(timeline) }, icon("download"), t("download-log")),
    h(
      "p.muted",
      closed ? t("log-closed") : t("log-open"),
      !closed && timeline.view.you.length > 0 && [" ", t("log-holds-secrets")],
    ),
    downloadReceipts(code),
    verifierLink(),
  ]);
}

/** A plain link could not carry the token. @param {Timeline} timeline */
async function download({ view, source }) {
  // Read first, so that the log cannot be older than the receipt.
  const receipt = latestReceipt(view.code);
  const reply = await request("GET", `${tablePath(view.code)}/log`, { as: source.as });
  saveLog(view.code, await reply.blob(), receipt);
}
