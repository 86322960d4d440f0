//! What the game is waiting for a person to do.

use std::time::Duration;

use monopoly_core::{Action, ActionParts, Decision, Money, PlayerId, Question, Square, View};
use monopoly_session::{BidForm, Choice, Commentary, Prompt, Session};

use crate::Key;
use crate::widget::{Cursor, Field};

const STALEMATE_WARNING: Duration = Duration::from_secs(10);
/// The suggested bid is the next round figure, so that nobody has to count up in ones.
const ROUND_BID: i64 = 10;

/// A question for a person.
#[derive(Debug)]
pub(super) struct Pending {
    pub(super) awaited: Awaited,
    /// Empty, unless a decision is awaited.
    pub(super) prompt: Prompt,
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

impl Awaited {
    /// What a person must do before the game goes on, if anything.
    pub(super) fn in_session(session: &Session) -> Option<Self> {
        let view = session.view();
        match view.decision() {
            _ if session.is_over() => None,
            Some(_) => session.awaited().map(Self::Decision),
            None if view.is_stalemate_due() => Some(Self::Stalemate),
            None => {
                let must_begin = view.ruleset().is_simple() && view.is_human(view.on_turn());
                must_begin.then_some(Self::Throw(view.on_turn()))
            }
        }
    }
}

impl Pending {
    /// The question that a person must answer before the game goes on, if there is one.
    pub(super) fn of(session: &Session, words: &Commentary) -> Option<Self> {
        let (awaited, view) = (Awaited::in_session(session)?, session.view());
        let warning = (awaited == Awaited::Stalemate).then_some(STALEMATE_WARNING);
        let mut pending = Self {
            awaited,
            prompt: session.awaited().map(|it| Prompt::of(&it, view, words)).unwrap_or_default(),
            number: None,
            squares: Vec::new(),
            cursor: Cursor(0),
            time_left: warning.or(session.time_to_answer()),
        };
        if let Awaited::Decision(decision) = awaited {
            pending.suggest(view, decision.player(), decision.question());
        }
        Some(pending)
    }

    /// Fills in the answer that Enter alone would give.
    fn suggest(&mut self, view: View<'_>, me: PlayerId, question: Question) {
        let board = view.board();
        self.squares = self.prompt.bids.iter().map(|form| form.square).collect();
        match question {
            Question::Bus(dice) | Question::Triple(dice) => {
                let from = view.square(me);
                self.squares = self.prompt.squares.keys().copied().collect();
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
                let asked_for = (lot.asker == me).then_some(lot.street);
                self.choose(
                    asked_for.or(view.best_to_build_on(self.squares.iter().copied().collect())),
                );
            }
            _ => {}
        }
        self.suggest_bid(view);
    }

    /// Suggests the next round figure if the bidder has the means, and never less than the least.
    fn suggest_bid(&mut self, view: View<'_>) {
        let Some(&BidForm { least, most, .. }) = self.bid_form() else { return };
        let price =
            view.building_auction().map(|lot| lot.price).or(view.auction().map(|lot| lot.price));
        let round =
            Money::new((price.unwrap_or_default().get() / ROUND_BID + 1) * ROUND_BID).max(least);
        self.number = Some(Field::of_amount(if round <= most { round } else { least }));
    }

    /// In an auction, the form for the square that the cursor is on.
    pub(super) fn bid_form(&self) -> Option<&BidForm> {
        self.prompt.bids.get(self.cursor.0)
    }

    /// The amount typed, as an open bid and as a secret one.
    pub(super) fn bids(&self) -> Option<[Action; 2]> {
        let (form, amount) = (self.bid_form()?, self.number.as_ref()?.amount());
        let bid = |it: &Choice| ActionParts { amount: Some(amount), ..it.action }.try_into().ok();
        Some([bid(&form.open)?, bid(&form.secret)?])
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
        if has_moved {
            // The least bid depends on the street.
            self.suggest_bid(view);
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
