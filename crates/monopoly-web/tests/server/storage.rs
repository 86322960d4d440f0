//! Tables in the database.

use std::fs;
use std::time::Duration;

use monopoly_web::{Options, Server, back_up};
use rusqlite::Connection;

use crate::rig::*;

fn database(options: &Options) -> Connection {
    Connection::open(options.data_dir.join("tables.sqlite")).unwrap()
}

fn why_it_cannot_start(options: &Options) -> String {
    Server::start(options.clone()).err().unwrap().to_string()
}

#[test]
fn a_game_goes_on_after_restarts_exactly_as_it_would_have() {
    let mut rig = Rig::new();
    let rules =
        json!({ "preset": "printed", "settings": { "quick_game": "yes", "max_rounds": "12" } });
    let record = |rig: &Rig, id: &str| rig.get(&format!("/api/tables/{id}/record")).json();
    let mut undisturbed = rig.game(&rules);
    play(&mut undisturbed, usize::MAX);

    let mut clients = rig.game(&rules);
    while !clients[0].is_over() {
        play(&mut clients, 3);
        rig.restart();
        let again = clients.each_ref().map(|client| rig.again(client));
        assert_eq!(
            (&again[0].table["game"], &again[0].you),
            (&clients[0].table["game"], &clients[0].you)
        );
        assert_eq!(again[0].log.last(), clients[0].log.last());
        clients = again;
    }
    assert_eq!(record(&rig, &clients[0].id), record(&rig, &undisturbed[0].id));
}

#[test]
fn an_action_that_cannot_be_stored_is_refused_and_undone() {
    let mut rig = Rig::new();
    let [buyer, _] = play_until(rig.game(&json!({})), is_a_purchase);
    rig.stop();
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON moves WHEN new.move LIKE '%\"buy\"%'
                 BEGIN SELECT raise(ABORT, 'the disk is full'); END";
    database(&rig.options).execute_batch(fault).unwrap();
    rig.restart();

    let mut again = rig.again(&buyer);
    assert_eq!(again.act(&json!({ "action": "buy" })), refused("failed"));
    assert_eq!(rig.again(&buyer).table["game"], buyer.table["game"]);
    again.act(&json!({ "action": "decline" })).unwrap();
}

#[test]
fn a_timed_game_keeps_its_clock_and_ends_when_that_runs_out() {
    let mut rig = Rig::new();
    let clients = rig.game(&json!({ "preset": "timed" }));
    assert!(clients[0].table["game"]["seconds_to_play"].as_u64().unwrap() > 80 * 60);
    rig.stop();
    let a_second_left = "UPDATE tables SET progress = json_set(progress, '$.seconds_played', 5399)";
    database(&rig.options).execute(a_second_left, []).unwrap();
    rig.restart();

    let mut clients = clients.each_ref().map(|client| rig.again(client));
    while !clients[0].log.iter().any(|line| line == "Time is up: round 1 is the last.") {
        clients[0].receive().unwrap();
    }
    play(&mut clients, usize::MAX);
    assert_eq!(clients[0].table["game"]["round"], 1);
}

#[test]
fn a_damaged_table_is_refused_and_the_others_open() {
    let mut rig = Rig::new();
    let ([damaged, _], [sound, _]) = (rig.game(&json!({})), rig.game(&json!({})));
    rig.stop();
    database(&rig.options)
        .execute("UPDATE tables SET progress = '{' WHERE id = ?", [&damaged.id])
        .unwrap();
    rig.restart();
    assert_eq!(Client::join(rig.address(), &damaged.id, None).err().unwrap(), "failed");
    assert_eq!(rig.again(&sound).table["game"], sound.table["game"]);
}

#[test]
fn an_idle_table_expires_and_makes_room_for_another() {
    let mut rig = Rig::with(|options| options.limits.tables = 1);
    let [ann, _] = rig.lobby();
    assert_eq!(rig.post("/api/tables", &json!({})).status, 503);
    rig.options.limits.lobby_life = Duration::ZERO;
    rig.restart();
    rig.again(&ann).change(&json!({ "type": "add_computer" })).unwrap();
    assert_eq!(rig.post("/api/tables", &json!({})).status, 200);
    rig.restart();
    assert_eq!(Client::join(rig.address(), &ann.id, Some(&ann.token)).err().unwrap(), "not_found");
}

#[test]
fn a_database_that_is_in_use_newer_or_something_else_is_refused_and_left_alone() {
    let mut rig = Rig::new();
    assert!(why_it_cannot_start(&rig.options).contains("another server is using"));
    rig.stop();
    let file = rig.options.data_dir.join("tables.sqlite");
    for (pragma, reason) in
        [("user_version", "newer release"), ("application_id", "another program")]
    {
        database(&rig.options).pragma_update(None, pragma, 99).unwrap();
        let before = fs::read(&file).unwrap();
        assert!(why_it_cannot_start(&rig.options).contains(reason));
        assert!(fs::read(&file).unwrap() == before);
    }
    fs::write(&file, "A shopping list. ".repeat(100)).unwrap();
    assert!(why_it_cannot_start(&rig.options).contains("not a database"));
}

