//! Looking one throw ahead. The network supposes that a player who is about to throw may still
//! build or leave jail, so it can compare those choices only once the dice have fallen. With the
//! Speed Die there are too many throws to try, and the expert's choice stands.

use super::judge::Judge;
use super::weights::Chances;
use crate::{Action, Decision, Deeds, Game, PlayerId, Question, Square, Throw, View};

/// Another choice must beat the expert's by this much. Less is within the network's error.
pub(super) const WORTH_DIFFERING: f32 = 0.005;
/// The index for throws that reach no notable deed. The others go by the first deed of their set.
const QUIET: usize = Square::LIMIT;

/// What a throw may bring: for each kind of result, one throw that has it, and its chance.
pub(super) struct Throws([Option<(Throw, f32)>; QUIET + 1]);

impl Throws {
    /// The throws of `me`. Those that reach `notable` deeds of one set count as one, and so do those
    /// that reach none.
    pub(super) fn of(view: View<'_>, me: PlayerId, notable: Deeds) -> Self {
        let (dice, mut kinds) = (view.ruleset().dice(), [None; QUIET + 1]);
        let share = 1.0 / dice.throws().count() as f32;
        let reached = |throw: Throw| view.board().ahead(view.square(me), throw.total());
        // Each kind is stood for by a throw that brings no card, purchase or second throw, if there
        // is one, since those add noise to the comparison.
        let eventful = view.ruleset().active_squares() - (view.board().deeds() - view.unowned());
        let blur = |throw: &Throw| (eventful.contains(reached(*throw)), throw.is_double());
        for throw in dice.throws() {
            let kind = &mut kinds[kind_of(view, me, notable, throw)];
            let (example, chance) = kind.unwrap_or((throw, 0.0));
            *kind = Some((std::cmp::min_by_key(example, throw, blur), chance + share));
        }
        Self(kinds)
    }
}

/// The index in [`Throws`] of a `throw` by `me`.
fn kind_of(view: View<'_>, me: PlayerId, notable: Deeds, throw: Throw) -> usize {
    let is_held =
        view.is_in_jail(me) && u32::from(view.jail_misses(me)) + 1 < view.settings().jail_tries;
    let reached = view.board().ahead(view.square(me), throw.total());
    if (!is_held || view.ruleset().dice().frees(throw)) && notable.contains(reached) {
        view.board().whole_set(reached).first().unwrap_or(reached).index()
    } else {
        QUIET
    }
}

impl Judge<'_> {
    /// The mean chance of `me` after throwing in `game`, which is waiting for that throw.
    pub(super) fn chance_after(self, throws: &Throws, game: &Game, me: PlayerId) -> f32 {
        let after =
            |&(throw, chance): &(Throw, f32)| chance * self.chances_after(game, me, throw)[me];
        throws.0.iter().flatten().map(after).sum()
    }

    fn chances_after(self, game: &Game, me: PlayerId, throw: Throw) -> Chances {
        let mut game = game.clone();
        game.suppose_throw_by(me, throw);
        if game.apply(Action::Throw, &mut ()).is_ok() {
            game.step(&mut ());
        }
        self.chances(game.view())
    }

    /// See [`Network::luck_of`](crate::Network::luck_of).
    pub(super) fn luck_of(self, view: View<'_>, throw: Throw) -> Chances {
        let mut luck = Chances::filled(0.0);
        let is_to_throw =
            |it: &Decision| matches!(it.question(), Question::BeforeThrow | Question::InJail);
        let Some(me) = view.decision().filter(is_to_throw).map(|it| it.player()) else {
            return luck;
        };
        let notable = (view.unowned() | (view.built() - view.deeds(me))) & view.in_range_of(me);
        if notable.is_empty() || view.throws_speed_die(me) || view.ruleset().is_simple() {
            return luck;
        }
        let (game, thrown) = (view.imagine(0), kind_of(view, me, notable, throw));
        for (kind, throws) in Throws::of(view, me, notable).0.iter().enumerate() {
            let Some((example, chance)) = *throws else { continue };
            let after = self.chances_after(&game, me, example);
            for player in view.players_in() {
                luck[player] += after[player] * (f32::from(kind == thrown) - chance);
            }
        }
        luck
    }
}
