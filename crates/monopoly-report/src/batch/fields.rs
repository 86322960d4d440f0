//! The parts of JSON that batches, comparisons and sweeps share. Scripts rely on these names.

use monopoly_sim::{Interval, Standing, Statistics, Summary};
use serde_json::{Map, Value, json};

use super::About;
use super::standings::PERCENTILES;
use super::statistics::share_of_throws;
use crate::json::{ci95, joined};

pub(super) fn estimate(interval: Interval) -> Value {
    json!({ "estimate": interval.estimate(), "ci95": ci95(interval) })
}

/// What was played.
pub(super) fn heading(about: &About, summary: &Summary) -> Value {
    json!({
        "variant": about.variant,
        "board": about.board,
        "files": about.files,
        "settings": about.settings,
        "games": summary.games(),
        "games_planned": summary.games_planned(),
        "partial": summary.is_partial(),
        "seed": summary.seed(),
    })
}

pub(super) fn standing(player: Standing<'_>) -> Value {
    json!({
        "name": player.name,
        "wins": player.wins,
        "share": player.share.estimate(),
        "ci95": ci95(player.share),
        "outright": player.outright,
        "at_timeout": player.at_timeout,
    })
}

/// What one batch found.
pub(super) fn findings(about: &About, summary: &Summary, statistics: Option<&Statistics>) -> Value {
    let (lengths, lead) = (summary.lengths(), summary.lead());
    let percentile =
        |(_, key, percent): (_, &str, _)| (key.into(), lengths.percentile(percent).into());
    let seats = summary.seats().map(|seat| {
        json!({ "wins": seat.wins, "share": seat.share.estimate(), "ci95": ci95(seat.share) })
    });
    let found = json!({
        "timeouts": summary.timeouts(),
        "timeout_share": summary.timeout_share().estimate(),
        "timeout_share_ci95": ci95(summary.timeout_share()),
        "mean_rounds": lengths.mean().estimate(),
        "mean_rounds_ci95": ci95(lengths.mean()),
        "rounds": Map::from_iter(PERCENTILES.map(percentile)),
        "turns": summary.turns(),
        "players": Value::from_iter(summary.players().map(standing)),
        "best": lead.map(|lead| lead.leader.name),
        "best_index": lead.map(|lead| lead.leader.player),
        "lead_is_clear": lead.is_some_and(|lead| lead.is_clear()),
        "seats": Value::from_iter(seats),
    });
    let statistics = statistics.map(|it| json!({ "statistics": gathered(about, it) }));
    joined([found].into_iter().chain(statistics))
}

fn gathered(about: &About, statistics: &Statistics) -> Value {
    let squares = about.squares().map(|(square, printed)| {
        let landings = statistics.landings(square);
        let share = share_of_throws(statistics, landings);
        let any =
            json!({ "index": square, "name": printed.name, "landings": landings, "share": share });
        let deed = printed.is_deed.then(|| {
            json!({
                "rent": estimate(statistics.rent(square)),
                "spent": statistics.spent_on(square),
                "bankruptcies": statistics.bankruptcies_on(square),
            })
        });
        joined([any].into_iter().chain(deed))
    });
    let sets = about.sets().map(|(set, deeds)| {
        let first = statistics.first_set(set);
        let first = set.is_colour().then(|| {
            json!({ "players": first.players, "wins": first.wins, "ci95": ci95(first.win_rate) })
        });
        let (rent, spent) = (estimate(statistics.set_rent(set)), statistics.spent_on(deeds));
        json!({ "set": set, "rent": rent, "spent": spent, "completed_first": first })
    });
    let causes =
        statistics.bankruptcies().map(|(cause, n)| json!({ "cause": cause, "players": n }));
    let net_worth = statistics.net_worth().map(|worth| {
        let players = Value::from_iter(worth.means.into_iter().map(estimate));
        json!({ "round": worth.round, "games": worth.games, "players": players })
    });
    json!({
        "throws": statistics.throws(),
        "in_jail": statistics.throws_in_jail(),
        "squares": Value::from_iter(squares),
        "sets": Value::from_iter(sets),
        "bankruptcies": Value::from_iter(causes),
        "net_worth": Value::from_iter(net_worth),
    })
}
