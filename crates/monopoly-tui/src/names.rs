//! Who the players are on the screen: their names, and the letters on their tokens.

use monopoly_cfg::Player;
use monopoly_core::{Deeds, Entrant, PlayerId, Ruleset, View};
use monopoly_report::{Commentary, TOKEN_NAMES, token_letters};
use ratatui::text::Span;

use crate::theme;

/// The players' names and letters, and the words for their game.
#[derive(Debug)]
pub(crate) struct Names {
    pub(crate) words: Commentary,
    letters: Vec<char>,
}

impl Names {
    pub(crate) fn new<'a>(rules: &Ruleset, names: impl Iterator<Item = &'a str> + Clone) -> Self {
        let letters = token_letters(names.clone());
        Self { words: Commentary::new(rules, names), letters }
    }

    /// The log's opening line about `player`. It does not reveal a computer's character.
    pub(crate) fn introduction(&self, player: PlayerId, who: &Player) -> String {
        let (name, letter) = (self.name(player), self.letter(player));
        match who.entrant().and_then(Entrant::spec) {
            Some(spec) => match spec.split(':').next().unwrap_or_default() {
                "dos" => format!("[{letter}] is {name}, a computer."),
                strategy => format!("[{letter}] is {name}, a computer ({strategy})."),
            },
            None => format!("[{letter}] is {name}."),
        }
    }

    /// The log's line about the deeds that `player` was dealt, and the cash that they left him.
    pub(crate) fn starting_holdings(&self, player: PlayerId, view: View<'_>) -> String {
        let (name, cash) = (self.name(player), self.words.money(view.cash(player)));
        match view.deeds(player) {
            Deeds::NONE => format!("{name} starts with {cash}."),
            deeds => format!("{name} starts with {cash}, {}.", self.words.deeds(deeds)),
        }
    }

    pub(crate) fn name(&self, player: PlayerId) -> &str {
        self.words.name(player)
    }

    pub(crate) fn letter(&self, player: PlayerId) -> char {
        self.letters.get(player.index()).copied().unwrap_or('?')
    }

    pub(crate) fn token(&self, player: PlayerId) -> Span<'static> {
        Span::styled(format!("[{}]", self.letter(player)), theme::token(player))
    }

    pub(crate) fn coloured_name(&self, player: PlayerId) -> Span<'static> {
        Span::styled(self.name(player).to_owned(), theme::player(player).bold())
    }
}

/// `players`, with a proper name for each who is known only as `human` or by his strategy.
pub(crate) fn with_proper_names(players: &[Player]) -> Vec<Player> {
    let is_free = |name: &&str| players.iter().all(|player| player.name() != *name);
    let mut spare_names = TOKEN_NAMES.into_iter().filter(is_free);
    let name = |(player, seat): (&Player, usize)| {
        let name = match player {
            Player::Human(name) if name == "human" => Some(format!("Player {seat}")),
            Player::Computer(entrant) if entrant.spec().as_deref() == Some(entrant.name()) => {
                spare_names.next().map(str::to_owned)
            }
            _ => None,
        };
        player.clone().named(name.as_deref().unwrap_or(player.name()))
    };
    players.iter().zip(1..).map(name).collect()
}
