//! The course of a turn: throw, move, land, and throw again after a double.

use super::Referee;
use crate::board::{DOUBLES_TO_JAIL, Destination};
use crate::state::{Stage, Turn};
use crate::{Decision, Event, JailCause, Observer, PlayerId, Question, Reason, Square, Throw};

/// Whether play pauses between turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    AtTurnEnd,
    OnlyToAsk,
}

impl<O: Observer + ?Sized> Referee<'_, O> {
    /// Plays on until the state holds a decision or an outcome, or a turn ends and `stop` says so.
    ///
    /// The stages of an ordinary turn fall through into one another, so that it runs as straight
    /// code. Anything else leaves the line at `interruption`, and joins it again at any stage.
    #[inline]
    pub(crate) fn play_on(&mut self, stop: Stop) {
        if self.state.decision.is_some() {
            return;
        }
        'interrupted: loop {
            if self.is_interrupted() && self.interruption().is_break() {
                return;
            }
            loop {
                if self.state.turn.stage == Stage::BetweenTurns {
                    self.begin_turn();
                }
                let player = self.state.turn.player;
                if self.state.turn.stage == Stage::BeforeThrow {
                    if let Some(question) = self.question_before_throw(player) {
                        self.state.decision = Some(Decision { player, question });
                        return;
                    }
                    self.state.turn.stage = Stage::Throw;
                }
                if self.state.turn.stage == Stage::Throw {
                    self.throw_and_move(player);
                }
                if self.state.turn.stage == Stage::Land {
                    self.land(player);
                }
                if self.state.turn.stage != Stage::AfterThrow || self.state.agenda.is_open {
                    continue 'interrupted;
                }
                self.end_throw(player);
                match self.state.turn.stage {
                    Stage::Over => return,
                    Stage::BetweenTurns if stop == Stop::AtTurnEnd => return,
                    _ => {}
                }
            }
        }
    }

    #[inline(always)]
    fn is_interrupted(&self) -> bool {
        use Stage::*;
        let stage = self.state.turn.stage;
        self.state.agenda.is_open
            || !matches!(stage, BetweenTurns | BeforeThrow | Throw | Land | AfterThrow)
    }

    #[inline(always)]
    pub(super) fn begin_turn(&mut self) {
        if self.view().is_stalemate_due() {
            self.reset_stalemate();
        }
        self.state.turns += 1;
        let turn = &mut self.state.turn;
        (turn.doubles, turn.offers_made, turn.free_actions) = (0, 0, 0);
        turn.stage = Stage::BeforeThrow;
        self.emit(Event::TurnBegan { player: self.state.turn.player, round: self.state.round });
    }

    #[inline(always)]
    fn question_before_throw(&self, player: PlayerId) -> Option<Question> {
        let (in_jail, me) = (self.state.prisoners.contains(player), &self.state.players[player]);
        if !in_jail && me.cash < me.rests_until {
            return None;
        }
        let may_act = self.state.turn.free_actions < Turn::MAX_FREE_ACTIONS || me.seat.is_human();
        may_act.then_some(if in_jail { Question::InJail } else { Question::BeforeThrow })
    }

    #[inline(always)]
    fn throw_and_move(&mut self, player: PlayerId) {
        let dice = if self.state.loaded_dice.contains(player) {
            self.loaded_throw(player)
        } else {
            self.fair_throw(player)
        };
        let turn = &mut self.state.turn;
        (turn.throw, turn.cards_drawn, turn.throws_again) = (Some(dice), 0, dice.is_double());
        turn.doubles += u8::from(dice.is_double());
        self.emit(Event::Threw { player, dice });

        if self.state.prisoners.contains(player) {
            self.try_for_double(player, dice);
        } else if self.state.turn.doubles == DOUBLES_TO_JAIL {
            self.go_to_jail(player, JailCause::Doubles);
        } else {
            self.move_by(player, dice);
        }
    }

    #[inline(always)]
    pub(super) fn move_by(&mut self, player: PlayerId, dice: Throw) {
        let from = self.state.players[player].square;
        self.move_to(player, self.rules.board().walk(from, dice.total()), false);
    }

    /// Moves `player`, pays any salary, and leaves the square to be settled.
    #[inline(always)]
    pub(super) fn move_to(&mut self, player: PlayerId, destination: Destination, backwards: bool) {
        let Destination { square: to, salaries } = destination;
        let me = &mut self.state.players[player];
        let from = std::mem::replace(&mut me.square, to);
        me.has_passed_go |= salaries > 0;
        self.emit(Event::Moved { player, from, to, backwards });

        let settings = self.rules.settings();
        let bonus = settings.double_salary_on_go && to == Square::GO && salaries > 0;
        let salary = settings.go_salary * (u32::from(salaries) + u32::from(bonus));
        self.pay_from_bank(player, salary, Reason::Salary);
        self.state.turn.stage = Stage::Land;
    }

    #[inline(always)]
    fn end_throw(&mut self, player: PlayerId) {
        let (square, in_jail) = (self.view().square(player), self.view().is_in_jail(player));
        self.emit(Event::ThrowEnded { player, square, in_jail });
        if self.state.turn.throws_again {
            self.state.turn.stage = Stage::BeforeThrow;
        } else {
            self.end_turn(player);
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, player: PlayerId) {
        let me = &self.state.players[player];
        let (next, round) = (me.next, self.state.round.wrapping_add(me.ends_round.into()));
        let limit = self.rules.settings().max_rounds;
        if round > limit && limit != 0 {
            return self.time_out();
        }
        self.emit(Event::TurnEnded { player });
        self.state.round = round;
        self.state.turn.player = next;
        self.state.turn.stage = Stage::BetweenTurns;
    }
}
