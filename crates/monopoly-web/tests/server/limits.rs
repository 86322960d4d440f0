//! Each limit, and its refusal.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use monopoly_web::Rate;

use crate::rig::*;

const THREE_AN_HOUR: Rate = Rate { burst: 3, interval: Duration::from_hours(1) };

fn goodbye(client: &mut Client) -> String {
    std::iter::repeat_with(|| client.receive()).find_map(Result::err).unwrap()
}

#[test]
fn watchers_never_keep_a_player_from_his_seat() {
    let rig = Rig::with(|options| (options.limits.watchers, options.limits.windows) = (1, 2));
    let ann = Client::host(rig.address(), "Ann");
    let _watching = rig.watcher(&ann);
    assert_eq!(Client::join(rig.address(), &ann.id, None).err().unwrap(), "full");
    let _second_window = rig.again(&ann);
    assert_eq!(Client::join(rig.address(), &ann.id, Some(&ann.token)).err().unwrap(), "full");
}

#[test]
fn connections_are_limited() {
    let rig = Rig::with(|options| options.limits.connections = 3);
    let ann = Client::host(rig.address(), "Ann");
    let _watching = [(); 2].map(|()| rig.watcher(&ann));
    assert_eq!(Client::join(rig.address(), &ann.id, None).err().unwrap(), "full");

    let rig = Rig::with(|options| options.limits.connections = 1);
    let [_silent, mut one_too_many] = [(); 2].map(|()| TcpStream::connect(rig.address()).unwrap());
    let mut answer = String::new();
    one_too_many.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("too many connections"));
}

#[test]
fn a_large_message_or_request_is_refused() {
    let rig = Rig::new();
    let (mut ann, name) = (Client::host(rig.address(), "Ann"), "x".repeat(9000));
    ann.send(json!({ "type": "ping", "name": name }).to_string());
    assert_eq!(goodbye(&mut ann), "too_large");
    assert_eq!(rig.post("/api/tables", &json!({ "name": name.repeat(8) })).status, 413);
}

#[test]
fn messages_requests_and_new_tables_each_have_a_rate() {
    let rig = Rig::with(|options| options.limits.messages = THREE_AN_HOUR);
    let mut ann = Client::host(rig.address(), "Ann");
    (0..2).for_each(|_| drop(ann.ask(&json!({ "type": "ping" })).unwrap()));
    ann.send(json!({ "type": "ping" }).to_string());
    assert_eq!(goodbye(&mut ann), "too_fast");

    let rig = Rig::with(|options| options.limits.requests = THREE_AN_HOUR);
    assert_eq!([(); 4].map(|()| rig.get("/api/tables/x/record").status), [404, 404, 404, 429]);

    let rig = Rig::with(|options| options.limits.new_tables = THREE_AN_HOUR);
    assert_eq!([(); 4].map(|()| rig.post("/api/tables", &json!({})).status), [200, 200, 200, 429]);
}

#[test]
fn visitors_behind_a_trusted_proxy_each_have_their_own_rate() {
    for (proxy, last) in [("127.0.0.1", 200), ("192.0.2.1", 429)] {
        let rig = Rig::with(|options| {
            options.limits.new_tables = THREE_AN_HOUR;
            options.trusted_proxies = vec![proxy.parse().unwrap()];
        });
        // The first address is the visitor's own invention.
        let statuses = [(1, 7), (2, 7), (3, 7), (4, 7), (4, 8)].map(|(claimed, real)| {
            let head =
                format!("POST /api/tables\nX-Forwarded-For: 192.0.2.{claimed}, 192.0.2.{real}");
            http(rig.address(), &head, "{}").status
        });
        assert_eq!(statuses, [200, 200, 200, 429, last]);
    }
}

#[test]
fn an_analysis_stops_when_its_client_leaves() {
    let rig = Rig::with(|options| {
        (options.limits.thinkers, options.limits.analysis_time) = (1, Duration::from_hours(1));
    });
    // Nobody can go bankrupt, so every play-out runs to its horizon.
    let mut endless = crate::analysis::layout();
    (0..2).for_each(|player| endless["players"][player]["cash"] = json!(1_000_000_000));
    let body = endless.to_string();
    let head =
        format!("POST /api/analysis HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}", body.len());
    // This one is refused at once: as busy, or else as impossible.
    endless["round"] = json!(0);
    let soon_gives = |status| {
        let asks = (0..200).inspect(|_| std::thread::sleep(Duration::from_millis(50)));
        asks.map(|_| rig.post("/api/analysis", &endless).status).any(|given| given == status)
    };
    let mut leaving = TcpStream::connect(rig.address()).unwrap();
    write!(leaving, "{head}\r\n\r\n{body}").unwrap();
    assert!(soon_gives(503));
    drop(leaving);
    assert!(soon_gives(400));
}

#[test]
fn thinking_is_limited_and_holds_up_no_game() {
    let rig = Rig::with(|options| {
        (options.limits.thinkers, options.limits.hint_time) = (1, Duration::from_hours(1));
    });
    let [mut thinking, mut playing] = [(); 2].map(|()| {
        let mut clients = rig.game(&json!({}));
        clients[0].change(&options(true, 0)).unwrap();
        play_until(clients, is_a_purchase)
    });
    // One of the two goes on thinking until its connection is dropped.
    (0..2).for_each(|_| thinking[0].send(json!({ "type": "hint" }).to_string()));
    assert_eq!(thinking[0].reply()["refusal"]["code"], "full");
    assert_eq!(playing[0].ask(&json!({ "type": "hint" })), refused("full"));
    play(&mut playing, 5);
    play(&mut thinking, 5);
}

#[test]
fn a_review_that_takes_too_long_is_given_up() {
    let rig = Rig::with(|options| options.limits.review_time = Duration::ZERO);
    let mut clients = rig.game(&rounds(15));
    play(&mut clients, usize::MAX);
    assert_eq!(rig.get(&format!("/api/tables/{}/review", clients[0].id)).status, 503);
}

#[test]
fn a_client_that_reads_nothing_is_dropped_and_holds_up_nobody() {
    let rig = Rig::new();
    let mut ann = Client::host(rig.address(), "Ann");
    let _asleep = rig.watcher(&ann);
    ann.ask(&json!({ "type": "ping" })).unwrap();
    // Each change of rules sends everyone a whole board.
    let mut editions = ["usa", "france"].into_iter().cycle().take(5000);
    while ann.table["watchers"] == 1 {
        let rules = json!({ "edition": editions.next().expect("the watcher is dropped by now") });
        ann.change(&json!({ "type": "set_rules", "rules": rules })).unwrap();
    }
}

#[test]
fn a_game_of_too_many_moves_is_brought_to_an_end() {
    let rig = Rig::with(|options| options.limits.moves = 1);
    let mut ann = Client::host(rig.address(), "Ann");
    ann.change(&options(false, 0)).unwrap();
    ann.change(&json!({ "type": "start" })).unwrap();
    if ann.is_asked() {
        ann.act(&ann.first_choice()).unwrap();
    }
    while !ann.is_over() {
        ann.receive().unwrap();
    }
    assert!(ann.log.iter().any(|line| line.starts_with("Time is up: round")));
}
