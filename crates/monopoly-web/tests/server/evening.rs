//! What goes wrong at a real table: dead phones, new devices, bedtime and second thoughts.

use std::time::Duration;

use crate::analysis::layout;
use crate::rig::*;

/// A server at which whoever has no connection is away at once.
fn impatient() -> Rig {
    Rig::with(|options| options.limits.away_time = Duration::ZERO)
}

fn of_type(kind: &str) -> Value {
    json!({ "type": kind })
}

fn stand_in(seat: u8) -> Value {
    json!({ "type": "stand_in", "seat": seat, "on": true })
}

fn ask_for(seat: u8) -> Value {
    json!({ "type": "ask_for_seat", "seat": seat })
}

fn admit(code: &Value, agrees: bool) -> Value {
    json!({ "type": "admit", "code": code, "agrees": agrees })
}

fn take_back(agrees: bool) -> Value {
    json!({ "type": "take_back", "agrees": agrees })
}

fn key_of(client: &mut Client) -> Value {
    let link = client.ask(&of_type("private_link")).unwrap()["link"].clone();
    json!({ "type": "use_key", "key": link.as_str().unwrap().split_once("#seat=").unwrap().1 })
}

#[test]
fn hosting_passes_to_someone_present_until_the_host_is_back() {
    let rig = impatient();
    let [ann, mut bo] = rig.lobby();
    let (mut watcher, token) = (rig.watcher(&ann), ann.token.clone());
    assert_eq!(bo.change(&of_type("start")), refused("not_yours"));
    drop(ann);
    bo.until(|bo| bo.you["is_host"] == true);
    assert_eq!(watcher.change(&of_type("start")), refused("not_yours"));
    let evict = json!({ "type": "remove", "seat": 0, "name": "Ann" });
    assert_eq!(bo.change(&evict), refused("not_yours"));
    bo.change(&of_type("start")).unwrap();

    let ann = Client::join(rig.address(), &bo.id, Some(&token)).unwrap();
    bo.until(|bo| bo.you["is_host"] == false);
    assert_eq!((&ann.you["is_host"], &ann.you["seats"]), (&json!(true), &json!([0])));
}

#[test]
fn a_player_who_is_away_or_idle_can_be_given_a_stand_in_until_they_are_back() {
    let rig = impatient();
    let [ann, mut bo] = rig.at(&layout());
    let (mut watcher, token) = (rig.watcher(&ann), ann.token.clone());
    assert_eq!(bo.change(&stand_in(0)), refused("not_yours"));
    drop(ann);
    bo.until(|bo| bo.you["may_stand_in_for"] == 0);
    assert_eq!(watcher.change(&stand_in(0)), refused("not_yours"));
    bo.change(&stand_in(0)).unwrap();
    bo.until(Client::is_asked);
    let ann = Client::join(rig.address(), &bo.id, Some(&token)).unwrap();
    assert_eq!(ann.table["seats"][0]["has_stand_in"], false);

    let rig = Rig::with(|options| options.limits.idle_time = Duration::from_millis(50));
    let [_ann, mut bo] = rig.at(&layout());
    bo.until(|bo| bo.you["may_stand_in_for"] == 0);
    bo.change(&stand_in(0)).unwrap();
}

#[test]
fn the_shared_link_takes_no_seat_and_changes_nothing() {
    let rig = impatient();
    let [ann, bo] = rig.at(&layout());
    let mut watcher = rig.watcher(&ann);
    drop((ann, bo));
    watcher.until(|it| it.table["game"]["halt"] == "unattended");
    watcher.change(&ask_for(0)).unwrap();
    let (before, step) = (watcher.table.clone(), watcher.step());
    let own_code = watcher.you["claim"][1].clone();
    for change in [
        json!({ "type": "act", "step": step, "action": { "action": "throw" } }),
        json!({ "type": "raise_money", "step": step }),
        json!({ "type": "lift_received", "step": step, "deeds": [] }),
        json!({ "type": "sit", "name": "Eve", "seat": 0 }),
        json!({ "type": "set_look", "seat": 0, "look": { "colour": 3 } }),
        json!({ "type": "use_key", "key": watcher.token }),
        json!({ "type": "use_key", "key": watcher.id }),
        json!({ "type": "add_key", "key": watcher.token }),
        json!({ "type": "pause", "on": true }),
        json!({ "type": "ask_to_act", "seat": 0 }),
        options(true, 1),
        stand_in(0),
        admit(&own_code, true),
        take_back(true),
        of_type("skip"),
        of_type("play_on"),
        of_type("stop"),
    ] {
        assert!(watcher.change(&change).is_err(), "{change}");
        assert_eq!(rig.watcher(&watcher).change(&change).ok(), None, "{change}");
    }
    assert_eq!(watcher.ask(&of_type("private_link")), refused("not_yours"));
    let after = rig.again(&watcher);
    assert_eq!((&after.table["game"], &after.you["seats"]), (&before["game"], &json!([])));
}

