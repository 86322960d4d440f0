//! Drawing the set-up screen, and the lists that open from it.

use monopoly_core::{PlayerId, Set};
use monopoly_report::{counted, safe, titles};
use ratatui::text::{Line, Span};

use super::seat::{ListedAiFile, describe};
use super::{Item, OTHER_ROWS, Overlay, SEATS, SetupScreen};
use crate::help::draw_help;
use crate::settings::Preferences;
use crate::theme;
use crate::widget::{Cursor, KeyBar, Page, fit};

const TITLE: &str = "MONOPOLY";
const ABOUT_SEATS: &str = "Turns go in this order. ← and → make the seat a person's or a computer's, and Backspace empties it.";
const LABEL_COLUMNS: usize = 24;
/// The rows that the screen fills, with no margin above its title.
const FULL_ROWS: usize = 24;

impl SetupScreen {
    pub(crate) fn draw(&self, page: &mut Page<'_>, prefs: &Preferences) {
        let notice = self.notice.as_ref();
        let mut list = |title, verb, lines, cursor: &Cursor| {
            page.frame(
                title,
                "",
                &KeyBar::of(&[("↑↓", "choose"), ("Enter", verb), ("Esc", "back")]),
            );
            page.notice(notice);
            page.list(lines, Some(*cursor));
        };
        match &self.overlay {
            Some(Overlay::AiFiles(_, files, cursor)) => {
                list("AI files", "seat this player", files.iter().map(ai_line).collect(), cursor);
            }
            Some(Overlay::Saves(saves, cursor)) => {
                let lines = saves.iter().map(|save| save.line.as_str().into()).collect();
                list("Saved games", "resume", lines, cursor);
            }
            Some(Overlay::Records(records, cursor)) => {
                let lines = records.iter().map(|record| record.line.as_str().into()).collect();
                list("Past games", "review", lines, cursor);
            }
            Some(Overlay::Settings(form)) => {
                form.draw(page, &self.next_game.game_rules, prefs, notice);
            }
            Some(Overlay::Help(pager)) => draw_help(page, pager),
            None => self.draw_choices(page),
        }
    }

    fn draw_choices(&self, page: &mut Page<'_>) {
        let tile = |(letter, set): (char, Set)| {
            [Span::styled(format!("  {letter}  "), theme::band(set).bold()), Span::raw(" ")]
        };
        page.top(usize::from(page.rows_left() > FULL_ROWS));
        page.row(TITLE.chars().zip(Set::ALL).flat_map(tile).collect::<Line>().centered());
        page.row("");
        page.frame("Who plays?", "", &self.keys());
        page.notice(self.notice.as_ref());
        let among = |first: usize, rows: usize| {
            self.cursor.0.checked_sub(first).filter(|&row| row < rows).map(Cursor)
        };
        let seats = (0..SEATS).map(|seat| self.line(Item::Seat(seat))).collect();
        page.top(SEATS + 1).list(seats, among(0, SEATS));
        page.rule(Span::styled("Which game?", theme::STRONG), "");
        let others = OTHER_ROWS.map(|item| self.line(item)).into();
        page.top(OTHER_ROWS.len() + 1).list(others, among(SEATS, OTHER_ROWS.len()));
        page.paragraph(Line::styled(self.explanation(), theme::FAINT));
    }

    fn line(&self, item: Item) -> Line<'static> {
        let is_chosen = item == self.item();
        let with_arrows = |value: String| match is_chosen {
            true => Span::styled(format!("◄ {value} ►"), theme::STRONG),
            false => Span::raw(format!("  {value}")),
        };
        let labelled = |label, value| Line::from(vec![fit(label, LABEL_COLUMNS).into(), value]);
        match item {
            Item::Seat(place) => {
                let seat = &self.seats[place];
                let name =
                    if is_chosen { seat.name.span() } else { seat.name.text().to_owned().into() };
                let gap = " ".repeat((LABEL_COLUMNS - 3).saturating_sub(name.width()));
                let kind = if seat.is_empty() { "Nobody".into() } else { seat.kind.label() };
                let taken = self.seats[..place].iter().filter(|seat| !seat.is_empty()).count();
                let name = name.patch_style(theme::player(PlayerId::new(taken)));
                Line::from(vec![
                    format!("{}  ", place + 1).into(),
                    name,
                    gap.into(),
                    with_arrows(kind),
                ])
            }
            Item::Edition => labelled("Edition", with_arrows(self.next_game.edition_label())),
            Item::Preset => {
                let rules = match self.next_game.preset() {
                    _ if self.next_game.game_rules.rules.is_simple() => "Its own".into(),
                    (preset, true) => format!("{}, changed", titles::of_preset(preset)),
                    (preset, false) => titles::of_preset(preset).into(),
                };
                labelled("Rules", with_arrows(rules))
            }
            Item::Quick => {
                let is_quick = self.next_game.game_rules.rules.settings().quick_game;
                labelled("Quick game", with_arrows(if is_quick { "Yes" } else { "No" }.into()))
            }
            Item::Settings => "Rules and settings…".into(),
            Item::Resume if self.saved_games == 0 => "Resume a game…".into(),
            Item::Resume => {
                let count = format!("  {}", counted(self.saved_games, "saved game"));
                labelled("Resume a game…", Span::styled(count, theme::GOOD))
            }
            Item::Past if self.past_games == 0 => "Review a past game…".into(),
            Item::Past => {
                let count = format!("  {}", counted(self.past_games, "finished game"));
                labelled("Review a past game…", count.into())
            }
            Item::Start => Span::styled("Start", theme::STRONG).into(),
        }
    }

    /// A line about the chosen row.
    fn explanation(&self) -> String {
        let rules = &self.next_game.game_rules.rules;
        match self.item() {
            Item::Seat(place) => {
                let seat = &self.seats[place];
                seat.kind.about().filter(|_| !seat.is_empty()).unwrap_or(ABOUT_SEATS)
            }
            Item::Edition => titles::of_edition(rules).1,
            Item::Preset if rules.is_simple() => "The simple game has no other rules.",
            Item::Preset => return format!("{}.", self.next_game.preset().0.summary()),
            Item::Quick => "The deeds are dealt out at the start, in equal numbers.",
            Item::Settings => {
                "Starting cash, Free Parking, cheating, the pace of the game and more."
            }
            Item::Resume => "Every game saves itself as it goes.",
            Item::Past => "See where a game was won and lost, and play on from any point of it.",
            Item::Start => "",
        }
        .into()
    }

    fn keys(&self) -> KeyBar {
        let keys = KeyBar::of(&[("↑↓", "move")]);
        let keys = match self.item() {
            Item::Seat(_) => keys
                .with("Type", "a name")
                .with("←→", "who plays")
                .with("F3", "AI file")
                .with("Enter", "next"),
            Item::Edition | Item::Preset | Item::Quick => {
                keys.with("←→", "change").with("Enter", "next")
            }
            Item::Settings | Item::Resume | Item::Past => keys.with("Enter", "open"),
            Item::Start => keys.with("Enter", "start"),
        };
        keys.with("F5", "start")
            .with("F4", "resume")
            .with("F6", "past games")
            .with("!", "settings")
            .with("?", "help")
            .with("Esc", "quit")
    }
}

fn ai_line((file_name, file): &ListedAiFile) -> Line<'static> {
    let about = match file {
        Ok(file) => {
            format!("{} {}", fit(&safe::text(file.name()), 16), describe(file.personality()))
        }
        Err(_) => "cannot be used: Enter says why".into(),
    };
    format!("{} {about}", fit(file_name, 16)).into()
}
