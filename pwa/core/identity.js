// Who this browser is: its token, which holds its seats, history and gadgets, and what it remembers.

import { api, post, Problem, token } from "./api.js";
import { device } from "./storage.js";
import { t } from "./words.js";

/** @typedef {{ token: string, belongings: Record<string, Json> }} Identity */

/** What means nothing on another device, or would be sent twice. */
const STAYS = /^(token|former|tables|playing|screen|film|address|(outbox|undo)\..*)$/;
/** Under the server's limit. A file has room for everything. */
const MOST_BYTES = 250_000;

const belongings = () =>
  device
    .keys()
    .filter((key) => !STAYS.test(key))
    .map((key) => /** @type {[string, Json]} */ ([key, device.get(key)]));

/** @returns {Promise<{ code: string, url: string, qr: string, expires_in_ms: number, whole: boolean }>} */
export async function offerTransfer() {
  const size = (/** @type {Json} */ item) => new Blob([JSON.stringify(item)]).size;
  let room = MOST_BYTES;
  const fitting = belongings()
    .sort((a, b) => size(a) - size(b))
    .filter((item) => (room -= size(item)) >= 0);
  const offer = await post("/me/transfers", {
    belongings: JSON.stringify(Object.fromEntries(fitting)),
  });
  return { ...offer, whole: room >= 0 };
}

/** @param {string} code */
export async function takeTransfer(code) {
  const taken = await api("POST", "/me/transfers/claims", { body: { code }, as: null });
  await become({ token: taken.token, belongings: JSON.parse(taken.belongings) });
}

export const identityFile = () =>
  JSON.stringify({ token: token(), belongings: Object.fromEntries(belongings()) });

/** @param {Blob} file */
export async function openIdentityFile(file) {
  const identity = await new Response(file).json().catch(() => null);
  if (typeof identity?.token !== "string")
    throw new Problem({ status: 422, detail: t("move-unknown-file") });
  await become(identity);
}

/** The tokens that this browser had before. Release 1.1 kept only one. @returns {string[]} */
const formers = () => [device.get("former", [])].flat();

export const hasFormer = () => formers().length > 0;

/** Each in turn, so that one which has expired hides no other. */
export function becomeFormer() {
  const [first, ...rest] = formers();
  device.set("former", [...rest, first]);
  return become({ token: first, belongings: {} });
}

/** Nothing here is lost: what this browser remembers wins, and its own token is put by. @param {Identity} identity */
async function become(identity) {
  const known = await api("POST", "/me/session", { body: { token: identity.token }, as: null });
  if (known.token !== identity.token)
    throw new Problem({ status: 422, detail: t("move-unknown-file") });
  const others = [...formers(), token()].filter((each) => each && each !== identity.token);
  device.set("former", others);
  device.set("token", identity.token);
  device.set("tables", null);
  device.set("playing", null);
  for (const [key, value] of Object.entries(identity.belongings ?? {})) {
    if (STAYS.test(key)) continue;
    const own = device.get(key);
    if (own === null) device.set(key, value);
    else if (/^(arrived\.)?box\./.test(key) && JSON.stringify(own) !== JSON.stringify(value)) {
      // Each holds somebody's work, so it waits until the game has asked what to keep.
      const queue = key.replace(/^box/, "arrived.box");
      device.set(queue, [device.get(queue, []), value].flat());
    }
  }
}
