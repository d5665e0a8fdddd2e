// The public list's routes. Nothing that the server says is trusted.

import { TileMap } from "../pkg/madang.js";
import { recall, remember } from "../shell/storage.js";
import { Refused } from "./errors.js";

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} title
 * @property {string} author
 * @property {number} plays
 * @property {number} players
 * @property {string[]} preview
 */

const PATIENCE_MS = 15_000;
/** @type {Record<number, string>} */
const REFUSALS = { 404: "not-listed", 413: "too-large", 422: "blocked", 429: "too-often" };

/**
 * @param {string} route After `/api/maps`.
 * @param {RequestInit} options
 */
async function ask(route, options = {}) {
  const url = new URL(`../api/maps${route}`, location.href);
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  if (response?.status === 204) return {};
  // A static host answers too, but not in JSON.
  const body = await response?.json().catch(() => undefined);
  if (!response || !body) throw new Refused("no-server");
  if (!response.ok) throw new Refused(REFUSALS[response.status] ?? "refused", body.message);
  return body;
}

/** @param {string} id */
const routeOf = (id) => `/${encodeURIComponent(id)}`;
/** @param {string} id */
const tokenKey = (id) => `maps.token.${id}`;

/**
 * @param {{ q: string, sort: string, after?: string }} query
 * @returns {Promise<{ maps: Listed[], next: string | null }>}
 */
export function listMaps(query) {
  return ask(`?${new URLSearchParams(query)}`);
}

/** @param {string} id */
export async function fetchMap(id) {
  if (!id) throw new Refused("not-listed");
  const map = TileMap.fromCode(String((await ask(routeOf(id))).code));
  if (map.id() === id) return map;
  map.free();
  throw new Refused("wrong-map");
}

/**
 * @param {{ title: string, author: string, code: string }} listing
 * @param {string} key The same for a retry, so that a lost answer does not lose the delete token.
 * @returns {Promise<boolean>} Whether it is new to the list.
 */
export async function publishMap(listing, key) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  const answer = await ask("", { method: "POST", headers, body: JSON.stringify(listing) });
  if (answer.delete_token) remember(tokenKey(answer.id), answer.delete_token);
  return Boolean(answer.delete_token);
}

/** @param {string} id */
export function isMine(id) {
  return recall(tokenKey(id)) !== null;
}

/** @param {string} id */
export async function deleteMap(id) {
  const headers = { Authorization: `Bearer ${recall(tokenKey(id))}` };
  await ask(routeOf(id), { method: "DELETE", headers });
  remember(tokenKey(id), null);
}

/** @param {string} id */
export async function reportMap(id) {
  await ask(`${routeOf(id)}/reports`, { method: "POST" });
}

/** @param {string} id */
export async function countPlay(id) {
  await ask(`${routeOf(id)}/plays`, { method: "POST" });
}

/** 128 random bits in hexadecimal. `crypto.randomUUID` is missing over plain HTTP. */
export function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
