//! A review as JSON. Scripts rely on these names: add to them, but never rename one.

use monopoly_core::{Action, ActionParts, PlayerId};
use monopoly_sim::{MissedDeal, Mistake, ReviewedRound, Severity, TotalCount, TurningPoint};
use serde_json::{Value, json};

use super::ReviewReport;
use crate::json::ci95;

impl ReviewReport<'_> {
    pub(super) fn fields(&self) -> Value {
        let Self { review, words, .. } = self;
        let round = |it: &ReviewedRound| json!({ "round": it.round(), "win_chances": it.win_chances(), "games": it.games() });
        json!({
            "winner": review.outcome().map(|outcome| words.name(outcome.winner)),
            "players": Vec::from_iter(self.players.iter().map(|it| self.player(it))),
            "rounds": Vec::from_iter(review.rounds().iter().map(round)),
            "turning_points": Vec::from_iter(review.turning_points().iter().map(|it| self.point(it))),
            "mistakes": Vec::from_iter(review.mistakes().iter().map(|it| self.mistake(it))),
            "missed_deals": Vec::from_iter(review.missed_deals().iter().map(|it| self.missed(it))),
        })
    }

    fn player(&self, player: PlayerId) -> Value {
        let (fortune, throws) = (self.review.fortune(player), self.review.throws(player));
        let total = |TotalCount { total, thrown, expected, .. }| json!({ "total": total, "thrown": thrown, "expected": expected });
        json!({
            "name": self.words.name(player),
            "start": fortune.start(),
            "luck": fortune.luck(),
            "own_luck": fortune.own_luck(),
            "own_choices": fortune.own_choices(),
            "others_choices": fortune.others_choices(),
            "end": fortune.end(),
            "inaccuracies": self.count_of(Severity::Inaccuracy, player),
            "mistakes": self.count_of(Severity::Mistake, player),
            "blunders": self.count_of(Severity::Blunder, player),
            "lost_by_mistakes": self.points_lost(player),
            "throws": {
                "count": throws.count(),
                "rank": throws.rank().estimate(),
                "rank_ci95": ci95(throws.rank()),
                "unusual": throws.is_unusual(),
                "doubles": throws.doubles(),
                "expected_doubles": throws.expected_doubles(),
                "totals": Vec::from_iter(throws.totals().map(total)),
            },
        })
    }

    fn point(&self, point: &TurningPoint) -> Value {
        json!({
            "round": point.round(),
            "player": self.words.name(point.player()),
            "player_index": point.player(),
            "cause": if point.is_a_throw() { "throw" } else { "choice" },
            "text": self.words.passage(point),
            "swing": point.swing(),
            "before": point.before(),
            "after": point.after(),
        })
    }

    fn missed(&self, deal: &MissedDeal) -> Value {
        json!({
            "text": self.words.offer(&deal.offer),
            "offer": deal.offer,
            "gain": deal.gain,
            "partners_gain": deal.partners_gain,
            "first_round": deal.first_round,
            "last_round": deal.last_round,
        })
    }

    fn mistake(&self, mistake: &Mistake) -> Value {
        let listed = |all: &[Action]| Vec::from_iter(all.iter().copied().map(ActionParts::from));
        json!({
            "player": self.words.name(mistake.player()),
            "player_index": mistake.player(),
            "round": mistake.round(),
            "turn": mistake.view().turns(),
            "decision": self.words.decision(&mistake.decision()),
            "played": self.words.played(mistake),
            "better": self.words.better(mistake),
            "cost": mistake.cost().estimate(),
            "cost_ci95": ci95(mistake.cost()),
            "severity": mistake.severity().to_string(),
            "played_actions": listed(mistake.played()),
            "better_actions": listed(mistake.better()),
            "played_win_chance": mistake.win_chance().estimate(),
            "better_win_chance": mistake.better_win_chance().estimate(),
        })
    }
}
