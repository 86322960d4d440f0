//! What people at the table can do to a match besides playing it. Each goes into its record.

use crate::record::Moment;
use crate::{
    IllegalAction, Intervention, Match, Observer, PlayerId, RecordEntry, RuleChange,
    RuleChangeError, Ruleset, StalemateError,
};

impl Match {
    /// As [`Game::set_human`](crate::Game::set_human).
    pub fn set_human(&mut self, player: PlayerId, human: bool) {
        self.note(Intervention::SetHuman { player, human });
        self.game.set_human(player, human);
    }

    /// As [`Game::change_rules`](crate::Game::change_rules).
    ///
    /// # Errors
    /// A [`RuleChangeError`] that says why this game cannot take them. Nothing has changed.
    pub fn change_rules<O: Observer + ?Sized>(
        &mut self,
        rules: &Ruleset,
        observer: &mut O,
    ) -> Result<(), RuleChangeError> {
        self.view().check_rule_change(rules)?;
        self.note(Intervention::ChangeRules(RuleChange::between(self.view().ruleset(), rules)));
        self.heard_by_all(observer, |game, audience| game.change_rules(rules, audience))
    }

    /// As [`Game::reset_stalemate`](crate::Game::reset_stalemate).
    ///
    /// # Errors
    /// A [`StalemateError`] in the simple game, and anywhere but before a throw or between turns.
    pub fn reset_stalemate<O: Observer + ?Sized>(
        &mut self,
        observer: &mut O,
    ) -> Result<(), StalemateError> {
        self.view().check_stalemate_reset()?;
        self.note(Intervention::ResetStalemate);
        self.heard_by_all(observer, |game, audience| game.reset_stalemate(audience))
    }

    /// As [`Game::call_off_stalemate`](crate::Game::call_off_stalemate).
    pub fn call_off_stalemate(&mut self) {
        self.note(Intervention::CallOffStalemate);
        self.game.call_off_stalemate();
    }

    /// As [`Game::ask_to_act`](crate::Game::ask_to_act).
    pub fn ask_to_act(&mut self, player: PlayerId) {
        self.note(Intervention::AskToAct { player });
        self.game.ask_to_act(player);
    }

    /// As [`Game::call_time`](crate::Game::call_time).
    pub fn call_time<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        self.note(Intervention::CallTime);
        self.heard_by_all(observer, |game, audience| game.call_time(audience));
    }

    /// As [`Game::stop`](crate::Game::stop).
    ///
    /// # Errors
    /// As [`View::check_stop`](crate::View::check_stop). Nothing has changed.
    pub fn stop<O: Observer + ?Sized>(&mut self, observer: &mut O) -> Result<(), IllegalAction> {
        self.view().check_stop()?;
        self.note(Intervention::Stop);
        self.heard_by_all(observer, |game, audience| game.stop(audience))
    }

    fn note(&mut self, intervention: Intervention) {
        let at = Moment::of(self.game.view());
        if let Some(recording) = &mut self.recording {
            recording.add(RecordEntry::Intervention { at, intervention });
        }
    }
}