#[test]
fn the_main_file_alone_holds_every_game_once_the_server_is_idle() {
    let (rig, mut restored) = (Rig::new(), Rig::new());
    let [ann, _] = rig.game(&json!({}));
    let holds_the_game = (0..50).any(|_| {
        std::thread::sleep(Duration::from_millis(300));
        restored.stop();
        let [from, to] = [&rig, &restored].map(|it| it.options.data_dir.join("tables.sqlite"));
        fs::copy(from, to).unwrap();
        Server::start(restored.options.clone()).is_ok_and(|server| {
            let again = Client::join(server.addresses().socket(), &ann.id, None);
            again.is_ok_and(|again| again.table["game"] == ann.table["game"])
        })
    });
    assert!(holds_the_game);
}

#[test]
fn a_backup_of_a_running_server_opens_whole_and_replaces_nothing() {
    let (rig, mut restored) = (Rig::new(), Rig::new());
    let mut clients = rig.game(&json!({}));
    play(&mut clients, 5);
    restored.stop();
    let (folder, copy) = (&rig.options.data_dir, restored.options.data_dir.join("tables.sqlite"));
    assert!(back_up(folder, &copy).unwrap_err().to_string().contains("exists already"));
    fs::remove_file(&copy).unwrap();
    let nothing = back_up(&restored.options.data_dir, &copy).unwrap_err();
    assert!(nothing.to_string().contains("there is no tables.sqlite"));
    back_up(folder, &copy).unwrap();
    restored.restart();
    assert_eq!(restored.again(&clients[0]).table["game"], clients[0].table["game"]);
    play(&mut clients, 5);
}

#[cfg(unix)]
#[test]
fn the_database_is_private_even_if_it_was_not() {
    use std::os::unix::fs::PermissionsExt;
    let mut rig = Rig::new();
    let folder = rig.options.data_dir.clone();
    let modes = || {
        let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().metadata().unwrap());
        Vec::from_iter(files.map(|file| file.permissions().mode() & 0o777))
    };
    back_up(&folder, &folder.join("copy")).unwrap();
    assert_eq!(modes(), [0o600; 5]);
    rig.stop();
    fs::set_permissions(folder.join("tables.sqlite"), PermissionsExt::from_mode(0o644)).unwrap();
    rig.restart();
    assert_eq!(modes(), [0o600; 5]);
}

#[test]
fn a_record_of_several_pages_downloads_as_the_library_writes_it() {
    let rig = Rig::new();
    let mut ann = Client::host(rig.address(), r#""moves":[]"#);
    let rules = json!({ "settings": { "max_rounds": "300", "initial_cash": "1000000" } });
    ann.change(&json!({ "type": "set_rules", "rules": rules })).unwrap();
    ann.change(&options(false, 0)).unwrap();
    ann.change(&json!({ "type": "start" })).unwrap();
    ann.change(&json!({ "type": "stand_in", "seat": 0, "on": true })).unwrap();
    ann.change(&json!({ "type": "play_on" })).unwrap();
    ann.until(Client::is_over);
    let download = rig.get(&format!("/api/tables/{}/record", ann.id)).text;
    let json = download.split_once("\r\n\r\n").unwrap().1;
    let record = monopoly_cfg::record_from_bytes(json.as_bytes()).unwrap();
    assert!(record.moves.len() > 1200, "four players throw in each of 300 rounds");
    let written = monopoly_cfg::record_to_json(&record).unwrap();
    assert!(written == json && json.contains(r#"{"integer":"#), "a long rest is a wide number");
}

/// The fixture is a dump of a real database. Every later release must open it as it is.
#[test]
fn a_database_of_version_1_opens_whole() {
    let mut rig = Rig::new();
    rig.stop();
    fs::remove_file(rig.options.data_dir.join("tables.sqlite")).unwrap();
    database(&rig.options).execute_batch(include_str!("version_1.sql")).unwrap();
    rig.restart();
    let join = |id, token: &str| Client::join(rig.address(), id, Some(&token.repeat(32))).unwrap();

    let lobby = join("lobbylobbylo", "a");
    assert_eq!(
        (&lobby.you["is_host"], &lobby.table["seats"][1]["name"]),
        (&json!(true), &json!("Bo"))
    );

    let mut clients = [join("gamegamegame", "a"), join("gamegamegame", "b")];
    assert!(next_asked(&mut clients).unwrap().you["prompt"]["bids"][0].is_object());
    play(&mut clients, usize::MAX);
    assert_eq!(rig.get("/api/tables/gamegamegame/record").json()["players"][0]["name"], "Ann");
}
