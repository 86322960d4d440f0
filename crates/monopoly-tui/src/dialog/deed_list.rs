//! Building, selling, mortgaging and lifting, one deed at a time.

use monopoly_core::{
    Action, Deeds, IllegalAction, Level, Money, PlayerId, Question, Set, Square, View,
};
use monopoly_session::Message::{self, *};
use ratatui::text::{Line, Span};

use super::interface::{Context, Dialog, Reply};
use crate::command::{Command, DeedTask};
use crate::panel::{by_set, set_mark};
use crate::widget::{Cursor, Page, fit, width};
use crate::{Key, theme};

const WIDEST_NAME: usize = 26;
const STATE_COLUMNS: usize = 9;
/// The cursor, the set's mark and a space, which come before each name.
const MARGIN: usize = 4;

/// A player's deeds, to build on, sell from, mortgage or unmortgage.
pub(super) struct DeedList {
    task: DeedTask,
    me: PlayerId,
    deeds: Vec<Square>,
    cursor: Cursor,
    /// Once the player has moved the cursor himself, it keeps to the set that he chose.
    has_chosen: bool,
}

impl DeedList {
    /// `me` has at least one deed.
    pub(super) fn new(task: DeedTask, view: View<'_>, me: PlayerId) -> Self {
        let deeds = by_set(view, view.deeds(me));
        let mut list = Self { task, me, deeds, cursor: Cursor(0), has_chosen: false };
        list.go_to(list.suggestion(view, view.deeds(me)).or(view.complete_streets(me).first()));
        list
    }

    /// The deed, of those `among`, that the player most likely wants next.
    fn suggestion(&self, view: View<'_>, among: Deeds) -> Option<Square> {
        let listed = self.deeds.iter().copied().filter(|&deed| among.contains(deed));
        let mut possible = listed.clone().filter(|&deed| self.task.check(view, deed).is_ok());
        match (self.task, view.next_to_raise(self.me)) {
            (DeedTask::Build, _) => {
                let next_in_line = listed.filter(|&street| self.lacks_only_means(view, street));
                view.best_to_build_on(possible.collect())
                    .or_else(|| view.best_to_build_on(next_in_line.collect()))
            }
            (DeedTask::Raise, Some(Action::Sell(deed) | Action::Mortgage(deed))) => Some(deed),
            _ => possible.next(),
        }
    }

    /// Whether only cash, or the bank's stock, stands in the way of building on `street`.
    fn lacks_only_means(&self, view: View<'_>, street: Square) -> bool {
        use IllegalAction::{NoHotels, NoHouses, ShortOfCash};
        matches!(self.task.check(view, street), Err(ShortOfCash(_) | NoHouses | NoHotels))
    }

    fn go_to(&mut self, deed: Option<Square>) {
        let place = self.deeds.iter().position(|&listed| Some(listed) == deed);
        self.cursor = place.map_or(self.cursor, Cursor);
    }

    fn chosen(&self) -> Square {
        self.deeds[self.cursor.0]
    }

    /// What Enter asks for. Where a set cannot be built on at all, that is the street which is next
    /// in line, so that the refusal names the real cause and not the rule of even building.
    fn action(&self, view: View<'_>) -> Action {
        let chosen = self.chosen();
        let mut set = view.board().whole_set(chosen).iter();
        let blocked = match (self.task, self.task.check(view, chosen)) {
            (DeedTask::Build, Err(IllegalAction::Uneven)) => {
                set.find(|&street| self.lacks_only_means(view, street))
            }
            _ => None,
        };
        self.task.action(view, blocked.unwrap_or(chosen))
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

    /// The headings, and a row for each deed.
    fn draw_rows(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, words) = (context.shown.view(), &context.shown.names.words);
        let figures = |&deed: &Square| {
            let cash = self.cash_change(view, deed).map(|change| words.money(change));
            [self.rent(deed, context), cash.unwrap_or_default()]
        };
        let is_spending = matches!(self.task, DeedTask::Build | DeedTask::Lift);
        let headings = [DeedRent, if is_spending { ColumnCosts } else { ColumnRaises }]
            .map(|it| it.to_string());
        let figures: Vec<[String; 2]> = self.deeds.iter().map(figures).collect();
        let widest = |column: usize| {
            figures.iter().chain([&headings]).map(|row| width(&row[column])).max().unwrap_or(0)
        };
        let (rents, sums) = (widest(0), widest(1));
        let aligned = |[rent, sum]: &[String; 2]| format!(" {rent:>rents$}  {sum:>sums$}");
        let taken = MARGIN + 1 + STATE_COLUMNS + width(&aligned(&headings));
        let name_columns = page.columns().saturating_sub(taken).min(WIDEST_NAME);

        let indent = " ".repeat(MARGIN + name_columns + 1 + STATE_COLUMNS);
        page.row(Line::styled(indent + &aligned(&headings), theme::FAINT));
        let line = |(&deed, figures): (&Square, &[String; 2])| {
            let is_possible = self.task.check(view, deed).is_ok();
            let style = if is_possible { theme::STRONG.not_bold() } else { theme::FAINT };
            let name = Span::styled(format!(" {} ", fit(&words.square(deed), name_columns)), style);
            let figures = Span::styled(aligned(figures), style);
            Line::from(vec![set_mark(view, deed), name, state(view, deed), figures])
        };
        page.list(self.deeds.iter().zip(&figures).map(line).collect(), Some(self.cursor));
    }

