//! A game as it is tapped in from a real table.

use monopoly_cfg::{Player, PositionFile};
use monopoly_core::{
    Level, Money, PlayerId, PlayerPosition, Position, PositionError, Ruleset, SetupError, Square,
};
use monopoly_session::Message;
use monopoly_session::token_letters;
use monopoly_sim::Adviser;
use monopoly_text::player_name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::{Code, Refusal};
use crate::rule_choice::RuleChoice;
use crate::show::{BoardPicture, RulesForm};
use crate::table::checked_name;

/// Links hold this JSON: add fields, with defaults.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layout {
    pub(super) rules: RuleChoice,
    players: Vec<LaidPlayer>,
    /// Each owned deed's square, owner and level, and whether it is mortgaged.
    #[ts(type = "[number, number, number, boolean][]")]
    deeds: Vec<(Square, PlayerId, Level, bool)>,
    #[ts(type = "number")]
    next: PlayerId,
    round: u32,
    landed: bool,
    #[serde(default)]
    #[ts(type = "number | null")]
    pot: Option<Money>,
    /// Whom to advise; None for whoever must decide.
    #[serde(default)]
    #[ts(type = "number | null")]
    pub(super) advised: Option<PlayerId>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct LaidPlayer {
    name: String,
    /// None for what the game starts with.
    #[ts(type = "number | null")]
    cash: Option<Money>,
    #[ts(type = "number")]
    square: Square,
    /// None unless he is in jail.
    jail_misses: Option<u8>,
    jail_cards: u8,
}

/// What the page needs to draw a [`Layout`], which need not be possible yet.
#[derive(Serialize, TS)]
pub(crate) struct LaidOut {
    board: BoardPicture,
    form: RulesForm,
    letters: Vec<char>,
    #[ts(type = "number")]
    starting_cash: Money,
    has_pot: bool,
    /// Why the rules cannot reach it.
    problem: Option<String>,
    /// Its position file, if they can.
    file: Option<String>,
}

impl Layout {
    pub(crate) fn lay_out(&self, own: &Ruleset) -> Result<LaidOut, Refusal> {
        let (rules, names) = (self.rules.rules(own)?, self.names()?);
        let file = self.position(&rules, &names).map(|position| {
            let players =
                names.iter().map(|name| Player::Computer(Adviser::stand_in().named(name)));
            PositionFile::new(position, players).write(&rules)
        });
        Ok(LaidOut {
            board: BoardPicture::of(&rules),
            form: RulesForm::new(&rules, &self.rules, own),
            letters: token_letters(names.iter().map(String::as_str)),
            starting_cash: rules.settings().initial_cash,
            has_pot: rules.settings().free_parking,
            problem: file.as_ref().err().map(|refusal| refusal.message.clone()),
            file: file.ok(),
        })
    }

    pub(super) fn names(&self) -> Result<Vec<String>, Refusal> {
        let count = self.players.len();
        let is_playable = (PlayerId::FEWEST..=PlayerId::LIMIT).contains(&count);
        Code::Malformed.unless(is_playable, SetupError::PlayerCount(count))?;
        let name = |(player, number): (&LaidPlayer, usize)| {
            Ok(checked_name(&player.name)?.unwrap_or_else(|| format!("Player {number}")))
        };
        self.players.iter().zip(1..).map(name).collect()
    }

    /// The position, if it passes the same checks as a position file.
    pub(super) fn position(&self, rules: &Ruleset, names: &[String]) -> Result<Position, Refusal> {
        for (seat, name) in names.iter().enumerate() {
            let earlier = names[..seat].iter().map(String::as_str);
            player_name::check(name, earlier).map_err(|why| Code::Illegal.because(why))?;
        }
        let mut position = Position::new(self.players.iter().map(|player| player.position(rules)));
        (position.next, position.round, position.landed) = (self.next, self.round, self.landed);
        position.pot = self.pot.filter(|_| rules.settings().free_parking);
        for &(deed, owner, level, is_mortgaged) in &self.deeds {
            let owner = position.players.get_mut(owner.index());
            let owner = owner.ok_or_else(|| Code::Malformed.because(Message::NoSuchOwner))?;
            owner.owns.insert(deed);
            if is_mortgaged {
                owner.mortgaged.insert(deed);
            }
            owner.buildings.extend((level != Level::BARE).then_some((deed, level)));
        }
        position.check(rules).map_err(|error| match error {
            SetupError::Position(PositionError::Player { player, problem, .. }) => {
                Code::Illegal.because(format!("{} {problem}", names[player.index()]))
            }
            _ => Code::Illegal.because(error),
        })?;
        Ok(position)
    }
}

impl LaidPlayer {
    fn position(&self, rules: &Ruleset) -> PlayerPosition {
        let cash = self.cash.unwrap_or(rules.settings().initial_cash);
        let player = PlayerPosition::new(cash).holding_jail_cards(self.jail_cards);
        match self.jail_misses {
            Some(misses) => player.in_jail(misses),
            None => player.on(self.square),
        }
    }
}
