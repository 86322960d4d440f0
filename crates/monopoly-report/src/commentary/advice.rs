//! Words for the adviser's moves, and for a refusal.

use monopoly_core::{
    Action, Deeds, IllegalAction, Level, Money, PerSquare, PlayerId, Question, Square, View,
};
use monopoly_sim::{Advice, DealVerdict, Move, SuggestedDeal};

use super::{Commentary, listed};
use crate::{counted, percent};

/// How many moves a hint has room for.
const MOVES_IN_A_HINT: usize = 3;

impl Commentary {
    /// A whole move at the decision that `view` waits for, with like actions told together:
    /// `Mortgage Old Kent Road, then build orange up to 3 houses (£900)`.
    pub fn plan(&self, plan: &Move, view: View<'_>) -> String {
        self.steps(plan.actions(), view)
    }

    /// As [`Commentary::plan`], for any `actions` taken in a row.
    pub fn steps(&self, actions: &[Action], view: View<'_>) -> String {
        let is_between_turns =
            view.decision().is_some_and(|decision| decision.question() == Question::BetweenTurns);
        let actions = match actions {
            [before @ .., Action::Throw] if !before.is_empty() && !stays_in_jail(before, view) => {
                before
            }
            [before @ .., Action::Decline] if !before.is_empty() && is_between_turns => before,
            all => all,
        };
        let on = |pick: fn(&Action) -> Option<Square>| actions.iter().filter_map(pick);
        let mortgaged = on(|action| match *action {
            Action::Mortgage(deed) => Some(deed),
            _ => None,
        });
        let lifted = on(|action| match *action {
            Action::Lift(deed) => Some(deed),
            _ => None,
        });
        let naming = |verb: &str, deeds: Deeds| {
            (!deeds.is_empty()).then(|| format!("{verb} {}", self.deeds(deeds)))
        };

        let mut clauses = self.building_work(actions, view, Action::Sell);
        clauses.extend(naming("Mortgage", mortgaged.collect()));
        clauses.extend(naming("Lift the mortgage on", lifted.collect()));
        // A prisoner may have to leave before he can build.
        let (leaving, rest) = self.other_actions(actions, view);
        clauses.extend(leaving);
        clauses.extend(self.building_work(actions, view, Action::Build));
        clauses.extend(rest);
        for clause in clauses.iter_mut().skip(1) {
            clause[..1].make_ascii_lowercase();
        }
        clauses.join(", then ")
    }

    /// A few short lines of `advice`: the best moves with their win chances, and how sure it is.
    pub fn hint(&self, advice: &Advice, view: View<'_>) -> Vec<String> {
        let line = |plan: &Move| {
            let own = if plan.is_strategys_choice() { " (computer's choice)" } else { "" };
            let chance = percent(plan.win_chance().estimate(), 0);
            let hope = match (plan.deal(), plan.agreement()) {
                (Some(_), Some(0.0)) => ", if it is accepted (an expert would refuse)",
                (Some(_), _) => ", if it is accepted",
                (None, _) => "",
            };
            format!("{chance:>4}  {}{hope}{own}", self.plan(plan, view))
        };
        let best_without_a_deal = advice.moves().iter().position(|plan| plan.agreement().is_none());
        let is_shown = |&(rank, plan): &(usize, &Move)| {
            rank < MOVES_IN_A_HINT
                || plan.is_strategys_choice()
                || Some(rank) == best_without_a_deal
        };
        let shown = advice.moves().iter().enumerate().filter(is_shown);
        shown.map(|(_, plan)| line(plan)).chain([self.certainty(advice)]).collect()
    }

    /// A few short lines on a deal that is being drawn up: what it does to each side's chance.
    pub fn deal_hint(&self, verdict: &DealVerdict) -> Vec<String> {
        let line = |side: PlayerId| {
            let [without, with] = [verdict.without(side), verdict.with(side)]
                .map(|chance| percent(chance.estimate(), 0));
            format!("{}: {without} without it, {with} with it.", self.name(side))
        };
        vec![line(verdict.deal().from), line(verdict.deal().to), self.verdict(verdict)]
    }

    /// `It is good for Ann. It is bad for Bo.`
    pub fn verdict(&self, verdict: &DealVerdict) -> String {
        let judgement = |side: PlayerId| {
            let (name, gain) = (self.name(side), verdict.gain(side));
            if gain.contains(0.0) {
                format!("It makes no clear difference to {name}.")
            } else {
                format!("It is {} for {name}.", if gain.estimate() > 0.0 { "good" } else { "bad" })
            }
        };
        [verdict.deal().from, verdict.deal().to].map(judgement).join(" ")
    }

