//! The table as it stands, counted and ready to value. It is a cache: the view decides all of it.

use super::Mind;
use super::forecast::Forecast;
use super::portfolio::Portfolio;
use crate::{Deeds, Offer, PerPlayer, PlayerId, Players, Set, Square};

#[derive(Default)]
pub(super) struct Survey {
    /// The deeds that each portfolio was made from.
    deeds: PerPlayer<Deeds>,
    portfolios: PerPlayer<Portfolio>,
    forecast: Forecast,
}

impl Survey {
    /// How many deeds of `set` belong to `player`.
    #[inline]
    pub(super) fn held(&self, player: PlayerId, set: Set) -> u8 {
        self.portfolios[player].held[set]
    }

    /// Brings the portfolios of `players` up to date.
    #[inline]
    pub(super) fn recount(&mut self, Mind { view, atlas, .. }: Mind<'_>, players: Players) {
        for player in players {
            if self.deeds[player] != view.deeds(player) {
                self.deeds[player] = view.deeds(player);
                self.portfolios[player] = Portfolio::of(atlas, view.deeds(player));
                self.forecast.set_portfolio(atlas, player, &self.portfolios[player]);
            }
        }
    }

    /// Brings everything up to date, and gives the forecast.
    pub(super) fn refresh(&mut self, mind: Mind<'_>) -> &Forecast {
        self.recount(mind, mind.view.players());
        self.forecast.set_funds(mind);
        &self.forecast
    }

    /// The forecast if `buyer` had a deed of the bank's for nothing.
    #[inline]
    pub(super) fn after_purchase(&self, mind: Mind<'_>, buyer: PlayerId, deed: Square) -> Forecast {
        let (mut after, mut portfolio) = (self.forecast, self.portfolios[buyer]);
        if let Some(set) = mind.view.board().set_of(deed) {
            portfolio.change(mind.atlas, set, 1);
            after.set_portfolio(mind.atlas, buyer, &portfolio);
        }
        after
    }

    /// The forecast once the deeds of `offer` have changed hands, with no money moved.
    #[inline]
    pub(super) fn after_deal(&self, Mind { view, atlas, .. }: Mind<'_>, offer: &Offer) -> Forecast {
        let (mut maker, mut taker) = (self.portfolios[offer.from], self.portfolios[offer.to]);
        for deed in offer.give.deeds | offer.take.deeds {
            let Some(set) = view.board().set_of(deed) else { continue };
            let gained = if offer.take.deeds.contains(deed) { 1 } else { -1 };
            maker.change(atlas, set, gained);
            taker.change(atlas, set, -gained);
        }
        let mut after = self.forecast;
        after.set_portfolio(atlas, offer.from, &maker);
        after.set_portfolio(atlas, offer.to, &taker);
        after
    }
}
