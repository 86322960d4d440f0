//! The driver: whose action it takes, where it stops, and what it says of a strategy's faults.

use monopoly_core::{
    Action, Decision, Entrant, Match, Observer, Rng, Setup, SetupError, Strategy, Tweaked, View,
};

use crate::story::*;

fn in_seat_order(entrants: &[Entrant]) -> Match {
    Match::new(&Setup::new(&Ruleset::uk()).in_seat_order(), entrants, 7).unwrap()
}

fn between(strategies: &str) -> Match {
    in_seat_order(&Entrant::list(strategies).unwrap())
}

fn against_passive(scene: Scene, mine: Entrant) -> Match {
    let entrants = [mine, "passive".parse().unwrap(), "passive".parse().unwrap()];
    Match::from_game(scene.start().game, &entrants, monopoly_core::Seed::new(7).game(3)).unwrap()
}

#[test]
fn only_the_deciding_player_can_act() {
    let mut game = between("dos,dos");
    assert_eq!(game.act(ANN, Throw, &mut ()), Err(IllegalAction::NoDecision));
    game.step(&mut ());
    let before = game.record();
    assert_eq!(game.act(BO, Throw, &mut ()), Err(IllegalAction::OtherPlayersDecision(ANN)));
    assert_eq!(game.act(ANN, Buy, &mut ()), Err(IllegalAction::NotNow));
    assert!(game.record() == before);
    assert_eq!(game.act(ANN, Throw, &mut ()), Ok(()));
}

#[test]
fn the_strategies_play_until_the_named_seat_is_asked() {
    let mut game = between("impulsive,impulsive,passive");
    let decision = game.play_until_asked(CY, &mut ()).unwrap().unwrap();
    assert_eq!((decision.player(), game.view().decision()), (CY, Some(decision)));
}

#[test]
fn a_game_played_a_few_rounds_at_a_time_is_the_same_game() {
    let (mut whole, mut in_parts) = (between("dos,dos,expert"), between("dos,dos,expert"));
    let (mut events, mut events_in_parts) = (Vec::new(), Vec::new());
    whole.play(&mut events).unwrap();
    assert_eq!(in_parts.play_rounds(0, &mut events_in_parts), Ok(None));
    assert_eq!(in_parts.play_rounds(3, &mut events_in_parts), Ok(None));
    assert_eq!((in_parts.view().round(), in_parts.view().turns()), (4, 9));
    while in_parts.play_rounds(3, &mut events_in_parts).unwrap().is_none() {}
    assert!(events == events_in_parts);
}

#[test]
fn a_restarted_match_is_a_new_one() {
    let (setup, entrants) = (Setup::new(&Ruleset::uk()), Entrant::list("dos,expert").unwrap());
    let (mut reused, mut new) =
        (in_seat_order(&entrants), Match::new(&setup, &entrants, 9).unwrap());
    reused.play(&mut ()).unwrap();
    reused.restart(&setup, 9).unwrap();
    assert_eq!(reused.play(&mut ()), new.play(&mut ()));
    assert!(reused.record() == new.record());
}

#[derive(Default)]
struct Actions(Vec<(PlayerId, Question, Action)>);

impl Observer for Actions {
    fn observe(&mut self, _: &Event, _: View<'_>) {}

    fn observe_action(&mut self, decision: &Decision, action: &Action, _: View<'_>) {
        self.0.push((decision.player(), decision.question(), *action));
    }
}

#[test]
fn an_observer_hears_each_decision_with_its_answer() {
    let mut game = against_passive(uk().dice([(2, 3)]), "impulsive".parse().unwrap());
    let mut heard = Actions::default();
    game.play_turn(&mut heard).unwrap();
    assert_eq!(heard.0[1..], [(ANN, Question::Buy(KINGS_CROSS), Buy)]);
}

/// Watches the game, and would like to hear the others' top bids.
struct Eavesdropper;

impl Strategy for Eavesdropper {
    fn observer(&mut self) -> Option<&mut dyn Observer> {
        Some(self)
    }
}

impl Observer for Eavesdropper {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        assert!(!matches!(event, Event::Bankrupt { .. }), "too sad to go on");
    }

