//! The settings of this installation.

use diesel::prelude::*;
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use sha2::Sha256;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::db::schema::installation;
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiError, ApiResult};

text_enum! {
    /// Who may make an account.
    #[serde(rename_all = "lowercase")]
    pub enum Registration { Anyone, Domains, Invitation }
}

/// The stored settings that anyone may read.
#[derive(Queryable, Selectable, Serialize, ToSchema)]
#[diesel(table_name = installation)]
#[serde(rename_all = "camelCase")]
#[schema(as = PublicSchoolSettings)]
pub struct School {
    pub school_name: String,
    pub registration: Registration,
    pub allowed_domains: Vec<String>,
    pub epoch: Uuid,
    /// An IANA name. It is `UTC` until one is chosen.
    pub time_zone: String,
    pub plan_required: bool,
    /// Set while the school has a logo, which `GET /api/school/logo` gives. It changes with the logo.
    pub logo_id: Option<Uuid>,
    /// Whether staff must sign in through the identity provider.
    #[schema(required = false)]
    pub provider_required: bool,
}

impl School {
    pub fn load(conn: &mut PgConnection) -> QueryResult<Self> {
        installation::table.select(Self::as_select()).first(conn)
    }
}

pub fn new_key() -> [u8; 32] {
    rand::random()
}

/// Makes the keys at the first start, so that no two installations share a secret.
pub fn create_if_missing(conn: &mut PgConnection) -> QueryResult<usize> {
    diesel::insert_into(installation::table)
        .values((
            installation::signing_key.eq(new_key()),
            installation::derivation_key.eq(new_key()),
            installation::epoch.eq(Uuid::new_v4()),
        ))
        .on_conflict_do_nothing()
        .execute(conn)
}

pub fn signing_key(conn: &mut PgConnection) -> QueryResult<Vec<u8>> {
    installation::table
        .select(installation::signing_key)
        .first(conn)
}

/// Derives secrets from the installation's `derivation_key`. They are the same after a restore.
pub struct Deriver(Hmac<Sha256>);

impl Deriver {
    pub fn load(conn: &mut PgConnection) -> ApiResult<Self> {
        let key: Vec<u8> = installation::table
            .select(installation::derivation_key)
            .first(conn)?;
        let mac = Hmac::new_from_slice(&key).map_err(ApiError::internal)?;
        Ok(Self(mac))
    }

    /// Derives 32 bytes from `parts`. The first part should name what they are for.
    pub fn derive(&self, parts: &[&str]) -> Vec<u8> {
        let mac = self.0.clone().chain_update(parts.join("\0"));
        mac.finalize().into_bytes().to_vec()
    }
}

/// Links are built on this and never on the Host header, which a caller can forge.
pub fn public_url(conn: &mut PgConnection) -> QueryResult<Option<String>> {
    installation::table
        .select(installation::public_url)
        .first(conn)
}

pub fn is_https(conn: &mut PgConnection) -> QueryResult<bool> {
    Ok(public_url(conn)?.is_some_and(|url| url.starts_with("https://")))
}
