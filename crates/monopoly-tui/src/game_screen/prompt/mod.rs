//! The words and the keys for each question.

mod buying;
mod dealing;
mod moving;
mod owing;
mod shortage;

use monopoly_core::{Action, Deeds, Money, Offer, PlayerId, Question, Square, View};
use monopoly_report::Commentary;
use ratatui::text::{Line, Span};

use super::pending::{Awaited, Pending};
use crate::command::{Binding, Command, DeedTask, DialogKind};
use crate::names::Names;
use crate::panel::offer_rows;
use crate::widget::{Cursor, Field, KeyBar, list_rows, wrap};
use crate::{Key, theme};

/// A longer list of choices scrolls.
const MOST_CHOICE_ROWS: usize = 5;

/// A question as it is shown: its text and its keys.
#[derive(Default)]
pub(super) struct Prompt {
    pub(super) lines: Vec<Line<'static>>,
    /// An offer to lay out under the first line.
    pub(super) offer: Option<Offer>,
    /// Rows to choose among, under the lines, and which is chosen.
    pub(super) choices: Option<(Vec<Line<'static>>, Cursor)>,
    /// Keys that are not commands, such as the digits of a bid.
    pub(super) typing: KeyBar,
    pub(super) bindings: Vec<Binding>,
    /// The squares that it is about.
    pub(super) marked: Deeds,
}

/// Writes the prompts for one player.
struct PromptWriter<'a> {
    view: View<'a>,
    names: &'a Names,
    words: &'a Commentary,
    me: PlayerId,
}

impl Prompt {
    pub(super) fn of(pending: &Pending, view: View<'_>, names: &Names) -> Self {
        let Some(me) = pending.player() else { return stalemate_warning(pending.seconds_left()) };
        let writer = PromptWriter { view, names, words: &names.words, me };
        let Awaited::Decision(decision) = pending.awaited else {
            return writer.ask("your throw.").with(on_space_or_enter(&Command::BeginTurn, "throw"));
        };
        match decision.question() {
            Question::BeforeThrow => writer.before_throw(),
            Question::InJail => writer.in_jail(),
            Question::LeaveJail => writer.ask("you must leave jail now.").with(writer.ways_out()),
            Question::Buy(deed) => writer.buy(deed),
            Question::Bid(lot) => writer.bid(&lot, pending),
            Question::Debt(bill) => writer.debt(&bill),
            Question::Offer(talks) => writer.offer(&talks),
            Question::LiftReceived(deed) => writer.lift_received(deed),
            Question::FineOrChance(fine) => writer.fine_or_chance(fine),
            Question::Rent(bill) => writer.rent(&bill),
            Question::Notice(bill) => writer.notice(&bill, pending.seconds_left()),
            Question::BetweenTurns => writer.between_turns(),
            Question::Bus(_) => {
                writer.choose_move("the Bus goes by either die, or by both.", pending)
            }
            Question::Triple(_) => writer.choose_move("a triple takes you to any square.", pending),
            Question::WantBuildings(shortage) => writer.want(&shortage, pending),
            Question::BidToBuild(lot) => writer.bid_to_build(&lot, pending),
            Question::PlaceBuilding(building) => writer.place(building, pending),
        }
    }

    /// The question, without its keys, in rows of that width.
    pub(super) fn rows(&self, view: View<'_>, names: &Names, columns: usize) -> Vec<Line<'static>> {
        let mut lines = self.lines.iter().map(|line| wrap(line, columns, 0));
        let terms = self.offer.map(|offer| offer_rows(view, names, &offer, columns));
        let choices = self.choices.clone();
        let choices = choices.map(|(rows, cursor)| list_rows(rows, Some(cursor), MOST_CHOICE_ROWS));
        lines.next().into_iter().chain(terms).chain(lines).chain(choices).flatten().collect()
    }

    fn with(mut self, bindings: impl IntoIterator<Item = Binding>) -> Self {
        self.bindings.extend(bindings);
        self
    }

    fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(notes.into_iter().map(Line::from));
        self
    }

    /// Ends the question with the number being typed.
    fn typing(mut self, number: &Field, what: &str) -> Self {
        self.lines[0].push_span(number.span());
        Self { typing: KeyBar::of(&[("0-9 ↑↓", what)]), ..self }
    }

    /// Lists the squares of `pending`, with a `row` for each, and marks the chosen one.
    fn choosing(self, pending: &Pending, row: impl Fn(Square) -> Line<'static>) -> Self {
        Self {
            choices: Some((pending.squares.iter().copied().map(row).collect(), pending.cursor)),
            typing: KeyBar::of(&[("↑↓", "choose")]),
            marked: pending.chosen().into_iter().collect(),
            ..self
        }
    }

    fn about(self, deeds: impl Into<Deeds>) -> Self {
        Self { marked: deeds.into(), ..self }
    }
}

impl PromptWriter<'_> {
    fn ask(&self, question: &str) -> Prompt {
        let question = Span::styled(format!(", {question}"), theme::STRONG);
        let line = Line::from(vec![self.names.coloured_name(self.me), question]);
        Prompt { lines: vec![line], ..Prompt::default() }
    }

    fn money(&self, amount: Money) -> String {
        self.words.money(amount)
    }

    fn currency(&self) -> String {
        monopoly_report::safe::text(self.view.ruleset().currency()).into()
    }

    fn before_throw(&self) -> Prompt {
        let throw = on_space_or_enter(&Command::Act(Action::Throw), "throw");
        self.ask("your throw.").with(throw).with(self.deed_tasks_and_deal())
    }

    fn between_turns(&self) -> Prompt {
        let next = match self.view.on_turn() {
            next if next == self.me => "your turn".into(),
            next => format!("{}'s turn", self.names.name(next)),
        };
        self.ask(&format!("you may act before {next}."))
            .with(on_space_or_enter(&Command::Act(Action::Decline), "done"))
            .with(self.deed_tasks_and_deal())
    }

    /// The keys for whatever the player can do with his deeds now.
    fn deed_tasks_and_deal(&self) -> Vec<Binding> {
        let is_possible = |task: &DeedTask| task.is_possible(self.view, self.me);
        DeedTask::WITH_KEYS
            .into_iter()
            .filter(is_possible)
            .map(DeedTask::binding)
            .chain([self.deal()])
            .collect()
    }

    fn deal(&self) -> Binding {
        let label = if self.view.may_propose(self.me) { "deal" } else { "" };
        Command::Open(DialogKind::Partners).on_letter('d', label)
    }

    fn in_jail(&self) -> Prompt {
        let (this, last) = (self.view.jail_misses(self.me) + 1, self.view.settings().jail_tries);
        self.ask(&format!("you are in jail. This is try {this} of {last} for a double."))
            .with(on_space_or_enter(&Command::Act(Action::Throw), "try"))
            .with(self.ways_out())
            .with(self.deed_tasks_and_deal())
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

fn on_space_or_enter(command: &Command, label: &str) -> [Binding; 2] {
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