    /// The cash at which `deal` suits both sides: `Ann pays £50 to £300`.
    pub fn fair_cash(&self, deal: &SuggestedDeal) -> String {
        let (me, partner) = (self.name(deal.offer().from), self.name(deal.offer().to));
        let (least, most) = deal.payments().into_inner();
        let between = |who: &str, least: Money, most: Money| match least == most {
            true => format!("{who} pays {}", self.money(most)),
            false => format!("{who} pays {} to {}", self.money(least), self.money(most)),
        };
        if least >= Money::ZERO {
            between(me, least, most)
        } else if most <= Money::ZERO {
            between(partner, -most, -least)
        } else {
            let [his, mine] = [-least, most].map(|amount| self.money(amount));
            format!("{me} pays up to {mine}, or {partner} up to {his}")
        }
    }

    /// Whether the best move of `advice` is clearly the best.
    pub fn certainty(&self, advice: &Advice) -> String {
        let close = advice.moves().iter().filter(|plan| !plan.is_clearly_worse()).count();
        match (advice.moves().len(), close) {
            (1, _) => "There is nothing else worth doing.".into(),
            (_, 1) if advice.best().deal().is_some() => {
                "The first move is clearly the best, if it is accepted.".into()
            }
            (_, 1) => "The first move is clearly the best.".into(),
            _ => format!("Too close to call: {} may be as good.", counted(close - 1, "other move")),
        }
    }

    /// Why an action was refused, with squares by name and amounts in the currency.
    pub fn refusal(&self, refusal: &IllegalAction) -> String {
        match *refusal {
            IllegalAction::NotOwner(deed) => {
                format!("{} does not belong to that player", self.square(deed))
            }
            IllegalAction::ShortOfCash(short) => {
                format!("that needs {} more in cash", self.money(short))
            }
            IllegalAction::BidTooLow(least) => format!("the least bid is {}", self.money(least)),
            IllegalAction::BidTooHigh(most) => {
                format!("the bidder can raise only {}", self.money(most))
            }
            other => other.to_string(),
        }
    }

    /// A clause for each set that `actions` do `work` on, which is `Build` or `Sell`.
    fn building_work(
        &self,
        actions: &[Action],
        view: View<'_>,
        work: fn(Square) -> Action,
    ) -> Vec<String> {
        let board = view.board();
        let steps = PerSquare::from_fn(|street| {
            actions.iter().filter(|&&action| action == work(street)).count() as u32
        });
        let clause = |set| {
            let streets = board.deeds_in(set);
            let count: u32 = streets.iter().map(|street| steps[street]).sum();
            let first = streets.iter().find(|&street| steps[street] > 0)?;
            Some(match work(first) {
                only if count == 1 => self.action(&only, view),
                Action::Build(_) => {
                    let cost: Money = streets.iter().map(|s| board.house_cost(s) * steps[s]).sum();
                    let levels = streets
                        .iter()
                        .map(|s| self.rules.buildings_to_reach(view.level(s)) + steps[s]);
                    format!(
                        "Build {set} up to {} ({})",
                        standing(levels, self.rules.most_houses()),
                        self.money(cost)
                    )
                }
                _ => format!("Sell {} from {set}", counted(count, "building")),
            })
        };
        board.sets().iter().filter_map(clause).collect()
    }

    /// Clauses for the ways out of jail among `actions`, and for the rest that name no deed.
    fn other_actions(&self, actions: &[Action], view: View<'_>) -> (Vec<String>, Vec<String>) {
        use Action::{Build, Decline, Lift, Mortgage, PayFine, PlayJailCard, Sell};
        let (mut leaving, mut rest) = (Vec::new(), Vec::new());
        for (place, action) in actions.iter().enumerate() {
            match action {
                Build(_) | Sell(_) | Mortgage(_) | Lift(_) => {}
                PayFine | PlayJailCard => leaving.push(self.action(action, view)),
                Decline if actions[..place].contains(&Decline) => {
                    rest.push("Stay out of the auction".into());
                }
                _ => rest.push(self.action(action, view)),
            }
        }
        (leaving, rest)
    }
}

fn stays_in_jail(actions: &[Action], view: View<'_>) -> bool {
    let leaves = |action: &Action| matches!(action, Action::PayFine | Action::PlayJailCard);
    view.is_in_jail(view.on_turn()) && !actions.iter().any(leaves)
}

/// `3 houses each`, `hotels`, or street by street `2, 2 and 3 houses`.
fn standing(levels: impl Iterator<Item = u32>, most_houses: Level) -> String {
    let (levels, hotel): (Vec<u32>, _) = (levels.collect(), most_houses.get() + 1);
    let hotels = levels.iter().filter(|&&level| level == hotel).count();
    if hotels == levels.len() {
        "hotels".into()
    } else if hotels > 0 {
        format!("{} and {most_houses} on the rest", counted(hotels, "hotel"))
    } else if levels.iter().all(|&level| level == levels[0]) {
        counted(levels[0], "house") + " each"
    } else {
        listed(levels.iter().map(u32::to_string)) + " houses"
    }
}
