//! Enums that are spelled the same in JSON and in a text column.

/// Declares such an enum. `#[serde(rename…)]` attributes decide the spelling.
macro_rules! text_enum {
    ($(#[$attribute:meta])* pub enum $name:ident { $($variants:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
        #[diesel(sql_type = diesel::sql_types::Text)]
        $(#[$attribute])*
        pub enum $name { $($variants)* }

        impl diesel::serialize::ToSql<diesel::sql_types::Text, diesel::pg::Pg> for $name {
            fn to_sql(
                &self,
                out: &mut diesel::serialize::Output<diesel::pg::Pg>,
            ) -> diesel::serialize::Result {
                let spelling = serde_json::to_value(self)?;
                let text = spelling.as_str().ok_or("not a plain variant")?;
                std::io::Write::write_all(out, text.as_bytes())?;
                Ok(diesel::serialize::IsNull::No)
            }
        }

        impl diesel::deserialize::FromSql<diesel::sql_types::Text, diesel::pg::Pg> for $name {
            fn from_sql(value: diesel::pg::PgValue) -> diesel::deserialize::Result<Self> {
                let text = std::str::from_utf8(value.as_bytes())?;
                let spelling = serde::de::value::StrDeserializer::<serde_json::Error>::new(text);
                Ok(serde::Deserialize::deserialize(spelling)?)
            }
        }
    };
}

pub(crate) use text_enum;
