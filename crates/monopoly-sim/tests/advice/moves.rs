//! Positions in which the right move is plain.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use monopoly_core::{
    Decision, Entrant, IllegalAction, Negotiation, Offer, Strategy, Tweaked, View,
};
use monopoly_sim::AdviceError;

use crate::*;

fn landed(players: [PlayerPosition; 2]) -> Game {
    let mut position = Position::new(players);
    position.landed = true;
    start(&rules(), position, 1)
}

/// Bo is seven squares from Ann's bare orange set.
fn orange_in_reach() -> Game {
    before_throw([with(1500).owning(ORANGE).on(Square::new(20)), with(300).on(Square::new(11))])
}

/// Ann has two of orange, and Bo has the third.
fn vine_street_wanted() -> [PlayerPosition; 2] {
    [with(1500).owning([ORANGE[0], ORANGE[1]]), with(1500).owning(VINE_STREET)]
}

/// Asks for Vine Street for nothing at every turn, and accepts anything.
struct Pushover;

impl Strategy for Pushover {
    fn propose(&mut self, view: View<'_>, me: PlayerId) -> Option<Offer> {
        let offer = Offer::new(ANN, BO).taking(VINE_STREET);
        (me == ANN && view.check_offer(&offer).is_ok()).then_some(offer)
    }

    fn consider(&mut self, _: View<'_>, _: PlayerId, _: &Negotiation) -> Action {
        Action::Accept
    }
}

fn pushovers() -> Adviser {
    Adviser::new().playouts(600).entrants(vec![Entrant::new("pushover", |_| Pushover); 2])
}

#[test]
fn it_buys_the_deed_that_completes_a_set_and_staying_out_really_stays_out() {
    let ann = with(1500).owning([ORANGE[0], ORANGE[1]]).on(VINE_STREET);
    let advice = adviser("impulsive").advise(landed([ann, with(1500)]).view()).unwrap();
    let out = find(&advice, &[Action::Decline, Action::Decline]);
    let buying = find(&advice, &[Action::Buy]);
    assert!(buying.is_strategys_choice());
    assert!(buying.win_chance().low() > out.win_chance().high() + 0.1);
}

#[test]
fn it_raises_money_to_buy_but_takes_no_needless_mortgage() {
    // Old Kent Road earns least but raises only 30 of the 100 that is short.
    let ann = with(100).owning([Square::new(1), KINGS_CROSS]).on(VINE_STREET);
    let advice = adviser("passive").playouts(1).advise(landed([ann, with(1500)]).view()).unwrap();
    let buying = advice.moves().iter().find(|known| known.actions().contains(&Action::Buy));
    assert_eq!(buying.unwrap().actions(), [Action::Mortgage(KINGS_CROSS), Action::Buy]);
}

#[test]
fn it_builds_when_a_poor_opponent_is_coming() {
    let advice = adviser("passive").advise(orange_in_reach().view()).unwrap();
    let houses = advice.best().actions().iter().filter(|step| matches!(step, Action::Build(_)));
    assert!(houses.count() >= 6);
    assert_eq!(advice.best().actions().last(), Some(&Action::Throw));
    assert!(
        advice.moves().is_sorted_by(|a, b| a.win_chance().estimate() >= b.win_chance().estimate())
    );
}

#[test]
fn throwing_now_is_not_undone_by_a_strategy_that_would_build() {
    let rules = rules().with_setting("max_rounds", "1").unwrap();
    // In the one round left Bo wins on net worth, unless he lands on houses.
    let ann = with(1500).owning(ORANGE).on(Square::new(20));
    let game = start(&rules, Position::new([ann, with(2500).on(Square::new(11))]), 1);
    let advice = adviser("impulsive").advise(game.view()).unwrap();
    assert!(find(&advice, &[Action::Throw]).against_best().high() < -0.1);
}

