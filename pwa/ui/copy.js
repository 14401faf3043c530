import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { iconButton } from "./icons.js";

/** Text to take elsewhere. Plain http has no clipboard, so one tap also selects it. @param {string} text */
export function copyable(text) {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => notify("Copied."),
      () => notify("This browser will not copy. Select the text instead."),
    );
  return h(
    "div.copyable",
    h("code", text),
    navigator.clipboard && iconButton("copy", "Copy", { onclick: copy }),
  );
}
