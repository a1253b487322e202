//! The OpenAPI document, from which the frontend's wire types are generated.

use actix_web::{App, HttpResponse, get};
use utoipa::OpenApi as _;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};
use utoipa_actix_web::AppExt;
use utoipa_actix_web::service_config::ServiceConfig;

use super::shell::PublicSettings;
use crate::base::error::ErrorBody;
use crate::records::classes::gradebook::GradeSheet;
use crate::sync::{self, Meta, Reach};

pub fn configure(config: &mut ServiceConfig) {
    config.service(openapi_document);
}

/// A route needs the bearer token unless it says otherwise.
#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Teacher Toolkit"),
    security(("bearer" = [])),
    components(schemas(ErrorBody, GradeSheet, Meta, PublicSettings, Reach))
)]
struct Outline;

/// Builds the document on demand, since it takes megabytes and most servers are never asked for it.
fn document() -> OpenApi {
    let described = App::new().into_utoipa_app().openapi(Outline::openapi());
    complete(described.configure(super::routes).split_for_parts().1)
}

/// Adds what no single route declares: the kinds of record, the credentials and the error body.
fn complete(mut document: OpenApi) -> OpenApi {
    let components = document.components.get_or_insert_default();
    components.schemas.extend(sync::record_schemas());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new("toolkit_refresh")));
    components.add_security_schemes_from_iter([("bearer", bearer), ("refreshCookie", cookie)]);

    let error_body = Content::new(Some(Ref::from_schema_name("ErrorBody")));
    let failure = ResponseBuilder::new()
        .description("An error")
        .content("application/json", error_body)
        .build();
    for path in document.paths.paths.values_mut() {
        let methods = [
            &mut path.get,
            &mut path.post,
            &mut path.put,
            &mut path.patch,
            &mut path.delete,
        ];
        for operation in methods.into_iter().flatten() {
            let responses = &mut operation.responses.responses;
            responses.insert("default".into(), failure.clone().into());
        }
    }
    document
}

/// Describes this API.
#[utoipa::path(tag = "web", security(), responses((status = 200, description = "This document")))]
#[get("/api/openapi.json")]
async fn openapi_document() -> HttpResponse {
    HttpResponse::Ok().json(document())
}
