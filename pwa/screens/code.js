// The field for a table's code.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { fetchView, isGroupCode, tidyCode } from "../core/tables.js";
import { t } from "../core/words.js";
import { codeField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** A wrong code says so, and stays as it was typed. @returns {() => Child} */
export function codeForm(typed = "", complaint = "", route = "t") {
  const onsubmit = async () => {
    // People also paste the whole address.
    const code = tidyCode(typed.split(/[?#]/)[0].split("/").filter(Boolean).at(-1) ?? "");
    try {
      if (isGroupCode(code)) await go(`/${route === "t" ? "g" : route}/${code}`);
      else if (code) await go(`/${route}/${(await fetchView(code, null)).code}`);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complaint = error.detail;
    }
  };
  const type = (/** @type {string} */ now) => {
    typed = now;
    complaint = "";
  };
  return () =>
    h(
      "form.code-form",
      { onsubmit },
      codeField(t("table-code"), typed, type, {
        placeholder: "ABCD",
        "aria-invalid": Boolean(complaint),
        "aria-describedby": "code-complaint",
      }),
      h("button.button.primary", t("join"), icon("arrow")),
      h("p.complaint", { id: "code-complaint", role: "alert" }, complaint),
    );
}
