// One entry against its hashes. Nothing in it may go uncovered by one (docs/log-format.md).

import { message, Tampered } from "#pwa/proof/findings.js";
import { canonical, fromHex, sha256, toHex } from "#pwa/proof/hashes.js";

export const NO_HEAD = "0".repeat(64);

/** @typedef {(value: Json) => boolean} Test */

/** @type {Test} */
const isObject = (value) => value?.constructor === Object;
/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @param {number} digits @returns {Test} */
const isHex = (digits) => (value) =>
  isText(value) && value.length === digits && !/[^0-9a-f]/.test(value);
/** Those keys and no others. @param {Record<string, Test>} tests @returns {Test} */
const hasShape = (tests) => (value) =>
  isObject(value) &&
  Object.keys(value).every((key) => Object.hasOwn(tests, key)) &&
  Object.entries(tests).every(([key, test]) => test(value[key]));
/** @param {Test} test @returns {Test} */
const optionalMapOf = (test) => (value) =>
  value === undefined || (isObject(value) && Object.values(value).every(test));

const isPlain = hasShape({ type: isText, clause: isText, data: isObject });
const isSealed = hasShape({ sealed: isHex(64) });
const isEntry = hasShape({
  seq: Number.isInteger,
  time: (time) => Number.isSafeInteger(time) && time >= 0,
  by: isText,
  records: (all) =>
    Array.isArray(all) && all.length > 0 && all.every((each) => isPlain(each) || isSealed(each)),
  head: isHex(64),
  // A salt of any other length would let the start of a text be moved into it.
  secrets: optionalMapOf(hasShape({ salt: isHex(32), record: isPlain })),
  texts: optionalMapOf(
    hasShape({ salt: isHex(32), text: isText, public: (is) => typeof is === "boolean" }),
  ),
});

/** @param {Json} entry with only the four keys that are hashed @param {string} previous */
export const headOf = (entry, previous) =>
  toHex(sha256("referee/head/1", fromHex(previous), canonical(entry)));

/**
 * @param {Json} entry @param {number} place from 1 @param {string} previous the head before it
 * @returns {Json[]} its records, with `undefined` for each whose secret is withheld
 */
export function openedRecords(entry, place, previous) {
  const require = (
    /** @type {boolean} */ holds,
    /** @type {import("./findings.js").Finding} */ fault,
  ) => {
    if (!holds) throw new Tampered(place, fault);
  };
  require(isEntry(entry), message("entry-malformed"));
  const { seq, time, by, records, head, secrets = {}, texts = {} } = entry;
  require(seq === place, message("entry-out-of-order", { found: seq }));
  require(headOf({ seq, time, by, records }, previous) === head, message("entry-wrong-hash"));
  for (const [digest, { salt, record }] of Object.entries(secrets)) {
    const sealed = toHex(sha256("referee/seal/1", fromHex(salt), canonical(record)));
    const belongs = records.some((/** @type {Json} */ each) => each.sealed === digest);
    require(belongs && sealed === digest, message("entry-wrong-secret"));
  }
  const opened = records.map((/** @type {Json} */ each) =>
    each.sealed ? secrets[each.sealed]?.record : each,
  );
  for (const [reference, { salt, text, public: isPublic }] of Object.entries(texts)) {
    const salted = sha256("referee/text/1", fromHex(salt), Uint8Array.of(isPublic), text);
    require(`text:${toHex(salted)}` === reference, message("entry-wrong-text"));
    const used = opened.includes(undefined) || JSON.stringify(opened).includes(reference);
    require(used, message("entry-stray-text"));
  }
  return opened;
}
