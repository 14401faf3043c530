// Where Referee is on its site. Everything else names addresses as if it were at the root.

/** This version of the page's files, which a browser keeps without asking again. */
const FILES = new URL("..", import.meta.url).pathname.slice(0, -1);

/** Such as "/referee" behind a proxy, and otherwise "". */
export const BASE = FILES.replace(/\/v\/\w+$/, "");

/** Only an address that starts at the root is changed. @param {string} root */
const under = (root) => (/** @type {string} */ address) =>
  address.replace(/^\/(?!\/)/, () => `${root}/`);

export const withBase = under(BASE);
export const ownFile = under(FILES);

/** @param {string} path as the browser has it @returns {string | null} null if it is not Referee's */
export const withoutBase = (path) => (path.startsWith(`${BASE}/`) ? path.slice(BASE.length) : null);

/** The path that is open, such as "/t/ABCD". */
export const here = () => withoutBase(location.pathname) ?? "/";

/** For a link that leaves this device. @param {string} path */
export const fullAddress = (path) => location.origin + withBase(path);
