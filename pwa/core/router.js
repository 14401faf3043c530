// Addresses to pages. A page's module is fetched only when it is visited.

import { BASE, here, withBase, withoutBase } from "./base.js";
import { redraw } from "./redraw.js";

/** @typedef {(name: string) => Page | Promise<Page>} Opener */
/** @typedef {Record<string, () => Promise<{ default: Opener }>>} Routes by first path segment */

/** @type {Page | null} */
export let page = null;
export let visits = 0;

/** @type {Routes} */
let routes = {};
/** @type {(error: unknown) => Page} */
let failed;
let latest = 0;
/** @type {string[]} */
let shownAt = [];

/** @param {Routes} known @param {typeof failed} onFailure */
export function startRouter(known, onFailure) {
  routes = known;
  failed = onFailure;
  moveUnderBase();
  addEventListener("popstate", () => !shownAt.includes(here()) && reopen());
  document.addEventListener("click", followLink);
  return reopen();
}

/** The server also answers without its base, for somebody who has come round the proxy. */
function moveUnderBase() {
  const { pathname, search, hash } = location;
  if (withoutBase(pathname) !== null) return;
  history.replaceState(null, "", withBase(pathname === BASE ? "/" : pathname) + search + hash);
}

/** @param {string} address @param {{ replace?: boolean }} [how] */
export function go(address, { replace = false } = {}) {
  history[replace || history.state?.sheet ? "replaceState" : "pushState"](
    null,
    "",
    withBase(address),
  );
  return reopen();
}

/** The page that is open has a new address, and stays as it is. @param {string} address */
export function readdress(address) {
  history.replaceState(history.state, "", withBase(address));
  shownAt.push(here());
}

/** Opens the current address afresh. */
export async function reopen() {
  const mine = ++latest;
  shownAt = [here()];
  const next = await open(here()).catch(failed);
  if (mine !== latest) return next.leave?.();
  page?.leave?.();
  page = next;
  visits += 1;
  scrollTo(0, 0);
  redraw();
}

/** @param {string} path */
async function open(path) {
  const [, first, name = ""] = path.split("/");
  const { default: opener } = await (routes[first] ?? routes[""])();
  return opener(decodeURIComponent(name));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || event.defaultPrevented || elsewhere || link.target || link.hasAttribute("download"))
    return;
  const path = link.origin === location.origin && withoutBase(link.pathname);
  if (!path || !(path.split("/")[1] in routes)) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  go(link.href);
}

/** @param {string} [title] */
export function setTitle(title) {
  const full = title ? `${title} · Referee` : "Referee";
  if (document.title !== full) document.title = full;
}
