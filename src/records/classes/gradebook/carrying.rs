//! One term of a course, in the form in which the office carries it to another class.

use rust_decimal::Decimal;

use super::{Course, GradeRules};
use crate::base::ids::ClassId;
use crate::records::classes::roster::CarriedTerm;

/// The percentage is rounded up at this many decimals, so that a repeating decimal does not fall
/// just short of a letter that the exact grade reaches.
const DECIMALS: u32 = 8;

impl Course {
    /// `None` when the term has no grade. `from` names this course's class.
    pub fn term_to_carry(
        &self,
        place: usize,
        from: (ClassId, &str),
        to: &GradeRules,
    ) -> Option<CarriedTerm> {
        let percent = self.term_grade(place)?.round_up(DECIMALS);
        let carried = self.terms[place].carried.iter().flat_map(|it| &it.work);
        let carried = carried.map(|it| (it.category.as_str(), it.total_points));
        let own = self
            .work
            .iter()
            .filter(|it| it.term == place && self.points_counted(it).is_some());
        let own = own.map(|it| (it.category.as_str(), it.total_points));
        let mut work = Vec::from_iter(carried.chain(own).filter(|(_, points)| !points.is_zero()));
        if work.is_empty() {
            // An override without any scores still has to count where terms are pooled.
            work.push(("", Decimal::ONE_HUNDRED));
        }
        let work = work
            .into_iter()
            .map(|(category, points)| (self.category_in(to, category), points));
        Some(CarriedTerm::evenly(from, percent, work))
    }

    /// The other rules' category of the same name or id, or else their first.
    fn category_in(&self, other: &GradeRules, id: &str) -> String {
        let own = self.rules.categories.iter().find(|it| it.id == id);
        let theirs = || other.categories.iter();
        let named = own.and_then(|own| theirs().find(|it| it.name.eq_ignore_ascii_case(&own.name)));
        let found = named
            .or(theirs().find(|it| it.id == id))
            .or(theirs().next());
        found.map_or(id, |it| &it.id).into()
    }
}
