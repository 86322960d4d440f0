//! What `master` remembers of a game: how each partner deals, and the offers that it means to make.
//!
//! Saved games last, so a layout of words never changes: a new one takes the next version, and the
//! old ones stay readable. In version 1 the words are in the order of the [`Tape`], and end with
//! those of the [`Manners`].

use super::super::manners::Manners;
use super::bargaining::{BLUNDER, LEAST_GAIN};
use super::building::Works;
use super::price_model::PriceModel;
use super::pricing::Gains;
use crate::{Deeds, Money, Offer, PerPlayer, PlayerId, Players, Set, Sets, Square};

const VERSION: u64 = 1;
/// No weight or variance of a [`PriceModel`] comes near this.
const LARGEST_NUMBER: f32 = 1e9;
/// The wariness at which a partner gets no more bold offers, unless he is unlike `master`. A
/// refusal adds one.
const SHREWD: u8 = 20;
/// What it adds when he offers or takes a deal that `master` might have in his place.
const WARINESS_OF_A_SOUND_DEAL: u8 = 4;
/// `master` never comes near settling for this share of its partner's gain.
const POOR_SHARE: f32 = 0.5;
/// After this many answers that the expert would not give, a partner is not taken for one.
const UNLIKE_AN_EXPERT: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Memory {
    pub(super) plan: Plan,
    /// The last offer that it opened with, until the answer is noted.
    pub(super) asked: Option<Asked>,
    /// A price that suited it, while it waits to hear whether the partner will better it.
    pub(super) at_risk: Option<Offer>,
    /// What is left of this throw's building.
    pub(super) works: Option<Works>,
    pub(super) partners: PerPlayer<Partner>,
    pub(super) manners: Manners,
}

#[derive(Clone, Copy)]
pub(super) struct Asked {
    pub(super) offer: Offer,
    /// `None` once he has countered.
    pub(super) gains: Option<Gains>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    /// The turn, and the count of deed transfers, for which it holds.
    pub(super) turn: u64,
    pub(super) transfers: u32,
    /// Terms to offer at the least that the partner seems to need.
    pub(super) bold: [Option<Offer>; 6],
    /// Offers whose price is settled, best first.
    pub(super) priced: [Option<Offer>; 2],
}

impl Plan {
    pub(super) fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.bold.iter().chain(&self.priced).flatten()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.offers().next().is_none()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Partner {
    /// The colours that the two could complete between them, at the last search.
    pub(super) completable: Sets,
    /// The round of the next search, unless those colours grow.
    pub(super) next_search: u32,
    /// It rises as he deals by the network or not at all, and ends when he settles for too little.
    pub(super) wariness: u8,
    /// It rises as he answers otherwise than the expert would.
    surprises: u8,
    /// Whether he has offered or taken a deal that clearly loses.
    pub(super) has_blundered: bool,
    /// Whether he has offered, taken or refused a deal that `master` would not have in his place.
    pub(super) is_unlike_master: bool,
    /// Whether he has ended the talks when he was asked to better his price.
    pub(super) walks_away: bool,
    pub(super) prices: PriceModel,
}

impl Partner {
    /// Whether only an even split will tempt him.
    pub(super) fn is_shrewd(&self) -> bool {
        self.wariness >= if self.is_unlike_master { 3 * SHREWD } else { SHREWD }
    }

    pub(super) fn may_be_an_expert(&self) -> bool {
        self.surprises < UNLIKE_AN_EXPERT && !self.is_shrewd()
    }

    /// He has offered or taken a deal with these `gains`.
    pub(super) fn note_consent(&mut self, Gains { mine, his }: Gains) {
        self.has_blundered |= his < -BLUNDER;
        if his < LEAST_GAIN.max(mine * POOR_SHARE) {
            (self.is_unlike_master, self.wariness) = (true, 0);
        } else if !self.is_unlike_master {
            self.wariness = self.wariness.saturating_add(WARINESS_OF_A_SOUND_DEAL);
        }
    }

    /// The expert itself sometimes haggles over a good offer, so a partner who has taken a bad one
    /// is forgiven a surprise or two.
    pub(super) fn note_refusal(&mut self, is_a_surprise: bool) {
        let weight = if self.has_blundered { 1 } else { UNLIKE_AN_EXPERT };
        self.surprises = self.surprises.saturating_add(weight * u8::from(is_a_surprise));
        self.wariness = self.wariness.saturating_add(1);
    }

