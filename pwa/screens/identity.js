// /me: taking your seats, history and gadgets to a new phone, or to the server's new address.

import { token } from "../core/api.js";
import { h } from "../core/dom.js";
import {
  becomeFormer,
  hasFormer,
  identityFile,
  offerTransfer,
  openIdentityFile,
  takeTransfer,
} from "../core/identity.js";
import { notify } from "../core/notices.js";
import { redraw } from "../core/redraw.js";
import { go, setTitle } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { loadWords, t } from "../core/words.js";
import { codeField } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { fileButton } from "../ui/files.js";
import { oneAtATime } from "../ui/single-flight.js";

/** @returns {Promise<Page>} */
export default async function identityPage() {
  // It still takes a tap, so that a stranger's link cannot make this phone theirs.
  const scanned = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
  history.replaceState(null, "", location.pathname);
  await Promise.all([
    loadWords("ui", "home"),
    loadStyles("/styles/controls.css", "/styles/lobby.css"),
  ]);
  setTitle(t("move-title"));
  const [leaving, arriving] = [leavingCard(), arrivingCard(scanned)];
  const draw = () =>
    h(
      "main.page",
      h("h1", t("move-title")),
      h("p", t("move-about")),
      token() && !scanned && leaving(),
      arriving(),
      hasFormer() && h("button.button", { onclick: () => arrive(becomeFormer()) }, t("move-back")),
      h("a.button.quiet", { href: "/" }, t("home")),
    );
  return { draw };
}

function leavingCard() {
  /** @type {Awaited<ReturnType<typeof offerTransfer>> | null} */
  let offer = null;
  const show = oneAtATime(async () => {
    offer = await offerTransfer();
    setTimeout(() => ((offer = null), redraw()), offer.expires_in_ms);
  });
  return () =>
    h(
      "section.card.stack",
      h("h2", t("move-away")),
      offer
        ? [
            h("img.qr", { src: offer.qr, width: 200, height: 200, alt: t("move-qr") }),
            h("p", t("move-scan")),
            copyable(offer.code),
            !offer.whole && h("p.complaint", { role: "alert" }, t("move-too-much")),
            h("p.muted", t("move-warning")),
          ]
        : h("button.button.primary", { onclick: show }, t("move-show-code")),
      h("button.button", { onclick: save }, t("move-save")),
      h("p.muted", t("move-file-note")),
    );
}

/** @param {string} code */
function arrivingCard(code) {
  const onsubmit = oneAtATime(() => arrive(takeTransfer(code)));
  return () =>
    h(
      "section.card.stack",
      h("h2", t("move-here")),
      h(
        "form.stack",
        { onsubmit },
        codeField(t("move-code"), code, (typed) => (code = typed), { class: "" }),
        h("p.muted", t("move-own-code")),
        h("button.button.primary", t("move-bring")),
      ),
      fileButton(t("move-open-file"), (file) => arrive(openIdentityFile(file))),
    );
}

/** @param {Promise<void>} becoming */
async function arrive(becoming) {
  await becoming;
  await go("/", { replace: true });
  notify(t("move-done"));
}

function save() {
  const href = URL.createObjectURL(new Blob([identityFile()], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "my-referee-tables.json" }).click();
}