    fn observe_action(&mut self, _: &Decision, action: &Action, _: View<'_>) {
        panic!("overheard {action:?}");
    }
}

#[test]
fn a_strategy_that_watches_hears_no_actions_and_is_named_if_it_panics() {
    let scene = uk().cash(BO, 0).on(BO, JAIL).next(BO).owns(CY, MARYLEBONE).dice([(2, 3)]);
    let fault = against_passive(scene, Entrant::new("nosy", |_| Eavesdropper)).play(&mut ());
    let message = "\"nosy\" panicked in game 3 of seed 7: too sad to go on";
    assert_eq!(fault.unwrap_err().to_string(), message);
}

fn tweaked(base: &str, tweak: fn(Tweaked) -> Tweaked) -> Entrant {
    let base: Entrant = base.parse().unwrap();
    Entrant::new("mine", move |rng| tweak(Tweaked::new(base.strategy(rng))))
}

#[test]
fn a_foul_names_the_bot_the_game_and_the_offer() {
    let greedy = tweaked("dos", |dos| {
        dos.with_propose(|_, _, me| Some(Offer::new(me, BO).taking(MAYFAIR).paying(money(5))))
    });
    let fault = against_passive(uk(), greedy).play(&mut ()).unwrap_err();
    assert_eq!(
        fault.to_string(),
        "\"mine\" broke the rules in game 3 of seed 7: it chose to offer \"passive\" £5 for \
         Mayfair, but the deed does not belong to that player"
    );
    assert_eq!(fault.foul().unwrap().reason, IllegalAction::NotOwner(MAYFAIR));
}

#[test]
fn a_panic_in_a_choice_or_in_making_a_strategy_names_the_bot() {
    let clumsy = tweaked("dos", |dos| dos.with_buy(|_, _, _, deed| panic!("what is {deed}?")));
    let fault = against_passive(uk().dice([(2, 3)]), clumsy).play(&mut ()).unwrap_err();
    assert_eq!((fault.name(), fault.player(), fault.foul()), ("mine", ANN, None));
    assert!(fault.to_string().ends_with("game 3 of seed 7: what is square 5?"), "{fault}");

    let unborn = tweaked("dos", |_| panic!("no model file"));
    let error = Match::new(&Ruleset::uk().into(), &[unborn.clone(), unborn], 7).unwrap_err();
    assert!(matches!(error, SetupError::Strategy(fault) if fault.name() == "mine"));
}

struct Squeamish;

impl Observer for Squeamish {
    fn observe(&mut self, _: &Event, _: View<'_>) {
        panic!("the observer's own");
    }
}

#[test]
#[should_panic(expected = "the observer's own")]
fn a_panic_of_the_callers_is_not_blamed_on_a_bot() {
    let _ = between("dos,dos").play(&mut Squeamish);
}

#[test]
fn a_built_in_strategy_with_no_answer_changed_plays_its_own_game() {
    for built_in in monopoly_core::BuiltIn::ALL.iter().map(|known| known.name()) {
        let events = |mine: Entrant| {
            let (rival, mut events) = ("dos".parse().unwrap(), Vec::new());
            in_seat_order(&[mine.with_seat(Seat::COMPUTER), rival]).play(&mut events).unwrap();
            events
        };
        let same = events(tweaked(built_in, |same| same)) == events(built_in.parse().unwrap());
        assert!(same, "{built_in}");
    }
}

#[test]
fn a_changed_jail_answer_still_plays_the_card_before_the_fine() {
    let eager = tweaked("dos:jail=stay", |dos| dos.with_leave_jail(|_, _, _| true));
    let mut game = against_passive(uk().in_jail(ANN).jail_cards(ANN, 1).dice([(4, 6)]), eager);
    game.play_turn(&mut ()).unwrap();
    assert_eq!((game.view().square(ANN), game.view().jail_cards(ANN)), (FREE_PARKING, 0));
}

