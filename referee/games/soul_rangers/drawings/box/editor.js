// The sheet on which "My box" is edited.

import {
  closeSheet,
  fileButton,
  fold,
  h,
  icon,
  languageField,
  openSheet,
  readFile,
  redraw,
  switchField,
  textField,
} from "/sdk.js";
import { rich, t } from "/games/soul-rangers/words.js";
import { cueForm, fateForm, rangerForm } from "./entries.js";
import { bringFile } from "./files.js";
import { boxOf, canUndo, keepBox, keptBox, undo } from "./store.js";
import { isBlank, textOf } from "./text.js";

/** @typedef {{ place: (string | number)[], text: string }} Mistake */

const TYPING_MS = 400;
/** An hour of captions is over a thousand cues. */
const FIRST_SHOWN = 5;
const LAST_SHOWN = 20;
const MORE_SHOWN = 100;

/** @type {Record<string, { form: typeof cueForm, name(entry: Json): string, grows?: boolean }>} */
const SECTIONS = {
  rangers: { form: rangerForm, name: (each) => each.name },
  fate: { form: fateForm, name: (each) => each.title, grows: true },
  cues: {
    form: cueForm,
    name: (each) => [each.at, each.line].filter(Boolean).join(" "),
    grows: true,
  },
};

/** All that a pack may say, and the built-in one's title and Rangers. @param {string} game */
export const vocabulary = async (game) => (await readFile(game, "pack", "extends = true")).editor;

/** @param {string} game @returns {Promise<Mistake[]>} */
export const proofread = async (game) =>
  (await readFile(game, "box", textOf(boxOf(game)))).mistakes;

/** @param {string} game @param {{ note?: string, closed?: () => unknown }} [how] */
export async function openBox(game, how = {}) {
  const [words, mistakes] = await Promise.all([vocabulary(game), proofread(game)]);
  const editor = new Editor(game, words, mistakes);
  const bring = (/** @type {File} */ file) => bringFile(game, file, () => openBox(game, how));
  const closed = () => {
    editor.dropBlanks();
    how.closed?.();
  };
  openSheet(t("my-box"), () => editor.draw(bring, how.note), closed);
}

class Editor {
  #game;
  #words;
  #mistakes;
  /** The one entry whose form is open. */
  #open;
  #shown = FIRST_SHOWN;
  #timer = 0;

  /** @param {string} game @param {Json} words @param {Mistake[]} mistakes */
  constructor(game, words, mistakes) {
    this.#game = game;
    this.#words = words;
    this.#mistakes = mistakes;
    this.#open = mistakes[0]?.place.slice(0, 2).join(" ") ?? "";
  }

