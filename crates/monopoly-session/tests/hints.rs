//! Hints, followed as a new player would follow them.

use std::time::Duration;

use monopoly_core::{
    Action, Deeds, Entrant, Event, IllegalAction, Level, Match, Money, PlayerPosition, Position,
    Ruleset, Setup, Square,
};
use monopoly_session::{HintLine, Move, Session, Suggestion};
use monopoly_sim::Adviser;

fn deeds(squares: &[usize]) -> Deeds {
    squares.iter().copied().map(Square::new).collect()
}

fn with(cash: i64, squares: &[usize]) -> PlayerPosition {
    PlayerPosition::new(Money::new(cash)).owning(deeds(squares))
}

/// Ann is a person, and the rest are that `computer`.
fn session(position: Position, computer: &str) -> Session {
    let mut entrants = vec![computer.parse::<Entrant>().unwrap(); position.players.len()];
    entrants[0] = Session::person("Ann", Entrant::expert());
    let game = Match::new(&Setup::new(&Ruleset::uk()).from_position(position), &entrants, 1);
    let mut session = Session::new(game.unwrap(), Duration::ZERO);
    session.step(&mut Vec::new());
    session
}

fn hint(session: &Session) -> Vec<HintLine> {
    session.hint(None).think(Adviser::new().playouts(60), &session.commentary()).unwrap()
}

#[track_caller]
fn assert_says(session: &Session, expected: &str) {
    let lines = hint(session);
    assert!(lines.iter().any(|line| line.text.contains(expected)), "{lines:#?}");
}

#[test]
fn every_hinted_deal_is_taken_by_the_computer_at_the_table() {
    let blue = deeds(&[6, 8, 9]);
    let players = [
        with(1200, &[16, 18, 21]),
        with(1200, &[19, 23, 24]),
        with(600, &[]).owning(blue).built(blue, Level::HOTEL),
    ];
    let mut hinted = 0;
    for computer in ["master", "expert", "dos", "passive"] {
        let start = || session(Position::new(players.clone()), computer);
        let lines = hint(&start());
        let is_declining = |it: &HintLine| matches!(it.suggests, Some(Suggestion::Answers(_)));
        assert!(lines.iter().any(is_declining), "{lines:#?}");
        for line in lines {
            let Some(Suggestion::Deal(offer)) = line.suggests else { continue };
            let (mut session, mut events) = (start(), Vec::new());
            session.make_move(Move::Answer(Action::Propose(offer)), &mut events).unwrap();
            session.play_on(&mut events);
            assert!(events.iter().any(|it| matches!(it, Event::Accepted { .. })), "{line:?}");
            hinted += 1;
        }
    }
    assert!(hinted > 1);
}

#[test]
fn a_hint_names_the_set_or_the_rent_at_stake() {
    let landed = |players: [PlayerPosition; 2]| {
        let mut position = Position::new(players);
        position.landed = true;
        session(position, "dos")
    };
    let on_vine_street = |owns| with(1500, owns).on(Square::new(19));
    assert_says(&landed([on_vine_street(&[16, 18]), with(1500, &[])]), "completes your orange set");
    assert_says(&landed([on_vine_street(&[]), with(1500, &[16, 18])]), "keeps the orange set from");

    let orange = deeds(&[16, 18, 19]);
    let hotels = with(500, &[]).owning(orange).built(orange, Level::HOTEL);
    let prisoner = session(Position::new([with(1500, &[]).in_jail(0), hotels]), "dos");
    assert_says(&prisoner, "risks £1,000 in rent on Vine Street");
    assert_says(&prisoner, "puts off the risk of £1,000 on Vine Street");
}

#[test]
fn a_hinted_move_is_played_whole_or_not_at_all_and_never_past_a_throw() {
    let mut session = session(Position::new([with(100, &[1, 3]), with(1500, &[])]), "dos");
    let [first, second] = [1, 3].map(|it| Action::Build(Square::new(it)));
    let mut play = |answers: &[Action]| {
        let played = session.make_move(Move::Answers(answers.into()), &mut Vec::new());
        (played, session.view().built().len())
    };
    assert!(matches!(play(&[first, second, first]), (Err(IllegalAction::ShortOfCash(_)), 0)));
    assert_eq!(play(&[Action::Throw, Action::Buy]), (Err(IllegalAction::NotNow), 0));
    assert_eq!(play(&[]), (Err(IllegalAction::NotNow), 0));
    assert_eq!(play(&[first, second, Action::Throw]), (Ok(()), 2));
}

#[test]
fn a_small_chance_is_not_called_none() {
    let words = session(Position::new([with(1, &[]), with(1, &[])]), "dos").commentary();
    let said = [0.0, 0.004, 0.5, 0.996, 1.0].map(|chance| words.chance(chance));
    assert_eq!(said, ["0%", "under 1%", "50%", "over 99%", "100%"]);
}
