//! Horizontal bars with whiskers.

use super::{Escaped, each};
use crate::batch::chart::{Bar, Scale};

pub(super) fn draw(bars: &[Bar]) -> String {
    let tops = bars.iter().flat_map(|bar| bar.whisker.into_iter().flatten().chain([bar.value]));
    let scale = Scale::over(tops.chain([0.0]));
    let along = |value| scale.place(value) * 100.0;
    let rows = each(bars, |Bar { label, paint, value, whisker, caption }| {
        let whisker = each(*whisker, |[low, high]| {
            let (left, right) = (along(low), 100.0 - along(high));
            format!("<u style=\"left:{left:.2}%;right:{right:.2}%\"></u>")
        });
        let (label, width, caption) = (Escaped(label), along(*value), Escaped(caption));
        format!(
            "<span>{label}</span><div><i style=\"width:{width:.2}%;background:{paint}\"></i>\
             {whisker}</div><b>{caption}</b>"
        )
    });
    format!("<div class=\"bars\">{rows}</div>")
}
