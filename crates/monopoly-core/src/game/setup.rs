//! Starting games: turn order, the starting deeds, luck, positions and scripted dice.

use crate::referee::Script;
use crate::state::{Stage, State};
use crate::{
    Fault, Game, Luck, PlayerId, Players, Position, PositionError, Ruleset, Seat, Seed, Square,
    Throw,
};

/// With `random_luck`, one game in this many has a lucky or unlucky player.
const GAMES_PER_LUCKY_ONE: usize = 25;
const MOST_RANDOM_LUCK: usize = 50;

/// How games begin. One setup can start any number of them.
///
/// ```
/// use monopoly_core::{PlayerId, Ruleset, Seat, Setup, Throw};
///
/// let setup = Setup::new(&Ruleset::uk()).in_seat_order().dice([Throw::new(3, 4)]);
/// let game = setup.start(&[Seat::HUMAN, Seat::COMPUTER], 1)?;
/// assert_eq!(game.view().on_turn(), PlayerId::new(0));
/// # Ok::<(), monopoly_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    rules: Ruleset,
    position: Option<Position>,
    order: TurnOrder,
    script: Vec<Throw>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum TurnOrder {
    Drawn,
    BySeat,
    Given(Vec<PlayerId>),
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few players, or too many.
    #[error("a game has 2 to 8 players, not {0}")]
    PlayerCount(usize),
    /// The position has another number of players than there are seats.
    #[error("the position has {in_position} players, but {seats} are to play")]
    SeatsDifferFromPosition {
        /// The players in the position.
        in_position: usize,
        /// The seats given.
        seats: usize,
    },
    /// The rules cannot reach the position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The turn order leaves a player out, or names one twice.
    #[error("the turn order must name every player once")]
    TurnOrder,
    /// A scripted throw is one that the game's dice cannot show.
    #[error("this game's dice cannot show {0}")]
    ImpossibleThrow(Throw),
    /// An entrant panicked while making its strategy.
    #[error(transparent)]
    Strategy(Fault),
}

impl Setup {
    /// New games under `rules`, each with its turn order drawn from its seed.
    pub fn new(rules: &Ruleset) -> Self {
        Self { rules: rules.clone(), position: None, order: TurnOrder::Drawn, script: Vec::new() }
    }

    /// The same start under other rules.
    pub fn with_ruleset(self, rules: &Ruleset) -> Self {
        Self { rules: rules.clone(), ..self }
    }

    /// Starts from `position`, whose list of players is the turn order.
    pub fn from_position(self, position: Position) -> Self {
        Self { position: Some(position), ..self.in_seat_order() }
    }

    /// Has the players go in the order of their seats.
    pub fn in_seat_order(self) -> Self {
        Self { order: TurnOrder::BySeat, ..self }
    }

    /// Has the players go in that order.
    pub fn turn_order(self, order: impl IntoIterator<Item = PlayerId>) -> Self {
        Self { order: TurnOrder::Given(order.into_iter().collect()), ..self }
    }

    /// Scripts the first throws of the game, whoever makes them. The Speed Die is left out of a
    /// throw that is made without it, and thrown by chance where a throw does not give it.
    pub fn dice(self, throws: impl IntoIterator<Item = impl Into<Throw>>) -> Self {
        Self { script: throws.into_iter().map(Into::into).collect(), ..self }
    }

    /// The rules that games start under.
    pub fn ruleset(&self) -> &Ruleset {
        &self.rules
    }

