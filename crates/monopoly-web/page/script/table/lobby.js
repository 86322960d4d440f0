// A table before its game: people take seats, and the host chooses the rules.

import { button, LEVELS, select, token } from "../controls.js";
import { fill, h, part, refill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { RulesEditor } from "../rules.js";
import { invitation } from "./invitation.js";
import { tableOptions } from "./options.js";

/** @import { Connection } from "./connection.js" */

export class Lobby {
  #connection;
  #seats = h("ul", { class: "seats", "aria-live": "polite" });
  #join = h("div");
  #start = h("div", { class: "stack" });
  #options = h("div", { class: "stack" });
  #rules = new RulesEditor();

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    /** @param {string} title @param {Node[]} children */
    const panel = (title, ...children) => h("section", { class: "panel" }, h("h2", {}, title), children);
    part("main").className = "lobby";
    fill(
      part("main"),
      h("h1", {}, "A new table"),
      h(
        "div",
        { class: "stack" },
        panel("Players", this.#seats, this.#join, this.#start),
        panel("Invite", invitation(connection.id)),
      ),
      h(
        "div",
        { class: "stack" },
        panel("Rules", this.#rules.element),
        panel("At this table", this.#options),
      ),
    );
  }

  /** @param {Update} update @param {RulesForm} form */
  show(update, form) {
    const { table, you } = update;
    const isSeated = you.seats.length > 0;
    refill(this.#seats, [table.seats, you], () =>
      table.seats.map((seat, index) => this.#seat(seat, index, you)),
    );
    refill(this.#join, you.seats.length, () => this.#joinForm(isSeated));
    refill(this.#start, [you.is_host, isSeated], () => this.#startButtons(you.is_host, isSeated));
    refill(this.#options, [table.options, table.seed, you.is_host], () =>
      tableOptions(this.#connection, update),
    );
    this.#rules.show(
      form,
      you.is_host ? (rules) => this.#connection.change({ type: "set_rules", rules }) : null,
    );
  }

  /** @param {Seat} seat @param {number} index @param {You} you */
  #seat({ name, letter, level, is_host, is_present }, index, you) {
    const isMine = you.seats.includes(index);
    const notes = level ? ["computer"] : [isMine && "you", is_host && "host", !is_present && "away"];
    /** @param {string} chosen */
    const setLevel = (chosen) => this.#connection.change({ type: "set_level", seat: index, level: chosen });
    const remove = () => this.#connection.change({ type: "remove", seat: index, name });
    return h(
      "li",
      {},
      token(index, letter),
      h("span", { class: "who" }, h("b", {}, name), h("small", {}, notes.filter(Boolean).join(", "))),
      level &&
        select(`level ${index}`, LEVELS, level, setLevel, {
          disabled: !you.is_host,
          "aria-label": `How well ${name} plays`,
        }),
      (isMine || you.is_host) &&
        button("×", remove, {
          class: "quiet close",
          "data-key": `remove ${index}`,
          "aria-label": `Remove ${name}`,
        }),
    );
  }

  /** @param {boolean} isSeated */
  #joinForm(isSeated) {
    const label = isSeated ? "Another player on this device" : "Your name";
    const name = h("input", {
      "data-key": "name",
      "aria-label": label,
      placeholder: isSeated ? "Sharing this device?" : label,
      maxlength: 20,
      value: isSeated ? "" : recall("name"),
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (!isSeated) remember("name", name.value.trim());
      // An empty name is taken only for a first seat, so that a double tap does not take two.
      if (isSeated && !name.value.trim()) name.focus();
      else this.#connection.change({ type: "sit", name: name.value });
    };
    const submit = h("button", { class: isSeated ? "" : "primary" }, isSeated ? "Add" : "Take a seat");
    return h("form", { class: "row", onsubmit }, name, submit);
  }

  /** @param {boolean} isHost @param {boolean} isSeated */
  #startButtons(isHost, isSeated) {
    if (!isHost)
      return h(
        "p",
        { class: "faint" },
        isSeated ? "Waiting for the host to start." : "Or stay as you are, to watch.",
      );
    return [
      button("Add a computer", () => this.#connection.change({ type: "add_computer" })),
      button("Start the game", () => this.#connection.change({ type: "start" }), { class: "primary large" }),
      h("small", {}, "Each friend who joins takes a computer's place."),
    ];
  }
}
