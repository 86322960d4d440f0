//! The menus and forms that open over a game.

mod card;
mod confirm;
mod deal;
mod estate;
mod exchange;
mod help;
mod log;
mod menu;
mod price;
mod save;
mod settings;

pub(crate) use estate::Job;
pub(crate) use help::draw_help;
use monopoly_core::{Decision, Deeds, IllegalAction, Offer, PlayerId, Question, Square};

use crate::Key;
use crate::session::Session;
use crate::settings::Preferences;
use crate::table::Command;
use crate::widget::{KeyBar, Notice, Page, Pager};

/// Something that takes the keys until it is closed. It changes nothing itself, but asks the table.
pub(crate) trait Dialog {
    fn press(&mut self, key: Key, context: &Context<'_>) -> Reply;

    fn draw(&self, page: &mut Page<'_>, context: &Context<'_>);

    /// Whether it takes the whole screen, and not only the middle of the board.
    fn covers_the_board(&self) -> bool {
        false
    }

    /// The squares to make stand out.
    fn marked(&self, _: &Context<'_>) -> Deeds {
        Deeds::NONE
    }

    /// Called when its action was accepted, and the same decision still waits.
    fn is_done_after_acting(&mut self, _: &Context<'_>) -> bool {
        true
    }
}

/// What a dialog makes of a key.
pub(crate) enum Reply {
    Stay,
    Close,
    Run(Command),
    CloseAndRun(Command),
}

/// What a dialog may look at.
pub(crate) struct Context<'a> {
    pub(crate) session: &'a Session,
    pub(crate) prefs: &'a Preferences,
    pub(crate) notice: Option<&'a Notice>,
}

/// The moment at which a dialog opens.
pub(crate) struct Opening<'a> {
    pub(crate) session: &'a Session,
    /// What a person is being asked, if anything.
    pub(crate) decision: Option<Decision>,
    /// The square, and the seat, that he most likely has in mind.
    pub(crate) square: Square,
    pub(crate) seat: PlayerId,
    /// Where the log ends on the screen.
    pub(crate) told: usize,
}

/// The dialogs, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Menu,
    Estate(Job),
    Partners,
    Deal(PlayerId),
    Counter,
    Price,
    Exchange,
    Card,
    Log,
    Help,
    Settings,
    Seats,
    Save,
    GiveUp,
    Stalemate,
    NewGame,
    Quit,
}

impl Panel {
    /// The dialog, or why it has no use now.
    pub(crate) fn open(self, opening: &Opening<'_>) -> Result<Box<dyn Dialog>, Notice> {
        let session = opening.session;
        Ok(match self {
            Self::Menu => Box::new(menu::Menu::main(session.view())),
            Self::Seats => Box::new(menu::Menu::seats(session, opening.seat)),
            Self::Estate(job) => Box::new(estate::Estate::open(job, opening)?),
            Self::Partners => {
                let me = opening.dealer()?;
                match session.view().opponents(me).only() {
                    Some(partner) => return Self::Deal(partner).open(opening),
                    None => Box::new(menu::Menu::partners(session, me)),
                }
            }
            Self::Deal(partner) => Box::new(deal::Deal::proposal(opening.dealer()?, partner)),
            Self::Counter => Box::new(deal::Deal::counter(&opening.offer()?)),
            Self::Price => Box::new(price::Price::new(opening.offer()?)),
            Self::Exchange => Box::new(exchange::Exchange::open(opening.offer()?, session)?),
            Self::Card => Box::new(card::Card::near(opening.square, session.view())),
            Self::Log => Box::new(log::Log::until(opening.told)),
            Self::Help => Box::new(help::Help::default()),
            Self::Settings => Box::new(crate::settings::Form::default()),
            Self::Save => Box::new(save::Save::new(session)),
            Self::GiveUp => Box::new(confirm::Confirm::GIVE_UP),
            Self::Stalemate => Box::new(confirm::Confirm::STALEMATE),
            Self::NewGame => Box::new(confirm::Confirm::NEW_GAME),
            Self::Quit => Box::new(confirm::Confirm::QUIT),
        })
    }
}

impl Reply {
    /// Scrolls `pager`. The key that opened it closes it too.
    fn of_reader(pager: &Pager, key: Key, opener: char) -> Self {
        let closers = [Key::Esc, Key::Enter, Key::Char('q'), Key::Char(opener)];
        pager.steer(key);
        if closers.contains(&key.folded()) { Self::Close } else { Self::Stay }
    }
}

impl Opening<'_> {
    fn decider(&self) -> Result<PlayerId, Notice> {
        let decider = self.decision.map(|decision| decision.player());
        decider.ok_or_else(not_now)
    }

    /// The decider, if the game would hear a proposal from him.
    fn dealer(&self) -> Result<PlayerId, Notice> {
        let (me, view) = (self.decider()?, self.session.view());
        let nothing = Offer::new(me, view.opponents(me).first().unwrap_or(me));
        match view.check(monopoly_core::Action::Propose(nothing)) {
            Err(IllegalAction::NotNow) => Err(not_now()),
            _ => Ok(me),
        }
    }

    /// The offer on the table, while it can still be countered.
    fn offer(&self) -> Result<Offer, Notice> {
        match self.decision.map(|decision| decision.question()) {
            Some(Question::Offer(talks)) if talks.counters_left > 0 => Ok(talks.offer),
            Some(Question::Offer(_)) => Err(Notice::refusal("the haggling is over: say yes or no")),
            _ => Err(not_now()),
        }
    }
}

/// For a job that has to wait until the question at hand is out of the way.
fn not_now() -> Notice {
    Notice::refusal("that must wait until it is your throw")
}

impl Context<'_> {
    /// The title, the keys, and the answer to the last key.
    fn frame(&self, page: &mut Page<'_>, title: &str, aside: &str, keys: &[(&str, &str)]) {
        page.frame(title, aside, &KeyBar::of(keys));
        page.notice(self.notice);
    }

    fn cash_of(&self, player: PlayerId) -> String {
        format!("cash {}", self.session.cast.words.money(self.session.view().cash(player)))
    }
}
