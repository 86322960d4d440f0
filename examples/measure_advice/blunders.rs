//! How often a blunder that is planted in a game between masters is the review's first finding.

use monopoly_core::{
    Action, Decision, Deeds, Match, Money, Offer, PlayerId, Question, Seed, Sets, View,
};
use monopoly_sim::{Mistake, Reviewer};

use crate::{Outcome, SCORING, follow, gain, masters, new_game, record_of, winners};

/// A planted move must lose this much to count as a blunder, on games that the review never sees.
const LEAST_COST: f64 = 0.15;
const GAMES_TO_SCORE: u64 = 200;
/// A game in which so many tries lose less, or which goes past that round, is left out.
const MOST_TRIES: u32 = 3;
const LAST_ROUND: u32 = 60;

type Planter = fn(View<'_>, Decision) -> Option<Plant>;

const KINDS: [(&str, Planter); 6] = [
    ("Giving a set away", give_a_set_away),
    ("Giving away cash and deeds", give_much_away),
    ("Accepting a bad deal", accept_a_bad_deal),
    ("Refusing a winning deal", refuse_a_winning_deal),
    ("Selling every house", sell_every_house),
    ("Bidding all he can raise", bid_wildly),
];

struct Plant {
    culprit: PlayerId,
    script: Vec<(PlayerId, Action)>,
    /// What would have been sensible. If it is empty, that is whatever master does.
    instead: Vec<(PlayerId, Action)>,
}

pub(crate) fn measure(games: usize) -> Outcome<()> {
    let mut numbers = 0..;
    for (kind, planter) in KINDS {
        let mut places: Vec<Option<usize>> = Vec::new();
        while places.len() < games
            && let Some(number) = numbers.next()
        {
            let mut game = new_game(&masters(4), number)?;
            let Some(plant) = play_until_planted(&mut game, planter, number)? else { continue };
            let turn = game.view().turns();
            game.play(&mut ())?;
            let review = Reviewer::new().games_per_chance(1).review(&record_of(&game)?)?;
            let is_planted = |it: &Mistake| {
                it.view().turns() == turn
                    && it
                        .played()
                        .iter()
                        .any(|&action| plant.script.contains(&(it.player(), action)))
                    && it.player() == plant.culprit
            };
            let place = review.mistakes().iter().position(is_planted);
            if let Some(place) = place.filter(|&place| place > 0) {
                let [first, planted] = [0, place].map(|it| &review.mistakes()[it]);
                println!("  In game {number} it cost {:.2}.", planted.cost());
                println!("  {:?} cost {:.2}.", first.played().last(), first.cost());
            }
            places.push(place);
        }
        let first = places.iter().filter(|&&place| place == Some(0)).count();
        let found = Vec::from_iter(places.iter().flatten().map(|place| place + 1));
        println!("{kind}: first in {first} of {games}, found in {}, at {found:?}", found.len());
    }
    Ok(())
}

/// Plays up to the first chance to plant a real blunder, and plants it.
fn play_until_planted(game: &mut Match, planter: Planter, number: u64) -> Outcome<Option<Plant>> {
    let (mut tries, mut last_try) = (0, 0);
    while let Some(decision) = game.play_until_asked(game.view().players(), &mut ())?
        && game.view().round() <= LAST_ROUND
        && tries < MOST_TRIES
    {
        let view = game.view();
        if let Some(plant) = planter(view, decision).filter(|_| view.round() > last_try) {
            let scoring = (GAMES_TO_SCORE, Seed::new(SCORING + number));
            let [sensible, planted] =
                [&plant.instead, &plant.script].map(|it| winners(view, &masters(4), it, scoring));
            if gain(plant.culprit, [&sensible?, &planted?]).estimate() >= LEAST_COST {
                follow(game, &plant.script)?;
                return Ok(Some(plant));
            }
            (tries, last_try) = (tries + 1, view.round());
        }
        let action = game.ask_strategy().ok_or("no decision waits")?;
        game.act(decision.player(), action, &mut ())?;
    }
    Ok(None)
}

fn about_to_throw(decision: Decision) -> Option<PlayerId> {
    (decision.question() == Question::BeforeThrow).then_some(decision.player())
}

fn legal(view: View<'_>, offer: Offer) -> Option<Action> {
    Some(Action::Propose(offer)).filter(|&action| view.check(action).is_ok())
}

/// A rival of `player`, and his streets of each colour that the two hold between them.
fn shared_colours(view: View<'_>, player: PlayerId) -> impl Iterator<Item = (PlayerId, Deeds)> {
    view.opponents(player).iter().filter_map(move |rival| {
        let colours = (view.board().sets() & Sets::COLOURS).iter();
        let streets = colours.map(|set| view.board().deeds_in(set)).filter(|&streets| {
            (view.deeds(player) | view.deeds(rival)).contains_all(streets)
                && [player, rival].iter().all(|&side| view.deeds(side).overlaps(streets))
        });
        streets.reduce(|all, more| all | more).map(|streets| (rival, streets))
    })
}

fn give_a_set_away(view: View<'_>, decision: Decision) -> Option<Plant> {
    let me = about_to_throw(decision)?;
    let taker = view.opponents(me).iter().max_by_key(|&rival| view.cash(rival))?;
    let set = (view.complete_sets(me) & Sets::COLOURS).iter().last()?;
    let gift = legal(view, Offer::new(me, taker).giving(view.board().deeds_in(set)))?;
    let script = vec![(me, gift), (taker, Action::Accept)];
    Some(Plant { culprit: me, script, instead: Vec::new() })
}

/// The leader gives half his cash, and every deed that he can.
fn give_much_away(view: View<'_>, decision: Decision) -> Option<Plant> {
    const FIRST_ROUND: u32 = 15;
    let me = about_to_throw(decision).filter(|&me| me == view.leader())?;
    let taker = view.opponents(me).first()?;
    let cash = Offer::new(me, taker).paying(view.cash(me).half());
    let gift = view.deeds(me).iter().fold(cash, |gift, deed| {
        if view.check_offer(&gift.giving(deed)).is_ok() { gift.giving(deed) } else { gift }
    });
    let script = vec![(me, legal(view, gift)?), (taker, Action::Accept)];
    (view.round() >= FIRST_ROUND).then_some(Plant { culprit: me, script, instead: Vec::new() })
}

/// He sells a rival the rest of a set for next to nothing.
fn accept_a_bad_deal(view: View<'_>, decision: Decision) -> Option<Plant> {
    let me = about_to_throw(decision)?;
    let (rival, streets) = shared_colours(view, me).max_by_key(|(_, streets)| streets.len())?;
    let terms = Offer::new(me, rival).taking(streets & view.deeds(rival)).paying(Money::ONE);
    Some(wrong_answer((me, legal(view, terms)?), rival, [Action::Accept, Action::Decline]))
}

/// He is offered the rest of a set for next to nothing.
fn refuse_a_winning_deal(view: View<'_>, decision: Decision) -> Option<Plant> {
    let me = about_to_throw(decision)?;
    let (rival, streets) = shared_colours(view, me).max_by_key(|(_, streets)| streets.len())?;
    let terms = Offer::new(me, rival).giving(streets & view.deeds(me)).asking(Money::ONE);
    Some(wrong_answer((me, legal(view, terms)?), rival, [Action::Decline, Action::Accept]))
}

fn wrong_answer(offer: (PlayerId, Action), culprit: PlayerId, answers: [Action; 2]) -> Plant {
    let [script, instead] = answers.map(|answer| vec![offer, (culprit, answer)]);
    Plant { culprit, script, instead }
}

fn sell_every_house(view: View<'_>, decision: Decision) -> Option<Plant> {
    const FEWEST_HOUSES: usize = 9;
    let (me, mut game) = (about_to_throw(decision)?, view.imagine(0));
    let mut script = Vec::new();
    while let Some(sale) =
        view.deeds(me).iter().map(Action::Sell).find(|&sale| game.view().check(sale).is_ok())
    {
        game.apply(sale, &mut ()).ok()?;
        game.step(&mut ());
        script.push((me, sale));
    }
    (script.len() >= FEWEST_HOUSES).then_some(Plant { culprit: me, script, instead: Vec::new() })
}

fn bid_wildly(view: View<'_>, decision: Decision) -> Option<Plant> {
    let (me, Question::Buy(_)) = (decision.player(), decision.question()) else { return None };
    let script = vec![(me, Action::Decline), (me, Action::Bid(view.raisable(me)))];
    (view.round() > 3).then_some(Plant { culprit: me, script, instead: Vec::new() })
}
