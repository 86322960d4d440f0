//! The Speed Die: the Bus, a triple, and Mr. Monopoly. A number only adds to the move.

use super::{Referee, Scope};
use crate::board::Destination;
use crate::state::Stage;
use crate::{
    Deeds, Effect, Event, IllegalAction, Money, Observer, PlayerId, Question, Square, Throw, View,
};

impl View<'_> {
    /// Whether `player` adds the Speed Die to his next throw: once he has had a salary, and not
    /// in jail.
    #[inline]
    pub fn throws_speed_die(self, player: PlayerId) -> bool {
        self.settings().speed_die
            && self.state.players[player].has_passed_go
            && !self.is_in_jail(player)
    }

    /// The squares that a Bus or a triple lets the player on turn advance to, while he chooses.
    pub fn move_choices(self) -> Deeds {
        let (board, from, dice) =
            (self.board(), self.square(self.on_turn()), self.state.turn.throw);
        match self.state.turn.stage {
            Stage::ChooseMove if dice.is_triple() => board.squares().collect::<Deeds>() - from,
            Stage::ChooseMove => bus_rides(dice).map(|steps| board.ahead(from, steps)).collect(),
            _ => Deeds::NONE,
        }
    }

    /// Where Mr. Monopoly would take `player` from the square `from`: to the next deed that the bank
    /// holds or, if it holds none, to the next where he would owe rent.
    pub fn mr_monopolys_stop(self, player: PlayerId, from: Square) -> Option<Square> {
        let owes_rent = |&deed: &Square| self.rent(player, deed, 1) > Money::ZERO;
        let stops = match self.unowned() {
            Deeds::NONE => {
                (self.board().deeds() - self.deeds(player)).iter().filter(owes_rent).collect()
            }
            for_sale => for_sale,
        };
        stops.iter().find(|&stop| stop > from).or(stops.first())
    }

    pub(super) fn check_advance(self, to: Square) -> Result<(), IllegalAction> {
        if self.move_choices().contains(to) { Ok(()) } else { Err(IllegalAction::OutOfReach) }
    }
}

/// How far the Bus can go, with the sum last.
fn bus_rides(dice: Throw) -> impl Iterator<Item = u8> {
    dice.faces().chain([dice.total()])
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    pub(super) fn ask_where_to_move(&mut self, player: PlayerId) {
        let dice = self.state.turn.throw;
        self.ask(
            player,
            if dice.is_triple() { Question::Triple(dice) } else { Question::Bus(dice) },
        );
    }

    pub(super) fn advance(&mut self, player: PlayerId, to: Square) {
        let (board, from, dice) =
            (self.rules.board(), self.view().square(player), self.state.turn.throw);
        let destination = if dice.is_triple() {
            board.destination(Effect::MoveTo(to), from)
        } else {
            // On a tiny board several rides may end on one square. The longest earns most.
            let rides = bus_rides(dice).map(|steps| board.walk(from, steps));
            rides.filter(|ride| ride.square == to).max_by_key(|ride| ride.salaries)
        };
        if let Some(destination) = destination {
            self.move_to(Scope::ANY, player, destination, false);
        }
    }

    /// Makes Mr. Monopoly's move, once the first move of `dice` is settled.
    #[inline(never)]
    pub(super) fn make_second_move(&mut self, player: PlayerId, dice: Throw) {
        self.state.turn.second_move = None;
        let (view, from) = (self.view(), self.view().square(player));
        let is_free = view.is_in(player) && !view.is_in_jail(player);
        let Some(deed) = view.mr_monopolys_stop(player, from).filter(|_| is_free) else { return };
        // A card may have had a fresh throw made since, but a utility charges by this one.
        self.state.turn.throw = dice;
        self.emit(Event::SentOn { player, deed });
        let destination = Destination { square: deed, salaries: (deed <= from).into() };
        self.move_to(Scope::ANY, player, destination, false);
    }
}
