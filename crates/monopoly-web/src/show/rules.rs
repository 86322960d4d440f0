//! The form on which rules are chosen.

use std::sync::LazyLock;

use monopoly_cfg::setting_label;
use monopoly_core::{Preset, Ruleset, Setting, SettingKind, SettingValue};
use monopoly_session::{Message, titles};
use serde::Serialize;
use ts_rs::TS;

use crate::rule_choice::RuleChoice;

#[derive(Serialize, TS)]
pub(crate) struct RulesForm {
    choice: RuleChoice,
    editions: Vec<Entry>,
    presets: Vec<Entry>,
    settings: Vec<Field>,
}

/// An edition or a preset. The one without a key is what the server was started with.
#[derive(Clone, Serialize, TS)]
#[ts(rename = "RulesEntry")]
struct Entry {
    key: Option<&'static str>,
    title: String,
    summary: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "RulesField")]
struct Field {
    key: &'static str,
    label: &'static str,
    meaning: &'static str,
    #[ts(type = "boolean | number")]
    value: SettingValue,
    /// None for a yes or no.
    range: Option<(i64, i64)>,
    /// The value before any house rule.
    #[ts(type = "boolean | number")]
    usual: SettingValue,
}

impl RulesForm {
    /// The form filled in with `choice`, which gives `rules`. `own` is the server's game.
    pub(crate) fn new(rules: &Ruleset, choice: &RuleChoice, own: &Ruleset) -> Self {
        let base = choice.base(own).unwrap_or_else(|_| rules.clone());
        let field = |&setting: &Setting| Field {
            key: setting.key(),
            label: setting_label(setting),
            meaning: setting.meaning(),
            value: rules.settings().get(setting),
            range: Some(setting.kind())
                .filter(|kind| *kind != SettingKind::Flag)
                .map(|kind| kind.range().into_inner()),
            usual: base.settings().get(setting),
        };
        let settings = Setting::ALL.iter().filter(|&&setting| rules.has_setting(setting));
        Self {
            choice: choice.clone(),
            editions: editions(own),
            presets: presets(rules),
            settings: settings.map(field).collect(),
        }
    }
}

fn editions(own: &Ruleset) -> Vec<Entry> {
    static BUILT_IN: LazyLock<Vec<(Ruleset, Entry)>> = LazyLock::new(|| {
        let named = Ruleset::BUILT_IN.iter().filter_map(|&key| Some((key, Ruleset::named(key)?)));
        named.map(|(key, rules)| (rules.clone(), edition(Some(key), &rules))).collect()
    });
    let mut first = edition(None, own);
    if BUILT_IN.iter().any(|(rules, entry)| entry.title == first.title && rules != own) {
        first.title = Message::AsPlayedHere { text: first.title }.to_string();
        first.summary = Message::AboutAsPlayedHere.to_string();
    }
    let others = BUILT_IN.iter().filter(|(rules, _)| rules != own).map(|(_, entry)| entry.clone());
    [first].into_iter().chain(others).collect()
}

fn edition(key: Option<&'static str>, rules: &Ruleset) -> Entry {
    let (title, summary) = titles::of_edition(rules);
    Entry { key, title: title.to_string(), summary: summary.to_string() }
}

fn presets(rules: &Ruleset) -> Vec<Entry> {
    let entry = |&preset: &Preset| Entry {
        key: Some(preset.name()),
        title: titles::of_preset(preset).to_string(),
        summary: preset.summary().into(),
    };
    let own = Entry { key: None, title: Message::OwnRules.to_string(), summary: String::new() };
    let presets = if rules.is_simple() { &[] } else { Preset::ALL };
    [own].into_iter().chain(presets.iter().map(entry)).collect()
}
