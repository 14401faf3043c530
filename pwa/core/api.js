// The HTTP API, and the token that stands for this device.

import { device } from "./storage.js";

export const API = "/api/v1";
const PATIENCE_MS = 10_000;
const UNREACHABLE = "The referee cannot be reached. Check that you are on the same Wi-Fi.";

export class Problem extends Error {
  /** @param {ProblemDetail} problem status 0 means that no reply came */
  constructor({ status, detail, clause }) {
    super(detail);
    this.status = status;
    this.detail = detail;
    this.clause = clause;
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @returns {string | null} */
export const token = () => device.get("token");

/** @param {string | null} value */
export const keepToken = (value) => device.set("token", value);

/** 128 random bits in hex. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Call
 * @property {Json} [body] a Blob goes as it is, anything else as JSON
 * @property {string | null} [as] another token than the device's own, or null for none
 */

/**
 * @param {string} method @param {string} path under /api/v1 @param {Call} [call]
 * @returns {Promise<Response>} a success; anything else is thrown as a `Problem`
 */
export async function request(method, path, { body, as } = {}) {
  const bearer = as === undefined ? token() : as;
  const json = body !== undefined && !(body instanceof Blob);
  const reply = await fetch(API + path, {
    method,
    headers: {
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(json && { "Content-Type": "application/json" }),
    },
    body: json ? JSON.stringify(body) : body,
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  }).catch(unreachable);
  if (reply.ok) return reply;
  if (reply.status === 401 && bearer && as === undefined) {
    // The server's data was reset, so the token means nothing now.
    keepToken(null);
    return request(method, path, { body });
  }
  const problem = await reply.json().catch(() => ({}));
  throw new Problem({ detail: UNREACHABLE, ...problem, status: reply.status });
}

/** @returns {never} */
function unreachable() {
  throw new Problem({ status: 0, detail: UNREACHABLE });
}

/** @param {string} method @param {string} path @param {Call} [call] @returns {Promise<Json>} */
export async function api(method, path, call) {
  const reply = await request(method, path, call);
  return reply.status === 204 ? null : reply.json().catch(unreachable);
}

/** @param {string} path @param {string | null} [as] */
export const get = (path, as) => api("GET", path, { as });

/** @param {string} path @param {Json} [body] */
export const post = (path, body = {}) => api("POST", path, { body });

/** @type {Map<string, Promise<Json>>} */
const fetched = new Map();

/** For what is public and does not change while the page is open. @param {string} path */
export function getOnce(path) {
  const reply = fetched.get(path) ?? get(path, null);
  fetched.set(path, reply);
  reply.catch(() => fetched.delete(path));
  return reply;
}
