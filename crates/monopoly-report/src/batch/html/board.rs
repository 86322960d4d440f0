//! The board, with each square shaded by how often throws end on it.

use super::{Escaped, each};
use crate::batch::chart::{Heat, Scale};
use crate::{Place, Ring, percent};

/// The shades of the coldest and the hottest square. Dark text can be read on all between.
const COLD: [f64; 3] = [250.0, 252.0, 240.0];
const HOT: [f64; 3] = [45.0, 170.0, 175.0];

pub(super) fn draw(squares: &[Heat], in_jail: Option<f64>) -> String {
    let ring = Ring::new(squares.len());
    // Nobody stays on Go To Jail, and its zero would wash out every other difference.
    let seen = Scale::over(squares.iter().map(|square| square.share).filter(|&share| share > 0.0));
    // On a board where all squares are as likely, noise must not look like a pattern.
    let scale = Scale { least: seen.least.min(seen.most / 2.0), ..seen };
    let tiles = each(ring.places().zip(squares), |((_, Place { column, row, .. }), square)| {
        let (column, row, shade) = (column + 1, row + 1, shade(scale.place(square.share)));
        let band = each(square.colour, |colour| format!("<i style=\"background:{colour}\"></i>"));
        let name = Escaped(&square.name);
        let short_name =
            each(square.short_name.lines(), |it| format!("<span>{}</span>", Escaped(it)));
        let (exactly, roughly) = (percent(square.share, 2), square.share * 100.0);
        format!(
            "<div title=\"{name}: {exactly}\" style=\"grid-area:{row}/{column};background:{shade}\">\
             {band}{short_name}<b>{roughly:.1}</b></div>"
        )
    });
    let (columns, rows) = (ring.columns(), ring.rows());
    let (least, most) = (percent(scale.least, 2), percent(scale.most, 2));
    let (cold, hot) = (shade(0.0), shade(1.0));
    let jail = each(in_jail, |share| format!("<br>Another {} end in jail", percent(share, 1)));
    // A ring of only two rows has no middle, so its key goes below it.
    let area = if rows > 2 { format!("2/2/{rows}/{columns}") } else { "3/1/4/-1".into() };
    format!(
        "<div class=\"board\" style=\"grid-template-columns:repeat({columns},minmax(0,1fr))\">\
         {tiles}<p style=\"grid-area:{area}\">Percent of throws<br>{least} \
         <i style=\"background:linear-gradient(90deg,{cold},{hot})\"></i> {most}{jail}</p></div>"
    )
}

fn shade(heat: f64) -> String {
    let [red, green, blue] = [0, 1, 2].map(|it| (COLD[it] + (HOT[it] - COLD[it]) * heat) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
