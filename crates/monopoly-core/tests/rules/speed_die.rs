//! The Speed Die, face by face.

use monopoly_core::{Entrant, Match, Setup, SetupError, SpeedFace};

use crate::story::*;

fn throwing(throws: &str) -> Scene {
    uk().set("speed_die", "yes").set("auctions", "no").throws(throws)
}

/// Everything belongs to Ann, but for `others`.
fn ann_owns_all_but(scene: Scene, others: impl Into<Deeds>) -> Scene {
    scene.owns(ANN, Ruleset::uk().board().deeds() - others.into())
}

#[test]
fn a_number_adds_to_the_move() {
    assert_eq!(throwing("3+4+3").after_turn().square_of(ANN), JAIL);
}

#[test]
fn a_player_adds_it_from_the_throw_after_his_first_salary() {
    let rules = Ruleset::uk().with_setting("speed_die", "yes").unwrap();
    let (entrants, mut events) = (Entrant::list("passive,passive").unwrap(), Vec::new());
    Match::new(&rules.into(), &entrants, 1).unwrap().play_rounds(30, &mut events).unwrap();
    let (mut has_had_salary, mut with_it) = (false, 0);
    for event in events {
        match event {
            Event::Paid { payee: Party::Player(ANN), reason: Reason::Salary, .. } => {
                has_had_salary = true;
            }
            Event::Threw { player: ANN, dice, .. } if dice.speed_die().is_some() => {
                assert!(has_had_salary);
                with_it += 1;
            }
            _ => {}
        }
    }
    assert!(with_it > 10);
}

#[test]
fn its_faces_are_one_two_three_the_bus_and_mr_monopoly_twice_whatever_the_white_dice_show() {
    let scene = uk().set("speed_die", "yes").set("max_rounds", "6000");
    let mut game = scene.set("income_tax", "0").cash(ANN, 1_000_000).cash(BO, 1_000_000).start();
    game.play_turns(12_000);
    let throws: Vec<_> =
        game.throws_of(ANN).into_iter().filter(|t| t.speed_die().is_some()).collect();
    for (face, sixths) in SpeedFace::DIE.into_iter().zip([1.0, 1.0, 1.0, 1.0, 2.0]) {
        for is_low in [true, false] {
            let half: Vec<_> =
                throws.iter().filter(|t| (t.faces().last() <= Some(3)) == is_low).collect();
            let seen = half.iter().filter(|throw| throw.speed_die() == Some(face)).count();
            let share = seen as f64 / half.len() as f64;
            assert!((share - sixths / 6.0).abs() < 0.035, "{face:?}: {share}");
        }
    }
}

