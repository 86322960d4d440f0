//! The inputs that no deal changes: the rules, the stage of the game, and where the tokens stand.

use super::super::arithmetic::{add_times, squash};
use super::super::holdings::Holdings;
use super::super::yields::Yields;
use super::flag;
use crate::{PerPlayer, PlayerId, Players, Square, View};

pub(super) const GAME_SIZES: [f32; 14] =
    [1.0, 3.0, 1.0, 0.4, 0.2, 0.3, 1.0, 0.5, 12.0, 1.0, 1.0, 1.0, 1.0, 1.0];
pub(super) const PLACE_SIZES: [f32; 14] =
    [0.25, 10.0, 3.0, 0.5, 3.0, 0.5, 1.0, 0.7, 1.0, 1.0, 1.0, 0.5, 0.5, 1.0];

/// With this many houses in the bank, nobody need think of a shortage.
const PLENTY_OF_HOUSES: u32 = 24;

/// A position, with what all its players' inputs share.
#[derive(Clone, Copy)]
pub(in super::super) struct Context<'a> {
    pub(in super::super) view: View<'a>,
    pub(in super::super) yields: &'a Yields,
    /// The players who do not play by this network.
    strangers: Players,
    /// How many players throw before each player does.
    waits: PerPlayer<u8>,
    /// How much a lead in wealth counts, which grows as the round limit nears.
    pub(super) finality: f32,
    pub(super) mean_worth: f32,
}

impl<'a> Context<'a> {
    pub(in super::super) fn new(view: View<'a>, yields: &'a Yields, strangers: Players) -> Self {
        let (players, mut waits) = (view.players_in(), PerPlayer::filled(0));
        for (player, wait) in view.opponents_in_turn(view.next_to_throw()).zip(1..) {
            waits[player] = wait;
        }
        let turns_left = view.throwers_left_in_round() as f32;
        let count = players.len() as f32;
        let rounds_left =
            view.last_round().saturating_sub(view.round()) as f32 + turns_left / count;
        let worth = |player| match view.ruleset().is_simple() {
            true => view.cash(player),
            // Close to the net worth, and quicker to add up.
            false => view.raisable(player) * 2 - view.cash(player),
        };
        let mean_worth = yields.in_units(players.iter().map(worth).sum()) / count;
        let finality = 1.0 / (rounds_left + 0.1).sqrt();
        Self { view, yields, strangers, waits, finality, mean_worth }
    }

    pub(in super::super) fn game_inputs(&self, holdings: &Holdings) -> [f32; GAME_SIZES.len()] {
        let Self { view, yields, .. } = *self;
        let (settings, players) = (view.settings(), view.players_in().len());
        let out = (view.players().len() - players) as u32;
        let to_end = settings.bankruptcies_to_end.saturating_sub(out);
        let is_cut_short = to_end > 0 && (to_end as usize) < players - 1;
        let houses = view.houses_in_bank().map_or(PLENTY_OF_HOUSES, |n| n.min(PLENTY_OF_HOUSES));
        let inputs = [
            1.0,
            players as f32 - 2.0,
            flag(players == 2),
            holdings.unowned.len() as f32 / view.board().deeds().len().max(1) as f32,
            yields.income,
            self.finality,
            if is_cut_short { 1.0 / to_end as f32 } else { 0.0 },
            1.0 - houses as f32 / PLENTY_OF_HOUSES as f32,
            self.mean_worth,
            flag(view.ruleset().is_simple()),
            flag(settings.free_parking),
            flag(settings.act_between_turns),
            flag(settings.mortgage_before_bankruptcy),
            flag(!settings.rent_in_jail || !settings.trade_in_jail),
        ];
        squash(inputs, &GAME_SIZES)
    }

    /// How likely `player` is to reach a colour with their next throw, and soon after. 1 is usual.
    #[inline(always)]
    pub(super) fn approach(&self, player: PlayerId, colour: usize) -> [f32; 2] {
        let [next, soon] = self.yields.approaches[self.view.square(player)][colour];
        [next * self.freedom(player), soon]
    }

