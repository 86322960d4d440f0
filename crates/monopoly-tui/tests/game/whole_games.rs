//! Games from the set-up screen to the end, and keys pressed at random.

use monopoly_cfg::GameChoice;
use monopoly_core::{Preset, Rng};
use monopoly_tui::Key;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::records::assert_record_replays;
use crate::rig::*;

/// What a keen beginner presses, by the first of these that is on the screen.
const HABITS: [(&str, &str); 15] = [
    ("Enter move there", "Down Enter"),
    ("Enter ask for them", "Enter"),
    ("Enter build one", "Esc Space"),
    ("Space done", "Space"),
    ("B build", "b Enter"),
    ("Space throw", "i Space"),
    ("Space try", "Space"),
    ("Y buy", "y"),
    ("R raise it for me", "r"),
    ("G give up", "g y"),
    ("Y name a price", "y Enter"),
    ("Y accept", "y"),
    ("F pay", "f"),
    ("N ", "n"),
    ("Any key", "x"),
];

/// Plays to the end by what the screen says alone, and gives the number of answers.
pub(crate) fn play_to_the_end(rig: &mut Rig) -> usize {
    for answers in 0..5_000 {
        let screen = rig.settle().screen();
        if screen.contains("Game over") {
            return answers;
        }
        let habit = HABITS.iter().find(|(shown, _)| screen.contains(shown));
        rig.keys(habit.unwrap_or_else(|| panic!("no key is offered:\n{screen}")).1);
    }
    panic!("the game does not end:\n{}", rig.screen());
}

#[test]
fn a_person_plays_a_classic_game_to_the_end() {
    // The limit only bounds the test, whatever the computers may learn to do.
    let mut rig = Rig::new(&[("max_rounds", "120")]);
    rig.keys("Ann F5 +++++");
    assert!(play_to_the_end(&mut rig) > 20);
    let rounds = rig.view().outcome().unwrap().rounds;
    rig.shows(&format!("round {rounds}")).shows("Net worth by round");
    assert!(!rig.save_file("autosave-1").exists(), "a finished game has nothing to resume");
    assert_record_replays(&mut rig);
}

#[test]
fn a_person_plays_every_preset_to_the_end() {
    for preset in Preset::ALL.iter().filter(|&&preset| preset != Preset::Dos) {
        let mut rig = Rig::new(&[("preset", preset.name()), ("max_rounds", "12"), ("houses", "6")]);
        rig.keys("Ann F5 +++++");
        assert!(play_to_the_end(&mut rig) > 5, "{preset}");
        assert_record_replays(&mut rig);
    }
}

#[test]
fn a_person_plays_the_simple_game_to_the_end() {
    let mut rig = Rig::new(&[("max_rounds", "30")]);
    rig.choose("Edition").keys("Left F5");
    assert!(play_to_the_end(&mut rig) > 3);
    assert_record_replays(&mut rig);
}

fn any_key(rng: &mut Rng) -> Key {
    use Key::*;
    const NAMED: [Key; 16] = [
        Enter, Enter, Enter, Esc, Esc, Tab, BackTab, Backspace, Delete, Up, Down, Down, Left,
        Right, PageDown, End,
    ];
    let letters: Vec<char> = "        yyynnbsmudfjgreotaclpi+-!?q0159é界\u{1b}".chars().collect();
    match rng.below(20) {
        0 => Function(1 + rng.below(10) as u8),
        1..9 => NAMED[rng.below(NAMED.len())],
        _ => Char(letters[rng.below(letters.len())]),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(5), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn random_keys_times_and_sizes_never_panic(
        seed: u64,
        variant in prop::sample::select(vec![("uk", "dos"), ("usa", "speed-die"), ("spain", "short"), ("uk", "timed"), ("simple", "dos")]),
        seats in 0..=8_usize,
        cash in prop::sample::select(vec!["0", "300", "1500", "1000000000"]),
        is_quick: bool,
        has_colour: bool,
    ) {
        let choice = GameChoice::new().variant(variant.0).preset(variant.1).set("initial_cash", cash).set("cheating", "yes");
        let mut rig = Rig::choosing(choice.set("quick_game", is_quick.to_string()), TempDir::new().unwrap(), has_colour);
        let mut rng = Rng::new(seed);
        let player = |seat| if seat % 2 == 0 { human("A very long name indeed 界") } else { computer("dos", "dos") };
        // Too few seats leave the keys to the set-up screen.
        let _ = rig.app.start(&rig.app.setup(), &Vec::from_iter((0..seats).map(player)));
        for _ in 0..150 {
            rig.press(any_key(&mut rng));
            for _ in 0..rng.below(12) {
                rig.now += std::time::Duration::from_millis(rng.below(4_000) as u64);
                rig.app.tick(rig.now);
            }
            let (width, height) = match rng.below(12) {
                0 => (rng.below(260), rng.below(80)),
                _ => (80 + rng.below(3), 24 + rng.below(2)),
            };
            let screen = rig.screen_of(width as u16, height as u16);
            prop_assert!(!screen.contains(|letter: char| letter.is_control() && letter != '\n'));
        }
    }
}
