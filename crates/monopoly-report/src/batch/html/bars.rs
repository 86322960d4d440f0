//! Horizontal bars with whiskers.

use super::{Escaped, each};
use crate::batch::chart::{Bar, Scale};

pub(super) fn draw(bars: &[Bar]) -> String {
    let tops = bars.iter().map(|bar| bar.interval.map_or(bar.value, |interval| interval.high()));
    let scale = Scale::over(tops.chain([0.0]));
    let along = |value| scale.place(value) * 100.0;
    let rows = each(bars, |Bar { label, paint, value, interval, caption }| {
        let whisker = each(interval, |interval| {
            let (left, right) = (along(interval.low()), 100.0 - along(interval.high()));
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
