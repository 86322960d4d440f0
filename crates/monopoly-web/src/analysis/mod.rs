//! The analysis board: everyone's chances in a position, and one player's best moves and deals.

mod layout;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub(crate) use layout::{LaidOut, Layout};
use monopoly_core::{Entrant, Event, Ruleset, Setup};
use monopoly_report::inspect::reach_a_decision;
use monopoly_report::{Commentary, counted, percent};
use monopoly_sim::{Adviser, Batch, Interval, Move, Progress, Summary};
use serde::Serialize;

use crate::hint::no_advice;
use crate::refusal::{Code, Refusal};

const MOST_GAMES: u64 = 10_000;
const MOST_PLAYOUTS: u64 = 200_000;
/// A game that is still undecided so many rounds on goes to the richest.
const HORIZON: u32 = 1000;
const MOST_MOVES: usize = 5;

#[derive(Serialize)]
pub(crate) struct Analysis {
    /// Each player's chance of winning.
    chances: Vec<Chance>,
    /// How those were measured.
    method: String,
    advice: Advice,
}

#[derive(Serialize)]
struct Chance {
    share: f64,
    words: String,
}

#[derive(Default, Serialize)]
struct Advice {
    /// What is to be decided, or why nothing is.
    heading: String,
    moves: Vec<Suggestion>,
    deals: Vec<Suggestion>,
    certainty: String,
}

#[derive(Serialize)]
struct Suggestion {
    chance: String,
    text: String,
}

impl Layout {
    /// Spends about a third of `time` on the chances, and the rest on the advice.
    pub(crate) fn analyse(
        &self,
        own: &Ruleset,
        time: Duration,
        cancel: &Arc<AtomicBool>,
    ) -> Result<Analysis, Refusal> {
        let (rules, names) = (self.rules.rules(own)?, self.names()?);
        let position = self.position(&rules, &names)?;
        let rules = sure_to_end(&rules, position.round)?;
        let setup = Setup::new(&rules).from_position(position);
        let entrants: Vec<_> = names.iter().map(|name| Adviser::stand_in().named(name)).collect();

        let summary = play_out(&setup, &entrants, Instant::now() + time / 3, cancel)?;
        let chance = |share: Interval| Chance {
            share: share.estimate(),
            words: format!(
                "{} ± {:.0}",
                percent(share.estimate(), 0),
                ((share.high() - share.low()) * 50.0).ceil()
            ),
        };
        let adviser = Adviser::new().playouts(MOST_PLAYOUTS).cancelled_by(cancel.clone());
        let advice = self.advise(&adviser, &setup, &entrants, &Commentary::new(&rules, &names));
        Ok(Analysis {
            chances: summary.players().map(|player| chance(player.share)).collect(),
            method: format!("From {} played out by experts.", counted(summary.games(), "game")),
            advice: advice
                .unwrap_or_else(|why| Advice { heading: why.message, ..Advice::default() }),
        })
    }

    fn advise(
        &self,
        adviser: &Adviser,
        setup: &Setup,
        entrants: &[Entrant],
        words: &Commentary,
    ) -> Result<Advice, Refusal> {
        let (mut game, _) =
            setup.start_with(entrants, 0).map_err(|why| Code::Illegal.because(why))?;
        let lead_up = reach_a_decision(&mut game).map_err(|_| nothing_to_decide())?;
        // Advice after an imagined throw or card would be about another position.
        let is_imagined =
            |event: &_| matches!(event, Event::Threw { .. } | Event::CardDrawn { .. });
        if lead_up.iter().any(is_imagined) {
            return Err(nothing_to_decide());
        }
        let asked = game.view().decision().map(|decision| decision.player());
        if let Some(player) = self.advised.filter(|&player| Some(player) != asked) {
            let supposed = game.suppose_asked(player);
            supposed.map_err(|_| Code::NotNow.because("that player can do nothing just now"))?;
        }
        let view = game.view();
        let advice = adviser.advise(view).map_err(|error| no_advice(&error, words))?;
        let suggest = |plan: &Move| Suggestion {
            chance: percent(plan.win_chance().estimate(), 0),
            text: match plan.deal() {
                Some(deal) => {
                    format!(
                        "{}. It suits both if {}.",
                        words.plan(plan, view),
                        words.fair_cash(deal)
                    )
                }
                None => words.plan(plan, view),
            },
        };
        let best = |are_deals: bool| {
            let moves = advice.moves().iter().filter(|plan| plan.deal().is_some() == are_deals);
            moves.take(MOST_MOVES).map(suggest).collect()
        };
        Ok(Advice {
            heading: words.decision(&advice.decision()),
            moves: best(false),
            deals: best(true),
            certainty: words.certainty(&advice),
        })
    }
}

/// `rules` without a clock, and with a last round within the [`HORIZON`] of `round`.
fn sure_to_end(rules: &Ruleset, round: u32) -> Result<Ruleset, Refusal> {
    let (last, horizon) = (rules.settings().max_rounds, round.saturating_add(HORIZON));
    let ending = rules.with_settings(|settings| {
        settings.time_limit = 0;
        settings.max_rounds = if last == 0 { horizon } else { last.min(horizon) };
    });
    ending.map_err(|why| Code::Illegal.because(why))
}

fn play_out(
    setup: &Setup,
    entrants: &[Entrant],
    until: Instant,
    cancel: &AtomicBool,
) -> Result<Summary, Refusal> {
    let watch = |_: Progress<'_>| match Instant::now() < until && !cancel.load(Ordering::Relaxed) {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let batch = Batch::new(setup.clone(), entrants.to_vec()).games(MOST_GAMES).seed(0);
    Ok(batch.run_watched(|| (), watch).map_err(|why| Code::Illegal.because(why))?.0)
}

fn nothing_to_decide() -> Refusal {
    Code::NotNow.because("nobody has anything to decide before the next throw or card")
}
