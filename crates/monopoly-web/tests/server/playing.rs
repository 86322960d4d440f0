//! Whole games, played from nothing but what the prompts offer.

use std::collections::BTreeSet;

use monopoly_cfg::record_from_bytes;
use monopoly_core::{Preset, Rng};

use crate::rig::*;

/// Every button on a `prompt`, wherever it is.
fn buttons(prompt: &Value) -> Vec<&Value> {
    match prompt {
        Value::Object(fields) if fields.contains_key("action") => vec![prompt],
        Value::Object(fields) => fields.values().flat_map(buttons).collect(),
        Value::Array(items) => items.iter().flat_map(buttons).collect(),
        _ => Vec::new(),
    }
}

/// Taps at random, and checks that a button works unless it says why not. Gives the actions taken.
fn play_at_random(clients: &mut [Client], seed: u64) -> BTreeSet<String> {
    let (mut rng, mut taken) = (Rng::new(seed), BTreeSet::new());
    while let Some(client) = next_asked(clients) {
        let prompt = client.you["prompt"].clone();
        let all = buttons(&prompt);
        let button = match rng.below(3) {
            0 => all[rng.below(all.len())],
            _ => all[0],
        };
        let button = if button["action"]["action"] == "throw" {
            wish_to_build(&all).unwrap_or(button)
        } else {
            button
        };
        let expected = if button["refusal"].is_null() { Ok(()) } else { refused("illegal") };
        assert_eq!(client.act(&button["action"]), expected, "{button}");
        taken.extend(expected.map(|()| button["action"]["action"].as_str().unwrap().to_owned()));
    }
    taken
}

fn wish_to_build<'a>(buttons: &[&'a Value]) -> Option<&'a Value> {
    buttons.iter().copied().find(|it| it["action"]["action"] == "build" && it["refusal"].is_null())
}

#[test]
fn every_preset_is_played_to_its_end_and_its_record_replays() {
    let (rig, mut taken) = (Rig::new(), BTreeSet::new());
    for (preset, seed) in Preset::ALL.iter().zip(0..) {
        let rules = json!({ "preset": preset.name(), "settings": { "max_rounds": "20" } });
        let mut clients = rig.game(&rules);
        taken.extend(play_at_random(&mut clients, seed));

        let file = rig.get(&format!("/api/tables/{}/record", clients[0].id)).json().to_string();
        let end = record_from_bytes(file.as_bytes()).unwrap().end.outcome.unwrap();
        assert_eq!(clients[0].table["game"]["scene"]["active"], end.winner.index());
    }
    for action in ["throw", "buy", "decline", "bid", "bid_up_to", "mortgage", "lift", "advance"] {
        assert!(taken.contains(action), "{action} is not among {taken:?}");
    }
}

#[test]
fn scarce_buildings_and_cheating_have_working_prompts() {
    let (rig, mut taken) = (Rig::new(), BTreeSet::new());
    let settings =
        json!({ "quick_game": "yes", "houses": "3", "cheating": "yes", "max_rounds": "40" });
    for seed in 0..3 {
        let mut clients = rig.lobby();
        let remove = |name| json!({ "type": "remove", "seat": 2, "name": name });
        let rules =
            json!({ "type": "set_rules", "rules": { "preset": "printed", "settings": settings } });
        for change in [remove("Boot"), remove("Dog"), rules, json!({ "type": "start" })] {
            clients[0].change(&change).unwrap();
        }
        let mut clients = split_the_board(asked_first(clients));
        taken.extend(play_at_random(&mut clients, seed));
    }
    for action in ["build", "sell", "want", "bid_to_build", "dodge_rent", "notice"] {
        assert!(taken.contains(action), "{action} is not among {taken:?}");
    }
}

/// Has two players who hold every deed swap them, so that each has half of the board.
fn split_the_board([mut maker, mut other]: [Client; 2]) -> [Client; 2] {
    let (from, to) = (&maker.you["seats"][0], &other.you["seats"][0]);
    let bundle = |owner: &Value, squares: std::ops::Range<u64>| {
        let deeds = maker.table["game"]["scene"]["deeds"].as_array().unwrap().iter();
        let owned = deeds.filter(|deed| deed["owner"] == *owner).map(|deed| &deed["square"]);
        let moving: Vec<_> = owned.filter(|it| squares.contains(&it.as_u64().unwrap())).collect();
        json!({ "deeds": moving, "cash": 0, "jail_cards": 0 })
    };
    let offer =
        json!({ "from": from, "to": to, "give": bundle(from, 20..40), "take": bundle(to, 0..20) });
    maker.act(&json!({ "action": "propose", "offer": offer })).unwrap();
    other.settle(maker.step());
    other.act(&json!({ "action": "accept" })).unwrap();
    [maker, other]
}

#[test]
fn a_person_who_cannot_pay_can_give_up() {
    let rig = Rig::new();
    let settings = json!({ "quick_game": "yes", "income_tax": "99999", "super_tax": "99999" });
    let mut clients = rig.game(&json!({ "settings": settings }));
    assert!(play_at_random(&mut clients, 0).contains("go_bankrupt"));
}

