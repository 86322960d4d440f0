//! Training and sparring, through the library and the program.

use monopoly_core::{Action, Decision, Entrant, Match, Network, Preset, Ruleset, Strategy, View};
use monopoly_train::{Training, TrainingError, sparring};

#[test]
fn a_run_gives_the_same_weights_on_any_threads_and_others_from_another_seed() {
    let target = Entrant::expert();
    let train = |threads, seed| {
        let training = Training::best_response(&target, &Ruleset::uk(), 3).games(26).seed(seed);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| training.run(|_| {})).unwrap()
    };
    let network = train(1, 1);
    assert_eq!(network, train(3, 1));
    assert_ne!(network, train(1, 2));
    assert_ne!(&network, Network::shipped());
}

#[test]
fn a_target_that_breaks_the_rules_is_named() {
    struct Quitter;
    impl Strategy for Quitter {
        fn choose(&mut self, _: View<'_>, _: &Decision) -> Action {
            Action::GoBankrupt
        }
    }
    let target = Entrant::new("quitter", |_| Quitter);
    let error = Training::best_response(&target, &Ruleset::uk(), 2).run(|_| {}).unwrap_err();
    assert!(matches!(error, TrainingError::Foul { strategy, .. } if strategy == "quitter"));
}

#[test]
fn the_sparring_opponents_play_legally() {
    let entrants = [sparring::in_training(), sparring::held_out()].concat();
    for (&preset, seed) in Preset::ALL.iter().zip(0..) {
        let rules = Ruleset::uk().with_preset(preset).unwrap().with_setting("max_rounds", "40");
        Match::new(&rules.unwrap().into(), &entrants, seed).unwrap().play(&mut ()).unwrap();
    }
}

#[cfg(feature = "program")]
#[test]
fn the_program_trains_a_network_that_it_can_then_play() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_monopoly-train"));
        command.current_dir(&folder).args(line.split(' ')).assert()
    };
    run("master --games 12 --out new.net").success().stderr("12 of 12 games\n");
    let played = run("measure new.net --against recipe --games 2 --set max_rounds=20").success();
    assert!(played.get_output().stdout.starts_with(b"new.net wins "));

    std::fs::write(folder.path().join("new.net"), "not a network").unwrap();
    run("measure new.net --against dos").code(1);
    run("master --out missing/new.net").code(1);
    std::fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    run("master --games 1 --out notes.txt").code(1);
}
