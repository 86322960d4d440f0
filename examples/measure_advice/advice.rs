//! One second of advice against whole games, at one decision of each of several games.

use std::time::Duration;

use monopoly_core::{Entrant, Game, Match, Network, Preset, Rng, Ruleset, Seed};
use monopoly_sim::{Adviser, Interval};
use monopoly_train::sparring;

use crate::{GAMES, Outcome, SCORING, gain, in_points, masters, winners};

const THINKING_TIME: Duration = Duration::from_secs(1);
const GAMES_TO_SCORE: u64 = 1000;
/// Whose games the positions come from. Those who seldom deal leave the hardest ones.
const SOURCES: [&str; 3] = ["master", "expert", "cautious"];
/// Positions are taken from these rounds.
const ROUNDS: std::ops::Range<usize> = 5..35;
/// A game in which the network gives someone more is as good as over, and too easy.
const HIGHEST_CHANCE: f64 = 0.9;

pub(crate) fn measure(positions: usize) -> Outcome<()> {
    let (mut gaps, mut covered, mut gains) = (Vec::new(), 0, [Vec::new(), Vec::new()]);
    for number in 0..positions {
        let game = position(number)?;
        let (view, seats) = (game.view(), game.view().players().len());
        let advice = Adviser::new().playouts(u64::MAX).time_limit(THINKING_TIME).advise(view)?;
        let (me, best) = (advice.decision().player(), advice.best());
        let script = Vec::from_iter(best.actions().iter().map(|&action| (me, action)));
        let scoring = (GAMES_TO_SCORE, Seed::new(SCORING + number as u64));

        let by_masters = winners(view, &masters(seats), &[], scoring)?;
        for player in view.players_in() {
            let wins = by_masters.iter().filter(|&&winner| winner == player).count() as u64;
            let (said, found) =
                (advice.win_chances().of(player), Interval::wilson(wins, GAMES_TO_SCORE));
            gaps.push((said.estimate() - found.estimate()).abs());
            covered += usize::from(said.contains(found.estimate()));
            println!("  {player}: {said}, and {found} in whole games");
        }
        // Master's own move is playing on.
        let followed = match best.is_strategys_choice() {
            true => by_masters.clone(),
            false => winners(view, &masters(seats), &script, scoring)?,
        };
        gains[0].push(gain(me, [&followed, &by_masters]));
        let held_out = vec![sparring::named("landlord").ok_or("it is a sparring opponent")?; seats];
        let [followed, own] = [&script[..], &[]].map(|it| winners(view, &held_out, it, scoring));
        gains[1].push(gain(me, [&followed?, &own?]));
        let (games, [strong, weak]) =
            (advice.games_per_move(), gains.each_ref().map(|it| it[number]));
        println!("Position {number}, {games} games: the first move gains {strong}, or {weak}");
    }
    let (mean, worst) = (in_points(&gaps), 100.0 * gaps.iter().copied().fold(0.0, f64::max));
    println!(
        "{} chances: mean gap {mean}, worst {worst:.1}, {covered} in their intervals",
        gaps.len()
    );
    for (who, gains) in ["masters", "landlords"].into_iter().zip(gains) {
        let worse = gains.iter().filter(|gain| gain.high() < 0.0).count();
        let mean = in_points(&Vec::from_iter(gains.iter().map(|gain| gain.estimate())));
        println!(
            "With {who} playing on, the first move gains {mean}, and is clearly worse in {worse}"
        );
    }
    Ok(())
}

/// A decision in an open game. The players, the rules and the source take turns with `number`.
fn position(number: usize) -> Outcome<Game> {
    let rules = [Ruleset::uk(), Ruleset::uk().with_preset(Preset::Printed)?][number % 2].clone();
    let entrants = vec![SOURCES[number % SOURCES.len()].parse::<Entrant>()?; 2 + number % 5];
    let mut rng = Rng::new(number as u64);
    loop {
        let seed = GAMES.game(rng.below(1 << 30) as u64);
        let mut game = Match::new(&rules.clone().into(), &entrants, seed)?;
        game.play_rounds((ROUNDS.start + rng.below(ROUNDS.len())) as u32, &mut ())?;
        // Imagining the game wakes those who rest, so that they are asked before they throw.
        let mut game = game.view().imagine(seed);
        while game.view().decision().is_none() && game.view().outcome().is_none() {
            game.step(&mut ());
        }
        let chances = Network::shipped().win_chances(game.view());
        if chances.iter().all(|(_, &chance)| chance < HIGHEST_CHANCE) {
            return Ok(game);
        }
    }
}
