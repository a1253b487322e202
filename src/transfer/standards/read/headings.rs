//! The headings that a sheet of standards usually has.

use super::codes;
use crate::transfer::import::files::{Row, Table};
use crate::transfer::import::values::cells;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Id,
    Code,
    Name,
    Description,
    Parent,
    Strand,
    Grade,
    Subject,
}

/// As `cells::fold` gives them.
const HEADINGS: [(Role, &str); 8] = [
    (Role::Id, "id identifier guid uuid standardid # no number"),
    (
        Role::Code,
        "code standardcode notation humancodingscheme ref reference standardnumber standard# \
         shortcode dotnotation",
    ),
    (
        Role::Name,
        "name statement fullstatement standard standards title text standardname standardtext \
         standardstatement skill objective learningobjective outcome learningoutcome target \
         learningtarget indicator benchmark competency expectation studentexpectation \
         performanceexpectation",
    ),
    (
        Role::Description,
        "description standarddescription details notes explanation clarification",
    ),
    (Role::Parent, "parent parentcode parentid parentstandard"),
    (
        Role::Strand,
        "strand substrand domain cluster category topic unit group reportingcategory",
    ),
    (
        Role::Grade,
        "grade grades gradelevel gradelevels gradeband educationlevel",
    ),
    (Role::Subject, "subject contentarea subjectarea"),
];

pub fn role_of(heading: &str) -> Option<Role> {
    if heading.len() > 60 {
        return None;
    }
    let folded = cells::fold(heading);
    let has_it = |(_, list): &(Role, &str)| list.split(' ').any(|it| it == folded);
    HEADINGS.into_iter().find(has_it).map(|it| it.0)
}

/// The heading of a list with one column.
pub fn is_lone_heading(row: &Row) -> bool {
    row.filled().count() == 1 && row.filled().all(|it| role_of(it) == Some(Role::Name))
}

/// The delimiter and the header, if the table has one with at least two columns.
pub fn find(table: &Table) -> Option<(char, Row)> {
    table.delimiters().iter().find_map(|delimiter| {
        let rows = table.preview(*delimiter);
        // A sentence has a space after its commas, as in "Name, sort and count shapes".
        let first_line = table.text().trim_start().lines().next().unwrap_or_default();
        let is_prose = first_line.contains(&format!("{delimiter} "));
        let places = (0..rows.len()).rev();
        let headers = places.filter(|it| is_header(&rows[*it..], *it == 0 && !is_prose));
        let place = headers.max_by_key(|it| rows[*it].filled().filter_map(role_of).count())?;
        Some((*delimiter, rows[place].clone()))
    })
}

/// Whether the first of the rows is a header.
fn is_header(rows: &[Row], may_have_one_role: bool) -> bool {
    let (header, below) = (&rows[0], &rows[1..]);
    let roles = Vec::from_iter(header.filled().filter_map(role_of));
    let is_wording = |it: &Role| matches!(it, Role::Name | Role::Description);
    let is_heading = |it: &str| it.split_whitespace().count() <= 6 && !codes::is_code(it);
    let is_even = below.len() > 1 && below.iter().all(|it| it.width == header.width);
    let is_likely = match roles.len() {
        1 => may_have_one_role && is_even && header.filled().count() > 1,
        _ => true,
    };
    roles.iter().any(is_wording) && is_likely && header.filled().all(is_heading)
}
