//! Every script that one piece of advice plays out, and when each has had enough games.

use monopoly_core::{Action, Money, PerPlayer, PlayerId, Players};

use super::AdviceError;
use super::candidates::Candidate;
use super::look_ahead::LookAhead;
use super::script::{Answer, Script};
use super::tally::Tally;

/// The first scripts are the candidates' own, in their order. The rest are what deals are measured
/// against, and the deals at other prices.
pub(super) struct Field<'a> {
    me: PlayerId,
    pub(super) candidates: &'a [Candidate],
    pub(super) scripts: Vec<Script<'a>>,
    pub(super) playing_on: usize,
    /// The script that refuses the offer on the table, or `playing_on` if there is none.
    pub(super) no_deal: usize,
    /// For each partner, the script in which the two make no deal in this turn.
    pub(super) declining: PerPlayer<usize>,
    probes: Vec<Probe>,
}

/// The script that tries one candidate's deal at another price.
struct Probe {
    candidate: usize,
    price: Money,
    script: usize,
}

impl<'a> Field<'a> {
    pub(super) fn new(
        ahead: &LookAhead<'_>,
        candidates: &'a [Candidate],
    ) -> Result<Self, AdviceError> {
        let mut scripts = Vec::from_iter(candidates.iter().map(Candidate::script));
        let mut add = |script: Script<'a>| {
            scripts.push(script);
            scripts.len() - 1
        };
        let own = candidates.iter().position(|candidate| candidate.is_playing_on);
        let playing_on = own.unwrap_or_else(|| add(Script::PLAY_ON));
        let refusal = candidates.iter().position(|it| it.actions == [Action::Decline]);
        let no_deal = ahead.offer_on_the_table().and(refusal).unwrap_or(playing_on);

        let (mut partners, mut probes) = (Players::NONE, Vec::new());
        for (candidate, proposal) in candidates.iter().enumerate() {
            let Some(proposal) = &proposal.proposal else { continue };
            partners.insert(proposal.offer.to);
            for (price, actions) in &proposal.probes {
                let script = add(Script { actions, answer: Answer::Accept });
                probes.push(Probe { candidate, price: *price, script });
            }
        }
        let mut declining = PerPlayer::filled(no_deal);
        for (partner, script) in ahead.declining(partners)? {
            declining[partner] = add(script);
        }
        let me = ahead.decision().player();
        Ok(Self { me, candidates, scripts, playing_on, no_deal, declining, probes })
    }

    /// The other prices that a `candidate` was played at, each with its script.
    pub(super) fn probes_of(&self, candidate: usize) -> impl Iterator<Item = (Money, usize)> {
        let own = self.probes.iter().filter(move |probe| probe.candidate == candidate);
        own.map(|probe| (probe.price, probe.script))
    }

    /// Whether more games of `script` would be wasted, because its move cannot be the best. A deal
    /// may come to nothing, so only a move without one rules another out.
    pub(super) fn is_settled(&self, tally: &Tally, script: usize) -> bool {
        let probe = self.probes.iter().find(|probe| probe.script == script);
        let script = probe.map_or(script, |probe| probe.candidate);
        let is_a_move = script < self.candidates.len();
        let beats_it = |(other, candidate): (usize, &Candidate)| {
            !candidate.ends_in_an_offer() && tally.is_clearly_better(self.me, other, script)
        };
        is_a_move
            && ![self.playing_on, self.no_deal].contains(&script)
            && self.candidates.iter().enumerate().any(beats_it)
    }
}
