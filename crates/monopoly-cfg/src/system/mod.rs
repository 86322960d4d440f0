//! The system settings of MONOPOLY.CFG, which are the terminal game's pauses and colours.

mod colour;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use monopoly_text::{backquoted, spelling, suggestion, whole_number};

pub use self::colour::Colour;

/// No pause is longer than a minute.
const MILLISECONDS: RangeInclusive<i64> = 0..=60_000;

/// Declares each setting once: its name in [`SystemSetting`], and its field in [`SystemSettings`].
macro_rules! system_settings {
    ($(#[doc = $doc:literal] $key:ident $field:ident: $type:ty = $default:expr, $label:literal;)+) => {
        /// How the terminal game runs.
        ///
        /// The DOS manual has fourteen system settings. The other three change the game itself,
        /// so they are the rules `dice_sides`, `cheating` and `human_cheats`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct SystemSettings {
            $(#[doc = $doc] pub $field: $type,)+
        }

        /// The name of a system setting. It parses from its key or its label.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum SystemSetting {
            $(#[doc = $doc] $key,)+
        }

        impl Default for SystemSettings {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl SystemSettings {
            /// The value of `setting`, as text that [`SystemSettings::set`] reads back.
            pub fn get(&self, setting: SystemSetting) -> String {
                match setting {
                    $(SystemSetting::$key => self.$field.text(),)+
                }
            }

            /// Changes `setting` to a value written as text: `yes`, `500` or `blue`.
            ///
            /// # Errors
            /// [`SystemSettingError::BadValue`], which says what the setting takes.
            pub fn set(&mut self, setting: SystemSetting, value: &str) -> Result<(), SystemSettingError> {
                let bad = || SystemSettingError::BadValue { setting, value: value.into() };
                match setting {
                    $(SystemSetting::$key => self.$field = Value::read(value).ok_or_else(bad)?,)+
                }
                Ok(())
            }
        }

        impl SystemSetting {
            /// Every system setting, in the order of the DOS manual.
            pub const ALL: &'static [Self] = &[$(Self::$key,)+];

            /// Its name in MONOPOLY.CFG and `--set`, such as `auto_pause`.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$key => stringify!($field),)+
                }
            }

            /// What the DOS game calls it, which works as a key too.
            pub const fn label(self) -> &'static str {
                match self {
                    $(Self::$key => $label,)+
                }
            }

            /// What it does, in a sentence.
            pub fn meaning(self) -> &'static str {
                match self {
                    $(Self::$key => $doc.trim_start(),)+
                }
            }

            /// What values it takes.
            pub const fn kind(self) -> SystemKind {
                match self {
                    $(Self::$key => <$type>::KIND,)+
                }
            }
        }
    };
}

system_settings! {
    /// Milliseconds between the things that a computer does.
    AutoPause auto_pause: u32 = 700, "Pause in \"auto\" mode";
    /// Wait for a key after each computer's turn.
    PauseBetweenGoes pause_between_goes: bool = false, "Pause between \"auto\" goes";
    /// Wait for a key when a computer throws a double.
    PauseOnDouble pause_on_double: bool = false, "Pause if double thrown";
    /// Wait for a key when two computers make a deal.
    PauseOnDeal pause_on_deal: bool = false, "Pause if an \"auto\" user makes a deal";
    /// Milliseconds a step while cash counts up or down; 0 changes it at once.
    CountdownCash countdown_cash: u32 = 1, "Countdown Cash";
    /// Milliseconds a square while a counter moves.
    MovePause move_pause: u32 = 60, "Pause during counter move";
    /// Milliseconds for which the dice spin.
    DiceSpin dice_spin: u32 = 400, "Length to keep dice spinning";
    /// Milliseconds between the lines of a conversation.
    ConversationPause conversation_pause: u32 = 1200, "Speed of conversations";
    /// Wait for a key when a player goes bankrupt.
    PauseWhenOut pause_when_out: bool = false, "Pause when player goes out";
    /// The colour behind the game.
    BackgroundColour background_colour: Colour = Colour::Black, "Background Colour";
    /// An owned square takes its owner's colour.
    DisplayOwner display_owner: bool = true, "Display Owner";
}

/// The values that a system setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SystemKind {
    /// Yes or no.
    Flag,
    /// From 0 to 60,000.
    Milliseconds,
    /// One of [`Colour::ALL`].
    Colour,
}

/// Why a system setting cannot be changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SystemSettingError {
    /// No system setting has that key.
    #[error("there is no system setting {}; {}", backquoted(.0), suggestion(.0, &SystemSetting::keys()))]
    Unknown(String),
    /// The setting does not take that value.
    #[error("`{setting}` takes {}, not {}", setting.kind(), backquoted(value))]
    BadValue {
        /// The setting.
        setting: SystemSetting,
        /// The value as it was given.
        value: String,
    },
}

impl SystemSettings {
    /// The settings that `value_of` gives for each key. Any that it lacks has its default.
    pub fn from_keys(value_of: impl Fn(&str) -> Option<String>) -> Self {
        SystemSetting::ALL.iter().fold(Self::default(), |before, &setting| {
            let mut after = before;
            let value = value_of(setting.key());
            value.and_then(|value| after.set(setting, &value).ok()).map_or(before, |()| after)
        })
    }

    /// Every key, with its value as text.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        SystemSetting::ALL.iter().map(|&setting| (setting.key(), self.get(setting)))
    }
}

impl SystemSetting {
    /// Every name that a setting goes by: its key, its label and any other spelling.
    pub fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        // The first is a misprint in the DOS manual.
        let others = [
            ("Pause when play goes out", Self::PauseWhenOut),
            ("Background Color", Self::BackgroundColour),
        ];
        Self::ALL.iter().flat_map(|&it| [(it.key(), it), (it.label(), it)]).chain(others)
    }

    fn keys() -> Vec<&'static str> {
        Self::ALL.iter().map(|setting| setting.key()).collect()
    }
}

impl FromStr for SystemSetting {
    type Err = SystemSettingError;

    fn from_str(name: &str) -> Result<Self, SystemSettingError> {
        let folded = spelling::fold(name);
        let known = Self::spellings().find(|(known, _)| spelling::fold(known) == folded);
        known.map(|(_, setting)| setting).ok_or_else(|| SystemSettingError::Unknown(name.into()))
    }
}

impl fmt::Display for SystemSetting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl fmt::Display for SystemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("yes or no"),
            Self::Milliseconds => write!(f, "milliseconds from 0 to {}", MILLISECONDS.end()),
            Self::Colour => write!(f, "one of {}", Colour::ALL.map(Colour::name).join(", ")),
        }
    }
}

/// A field's type as text.
trait Value: Sized {
    const KIND: SystemKind;
    fn read(text: &str) -> Option<Self>;
    fn text(self) -> String;
}

impl Value for bool {
    const KIND: SystemKind = SystemKind::Flag;

    fn read(text: &str) -> Option<Self> {
        spelling::flag(text)
    }

    fn text(self) -> String {
        if self { "yes" } else { "no" }.into()
    }
}

impl Value for u32 {
    const KIND: SystemKind = SystemKind::Milliseconds;

    fn read(text: &str) -> Option<Self> {
        whole_number(text, &MILLISECONDS).ok().map(|milliseconds| milliseconds as u32)
    }

    fn text(self) -> String {
        self.to_string()
    }
}

impl Value for Colour {
    const KIND: SystemKind = SystemKind::Colour;

    fn read(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn text(self) -> String {
        self.name().into()
    }
}
