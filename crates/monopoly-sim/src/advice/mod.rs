//! Advice by look-ahead: each move open to a player is played out many times.

pub(crate) mod candidates;
mod chances;
pub(crate) mod deals;
mod error;
mod fair_price;
pub(crate) mod haggling;
pub(crate) mod look_ahead;
pub(crate) mod partial_move;
pub(crate) mod playout;
pub(crate) mod pricing;
mod ranking;
pub(crate) mod trials;
mod verdict;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use candidates::Candidate;
pub use chances::WinChances;
pub use deals::SuggestedDeal;
pub use error::AdviceError;
use look_ahead::LookAhead;
use monopoly_core::{Action, Entrant, Offer, PlayerId, Seed, View};
use playout::{PlayOuts, Script};
use ranking::Baselines;
pub use ranking::{Advice, Move};
use trials::{Budget, Trials};
pub use verdict::DealVerdict;

/// Ranks the moves open to a player, by playing each out to the end of the game many times.
///
/// Every move meets the same dice and cards, drawn afresh by [`View::imagine`], so the advice
/// uses nothing that is hidden from the player. A move settles the whole decision at hand, up to
/// the throw or the last bid; strategies make every later choice. A game still undecided 1,000
/// rounds on goes to the richest.
///
/// Deals with every partner are among the moves, if both sides gain by them: see [`Move::deal`].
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
    player: Option<PlayerId>,
    seed: Seed,
    budget: Budget,
    wishes: Vec<Vec<Action>>,
}

impl Adviser {
    /// An adviser that spends 10,000 play-outs from seed 0, with the [stand-in](Self::stand_in) in every
    /// seat. It works on rayon's current thread pool.
    pub fn new() -> Self {
        let budget = Budget::new(10_000);
        Self { entrants: None, player: None, seed: Seed::new(0), budget, wishes: Vec::new() }
    }

    /// The strategy that plays imagined games unless others are named. It is `expert`, which is
    /// strong, and fast enough to play thousands.
    pub fn stand_in() -> Entrant {
        Entrant::expert()
    }

    /// Plays out with these strategies, one for each player who began the game.
    pub fn entrants(self, entrants: impl IntoIterator<Item = Entrant>) -> Self {
        Self { entrants: Some(entrants.into_iter().collect()), ..self }
    }

    /// Advises `player`, whoever is deciding. While another player decides, the advice is about
    /// what could be built or dealt [between turns](monopoly_core::Question::BetweenTurns).
    pub fn for_player(self, player: PlayerId) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Draws the imagined dice and cards from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Seed::new(seed), ..self }
    }

    /// Shares that many play-outs among the moves, each of which gets at least one. The same
    /// seed and number give the same advice on any number of threads.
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

    /// Everyone's chance at any point of a game, with the strategies playing on by themselves.
    ///
    /// ```
    /// use monopoly_core::{Entrant, Match, PlayerId, Ruleset};
    /// use monopoly_sim::Adviser;
    ///
    /// let mut game = Match::new(&Ruleset::uk().into(), &Entrant::list("dos,dos,dos")?, 7)?;
    /// game.play_rounds(20, &mut ())?;
    /// let chances = Adviser::new().playouts(200).win_chances(game.view())?;
    /// println!("the first player's chance is {}", chances.of(PlayerId::new(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// An [`AdviceError`] if the entrants don't fit the game, or a strategy breaks the rules.
    pub fn win_chances(&self, view: View<'_>) -> Result<WinChances, AdviceError> {
        let games = PlayOuts::new(view, self.entrants.as_deref(), self.seed)?;
        WinChances::measure(&games, &self.budget)
    }

    /// Ranks the answers to the decision that `view` waits for.
    ///
    /// A player who refuses an offer goes on refusing it in the play-outs, unless its price is
    /// raised.
    ///
    /// # Errors
    /// An [`AdviceError`] if no decision waits, the entrants don't fit the game, a move to
    /// consider is illegal, or a strategy breaks the rules.
    pub fn advise(&self, view: View<'_>) -> Result<Advice, AdviceError> {
        let (began, ahead) = (Instant::now(), self.look_ahead(view)?);
        let mut moves = candidates::all(&ahead, &self.wishes)?;
        let search = deals::search(&ahead, &self.budget)?;
        for (offering, proposal) in search.proposals {
            if moves.iter().all(|known| known.actions != [offering]) {
                moves
                    .push(Candidate { proposal: Some(proposal), ..Candidate::new(vec![offering]) });
            }
        }
        let mut scripts: Vec<Script> = moves.iter().map(Candidate::script).collect();
        let own = moves.iter().position(|candidate| candidate.is_playing_on);
        let playing_on = own.unwrap_or(scripts.len());
        scripts.extend(own.is_none().then_some(Script::PLAY_ON));
        let refusal = moves.iter().position(|candidate| candidate.actions == [Action::Decline]);
        let no_deal = ahead.offer_on_the_table().and(refusal).unwrap_or(playing_on);

        let left = self.budget.of(self.budget.playouts - search.playouts);
        let trials = Trials::new(&ahead.games, &scripts, &left);
        let tally = trials.timed_from(began, search.least_budget - search.playouts).finish()?;
        let playouts = (search.playouts + tally.playouts).max(search.least_budget);
        let baselines = Baselines { playing_on, no_deal };
        Ok(Advice::new(ahead.decision(), &moves, baselines, &tally, playouts))
    }

    /// Everyone's chance of winning with `deal` made now, and without it. Without it the
    /// strategies play on by themselves, after any offer on the table is refused, and may make
    /// this deal or another later.
    ///
    /// # Errors
    /// As [`Adviser::advise`], and [`AdviceError::Illegal`] if the rules forbid the deal.
    /// [`AdviceError::NoDealNow`] unless one of its two players is about to throw, raising money
    /// for a debt, answering an offer from the other, or [advised](Self::for_player) out of turn.
    pub fn judge(&self, view: View<'_>, deal: &Offer) -> Result<DealVerdict, AdviceError> {
        verdict::judge(&self.look_ahead(view)?, deal, &self.budget)
    }

    /// The verdict on `terms` at the round price that does most nearly the same for both sides.
    /// Their own cash is ignored. If neither can pay enough, it is the most that one of them can.
    ///
    /// # Errors
    /// As [`Adviser::judge`].
    pub fn fair_price(&self, view: View<'_>, terms: &Offer) -> Result<DealVerdict, AdviceError> {
        fair_price::find(&self.look_ahead(view)?, terms, &self.budget)
    }

    fn look_ahead<'a>(&self, view: View<'a>) -> Result<LookAhead<'a>, AdviceError> {
        LookAhead::new(view, self.player, self.entrants.as_deref(), self.seed)
    }
}

impl Default for Adviser {
    fn default() -> Self {
        Self::new()
    }
}
