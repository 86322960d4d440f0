// A table: its lobby, and then its game.

import { showDeadEnd } from "../controls.js";
import { rememberTable } from "../memory.js";
import { say } from "../words.js";
import { Connection } from "./connection.js";
import { GameScreen } from "./game.js";
import { Lobby } from "./lobby.js";

/** @param {string} id */
export function openTable(id) {
  /** @type {{board: Board, form: RulesForm} | null} */
  let printed = null;
  /** @type {Line[] | null} */
  let log = null;
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {GameScreen | null} */
  let game = null;
  let remembered = "";

  /** @param {News} news */
  function receive(news) {
    if (news.type === "board") printed = news;
    else if (news.type === "log") log = news.lines;
    else if (printed) {
      if (news.table.game) {
        game ??= new GameScreen(connection, printed.board, printed.form);
        if (log) game.startAfresh(log);
        game.receive(news);
      } else {
        lobby ??= new Lobby(connection);
        lobby.show(news, printed.form);
      }
      log = null;
      keepLink(news);
    }
  }

  /** @param {Update} update */
  function keepLink({ table, you }) {
    const names = table.seats.map((seat) => seat.name).join(", ");
    const title = table.game?.is_over ? say("finished", { names }) : names;
    if (title === remembered || !(you.is_host || you.seats.length)) return;
    remembered = title;
    rememberTable(id, title);
  }

  const connection = new Connection(id, receive, (refusal) => {
    if (refusal.code === "not_found") rememberTable(id, null);
    showDeadEnd(say("bad-table"), refusal.message);
  });
}
