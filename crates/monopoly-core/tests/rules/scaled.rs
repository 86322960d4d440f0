//! A game with every amount times 20 is the same game.

use monopoly_core::{
    Board, Card, Deed, Entrant, JailPolicy, Match, Payback, Seed, Set, Setting, SettingKind,
    SettingValue, Setup, Space, SpaceKind,
};

use crate::story::*;

const TIMES: u32 = 20;

fn scaled_deed(deed: &Deed) -> Deed {
    let (price, rent) = (deed.price() * TIMES, |tier: usize| deed.rents()[tier] * TIMES);
    match deed.set() {
        None => Deed::plain(price, rent(0)),
        Some(Set::Stations) => Deed::station(price, std::array::from_fn(rent)),
        Some(Set::Utilities) => Deed::utility(price, std::array::from_fn(rent)),
        Some(set) => Deed::street(set, price, std::array::from_fn(rent), deed.house_cost() * TIMES),
    }
}

fn scaled_effect(effect: Effect) -> Effect {
    use Effect::*;
    match effect {
        Collect(amount) => Collect(amount * TIMES),
        Pay(amount) => Pay(amount * TIMES),
        CollectFromEach(amount) => CollectFromEach(amount * TIMES),
        PayEach(amount) => PayEach(amount * TIMES),
        FineOrChance(amount) => FineOrChance(amount * TIMES),
        Repairs { house, hotel } => Repairs { house: house * TIMES, hotel: hotel * TIMES },
        NearestUtility(times) => NearestUtility(times * TIMES as u8),
        other => other,
    }
}

fn scaled(rules: &Ruleset) -> Ruleset {
    let spaces = rules.board().spaces().iter().map(|space| match space.deed() {
        Some(deed) => Space::new(space.name(), SpaceKind::Deed(scaled_deed(deed))),
        None => space.clone(),
    });
    let mut settings = *rules.settings();
    for &setting in Setting::ALL.iter().filter(|&&setting| rules.has_setting(setting)) {
        if let (SettingKind::Amount, SettingValue::Number(amount)) =
            (setting.kind(), settings.get(setting))
        {
            settings.set(setting, &(money(amount) * TIMES).to_string()).unwrap();
        }
    }
    let mut parts = rules.edit().board(Board::new(spaces).unwrap()).settings(settings);
    for deck in Deck::ALL {
        let scaled_card = |card: &Card| Card::new("", "", scaled_effect(card.effect()));
        parts = parts.cards(deck, rules.cards(deck).iter().map(scaled_card));
    }
    parts.build().unwrap()
}

#[test]
fn every_holding_is_repaid_in_as_many_turns() {
    let short = Ruleset::uk().with_preset("short".parse().unwrap()).unwrap();
    let speed_die = Ruleset::uk().with_setting("speed_die", "yes").unwrap();
    for rules in [Ruleset::uk(), Ruleset::usa(), short, speed_die] {
        let ranked = |rules: &Ruleset| Payback::ranked(rules, JailPolicy::Long);
        for (usual, large) in ranked(&rules).into_iter().zip(ranked(&scaled(&rules))) {
            assert_eq!((large.deeds, large.level), (usual.deeds, usual.level));
            assert_eq!(large.cost, usual.cost * TIMES);
            assert!((large.turns().unwrap() - usual.turns().unwrap()).abs() < 1e-9);
        }
    }
}

#[test]
fn the_expert_and_dos_win_as_often_and_as_soon() {
    const GAMES: u64 = 1000;
    // The same dice would give the same games, but for the rounding of interest and bids.
    let wins_and_rounds = |rules: &Ruleset, players: &str| {
        let (setup, entrants) = (Setup::new(rules), Entrant::list(players).unwrap());
        let (mut wins, mut rounds) = (0, Vec::new());
        for number in 0..GAMES {
            let seed = Seed::new(20).game(number);
            let mut game = Match::new(&setup, &entrants, seed).unwrap().without_record();
            let outcome = game.play(&mut ()).unwrap();
            wins += u64::from(outcome.winner == ANN);
            rounds.push(outcome.rounds);
        }
        rounds.sort_unstable();
        (wins, rounds[rounds.len() / 2])
    };
    for players in ["dos,dos,dos,dos", "expert,dos,dos,dos", "expert,expert,dos"] {
        let usual = wins_and_rounds(&Ruleset::uk(), players);
        let large = wins_and_rounds(&scaled(&Ruleset::uk()), players);
        // Two standard errors of a difference between independent runs are 45 wins.
        assert!(usual.0.abs_diff(large.0) <= 45, "{players}: {usual:?} against {large:?}");
        assert!(usual.1.abs_diff(large.1) <= 2, "{players}: {usual:?} against {large:?}");
    }
}
