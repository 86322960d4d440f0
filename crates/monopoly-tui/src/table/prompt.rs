//! The words and the keys for each question.

use monopoly_core::{
    Action, Bill, Deeds, Lot, Money, Negotiation, PlayerId, Question, Square, View,
};
use monopoly_report::Commentary;
use ratatui::text::{Line, Span};

use super::ask::{Ask, Matter};
use super::command::{Binding, Command};
use crate::dialog::{Job, Panel, asked_to_sell, consequences};
use crate::session::Cast;
use crate::widget::KeyBar;
use crate::{Key, theme};

/// A question as it is put.
#[derive(Default)]
pub(super) struct Prompt {
    pub(super) lines: Vec<Line<'static>>,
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

    /// Every job has its key, so that trying one says why not. Those that can be done are shown.
    fn business(&self) -> Vec<Binding> {
        let job = |(letter, job, label): (char, Job, &str)| {
            let label = if job.first_possible(self.view, self.me).is_some() { label } else { "" };
            Command::Open(Panel::Estate(job)).on_letter(letter, label)
        };
        let jobs = [
            ('b', Job::Build, "build"),
            ('s', Job::Sell, "sell"),
            ('m', Job::Mortgage, "mortgage"),
            ('u', Job::Lift, "unmortgage"),
        ];
        jobs.into_iter().map(job).chain([self.deal()]).collect()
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

    fn buy(&self, deed: Square) -> Prompt {
        let (price, cash) = (self.view.board().price(deed), self.view.cash(self.me));
        let raise = Command::Open(Panel::Estate(Job::Raise));
        let (yes, shortfall) = match self.view.check(Action::Buy) {
            Ok(()) => (act(Action::Buy, 'y', "buy"), None),
            Err(_) => (
                raise.on_letter('y', "raise the money"),
                Some(format!("You are {} short.", self.money(price - cash))),
            ),
        };
        let no = if self.view.settings().auctions { "auction it" } else { "leave it" };
        self.ask(&format!("buy {} for {}?", self.words.square(deed), self.money(price)))
            .noting(shortfall.into_iter().chain(self.worth_of(deed)))
            .with([yes, act(Action::Decline, 'n', no)])
            .about(deed)
    }

    /// Who holds the rest of the set, or in a game without sets what the rent is.
    fn worth_of(&self, deed: Square) -> Option<String> {
        let board = self.view.board();
        let Some(set) = board.set_of(deed) else {
            return Some(format!(
                "Its rent is {}.",
                self.money(*board.deed(deed)?.rents().first()?)
            ));
        };
        let share = |player: PlayerId| {
            let held = (self.view.deeds(player) & board.deeds_in(set)).len();
            let holder = if player == self.me {
                "you have".into()
            } else {
                format!("{} has", self.cast.name(player))
            };
            (held > 0).then(|| format!("{holder} {held}"))
        };
        let shares: Vec<String> = self.view.players_in().iter().filter_map(share).collect();
        let shares = if shares.is_empty() { "none is sold yet".into() } else { shares.join(", ") };
        let streets = if set.is_colour() { " streets" } else { "" };
        Some(format!("Of the {} {set}{streets}, {shares}.", board.deeds_in(set).len()))
    }

    fn bid(&self, lot: &Lot, ask: &Ask) -> Prompt {
        let bid = ask.bid.clone().unwrap_or_default();
        let standing = match lot.leader {
            Some(leader) => {
                format!("{} leads at {}", self.cast.name(leader), self.money(lot.price))
            }
            None => "No bids yet".into(),
        };
        let (name, price) = (self.words.square(lot.deed), self.view.board().price(lot.deed));
        let mut prompt = self.ask(&format!("your bid for {name}: {}", self.currency()));
        prompt.lines[0].push_span(bid.span());
        prompt.typing = KeyBar::of(&[("0-9 ↑↓", "amount")]);
        let facts = format!("{standing}. The price on the board is {}.", self.money(price));
        prompt.noting([facts].into_iter().chain(self.worth_of(lot.deed))).about(lot.deed).with([
            Command::Act(Action::Bid(bid.amount())).on(Key::Enter, "bid"),
            act(Action::BidUpTo(bid.amount()), 't', "bid up to it"),
            act(Action::Decline, 'n', "drop out"),
        ])
    }

    fn currency(&self) -> String {
        monopoly_report::safe::text(self.view.ruleset().currency()).into()
    }

    fn you_owe(&self, bill: &Bill) -> String {
        let (creditor, reason) = (self.words.party(bill.creditor), self.words.reason(bill.reason));
        format!("you owe {creditor} {} {reason}.", self.money(bill.amount))
    }

    fn debt(&self, bill: &Bill) -> Prompt {
        let (cash, raisable) = (self.view.cash(self.me), self.view.raisable(self.me));
        let (short, more) = (self.money(bill.amount - cash), self.money(raisable - cash));
        let prompt = self.ask(&self.you_owe(bill));
        let choose = Command::Open(Panel::Estate(Job::Raise));
        let prompt = if self.view.check(Action::GoBankrupt).is_ok() {
            let facts = format!("You are {short} short, and can raise only {more}.");
            let give_up = Command::Open(Panel::GiveUp).on_letter('g', "give up");
            prompt.noting([facts]).with([self.deal(), give_up, choose.clone().on(Key::Enter, "")])
        } else {
            let facts = format!("You are {short} short. Selling and mortgaging can raise {more}.");
            prompt.noting([facts]).with([
                choose.clone().on(Key::Enter, "choose what goes"),
                Command::RaiseAutomatically.on_letter('r', "raise it for me"),
                self.deal(),
                act(Action::GoBankrupt, 'g', ""),
            ])
        };
        prompt.with(['m', 's'].map(|letter| choose.clone().on_letter(letter, "")))
    }

    fn offer(&self, talks: &Negotiation) -> Prompt {
        let offer = &talks.offer;
        let (from, may_counter) = (self.cast.name(offer.from), talks.counters_left > 0);
        let (give, take) = (self.words.bundle(&offer.give), self.words.bundle(&offer.take));
        let is_a_request = asked_to_sell(offer).is_some() && may_counter;
        let (question, yes) = if is_a_request && talks.is_first_offer() {
            let yes = Command::Open(Panel::Price).on_letter('y', "name a price");
            (format!("will you sell {take}? {from} offers {give}."), yes)
        } else {
            let question = format!("do you accept? You give {take}, and get {give}.");
            (question, act(Action::Accept, 'y', "accept"))
        };
        let counters = [
            is_a_request.then(|| Command::Open(Panel::Exchange).on_letter('e', "exchange")),
            may_counter.then(|| Command::Open(Panel::Counter).on_letter('o', "other terms")),
        ];
        self.ask(&question)
            .noting(consequences(self.view, self.cast, offer))
            .with([yes, act(Action::Decline, 'n', "no"), Command::Snub.on_letter('f', "rude no")])
            .with(counters.into_iter().flatten())
            .about(offer.give.deeds | offer.take.deeds)
    }

    fn lift_received(&self, deed: Square) -> Prompt {
        let (now, later) =
            (self.view.board().mortgage_value(deed), self.view.ruleset().lifting_cost(deed));
        self.ask(&format!("lift the mortgage on {} now?", self.words.square(deed)))
            .noting([format!("It costs {} now, or {} later.", self.money(now), self.money(later))])
            .with([act(Action::Lift(deed), 'y', "lift it"), act(Action::Decline, 'n', "later")])
            .about(deed)
    }

    fn fine_or_chance(&self, fine: Money) -> Prompt {
        self.ask(&format!("pay {}, or take a Chance?", self.money(fine))).with([
            act(Action::PayFine, 'f', "pay the fine"),
            act(Action::TakeChance, 't', "take a Chance"),
        ])
    }

    fn rent(&self, bill: &Bill) -> Prompt {
        let dodge = format!("try to dodge it ({} left)", self.view.cheats_left(self.me));
        self.ask(&self.you_owe(bill))
            .with(to_go_on(&Command::Act(Action::PayRent), "pay"))
            .with([Command::Act(Action::DodgeRent).on(Key::Esc, dodge)])
    }

    fn notice(&self, bill: &Bill, seconds: u64) -> Prompt {
        // It takes an attentive owner: nothing here is bold, and no square is marked.
        let line = format!("{} looks out of the window, and hums.", self.cast.name(bill.debtor));
        let demand = format!("{} asks for the rent ({seconds})", self.cast.name(self.me));
        Prompt::default().noting([line]).with([Command::Act(Action::Notice).on(Key::SPACE, demand)])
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
