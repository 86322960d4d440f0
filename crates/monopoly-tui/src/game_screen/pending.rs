//! What the game is waiting for a person to do.

use std::time::Duration;

use monopoly_core::{Decision, Money, PlayerId, Question, Square, View};

use crate::Key;
use crate::widget::{Cursor, Field};

const TIME_TO_NOTICE: Duration = Duration::from_secs(5);
const STALEMATE_WARNING: Duration = Duration::from_secs(10);
/// The suggested bid is the next round figure, so that nobody has to count up in ones.
const ROUND_BID: i64 = 10;

/// A question for a person.
#[derive(Debug)]
pub(super) struct Pending {
    pub(super) awaited: Awaited,
    /// The number being typed: a bid, or how many buildings are wanted.
    pub(super) number: Option<Field>,
    /// The squares to choose among: where to move, or where to build.
    pub(super) squares: Vec<Square>,
    pub(super) cursor: Cursor,
    /// The time left, for a question that answers itself if no key is pressed.
    pub(super) time_left: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    Decision(Decision),
    /// A turn of the simple game is about to begin.
    Throw(PlayerId),
    /// The stalemate reset is about to run.
    Stalemate,
}

impl Pending {
    /// The question that a person must answer before the game goes on, if there is one.
    pub(super) fn of(view: View<'_>) -> Option<Self> {
        let awaited = match view.decision() {
            _ if view.outcome().is_some() => return None,
            Some(decision) if view.is_human(decision.player()) => Awaited::Decision(decision),
            Some(_) => return None,
            None if view.is_stalemate_due() => Awaited::Stalemate,
            None if view.ruleset().is_simple() && view.is_human(view.on_turn()) => {
                Awaited::Throw(view.on_turn())
            }
            None => return None,
        };
        let time_left = (awaited == Awaited::Stalemate).then_some(STALEMATE_WARNING);
        let mut pending =
            Self { awaited, number: None, squares: Vec::new(), cursor: Cursor(0), time_left };
        if let Awaited::Decision(decision) = awaited {
            pending.suggest(view, decision.player(), decision.question());
        }
        Some(pending)
    }

    /// Fills in the answer that Enter alone would give.
    fn suggest(&mut self, view: View<'_>, me: PlayerId, question: Question) {
        let board = view.board();
        match question {
            Question::Notice(_) => self.time_left = Some(TIME_TO_NOTICE),
            Question::Bid(lot) => {
                self.number = Some(suggested_bid(lot.price, lot.least_bid(), view.raisable(me)));
            }
            Question::Bus(dice) | Question::Triple(dice) => {
                let from = view.square(me);
                self.squares = view.move_choices().iter().collect();
                self.squares.sort_by_key(|&to| board.distance(from, to));
                self.choose(Some(board.ahead(from, dice.total())));
            }
            Question::WantBuildings(shortage) => {
                self.number = Some(Field::of_count(1, shortage.most));
            }
            Question::PlaceBuilding(building) => {
                self.squares = view.streets_for(me, building).iter().collect();
                self.choose(view.best_to_build_on(view.streets_for(me, building)));
            }
            Question::BidToBuild(lot) => {
                self.squares = view.streets_for(me, lot.building).iter().collect();
                let asked_for = (lot.asker == me).then_some(lot.street);
                self.choose(
                    asked_for.or(view.best_to_build_on(view.streets_for(me, lot.building))),
                );
                self.suggest_bid_to_build(view, me);
            }
            _ => {}
        }
    }

    fn suggest_bid_to_build(&mut self, view: View<'_>, me: PlayerId) {
        if let Some((lot, street)) = view.building_auction().zip(self.chosen()) {
            let least = view.least_bid_to_build(&lot, street);
            self.number = Some(suggested_bid(lot.price, least, view.cash(me)));
        }
    }

    fn choose(&mut self, square: Option<Square>) {
        let place = self.squares.iter().position(|&listed| Some(listed) == square);
        self.cursor = Cursor(place.unwrap_or(0));
    }

    /// The square that the cursor is on.
    pub(super) fn chosen(&self) -> Option<Square> {
        self.squares.get(self.cursor.0).copied()
    }

    /// Edits the number or moves the cursor, and says whether it used `key`. Where there are both,
    /// the number takes the arrows and Tab moves the cursor.
    pub(super) fn handle_key(&mut self, key: Key, view: View<'_>) -> bool {
        if let Some(number) = &mut self.number {
            if number.handle_key(key) {
                return true;
            }
        } else if matches!(key, Key::Tab | Key::BackTab) {
            return false;
        }
        let has_moved =
            self.squares.len() > 1 && self.cursor.handle_any_arrow(key, self.squares.len());
        if let Some(me) = self.player().filter(|_| has_moved && self.number.is_some()) {
            // The least bid depends on the street.
            self.suggest_bid_to_build(view, me);
        }
        has_moved
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        match self.awaited {
            Awaited::Decision(decision) => Some(decision.player()),
            Awaited::Throw(player) => Some(player),
            Awaited::Stalemate => None,
        }
    }

    /// The seconds that the countdown shows.
    pub(super) fn seconds_left(&self) -> u64 {
        self.time_left.map_or(0, |left| left.as_secs() + u64::from(left.subsec_nanos() > 0))
    }

    /// How long until the countdown shows another number.
    pub(super) fn next_change(&self) -> Option<Duration> {
        Some(self.time_left? - Duration::from_secs(self.seconds_left().saturating_sub(1)))
    }
}

/// The next round figure above `price` if the bidder has the `means`, and never below `least`.
fn suggested_bid(price: Money, least: Money, means: Money) -> Field {
    let round = Money::new((price.get() / ROUND_BID + 1) * ROUND_BID).max(least);
    Field::of_amount(if round <= means { round } else { least })
}
