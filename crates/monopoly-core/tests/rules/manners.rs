//! What the strong players offer a person, who here buys what he can and refuses every offer.

use std::collections::HashSet;

use monopoly_core::{Entrant, Match, Observer, PerPlayer, Sets, View};

use crate::story::*;

#[derive(Default)]
struct OffersToAnn {
    count: usize,
    /// Each offer's deeds, with those that the two held at the time.
    heard: HashSet<[Deeds; 4]>,
    /// The last offer from each player, with what the two then held of its sets.
    latest: PerPlayer<[Deeds; 4]>,
}

impl Observer for OffersToAnn {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        let Event::Offered { offer, counter: false, .. } = *event else { return };
        if offer.to != ANN {
            return;
        }
        self.count += 1;
        let (board, hers, his) = (view.board(), offer.take.deeds, offer.give.deeds);
        assert!(hers.len() <= 2 && his.len() <= 2, "not small: {offer:?}");
        let terms = [hers, his, view.deeds(ANN), view.deeds(offer.from)];
        assert!(self.heard.insert(terms), "repeated: {offer:?}");
        let sets: Deeds = (hers | his).iter().flat_map(|deed| board.whole_set(deed)).collect();
        let terms = terms.map(|deeds| deeds & sets);
        assert_ne!(std::mem::replace(&mut self.latest[offer.from], terms), terms, "nagging");

        let completes = |player, deeds: Deeds| {
            let mut colours = (board.sets_of(deeds) & Sets::COLOURS).iter();
            colours.any(|set| (view.deeds(player) | deeds).contains_all(board.deeds_in(set)))
        };
        let book = |deeds: Deeds| {
            deeds.iter().map(|it| board.price(it)).sum::<Money>() - view.cost_of_lifting(deeds)
        };
        let gain = book(his) + offer.payment() - book(hers);
        let least = if completes(offer.from, hers) { Money::ONE } else { Money::ZERO };
        assert!(gain >= least || completes(ANN, his), "insulting: {offer:?}");
    }
}

fn offers_from(strategy: &str) -> usize {
    let mut entrants = Entrant::list(&format!("impulsive,{strategy},{strategy}")).unwrap();
    entrants[0] = entrants[0].clone().with_seat(Seat::HUMAN);
    let setup = Ruleset::uk().with_setting("max_rounds", "120").unwrap().into();
    let offers_in = |seed| {
        let (mut game, mut offers) =
            (Match::new(&setup, &entrants, seed).unwrap(), OffersToAnn::default());
        // A fork has only what a save would keep, and must still remember what was refused.
        while game.play_rounds(7, &mut offers).unwrap().is_none() {
            game = game.fork().unwrap();
        }
        offers.count
    };
    (0..25).map(offers_in).sum()
}

#[test]
fn the_experts_offers_to_a_person_are_small_sensible_and_new() {
    assert!(offers_from("expert") >= 25);
}

#[test]
fn the_masters_offers_to_a_person_are_small_sensible_and_new() {
    assert!(offers_from("master") >= 10);
}

#[test]
fn masters_do_not_haggle_at_length_while_a_person_waits() {
    let mut entrants = Entrant::list("impulsive,master,master,master").unwrap();
    entrants[0] = entrants[0].clone().with_seat(Seat::HUMAN);
    let mut events = Vec::new();
    for seed in 0..10 {
        let mut game = Match::new(&Ruleset::uk().into(), &entrants, seed).unwrap();
        game.play_rounds(10, &mut events).unwrap();
    }
    let is_an_offer = |event: &&Event| matches!(event, Event::Offered { counter: false, .. });
    let masters_turns = 10 * 10 * 3;
    assert!(events.iter().filter(is_an_offer).count() < masters_turns);
}
