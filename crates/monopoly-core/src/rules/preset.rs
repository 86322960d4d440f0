//! Presets: named groups of settings, such as the printed rules or the short game.

use std::fmt;
use std::str::FromStr;

use crate::{Ruleset, RulesetError, Setting, SettingValue, Settings, spelling};

/// A named way to play, which sets several settings at once.
///
/// ```
/// use monopoly_core::{Money, Preset, Ruleset};
///
/// let rules = Ruleset::uk().with_preset("speed-die".parse::<Preset>()?)?;
/// assert!(rules.settings().speed_die && rules.settings().act_between_turns);
/// assert_eq!(rules.settings().initial_cash, Money::new(2500));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The rules of "Monopoly for DOS".
    Dos,
    /// The rules in the box.
    Printed,
    /// The printed rules with the Speed Die.
    SpeedDie,
    /// Today's short game.
    Short,
    /// The short game of the older rule books.
    ShortClassic,
    /// The printed rules against the clock.
    Timed,
    /// The printed rules with Hasbro's five house rules.
    Family,
}

/// No preset has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no preset {0:?}; {advice}", advice = spelling::advice(.0, &Preset::names()))]
pub struct UnknownPreset(String);

/// What the DOS game lacks. A preset that does not name one of these puts it back to its default.
const ALWAYS_SET: [Setting; 13] = [
    Setting::ActBetweenTurns,
    Setting::AuctionScarceBuildings,
    Setting::MortgageBeforeBankruptcy,
    Setting::LeastBid,
    Setting::RentInJail,
    Setting::DoubleOnesBonus,
    Setting::SpeedDie,
    Setting::HousesPerHotel,
    Setting::StartingDeeds,
    Setting::PayForStartingDeeds,
    Setting::JailTries,
    Setting::BankruptciesToEnd,
    Setting::TimeLimit,
];

const YES: i64 = 1;
const NO: i64 = 0;

const PRINTED: &[(Setting, i64)] = &[
    (Setting::ActBetweenTurns, YES),
    (Setting::AuctionScarceBuildings, YES),
    (Setting::MortgageBeforeBankruptcy, NO),
    (Setting::LeastBid, 10),
];

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[
        Self::Dos,
        Self::Printed,
        Self::SpeedDie,
        Self::Short,
        Self::ShortClassic,
        Self::Timed,
        Self::Family,
    ];

    /// Its name in `--preset` and in files, such as `speed-die`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dos => "dos",
            Self::Printed => "printed",
            Self::SpeedDie => "speed-die",
            Self::Short => "short",
            Self::ShortClassic => "short-classic",
            Self::Timed => "timed",
            Self::Family => "family",
        }
    }

    /// What it is, in a line.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Dos => "The rules of Monopoly for DOS",
            Self::Printed => "The rules in the box",
            Self::SpeedDie => "The printed rules, with the Speed Die and more cash",
            Self::Short => "Three free deeds each, and the first bankruptcy ends it",
            Self::ShortClassic => "Two deeds each, and the second bankruptcy ends it",
            Self::Timed => "Two deeds each, and the richest wins after 90 minutes",
            Self::Family => "The printed rules, with Hasbro's five house rules",
        }
    }

    /// Each setting that it sets, and to what. The others stay as the edition has them.
    pub fn settings(self) -> impl Iterator<Item = (Setting, SettingValue)> {
        let mut settings = Settings::default();
        self.apply_to(&mut settings);
        let is_set = move |setting: &&Setting| {
            ALWAYS_SET.contains(setting) || self.changes().any(|(named, _)| named == **setting)
        };
        Setting::ALL.iter().filter(is_set).map(move |&setting| (setting, settings.get(setting)))
    }

    pub(super) fn apply_to(self, settings: &mut Settings) {
        let defaults = ALWAYS_SET.map(|setting| (setting, Settings::default().number(setting)));
        for (setting, number) in defaults.into_iter().chain(self.changes()) {
            settings.set_number(setting, number);
        }
    }

    /// Where it differs from the DOS game.
    fn changes(self) -> impl Iterator<Item = (Setting, i64)> {
        use Setting::*;
        let printed = if self == Self::Dos { &[] } else { PRINTED };
        let own: &[(Setting, i64)] = match self {
            Self::Dos | Self::Printed => &[],
            Self::SpeedDie => &[(SpeedDie, YES), (InitialCash, 2500)],
            Self::Short => &[
                (StartingDeeds, 3),
                (HousesPerHotel, 3),
                (JailTries, 1),
                (IncomeTaxPercent, 0),
                (BankruptciesToEnd, 1),
            ],
            Self::ShortClassic => &[
                (StartingDeeds, 2),
                (PayForStartingDeeds, YES),
                (HousesPerHotel, 3),
                (BankruptciesToEnd, 2),
            ],
            Self::Timed => &[(StartingDeeds, 2), (PayForStartingDeeds, YES), (TimeLimit, 90)],
            Self::Family => &[
                (FreeParking, YES),
                (FreeParkingAmount, 0),
                (DoubleSalaryOnGo, YES),
                (RentInJail, NO),
                (LapBeforeBuying, YES),
                (DoubleOnesBonus, 500),
            ],
        };
        printed.iter().chain(own).copied()
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|preset| preset.name()).collect()
    }
}

impl Ruleset {
    /// These rules with the settings of `preset`, as `--preset NAME` would set them.
    ///
    /// # Errors
    /// [`RulesetError::Setting`] in the simple game, which takes only [`Preset::Dos`].
    pub fn with_preset(&self, preset: Preset) -> Result<Self, RulesetError> {
        self.with_settings(|settings| preset.apply_to(settings))
    }
}

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Self, UnknownPreset> {
        let folded = spelling::fold(name);
        let known = Self::ALL.iter().find(|preset| spelling::fold(preset.name()) == folded);
        known.copied().ok_or_else(|| UnknownPreset(name.to_owned()))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
