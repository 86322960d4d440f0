// What the host may change at any time: hints, the clock and the pace.

import { checkbox, field, select } from "../controls.js";
import { h } from "../dom.js";

/** @import { Connection } from "./connection.js" */

/** @type {[number, string][]} */
const CLOCKS = [
  [0, "No clock"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [120, "2 minutes"],
  [300, "5 minutes"],
];
/** @type {[string, string][]} */
const PACES = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
];

/** @param {Connection} connection @param {Update} update */
export function tableOptions(connection, { table, you }) {
  const { options, seed } = table;
  const only = { disabled: !you.is_host };
  /** @param {Partial<TableOptions>} changed */
  const set = (changed) => connection.change({ type: "set_options", options: { ...options, ...changed } });
  return [
    h(
      "div",
      { class: "pair" },
      field(
        "Pace",
        select("pace", PACES, options.pace, (pace) => set({ pace }), only),
      ),
      field(
        "Time to decide",
        select("clock", CLOCKS, options.clock, (clock) => set({ clock }), only),
      ),
    ),
    h("small", {}, "When someone's time runs out, a computer stands in until they are back."),
    checkbox("Allow hints", options.hints, (hints) => set({ hints }), only),
    seed &&
      h("p", { class: "warning" }, `The dice and cards follow from seed ${seed}, so they can be foretold.`),
  ];
}
