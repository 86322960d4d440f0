//! Building, selling, mortgaging and lifting, one deed at a time.

use monopoly_core::{Action, Deeds, IllegalAction, Level, Money, PlayerId, Question, Square, View};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Context, Dialog, Opening, Panel, Reply, not_now};
use crate::screen::{by_set, chip};
use crate::table::{Binding, Command};
use crate::widget::{Cursor, Notice, Page, fit, spread};
use crate::{Key, theme};

const NAME_COLUMNS: usize = 26;
const STATE_COLUMNS: usize = 10;
const COST_COLUMNS: usize = 18;

/// What a player has come to do with his deeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Build,
    Sell,
    Mortgage,
    Lift,
    /// Sell or mortgage, for a debt or a purchase.
    Raise,
}

impl Job {
    /// Those that a player starts by himself.
    pub(crate) const WITH_KEYS: [Self; 4] = [Self::Build, Self::Sell, Self::Mortgage, Self::Lift];

    /// Its key, which is the first letter of its name.
    pub(crate) fn binding(self) -> Binding {
        let (letter, label) = match self {
            Self::Build => ('b', "build"),
            Self::Sell => ('s', "sell"),
            Self::Mortgage => ('m', "mortgage"),
            Self::Lift => ('u', "unmortgage"),
            Self::Raise => ('r', "raise money"),
        };
        Command::Open(Panel::Estate(self)).on_letter(letter, label)
    }

    /// The first deed of `player` that this job can be done to now.
    pub(crate) fn first_possible(self, view: View<'_>, player: PlayerId) -> Option<Square> {
        let mut deeds = by_set(view, view.deeds(player)).into_iter();
        deeds.find(|&deed| self.check(view, deed).is_ok())
    }

    fn action(self, view: View<'_>, deed: Square) -> Action {
        match self {
            Self::Build => Action::Build(deed),
            Self::Sell => Action::Sell(deed),
            Self::Raise if view.built().contains(deed) => Action::Sell(deed),
            Self::Mortgage | Self::Raise => Action::Mortgage(deed),
            Self::Lift => Action::Lift(deed),
        }
    }

    fn check(self, view: View<'_>, deed: Square) -> Result<(), IllegalAction> {
        view.check(self.action(view, deed))
    }

    /// Its title, and what Enter does.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Build => ("Build", "build one"),
            Self::Sell => ("Sell buildings", "sell one"),
            Self::Mortgage => ("Mortgage", "mortgage"),
            Self::Lift => ("Unmortgage", "lift the mortgage"),
            Self::Raise => ("Raise money", "sell or mortgage"),
        }
    }
}

/// A player's deeds, to do one job to.
pub(super) struct Estate {
    job: Job,
    me: PlayerId,
    deeds: Vec<Square>,
    cursor: Cursor,
}

impl Estate {
    pub(super) fn open(job: Job, opening: &Opening<'_>) -> Result<Self, Notice> {
        let (me, view) = (opening.decider()?, opening.session.view());
        let deeds = by_set(view, view.deeds(me));
        let first = *deeds.first().ok_or_else(|| Notice::refusal("you have no deeds"))?;
        if job.check(view, first) == Err(IllegalAction::NotNow) {
            return Err(not_now());
        }
        let mut estate = Self { job, me, deeds, cursor: Cursor(0) };
        let in_a_set = view.complete_streets(me).first();
        estate.go_to(estate.least_missed(view).or(job.first_possible(view, me)).or(in_a_set));
        Ok(estate)
    }

    /// While raising money, what the player can best do without.
    fn least_missed(&self, view: View<'_>) -> Option<Square> {
        match view.next_to_raise(self.me).filter(|_| self.job == Job::Raise)? {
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
        let (view, words) = (context.session.view(), &context.session.cast.words);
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
        Line::from(vec![chip(view, deed), Span::styled(name, style.not_bold()), state, cost])
    }

    /// What the job would do to the player's cash, found by doing it to a copy of the game.
    fn cash_change(&self, view: View<'_>, deed: Square) -> Option<Money> {
        self.job.check(view, deed).ok()?;
        let mut copy = view.imagine(0);
        copy.apply(self.job.action(view, deed), &mut ()).ok()?;
        Some(copy.view().cash(self.me) - view.cash(self.me))
    }
}

impl Dialog for Estate {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply {
        self.cursor.steer(key, self.deeds.len());
        match key {
            Key::Enter => {
                Reply::Run(Command::Act(self.job.action(context.session.view(), self.chosen())))
            }
            Key::Esc => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        let (view, words) = (context.session.view(), &context.session.cast.words);
        let ((title, verb), mut aside) = (self.job.words(), context.cash_of(self.me));
        if let Some(short) = self.shortfall(view) {
            aside += &format!(", {} short", words.money(short));
        }
        context.frame(page, title, &aside, &[("↑↓", "choose"), ("Enter", verb), ("Esc", "done")]);
        if let (Err(reason), None) = (self.job.check(view, self.chosen()), context.notice) {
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
        let next = set.iter().find(|&deed| self.job.check(view, deed).is_ok());
        self.go_to(self.least_missed(view).or(next));
        self.job == Job::Raise && self.shortfall(view).is_none()
    }
}
