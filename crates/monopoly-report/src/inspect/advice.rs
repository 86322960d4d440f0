//! The moves open in a position, and the verdict on a deal.

use std::ops::RangeInclusive;

use monopoly_core::{ActionParts, Decision, Event, PlayerId, View};
use monopoly_session::Message;
use monopoly_sim::{Advice, DealVerdict, Move, SuggestedDeal, WeakerPlay};
use monopoly_text::Caller;
use serde_json::{Value, json};

use super::Sheet;
use crate::estimates::{Unit, interval_columns};
use crate::json::{ci95, joined};
use crate::wrap::wrapped;
use crate::{Cell, Column, Commentary, Table, counted, grouped, percent};

/// What was put to the adviser.
#[derive(Clone, Debug)]
pub struct Consultation<'a> {
    /// The game at the decision.
    pub view: View<'a>,
    /// The words for that game.
    pub words: &'a Commentary,
    /// What has happened between the position as it was given and the decision.
    pub lead_up: &'a [Event],
    /// The decision that the game is really waiting for, if the advice is for another player.
    pub waiting_for: Option<Decision>,
    /// The seed of the play-outs.
    pub seed: u64,
    /// Who is told how to repeat it.
    pub caller: Caller,
}

impl Consultation<'_> {
    fn story(&self) -> Vec<String> {
        let news = self.lead_up.iter().filter_map(|event| Message::news(event, self.view));
        news.map(|news| self.words.say(news)).collect()
    }

    fn lead(&self, question: String) -> String {
        [self.story(), vec![question]].concat().join("\n")
    }

    fn question(&self, advice: &Advice) -> String {
        let Some(real) = self.waiting_for else { return self.words.decision(&advice.decision()) };
        let player = self.words.name(advice.decision().player());
        format!(
            "{} This is what {player} could do if allowed to act first.",
            self.words.decision(&real)
        )
    }

    fn how_to_repeat(&self, playouts: u64) -> String {
        let options = [self.caller.with("seed", self.seed), self.caller.with("playouts", playouts)];
        let gap = if self.caller == Caller::Python { ", " } else { " " };
        format!("Repeat this with {}.", options.join(gap))
    }

    fn json(&self, playouts: u64) -> Value {
        json!({ "seed": self.seed, "playouts": playouts, "lead_up": self.story() })
    }
}

/// The moves, the best first.
pub fn advice(asked: &Consultation<'_>, advice: &Advice) -> Sheet {
    let before = [Column::right("#").key("rank"), Column::left("Move").key("move").wrapped(38)];
    let after =
        [Column::right("Behind").key("against_best"), Column::left("").key("clearly_worse")];
    let wins = interval_columns("Wins", "win_chance");
    let mut table = Table::new(before.into_iter().chain(wins).chain(after));
    let mut moves = Vec::new();
    for (rank, plan) in (1..).zip(advice.moves()) {
        let (words, wins) = (asked.words.plan(plan, asked.view), plan.win_chance());
        let (behind, is_worse) = (plan.against_best().estimate(), plan.is_clearly_worse());
        let before = [Cell::count(rank), Cell::text(&words).shown_as(annotated(&words, plan))];
        let points = if rank > 1 { Unit::Points.write(behind) } else { String::new() };
        let after = [
            Cell::percent(behind, 1).shown_as(points),
            Cell::text(is_worse).shown_as(if is_worse || rank == 1 { "" } else { "close" }),
        ];
        table.row(before.into_iter().chain(Unit::Share.cells(wins)).chain(after));
        moves.push(json!({
            "move": words,
            "actions": Vec::from_iter(plan.actions().iter().copied().map(ActionParts::from)),
            "win_chance": wins.estimate(),
            "ci95": ci95(wins),
            "against_best": behind,
            "against_best_ci95": ci95(plan.against_best()),
            "clearly_worse": is_worse,
            "agreement": plan.agreement(),
            "strategys_choice": plan.is_strategys_choice(),
            "deal": plan.deal().map(|deal| deal_json(asked.words, deal)),
        }));
    }
    let (player, question) = (asked.words.name(advice.decision().player()), asked.question(advice));
    let notes = format!(
        "{}{}\n{}* is what {player}'s strategy would do.\nThe moves were played out on up to {}, the same for each.\n{}",
        deals(asked.words, advice).unwrap_or_default(),
        asked.words.certainty(advice),
        weaker_line(asked.words.weaker_chance(advice), advice.weaker_play()),
        counted(advice.games_per_move(), "imagined game"),
        asked.how_to_repeat(advice.playouts()),
    );
    let chance = |player: PlayerId| advice.win_chances().of(player).estimate();
    let standings = (asked.view.players_in().iter())
        .map(|player| format!("{} {}", asked.words.name(player), percent(chance(player), 1)));
    let standings = format!("Win chances as it stands: {}.", asked.words.list(standings));
    let lead = [&question, &standings].map(|line| wrapped("", line, 0)).join("\n");
    let found = json!({
        "player": player,
        "decision": question,
        "win_chance": advice.win_chance().estimate(),
        "ci95": ci95(advice.win_chance()),
        "win_chances": Vec::from_iter(asked.view.players().iter().map(chance)),
        "clear": advice.is_clear(),
        "moves": moves,
        "weaker_play": advice.weaker_play().map(|it| weaker_json(asked.words, it)),
    });
    let json = joined([asked.json(advice.playouts()), found]);
    Sheet::around(&asked.lead(lead), &table, &notes, json)
}

