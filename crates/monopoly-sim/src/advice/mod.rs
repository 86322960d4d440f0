//! Advice by look-ahead: each move open to a player is played out many times.

mod candidates;
mod deal;
mod draft;
mod error;
mod playout;
mod ranking;
mod trials;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use deal::DealVerdict;
pub use error::AdviceError;
use monopoly_core::{Action, Entrant, Offer, Question, Seed, View};
use playout::{Answer, LookAhead, Script};
pub use ranking::{Advice, Move};
use trials::Budget;

/// Ranks the moves open to a player, by playing each out to the end of the game many times.
///
/// Every move meets the same dice and cards, drawn afresh by [`View::imagine`], so the advice
/// uses nothing that is hidden from the player. A move settles the whole decision at hand, up to
/// the throw or the last bid; strategies make every later choice. A game still undecided 1,000
/// rounds on goes to the richest.
///
/// ```
/// use monopoly_core::{Action, Money, PlayerPosition, Position, Ruleset, Seat, Setup, Square};
/// use monopoly_sim::Adviser;
///
/// let (park_lane, mayfair) = (Square::new(37), Square::new(39));
/// let ann = PlayerPosition::new(Money::new(1500)).owning(park_lane).on(mayfair);
/// let mut position = Position::new([ann, PlayerPosition::new(Money::new(1500))]);
/// position.landed = true;
/// let rules = Ruleset::uk().with_setting("auctions", "no")?;
/// let mut game = Setup::new(&rules).from_position(position).start(&[Seat::HUMAN; 2], 0)?;
/// game.step(&mut ());
///
/// let advice = Adviser::new().playouts(400).advise(game.view())?;
/// assert_eq!(advice.best().actions(), [Action::Buy]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Adviser {
    entrants: Option<Vec<Entrant>>,
    seed: Seed,
    budget: Budget,
    wishes: Vec<Vec<Action>>,
}

impl Adviser {
    /// An adviser that spends 10,000 play-outs from seed 0, with [`Entrant::strongest`] in every
    /// seat. It works on rayon's current thread pool.
    pub fn new() -> Self {
        let budget = Budget { playouts: 10_000, time: None, cancel: None };
        Self { entrants: None, seed: Seed::new(0), budget, wishes: Vec::new() }
    }

    /// Plays out with these strategies, one for each player who began the game.
    pub fn entrants(self, entrants: impl IntoIterator<Item = Entrant>) -> Self {
        Self { entrants: Some(entrants.into_iter().collect()), ..self }
    }

    /// Draws the imagined dice and cards from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Seed::new(seed), ..self }
    }

    /// Shares that many play-outs equally among the moves, each of which gets at least one. The
    /// same seed and number give the same advice on any number of threads.
    pub fn playouts(mut self, playouts: u64) -> Self {
        self.budget.playouts = playouts;
        self
    }

    /// Stops after about that long, with the advice so far.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.budget.time = Some(limit);
        self
    }

    /// Stops soon after `flag` is set, with the advice so far.
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.budget.cancel = Some(flag);
        self
    }

    /// Ranks this move too: actions to take in a row, such as one `Propose`, or a `Mortgage` and
    /// a `Build`. If they leave the decision open, [`View::default_action`] closes it.
    pub fn considering(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.wishes.push(actions.into_iter().collect());
        self
    }

    /// Ranks the answers to the decision that `view` waits for.
    ///
    /// Whichever way an offer is answered, the two players do not deal the same deeds again in
    /// the play-outs: a refusal would mean nothing if they did so a moment later.
    ///
    /// # Errors
    /// An [`AdviceError`] if no decision waits, the entrants don't fit the game, a move to
    /// consider is illegal, or a strategy breaks the rules.
    pub fn advise(&self, view: View<'_>) -> Result<Advice, AdviceError> {
        let ahead = LookAhead::new(view, self.entrants.as_deref(), self.seed)?;
        let moves = candidates::all(&ahead, &self.wishes)?;
        let settled = match ahead.decision().question() {
            Question::Offer(talks) => Some(talks.offer),
            _ => None,
        };
        let scripts: Vec<Script> = (moves.iter())
            .map(|candidate| Script { actions: &candidate.actions, answer: Answer::Own, settled })
            .collect();
        let tally = trials::run(&ahead, &scripts, &self.budget)?;
        Ok(Advice::new(ahead.decision(), moves, &tally))
    }

    /// Everyone's chance of winning with `deal` made now, and without it. Either way the two
    /// players do not deal the same deeds again in the play-outs.
    ///
    /// # Errors
    /// As [`Adviser::advise`], and [`AdviceError::Illegal`] if the rules forbid the deal.
    /// [`AdviceError::NoDealNow`] unless one of its two players is about to throw, raising money
    /// for a debt, or answering an offer from the other.
    pub fn judge(&self, view: View<'_>, deal: &Offer) -> Result<DealVerdict, AdviceError> {
        let ahead = LookAhead::new(view, self.entrants.as_deref(), self.seed)?;
        deal::judge(&ahead, deal, &self.budget)
    }
}

impl Default for Adviser {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests;
