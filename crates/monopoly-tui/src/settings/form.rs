//! The form that changes rules and settings, before a game or during one.

use monopoly_core::{Ruleset, Setting};
use monopoly_session::Message::{self, *};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{GameRules, Preferences, Row};
use crate::widget::{Cursor, Field, KeyBar, Notice, Page, fit};
use crate::{Key, theme};

const LABEL_COLUMNS: usize = 44;
const LONGEST_VALUE: usize = 12;
const PAGE_NAMES: [Message; 2] = [GameRules, SystemSettings];

/// Two pages of settings, one of which may be being typed.
#[derive(Debug, Default)]
pub(crate) struct Form {
    page: usize,
    cursor: Cursor,
    typing: Option<Field>,
}

/// What the form asks its caller to do after a key.
pub(crate) enum Answer {
    Nothing,
    Set(Row, String),
    Save,
    Close,
}

impl Form {
    pub(crate) fn press(&mut self, key: Key, rules: &Ruleset, prefs: &Preferences) -> Answer {
        let rows = &Row::pages(rules)[self.page];
        let row = rows[self.cursor.0];
        if let Some(field) = &mut self.typing {
            let answer = match key {
                Key::Enter => Answer::Set(row, field.text().to_owned()),
                Key::Esc => Answer::Nothing,
                _ => {
                    field.handle_key(key);
                    return Answer::Nothing;
                }
            };
            self.typing = None;
            return answer;
        }
        let value = row.value(rules, &prefs.system);
        match (key.lowercase(), row.next_choice(&value)) {
            (Key::Esc | Key::Char('!'), _) => return Answer::Close,
            (Key::Char('s'), _) => return Answer::Save,
            (Key::Tab | Key::BackTab | Key::Left | Key::Right, _) => {
                (self.page, self.cursor) = (1 - self.page, Cursor(0));
            }
            (Key::Enter | Key::SPACE, Some(next)) => return Answer::Set(row, next.into()),
            (Key::Enter | Key::SPACE, None) => {
                self.typing = Some(Field::of_text(value, LONGEST_VALUE));
            }
            (Key::Char(digit @ '0'..='9'), None) => {
                self.typing.insert(Field::of_text("", LONGEST_VALUE)).handle_key(Key::Char(digit));
            }
            _ => drop(self.cursor.handle_key(key, rows.len())),
        }
        Answer::Nothing
    }

    /// The value being typed, if any.
    pub(crate) fn field(&mut self) -> Option<&mut Field> {
        self.typing.as_mut()
    }

    pub(crate) fn draw(
        &self,
        page: &mut Page<'_>,
        game_rules: &GameRules,
        prefs: &Preferences,
        notice: Option<&Notice>,
    ) {
        let rows = &Row::pages(&game_rules.rules)[self.page];
        page.frame(MenuSettings, "", &self.keys(prefs));
        let tab = |(index, name): (usize, Message)| {
            if index == self.page {
                format!("[{name}] ").bold()
            } else {
                Span::styled(format!(" {name}  "), theme::FAINT)
            }
        };
        page.row(PAGE_NAMES.into_iter().enumerate().map(tab).collect::<Line>());
        page.notice(notice);
        let mut foot = page.bottom(3);
        foot.row("");
        foot.paragraph(Line::styled(rows[self.cursor.0].meaning(), theme::FAINT));

        let line = |(index, &row): (usize, &Row)| {
            let depends_on_players = row == Row::Rule(Setting::StalemateReset)
                && game_rules.defaulted.contains(&Setting::StalemateReset);
            let value = match &self.typing {
                Some(field) if index == self.cursor.0 => field.span(),
                _ if depends_on_players => Span::styled(WhileOnlyComputersPlay, theme::STRONG),
                _ => Span::styled(row.value(&game_rules.rules, &prefs.system), theme::STRONG),
            };
            Line::from(vec![fit(&row.label(), LABEL_COLUMNS).into(), value])
        };
        page.list(rows.iter().enumerate().map(line).collect(), Some(self.cursor));
    }

    fn keys(&self, prefs: &Preferences) -> KeyBar {
        if self.typing.is_some() {
            return KeyBar::of(&[
                ("Type", KeyTheNewValue),
                ("Enter", KeySetIt),
                ("Esc", KeyCancel),
            ]);
        }
        let file = prefs.settings_file.file_name().unwrap_or_default().to_string_lossy();
        KeyBar::of(&[("↑↓", KeyChoose), ("Enter", KeyChange), ("Tab", KeyOtherPage)])
            .with("S", KeySaveTo { path: file.into() })
            .with("Esc", KeyBack)
    }
}
