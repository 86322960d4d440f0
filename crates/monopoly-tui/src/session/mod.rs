//! One game being played, with everything about it that a save keeps.

mod cast;
mod history;
mod log;
mod saved;

pub(crate) use cast::{Cast, TOKEN_NAMES};
use history::History;
pub(crate) use log::{Entry, Log};
use monopoly_cfg::Player;
use monopoly_core::{
    Action, Bots, Decision, Entrant, Game, IllegalAction, PlayerId, Question, RuleChangeError,
    Ruleset, Seat, Seed, Setting, Setup, SetupError, StalemateError, View,
};

use crate::playback::{Beat, Recorder};
use crate::settings::HouseRules;

/// The game, the strategies in its seats, and its story so far.
///
/// It rests only at a decision, between turns, or at the end.
pub(crate) struct Session {
    /// Tells this game's saves from any other's.
    id: String,
    seed: Seed,
    game: Game,
    /// A person's seat has a strategy too, for when he hands over.
    bots: Bots,
    entrants: Vec<Entrant>,
    /// The rules that nobody chose, and the terminal game supplies.
    implied: Vec<Setting>,
    pub(crate) cast: Cast,
    pub(crate) log: Log,
    pub(crate) history: History,
    /// What has happened and is yet to be shown.
    beats: Vec<Beat>,
}

type Audience<'a> = (&'a mut Bots, Recorder<'a>);

impl Session {
    pub(crate) fn start(
        setup: &Setup,
        implied: &[Setting],
        players: &[Player],
        seed: Seed,
    ) -> Result<Self, SetupError> {
        let is_human = |player: &Player| matches!(player, Player::Human(_));
        let entrant = |player: &Player| match player {
            Player::Human(name) => Entrant::strongest().named(name).with_seat(Seat::HUMAN),
            Player::Computer(entrant) => entrant.clone(),
        };
        let players = cast::named(players);
        let entrants: Vec<Entrant> = players.iter().map(entrant).collect();
        let mut setup = setup.clone();
        if players.iter().any(is_human) {
            setup = setup.in_seat_order();
        }
        let (game, bots) = setup.start_with(&entrants, seed)?;
        let mut log = Log::default();
        let cast = Cast::new(setup.ruleset(), entrants.iter().map(Entrant::name));
        log.add(None, format!("A new game, with seed {}.", seed.batch()));
        for &player in game.view().turn_order() {
            log.add(Some(player), cast.introduction(player, &players[player.index()]));
        }
        Ok(Self {
            id: saved::fresh_id(),
            cast,
            history: History::begin(game.view()),
            implied: implied.to_vec(),
            beats: Vec::new(),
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

    pub(crate) fn house_rules(&self) -> HouseRules {
        HouseRules { rules: self.view().ruleset().clone(), implied: self.implied.clone() }
    }

    pub(crate) fn take_beats(&mut self) -> Vec<Beat> {
        std::mem::take(&mut self.beats)
    }

    /// Plays on until someone must choose, or the turn ends.
    pub(crate) fn step(&mut self) {
        self.record(|game, audience| game.step(audience));
        self.history.update(self.game.view());
    }

    /// Answers the decision at hand, and plays on.
    pub(crate) fn act(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.record(|game, audience| game.apply(action, audience))?;
        self.step();
        Ok(())
    }

    /// Refuses the offer on the table, and not politely.
    pub(crate) fn snub(&mut self) -> Result<(), IllegalAction> {
        self.record(|game, audience| {
            audience.1.is_rude = true;
            game.apply(Action::Decline, audience)
        })?;
        self.step();
        Ok(())
    }

    /// Has the computer in the deciding seat choose.
    pub(crate) fn let_computer_answer(&mut self, decision: &Decision) {
        let player = decision.player();
        let action = self.bots[player].choose(self.game.view(), decision);
        if let Err(reason) = self.act(action) {
            // A strategy's fault should not cost the people at the table their game.
            let name = self.cast.name(player);
            self.log.add(Some(player), format!("{name} tries a move that is refused: {reason}."));
            let _ = self.act(self.view().default_action());
        }
    }

    pub(crate) fn switch_seat(&mut self, player: PlayerId) {
        self.game.set_human(player, !self.view().is_human(player));
    }

    pub(crate) fn change_rules(&mut self, new: HouseRules) -> Result<(), RuleChangeError> {
        self.record(|game, audience| game.change_rules(&new.rules, audience))?;
        self.cast = Cast::new(&new.rules, self.entrants.iter().map(Entrant::name));
        self.implied = new.implied;
        Ok(())
    }

    /// Unless someone has chosen otherwise, the stalemate reset is on while only computers play.
    pub(crate) fn suit_stalemate_reset_to_the_table(&mut self) {
        let view = self.view();
        let is_wanted = !view.players_in().iter().any(|player| view.is_human(player));
        if self.implied.contains(&Setting::StalemateReset)
            && view.settings().stalemate_reset != is_wanted
            && let Ok(rules) = self.rules_with_reset(is_wanted)
        {
            // Between turns no business is open, so the game can always take this change.
            let _ = self.change_rules(HouseRules { rules, ..self.house_rules() });
        }
    }

    fn rules_with_reset(&self, on: bool) -> Result<Ruleset, monopoly_core::RulesetError> {
        self.view().ruleset().with_settings(|settings| settings.stalemate_reset = on)
    }

    pub(crate) fn reset_stalemate(&mut self) -> Result<(), StalemateError> {
        self.record(|game, audience| game.reset_stalemate(audience))
    }

    pub(crate) fn call_off_stalemate(&mut self) {
        self.game.call_off_stalemate();
        self.log.add(Some(self.view().on_turn()), "The stalemate reset is called off.");
    }

    fn record<T>(&mut self, play: impl FnOnce(&mut Game, &mut Audience<'_>) -> T) -> T {
        let mut recorder = Recorder::new(&self.cast, &mut self.log, &mut self.beats);
        if let Some(Question::Offer(talks)) =
            self.game.view().decision().map(|asked| asked.question())
        {
            recorder.on_the_table = Some(talks.offer);
        }
        let mut audience = (&mut self.bots, recorder);
        let result = play(&mut self.game, &mut audience);
        audience.1.finish();
        result
    }
}
