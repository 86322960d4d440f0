//! What no message, hint or download may give away.

use crate::rig::*;

#[test]
fn a_secret_top_bid_reaches_nobody_until_the_game_is_over() {
    let rig = Rig::new();
    let mut clients = rig.game(&rounds(4));
    clients[0].change(&options(true, 0)).unwrap();
    let [mut bidder, other] = play_until(clients, is_a_purchase);
    bidder.act(&json!({ "action": "decline" })).unwrap();
    let mut watcher = rig.watcher(&bidder);
    let top = json!({ "action": "bid_up_to", "amount": 1 });
    bidder
        .change(&json!({ "type": "act", "step": bidder.step(), "action": top, "amount": 1137 }))
        .unwrap();

    let mut clients = [bidder, other];
    let rival = next_asked(&mut clients).unwrap();
    assert!(!rival.you["prompt"]["bids"][0].is_null(), "the auction is still open");
    let mut told = vec![rival.ask(&json!({ "type": "hint" })).unwrap(), rival.you.clone()];
    while watcher.step() < rival.step() {
        told.push(watcher.receive().unwrap());
    }
    for download in ["record", "review", "replay/1"] {
        let response = rig.get(&format!("/api/tables/{}/{download}", watcher.id));
        assert_eq!(response.status, 409, "{download}");
    }
    told.push(rig.get(&format!("/api/tables/{}/invitation", watcher.id)).json());
    let told = Value::from(told).to_string();
    for secret in ["1137", "1,137", &clients[0].token, &clients[1].token] {
        assert!(!told.contains(secret), "{secret}");
    }

    play(&mut clients, usize::MAX);
    assert!(rig.get(&format!("/api/tables/{}/record", watcher.id)).text.contains(":1137"));
}

#[test]
fn hints_wait_for_the_hosts_leave() {
    let rig = Rig::new();
    let [mut ann, _bo] = play_until(rig.game(&json!({})), |prompt| prompt["seat"] == 0);
    assert_eq!(ann.ask(&json!({ "type": "hint" })), refused("not_now"));
    ann.change(&options(true, 0)).unwrap();
    assert!(
        ann.ask(&json!({ "type": "hint" })).unwrap()[1]["text"].as_str().unwrap().contains('%')
    );
}

#[test]
fn a_seed_fixes_every_game_and_every_table_shows_it() {
    let rig = Rig::new();
    let games = [(); 2].map(|()| {
        let mut clients = rig.game(&json!({}));
        play(&mut clients, 12);
        assert_eq!(clients[1].table["seed"], "7");
        clients[1].log.clone()
    });
    assert_eq!(games[0], games[1]);
}

#[test]
fn without_a_seed_even_a_copy_of_the_database_does_not_foretell_the_dice() {
    let mut rig = Rig::with(|options| options.seed = None);
    let clients = rig.game(&json!({}));
    assert!(clients[0].table["seed"].is_null());
    rig.stop();
    let file = rig.options.data_dir.join("tables.sqlite");
    let copy = std::fs::read(&file).unwrap();
    assert!(!String::from_utf8_lossy(&copy).contains(&clients[0].token));

    let futures = [(); 2].map(|()| {
        rig.stop();
        std::fs::write(&file, &copy).unwrap();
        rig.restart();
        let mut clients = clients.each_ref().map(|client| rig.again(client));
        play(&mut clients, 30);
        clients[0].log.clone()
    });
    assert_ne!(futures[0], futures[1]);
}
