//! The attacker at the table: which ploy to try when, and how to answer an offer.

use monopoly_core::{
    Action, Decision, Money, Negotiation, Offer, Percent, PlayerId, Players, Question, Sets,
    Strategy, Tweaked, View,
};

use super::Ploy;
use super::mirror::Mirror;
use super::search::Search;
use super::valuer::Valuer;

/// The feint offers this share of the board's highest price.
const FEINT: Percent = Percent::new(23);
/// A person's offers have no limit, so the attacker stops after this many in a turn.
const MOST_OFFERS: u8 = 60;
/// After this round the attacker searches ever less often, so that a stalemate costs little time.
const KEEN_ROUNDS: u32 = 60;

pub(super) struct Hustler {
    /// A master, which does all that the ploys leave.
    base: Box<dyn Strategy>,
    ploys: Vec<Ploy>,
    valuer: Valuer,
    search: Search,
    mirror: Mirror,
    feinted: Players,
    /// The turn and the count of deed transfers when the attacker last looked for a deal.
    looked: Option<(u64, u32)>,
    /// The count of deed transfers when it last looked for a round trip.
    transfers: u32,
    /// The second half of a round trip.
    sale_back: Option<Offer>,
    /// The offer of a ploy, which the attacker stands by if the partner haggles.
    standing: Option<Offer>,
}

impl Hustler {
    pub(super) fn new(
        mut base: Box<dyn Strategy>,
        ploys: Vec<Ploy>,
        valuer: Valuer,
        search: Search,
        mirror: Mirror,
    ) -> Self {
        if ploys.contains(&Ploy::Search) {
            base = Box::new(Tweaked::new(base).with_propose(|_, _, _| None));
        }
        let (feinted, looked, transfers) = (Players::NONE, None, 0);
        Self {
            base,
            ploys,
            valuer,
            search,
            mirror,
            feinted,
            looked,
            transfers,
            sale_back: None,
            standing: None,
        }
    }

    fn next_offer(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let sale_back = self.sale_back.take().filter(|sale| view.check_offer(sale).is_ok());
        if let Some(offer) = sale_back.or_else(|| self.feint(view, me)) {
            return Some(offer);
        }
        let now = Some((view.turns(), view.deed_transfers()));
        let is_due = view.round().is_multiple_of(1 + (view.round() / KEEN_ROUNDS).pow(2));
        if std::mem::replace(&mut self.looked, now) == now || !is_due {
            return None;
        }
        self.round_trip(view, me).or_else(|| self.best_deal(view, me))
    }

    fn feint(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let gift = view.ruleset().highest_price().percent(FEINT);
        let left = view.opponents(me) - self.feinted;
        left.iter().filter(|_| self.ploys.contains(&Ploy::Feint)).find_map(|opponent| {
            self.feinted.insert(opponent);
            let offer = Offer::new(me, opponent).paying(gift);
            (view.check_offer(&offer).is_ok() && !self.mirror.takes(view, &offer)).then_some(offer)
        })
    }

    /// The purchase that begins a round trip, if one pays and both halves fit in this turn.
    fn round_trip(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let has_room = view.is_human(me) || view.offers_made() + 2 <= Negotiation::MAX_OFFERS;
        let is_new = self.transfers != view.deed_transfers();
        if !(self.ploys.contains(&Ploy::RoundTrip) && has_room && is_new) {
            return None;
        }
        let board = view.board();
        let bare = (view.sold_out_sets() & Sets::COLOURS) - board.sets_of(view.built());
        for deed in bare.iter().flat_map(|set| board.deeds_in(set) - view.deeds(me)) {
            let terms = Offer::new(me, view.owner(deed)?).taking(deed);
            let Some(purchase) = self.mirror.cheapest(view, &terms) else { continue };
            let after = view.after_deal(&purchase).ok()?;
            let fees = view.transfer_fee(purchase.take.deeds);
            let sale = Offer::new(me, terms.to)
                .giving(deed)
                .asking(purchase.payment() + fees + Money::ONE);
            if self.mirror.takes(after.view(), &sale) {
                let best = self.mirror.cheapest(after.view(), &sale);
                self.sale_back = best.filter(|best| best.payment() < sale.payment()).or(Some(sale));
                return Some(purchase);
            }
        }
        self.transfers = view.deed_transfers();
        None
    }

    fn best_deal(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let partners = view.opponents(me).iter().filter(|_| self.ploys.contains(&Ploy::Search));
        let deals = partners
            .filter_map(|it| self.search.run(view, (me, it), &self.valuer, &mut self.mirror));
        deals.max_by(|one, other| one.gains[0].total_cmp(&other.gains[0])).map(|deal| deal.offer)
    }

    /// Counters once, at the least that the partner takes, and accepts whatever gains enough.
    fn answer(&mut self, view: View<'_>, talks: &Negotiation) -> Action {
        let terms = talks.offer.reversed();
        let cheapest = talks.is_first_offer().then(|| self.mirror.cheapest(view, &terms)).flatten();
        let cheaper = cheapest.filter(|offer| offer.payment() < terms.payment());
        match self.valuer.value(view, &[cheaper.unwrap_or(terms)]).first() {
            Some(deal) if self.search.is_content_with(view, deal) => {
                cheaper.map_or(Action::Accept, Action::Counter)
            }
            _ => Action::Decline,
        }
    }
}

impl Strategy for Hustler {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        let (me, standing) = (decision.player(), self.standing.take());
        match (decision.question(), standing) {
            (Question::Offer(talks), Some(offer)) if talks.opener == me => {
                return Action::Counter(offer);
            }
            (Question::Offer(talks), _) if self.ploys.contains(&Ploy::Search) => {
                return self.answer(view, &talks);
            }
            (Question::BeforeThrow | Question::InJail, _)
                if view.may_propose(me) && view.offers_made() < MOST_OFFERS =>
            {
                self.standing = self.next_offer(view, me);
                if let Some(offer) = self.standing {
                    self.mirror.note(view, &offer);
                    return Action::Propose(offer);
                }
            }
            _ => {}
        }
        self.base.choose(view, decision)
    }
}
