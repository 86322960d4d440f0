//! Advice and reviews, on positions and games in which the right answer is plain. Nothing here
//! depends on more of the learned valuation than any decent one would know.

mod deals;
mod masters;
mod moves;
mod printed_rules;
mod review;

use monopoly_core::{
    Action, Deeds, Game, Level, Money, PlayerId, PlayerPosition, Position, Ruleset, Seat, Setup,
    Square, Step,
};
use monopoly_sim::{Advice, Adviser, Move};

const ANN: PlayerId = PlayerId::new(0);
const BO: PlayerId = PlayerId::new(1);
const CY: PlayerId = PlayerId::new(2);
const PINK: [Square; 3] = squares([11, 13, 14]);
const ORANGE: [Square; 3] = squares([16, 18, 19]);
const RED: [Square; 3] = squares([21, 23, 24]);
const VINE_STREET: Square = ORANGE[2];
const KINGS_CROSS: Square = Square::new(5);

const fn squares([first, second, third]: [usize; 3]) -> [Square; 3] {
    [Square::new(first), Square::new(second), Square::new(third)]
}

fn with(cash: i64) -> PlayerPosition {
    PlayerPosition::new(Money::new(cash))
}

fn rules() -> Ruleset {
    Ruleset::uk().with_setting("max_rounds", "60").unwrap()
}

fn start(rules: &Ruleset, position: Position, seed: u64) -> Game {
    let seats = vec![Seat::HUMAN; position.players.len()];
    let mut game = Setup::new(rules).from_position(position).start(&seats, seed).unwrap();
    assert!(matches!(game.step(&mut ()), Step::Decide(_)));
    game
}

fn before_throw<const N: usize>(players: [PlayerPosition; N]) -> Game {
    start(&rules(), Position::new(players), 1)
}

fn adviser(strategy: &str) -> Adviser {
    Adviser::new().playouts(2000).entrants(vec![strategy.parse().unwrap(); 2])
}

#[track_caller]
fn find<'a>(advice: &'a Advice, actions: &[Action]) -> &'a Move {
    advice.moves().iter().find(|known| known.actions() == actions).expect("the move is ranked")
}

/// Ann and Bo each hold the street that the other needs, for orange and for red. Cy has the only
/// set, and wins unless they swap.
fn swap_or_lose() -> [PlayerPosition; 3] {
    let wanted = Deeds::from(ORANGE) | RED;
    let light_blue = squares([6, 8, 9]);
    let others = Ruleset::uk().board().deeds() - wanted - light_blue;
    let share = |turn| others.iter().skip(turn).step_by(3).collect::<Deeds>();
    [
        with(1200).owning([ORANGE[0], ORANGE[1], RED[0]]).owning(share(0)),
        with(1200).owning([VINE_STREET, RED[1], RED[2]]).owning(share(1)),
        with(600).owning(light_blue).built(light_blue, Level::HOTEL).owning(share(2)),
    ]
}
