//! Where a browser is sent, and how the page there learns of a refusal.

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use url::Url;

use crate::base::checks::ITEM;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::installation;

pub const HOME: &str = "/dashboard";
/// Holds an `ErrorBody` for the next page. In its address, anyone could make up the words, and a
/// ticket would stay in the history.
const REFUSAL_COOKIE: &str = "toolkit_refusal";

/// Where the provider sends the browser back to. Without a public address it is known only for a
/// server that listens on this machine alone.
pub async fn callback_address(request: &HttpRequest, db: &Db) -> ApiResult<Option<Url>> {
    let public = db.run(|conn| Ok(installation::public_url(conn)?)).await?;
    let listening = request.app_config().local_addr();
    let local = listening
        .ip()
        .is_loopback()
        .then(|| format!("http://{listening}"));
    let address = public
        .or(local)
        .map(|base| format!("{base}/api/auth/oidc/callback"));
    Ok(address.and_then(|it| it.parse().ok()))
}

/// The page that was asked for, if it is one of this site's. Otherwise a link that signs someone in
/// could lead on to any site.
pub fn own_page(asked: Option<&str>) -> String {
    let is_own = |page: &&str| {
        let is_plain = page.bytes().all(|it| it.is_ascii_graphic() && it != b'\\');
        page.starts_with('/') && !page.starts_with("//") && is_plain && page.len() <= ITEM
    };
    asked.filter(is_own).unwrap_or(HOME).into()
}

pub fn sign_in_page(next: &str) -> String {
    match next {
        HOME => "/login".into(),
        _ => format!(
            "/login?next={}",
            utf8_percent_encode(next, NON_ALPHANUMERIC)
        ),
    }
}

pub fn to(address: &str) -> HttpResponseBuilder {
    let mut response = HttpResponse::SeeOther();
    response.insert_header((header::LOCATION, address));
    response
}

/// Sends the browser to one of the app's pages, which shows the error.
pub fn refuse(page: &str, error: &ApiError) -> ApiResult<HttpResponse> {
    if error.is_server_fault() {
        tracing::error!("single sign-on failed: {}", error.for_log());
    }
    let body = error.body();
    let text = utf8_percent_encode(&serde_json::to_string(&body)?, NON_ALPHANUMERIC).to_string();
    let cookie = Cookie::build(REFUSAL_COOKIE, text)
        .path("/")
        .same_site(SameSite::Lax)
        .max_age(Duration::minutes(2));
    Ok(to(page).cookie(cookie.finish()).json(body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_page_of_this_site_comes_next() {
        assert_eq!(own_page(Some("/grades?class=1#a")), "/grades?class=1#a");
        for elsewhere in [
            "",
            "https://a.test",
            "//a.test",
            "/\\a.test",
            "/\t/a.test",
            "/a\r\nb: c",
        ] {
            assert_eq!(own_page(Some(elsewhere)), HOME, "{elsewhere}");
        }
    }
}
