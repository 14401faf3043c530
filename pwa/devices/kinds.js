// The kinds of gadget: what to ask for, what to set on the device, and the URL that moves it.

import { asUrl } from "./parts.js";

/**
 * @typedef {object} Kind
 * @property {string} value its name and what to set on it are the messages `kind-…` and `setting-…`
 * @property {string} [method] that of its trigger, if Referee builds one from its address
 * @property {(id: string) => string} [path]
 * @property {string} [user] the name that goes with its password, if it can have one
 * @property {boolean} [ownUser] whether that name can be changed on the device
 */

/** @type {Kind[]} */
export const KINDS = [
  {
    value: "shelly",
    method: "GET",
    path: () => "/relay/0?turn=on&timer=1",
    user: "admin",
    ownUser: true,
  },
  {
    value: "tasmota",
    method: "GET",
    path: () => "/cm?cmnd=Power%20On",
    user: "admin",
  },
  {
    value: "esphome",
    method: "POST",
    path: () => "/button/release/press",
    user: "admin",
    ownUser: true,
  },
  {
    value: "home-assistant",
    method: "POST",
    path: (id) => `/api/webhook/${id}`,
  },
  { value: "mqtt" },
  { value: "url" },
  { value: "polls" },
];

/**
 * People paste whatever page of the device they have open, so only its origin is kept.
 * @param {Kind} kind @param {{ address: string, user: string, password: string, id: string }} form
 */
export function triggerFor({ method, path, user }, form) {
  const [, scheme, host] = asUrl(form.address).match(/(\w+:\/\/)(?:[^/]*@)?([^/?#]*)/) ?? [];
  const login = [form.user || user || "", form.password].map(encodeURIComponent).join(":");
  return {
    method,
    url: scheme + (user && form.password ? `${login}@` : "") + host.trim() + path?.(form.id),
  };
}
