// Stepping through a finished game on its board. The server sends it a round at a time.

import { linkTo } from "../analysis/layout.js";
import { button, toast } from "../controls.js";
import { at, h, redraw } from "../dom.js";
import { playOnFrom } from "../new-table.js";
import { fetchJson } from "../server.js";
import { say } from "../words.js";

/** @import { Stage } from "./stage.js" */

export class Replay {
  #id;
  #stage;
  #firstRound;
  #lastRound;
  #round;
  /** The frames of the round that is showing, and which of them is. @type {Round["frames"]} */
  #frames = [];
  #frame = 0;
  #visits = 0;
  #slider;
  /** What is said of the moment that is showing, and what can be done with it. */
  #caption = h("div", { class: "stack", "aria-live": "polite" });

  /** @param {string} id @param {Stage} stage @param {number} firstRound @param {number} lastRound */
  constructor(id, stage, firstRound, lastRound) {
    this.#firstRound = firstRound;
    this.#id = id;
    this.#stage = stage;
    this.#lastRound = this.#round = lastRound;
    this.#slider = h("input", {
      type: "range",
      min: firstRound,
      max: lastRound,
      value: lastRound,
      "aria-label": say("round-of-the-replay"),
    });
    this.#slider.addEventListener("change", () => this.#open(this.#slider.valueAsNumber, 0));
    const controls = h(
      "div",
      { class: "row" },
      h("h2", {}, say("replay")),
      this.#slider,
      button("◀", () => this.#stepBy(-1), { "aria-label": say("step-back") }),
      button("▶", () => this.#stepBy(1), { "aria-label": say("step-forward") }),
    );
    this.element = h(
      "section",
      { class: "replay panel", "aria-label": say("replay") },
      controls,
      this.#caption,
    );
  }

  /** Shows the moment that a `remark` is about, with the board and the remark in view. @param {Remark} remark */
  async visit({ round, step, text }) {
    await this.#open(round, step);
    this.#describe(step, text);
    scrollTo(0, 0);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step @param {string} text */
  #describe(step, text) {
    /** @param {(layout: Layout) => void} use */
    const withLayout = (use) => () => fetchJson(`tables/${this.#id}/moment/${step}`).then(use, toast);
    const playOn = withLayout((layout) =>
      playOnFrom(
        layout,
        layout.players.map(({ name }) => name),
      ),
    );
    const analyse = withLayout((layout) => location.assign(linkTo(layout)));
    redraw(
      this.#caption,
      h("p", {}, text),
      h(
        "div",
        { class: "choices more" },
        button(say("play-on-from-here"), playOn),
        button(say("analyse-this"), analyse),
      ),
    );
  }

  /** @param {1 | -1} direction */
  async #stepBy(direction) {
    if (this.#frames.length === 0) await this.#open(this.#round, Infinity);
    const round = this.#round + direction;
    if (this.#frames[this.#frame + direction]) this.#show(this.#frame + direction);
    else if (round >= this.#firstRound && round <= this.#lastRound)
      await this.#open(round, direction > 0 ? 0 : Infinity);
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
    const { scene, beats, step } = at(this.#frames, frame);
    this.#stage.show(scene, []);
    this.#stage.replaceLog(this.#frames.slice(0, frame).flatMap((earlier) => earlier.beats));
    this.#stage.say(beats);
    this.#describe(step, "");
    this.#slider.setAttribute("aria-valuetext", beats.map((beat) => beat.text).join(" "));
  }
}
