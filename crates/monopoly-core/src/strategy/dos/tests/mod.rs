//! `dos` as a user meets it: through the public interface alone.

mod batches;
mod dealing;
mod fleecing;
mod opening;
mod playing;
mod printed_rules;
mod resting;
mod saving;
mod settings;

use crate::{
    Action, Bots, Decision, Deeds, Entrant, Game, Level, Money, Offer, Personality, PlayerId,
    PlayerPosition, Position, Question, Ruleset, Setup, Square, Step, Throw, View,
};

const DOS: PlayerId = PlayerId::new(0);
const ANN: PlayerId = PlayerId::new(1);
const BO: PlayerId = PlayerId::new(2);

const OLD_KENT_ROAD: Square = Square::new(1);
const WHITECHAPEL: Square = Square::new(3);
const BOW_STREET: Square = Square::new(16);
const MARLBOROUGH_STREET: Square = Square::new(18);
const VINE_STREET: Square = Square::new(19);
const STRAND: Square = Square::new(21);
const FLEET_STREET: Square = Square::new(23);
const TRAFALGAR_SQUARE: Square = Square::new(24);
const PICCADILLY: Square = Square::new(29);
const PARK_LANE: Square = Square::new(37);
const MAYFAIR: Square = Square::new(39);
const STATIONS: [Square; 4] = [Square::new(5), Square::new(15), Square::new(25), Square::new(35)];
const PINK: [Square; 3] = [Square::new(11), Square::new(13), Square::new(14)];
const ORANGE: [Square; 3] = [BOW_STREET, MARLBOROUGH_STREET, VINE_STREET];
const RED: [Square; 3] = [STRAND, FLEET_STREET, TRAFALGAR_SQUARE];
const DARK_BLUE: [Square; 2] = [PARK_LANE, MAYFAIR];

const fn cash(amount: i64) -> Money {
    Money::new(amount)
}

fn with(amount: i64, deeds: impl Into<Deeds>) -> PlayerPosition {
    PlayerPosition::new(cash(amount)).owning(deeds)
}

fn with_hotels(amount: i64, streets: impl Into<Deeds> + Copy) -> PlayerPosition {
    with(amount, streets).built(streets, Level::HOTEL)
}

/// An offer from Ann to `dos`.
fn from_ann() -> Offer {
    Offer::new(ANN, DOS)
}

/// A neutral `dos` in the first seat of a position, and `passive` players in the others.
#[derive(Clone)]
struct Scene {
    rules: Ruleset,
    position: Position,
    dos: Entrant,
    seed: u64,
    dice: Vec<Throw>,
    ann_is_human: bool,
}

fn scene(players: impl IntoIterator<Item = PlayerPosition>) -> Scene {
    let (position, dos) = (Position::new(players), Personality::default().into());
    Scene { rules: Ruleset::uk(), position, dos, seed: 0, dice: Vec::new(), ann_is_human: false }
}

impl Scene {
    fn parameter(self, key: &str, value: &str) -> Self {
        Self { dos: self.dos.with_parameter(key, value).unwrap(), ..self }
    }

    fn rule(self, key: &str, value: &str) -> Self {
        Self { rules: self.rules.with_setting(key, value).unwrap(), ..self }
    }

    fn with_human(self) -> Self {
        Self { ann_is_human: true, ..self }
    }

    /// `dos` has just arrived on `square`.
    fn landed_on(mut self, square: Square) -> Self {
        (self.position.players[0].square, self.position.landed) = (square, true);
        self
    }

    /// In how many of 200 games `dos` behaves as `happens` says.
    fn times_in_200(&self, happens: impl Fn(Self) -> bool) -> usize {
        (0..200).filter(|&seed| happens(Self { seed, ..self.clone() })).count()
    }

    fn start(&self, next: PlayerId) -> RunningGame {
        let mut entrants = vec![self.dos.clone()];
        entrants.resize(self.position.players.len(), "passive".parse().unwrap());
        let setup =
            Setup::new(&self.rules).from_position(Position { next, ..self.position.clone() });
        let setup = setup.dice(self.dice.iter().copied());
        let (mut game, bots) = setup.start_with(&entrants, self.seed).unwrap();
        game.set_human(ANN, self.ann_is_human);
        RunningGame { game, bots }
    }

    fn first_action(&self) -> Action {
        self.start(DOS).play()
    }

    fn answer_to(&self, offer: Offer) -> Action {
        self.start(offer.from).reply_to(Action::Propose(offer))
    }

    /// The game once `dos` has done all that it does before its first throw.
    fn after_housekeeping(&self) -> RunningGame {
        let mut running = self.start(DOS);
        while !matches!(running.play(), Action::Throw | Action::ThrowAndRest(_)) {}
        running
    }
}

struct RunningGame {
    game: Game,
    bots: Bots,
}

impl RunningGame {
    fn view(&self) -> View<'_> {
        self.game.view()
    }

    fn decision(&mut self) -> Decision {
        loop {
            match self.game.step(&mut ()) {
                Step::Decide(decision) => return decision,
                Step::TurnEnded => {}
                Step::Over(_) => panic!("the game is over"),
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.decision();
        self.game.apply(action, &mut ()).unwrap();
    }

    /// Has the strategy whose decision it is make it.
    fn play(&mut self) -> Action {
        let decision = self.decision();
        let action = self.bots[decision.player()].choose(self.game.view(), &decision);
        self.act(action);
        action
    }

    fn reply_to(&mut self, action: Action) -> Action {
        self.act(action);
        self.play()
    }

    /// Puts `offer` twice, takes the last word of `dos`, and says whether a deal was struck.
    fn haggle(&mut self, offer: Offer) -> bool {
        let mut reply = self.reply_to(Action::Propose(offer));
        if matches!(reply, Action::Counter(_)) {
            reply = self.reply_to(Action::Counter(offer));
        }
        if matches!(reply, Action::Counter(_)) {
            self.act(Action::Accept);
        }
        while matches!(self.decision().question(), Question::LiftReceived(_)) {
            self.play();
        }
        reply != Action::Decline
    }
}

#[track_caller]
fn terms(action: Action) -> Offer {
    match action {
        Action::Propose(offer) | Action::Counter(offer) => offer,
        other => panic!("{other:?} is no offer"),
    }
}
