//! What the person who must decide is shown: all that he can do, and why he cannot do the rest.

mod choice;
mod questions;

use std::collections::BTreeMap;

pub(super) use choice::Choice;
use monopoly_core::{Action, Decision, IllegalAction, Level, Money, Offer, PlayerId, Square, View};
use monopoly_report::Commentary;
use serde::Serialize;

use crate::refusal::sentence;

#[derive(Default, Serialize)]
pub(super) struct Prompt {
    seat: PlayerId,
    question: String,
    notes: Vec<String>,
    /// The likeliest first.
    choices: Vec<Choice>,
    /// An offer to lay out, and to start a counter-offer from.
    offer: Option<Offer>,
    /// One for an auction of a deed; for a building, one for each street that it could go on.
    bids: Vec<BidForm>,
    /// What he can do by tapping each square.
    squares: BTreeMap<usize, Vec<Choice>>,
    /// What to call the list of those squares, if one is worth opening.
    squares_label: Option<&'static str>,
    dealing: Option<Dealing>,
}

/// Bids that take an amount, which is sent along with the action.
#[derive(Serialize)]
struct BidForm {
    label: String,
    least: Money,
    most: Money,
    /// Bids to make with one tap.
    quick: Vec<Choice>,
    open: Choice,
    secret: Choice,
}

/// The way to an offer or a counter-offer.
#[derive(Serialize)]
struct Dealing {
    label: &'static str,
    partners: Vec<PlayerId>,
    refusal: Option<String>,
}

struct PromptWriter<'a> {
    me: PlayerId,
    view: View<'a>,
    words: &'a Commentary,
}

impl Prompt {
    pub(super) fn of(decision: &Decision, view: View<'_>, words: &Commentary) -> Self {
        let me = decision.player();
        let prompt = PromptWriter { me, view, words }.prompt(decision.question());
        let is_worded = !prompt.question.is_empty();
        let question = if is_worded { prompt.question } else { words.decision(decision) };
        Self { seat: me, question, ..prompt }
    }
}

impl PromptWriter<'_> {
    fn choice(&self, action: Action) -> Choice {
        Choice::new(action, self.view, self.words)
    }

    fn choosing(&self, actions: impl IntoIterator<Item = Action>) -> Prompt {
        let choices = actions.into_iter().map(|action| self.choice(action)).collect();
        Prompt { choices, ..Prompt::default() }
    }

    /// Adds what he can do with his deeds, which is only to raise money unless he `may_spend`.
    fn with_deeds(&self, prompt: Prompt, may_spend: bool) -> Prompt {
        let deeds = self.view.deeds(self.me).iter().filter(|_| !self.view.ruleset().is_simple());
        let squares: BTreeMap<_, _> =
            deeds.map(|deed| (deed.index(), self.deed_choices(deed, may_spend))).collect();
        let can_build = |deed| self.view.check(Action::Build(deed)).is_ok();
        let label = match may_spend {
            true if self.view.deeds(self.me).iter().any(can_build) => "Build or mortgage",
            true => "Your deeds",
            false => "Raise money",
        };
        Prompt { squares_label: (!squares.is_empty()).then_some(label), squares, ..prompt }
    }

    fn deed_choices(&self, deed: Square, may_spend: bool) -> Vec<Choice> {
        let (view, board) = (self.view, self.view.board());
        let (level, is_mortgaged) = (view.level(deed), view.mortgaged().contains(deed));
        let is_street = board.set_of(deed).is_some_and(|set| set.is_colour());
        let can_grow = is_street && !is_mortgaged && level != Level::HOTEL;
        let priced = |verb, sign, sum| format!("{verb} {sign}{}", self.words.money(sum));
        let offered = [
            (
                may_spend && can_grow,
                Action::Build(deed),
                priced("Build", "−", board.house_cost(deed)),
            ),
            (level != Level::BARE, Action::Sell(deed), "Sell a building".into()),
            (
                !is_mortgaged && level == Level::BARE,
                Action::Mortgage(deed),
                priced("Mortgage", "+", board.mortgage_value(deed)),
            ),
            (
                may_spend && is_mortgaged,
                Action::Lift(deed),
                priced("Lift", "−", view.ruleset().lifting_cost(deed)),
            ),
        ];
        let offered = offered.into_iter().filter(|(applies, ..)| *applies);
        offered.map(|(_, action, label)| self.choice(action).labelled(label)).collect()
    }

    fn with_dealing(&self, prompt: Prompt) -> Prompt {
        let partners: Vec<_> = self.view.opponents(self.me).iter().collect();
        let refusal = match self.view.may_propose(self.me) {
            true => None,
            false if self.view.may_trade(self.me) => Some(IllegalAction::NotNow),
            false => Some(IllegalAction::InJail),
        };
        let dealing = Dealing { label: "Offer a deal", partners, refusal: refusal.map(sentence) };
        Prompt { dealing: (!self.view.ruleset().is_simple()).then_some(dealing), ..prompt }
    }
}
