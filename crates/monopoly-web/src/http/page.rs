//! The page's files, built into the binary.

use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};

use crate::refusal::{Code, Refusal};

macro_rules! files {
    ($($path:literal,)+) => {
        &[$(($path, include_str!(concat!("../../page/", $path))),)+]
    };
}

const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "script/analysis/form.js",
    "script/analysis/layout.js",
    "script/analysis/result.js",
    "script/analysis/screen.js",
    "script/board/board.js",
    "script/board/icons.js",
    "script/board/pieces.js",
    "script/controls.js",
    "script/dom.js",
    "script/home.js",
    "script/main.js",
    "script/memory.js",
    "script/rules.js",
    "script/server.js",
    "script/table/clocks.js",
    "script/table/connection.js",
    "script/table/deal.js",
    "script/table/dialogs.js",
    "script/table/ending.js",
    "script/table/game.js",
    "script/table/hint.js",
    "script/table/invitation.js",
    "script/table/lobby.js",
    "script/table/options.js",
    "script/table/playback.js",
    "script/table/prompt.js",
    "script/table/replay.js",
    "script/table/review.js",
    "script/table/screen.js",
    "script/table/stage.js",
    "style/analysis.css",
    "style/base.css",
    "style/board.css",
    "style/ending.css",
    "style/game.css",
    "style/pieces.css",
    "style/screens.css",
];

pub(super) async fn index() -> Html<&'static str> {
    Html(include_str!("../../page/index.html"))
}

pub(super) async fn file(Path(path): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let found = FILES.iter().find(|(name, _)| *name == path);
    let (_, text) = found.ok_or_else(|| Code::NotFound.because("there is no such file"))?;
    let kind = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(CONTENT_TYPE, kind)], *text))
}