#[test]
fn nobody_can_ask_for_a_seat_where_anyone_can_sit_down_and_agree() {
    let rig = impatient();
    let [ann, _bo] = rig.lobby();
    assert_eq!(rig.watcher(&ann).change(&ask_for(0)), refused("not_now"));
}

#[test]
fn a_private_link_opens_its_own_seats_at_its_own_table_for_good() {
    let mut rig = Rig::new();
    let [mut ann, mut bo] = rig.at(&layout());
    let key = key_of(&mut ann);
    assert!(key == key_of(&mut ann) && key != key_of(&mut bo) && key["key"] != ann.token);
    assert_eq!(Client::host(rig.address(), "Cy").change(&key), refused("not_yours"));

    rig.restart();
    let mut tablet = rig.watcher(&ann);
    tablet.change(&key).unwrap();
    assert_eq!((&tablet.you["seats"], &tablet.you["is_host"]), (&json!([0]), &json!(true)));
    assert!(rig.again(&ann).is_asked(), "the first device keeps the seat");
    tablet.act(&json!({ "action": "throw" })).unwrap();
}

#[test]
fn a_seat_is_asked_of_its_own_player_or_if_they_are_away_of_any() {
    let rig = impatient();
    let [mut ann, mut bo] = rig.at(&layout());
    let mut phone = rig.watcher(&ann);
    for _ in 0..2 {
        phone.change(&ask_for(0)).unwrap();
        let code = phone.you["claim"][1].clone();
        assert_eq!(bo.change(&admit(&code, true)), refused("not_yours"));
        ann.change(&admit(&code, false)).unwrap();
    }
    assert_eq!(phone.change(&ask_for(0)), refused("not_now"));

    let mut phone = rig.watcher(&ann);
    drop(ann);
    phone.change(&ask_for(0)).unwrap();
    bo.until(|bo| bo.you["claim_to_answer"] == phone.you["claim"]);
    bo.change(&admit(&phone.you["claim"][1], true)).unwrap();
    phone.until(Client::is_asked);
}

#[test]
fn a_late_friend_takes_over_a_computer_and_keeps_it_through_a_restart() {
    let mut rig = Rig::new();
    let [mut ann, bo] = rig.game(&json!({}));
    let mut cy = rig.watcher(&ann);
    cy.change(&ask_for(2)).unwrap();
    ann.change(&admit(&cy.you["claim"][1], true)).unwrap();
    rig.restart();
    let mut clients = [&ann, &bo, &cy].map(|client| rig.again(client));
    let asked = (0..40).map(|_| {
        let client = next_asked(&mut clients).unwrap();
        let seat = client.you["prompt"]["seat"].clone();
        client.act(&client.first_choice()).map(|()| seat).unwrap()
    });
    assert!({ asked }.any(|seat| seat == 2));
}

#[test]
fn stand_ins_alone_play_on_only_when_a_player_says_so() {
    let rig = Rig::new();
    let [mut ann, mut bo] = rig.game(&rounds(3));
    bo.change(&stand_in(1)).unwrap();
    ann.change(&stand_in(0)).unwrap();
    assert_eq!(ann.table["game"]["halt"], "unattended");
    std::thread::sleep(Duration::from_millis(100));
    assert_eq!(rig.again(&ann).step(), ann.step());
    bo.change(&of_type("play_on")).unwrap();
    bo.until(Client::is_over);
}

#[test]
fn a_paused_game_takes_no_move_even_after_a_restart() {
    let (mut rig, throw) = (Rig::new(), json!({ "action": "throw" }));
    let [mut ann, mut bo] = rig.at(&layout());
    let pause = |on: bool| json!({ "type": "pause", "on": on });
    ann.change(&options(false, 60)).unwrap();
    assert_eq!(bo.change(&pause(true)), refused("not_yours"));
    ann.change(&pause(true)).unwrap();
    assert!(ann.table["game"]["seconds_to_decide"].is_null());
    rig.restart();
    let mut ann = rig.again(&ann);
    assert_eq!(ann.act(&throw), refused("not_now"));
    ann.change(&pause(false)).unwrap();
    ann.act(&throw).unwrap();
}

