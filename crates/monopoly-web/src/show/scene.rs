//! A game as it stands: the players, the deeds and the dice.

use monopoly_core::{Deeds, Level, PlayerId, RentTier, Set, SpeedFace, Square, Throw, View};
use monopoly_report::{Commentary, counted, throw, token_letters};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Scene {
    /// The round, the pot, and what the bank has left to build with.
    facts: Vec<String>,
    /// Who must decide, or else whose turn it is, or the winner.
    active: PlayerId,
    dice: Option<Dice>,
    /// What the decision at hand is about.
    marked: Deeds,
    turn_order: Vec<PlayerId>,
    players: Vec<Player>,
    deeds: Vec<OwnedDeed>,
}

#[derive(Serialize)]
struct Player {
    name: String,
    letter: char,
    cash: String,
    worth: String,
    square: Square,
    is_in: bool,
    is_in_jail: bool,
    jail_cards: u8,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct OwnedDeed {
    square: Square,
    owner: PlayerId,
    houses: u32,
    has_hotel: bool,
    is_mortgaged: bool,
    /// The rent in force, as short as it can be written, and its row on the title deed.
    rent: String,
    rent_row: Option<usize>,
    /// All of that, for a screen reader.
    words: String,
}

#[derive(Clone, Serialize)]
pub(super) struct Dice {
    faces: Vec<u8>,
    /// What the Speed Die shows: a number, or a picture's name.
    speed: Option<String>,
    words: String,
}

impl Scene {
    pub(crate) fn of(view: View<'_>, words: &Commentary) -> Self {
        let letters = token_letters(view.players().iter().map(|player| words.name(player)));
        let player = |(player, letter)| Player::of(player, letter, view, words);
        let deciding = view.decision().map(|decision| decision.player());
        let deeds = view.board().deeds().iter();
        Self {
            facts: facts(view, words),
            active: view.outcome().map(|end| end.winner).or(deciding).unwrap_or(view.on_turn()),
            dice: view.last_throw().map(Dice::of),
            marked: marked(view),
            turn_order: view.turn_order().into(),
            players: view.players().iter().zip(letters).map(player).collect(),
            deeds: deeds.filter_map(|deed| OwnedDeed::of(deed, view, words)).collect(),
        }
    }
}

impl Player {
    fn of(player: PlayerId, letter: char, view: View<'_>, words: &Commentary) -> Self {
        let (is_in, jail_cards) = (view.is_in(player), view.jail_cards(player));
        let notes = [
            (!is_in).then(|| "bankrupt".into()),
            (is_in && view.is_in_jail(player)).then(|| "in jail".into()),
            (jail_cards > 0).then(|| counted(jail_cards, "jail card")),
            (is_in && !view.may_buy(player)).then(|| "cannot buy yet".into()),
        ];
        Self {
            name: words.name(player).into(),
            letter,
            cash: words.money(view.cash(player)),
            worth: words.money(view.net_worth(player)),
            square: view.square(player),
            is_in,
            is_in_jail: view.is_in_jail(player),
            jail_cards,
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

impl OwnedDeed {
    fn of(deed: Square, view: View<'_>, words: &Commentary) -> Option<Self> {
        let (owner, level, tier) = (view.owner(deed)?, view.level(deed), view.rent_tier(deed));
        let (is_mortgaged, amount) =
            (view.mortgaged().contains(deed), view.board().rent(deed, tier, 1));
        let (rent, in_words) = match view.board().set_of(deed) {
            _ if is_mortgaged => ("M".into(), "mortgaged".into()),
            _ if tier == RentTier::NONE || !view.collects_rent(owner) => {
                ("–".into(), "no rent".into())
            }
            Some(Set::Utilities) => (format!("×{amount}"), format!("rent {amount} times the dice")),
            _ => (words.money(amount), format!("rent {}", words.money(amount))),
        };
        let built = if level == Level::BARE { String::new() } else { format!("{level}, ") };
        Some(Self {
            square: deed,
            owner,
            houses: level.houses(),
            has_hotel: level == Level::HOTEL,
            is_mortgaged,
            rent,
            rent_row: words.rent_tiers(deed).iter().position(|(_, printed)| *printed == tier),
            words: format!("Owned by {}, {built}{in_words}", words.name(owner)),
        })
    }
}

impl Dice {
    pub(super) fn of(dice: Throw) -> Self {
        let speed = dice.speed_die().map(|face| match face {
            SpeedFace::Bus => "Bus".into(),
            SpeedFace::MrMonopoly => "Mr. M".into(),
            _ => face.points().to_string(),
        });
        Self { faces: dice.with_speed_die(None).faces().collect(), speed, words: throw(dice) }
    }
}

fn facts(view: View<'_>, words: &Commentary) -> Vec<String> {
    /// A limit above this is only there to end a stalemate, and is not worth showing.
    const DISTANT: u32 = 200;
    let (round, last) = (view.round(), view.settings().max_rounds);
    let round = match last {
        _ if view.is_time_called() => format!("Round {round}, the last"),
        _ if last > 0 && last.saturating_sub(round) < DISTANT => format!("Round {round} of {last}"),
        _ => format!("Round {round}"),
    };
    let stock = |left: Option<u32>, building| Some(counted(left?, building) + " left");
    let is_building = !view.built().is_empty();
    let others = [
        view.settings().free_parking.then(|| format!("Pot {}", words.money(view.pot()))),
        stock(view.houses_in_bank().filter(|_| is_building), "house"),
        stock(view.hotels_in_bank().filter(|_| is_building), "hotel"),
    ];
    [round].into_iter().chain(others.into_iter().flatten()).collect()
}

fn marked(view: View<'_>) -> Deeds {
    use monopoly_core::Question::*;
    match view.decision().map(|decision| decision.question()) {
        Some(Buy(deed) | LiftReceived(deed)) => deed.into(),
        Some(Bid(lot)) => lot.deed.into(),
        Some(Offer(talks)) => talks.offer.give.deeds | talks.offer.take.deeds,
        Some(Bus(_)) => view.move_choices(),
        _ => Deeds::NONE,
    }
}
