//! A game in words.

use monopoly_core::{
    Action, Entrant, Event, Game, Match, Money, Observer, Offer, PlayerId, PlayerPosition,
    Position, Ruleset, Setup, Square, View,
};
use monopoly_session::{Commentary, Hint, Message};
use monopoly_sim::{Adviser, Partners};

const ANN: PlayerId = PlayerId::new(0);
const BO: PlayerId = PlayerId::new(1);
const MAYFAIR: Square = Square::new(39);

struct Log(Commentary, Vec<String>);

impl Observer for Log {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        // A variable that the catalogue cannot fill in is left between braces.
        assert!(!self.0.event(event).contains('{'), "no sentence for {event:?}");
        self.1.extend(Message::news(event, view).map(|news| self.0.say(news)));
    }
}

fn uk() -> Commentary {
    Commentary::new(&Ruleset::uk(), ["Ann", "Bo"])
}

#[test]
fn a_turn_reads_as_a_story() {
    let ann = PlayerPosition::new(Money::new(1500)).on(Square::new(36));
    let bo = PlayerPosition::new(Money::new(80)).owning(MAYFAIR);
    let setup = Setup::new(&Ruleset::uk()).from_position(Position::new([ann, bo])).dice([(1, 2)]);
    let mut log = Log(uk(), Vec::new());
    let entrants = Entrant::list("passive,passive").unwrap();
    Match::new(&setup, &entrants, 1).unwrap().play_turn(&mut log).unwrap();
    let story = [
        "The game begins.",
        "Ann starts with £1,500.",
        "Bo starts with £80.",
        "Bo starts with Mayfair.",
        "Round 1: Ann to play.",
        "Ann throws 1+2.",
        "Ann moves to Mayfair.",
        "Ann pays Bo £50 in rent for Mayfair.",
    ];
    assert_eq!(log.1, story);
}

#[test]
fn every_event_of_whole_games_has_words() {
    let rules = Ruleset::uk().with_setting("free_parking", "yes").unwrap();
    let rules = rules.with_setting("max_rounds", "100").unwrap();
    let entrants = [Entrant::expert(), "random".parse().unwrap()];
    for seed in 0..10 {
        let mut log = Log(uk(), Vec::new());
        Match::new(&Setup::new(&rules), &entrants, seed).unwrap().play(&mut log).unwrap();
        assert!(log.1.last().unwrap().contains("wins"));
    }
}

#[test]
fn an_offer_lists_both_sides() {
    let offer = Offer::new(ANN, BO).giving(MAYFAIR).giving_jail_cards(1).paying(Money::new(1000));
    assert_eq!(uk().offer(&offer), "Ann offers Bo Mayfair, a jail card and £1,000 for nothing");
}

/// Ann has just landed on Mayfair.
fn about_to_buy() -> Game {
    let ann = PlayerPosition::new(Money::new(500)).on(MAYFAIR);
    let mut position = Position::new([ann, PlayerPosition::new(Money::ZERO)]);
    position.landed = true;
    let setup = Setup::new(&Ruleset::uk()).from_position(position);
    let mut game = setup.start(&[monopoly_core::Seat::HUMAN; 2], 1).unwrap();
    game.step(&mut ());
    game
}

#[test]
fn an_action_is_worded_for_the_question_at_hand() {
    let game = about_to_buy();
    assert_eq!(uk().action(&Action::Buy, game.view()), "Buy Mayfair for £400");
    assert_eq!(uk().action(&Action::Decline, game.view()), "Do not buy Mayfair");
}

#[test]
fn a_hint_words_whole_moves_and_admits_when_it_cannot_tell() {
    let game = about_to_buy();
    let adviser = Adviser::new().entrants(Entrant::list("passive,passive").unwrap()).playouts(1);
    // One play-out cannot tell any two moves apart.
    let lines = Hint::new(game.view(), None, Partners::default()).think(adviser, &uk()).unwrap();
    let hint = Vec::from_iter(lines.into_iter().map(|line| line.text)).join("\n");
    for expected in [
        "%  Buy Mayfair for £400\n",
        "%  Do not buy Mayfair, then stay out of the auction\n",
        "\nToo close to call",
    ] {
        assert!(hint.contains(expected), "{hint}");
    }
}

#[test]
fn names_are_made_distinct_and_harmless() {
    let words = Commentary::new(&Ruleset::uk(), ["dos", "A\u{1b}", "dos"]);
    assert_eq!([0, 1, 2].map(|seat| words.name(PlayerId::new(seat))), ["dos #1", "A�", "dos #3"]);
}

#[test]
fn a_count_is_grouped_and_has_its_plural_and_a_round_is_neither() {
    let houses = [1, 2, 1000].map(|count| uk().say(Message::Houses { count }));
    assert_eq!(houses, ["1 house", "2 houses", "1,000 houses"]);
    assert_eq!(uk().say(Message::RoundHeading { round: 1000 }), "Round 1000");
}

#[test]
fn a_name_is_never_read_as_part_of_the_catalogue() {
    let words = Commentary::new(&Ruleset::uk(), ["{ $other }", "Bo"]);
    assert_eq!(
        words.say(Message::HandsJailCard { player: ANN, other: BO }),
        "{ $other } hands Bo a jail card."
    );
}

#[test]
fn a_number_picks_the_wording_that_is_listed_for_it() {
    let levels = [0, 1, 4, 5].map(|level| Message::Level { level }.to_string());
    assert_eq!(levels, ["no houses", "1 house", "4 houses", "a hotel"]);
}

#[test]
fn names_that_only_look_alike_are_numbered_too() {
    let names = monopoly_session::distinct_names(["Ann", "Ann\u{200b}"]);
    assert_eq!(names, ["Ann #1", "Ann\u{200b} #2"]);
}
