//! Keeping other web sites out. Any page in the same browser can send requests to a loopback port,
//! and one that points its own name at 127.0.0.1 could read the answers.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const REFUSAL: &str = "The demo answers only its own page. Open the address that it printed.";
/// A handler that sets one of these itself keeps its own.
const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    ("cache-control", "no-store"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = if is_welcome(request.headers(), request.uri().path()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, REFUSAL).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

pub fn is_welcome(headers: &HeaderMap, path: &str) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    // Any port will do, so that the demo works through a forwarded one.
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let loopback = matches!(name, "127.0.0.1" | "localhost") && port.parse::<u16>().is_ok();
    let own_origin = headers.get(header::ORIGIN).is_none_or(|o| *o == format!("http://{host}"));
    // Browsers name no origin for a picture or a link, but they do say whether it was foreign.
    let own_site = headers.get("sec-fetch-site").is_none_or(|s| s == "same-origin" || s == "none");
    loopback && own_origin && (own_site || path == "/")
}
