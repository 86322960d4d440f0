//! What following the advice gains over the expert's own move, at one decision of each game.

use monopoly_core::{Game, Replay, Rng, Seed};
use monopoly_sim::{Advice, Adviser, Move};

use crate::{Outcome, SCORING, experts, gain, in_points, new_game, record_of};

/// Positions are taken from the rounds up to this one.
const LAST_ROUND: u32 = 60;
/// Half the usual number, to measure twice as many positions.
const PLAYOUTS: u64 = 5000;
/// Positions differ far more than so many games leave in doubt.
const GAMES_TO_SCORE: u64 = 600;
/// The games before this one were used to develop the advice.
const FIRST_GAME: u64 = 1000;

pub(crate) fn measure(positions: u64) -> Outcome<()> {
    let (mut gains, mut by_deals, mut by_others) = (Vec::new(), Vec::new(), Vec::new());
    for number in FIRST_GAME..FIRST_GAME + positions {
        let game = any_decision(number)?;
        let advice = Adviser::new().playouts(PLAYOUTS).seed(number).advise(game.view())?;
        let (me, followed) = (advice.decision().player(), followed(&advice));
        if followed.is_strategys_choice() {
            gains.push(0.0);
            continue;
        }
        let script = Vec::from_iter(followed.actions().iter().map(|&action| (me, action)));
        let scoring = (GAMES_TO_SCORE, Seed::new(SCORING + number));
        let gained = gain(game.view(), me, [&script, &[]], scoring)?;
        gains.push(gained);
        if followed.deal().is_some() { &mut by_deals } else { &mut by_others }.push(gained);
    }
    println!("{positions} positions: {} points", in_points(&gains));
    for (what, gains) in [("a deal", by_deals), ("another move than the expert's", by_others)] {
        println!("{} where it led to {what}: {} points", gains.len(), in_points(&gains));
    }
    Ok(())
}

/// The best move, passing over the deals that the advice says the partner would refuse.
fn followed(advice: &Advice) -> &Move {
    let is_refused = |plan: &&Move| plan.deal().is_some() && plan.agreement() == Some(0.0);
    advice.moves().iter().find(|plan| !is_refused(plan)).unwrap_or(advice.best())
}

/// One decision of a game between experts, each as likely as the next.
fn any_decision(number: u64) -> Outcome<Game> {
    let mut game = new_game(&experts(), number)?;
    game.play_rounds(LAST_ROUND, &mut ())?;
    let record = record_of(&game)?;
    let (mut replay, mut decisions) = (Replay::new(&record), Vec::new());
    while replay.advance(&mut ())? {
        decisions.extend(replay.view().decision().map(|_| replay.game()));
    }
    Ok(decisions.swap_remove(Rng::new(number).below(decisions.len())))
}
