// From a file, as people really save it, to the entries in it.

import { message, Unreadable } from "#pwa/proof/findings.js";

export const LARGEST_LOG_MB = 100;
const NEWEST_FORMAT = 3;
const FOREIGN = message("foreign-file");
/** A string, with the colon that makes it a key; or a bracket; or a stray quote. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}"]/g;
const GAP = /^[\s\ufeff]*$/;

/** @param {number} bytes */
export function requireSize(bytes) {
  if (bytes > LARGEST_LOG_MB * 2 ** 20)
    throw new Unreadable(message("log-too-large", { megabytes: LARGEST_LOG_MB }));
}

/** One for each entry, however they are spaced, and whether or not an array holds them. @param {Uint8Array} bytes @returns {Json[]} */
export function readEntries(bytes) {
  requireSize(bytes.length);
  const text = decoded(bytes);
  if (GAP.test(text)) throw new Unreadable(message("empty-file"));
  if (!text.includes('"records"') && !text.includes('{"seq"')) throw new Unreadable(FOREIGN);
  const values = [...topLevelValues(text)];
  const entries = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
  // Before any hash is checked, since a later format may hash in another way.
  const format = entries[0]?.records?.[0]?.data?.format;
  if (Number.isInteger(format) && format > NEWEST_FORMAT)
    throw new Unreadable(message("newer-format", { format }));
  if (!entries.some((each) => each?.records && each?.head)) throw new Unreadable(FOREIGN);
  return entries;
}

/** As `referee verify` reads it. The page has no library, and `TextDecoder` must be told the encoding. @param {Uint8Array} bytes */
function decoded(bytes) {
  if (bytes[0] === 0xff) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** `JSON.parse` takes only one value, and keeps quiet about a key that is there twice. @param {string} text */
function* topLevelValues(text) {
  /** @type {Set<string>[]} The keys so far at each depth. */
  const open = [];
  let start = 0;
  const lineAt = (/** @type {number} */ at) => text.slice(0, at).split("\n").length;
  const damaged = (/** @type {number} */ at) =>
    new Unreadable(message("not-json", { line: lineAt(at) }));
  const parsed = (/** @type {string} */ json, /** @type {number} */ at) => {
    try {
      return JSON.parse(json);
    } catch {
      throw damaged(at);
    }
  };
  for (const { 0: token, 1: string, 2: colon, index } of text.matchAll(TOKEN)) {
    const keys = open.at(-1);
    if (token === "{" || token === "[") {
      if (!keys && !GAP.test(text.slice(start, index))) throw damaged(index);
      if (!keys) start = index;
      open.push(new Set());
    } else if (!keys) {
      throw damaged(index);
    } else if (colon) {
      const key = string.includes("\\") ? parsed(string, index) : string.slice(1, -1);
      if (keys.has(key)) throw new Unreadable(message("key-twice", { line: lineAt(index) }));
      keys.add(key);
    } else if ((token === "}" || token === "]") && open.pop() && open.length === 0) {
      yield parsed(text.slice(start, index + 1), start);
      start = index + 1;
    }
  }
  if (open.length && /\n\{"/.test(text.slice(start))) throw damaged(start);
  if (open.length) throw new Unreadable(message("file-cut-short"));
  if (!GAP.test(text.slice(start))) throw damaged(start);
}
