//! Renders the page that the app starts in: its title, the school's settings and a first frame.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use askama::Template;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{assets, headers};
use crate::accounts::provider::ProviderKind;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::installation::{self, School};

/// The app's pages. The frontend's router reads the same file.
const PAGES: &str = include_str!("../../../data/pages.json");

/// `vite.config.ts` puts it on each script and style.
const NONCE_PLACEHOLDER: &str = "CSP_NONCE";

/// A teacher can work from her local copy, so the page does not wait long for the database.
const SETTINGS_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Page {
    /// `:name` matches any one segment, and a trailing `/*` also everything below.
    path: String,
    title: String,
    description: String,
}

impl Page {
    fn matches(&self, path: &str) -> bool {
        let mut given = path.trim_end_matches('/').split('/');
        for wanted in self.path.trim_end_matches('/').split('/') {
            if wanted == "*" {
                return true;
            }
            match given.next() {
                Some(segment) if segment == wanted || wanted.starts_with(':') => {}
                _ => return false,
            }
        }
        given.next().is_none()
    }
}

/// The settings that anyone may read. Each page carries them in its head.
#[derive(Serialize, ToSchema)]
pub struct PublicSettings {
    #[serde(flatten)]
    school: School,
    /// The identity provider that staff can sign in with, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    provider: Option<ProviderKind>,
}

#[derive(Template)]
#[template(path = "head.html")]
struct Head<'a> {
    title: &'a str,
    description: &'a str,
    school_name: &'a str,
    settings: &'a str,
}

#[derive(Template)]
#[template(path = "frame.html")]
struct Frame<'a> {
    school_name: &'a str,
}

pub async fn render(
    path: &str,
    db: &Db,
    provider: Option<ProviderKind>,
) -> ApiResult<HttpResponse> {
    let pages: Vec<Page> = serde_json::from_str(PAGES)?;
    let page = pages.iter().find(|page| page.matches(path));

    let loading = db.run(|conn| Ok((School::load(conn)?, installation::is_https(conn)?)));
    let loaded = tokio::time::timeout(SETTINGS_TIMEOUT, loading).await;
    let (school, is_https) = loaded.ok().and_then(Result::ok).unzip();
    let settings = school.map(|school| PublicSettings { school, provider });
    let school_name = settings.as_ref().map_or("", |it| &it.school.school_name);

    let head = Head {
        title: page.map_or("Page not found", |page| &page.title),
        description: page.map_or("", |page| &page.description),
        school_name,
        settings: &serde_json::to_string(&settings)?,
    };
    let frame = Frame { school_name };
    let nonce = hex::encode(rand::random::<[u8; 16]>());
    let html = assets::page_template()?
        .replace(NONCE_PLACEHOLDER, &nonce)
        .replacen(
            "<!--head-->",
            &head.render().map_err(ApiError::internal)?,
            1,
        )
        .replacen(
            "<!--frame-->",
            &frame.render().map_err(ApiError::internal)?,
            1,
        );

    let status = page.map_or(StatusCode::NOT_FOUND, |_| StatusCode::OK);
    let mut response = HttpResponse::build(status);
    response.insert_header(headers::page_policy(&nonce));
    if is_https == Some(true) {
        response.insert_header(headers::HTTPS_ONLY);
    }
    Ok(response.content_type(ContentType::html()).body(html))
}
