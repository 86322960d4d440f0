// The live connection to a table, which comes back by itself whenever it drops.

import { toast } from "../controls.js";
import { part } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Refused, UNREACHABLE } from "../server.js";
import { say } from "../words.js";

const FIRST_RETRY = 300;
const SLOWEST_RETRY = 5000;
/** A reply that takes longer than this means that the connection has died without a word. */
const PATIENCE = 12_000;
const PING_INTERVAL = 20_000;
/** After these refusals, another try would get the same answer. */
const FINAL = ["not_found", "malformed"];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: {answer?: unknown, refusal?: Refusal | typeof UNREACHABLE}) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #retry = FIRST_RETRY;
  #onNews;
  #onEnd;

  /** @param {string} id @param {(news: News) => void} onNews @param {(refusal: Refusal) => void} onEnd */
  constructor(id, onNews, onEnd) {
    this.id = id;
    this.#onNews = onNews;
    this.#onEnd = onEnd;
    this.#open();
    // A phone that has slept does not know that its connection is gone until it uses it.
    const ping = () => this.ask({ type: "ping" }).catch(() => {});
    document.addEventListener("visibilitychange", ping);
    setInterval(ping, PING_INTERVAL);
  }

  /** Sends a request, and gives its answer or throws its refusal. @param {object} request @returns {Promise<any>} */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) throw new Refused(UNREACHABLE);
      const id = ++this.#lastId;
      const timer = setTimeout(() => this.#drop(), PATIENCE);
      this.#waiting.set(id, ({ answer, refusal }) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (refusal) reject(new Refused(refusal));
        else resolve(answer);
      });
      this.#socket.send(JSON.stringify({ id, ...request }));
    });
  }

  /** Asks for a change to the table, and tells the player if it is refused. @param {object} change @returns whether it was made */
  async change(change) {
    try {
      await this.ask({ type: "change", change });
      return true;
    } catch (error) {
      toast(error);
      return false;
    }
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${this.id}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ token: recall("token") }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
  }

  /** @param {ToPage} message */
  #receive(message) {
    if (message.type === "welcome") remember("token", message.token);
    else if (message.type === "reply") this.#waiting.get(message.id ?? 0)?.(message);
    else if (message.type === "goodbye") this.#drop(message.refusal);
    else {
      this.#retry = FIRST_RETRY;
      if (part("#connection").textContent) part("#connection").textContent = "";
      this.#onNews(message);
    }
  }

  /** @param {Refusal} [refusal] why the server has ended it */
  #drop(refusal) {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    for (const settle of this.#waiting.values()) settle({ refusal: refusal ?? UNREACHABLE });
    if (refusal && FINAL.includes(refusal.code)) return this.#onEnd(refusal);
    part("#connection").textContent = say("trying-again", {
      text: refusal?.message ?? say("the-connection-is-lost"),
    });
    setTimeout(() => this.#open(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, SLOWEST_RETRY);
  }
}
