//! The cards of the editions sold since 2008, in our own words.

use super::Story;
use crate::Effect::*;
use crate::{Money, Square};

#[rustfmt::skip]
pub(super) const CHANCE: &[Story] = &[
    ("A downhill run with no brakes.", MoveTo(Square::new(0))),
    ("You have a seat on the sleeper.", MoveTo(Square::new(5))),
    ("A parcel is waiting for you.", MoveTo(Square::new(11))),
    ("The band strikes up at eight.", MoveTo(Square::new(24))),
    ("You are shown round a penthouse.", MoveTo(Square::new(39))),
    ("You board without a ticket.", NearestStation(2)),
    ("Only the dear seats are left.", NearestStation(2)),
    ("You left everything running.", NearestUtility(10)),
    ("You dropped your keys.", MoveBack(3)),
    ("The cameras caught it all.", GoToJail),
    ("A witness changes her story.", GetOutOfJail),
    ("The damp has got into the walls.", Repairs { house: Money::new(25), hotel: Money::new(100) }),
    ("You cycled through a red light.", Pay(Money::new(15))),
    ("You lose a bet with the whole table.", PayEach(Money::new(50))),
    ("Your photograph makes the front page.", Collect(Money::new(150))),
    ("Your flight was five hours late.", Collect(Money::new(50))),
];

#[rustfmt::skip]
pub(super) const CHEST: &[Story] = &[
    ("A stranger offers you a lift.", MoveTo(Square::new(0))),
    ("Your accounts do not add up.", GoToJail),
    ("The evidence goes missing.", GetOutOfJail),
    ("Every window needs replacing.", Repairs { house: Money::new(40), hotel: Money::new(115) }),
    ("Your phone falls in the bath.", Pay(Money::new(50))),
    ("You lock yourself out at night.", Pay(Money::new(100))),
    ("Your goat eats the allotments.", Pay(Money::new(50))),
    ("A film crew hires your kitchen.", Collect(Money::new(200))),
    ("Your team wins the quiz league.", Collect(Money::new(100))),
    ("Your solar panels have a good year.", Collect(Money::new(100))),
    ("A deposit comes back in full.", Collect(Money::new(100))),
    ("Your old records find a collector.", Collect(Money::new(50))),
    ("You walk the dogs next door.", Collect(Money::new(25))),
    ("A note turns up in a winter coat.", Collect(Money::new(20))),
    ("You busk for an afternoon.", Collect(Money::new(10))),
    ("You paid for the pizzas last time.", CollectFromEach(Money::new(10))),
];
