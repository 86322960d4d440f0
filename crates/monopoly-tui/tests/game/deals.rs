//! Deals between people, and with computers.

use insta::assert_snapshot;
use monopoly_core::{
    Action, Decision, Deeds, Level, Money, Negotiation, Offer, PlayerId, Position, Square,
    Strategy, View,
};

use crate::rig::*;

/// Asks once for Mayfair, pays up to 600 for it, and wants 50 on top of any swap.
#[derive(Clone, Default)]
struct Suitor {
    has_asked: bool,
}

impl Strategy for Suitor {
    fn propose(&mut self, _: View<'_>, me: PlayerId) -> Option<Offer> {
        let offer = Offer::new(me, ANN).taking(MAYFAIR).paying(Money::new(450));
        (!std::mem::replace(&mut self.has_asked, true)).then_some(offer)
    }

    fn consider(&mut self, _: View<'_>, _: PlayerId, talks: &Negotiation) -> Action {
        match talks.offer.take {
            asked if !asked.deeds.is_empty() => {
                Action::Counter(talks.offer.reversed().asking(Money::new(50)))
            }
            asked if asked.cash <= Money::new(600) => Action::Accept,
            _ => Action::Decline,
        }
    }
}

fn asked_for_mayfair() -> Rig {
    let mut rig = Rig::new(&[]);
    let bo = with(1000).owning([PARK_LANE, VINE_STREET]);
    let mut position = Position::new([with(500).owning(MAYFAIR), bo]);
    position.next = BO;
    let setup = rig.app.setup().from_position(position).dice([(4, 6)]);
    rig.app.start(&setup, &[human("Ann"), scripted("Bo", Suitor::default())]).unwrap();
    rig.settle();
    rig
}

#[test]
fn a_computer_asks_for_a_deed() {
    assert_snapshot!(asked_for_mayfair().screen());
}

#[test]
fn y_names_a_price() {
    assert_snapshot!(asked_for_mayfair().keys("y").screen());
    for (typed, cash, owner) in [("", 950, BO), ("600", 1100, BO), ("601", 500, ANN)] {
        let mut rig = asked_for_mayfair();
        rig.keys(&format!("y {typed} Enter"));
        assert_eq!((rig.cash(ANN), rig.view().owner(MAYFAIR)), (cash, Some(owner)), "at {typed:?}");
    }
    asked_for_mayfair().keys("y 1001 Enter").shows("the other player lacks the cash");
}

#[test]
fn n_and_f_refuse_and_only_f_gets_an_answer() {
    for (key, lines_by_bo) in [("n", 1), ("f", 2)] {
        let mut rig = asked_for_mayfair();
        assert_eq!(rig.keys(key).keys("l").screen().matches("Bo: \"").count(), lines_by_bo);
        assert_eq!(rig.view().owner(MAYFAIR), Some(ANN));
    }
}

#[test]
fn e_exchanges_and_the_computer_balances_it_with_cash() {
    let mut rig = asked_for_mayfair();
    assert_snapshot!(rig.keys("e").screen());
    rig.keys("Enter")
        .shows("The same swap, and you pay £50?")
        .shows("You give  £50    Mayfair")
        .keys("y");
    assert_eq!((rig.view().deeds(ANN), rig.cash(ANN)), (VINE_STREET.into(), 450));
}

#[test]
fn other_terms_start_from_the_offer() {
    let mut rig = asked_for_mayfair();
    rig.keys("o").shows("You give Mayfair for £450.").keys("Right 580 Enter");
    assert_eq!(rig.cash(ANN), 1080);
}

#[test]
fn two_people_deal_deeds_cash_and_a_jail_card() {
    let ann = with(500).owning([MAYFAIR, OLD_KENT_ROAD]).holding_jail_cards(1);
    let bo = with(500).owning([WHITECHAPEL, KINGS_CROSS]).mortgaging(KINGS_CROSS);
    let mut rig = Rig::new(&[]).seat(&[human("Ann"), human("Bo")], [ann, bo], &[]);
    rig.keys("d Enter").shows("the offer has nothing in it");
    rig.keys("Down Space End Space Right Down Space Down Space 120");
    assert_snapshot!(rig.screen());
    rig.keys("Enter").shows("Bo, do you accept Ann's offer?").keys("y");
    rig.shows("lift the mortgage on King's Cross Station now?").keys("y");

    let (interest, loan) = (10, 100);
    assert_eq!([rig.cash(ANN), rig.cash(BO)], [500 + 120 - interest - loan, 380]);
    assert_eq!(rig.view().deeds(ANN), [OLD_KENT_ROAD, WHITECHAPEL, KINGS_CROSS].into());
    assert_eq!((rig.view().deeds(BO), rig.view().jail_cards(BO)), (MAYFAIR.into(), 1));
}

