//! Putting the parts of a game's screen together.

use monopoly_session::Message::*;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::GameScreen;
use super::hint::ShownHint;
use super::prompt::KeyedPrompt;
use crate::command::Binding;
use crate::dialog::Context;
use crate::panel::{self, Board};
use crate::playback::Scene;
use crate::settings::Preferences;
use crate::theme;
use crate::widget::{KeyBar, Notice, Page, width, wrap};

/// A long list of deeds is squeezed before the news has fewer rows than this.
const FEWEST_NEWS_ROWS: usize = 5;
/// At most this many columns of deeds fit, which sets the fewest rows that a long list needs.
const MOST_DEED_COLUMNS: usize = 4;

impl GameScreen {
    /// What to draw, and where the log ends in it.
    pub(super) fn scene(&self, prefs: &Preferences) -> (Scene<'_>, usize) {
        let at_rest = || (Scene::at_rest(self.shown.view()), self.shown.log.end());
        self.shown.playback.scene(&prefs.system).unwrap_or_else(at_rest)
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect, prefs: &Preferences) {
        let on_terms = self.hint.as_ref().filter(|hint| hint.terms.is_some());
        let context = Context {
            notice: self.notice.as_ref(),
            hint: on_terms.map_or(&[], ShownHint::lines),
            ..Context::new(&self.shown, prefs)
        };
        let (dialog, prompt) = (self.dialogs.last(), self.prompt(prefs));
        let mut whole = Page::new(buffer, area.inner(Margin::new(1, 0)));
        match (dialog, self.result()) {
            (Some(dialog), _) if dialog.covers_the_board() => {
                return dialog.draw(&mut whole, &context);
            }
            (None, Some(outcome)) => {
                whole.frame(
                    GameOver,
                    &panel::ending(self.shown.view(), &outcome),
                    &Binding::bar(KeyBar::default(), &prompt.bindings),
                );
                whole.paragraph_below(self.record_line());
                return panel::draw_result(whole, &self.shown, &outcome, prefs.has_colour);
            }
            _ => {}
        }

        let (scene, names) = (self.scene(prefs).0, &self.shown.names);
        let board = Board {
            scene,
            names,
            marked: dialog.map_or(prompt.marked, |dialog| dialog.marked(&context)),
            shows_owners: prefs.system.display_owner,
            has_colour: prefs.has_colour,
        };
        let middle = board.draw_with_holdings(buffer, area);
        let mut middle = Page::new(buffer, middle);
        match dialog {
            Some(dialog) => dialog.draw(&mut middle, &context),
            None => self.draw_middle(middle, prompt, prefs),
        }
    }

    /// From the top: the news, the question and its keys, the deeds, the dice and the cash.
    fn draw_middle(&self, mut page: Page<'_>, prompt: KeyedPrompt, prefs: &Preferences) {
        let ((scene, log_end), names) = (self.scene(prefs), &self.shown.names);
        let (view, columns) = (scene.view, page.columns());
        let heading = match view.on_turn() {
            _ if view.settings().act_between_turns
                && view.is_between_turns()
                && view.turns() > 0 =>
            {
                Line::styled(BetweenTurns, theme::STRONG)
            }
            player => names.naming(player, &names.words.say(TurnOf { player }), Style::new()),
        };
        let status = self.status(&scene, columns.saturating_sub(heading.width() + 2), prefs);
        page.rule(heading, status);
        let general = Binding::bar(KeyBar::default(), &self.general_bindings(prefs));
        // Keys that do not fit on one row are listed in the menu and the help.
        page.bottom(1).rows(general.rows(columns));

        let mut question = prompt.rows(view, names, columns);
        let answer = self.notice.iter().flat_map(|notice| wrap(&notice.line(), columns, 0));
        let keys: Vec<Line> =
            answer.chain(Binding::bar(prompt.typing, &prompt.bindings).rows(columns)).collect();
        question.truncate(page.rows_left().saturating_sub(keys.len()));
        question.extend(keys);
        let hint = panel::hint_rows(self.hint.as_ref().map_or(&[], ShownHint::lines), columns);
        // A large deal, or a hint about one, takes the room of everything else.
        if question.len() + hint.len() + panel::rows_for_cash_and_dice(&page, &scene)
            < page.rows_left()
        {
            panel::draw_cash_and_dice(&mut page, &scene, names);
            self.draw_holdings(&mut page, &scene, (question.len(), hint.len()), prefs);
        }
        let tint = if self.pending.is_some() { theme::QUESTION } else { Style::new() };
        page.rows_below(question.into_iter().map(|row| row.patch_style(tint)).collect());
        page.rows_below(hint);
        panel::draw_news(page, self.shown.log.until(log_end));
    }

