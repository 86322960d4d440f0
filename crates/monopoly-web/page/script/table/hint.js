// Asking for a hint.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";

/** @import { GameScreen } from "./game.js" */

/**
 * @param {GameScreen} screen
 * @param {HTMLElement} place where the hint goes
 * @param {Offer} [offer] the deal to judge, in place of the decision at hand
 */
export function hintButton(screen, place, offer) {
  return button("Hint", async () => {
    if (place.querySelector(".thinking")) return;
    const thinking = h("p", { class: "thinking" }, "Playing it out…");
    fill(place, thinking);
    const heading = h("h3", {}, offer ? "Chances of winning" : "Your chance of winning, after each move");
    const content = await screen.connection.ask({ type: "hint", offer }).then(
      (/** @type {string[]} */ lines) => [heading, lines.map((line) => h("p", {}, line.trim()))],
      (error) => h("p", {}, error.message),
    );
    // The terms may have been changed meanwhile.
    if (!thinking.isConnected) return;
    fill(place, content);
    place.scrollIntoView({ block: "nearest" });
  });
}
