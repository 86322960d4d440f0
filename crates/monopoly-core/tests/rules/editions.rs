//! The built-in boards and decks against what the printed games say, which is kept in `facts/`.

use monopoly_core::{Set, SpaceKind};

use crate::story::*;

fn describe_square(rules: &Ruleset, kind: SpaceKind) -> String {
    let settings = rules.settings();
    match kind {
        SpaceKind::Deed(deed) => {
            let (set, price) = (deed.set().unwrap(), deed.price());
            let rents: Vec<String> = deed.rents().iter().map(Money::to_string).collect();
            let houses = Set::is_colour(set).then(|| format!(", houses {}", deed.house_cost()));
            format!("{set}, price {price}, rents {}{}", rents.join(" "), houses.unwrap_or_default())
        }
        SpaceKind::IncomeTax if settings.income_tax_percent > Percent::ZERO => {
            format!("tax {} or {}", settings.income_tax, settings.income_tax_percent)
        }
        SpaceKind::IncomeTax => format!("tax {}", settings.income_tax),
        SpaceKind::SuperTax => format!("tax {}", settings.super_tax),
        SpaceKind::Card(deck) => format!("{deck:?}").to_lowercase(),
        SpaceKind::FreeParking => "free parking".into(),
        SpaceKind::GoToJail => "go to jail".into(),
        other => format!("{other:?}").to_lowercase(),
    }
}

fn describe_card(effect: Effect) -> String {
    match effect {
        Effect::MoveTo(square) => format!("move to {}", square.index()),
        Effect::MoveBackTo(square) => format!("move back to {}", square.index()),
        Effect::MoveBack(steps) => format!("move back {steps}"),
        Effect::NearestStation(times) => format!("nearest station {times}"),
        Effect::NearestUtility(times) => format!("nearest utility {times}"),
        Effect::GoToJail => "go to jail".into(),
        Effect::GetOutOfJail => "jail free".into(),
        Effect::Collect(amount) => format!("collect {amount}"),
        Effect::Pay(amount) => format!("pay {amount}"),
        Effect::CollectFromEach(amount) => format!("collect from each {amount}"),
        Effect::PayEach(amount) => format!("pay each {amount}"),
        Effect::FineOrChance(fine) => format!("pay or take chance {fine}"),
        Effect::Repairs { house, hotel } => format!("repairs {house} {hotel}"),
        other => panic!("no printed game has {other:?}"),
    }
}

fn assert_is_as_printed(rules: &Ruleset, facts: &str) {
    let squares = rules.board().spaces().iter().enumerate().map(|(index, space)| {
        format!("{index} {}: {}", space.name(), describe_square(rules, *space.kind()))
    });
    let cards = [("chance", Deck::Chance), ("chest", Deck::Chest)].map(|(name, deck)| {
        rules
            .cards(deck)
            .iter()
            .map(move |card| format!("{name}: {}", describe_card(card.effect())))
    });
    let ours: Vec<String> = squares.chain(cards.into_iter().flatten()).collect();
    assert_eq!(ours, facts.lines().collect::<Vec<_>>());
}

#[test]
fn the_uk_edition_is_as_printed() {
    assert_is_as_printed(&Ruleset::uk(), include_str!("facts/uk.txt"));
}

#[test]
fn the_usa_edition_is_as_printed_before_2008() {
    assert_is_as_printed(&Ruleset::usa(), include_str!("facts/usa.txt"));
}

#[test]
fn the_simple_board_is_the_one_that_circulates_with_the_exercise() {
    let rules = Ruleset::simple();
    let deeds = rules.board().spaces().iter().map(|space| space.deed().unwrap());
    let listed: Vec<_> =
        deeds.map(|deed| format!("{}/{}", deed.price(), deed.rents()[0])).collect();
    assert_eq!(
        listed.join(" "),
        "60/20 80/20 100/20 120/30 140/30 160/30 180/45 200/48 220/51 240/53 260/56 280/58 \
         300/60 320/62 340/62 360/62 380/62 400/62 420/62 440/62"
    );
}

#[test]
fn each_cards_text_names_the_square_or_the_amounts_of_its_effect() {
    for rules in [Ruleset::uk(), Ruleset::usa()] {
        for card in Deck::ALL.into_iter().flat_map(|deck| rules.cards(deck)) {
            let text = card.text();
            let sums = text.split(rules.currency()).skip(1).map(|rest| {
                money(rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap())
            });
            let amounts = match card.effect() {
                Effect::MoveTo(square) | Effect::MoveBackTo(square) => {
                    assert!(text.contains(rules.board().name(square)), "{text}");
                    vec![]
                }
                Effect::Collect(amount)
                | Effect::Pay(amount)
                | Effect::CollectFromEach(amount)
                | Effect::PayEach(amount)
                | Effect::FineOrChance(amount) => vec![amount],
                Effect::Repairs { house, hotel } => vec![house, hotel],
                _ => vec![],
            };
            assert_eq!(sums.collect::<Vec<_>>(), amounts, "{text}");
        }
    }
}
