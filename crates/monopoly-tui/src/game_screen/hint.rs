//! Advice on the decision at hand, or on a deal that is being drawn up.

use std::time::Duration;

use monopoly_core::{Action, Game, Offer, PlayerId, View};
use monopoly_report::{Commentary, percent};
use monopoly_sim::{Advice, AdviceError, Adviser, Move};

use crate::background::{Abandoned, Background, POLL_INTERVAL};

const HEADING: &str = "Your chance of winning, after each move:";
const DEAL_HEADING: &str = "The chance of winning:";
const THINKING_TIME: Duration = Duration::from_millis(1500);
const MOST_PLAYOUTS: u64 = 200_000;

/// A hint that has been asked for. Dropping it stops the thinking.
#[derive(Debug)]
pub(super) struct Hint {
    /// The terms that it is about, if it was asked for in a dialog.
    pub(super) terms: Option<Offer>,
    lines: Vec<String>,
    coming: Option<Background<Vec<String>>>,
}

impl Hint {
    pub(super) fn ask(
        game: &Game,
        terms: Option<Offer>,
        words: &Commentary,
        playouts: Option<u64>,
    ) -> Self {
        let (copy, words) = (game.clone(), words.clone());
        let coming = Background::start(move |is_unwanted, _| {
            let adviser = match playouts {
                Some(playouts) => Adviser::new().playouts(playouts),
                None => Adviser::new().playouts(MOST_PLAYOUTS).time_limit(THINKING_TIME),
            };
            let adviser = adviser.cancelled_by(is_unwanted);
            think(&adviser, copy.view(), terms, &words).unwrap_or_else(|error| {
                let why = match error {
                    AdviceError::Illegal { reason, .. } => words.refusal(&reason),
                    other => other.to_string(),
                };
                vec![format!("There is no hint: {why}.")]
            })
        });
        let what = if terms.is_some_and(|it| !is_blank(&it)) { "the deal" } else { "each move" };
        let lines = vec![format!("Playing {what} out… You need not wait.")];
        Self { terms, lines, coming: Some(coming) }
    }

    pub(super) fn lines(&self) -> &[String] {
        &self.lines
    }

    /// A verdict holds only for its own terms. A suggestion stays while they are being entered.
    pub(super) fn is_outdated_by(&self, terms: Option<Offer>) -> bool {
        self.terms
            .is_some_and(|own| if is_blank(&own) { terms.is_none() } else { terms != Some(own) })
    }

    /// Takes the advice, if it has come.
    pub(super) fn collect(&mut self) {
        self.lines = match self.coming.as_ref().map(Background::latest) {
            None | Some(Ok(None)) => return,
            Some(Err(Abandoned)) => vec!["There is no hint.".into()],
            Some(Ok(Some(lines))) => lines,
        };
        self.coming = None;
    }

    pub(super) fn next_change(&self) -> Option<Duration> {
        self.coming.as_ref().map(|_| POLL_INTERVAL)
    }
}

fn think(
    adviser: &Adviser,
    view: View<'_>,
    terms: Option<Offer>,
    words: &Commentary,
) -> Result<Vec<String>, AdviceError> {
    Ok(match terms {
        None => [vec![HEADING.into()], words.hint(&adviser.advise(view)?, view)].concat(),
        Some(blank) if is_blank(&blank) => best_deal(&adviser.advise(view)?, blank.to, view, words),
        Some(offer) => {
            [vec![DEAL_HEADING.into()], words.deal_hint(&adviser.judge(view, &offer)?)].concat()
        }
    })
}

fn is_blank(offer: &Offer) -> bool {
    *offer == Offer::new(offer.from, offer.to)
}

/// What to put on a blank form: the best offer to `partner` in `advice`, which may be the
/// computer's own.
fn best_deal(
    advice: &Advice,
    partner: PlayerId,
    view: View<'_>,
    words: &Commentary,
) -> Vec<String> {
    let is_to_him = |plan: &&Move| matches!(plan.actions(), [Action::Propose(offer) | Action::Counter(offer)] if offer.to == partner);
    let Some(plan) = advice.moves().iter().find(is_to_him) else {
        let name = words.name(partner);
        return vec![format!("No deal with {name} stands out. Pick terms, and H judges them.")];
    };
    let [without, with] =
        [advice.win_chance(), plan.win_chance()].map(|chance| percent(chance.estimate(), 0));
    let idea = format!("Try this: {}.", words.plan(plan, view));
    let Some(deal) = plan.deal() else {
        return vec![idea, format!("It is the computer's choice. Your chance of winning: {with}.")];
    };
    vec![
        idea,
        format!("Your chance of winning: {without} without it, {with} with it."),
        format!("It suits you both if {}.", words.fair_cash(deal)),
    ]
}
