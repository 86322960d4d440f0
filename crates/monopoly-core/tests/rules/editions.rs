//! The built-in boards and decks against what the printed games say, which is kept in `facts/`.

use monopoly_core::{Board, Card, Preset, Set, Space, SpaceKind};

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

fn describe_cards(rules: &Ruleset) -> Vec<String> {
    let cards = [("chance", Deck::Chance), ("chest", Deck::Chest)].map(|(name, deck)| {
        rules
            .cards(deck)
            .iter()
            .map(move |card| format!("{name}: {}", describe_card(card.effect())))
    });
    cards.into_iter().flatten().collect()
}

fn assert_is_as_printed(rules: &Ruleset, facts: &str) {
    let squares = rules.board().spaces().iter().enumerate().map(|(index, space)| {
        format!("{index} {}: {}", space.name(), describe_square(rules, *space.kind()))
    });
    let ours: Vec<String> = squares.chain(describe_cards(rules)).collect();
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
fn the_modern_editions_have_todays_cards_flat_taxes_and_the_printed_rules() {
    let printed = Ruleset::uk().with_preset(Preset::Printed).unwrap();
    for (name, numbers, currency, dearest) in [
        ("uk-modern", Ruleset::uk(), "£", "Mayfair"),
        ("usa-modern", Ruleset::usa(), "$", "Boardwalk"),
        ("germany", Ruleset::uk(), "€", "Schlossallee"),
        ("france", Ruleset::uk(), "€", "Rue de la Paix"),
        ("spain", Ruleset::uk(), "€", "Paseo del Prado"),
        ("italy", Ruleset::uk(), "€", "Parco della Vittoria"),
        ("netherlands", Ruleset::uk(), "€", "Kalverstraat"),
    ] {
        let rules = Ruleset::named(name).unwrap();
        assert_eq!((rules.name(), rules.currency()), (name, currency));
        assert_eq!((rules.board().name(MAYFAIR), rules.settings()), (dearest, printed.settings()));
        let kinds = |it: &Ruleset| Vec::from_iter(it.board().spaces().iter().map(|s| *s.kind()));
        assert_eq!(kinds(&rules), kinds(&numbers));
        let facts = include_str!("facts/modern_cards.txt");
        assert_eq!(describe_cards(&rules), facts.lines().collect::<Vec<_>>());
    }
}

#[test]
fn built_in_cards_follow_the_board_and_the_currency_and_no_other_card_does() {
    let mut spaces = Ruleset::uk().board().spaces().to_vec();
    spaces[39] = Space::new("Top Road", *spaces[39].kind());
    let own = Card::new("Ours.", "Move on to Mayfair.", Effect::MoveTo(MAYFAIR));
    let parts = Ruleset::uk().edit().cards(Deck::Chest, [own.clone()]);
    let rules = parts.board(Board::new(spaces).unwrap()).currency("kr").build().unwrap();
    let orders = Vec::from_iter(rules.cards(Deck::Chance).iter().map(|card| card.lines()[1]));
    assert!(orders.contains(&"Move on to Top Road.") && orders.contains(&"Pay kr150."));
    assert_eq!(rules.cards(Deck::Chest), [own]);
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
    for rules in Ruleset::BUILT_IN.iter().map(|name| Ruleset::named(name).unwrap()) {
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
