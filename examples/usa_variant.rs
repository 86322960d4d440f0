//! Loads the USA files and plays a batch by them: `cargo run --release --example usa_variant`.

use monopoly_cfg::GameChoice;
use monopoly_core::Entrant;
use monopoly_sim::Batch;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/monopoly-cfg/files");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = GameChoice::new().variant("usa").config_dir(FOLDER).load()?;
    for file in game.files() {
        println!("read {}", file.display());
    }
    for warning in game.warnings() {
        eprintln!("{warning}");
    }

    let entrants = Entrant::list("dos,dos,dos,random")?;
    let summary = Batch::new(game.setup(), entrants).games(1_000).seed(1).run()?;
    println!("{} games, of which {} timed out", summary.games(), summary.timeouts());
    for player in summary.players() {
        println!("{:<8} wins {:4.1}%", player.name, player.share.estimate() * 100.0);
    }
    Ok(())
}
