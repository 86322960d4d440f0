//! What he has asked for and when, so that he neither pesters nor searches in vain.

use crate::{Deeds, Money, PerPlayer, PerSet, PlayerId, Players, Set, Sets, View};

/// A refusal stands for about four laps, and beyond that until a deed changes hands.
const ROUNDS_OF_PATIENCE: u32 = 20;
/// A person gets at most one offer from him in this many rounds.
const ROUNDS_BETWEEN_OFFERS_TO_PEOPLE: u32 = 3;

/// A deal in outline: the partner's part of one set, for his own part of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Request {
    pub(super) partner: PlayerId,
    pub(super) wanted: Set,
    /// `None` for cash alone.
    pub(super) offered: Option<Set>,
}

/// How things stood at the last search that found nothing.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct VainSearch {
    pub(super) transfers: u32,
    pub(super) unowned: Deeds,
    /// The cash at which something that was passed over may be possible.
    pub(super) again_at: Money,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Diary {
    /// By partner and wanted set, the sets offered for it. The wanted set itself stands for cash.
    asked: PerPlayer<PerSet<Sets>>,
    /// The round and the deed transfers at the last of those requests.
    pub(super) last_request: Option<(u32, u32)>,
    /// The first round in which a person may be asked again.
    pub(super) quiet_until: u32,
    pub(super) last_search: VainSearch,
    /// The last turn in which he faced bankruptcy, and whom he asked for help in it.
    pub(super) last_plea: (u64, Players),
}

impl Diary {
    /// The cash at which a search for deals could find something new.
    #[inline]
    pub(super) fn next_search(&self, view: View<'_>) -> Money {
        let VainSearch { transfers, again_at, .. } = self.last_search;
        if view.deed_transfers() == transfers { again_at } else { Money::ZERO }
    }

    /// Counts sales by the bank as searched, unless one has sold out a set that `me` collects.
    #[inline]
    pub(super) fn skip_idle_news(&mut self, view: View<'_>, me: PlayerId) {
        let (last, unowned) = (&mut self.last_search, view.unowned());
        if unowned.is_empty() {
            return;
        }
        for deed in last.unowned - unowned {
            let set = view.board().whole_set(deed);
            if set.overlaps(view.deeds(me)) && !set.overlaps(unowned) {
                return;
            }
            last.transfers = last.transfers.wrapping_add(1);
            last.unowned.remove(deed);
        }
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

    /// Whether a deed has changed hands since he last asked, so that only patience holds him back.
    #[inline]
    pub(super) fn has_news(&self, view: View<'_>) -> bool {
        self.last_request.is_some_and(|(_, transfers)| transfers != view.deed_transfers())
    }

    #[inline]
    pub(super) fn forget_old_refusals(&mut self, view: View<'_>) {
        let is_old = |(round, _)| view.round().saturating_sub(round) >= ROUNDS_OF_PATIENCE;
        if self.last_request.is_some_and(is_old) && self.has_news(view) {
            (self.asked, self.last_request) = Default::default();
        }
    }

    /// Whom he has asked to save him in this turn.
    pub(super) fn begged(&self, view: View<'_>) -> Players {
        let (turn, players) = self.last_plea;
        if turn == view.turns() { players } else { Players::NONE }
    }

    pub(super) fn note_begging(&mut self, view: View<'_>, player: PlayerId) {
        self.last_plea = (view.turns(), self.begged(view) | player);
    }
}
