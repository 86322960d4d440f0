//! Advice by look-ahead: each move open to a player is played out many times.

pub(crate) mod candidates;
mod chances;
pub(crate) mod deals;
mod error;
mod fair_price;
mod field;
pub(crate) mod haggling;
pub(crate) mod look_ahead;
mod luck;
mod opening;
pub(crate) mod partial_move;
pub(crate) mod playout;
mod price_range;
pub(crate) mod pricing;
mod ranking;
pub(crate) mod script;
mod suggested_deal;
pub(crate) mod tally;
pub(crate) mod trials;
mod verdict;
mod weaker_play;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

pub use chances::WinChances;
pub use error::AdviceError;
use field::Field;
pub use haggling::Partners;
use look_ahead::LookAhead;
use monopoly_core::{Action, Entrant, Offer, PlayerId, Seed, View};
use playout::PlayOuts;
pub use ranking::{Advice, Move};
pub use suggested_deal::SuggestedDeal;
use trials::{Budget, Trials};
pub use verdict::{DealVerdict, Merit};
pub use weaker_play::WeakerPlay;

/// Ranks the moves open to a player, by playing each out many times. [`WinChances`] says how far.
///
/// Every move meets the same dice and cards, drawn afresh by [`View::imagine`], so the advice
/// uses nothing that is hidden from the player. A move settles the whole decision at hand, up to
/// the throw or the last bid; strategies make every later choice. A move that is clearly beaten
/// gets no more games.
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
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Adviser {
    entrants: Option<Vec<Entrant>>,
    player: Option<PlayerId>,
    seed: u64,
    playouts: Option<u64>,
    time: Option<Duration>,
    cancel: Option<Arc<AtomicBool>>,
    partners: Option<Partners>,
    wishes: Vec<Vec<Action>>,
}

impl Adviser {
    /// An adviser with seed 0, and the [stand-in](Self::stand_in) in every seat. It works on rayon's
    /// current thread pool, and spends 3,000 play-outs. That becomes 2,000 if only some of the
    /// [entrants](Self::entrants) are `master`, and 20,000 if none is.
    pub fn new() -> Self {
        Self::default()
    }

    /// The strategy that plays imagined games unless others are named: the strongest.
    pub fn stand_in() -> Entrant {
        Entrant::strongest()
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

    /// Suggests only the deals that these `partners` would take.
    pub fn dealing_with(self, partners: Partners) -> Self {
        Self { partners: Some(partners), ..self }
    }

    /// Draws the imagined dice and cards from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Shares that many play-outs among the moves, each of which gets at least one. The same
    /// seed and number give the same advice on any number of threads.
    pub fn playouts(self, playouts: u64) -> Self {
        Self { playouts: Some(playouts), ..self }
    }

    /// Stops after about that long, with the advice so far.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time: Some(limit), ..self }
    }

    /// Stops soon after `flag` is set, with the advice so far.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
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
        let games = PlayOuts::new(view, self.entrants.as_deref(), Seed::new(self.seed))?;
        WinChances::measure(&games, &self.budget(&games))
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
        let (mut moves, budget) =
            (candidates::all(&ahead, &self.wishes)?, self.budget(&ahead.games));
        let search = deals::search(&ahead, &moves[0].actions, &budget)?;
        for (offering, proposal) in search.proposals {
            let candidate = candidates::add(&mut moves, vec![offering]);
            candidate.proposal = (!candidate.is_wished).then_some(proposal);
        }
        let (field, left) =
            (Field::new(&ahead, &moves)?, budget.of(budget.playouts - search.playouts));
        let tally = Trials::new(&ahead.games, &field.scripts, &left)
            .timed_from(began, search.least_budget - search.playouts)
            .sifting(|tally, script| field.is_settled(tally, script))?;
        let playouts = (search.playouts + tally.playouts).max(search.least_budget);
        Advice::new(&ahead, &field, &tally, playouts)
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
        let ahead = self.look_ahead(view)?;
        verdict::judge(&ahead, deal, &self.budget(&ahead.games), true)
    }

    /// The verdict on `terms` at the round price that does most nearly the same for both sides.
    /// Their own cash is ignored. If neither can pay enough, it is the most that one of them can.
    ///
    /// # Errors
    /// As [`Adviser::judge`].
    pub fn fair_price(&self, view: View<'_>, terms: &Offer) -> Result<DealVerdict, AdviceError> {
        let ahead = self.look_ahead(view)?;
        fair_price::find(&ahead, terms, &self.budget(&ahead.games))
    }

    fn look_ahead<'a>(&'a self, view: View<'a>) -> Result<LookAhead<'a>, AdviceError> {
        let ahead =
            LookAhead::new(view, self.player, self.entrants.as_deref(), Seed::new(self.seed));
        Ok(ahead?.among(self.partners.as_ref()))
    }

    fn budget(&self, games: &PlayOuts<'_>) -> Budget {
        let playouts = self.playouts.unwrap_or(games.company().usual_playouts());
        Budget { playouts, time: self.time, cancel: self.cancel.clone() }
    }
}
