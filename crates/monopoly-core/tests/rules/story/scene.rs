//! Where everyone is when a story begins.

use monopoly_core::{Card, Level, PlayerPosition, Position, Setup, SetupError};

use super::*;

/// Ann, Bo and Cy on Go with their starting cash, and Ann about to throw.
#[derive(Clone)]
pub(crate) struct Scene {
    rules: Ruleset,
    position: Position,
    seats: Vec<Seat>,
    dice: Vec<monopoly_core::Throw>,
    seed: u64,
}

pub(crate) fn uk() -> Scene {
    Scene::under(Ruleset::uk())
}

pub(crate) fn usa() -> Scene {
    Scene::under(Ruleset::usa())
}

pub(crate) fn simple() -> Scene {
    Scene::under(Ruleset::simple())
}

impl Scene {
    pub(crate) fn under(rules: Ruleset) -> Self {
        let position = Position::new([]);
        Self { rules, position, seats: Vec::new(), dice: Vec::new(), seed: 0 }.players(3)
    }

    pub(crate) fn players(mut self, count: usize) -> Self {
        let newcomer = PlayerPosition::new(self.rules.settings().initial_cash);
        self.position.players.resize(count, newcomer);
        self.seats.resize(count, Seat::COMPUTER);
        self
    }

    pub(crate) fn set(self, key: &str, value: &str) -> Self {
        Self { rules: self.rules.with_setting(key, value).unwrap(), ..self }
    }

    pub(crate) fn deck(self, deck: Deck, effects: impl IntoIterator<Item = Effect>) -> Self {
        let cards = effects.into_iter().map(|effect| Card::new("", "", effect));
        Self { rules: self.rules.edit().cards(deck, cards).build().unwrap(), ..self }
    }

    /// Ann is about to throw seven from Go, and draw this from Chance.
    pub(crate) fn ann_draws(self, effect: Effect) -> Self {
        self.deck(Deck::Chance, [effect]).dice([(3, 4)])
    }

    pub(crate) fn dice(mut self, throws: impl IntoIterator<Item = (u8, u8)>) -> Self {
        self.dice.extend(throws.into_iter().map(monopoly_core::Throw::from));
        self
    }

    /// Throws as `--dice` writes them, such as `3+4+bus,2+2`.
    pub(crate) fn throws(mut self, throws: &str) -> Self {
        self.dice
            .extend(throws.split(',').map(|throw| throw.parse::<monopoly_core::Throw>().unwrap()));
        self
    }

    pub(crate) fn preset(self, name: &str) -> Self {
        Self { rules: self.rules.with_preset(name.parse().unwrap()).unwrap(), ..self }
    }

    /// Throws of the simple game's one die.
    pub(crate) fn die(self, throws: impl IntoIterator<Item = u8>) -> Self {
        self.dice(throws.into_iter().map(|face| (face, 0)))
    }

    pub(crate) fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn seat(mut self, player: PlayerId, seat: Seat) -> Self {
        self.seats[player.index()] = seat;
        self
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.position);
        self
    }

    pub(crate) fn next(self, player: PlayerId) -> Self {
        self.with(|position| position.next = player)
    }

    pub(crate) fn player(
        mut self,
        player: PlayerId,
        change: impl FnOnce(PlayerPosition) -> PlayerPosition,
    ) -> Self {
        let place = &mut self.position.players[player.index()];
        *place = change(place.clone());
        self
    }

    pub(crate) fn cash(self, player: PlayerId, amount: i64) -> Self {
        self.with(|position| position.players[player.index()].cash = money(amount))
    }

    pub(crate) fn on(self, player: PlayerId, square: Square) -> Self {
        self.player(player, |he| he.on(square))
    }

    pub(crate) fn owns(self, player: PlayerId, deeds: impl Into<Deeds>) -> Self {
        self.player(player, |he| he.owning(deeds))
    }

    pub(crate) fn mortgaged(self, player: PlayerId, deeds: impl Into<Deeds> + Copy) -> Self {
        self.player(player, |he| he.owning(deeds).mortgaging(deeds))
    }

    /// Gives `player` a whole `set`, with those `levels` on its streets.
    pub(crate) fn built<const N: usize>(
        self,
        player: PlayerId,
        set: [Square; N],
        levels: [u8; N],
    ) -> Self {
        let build = |he: PlayerPosition, (street, level)| he.built(street, Level::new(level));
        self.player(player, |he| set.into_iter().zip(levels).fold(he.owning(set), build))
    }

    pub(crate) fn in_jail(self, player: PlayerId) -> Self {
        self.in_jail_after(player, 0)
    }

    pub(crate) fn in_jail_after(self, player: PlayerId, misses: u8) -> Self {
        self.player(player, |he| he.in_jail(misses))
    }

    pub(crate) fn jail_cards(self, player: PlayerId, count: u8) -> Self {
        self.player(player, |he| he.holding_jail_cards(count))
    }

    pub(crate) fn try_start(self) -> Result<StoryGame, SetupError> {
        let setup = Setup::new(&self.rules).from_position(self.position).dice(self.dice);
        setup.start(&self.seats, self.seed).map(StoryGame::new)
    }

    pub(crate) fn start(self) -> StoryGame {
        self.try_start().unwrap()
    }

    /// Starts, and plays the first turn with default answers.
    pub(crate) fn after_turn(self) -> StoryGame {
        let mut game = self.start();
        game.play_turn();
        game
    }

    /// Starts, and takes those `actions`.
    pub(crate) fn after(
        self,
        actions: impl IntoIterator<Item = monopoly_core::Action>,
    ) -> StoryGame {
        let mut game = self.start();
        game.play(actions);
        game
    }
}