  /** @param {(file: File) => unknown} bring @param {string} [note] */
  draw(bring, note) {
    const game = this.#game;
    const box = boxOf(game);
    const retitle = (/** @type {string} */ title) => this.#change({ title }, "title");
    return [
      h("p.muted", rich("box-about", { placeholder: h("code", "{player}") }), " ", note),
      textField(t("pack-name"), box.title, retitle, { maxlength: 60 }),
      this.#complaints("title"),
      languageField(t("pack-language"), box.language, (language) => this.#change({ language })),
      switchField(t("keep-built-in"), box.extends, (on) => this.#change({ extends: on })),
      Object.keys(SECTIONS).map((section) => this.#section(box, section)),
      fileButton(t("add-file"), bring),
      h("button.button", { onclick: () => share(box) }, icon("download"), t("save-pack")),
      keptBox(game) &&
        fold(
          t("start-again"),
          h("p", t("empty-box-question")),
          h(
            "button.button",
            { onclick: () => this.#rearrange(() => keepBox(game, null)) },
            icon("trash"),
            t("empty-box"),
          ),
        ),
      h(
        "div.box-foot",
        h(
          "button.button",
          { "aria-disabled": !canUndo(game), onclick: () => this.#rearrange(() => undo(game)) },
          icon("undo"),
          t("undo-change"),
        ),
        h("button.button.primary", { onclick: closeSheet }, icon("check"), t("box-done")),
      ),
    ];
  }

  /** An entry that was added and never filled in is no mistake. */
  dropBlanks() {
    for (const section of ["fate", "cues"]) {
      /** @type {Json[]} */
      const entries = boxOf(this.#game)[section] ?? [];
      if (entries.some(isBlank))
        this.#change({ [section]: entries.filter((each) => !isBlank(each)) });
    }
    clearTimeout(this.#timer);
  }

  /** @param {Json} changes @param {string} [field] that is being typed in */
  #change(changes, field) {
    keepBox(this.#game, { ...boxOf(this.#game), ...changes }, field);
    this.#proofreadSoon();
  }

  /** Entries may move, and their mistakes with them. @param {() => void} change */
  #rearrange(change) {
    change();
    this.#mistakes = [];
    this.#proofreadSoon();
  }

  #proofreadSoon() {
    clearTimeout(this.#timer);
    const timer = (this.#timer = setTimeout(async () => {
      // With no connection the box is saved all the same, and is read again before it is played.
      const mistakes = await proofread(this.#game).catch(() => []);
      if (timer === this.#timer) this.#mistakes = mistakes;
      redraw();
    }, TYPING_MS));
  }

  /** Those at exactly that place, or also below it if it ends in an entry. @param {(string | number)[]} place */
  #mistakesAt(...place) {
    const isThere = (/** @type {Mistake} */ each) =>
      place.every((step, n) => each.place[n] === step) &&
      (place.length > 1 || each.place.length === 1);
    return this.#mistakes.filter(isThere);
  }

  /** @param {(string | number)[]} place */
  #complaints(...place) {
    return complaints(this.#mistakesAt(...place));
  }

  /** @param {Json} box @param {string} section */
  #section(box, section) {
    const { grows } = SECTIONS[section];
    /** @type {Json[] | null} */
    const entries = box[section] ?? (grows ? [] : this.#words.rangers);
    if (!entries) return null;
    const append = () => {
      this.#open = `${section} ${entries.length}`;
      this.#change({ [section]: [...entries, {}] });
    };
    const hidden = entries.length - this.#shown - LAST_SHOWN;
    const more = h(
      "button.button.quiet",
      { onclick: () => (this.#shown += MORE_SHOWN) },
      t("more-entries", { count: hidden }),
    );
    const row = (/** @type {Json} */ _, /** @type {number} */ n) => {
      const wanted = this.#open === `${section} ${n}` || this.#mistakesAt(section, n).length > 0;
      const isHidden = n >= this.#shown && n < this.#shown + hidden;
      return [
        isHidden && n === this.#shown && more,
        (wanted || !isHidden) && this.#entry(section, entries, n),
      ];
    };
    return h(
      "section.box-section.stack.tight",
      h("h3", t(`section-${section}`)),
      this.#complaints(section),
      entries.map(row),
      grows && h("button.button", { onclick: append }, icon("plus"), t(`add-${section}`)),
    );
  }

  /** @param {string} section @param {Json[]} entries @param {number} n */
  #entry(section, entries, n) {
    const { form, name, grows } = SECTIONS[section];
    const key = `${section} ${n}`;
    const open = this.#open === key;
    const change = (/** @type {Json} */ changes) =>
      this.#change(
        { [section]: entries.map((each, i) => (i === n ? { ...each, ...changes } : each)) },
        `${key} ${Object.keys(changes)}`,
      );
    const remove = () => {
      this.#open = "";
      this.#rearrange(() => this.#change({ [section]: entries.filter((_, i) => i !== n) }));
    };
    const fields = open ? form(entries[n], change, this.#words) : {};
    const unplaced = this.#mistakesAt(section, n).filter(({ place }) => !fields[place[2]]);
    const reveal = (/** @type {Element} */ entry) =>
      open && entry.scrollIntoView({ block: "center" });
    return h(
      "div.box-entry.stack.tight",
      { key, mount: (/** @type {Element} */ entry) => requestAnimationFrame(() => reveal(entry)) },
      h(
        "button.menu-item",
        { "aria-expanded": open, onclick: () => (this.#open = open ? "" : key) },
        h("b", `#${n + 1}`),
        h("span.grow", name(entries[n])),
        icon(open ? "up" : "down"),
      ),
      complaints(unplaced),
      Object.entries(fields).map(
        ([field, control]) =>
          control &&
          h(
            "div.stack.tight",
            { key: field, "data-field": field },
            control,
            this.#complaints(section, n, field),
          ),
      ),
      open &&
        grows &&
        h("button.button.quiet", { onclick: remove }, icon("trash"), t("remove-entry")),
    );
  }
}

/** @param {Mistake[]} mistakes */
const complaints = (mistakes) =>
  h(
    "div.complaints",
    { role: "alert" },
    mistakes.map(({ text }) => h("p", text)),
  );

/** As .txt, which is a kind of file that a phone will share. @param {Json} box */
function share(box) {
  const file = new File([textOf(box)], `${box.title || t("our-box")}.txt`, { type: "text/plain" });
  if (navigator.canShare?.({ files: [file] }))
    return navigator.share({ files: [file] }).catch(() => {});
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}
