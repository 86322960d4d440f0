//! The keys for each question, and how it is laid out.

use std::fmt::Display;

use monopoly_core::{Action, Deeds, Negotiation, Offer, Question, Square, View};
use monopoly_session::Message::{self, *};
use monopoly_session::{Move, Prompt, Tone, Upshot, is_request_to_sell};
use ratatui::text::{Line, Span};

use super::pending::{Awaited, Pending};
use crate::command::{Binding, Command, DeedTask, DialogKind};
use crate::names::Names;
use crate::panel::{offer_rows, set_mark};
use crate::widget::{Cursor, KeyBar, fit, list_rows, wrap};
use crate::{Key, theme};

/// A longer list of choices scrolls.
const MOST_CHOICE_ROWS: usize = 5;
const NAME_COLUMNS: usize = 21;

/// A question as it is shown: its text and its keys.
#[derive(Default)]
pub(super) struct KeyedPrompt {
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

impl KeyedPrompt {
    pub(super) fn of(pending: &Pending, view: View<'_>, names: &Names) -> Self {
        let (prompt, words) = (&pending.prompt, &names.words);
        let decision = match pending.awaited {
            Awaited::Decision(decision) => decision,
            Awaited::Throw(player) => {
                let lines =
                    vec![names.naming(player, &words.say(AskThrow { player }), theme::STRONG)];
                let bindings = on_space_or_enter(Command::BeginTurn, KeyThrow);
                return Self { lines, bindings, ..Self::default() };
            }
            Awaited::Stalemate => return stalemate_warning(pending, names),
        };
        let (question, notes) = match pending.bid_form() {
            Some(form) => (&form.question, &form.notes),
            None => (&prompt.question, &prompt.notes),
        };
        let mut question = match decision.question() {
            // The owner has to spot the cheat unaided, so nothing is bold.
            Question::Notice(_) => Line::from(question.clone()),
            _ => names.naming(prompt.seat, question, theme::STRONG),
        };
        let (mut typing, mut choices) = (KeyBar::default(), None);
        if let Some(number) = &pending.number {
            let is_bid = pending.bid_form().is_some();
            let sign = if is_bid { view.ruleset().currency() } else { "" };
            let sign = Span::styled(format!(" {}", monopoly_text::printable(sign)), theme::STRONG);
            question.extend([sign, number.span()]);
            typing = typing.with("0-9 ↑↓", if is_bid { KeyAmount } else { KeyNumber });
            if prompt.bids.len() > 1 {
                typing = typing.with(Key::Tab, KeyStreet);
            }
        } else if !pending.squares.is_empty() {
            let rows = pending.squares.iter().map(|&square| row(square, prompt, view, names));
            (typing, choices) =
                (typing.with("↑↓", KeyChoose), Some((rows.collect(), pending.cursor)));
        }
        let plan =
            prompt.plan.iter().map(|plan| words.say(RaisingWould { text: plan.text.clone() }));
        Self {
            lines: [question]
                .into_iter()
                .chain(notes.iter().cloned().chain(plan).map(Line::from))
                .collect(),
            offer: prompt.offer,
            choices,
            typing,
            bindings: bindings(decision.question(), pending, view, names),
            marked: pending.chosen().map_or(Prompt::marked(view), Deeds::from),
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
}

/// A square to move to or to build on, with what would come of that.
fn row(square: Square, prompt: &Prompt, view: View<'_>, names: &Names) -> Line<'static> {
    let advance = prompt.choice(Action::Advance(square));
    let distance = view.board().distance(view.square(prompt.seat), square);
    let steps = advance.map(|_| format!("{distance:>2} ")).unwrap_or_default();
    let name = format!(" {} ", fit(&names.words.square(square), NAME_COLUMNS));
    let upshots =
        advance.or(prompt.choice(Action::Build(square))).map_or(&[][..], |it| &it.upshots);
    let upshot = |Upshot { text, tone }: &Upshot| match tone {
        Tone::Gain => Span::styled(text.clone(), theme::GOOD),
        Tone::Loss => Span::styled(text.clone(), theme::BAD),
        Tone::Neutral => Span::raw(text.clone()),
    };
    let upshots = upshots.iter().flat_map(|it| [", ".into(), upshot(it)]).skip(1);
    [steps.into(), set_mark(view, square), name.into()].into_iter().chain(upshots).collect()
}

/// A key without a label works, or says why not, but is not listed.
fn bindings(question: Question, pending: &Pending, view: View<'_>, names: &Names) -> Vec<Binding> {
    use Action::*;
    let (prompt, me) = (&pending.prompt, pending.prompt.seat);
    let raise = || Command::Open(DialogKind::DeedList(DeedTask::Raise));
    let deal = Command::Open(DialogKind::Partners)
        .on_letter('d', KeyDeal)
        .listed_if(prompt.allows_dealing());
    let tasks = DeedTask::WITH_KEYS.into_iter().filter(|task| task.is_offered(prompt, view));
    let tasks = Vec::from_iter(tasks.map(DeedTask::binding).chain([deal.clone()]));
    let ways_out = vec![
        act(PayFine, 'f', names.words.say(KeyPayAmount { amount: view.settings().jail_fine })),
        act(PlayJailCard, 'j', KeyUseJailCard).listed_if(prompt.choice(PlayJailCard).is_some()),
    ];
    let chosen =
        |action: fn(Square) -> Action| Command::Act(pending.chosen().map_or(Decline, action));
    match question {
        Question::BeforeThrow => [on_space_or_enter(Command::Act(Throw), KeyThrow), tasks].concat(),
        Question::InJail => {
            [on_space_or_enter(Command::Act(Throw), KeyTry), ways_out, tasks].concat()
        }
        Question::BetweenTurns => {
            [on_space_or_enter(Command::Act(Decline), KeyDone), tasks].concat()
        }
        Question::LeaveJail => ways_out,
        Question::Buy(_) => vec![
            if prompt.allows(Buy) {
                act(Buy, 'y', KeyBuy)
            } else {
                raise().on_letter('y', KeyRaiseTheMoney)
            },
            act(Decline, 'n', if view.settings().auctions { KeyAuctionIt } else { KeyLeaveIt }),
        ],
        Question::Bid(_) | Question::BidToBuild(_) => {
            let [open, secret] = pending.bids().unwrap_or([Decline; 2]);
            let open = Command::Act(open).on(Key::Enter, KeyBid);
            vec![open, act(secret, 't', KeyBidUpToIt), act(Decline, 'n', KeyDropOut)]
        }
        Question::Debt(_) => {
            let ways = match prompt.allows(GoBankrupt) {
                true => vec![
                    deal,
                    Command::Open(DialogKind::GiveUp).on_letter('g', KeyGiveUp),
                    raise().on(Key::Enter, ""),
                ],
                false => vec![
                    raise().on(Key::Enter, KeyChooseWhatGoes),
                    Command::Plan(Move::RaiseMoney).on_letter('r', KeyRaiseItForMe),
                    deal,
                    act(GoBankrupt, 'g', ""),
                ],
            };
            [ways, ['m', 's'].map(|letter| raise().on_letter(letter, "")).into()].concat()
        }
        Question::Offer(talks) => answers_to_offer(&talks, prompt),
        Question::LiftReceived(deed) => {
            let deeds: Deeds = prompt.lifts.iter().map(|it| it.square).collect();
            let amount = prompt.lifts.iter().map(|it| it.cost).sum();
            let for_all = [
                (deeds, 'a', KeyLiftAll { count: deeds.len() as u64, amount }),
                (Deeds::NONE, 'l', KeyLeaveAll),
            ];
            let for_all =
                for_all.into_iter().filter(|_| deeds.len() > 1).map(|(lifted, key, label)| {
                    Command::Plan(Move::LiftReceived(lifted)).on_letter(key, names.words.say(label))
                });
            [act(Lift(deed), 'y', KeyLiftIt), act(Decline, 'n', KeyLater)]
                .into_iter()
                .chain(for_all)
                .collect()
        }
        Question::FineOrChance(_) => {
            vec![act(PayFine, 'f', KeyPayTheFine), act(TakeChance, 't', KeyTakeAChance)]
        }
        Question::Rent(_) => {
            let dodge = Command::Act(DodgeRent)
                .on(Key::Esc, KeyDodge { count: view.cheats_left(me).into() });
            [on_space_or_enter(Command::Act(PayRent), KeyPay), vec![dodge]].concat()
        }
        Question::Notice(_) => {
            let demand = names.words.say(KeyDemand { player: me, count: pending.seconds_left() });
            vec![Command::Act(Notice).on(Key::SPACE, demand)]
        }
        Question::Bus(_) | Question::Triple(_) => {
            vec![chosen(Advance).on(Key::Enter, KeyMoveThere)]
        }
        Question::WantBuildings(_) => {
            let typed = pending.number.as_ref().map_or(0, |count| count.number());
            let wish =
                if typed == 0 { Decline } else { Want(typed.try_into().unwrap_or(u32::MAX)) };
            vec![
                Command::Act(wish).on(Key::Enter, KeyAskForThem),
                act(Decline, 'n', KeyNone).listed_if(prompt.allows(Decline)),
            ]
        }
        Question::PlaceBuilding(_) => {
            vec![chosen(Build).on(Key::Enter, KeyBuild), act(Decline, 'n', KeyNoMore)]
        }
    }
}

fn answers_to_offer(talks: &Negotiation, prompt: &Prompt) -> Vec<Binding> {
    let is_a_request = is_request_to_sell(talks);
    vec![
        match is_a_request && talks.is_first_offer() {
            true => Command::Open(DialogKind::Price).on_letter('y', KeyNameAPrice),
            false => act(Action::Accept, 'y', KeyAccept),
        },
        act(Action::Decline, 'n', KeyNo),
        Command::RefuseRudely.on_letter('f', KeyRudeNo),
        // If the offer already gives deeds, only the full form can change those.
        Command::Open(if is_a_request { DialogKind::Exchange } else { DialogKind::Counter })
            .on_letter('e', KeyExchange)
            .listed_if(is_a_request),
        Command::Open(DialogKind::Counter)
            .on_letter('o', KeyOtherTerms)
            .listed_if(prompt.allows_dealing()),
    ]
}

fn act(action: Action, letter: char, label: impl Display) -> Binding {
    Command::Act(action).on_letter(letter, label)
}

fn on_space_or_enter(command: Command, label: Message) -> Vec<Binding> {
    vec![command.clone().on(Key::SPACE, label), command.on(Key::Enter, "")]
}

fn stalemate_warning(pending: &Pending, names: &Names) -> KeyedPrompt {
    let warning = names.words.say(StalemateDue { count: pending.seconds_left() });
    KeyedPrompt {
        lines: vec![Line::styled(warning, theme::BAD), names.words.say(StalemateCost).into()],
        typing: KeyBar::default().with(AnyKey, KeyCallItOff),
        ..KeyedPrompt::default()
    }
}
