//! Who may sit, choose and act.

use crate::rig::*;

fn names(client: &Client) -> Vec<&str> {
    let seats = client.table["seats"].as_array().unwrap();
    seats.iter().map(|seat| seat["name"].as_str().unwrap()).collect()
}

fn sit(client: &mut Client, name: &str) -> Result<(), String> {
    client.change(&json!({ "type": "sit", "name": name }))
}

#[test]
fn people_take_the_computers_places_and_then_new_ones_up_to_eight() {
    let rig = Rig::new();
    let [ann, mut bo] = rig.lobby();
    assert_eq!(names(&ann), ["Ann", "Bo", "Boot", "Dog"]);
    for name in ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"] {
        sit(&mut bo, name).unwrap();
    }
    assert_eq!(bo.you["seats"], json!([1, 2, 3, 4, 5, 6, 7]));
    assert_eq!(sit(&mut bo, "Ivy"), refused("full"));
}

#[test]
fn a_name_stays_as_it_was_typed_unless_it_is_taken_long_invisible_or_has_controls() {
    let rig = Rig::new();
    let [_, mut bo] = rig.lobby();
    for bad in [
        "ANN",
        "Twenty-one characters",
        "Cy\u{1b}[2J",
        "Cy\u{202e}",
        "\u{200b}",
        "\u{3164}",
        "A\u{ad}nn\u{2060}",
    ] {
        assert_eq!(sit(&mut bo, bad), refused("malformed"), "{bad:?}");
    }
    sit(&mut bo, "  <b>\"Cy\"</b>\t& co ").unwrap();
    assert_eq!(names(&bo)[2], "<b>\"Cy\"</b> & co");
}

#[test]
fn only_the_host_arranges_the_table_and_only_before_the_game() {
    let rig = Rig::new();
    let [mut ann, mut bo] = rig.lobby();
    let changes = [
        json!({ "type": "add_computer" }),
        json!({ "type": "set_level", "seat": 2, "level": "hard" }),
        json!({ "type": "set_rules", "rules": { "edition": "usa" } }),
        json!({ "type": "remove", "seat": 3, "name": "Dog" }),
        json!({ "type": "start" }),
    ];
    for change in changes.iter().chain([&options(true, 0)]) {
        assert_eq!(bo.change(change), refused("not_yours"), "{change}");
    }
    changes.iter().for_each(|change| ann.change(change).unwrap());
    for change in &changes {
        assert_eq!(ann.change(change), refused("not_now"), "{change}");
    }
    assert_eq!(sit(&mut rig.watcher(&ann), "Late"), refused("not_now"));
}

#[test]
fn a_double_tap_removes_one_seat_and_two_always_remain() {
    let rig = Rig::new();
    let [mut ann, mut bo] = rig.lobby();
    let remove = |seat: u8, name: &str| json!({ "type": "remove", "seat": seat, "name": name });
    ann.change(&remove(2, "Boot")).unwrap();
    assert_eq!(ann.change(&remove(2, "Boot")), refused("stale"));
    ann.change(&remove(2, "Dog")).unwrap();
    bo.change(&remove(1, "Bo")).unwrap();
    assert_eq!(names(&bo), ["Ann", "Ship"]);
    assert_eq!(ann.change(&remove(1, "Ship")), refused("not_now"));
}

#[test]
fn rules_that_make_no_game_are_refused() {
    let rig = Rig::new();
    let [mut ann, _] = rig.lobby();
    for rules in [
        json!({ "edition": "mars" }),
        json!({ "preset": "long" }),
        json!({ "settings": { "dice_sides": "1" } }),
        json!({ "settings": { "go_salry": "1" } }),
    ] {
        assert_eq!(
            ann.change(&json!({ "type": "set_rules", "rules": rules })),
            refused("malformed")
        );
    }
}

