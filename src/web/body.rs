//! Request bodies: bounded in size, and with errors that name the field.

use actix_web::web::{Bytes, Payload};
use actix_web::{FromRequest, HttpMessage, HttpRequest, dev};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::checks;
use crate::error::{ApiError, ApiResult};

pub const BODY_LIMIT: usize = 1024 * 1024;
const LARGE_BODY_LIMIT: usize = 8 * 1024 * 1024;

/// A JSON object of up to 1 MiB, with no NUL character in it.
pub struct Body<T>(pub T);

/// A JSON object of up to 8 MiB, whose parts the handler checks for NUL one by one.
pub struct LargeBody<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let json = read_json(request.clone(), payload.take(), BODY_LIMIT);
        Box::pin(async move {
            let json = json.await?;
            checks::refuse_nul("", &json)?;
            checks::parse(&json).map(Self)
        })
    }
}

impl<T: DeserializeOwned> FromRequest for LargeBody<T> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let json = read_json(request.clone(), payload.take(), LARGE_BODY_LIMIT);
        Box::pin(async move { checks::parse(&json.await?).map(Self) })
    }
}

pub async fn read_json(
    request: HttpRequest,
    mut payload: dev::Payload,
    limit: usize,
) -> ApiResult<Value> {
    // A form on another site cannot send this type, so it cannot sign a visitor in.
    if !request
        .content_type()
        .eq_ignore_ascii_case("application/json")
    {
        let problem = "Send a JSON object with Content-Type: application/json.";
        return Err(ApiError::BadRequest(problem.into()));
    }
    let stream = Payload::from_request(&request, &mut payload).await;
    let bytes = read_bytes(stream.map_err(|_| cut_off())?, limit).await?;
    match serde_json::from_slice(&bytes) {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(_) => Err(ApiError::BadRequest("Send a JSON object.".into())),
        Err(error) => Err(ApiError::BadRequest(format!(
            "The body is not JSON: {error}."
        ))),
    }
}

pub async fn read_bytes(payload: Payload, limit: usize) -> ApiResult<Bytes> {
    match payload.to_bytes_limited(limit).await {
        Ok(bytes) => bytes.map_err(|_| cut_off()),
        Err(_) => Err(ApiError::TooLarge { limit }),
    }
}

pub fn cut_off() -> ApiError {
    ApiError::BadRequest("The body did not arrive whole.".into())
}