#[test]
fn it_stays_in_jail_when_hotels_wait_outside() {
    // Ann is the richer with two rounds to go, and a single hotel rent would reverse that.
    let bo = with(100).owning(ORANGE).owning(PINK).built(ORANGE, Level::HOTEL);
    let players = [with(5500).in_jail(0), bo.built(PINK, Level::HOTEL).on(Square::new(20))];
    let (rules, mut position) = (rules(), Position::new(players));
    position.round = rules.settings().max_rounds - 1;
    let game = start(&rules, position, 1);
    let advice = adviser("passive").advise(game.view()).unwrap();
    assert!(!advice.best().actions().contains(&Action::PayFine));
    assert!(find(&advice, &[Action::PayFine, Action::Throw]).is_clearly_worse());
}

#[test]
fn it_outbids_the_price_for_the_deed_that_completes_a_set() {
    let ann = with(1500).owning([ORANGE[0], ORANGE[1]]).on(VINE_STREET);
    let mut game = landed([ann, with(1500)]);
    game.apply(Action::Decline, &mut ()).unwrap();
    game.step(&mut ());
    let advice = adviser("impulsive").advise(game.view()).unwrap();
    assert!(matches!(advice.best().actions(), &[Action::BidUpTo(top)] if top >= Money::new(200)));
    assert!(find(&advice, &[Action::Decline]).is_clearly_worse());
    // Bo stops at the price, so every higher top bid is the same move.
    let is_high = |one: &&Move| matches!(one.actions(), &[Action::BidUpTo(top)] if top.get() > 200);
    assert_eq!(advice.moves().iter().filter(is_high).count(), 1);
}

#[test]
fn a_bid_of_all_ones_cash_is_tried_though_it_is_many_times_the_price() {
    let ann = with(1400).owning([ORANGE[0], ORANGE[1]]).on(VINE_STREET);
    // Bo outbids every lower top bid, so this one is like no other.
    let bo = Entrant::new("high bidder", |_| {
        Tweaked::new(Pushover)
            .with_top_bid(|_, _, _, _| Money::new(1000))
            .with_consider(|_, _, _, _| Action::Decline)
    });
    let adviser = Adviser::new().playouts(400).entrants(["impulsive".parse().unwrap(), bo]);
    let advice = adviser.advise(landed([ann, with(1100)]).view()).unwrap();
    find(&advice, &[Action::Decline, Action::BidUpTo(Money::new(1400))]);
}

#[test]
fn a_debt_is_paid_by_a_mortgage_rather_than_by_selling_houses() {
    let ann = with(0).owning(ORANGE).built(ORANGE, Level::new(3)).owning(KINGS_CROSS);
    // Bo is the richer in the last round, unless he lands on a street with three houses.
    let mut position = Position::new([ann.on(Square::new(38)), with(2350).on(Square::new(9))]);
    (position.landed, position.round) = (true, rules().settings().max_rounds);
    let game = start(&rules(), position, 1);
    let advice = adviser("passive").advise(game.view()).unwrap();
    assert_eq!(advice.best().actions(), [Action::Mortgage(KINGS_CROSS)]);
    assert!(matches!(advice.moves()[1].actions(), [Action::Sell(_), Action::Sell(_)]));
    assert!(advice.is_clear());
}

#[test]
fn a_refusal_holds_although_the_strategy_would_accept_the_same_offer_again() {
    let mut game = before_throw(vine_street_wanted());
    game.apply(Action::Propose(Offer::new(ANN, BO).taking(VINE_STREET)), &mut ()).unwrap();
    game.step(&mut ());
    let advice = pushovers().advise(game.view()).unwrap();
    assert_eq!((advice.decision().player(), advice.best().actions()), (BO, &[Action::Decline][..]));
    assert!(advice.is_clear());
}

#[test]
fn a_gift_that_completes_a_set_helps_one_side_and_hurts_the_other() {
    let gift = Offer::new(BO, ANN).giving(VINE_STREET);
    let verdict =
        adviser("impulsive").judge(before_throw(vine_street_wanted()).view(), &gift).unwrap();
    assert!(verdict.gain(ANN).low() > 0.1 && verdict.gain(BO).high() < -0.1);
    let (ann, bo) = (verdict.with(ANN).estimate(), verdict.with(BO).estimate());
    assert!((ann + bo - 1.0).abs() < 1e-9);
}