#[test]
fn nobody_can_act_for_another_seat() {
    let rig = Rig::new();
    let [mut asked, other] = asked_first(rig.game(&json!({ "preset": "printed" })));
    let (seat, step) = (asked.you["prompt"]["seat"].clone(), asked.step());
    let nothing = json!({ "deeds": [], "cash": 0, "jail_cards": 0 });
    let offer = json!({ "from": seat, "to": 2, "give": nothing, "take": nothing });
    let with_made_up_token = Client::join(rig.address(), &asked.id, Some(&"0".repeat(32))).unwrap();
    for mut intruder in [other, rig.watcher(&asked), with_made_up_token] {
        assert!(!intruder.is_asked());
        assert_eq!(intruder.act(&asked.first_choice()), refused("not_yours"));
        for kind in ["stand_in", "ask_to_act"] {
            let change = json!({ "type": kind, "seat": seat, "on": true });
            assert_eq!(intruder.change(&change), refused("not_yours"));
        }
        for kind in ["draft", "hint"] {
            assert_eq!(
                intruder.ask(&json!({ "type": kind, "offer": offer })),
                refused("not_yours")
            );
        }
    }
    assert_eq!(rig.watcher(&asked).change(&json!({ "type": "skip" })), refused("not_yours"));
    assert_eq!(rig.again(&asked).step(), step);
    asked.act(&asked.first_choice()).unwrap();
}

#[test]
fn a_double_tap_buys_nothing_twice() {
    let rig = Rig::new();
    let [mut buyer, _other] = play_until(rig.game(&json!({})), is_a_purchase);
    let buy = json!({ "type": "act", "step": buyer.step(), "action": { "action": "buy" } });
    let mut second_window = rig.again(&buyer);
    buyer.change(&buy).unwrap();
    assert_eq!(buyer.change(&buy), refused("stale"));
    assert_eq!(second_window.change(&buy), refused("stale"));
}

#[test]
fn an_illegal_action_is_refused_with_its_reason() {
    let rig = Rig::new();
    let [mut asked, _other] = asked_first(rig.game(&json!({})));
    let action = json!({ "action": "mortgage", "square": 39 });
    let change = json!({ "type": "act", "step": asked.step(), "action": action });
    asked.send(json!({ "id": 5, "type": "change", "change": change }).to_string());
    let refusal =
        json!({ "code": "illegal", "message": "Mayfair does not belong to that player." });
    assert_eq!(asked.reply(), json!({ "type": "reply", "id": 5, "refusal": refusal }));
    assert_eq!(asked.act(&json!({ "action": "mortgage" })), refused("malformed"));
}

#[test]
fn a_computer_stands_in_when_the_clock_runs_out_until_the_person_is_back() {
    let rig = Rig::new();
    let [mut ann, bo] = play_until(rig.game(&json!({})), |prompt| prompt["seat"] == 0);
    drop(bo.socket);
    ann.change(&options(false, 1)).unwrap();
    while ann.table["seats"][1]["has_stand_in"] == false {
        ann.receive().unwrap();
        // She may be too slow as well, on a busy machine.
        if ann.table["seats"][0]["has_stand_in"] == true {
            ann.change(&json!({ "type": "stand_in", "seat": 0, "on": false })).unwrap();
        }
        while ann.is_asked() && ann.act(&ann.first_choice()).is_ok() {}
    }
    assert!(ann.log.contains(&"A computer stands in for Bo.".into()));
    ann.change(&options(false, 0)).unwrap();

    let bo = Client::join(rig.address(), &bo.id, Some(&bo.token)).unwrap();
    assert_eq!(
        (&bo.you["seats"], &bo.table["seats"][1]["has_stand_in"]),
        (&json!([1]), &json!(false))
    );
    assert_eq!(bo.log.last().unwrap(), "Bo is back.");
}

#[test]
fn a_rematch_has_the_same_seats_at_one_new_table() {
    let (rig, rematch) = (Rig::new(), json!({ "type": "rematch" }));
    let mut clients = rig.game(&rounds(2));
    assert_eq!(clients[0].ask(&rematch), refused("not_now"));
    play(&mut clients, usize::MAX);
    let [mut ann, mut bo] = clients;
    assert_eq!(rig.watcher(&ann).ask(&rematch), refused("not_yours"));
    let id = bo.ask(&rematch).unwrap();
    assert_eq!(ann.ask(&rematch).unwrap(), id);

    let again = Client::join(rig.address(), id.as_str().unwrap(), Some(&ann.token)).unwrap();
    assert_eq!((names(&again), &again.you["seats"]), (names(&ann), &json!([0])));
    assert!(again.table["game"].is_null());
}