#[test]
fn a_deal_between_computers_can_wait_for_a_key() {
    #[derive(Clone)]
    struct Willing;
    impl Strategy for Willing {
        fn consider(&mut self, _: View<'_>, _: PlayerId, _: &Negotiation) -> Action {
            Action::Accept
        }
    }
    let players = [scripted("Ann", Willing), scripted("Bo", Suitor::default())];
    let rig = Rig::new(&[("pause_on_deal", "yes")]);
    let mut rig = rig.seat(&players, [with(500).owning(MAYFAIR), with(500)], &[(4, 6)]);
    rig.settle().shows("Deal: Bo gives Ann £450 for Mayfair.").shows("PRESS A KEY");
}

/// Offers one swap of many deeds, and answers every counter with the same terms.
#[derive(Clone)]
struct Bundler(Offer, bool);

impl Strategy for Bundler {
    fn propose(&mut self, _: View<'_>, _: PlayerId) -> Option<Offer> {
        (!std::mem::replace(&mut self.1, true)).then_some(self.0)
    }

    fn consider(&mut self, _: View<'_>, _: PlayerId, _: &Negotiation) -> Action {
        Action::Counter(self.0)
    }
}

/// At a table of six, Bo offers all his deeds and £100 for all of Ann's. His first is mortgaged.
fn offered_a_swap(hers: &[usize], his: &[usize]) -> Rig {
    let deeds = |squares: &[usize]| squares.iter().copied().map(Square::new).collect::<Deeds>();
    let offer = Offer::new(BO, ANN).giving(deeds(his)).taking(deeds(hers)).paying(Money::new(100));
    let bo = with(1000).owning(deeds(his)).mortgaging(Square::new(his[0]));
    let others = ["Cy", "Di", "Ed", "Flo"];
    let mut position = Position::new(
        [with(500).owning(deeds(hers)), bo].into_iter().chain(others.map(|_| with(500))),
    );
    position.next = BO;
    let mut players = vec![human("Ann"), scripted("Bo", Bundler(offer, false))];
    players.extend(others.map(human));
    let mut rig = Rig::new(&[]);
    rig.app.start(&rig.app.setup().from_position(position), &players).unwrap();
    rig.settle();
    rig
}

#[test]
fn a_swap_of_several_deeds_is_laid_out_by_side() {
    assert_snapshot!(offered_a_swap(&[12, 16, 18, 19, 28], &[5, 37, 39]).screen());
}

#[test]
fn a_swap_of_half_the_board_still_shows_every_deed_and_the_keys() {
    let (hers, his) = ([5, 6, 8, 9, 14, 15, 18, 25], [35, 3, 11, 12, 24, 26, 27, 29]);
    let mut rig = offered_a_swap(&hers, &his);
    for square in hers.into_iter().chain(his) {
        let name = rig.view().board().name(Square::new(square)).to_owned();
        rig.shows(&name);
    }
    rig.shows("Ann would pay £10 interest").shows("Y accept");
}

#[test]
fn e_on_a_swap_opens_its_terms_until_the_haggling_is_over() {
    let mut rig = offered_a_swap(&[16], &[5]);
    rig.keys("e").shows("Counter-offer").keys("Right 150 Enter");
    rig.shows("The same swap, and I pay £100?").keys("e Right 140 Enter e Right 130 Enter");
    rig.hides("O other terms").keys("e").shows("the haggling is over");
}

/// Offers King's Cross to Ann for 300, once, when he is in debt.
#[derive(Clone, Default)]
struct Debtor {
    has_asked: bool,
}

impl Strategy for Debtor {
    fn choose(&mut self, view: View<'_>, decision: &Decision) -> Action {
        if view.debt().is_some() && !std::mem::replace(&mut self.has_asked, true) {
            let offer = Offer::new(decision.player(), ANN).giving(KINGS_CROSS);
            return Action::Propose(offer.asking(Money::new(300)));
        }
        view.default_action()
    }
}

#[test]
fn a_debtors_offer_says_what_he_owes_and_to_whom() {
    // Bo comes to Cy's Mayfair, where the whole set makes the rent 100 and a house 200.
    for (houses, note) in [
        (0, "Bo owes Cy £100, and is £80 short."),
        (1, "Bo owes Cy £200, and goes bankrupt without a deal."),
    ] {
        let players = [human("Ann"), scripted("Bo", Debtor::default()), computer("Cy", "passive")];
        let bo = with(20).on(Square::new(36)).owning(KINGS_CROSS);
        let cy = with(0).owning(DARK_BLUE).built(DARK_BLUE, Level::new(houses));
        let mut rig = Rig::new(&[]).seat(&players, [with(900), bo, cy], &[(4, 6), (1, 2)]);
        rig.keys("Space").says("do you accept Bo's offer?").says(note).keys("o").says(note);
    }
}
