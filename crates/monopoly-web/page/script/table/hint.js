// Asking for a hint.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { say } from "../words.js";

/** @import { GameScreen } from "./game.js" */

/**
 * @param {GameScreen} screen
 * @param {HTMLElement} place where the hint goes
 * @param {Offer} [offer] the deal to judge, in place of the decision at hand
 */
export function hintButton(screen, place, offer) {
  return button(say("hint"), async () => {
    if (place.querySelector(".thinking")) return;
    const thinking = h("p", { class: "thinking" }, say("playing-it-out"));
    fill(place, thinking);
    place.parentElement?.scrollTo(0, 0);
    const content = await screen.connection.ask({ type: "hint", offer }).then(
      (/** @type {string[]} */ lines) => lines.map((line, place) => h(place ? "p" : "h3", {}, line.trim())),
      (error) => h("p", {}, error.message),
    );
    // The terms may have been changed meanwhile.
    if (!thinking.isConnected) return;
    fill(place, content);
  });
}
