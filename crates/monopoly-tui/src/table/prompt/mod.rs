//! The words and the keys for each question.

mod buying;
mod dealing;
mod owing;

use monopoly_core::{Action, Deeds, Money, Offer, PlayerId, Question, View};
use monopoly_report::Commentary;
use ratatui::text::{Line, Span};

use super::ask::{Ask, Matter};
use super::command::{Binding, Command};
use crate::dialog::{Job, Panel};
use crate::screen::ledger;
use crate::session::Cast;
use crate::widget::{KeyBar, wrap};
use crate::{Key, theme};

/// A question as it is put.
#[derive(Default)]
pub(super) struct Prompt {
    pub(super) lines: Vec<Line<'static>>,
    /// An offer to lay out under the first line.
    pub(super) offer: Option<Offer>,
    /// Keys that are not commands, such as the digits of a bid.
    pub(super) typing: KeyBar,
    pub(super) bindings: Vec<Binding>,
    /// The squares that it is about.
    pub(super) marked: Deeds,
}

/// Puts questions to one player.
struct Asker<'a> {
    view: View<'a>,
    cast: &'a Cast,
    words: &'a Commentary,
    me: PlayerId,
}

impl Prompt {
    pub(super) fn of(ask: &Ask, view: View<'_>, cast: &Cast) -> Self {
        let Some(me) = ask.player() else { return stalemate_warning(ask.seconds_left()) };
        let asker = Asker { view, cast, words: &cast.words, me };
        let Matter::Decision(decision) = ask.matter else {
            return asker.ask("your throw.").with(to_go_on(&Command::BeginTurn, "throw"));
        };
        match decision.question() {
            Question::BeforeThrow => asker.before_throw(),
            Question::InJail => asker.in_jail(),
            Question::LeaveJail => asker.ask("you must leave jail now.").with(asker.ways_out()),
            Question::Buy(deed) => asker.buy(deed),
            Question::Bid(lot) => asker.bid(&lot, ask),
            Question::Debt(bill) => asker.debt(&bill),
            Question::Offer(talks) => asker.offer(&talks),
            Question::LiftReceived(deed) => asker.lift_received(deed),
            Question::FineOrChance(fine) => asker.fine_or_chance(fine),
            Question::Rent(bill) => asker.rent(&bill),
            Question::Notice(bill) => asker.notice(&bill, ask.seconds_left()),
            _ => {
                let go_on = Command::Act(view.default_action());
                asker.ask(&cast.words.decision(&decision)).with(to_go_on(&go_on, "go on"))
            }
        }
    }

    /// The question, without its keys, in rows of that width.
    pub(super) fn rows(&self, view: View<'_>, cast: &Cast, columns: usize) -> Vec<Line<'static>> {
        let mut lines = self.lines.iter().map(|line| wrap(line, columns, 0));
        let terms = self.offer.map(|offer| ledger(view, cast, &offer, columns));
        lines.next().into_iter().chain(terms).chain(lines).flatten().collect()
    }

    fn with(mut self, bindings: impl IntoIterator<Item = Binding>) -> Self {
        self.bindings.extend(bindings);
        self
    }

    fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(notes.into_iter().map(Line::from));
        self
    }

    fn about(self, deeds: impl Into<Deeds>) -> Self {
        Self { marked: deeds.into(), ..self }
    }
}

impl Asker<'_> {
    fn ask(&self, question: &str) -> Prompt {
        let question = Span::styled(format!(", {question}"), theme::STRONG);
        let line = Line::from(vec![self.cast.coloured_name(self.me), question]);
        Prompt { lines: vec![line], ..Prompt::default() }
    }

    fn money(&self, amount: Money) -> String {
        self.words.money(amount)
    }

    fn before_throw(&self) -> Prompt {
        let throw = to_go_on(&Command::Act(Action::Throw), "throw");
        self.ask("your throw.").with(throw).with(self.business())
    }

    /// The jobs that can be done now.
    fn business(&self) -> Vec<Binding> {
        let is_possible = |job: &Job| job.first_possible(self.view, self.me).is_some();
        Job::WITH_KEYS
            .into_iter()
            .filter(is_possible)
            .map(Job::binding)
            .chain([self.deal()])
            .collect()
    }

    fn deal(&self) -> Binding {
        let label = if self.view.may_propose(self.me) { "deal" } else { "" };
        Command::Open(Panel::Partners).on_letter('d', label)
    }

    fn in_jail(&self) -> Prompt {
        let tries = self.view.jail_misses(self.me) + 1;
        self.ask(&format!("you are in jail. This is try {tries} for a double."))
            .with(to_go_on(&Command::Act(Action::Throw), "try"))
            .with(self.ways_out())
            .with(self.business())
    }

    fn ways_out(&self) -> [Binding; 2] {
        let pay = format!("pay {}", self.money(self.view.settings().jail_fine));
        let card = if self.view.jail_cards(self.me) > 0 { "use jail card" } else { "" };
        [act(Action::PayFine, 'f', pay), act(Action::PlayJailCard, 'j', card)]
    }
}

fn act(action: Action, letter: char, label: impl Into<String>) -> Binding {
    Command::Act(action).on_letter(letter, label)
}

fn to_go_on(command: &Command, label: &str) -> [Binding; 2] {
    [command.clone().on(Key::SPACE, label), command.clone().on(Key::Enter, "")]
}

fn stalemate_warning(seconds: u64) -> Prompt {
    let warning = format!("Stalemate: nobody has a winning set. Reset in {seconds} s.");
    Prompt {
        lines: vec![
            Line::styled(warning, theme::BAD),
            Line::from("Everyone will lose a deed, and most of their cash."),
        ],
        typing: KeyBar::of(&[("Any key", "call it off")]),
        ..Prompt::default()
    }
}
