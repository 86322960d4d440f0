//! The eight settings of an AI file.

use crate::{Luck, Percent, Set};

/// The character of one `dos` player: the eight settings of an AI file.
///
/// The default is neutral: honest, watchful, sensible and neither lucky nor unlucky. As an
/// [`Entrant`](crate::Entrant) it is the same in every game, where plain `dos` draws a
/// character for each.
///
/// ```
/// use monopoly_core::{Entrant, Percent, Personality};
///
/// let mut miser = Personality::default();
/// miser.name = Some("Miser".into());
/// miser.sell = Percent::ZERO;
/// assert_eq!(Entrant::from(&miser).name(), "Miser");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Personality {
    /// The name to show.
    pub name: Option<String>,
    /// The sets that he likes, best first. He never seeks one that is left out, and one that is
    /// repeated counts at its first place.
    pub order: Vec<Set>,
    /// How often he tries to dodge rent, where the rules allow cheating.
    pub cheat: Percent,
    /// How often he notices a rent being dodged.
    pub observant: Percent,
    /// How often he is willing to sell a deed for cash when he needs money. At 0 he only swaps.
    pub sell: Percent,
    /// How loaded his dice are.
    pub luck: Luck,
    /// Whether he sells anything to anyone, blind to what it does to the sets.
    pub stupid: bool,
    /// Whether he lifts mortgages outside his complete sets too.
    pub unmortgage: bool,
}

/// Roughly by how soon three houses on each street pay for themselves.
pub(super) const NEUTRAL_ORDER: [Set; 10] = [
    Set::Orange,
    Set::Red,
    Set::Yellow,
    Set::DarkBlue,
    Set::Pink,
    Set::LightBlue,
    Set::Green,
    Set::Stations,
    Set::Brown,
    Set::Utilities,
];

impl Default for Personality {
    fn default() -> Self {
        Self {
            name: None,
            order: NEUTRAL_ORDER.into(),
            cheat: Percent::ZERO,
            observant: Percent::HUNDRED,
            sell: Percent::HUNDRED,
            luck: Luck::NONE,
            stupid: false,
            unmortgage: true,
        }
    }
}
