//! One event as it is shown: what moves, and how long the screen then rests.

use std::time::Duration;

use monopoly_cfg::SystemSettings;
use monopoly_core::{Game, Money, Party, PlayerId, Square};

/// A larger sum is counted in larger steps.
const MOST_COUNTING_STEPS: i64 = 400;
/// A longer walk is taken faster, and lasts as long as one of this many squares.
const LONGEST_WALK: usize = 16;

/// An event, ready to be shown.
#[derive(Debug)]
pub(crate) struct Beat {
    /// The table just after the event.
    pub(super) still: Game,
    /// Where the log ends before the event is told, and after.
    pub(super) told: (usize, usize),
    pub(super) motion: Motion,
    pub(super) rest: Rest,
}

/// What moves while an event is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    None,
    Dice,
    Walk { player: PlayerId, to: Square, squares: usize, backwards: bool },
    Cash { payer: Party, payee: Party, amount: Money },
}

/// How long the screen rests after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rest {
    None,
    Short,
    Usual,
    Long,
    Speech,
    /// A computer's turn has ended.
    BetweenGoes,
    /// A computer has thrown a double.
    Double,
    /// Two computers have made a deal.
    Deal,
    /// A player has gone out.
    Out,
}

impl Motion {
    pub(super) fn length(self, system: &SystemSettings) -> Duration {
        let (each, steps) = match self {
            Self::None => (0, 0),
            Self::Dice => (system.dice_spin, 1),
            Self::Walk { squares, .. } => (system.move_pause, squares.min(LONGEST_WALK) as u32),
            Self::Cash { amount, .. } => {
                (system.countdown_cash, amount.get().min(MOST_COUNTING_STEPS) as u32)
            }
        };
        Duration::from_millis(each.into()) * steps
    }
}

impl Rest {
    /// How long it lasts, or `None` if it lasts until a key is pressed.
    pub(super) fn length(self, system: &SystemSettings) -> Option<Duration> {
        let usual = Duration::from_millis(system.auto_pause.into());
        let unless = |waits_for_key: bool, length| (!waits_for_key).then_some(length);
        match self {
            Self::None => Some(Duration::ZERO),
            Self::Short => Some(usual / 3),
            Self::Usual => Some(usual),
            Self::Long => Some(usual * 2),
            Self::Speech => Some(Duration::from_millis(system.conversation_pause.into())),
            Self::BetweenGoes => unless(system.pause_between_goes, Duration::ZERO),
            Self::Double => unless(system.pause_on_double, Duration::ZERO),
            Self::Deal => unless(system.pause_on_deal, usual * 3),
            Self::Out => unless(system.pause_when_out, usual * 4),
        }
    }
}
