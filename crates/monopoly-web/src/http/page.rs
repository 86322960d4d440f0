//! The page's files, built into the binary.

use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};
use include_dir::{Dir, include_dir};

use crate::refusal::{Code, Refusal};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) async fn index() -> Html<&'static str> {
    Html(include_str!("../../page/index.html"))
}

pub(super) async fn file(Path(path): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let missing = || Code::NotFound.because("there is no such file");
    let kind = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(missing()),
    };
    Ok(([(CONTENT_TYPE, kind)], FILES.get_file(&path).ok_or_else(missing)?.contents()))
}
