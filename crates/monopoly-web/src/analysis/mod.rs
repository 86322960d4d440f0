//! The analysis board: everyone's chances in a position, and one player's best moves and deals.

mod layout;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub(crate) use layout::{LaidOut, Layout};
use monopoly_core::{Event, Game, Ruleset, Setup};
use monopoly_report::inspect::reach_a_decision;
use monopoly_report::percent;
use monopoly_session::{Commentary, Message};
use monopoly_sim::{Adviser, Interval, Move, WinChances};
use serde::Serialize;
use ts_rs::TS;

use crate::hint::no_advice;
use crate::refusal::{Code, Refusal};

const MOST_GAMES: u64 = 10_000;
const MOST_PLAYOUTS: u64 = 200_000;
const MOST_MOVES: usize = 5;

#[derive(Serialize, TS)]
pub(crate) struct Analysis {
    /// Each player's chance of winning.
    chances: Vec<Chance>,
    /// How those were measured.
    method: String,
    advice: Advice,
}

#[derive(Serialize, TS)]
struct Chance {
    share: f64,
    words: String,
}

#[derive(Default, Serialize, TS)]
struct Advice {
    /// What is to be decided, or why nothing is.
    heading: String,
    moves: Vec<Suggestion>,
    deals: Vec<Suggestion>,
    certainty: String,
}

#[derive(Serialize, TS)]
struct Suggestion {
    chance: String,
    text: String,
}

impl Layout {
    /// Thinks until it is told to `cancel`. The chances come from the same games as the advice.
    pub(crate) fn analyse(
        &self,
        own: &Ruleset,
        cancel: Arc<AtomicBool>,
    ) -> Result<Analysis, Refusal> {
        let (rules, names) = (self.rules.rules(own)?, self.names()?);
        let setup = Setup::new(&rules).from_position(self.position(&rules, &names)?);
        let entrants = vec![Adviser::stand_in(); names.len()];
        let (game, _) = setup.start_with(&entrants, 0).map_err(|why| Code::Illegal.because(why))?;
        let (view, words) = (game.view(), Commentary::new(&rules, &names));

        let adviser = Adviser::new().playouts(MOST_PLAYOUTS).cancelled_by(cancel);
        let (advice, chances) = match self.advise(adviser.clone(), game.clone(), &words) {
            Ok(both) => both,
            Err(why) => {
                let chances = adviser.playouts(MOST_GAMES).win_chances(view);
                let advice = Advice { heading: why.message, ..Advice::default() };
                (advice, chances.map_err(|error| no_advice(&error, &words))?)
            }
        };
        let chance = |share: Interval| Chance {
            share: share.estimate(),
            words: format!(
                "{} ± {:.0}",
                percent(share.estimate(), 0),
                ((share.high() - share.low()) * 50.0).ceil()
            ),
        };
        Ok(Analysis {
            chances: view.players().iter().map(|player| chance(chances.of(player))).collect(),
            method: words.say(Message::PlayedOut { count: chances.games() }),
            advice,
        })
    }

    fn advise(
        &self,
        adviser: Adviser,
        mut game: Game,
        words: &Commentary,
    ) -> Result<(Advice, WinChances), Refusal> {
        let lead_up = reach_a_decision(&mut game).map_err(|_| nothing_to_decide())?;
        // Advice after an imagined throw or card would be about another position.
        let is_imagined =
            |event: &_| matches!(event, Event::Threw { .. } | Event::CardDrawn { .. });
        if lead_up.iter().any(is_imagined) {
            return Err(nothing_to_decide());
        }
        let (mut as_asked, asked) = (game.clone(), game.view().decision().map(|it| it.player()));
        if let Some(player) = self.advised.filter(|&player| Some(player) != asked) {
            let supposed = as_asked.suppose_asked(player);
            supposed.map_err(|_| Code::NotNow.because(Message::CannotActNow))?;
        }
        let (view, adviser) =
            (as_asked.view(), self.advised.into_iter().fold(adviser, Adviser::for_player));
        let advice = adviser.advise(game.view()).map_err(|error| no_advice(&error, words))?;
        let suggest = |plan: &Move| Suggestion {
            chance: percent(plan.win_chance().estimate(), 0),
            text: match plan.deal() {
                Some(deal) => words.say(Message::SuitsBoth {
                    first: words.plan(plan, view),
                    text: words.fair_cash(deal),
                }),
                None => words.plan(plan, view),
            },
        };
        let best = |are_deals: bool| {
            let moves = advice.moves().iter().filter(|plan| plan.deal().is_some() == are_deals);
            moves.take(MOST_MOVES).map(suggest).collect()
        };
        let told = Advice {
            heading: words.decision(&advice.decision()),
            moves: best(false),
            deals: best(true),
            certainty: words.certainty(&advice),
        };
        Ok((told, advice.win_chances().clone()))
    }
}

fn nothing_to_decide() -> Refusal {
    Code::NotNow.because(Message::NothingBeforeThrow)
}
