//! One line of the settings form: a rule, the currency, or a system setting.

use std::fmt::Display;

use monopoly_cfg::system::{Colour, SystemKind, SystemSetting, SystemSettings};
use monopoly_core::{RuleChangeError, Ruleset, RulesetError, Setting, SettingError, SettingKind};
use monopoly_report::safe;
use monopoly_session::Message;
use monopoly_text::{LONGEST_CURRENCY, currency_sign};

use super::GameRules;
use crate::widget::Notice;

/// The DOS game lists these among the system settings, though the engine has them as rules.
const RULES_AMONG_THE_SYSTEM: [Setting; 3] =
    [Setting::DiceSides, Setting::Cheating, Setting::HumanCheats];

/// Something that can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    Rule(Setting),
    Currency,
    System(SystemSetting),
}

/// A new value, already checked, to put into force.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Rules(GameRules),
    System(SystemSettings),
}

impl Row {
    /// The form's two pages: the rules of this game, and how the program runs.
    pub(super) fn pages(rules: &Ruleset) -> [Vec<Self>; 2] {
        let known = Setting::ALL.iter().copied().filter(|&setting| rules.has_setting(setting));
        let (among_system, proper): (Vec<_>, Vec<_>) =
            known.partition(|setting| RULES_AMONG_THE_SYSTEM.contains(setting));
        let system = SystemSetting::ALL.iter().copied().map(Self::System);
        let system = system.chain(among_system.into_iter().map(Self::Rule));
        [proper.into_iter().map(Self::Rule).collect(), system.chain([Self::Currency]).collect()]
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Rule(setting) => monopoly_cfg::setting_label(setting).into(),
            Self::Currency => Message::Currency.to_string(),
            Self::System(setting) => setting.label().into(),
        }
    }

    pub(super) fn meaning(self) -> String {
        match self {
            Self::Rule(setting) => setting.meaning().into(),
            Self::Currency => Message::AboutCurrency.to_string(),
            Self::System(setting) => setting.meaning().into(),
        }
    }

    pub(crate) fn value(self, rules: &Ruleset, system: &SystemSettings) -> String {
        match self {
            Self::Rule(setting) => rules.settings().get(setting).to_string(),
            Self::Currency => safe::text(rules.currency()).into(),
            Self::System(setting) => system.get(setting),
        }
    }

    /// The value after `current`, for a row that is chosen from a few and not typed.
    pub(crate) fn next_choice(self, current: &str) -> Option<&'static str> {
        let choices = match self {
            Self::Rule(setting) if setting.kind() == SettingKind::Flag => vec!["yes", "no"],
            Self::System(setting) if setting.kind() == SystemKind::Flag => vec!["yes", "no"],
            Self::System(setting) if setting.kind() == SystemKind::Colour => {
                Colour::ALL.iter().map(|colour| colour.name()).collect()
            }
            _ => return None,
        };
        let here = choices.iter().position(|choice| choice.eq_ignore_ascii_case(current));
        Some(choices[here.map_or(0, |here| (here + 1) % choices.len())])
    }

    /// Why this row cannot change during a game, with its label where the engine gives its key.
    pub(crate) fn refusal(self, error: RuleChangeError) -> Notice {
        let name = self.label();
        match error {
            RuleChangeError::OnlyAtStart(_) => {
                Notice::refusal(Message::SettingOnlyAtStart { name })
            }
            RuleChangeError::TooLate(_) => Notice::refusal(Message::SettingTooLate { name }),
            other => Notice::refusal(other),
        }
    }

    /// Reads `value`, or says what this row takes.
    pub(crate) fn change(
        self,
        value: &str,
        game_rules: &GameRules,
        system: &SystemSettings,
    ) -> Result<Change, Notice> {
        let takes = |kind: &dyn Display| {
            Notice::refusal(Message::SettingTakes { name: self.label(), text: kind.to_string() })
        };
        let mut defaulted = game_rules.defaulted.clone();
        let rules = match self {
            Self::Rule(setting) => {
                defaulted.retain(|&other| other != setting);
                game_rules.rules.with_setting(setting.key(), value)
            }
            Self::Currency => {
                let most = Message::ShortSign { count: LONGEST_CURRENCY as u64 };
                let sign = currency_sign(value).map_err(|_| takes(&most))?;
                game_rules.rules.edit().currency(sign).build()
            }
            Self::System(setting) => {
                let mut system = *system;
                system.set(setting, value).map_err(|_| takes(&setting.kind()))?;
                return Ok(Change::System(system));
            }
        };
        match rules {
            Ok(rules) => Ok(Change::Rules(GameRules { rules, defaulted })),
            Err(RulesetError::Setting(SettingError::BadValue { setting, .. })) => {
                Err(takes(&setting.kind()))
            }
            Err(other) => Err(Notice::refusal(other)),
        }
    }
}
