//! The flags that describe a deal.

use clap::Args;
use monopoly_cli::whole_number;
use monopoly_request::advice::DealTerms;

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "A deal to judge, put by the player who is advised")]
pub(crate) struct DealArgs {
    /// What he hands over, separated by commas: deeds by name or number, or jail-card
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    give: Vec<String>,
    /// What he receives, likewise
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    take: Vec<String>,
    /// The cash that he pays
    #[arg(long, value_name = "AMOUNT", value_parser = whole_number::<i64>)]
    pay: Option<i64>,
    /// The cash that he receives
    #[arg(long, value_name = "AMOUNT", value_parser = whole_number::<i64>)]
    ask: Option<i64>,
    /// The other player [default: the owner of what is taken, or the only opponent]
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
}

impl DealArgs {
    pub(crate) fn terms(&self) -> DealTerms {
        let Self { give, take, pay, ask, with } = self.clone();
        DealTerms { give, take, pay, ask, with }
    }
}
