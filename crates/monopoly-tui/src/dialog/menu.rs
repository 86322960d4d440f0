//! Lists to choose one thing from: the Esc menu, a partner to deal with, a seat to switch.

use monopoly_core::{PlayerId, View};
use monopoly_report::counted;
use ratatui::text::{Line, Span};

use super::interface::{Context, Dialog, Reply};
use crate::command::{Binding, Command, DeedTask, DialogKind};
use crate::session::Session;
use crate::widget::{Cursor, Page, fit};
use crate::{Key, theme};

const NAME_COLUMNS: usize = 18;

/// Commands to choose among, each with a key of its own too.
pub(super) struct Menu {
    title: &'static str,
    items: Vec<Binding>,
    cursor: Cursor,
    /// A key that chooses, as Enter does.
    also_chooses: Option<Key>,
}

impl Menu {
    pub(super) fn main(view: View<'_>) -> Self {
        let open = |kind, letter, label| Command::Open(kind).on_letter(letter, label);
        let classic = [
            open(DialogKind::DeedList(DeedTask::Build), 'b', "Build houses and hotels"),
            open(DialogKind::DeedList(DeedTask::Sell), 's', "Sell houses and hotels"),
            open(DialogKind::DeedList(DeedTask::Mortgage), 'm', "Mortgage"),
            open(DialogKind::DeedList(DeedTask::Lift), 'u', "Unmortgage"),
            open(DialogKind::Partners, 'd', "Deal: buy, sell or swap"),
            open(DialogKind::Stalemate, 'r', "Reset a stalemate"),
        ];
        let always = [
            Command::Hint.on_letter('h', "Hint"),
            open(DialogKind::Card, 'c', "A deed's card"),
            open(DialogKind::Log, 'l', "Log"),
            open(DialogKind::Seats, 'a', "Switch a player between person and computer"),
            open(DialogKind::Settings, '!', "Rules and settings"),
            Command::Open(DialogKind::Save).on(Key::Function(2), "Save the game"),
            open(DialogKind::NewGame, 'n', "New game, or resume another"),
            open(DialogKind::Quit, 'q', "Quit"),
        ];
        let classic = classic.into_iter().filter(|_| !view.ruleset().is_simple());
        let step_in = Command::step_in(view).map(|it| it.on_letter('i', "Step in after this turn"));
        Self::of("Menu", classic.chain(step_in).chain(always))
    }

    pub(super) fn people(session: &Session) -> Self {
        let view = session.view();
        let people = view.players_in().iter().filter(|&player| view.is_human(player));
        let item = |player| {
            let about = if view.has_asked_to_act(player) { "has asked already" } else { "" };
            of_player(Command::StepIn(player), session, player, about)
        };
        Self::of("Who steps in after this turn?", people.map(item))
    }

    pub(super) fn partners(session: &Session, me: PlayerId) -> Self {
        let view = session.view();
        let item = |player| {
            let cash = session.names.words.money(view.cash(player));
            let holdings = format!("{cash}, {}", counted(view.deeds(player).len(), "deed"));
            of_player(Command::Open(DialogKind::Deal(player)), session, player, &holdings)
        };
        Self::of("Deal with whom?", view.opponents(me).iter().map(item))
    }

    pub(super) fn seats(session: &Session, first: PlayerId) -> Self {
        let view = session.view();
        let item = |player| {
            let who = if view.is_human(player) { "a person" } else { "the computer" };
            of_player(Command::SwitchSeat(player), session, player, who)
        };
        let menu =
            Self::of("Switch between person and computer", view.players_in().iter().map(item));
        let cursor =
            Cursor(view.players_in().iter().position(|player| player == first).unwrap_or(0));
        Self { cursor, also_chooses: Some(Key::Char('a')), ..menu }
    }

    fn of(title: &'static str, items: impl Iterator<Item = Binding>) -> Self {
        Self { title, items: items.collect(), cursor: Cursor(0), also_chooses: None }
    }
}

fn of_player(command: Command, session: &Session, player: PlayerId, about: &str) -> Binding {
    let label = format!("{} {about}", fit(session.names.name(player), NAME_COLUMNS));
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
            self.title,
            "",
            &[("↑↓", "choose"), ("Enter", "do it"), ("Esc", "back")],
        );
        let line = |item: &Binding| {
            let key = Span::styled(fit(&item.key.to_string(), 3), theme::KEY);
            Line::from(vec![key, item.label.clone().into()])
        };
        page.list(self.items.iter().map(line).collect(), Some(self.cursor));
    }
}
