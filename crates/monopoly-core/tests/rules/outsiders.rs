//! What a program of someone else's does with a game: logs it, replays it and takes a seat in it.

use std::fmt::Debug;

use monopoly_core::{
    Action, Decision, Deeds, Entrant, Event, Game, Match, Money, Offer, PerPlayer, PlayerId, Rng,
    Ruleset, Set, Setup, Square, Step, Strategy, Throw, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const ME: PlayerId = PlayerId::new(0);

fn through_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let read = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    assert_eq!(&read, value);
    read
}

fn eventful() -> Setup {
    let rules = Ruleset::uk().with_settings(|rules| {
        (rules.cheating, rules.free_parking, rules.max_rounds) = (true, true, 150);
    });
    rules.unwrap().into()
}

fn next_decision(game: &mut Game, events: &mut Vec<Event>) -> Option<Decision> {
    loop {
        match game.step(events) {
            Step::Decide(decision) => return Some(decision),
            Step::TurnEnded => {}
            Step::Over(_) => return None,
        }
    }
}

#[test]
fn a_game_replays_from_its_stored_actions() {
    let entrants = Entrant::list("dos:cheat=50,dos,dos,random").unwrap();
    for seed in 0..4 {
        let (mut game, mut bots) = eventful().start_with(&entrants, seed).unwrap();
        let (mut replay, mut replayed) = (game.clone(), Vec::new());
        let (mut actions, mut events) = (Vec::new(), Vec::new());
        while let Some(decision) = next_decision(&mut game, &mut events) {
            let action = bots[decision.player()].choose(game.view(), &through_json(&decision));
            game.apply(action, &mut events).unwrap();
            actions.push(action);
        }
        for action in through_json(&actions) {
            next_decision(&mut replay, &mut replayed);
            replay.apply(action, &mut replayed).unwrap();
        }
        assert_eq!(next_decision(&mut replay, &mut replayed), None);
        assert!(through_json(&events) == replayed, "seed {seed}");
    }
}

#[test]
fn actions_and_decisions_have_a_plain_json_form() {
    let actions = [Action::Throw, Action::Build(Square::new(39))];
    let json = r#"[{"action":"throw"},{"action":"build","value":39}]"#;
    assert_eq!(serde_json::to_string(&actions).unwrap(), json);

    let (mut game, _) =
        eventful().in_seat_order().start_with(&Entrant::list("dos,dos").unwrap(), 0).unwrap();
    let json = serde_json::to_string(&next_decision(&mut game, &mut Vec::new())).unwrap();
    assert_eq!(json, r#"{"player":0,"question":"before_throw"}"#);
}

#[test]
fn a_stored_throw_has_only_faces_that_dice_have() {
    through_json(&[Throw::single(5), Throw::new(3, 4)]);
    for json in ["[]", "[0]", "[3,0]", "[0,3]", "[1,2,4]", "[1,2,3,1]", "[256]"] {
        assert!(serde_json::from_str::<Throw>(json).is_err(), "{json}");
    }
}

#[test]
fn a_seat_played_from_outside_gives_the_game_that_its_strategy_would() {
    let table = |first: Entrant| [first, "dos".parse().unwrap(), "dos".parse().unwrap()];
    let cautious: Entrant = "cautious".parse().unwrap();
    let mut mine = cautious.strategy(Rng::new(0));
    let boxed = Entrant::new("boxed", move |rng| cautious.strategy(rng));
    let mut game = Match::new(&eventful(), &table(boxed), 3).unwrap();
    let (mut expected, mut events) = (Vec::new(), Vec::new());
    game.play(&mut expected).unwrap();

    let mut game = Match::new(&eventful(), &table("passive".parse().unwrap()), 3).unwrap();
    while let Some(decision) = game.play_until_asked(ME, &mut events).unwrap() {
        assert_eq!(decision.player(), ME);
        let action = mine.choose(game.view(), &decision);
        game.act(ME, action, &mut events).unwrap();
    }
    assert!(events == expected);
}

/// Makes a gift in round 5, when nothing has happened that would end a rest.
struct Patient;

impl Strategy for Patient {
    fn buy(&mut self, _: View<'_>, _: PlayerId, _: Square) -> bool {
        false
    }

    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let gift = Offer::new(me, view.opponents(me).first()?).paying(Money::ONE);
        (view.round() == 5).then_some(gift)
    }
}

#[test]
fn a_strategy_that_only_deals_is_asked_before_every_throw() {
    let rules = Ruleset::uk().with_setting("max_rounds", "5").unwrap();
    let entrants = [Entrant::new("patient", |_| Patient), "passive".parse().unwrap()];
    let setup = Setup::new(&rules).dice([(1, 2); 10]);
    let mut events = Vec::new();
    Match::new(&setup, &entrants, 0).unwrap().play(&mut events).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::Offered { .. })));
}

#[test]
fn the_small_types_do_what_their_like_in_std_do() {
    assert_eq!([Money::new(7) / 2, Money::new(-7) / 2], [3, -4].map(Money::new));
    assert_eq!([Set::named("Light-Blue"), Set::named("mauve")], [Some(Set::LightBlue), None]);

    let [one, three, five] = [1, 3, 5].map(Square::new);
    let mut deeds = Deeds::from(one);
    deeds |= [three, five];
    deeds -= one;
    deeds &= [one, three].into();
    assert_eq!((deeds, deeds.iter().len()), (three.into(), 1));

    let doubles = PerPlayer::from_fn(|player| player.index() * 2);
    assert_eq!(doubles.iter().last(), Some((PlayerId::new(7), &14)));
}
