//! The network's partial sums for one position, kept so that a changed position is quick to value.

use multiversion::multiversion;

use super::holdings::Holdings;
use super::inputs::{Assets, Context, DEEDS, GAME, MONEY, PARTS, PLACE};
use super::weights::{BLANK, Chances, Portrait, Row, Weights};
use crate::{Deeds, Money, Offer, PerPlayer, PlayerId, Players, Set};

pub(super) struct Appraisal<'a> {
    weights: &'a Weights,
    context: Context<'a>,
    holdings: Holdings,
    /// The first layer's sums before each player's deeds and money.
    places: PerPlayer<Row>,
    portraits: PerPlayer<Portrait>,
}

/// A position after some deeds have moved, for any payment to be tried on.
pub(super) struct Exchange<'a> {
    appraisal: &'a Appraisal<'a>,
    portraits: PerPlayer<Portrait>,
    sides: [Owner; 2],
}

/// A player, with the first layer's sums for every input except money.
pub(super) struct Owner {
    player: PlayerId,
    assets: Assets,
    sums: Row,
    cash: Money,
}

impl<'a> Appraisal<'a> {
    #[inline]
    pub(super) fn new(weights: &'a Weights, context: Context<'a>, holdings: Holdings) -> Self {
        let blank = PerPlayer::filled(BLANK);
        let mut new = Self { weights, context, holdings, places: blank, portraits: blank };
        draw_portraits(&mut new);
        new
    }

    pub(super) fn chances(&self) -> Chances {
        self.chances_of(&self.portraits)
    }

    #[inline(always)]
    fn chances_of(&self, portraits: &PerPlayer<Portrait>) -> Chances {
        chances(self.weights, portraits, self.context.view.players_in())
    }

    #[inline(always)]
    pub(super) fn owner(&self, player: PlayerId) -> Owner {
        self.owner_of(&self.holdings, player)
    }

    #[inline(always)]
    fn owner_of(&self, holdings: &Holdings, player: PlayerId) -> Owner {
        owner(self, holdings, player)
    }

    #[inline(always)]
    fn portrait(&self, owner: &Owner, payment: Money) -> Portrait {
        portrait(self, owner, payment)
    }

    /// Everyone's chances if `payer` gives the bank `payment`.
    pub(super) fn chances_if_paying(&self, payer: &Owner, payment: Money) -> Chances {
        let mut portraits = self.portraits;
        portraits[payer.player] = self.portrait(payer, payment);
        self.chances_of(&portraits)
    }

    #[inline(always)]
    pub(super) fn exchange(&self, terms: &Offer) -> Exchange<'_> {
        let (view, mut portraits) = (self.context.view, self.portraits);
        let holdings = self.holdings.after_exchange(view, terms);
        // A third player's inputs change too if the rest of their colour goes from two owners to
        // one, or if a colour is completed or broken up.
        let moved = (terms.give.deeds | terms.take.deeds) - view.board().deeds_in(Set::Stations);
        let sets = moved.iter().fold(Deeds::NONE, |sets, deed| sets | view.board().whole_set(deed));
        let has_whole =
            |deeds: Deeds| moved.iter().any(|it| deeds.contains_all(view.board().whole_set(it)));
        let is_about_a_set = [terms.from, terms.to]
            .iter()
            .any(|&side| has_whole(holdings.deeds[side]) || has_whole(self.holdings.deeds[side]));
        for bystander in view.players_in() - terms.from - terms.to {
            if is_about_a_set || holdings.deeds[bystander].overlaps(sets) {
                portraits[bystander] =
                    self.portrait(&self.owner_of(&holdings, bystander), Money::ZERO);
            }
        }
        let sides = [self.owner_of(&holdings, terms.from), self.owner_of(&holdings, terms.to)];
        Exchange { appraisal: self, portraits, sides }
    }
}

impl Exchange<'_> {
    /// Everyone's chances if the proposer pays `payment`.
    #[inline(always)]
    pub(super) fn chances(&mut self, payment: Money) -> Chances {
        for (side, payment) in self.sides.iter().zip([payment, -payment]) {
            self.portraits[side.player] = self.appraisal.portrait(side, payment);
        }
        self.appraisal.chances_of(&self.portraits)
    }
}

// Most of master's time goes to these four functions, so they are also compiled for AVX2 and
// AVX-512. The order of the additions is the same in every version, and so is the result.

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn draw_portraits(appraisal: &mut Appraisal) {
    let Appraisal { weights, context, holdings, places, .. } = appraisal;
    let game = weights.add_inputs(&BLANK, GAME, &context.game_inputs(holdings));
    context.place_inputs(holdings, |player, inputs| {
        places[player] = weights.add_inputs(&game, PLACE, inputs);
    });
    for player in appraisal.context.view.players_in() {
        appraisal.portraits[player] = appraisal.portrait(&appraisal.owner(player), Money::ZERO);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn owner(appraisal: &Appraisal, holdings: &Holdings, player: PlayerId) -> Owner {
    let Appraisal { weights, context, places, .. } = appraisal;
    let (assets, inputs, parts) = context.assets(holdings, player);
    let mut sums = weights.add_inputs(&places[player], DEEDS, &inputs);
    for (first, inputs) in parts.iter() {
        sums = weights.add_inputs(&sums, PARTS + first, inputs);
    }
    Owner { player, assets, sums, cash: holdings.cash[player] }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn portrait(appraisal: &Appraisal, owner: &Owner, payment: Money) -> Portrait {
    let Appraisal { weights, context, .. } = appraisal;
    let inputs = context.money_inputs(&owner.assets, owner.cash - payment);
    weights.portrait(&weights.add_inputs(&owner.sums, MONEY, &inputs))
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn chances(weights: &Weights, portraits: &PerPlayer<Portrait>, players: Players) -> Chances {
    weights.chances(portraits, players)
}