#[test]
fn the_strategy_s_offer_and_the_caller_s_are_ranked_with_how_often_they_are_taken() {
    let game = before_throw(vine_street_wanted());
    let asking = Action::Propose(Offer::new(ANN, BO).taking(VINE_STREET));
    assert_eq!(find(&pushovers().advise(game.view()).unwrap(), &[asking]).agreement(), Some(1.0));
    let refused = adviser("passive").playouts(20).considering([asking]).advise(game.view());
    assert_eq!(find(&refused.unwrap(), &[asking]).agreement(), Some(0.0));
}

#[test]
fn moves_that_differ_too_little_are_not_called_clear() {
    let ann = with(100_000).owning(KINGS_CROSS).mortgaging(KINGS_CROSS);
    let advice = adviser("passive").playouts(200).advise(before_throw([ann, with(10)]).view());
    assert!(advice.is_ok_and(|advice| advice.moves().len() == 2 && !advice.is_clear()));
}

#[test]
fn equal_moves_are_not_called_clear_however_often_they_are_compared() {
    // With no set to build on and nobody dealing, the two are level, and a pound changes nothing.
    let game = before_throw([with(1500), with(1500)]);
    let gifts =
        (1..6).map(|pounds| [Action::Propose(Offer::new(ANN, BO).paying(Money::new(pounds)))]);
    let adviser = gifts.fold(pushovers().playouts(300), Adviser::considering);
    for seed in 0..20 {
        let advice = adviser.clone().seed(seed).advise(game.view()).unwrap();
        assert!(advice.moves().len() == 6 && !advice.moves().iter().any(Move::is_clearly_worse));
    }
}

#[test]
fn the_strategy_s_offer_is_marked_although_nobody_takes_it() {
    let players = [Entrant::new("pushover", |_| Pushover), "passive".parse().unwrap()];
    let adviser = Adviser::new().playouts(40).entrants(players);
    let advice = adviser.advise(before_throw(vine_street_wanted()).view()).unwrap();
    let own = find(&advice, &[Action::Propose(Offer::new(ANN, BO).taking(VINE_STREET))]);
    assert!(own.is_strategys_choice() && own.agreement() == Some(0.0));
}

#[test]
fn a_strategy_that_tosses_a_coin_has_a_win_chance_between_those_of_its_moves() {
    let ann = with(1500).owning([ORANGE[0], ORANGE[1]]).on(VINE_STREET);
    let game = landed([ann, with(1500)]);
    let fickle = Entrant::new("fickle", |mut rng| {
        let buys = rng.below(2) == 0;
        let usual = "impulsive".parse::<Entrant>().unwrap().strategy(rng);
        Tweaked::new(usual)
            .with_buy(move |_, view, me, deed| {
                view.cash(me) >= view.board().price(deed) && (buys || deed != VINE_STREET)
            })
            .with_top_bid(|_, _, _, _| Money::ZERO)
    });
    let adviser = Adviser::new().playouts(3000).entrants([fickle, "impulsive".parse().unwrap()]);
    let advice = adviser.advise(game.view()).unwrap();
    let [buying, out] = [&[Action::Buy][..], &[Action::Decline; 2]].map(|it| find(&advice, it));
    assert!(out.win_chance().estimate() < advice.win_chance().estimate());
    assert!(advice.win_chance().estimate() < buying.win_chance().estimate());
    assert!(buying.is_strategys_choice() != out.is_strategys_choice());
}

#[test]
fn hidden_cards_dice_and_threads_change_nothing() {
    let advise = |seed, threads| {
        let game = start(&rules(), Position::new([with(900).owning(ORANGE), with(900)]), seed);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Adviser::new().playouts(150).seed(5).advise(game.view()).unwrap())
    };
    assert_eq!(advise(1, 1), advise(2, 3));
}

