//! Turning events into the built-in statistics.

use monopoly_core::{
    Bill, Event, Money, Observer, PerPlayer, PerSquare, PlayerId, Reason, Set, Sets, View,
};

use super::totals::OfFirstSet;
use super::{BankruptcyCause, Statistics};
use crate::Accumulator;
use crate::table_time::LONG_GAME;

/// The rounds at which net worth is sampled: closest together where most games are decided.
const SAMPLED_ROUNDS: [u32; 23] = [
    1, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 750, 1000, 2000, 5000,
    10_000, 100_000, 1_000_000,
];

/// What is known of the game being played, and goes into the totals when it ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct GameSoFar {
    rent: PerSquare<i64>,
    first_set: PerPlayer<Option<Set>>,
    deeds_have_moved: bool,
    round: u32,
    /// The rounds that have begun. A game from a position may start in any.
    rounds_begun: u32,
}

impl Observer for Statistics {
    #[inline(always)]
    fn observe(&mut self, event: &Event, view: View<'_>) {
        match *event {
            Event::GameBegan => self.totals.squares.resize(view.board().size(), Default::default()),
            Event::TurnBegan { round, .. } => self.begin_turn(round, view),
            Event::ThrowEnded { in_jail: true, .. } => self.totals.in_jail += 1,
            Event::ThrowEnded { square, .. } => self.totals.squares[square.index()].landings += 1,
            Event::Paid { amount, reason, .. } => self.count_payment(amount, reason),
            Event::DeedMoved { .. } => self.game.deeds_have_moved = true,
            Event::Bankrupt { bill, paid, .. } => self.count_bankruptcy(&bill, paid, view),
            Event::GameOver { outcome, .. } => self.end_game(outcome.winner, view),
            _ => {}
        }
    }
}

impl Accumulator for Statistics {
    fn merge(&mut self, other: Self) {
        self.totals.merge(&other.totals);
    }
}

impl Statistics {
    #[inline]
    fn begin_turn(&mut self, round: u32, view: View<'_>) {
        // Not as a deed moves: halfway through a deal a player may hold a set that he won't keep.
        if std::mem::take(&mut self.game.deeds_have_moved) {
            for player in view.players_in() {
                let first = &mut self.game.first_set[player];
                *first = first.or((view.complete_sets(player) & Sets::COLOURS).first());
            }
        }
        let is_new_round = std::mem::replace(&mut self.game.round, round) != round;
        self.game.rounds_begun += u32::from(is_new_round);
        if is_new_round && SAMPLED_ROUNDS.binary_search(&round).is_ok() {
            self.sample_net_worth(round, view);
        }
    }

    fn sample_net_worth(&mut self, round: u32, view: View<'_>) {
        let sample = self.totals.net_worth.entry(round).or_default();
        sample.games += 1;
        sample.players.resize(view.players().len(), Default::default());
        for player in view.players_in() {
            sample.players[player.index()].add(view.net_worth(player).get());
        }
    }

    #[inline]
    fn count_payment(&mut self, amount: Money, reason: Reason) {
        match reason {
            _ if self.game.rounds_begun > LONG_GAME => {}
            Reason::Rent(deed) => {
                self.game.rent[deed] = self.game.rent[deed].saturating_add(amount.get());
            }
            Reason::Purchase(deed) | Reason::Auction(deed) | Reason::Building(deed) => {
                self.totals.squares[deed.index()].spent += u128::from(amount.get().unsigned_abs());
            }
            _ => {}
        }
    }

    fn count_bankruptcy(&mut self, bill: &Bill, paid: Money, view: View<'_>) {
        *self.totals.bankruptcies.entry(BankruptcyCause::of(bill.reason)).or_default() += 1;
        if let Reason::Rent(deed) = bill.reason {
            self.totals.squares[deed.index()].bankruptcies += 1;
            // In the simple game the rent was paid as rent, and is counted already.
            if !view.ruleset().is_simple() {
                self.count_payment(paid, bill.reason);
            }
        }
    }

    fn end_game(&mut self, winner: PlayerId, view: View<'_>) {
        let (game, board) = (std::mem::take(&mut self.game), view.board());
        self.totals.games += 1;
        self.totals.rounds_counted = Some(LONG_GAME);
        self.totals.first_sets.resize_with(view.players().len(), Default::default);
        for deed in board.deeds() {
            self.totals.squares[deed.index()].rent.add(game.rent[deed]);
        }
        for set in board.sets() {
            let rents = board.deeds_in(set).iter().map(|deed| game.rent[deed]);
            let totals = self.totals.sets.entry(set).or_default();
            totals.rent.add(rents.fold(0, i64::saturating_add));
            for player in view.players().iter().filter(|&it| game.first_set[it] == Some(set)) {
                let won = u64::from(player == winner);
                totals.completed_first += 1;
                totals.won_after += won;
                let own = self.totals.first_sets[player.index()].entry(set).or_default();
                own.merge(OfFirstSet { completed: 1, won });
            }
        }
    }
}
