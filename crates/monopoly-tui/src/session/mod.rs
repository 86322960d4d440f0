//! One game being played, with everything about it that a save keeps.

mod branch;
mod clock;
mod net_worths;
mod saved;

use std::time::Duration;

use monopoly_cfg::Player;
use monopoly_core::{
    Action, Entrant, Game, IllegalAction, Match, PlayerId, Record, RuleChangeError, Ruleset, Seat,
    Seed, Setting, Setup, SetupError, StalemateError, View,
};
use net_worths::NetWorthHistory;

use crate::log::Log;
use crate::names::{Names, with_proper_names};
use crate::playback::{Narrator, Playback};
use crate::settings::GameRules;

/// A [`Match`], and what the screen has made of it so far.
///
/// Between calls it is always at a decision, between turns, or at the end.
pub(crate) struct Session {
    /// Tells this game's saves from any other's.
    pub(crate) id: String,
    /// A person's seat has a strategy too, for when he hands over.
    game: Match,
    /// The settings that have the terminal game's own defaults.
    defaulted: Vec<Setting>,
    /// How long the game has been on the screen and not paused.
    time_played: Duration,
    pub(crate) names: Names,
    pub(crate) log: Log,
    pub(crate) history: NetWorthHistory,
    /// What has happened and is yet to be shown.
    pub(crate) playback: Playback,
}

impl Session {
    pub(crate) fn start(
        setup: &Setup,
        defaulted: &[Setting],
        players: &[Player],
        seed: Seed,
    ) -> Result<Self, SetupError> {
        let is_human = |player: &Player| matches!(player, Player::Human(_));
        let entrant = |player: &Player| match player {
            Player::Human(name) => Entrant::expert().named(name).with_seat(Seat::HUMAN),
            Player::Computer(entrant) => entrant.clone(),
        };
        let players = with_proper_names(players);
        let entrants: Vec<Entrant> = players.iter().map(entrant).collect();
        let mut setup = setup.clone();
        if players.iter().any(is_human) {
            setup = setup.in_seat_order();
        }
        let game = Match::new(&setup, &entrants, seed)?;
        let opening = format!("A new game, with seed {}.", seed.batch());
        let mut session = Self::introducing(game, &players, defaulted.to_vec(), opening);
        let view = session.game.view();
        if view.settings().starting_deeds > 0 {
            for &player in view.turn_order() {
                session.log.add(Some(player), session.names.starting_holdings(player, view));
            }
        }
        Ok(session)
    }

    /// A session whose log has the `opening` line, and then says who the `players` are.
    fn introducing(
        game: Match,
        players: &[Player],
        defaulted: Vec<Setting>,
        opening: String,
    ) -> Self {
        let (view, mut log) = (game.view(), Log::default());
        let names = Names::new(view.ruleset(), game.entrants().iter().map(Entrant::name));
        log.add(None, opening);
        for &player in view.turn_order().iter().filter(|&&player| view.is_in(player)) {
            log.add(Some(player), names.introduction(player, &players[player.index()]));
        }
        Self {
            id: saved::fresh_id(),
            names,
            history: NetWorthHistory::begin(view),
            defaulted,
            playback: Playback::default(),
            time_played: Duration::ZERO,
            game,
            log,
        }
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub(crate) fn game(&self) -> &Game {
        self.game.game()
    }

    pub(crate) fn record(&self) -> Option<Record> {
        self.game.record()
    }

    pub(crate) fn game_rules(&self) -> GameRules {
        GameRules { rules: self.view().ruleset().clone(), defaulted: self.defaulted.clone() }
    }

    /// Plays on until someone must choose, or the turn ends.
    pub(crate) fn step(&mut self) {
        self.narrate(|game, narrator| game.step(narrator));
        self.history.update(self.game.view());
    }

    /// Answers the decision at hand, and plays on.
    pub(crate) fn act(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.answer(action, false)
    }

    /// Refuses the open offer with an insult.
    pub(crate) fn refuse_rudely(&mut self) -> Result<(), IllegalAction> {
        self.answer(Action::Decline, true)
    }

    fn answer(&mut self, action: Action, is_rude: bool) -> Result<(), IllegalAction> {
        let player = self.view().decision().ok_or(IllegalAction::NotNow)?.player();
        self.narrate(|game, narrator| {
            narrator.is_rude = is_rude;
            game.act(player, action, narrator)
        })?;
        self.step();
        Ok(())
    }

    /// Has the computer in the seat of `player`, who is being asked, choose.
    pub(crate) fn let_computer_answer(&mut self, player: PlayerId) {
        let Some(action) = self.game.ask_strategy() else { return };
        if let Err(reason) = self.act(action) {
            // A faulty strategy should not end the game for everyone, so it gets the default move.
            let name = self.names.name(player);
            self.log.add(Some(player), format!("{name} tries a move that is refused: {reason}."));
            let _ = self.act(self.view().default_action());
        }
    }

    pub(crate) fn ask_to_act(&mut self, player: PlayerId) {
        if !self.view().has_asked_to_act(player) {
            self.game.ask_to_act(player);
        }
    }

    pub(crate) fn switch_seat(&mut self, player: PlayerId) {
        self.game.set_human(player, !self.view().is_human(player));
    }

    pub(crate) fn change_rules(&mut self, new: GameRules) -> Result<(), RuleChangeError> {
        self.narrate(|game, narrator| game.change_rules(&new.rules, narrator))?;
        self.names = Names::new(&new.rules, self.game.entrants().iter().map(Entrant::name));
        self.defaulted = new.defaulted;
        Ok(())
    }

    /// Unless someone has chosen otherwise, the stalemate reset is on while only computers play.
    pub(crate) fn update_stalemate_reset(&mut self) {
        let view = self.view();
        let is_wanted = !view.players_in().iter().any(|player| view.is_human(player));
        if self.defaulted.contains(&Setting::StalemateReset)
            && view.settings().stalemate_reset != is_wanted
            && let Ok(rules) = self.rules_with_reset(is_wanted)
        {
            // This is called between turns, when the game accepts this change.
            let _ = self.change_rules(GameRules { rules, ..self.game_rules() });
        }
    }

    fn rules_with_reset(&self, on: bool) -> Result<Ruleset, monopoly_core::RulesetError> {
        self.view().ruleset().with_settings(|settings| settings.stalemate_reset = on)
    }

    pub(crate) fn reset_stalemate(&mut self) -> Result<(), StalemateError> {
        self.narrate(|game, narrator| game.reset_stalemate(narrator))
    }

    pub(crate) fn call_off_stalemate(&mut self) {
        self.game.call_off_stalemate();
        self.log.add(Some(self.view().on_turn()), "The stalemate reset is called off.");
    }

    fn narrate<T>(&mut self, play: impl FnOnce(&mut Match, &mut Narrator<'_>) -> T) -> T {
        let mut narrator =
            Narrator::new(self.game.view(), &self.names, &mut self.log, &mut self.playback);
        let result = play(&mut self.game, &mut narrator);
        narrator.finish();
        result
    }
}
