//! What `master` remembers of a game: how each partner deals, and the offers that it means to make.
//!
//! Saved games last, so a layout of words never changes: a new one takes the next version, and the
//! old ones stay readable. The words are in the order of the [`Tape`], and end with those of the
//! [`Manners`]. Version 1 lacks each partner's count of refusals, and before version 3 a plan had two
//! priced offers.

use super::super::manners::{Manners, from_bits, to_bits};
use super::building::Works;
use super::gains::{Gains, LEAST_GAIN};
use super::price_model::PriceModel;
use crate::{Money, Offer, PerPlayer, PlayerId, Players, Set, Sets};

const VERSION: u64 = 3;
/// A partner who offers or takes a deal that loses this much does not play by the network.
const BLUNDER: f32 = 0.02;
/// No weight or variance of a [`PriceModel`] comes near this.
const LARGEST_NUMBER: f32 = 1e9;
/// At this wariness a partner counts as shrewd, and gets no more bold offers. A refusal adds one.
const SHREWD: u8 = 20;
/// The wariness added when a partner offers or takes a deal that master would also agree to.
const WARINESS_OF_A_SOUND_DEAL: u8 = 4;
/// A partner who settles for less than this share of master's gain is not bargaining as master
/// does.
const POOR_SHARE: f32 = 0.5;
/// After this many answers that the expert would not give, master stops predicting a partner by it.
const UNLIKE_AN_EXPERT: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Memory {
    pub(super) plan: Plan,
    /// Master's last opening offer, until the answer is noted.
    pub(super) asked: Option<Asked>,
    /// An acceptable offer that master has countered in the hope of more, until the partner
    /// answers.
    pub(super) at_risk: Option<Offer>,
    /// What is left of this throw's building.
    pub(super) works: Option<Works>,
    pub(super) partners: PerPlayer<Partner>,
    pub(super) manners: Manners,
}

#[derive(Clone, Copy)]
pub(super) struct Asked {
    pub(super) offer: Offer,
    /// `None` once the partner has countered.
    pub(super) gains: Option<Gains>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    /// The plan is valid for this turn, until the count of deed transfers changes.
    pub(super) turn: u64,
    pub(super) transfers: u32,
    /// Terms to offer at the least that the partner seems to need.
    pub(super) bold: [Option<Offer>; 6],
    /// Offers whose price is settled, best first.
    pub(super) priced: [Option<Offer>; 4],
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
    /// Rises with each refusal or sound deal, and falls to zero when the partner settles for too
    /// little.
    pub(super) wariness: u8,
    /// Rises with each answer that the expert would not have given.
    surprises: u8,
    /// The offers that the partner has refused since they last took one or named a price.
    pub(super) refusals: u8,
    /// Whether the partner has offered or taken a deal that clearly loses.
    pub(super) has_blundered: bool,
    /// Whether the partner has offered, taken or refused a deal that master would not have.
    pub(super) is_unlike_master: bool,
    /// Whether the partner has ended talks when asked for a better price.
    pub(super) walks_away: bool,
    pub(super) prices: PriceModel,
}

impl Partner {
    /// Whether only an even split will tempt the partner.
    pub(super) fn is_shrewd(&self) -> bool {
        self.wariness >= if self.is_unlike_master { 3 * SHREWD } else { SHREWD }
    }

    /// Whether the partner values deeds in their own way, and says what they would take.
    pub(super) fn names_own_prices(&self) -> bool {
        self.is_unlike_master && self.refusals == 0
    }

    pub(super) fn may_be_an_expert(&self) -> bool {
        self.surprises < UNLIKE_AN_EXPERT && !self.is_shrewd()
    }

    /// Notes that the partner has offered or taken a deal with these `gains`.
    pub(super) fn note_consent(&mut self, Gains { mine, theirs }: Gains) {
        self.has_blundered |= theirs < -BLUNDER;
        if theirs < LEAST_GAIN.max(mine * POOR_SHARE) {
            (self.is_unlike_master, self.wariness) = (true, 0);
        } else if !self.is_unlike_master {
            self.wariness = self.wariness.saturating_add(WARINESS_OF_A_SOUND_DEAL);
        }
    }

    /// Notes a refusal. The expert sometimes haggles over a good offer, so a partner who has also
    /// taken a bad deal may surprise master a few times and still be an expert. Master gives
    /// up bold offers much sooner while a person has to sit through them.
    pub(super) fn note_refusal(&mut self, is_a_surprise: bool, is_in_company: bool) {
        let weight = if self.has_blundered { 1 } else { UNLIKE_AN_EXPERT };
        self.surprises = self.surprises.saturating_add(weight * u8::from(is_a_surprise));
        self.wariness = self.wariness.saturating_add(if is_in_company { SHREWD } else { 1 });
        self.refusals = self.refusals.saturating_add(1);
    }

    /// Notes that the partner met the offer that they refused with a price, which shows that they
    /// deal. One who judges otherwise than master is worth asking again and again.
    pub(super) fn note_counter_offer(&mut self) {
        self.refusals = 0;
        self.wariness = self.wariness.saturating_sub(self.is_unlike_master.into());
    }

