//! Building, selling, mortgaging and lifting, one deed at a time.

use monopoly_core::{Action, Deeds, Level, Money, PlayerId, Question, Square, View};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::interface::{Context, Dialog, Reply};
use crate::command::{Command, DeedTask};
use crate::panel::{by_set, set_mark};
use crate::widget::{Cursor, Page, fit, spread};
use crate::{Key, theme};

const NAME_COLUMNS: usize = 26;
const STATE_COLUMNS: usize = 10;
const COST_COLUMNS: usize = 18;

/// A player's deeds, to build on, sell from, mortgage or unmortgage.
pub(super) struct DeedList {
    task: DeedTask,
    me: PlayerId,
    deeds: Vec<Square>,
    cursor: Cursor,
}

impl DeedList {
    /// `me` has at least one deed.
    pub(super) fn new(task: DeedTask, view: View<'_>, me: PlayerId) -> Self {
        let deeds = by_set(view, view.deeds(me));
        let possible = deeds.iter().copied().find(|&deed| task.check(view, deed).is_ok());
        let mut deed_list = Self { task, me, deeds, cursor: Cursor(0) };
        let in_a_set = view.complete_streets(me).first();
        deed_list.go_to(deed_list.least_needed(view).or(possible).or(in_a_set));
        deed_list
    }

    /// While raising money, what the player can best do without.
    fn least_needed(&self, view: View<'_>) -> Option<Square> {
        match view.next_to_raise(self.me).filter(|_| self.task == DeedTask::Raise)? {
            Action::Sell(deed) | Action::Mortgage(deed) => Some(deed),
            _ => None,
        }
    }

    fn go_to(&mut self, deed: Option<Square>) {
        let place = self.deeds.iter().position(|&listed| Some(listed) == deed);
        self.cursor = place.map_or(self.cursor, Cursor);
    }

    fn chosen(&self) -> Square {
        self.deeds[self.cursor.0]
    }

    /// The cash that is still to be found for the debt or the purchase at hand.
    fn shortfall(&self, view: View<'_>) -> Option<Money> {
        let target = match view.decision()?.question() {
            Question::Debt(bill) => bill.amount,
            Question::Buy(deed) => view.board().price(deed),
            _ => return None,
        };
        Some(target - view.cash(self.me)).filter(|&short| short > Money::ZERO)
    }

    fn line(&self, deed: Square, context: &Context<'_>) -> Line<'static> {
        let (view, words) = (context.session.view(), &context.session.names.words);
        let state = match view.level(deed) {
            _ if view.mortgaged().contains(deed) => Span::styled("mortgaged ", theme::BAD),
            Level::BARE => Span::raw(fit("", STATE_COLUMNS)),
            level => Span::styled(fit(&level.to_string(), STATE_COLUMNS), theme::GOOD),
        };
        let (cost, style) = match self.cash_change(view, deed) {
            Some(change) if change < Money::ZERO => {
                (spread("costs", &words.money(-change), 14), theme::STRONG)
            }
            Some(change) => (spread("raises", &words.money(change), 14), theme::STRONG),
            None => (String::new(), theme::FAINT),
        };
        let name = format!(" {}", fit(&words.square(deed), NAME_COLUMNS));
        let cost = Span::styled(fit(&cost, COST_COLUMNS), Style::new());
        Line::from(vec![set_mark(view, deed), Span::styled(name, style.not_bold()), state, cost])
    }

    /// What the task would do to the player's cash, found by doing it to a copy of the game.
    fn cash_change(&self, view: View<'_>, deed: Square) -> Option<Money> {
        self.task.check(view, deed).ok()?;
        let mut copy = view.imagine(0);
        copy.apply(self.task.action(view, deed), &mut ()).ok()?;
        Some(copy.view().cash(self.me) - view.cash(self.me))
    }
}

impl Dialog for DeedList {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply {
        self.cursor.handle_key(key, self.deeds.len());
        match key {
            Key::Enter => {
                Reply::Run(Command::Act(self.task.action(context.session.view(), self.chosen())))
            }
            Key::Esc => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, words) = (context.session.view(), &context.session.names.words);
        let ((title, verb), mut aside) = (title_and_verb(self.task), context.cash_of(self.me));
        if let Some(short) = self.shortfall(view) {
            aside += &format!(", {} short", words.money(short));
        }
        context.frame(page, title, &aside, &[("↑↓", "choose"), ("Enter", verb), ("Esc", "done")]);
        if let (Err(reason), None) = (self.task.check(view, self.chosen()), context.notice) {
            let why = format!("Not this one: {}.", words.refusal(&reason).trim_end_matches('.'));
            page.paragraph_below(Line::styled(why, theme::FAINT));
        }
        page.list(
            self.deeds.iter().map(|&deed| self.line(deed, context)).collect(),
            Some(self.cursor),
        );
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.chosen().into()
    }

    /// Moves on round the set, so that Enter, Enter, Enter builds evenly.
    fn is_done_after_acting(&mut self, context: &Context<'_>) -> bool {
        let view = context.session.view();
        let set = view.board().whole_set(self.chosen()) & view.deeds(self.me);
        let next = set.iter().find(|&deed| self.task.check(view, deed).is_ok());
        self.go_to(self.least_needed(view).or(next));
        self.task == DeedTask::Raise && self.shortfall(view).is_none()
    }
}

/// The title of the list, and what Enter does in it.
fn title_and_verb(task: DeedTask) -> (&'static str, &'static str) {
    match task {
        DeedTask::Build => ("Build", "build one"),
        DeedTask::Sell => ("Sell buildings", "sell one"),
        DeedTask::Mortgage => ("Mortgage", "mortgage"),
        DeedTask::Lift => ("Unmortgage", "lift the mortgage"),
        DeedTask::Raise => ("Raise money", "sell or mortgage"),
    }
}
