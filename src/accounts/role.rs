//! The roles, and what each may do. Code asks `role.may(…)` and never compares a role, so a new
//! role can do nothing until it is given an ability here. Mirrors
//! `frontend/src/domain/accounts/roles.ts`.

use crate::base::db::text_enum::text_enum;
use crate::base::language::Language;

text_enum! {
    #[derive(strum::VariantArray, strum::IntoStaticStr)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum Role { Teacher, Administrator, Office, Parent }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ability {
    /// Is on the staff: has an address at the school, and keeps her name in the audit log.
    WorkAtSchool,
    /// Has classes, syncs records, and can be a case manager.
    Teach,
    /// Needs a subscription where the installation requires one.
    Subscribe,
    /// Keeps the school's students, their contacts and the classes' rosters. It gives no grade or
    /// plan.
    KeepRecords,
    /// Manages accounts and settings, decides who has access, and reads every student's record.
    Administer,
}

impl Role {
    fn abilities(self) -> &'static [Ability] {
        use Ability::{Administer, KeepRecords, Subscribe, Teach, WorkAtSchool};
        match self {
            Self::Teacher => &[WorkAtSchool, Teach, Subscribe],
            Self::Administrator => &[WorkAtSchool, Teach, Subscribe, KeepRecords, Administer],
            Self::Office => &[WorkAtSchool, KeepRecords],
            Self::Parent => &[],
        }
    }

    /// The role that someone starts with when she asks for this one on the registration page.
    pub fn on_registering(self) -> Self {
        match self {
            Self::Teacher | Self::Administrator | Self::Office => Self::Teacher,
            Self::Parent => Self::Parent,
        }
    }

    pub fn may(self, ability: Ability) -> bool {
        self.abilities().contains(&ability)
    }

    /// Whether it has every ability of the other.
    pub fn includes(self, other: Self) -> bool {
        other.abilities().iter().all(|ability| self.may(*ability))
    }

    /// The language of someone with this role who has made this choice. Staff screens are in English.
    pub fn reads(self, chosen: Option<Language>) -> Language {
        let chosen = chosen.filter(|_| !self.may(Ability::WorkAtSchool));
        chosen.unwrap_or_default()
    }

    /// As the API spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// As a person reads it, such as in the audit log.
    pub fn title(self) -> &'static str {
        match self {
            Self::Teacher => "Teacher",
            Self::Administrator => "Administrator",
            Self::Office => "Office",
            Self::Parent => "Parent",
        }
    }
}

impl Ability {
    /// For a query, as in `users::role.eq_any(Ability::Teach.roles())`.
    pub fn roles(self) -> Vec<Role> {
        let all = <Role as strum::VariantArray>::VARIANTS.iter().copied();
        all.filter(|role| role.may(self)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Ability;

    /// A view takes no parameters, so it has to spell out the roles.
    #[test]
    fn the_view_of_threads_names_the_roles_that_teach() {
        let roles = Ability::Teach.roles().into_iter();
        let names = Vec::from_iter(roles.map(|role| format!("'{}'", role.name())));
        let condition = format!("teacher.role IN ({})", names.join(", "));
        assert!(include_str!("../base/db/views.sql").contains(&condition));
    }
}
