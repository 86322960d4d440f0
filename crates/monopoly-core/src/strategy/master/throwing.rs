//! Looking one throw ahead. The network supposes that a player who is about to throw may still
//! build or leave jail, so it can compare those choices only once the dice have fallen. With the
//! Speed Die there are too many throws to try, and the expert's choice stands.

use super::judge::Judge;
use crate::{Action, Deeds, Game, PlayerId, Square, Throw, View};

/// Another choice must beat the expert's by this much. Less is within the network's error.
pub(super) const WORTH_DIFFERING: f32 = 0.005;
/// The index for throws that reach no notable deed. Other throws are indexed by their square.
const QUIET: usize = Square::LIMIT;

/// What a throw may bring: for each kind of result, one throw that has it, and its chance.
pub(super) struct Throws([Option<(Throw, f32)>; QUIET + 1]);

impl Throws {
    /// The throws of `me`. Those that reach none of the `notable` deeds count as one.
    pub(super) fn of(view: View<'_>, me: PlayerId, notable: Deeds) -> Self {
        let (dice, mut kinds) = (view.ruleset().dice(), [None; QUIET + 1]);
        let share = 1.0 / dice.throws().count() as f32;
        let is_held =
            view.is_in_jail(me) && u32::from(view.jail_misses(me)) + 1 < view.settings().jail_tries;
        let reached = |throw: Throw| view.board().ahead(view.square(me), throw.total());
        // Each kind is stood for by a throw that brings no card, purchase or second throw, if there
        // is one, since those add noise to the comparison.
        let eventful = view.ruleset().active_squares() - (view.board().deeds() - view.unowned());
        let blur = |throw: &Throw| (eventful.contains(reached(*throw)), throw.is_double());
        for throw in dice.throws() {
            let is_notable = (throw.is_double() || !is_held) && notable.contains(reached(throw));
            let kind = &mut kinds[if is_notable { reached(throw).index() } else { QUIET }];
            let (example, chance) = kind.unwrap_or((throw, 0.0));
            *kind = Some((std::cmp::min_by_key(example, throw, blur), chance + share));
        }
        Self(kinds)
    }
}

impl Judge<'_> {
    /// The mean chance of `me` after throwing in `game`, which is waiting for that throw.
    pub(super) fn chance_after(self, throws: &Throws, game: &Game, me: PlayerId) -> f32 {
        let after = |&(throw, chance): &(Throw, f32)| {
            let mut game = game.clone();
            game.suppose_throw_by(me, throw);
            if game.apply(Action::Throw, &mut ()).is_ok() {
                game.step(&mut ());
            }
            chance * self.chances(game.view())[me]
        };
        throws.0.iter().flatten().map(after).sum()
    }
}
