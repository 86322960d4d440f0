//! Measures how good the advice and the reviews are. `docs/inspect.md` and `docs/review.md` give
//! the results.
//!
//! ```sh
//! cargo run --release --example measure_advice -- advice 100
//! cargo run --release --example measure_advice -- blunders 20
//! cargo run --release --example measure_advice -- luck 100
//! time cargo run --release --example measure_advice -- review uk dos passive,passive,passive
//! ```

use std::error::Error;

use monopoly_core::{
    Action, Entrant, Game, Luck, Match, Money, Offer, PlayerId, Question, Replay, Rng, Ruleset,
    Seat, Seed, Setup,
};
use monopoly_sim::{Adviser, Reviewer};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The seeds of the games, and of the play-outs that score the advice. Advice draws from neither.
const GAMES: Seed = Seed::new(20_261);
const SCORING: u64 = 1_000_000;
const GAMES_TO_SCORE: u64 = 2000;
/// Positions are taken from the rounds up to this one.
const LAST_ROUND: u32 = 60;
const BLUNDER_ROUND: u32 = 15;
const FIRST: PlayerId = PlayerId::new(0);

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["advice", positions] => advice(positions.parse()?),
        ["blunders", games] => blunders(games.parse()?),
        ["luck", games] => luck(games.parse()?),
        ["review", edition, preset, players] => review_one(edition, preset, players),
        _ => Err("give `advice`, `blunders` or `luck`, and how many to try; or `review`, an edition, a preset and players".into()),
    }
}

fn experts() -> Vec<Entrant> {
    vec![Adviser::stand_in(); 4]
}

fn new_game(entrants: &[Entrant], number: u64) -> Outcome<Match> {
    Ok(Match::new(&Setup::new(&Ruleset::uk()), entrants, GAMES.game(number))?)
}

/// The mean of `values` in points, with its 95% margin.
fn in_points(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:+.1} ±{:.1}", 100.0 * mean, 196.0 * (variance / count).sqrt())
}

/// What following the advice gains over the expert's own move, at one decision of each game.
fn advice(positions: u64) -> Outcome<()> {
    let (mut gains, mut by_deals) = (Vec::new(), Vec::new());
    for number in 0..positions {
        let game = any_decision(number)?;
        let advice = Adviser::new().seed(number).advise(game.view())?;
        let (best, mut gain) = (advice.best(), 0.0);
        if !best.is_strategys_choice() {
            let scoring = Seed::new(SCORING + number);
            gain = share_won(&game, best.actions(), scoring)? - share_won(&game, &[], scoring)?;
        }
        gains.push(gain);
        by_deals.extend(best.deal().map(|_| gain));
    }
    println!("{positions} positions: {} points", in_points(&gains));
    println!(
        "{} of them, where it advised a deal: {} points",
        by_deals.len(),
        in_points(&by_deals)
    );
    Ok(())
}

/// One decision of a game between experts, each as likely as the next.
fn any_decision(number: u64) -> Outcome<Game> {
    let mut game = new_game(&experts(), number)?;
    game.play_rounds(LAST_ROUND, &mut ())?;
    let record = game.record().ok_or("a new match keeps a record")?;
    let (mut replay, mut decisions) = (Replay::new(&record), Vec::new());
    while replay.advance(&mut ())? {
        decisions.extend(replay.view().decision().map(|_| replay.game()));
    }
    Ok(decisions.swap_remove(Rng::new(number).below(decisions.len())))
}

/// How often the deciding player wins if he begins with `actions`. Experts make every later choice,
/// so an offer may well be refused.
fn share_won(position: &Game, actions: &[Action], seed: Seed) -> Outcome<f64> {
    let me = position.view().decision().ok_or("no decision waits")?.player();
    let (entrants, mut wins) = (experts(), 0);
    for seed in (0..GAMES_TO_SCORE).map(|number| seed.game(number)) {
        let mut game =
            Match::from_game(position.view().imagine(seed), &entrants, seed)?.without_record();
        for &action in actions {
            game.step(&mut ());
            game.act(me, action, &mut ())?;
        }
        wins += u32::from(game.play(&mut ())?.winner == me);
    }
    Ok(f64::from(wins) / GAMES_TO_SCORE as f64)
}

