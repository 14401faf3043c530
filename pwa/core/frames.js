// The server sends each move once, as a frame. docs/api.md gives the format.

const RECENT = 4;

/** The view that follows. The last one is left as it was. @param {View} view @param {Json} frame @returns {View} */
export function nextView(view, { changes, own = {}, entries, news, secrets = [] }) {
  const next = changed(changed(view, changes), own);
  const { seq, events } = entries[entries.length - 1];
  if (news)
    next.since_last_tap = news.map((/** @type {number} */ at) => ({
      seq,
      type: events[at].type,
      text: events[at].text,
    }));
  for (const [of, at, event] of secrets)
    entries.find((/** @type {Entry} */ each) => each.seq === of).events.splice(at, 0, event);
  next.recent = [...view.recent, ...entries].slice(-RECENT);
  return next;
}

/** @param {Json} value @param {Json} change @returns {Json} */
function changed(value, change) {
  if (Array.isArray(change)) return change[0];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, each] of Object.entries(change)) copy[key] = changed(copy[key], each);
  return copy;
}
