// A table before its game: people take seats, and the host chooses the rules.

import { button, LEVELS, select, token } from "../controls.js";
import { fill, h, part, refill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { RulesEditor } from "../rules.js";
import { say } from "../words.js";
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
      h("h1", {}, say("a-new-table")),
      h(
        "div",
        { class: "stack" },
        panel(say("players"), this.#seats, this.#join, this.#start),
        panel(say("invite"), invitation(connection.id)),
      ),
      h(
        "div",
        { class: "stack" },
        panel(say("rules"), this.#rules.element),
        panel(say("at-this-table"), this.#options),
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
    const notes = level
      ? [say("computer")]
      : [isMine && say("you"), is_host && say("host"), !is_present && say("away")];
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
          "aria-label": say("level-of", { name }),
        }),
      (isMine || you.is_host) &&
        button("×", remove, {
          class: "quiet close",
          "data-key": `remove ${index}`,
          "aria-label": say("remove", { name }),
        }),
    );
  }

  /** @param {boolean} isSeated */
  #joinForm(isSeated) {
    const label = isSeated ? say("another-player") : say("your-name");
    const name = h("input", {
      "data-key": "name",
      "aria-label": label,
      placeholder: isSeated ? say("sharing-this-device") : label,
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
    const submit = h(
      "button",
      { class: isSeated ? "" : "primary" },
      isSeated ? say("add") : say("take-a-seat"),
    );
    return h("form", { class: "row", onsubmit }, name, submit);
  }

  /** @param {boolean} isHost @param {boolean} isSeated */
  #startButtons(isHost, isSeated) {
    if (!isHost) return h("p", { class: "faint" }, isSeated ? say("waiting-for-host") : say("or-watch"));
    return [
      button(say("add-a-computer"), () => this.#connection.change({ type: "add_computer" })),
      button(say("start-the-game"), () => this.#connection.change({ type: "start" }), {
        class: "primary large",
      }),
      h("small", {}, say("about-joining")),
    ];
  }
}
