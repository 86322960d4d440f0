//! What must hold of any game at any moment that a player can see.

use monopoly_core::{Action, Game, Level, Set, View};

use crate::story::*;

pub(crate) fn assert_sound(view: View<'_>) {
    assert_players_sound(view);
    assert_buildings_sound(view);
    for deed in view.board().deeds() {
        let Some(owner) = view.owner(deed) else {
            assert!(view.unowned().contains(deed) && !view.mortgaged().contains(deed));
            continue;
        };
        assert!(view.deeds(owner).contains(deed) && !view.unowned().contains(deed));
        let visitor = PlayerId::new(usize::from(owner == ANN));
        assert_eq!(view.rent(visitor, deed, 7), rent_by_the_book(view, owner, deed), "{deed}");
    }
}

fn assert_players_sound(view: View<'_>) {
    let held: usize = view.players().iter().map(|player| view.deeds(player).len()).sum();
    assert_eq!(held + view.unowned().len(), view.board().deeds().len(), "a deed has two owners");
    for player in view.players() {
        assert!(view.cash(player) >= Money::ZERO && view.board().has(view.square(player)));
        assert!(!view.is_in_jail(player) || view.board().jail() == Some(view.square(player)));
        let is_complete = |&set: &Set| view.deeds(player).contains_all(view.board().deeds_in(set));
        let complete = view.board().sets().iter().filter(is_complete).collect();
        assert_eq!(view.complete_sets(player), complete);
        assert_eq!(view.raisable(player), raisable_by_the_book(view, player));
    }
    for bankrupt in view.players() - view.players_in() {
        let holdings = (view.cash(bankrupt), view.deeds(bankrupt), view.jail_cards(bankrupt));
        assert_eq!(holdings, (Money::ZERO, Deeds::NONE, 0));
    }
    assert!(view.decision().is_none_or(|decision| view.is_in(decision.player())));
    assert!(view.outcome().map_or(view.players_in().len() > 1, |end| view.is_in(end.winner)));
}

fn assert_buildings_sound(view: View<'_>) {
    let levels = || view.board().squares().map(|square| view.level(square));
    let (houses, hotels) = (levels().map(Level::houses).sum(), levels().map(Level::hotels).sum());
    let left = |stock: u32, standing: u32| (stock > 0).then(|| stock.strict_sub(standing));
    assert_eq!(view.houses_in_bank(), left(view.settings().houses, houses));
    assert_eq!(view.hotels_in_bank(), left(view.settings().hotels, hotels));

    let built = view.board().squares().filter(|&square| view.level(square) > Level::BARE);
    assert_eq!(view.built(), built.collect());
    for street in view.built() {
        assert!(view.board().set_of(street).is_some_and(Set::is_colour));
        for other in view.board().whole_set(street) {
            let bought =
                |street| view.level(street).get().min(view.settings().houses_per_hotel + 1);
            assert!(bought(other) + 1 >= bought(street), "{street} is uneven");
            assert!(view.level(other).houses() <= view.settings().houses_per_hotel);
            assert!(view.owner(other).is_some() && view.owner(other) == view.owner(street));
            assert!(!view.mortgaged().contains(other));
        }
    }
}

/// What `player` can raise, deed by deed and not from the engine's running total.
fn raisable_by_the_book(view: View<'_>, player: PlayerId) -> Money {
    let (cash, deeds) = (view.cash(player), view.deeds(player));
    let resale = |street| {
        view.board().house_cost(street).half()
            * view.level(street).get().min(view.settings().houses_per_hotel + 1)
    };
    let total = cash + view.loan_on(deeds) + deeds.iter().map(resale).sum();
    if view.ruleset().is_simple() { cash } else { total.min(Money::BANK_LIMIT).max(cash) }
}

/// The rent on a throw of seven, from the printed deed and not from what the engine keeps ready.
fn rent_by_the_book(view: View<'_>, owner: PlayerId, deed: Square) -> Money {
    let (settings, printed) = (view.settings(), view.board().deed(deed).unwrap());
    if view.mortgaged().contains(deed)
        || (view.is_in_jail(owner) && !(settings.trade_in_jail && settings.rent_in_jail))
    {
        return Money::ZERO;
    }
    let ignored = if settings.double_rent_when_mortgaged { Deeds::NONE } else { view.mortgaged() };
    let (set, rents) = (view.board().whole_set(deed), printed.rents());
    let counted = (set & view.deeds(owner)) - ignored;
    match (printed.set(), view.level(deed).get() as usize) {
        (Some(Set::Stations), _) => rents[counted.len() - 1],
        (Some(Set::Utilities), _) => rents[counted.len() - 1] * 7,
        (Some(_), 0) if counted == set => rents[0] * 2,
        (_, level) => rents[level],
    }
}

/// What is reported legal is accepted, and anything else is refused and changes nothing.
/// `venture` stands for the actions that cannot be listed.
pub(crate) fn assert_only_legal_actions_accepted(game: &mut Game, venture: Action) {
    let before = game.clone();
    let view = before.view();
    let mut legal: Vec<Action> = view.legal_actions().collect();
    assert!(legal.contains(&view.default_action()));
    legal.extend(view.check(venture).is_ok().then_some(venture));

    let answers = [Throw, Buy, Accept, Decline, PayFine, PlayJailCard, TakeChance];
    let answers = answers.into_iter().chain([PayRent, DodgeRent, Notice, GoBankrupt, venture]);
    let squares = view.board().squares().chain([Square::new(Square::LIMIT - 1)]);
    let on_squares =
        squares.flat_map(|square| [Build, Sell, Mortgage, Lift, Advance].map(|act| act(square)));
    let mut heard = Vec::new();
    for action in
        answers.chain(on_squares).chain((0..20).map(Want)).filter(|action| !legal.contains(action))
    {
        assert!(game.apply(action, &mut heard).is_err(), "{action:?} was not reported legal");
    }
    assert!(*game == before && heard.is_empty(), "a refused action left a trace");
    for action in legal {
        assert_eq!(before.clone().apply(action, &mut ()), Ok(()), "{action:?}");
    }
}
