//! Arbitrary messages never panic the server, and a refused one changes nothing.

use monopoly_core::Rng;

use crate::analysis::layout;
use crate::rig::*;

/// Replaces or removes one part of `value`, at any depth.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let odd = json!([
        null,
        true,
        -1,
        0,
        1,
        3,
        7,
        8,
        39,
        40,
        63,
        64,
        255,
        1e9,
        0.5,
        1_000_000_000,
        i64::MAX,
        i64::MIN,
        u64::MAX,
        "",
        "bid",
        "propose",
        "act",
        "\u{0}",
        "é",
        [],
        [63],
        [1, 1],
        {},
    ]);
    let parts: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    let (count, goes_deeper) = (parts.len(), rng.below(8) > 0);
    match parts.into_iter().nth(rng.below(count)) {
        Some(part) if goes_deeper => mutate(part, rng),
        _ => *value = odd[rng.below(odd.as_array().unwrap().len())].clone(),
    }
}

fn any_request(client: &Client, rng: &mut Rng) -> Value {
    let bundle = json!({ "deeds": [1], "cash": 5, "jail_cards": 0 });
    let offer = json!({ "from": client.you["seats"][0], "to": 2, "give": bundle, "take": bundle });
    let actions = json!([
        { "action": "propose", "offer": offer },
        { "action": "counter", "offer": offer },
        { "action": "bid", "amount": 50 },
        { "action": "bid_up_to", "amount": 50 },
        { "action": "build", "square": 1 },
        { "action": "sell", "square": 1 },
        { "action": "mortgage", "square": 1 },
        { "action": "lift", "square": 1 },
        { "action": "advance", "square": 1 },
        { "action": "want", "count": 1 },
        { "action": "bid_to_build", "square": 1, "amount": 50 },
    ]);
    let mut action = actions[rng.below(11)].clone();
    mutate(action.as_object_mut().unwrap().values_mut().next_back().unwrap(), rng);
    let act = json!({ "type": "act", "step": client.step(), "action": action, "amount": null });
    let mut request = match rng.below(6) {
        0 => json!({ "type": "draft", "offer": offer }),
        1 => json!({ "type": "change", "change": { "type": "ask_to_act", "seat": 5 } }),
        2 => json!({ "type": "change", "change": act }),
        _ => return json!({ "type": "change", "change": act }),
    };
    mutate(&mut request, rng);
    request
}

#[test]
fn arbitrary_messages_at_any_decision_are_refused_or_legal() {
    let (rig, mut rng) = (Rig::new(), Rng::new(1));
    let settings = json!({ "starting_deeds": "4", "max_rounds": "8" });
    let mut clients = rig.game(&json!({ "preset": "speed-die", "settings": settings }));
    let mut refusals = 0;
    while let Some(client) = next_asked(&mut clients) {
        let (before, mut is_changed) = (client.table["game"].clone(), false);
        for _ in 0..40 {
            let request = any_request(client, &mut rng);
            match client.ask(&request) {
                Err(code) => assert_ne!(code, "failed", "{request}"),
                Ok(_) => is_changed = request["type"] == "change",
            }
            if is_changed {
                break;
            }
            refusals += 1;
        }
        if !is_changed {
            assert_eq!(rig.again(client).table["game"], before);
            let is_declined = is_a_purchase(&client.you["prompt"]) && rng.below(2) == 0;
            let action =
                if is_declined { json!({ "action": "decline" }) } else { client.first_choice() };
            client.act(&action).unwrap();
        }
    }
    assert!(refusals > 1000);
    assert_eq!(rig.get(&format!("/api/tables/{}/replay/1", clients[0].id)).status, 200);
}

#[test]
fn what_is_no_request_at_all_is_refused() {
    let rig = Rig::new();
    let [mut ann, _bo] = rig.game(&json!({}));
    let before = ann.table["game"].clone();
    for text in ["", "{", "null", "[]", "\u{0}", "{\"type\":7}", &"[".repeat(5000)] {
        ann.send(text);
        assert_eq!(ann.reply()["refusal"]["code"], "malformed");
    }
    ann.send(vec![0xff, 0x00]);
    assert_eq!(ann.receive(), refused("malformed"));
    assert_eq!(rig.again(&ann).table["game"], before);
}

#[test]
fn arbitrary_positions_are_laid_out_or_refused() {
    let (rig, mut rng) = (Rig::new(), Rng::new(2));
    for _ in 0..300 {
        let mut layout = layout();
        mutate(&mut layout, &mut rng);
        let status = rig.post("/api/position", &layout).status;
        assert!(matches!(status, 200 | 400), "{status} for {layout}");
    }
}
