//! Reading a record's actions as whole moves, of the kind that advice ranks.

use monopoly_core::{
    Action, Decision, Event, Game, Intervention, Negotiation, Network, Observer, Offer, PerPlayer,
    PlayerId, Players, Question, Record, RecordEntry, View,
};

use super::suspects::LEAST_DOUBT;
use crate::advice::partial_move::continues;
use crate::advice::script::{Answer, Script};

/// A plain throw is one with no action before it. In a long game, about this many of each player's
/// are examined, besides those that follow a change of a deed's owner.
const MOST_PLAIN_THROWS: u32 = 100;

/// Those whose seats a person held at any time in a record.
#[derive(Clone, Copy)]
pub(super) struct People(Players);

impl People {
    pub(super) fn of(record: &Record) -> Self {
        let start = record.start.view();
        let later = record.moves.iter().filter_map(|entry| match *entry {
            RecordEntry::Intervention {
                intervention: Intervention::SetHuman { player, human: true, .. },
                ..
            } => Some(player),
            _ => None,
        });
        Self(start.players().iter().filter(|&it| start.is_human(it)).chain(later).collect())
    }

    /// Those for whom a computer is playing in `view`. Its moves are not held against them.
    pub(super) fn away(self, view: View<'_>) -> Players {
        self.0.iter().filter(|&person| !view.is_human(person)).collect()
    }
}

/// What a player did at one decision.
#[derive(Clone)]
pub(super) struct Played {
    /// The game at that decision, with nothing in it that was hidden from the player.
    pub(super) game: Game,
    pub(super) decision: Decision,
    /// How many steps of the replay reach it.
    pub(super) step: usize,
    pub(super) actions: Vec<Action>,
    /// What the other side said, if the actions end in an offer.
    pub(super) answer: Answer,
}

impl Played {
    pub(super) fn script(&self) -> Script<'_> {
        Script { actions: &self.actions, answer: self.answer }
    }

    /// Whether this refusal got its player a `deal` in `later` that is about as good as the offer.
    fn was_bargaining(&self, later: View<'_>, deal: &Offer) -> bool {
        let Question::Offer(refused) = self.decision.question() else { return false };
        let player = self.decision.player();
        let chance =
            |view, offer| Network::shipped().win_chances_after(view, offer).map(|it| it[player]);
        let chances = || (chance(self.game.view(), &refused.offer), chance(later, deal));
        [deal.from, deal.to].contains(&player)
            && matches!(chances(), (Ok(offered), Ok(got)) if offered - got < LEAST_DOUBT)
    }
}

/// The game with nothing in it that is hidden from `player`, who keeps the same legal actions.
pub(super) fn as_seen(view: View<'_>, player: PlayerId) -> Game {
    let mut game = view.imagine(0);
    game.set_human(player, view.is_human(player));
    game
}

/// Watches a replay, and gathers its moves.
pub(super) struct MoveReader {
    /// The finished moves that have not been examined yet.
    pub(super) moves: Vec<Played>,
    /// The move being made, and the question that its last action answered.
    open: Option<(Played, Question)>,
    /// Offers turned down since the last throw. Those that lead to a deal as good are dropped.
    refusals: Vec<Played>,
    steps: usize,
    rounds_between_plain_throws: u32,
    /// The round of each player's last plain throw to be kept, and the deeds moved by then.
    last_plain_throw: PerPlayer<Option<(u32, u32)>>,
}

impl MoveReader {
    /// For a record of that many `rounds`.
    pub(super) fn new(rounds: u32) -> Self {
        Self {
            moves: Vec::new(),
            open: None,
            refusals: Vec::new(),
            steps: 0,
            rounds_between_plain_throws: rounds / MOST_PLAIN_THROWS,
            last_plain_throw: PerPlayer::filled(None),
        }
    }

    pub(super) fn count_step(&mut self, is_last: bool) {
        self.steps += 1;
        if is_last {
            self.withdraw_offer();
            self.close();
            // A counter-offer may still be waiting for its answer.
            self.moves.extend(self.refusals.drain(..).filter(|it| it.actions == [Action::Decline]));
        }
    }

    fn begin(&self, decision: Decision, action: Action, view: View<'_>) -> Played {
        let game = as_seen(view, decision.player());
        Played { game, decision, step: self.steps, actions: vec![action], answer: Answer::Refuse }
    }

    fn close(&mut self) {
        let Some((played, _)) = self.open.take() else { return };
        let (view, player) = (played.game.view(), played.decision.player());
        match (played.decision.question(), &played.actions[..]) {
            // Whether a dodged rent is noticed is up to chance, which the network cannot value.
            (Question::Rent(_) | Question::Notice(_), _)
            | (Question::BetweenTurns, [Action::Decline])
            | (_, [] | [.., Action::GoBankrupt]) => return,
            (_, [Action::Throw]) => {
                let is_recent = |(round, transfers): (u32, u32)| {
                    transfers == view.deed_transfers()
                        && view.round() - round < self.rounds_between_plain_throws
                };
                if self.last_plain_throw[player].is_some_and(is_recent) {
                    return;
                }
                self.last_plain_throw[player] = Some((view.round(), view.deed_transfers()));
            }
            _ => {}
        }
        self.moves.push(played);
    }

    /// An offer that is not taken changes nothing, so the move goes on as if it had not been made.
    fn withdraw_offer(&mut self) {
        if let Some((played, _)) = &mut self.open {
            played.actions.pop_if(|action| matches!(action, Action::Propose(_)));
        }
        self.open.take_if(|(played, _)| played.actions.is_empty());
    }

    fn hear_answer(&mut self, answering: Played, talks: &Negotiation) {
        if answering.actions != [Action::Accept] {
            self.withdraw_offer();
            return self.refusals.push(answering);
        }
        let open = self.open.take().map(|(played, _)| played);
        let offering = if talks.is_first_offer() { open } else { self.refusals.pop() };
        self.moves.extend(offering.map(|played| Played { answer: Answer::Accept, ..played }));
        self.refusals
            .retain(|refusal| !refusal.was_bargaining(answering.game.view(), &talks.offer));
        self.moves.push(answering);
    }
}

impl Observer for MoveReader {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        if let Event::Threw { .. } = event {
            self.close();
            self.moves.append(&mut self.refusals);
        }
    }

    fn observe_action(&mut self, decision: &Decision, action: &Action, view: View<'_>) {
        let (action, question) = (action.without_rest(), decision.question());
        if let Question::Offer(talks) = question {
            return self.hear_answer(self.begin(*decision, action, view), &talks);
        }
        if let Some((played, asked)) = &mut self.open
            && played.decision.player() == decision.player()
            && played.actions.last().is_some_and(|last| continues(*asked, last, question))
        {
            played.actions.push(action);
            *asked = question;
        } else {
            self.close();
            self.open = Some((self.begin(*decision, action, view), question));
        }
    }
}
