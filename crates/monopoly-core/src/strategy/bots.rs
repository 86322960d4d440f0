//! The strategies at one table, and the loop that plays them.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::game::check_player_count;
use crate::random::Stream;
use crate::referee::{Scope, Stop};
use crate::{
    Action, Decision, Entrant, Event, Game, IllegalAction, Observer, Outcome, PlayerId, Players,
    Seat, Seed, SetupError, Step, Strategy, View,
};

/// The strategies playing one game, indexed by [`PlayerId`].
///
/// To play a seat yourself, use [`Bots::play_until_asked`]. Whenever you step a game or apply an
/// action, pass `bots` as an observer, so that strategies which watch events get them.
pub struct Bots {
    strategies: Vec<Box<dyn Strategy>>,
    seats: [Seat; PlayerId::LIMIT],
}

/// A strategy chose an illegal action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{player} chose {action:?}, but {reason}")]
#[non_exhaustive]
pub struct Foul {
    /// Whose strategy it was.
    pub player: PlayerId,
    /// What it chose.
    pub action: Action,
    /// Why that was refused.
    pub reason: IllegalAction,
}

impl Bots {
    /// Makes each entrant's strategy for the game with that `seed`.
    ///
    /// # Errors
    /// [`SetupError::PlayerCount`] unless there are two to eight entrants.
    pub fn new(entrants: &[Entrant], seed: impl Into<Seed>) -> Result<Self, SetupError> {
        check_player_count(entrants.len())?;
        let (seed, mut seats) = (seed.into(), [Seat::COMPUTER; PlayerId::LIMIT]);
        let sit_down = |(index, entrant): (usize, &Entrant)| {
            let (seat, strategy) =
                entrant.sit_down(seed.stream(Stream::Strategy(PlayerId::new(index))));
            seats[index] = seat;
            strategy
        };
        Ok(Self { strategies: entrants.iter().enumerate().map(sit_down).collect(), seats })
    }

    /// The seats that go with these strategies, to start the game with.
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.strategies.len()]
    }

    /// Plays `game` to its end, which without a round limit may never come.
    ///
    /// # Errors
    /// A [`Foul`] if a strategy chooses an illegal action. The game still waits at that decision.
    ///
    /// # Panics
    /// If the game has more players than there are strategies.
    pub fn play<O: Observer + ?Sized>(
        &mut self,
        game: &mut Game,
        observer: &mut O,
    ) -> Result<Outcome, Foul> {
        // Each case is compiled apart, so a game pays only for the rules and events that it has.
        loop {
            let outcome = match Scope::of(game.view()) {
                _ if self.is_watching() => self.play_turn(game, observer),
                Scope::SIMPLE => {
                    self.drive::<O, false>(Scope::SIMPLE, Stop::OnlyToAsk, game, observer)
                }
                Scope::CLASSIC => {
                    self.drive::<O, false>(Scope::CLASSIC, Stop::OnlyToAsk, game, observer)
                }
                _ => self.drive::<O, false>(Scope::ANY, Stop::OnlyToAsk, game, observer),
            };
            if let Some(outcome) = outcome? {
                return Ok(outcome);
            }
        }
    }

    /// Plays `game` to the end of a turn, and gives the outcome if that ends the game.
    ///
    /// # Errors
    /// As [`Bots::play`].
    ///
    /// # Panics
    /// As [`Bots::play`].
    pub fn play_turn<O: Observer + ?Sized>(
        &mut self,
        game: &mut Game,
        observer: &mut O,
    ) -> Result<Option<Outcome>, Foul> {
        self.drive::<O, true>(Scope::ANY, Stop::AtTurnEnd, game, observer)
    }

    /// Plays `game` until a player of `yours` must choose, or gives `None` when it is over. The
    /// strategies in those seats are not asked, so any entrant can hold them.
    ///
    /// ```
    /// use monopoly_core::{Entrant, PlayerId, Ruleset, Setup};
    ///
    /// let (me, entrants) = (PlayerId::new(0), Entrant::list("passive,dos,dos")?);
    /// let (mut game, mut bots) = Setup::new(&Ruleset::uk()).start_with(&entrants, 7)?;
    /// while let Some(decision) = bots.play_until_asked(&mut game, me, &mut ())? {
    ///     assert_eq!(decision.player(), me);
    ///     game.apply(game.view().default_action(), &mut bots)?;
    /// }
    /// assert!(game.view().outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Bots::play`].
    ///
    /// # Panics
    /// As [`Bots::play`].
    pub fn play_until_asked<O: Observer + ?Sized>(
        &mut self,
        game: &mut Game,
        yours: impl Into<Players>,
        observer: &mut O,
    ) -> Result<Option<Decision>, Foul> {
        let yours = yours.into();
        loop {
            let decision = match game.step(&mut Audience::<O, true> { bots: self, observer }) {
                Step::Decide(decision) => decision,
                Step::TurnEnded => continue,
                Step::Over(_) => return Ok(None),
            };
            let player = decision.player();
            if yours.contains(player) {
                return Ok(Some(decision));
            }
            let action = self[player].choose(game.view(), &decision);
            let applied = game.apply(action, &mut Audience::<O, true> { bots: self, observer });
            applied.map_err(|reason| Foul { player, action, reason })?;
        }
    }

    fn is_watching(&mut self) -> bool {
        self.strategies.iter_mut().any(|strategy| strategy.observer().is_some())
    }

    #[inline(always)]
    fn drive<O: Observer + ?Sized, const WATCHING: bool>(
        &mut self,
        scope: Scope,
        stop: Stop,
        game: &mut Game,
        observer: &mut O,
    ) -> Result<Option<Outcome>, Foul> {
        loop {
            game.play_on(scope, stop, &mut Audience::<O, WATCHING> { bots: self, observer });
            let view = game.view();
            let Some(decision) = &view.state.decision else { return Ok(view.outcome()) };
            let player = decision.player();
            let action = self[player].choose(view, decision);
            let applied =
                game.answer(&action, &mut Audience::<O, WATCHING> { bots: self, observer });
            applied.map_err(|reason| Foul { player, action, reason })?;
        }
    }
}

/// The caller's observer, and the strategies too if any is `WATCHING`.
struct Audience<'a, O: ?Sized, const WATCHING: bool> {
    bots: &'a mut Bots,
    observer: &'a mut O,
}

impl<O: Observer + ?Sized, const WATCHING: bool> Observer for Audience<'_, O, WATCHING> {
    #[inline(always)]
    fn observe(&mut self, event: &Event, view: View<'_>) {
        if WATCHING {
            self.bots.observe(event, view);
        }
        self.observer.observe(event, view);
    }
}

impl Observer for Bots {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        for watcher in self.strategies.iter_mut().filter_map(|strategy| strategy.observer()) {
            watcher.observe(event, view);
        }
    }
}

impl Index<PlayerId> for Bots {
    type Output = dyn Strategy;

    #[inline]
    fn index(&self, player: PlayerId) -> &Self::Output {
        &*self.strategies[player.index()]
    }
}

impl IndexMut<PlayerId> for Bots {
    #[inline]
    fn index_mut(&mut self, player: PlayerId) -> &mut Self::Output {
        &mut *self.strategies[player.index()]
    }
}

impl fmt::Debug for Bots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bots").field("seats", &self.seats()).finish_non_exhaustive()
    }
}