#[test]
fn the_simple_game_is_played_too() {
    let rig = Rig::new();
    let mut clients = rig.game(&json!({ "edition": "simple", "settings": { "max_rounds": "10" } }));
    assert!(play_at_random(&mut clients, 0).contains("buy"));
}

#[test]
fn a_deal_is_drafted_countered_and_accepted() {
    let rig = Rig::new();
    let [mut maker, mut other] = asked_first(rig.game(&json!({ "preset": "short" })));
    let (from, to) = (maker.you["seats"][0].clone(), other.you["seats"][0].clone());
    let owner = |client: &Client, square: &Value| {
        let deeds = client.table["game"]["scene"]["deeds"].as_array().unwrap();
        deeds.iter().find(|deed| deed["square"] == *square).unwrap()["owner"].clone()
    };
    let deeds = maker.table["game"]["scene"]["deeds"].as_array().unwrap();
    let deed = deeds.iter().find(|deed| deed["owner"] == to).unwrap()["square"].clone();
    let cash = |cash: u32| json!({ "deeds": [], "cash": cash, "jail_cards": 0 });
    let wanted = json!({ "deeds": [deed], "cash": 0, "jail_cards": 0 });
    let draft = |client: &mut Client, offer: Value| {
        client.ask(&json!({ "type": "draft", "offer": offer })).unwrap()["send"].clone()
    };

    let too_much =
        draft(&mut maker, json!({ "from": from, "to": to, "give": cash(9000), "take": wanted }));
    assert!(too_much["refusal"].as_str().unwrap().ends_with("more in cash."));
    let offer =
        draft(&mut maker, json!({ "from": from, "to": to, "give": cash(10), "take": wanted }));
    maker.act(&offer["action"]).unwrap();
    other.settle(maker.step());
    assert_eq!(other.you["prompt"]["offer"]["give"], cash(10));
    let counter =
        draft(&mut other, json!({ "from": to, "to": from, "give": wanted, "take": cash(500) }));
    other.act(&counter["action"]).unwrap();
    maker.settle(other.step());
    maker.act(&json!({ "action": "accept" })).unwrap();
    assert_eq!(owner(&maker, &deed), from);
}

#[test]
fn a_person_who_asks_may_act_between_turns() {
    let rig = Rig::new();
    let [asked, mut other] = asked_first(rig.game(&json!({ "preset": "printed" })));
    let ask = json!({ "type": "ask_to_act", "seat": other.you["may_ask_to_act"][0] });
    other.change(&ask).unwrap();
    assert_eq!(other.change(&ask), refused("not_now"));
    let seat = other.you["seats"][0].clone();
    let is_between_turns = |prompt: &Value| prompt["choices"][0]["label"] == "Done";
    let [acting, _] = play_until([asked, other], is_between_turns);
    assert_eq!(acting.you["prompt"]["seat"], seat);
}

#[test]
fn computers_wait_for_the_pages_unless_somebody_skips() {
    let rig = Rig::new();
    let made = rig.post("/api/tables", &json!({ "start": true })).json();
    let ann = Client::join(rig.address(), made["id"].as_str().unwrap(), made["token"].as_str());
    let mut ann = ann.unwrap();
    ann.change(&json!({ "type": "stand_in", "seat": 0, "on": true })).unwrap();
    ann.change(&json!({ "type": "play_on" })).unwrap();
    let is_a_throw = |beat: &Value| beat["motion"]["type"] == "throw";
    let next_throw = |ann: &mut Client| loop {
        let beats = ann.receive().unwrap()["beats"].as_array().cloned().unwrap_or_default();
        if let Some(throw) = beats.into_iter().find(is_a_throw) {
            break throw["milliseconds"].as_u64().unwrap();
        }
    };
    assert!(next_throw(&mut ann) > 0);
    ann.change(&json!({ "type": "skip" })).unwrap();
    assert_eq!(next_throw(&mut ann), 0);
}

#[test]
fn a_finished_game_is_replayed_round_by_round_and_reviewed() {
    let rig = Rig::with(|options| options.limits.review_time *= 10);
    let mut clients = rig.game(&rounds(3));
    play(&mut clients, usize::MAX);
    let [ann, _] = &clients;
    let get = |what: &str| rig.get(&format!("/api/tables/{}/{what}", ann.id));

    let frames = (1..=3).flat_map(|round| {
        get(&format!("replay/{round}")).json()["frames"].as_array().cloned().unwrap()
    });
    let frames: Vec<Value> = frames.collect();
    let beats = frames.iter().flat_map(|frame| frame["beats"].as_array().unwrap());
    assert_eq!(beats.map(|beat| beat["text"].as_str().unwrap()).collect::<Vec<_>>(), ann.log);
    assert_eq!(frames.last().unwrap()["scene"], ann.table["game"]["scene"]);
    assert_eq!(get("replay/4").status, 404);

    let winner = ann.table["game"]["scene"]["active"].as_u64().unwrap() as usize;
    assert_eq!(get("review").json()["chances"][2][winner], 1.0);
}
