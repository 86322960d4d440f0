//! One imagined game, from a position to its end.

use std::borrow::Cow;

use monopoly_core::{
    Action, Bots, Decision, Entrant, Event, Game, IllegalAction, Match, Observer, Offer, PlayerId,
    Players, Question, Seed, Strategy, View,
};

use super::{AdviceError, Adviser};

/// How far ahead a play-out goes before the richest player is taken to have won.
const HORIZON_ROUNDS: u32 = 1000;
/// How many rounds a play-out goes on before it asks whether to stop.
const ROUNDS_AT_ONCE: u32 = 100;
/// Turns a seed into one that nobody is likely to choose.
const OTHER_DICE: u64 = 0x5eed << 40;

/// The numbered games that are imagined from a position, and who plays them out.
pub(crate) struct PlayOuts<'a> {
    view: View<'a>,
    /// Who takes the actions of a script.
    me: PlayerId,
    entrants: Vec<Entrant>,
    seed: Seed,
}

/// How a play-out begins.
#[derive(Clone, Copy)]
pub(crate) struct Script<'a> {
    /// What the advised player does.
    pub(crate) actions: &'a [Action],
    /// How the other side answers, if the actions end in an offer.
    pub(crate) answer: Answer,
}

impl Script<'_> {
    /// The strategies play on by themselves, as in a batch. This is the position's own win chance.
    pub(crate) const PLAY_ON: Self = Self { actions: &[], answer: Answer::Own };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The other side's strategy decides.
    Own,
    Accept,
    Refuse,
    /// This partner and the advised player refuse each other's offers for the rest of the game.
    Never(PlayerId),
}

/// How a play-out went.
#[derive(Clone, Copy)]
pub(super) struct PlayedOut {
    pub(super) winner: PlayerId,
    /// Whether the talks that the script began ended in a deal. With no script: whether the
    /// advised player made any deal before the next throw.
    pub(super) agreed: bool,
    pub(super) turns: u64,
}

impl<'a> PlayOuts<'a> {
    /// From any point of a game. With no `entrants`, the stand-in has every seat.
    pub(crate) fn new(
        view: View<'a>,
        entrants: Option<&[Entrant]>,
        seed: Seed,
    ) -> Result<Self, AdviceError> {
        let players = view.players().len();
        let entrants = entrants.map_or_else(|| vec![Adviser::stand_in(); players], Vec::from);
        if entrants.len() != players {
            return Err(AdviceError::EntrantCount { players, entrants: entrants.len() });
        }
        let me = view.decision().map_or(view.on_turn(), |decision| decision.player());
        Ok(Self { view, me, entrants, seed })
    }

    /// The same games, with scripts for `player` although another may be deciding.
    pub(super) fn begun_by(self, player: PlayerId) -> Self {
        Self { me: player, ..self }
    }

    /// The same position and players, with other dice and cards.
    pub(super) fn on_other_dice(&self) -> Self {
        let seed = Seed::new(self.seed.batch() ^ OTHER_DICE);
        Self { seed, entrants: self.entrants.clone(), ..*self }
    }

