//! What handlers of every layer need to read a request and to send an answer.

pub mod body;
pub mod network;
pub mod outgoing;
pub mod paging;
pub mod stream;
pub mod zipped;

use actix_web::HttpRequest;
use actix_web::web::Data;
use anyhow::anyhow;

use crate::base::error::ApiResult;

/// Gets the app's `Data<T>` from inside an extractor.
pub fn shared<T: 'static>(request: &HttpRequest) -> ApiResult<Data<T>> {
    let missing = || anyhow!("{} is not shared", std::any::type_name::<T>()).into();
    request.app_data::<Data<T>>().cloned().ok_or_else(missing)
}
