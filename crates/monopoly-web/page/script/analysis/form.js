// The parts of a layout that are typed: the players, and whose turn it is.

import { button, checkbox, field, numberBox, numberIn, select, token } from "../controls.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { nameOf, newPlayer, removePlayer } from "./layout.js";

const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 8];

/** @param {Layout} layout @param {LaidOut} laidOut @param {() => void} changed */
export function drawForm(layout, laidOut, changed) {
  /** @template {object} Target @param {Target} target @param {Partial<Target>} values */
  const set = (target, values) => {
    Object.assign(target, values);
    changed();
  };
  /** @param {string} label @param {string} key @param {number} value @param {(value: number) => void} take @param {number} [max] */
  const number = (label, key, value, take, max = 1e9) => {
    const box = numberBox(key, value, { max });
    box.addEventListener("change", () => {
      const typed = numberIn(box);
      if (typed === null) box.reportValidity();
      else take(typed);
    });
    return field(label, box);
  };

  /** @param {LaidPlayer} player @param {number} index */
  const drawPlayer = (player, index) => {
    const name = h("input", {
      "data-key": `name ${index}`,
      value: player.name,
      placeholder: nameOf(layout, index),
      maxlength: 20,
    });
    name.addEventListener("change", () => set(player, { name: name.value }));
    const remove = () => {
      removePlayer(layout, index);
      changed();
    };
    const misses = numberBox(`misses ${index}`, player.jail_misses ?? 0, { max: 9 });
    misses.addEventListener("change", () => set(player, { jail_misses: numberIn(misses) ?? 0 }));
    return h(
      "fieldset",
      { class: "laid-player", "aria-label": say("player", { number: index + 1 }) },
      token(index, laidOut.letters[index] ?? ""),
      field(say("name"), name),
      number(say("cash"), `cash ${index}`, player.cash ?? laidOut.starting_cash, (cash) =>
        set(player, { cash }),
      ),
      layout.players.length > FEWEST_PLAYERS &&
        button("×", remove, {
          class: "quiet close",
          "aria-label": say("remove-player", { number: index + 1 }),
        }),
      h(
        "div",
        { class: "row jail-facts" },
        checkbox(
          say("in-jail"),
          player.jail_misses !== null,
          (on) => set(player, { jail_misses: on ? 0 : null }),
          { "data-key": `jail ${index}` },
        ),
        field(say("misses"), misses),
        number(
          say("jail-cards"),
          `cards ${index}`,
          player.jail_cards,
          (jail_cards) => set(player, { jail_cards }),
          64,
        ),
      ),
    );
  };

  const players = layout.players.map(
    (_, index) => /** @type {[number, string]} */ ([index, nameOf(layout, index)]),
  );
  return [
    layout.players.map(drawPlayer),
    layout.players.length < MOST_PLAYERS &&
      button(say("add-a-player"), () => set(layout, { players: [...layout.players, newPlayer()] })),
    h(
      "div",
      { class: "pair" },
      field(
        say("whose-turn"),
        select("next", players, layout.next, (next) => set(layout, { next })),
      ),
      number(say("round"), "round", layout.round, (round) => set(layout, { round })),
      laidOut.has_pot && number(say("the-pot"), "pot", layout.pot ?? 0, (pot) => set(layout, { pot })),
    ),
    checkbox(say("has-just-landed"), layout.landed, (landed) => set(layout, { landed })),
    field(
      say("advise"),
      select("advised", [[null, say("whoever-must-decide")], ...players], layout.advised, (advised) =>
        set(layout, { advised }),
      ),
    ),
  ];
}
