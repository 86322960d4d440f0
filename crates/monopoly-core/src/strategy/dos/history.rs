//! The deals that the bot has asked for, so that it repeats neither a request nor a search.

use crate::{Deeds, Money, PerPlayer, PerSet, PlayerId, Players, Set, Sets, View};

/// The bot forgets refusals this long after its last request, if a deed has changed hands since.
const ROUNDS_TO_FORGET: u32 = 20;
/// A person gets at most one offer from the bot in this many rounds.
const ROUNDS_BETWEEN_OFFERS_TO_PEOPLE: u32 = 3;

/// A deal in outline: the partner's part of one set, for the bot's part of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Request {
    pub(super) partner: PlayerId,
    pub(super) wanted: Set,
    /// `None` for cash alone.
    pub(super) offered: Option<Set>,
}

/// How things stood at the last search that found nothing.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct EmptySearch {
    pub(super) transfers: u32,
    pub(super) unowned: Deeds,
    /// The cash at which the bot searches again, even if no deed has changed hands.
    pub(super) again_at: Money,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct DealHistory {
    /// By partner and wanted set, the sets offered for it.
    swaps: PerPlayer<PerSet<Sets>>,
    /// By partner, the sets wanted for cash.
    purchases: PerPlayer<Sets>,
    /// The round and the deed transfers at the last of those requests.
    pub(super) last_request: Option<(u32, u32)>,
    /// The first round in which a person may be asked again.
    pub(super) quiet_until: u32,
    pub(super) last_search: EmptySearch,
    /// The last turn in which the bot faced bankruptcy, and whom it offered a sale in that turn.
    pub(super) last_rescue: (u64, Players),
}

impl DealHistory {
    /// The cash at which a search for deals could find something new.
    #[inline]
    pub(super) fn next_search(&self, view: View<'_>) -> Money {
        let EmptySearch { transfers, again_at, .. } = self.last_search;
        if view.deed_transfers() == transfers { again_at } else { Money::ZERO }
    }

    /// Whether the bot in seat `me` should search for deals now.
    #[inline(always)]
    pub(super) fn is_search_due(&mut self, view: View<'_>, me: PlayerId) -> bool {
        if view.deed_transfers() != self.last_search.transfers {
            self.skip_bank_sales(view, me);
        }
        view.cash(me) >= self.next_search(view)
    }

    /// Skips the search that the bank's latest sales would cause. A sale can make a new deal
    /// possible only if it was the bank's last deed of all, or its last of a set in which `me` has
    /// a deed.
    #[inline(always)]
    fn skip_bank_sales(&mut self, view: View<'_>, me: PlayerId) {
        let (last, unowned) = (&mut self.last_search, view.unowned());
        let sold = last.unowned - unowned;
        let opens_a_deal = unowned.is_empty() | sold.overlaps(view.in_sold_out_sets_of(me));
        if !opens_a_deal {
            last.transfers = last.transfers.wrapping_add(sold.len() as u32);
            last.unowned -= sold;
        }
    }

    #[inline]
    pub(super) fn note_empty_search(&mut self, view: View<'_>, again_at: Money) {
        let (transfers, unowned) = (view.deed_transfers(), view.unowned());
        self.last_search = EmptySearch { transfers, unowned, again_at };
    }

    #[inline]
    pub(super) fn has_asked(&self, Request { partner, wanted, offered }: Request) -> bool {
        match offered {
            Some(offered) => self.swaps[partner][wanted].contains(offered),
            None => self.purchases[partner].contains(wanted),
        }
    }

    /// The sets that the bot has asked `partner` to sell.
    #[inline]
    pub(super) fn asked_to_sell(&self, partner: PlayerId) -> Sets {
        self.purchases[partner]
    }

    pub(super) fn insert(&mut self, Request { partner, wanted, offered }: Request) {
        match offered {
            Some(offered) => self.swaps[partner][wanted].insert(offered),
            None => self.purchases[partner].insert(wanted),
        }
    }

    pub(super) fn note_request(&mut self, view: View<'_>, request: Request) {
        self.insert(request);
        self.last_request = Some((view.round(), view.deed_transfers()));
        if view.is_human(request.partner) {
            self.quiet_until = view.round().saturating_add(ROUNDS_BETWEEN_OFFERS_TO_PEOPLE);
        }
    }

    /// Every request that still stands refused.
    pub(super) fn requests(&self) -> impl Iterator<Item = Request> {
        (0..PlayerId::LIMIT).map(PlayerId::new).flat_map(move |partner| {
            Set::ALL.into_iter().flat_map(move |wanted| {
                let request =
                    move |set| Request { partner, wanted, offered: (set != wanted).then_some(set) };
                Set::ALL.into_iter().map(request).filter(|&request| self.has_asked(request))
            })
        })
    }

    /// Whether a deed has changed hands since the last request.
    #[inline]
    pub(super) fn deeds_have_moved(&self, view: View<'_>) -> bool {
        self.last_request.is_some_and(|(_, transfers)| transfers != view.deed_transfers())
    }

    #[inline]
    pub(super) fn forget_old_refusals(&mut self, view: View<'_>) {
        let (round, transfers) = self.last_request.unwrap_or((u32::MAX, 0));
        let is_old = view.round().saturating_sub(round) >= ROUNDS_TO_FORGET;
        if is_old & (transfers != view.deed_transfers()) {
            (self.swaps, self.purchases, self.last_request) = Default::default();
        }
    }

    /// The players to whom the bot has offered a sale in this turn, to escape bankruptcy.
    pub(super) fn asked_for_rescue(&self, view: View<'_>) -> Players {
        let (turn, players) = self.last_rescue;
        if turn == view.turns() { players } else { Players::NONE }
    }

    pub(super) fn note_rescue_offer(&mut self, view: View<'_>, player: PlayerId) {
        self.last_rescue = (view.turns(), self.asked_for_rescue(view) | player);
    }
}
