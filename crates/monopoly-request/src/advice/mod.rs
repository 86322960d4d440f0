//! Advice on a position, or the verdict on a deal.

mod deal;
mod position;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use deal::DealTerms;
use monopoly_core::{Entrant, Game, Seed};
use monopoly_report::inspect::{self, Consultation, Sheet};
use monopoly_session::Commentary;
use monopoly_sim::{AdviceError, Adviser};
use monopoly_text::Caller;
use position::find_player;
pub use position::{open, warnings, with_stand_ins};

use crate::Failure;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// What an adviser is asked.
#[derive(Clone, Debug)]
pub struct Query {
    /// The name of the player to advise, unless it is whoever must decide.
    pub player: Option<String>,
    /// A deal to judge, in place of ranking the moves.
    pub deal: DealTerms,
    /// Once this is set, the advice so far is given.
    pub cancel: Arc<AtomicBool>,
    /// Who is told how to repeat the advice.
    pub caller: Caller,
    seed: u64,
    playouts: Option<u64>,
    time: Option<Duration>,
}

impl Query {
    /// A query that spends so many `playouts`, or so much `time`, whichever runs out first.
    pub fn new(seed: Option<u64>, playouts: Option<u64>, time: Option<Duration>) -> Self {
        let (playouts, time) = match (playouts, time, seed) {
            // A seed promises the same advice again, which no clock can keep.
            (Some(_), None, _) | (None, None, Some(_)) => (playouts, None),
            _ => (playouts.or(Some(u64::MAX)), time.or(Some(DEFAULT_TIME))),
        };
        let seed = seed.unwrap_or_else(|| Seed::fresh().batch());
        let (player, deal, cancel, caller) = Default::default();
        Self { player, deal, cancel, caller, seed, playouts, time }
    }

    /// The seed of the imagined dice and cards.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The answer for `game`, which `entrants` play out.
    ///
    /// # Errors
    /// If there is nothing to decide, the player cannot act, or the deal cannot be made.
    pub fn answer(&self, mut game: Game, entrants: Vec<Entrant>) -> Result<Sheet, Failure> {
        let Self { seed, caller, .. } = *self;
        let words =
            Commentary::new(game.view().ruleset(), entrants.iter().map(|entrant| entrant.name()));
        let lead_up = inspect::reach_a_decision(&mut game).map_err(|outcome| {
            Failure::other(format_args!("there is nothing to decide. {}", words.outcome(&outcome)))
        })?;

        let view = game.view();
        let real = view.decision().ok_or_else(|| Failure::other(AdviceError::NoDecision))?;
        let player = match self.player.as_deref() {
            None => real.player(),
            name => find_player("for", name, view.players_in(), &words)?,
        };
        let (mut as_asked, waiting_for) = (game.clone(), (player != real.player()).then_some(real));
        if waiting_for.is_some() {
            as_asked.suppose_asked(player).map_err(|_| {
                let (name, first) = (words.name(player), words.decision(&real));
                Failure::usage(format_args!("{name} can do nothing until this is settled: {first}"))
            })?;
        }

        let adviser =
            self.with_budget(Adviser::new().entrants(entrants).seed(seed).for_player(player));
        let (words, lead_up) = (&words, &lead_up[..]);
        let asked =
            Consultation { view: as_asked.view(), words, lead_up, waiting_for, seed, caller };
        let sheet = match self.deal.offer(view, player, words)? {
            Some(deal) => adviser.judge(view, &deal).map(|verdict| inspect::deal(&asked, &verdict)),
            None => adviser.advise(view).map(|advice| inspect::advice(&asked, &advice)),
        };
        sheet.map_err(|error| match error {
            AdviceError::Illegal { reason, .. } => {
                Failure::usage(format_args!("that deal cannot be made: {}", words.refusal(&reason)))
            }
            AdviceError::NoDealNow => Failure::usage(error),
            AdviceError::Setup(error) => error.into(),
            AdviceError::Panic(fault) => Failure::Strategy(fault),
            _ => Failure::other(error),
        })
    }

    fn with_budget(&self, adviser: Adviser) -> Adviser {
        let adviser = self
            .playouts
            .into_iter()
            .fold(adviser, Adviser::playouts)
            .cancelled_by(self.cancel.clone());
        self.time.into_iter().fold(adviser, Adviser::time_limit)
    }
}