    /// The rent of `deed` now, and when building, what one more building would make it.
    fn rent(&self, deed: Square, context: &Context<'_>) -> String {
        let (view, words) = (context.shown.view(), &context.shown.names.words);
        let at = |tier| words.money(view.board().rent(deed, tier, 1));
        let now = at(view.rent_tier(deed));
        match view.tier_after_building(deed).filter(|_| self.task == DeedTask::Build) {
            _ if view.mortgaged().contains(deed) => String::new(),
            _ if view.board().set_of(deed) == Some(Set::Utilities) => {
                TimesDice { text: now }.to_string()
            }
            Some(next) => format!("{now} → {}", at(next)),
            None => now,
        }
    }

    /// What the task would cost or raise on `deed`.
    fn cash_change(&self, view: View<'_>, deed: Square) -> Option<Money> {
        match self.task {
            DeedTask::Build => {
                view.tier_after_building(deed).map(|_| view.board().house_cost(deed))
            }
            DeedTask::Lift => {
                view.mortgaged().contains(deed).then(|| view.ruleset().lifting_cost(deed))
            }
            // Selling a hotel in a shortage sells houses too, so it is tried on a copy of the game.
            DeedTask::Sell | DeedTask::Mortgage | DeedTask::Raise => {
                let mut copy = view.imagine(0);
                copy.apply(self.task.action(view, deed), &mut ()).ok()?;
                Some(copy.view().cash(self.me) - view.cash(self.me))
            }
        }
    }
}

impl Dialog for DeedList {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply {
        self.has_chosen |= self.cursor.handle_key(key, self.deeds.len());
        match key {
            Key::Enter => Reply::Run(Command::Act(self.action(context.shown.view()))),
            Key::Esc => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, words) = (context.shown.view(), &context.shown.names.words);
        let ((title, verb), mut aside) = (title_and_verb(self.task), context.cash_of(self.me));
        if let Some(short) = self.shortfall(view) {
            aside = words.say(CashAndShortfall { amount: view.cash(self.me), short });
        }
        context.frame(page, title, &aside, &[("↑↓", KeyChoose), ("Enter", verb), ("Esc", KeyDone)]);
        if let (Err(reason), None) = (view.check(self.action(view)), context.notice) {
            let why = words.say(NotThisOne { refusal: reason });
            page.paragraph_below(Line::styled(why, theme::FAINT));
        }
        self.draw_rows(page, context);
    }

    fn marked(&self, _: &Context<'_>) -> Deeds {
        self.chosen().into()
    }

    /// Moves the cursor on, so that Enter can be pressed again and again.
    fn is_done_after_acting(&mut self, context: &Context<'_>) -> bool {
        let view = context.shown.view();
        let is_free = self.task == DeedTask::Build && !self.has_chosen;
        let among =
            if is_free { view.deeds(self.me) } else { view.board().whole_set(self.chosen()) };
        self.go_to(self.suggestion(view, among));
        self.task == DeedTask::Raise && self.shortfall(view).is_none()
    }
}

fn state(view: View<'_>, deed: Square) -> Span<'static> {
    match view.level(deed) {
        _ if view.mortgaged().contains(deed) => Span::styled(Mortgaged, theme::BAD),
        Level::BARE => Span::raw(fit("", STATE_COLUMNS)),
        level => Span::styled(
            fit(&Message::Level { level: level.get() }.to_string(), STATE_COLUMNS),
            theme::GOOD,
        ),
    }
}

/// The title of the list, and what Enter does in it.
fn title_and_verb(task: DeedTask) -> (Message, Message) {
    match task {
        DeedTask::Build => (TitleBuild, KeyBuildOne),
        DeedTask::Sell => (TitleSellBuildings, KeySellOne),
        DeedTask::Mortgage => (TitleMortgage, KeyMortgage),
        DeedTask::Lift => (TitleUnmortgage, KeyLiftTheMortgage),
        DeedTask::Raise => (TitleRaiseMoney, KeySellOrMortgage),
    }
}