#[test]
fn the_host_ends_the_game_and_the_richest_wins_with_a_record_and_a_review() {
    let mut rig = Rig::new();
    let [mut ann, mut bo] = rig.at(&layout());
    assert_eq!(bo.change(&of_type("stop")), refused("not_yours"));
    ann.change(&of_type("stop")).unwrap();
    rig.restart();
    assert!(
        rig.again(&bo).table["game"]["status"].as_str().unwrap().contains("Ann is the richest")
    );
    let get = |part: &str| rig.get(&format!("/api/tables/{}/{part}", ann.id)).json();
    assert_eq!(get("record")["end"]["outcome"]["ending"], "stopped");
    assert_eq!(get("review")["chances"], json!([[1.0, 0.0]]));
    assert_eq!(get("moment/1")["deeds"].as_array().unwrap().len(), 3);
}

#[test]
fn a_move_is_taken_back_when_everyone_agrees_and_no_dice_have_been_seen() {
    let (mut rig, sell) = (Rig::new(), json!({ "action": "sell", "square": 39 }));
    let [mut ann, mut bo] = rig.at(&layout());
    let cash = |client: &Client| client.table["game"]["scene"]["players"][0]["money"].clone();
    ann.act(&sell).unwrap();
    assert_eq!(ann.change(&take_back(true)), refused("not_now"));
    let mut allowed = options(false, 0);
    allowed["options"]["take_backs"] = true.into();
    ann.change(&allowed).unwrap();
    assert_eq!(bo.change(&take_back(true)), refused("not_now"), "it was not his move");
    for (agrees, left) in [(false, 3100), (true, 3000)] {
        ann.change(&take_back(true)).unwrap();
        assert_eq!(cash(&ann), 3100, "a hotel on Mayfair sells for half of 200");
        bo.change(&take_back(agrees)).unwrap();
        assert_eq!((cash(&bo), &bo.table["game"]["halt"]), (json!(left), &Value::Null));
    }

    rig.restart();
    let mut ann = rig.again(&ann);
    assert_eq!(cash(&ann), 3000);
    ann.act(&json!({ "action": "throw" })).unwrap();
    assert_eq!(ann.change(&take_back(true)), refused("not_now"));
}

#[test]
fn a_rematch_is_kept_as_long_as_a_game() {
    let rig = Rig::with(|options| options.limits.lobby_life = Duration::from_secs(60));
    let [mut ann, _bo] = rig.at(&layout());
    ann.change(&of_type("stop")).unwrap();
    let id = ann.ask(&of_type("rematch")).unwrap();
    let next = Client::join(rig.address(), id.as_str().unwrap(), Some(&ann.token)).unwrap();
    let expires = |client: &Client| client.table["expires"].as_i64().unwrap();
    assert!((expires(&next) - expires(&ann)).abs() < 60_000);
}

#[test]
fn tokens_and_colours_are_chosen_and_never_shared() {
    let rig = Rig::new();
    let [mut ann, mut bo] = rig.lobby();
    let look = |seat: u8, look: Value| json!({ "type": "set_look", "seat": seat, "look": look });
    ann.change(&look(0, json!({ "token": "★", "colour": 2 }))).unwrap();
    assert_eq!(bo.change(&look(1, json!({ "colour": 2 }))), refused("not_now"));
    assert_eq!(bo.change(&look(1, json!({ "token": "<" }))), refused("malformed"));
    let seats = ann.table["seats"].as_array().unwrap();
    assert_eq!(Value::from_iter(seats.iter().map(|it| it["colour"].clone())), json!([2, 1, 0, 3]));
    assert_eq!(seats[0]["letter"], "★");
}

#[test]
fn new_tables_play_the_printed_rules_unless_the_server_has_a_game_of_its_own() {
    for has_own_game in [false, true] {
        let rig = Rig::with(|options| options.has_own_game = has_own_game);
        let mut ann = Client::host(rig.address(), "Ann");
        ann.change(&of_type("start")).unwrap();
        ann.change(&of_type("stop")).unwrap();
        let record = rig.get(&format!("/api/tables/{}/record", ann.id)).text;
        assert!(record.contains(&format!(r#""act_between_turns":{}"#, !has_own_game)));
    }
}
