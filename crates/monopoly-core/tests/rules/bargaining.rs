//! How the computers that deal answer an offer: with a price if there is one, else with a reason.

use monopoly_core::{
    Action, Entrant, Match, Negotiation, Objection, Observer, Rng, Set, Strategy, Tweaked, View,
};

use crate::story::*;

const STRONG: [&str; 2] = ["expert", "master"];

fn bot(strategy: &str) -> Box<dyn Strategy> {
    strategy.parse::<Entrant>().unwrap().strategy(Rng::new(0))
}

/// Ann is a person, and Bo has the street that her set lacks and a station.
fn ann_lacks_vine_street() -> Scene {
    let scene = uk().players(4).seat(ANN, Seat::HUMAN).owns(ANN, [BOW_STREET, MARLBOROUGH_STREET]);
    scene.owns(BO, [VINE_STREET, KINGS_CROSS])
}

/// Bo's answer to `offer` with that many counter-offers left, and the reason if it is no.
fn answer(
    bo: &mut dyn Strategy,
    scene: &Scene,
    offer: Offer,
    counters_left: u8,
) -> Result<Action, Option<Objection>> {
    let (game, mut talks) = (scene.clone().start(), Negotiation::new(offer));
    talks.counters_left = counters_left;
    match bo.consider(game.view(), BO, &talks) {
        Decline => Err(bo.objection(game.view(), BO, &talks)),
        action => Ok(action),
    }
}

#[test]
fn a_person_hears_a_round_price_that_stands_and_is_then_honoured() {
    for strategy in STRONG {
        let (mut bo, scene) = (bot(strategy), ann_lacks_vine_street());
        let mut answer = |offer, counters_left| answer(&mut *bo, &scene, offer, counters_left);
        let bid = |amount| Offer::new(ANN, BO).taking(KINGS_CROSS).paying(money(amount));
        let Ok(Counter(price)) = answer(bid(50), 6) else { panic!("{strategy} names no price") };
        assert_eq!(price.reversed(), bid(-price.payment().get()), "{strategy}");
        assert!(price.take.cash > money(200) && price.take.cash.get() % 10 == 0, "{price:?}");
        assert_eq!(answer(bid(130), 4), Ok(Counter(price)), "{strategy}");
        assert_eq!(answer(price.reversed(), 2), Ok(Accept), "{strategy}");
        assert_eq!(answer(bid(140), 0), Err(Some(Objection::NoMoreHaggling)), "{strategy}");
    }
}

#[test]
fn a_computer_that_no_price_would_move_says_why() {
    let poor = ann_lacks_vine_street().cash(ANN, 20);
    let for_all_she_has = |deed| Offer::new(ANN, BO).taking(deed).paying(money(20));
    for strategy in STRONG {
        let reason =
            |scene: &Scene, offer| answer(&mut *bot(strategy), scene, offer, 6).unwrap_err();
        let completes = Objection::CompletesYourSet(Set::Orange);
        assert_eq!(reason(&poor, for_all_she_has(VINE_STREET)), Some(completes));
        assert_eq!(reason(&poor, for_all_she_has(KINGS_CROSS)), Some(Objection::BeyondYourMeans));
        let breaks = Objection::BreaksMySet(Set::DarkBlue);
        let with_a_set = poor.clone().owns(BO, [PARK_LANE, MAYFAIR]);
        assert_eq!(reason(&with_a_set, for_all_she_has(MAYFAIR)), Some(breaks));
        let sale = Offer::new(ANN, BO).giving_jail_cards(1).asking(money(900));
        let with_a_card = ann_lacks_vine_street().jail_cards(ANN, 1);
        assert_eq!(reason(&with_a_card, sale), Some(Objection::WorthTooLittle));
    }
}

#[test]
fn dos_and_the_simple_profiles_give_their_own_reasons() {
    let (scene, offer) =
        (ann_lacks_vine_street(), Offer::new(ANN, BO).taking(KINGS_CROSS).paying(money(900)));
    let reason = |bo: &mut dyn Strategy| answer(bo, &scene, offer, 6).unwrap_err();
    assert_eq!(reason(&mut *bot("dos:stupid=no")), Some(Objection::NotSelling));
    assert_eq!(reason(&mut *bot("cautious")), Some(Objection::NeverDeals));
    assert_eq!(reason(&mut *bot("passive")), Some(Objection::NeverDeals));
    assert_eq!(reason(&mut Tweaked::new(bot("master")).with_consider(|_, _, _, _| Decline)), None);
}

#[test]
fn a_gift_of_cash_is_taken() {
    for strategy in STRONG {
        let gift = Offer::new(ANN, BO).paying(money(5));
        assert_eq!(answer(&mut *bot(strategy), &ann_lacks_vine_street(), gift, 6), Ok(Accept));
    }
}

/// Checks that no side of any talks goes back on its own price, and counts how the talks end.
#[derive(Default)]
struct Minutes {
    offers: Vec<Offer>,
    opened: usize,
    refused_outright: usize,
    second_prices: usize,
}

