//! One imagined game from a position, and everyone's chance at the end of it.

use std::borrow::Cow;

use monopoly_core::{
    Action, Bots, Entrant, Game, IllegalAction, Match, Network, Observer, Offer, PlayerId, Players,
    Question, Seed, View,
};

use super::luck::Luck;
use super::opening::{Chance, Opening};
use super::script::{Answer, Refusal, Script, Talks};
use super::{AdviceError, Adviser};
use crate::summary::strategy_of;
use crate::valuation::Chances;

/// How many whole rounds masters play before the network is asked. The network is often ten points
/// out while good deals are still to be made, and masters make them in that time.
const ROUNDS_BEFORE_VALUING: u32 = 3;
/// How far a whole game goes before the richest player is taken to have won.
const MOST_ROUNDS: u32 = 1000;
/// How many rounds a whole game goes on before it asks whether to stop.
const ROUNDS_AT_ONCE: u32 = 100;
/// Turns a seed into one that nobody is likely to choose.
const OTHER_DICE: u64 = 0x5eed << 40;

/// Who plays an imagined game, which settles how far it goes and how long it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    /// They play a few rounds, and their network values the result.
    Masters,
    /// Masters and others. The network knows only masters' games, so they play to the end.
    Mixed,
    /// They play to the end too, many times as fast. In the simple game master is one.
    Quick,
}

impl Company {
    /// The play-outs that take a few seconds.
    pub(crate) fn usual_playouts(self) -> u64 {
        match self {
            Self::Masters => 3000,
            Self::Mixed => 2000,
            Self::Quick => 20_000,
        }
    }
}

/// The numbered games that are imagined from a position, and who plays them out.
pub(crate) struct PlayOuts<'a> {
    view: View<'a>,
    /// Who takes the actions of a script.
    me: PlayerId,
    entrants: Vec<Entrant>,
    company: Company,
    seed: Seed,
}

/// How a play-out went.
#[derive(Clone, Copy)]
pub(super) struct PlayedOut {
    /// Everyone's chance where it stopped.
    pub(super) chances: Chances,
    /// How much of that the dice gave. It is measured only where a master plays.
    pub(super) luck: Chances,
    /// Those with whom the talks that the script began ended in a deal. With no script: those with
    /// whom the advised player made any deal before the next throw.
    pub(super) partners: Players,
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
        let masters = view.players_in().iter().filter(|it| is_master(&entrants[it.index()]));
        let company = match masters.count() {
            _ if view.ruleset().is_simple() => Company::Quick,
            0 => Company::Quick,
            all if all == view.players_in().len() => Company::Masters,
            _ => Company::Mixed,
        };
        let me = view.decision().map_or(view.on_turn(), |decision| decision.player());
        Ok(Self { view, me, entrants, company, seed })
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

    /// The same games, with a `quick` strategy in every seat.
    pub(super) fn played_by(&self, quick: &Entrant) -> Self {
        let entrants = vec![quick.clone(); self.entrants.len()];
        Self { entrants, company: Company::Quick, ..*self }
    }