#[test]
fn stopping_early_gives_what_that_many_playouts_give() {
    let (game, endless) = (orange_in_reach(), adviser("passive").playouts(u64::MAX));
    let cancelled = endless.clone().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(cancelled.advise(game.view()).unwrap().games_per_move(), 1);
    let timed = endless.clone().time_limit(Duration::from_millis(20)).advise(game.view()).unwrap();
    assert_eq!(endless.playouts(timed.playouts()).advise(game.view()).unwrap(), timed);
}

#[test]
fn a_game_without_end_goes_to_the_richest() {
    let rules = rules().with_setting("max_rounds", "0").unwrap();
    let game = start(&rules, Position::new([with(1_000_000), with(10_000)]), 1);
    let advice = adviser("passive").playouts(4).advise(game.view()).unwrap();
    assert_eq!(advice.best().win_chance().estimate(), 1.0);
}

#[test]
fn a_cancelled_play_out_stops_well_short_of_its_horizon() {
    struct Watch(Arc<AtomicU32>);
    impl Strategy for Watch {
        fn choose(&mut self, view: View<'_>, _: &Decision) -> Action {
            self.0.fetch_max(view.round(), Ordering::Relaxed);
            view.default_action()
        }
    }
    let rules = rules().with_setting("max_rounds", "0").unwrap();
    let game = start(&rules, Position::new([with(1_000_000), with(1_000_000)]), 1);
    let [in_full, cancelled] = [false, true].map(|is_cancelled| {
        let latest = Arc::new(AtomicU32::new(0));
        let shared = latest.clone();
        let watch = Entrant::new("watch", move |_| Watch(shared.clone()));
        let adviser = Adviser::new().playouts(1).entrants([watch.clone(), watch]);
        adviser.cancelled_by(Arc::new(is_cancelled.into())).win_chances(game.view()).unwrap();
        latest.load(Ordering::Relaxed)
    });
    assert_eq!([in_full, cancelled], [1001, 101]);
}

#[test]
fn every_decision_of_a_game_gets_legal_advice() {
    let rules = rules().with_setting("quick_game", "yes").unwrap();
    let rules = rules.with_setting("cheating", "yes").unwrap();
    let entrants = Entrant::list("dos,dos,random").unwrap();
    for seed in 0..2 {
        let (mut game, mut bots) = Setup::new(&rules).start_with(&entrants, seed).unwrap();
        while game.view().outcome().is_none() {
            let Step::Decide(decision) = game.step(&mut bots) else { continue };
            let advice = Adviser::new().playouts(1).advise(game.view()).unwrap();
            assert_eq!(advice.moves().iter().filter(|one| one.is_strategys_choice()).count(), 1);
            assert!(advice.moves().iter().all(|one| game.view().check(one.actions()[0]).is_ok()));
            let action = bots[decision.player()].choose(game.view(), &decision);
            game.apply(action, &mut bots).unwrap();
        }
    }
}

#[test]
fn what_cannot_be_advised_on_is_refused_with_the_reason() {
    let game = before_throw(vine_street_wanted());
    let alone = Adviser::new().entrants([Entrant::strongest()]).advise(game.view());
    assert!(matches!(alone, Err(AdviceError::EntrantCount { players: 2, entrants: 1, .. })));
    let building = Adviser::new().considering([Action::Build(ORANGE[0])]).advise(game.view());
    let Err(AdviceError::Illegal { action, reason, .. }) = building else { panic!("{building:?}") };
    assert_eq!((action, reason), (Action::Build(ORANGE[0]), IllegalAction::SetIncomplete));

    let buying = landed([with(500).on(VINE_STREET), with(500)]);
    let gift = Offer::new(ANN, BO).paying(Money::ONE);
    assert_eq!(Adviser::new().judge(buying.view(), &gift), Err(AdviceError::NoDealNow));
    let unbegun = Game::new(&rules(), &[Seat::HUMAN; 2], 1).unwrap();
    assert_eq!(Adviser::new().advise(unbegun.view()), Err(AdviceError::NoDecision));
}
