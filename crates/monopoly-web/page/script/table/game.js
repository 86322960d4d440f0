// The screen of a game: it ties the stage, the prompt and the dialogs to the connection.

import { button, hideToast, openDialog, refusable } from "../controls.js";
import { fill, h, part, refill } from "../dom.js";
import { say } from "../words.js";
import { Clocks } from "./clocks.js";
import { drawPlayer, drawSquare, openMenu } from "./dialogs.js";
import { Ending } from "./ending.js";
import { Playback } from "./playback.js";
import { drawPrompt, drawWaiting } from "./prompt.js";
import { Stage } from "./stage.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Connection } from "./connection.js" */

/** A second tap this soon after the first is the same finger, whatever is under it by then. */
const DOUBLE_TAP_MILLISECONDS = 300;

export class GameScreen {
  /** The latest update that has been shown in full. @type {Update} */
  // @ts-expect-error Nothing can be tapped before the first update, which comes with the screen.
  now = null;
  #prompt = h("section", { class: "prompt panel", "aria-label": say("what-to-do"), tabindex: -1 });
  #announcer = h("p", { class: "unseen", role: "status" });
  #clocks = new Clocks();
  #playback;
  /** @type {Ending | null} */
  #ending = null;
  /** Draws an open dialog again. @type {Set<() => void>} */
  #dialogs = new Set();

  /** @param {Connection} connection @param {Board} board @param {RulesForm} form */
  constructor(connection, board, form) {
    this.connection = connection;
    this.board = board;
    this.form = form;
    this.stage = new Stage(
      board,
      (square) =>
        this.openLive(board.squares[square]?.name ?? "", (close) => drawSquare(this, square, close)),
      (player) =>
        this.openLive(this.scene.players[player]?.name ?? "", (close) => drawPlayer(this, player, close)),
    );
    this.#playback = new Playback(this.stage, {
      begin: () => this.#showWaiting(true),
      showScene: (update) => this.#showScene(update),
      settle: (update) => this.#settle(update),
    });
    this.side = h("div", { class: "side" }, this.stage.players, this.#prompt, this.stage.log);
    part("main").className = "game";
    fill(
      part("main"),
      h("h1", { class: "unseen" }, board.title),
      h("div", { class: "board-frame" }, this.stage.view.element),
      this.side,
      this.#announcer,
    );
    fill(
      part("#tools"),
      this.#clocks.element,
      button(say("menu"), () => openMenu(this), { class: "quiet" }),
    );
    scrollTo(0, 0);
  }

  /** The scene on the board, which in a replay is an earlier one. */
  get scene() {
    return /** @type {Scene} */ (this.stage.scene);
  }

  get game() {
    return /** @type {Game} */ (this.now.table.game);
  }

  /** Starts from what the server has now, after a connection. @param {Line[]} log */
  startAfresh(log) {
    this.#playback.clear();
    if (!this.#ending) this.stage.replaceLog(log);
  }

  /** @param {Update} update */
  receive(update) {
    this.#clocks.set(update);
    this.#playback.add(update);
  }

  /** Has the computers' moves shown at once. */
  skip() {
    this.#playback.skip();
    this.connection.ask({ type: "change", change: { type: "skip" } }).catch(() => {});
  }

  /** A button for one of the server's choices. @param {Choice} choice @param {Attributes} attributes @param {() => void} [then] */
  choiceButton(choice, attributes = {}, then) {
    const { step } = this.game;
    const act = () => this.act(step, choice).then((isDone) => isDone && then?.());
    const confirm = () => {
      const { dialog } = openDialog(
        choice.warning ?? "",
        button(choice.label, () => act().then(() => dialog.close()), { class: "danger" }),
      );
    };
    const known = { "data-key": JSON.stringify(choice.action), "aria-description": choice.description };
    return refusable(choice.label, choice.refusal, choice.warning ? confirm : act, {
      ...known,
      ...attributes,
    });
  }

  /** Answers the decision with that `step`. @param {number} step @param {Choice} choice @param {number} [amount] */
  async act(step, { action }, amount) {
    if (document.body.hasAttribute("data-tapped")) return false;
    document.body.toggleAttribute("data-tapped", true);
    setTimeout(() => document.body.removeAttribute("data-tapped"), DOUBLE_TAP_MILLISECONDS);
    hideToast();
    return this.connection.change({ type: "act", step, action, amount });
  }

  /**
   * Opens a dialog that is drawn again as the game changes, and closes when `draw` gives nothing.
   * @param {string} title
   * @param {(close: () => void) => Child} draw
   * @param {() => unknown} about all that it shows, so that nothing else disturbs it
   */
  openLive(title, draw, about = () => [this.now.you, this.now.table.options, this.game.step]) {
    const { dialog, body } = openDialog(title);
    const redraw = () =>
      refill(body, about(), () => {
        const content = draw(() => dialog.close());
        if (!content) dialog.close();
        return content;
      });
    this.#dialogs.add(redraw);
    dialog.addEventListener("close", () => this.#dialogs.delete(redraw));
    redraw();
  }

  /** @param {Update} update */
  #showScene({ table, you }) {
    if (!table.game || this.#ending) return;
    const notes = table.seats.map((seat, index) => {
      const presence = seat.has_stand_in ? say("stands-in") : !seat.is_present && say("away");
      return (seat.level ? [say("computer")] : [you.seats.includes(index) && say("you"), presence]).filter(
        (note) => note !== false,
      );
    });
    this.stage.show(table.game.scene, notes);
  }

  /** @param {Update} update */
  #settle(update) {
    this.now = update;
    const { game } = this;
    const { prompt } = update.you;
    document.title = prompt ? say("your-move-title") : "Monopoly";
    this.#prompt.dataset.step = String(game.step);
    for (const redraw of this.#dialogs) redraw();
    if (game.is_over) {
      this.#prompt.classList.remove("yours");
      this.#ending ??= new Ending(this, this.#prompt);
      this.#ending.show();
      return;
    }
    if (!prompt) return this.#showWaiting(!game.is_waiting_for_person);
    this.#prompt.classList.add("yours");
    const isNew = refill(this.#prompt, [prompt, game.step, update.table.options.hints], () =>
      drawPrompt(this, prompt),
    );
    if (isNew) this.#callAttention(prompt);
  }

  /** @param {boolean} isMoving whether moves are being shown, and nobody is being waited for */
  #showWaiting(isMoving) {
    const { you, table } = this.now;
    this.#prompt.classList.remove("yours");
    refill(this.#prompt, [{ ...you, prompt: null }, table.seats, isMoving || this.game.status], () =>
      drawWaiting(this, isMoving),
    );
  }

  /** Reads the question out, and puts its first answer under the keyboard unless that is busy. @param {Prompt} prompt */
  #callAttention(prompt) {
    this.#announcer.textContent = [prompt.question, ...(prompt.bids[0] ?? prompt).notes].join(" ");
    const isIdle = document.activeElement === document.body || this.#prompt.contains(document.activeElement);
    // An offer can come at any moment, and must not be accepted by a key that was meant for a throw.
    const first = prompt.offer || prompt.bids.length ? null : this.#prompt.querySelector("button");
    if (isIdle) (first ?? this.#prompt).focus({ preventScroll: true });
  }
}