/// How often the review's first finding is a blunder that was planted: the leader gives half of his
/// cash and every deed that he can to the next player.
fn blunders(games: u64) -> Outcome<()> {
    let mut first = 0;
    for number in 0..games {
        let mut game = new_game(&experts(), number)?;
        game.play_rounds(BLUNDER_ROUND - 1, &mut ())?;
        let giver = game.view().leader();
        // This ends any rest, so that he is asked before his throw.
        game.set_human(giver, false);
        while let Some(decision) = game.play_until_asked(giver, &mut ())?
            && !matches!(decision.question(), Question::BeforeThrow | Question::InJail)
        {
            let action = game.ask_strategy().ok_or("no decision waits")?;
            game.act(giver, action, &mut ())?;
        }
        let view = game.view();
        let taker = view.opponents(giver).first().ok_or("the game is over")?;
        let cash = Offer::new(giver, taker).paying(view.cash(giver).half().max(Money::ONE));
        let gift = view.deeds(giver).iter().fold(cash, |gift, deed| {
            if view.check_offer(&gift.giving(deed)).is_ok() { gift.giving(deed) } else { gift }
        });
        game.act(giver, Action::Propose(gift), &mut ())?;
        game.step(&mut ());
        game.act(taker, Action::Accept, &mut ())?;
        game.play(&mut ())?;

        let review = Reviewer::new().review(&game.record().ok_or("a new match keeps a record")?)?;
        let is_planted = |it: &monopoly_sim::Mistake| it.played() == [Action::Propose(gift)];
        let place = review.mistakes().iter().position(is_planted);
        first += u32::from(place == Some(0));
        let cost = |place: usize| review.mistakes().get(place).map(|it| it.cost().estimate());
        println!(
            "game {number}: place {place:?}, cost {:.2?}, worst {:.2?}",
            place.and_then(cost),
            cost(0)
        );
    }
    println!("The planted blunder came first in {first} of {games} games");
    Ok(())
}

/// What the review says of one expert among four, with fair dice and with luck of +40%.
fn luck(games: u64) -> Outcome<()> {
    for percent in [0, 40] {
        let mut entrants = experts();
        entrants[0] = Adviser::stand_in().with_seat(Seat::COMPUTER.with_luck(Luck::new(percent)));
        let (mut columns, mut unusual) = ([const { Vec::new() }; 6], 0);
        for number in 0..games {
            let mut game = new_game(&entrants, number)?;
            game.play(&mut ())?;
            let record = game.record().ok_or("a new match keeps a record")?;
            let review = Reviewer::new().playouts(0).review(&record)?;
            let it = review.fortune(FIRST);
            let row = [
                it.luck(),
                it.own_luck(),
                it.own_choices(),
                it.others_choices(),
                it.drift(),
                it.drift().abs(),
            ];
            columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
            unusual += u32::from(review.throws(FIRST).is_unusual());
        }
        let [luck, own_luck, own, others, drift, size] = columns.map(|column| in_points(&column));
        println!(
            "Luck of +{percent}%: luck {luck} (own {own_luck}), own choices {own}, others' {others},"
        );
        println!(
            "  drift {drift} ({size} either way); unusual throws in {unusual} of {games} games"
        );
    }
    Ok(())
}

/// Reviews one game, to be timed from outside.
fn review_one(edition: &str, preset: &str, players: &str) -> Outcome<()> {
    let rules = match edition {
        "simple" => Ruleset::simple(),
        "uk" => Ruleset::uk().with_preset(preset.parse()?)?,
        _ => return Err("the edition is `uk` or `simple`".into()),
    };
    let mut game = Match::new(&Setup::new(&rules), &Entrant::list(players)?, GAMES)?;
    game.play(&mut ())?;
    let review = Reviewer::new().review(&game.record().ok_or("a new match keeps a record")?)?;
    let (rounds, mistakes) = (review.rounds().len(), review.mistakes().len());
    println!("{rounds} rounds, {mistakes} mistakes, {:.2?}", review.fortune(FIRST));
    Ok(())
}
