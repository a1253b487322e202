//! Single-use, expiring links: invitations, password resets and address checks.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::role::Role;
use crate::accounts::typed_code;
use crate::base::db::schema::links;
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{StudentId, UserId};
use crate::base::installation::public_url;
use crate::base::language::Language;

/// A short code has ten characters, which are 50 bits.
const CODE_GROUPS: usize = 2;
const CODE_GROUP: usize = 5;

text_enum! {
    #[serde(rename_all = "lowercase")]
    pub enum LinkPurpose { Staff, Guardian, Reset, Verify, Provider }
}

impl LinkPurpose {
    fn page_and_lifetime(self) -> (&'static str, TimeDelta) {
        match self {
            Self::Staff | Self::Guardian => ("/invitation", TimeDelta::days(30)),
            Self::Reset => ("/reset-password", TimeDelta::hours(2)),
            Self::Provider => ("/link-account", TimeDelta::days(7)),
            Self::Verify => ("/verify-email", TimeDelta::days(7)),
        }
    }
}

/// What a link grants. Each purpose fills its own fields.
#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = links)]
pub struct Link {
    pub id: Uuid,
    pub purpose: LinkPurpose,
    pub email: Option<String>,
    pub role: Option<Role>,
    pub student_id: Option<StudentId>,
    pub user_id: Option<UserId>,
    pub created_by: Option<UserId>,
    /// The roster adult whom the link invites.
    pub person_id: Option<Uuid>,
    /// The student's contact whom the link invites.
    pub contact_id: Option<Uuid>,
    /// In an invitation for a whole family, the same adult's contact on each child's record.
    pub contact_ids: Vec<Uuid>,
    /// The language that the link's page opens in.
    pub language: Option<Language>,
}

/// A link that was just made. Its secret is in `url`, and cannot be read again later.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct IssuedLink {
    #[serde(skip)]
    pub id: Uuid,
    /// The link's address. It is a bare path while the school has no public address.
    pub url: String,
    /// In a guardian's invitation: a short code, such as `7KQ2X-9MD40`, that works as its token does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub expires_at: DateTime<Utc>,
}

impl Link {
    pub fn new(purpose: LinkPurpose, created_by: Option<UserId>) -> Self {
        Self {
            id: Uuid::new_v4(),
            purpose,
            email: None,
            role: None,
            student_id: None,
            user_id: None,
            created_by,
            person_id: None,
            contact_id: None,
            contact_ids: Vec::new(),
            language: None,
        }
    }

    pub fn issue(&self, conn: &mut PgConnection) -> QueryResult<IssuedLink> {
        let secret = new_secret();
        let code = (self.purpose == LinkPurpose::Guardian)
            .then(|| typed_code::new(CODE_GROUPS, CODE_GROUP));
        let (page, lifetime) = self.purpose.page_and_lifetime();
        let expires_at = Utc::now() + lifetime;
        diesel::insert_into(links::table)
            .values((
                self,
                links::secret_hash.eq(hash(&secret)),
                links::code_hash.eq(code.as_ref().map(|it| hash(&typed_code::plain(it)))),
                links::expires_at.eq(expires_at),
            ))
            .execute(conn)?;
        let base = public_url(conn)?.unwrap_or_default();
        let language = self.language.unwrap_or_default().in_address();
        let url = format!("{base}{page}?{language}token={secret}");
        Ok(IssuedLink {
            id: self.id,
            url,
            code: code.map(|it| it.to_uppercase()),
            expires_at,
        })
    }

    /// The usable link with this secret. In a transaction it is locked, so only one use wins.
    pub fn find(
        conn: &mut PgConnection,
        secret: &str,
        purposes: &[LinkPurpose],
    ) -> ApiResult<Self> {
        let with_secret = links::table.filter(links::secret_hash.eq(hash(secret)));
        let id = with_secret.select(links::id).first(conn).optional()?;
        Self::open(conn, id.ok_or(Cause::LinkSpent)?, purposes)
    }

    /// Like `find`, for a link whose secret was shown earlier.
    pub fn open(conn: &mut PgConnection, id: Uuid, purposes: &[LinkPurpose]) -> ApiResult<Self> {
        links::table
            .find(id)
            .filter(links::purpose.eq_any(purposes))
            .filter(links::used_at.is_null())
            .filter(links::expires_at.gt(Utc::now()))
            .select(Self::as_select())
            .for_update()
            .first(conn)
            .optional()?
            .ok_or_else(|| Cause::LinkSpent.into())
    }

    /// Whether the address that the link was mailed to is still the account's. A `Verify` link may
    /// also be for the pending address.
    pub fn suits_addresses(&self, present: &str, pending: Option<&str>) -> bool {
        self.email.as_deref().is_none_or(|to| {
            to == present || (self.purpose == LinkPurpose::Verify && Some(to) == pending)
        })
    }

    pub fn spend(&self, conn: &mut PgConnection) -> QueryResult<()> {
        diesel::update(links::table.find(self.id))
            .set(links::used_at.eq(Utc::now()))
            .execute(conn)
            .map(drop)
    }
}

pub fn expire_resets(conn: &mut PgConnection, user: UserId) -> QueryResult<usize> {
    let usable = links::table
        .filter(links::user_id.eq(user))
        .filter(links::purpose.eq(LinkPurpose::Reset))
        .filter(links::expires_at.gt(Utc::now()));
    diesel::update(usable)
        .set(links::expires_at.eq(Utc::now()))
        .execute(conn)
}

/// The hash of what was typed, if it has the form of a short code.
pub fn code_hash(typed: &str) -> Option<Vec<u8>> {
    let code = typed_code::plain(typed);
    (code.len() == CODE_GROUPS * CODE_GROUP).then(|| hash(&code))
}

pub fn new_secret() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 18]>())
}

pub fn hash(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}