    pub(super) fn view(&self) -> View<'a> {
        self.view
    }

    pub(crate) fn company(&self) -> Company {
        self.company
    }

    pub(super) fn has_master_for(&self, player: PlayerId) -> bool {
        is_master(&self.entrants[player.index()])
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

    /// The deals that the advised player's strategy makes before the next throw.
    pub(super) fn talks_in_playing_on(&self) -> Result<Talks, AdviceError> {
        let mut talks = Talks::after(&Script::PLAY_ON, self.me);
        self.begin(&Script::PLAY_ON, 0, &mut talks)?.play_turn(&mut talks)?;
        Ok(talks)
    }

    /// What all the play-outs of `script` have in common, if masters play them.
    pub(super) fn opening(&self, script: &Script<'_>) -> Option<Opening> {
        let (mut talks, mut chance) = (Talks::after(script, self.me), Chance::default());
        let is_foreseen = self.company == Company::Masters;
        // Any error comes again in the first play-out, which reports it.
        let game =
            is_foreseen.then(|| self.begin(script, 0, &mut (&mut talks, &mut chance)))?.ok()?;
        Opening::of(game, talks, chance)
    }

    /// Plays the imagined game with that `number`, from `script` or from the `opening` that it leads
    /// to. If a whole game `must_stop` before its end, the richest player is taken to have won.
    pub(super) fn play_out(
        &self,
        script: &Script<'_>,
        opening: Option<&Opening>,
        number: u64,
        must_stop: impl Fn() -> bool,
    ) -> Result<PlayedOut, AdviceError> {
        let mut talks = Talks::after(script, self.me);
        let mut luck = (self.company != Company::Quick).then(Luck::new);
        let observer = &mut (&mut talks, &mut luck);
        let mut game = match opening {
            Some(it) => it.go_on(&self.entrants_for(script), self.seed.game(number), observer)?,
            None => self.begin(script, number, observer)?,
        };
        game.play_turn(observer)?;
        let chances = match &mut luck {
            Some(luck) if self.company == Company::Masters => {
                let last_round = self.view.round().saturating_add(ROUNDS_BEFORE_VALUING);
                game.play_rounds(last_round.saturating_sub(game.view().round()) + 1, luck)?;
                Network::shipped().win_chances(game.view())
            }
            Some(luck) => play_to_the_end(&mut game, luck, must_stop)?,
            None => play_to_the_end(&mut game, &mut (), must_stop)?,
        };
        let luck = luck.map_or(Chances::filled(0.0), |luck| luck.total);
        Ok(PlayedOut { chances, luck, partners: opening.map_or(talks.partners, |it| it.partners) })
    }

    /// The imagined game with that `number`, once `script` has been followed.
    fn begin(
        &self,
        script: &Script<'_>,
        number: u64,
        observer: &mut dyn Observer,
    ) -> Result<Match, AdviceError> {
        let (entrants, seed) = (self.entrants_for(script), self.seed.game(number));
        let (mut game, mut bots) = (self.imagine(number), Bots::new(&entrants, seed)?);
        for &action in script.actions {
            let audience = &mut (&mut bots, &mut *observer);
            self.ask(&mut game, audience);
            game.apply(action, audience).map_err(illegal(action))?;
        }
        game.set_human(self.me, false);
        let mut game = Match::unrecorded(game, bots, &entrants, seed)?;
        let answer = match script.answer {
            Answer::Own | Answer::NotYet(_) | Answer::Never(_) => None,
            Answer::Accept => Some(Action::Accept),
            Answer::Refuse => Some(Action::Decline),
        };
        if let (Some(open), Some(answer)) = (game.view().negotiation(), answer) {
            game.step(&mut ());
            game.act(open.offer.to, answer, observer).map_err(illegal(answer))?;
        }
        Ok(game)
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
        let apart_until = |partner: PlayerId, last_turn| {
            let pair = [self.me, partner].into();
            (Refusal::Between(pair, last_turn), pair)
        };
        let (refusal, firm): (Refusal, Players) = match (script.answer, self.offer_on_the_table()) {
            (Answer::NotYet(partner), _) => apart_until(partner, self.view.turns()),
            (Answer::Never(partner), _) => apart_until(partner, u64::MAX),
            (_, Some(offer)) if is_refusal => (Refusal::UnlessRaised(offer), offer.to.into()),
            _ => return Cow::from(&self.entrants),
        };
        let mut entrants = self.entrants.clone();
        for player in firm {
            entrants[player.index()] = refusal.held_by(self.entrants[player.index()].clone());
        }
        entrants.into()
    }
}

fn is_master(entrant: &Entrant) -> bool {
    entrant.spec().is_some() && strategy_of(entrant).split(':').next() == Some("master")
}

/// 1 for the winner, and 0 for the rest.
fn play_to_the_end(
    game: &mut Match,
    observer: &mut impl Observer,
    must_stop: impl Fn() -> bool,
) -> Result<Chances, AdviceError> {
    // The round in progress comes on top of the most rounds.
    let mut outcome = game.play_rounds(1 + ROUNDS_AT_ONCE, observer)?;
    for _ in 1..MOST_ROUNDS / ROUNDS_AT_ONCE {
        if outcome.is_some() || must_stop() {
            break;
        }
        outcome = game.play_rounds(ROUNDS_AT_ONCE, observer)?;
    }
    let winner = outcome.map_or_else(|| game.view().leader(), |outcome| outcome.winner);
    Ok(Chances::from_fn(|player| f64::from(player == winner)))
}

pub(super) fn illegal(action: Action) -> impl Fn(IllegalAction) -> AdviceError {
    move |reason| AdviceError::Illegal { action, reason }
}
