//! The game from the bot's seat: what it holds, and the cash that it keeps against the rents ahead.

use super::character::Character;
use crate::{Deeds, Level, Money, PlayerId, Set, Sets, View};

/// Rents leap at the third house, so every set gets three before any gets more.
pub(super) const ENOUGH_HOUSES: Level = Level::new(3);

/// A set takes about this many rounds of rent to earn its premium.
const ROUNDS_TO_EARN_A_PREMIUM: u32 = 30;
/// The rounds that the bot expects to be left, once there are houses and one bankruptcy ends the game.
const ROUNDS_TO_A_BANKRUPTCY: u32 = 15;
/// In this many last rounds, getting out of jail cannot repay the fine.
const LAST_ROUNDS_IN_JAIL: u32 = 3;

/// The game as one character sees it from one seat.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) view: View<'a>,
    pub(super) me: PlayerId,
    pub(super) character: &'a Character,
}

impl Situation<'_> {
    /// The bot's guess at how the game looks to `partner`.
    #[inline(always)]
    pub(super) fn as_seen_by(&self, partner: PlayerId) -> Self {
        Self { me: partner, character: &Character::ASSUMED, ..*self }
    }

    #[inline(always)]
    pub(super) fn cash(&self) -> Money {
        self.view.cash(self.me)
    }

    #[inline(always)]
    pub(super) fn deeds(&self) -> Deeds {
        self.view.deeds(self.me)
    }

    #[inline(always)]
    pub(super) fn deeds_in(&self, set: Set) -> Deeds {
        self.deeds() & self.view.board().deeds_in(set)
    }

    /// The bot's unmortgaged deeds outside complete sets, which it is willing to borrow on.
    #[inline(always)]
    pub(super) fn loose_deeds(&self) -> Deeds {
        self.deeds() - self.view.mortgaged() - self.view.deeds_in_complete_sets(self.me)
    }

    #[inline(always)]
    pub(super) fn winning_sets(&self, player: PlayerId) -> Sets {
        self.view.complete_sets(player) & Sets::WINNING
    }

    /// The rounds left before the richest player wins, this one included.
    #[inline(always)]
    fn rounds_left(&self) -> u32 {
        let view = self.view;
        let left = view.last_round().saturating_sub(view.round()).saturating_add(1);
        let to_end = view.settings().bankruptcies_to_end as usize;
        let ends_at_next = || (view.players() - view.players_in()).len() + 1 == to_end;
        if to_end > 0 && ends_at_next() && !view.built().is_empty() {
            left.min(ROUNDS_TO_A_BANKRUPTCY)
        } else {
            left
        }
    }

    /// The part of a `premium` that can still be earned. Net worth counts deeds at their printed
    /// prices, so a premium dwindles to nothing as an early end comes near.
    #[inline(always)]
    pub(super) fn still_to_earn(&self, premium: Money) -> Money {
        match self.rounds_left() {
            left @ ..ROUNDS_TO_EARN_A_PREMIUM => premium * left / ROUNDS_TO_EARN_A_PREMIUM,
            _ => premium,
        }
    }

    /// The streets that rivals have built on.
    #[inline(always)]
    pub(super) fn threats(&self) -> Deeds {
        self.view.built() - self.deeds()
    }

    /// The cash that the bot always keeps, for taxes and small rents: half a salary, or in a game
    /// that starts poor an eighth of the starting cash.
    #[inline(always)]
    pub(super) fn least_reserve(&self) -> Money {
        let settings = self.view.settings();
        settings.go_salary.min(settings.initial_cash.half().half()).half()
    }

    /// The cash to keep for the next throw: half the worst rent that the throw can reach. Keeping
    /// all of that rent would stop the bot from ever building. A stupid bot does not look ahead.
    #[inline(always)]
    pub(super) fn reserve(&self) -> Money {
        let view = self.view;
        let ahead = self.threats() & view.in_range_of(self.me);
        if ahead.is_empty() || self.character.stupid {
            return self.least_reserve();
        }
        let rents = ahead.iter().map(|street| view.street_rent(street));
        rents.fold(Money::ZERO, Money::max).half().max(self.least_reserve())
    }

    /// The cash beyond the reserve and the next houses on the bot's winning sets. Below zero, the
    /// bot needs money.
    pub(super) fn surplus(&self) -> Money {
        let streets = self.view.complete_streets(self.me) - self.deeds_in(Set::Brown);
        self.cash() - self.reserve() - self.cost_of_next_houses(streets)
    }

    /// The cost of lifting `streets`, and adding a house to each that has fewer than three.
    #[inline]
    pub(super) fn cost_of_next_houses(&self, streets: Deeds) -> Money {
        let (view, wanting) = (self.view, self.view.built_below(ENOUGH_HOUSES, streets));
        let cost = |street| {
            view.board().house_cost(street)
                + view.ruleset().lifting_cost(street) * view.mortgaged().contains(street).into()
        };
        // A mortgaged street is bare, and so is among those that want a house.
        wanting.iter().map(cost).sum()
    }

    /// The bot leaves jail while there are deeds to buy and no houses to fear, or if jail stops
    /// the rents of a winning set.
    #[inline]
    pub(super) fn leaves_jail(&self) -> bool {
        let (view, me) = (self.view, self.me);
        let is_early = self.threats().is_empty()
            && !view.unowned().is_empty()
            && self.rounds_left() > LAST_ROUNDS_IN_JAIL;
        let loses_rent = !view.collects_rent(me) && !self.winning_sets(me).is_empty();
        (is_early || loses_rent)
            && (view.jail_cards(me) > 0
                || self.cash() >= view.settings().jail_fine + self.least_reserve())
    }
}
