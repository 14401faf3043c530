// The page's texts, and each game's. A catalogue is fetched when first needed, in one language.

import { ownFile } from "./base.js";
import { formatter, language, useLanguage } from "./language.js";

/** @typedef {import("./fluent.js").Messages} Messages @typedef {Record<string, Child>} Args */

/** @type {Map<string, Catalogue>} By the folder that holds its `locales/`. */
const catalogues = new Map();

class Catalogue {
  /** @type {Set<string>} */
  parts = new Set();
  /** @type {Record<string, Messages>} By language. */
  #messages = {};
  /** @type {Map<string, Promise<void> | null>} By address, and null once it has come. */
  #fetches = new Map();
  #folder;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    catalogues.set(folder, this);
  }

  /** A message that holds elements. @param {string} key @param {Args} [args] @returns {Child[]} */
  rich = (key, args = {}) => {
    const messages = this.#messages[language()];
    const pattern = messages?.[key];
    // The page's first request can fail before any words have come, and that is never shown.
    if (messages && pattern === undefined)
      console.error(`No message "${key}" in ${this.#folder}/locales.`);
    return formatter.format(pattern ?? key, args);
  };

  /** @param {string} key @param {Args} [args] */
  t = (key, args) => this.rich(key, args).join("");

  /** @param {string} key */
  has = (key) => Object.hasOwn(this.#messages[language()] ?? {}, key);

  /** Asks for the parts that it lacks. @param {string} tag */
  pending(tag) {
    return [...this.parts].flatMap((part) => {
      const address = ownFile(`${this.#folder}/locales/${tag}/${part}.json`);
      if (!this.#fetches.has(address)) this.#fetches.set(address, this.#fetch(address, tag));
      return this.#fetches.get(address) ?? [];
    });
  }

  /** @param {string} address @param {string} tag */
  async #fetch(address, tag) {
    try {
      const reply = await fetch(address);
      if (!reply.ok) throw new Error(`${address} answered ${reply.status}.`);
      const messages = await reply.json();
      Object.assign((this.#messages[tag] ??= {}), messages);
      this.#fetches.set(address, null);
    } catch (error) {
      // The next page that needs it asks again.
      this.#fetches.delete(address);
      throw error;
    }
  }
}

const own = new Catalogue("");
export const { t, rich } = own;

/** @param {string} game @param {string} part */
function catalogueOf(game, part) {
  const catalogue = catalogues.get(`/games/${game}`) ?? new Catalogue(`/games/${game}`);
  catalogue.parts.add(part);
  return catalogue;
}

/** A game's own messages, which have come by the time that it is drawn. @param {string} game */
export function wordsOf(game) {
  const { t, rich } = catalogueOf(game, "drawings");
  return { t, rich };
}

/**
 * What a game calls a key or a value of its view, if it has a word for it.
 * @param {string} game @returns {(name: string) => string | null}
 */
export function viewWordsOf(game) {
  const words = catalogueOf(game, "view");
  return (name) => {
    const key = `view_${name.replaceAll("_", "-")}`;
    return words.has(key) ? words.rich(key).join("") : null;
  };
}

/** The language may change meanwhile, and more parts be asked for. @param {() => string} tag */
async function fetchAll(tag) {
  const pending = [...catalogues.values()].flatMap((each) => each.pending(tag()));
  if (pending.length) await Promise.all(pending).then(() => fetchAll(tag));
}

/** Settles once these files of `locales/` can be used, and any game's. @param {string[]} parts */
export function loadWords(...parts) {
  for (const part of parts) own.parts.add(part);
  return fetchAll(language);
}

let changes = 0;

/** If its catalogues cannot be had, nothing changes. @param {string} tag */
export async function changeLanguage(tag) {
  const mine = ++changes;
  await fetchAll(() => tag);
  if (mine === changes) useLanguage(tag);
}

/** "Ana, Ben, Cy", where the items may be elements. @param {Child[]} items @returns {Child[]} */
export const richList = (items) => formatter.list(items, "unit");

/** @param {Child[]} items */
export const listed = (items) => richList(items).join("");
