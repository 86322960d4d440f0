//! What a deal is for: the sets that it completes.

use crate::{Set, Sets};

/// The colour that a deal completes for the expert, and the one that it completes for the partner.
/// With neither, it is a deal in lesser deeds alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DealGoal {
    pub(super) wanted: Option<Set>,
    pub(super) offered: Option<Set>,
}

/// A set of goals, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DealGoals(pub(super) u128);

/// Either side of a goal is one of the eight colours, or none.
const CHOICES: usize = Sets::COLOURS.len() + 1;

impl DealGoals {
    pub(super) const NONE: Self = Self(0);

    /// Every goal that completes only sets among `sets`.
    pub(super) fn among(sets: Sets) -> Self {
        let choices = sets.iter().fold(1_u128, |choices, set| choices | 2 << set.index());
        let with_wanted =
            |set: Set| (choices & !(2 << set.index())) << ((set.index() + 1) * CHOICES);
        Self(sets.iter().map(with_wanted).fold(choices, |all, row| all | row))
    }

    /// The goals that complete a set for both sides or for neither.
    pub(super) fn balanced(self) -> Self {
        const ONE_SIDED: u128 = {
            let (mut bits, mut choice) = (0, 1);
            while choice < CHOICES {
                bits |= 1 << choice | 1 << (choice * CHOICES);
                choice += 1;
            }
            bits
        };
        Self(self.0 & !ONE_SIDED)
    }

    pub(super) fn remove(&mut self, goal: DealGoal) {
        self.0 &= !(1 << goal.number());
    }
}

impl Iterator for DealGoals {
    type Item = DealGoal;

    fn next(&mut self) -> Option<DealGoal> {
        let number = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(DealGoal::numbered(number))
    }
}

impl DealGoal {
    pub(super) fn number(self) -> usize {
        let choice = |set: Option<Set>| set.map_or(0, |set| set.index() + 1);
        choice(self.wanted) * CHOICES + choice(self.offered)
    }

    /// The goal whose [`number`](Self::number) this is.
    #[inline]
    pub(super) fn numbered(number: usize) -> Self {
        const BY_NUMBER: [DealGoal; u128::BITS as usize] = {
            const fn set(choice: usize) -> Option<Set> {
                if choice == 0 { None } else { Some(Set::ALL[choice - 1]) }
            }
            let mut goals = [DealGoal { wanted: None, offered: None }; u128::BITS as usize];
            let mut number = 0;
            while number < CHOICES * CHOICES {
                goals[number] =
                    DealGoal { wanted: set(number / CHOICES), offered: set(number % CHOICES) };
                number += 1;
            }
            goals
        };
        BY_NUMBER[number % BY_NUMBER.len()]
    }
}