    /// The mean [`approach`](Self::approach) of the rivals of `owner`.
    #[inline(always)]
    pub(super) fn rivals_approach(&self, owner: PlayerId, colour: usize) -> [f32; 2] {
        let (rivals, mut mean) = (self.view.opponents(owner), [0.0; 2]);
        for rival in rivals {
            add_times(&mut mean, 1.0 / rivals.len() as f32, &self.approach(rival, colour));
        }
        mean
    }

    /// Roughly the chance that `player` moves in their next turn.
    #[inline(always)]
    fn freedom(&self, player: PlayerId) -> f32 {
        let view = self.view;
        match view.is_in_jail(player) {
            true => {
                f32::from(view.jail_misses(player) + 1) / (view.settings().jail_tries + 1) as f32
            }
            false => 1.0,
        }
    }

    /// The chance that the next throw of `player` reaches `square`.
    #[inline(always)]
    fn reach(&self, player: PlayerId, square: Square) -> f32 {
        let distance = self.view.board().distance(self.view.square(player), square);
        self.yields.reach[distance % Square::LIMIT]
    }

    /// Calls `each` with every player who is in, and their inputs.
    #[inline(always)]
    pub(in super::super) fn place_inputs(
        &self,
        holdings: &Holdings,
        mut each: impl FnMut(PlayerId, &[f32; PLACE_SIZES.len()]),
    ) {
        let Self { view, yields, .. } = *self;
        let (board, players) = (view.board(), view.players_in());
        let (traffic, all_rent) = self.traffic();
        for player in players {
            let (mine, here) = (&traffic[player], view.square(player));
            let for_sale = holdings.unowned & view.ruleset().within_a_throw(here);
            let bargains = for_sale.iter().fold(0.0, |sum, deed| sum + self.reach(player, deed));
            let inputs = [
                mine.rent,
                mine.houses as f32,
                mine.hotels as f32,
                all_rent - mine.rent,
                mine.worst_bill,
                mine.next_bill,
                mine.next_bill_squared,
                mine.next_takings,
                flag(view.is_in_jail(player)),
                flag(self.waits[player] == 0),
                f32::from(self.waits[player]) / players.len() as f32,
                here.index() as f32 / board.size() as f32 * yields.income * 4.0,
                bargains,
                flag(self.strangers.contains(player)),
            ];
            each(player, &squash(inputs, &PLACE_SIZES));
        }
    }

    /// The rents that each player can expect to pay and collect on buildings, and the total.
    fn traffic(&self) -> (PerPlayer<Traffic>, f32) {
        let Self { view, yields, .. } = *self;
        let (mut traffic, mut all_rent) = (PerPlayer::<Traffic>::default(), 0.0);
        let freedom = PerPlayer::from_fn(|player| self.freedom(player));
        for owner in view.players_in() {
            for street in view.deeds(owner) & view.built() {
                let (tier, level) = (view.rent_tier(street), view.level(street));
                let bill = yields.in_units(view.board().rent(street, tier, 1));
                let rent = yields.deeds[street].rent(tier);
                all_rent += rent;
                traffic[owner].rent += rent;
                traffic[owner].houses += level.houses();
                traffic[owner].hotels += level.hotels();
                for visitor in view.opponents(owner) {
                    let expected = self.reach(visitor, street) * freedom[visitor] * bill;
                    traffic[owner].next_takings += expected;
                    let theirs = &mut traffic[visitor];
                    theirs.next_bill += expected;
                    theirs.next_bill_squared += expected * bill * 0.5;
                    theirs.worst_bill = theirs.worst_bill.max(bill);
                }
            }
        }
        (traffic, all_rent)
    }
}

#[derive(Clone, Copy, Default)]
struct Traffic {
    rent: f32,
    houses: u32,
    hotels: u32,
    worst_bill: f32,
    next_bill: f32,
    next_bill_squared: f32,
    next_takings: f32,
}
