//! The HTTP server: the route table, and what every answer has in common.

mod assets;
mod guards;
mod headers;
mod health;
pub mod metrics;
mod observe;
mod openapi;
mod shell;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{self, Data, PathConfig, QueryConfig};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use utoipa_actix_web::AppExt;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::password::Passwords;
use crate::accounts::provider::Provider;
use crate::accounts::tokens::Signer;
use crate::base::config::GuardOptions;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::live::Hub;
use crate::base::mail::{Mailer, Smtp};
use crate::billing::{self, Stripe};
use crate::families::translation::Translator;
use crate::files::{self, Uploads};
use crate::records::attendance::KeptSheets;
use crate::transfer::backup::BackupFolder;
use crate::{accounts, admin, families, records, sync, transfer};
use metrics::Metrics;

const SHUTDOWN_SECONDS: u64 = 5;

/// Registering a route here also puts it into the OpenAPI document.
fn routes(config: &mut ServiceConfig) {
    health::configure(config);
    openapi::configure(config);
    accounts::configure(config);
    billing::configure(config);
    sync::routes::configure(config);
    files::configure(config);
    records::configure(config);
    families::configure(config);
    admin::configure(config);
    transfer::configure(config);
}

/// What the handlers and the jobs share.
#[derive(Clone)]
pub struct Services {
    pub db: Db,
    pub hub: Hub,
    pub signer: Signer,
    pub uploads: Uploads,
    pub backups: BackupFolder,
    pub metrics: Data<Metrics>,
    pub sheets: Data<KeptSheets>,
    pub smtp: Option<Smtp>,
    pub stripe: Data<Option<Stripe>>,
    pub provider: Data<Option<Provider>>,
    pub translator: Data<Translator>,
}

impl Services {
    pub fn mailer(&self) -> Mailer {
        Mailer {
            is_configured: self.smtp.is_some(),
        }
    }
}

pub fn serve(
    listener: TcpListener,
    services: Services,
    options: GuardOptions,
) -> std::io::Result<Server> {
    let mailer = Data::new(services.mailer());
    let db = Data::new(services.db);
    let hub = Data::new(services.hub);
    let signer = Data::new(services.signer);
    let uploads = Data::new(services.uploads);
    let smtp = Data::new(services.smtp);
    let stripe = services.stripe;
    let backups = Data::new(services.backups);
    let rate_limit = Data::new(guards::RateLimit::new(options.rate_limit));
    let options = Data::new(options);
    let passwords = Data::new(Passwords::default());

    let server = HttpServer::new(move || {
        let app = App::new().into_utoipa_app().configure(routes).into_app();
        app.app_data(db.clone())
            .app_data(hub.clone())
            .app_data(services.sheets.clone())
            .app_data(signer.clone())
            .app_data(uploads.clone())
            .app_data(mailer.clone())
            .app_data(smtp.clone())
            .app_data(stripe.clone())
            .app_data(services.provider.clone())
            .app_data(services.translator.clone())
            .app_data(backups.clone())
            .app_data(services.metrics.clone())
            .app_data(rate_limit.clone())
            .app_data(options.clone())
            .app_data(passwords.clone())
            .app_data(PathConfig::default().error_handler(|_, _| ApiError::NotFound.into()))
            .app_data(
                QueryConfig::default()
                    .error_handler(|error, _| ApiError::BadRequest(error.to_string()).into()),
            )
            .default_service(web::to(fallback))
            .wrap(from_fn(guards::guard))
            .wrap(from_fn(observe::observe))
            .wrap(headers::defaults())
            .wrap(from_fn(headers::leave_short_answers_plain))
            .wrap(Compress::default())
    });
    Ok(server
        .disable_signals()
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .listen(listener)?
        .run())
}

/// Everything that is not an API route: a file of the bundle, or a page.
async fn fallback(
    request: HttpRequest,
    db: Data<Db>,
    provider: Data<Option<Provider>>,
) -> ApiResult<HttpResponse> {
    let path = request.path();
    let is_api = path == "/api" || path.starts_with("/api/");
    if is_api || !matches!(request.method().as_str(), "GET" | "HEAD") {
        return Err(ApiError::NotFound);
    }
    if path.starts_with("/assets/") || path.contains('.') {
        return assets::serve(&request);
    }
    shell::render(path, &db, provider.get_ref().as_ref().map(|it| it.kind)).await
}
