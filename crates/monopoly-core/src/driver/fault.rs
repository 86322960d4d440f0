//! What a strategy can do wrong: choose an illegal action, or panic.

use std::any::Any;
use std::fmt;

use monopoly_text::printable;

use crate::{Action, Bundle, IllegalAction, Money, PlayerId, Seed, Square, View};

/// A strategy chose an illegal action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{player} chose {}, but {reason}", Names::NUMBERS.action(.action))]
#[non_exhaustive]
pub struct Foul {
    /// Whose strategy it was.
    pub player: PlayerId,
    /// What it chose.
    pub action: Action,
    /// Why that was refused.
    pub reason: IllegalAction,
}

/// A strategy broke the rules or panicked. The message says whose, and in which game, so that
/// the game can be played again alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    name: String,
    player: PlayerId,
    seed: Seed,
    foul: Option<Foul>,
    what_happened: String,
}

impl Fault {
    pub(super) fn of_foul(foul: Foul, view: View<'_>, names: &[&str], seed: Seed) -> Self {
        let action = Names { view: Some(view), players: names }.action(&foul.action);
        let what_happened = format!("it chose {action}, but {}", foul.reason);
        let (name, player) = (names[foul.player.index()].to_owned(), foul.player);
        Self(Box::new(Details { name, player, seed, foul: Some(foul), what_happened }))
    }

    pub(super) fn of_panic(
        panic: &(dyn Any + Send),
        player: PlayerId,
        name: &str,
        seed: Seed,
    ) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it gave no message");
        let what_happened = text.to_owned();
        Self(Box::new(Details { name: name.to_owned(), player, seed, foul: None, what_happened }))
    }

    /// The name of the strategy's entrant.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its seat.
    pub fn player(&self) -> PlayerId {
        self.0.player
    }

    /// The game in which it happened.
    pub fn seed(&self) -> Seed {
        self.0.seed
    }

    /// The illegal action, or `None` if the strategy panicked.
    pub fn foul(&self) -> Option<Foul> {
        self.0.foul
    }

    /// What the strategy panicked with, or `None` if it broke the rules.
    pub fn panic_message(&self) -> Option<&str> {
        self.0.foul.is_none().then_some(&self.0.what_happened)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { name, seed, foul, what_happened, .. } = &*self.0;
        let did = if foul.is_some() { "broke the rules" } else { "panicked" };
        let (game, batch, what) = (seed.game_number(), seed.batch(), printable(what_happened));
        write!(f, "{name:?} {did} in game {game} of seed {batch}: {what}")
    }
}

impl std::error::Error for Fault {}

/// What to call squares and players, where that is known.
struct Names<'a> {
    view: Option<View<'a>>,
    players: &'a [&'a str],
}

impl Names<'_> {
    const NUMBERS: Self = Self { view: None, players: &[] };

    fn action(&self, action: &Action) -> String {
        match *action {
            Action::Build(street) => format!("to build on {}", self.square(street)),
            Action::Sell(street) => format!("to sell a building from {}", self.square(street)),
            Action::Mortgage(deed) => format!("to mortgage {}", self.square(deed)),
            Action::Lift(deed) => format!("to lift the mortgage on {}", self.square(deed)),
            Action::Bid(bid) => format!("to bid {}", self.money(bid)),
            Action::BidUpTo(top) => format!("to bid up to {}", self.money(top)),
            Action::Advance(square) => format!("to advance to {}", self.square(square)),
            Action::BidToBuild { street, price: bid }
            | Action::BidToBuildUpTo { street, top: bid } => {
                format!("to bid {} to build on {}", self.money(bid), self.square(street))
            }
            Action::Propose(offer) | Action::Counter(offer) => {
                let partner = self.players.get(offer.to.index());
                let partner = partner.map_or(offer.to.to_string(), |name| format!("{name:?}"));
                let (give, take) = (self.bundle(&offer.give), self.bundle(&offer.take));
                format!("to offer {partner} {give} for {take}")
            }
            _ => format!("{action:?}"),
        }
    }

    fn bundle(&self, bundle: &Bundle) -> String {
        let cash = (bundle.cash != Money::ZERO).then(|| self.money(bundle.cash));
        let cards = (0..bundle.jail_cards).map(|_| "a jail card".to_owned());
        let deeds = bundle.deeds.iter().map(|deed| self.square(deed));
        let items: Vec<String> = deeds.chain(cards).chain(cash).collect();
        if items.is_empty() { "nothing".into() } else { items.join(" and ") }
    }

    fn square(&self, square: Square) -> String {
        let space = self.view.and_then(|view| view.board().space(square));
        space.map_or(square.to_string(), |space| space.name().into())
    }

    fn money(&self, amount: Money) -> String {
        format!("{}{amount}", self.view.map_or("", |view| view.ruleset().currency()))
    }
}
