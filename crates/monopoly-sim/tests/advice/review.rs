//! Reviews of whole games.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use monopoly_core::{
    Card, Deck, Effect, Entrant, Event, Match, Offer, Preset, Record, Replay, Throw,
};
use monopoly_sim::{Fortune, MissedDeal, Mistake, Review, ReviewError, Reviewer, Severity};

use crate::*;

fn seated(setup: impl Into<Setup>, players: &str, seed: u64) -> Match {
    Match::new(&setup.into(), &Entrant::list(players).unwrap(), seed).unwrap()
}

fn record_after(mut game: Match, rounds: u32) -> Record {
    game.play_rounds(rounds, &mut ()).unwrap();
    game.record().unwrap()
}

fn reviewer(playouts: u64, games_per_chance: u64) -> Reviewer {
    Reviewer::new().playouts(playouts).games_per_chance(games_per_chance)
}

fn without_mistakes(record: &Record) -> Review {
    reviewer(0, 6).review(record).unwrap()
}

fn from_position<const N: usize>(players: [PlayerPosition; N]) -> Setup {
    Setup::new(&rules()).from_position(Position::new(players))
}

fn act(game: &mut Match, player: PlayerId, action: Action) {
    game.step(&mut ());
    game.act(player, action, &mut ()).unwrap();
}

/// What must hold of any review.
#[track_caller]
fn assert_is_sound(review: &Review, record: &Record) {
    let (start, end) = (record.start.view(), record.replay(&mut ()).unwrap());
    let rounds = review.rounds();
    assert!(rounds.iter().map(|it| it.round()).eq((start.round()..).take(rounds.len())));
    assert!(end.view().round() - rounds[rounds.len() - 1].round() <= 1);
    for round in rounds {
        assert!((round.win_chances().iter().sum::<f64>() - 1.0).abs() < 1e-6);
    }
    for player in start.players() {
        let it = review.fortune(player);
        let sum = it.start() + it.luck() + it.own_choices() + it.others_choices();
        assert!((sum - it.end()).abs() < 1e-9);
        assert_eq!(it.end(), rounds[rounds.len() - 1].win_chances()[player.index()]);
        if let Some(outcome) = review.outcome() {
            assert_eq!(it.end(), f64::from(outcome.winner == player));
        }
    }
    for mistake in review.mistakes() {
        let mut replay = Replay::new(record);
        (0..mistake.step()).for_each(|_| assert!(replay.advance(&mut ()).unwrap()));
        assert_eq!(replay.view().decision(), Some(mistake.decision()));
        assert_eq!(replay.view().check(mistake.better()[0]), Ok(()));
    }
    assert!(review.mistakes().is_sorted_by(|a, b| a.cost().estimate() >= b.cost().estimate()));
}

#[test]
fn a_set_given_away_is_the_first_finding_and_a_turning_point() {
    let players = [with(1200).owning(ORANGE), with(1200).owning(RED), with(1200).owning(PINK)];
    let mut game = seated(from_position(players), "expert,expert,expert", 3);
    act(
        &mut game,
        ANN,
        Action::Propose(Offer::new(ANN, BO).giving(ORANGE).paying(Money::new(900))),
    );
    act(&mut game, BO, Action::Accept);
    let record = record_after(game, 60);
    let review = reviewer(400, 20).review(&record).unwrap();
    assert_is_sound(&review, &record);

    let worst = &review.mistakes()[0];
    assert_eq!((worst.player(), worst.round(), worst.severity()), (ANN, 1, Severity::Blunder));
    assert!(matches!(worst.played(), [Action::Propose(_)]));
    let point = &review.turning_points()[0];
    assert!(!point.is_a_throw() && (point.round(), point.player()) == (1, BO));
    assert!(point.events().iter().any(|event| matches!(event, Event::Accepted { .. })));
    assert!(review.fortune(ANN).own_choices() < -0.1 && review.fortune(BO).others_choices() > 0.1);
}

#[test]
fn a_person_is_not_blamed_for_what_a_stand_in_does() {
    let review = |is_standing_in: bool| {
        let players = [with(1200).owning(ORANGE), with(1200).owning(RED)];
        let mut game = seated(from_position(players), "expert,expert", 3);
        game.set_human(ANN, true);
        game.set_human(ANN, !is_standing_in);
        let gift = Offer::new(ANN, BO).giving(ORANGE).paying(Money::new(900));
        act(&mut game, ANN, Action::Propose(gift));
        act(&mut game, BO, Action::Accept);
        reviewer(300, 20).review(&game.record().unwrap()).unwrap()
    };
    let (in_person, by_stand_in) = (review(false), review(true));
    assert!(in_person.mistakes()[0].player() == ANN && in_person.fortune(ANN).own_choices() < -0.1);
    assert!(by_stand_in.mistakes().is_empty() && by_stand_in.fortune(ANN).own_choices() == 0.0);
    assert!(by_stand_in.fortune(ANN).others_choices() < -0.1);
}

