//! One game being played, with everything about it that a save keeps.

mod net_worths;
mod saved;

use monopoly_cfg::Player;
use monopoly_core::{
    Action, Bots, Decision, Entrant, Game, IllegalAction, PlayerId, Question, RuleChangeError,
    Ruleset, Seat, Seed, Setting, Setup, SetupError, StalemateError, View,
};
use net_worths::NetWorthHistory;

use crate::log::Log;
use crate::names::{Names, with_proper_names};
use crate::playback::{Narrator, Playback};
use crate::settings::GameRules;

/// The game, the strategies in its seats, and its log.
///
/// Between calls it is always at a decision, between turns, or at the end.
pub(crate) struct Session {
    /// Tells this game's saves from any other's.
    pub(crate) id: String,
    seed: Seed,
    game: Game,
    /// A person's seat has a strategy too, for when he hands over.
    bots: Bots,
    entrants: Vec<Entrant>,
    /// The settings that have the terminal game's own defaults.
    defaulted: Vec<Setting>,
    pub(crate) names: Names,
    pub(crate) log: Log,
    pub(crate) history: NetWorthHistory,
    /// What has happened and is yet to be shown.
    pub(crate) playback: Playback,
}

type Observers<'a> = (&'a mut Bots, Narrator<'a>);

impl Session {
    pub(crate) fn start(
        setup: &Setup,
        defaulted: &[Setting],
        players: &[Player],
        seed: Seed,
    ) -> Result<Self, SetupError> {
        let is_human = |player: &Player| matches!(player, Player::Human(_));
        let entrant = |player: &Player| match player {
            Player::Human(name) => Entrant::strongest().named(name).with_seat(Seat::HUMAN),
            Player::Computer(entrant) => entrant.clone(),
        };
        let players = with_proper_names(players);
        let entrants: Vec<Entrant> = players.iter().map(entrant).collect();
        let mut setup = setup.clone();
        if players.iter().any(is_human) {
            setup = setup.in_seat_order();
        }
        let (game, bots) = setup.start_with(&entrants, seed)?;
        let mut log = Log::default();
        let names = Names::new(setup.ruleset(), entrants.iter().map(Entrant::name));
        log.add(None, format!("A new game, with seed {}.", seed.batch()));
        for &player in game.view().turn_order() {
            log.add(Some(player), names.introduction(player, &players[player.index()]));
        }
        Ok(Self {
            id: saved::fresh_id(),
            names,
            history: NetWorthHistory::begin(game.view()),
            defaulted: defaulted.to_vec(),
            playback: Playback::default(),
            seed,
            game,
            bots,
            entrants,
            log,
        })
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn game_rules(&self) -> GameRules {
        GameRules { rules: self.view().ruleset().clone(), defaulted: self.defaulted.clone() }
    }

    /// Plays on until someone must choose, or the turn ends.
    pub(crate) fn step(&mut self) {
        self.narrate(|game, observers| game.step(observers));
        self.history.update(self.game.view());
    }

    /// Answers the decision at hand, and plays on.
    pub(crate) fn act(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.narrate(|game, observers| game.apply(action, observers))?;
        self.step();
        Ok(())
    }

    /// Refuses the open offer with an insult.
    pub(crate) fn refuse_rudely(&mut self) -> Result<(), IllegalAction> {
        self.narrate(|game, observers| {
            observers.1.is_rude = true;
            game.apply(Action::Decline, observers)
        })?;
        self.step();
        Ok(())
    }

    /// Has the computer in the deciding seat choose.
    pub(crate) fn let_computer_answer(&mut self, decision: &Decision) {
        let player = decision.player();
        let action = self.bots[player].choose(self.game.view(), decision);
        if let Err(reason) = self.act(action) {
            // A faulty strategy should not end the game for everyone, so it gets the default move.
            let name = self.names.name(player);
            self.log.add(Some(player), format!("{name} tries a move that is refused: {reason}."));
            let _ = self.act(self.view().default_action());
        }
    }

    pub(crate) fn switch_seat(&mut self, player: PlayerId) {
        self.game.set_human(player, !self.view().is_human(player));
    }

    pub(crate) fn change_rules(&mut self, new: GameRules) -> Result<(), RuleChangeError> {
        self.narrate(|game, observers| game.change_rules(&new.rules, observers))?;
        self.names = Names::new(&new.rules, self.entrants.iter().map(Entrant::name));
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
        self.narrate(|game, observers| game.reset_stalemate(observers))
    }

    pub(crate) fn call_off_stalemate(&mut self) {
        self.game.call_off_stalemate();
        self.log.add(Some(self.view().on_turn()), "The stalemate reset is called off.");
    }

    fn narrate<T>(&mut self, play: impl FnOnce(&mut Game, &mut Observers<'_>) -> T) -> T {
        let mut narrator = Narrator::new(&self.names, &mut self.log, &mut self.playback);
        if let Some(Question::Offer(talks)) =
            self.game.view().decision().map(|asked| asked.question())
        {
            narrator.open_offer = Some(talks.offer);
        }
        let mut observers = (&mut self.bots, narrator);
        let result = play(&mut self.game, &mut observers);
        observers.1.finish();
        result
    }
}