impl Observer for Minutes {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        match *event {
            Event::Offered { offer, counter: false, .. } => {
                (self.offers, self.opened) = (vec![offer], self.opened + 1);
            }
            Event::Offered { offer, .. } => {
                self.offers.push(offer);
                if let [.., first, heard, second] = self.offers[..] {
                    let between = first.payment()..-heard.payment();
                    assert!(between.contains(&second.payment()), "{:?}", self.offers);
                    self.second_prices += 1;
                }
            }
            Event::Refused { .. } => self.refused_outright += usize::from(self.offers.len() == 1),
            _ => {}
        }
    }
}

/// The minutes of the talks between computers, for as long as Ann plays.
#[derive(Default)]
struct InCompany {
    minutes: Minutes,
    is_noting: bool,
}

impl Observer for InCompany {
    fn observe(&mut self, event: &Event, view: View<'_>) {
        if let Event::Offered { offer, counter: false, .. } = *event {
            self.is_noting = view.is_in(ANN) && offer.to != ANN;
        }
        if self.is_noting {
            self.minutes.observe(event, view);
        }
    }
}

fn watch(players: &str, games: u64, observer: &mut impl Observer) {
    let (setup, entrants) = (Ruleset::uk().into(), Entrant::list(players).unwrap());
    for seed in 0..games {
        Match::new(&setup, &entrants, seed).unwrap().play_rounds(60, observer).unwrap();
    }
}

#[test]
fn each_price_that_a_strong_computer_names_is_nearer_to_its_partners() {
    let mut minutes = Minutes::default();
    watch("master,expert,master,expert", 10, &mut minutes);
    watch("expert,expert,expert,expert", 50, &mut minutes);
    assert!(minutes.second_prices >= 20, "only {} were named", minutes.second_prices);
}

#[test]
fn few_offers_between_equals_are_refused_outright() {
    for table in ["master,master,master,master", "expert,expert,expert,expert"] {
        let mut minutes = Minutes::default();
        watch(table, 20, &mut minutes);
        let Minutes { opened, refused_outright: refused, .. } = minutes;
        assert!(opened > 30 && 10 * refused < opened, "{table}: {refused} of {opened}");
    }
}

#[test]
fn experts_make_no_hopeless_offers_while_a_person_watches() {
    let mut entrants = Entrant::list("impulsive,expert,expert,expert").unwrap();
    entrants[0] = entrants[0].clone().with_seat(Seat::HUMAN);
    let mut company = InCompany::default();
    for seed in 0..100 {
        let mut game = Match::new(&Ruleset::uk().into(), &entrants, seed).unwrap();
        game.play_rounds(60, &mut company).unwrap();
    }
    let Minutes { opened, refused_outright, .. } = company.minutes;
    assert!(opened > 100 && 20 * refused_outright < opened, "{refused_outright} of {opened}");
}

#[test]
fn the_expert_tries_a_hopeless_offer_only_after_a_computer_has_blundered() {
    let scene = uk().players(4).owns(BO, [BOW_STREET, MARLBOROUGH_STREET]).cash(BO, 300);
    let scene = scene.owns(ANN, [VINE_STREET]).owns(CY, [KINGS_CROSS]);
    let (game, mut bo) = (scene.clone().start(), bot("expert"));
    assert_eq!(bot("expert").propose(game.view(), BO), None);

    let blunder = Offer::new(CY, BO).giving(KINGS_CROSS).asking(money(1));
    assert_eq!(answer(&mut *bo, &scene, blunder, 6), Ok(Accept));
    let mut reloaded = bot("expert");
    reloaded.restore(&bo.memory()).unwrap();
    let offer = bo.propose(game.view(), BO).unwrap();
    assert_eq!((offer.to, offer.take.deeds), (ANN, VINE_STREET.into()));
    assert_eq!(reloaded.propose(game.view(), BO), Some(offer));
}

#[test]
fn the_expert_opens_with_a_few_deeds_and_most_of_their_printed_worth() {
    struct Openings(usize);
    impl Observer for Openings {
        fn observe(&mut self, event: &Event, view: View<'_>) {
            let Event::Offered { offer, counter: false, .. } = *event else { return };
            let (board, give, take) = (view.board(), offer.give.deeds, offer.take.deeds);
            assert!(give.len() <= 4 && take.len() <= 4, "{offer:?}");
            let book = |deeds: Deeds| {
                deeds.iter().map(|it| board.price(it)).sum::<Money>() - view.cost_of_lifting(deeds)
            };
            let gives_a_set = give
                .iter()
                .any(|it| (view.deeds(offer.to) | give).contains_all(board.whole_set(it)));
            let (given, asked) = (book(give) + offer.give.cash, book(take) + offer.take.cash);
            assert!(gives_a_set || given * 4 >= asked * 3, "{offer:?}");
            self.0 += 1;
        }
    }
    let mut openings = Openings(0);
    watch("expert,expert,expert,impulsive", 50, &mut openings);
    assert!(openings.0 > 100);
}