#[test]
fn only_the_white_dice_make_a_double() {
    assert_eq!(throwing("2+5+2").after([Throw, Decline]).asked().0, BO);
    assert_eq!(throwing("4+4+2").after([Throw]).asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn a_prisoner_throws_only_the_white_dice_unless_he_has_paid() {
    let game = throwing("5+5+3").in_jail(ANN).after([Throw]);
    assert_eq!((game.square_of(ANN), game.throws_of(ANN)[0].speed_die()), (FREE_PARKING, None));
    let game = throwing("3+4+3").in_jail(ANN).after([PayFine, Throw]);
    assert_eq!(game.square_of(ANN), FREE_PARKING);
}

#[test]
fn a_triple_goes_to_any_other_square_and_throws_no_more() {
    let mut game = throwing("2+2+2").on(ANN, JAIL).after([Throw]);
    assert_eq!(game.refuses(Advance(JAIL)), IllegalAction::OutOfReach);
    assert_eq!(game.refuses(Advance(Square::new(40))), IllegalAction::OutOfReach);
    game.play([Advance(MAYFAIR), Buy]);
    assert_eq!((game.cash(ANN), game.asked().0), (1100, BO));
}

#[test]
fn a_triple_earns_the_salary_past_go_unless_it_ends_in_jail() {
    let after = |square| throwing("1+1+1").on(ANN, MAYFAIR).after([Throw, Advance(square)]);
    assert_eq!([after(JAIL).cash(ANN), after(GO_TO_JAIL).cash(ANN)], [1700, 1500]);
    assert!(after(GO_TO_JAIL).view().is_in_jail(ANN));
}

#[test]
fn a_triple_is_no_third_double_and_by_default_moves_by_the_sum() {
    let game = throwing("4+4+2,4+4+2,3+3+3").after_turn();
    assert_eq!((game.square_of(ANN), game.view().is_in_jail(ANN)), (Square::new(29), false));
    assert!(throwing("4+4+2,4+4+2,3+3+bus").after_turn().view().is_in_jail(ANN));
}

#[test]
fn the_bus_goes_by_either_white_die_or_by_default_their_sum() {
    let mut game = throwing("3+5+bus").after([Throw]);
    assert_eq!(game.view().move_choices(), [WHITECHAPEL_ROAD, KINGS_CROSS, EUSTON_ROAD].into());
    assert_eq!(game.refuses(Advance(THE_ANGEL)), IllegalAction::OutOfReach);
    game.play([Advance(KINGS_CROSS)]);
    assert_eq!(game.asked(), (ANN, Question::Buy(KINGS_CROSS)));
    assert_eq!(throwing("3+5+bus").after_turn().square_of(ANN), EUSTON_ROAD);
}

#[test]
fn a_double_on_the_bus_still_throws_again() {
    let mut game = throwing("5+5+bus").after([Throw, Advance(JAIL)]);
    assert_eq!(game.asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn mr_monopoly_goes_on_to_the_next_deed_that_the_bank_holds() {
    let mut game = throwing("2+3+m").owns(BO, [KINGS_CROSS, THE_ANGEL]).after([Throw]);
    assert_eq!((game.cash(ANN), game.asked()), (1475, (ANN, Question::Buy(EUSTON_ROAD))));
}

#[test]
fn with_no_deed_in_the_bank_he_goes_to_the_next_rent_and_earns_the_salary() {
    let scene = ann_owns_all_but(throwing("4+6+m"), [PALL_MALL, KINGS_CROSS]);
    let game = scene.mortgaged(BO, PALL_MALL).owns(BO, KINGS_CROSS).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (KINGS_CROSS, 1500 + 200 - 25));
}

#[test]
fn with_no_rent_to_owe_he_stays() {
    assert_eq!(ann_owns_all_but(throwing("4+6+m"), Deeds::NONE).after_turn().square_of(ANN), JAIL);
}

#[test]
fn if_the_only_such_deed_is_where_he_stands_he_goes_once_round() {
    let game = ann_owns_all_but(throwing("2+3+m"), KINGS_CROSS).owns(BO, KINGS_CROSS).after_turn();
    assert_eq!(game.cash(ANN), 1500 - 25 + 200 - 25);
}

#[test]
fn his_move_comes_before_a_doubles_extra_throw() {
    let mut game = throwing("5+5+m").after([Throw]);
    assert_eq!(game.asked(), (ANN, Question::Buy(PALL_MALL)));
    game.play([Decline]);
    assert_eq!(game.asked(), (ANN, Question::BeforeThrow));
}

#[test]
fn jail_and_bankruptcy_cancel_his_move() {
    let jailed = throwing("4+6+m").on(ANN, FREE_PARKING).after_turn();
    assert_eq!(jailed.square_of(ANN), JAIL);
    let ruined = throwing("2+3+m").cash(ANN, 0).owns(BO, KINGS_CROSS).after_turn();
    assert_eq!((ruined.bankrupts(), ruined.square_of(ANN)), (vec![ANN], KINGS_CROSS));
}

#[test]
fn his_move_starts_from_wherever_a_card_left_the_token() {
    let scene = throwing("3+4+m").deck(Deck::Chance, [Effect::MoveTo(FREE_PARKING)]);
    assert_eq!(scene.after([Throw]).asked(), (ANN, Question::Buy(STRAND)));
}

#[test]
fn a_utility_charges_by_all_three_dice_with_a_picture_as_nothing() {
    let rent = |scene: Scene, actions: &[monopoly_core::Action]| {
        1500 - scene.owns(BO, ELECTRIC_COMPANY).after(actions.to_vec()).cash(ANN)
    };
    assert_eq!(rent(throwing("4+5+3"), &[Throw]), 4 * 12);
    assert_eq!(rent(throwing("2+5+bus").on(ANN, JAIL), &[Throw, Advance(ELECTRIC_COMPANY)]), 4 * 7);
}

#[test]
fn a_cards_fresh_throw_is_two_dice_and_does_not_replace_mr_monopolys() {
    let scene = throwing("3+4+m,1+2+3").deck(Deck::Chance, [Effect::NearestUtility(10)]);
    let game = ann_owns_all_but(scene, UTILITIES).owns(BO, UTILITIES).after_turn();
    assert_eq!((game.square_of(ANN), game.cash(ANN)), (WATER_WORKS, 1500 - 10 * 3 - 10 * 7));
}

#[test]
fn throws_are_written_with_the_speed_die_third() {
    for (text, json) in
        [("3+4+2", "[3,4,2]"), ("3+4+bus", r#"[3,4,"bus"]"#), ("3+4+m", r#"[3,4,"m"]"#)]
    {
        let throw: monopoly_core::Throw = text.parse().unwrap();
        assert_eq!(
            (throw.to_string(), serde_json::to_string(&throw).unwrap()),
            (text.into(), json.into())
        );
        assert_eq!(serde_json::from_str::<monopoly_core::Throw>(json).unwrap(), throw);
        let refusal = Setup::new(&Ruleset::uk()).dice([throw]).start(&[Seat::HUMAN; 2], 0);
        assert_eq!(refusal.unwrap_err(), SetupError::ImpossibleThrow(throw));
    }
    assert!("3+4+4".parse::<monopoly_core::Throw>().is_err());
}