    /// Only a partner who values deeds as the network does is likely to name an even price.
    pub(super) fn note_even_price(&mut self) {
        if !self.is_unlike_master {
            self.wariness = self.wariness.saturating_add(SHREWD);
        }
    }
}

/// Writes each part of a memory as words, or reads it back, so that the two cannot differ.
struct Tape<F>(F);

impl<F: FnMut(u64) -> u64> Tape<F> {
    fn memory(&mut self, Memory { plan, asked, at_risk, works, partners, .. }: &mut Memory) {
        self.0(VERSION);
        plan.turn = self.0(plan.turn);
        plan.transfers = self.0(plan.transfers.into()) as u32;
        let mut last = asked.map(|asked| asked.offer);
        for offer in plan.bold.iter_mut().chain(&mut plan.priced).chain([&mut last, at_risk]) {
            let blank = Offer::new(PlayerId::default(), PlayerId::default());
            *offer = self.flag(offer.is_some()).then(|| self.offer(&offer.unwrap_or(blank)));
        }
        let gains = asked.and_then(|asked| asked.gains);
        let gains = self.flag(gains.is_some()).then(|| self.gains(gains.unwrap_or_default()));
        *asked = last.map(|offer| Asked { offer, gains });
        *works = self.flag(works.is_some()).then(|| self.works(works.unwrap_or(Works::USUAL)));
        for player in Players::EVERYONE {
            self.partner(&mut partners[player]);
        }
    }

    fn flag(&mut self, is_so: bool) -> bool {
        self.0(is_so.into()) == 1
    }

    fn number(&mut self, number: f32, least: f32) -> f32 {
        let read = f32::from_bits(self.0(number.to_bits().into()) as u32);
        if (least..LARGEST_NUMBER).contains(&read) { read } else { 0.0 }
    }

    fn gains(&mut self, Gains { mine, his }: Gains) -> Gains {
        let [mine, his] = [mine, his].map(|gain| self.number(gain, -LARGEST_NUMBER));
        Gains { mine, his }
    }

    fn offer(&mut self, offer: &Offer) -> Offer {
        let [from, to] = [offer.from, offer.to]
            .map(|it| PlayerId::new(self.0(it.index() as u64) as usize % PlayerId::LIMIT));
        let [give, take] = [offer.give, offer.take].map(|bundle| {
            let bits = self.0(bundle.deeds.iter().map(|deed| 1 << deed.index()).sum());
            (0..Square::LIMIT)
                .filter(|index| bits >> index & 1 == 1)
                .map(Square::new)
                .collect::<Deeds>()
        });
        let payment = Money::new(self.0(offer.payment().get().cast_unsigned()).cast_signed());
        Offer::new(from, to)
            .giving(give)
            .taking(take)
            .paying(payment.clamp(-Money::BANK_LIMIT, Money::BANK_LIMIT))
    }

    fn works(&mut self, Works { set, steps }: Works) -> Works {
        let index = self.0(set.map_or(Set::ALL.len(), Set::index) as u64);
        Works { set: Set::ALL.get(index as usize).copied(), steps: self.0(steps.into()) as u8 }
    }

    fn partner(&mut self, partner: &mut Partner) {
        let sets = self.0(partner.completable.iter().map(|set| 1 << set.index()).sum());
        partner.completable =
            Set::ALL.into_iter().filter(|set| sets >> set.index() & 1 == 1).collect();
        partner.next_search = self.0(partner.next_search.into()) as u32;
        partner.wariness = self.0(partner.wariness.into()) as u8;
        partner.surprises = self.0(partner.surprises.into()) as u8;
        partner.has_blundered = self.flag(partner.has_blundered);
        partner.is_unlike_master = self.flag(partner.is_unlike_master);
        partner.walks_away = self.flag(partner.walks_away);
        let PriceModel { means, variances } = &mut partner.prices;
        for (numbers, least) in [(means, -LARGEST_NUMBER), (variances, 0.0)] {
            for number in numbers {
                *number = self.number(*number, least);
            }
        }
    }
}

impl Memory {
    /// The memory of a player who takes everyone for shrewd.
    pub(super) fn wary() -> Self {
        let partners = PerPlayer::filled(Partner { wariness: u8::MAX, ..Partner::default() });
        Self { partners, ..Self::default() }
    }

    pub(super) fn to_words(mut self) -> Vec<u64> {
        let mut words = Vec::new();
        let write = |word| {
            words.push(word);
            word
        };
        Tape(write).memory(&mut self);
        words.extend(self.manners.to_words());
        words
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let (mut memory, mut rest) = (Self::default(), words.iter());
        Tape(|_| rest.next().copied().unwrap_or_default()).memory(&mut memory);
        memory.manners = Manners::from_words(rest.as_slice())?;
        // A word that is missing or out of range would be written back differently.
        (memory.to_words() == words).then_some(memory)
    }
}
