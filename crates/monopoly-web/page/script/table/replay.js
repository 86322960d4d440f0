// Stepping through a finished game on its board. The server sends it a round at a time.

import { button, toast } from "../controls.js";
import { at, h } from "../dom.js";
import { fetchJson } from "../server.js";
import { say } from "../words.js";

/** @import { Stage } from "./stage.js" */

export class Replay {
  #id;
  #stage;
  #lastRound;
  #round;
  /** The frames of the round that is showing, and which of them is. @type {Round["frames"]} */
  #frames = [];
  #frame = 0;
  #visits = 0;
  #slider;

  /** @param {string} id @param {Stage} stage @param {number} lastRound */
  constructor(id, stage, lastRound) {
    this.#id = id;
    this.#stage = stage;
    this.#lastRound = this.#round = lastRound;
    this.#slider = h("input", {
      type: "range",
      min: 1,
      max: lastRound,
      value: lastRound,
      "aria-label": say("round-of-the-replay"),
    });
    this.#slider.addEventListener("change", () => this.#open(this.#slider.valueAsNumber, 0));
    this.element = h(
      "section",
      { class: "replay panel row", "aria-label": say("replay") },
      h("h2", {}, say("replay")),
      this.#slider,
      button("◀", () => this.#stepBy(-1), { "aria-label": say("step-back") }),
      button("▶", () => this.#stepBy(1), { "aria-label": say("step-forward") }),
    );
  }

  /** Shows the game at that `step` of that `round`, and brings the board into sight. @param {number} round @param {number} step */
  async visit(round, step) {
    await this.#open(round, step);
    this.#stage.view.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {1 | -1} direction */
  async #stepBy(direction) {
    if (this.#frames.length === 0) await this.#open(this.#round, Infinity);
    const round = this.#round + direction;
    if (this.#frames[this.#frame + direction]) this.#show(this.#frame + direction);
    else if (round >= 1 && round <= this.#lastRound) await this.#open(round, direction > 0 ? 0 : Infinity);
  }

  /** @param {number} round @param {number} step */
  async #open(round, step) {
    const visit = ++this.#visits;
    /** @type {Round | undefined} */
    const answer = await fetchJson(`tables/${this.#id}/replay/${round}`).catch(toast);
    if (!answer || visit !== this.#visits) return;
    this.#frames = answer.frames;
    this.#slider.valueAsNumber = this.#round = round;
    this.#show(
      Math.max(
        0,
        answer.frames.findLastIndex((frame) => frame.step <= step),
      ),
    );
  }

  /** @param {number} frame */
  #show(frame) {
    this.#frame = frame;
    const { scene, beats } = at(this.#frames, frame);
    this.#stage.show(scene, []);
    this.#stage.replaceLog(this.#frames.slice(0, frame).flatMap((earlier) => earlier.beats));
    this.#stage.say(beats);
    this.#slider.setAttribute("aria-valuetext", beats.map((beat) => beat.text).join(" "));
  }
}
