// Getting to a table: making one, sitting down, and claiming a seat from another phone.

import { get, getOnce, keepToken, post, Problem, randomId, token } from "./api.js";
import { device } from "./storage.js";
import { t } from "./words.js";

/** @returns {Promise<GameInfo[]>} */
export const allGames = async () => (await getOnce("/games")).games;

/** @type {Record<string, string>} */
const STANDS = { lobby: "lobby", paused: "paused", over: "finished", closed: "finished" };

/** How a table stands, for a list of them. @param {string} status */
export const statusText = (status) => t(`status-${STANDS[status] ?? "playing"}`);

/** @param {Preset} preset @param {Record<string, Json>} options */
export const isChosen = (preset, options) =>
  Object.entries(preset.options).every(([name, value]) => options[name] === value);

/** The game under the name of one of its tiles. @param {GameInfo} game @param {Preset} [tile] @returns {GameInfo} */
export const asTile = (game, tile) =>
  tile ? { ...game, title: tile.title, blurb: tile.blurb, tile } : game;

/** @param {string} id @param {Record<string, Json>} [options] of a table, which may go by a tile's name */
export async function gameInfo(id, options = {}) {
  const game = (await allGames()).find((each) => each.id === id);
  if (!game) throw new Problem({ status: 404, detail: t("no-such-game", { id }) });
  return asTile(
    game,
    game.presets.find((each) => each.tile && isChosen(each, options)),
  );
}

/** Where a device keeps the options that it last chose. A tile has its own. @param {GameInfo} game */
export const memoryOf = ({ id, tile }) => `options.${id}${tile ? `.${tile.id}` : ""}`;

/** @param {string} code */
export const tablePath = (code) => `/tables/${encodeURIComponent(code)}`;

/** As people type a code or a pass. @param {string} typed */
export const tidyCode = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[\s.-]/g, "")
    .toUpperCase();

/** @param {string} code @param {string | null} [as] @returns {Promise<View>} */
export const fetchView = (code, as) => get(tablePath(code), as);

/** @type {Map<string, Json>} */
const unanswered = new Map();

/**
 * Trying again after a lost reply repeats the very same request, so it leaves no ghost.
 * @param {string} path @param {Json} body @param {Json} [secrets]
 */
export async function create(path, body, secrets) {
  const what = path + JSON.stringify(body);
  if (!unanswered.has(what)) unanswered.set(what, { ...body, ...secrets, id: randomId() });
  const sent = unanswered.get(what);
  const made = await post(path, sent);
  unanswered.delete(what);
  if (made.token) keepToken(made.token);
  return { ...sent, ...made };
}

/** @param {{ game: string, options: Json, bring_integrations: boolean, group?: string }} table @param {string} [key] @returns {Promise<string>} its code */
export async function makeTable(table, key) {
  const make = (/** @type {string | undefined} */ group) =>
    create("/tables", { ...table, group, key });
  return (await (table.group ? inGroup(table.group, (_, now) => make(now)) : make(undefined))).code;
}

/** @param {string} code @param {string | Member} who */
export async function takeSeat(code, who) {
  const { seat, entropy } = await create(
    `${tablePath(code)}/seats`,
    typeof who === "string" ? { name: who } : { member: who.id },
    { entropy: randomId() },
  );
  if (typeof who === "string" || who.you || !who.phone) keepEntropy(code, seat, entropy);
}

/** Kept, so that this phone can check that it went into the dice. @param {string} code @param {Seat} seat @param {string} entropy */
export const keepEntropy = (code, seat, entropy) =>
  device.set(`entropy.${code}`, { ...device.get(`entropy.${code}`, {}), [seat]: entropy });

/** @param {string} code @param {string} name */
export const addBot = (code, name) => create(`${tablePath(code)}/seats`, { name, bot: true });

/** @param {string} code @param {string} pass */
export async function claimSeat(code, pass) {
  await create(`${tablePath(code)}/claims`, { pass: tidyCode(pass) });
}

const GROUP_CODE_LENGTH = 16;

/** @param {string} code */
export const isGroupCode = (code) => code.length === GROUP_CODE_LENGTH;

/** @param {string} code */
export const groupPath = (code) => `/groups/${encodeURIComponent(code)}`;

/** @returns {Promise<{ id: string, code: string, name: string }[]>} */
export const groupsOfMine = async () => (token() ? (await get("/me/groups")).groups : []);

/**
 * A member's open page, form or bookmark goes on to whichever code has replaced its own.
 * @template T @param {string} code @param {(path: string, code: string) => Promise<T>} call
 */
export const inGroup = (code, call) =>
  call(groupPath(code), code).catch(async (error) => {
    const known =
      error instanceof Problem && error.status === 404 && device.get("groups", {})[code];
    const now = known && (await groupsOfMine()).find(({ id }) => id === known);
    if (!now || now.code === code) throw error;
    return call(groupPath(now.code), now.code);
  });

/** @param {string} code @returns {Promise<Group & { tables: OpenTable[] }>} */
export async function fetchGroup(code) {
  const group = await inGroup(code, (path) => get(path));
  const known = device.get("groups", {});
  if (!known[group.code]) device.set("groups", { ...known, [group.code]: group.id });
  return group;
}

/** Null unless the table is a group's, and this device is of it. @param {string} code @returns {Promise<Group | null>} */
export const groupOf = async (code) => token() && (await get(`${tablePath(code)}/group`)).group;

/** Unlike `you`, this has a latecomer's seat while they wait for their pieces. @param {View} view */
export const seatsHeld = ({ you, arriving = [] }) => [
  ...you,
  ...arriving.filter(({ yours }) => yours).map(({ id }) => id),
];

/** Whether this device has a seat or is the host, and so may act and read the past. @param {View} view */
export const isMember = (view) => view.is_host || seatsHeld(view).length > 0;

/** Who this phone is in a group. @param {Group | null} group */
export const ownMember = (group) => group?.members.find(({ you, screen }) => you && !screen);
