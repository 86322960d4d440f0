// Deals: an offer laid out, and one being drawn up. The server judges the terms at every change.

import { bySet, deedLabel, deedsOf } from "../board/pieces.js";
import { field, numberBox, numberIn, token } from "../controls.js";
import { at, fill, h } from "../dom.js";
import { say } from "../words.js";
import { hintButton } from "./hint.js";

/** @import { GameScreen } from "./game.js" */

/** What the player who is offered a deal would give and get. @param {GameScreen} screen @param {Offer} offer */
export function drawOffer({ board, scene }, offer) {
  /** @param {string} title @param {Bundle} bundle */
  const side = (title, { deeds, cash, jail_cards }) => {
    const items = [
      ...bySet(board, deeds).map((deed) => deedLabel(board, scene, deed)),
      cash > 0 && h("b", {}, board.currency + cash.toLocaleString("en")),
      jail_cards > 0 && say("number-of-jail-cards", { count: jail_cards }),
    ].filter(Boolean);
    return h(
      "div",
      {},
      h("h3", {}, title),
      h(
        "ul",
        {},
        (items.length ? items : [say("nothing")]).map((item) => h("li", {}, item)),
      ),
    );
  };
  return h(
    "div",
    { class: "pair offer" },
    side(say("you-give"), offer.take),
    side(say("you-get"), offer.give),
  );
}

/**
 * Opens the form for an offer, or for a counter-offer if one is on the table.
 * @param {GameScreen} screen
 * @param {number} [partner]
 * @param {number[]} wanted deeds of his to start with
 */
export function openDeal(screen, partner, wanted = []) {
  const { prompt } = screen.now.you;
  if (!prompt?.dealing) return;
  const { partners, label } = prompt.dealing;
  const { step } = screen.game;
  const countered = structuredClone(prompt.offer);
  /** @type {Offer} */
  const offer = {
    from: prompt.seat,
    to: partner ?? at(partners, 0),
    give: countered?.take ?? nothing(),
    take: countered?.give ?? nothing(),
  };
  offer.take.deeds = [...new Set([...offer.take.deeds, ...wanted])];
  /** @type {DealForm | undefined} */
  let form;
  screen.openLive(label, (close) => {
    form ??= new DealForm(screen, offer, partners, close);
    return screen.game.step === step && screen.now.you.prompt && form.element;
  });
}

/** @returns {Bundle} */
function nothing() {
  return { deeds: [], cash: 0, jail_cards: 0 };
}

class DealForm {
  #screen;
  #offer;
  #partners;
  #close;
  #terms = h("div", { class: "stack" });
  #notes = h("p", { "aria-live": "polite" });
  #send = h("div", { class: "choices" });
  #hint = h("div", { class: "hint", "aria-live": "polite" });
  #edits = 0;
  element = h(
    "div",
    { class: "deal stack" },
    this.#terms,
    h("footer", { class: "stack" }, this.#notes, this.#hint, this.#send),
  );

  /** @param {GameScreen} screen @param {Offer} offer @param {number[]} partners @param {() => void} close */
  constructor(screen, offer, partners, close) {
    this.#screen = screen;
    this.#offer = offer;
    this.#partners = partners;
    this.#close = close;
    this.#drawTerms();
  }

  #drawTerms() {
    const { from, to, give, take } = this.#offer;
    const tabs = this.#partners.map((partner) => {
      const { name, letter } = at(this.#screen.scene.players, partner);
      const onclick = () => {
        if (partner === to) return;
        Object.assign(this.#offer, { to: partner, take: nothing() });
        this.#drawTerms();
      };
      return h(
        "button",
        { type: "button", "data-key": `with ${partner}`, "aria-pressed": partner === to, onclick },
        token(partner, letter),
        name,
      );
    });
    fill(
      this.#terms,
      h("div", { class: "tabs", role: "group", "aria-label": say("deal-with") }, tabs),
      h(
        "div",
        { class: "pair" },
        this.#side(say("you-give"), from, give),
        this.#side(say("you-get"), to, take),
      ),
    );
    this.#judge();
  }

  /** @param {string} title @param {number} player @param {Bundle} bundle */
  #side(title, player, bundle) {
    const { board, scene } = this.#screen;
    const { cash, jail_cards } = at(scene.players, player);
    const deeds = deedsOf(board, scene, player).map((deed) => {
      const onclick = () => {
        bundle.deeds = bundle.deeds.includes(deed)
          ? bundle.deeds.filter((other) => other !== deed)
          : [...bundle.deeds, deed];
        this.#drawTerms();
      };
      return h(
        "button",
        {
          type: "button",
          class: "deed",
          "data-key": `deed ${deed}`,
          "aria-pressed": bundle.deeds.includes(deed),
          onclick,
        },
        deedLabel(board, scene, deed),
      );
    });
    /** @param {"cash" | "jail_cards"} item @param {number | null} max */
    const amount = (item, max) => {
      const box = numberBox(`${title} ${item}`, bundle[item] || "", { placeholder: 0, max });
      box.addEventListener("input", () => {
        bundle[item] = numberIn(box) ?? Number.NaN;
        this.#judge();
      });
      return box;
    };
    return h(
      "fieldset",
      { class: "stack" },
      h("legend", {}, title),
      field(say("cash-of", { cash }), amount("cash", null)),
      jail_cards > 0 && field(say("jail-cards-of", { count: jail_cards }), amount("jail_cards", jail_cards)),
      deeds,
    );
  }

  async #judge() {
    const screen = this.#screen;
    const edit = ++this.#edits;
    const offer = structuredClone(this.#offer);
    fill(this.#hint);
    // Until the server has judged these terms, the button would send the earlier ones.
    this.#send.inert = true;
    try {
      if ([offer.give, offer.take].some((side) => Number.isNaN(side.cash + side.jail_cards))) {
        throw new Error(say("bad-amount"));
      }
      /** @type {DealPreview} */
      const draft = await screen.connection.ask({ type: "draft", offer });
      if (edit !== this.#edits) return;
      this.#notes.textContent = draft.send.refusal ?? draft.notes.join(" ");
      const mayHint = screen.now.table.options.hints && !draft.send.refusal;
      fill(
        this.#send,
        screen.choiceButton(draft.send, { class: "primary", "data-key": "send" }, this.#close),
        mayHint && hintButton(screen, this.#hint, offer),
      );
      this.#send.inert = false;
    } catch (error) {
      if (edit === this.#edits) this.#notes.textContent = /** @type {Error} */ (error).message;
    }
  }
}
