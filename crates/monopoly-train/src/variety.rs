//! The rules that training games are played by: mostly the usual ones, and now and then a preset,
//! odd settings or a repriced board.

use monopoly_core::{
    Board, Deed, Money, PerSet, Preset, Rng, Ruleset, Set, Settings, Space, SpaceKind,
};

fn between(least: f64, most: f64, rng: &mut Rng) -> f64 {
    least + (most - least) * rng.fraction()
}

fn times(amount: Money, factor: f64) -> Money {
    Money::from_estimate(amount.to_f64() * factor + 0.5)
}

pub(crate) fn some_rules(rng: &mut Rng) -> Ruleset {
    if rng.below(40) == 0 {
        let (cash, rounds) = (between(0.7, 2.0, rng), [30, 100, 1000, 1000][rng.below(4)]);
        let rules = Ruleset::simple().with_settings(|settings| {
            (settings.initial_cash, settings.max_rounds) =
                (times(settings.initial_cash, cash), rounds);
        });
        return rules.expect("the settings are in range");
    }
    let edition = ["uk", "uk", "usa", "usa-modern", "usa-modern"][rng.below(5)];
    let mut rules = Ruleset::named(edition).expect("a built-in edition");
    if rng.below(5) == 0 {
        rules =
            rules.with_preset(Preset::ALL[rng.below(Preset::ALL.len())]).expect("a classic game");
    }
    let (mut settings, mut board) = (*rules.settings(), rules.board().clone());
    if rng.below(4) == 0 {
        (0..=rng.below(2)).for_each(|_| change_a_setting(&mut settings, rng));
    }
    if rng.below(6) == 0 {
        board = repriced(&board, rng);
    }
    rules.edit().board(board).settings(settings).build().expect("the changes are in range")
}

pub(crate) fn some_player_count(rng: &mut Rng) -> usize {
    [2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 6, 7, 8][rng.below(18)]
}

fn change_a_setting(settings: &mut Settings, rng: &mut Rng) {
    match rng.below(14) {
        0 => settings.initial_cash = times(settings.initial_cash, between(0.3, 1.0, rng)),
        1 => settings.initial_cash = times(settings.initial_cash, between(1.0, 3.5, rng)),
        2 | 3 => settings.go_salary = times(settings.go_salary, between(0.0, 2.2, rng)),
        4 => settings.free_parking = true,
        5 => settings.auctions = false,
        6 => settings.houses = [0, 8, 12, 20][rng.below(4)],
        7 => settings.dice_sides = 3 + rng.below(10) as u32,
        8 if settings.starting_deeds == 0 => settings.quick_game = true,
        9 => settings.trade_in_jail = false,
        _ => settings.max_rounds = 10 + rng.below(70) as u32,
    }
}

/// `board` with each set's prices, rents and house cost scaled apart.
fn repriced(board: &Board, rng: &mut Rng) -> Board {
    let all_rents = between(0.6, 1.6, rng);
    let factors =
        PerSet::from_fn(|_| [1.0, all_rents, 1.0].map(|mean| mean * between(0.55, 1.5, rng)));
    let reprice = |space: &Space| {
        let deed = space.deed()?;
        let set = deed.set()?;
        let [price, rent, house] = factors[set];
        let (price, rent) =
            (times(deed.price(), price), |tier: usize| times(deed.rents()[tier], rent));
        let deed = match set {
            Set::Stations => Deed::station(price, std::array::from_fn(rent)),
            Set::Utilities => Deed::utility(price, std::array::from_fn(rent)),
            _ => {
                Deed::street(set, price, std::array::from_fn(rent), times(deed.house_cost(), house))
            }
        };
        Some(Space::new(space.name(), SpaceKind::Deed(deed)))
    };
    let spaces = board.spaces().iter().map(|space| reprice(space).unwrap_or_else(|| space.clone()));
    Board::new(spaces).expect("the sets are as they were")
}
