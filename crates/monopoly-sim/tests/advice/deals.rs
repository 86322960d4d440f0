//! The search for deals, and the one win chance that every deal is measured against.

use monopoly_core::{Entrant, Offer, Question, Set, Tweaked};
use monopoly_sim::{AdviceError, Batch};

use crate::*;

/// Strategies that never deal, so that only the advice can.
fn among_loners() -> Adviser {
    Adviser::new().playouts(6000).entrants(vec!["impulsive".parse::<Entrant>().unwrap(); 3])
}

fn swap() -> Offer {
    Offer::new(ANN, BO).giving(RED[0]).taking(VINE_STREET)
}

#[test]
fn it_finds_the_swap_that_completes_a_set_for_each_side() {
    let game = before_throw(swap_or_lose());
    let advice = among_loners().advise(game.view()).unwrap();
    let deal = advice.best().deal().expect("the best move is a deal");
    assert_eq!(advice.best().actions(), [Action::Propose(*deal.offer())]);
    assert!(deal.offer().to == BO && deal.payments().unwrap().contains(&deal.offer().payment()));
    assert!(deal.gain().low() > 0.0 && deal.partners_gain().low() > 0.0, "{deal:?}");

    let after = game.view().after_deal(deal.offer()).unwrap();
    let has_a_colour = |player| after.view().complete_sets(player).iter().any(Set::is_colour);
    assert!(has_a_colour(ANN) && has_a_colour(BO), "{deal:?}");
    assert!(find(&advice, &[Action::Throw]).is_clearly_worse());
}

#[test]
fn the_plain_swap_is_always_weighed_and_every_deal_shown_helps_both_sides() {
    let game = before_throw(swap_or_lose());
    let deals = monopoly_core::Network::shipped().deals(game.view(), ANN);
    assert!(deals.iter().any(|deal| deal.offer.paying(Money::ZERO) == swap()), "{deals:?}");
    for seed in 0..4 {
        let advice = among_loners().playouts(2000).seed(seed).advise(game.view()).unwrap();
        for deal in advice.moves().iter().filter_map(|one| one.deal()) {
            assert!(deal.gain().estimate() > 0.0 && deal.partners_gain().estimate() > 0.0);
            assert!(!deal.offer().give.is_empty() && !deal.offer().take.is_empty());
        }
    }
}

#[test]
fn it_invents_no_deal_where_none_can_help_both_sides() {
    let built = |cash, set| with(cash).owning(set).built(set, Level::new(3));
    let all_built = before_throw([built(300, ORANGE), built(300, RED), built(300, PINK)]);
    let nothing_owned = before_throw([with(1500), with(1500), with(1500)]);
    // Between two players, what one gains the other loses.
    let [ann, bo, _] = swap_or_lose();
    for game in [all_built, nothing_owned, before_throw([ann, bo])] {
        let advice = Adviser::new().playouts(60).advise(game.view()).unwrap();
        assert!(advice.moves().iter().all(|one| one.deal().is_none()), "{advice:?}");
    }
}

#[test]
fn a_player_who_is_not_on_turn_is_advised_too() {
    let game = before_throw(swap_or_lose());
    let advice = among_loners().for_player(BO).advise(game.view()).unwrap();
    let decision = advice.decision();
    assert_eq!((decision.player(), decision.question()), (BO, Question::BetweenTurns));
    let offer = advice.best().deal().expect("the best move is a deal").offer();
    assert_eq!((offer.from, offer.to), (BO, ANN));
    let waiting = find(&advice, &[Action::Decline]);
    assert!(waiting.is_strategys_choice() && waiting.win_chance() == advice.win_chance());
}

#[test]
fn out_of_turn_he_can_build_before_the_throw_that_threatens() {
    // In the one round left Ann wins on net worth, unless she lands on houses.
    let players = [with(2500).on(Square::new(11)), with(1500).owning(ORANGE).on(Square::new(20))];
    let game = start(&rules().with_setting("max_rounds", "1").unwrap(), Position::new(players), 1);
    let advice = adviser("passive").for_player(BO).advise(game.view()).unwrap();
    assert!(matches!(advice.best().actions(), [Action::Build(_), .., Action::Decline]));
    assert!(find(&advice, &[Action::Decline]).is_clearly_worse());
}

#[test]
fn nobody_else_can_act_while_an_offer_is_on_the_table() {
    let mut game = before_throw(swap_or_lose());
    game.apply(Action::Propose(swap()), &mut ()).unwrap();
    game.step(&mut ());
    assert_eq!(Adviser::new().for_player(CY).advise(game.view()), Err(AdviceError::CannotActNow));
}