/// Everyone's chances with a deal and without it.
pub fn deal(asked: &Consultation<'_>, verdict: &DealVerdict) -> Sheet {
    let before = [
        Column::left("Player").key("player"),
        Column::right("Wins without").key("without"),
        Column::right("Wins with").key("with"),
    ];
    let mut table = Table::new(before.into_iter().chain(interval_columns("Gain", "gain")));
    let mut players = Vec::new();
    for player in asked.view.players_in() {
        let (with, without) = (verdict.with(player), verdict.without(player));
        let gain = verdict.gain(player);
        let chances = [without, with].map(|chance| Cell::percent(chance.estimate(), 1));
        let name = [Cell::text(asked.words.name(player))];
        table.row(name.into_iter().chain(chances).chain(Unit::Points.cells(gain)));
        players.push(json!({
            "name": asked.words.name(player),
            "without": without.estimate(),
            "without_ci95": ci95(without),
            "with": with.estimate(),
            "with_ci95": ci95(with),
            "gain": gain.estimate(),
            "gain_ci95": ci95(gain),
            "declined": verdict.declined(player).estimate(),
            "gain_over_declining": verdict.gain_over_declining(player).estimate(),
        }));
    }
    let (deal, said) = (verdict.deal(), asked.words.verdict(verdict));
    let notes = format!(
        "{}{said}\n{}The same {} imagined games were played with the deal and without it.\n{}",
        if_declined(asked.words, verdict).unwrap_or_default(),
        weaker_line(asked.words.weaker_gain(verdict), verdict.weaker_play()),
        grouped(verdict.games()),
        asked.how_to_repeat(verdict.playouts()),
    );
    let weaker = verdict.weaker_play().map(|it| weaker_json(asked.words, it));
    let found = json!({ "deal": deal, "verdict": said, "players": players, "weaker_play": weaker });
    let json = joined([asked.json(verdict.playouts()), found]);
    Sheet::around(&asked.lead(asked.words.offer(deal) + "."), &table, &notes, json)
}

/// The two sides' chances with no deal at all, where playing on would bring one of their own.
fn if_declined(words: &Commentary, verdict: &DealVerdict) -> Option<String> {
    let sides = [verdict.deal().from, verdict.deal().to];
    let chance = |it| format!("{} {}", words.name(it), percent(verdict.declined(it).estimate(), 1));
    let line = format!(
        "Without it the two would agree other terms. With no deal in this turn: {}.",
        words.list(sides.map(chance))
    );
    sides
        .iter()
        .any(|&it| verdict.declined(it) != verdict.without(it))
        .then(|| wrapped("", &line, 0))
}

fn weaker_line(line: Option<String>, weaker: Option<&WeakerPlay>) -> String {
    let said = line
        .zip(weaker)
        .map(|(line, it)| format!("{line} That is with {} in every seat.", it.strategy));
    said.map(|it| wrapped("", &it, 0)).unwrap_or_default()
}

fn weaker_json(words: &Commentary, weaker: &WeakerPlay) -> Value {
    let WeakerPlay { strategy, player, figure, .. } = weaker;
    let (player, estimate) = (words.name(*player), figure.estimate());
    json!({ "strategy": strategy, "player": player, "estimate": estimate, "ci95": ci95(*figure) })
}

/// What each side gains by the deals among the moves, if there are any.
fn deals(words: &Commentary, advice: &Advice) -> Option<String> {
    let gains = format!("{} gains", words.name(advice.decision().player()));
    let mut table = Table::new([
        Column::right("#"),
        Column::left("Deal with"),
        Column::right(&gains),
        Column::right("Partner gains"),
        Column::left("It suits both if"),
    ]);
    for (rank, deal) in (1..).zip(advice.moves()).filter_map(|(rank, it)| Some((rank, it.deal()?)))
    {
        let [gain, partners_gain] = deal.gains_over_declining();
        table.row([
            Cell::count(rank),
            Cell::text(words.name(deal.offer().to)),
            Cell::text(Unit::Points.with_margin(gain)),
            Cell::text(Unit::Points.with_margin(partners_gain)),
            Cell::text(words.fair_cash(deal).unwrap_or("No price does".into())),
        ]);
    }
    let has_rows = table.shown_rows().next().is_some();
    has_rows.then(|| table.text() + "Gains are over no deal with that partner in this turn.\n\n")
}

fn deal_json(words: &Commentary, deal: &SuggestedDeal) -> Value {
    json!({
        "partner": words.name(deal.offer().to),
        "gain": deal.gain().estimate(),
        "gain_ci95": ci95(deal.gain()),
        "partners_gain": deal.partners_gain().estimate(),
        "partners_gain_ci95": ci95(deal.partners_gain()),
        "gains_over_declining": deal.gains_over_declining().map(|gain| gain.estimate()),
        "payment": deal.offer().payment(),
        "payment_range": deal.payments().map(RangeInclusive::into_inner),
    })
}

fn annotated(words: &str, plan: &Move) -> String {
    let agreed = match (plan.deal(), plan.agreement()) {
        (Some(_), Some(0.0)) => ", if it is accepted (the partner's strategy would not)".into(),
        (Some(_), _) => ", if it is accepted".into(),
        (None, Some(0.0)) => " (no deal comes of it)".into(),
        (None, Some(share)) => format!(" (ends in a deal {} of the time)", percent(share, 0)),
        (None, None) => String::new(),
    };
    format!("{words}{agreed}{}", if plan.is_strategys_choice() { " *" } else { "" })
}
