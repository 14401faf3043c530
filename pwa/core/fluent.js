// Fills in a Fluent message, as the server has compiled it (referee/core/fluent.py).

/**
 * @typedef {string | Part[]} Pattern
 * @typedef {{ arg: string }} Variable
 * @typedef {{ call: string, args: Variable[], options: Intl.NumberFormatOptions }} Call The page's only function is NUMBER.
 * @typedef {{ select: Variable | Call, variants: Record<string, Pattern>, otherwise: string }} Selection
 * @typedef {string | number | Variable | Call | Selection | object[]} Part A list is a pattern within another.
 * @typedef {Record<string, Pattern>} Messages
 */

const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];
/** Letters that run right to left, and the marks that turn text round. */
const TURNING =
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A pair of isolating marks, or a stray one, which would break out of ours. */
const ISOLATING = /(\u2068[^\u2066-\u2069]*\u2069)|[\u2066-\u2069]/g;

/** @param {Variable | Call} part @returns {Variable & { options?: Intl.NumberFormatOptions }} */
const operand = (part) => ("call" in part ? { ...part.args[0], options: part.options } : part);

export class Formatter {
  #numbers;
  #plurals;
  #lists;

  /** @param {string} language */
  constructor(language) {
    const { script = "" } = new Intl.Locale(language).maximize();
    this.language = language;
    this.direction = RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
    this.#numbers = new Intl.NumberFormat(language, { useGrouping: false });
    this.#plurals = new Intl.PluralRules(language);
    // Our English is British, with no comma before "and".
    const locale = language === "en" ? "en-GB" : language;
    this.#lists = {
      conjunction: new Intl.ListFormat(locale),
      unit: new Intl.ListFormat(locale, { type: "unit", style: "short" }),
    };
  }

  /**
   * Its pieces in order. An argument that is an object, such as an element, is passed through.
   * @param {Part | Pattern} part @param {Record<string, any>} args @returns {any[]}
   */
  format(part, args) {
    if (typeof part !== "object") return [String(part)];
    if (Array.isArray(part))
      return part.flatMap((each) => this.format(/** @type {Part} */ (each), args));
    if ("select" in part) return this.format(this.#variant(part, args), args);
    const { arg, options } = operand(part);
    return [this.#value(args[arg] ?? `{$${arg}}`, options)].flat();
  }

  /** @param {any[]} items @param {"conjunction" | "unit"} type @returns {any[]} */
  list(items, type) {
    const rest = [...items];
    return this.#lists[type]
      .formatToParts(items.map(String))
      .flatMap((part) => (part.type === "element" ? this.#value(rest.shift()) : part.value));
  }

  /** @param {any} value @param {Intl.NumberFormatOptions} [options] @returns {any} */
  #value(value, options) {
    if (Array.isArray(value)) return this.list(value, "conjunction");
    if (typeof value === "number")
      return options ? value.toLocaleString(this.language, options) : this.#numbers.format(value);
    if (typeof value !== "string") return value;
    // Isolated, so that a name in another direction cannot reorder the sentence.
    const text = value.replace(ISOLATING, "$1");
    return this.direction === "rtl" || TURNING.test(text) ? `\u2068${text}\u2069` : text;
  }

  /** A list selects by its length. @param {Selection} selection @param {Record<string, any>} args */
  #variant({ select, variants, otherwise }, args) {
    const { arg, options } = operand(select);
    const given = args[arg];
    const value = Array.isArray(given) ? given.length : given;
    const plurals = options ? new Intl.PluralRules(this.language, options) : this.#plurals;
    const category = typeof value === "number" && plurals.select(value);
    return variants[[value, category].find((key) => Object.hasOwn(variants, key)) ?? otherwise];
  }
}
