//! Files as they arrive in a JSON body.

use actix_web::HttpRequest;
use actix_web::web::{self, Payload};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use super::limits::MAX_FILE_BYTES;
use super::{File, ImportError};
use crate::base::checks;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::{BODY_LIMIT, LARGE, Limit, read_json};

/// Bounds the memory that files take while they are unpacked.
static READERS: Semaphore = Semaphore::const_new(2);

#[derive(Deserialize, ToSchema)]
pub struct ImportFile {
    name: String,
    /// The file's bytes, in Base64.
    content: String,
}

impl ImportFile {
    pub fn decode(self) -> ApiResult<File> {
        let bytes = STANDARD.decode(self.content);
        Ok(File {
            name: checks::clip(&self.name),
            bytes: bytes.map_err(|_| ApiError::field("files", "Send the content in Base64."))?,
        })
    }
}

/// Reads a body that is large enough for the files. Call it only once the caller is known.
pub async fn receive(request: &HttpRequest, payload: Payload) -> ApiResult<Value> {
    let bytes = MAX_FILE_BYTES.div_ceil(3) * 4 + BODY_LIMIT;
    let limit = Limit { bytes, ..LARGE };
    let json = read_json(request.clone(), payload.into_inner(), limit).await;
    json.map_err(|error| match error {
        ApiError::Refused(Cause::RequestTooLarge { .. }) => ImportError::TooLarge.into(),
        other => other,
    })
}

/// Parses the body and gives it to `reader`, in its turn and off the request's thread.
pub async fn read<Sent: DeserializeOwned, T: Send + 'static>(
    json: Value,
    reader: impl FnOnce(Sent) -> ApiResult<T> + Send + 'static,
) -> ApiResult<T> {
    let turn = READERS.acquire().await.map_err(ApiError::internal)?;
    let reading = web::block(move || {
        let _turn = turn;
        checks::refuse_nul("", &json)?;
        let sent = checks::parse(&json)?;
        drop(json);
        reader(sent)
    });
    reading.await.map_err(ApiError::internal)?
}
