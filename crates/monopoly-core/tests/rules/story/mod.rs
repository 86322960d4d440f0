//! Setting the scene of a test, and playing it out.

mod scene;
mod story_game;

pub(crate) use monopoly_core::Action::*;
pub(crate) use monopoly_core::{
    Deck, Deeds, Effect, Event, IllegalAction, Money, Offer, Party, Percent, PlayerId, Question,
    Reason, Ruleset, Seat, Square,
};
pub(crate) use scene::{Scene, simple, uk, usa};
pub(crate) use story_game::StoryGame;

pub(crate) use crate::london::*;

pub(crate) const ANN: PlayerId = PlayerId::new(0);
pub(crate) const BO: PlayerId = PlayerId::new(1);
pub(crate) const CY: PlayerId = PlayerId::new(2);
pub(crate) const DI: PlayerId = PlayerId::new(3);

pub(crate) const fn money(amount: i64) -> Money {
    Money::new(amount)
}
