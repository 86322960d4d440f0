//! What a deal does to everyone's chances.

use monopoly_core::{Action, Offer, PerPlayer, PlayerId, Question};

use super::look_ahead::LookAhead;
use super::playout::{Answer, Script, illegal, parties};
use super::trials::{Budget, Trials};
use super::{AdviceError, WinChances};
use crate::Interval;

const WITH: usize = 0;
const WITHOUT: usize = 1;

/// Each player's chance of winning with a deal, and without it.
#[derive(Clone, Debug, PartialEq)]
pub struct DealVerdict {
    deal: Offer,
    with: WinChances,
    without: WinChances,
    gain: PerPlayer<Interval>,
    playouts: u64,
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

    /// What the deal adds to the chance of `player`, measured on the same dice and cards.
    pub fn gain(&self, player: PlayerId) -> Interval {
        self.gain[player]
    }

    /// The play-outs made, half of them with the deal.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }
}

pub(super) fn judge(
    ahead: &LookAhead<'_>,
    deal: &Offer,
    budget: &Budget,
) -> Result<DealVerdict, AdviceError> {
    let (view, decision) = (ahead.view(), ahead.decision());
    view.check_offer(deal).map_err(illegal(Action::Propose(*deal)))?;

    let terms = if deal.from == decision.player() { *deal } else { deal.reversed() };
    let (making, leaving): (Action, &[Action]) = match decision.question() {
        _ if terms.from != decision.player() => return Err(AdviceError::NoDealNow),
        Question::BeforeThrow | Question::InJail | Question::BetweenTurns | Question::Debt(_) => {
            (Action::Propose(terms), &[])
        }
        Question::Offer(talks) if talks.offer == terms.reversed() => {
            (Action::Accept, &[Action::Decline])
        }
        Question::Offer(talks) if parties(&talks.offer) == parties(deal) => {
            (Action::Counter(terms), &[Action::Decline])
        }
        _ => return Err(AdviceError::NoDealNow),
    };
    ahead.begin_move(0).view().check(making).map_err(illegal(making))?;

    let making = [making];
    let scripts = [
        Script { actions: &making, answer: Answer::Accept },
        Script { actions: leaving, answer: Answer::Own },
    ];
    let tally = Trials::new(&ahead.games, &scripts, budget).finish()?;
    Ok(DealVerdict {
        deal: *deal,
        with: WinChances::under(WITH, &tally),
        without: WinChances::under(WITHOUT, &tally),
        gain: PerPlayer::from_fn(|player| tally.gain(player, WITH, WITHOUT)),
        playouts: tally.playouts,
    })
}