#[test]
fn the_first_chart_has_the_rounds_of_the_review_from_fewer_games() {
    let record = record_after(seated(rules(), "dos,dos", 1), 5);
    let first = reviewer(0, 8).first_chart(&record).unwrap();
    assert_eq!(first, reviewer(0, 2).review(&record).unwrap().rounds());
}

#[test]
fn a_wild_bid_is_charged_to_the_bidder_in_the_middle_of_a_game() {
    let mut game = seated(rules(), "expert,expert", 5);
    game.play_rounds(2, &mut ()).unwrap();
    let deed = loop {
        match game.play_until_asked(ANN, &mut ()).unwrap().unwrap().question() {
            monopoly_core::Question::Buy(deed) => break deed,
            _ => game.act(ANN, game.view().default_action(), &mut ()).unwrap(),
        }
    };
    let (round, all) = (game.view().round(), game.view().cash(ANN));
    act(&mut game, ANN, Action::Decline);
    act(&mut game, ANN, Action::Bid(all));
    game.play_turn(&mut ()).unwrap();
    assert_eq!(game.view().owner(deed), Some(ANN));

    let review = reviewer(400, 30).review(&game.record().unwrap()).unwrap();
    let worst = &review.mistakes()[0];
    assert_eq!((worst.player(), worst.round()), (ANN, round));
    assert_eq!(worst.played(), [Action::Decline, Action::Bid(all)]);
    assert!(review.fortune(ANN).own_choices() < -0.05 && review.outcome().is_none());
}

/// The first finding in a record that begins with `script`.
fn first_finding(players: [PlayerPosition; 2], script: &[(PlayerId, Action)]) -> Mistake {
    let mut game = seated(from_position(players), "expert,expert", 1);
    script.iter().for_each(|&(player, action)| act(&mut game, player, action));
    reviewer(400, 4).review(&record_after(game, 3)).unwrap().mistakes()[0].clone()
}

#[test]
fn the_wrong_answer_to_an_offer_is_the_first_finding() {
    let players = [with(1200).owning([ORANGE[0], ORANGE[1]]), with(1200).owning(VINE_STREET)];
    let [greedy, generous] = [
        Offer::new(ANN, BO).taking(VINE_STREET).paying(Money::ONE),
        Offer::new(ANN, BO).giving([ORANGE[0], ORANGE[1]]).asking(Money::ONE),
    ];
    for (offer, played, better) in
        [(greedy, Action::Accept, Action::Decline), (generous, Action::Decline, Action::Accept)]
    {
        let script = [(ANN, Action::Propose(offer)), (BO, played), (ANN, Action::Throw)];
        let worst = first_finding(players.clone(), &script);
        assert_eq!(
            (worst.player(), worst.played(), worst.better()),
            (BO, &[played][..], &[better][..])
        );
        assert_eq!(worst.severity(), Severity::Blunder);
    }
}

#[test]
fn a_refusal_is_only_bargaining_if_a_deal_as_good_follows() {
    let oranges_for =
        |price| Offer::new(ANN, BO).giving([ORANGE[0], ORANGE[1]]).asking(Money::new(price));
    let is_blamed = |deal: Offer| {
        let ann = with(1200).owning([ORANGE[0], ORANGE[1], PINK[0]]);
        let players = [ann, with(1200).owning(VINE_STREET), with(1200)];
        let mut game = seated(from_position(players), "expert,expert,expert", 1);
        act(&mut game, ANN, Action::Propose(oranges_for(20)));
        act(&mut game, BO, Action::Decline);
        act(&mut game, ANN, Action::Propose(deal));
        act(&mut game, deal.to, Action::Accept);
        let review = reviewer(400, 4).review(&game.record().unwrap()).unwrap();
        review.mistakes().iter().any(|it| (it.player(), it.played()) == (BO, &[Action::Decline]))
    };
    assert!(!is_blamed(oranges_for(1)));
    assert!(is_blamed(oranges_for(1100)));
    assert!(is_blamed(Offer::new(ANN, CY).giving(PINK[0]).asking(Money::new(140))));
}

