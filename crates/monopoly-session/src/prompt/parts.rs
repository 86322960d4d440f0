//! A prompt and its parts, in one reader's words. A front end lays them out, or binds keys to them.

use std::collections::BTreeMap;

use monopoly_core::{Action, ActionParts, Deeds, Money, Offer, PlayerId, Square, View};
use serde::Serialize;
use ts_rs::TS;

use crate::commentary::Upshot;
use crate::words::{Commentary, Message, sentence};

/// A question, and every answer to it.
#[derive(Debug, Default, Serialize, TS)]
pub struct Prompt {
    /// Who is asked.
    #[ts(type = "number")]
    pub seat: PlayerId,
    /// What they are asked.
    pub question: String,
    /// What they should know first.
    pub notes: Vec<String>,
    /// The plain answers, the likeliest first.
    pub choices: Vec<Choice>,
    /// An offer to lay out, and to start a counter-offer from.
    #[ts(type = "Offer | null")]
    pub offer: Option<Offer>,
    /// One for an auction of a deed; for a building, one for each street that it could go on.
    pub bids: Vec<BidForm>,
    /// What can be done on each square.
    #[ts(type = "Record<number, Choice[]>")]
    pub squares: BTreeMap<Square, Vec<Choice>>,
    /// What to call the list of those squares, if one is worth opening.
    pub squares_label: Option<String>,
    /// The way to an offer or a counter-offer, at a question that has one.
    pub dealing: Option<Dealing>,
    /// For a debt that can be paid, what [`Move::RaiseMoney`](crate::Move::RaiseMoney) would do.
    pub plan: Option<Plan>,
    /// Every deed that [`Move::LiftReceived`](crate::Move::LiftReceived) would settle.
    pub lifts: Vec<Lifting>,
}

/// Several answers to confirm at once.
#[derive(Debug, Serialize, TS)]
pub struct Plan {
    /// The answers, as a sentence.
    pub text: String,
    /// The words on its button.
    pub label: String,
}

/// A mortgaged deed that was just received.
#[derive(Debug, Serialize, TS)]
pub struct Lifting {
    /// The deed.
    #[ts(type = "number")]
    pub square: Square,
    /// What it costs to lift its mortgage now.
    #[ts(type = "number")]
    pub cost: Money,
    /// That cost, and what it would be later.
    pub note: String,
}

/// One thing that a player might do.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Choice {
    /// The words on its button.
    pub label: String,
    /// The action in full, where the label is short for it.
    pub description: Option<String>,
    /// The answer to send back.
    #[ts(type = "unknown")]
    pub action: ActionParts,
    /// Why it cannot be done now.
    pub refusal: Option<String>,
    /// A question to ask first, because the action ends the player's game.
    pub warning: Option<String>,
    /// What would come of it. The label ends with the same.
    #[serde(skip)]
    pub upshots: Vec<Upshot>,
}

/// Bids that take an amount.
#[derive(Debug, Serialize, TS)]
pub struct BidForm {
    /// The deed for sale, or the street that the building would go on.
    #[ts(type = "number")]
    pub square: Square,
    /// The question, with that square named.
    pub question: String,
    /// How the auction stands, and what is at stake.
    pub notes: Vec<String>,
    /// The least that can be bid.
    #[ts(type = "number")]
    pub least: Money,
    /// The most that the player can pay.
    #[ts(type = "number")]
    pub most: Money,
    /// Bids to make with one tap.
    pub quick: Vec<Choice>,
    /// An open bid of the least.
    pub open: Choice,
    /// A secret top price of the least.
    pub secret: Choice,
}

/// The way to an offer or a counter-offer.
#[derive(Debug, Serialize, TS)]
pub struct Dealing {
    /// The words on its button.
    pub label: String,
    /// To whom one can be made.
    #[ts(type = "number[]")]
    pub partners: Vec<PlayerId>,
    /// Why none can be made now.
    pub refusal: Option<String>,
}

/// What a player is told of the terms that they have chosen so far.
#[derive(Debug, Serialize, TS)]
pub struct DealPreview {
    /// The terms, and what would come of them.
    pub notes: Vec<String>,
    /// Makes the offer, or says why it cannot be made.
    pub send: Choice,
}

impl Prompt {
    /// The choice that takes `action`, if it is listed.
    pub fn choice(&self, action: Action) -> Option<&Choice> {
        self.choices
            .iter()
            .chain(self.squares.values().flatten())
            .find(|it| it.action == action.into())
    }

    /// Whether `action` is listed, and can be taken.
    pub fn allows(&self, action: Action) -> bool {
        self.choice(action).is_some_and(|choice| choice.refusal.is_none())
    }

    /// Whether an offer or a counter-offer can be made.
    pub fn allows_dealing(&self) -> bool {
        self.dealing.as_ref().is_some_and(|dealing| dealing.refusal.is_none())
    }

    /// The squares that the decision in `view` is about.
    pub fn marked(view: View<'_>) -> Deeds {
        use monopoly_core::Question::*;
        match view.decision().map(|decision| decision.question()) {
            Some(Buy(deed) | LiftReceived(deed)) => deed.into(),
            Some(Bid(lot)) => lot.deed.into(),
            Some(Offer(talks)) => talks.offer.give.deeds | talks.offer.take.deeds,
            Some(Bus(_)) => view.move_choices(),
            _ => Deeds::NONE,
        }
    }
}

impl Choice {
    pub(super) fn new(action: Action, view: View<'_>, words: &Commentary) -> Self {
        Self {
            label: words.action(&action, view),
            description: None,
            action: action.into(),
            refusal: view.check(action).err().map(|why| sentence(words.refusal(&why))),
            warning: (action == Action::GoBankrupt).then(|| words.say(Message::ConfirmBankruptcy)),
            upshots: Vec::new(),
        }
    }

    pub(super) fn labelled(self, label: String) -> Self {
        Self { label, description: Some(self.label), ..self }
    }
}

impl DealPreview {
    /// The preview of `offer`, which is a counter-offer if `view` has one on the table.
    pub fn of(offer: &Offer, view: View<'_>, words: &Commentary) -> Self {
        let (action, label) = match view.negotiation() {
            Some(_) => (Action::Counter(*offer), Message::ButtonMakeCounter),
            None => (Action::Propose(*offer), Message::ButtonMakeOffer),
        };
        let send = Choice::new(action, view, words).labelled(words.say(label));
        let terms = Message::Offers { player: offer.from, other: offer.to, offer: *offer };
        let notes = match send.refusal {
            None => [vec![words.say(terms)], words.consequences(offer, view)].concat(),
            Some(_) => Vec::new(),
        };
        Self { notes, send }
    }
}
