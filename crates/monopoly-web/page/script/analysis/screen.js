// The analysis board: a game from a real table is tapped in, and the server plays it out.

import { BoardView } from "../board/board.js";
import { button, linkBox, openDialog, refusable, showDeadEnd, toast, token } from "../controls.js";
import { fill, h, part, refill } from "../dom.js";
import { RulesEditor } from "../rules.js";
import { fetchJson } from "../server.js";
import { say } from "../words.js";
import { drawForm } from "./form.js";
import { layoutInLink, nameOf, putInLink, sceneOf, tap } from "./layout.js";
import { drawResult } from "./result.js";

/** @import { Tool } from "./layout.js" */

/** @type {[Tool, string, string][]} */
const TOOLS = [
  ["deed", say("deeds"), say("about-deed-tool")],
  ["building", say("houses"), say("about-building-tool")],
  ["mortgage", say("mortgages"), say("about-mortgage-tool")],
  ["token", say("token"), say("about-token-tool")],
];

export async function openAnalysis() {
  document.title = say("analysis-title");
  addEventListener("hashchange", () => location.reload());
  try {
    const layout = layoutInLink();
    new AnalysisScreen(layout, await fetchJson("position", layout)).draw();
  } catch (error) {
    showDeadEnd(say("bad-position"), error instanceof Error && "code" in error ? error : say("damaged-link"));
  }
}

class AnalysisScreen {
  #layout;
  #laidOut;
  /** The last layout that the server could read, to go back to after one that it cannot. */
  #lastGood;
  /** @type {Tool} */
  #tool = "deed";
  #player = 0;
  /** @type {BoardView | null} */
  #view = null;
  /** Ends the requests about a layout that has since been changed. */
  #requests = new AbortController();
  #frame = h("div", { class: "board-frame" });
  #palette = h("div", { class: "palette" });
  #actions = h("div", { class: "stack" });
  #result = h("div", { class: "stack", "aria-live": "polite" });
  #form = h("div", { class: "stack" });
  #rules = new RulesEditor();

  /** @param {Layout} layout @param {LaidOut} laidOut */
  constructor(layout, laidOut) {
    this.#layout = layout;
    this.#laidOut = laidOut;
    this.#lastGood = structuredClone(layout);
    const side = h(
      "div",
      { class: "side ended" },
      h("section", { class: "panel" }, h("h1", {}, say("analysis-board")), this.#actions, this.#result),
      h("section", { class: "panel" }, h("h2", {}, say("players-in-turn-order")), this.#form),
      h("section", { class: "panel" }, h("h2", {}, say("rules")), this.#rules.element),
    );
    part("main").className = "game analysis";
    fill(part("main"), this.#frame, side);
  }

  draw() {
    const layout = this.#layout;
    const { board, form, letters, problem, file, starting_cash, has_pot } = this.#laidOut;
    this.#player = Math.min(this.#player, layout.players.length - 1);
    refill(this.#frame, board, () => {
      this.#view = new BoardView(board, (square) => this.#tap(square));
      this.#view.centre.append(this.#palette);
      return this.#view.element;
    });
    this.#view?.show(sceneOf(layout, this.#laidOut, this.#player));
    this.#drawPalette();
    refill(this.#actions, [problem, file], () => [
      problem && h("p", { class: "warning", role: "alert" }, problem),
      refusable(say("analyse"), problem, () => this.#analyse(), { class: "primary large" }),
      h(
        "div",
        { class: "choices more" },
        button(say("share-the-link"), shareLink),
        refusable(say("download-the-position"), problem, () => download(file ?? "")),
      ),
    ]);
    // Drawing the form again would lose what is being typed, so only what it cannot show itself counts.
    const shape = [
      letters,
      starting_cash,
      has_pot,
      layout.players.map((player) => [player.name, player.jail_misses === null]),
    ];
    refill(this.#form, shape, () => drawForm(layout, this.#laidOut, () => this.#changed()));
    this.#rules.show(form, (rules) => {
      layout.rules = rules;
      this.#changed();
    });
  }

  #drawPalette() {
    /** @param {Tool} tool @param {number} player */
    const choose = (tool, player) => () => {
      [this.#tool, this.#player] = [tool, player];
      this.draw();
    };
    const players = this.#laidOut.letters.slice(0, this.#layout.players.length).map((letter, player) => {
      const name = nameOf(this.#layout, player);
      const attributes = {
        type: "button",
        "data-key": `player ${player}`,
        "aria-label": name,
        "aria-pressed": player === this.#player,
      };
      return h(
        "button",
        { ...attributes, onclick: choose(this.#tool, player) },
        token(player, letter),
        h("span", {}, name),
      );
    });
    const tools = TOOLS.map(([tool, label]) =>
      button(label, choose(tool, this.#player), { "aria-pressed": tool === this.#tool }),
    );
    fill(
      this.#palette,
      h("div", { class: "tabs", role: "group", "aria-label": say("for-which-player") }, players),
      h("div", { class: "tabs", role: "group", "aria-label": say("tools") }, tools),
      h("p", {}, TOOLS.find(([tool]) => tool === this.#tool)?.[2]),
    );
  }

  /** @param {number} square */
  #tap(square) {
    const problem = tap(this.#layout, this.#laidOut.board, this.#tool, this.#player, square);
    if (problem) return toast(problem);
    this.draw();
    this.#changed();
  }

  async #changed() {
    this.#requests.abort();
    this.#requests = new AbortController();
    const { signal } = this.#requests;
    fill(this.#result);
    try {
      const laidOut = await fetchJson("position", this.#layout, signal);
      const isAnotherBoard = laidOut.board.squares.length !== this.#laidOut.board.squares.length;
      this.#laidOut = laidOut;
      if (isAnotherBoard) {
        this.#layout.deeds = [];
        for (const player of this.#layout.players) Object.assign(player, { square: 0, jail_misses: null });
        this.#changed();
      }
      this.#lastGood = structuredClone(this.#layout);
      putInLink(this.#layout);
    } catch (error) {
      if (signal.aborted) return;
      toast(error);
      this.#layout = structuredClone(this.#lastGood);
      refill(this.#form, null, () => null);
    }
    this.draw();
  }

  async #analyse() {
    if (this.#result.querySelector(".thinking")) return;
    const { signal } = this.#requests;
    fill(this.#result, h("p", { class: "thinking" }, say("playing-it-out")));
    const content = await fetchJson("analysis", this.#layout, signal).then(
      (analysis) => drawResult(analysis, sceneOf(this.#layout, this.#laidOut, 0).players),
      (error) => h("p", { class: "warning" }, error.message),
    );
    if (!signal.aborted) fill(this.#result, content);
  }
}

function shareLink() {
  const box = linkBox(location.href, say("position-link"));
  openDialog(say("position-link"), h("p", {}, say("about-position-link")), box);
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  h("a", { href, download: "position.toml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