#[test]
fn selling_houses_for_no_reason_is_the_first_finding() {
    let built = |set| with(100).owning(set).built(set, Level::new(3));
    let sales = ORANGE.repeat(3).into_iter().map(Action::Sell).chain([Action::Throw]);
    let script = Vec::from_iter(sales.map(|action| (ANN, action)));
    let worst = first_finding([built(ORANGE), built(RED)], &script);
    assert_eq!((worst.player(), worst.played().len()), (ANN, script.len()));
}

#[test]
fn a_deal_missed_turn_after_turn_is_listed_once() {
    let mut game = seated(from_position(swap_or_lose()), "passive,passive,passive", 1);
    // Asked before every throw, as people are, they do nothing.
    while game.play_until_asked([ANN, BO], &mut ()).unwrap().is_some() && game.view().round() <= 4 {
        let player = game.view().decision().unwrap().player();
        game.act(player, game.view().default_action(), &mut ()).unwrap();
    }
    let record = game.record().unwrap();
    let review = reviewer(50, 60).review(&record).unwrap();
    assert_is_sound(&review, &record);
    let is_theirs = |deal: &&MissedDeal| ![deal.offer.from, deal.offer.to].contains(&CY);
    let theirs = review.missed_deals().iter().filter(is_theirs);
    assert_eq!(Vec::from_iter(theirs.map(|deal| (deal.first_round, deal.last_round))), [(1, 4)]);
}

#[test]
fn a_deal_missed_before_a_rival_takes_it_is_a_mistake() {
    // Bo can swap with Ann for orange and red, or with Cy for pink and yellow, and has cash for one.
    let yellow = squares([26, 27, 29]);
    let players = [
        with(1200).owning([ORANGE[0], ORANGE[1], RED[0]]),
        with(1200).owning([VINE_STREET, RED[1], RED[2], PINK[0], yellow[0], yellow[1]]),
        with(1200).owning([PINK[1], PINK[2], yellow[2]]),
    ];
    let mut game = seated(from_position(players), "expert,expert,expert", 1);
    act(&mut game, ANN, Action::Throw);
    let review = reviewer(600, 4).review(&game.record().unwrap()).unwrap();
    let [mistake] = review.mistakes() else { panic!("{:?}", review.mistakes()) };
    assert_eq!((mistake.player(), mistake.played()), (ANN, &[Action::Throw][..]));
    assert!(matches!(mistake.better(), [Action::Propose(offer)] if offer.to == BO));
}

#[test]
fn a_throw_onto_a_hotel_is_bad_luck_and_no_mistake() {
    let bo = with(300).owning(ORANGE).built(ORANGE, Level::HOTEL);
    let ann = with(100).owning(RED).built(RED, Level::HOTEL).on(Square::new(10));
    let record = |dice| {
        let mut game =
            seated(from_position([ann.clone(), bo.clone()]).dice([dice]), "expert,expert", 1);
        game.play_turn(&mut ()).unwrap();
        reviewer(0, 60).review(&game.record().unwrap()).unwrap()
    };
    let (hit, missed) = (record((4, 5)), record((4, 6)));
    assert!(hit.fortune(ANN).own_luck() < -0.1 && missed.fortune(ANN).own_luck() > 0.0);
    assert!((hit.fortune(ANN).luck() + hit.fortune(BO).luck()).abs() < 1e-6);
    assert!(hit.fortune(ANN).own_choices().abs() < 1e-6, "she raised the money as master would");
    assert!(hit.throws(ANN).rank().estimate() < 0.2 && hit.turning_points()[0].is_a_throw());
}

#[test]
fn luck_is_nothing_on_average_over_all_that_can_fall() {
    // No throw of one die meets a card, and nobody has a choice to make.
    let rules = Ruleset::simple().with_setting("max_rounds", "20").unwrap();
    let luck = rules.dice().throws().map(|dice| {
        let owner = with(200).owning(Deeds::from([Square::new(1), Square::new(4)]));
        let setup = Setup::new(&rules).from_position(Position::new([with(60), owner])).dice([dice]);
        let mut game = seated(setup, "cautious,cautious", 1);
        game.play_turn(&mut ()).unwrap();
        reviewer(0, 2000).review(&game.record().unwrap()).unwrap().fortune(ANN).luck()
    });
    let luck: Vec<f64> = luck.collect();
    // The noise of a share of 2,000 games is about 0.01.
    let mean = luck.iter().sum::<f64>() / luck.len() as f64;
    assert!(mean.abs() < 0.03 && luck.iter().any(|&it| it < -0.001), "{luck:?}");
}

