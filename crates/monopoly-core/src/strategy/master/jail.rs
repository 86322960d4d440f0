//! Whether to buy a way out of jail.

use super::judge::Judge;
use super::throwing::{Throws, WORTH_DIFFERING};
use crate::{Action, Game, PlayerId, Question, Step, View};

impl Judge<'_> {
    /// Whether `me` leaves jail now, where `usual` is the expert's answer.
    pub(super) fn leaves_jail(self, view: View<'_>, me: PlayerId, usual: bool) -> bool {
        // The choice is hard only if there are both deeds to buy and houses to fear.
        let (for_sale, feared) = (view.unowned(), view.built() - view.deeds(me));
        if for_sale.is_empty() || feared.is_empty() || view.throws_speed_die(me) {
            return usual;
        }
        let Some(free) = after_leaving(view, me) else { return usual };
        let [staying, leaving] = [view.imagine(0), free].map(|game| {
            self.chance_after(&Throws::of(game.view(), me, for_sale | feared), &game, me)
        });
        if (leaving - staying).abs() > WORTH_DIFFERING { leaving > staying } else { usual }
    }
}

/// The game once `me` is free and about to throw, if a card or the cash in hand gets them out.
fn after_leaving(view: View<'_>, me: PlayerId) -> Option<Game> {
    let mut game = view.imagine(0);
    let way_out = if view.jail_cards(me) > 0 { Action::PlayJailCard } else { Action::PayFine };
    game.apply(way_out, &mut ()).ok()?;
    let Step::Decide(next) = game.step(&mut ()) else { return None };
    (next.question() == Question::BeforeThrow).then_some(game)
}
