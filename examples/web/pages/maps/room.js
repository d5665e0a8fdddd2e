import { Refused } from "./errors.js";

/**
 * @typedef {object} Listeners
 * @property {() => void} members Someone came or went, or the room was entered.
 * @property {(signal: Record<string, unknown>) => void} start
 * @property {(message: Record<string, unknown>) => void} message
 * @property {(refusal: Refused) => void} close
 */

/** The first byte of a frame. This page puts JSON after it. */
const [MESSAGE, START, NOTICE] = [0, 1, 2];
/** @type {Record<string, string>} */
const REFUSALS = {
  already_started: "room-started",
  room_full: "room-full",
  too_large: "too-large",
};

/** A seat in one of the relay's rooms. */
export class Room {
  /** @type {number | undefined} */
  me;
  isHost = false;
  /** @type {number[]} */
  members = [];
  #socket;
  #listeners;

  /**
   * @param {string} name
   * @param {Listeners} listeners
   */
  constructor(name, listeners) {
    const url = new URL(`../ws/rooms/${encodeURIComponent(name)}`, location.href);
    this.#listeners = listeners;
    this.#socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => this.#receive(new Uint8Array(data));
    this.#socket.onclose = ({ reason }) => {
      const reached = reason || this.me !== undefined;
      listeners.close(new Refused(REFUSALS[reason] ?? (reached ? "room-closed" : "no-server")));
    };
  }

  /** @param {object} message For all the others. */
  send(message) {
    this.#send(MESSAGE, message);
  }

  /** @param {object} signal For everyone, the host too. */
  start(signal) {
    this.#send(START, signal);
  }

  close() {
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  /**
   * @param {number} kind
   * @param {object} body
   */
  #send(kind, body) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(new TextEncoder().encode(String.fromCharCode(kind) + JSON.stringify(body)));
  }

  /** @param {Uint8Array} frame */
  #receive(frame) {
    let body;
    try {
      body = Object(JSON.parse(new TextDecoder().decode(frame.subarray(1))));
    } catch {
      // Anyone with the link can join, with any program.
      return;
    }
    if (frame[0] === MESSAGE) this.#listeners.message(body);
    if (frame[0] === START) this.#listeners.start(body);
    if (frame[0] !== NOTICE) return;

    if (body.type === "welcome")
      [this.me, this.isHost, this.members] = [body.you, body.you === body.host, body.members];
    if (body.type === "joined") this.members.push(body.member);
    if (body.type === "left")
      this.members = this.members.filter((member) => member !== body.member);
    this.#listeners.members();
  }
}
