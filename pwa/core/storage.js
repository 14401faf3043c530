// What this device remembers. Where storage is forbidden or full, it lasts until the tab closes.

/** @param {() => Storage} storage */
function shelf(storage) {
  /** @type {Map<string, Json>} */
  const unsaved = new Map();
  return {
    /** @param {string} key @param {Json} [otherwise] @returns {Json} */
    get(key, otherwise = null) {
      if (unsaved.has(key)) return unsaved.get(key) ?? otherwise;
      try {
        return JSON.parse(storage().getItem(`referee.${key}`) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @param {string} key @param {Json} value null forgets it */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`referee.${key}`);
        else storage().setItem(`referee.${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const device = shelf(() => localStorage);
export const tab = shelf(() => sessionStorage);