#[test]
fn the_chance_without_a_deal_is_the_same_whichever_deal_or_player_asks() {
    let (game, adviser) = (before_throw(swap_or_lose()), among_loners().playouts(1200));
    let advice = adviser.clone().advise(game.view()).unwrap();
    let own = advice.moves().iter().find(|one| one.is_strategys_choice()).unwrap();
    assert_eq!(own.win_chance(), advice.win_chance());

    let on_the_same_games = adviser.playouts(2 * advice.games_per_move());
    let gift = Offer::new(ANN, CY).paying(Money::ONE);
    for (asker, deal) in [(ANN, swap()), (ANN, gift), (BO, swap()), (CY, gift)] {
        let verdict = on_the_same_games.clone().for_player(asker).judge(game.view(), &deal);
        assert_eq!(verdict.unwrap().without(ANN), advice.win_chance());
    }
}

#[test]
fn a_suggested_deal_is_judged_as_it_was_ranked() {
    let game = before_throw(swap_or_lose());
    let advice = among_loners().playouts(2000).advise(game.view()).unwrap();
    let deal = advice.best().deal().unwrap();
    let adviser = among_loners().playouts(2 * advice.games_per_move());
    let verdict = adviser.judge(game.view(), deal.offer()).unwrap();
    assert_eq!(verdict.with(ANN), advice.best().win_chance());
    assert_eq!((verdict.gain(ANN), verdict.gain(BO)), (deal.gain(), deal.partners_gain()));
}

#[test]
fn a_batch_from_the_position_finds_the_same_win_chance() {
    let setup = Setup::new(&rules()).from_position(Position::new(swap_or_lose()));
    let batch = Batch::new(setup, vec![Adviser::stand_in(); 3]).games(150).seed(9).run().unwrap();
    let share = batch.players().next().unwrap().share;
    let verdict = Adviser::new().playouts(120).judge(before_throw(swap_or_lose()).view(), &swap());
    let without = verdict.unwrap().without(ANN);
    assert!(without.low() < share.high() && share.low() < without.high(), "{without} and {share}");
}

#[test]
fn a_greedy_offer_is_countered() {
    let mut game = before_throw(swap_or_lose());
    game.apply(Action::Propose(swap().asking(Money::new(1200))), &mut ()).unwrap();
    game.step(&mut ());
    let advice = among_loners().advise(game.view()).unwrap();
    let counter = advice.best().deal().expect("the best move is a deal").offer();
    assert_eq!(advice.best().actions(), [Action::Counter(*counter)]);
    assert!(counter.payment() < Money::new(1200));
}

#[test]
fn advice_with_deals_can_be_repeated_whatever_stopped_it() {
    let game = before_throw(swap_or_lose());
    let timed = among_loners().playouts(3000).time_limit(std::time::Duration::from_nanos(1));
    for adviser in [among_loners().playouts(101), among_loners().playouts(2203), timed] {
        let advice = adviser.advise(game.view()).unwrap();
        assert_eq!(among_loners().playouts(advice.playouts()).advise(game.view()).unwrap(), advice);
    }
}

#[test]
fn a_deal_costs_more_if_the_partner_s_strategy_then_accepts_it() {
    let game = before_throw(swap_or_lose());
    let best_deal = |bo: Entrant| {
        let loner: Entrant = "impulsive".parse().unwrap();
        let adviser = among_loners().playouts(3000).entrants([loner.clone(), bo, loner]);
        let advice = adviser.advise(game.view()).unwrap();
        (advice.best().deal().expect("the best move is a deal").clone(), advice.best().agreement())
    };
    let (even, agreement) = best_deal("impulsive".parse().unwrap());
    assert_eq!(agreement, Some(0.0));

    // This Bo plays the same, but takes that one deal for any more cash.
    let refused = *even.offer();
    let (raised, agreement) = best_deal(Entrant::new("grasping", move |rng| {
        let usual = "impulsive".parse::<Entrant>().unwrap().strategy(rng);
        Tweaked::new(usual).with_consider(move |_, _, _, talks| {
            let is_same = talks.offer.paying(refused.payment()) == refused;
            let is_more = talks.offer.payment() > refused.payment();
            if is_same && is_more { Action::Accept } else { Action::Decline }
        })
    }));
    assert_eq!(agreement, Some(1.0));
    assert!(raised.offer().payment() > refused.payment());
    assert!(even.payments().unwrap().contains(&raised.offer().payment()));
}