    /// The position that games start from, if any.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// Starts the game with that `seed`, with a player for each of `seats`.
    ///
    /// # Errors
    /// A [`SetupError`] if the seats, the position, the order or the dice don't fit the rules.
    pub fn start(&self, seats: &[Seat], seed: impl Into<Seed>) -> Result<Game, SetupError> {
        self.check(seats.len())?;
        let mut state = State::new(&self.rules, seats, seed.into());
        match &self.order {
            TurnOrder::Drawn => state.fate.shuffle(&mut state.order[..seats.len()]),
            TurnOrder::BySeat => {}
            TurnOrder::Given(order) => state.order[..seats.len()].copy_from_slice(order),
        }
        state.turn.player = state.order[0];
        state.link_turns();
        let settings = self.rules.settings();
        match &self.position {
            Some(position) => position.lay_out(&self.rules, &mut state)?,
            None if settings.quick_game => deal_deeds(&self.rules, &mut state, usize::MAX, false),
            None if settings.starting_deeds > 0 => {
                let each = settings.starting_deeds as usize;
                deal_deeds(&self.rules, &mut state, each, settings.pay_for_starting_deeds);
            }
            None => {}
        }
        if settings.random_luck {
            draw_luck(&mut state);
        }
        state.mark_loaded_dice(!self.script.is_empty());
        let script = Script { throws: self.script.clone().into(), recorded: None };
        Ok(Game { rules: self.rules.clone(), state, script })
    }

    fn check(&self, seats: usize) -> Result<(), SetupError> {
        check_player_count(seats)?;
        let in_position = self.position.as_ref().map_or(seats, |position| position.players.len());
        if in_position != seats {
            return Err(SetupError::SeatsDifferFromPosition { in_position, seats });
        }
        if let TurnOrder::Given(order) = &self.order {
            let named: Players = order.iter().copied().collect();
            if order.len() != seats || named != Players::seated(seats) {
                return Err(SetupError::TurnOrder);
            }
        }
        let impossible = self.script.iter().find(|&&throw| !self.rules.can_throw(throw));
        impossible.map_or(Ok(()), |&throw| Err(SetupError::ImpossibleThrow(throw)))
    }
}

impl Position {
    /// Whether a game under `rules` can start from here.
    ///
    /// # Errors
    /// What [`Setup::start`] would refuse it with.
    pub fn check(&self, rules: &Ruleset) -> Result<(), SetupError> {
        let seats = vec![Seat::COMPUTER; self.players.len()];
        Setup::new(rules).from_position(self.clone()).start(&seats, 0).map(drop)
    }
}

impl From<Ruleset> for Setup {
    fn from(rules: Ruleset) -> Self {
        Self::new(&rules)
    }
}

impl From<&Ruleset> for Setup {
    fn from(rules: &Ruleset) -> Self {
        Self::new(rules)
    }
}

pub(crate) fn check_player_count(count: usize) -> Result<(), SetupError> {
    let is_playable = (PlayerId::FEWEST..=PlayerId::LIMIT).contains(&count);
    if is_playable { Ok(()) } else { Err(SetupError::PlayerCount(count)) }
}

/// Deals `each` player so many deeds, or as many as go round. Those left over stay for sale, and
/// so does one that a player must pay for and cannot.
fn deal_deeds(rules: &Ruleset, state: &mut State, each: usize, must_pay: bool) {
    let mut deeds: Vec<Square> = rules.board().deeds().iter().collect();
    state.fate.shuffle(&mut deeds);
    for one_each in deeds.chunks_exact(state.seated.into()).take(each) {
        for (&deed, player) in one_each.iter().zip(state.still_in) {
            let price = rules.board().price(deed) * u32::from(must_pay);
            if state.players[player].cash >= price {
                state.players[player].cash -= price;
                state.estate.set_owner(rules, deed, Some(player));
            }
        }
    }
    if must_pay {
        state.turn.stage = Stage::OpeningAfterPurchases;
    }
}

/// Now and then gives one player luck, unless his seat states its own.
fn draw_luck(state: &mut State) {
    if state.fate.below(GAMES_PER_LUCKY_ONE) > 0 {
        return;
    }
    let player = PlayerId::new(state.fate.below(state.seated.into()));
    let size = 1 + state.fate.below(MOST_RANDOM_LUCK) as i8;
    let luck = Luck::new(if state.fate.below(2) == 0 { size } else { -size });
    let seat = &mut state.players[player].seat;
    if seat.luck() == Luck::NONE {
        *seat = seat.with_luck(luck);
    }
}
