//! What a deal does to everyone's chances.

use monopoly_core::{Action, Offer, PerPlayer, PlayerId, Question};

use super::haggling::acceptance;
use super::look_ahead::LookAhead;
use super::playout::illegal;
use super::script::{Answer, Script, parties};
use super::tally::{LEAST_DIFFERENCE, Tally};
use super::trials::{Budget, Trials};
use super::{AdviceError, WeakerPlay, WinChances, weaker_play};
use crate::Interval;

const WITH: usize = 0;
const WITHOUT: usize = 1;

/// Each player's chance of winning with a deal, and without it.
#[derive(Clone, Debug, PartialEq)]
pub struct DealVerdict {
    deal: Offer,
    with: WinChances,
    without: WinChances,
    declined: WinChances,
    gain: PerPlayer<Interval>,
    gain_over_declining: PerPlayer<Interval>,
    is_accepted: Option<bool>,
    weaker_play: Option<WeakerPlay>,
    playouts: u64,
}

/// What a deal is to one player. A difference counts if it is a point or more, and beyond noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It is better than declining.
    Good,
    /// It is worse than declining.
    Bad,
    /// It is no worse than declining, but worse than the deal that the two would reach themselves.
    SecondBest,
    /// It makes no clear difference.
    Neutral,
}

impl DealVerdict {
    /// The deal that was judged.
    pub fn deal(&self) -> &Offer {
        &self.deal
    }

    /// The chance that `player` wins if the deal is made.
    pub fn with(&self, player: PlayerId) -> Interval {
        self.with.of(player)
    }

    /// The chance that `player` wins if it is not, which is the same whatever deal is judged.
    pub fn without(&self, player: PlayerId) -> Interval {
        self.without.of(player)
    }

    /// The chance that `player` wins if the two sides make no deal at all in this turn. It is the
    /// same as [`without`](Self::without), unless their strategies would make one of their own.
    pub fn declined(&self, player: PlayerId) -> Interval {
        self.declined.of(player)
    }

    /// What the deal adds to the chance of `player`, measured on the same dice and cards.
    pub fn gain(&self, player: PlayerId) -> Interval {
        self.gain[player]
    }

    /// The same, against [`declined`](Self::declined).
    pub fn gain_over_declining(&self, player: PlayerId) -> Interval {
        self.gain_over_declining[player]
    }

    /// What those gains come to for `player`.
    pub fn merit(&self, player: PlayerId) -> Merit {
        let is_loss = |gain: Interval| gain.high() < 0.0 && gain.estimate() <= -LEAST_DIFFERENCE;
        match self.gain_over_declining(player) {
            gain if is_loss(gain) => Merit::Bad,
            _ if is_loss(self.gain(player)) => Merit::SecondBest,
            gain if gain.low() > 0.0 && gain.estimate() >= LEAST_DIFFERENCE => Merit::Good,
            _ => Merit::Neutral,
        }
    }

    /// Whether the partner would accept it, if the partner is a
    /// [known computer](crate::Partners::computer).
    pub fn is_accepted(&self) -> Option<bool> {
        self.is_accepted
    }

    /// One side's gain at a weaker table, if masters played on and that is far different.
    pub fn weaker_play(&self) -> Option<&WeakerPlay> {
        self.weaker_play.as_ref()
    }

    /// The play-outs made. As a budget, with the same seed, it gives this verdict again.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// How many games were played with the deal, and again without it.
    pub fn games(&self) -> u64 {
        self.with.games()
    }
}

/// The verdict on `deal`, which looks at weaker play too if it `is_to_be_shown`.
pub(super) fn judge(
    ahead: &LookAhead<'_>,
    deal: &Offer,
    budget: &Budget,
    is_to_be_shown: bool,
) -> Result<DealVerdict, AdviceError> {
    let (view, decision) = (ahead.view(), ahead.decision());
    view.check_offer(deal).map_err(illegal(Action::Propose(*deal)))?;

    let terms = if deal.from == decision.player() { *deal } else { deal.reversed() };
    let putting = ahead.putting().filter(|_| terms.from == decision.player());
    let putting = putting.ok_or(AdviceError::NoDealNow)?;
    let making = match decision.question() {
        Question::Offer(talks) if talks.offer == terms.reversed() => Action::Accept,
        Question::Offer(talks) if parties(&talks.offer) != parties(deal) => {
            return Err(AdviceError::NoDealNow);
        }
        _ => putting(terms),
    };
    ahead.begin_move(0).view().check(making).map_err(illegal(making))?;
    let is_to_a_computer = ahead.partners.is_some_and(|it| it.computer_for(terms.to).is_some());
    let is_asked = is_to_a_computer && making != Action::Accept;
    let accepted = is_asked.then(|| acceptance(ahead, putting, &terms)).transpose()?;

    let making = [making];
    let mut scripts = vec![Script { actions: &making, answer: Answer::Accept }, ahead.no_deal()];
    scripts.extend(ahead.declining(terms.to.into())?.into_iter().map(|(_, script)| script));
    let (tally, declined) =
        (Trials::new(&ahead.games, &scripts, budget).finish()?, scripts.len() - 1);
    let gain = |tally: &Tally, player| tally.gain(player, WITH, WITHOUT);
    let by_masters = (|player| gain(&tally, player), tally.playouts);
    let weaker_play = is_to_be_shown.then(|| {
        weaker_play::find(&ahead.games, &scripts[..=WITHOUT], parties(deal), by_masters, gain)
    });
    Ok(DealVerdict {
        deal: *deal,
        with: WinChances::under(WITH, &tally),
        without: WinChances::under(WITHOUT, &tally),
        declined: WinChances::under(declined, &tally),
        gain: PerPlayer::from_fn(|player| gain(&tally, player)),
        gain_over_declining: PerPlayer::from_fn(|player| tally.gain(player, WITH, declined)),
        is_accepted: accepted.map(|share| share == 1.0),
        weaker_play: weaker_play.transpose()?.flatten(),
        playouts: tally.playouts,
    })
}
