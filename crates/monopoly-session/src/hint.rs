//! A few lines of advice on the decision at hand, or on a deal that is being drawn up.

use std::time::Duration;

use monopoly_core::{Action, Game, Offer, PlayerId, View};
use monopoly_sim::{Advice, AdviceError, Adviser, DealVerdict, Move};
use monopoly_text::percent;

use crate::words::Message::*;
use crate::words::{Commentary, Message};

const MOST_PLAYOUTS: u64 = 200_000;
/// How many of the best moves a hint has room for.
const MOST_MOVES: usize = 3;

/// A question for the adviser. It holds a copy of the game with no secrets in it, so it can be
/// thought about on another thread.
#[derive(Debug)]
pub struct Hint {
    game: Game,
    terms: Option<Offer>,
}

impl Hint {
    /// How long a person is kept waiting for one.
    pub const THINKING_TIME: Duration = Duration::from_millis(1500);

    /// About the decision in `view`, or about the `terms` on a form. Blank terms ask for a deal.
    pub fn new(view: View<'_>, terms: Option<Offer>) -> Self {
        Self { game: view.imagine(0), terms }
    }

    /// The adviser for hints. Stop it after [`Hint::THINKING_TIME`].
    pub fn adviser() -> Adviser {
        Adviser::new().playouts(MOST_PLAYOUTS)
    }

    /// Whether nothing has been put into `terms` yet.
    pub fn is_blank(terms: &Offer) -> bool {
        *terms == Offer::new(terms.from, terms.to)
    }

    /// What to show while it is thought about.
    pub fn meanwhile(&self) -> Message {
        if self.terms.is_some_and(|it| !Self::is_blank(&it)) {
            HintOnDealComing
        } else {
            HintComing
        }
    }

    /// The lines of the hint.
    ///
    /// # Errors
    /// Why there is none, which [`Commentary::no_advice`] words.
    pub fn think(&self, adviser: &Adviser, words: &Commentary) -> Result<Vec<String>, AdviceError> {
        let view = self.game.view();
        match self.terms {
            None => adviser.advise(view).map(|advice| best_moves(&advice, view, words)),
            Some(blank) if Self::is_blank(&blank) => {
                adviser.advise(view).map(|advice| best_deal(&advice, blank.to, view, words))
            }
            Some(offer) => adviser.judge(view, &offer).map(|verdict| judgement(&verdict, words)),
        }
    }
}

impl Commentary {
    /// Why the adviser has no answer, as a clause.
    pub fn no_advice(&self, error: &AdviceError) -> String {
        match error {
            AdviceError::Illegal { reason, .. } => self.refusal(reason),
            _ => error.to_string(),
        }
    }
}

/// The best moves with their win chances, and how sure the adviser is.
fn best_moves(advice: &Advice, view: View<'_>, words: &Commentary) -> Vec<String> {
    let line = |plan: &Move| {
        let text = words.plan(plan, view);
        let text = match (plan.deal(), plan.agreement()) {
            (Some(_), Some(0.0)) => words.say(IfAcceptedButNot { text }),
            (Some(_), _) => words.say(IfAccepted { text }),
            (None, _) => text,
        };
        let text =
            if plan.is_strategys_choice() { words.say(ComputersChoice { text }) } else { text };
        format!("{:>4}  {text}", percent(plan.win_chance().estimate(), 0))
    };
    let best_without_a_deal = advice.moves().iter().position(|plan| plan.agreement().is_none());
    let is_shown = |&(rank, plan): &(usize, &Move)| {
        rank < MOST_MOVES || plan.is_strategys_choice() || Some(rank) == best_without_a_deal
    };
    let shown = advice.moves().iter().enumerate().filter(is_shown).map(|(_, plan)| line(plan));
    [words.say(HintHeading)].into_iter().chain(shown).chain([words.certainty(advice)]).collect()
}

/// What a deal does to each side's chance.
fn judgement(verdict: &DealVerdict, words: &Commentary) -> Vec<String> {
    let line = |player: PlayerId| {
        let (before, after) = (verdict.without(player).estimate(), verdict.with(player).estimate());
        words.say(DealChangesChance { player, before, after })
    };
    let deal = verdict.deal();
    vec![words.say(HintOnDealHeading), line(deal.from), line(deal.to), words.verdict(verdict)]
}

/// What to put on a blank form: the best offer to `other` in `advice`, which may be the computer's.
fn best_deal(advice: &Advice, other: PlayerId, view: View<'_>, words: &Commentary) -> Vec<String> {
    let is_to_them = |plan: &&Move| matches!(plan.actions(), [Action::Propose(offer) | Action::Counter(offer)] if offer.to == other);
    let Some(plan) = advice.moves().iter().find(is_to_them) else {
        return vec![words.say(NoDealStandsOut { other })];
    };
    let (before, after) = (advice.win_chance().estimate(), plan.win_chance().estimate());
    let idea = TryThis { text: words.plan(plan, view) };
    let lines = match plan.deal().map(|deal| words.fair_cash(deal)) {
        Some(text) => vec![idea, DealChangesYourChance { before, after }, SuitsYouBoth { text }],
        None => vec![idea, DealIsComputersChoice { after }],
    };
    lines.into_iter().map(|line| words.say(line)).collect()
}