#[test]
fn a_player_who_never_builds_is_told_of_his_choices_and_not_of_bad_luck() {
    let players = || [with(1500).owning(ORANGE), with(1500).owning(RED)];
    let fortunes = Vec::from_iter((0..8).map(|seed| {
        let record = record_after(seated(from_position(players()), "passive,expert", seed), 60);
        *without_mistakes(&record).fortune(ANN)
    }));
    let mean = |part: fn(&Fortune) -> f64| fortunes.iter().map(part).sum::<f64>() / 8.0;
    let (luck, choices) = (mean(Fortune::luck), mean(Fortune::own_choices));
    assert!(choices < -0.3 && choices < luck - 0.2, "luck {luck}, choices {choices}");
}

#[test]
fn a_position_has_the_same_chances_in_a_review_as_in_advice_and_in_a_verdict() {
    const GAMES: u64 = 12;
    let mut game = seated(rules(), "dos,dos,dos", 2);
    game.play_rounds(8, &mut ()).unwrap();
    let mut position = game.game().clone();
    let review = reviewer(0, GAMES).review(&record_after(game, 3)).unwrap();
    let reviewed = &review.rounds()[7];
    assert_eq!((reviewed.round(), reviewed.games()), (8, GAMES));

    let alone = Adviser::new().playouts(GAMES).win_chances(position.view()).unwrap();
    let by_seat = [ANN, BO, CY].map(|player| alone.of(player).estimate());
    assert_eq!(reviewed.win_chances(), by_seat);
    assert_eq!(reviewer(0, GAMES).win_chances(position.view()).unwrap(), alone);

    // Ending Ann's rest has her asked before her throw.
    position.set_human(ANN, true);
    position.step(&mut ());
    let gift = Offer::new(ANN, BO).paying(Money::ONE);
    let verdict = Adviser::new().playouts(2 * GAMES).judge(position.view(), &gift).unwrap();
    assert_eq!([ANN, BO, CY].map(|player| verdict.without(player).estimate()), by_seat);
    let advice = Adviser::new().playouts(40).for_player(BO).advise(position.view()).unwrap();
    let as_many = Adviser::new().playouts(advice.games_per_move()).win_chances(position.view());
    assert_eq!(advice.win_chances(), &as_many.unwrap());
}

#[test]
fn a_long_game_has_every_round_but_plays_out_only_some() {
    let rules = rules().with_setting("max_rounds", "130").unwrap();
    let record = record_after(seated(rules, "passive,passive", 1), 130);
    let review = reviewer(0, 4).review(&record).unwrap();
    assert_is_sound(&review, &record);
    let played_out = review.rounds().iter().filter(|it| it.games() > 0).map(|it| it.round());
    assert!(played_out.eq([1].into_iter().chain((5..=130).step_by(5))));
}

/// A game of three `dos`, in which Ann has that `luck`.
fn with_luck(luck: i8, seed: u64) -> Review {
    let players = Entrant::list(&format!("dos:luck={luck},dos,dos")).unwrap();
    without_mistakes(&record_after(Match::new(&rules().into(), &players, seed).unwrap(), 60))
}

#[test]
fn a_lucky_player_shows_as_lucky_and_not_as_skilled() {
    let fortunes = Vec::from_iter((0..8).map(|seed| *with_luck(40, seed).fortune(ANN)));
    let mean = |part: fn(&Fortune) -> f64| fortunes.iter().map(part).sum::<f64>() / 8.0;
    let (luck, choices) = (mean(Fortune::own_luck), mean(Fortune::own_choices));
    assert!(luck > 0.1 && choices < luck, "luck {luck}, choices {choices}");
}

#[test]
fn loaded_dice_are_called_unusual_and_fair_ones_are_not() {
    let review = with_luck(-100, 1);
    assert!(review.throws(ANN).is_unusual() && review.throws(ANN).rank().high() < 0.5);
    assert!(!review.throws(BO).is_unusual() && !review.throws(CY).is_unusual());
}

#[test]
fn throws_are_counted_against_the_odds() {
    let dice = [(1, 1), (2, 6), (4, 6), (6, 4)];
    let setup = from_position([with(1500).on(Square::new(10)), with(1500)]).dice(dice);
    let mut game = seated(setup, "passive,passive", 1);
    for _ in 0..3 {
        game.play_turn(&mut ()).unwrap();
    }
    let review = without_mistakes(&game.record().unwrap());
    let throws = review.throws(ANN);
    assert_eq!((throws.count(), throws.doubles(), throws.expected_doubles()), (3, 1, 0.5));
    let thrown =
        throws.totals().filter(|it| it.thrown > 0).map(|it| (it.total, it.expected * 36.0));
    assert_eq!(Vec::from_iter(thrown), [(2, 3.0), (8, 15.0), (10, 9.0)]);
}