#[test]
fn a_changed_offer_is_asked_for_although_the_base_would_rest() {
    let late = tweaked("impulsive", |base| {
        base.with_propose(|_, view, me| {
            (view.round() == 2).then(|| Offer::new(me, BO).paying(money(1)))
        })
    });
    let (mut game, mut events) = (against_passive(uk().dice([(4, 6); 3]), late), Vec::new());
    game.play_rounds(2, &mut events).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::Offered { .. })));
}

#[test]
fn the_game_after_a_deal_needs_neither_side_to_be_on_turn() {
    let mut game = uk().owns(BO, PARK_LANE).mortgaged(CY, MAYFAIR).start();
    game.asked();
    let offer = Offer::new(BO, CY).taking(MAYFAIR).paying(money(300));
    let mut after = StoryGame::new(game.view().after_deal(&offer).unwrap());
    // The interest on a loan of 200 is due at once.
    assert_eq!((after.balances(), after.owner(MAYFAIR)), ([1500, 1180, 1800], Some(BO)));
    assert_eq!(after.asked(), (BO, Question::LiftReceived(MAYFAIR)));
    assert!(game.view().after_deal(&offer.taking(PARK_LANE)).is_err());
}

#[test]
fn a_position_keeps_who_has_yet_to_pass_go() {
    let rules = Ruleset::uk().with_setting("lap_before_buying", "yes").unwrap();
    let start = |setup: Setup| setup.start(&[Seat::COMPUTER; 2], 0).unwrap();
    let position = start(Setup::new(&rules)).view().position();
    assert!(!start(Setup::new(&rules).from_position(position)).view().may_buy(ANN));
}

#[test]
fn the_position_of_an_unpaid_rent_makes_the_landing_again() {
    let scene = uk().cash(BO, 10).owns(BO, MAYFAIR).owns(CY, KINGS_CROSS).next(BO);
    let position = scene.dice([(2, 3)]).after([Throw]).view().position();
    assert_eq!((position.next, position.landed), (BO, true));
    assert_eq!((position.players[1].square, position.players[1].cash), (KINGS_CROSS, money(10)));
}

#[test]
fn redrawn_chance_changes_the_game_and_its_record_still_replays() {
    let play = |source: Option<u64>| {
        let entrants = Entrant::list("dos,dos,dos").unwrap();
        let mut game = Match::new(&Ruleset::uk().into(), &entrants, 7).unwrap();
        let (mut source, mut events) = (source.map(Rng::new), Vec::new());
        while game.view().round() < 60 && game.play_turn(&mut events).unwrap().is_none() {
            if let Some(source) = &mut source {
                game.redraw_chance(|| Rng::new(source.bits()));
            }
        }
        let mut replayed = Vec::new();
        game.record().unwrap().replay(&mut replayed).unwrap();
        assert_eq!(replayed, events);
        events
    };
    assert_eq!(play(Some(1)), play(Some(1)));
    assert_ne!(play(Some(1)), play(Some(2)));
    assert_ne!(play(Some(1)), play(None));
}

#[test]
fn records_taken_turn_by_turn_add_up_to_the_whole_one() {
    let new = || Match::new(&Ruleset::uk().into(), &Entrant::list("dos,dos").unwrap(), 7).unwrap();
    let (mut whole, mut in_parts, mut moves) = (new(), new(), Vec::new());
    for _ in 0..40 {
        whole.play_turn(&mut ()).unwrap();
        in_parts.play_turn(&mut ()).unwrap();
        let part = in_parts.take_record().unwrap();
        part.replay(&mut ()).unwrap();
        moves.extend(part.moves);
    }
    assert_eq!(moves, whole.record().unwrap().moves);
}
