//! Seats, clocks and faulty bots.

use std::time::Duration;

use monopoly_core::{
    Action, Decision, Ending, Entrant, Event, Game, Match, Money, Observer, Offer, PlayerId,
    PlayerPosition, Position, Ruleset, Setup, Square, Strategy, View,
};
use monopoly_session::{Commentary, Listener, Message, Session};

#[derive(Default)]
struct Told(Vec<Message>);

impl Observer for Told {
    fn observe(&mut self, _: &Event, _: View<'_>) {}
}

impl Listener for Told {
    fn tell(&mut self, _: PlayerId, message: Message) {
        self.0.push(message);
    }
}

struct Faulty(fn() -> Action);

impl Strategy for Faulty {
    fn choose(&mut self, _: View<'_>, _: &Decision) -> Action {
        self.0()
    }
}

fn session(rules: &Ruleset, first: Entrant) -> Session {
    let entrants = [first, "dos".parse().unwrap()];
    let game = Match::new(&Setup::new(rules).in_seat_order(), &entrants, 1).unwrap();
    Session::new(game, Duration::ZERO)
}

fn play_out(session: &mut Session) -> Told {
    let mut told = Told::default();
    while session.can_play_on() {
        session.play_on(&mut told);
    }
    told
}

#[test]
fn a_faulty_bot_gets_the_default_move_and_the_table_is_told() {
    let rules = Ruleset::uk().with_setting("max_rounds", "2").unwrap();
    let faults: [(fn() -> Action, _); 2] = [
        (
            || Action::Accept,
            "Bot tries a move that is refused: that cannot be done at this point of the turn.",
        ),
        (|| panic!("a bug"), "Bot fails to answer, and gets the default move."),
    ];
    for (fault, line) in faults {
        let mut session = session(&rules, Entrant::new("Bot", move |_| Faulty(fault)));
        let told = play_out(&mut session);
        assert_eq!(Commentary::say(&session.commentary(), told.0[0].clone()), line);
        assert!(session.is_over());
    }
}

#[test]
fn a_fault_can_stop_the_game_at_its_decision_instead() {
    let mut session = session(&Ruleset::uk(), Entrant::new("Bot", |_| Faulty(|| Action::Accept)));
    session.step(&mut Vec::new());
    let asked = session.view().decision();
    assert_eq!(session.try_to_play_on(&mut Vec::new()).unwrap_err().name(), "Bot");
    assert!(asked.is_some() && session.view().decision() == asked);
}

#[test]
fn a_person_is_waited_for_until_a_computer_stands_in() {
    let mut session = session(&Ruleset::uk(), Session::person("Ann", Entrant::expert()));
    play_out(&mut session);
    let ann = session.awaited().unwrap().player();
    session.set_human(ann, false);
    play_out(&mut session);
    assert!(session.is_over());
}

#[test]
fn time_is_called_when_the_clock_runs_out_and_not_before() {
    let rules = Ruleset::uk().with_setting("time_limit", "2").unwrap();
    let mut session = session(&rules, Entrant::expert());
    session.step(&mut Vec::new());
    assert!(!session.run_clock(Duration::from_secs(119), &mut Vec::new()));
    assert_eq!(session.time_left(), Some(Duration::from_secs(1)));
    assert!(session.run_clock(Duration::from_secs(1), &mut Vec::new()));
    play_out(&mut session);
    assert_eq!(session.view().outcome().unwrap().ending, Ending::TimeLimit);
}

#[test]
fn asking_each_strategy_in_turn_plays_the_same_game_as_the_driver() {
    let [mut stepped, mut driven] = [(); 2].map(|()| session(&Ruleset::uk(), Entrant::expert()));
    let (mut one_by_one, mut at_once) = (Vec::new(), Vec::new());
    while !stepped.is_over() {
        match stepped.game_mut().ask_strategy() {
            Some(action) => {
                assert_eq!(action, action.without_rest());
                stepped.act(action, &mut one_by_one).unwrap();
            }
            None => drop(stepped.step(&mut one_by_one)),
        }
    }
    driven.game_mut().play(&mut at_once).unwrap();
    assert_eq!(one_by_one, at_once);
    assert_eq!(stepped.game().record().unwrap().moves, driven.game().record().unwrap().moves);
}

#[test]
fn a_game_that_is_stopped_at_any_point_has_a_record_and_a_snapshot_that_agree() {
    let rules = Ruleset::uk().with_preset("speed-die".parse().unwrap()).unwrap();
    let mut session = session(&rules.with_setting("max_rounds", "60").unwrap(), Entrant::expert());
    while session.can_play_on() {
        let mut copy = Session::new(session.game().fork().unwrap(), Duration::ZERO);
        let (leader, is_in_debt) = (copy.view().leader(), copy.view().debt().is_some());
        assert_eq!(copy.stop(&mut Told::default()).is_err(), is_in_debt);
        if let Some(outcome) = copy.view().outcome() {
            assert_eq!((outcome.winner, outcome.ending), (leader, Ending::Stopped));
            let replayed = copy.game().record().unwrap().replay(&mut ()).unwrap();
            let restored = Game::restore(copy.view().ruleset(), &replayed.snapshot()).unwrap();
            assert_eq!(restored.view().outcome(), Some(outcome));
        }
        session.play_on(&mut Told::default());
    }
}

/// What is said when Ann, who has £20 and two orange streets, offers that for the third.
fn told_of_a_hopeless_offer(ann: Entrant) -> Vec<String> {
    let [bow_street, marlborough_street, vine_street] = [16, 18, 19].map(Square::new);
    let position = Position::new([
        PlayerPosition::new(Money::new(20)).owning([bow_street, marlborough_street]),
        PlayerPosition::new(Money::new(1500)).owning(vine_street),
    ]);
    let setup = Setup::new(&Ruleset::uk()).from_position(position);
    let game = Match::new(&setup, &[ann, Entrant::strongest().named("Bo")], 1).unwrap();
    let (mut session, mut told) = (Session::new(game, Duration::ZERO), Told::default());
    let offer = Offer::new(PlayerId::new(0), PlayerId::new(1)).taking(vine_street);
    session.step(&mut told);
    session.act(Action::Propose(offer.paying(Money::new(20))), &mut told).unwrap();
    session.play_on(&mut told);
    told.0.into_iter().map(|message| session.commentary().say(message)).collect()
}

#[test]
fn a_computer_tells_a_person_why_it_declines_and_tells_another_computer_nothing() {
    let told = told_of_a_hopeless_offer(Session::person("Ann", Entrant::expert()));
    assert_eq!(told, [r#"Bo: "That would complete your orange set.""#]);
    assert!(told_of_a_hopeless_offer(Entrant::expert()).is_empty());
}
