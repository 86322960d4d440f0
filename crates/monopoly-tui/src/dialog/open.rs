//! Opening a dialog, or saying why it cannot be used now.

use monopoly_core::{Action, Decision, IllegalAction, Offer, PlayerId, Question, Square};
use monopoly_session::Message::*;

use super::interface::Dialog;
use super::{card, confirm, deal, deed_list, menu, reader, sale, save};
use crate::command::{DeedTask, DialogKind};
use crate::shown_game::ShownGame;
use crate::widget::Notice;

/// What is on the screen when a dialog opens.
pub(crate) struct OpenContext<'a> {
    pub(crate) shown: &'a ShownGame,
    /// What a person is being asked, if anything.
    pub(crate) decision: Option<Decision>,
    /// The square and the seat on which a dialog's cursor should start.
    pub(crate) square: Square,
    pub(crate) seat: PlayerId,
    /// Where the log ends on the screen.
    pub(crate) log_end: usize,
}

/// Opens the dialog of that `kind`, or says why it cannot be used now.
pub(crate) fn open(kind: DialogKind, opening: &OpenContext<'_>) -> Result<Box<dyn Dialog>, Notice> {
    let shown = opening.shown;
    Ok(match kind {
        DialogKind::Menu => Box::new(menu::Menu::main(shown)),
        DialogKind::StepIn => Box::new(menu::Menu::people(shown)),
        DialogKind::Seats => Box::new(menu::Menu::seats(shown, opening.seat)),
        DialogKind::DeedList(task) => {
            Box::new(deed_list::DeedList::new(task, shown.view(), opening.deed_holder(task)?))
        }
        DialogKind::Partners => {
            let me = opening.dealer()?;
            match shown.view().opponents(me).only() {
                Some(partner) => return open(DialogKind::Deal(partner), opening),
                None => Box::new(menu::Menu::partners(shown, me)),
            }
        }
        DialogKind::Deal(partner) => Box::new(deal::Deal::proposal(opening.dealer()?, partner)),
        DialogKind::Counter => Box::new(deal::Deal::counter(&opening.offer()?)),
        DialogKind::Terms(terms) => Box::new(deal::Deal::of_terms(&terms, opening.offer().is_ok())),
        DialogKind::Price => Box::new(sale::Price::new(opening.offer()?)),
        DialogKind::Exchange => Box::new(sale::Exchange::open(opening.offer()?, shown)?),
        DialogKind::Card => Box::new(card::Card::near(opening.square, shown.view())),
        DialogKind::Log => Box::new(reader::LogReader::until(opening.log_end)),
        DialogKind::Help => Box::new(reader::HelpReader::default()),
        DialogKind::Settings => Box::new(crate::settings::Form::default()),
        DialogKind::Save => Box::new(save::Save::new(shown)),
        DialogKind::GiveUp => Box::new(confirm::Confirm::GIVE_UP),
        DialogKind::Stalemate => Box::new(confirm::Confirm::STALEMATE),
        DialogKind::Stop => Box::new(confirm::Confirm::STOP),
        DialogKind::NewGame => Box::new(confirm::Confirm::NEW_GAME),
        DialogKind::Quit => Box::new(confirm::Confirm::QUIT),
    })
}

impl OpenContext<'_> {
    fn decider(&self) -> Result<PlayerId, Notice> {
        let decider = self.decision.map(|decision| decision.player());
        decider.ok_or_else(|| self.not_now())
    }

    /// The decider, if he has deeds and this is a time for `task`.
    fn deed_holder(&self, task: DeedTask) -> Result<PlayerId, Notice> {
        let (me, view) = (self.decider()?, self.shown.view());
        let deed = view.deeds(me).first().ok_or_else(|| Notice::refusal(YouHaveNoDeeds))?;
        match task.check(view, deed) {
            Err(IllegalAction::NotNow) => Err(self.not_now()),
            _ => Ok(me),
        }
    }

    /// The decider, if he may propose a deal now.
    fn dealer(&self) -> Result<PlayerId, Notice> {
        let (me, view) = (self.decider()?, self.shown.view());
        let nothing = Offer::new(me, view.opponents(me).first().unwrap_or(me));
        match view.check(Action::Propose(nothing)) {
            Err(IllegalAction::NotNow) => Err(self.not_now()),
            _ => Ok(me),
        }
    }

    /// The offer that awaits an answer, while it can still be countered.
    fn offer(&self) -> Result<Offer, Notice> {
        match self.decision.map(|decision| decision.question()) {
            Some(Question::Offer(talks)) if talks.counters_left > 0 => Ok(talks.offer),
            Some(Question::Offer(_)) => Err(Notice::refusal(HagglingIsOver)),
            _ => Err(self.not_now()),
        }
    }

    /// The refusal of something that cannot be done during the present question.
    fn not_now(&self) -> Notice {
        Notice::refusal(match self.shown.view().settings().act_between_turns {
            true => WaitOrStepIn,
            false => WaitForThrow,
        })
    }
}
