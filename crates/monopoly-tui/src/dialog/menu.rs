//! Lists to choose one thing from: the Esc menu, a partner to deal with, a seat to switch.

use std::fmt::Display;

use monopoly_core::PlayerId;
use monopoly_session::Message::{self, *};
use ratatui::text::{Line, Span};

use super::interface::{Context, Dialog, Reply};
use crate::command::{Binding, Command, DeedTask, DialogKind};
use crate::shown_game::ShownGame;
use crate::widget::{Cursor, Page, fit};
use crate::{Key, theme};

const NAME_COLUMNS: usize = 18;

/// Commands to choose among, each with a key of its own too.
pub(super) struct Menu {
    title: Message,
    items: Vec<Binding>,
    cursor: Cursor,
    /// A key that chooses, as Enter does.
    also_chooses: Option<Key>,
}

impl Menu {
    pub(super) fn main(shown: &ShownGame) -> Self {
        let view = shown.view();
        let open = |kind, letter, label| Command::Open(kind).on_letter(letter, label);
        let classic = [
            open(DialogKind::DeedList(DeedTask::Build), 'b', MenuBuild),
            open(DialogKind::DeedList(DeedTask::Sell), 's', MenuSell),
            open(DialogKind::DeedList(DeedTask::Mortgage), 'm', MenuMortgage),
            open(DialogKind::DeedList(DeedTask::Lift), 'u', MenuUnmortgage),
            open(DialogKind::Partners, 'd', MenuDeal),
            open(DialogKind::Stalemate, 'r', MenuStalemate),
        ];
        let always = [
            Command::Hint.on_letter('h', MenuHint),
            open(DialogKind::Card, 'c', MenuCard),
            open(DialogKind::Log, 'l', MenuLog),
            open(DialogKind::Seats, 'a', MenuSwitch),
            open(DialogKind::Settings, '!', MenuSettings),
            Command::Open(DialogKind::Save).on(Key::Function(2), MenuSave),
            open(DialogKind::NewGame, 'n', MenuNewGame),
            open(DialogKind::Quit, 'q', MenuQuit),
        ];
        let classic = classic.into_iter().filter(|_| !view.ruleset().is_simple());
        let step_in = Command::step_in(view).map(|it| it.on_letter('i', MenuStepIn));
        let take_back =
            shown.session.may_take_back().map(|_| Command::TakeBack.on_letter('t', MenuTakeBack));
        let stop = (!shown.session.is_over()).then(|| open(DialogKind::Stop, 'e', MenuStop));
        Self::of(TitleMenu, classic.chain(step_in).chain(take_back).chain(always).chain(stop))
    }

    pub(super) fn people(shown: &ShownGame) -> Self {
        let view = shown.view();
        let people = view.players_in().iter().filter(|&player| view.is_human(player));
        let item = |player| {
            let about = if view.has_asked_to_act(player) {
                HasAskedAlready.to_string()
            } else {
                String::new()
            };
            of_player(Command::StepIn(player), shown, player, about)
        };
        Self::of(TitleStepIn, people.map(item))
    }

    pub(super) fn partners(shown: &ShownGame, me: PlayerId) -> Self {
        let view = shown.view();
        let item = |player| {
            let (amount, count) = (view.cash(player), view.deeds(player).len() as u64);
            let holdings = shown.names.words.say(Holdings { amount, count });
            of_player(Command::Open(DialogKind::Deal(player)), shown, player, holdings)
        };
        Self::of(TitlePartners, view.opponents(me).iter().map(item))
    }

    pub(super) fn seats(shown: &ShownGame, first: PlayerId) -> Self {
        let view = shown.view();
        let item = |player| {
            let who = if view.is_human(player) { APerson } else { TheComputer };
            of_player(Command::SwitchSeat(player), shown, player, who)
        };
        let menu = Self::of(TitleSeats, view.players_in().iter().map(item));
        let cursor =
            Cursor(view.players_in().iter().position(|player| player == first).unwrap_or(0));
        Self { cursor, also_chooses: Some(Key::Char('a')), ..menu }
    }

    fn of(title: Message, items: impl Iterator<Item = Binding>) -> Self {
        Self { title, items: items.collect(), cursor: Cursor(0), also_chooses: None }
    }
}

fn of_player(
    command: Command,
    shown: &ShownGame,
    player: PlayerId,
    about: impl Display,
) -> Binding {
    let label = format!("{} {about}", fit(shown.names.name(player), NAME_COLUMNS));
    command.on_letter(char::from(b'1' + player.index() as u8), label)
}

impl Dialog for Menu {
    fn press(&mut self, key: Key, _: &Context<'_>) -> Reply {
        self.cursor.handle_key(key, self.items.len());
        if key == Key::Enter || Some(key.lowercase()) == self.also_chooses {
            Reply::Run(self.items[self.cursor.0].command.clone())
        } else if key == Key::Esc {
            Reply::Close
        } else {
            Binding::find(self.items.clone(), key).map_or(Reply::Stay, Reply::Run)
        }
    }

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>) {
        context.frame(
            page,
            self.title.clone(),
            "",
            &[("↑↓", KeyChoose), ("Enter", KeyDoIt), ("Esc", KeyBack)],
        );
        let line = |item: &Binding| {
            let key = Span::styled(fit(&item.key.to_string(), 3), theme::KEY);
            Line::from(vec![key, item.label.clone().into()])
        };
        page.list(self.items.iter().map(line).collect(), Some(self.cursor));
    }
}
