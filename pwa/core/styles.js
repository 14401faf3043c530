// Stylesheets that only some pages need, and the choice of light or dark.

import { ownFile } from "./base.js";
import { device } from "./storage.js";

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

/** Settles once they apply, or have failed. @param {(URL | string)[]} addresses */
export const loadStyles = (...addresses) =>
  Promise.all(addresses.map(String).map(ownFile).map(load));

/** @param {string} href */
function load(href) {
  if (!loaded.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    loaded.set(href, new Promise((settle) => (link.onload = link.onerror = settle)));
    // The next page that needs it asks again.
    link.addEventListener("error", () => loaded.delete(href));
    document.head.append(link);
  }
  return loaded.get(href);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @returns {"auto" | "light" | "dark"} */
export const theme = () => device.get("theme", "auto");

/** @param {string} chosen */
export function setTheme(chosen) {
  device.set("theme", chosen);
  applyTheme();
}

export function applyTheme() {
  const dark = theme() === "auto" ? prefersDark.matches : theme() === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

prefersDark.addEventListener("change", applyTheme);
