use std::ops::ControlFlow;

use monopoly_core::{Entrant, JailPolicy, Luck, Ruleset, Seat};
use monopoly_sim::{
    Batch, ComparisonShard, MergeError, Shard, ShardResult, Statistics, SweepShard,
    TournamentShard, merge,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::{PROFILES, batch, cut_to, entrant};

fn whole() -> Batch {
    batch(cut_to(60, &Ruleset::uk()), PROFILES).games(20)
}

fn part(whole: Batch, shard: &str) -> ShardResult {
    let part = whole.shard(shard.parse().unwrap());
    ShardResult::new(&part, &part.run().unwrap(), None)
}

fn refusal(shards: &[ShardResult]) -> String {
    merge(shards).unwrap_err().to_string()
}

#[test]
fn stored_shards_merge_into_the_whole_in_any_order_even_when_some_are_empty() {
    let (summary, statistics) = whole().run_with(Statistics::default).unwrap();
    for count in [1, 3, 23] {
        let through_json = |number| {
            let part = whole().shard(Shard::new(number, count).unwrap());
            let (summary, statistics) = part.run_with(Statistics::default).unwrap();
            let stored =
                serde_json::to_string(&ShardResult::new(&part, &summary, Some(&statistics)));
            serde_json::from_str(&stored.unwrap()).unwrap()
        };
        let shards: Vec<ShardResult> = (1..=count).rev().map(through_json).collect();
        let merged = merge(&shards).unwrap();
        assert_eq!((&merged.summary, merged.statistics.as_ref()), (&summary, Some(&statistics)));
    }
}

#[test]
fn a_shard_is_a_number_from_one_and_a_count() {
    assert_eq!("2/3".parse::<Shard>().unwrap().games(10), 3..6);
    assert_eq!("3/3".parse::<Shard>().unwrap().games(u64::MAX).end, u64::MAX);
    for bad in ["0/3", "4/3", "1/0", "3", "a/b", "-1/2", ""] {
        assert!(bad.parse::<Shard>().is_err(), "{bad}");
    }
}

#[test]
fn missing_and_repeated_shards_are_named() {
    assert_eq!(merge(&[]), Err(MergeError::Empty));
    let second = part(whole(), "2/3");
    assert_eq!(refusal(std::slice::from_ref(&second)), "2 of the 3 shards are missing: 1, 3");
    assert_eq!(refusal(&[second.clone(), second]), "shard 2/3 is given twice");
    assert!(refusal(&[part(whole(), "1/4000000000")]).ends_with("10, 11 and more"));
}

#[test]
fn shards_of_other_batches_are_refused_with_the_difference() {
    let rules = cut_to(60, &Ruleset::uk());
    let mut lucky = Entrant::list(PROFILES).unwrap();
    lucky[0] = lucky[0].clone().with_seat(Seat::COMPUTER.with_luck(Luck::new(50)));
    let lucky = Batch::new(&rules, lucky).seed(1).games(20);
    let others = [
        (part(lucky, "2/2"), "the rules, the position or the strategies"),
        (part(whole().seed(2), "2/2"), "the seed"),
        (part(whole().games(21), "2/2"), "the number of games"),
        (part(whole(), "2/3"), "the number of shards"),
        (part(batch(rules.clone(), "random,random").games(20), "2/2"), "the players"),
        (part(batch(cut_to(61, &rules), PROFILES).games(20), "2/2"), "the rules"),
    ];
    for (other, what) in others {
        let message = refusal(&[part(whole(), "1/2"), other]);
        assert!(message.contains(&format!("differ in {what}")), "{message}");
    }
    rules.odds(JailPolicy::Short);
    let with_odds_cached = part(batch(rules, PROFILES).games(20), "2/2");
    assert!(merge(&[part(whole(), "1/2"), with_odds_cached]).is_ok());
}

#[test]
fn a_partial_shard_is_refused() {
    let endless = whole().games(u64::MAX);
    let (summary, ()) = endless.run_watched(|| (), |_| ControlFlow::Break(())).unwrap();
    assert!(refusal(&[ShardResult::new(&endless, &summary, None)]).contains("was stopped after"));
}

#[test]
fn damaged_and_newer_shards_are_refused() {
    let changes = [
        ("/version", json!(3), "format version 3"),
        ("/games", json!(u64::MAX), "damaged"),
        ("/players/0/outright", json!(u64::MAX), "damaged"),
        ("/players", json!([]), "damaged"),
        ("/wins_by_seat", json!([20]), "damaged"),
        ("/lengths", json!({}), "damaged"),
        ("/rounds", json!(u64::MAX), "damaged"),
    ];
    for (place, value, expected) in changes {
        let mut stored = serde_json::to_value(part(whole(), "1/1")).unwrap();
        *stored.pointer_mut(place).unwrap() = value;
        assert!(refusal(&[serde_json::from_value(stored).unwrap()]).contains(expected), "{place}");
    }
}

/// What `play` makes of each seventh of the whole, last first, after a trip through JSON.
fn sevenths<S: Serialize + DeserializeOwned>(play: impl Fn(Batch) -> S) -> Vec<S> {
    let stored = |number| json!(play(whole().shard(Shard::new(number, 7).unwrap()))).to_string();
    (1..=7).rev().map(|number| serde_json::from_str(&stored(number)).unwrap()).collect()
}

#[test]
fn comparisons_merge_exactly() {
    let contest = |games: Batch| games.compare(entrant("dos"), entrant("random"));
    let shards = sevenths(|part| {
        let contest = contest(part);
        let (comparison, [a, b]) = contest.run_with(Statistics::default).unwrap();
        ComparisonShard::new(&contest, &comparison, [Some(&a), Some(&b)])
    });
    let (comparison, statistics) = contest(whole()).run_with(Statistics::default).unwrap();
    assert_eq!(ComparisonShard::merge(&shards), Ok((comparison, statistics.map(Some))));
}

#[test]
fn sweeps_merge_exactly_and_only_with_shards_of_the_same_sweep() {
    let shards_of = |key, values: [u32; 2]| {
        sevenths(|part| {
            let sweep = part.sweep_setting(key, values).unwrap();
            let (points, statistics) = sweep.run_with(Statistics::default).unwrap();
            SweepShard::new(&sweep, &points, &statistics)
        })
    };
    let mut shards = shards_of("go_salary", [200, 50]);
    let sweep = whole().sweep_setting("go_salary", [200, 50]).unwrap();
    assert_eq!(SweepShard::merge(&shards).unwrap(), sweep.run_with(Statistics::default).unwrap());
    for (key, values, what) in
        [("go_salary", [200, 60], "values"), ("income_tax", [200, 50], "rules")]
    {
        shards[6] = shards_of(key, values).remove(6);
        assert!(SweepShard::merge(&shards).unwrap_err().to_string().contains(what), "{key}");
    }
}

#[test]
fn tournaments_merge_exactly_and_a_damaged_shard_is_refused() {
    let mut shards = sevenths(|part| {
        let tournament = part.tournament(4);
        TournamentShard::new(&tournament, &tournament.run().unwrap())
    });
    assert_eq!(TournamentShard::merge(&shards).unwrap(), whole().tournament(4).run().unwrap());
    let sound = json!(shards[0]);
    for (place, value) in [
        ("/scores/wins/0", json!(999)),
        ("/scores/products/1", json!([])),
        ("/field/schedule/tables/0/0", json!(9)),
        ("/field/names", json!(["one"])),
    ] {
        let mut stored = sound.clone();
        *stored.pointer_mut(place).unwrap() = value;
        shards[0] = serde_json::from_value(stored).unwrap();
        assert!(
            matches!(TournamentShard::merge(&shards), Err(MergeError::Damaged { .. })),
            "{place}"
        );
    }
}