    /// One player's deeds and worth, leaving that many rows for the question and the hint.
    fn draw_holdings(
        &self,
        page: &mut Page<'_>,
        scene: &Scene<'_>,
        (question, hint): (usize, usize),
        prefs: &Preferences,
    ) {
        let (view, names, columns) = (scene.view, &self.shown.names, page.columns());
        let shown = self.inspected.unwrap_or_else(|| self.current_player(prefs));
        let room = page.rows_left().saturating_sub(question + 1);
        let spare = room.saturating_sub(FEWEST_NEWS_ROWS);
        let least = view.deeds(shown).len().div_ceil(MOST_DEED_COLUMNS);
        // The same height for everyone, so that the news does not jump from turn to turn.
        let tallest =
            view.players().iter().map(|player| panel::rows_for_deeds(view, player, columns));
        let rows = tallest.max().unwrap_or(0).min(spare).max(least);
        let rows = if rows + hint > room { 0 } else { rows };
        panel::draw_deeds(page.bottom(rows), view, names, shown);
        panel::draw_assets(&mut page.bottom(1), scene, names, shown);
    }

    /// Where the record of the finished game is.
    fn record_line(&self) -> Line<'static> {
        match &self.record_file {
            Some(Ok(file)) => {
                Line::styled(RecordIsAt { path: file.display().to_string() }, theme::FAINT)
            }
            Some(Err(reason)) => Notice::warning(RecordNotKept { text: reason.clone() }).line(),
            None => Line::default(),
        }
    }

    /// The round, after as many flags as fit in that many `columns`, the most urgent first.
    fn status(&self, scene: &Scene<'_>, columns: usize, prefs: &Preferences) -> Line<'static> {
        let flags = [
            (self.is_paused, FlagPaused),
            (self.shown.playback.waits_for_key(&prefs.system), FlagPressAKey),
            (self.autosave_failure.is_some(), FlagNotSaved),
        ];
        let flags = flags.into_iter().filter(|&(is_up, _)| is_up).map(|(_, flag)| flag.to_string());
        let view = self.shown.view();
        let waiting = view.players_in().iter().filter(|&player| view.has_asked_to_act(player));
        let waiting: Vec<String> = waiting.map(|it| self.shown.names.letter(it).into()).collect();
        let waiting =
            (!waiting.is_empty()).then(|| FlagStepsIn { text: waiting.join("+") }.to_string());
        let flags = flags.chain(waiting).chain(self.shown.playback.speed_in_words());
        let text = match (scene.view.round(), scene.view.settings().max_rounds) {
            (round, _) if scene.view.is_time_called() => InLastRound { round }.to_string(),
            (round, 0) => InRound { round }.to_string(),
            (round, last) => InRoundOf { round, last }.to_string(),
        };
        let round = match self.shown.minutes_left() {
            Some(left) => WithMinutesLeft { text, count: left.into() }.to_string(),
            None => text,
        };
        let mut room = columns.saturating_sub(width(&round));
        let flags = flags.map(|flag| Span::styled(flag + "  ", theme::KEY));
        let fits =
            |flag: &Span<'_>| room.checked_sub(flag.width()).map(|left| room = left).is_some();
        flags.filter(fits).chain([round.into()]).collect()
    }
}
