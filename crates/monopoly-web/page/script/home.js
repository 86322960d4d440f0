// The first screen.

import { button, field, LEVELS, select, toast } from "./controls.js";
import { fill, h, part } from "./dom.js";
import { recall, recentTables, remember } from "./memory.js";
import { fetchJson } from "./server.js";
import { say } from "./words.js";

export function openHome() {
  const name = h("input", {
    value: recall("name"),
    placeholder: say("player", { number: 1 }),
    maxlength: 20,
    autocomplete: "given-name",
  });
  let level = "easy";
  let isOpening = false;

  /** @param {boolean} start */
  async function openTable(start) {
    if (isOpening) return;
    isOpening = true;
    try {
      const table = await fetchJson("tables", { token: recall("token"), name: name.value, level, start });
      remember("token", table.token);
      remember("name", name.value.trim());
      location.assign(`/t/${table.id}`);
    } catch (error) {
      toast(error);
      isOpening = false;
    }
  }
  addEventListener("pageshow", () => {
    isOpening = false;
  });

  const levels = select("level", LEVELS, level, (chosen) => {
    level = chosen;
  });
  const recent = recentTables().map(({ id, title }) => h("li", {}, h("a", { href: `/t/${id}` }, title)));
  part("main").className = "narrow home";
  fill(
    part("main"),
    h(
      "div",
      { class: "street-row", "aria-hidden": true },
      Array.from({ length: 8 }, () => h("i")),
    ),
    h("h1", {}, say("headline")),
    h("p", { class: "lead" }, say("lead")),
    h(
      "section",
      { class: "panel" },
      h("div", { class: "pair" }, field(say("your-name"), name), field(say("computers"), levels)),
      button(say("play-against-computers"), () => openTable(true), { class: "primary large" }),
      button(say("play-with-friends"), () => openTable(false), { class: "large" }),
    ),
    recent.length > 0 &&
      h("section", { class: "panel" }, h("h2", {}, say("your-tables")), h("ul", { class: "links" }, recent)),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, say("real-board")),
      h("p", {}, say("about-analysis")),
      h("a", { class: "button", href: "/analysis" }, say("open-the-analysis-board")),
    ),
  );
}
