// The end of a game: who won, a rematch, the record, the replay and the review.

import { button, toast, token } from "../controls.js";
import { at, h, refill } from "../dom.js";
import { say } from "../words.js";
import { Replay } from "./replay.js";
import { review } from "./review.js";

/** @import { GameScreen } from "./game.js" */

export class Ending {
  #screen;
  #panel;

  /** @param {GameScreen} screen @param {HTMLElement} panel where the prompt was */
  constructor(screen, panel) {
    this.#screen = screen;
    this.#panel = panel;
    const replay = new Replay(screen.connection.id, screen.stage, screen.game.round);
    screen.side.classList.add("ended");
    screen.side.prepend(replay.element);
    panel.after(
      review(screen.connection.id, screen.game.scene.players, (round, step) => replay.visit(round, step)),
    );
  }

  show() {
    const { connection, game, now } = this.#screen;
    const { rematch } = now.table;
    const { active: winner, players } = game.scene;
    const takesPart = now.you.is_host || now.you.seats.length > 0;
    const playAgain = () =>
      connection.ask({ type: "rematch" }).then((id) => location.assign(`/t/${id}`), toast);
    const worths = players.filter((player) => player.is_in).map(({ name, worth }) => `${name} ${worth}`);
    refill(this.#panel, ["over", rematch], () => [
      h("h2", { class: "winner" }, token(winner, at(players, winner).letter), game.status),
      h("p", { class: "faint" }, say("final-worths", { worths: worths.join(", ") })),
      h(
        "div",
        { class: "choices" },
        rematch
          ? h("a", { class: "button primary", href: `/t/${rematch}` }, say("join-the-rematch"))
          : takesPart && button(say("rematch"), playAgain, { class: "primary" }),
        h(
          "a",
          { class: "button", href: `/api/tables/${connection.id}/record`, download: true },
          say("download-the-record"),
        ),
      ),
    ]);
  }
}
