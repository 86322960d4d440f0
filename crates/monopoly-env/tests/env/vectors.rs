//! Many games in a call.

use monopoly_core::{Rng, Ruleset, Seed};
use monopoly_env::{Config, Env, Occupant, Rows, VectorEnv};

const GAMES: usize = 70;

fn config() -> Config {
    let rules = Ruleset::uk().with_setting("max_rounds", "4").unwrap();
    Config::new(rules, [Occupant::Agent, Occupant::Bot("dos".parse().unwrap())]).unwrap()
}

fn buffers() -> (Vec<f32>, Vec<bool>) {
    (vec![f32::NAN; GAMES * 537], vec![true; GAMES * 276])
}

#[test]
fn a_row_plays_its_own_series_of_games_as_one_environment_would() {
    let (config, row, mut rng) = (config(), 66, Rng::new(1));
    let (mut observations, mut masks) = buffers();
    let mut games = VectorEnv::new(&config, GAMES, 7).unwrap();
    let (mut number, mut numbers) = (row as u64, vec![0.0; 537]);
    let mut alone = Env::new(&config, Seed::new(7).game(number)).unwrap();
    for _ in 0..60 {
        let actions = Vec::from_iter(games.statuses().iter().map(|it| it.mask.sample(&mut rng)));
        games.step(&actions, Rows::new(&mut observations, &mut masks)).unwrap();
        if alone.step(actions[row]).is_err() {
            number += GAMES as u64;
            alone.reset(Seed::new(7).game(number)).unwrap();
        }
        alone.observe(config.agents().first().unwrap(), &mut numbers);
        assert_eq!(&games.statuses()[row], alone.status());
        assert_eq!(observations[row * 537..][..537], numbers);
        assert!((0..276).all(|it| masks[row * 276 + it] == alone.status().mask.allows(it)));
    }
    assert!(number > row as u64, "the first game never ended");
}

#[test]
fn finished_games_can_be_restarted_at_once() {
    let ((mut observations, mut masks), mut finished) = (buffers(), 0);
    let mut games = VectorEnv::new(&config(), GAMES, 7).unwrap();
    for _ in 0..20 {
        games.step(&[0; GAMES], Rows::new(&mut observations, &mut masks)).unwrap();
        finished += games.statuses().iter().filter(|status| status.player.is_none()).count();
        games.restart_finished(Rows::new(&mut observations, &mut masks)).unwrap();
        assert!(games.statuses().iter().all(|status| status.player.is_some()));
    }
    assert!(finished >= GAMES);
    let (mut expected, mut expected_masks) = buffers();
    games.observe(Rows::new(&mut expected, &mut expected_masks));
    assert!(observations == expected && masks == expected_masks);
}

#[test]
fn one_illegal_action_moves_no_game() {
    let (mut observations, mut masks) = buffers();
    let (mut games, mut actions) = (VectorEnv::new(&config(), GAMES, 7).unwrap(), [0; GAMES]);
    actions[GAMES - 1] = 275;
    let mut refusal = |actions: &[usize]| {
        games.step(actions, Rows::new(&mut observations, &mut masks)).unwrap_err().to_string()
    };
    assert!(refusal(&actions).starts_with("in row 69, action 275 (advance 39) is not allowed"));
    assert_eq!(refusal(&[0; 3]), "there are 70 games, but 3 actions");
    assert!(games.envs().iter().all(|env| env.history().count() == 0));
}
