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
    /// By partner and wanted set, the sets offered for it. The wanted set itself stands for cash.
    asked: PerPlayer<PerSet<Sets>>,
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

    /// Treats the bank's sales since the last search as already searched. A sale opens a deal only
    /// if it was the bank's last deed of all, or its last of a set in which `me` has a deed.
    #[inline(always)]
    fn skip_bank_sales(&mut self, view: View<'_>, me: PlayerId) {
        let (last, unowned) = (&mut self.last_search, view.unowned());
        let sold = last.unowned - unowned;
        let (mut transfers, mut sets) = (last.transfers, Sets::NONE);
        for deed in sold {
            transfers = transfers.wrapping_add(1);
            sets |= view.board().set_of(deed).map_or(Sets::NONE, Sets::from);
        }
        if !unowned.is_empty() && !sets.overlaps(view.sets_held(me) & view.sold_out_sets()) {
            (last.transfers, last.unowned) = (transfers, last.unowned - sold);
        }
    }

    #[inline]
    pub(super) fn note_empty_search(&mut self, view: View<'_>, again_at: Money) {
        let (transfers, unowned) = (view.deed_transfers(), view.unowned());
        self.last_search = EmptySearch { transfers, unowned, again_at };
    }

    #[inline]
    pub(super) fn has_asked(&self, Request { partner, wanted, offered }: Request) -> bool {
        self.asked[partner][wanted].contains(offered.unwrap_or(wanted))
    }

    pub(super) fn insert(&mut self, Request { partner, wanted, offered }: Request) {
        self.asked[partner][wanted].insert(offered.unwrap_or(wanted));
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
                self.asked[partner][wanted].iter().map(request)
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
        let is_old = |(round, _)| view.round().saturating_sub(round) >= ROUNDS_TO_FORGET;
        if self.last_request.is_some_and(is_old) && self.deeds_have_moved(view) {
            (self.asked, self.last_request) = Default::default();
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