    pub(super) fn view(&self) -> View<'a> {
        self.view
    }

    pub(super) fn is_out_of_turn(&self) -> bool {
        self.view.decision().is_some_and(|decision| decision.player() != self.me)
    }

    pub(super) fn offer_on_the_table(&self) -> Option<Offer> {
        match self.view.decision()?.question() {
            Question::Offer(talks) => Some(talks.offer),
            _ => None,
        }
    }

    /// Every seat's strategy, as it is in the imagined game with that `number`.
    pub(crate) fn bots(&self, number: u64) -> Result<Bots, AdviceError> {
        Ok(Bots::new(&self.entrants, self.seed.game(number))?)
    }

    /// Plays the imagined game with that `number`, beginning with `script`. If it `must_stop`
    /// before the end, the richest player is taken to have won.
    pub(super) fn play_out(
        &self,
        script: &Script<'_>,
        number: u64,
        must_stop: impl Fn() -> bool,
    ) -> Result<PlayedOut, AdviceError> {
        let mut game = self.seat(&self.entrants_for(script), script.actions, number)?;
        let mut talks = Talks { me: self.me, first_only: !script.actions.is_empty(), agreed: None };
        let answer = match script.answer {
            Answer::Own | Answer::Never(_) => None,
            Answer::Accept => Some(Action::Accept),
            Answer::Refuse => Some(Action::Decline),
        };
        if let (Some(open), Some(answer)) = (game.view().negotiation(), answer) {
            game.step(&mut ());
            game.act(open.offer.to, answer, &mut talks).map_err(illegal(answer))?;
        }
        game.play_turn(&mut talks)?;
        // The round in progress comes on top of the horizon.
        let mut outcome = game.play_rounds(1 + ROUNDS_AT_ONCE, &mut ())?;
        for _ in 1..HORIZON_ROUNDS / ROUNDS_AT_ONCE {
            if outcome.is_some() || must_stop() {
                break;
            }
            outcome = game.play_rounds(ROUNDS_AT_ONCE, &mut ())?;
        }
        Ok(PlayedOut {
            winner: outcome.map_or_else(|| game.view().leader(), |outcome| outcome.winner),
            agreed: talks.agreed == Some(true),
            turns: game.view().turns() - self.view.turns(),
        })
    }

    /// The imagined game with that `number`, once `actions` have been taken in it.
    pub(crate) fn after(&self, actions: &[Action], number: u64) -> Result<Match, AdviceError> {
        self.seat(&self.entrants, actions, number)
    }

    fn seat(
        &self,
        entrants: &[Entrant],
        actions: &[Action],
        number: u64,
    ) -> Result<Match, AdviceError> {
        let (mut game, seed) = (self.imagine(number), self.seed.game(number));
        let mut bots = Bots::new(entrants, seed)?;
        for &action in actions {
            self.ask(&mut game, &mut bots);
            game.apply(action, &mut bots).map_err(illegal(action))?;
        }
        game.set_human(self.me, false);
        Ok(Match::unrecorded(game, bots, entrants, seed)?)
    }

    /// The imagined game with that `number`. An advised person stays a person during the move,
    /// because they may already have made more offers than a computer is allowed.
    pub(super) fn imagine(&self, number: u64) -> Game {
        let mut game = self.view.imagine(self.seed.game(number));
        game.set_human(self.me, self.view.is_human(self.me));
        game
    }

    /// Brings `game` to the advised player's next action.
    pub(super) fn ask(&self, game: &mut Game, observer: &mut dyn Observer) {
        game.step(observer);
        if self.is_out_of_turn() {
            // If the player cannot be asked, their action is refused, and that error is reported.
            let _ = game.suppose_asked(self.me);
        }
    }

    /// The strategies that play `script` out. One that refuses an offer is made to go on refusing
    /// it, or it might accept the same offer a moment later.
    fn entrants_for(&self, script: &Script<'_>) -> Cow<'_, [Entrant]> {
        let is_refusal = script.actions == [Action::Decline] || script.answer == Answer::Refuse;
        let (refusal, firm): (Refusal, Players) = match (script.answer, self.offer_on_the_table()) {
            (Answer::Never(partner), _) => {
                let pair = [self.me, partner].into();
                (Refusal::AnyBetween(pair), pair)
            }
            (_, Some(offer)) if is_refusal => (Refusal::UnlessRaised(offer), offer.to.into()),
            _ => return Cow::from(&self.entrants),
        };
        let mut entrants = self.entrants.clone();
        for player in firm {
            let entrant = self.entrants[player.index()].clone();
            entrants[player.index()] = Entrant::new(entrant.name().to_owned(), move |rng| {
                StandingFirm { strategy: entrant.strategy(rng), refusal }
            });
        }
        entrants.into()
    }
}

pub(super) fn illegal(action: Action) -> impl Fn(IllegalAction) -> AdviceError {
    move |reason| AdviceError::Illegal { action, reason }
}

/// Notes whether the talks of one player lead to a deal before the next throw.
struct Talks {
    me: PlayerId,
    /// Whether the first refusal ends the talks. Otherwise the player may go on bargaining.
    first_only: bool,
    agreed: Option<bool>,
}

impl Observer for Talks {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        let agreed = match event {
            Event::Accepted { offer, .. } if parties(offer).contains(self.me) => true,
            Event::Refused { .. } if self.first_only => false,
            Event::Threw { .. } => false,
            _ => return,
        };
        self.agreed.get_or_insert(agreed);
    }
}

/// The offers that a player has decided to refuse.
#[derive(Clone, Copy)]
enum Refusal {
    /// This offer, until it comes with more cash.
    UnlessRaised(Offer),
    AnyBetween(Players),
}

impl Refusal {
    fn covers(self, offer: &Offer) -> bool {
        let terms = |offer: &Offer| (offer.from, offer.give.deeds, offer.take.deeds);
        match self {
            Self::UnlessRaised(refused) => {
                terms(offer) == terms(&refused) && offer.payment() <= refused.payment()
            }
            Self::AnyBetween(pair) => parties(offer) == pair,
        }
    }
}

/// A strategy that holds to a `refusal`.
struct StandingFirm {
    strategy: Box<dyn Strategy>,
    refusal: Refusal,
}

impl Strategy for StandingFirm {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        match (self.strategy.choose(view, decision), decision.question()) {
            (Action::Accept, Question::Offer(talks)) if self.refusal.covers(&talks.offer) => {
                Action::Decline
            }
            (action, _) => action,
        }
    }

    fn observer(&mut self) -> Option<&mut dyn Observer> {
        self.strategy.observer()
    }
}

pub(crate) fn parties(deal: &Offer) -> Players {
    [deal.from, deal.to].into()
}
