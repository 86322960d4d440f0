// The panel that says whose decision it is, and offers what the server says can be done.

import { button, field, numberBox, numberIn, refusable, select, toast, token } from "../controls.js";
import { at, fill, h } from "../dom.js";
import { say } from "../words.js";
import { drawOffer, openDeal } from "./deal.js";
import { drawSquareList } from "./dialogs.js";
import { hintButton } from "./hint.js";

/** @import { GameScreen } from "./game.js" */

/** @param {GameScreen} screen @param {Prompt} prompt */
export function drawPrompt(screen, prompt) {
  const { choices, bids, dealing, squares_label, offer, seat } = prompt;
  const hint = h("div", { class: "hint", "aria-live": "polite" });
  const primary = bids.length ? -1 : choices.findIndex((choice) => !choice.refusal);
  const openList = () => screen.openLive(squares_label ?? "", () => drawSquareList(screen, prompt));
  return [
    h("h2", {}, token(seat, at(screen.scene.players, seat).letter), prompt.question),
    offer && drawOffer(screen, offer),
    prompt.notes.length > 0 && h("p", { class: "faint" }, prompt.notes.join(" ")),
    bids.length > 0 && drawBidding(screen, bids),
    h(
      "div",
      { class: "choices" },
      choices.map((choice, index) =>
        screen.choiceButton(choice, { class: index === primary && !choice.warning ? "primary" : "" }),
      ),
    ),
    h(
      "div",
      { class: "choices more" },
      squares_label && button(squares_label, openList),
      dealing && refusable(dealing.label, dealing.refusal, () => openDeal(screen)),
      screen.now.table.options.hints && hintButton(screen, hint),
    ),
    hint,
  ];
}

/** @param {GameScreen} screen @param {boolean} isMoving */
export function drawWaiting(screen, isMoving) {
  const { connection, game } = screen;
  const { you, table } = screen.now;
  /** Several people may share this device. @param {string} words @param {number} seat */
  const labelled = (words, seat) =>
    you.seats.length > 1 ? `${at(table.seats, seat).name}: ${words}` : words;
  const active = at(game.scene.players, game.scene.active);
  const absent = you.seats.filter(
    (seat) => at(table.seats, seat).has_stand_in && at(game.scene.players, seat).is_in,
  );
  return [
    isMoving
      ? h("h2", { class: "faint" }, say("play-goes-on"))
      : h("h2", {}, token(game.scene.active, active.letter), say("waiting-for", { name: active.name })),
    !isMoving && h("p", { class: "faint" }, game.status),
    h(
      "div",
      { class: "choices more" },
      absent.map((seat) =>
        button(
          labelled(say("take-my-seat-back"), seat),
          () => connection.change({ type: "stand_in", seat, on: false }),
          { class: "primary" },
        ),
      ),
      you.may_ask_to_act.map((seat) =>
        button(labelled(say("act-after-this-turn"), seat), () =>
          connection.change({ type: "ask_to_act", seat }),
        ),
      ),
      isMoving && button(say("skip-ahead"), () => screen.skip()),
    ),
    you.has_asked_to_act.length > 0 && h("p", { class: "faint" }, say("will-be-asked")),
  ];
}

/** @param {GameScreen} screen @param {BidForm[]} forms one for each square that the bid could be for */
function drawBidding(screen, forms) {
  const { step } = screen.game;
  const controls = h("div", { class: "stack" });

  /** @param {BidForm} form */
  function show(form) {
    const amount = numberBox("bid", form.least, { "aria-label": say("your-bid", { most: form.most }) });
    /** @param {Choice} choice */
    const bid = (choice) => {
      const typed = numberIn(amount);
      if (typed === null) toast(say("bad-bid"));
      else screen.act(step, choice, typed);
    };
    amount.addEventListener("keydown", (event) => event.key === "Enter" && bid(form.open));
    const secret = say("secret-bid");
    fill(
      controls,
      h("p", { class: "faint" }, form.notes.join(" ")),
      h(
        "div",
        { class: "choices" },
        form.quick.map((choice, index) => screen.choiceButton(choice, { class: index ? "" : "primary" })),
      ),
      h(
        "div",
        { class: "row" },
        amount,
        button(form.open.label, () => bid(form.open)),
        button(form.secret.label, () => bid(form.secret), { title: secret }),
      ),
      h("small", {}, say("about-secret-bid", { label: form.secret.label })),
    );
  }

  show(at(forms, 0));
  const squares = forms.map(
    (form, index) => /** @type {[number, string]} */ ([index, at(screen.board.squares, form.square).name]),
  );
  return [
    forms.length > 1 &&
      field(
        say("to-build-on"),
        select("street", squares, 0, (index) => show(at(forms, index))),
      ),
    controls,
  ];
}
