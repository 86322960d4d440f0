//! A stand-in for the page, which the tests and the load benchmark share.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

/// Only a test that has hung waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) text: String,
}

impl Response {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(self.text.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

/// Sends `head`, which is a request line and any headers, and a `body`.
pub(crate) fn http(server: SocketAddr, head: &str, body: &str) -> Response {
    let (line, headers) = head.split_once('\n').unwrap_or((head, ""));
    let mut request = format!("{line} HTTP/1.1\r\nContent-Length: {}\r\n", body.len());
    let usual = [format!("Host: {server}"), "Connection: close".into()];
    let usual = usual.iter().filter(|usual| !headers.contains(&usual[..5]));
    request.extend(usual.map(String::as_str).chain(headers.lines()).map(|it| format!("{it}\r\n")));
    let (mut stream, mut text) = (connect(server), String::new());
    stream.write_all(format!("{request}\r\n{body}").as_bytes()).unwrap();
    // A server that refuses a body may reset the connection after its answer.
    let _ = stream.read_to_string(&mut text);
    Response { status: text[9..12].parse().unwrap(), text }
}

fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// One browser's connection to a table.
pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) id: String,
    pub(crate) token: String,
    /// The latest update's two parts.
    pub(crate) table: Value,
    pub(crate) you: Value,
    pub(crate) log: Vec<String>,
}

impl Client {
    /// Opens a new table as its host.
    pub(crate) fn host(server: SocketAddr, name: &str) -> Self {
        let made = http(server, "POST /api/tables", &json!({ "name": name }).to_string()).json();
        Self::join(server, made["id"].as_str().unwrap(), made["token"].as_str()).unwrap()
    }

    /// Connects, or gives the code of the refusal.
    pub(crate) fn join(server: SocketAddr, id: &str, token: Option<&str>) -> Result<Self, String> {
        let url = format!("ws://{server}/api/tables/{id}/socket");
        let (socket, _) = tungstenite::client(url, connect(server)).unwrap();
        let (table, you, log) = Default::default();
        let mut client = Self { socket, id: id.into(), token: String::new(), table, you, log };
        client.send(json!({ "token": token }).to_string());
        while client.table.is_null() {
            client.receive()?;
        }
        Ok(client)
    }

    pub(crate) fn send(&mut self, message: impl Into<Message>) {
        self.socket.send(message.into()).unwrap();
    }

    /// Takes in the next message, or gives the code with which the server has said goodbye.
    pub(crate) fn receive(&mut self) -> Result<Value, String> {
        let Message::Text(text) = self.socket.read().map_err(|error| error.to_string())? else {
            return self.receive();
        };
        let message: Value = serde_json::from_str(&text).unwrap();
        let texts = |lines: &Value| {
            let lines = lines.as_array().unwrap().iter();
            lines.map(|line| line["text"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
        };
        match message["type"].as_str().unwrap() {
            "goodbye" => return Err(message["refusal"]["code"].as_str().unwrap().into()),
            "welcome" => self.token = message["token"].as_str().unwrap().into(),
            "log" => self.log = texts(&message["lines"]),
            "table" => {
                self.log.extend(texts(&message["beats"]));
                (self.table, self.you) = (message["table"].clone(), message["you"].clone());
            }
            _ => {}
        }
        Ok(message)
    }

    /// The next reply, in full.
    pub(crate) fn reply(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive().unwrap()).find(|it| it["type"] == "reply").unwrap()
    }

    /// The answer to `request`, or the code of its refusal.
    pub(crate) fn ask(&mut self, request: &Value) -> Result<Value, String> {
        self.send(request.to_string());
        let reply = self.reply();
        reply["refusal"]["code"]
            .as_str()
            .map_or(Ok(reply["answer"].clone()), |code| Err(code.into()))
    }

    pub(crate) fn change(&mut self, change: &Value) -> Result<(), String> {
        self.ask(&json!({ "type": "change", "change": change })).map(drop)
    }

    /// Answers the decision at hand.
    pub(crate) fn act(&mut self, action: &Value) -> Result<(), String> {
        self.change(&json!({ "type": "act", "step": self.step(), "action": action }))
    }

    pub(crate) fn step(&self) -> u64 {
        self.table["game"]["step"].as_u64().unwrap_or(0)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table["game"]["is_over"] == true
    }

    pub(crate) fn is_asked(&self) -> bool {
        !self.you["prompt"].is_null()
    }

    /// Reads on until it passes `test`.
    pub(crate) fn until(&mut self, test: impl Fn(&Self) -> bool) {
        while !test(self) {
            self.receive().unwrap();
        }
    }

    /// Reads on until the game has reached `step`, and waits for a person or is over.
    pub(crate) fn settle(&mut self, step: u64) {
        let is_at_rest =
            |it: &Self| it.is_over() || it.table["game"]["is_waiting_for_person"] == true;
        self.until(|it| it.step() >= step && is_at_rest(it));
    }

    /// The first answer on the prompt that is not refused.
    pub(crate) fn first_choice(&self) -> Value {
        let choices = self.you["prompt"]["choices"].as_array().unwrap();
        choices.iter().find(|choice| choice["refusal"].is_null()).unwrap()["action"].clone()
    }
}

/// Brings `clients` to the same point, and gives the one who is asked, unless the game is over.
pub(crate) fn next_asked(clients: &mut [Client]) -> Option<&mut Client> {
    let step = clients.iter().map(Client::step).max().unwrap();
    clients.iter_mut().for_each(|client| client.settle(step));
    clients.iter_mut().find(|client| client.is_asked())
}