    /// Only a partner who values deeds as the network does is likely to name the price that
    /// master would.
    pub(super) fn note_masters_price(&mut self) {
        if !self.is_unlike_master {
            self.wariness = self.wariness.saturating_add(SHREWD);
        }
    }
}

/// Visits each field of a memory as a word. Writing and reading both use it, so they cannot
/// disagree.
struct Tape<F> {
    version: u64,
    visit: F,
}

impl<F: FnMut(u64) -> u64> Tape<F> {
    fn memory(&mut self, Memory { plan, asked, at_risk, works, partners, .. }: &mut Memory) {
        self.word(self.version);
        plan.turn = self.word(plan.turn);
        plan.transfers = self.word(plan.transfers.into()) as u32;
        let mut last = asked.map(|asked| asked.offer);
        let priced = &mut plan.priced[..if self.version > 2 { 4 } else { 2 }];
        for offer in plan.bold.iter_mut().chain(priced).chain([&mut last, at_risk]) {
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

    fn word(&mut self, word: u64) -> u64 {
        (self.visit)(word)
    }

    fn flag(&mut self, is_so: bool) -> bool {
        self.word(is_so.into()) == 1
    }

    fn number(&mut self, number: f32, least: f32) -> f32 {
        let read = f32::from_bits(self.word(number.to_bits().into()) as u32);
        if (least..LARGEST_NUMBER).contains(&read) { read } else { 0.0 }
    }

    fn gains(&mut self, Gains { mine, theirs }: Gains) -> Gains {
        let [mine, theirs] = [mine, theirs].map(|gain| self.number(gain, -LARGEST_NUMBER));
        Gains { mine, theirs }
    }

    fn offer(&mut self, offer: &Offer) -> Offer {
        let [from, to] = [offer.from, offer.to]
            .map(|it| PlayerId::new(self.word(it.index() as u64) as usize % PlayerId::LIMIT));
        let [give, take] =
            [offer.give, offer.take].map(|it| from_bits(self.word(to_bits(it.deeds))));
        let payment = Money::new(self.word(offer.payment().get().cast_unsigned()).cast_signed());
        Offer::new(from, to)
            .giving(give)
            .taking(take)
            .paying(payment.clamp(-Money::BANK_LIMIT, Money::BANK_LIMIT))
    }

    fn works(&mut self, Works { set, steps }: Works) -> Works {
        let index = self.word(set.map_or(Set::ALL.len(), Set::index) as u64);
        Works { set: Set::ALL.get(index as usize).copied(), steps: self.word(steps.into()) as u8 }
    }

    fn partner(&mut self, partner: &mut Partner) {
        let sets = self.word(partner.completable.iter().map(|set| 1 << set.index()).sum());
        partner.completable =
            Set::ALL.into_iter().filter(|set| sets >> set.index() & 1 == 1).collect();
        partner.next_search = self.word(partner.next_search.into()) as u32;
        partner.wariness = self.word(partner.wariness.into()) as u8;
        partner.surprises = self.word(partner.surprises.into()) as u8;
        if self.version > 1 {
            partner.refusals = self.word(partner.refusals.into()) as u8;
        }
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

    /// Whether most of the `opponents` refused master's last offer without naming a price. By the
    /// time that all had refused several, few deeds would be left to buy.
    pub(super) fn is_table_closed(&self, opponents: Players) -> bool {
        let refusers = opponents.iter().filter(|&it| self.partners[it].refusals > 0);
        2 * refusers.count() > opponents.len()
    }

    pub(super) fn to_words(self) -> Vec<u64> {
        self.words_of(VERSION)
    }

    fn words_of(mut self, version: u64) -> Vec<u64> {
        let mut words = Vec::new();
        let visit = |word| {
            words.push(word);
            word
        };
        Tape { version, visit }.memory(&mut self);
        words.extend(self.manners.to_words());
        words
    }

    pub(super) fn from_words(words: &[u64]) -> Option<Self> {
        let (mut memory, mut rest) = (Self::default(), words.iter());
        let version = *words.first().filter(|version| (1..=VERSION).contains(version))?;
        Tape { version, visit: |_| rest.next().copied().unwrap_or_default() }.memory(&mut memory);
        memory.manners = Manners::from_words(rest.as_slice())?;
        // A word that is missing or out of range would be written back differently.
        (memory.words_of(version) == words).then_some(memory)
    }
}

#[test]
fn a_memory_of_each_earlier_version_keeps_its_plan() {
    let offer = Offer::new(PlayerId::new(0), PlayerId::new(2)).paying(Money::new(70));
    let mut memory = Memory::wary();
    (memory.plan.priced[1], memory.at_risk) = (Some(offer), Some(offer.reversed()));
    for version in 1..VERSION {
        let read = Memory::from_words(&memory.words_of(version)).unwrap();
        assert_eq!(read.to_words(), memory.to_words());
    }
}