#[test]
fn every_preset_and_the_simple_game_can_be_reviewed() {
    let presets = Preset::ALL.iter().map(|&preset| Ruleset::uk().with_preset(preset).unwrap());
    let odd = [
        ("cheating", "yes"),
        ("houses", "6"),
        ("quick_game", "yes"),
        ("auction_scarce_buildings", "yes"),
    ];
    let odd =
        odd.iter().fold(rules(), |rules, (key, value)| rules.with_setting(key, value).unwrap());
    for (seed, rules) in (0..).zip(presets.chain([odd, Ruleset::simple()])) {
        let rules = rules.with_setting("max_rounds", "14").unwrap();
        let record = record_after(seated(rules, "dos,expert,random", seed), 14);
        let review = reviewer(50, 2).review(&record).unwrap();
        assert_is_sound(&review, &record);
        assert!(review.outcome().is_some() && review.throws(ANN).count() > 0);
    }
}

#[test]
fn a_record_may_begin_and_end_anywhere() {
    let entrants = Entrant::list("dos,dos,random").unwrap();
    let rules = rules().with_preset("speed-die".parse().unwrap()).unwrap();
    let mut whole = Match::new(&rules.into(), &entrants, 2).unwrap();
    let take_a_step = |game: &mut Match| match (game.view().decision(), game.ask_strategy()) {
        (Some(decision), Some(action)) => game.act(decision.player(), action, &mut ()).unwrap(),
        _ => drop(game.step(&mut ())),
    };
    whole.play_rounds(6, &mut ()).unwrap();
    for start in 0..60 {
        let mut part = Match::from_game(whole.game().clone(), &entrants, 2).unwrap();
        (0..start % 7).for_each(|_| take_a_step(&mut part));
        let record = part.record().unwrap();
        assert_is_sound(&reviewer(20, 2).review(&record).unwrap(), &record);
        take_a_step(&mut whole);
    }
}

#[test]
fn threads_change_nothing_and_progress_runs_from_0_to_1() {
    let record = record_after(seated(from_position(swap_or_lose()), "dos,dos,dos", 4), 8);
    let review = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut told = Vec::new();
        let review = pool.install(|| reviewer(60, 4).review_with(&record, |done| told.push(done)));
        assert!(told.is_sorted() && told[0] < 1.0 && told.last() == Some(&1.0), "{told:?}");
        review.unwrap()
    };
    assert_eq!(review(1), review(3));
}

#[test]
fn a_damaged_record_or_a_raised_flag_ends_the_review() {
    let mut record = record_after(seated(rules(), "dos,dos", 1), 3);
    let cancelled = Reviewer::new().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(cancelled.review(&record), Err(ReviewError::Cancelled));
    record.moves.pop();
    assert!(matches!(Reviewer::new().review(&record), Err(ReviewError::Record(_))));
}

#[test]
fn losses_are_named_from_5_10_and_15_points() {
    let names =
        [0.049, 0.05, 0.10, 0.149, 0.15].map(|cost| Severity::of(cost).map(|it| it.to_string()));
    let expected = [None, Some("inaccuracy"), Some("mistake"), Some("mistake"), Some("blunder")];
    assert_eq!(names.each_ref().map(Option::as_deref), expected);
}

#[test]
fn luck_is_a_number_when_a_deck_was_empty_just_before_its_card_was_drawn() {
    let only_card = [Card::new("Get out", "of jail", Effect::GetOutOfJail)];
    let rules =
        Deck::ALL.into_iter().fold(rules().edit(), |it, deck| it.cards(deck, only_card.clone()));
    let prisoner = PlayerPosition::new(Money::new(500)).in_jail(2).holding_jail_cards(2);
    let position = Position::new([prisoner, PlayerPosition::new(Money::new(500))]);
    // The third miss hands a card back, and leads to Community Chest.
    let setup = Setup::new(&rules.build().unwrap()).from_position(position);
    for players in ["expert,expert", "passive,dos"] {
        let record = record_after(seated(setup.clone().dice([Throw::new(3, 4)]), players, 1), 25);
        assert_is_sound(&without_mistakes(&record), &record);
    }
}

#[test]
fn luck_is_a_number_with_no_money_or_all_that_there_can_be() {
    let (most, none) = (Money::BANK_LIMIT, Money::ZERO);
    for cash in [[none, none, none], [most, none, none], [most, most, most]] {
        let setup = from_position(cash.map(PlayerPosition::new));
        let record = record_after(seated(setup, "dos,expert,random", 1), 4);
        assert_is_sound(&without_mistakes(&record), &record);
    }
}
