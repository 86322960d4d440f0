//! A server of the test's own, and tables to start from.

use std::net::SocketAddr;
use std::time::Duration;

use monopoly_web::{Options, Rate, Server};
pub(crate) use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) use crate::client::{Client, Response, http, next_asked};

pub(crate) struct Rig {
    server: Option<Server>,
    pub(crate) options: Options,
    _folder: TempDir,
}

impl Rig {
    /// A seeded server that lets a test go as fast as it can.
    pub(crate) fn new() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(change: impl FnOnce(&mut Options)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut options = Options { seed: Some(7), ..Options::new(folder.path()) };
        let unlimited = Rate { burst: 1_000_000, interval: Duration::from_millis(1) };
        let limits = &mut options.limits;
        (limits.messages, limits.requests, limits.new_tables) = (unlimited, unlimited, unlimited);
        (limits.hint_time, limits.analysis_time) =
            (Duration::from_millis(50), Duration::from_millis(300));
        change(&mut options);
        Self { server: Some(Server::start(options.clone()).unwrap()), options, _folder: folder }
    }

    pub(crate) fn stop(&mut self) {
        self.server = None;
    }

    pub(crate) fn restart(&mut self) {
        self.stop();
        self.server = Some(Server::start(self.options.clone()).unwrap());
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().addresses().socket()
    }

    pub(crate) fn get(&self, path: &str) -> Response {
        http(self.address(), &format!("GET {path}"), "")
    }

    pub(crate) fn post(&self, path: &str, body: &Value) -> Response {
        http(self.address(), &format!("POST {path}"), &body.to_string())
    }

    pub(crate) fn watcher(&self, of: &Client) -> Client {
        Client::join(self.address(), &of.id, None).unwrap()
    }

    /// A new connection from the same browser as `client`.
    pub(crate) fn again(&self, client: &Client) -> Client {
        Client::join(self.address(), &client.id, Some(&client.token)).unwrap()
    }

    /// Ann, who is the host, Bo and two computers, at a table that does not pause.
    pub(crate) fn lobby(&self) -> [Client; 2] {
        let mut ann = Client::host(self.address(), "Ann");
        let mut bo = self.watcher(&ann);
        bo.change(&json!({ "type": "sit", "name": "Bo" })).unwrap();
        ann.change(&options(false, 0)).unwrap();
        [ann, bo]
    }

    /// A game from `layout`, with people in its first two seats, at their first decision.
    pub(crate) fn at(&self, layout: &Value) -> [Client; 2] {
        let made = self.post("/api/tables", &json!({ "from": [layout, 0] })).json();
        let ann =
            Client::join(self.address(), made["id"].as_str().unwrap(), made["token"].as_str());
        let mut ann = ann.unwrap();
        let mut bo = self.watcher(&ann);
        bo.change(&json!({ "type": "sit", "name": "", "seat": 1 })).unwrap();
        ann.change(&options(false, 0)).unwrap();
        ann.change(&json!({ "type": "start" })).unwrap();
        let mut clients = [ann, bo];
        next_asked(&mut clients);
        clients
    }

    /// That table's game under `rules`, at its first decision for Ann or Bo.
    pub(crate) fn game(&self, rules: &Value) -> [Client; 2] {
        let mut clients = self.lobby();
        clients[0].change(&json!({ "type": "set_rules", "rules": rules })).unwrap();
        clients[0].change(&json!({ "type": "start" })).unwrap();
        next_asked(&mut clients);
        clients
    }
}

pub(crate) fn options(hints: bool, clock: u16) -> Value {
    json!({ "type": "set_options", "options": { "hints": hints, "clock": clock, "pace": "instant" } })
}

pub(crate) fn rounds(count: u32) -> Value {
    json!({ "settings": { "max_rounds": count.to_string() } })
}

pub(crate) fn refused<T>(code: &str) -> Result<T, String> {
    Err(code.into())
}

/// Gives the first choice at that many decisions, or up to the end of the game.
pub(crate) fn play(clients: &mut [Client], decisions: usize) {
    for _ in 0..decisions {
        let Some(client) = next_asked(clients) else { return };
        client.act(&client.first_choice()).unwrap();
    }
    next_asked(clients);
}

/// The one of `clients` who is asked, and the other.
pub(crate) fn asked_first(mut clients: [Client; 2]) -> [Client; 2] {
    next_asked(&mut clients);
    clients.sort_by_key(|client| !client.is_asked());
    clients
}

/// Plays until one of `clients` has a prompt that passes `test`, and gives him first.
pub(crate) fn play_until(mut clients: [Client; 2], test: impl Fn(&Value) -> bool) -> [Client; 2] {
    while !test(&next_asked(&mut clients).unwrap().you["prompt"]) {
        play(&mut clients, 1);
    }
    asked_first(clients)
}

pub(crate) fn is_a_purchase(prompt: &Value) -> bool {
    prompt["choices"][0]["action"]["action"] == "buy"
}
