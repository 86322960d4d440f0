use monopoly_core::{
    Action, Deck, Entrant, Event, Game, Match, Observer, Offer, PlayerPosition, Position, Setup,
    View,
};

use monopoly_sim::Adviser;

use super::*;

const ANN: PlayerId = PlayerId::new(0);
const BO: PlayerId = PlayerId::new(1);
const MAYFAIR: Square = Square::new(39);

struct Log(Commentary, Vec<String>);

impl Observer for Log {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        assert!(!self.0.event(event).starts_with("Something"), "no sentence for {event:?}");
        self.1.extend(self.0.news(event, view));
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
    let mut game = Match::new(&setup, &Entrant::list("passive,passive").unwrap(), 1).unwrap();
    let mut log = Log(uk(), Vec::new());
    game.play_turn(&mut log).unwrap();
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
fn every_event_of_whole_games_and_every_card_has_words() {
    let rules = Ruleset::uk().with_setting("free_parking", "yes").unwrap();
    let rules = rules.with_setting("max_rounds", "100").unwrap();
    let entrants = [Entrant::expert(), "random".parse().unwrap()];
    for seed in 0..10 {
        let mut game = Match::new(&Setup::new(&rules), &entrants, seed).unwrap();
        let mut log = Log(uk(), Vec::new());
        game.play(&mut log).unwrap();
        assert!(log.1.last().unwrap().contains("wins"));
    }
    for card in Deck::ALL.into_iter().flat_map(|deck| rules.cards(deck)) {
        assert_ne!(effect(&rules, card.effect()), format!("{:?}", card.effect()));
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
    let hint = uk().hint(&adviser.advise(game.view()).unwrap(), game.view()).join("\n");
    for expected in [
        "%  Buy Mayfair for £400\n",
        "%  Do not buy Mayfair, then stay out of the auction (computer's choice)\n",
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
