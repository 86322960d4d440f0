//! Plays a few UK games and prints who won each.

use monopoly_core::{Entrant, Ruleset, Setup};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let entrants = Entrant::list("impulsive,cautious")?;
    for seed in 0..5 {
        let (mut game, mut bots) = Setup::new(&Ruleset::uk()).start_with(&entrants, seed)?;
        let outcome = bots.play(&mut game, &mut ())?;
        println!("{} wins in round {}", entrants[outcome.winner.index()].name(), outcome.rounds);
    }
    Ok(())
}
