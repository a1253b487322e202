//! Reads a rubric as it is printed: criteria down the side, and levels across the top.

use rust_decimal::Decimal;

use super::levels::{self, Pointed};
use super::{CriterionRow, ReadRubrics};
use crate::base::checks::clip;
use crate::records::standards::{Rating, RubricScoring};
use crate::transfer::import::files::{Row, Table};
use crate::transfer::import::values::cells;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{filled, has_words, paragraphs};

/// Headings and criteria that are the grader's own, as `cells::fold` gives them.
const FOR_THE_GRADER: &str = "score points pts total totals totalpoints totalscore weight comment \
    comments notes feedback grade pointsearned pointspossible possiblepoints maxpoints";
const CORNER: &str = "criteria criterion category";
/// Far more than a rubric may have, so one that is cut short here is refused later.
const MAX_ROWS: usize = 200;
const DESCRIPTION: &str = "description criteriadescription criteriondescription details";

fn is_among(list: &str, text: &str) -> bool {
    let folded = cells::fold(text);
    list.split(' ').any(|it| it == folded)
}

/// A row of the table has a criterion and at least two levels.
fn is_wide(row: &Row) -> bool {
    row.cells.len() > 2 && row.filled().count() > 1
}

pub fn delimiter_of(table: &Table) -> char {
    // Commas come last in the list, and win only if no other delimiter makes a table.
    let wide_rows = |it: &char| table.preview(*it).iter().filter(|it| is_wide(it)).count();
    let most = table.delimiters().iter().map(wide_rows).max().unwrap_or(0);
    let mut delimiters = table.delimiters().iter().copied();
    let is_enough = |it: &char| wide_rows(it) >= most || (*it == '\t' && wide_rows(it) > 1);
    delimiters.find(is_enough).unwrap_or('\t')
}

struct Level {
    column: usize,
    name: String,
    points: Option<Decimal>,
}

pub fn read(mut rows: Vec<Row>, title: &str, found: &mut ReadRubrics) -> Result<(), Refusal> {
    rows.retain(has_words);
    let place = header_place(&rows).ok_or(Refusal::NoRubric)?;
    let mut body = rows.split_off(place + 1);
    let mut header = rows.remove(place);
    let title = rows
        .first()
        .and_then(|it| it.filled().next())
        .unwrap_or(title);
    body.retain(|it| it.cells != header.cells);
    body.truncate(MAX_ROWS);
    align(&mut header, &mut body);

    let mut levels = levels_of(&header, found);
    if body
        .first()
        .is_some_and(|it| take_second_header(it, &mut levels, found))
    {
        body.remove(0);
    }
    // "Notes" with a description of each level is a criterion, and without one it is the grader's.
    let is_described = |row: &Row| {
        levels
            .iter()
            .all(|it| cells::has_letter(row.cell(it.column)))
    };
    body.retain(|it| !is_among(FOR_THE_GRADER, it.cell(0)) || is_described(it));
    drop_those_without_points(&mut levels, found);
    if levels.len() < 2 || body.is_empty() {
        return Err(Refusal::NoRubric);
    }
    let has_own_points = body.iter().all(|row| points_in(row, &levels).is_some());
    let scoring = match has_own_points {
        true => RubricScoring::Points,
        false => settle_points(&mut levels, header.line, found)?,
    };
    let description = header.cells.iter().position(|it| is_among(DESCRIPTION, it));
    let description = description.filter(|it| *it > 0);
    let rubric = found.start(title, scoring)?;
    for row in &body {
        if row.cells.len() > header.cells.len() {
            return Err(Refusal::BadValue {
                line: row.line,
                value: clip(row.cell(row.cells.len() - 1)),
                expected: "under any level. Give its column a heading, or remove it",
            });
        }
        let (name, more) = row.cell(0).split_once('\n').unwrap_or((row.cell(0), ""));
        let described = description.and_then(|it| filled(row.cell(it)));
        let criterion = CriterionRow {
            line: row.line,
            title: name.into(),
            description: paragraphs(filled(more.trim()), described),
            ratings: ratings(row, &levels, scoring, found),
        };
        found.add(rubric, criterion)?;
    }
    Ok(())
}

/// The first wide row is the header, unless it is a criterion under two levels that were pasted
/// without their corner cell.
fn header_place(rows: &[Row]) -> Option<usize> {
    let place = rows.iter().position(is_wide)?;
    let first = rows[place].cell(0);
    let may_be_criterion =
        rows[place].cells.len() == 3 && !first.is_empty() && !is_among(CORNER, first);
    let is_two_levels = |row: &Row| {
        row.cells.len() == 2 && row.cells.iter().all(|it| levels::in_heading(it).is_some())
    };
    let is_header_above = may_be_criterion && rows[..place].last().is_some_and(is_two_levels);
    Some(place - usize::from(is_header_above))
}

/// Makes the criteria the first column, with a cell above them.
fn align(header: &mut Row, body: &mut [Row]) {
    let margin = |row: &Row| row.cells.iter().take_while(|it| it.is_empty()).count();
    let margin = body.iter().chain([&*header]).map(margin).min().unwrap_or(0);
    for row in body.iter_mut().chain([&mut *header]) {
        row.cells.drain(..margin);
    }
    // A paste often loses the tab of the empty corner cell.
    let widest = body.iter().map(|it| it.cells.len()).max();
    let corner = header.cells.iter().position(|it| is_among(CORNER, it));
    if widest == Some(header.cells.len() + 1) && !header.cell(0).is_empty() && corner.is_none() {
        header.cells.insert(0, String::new());
    }
    if let Some(corner) = corner.filter(|it| *it > 0) {
        for row in body.iter_mut().chain([header]) {
            row.cells
                .resize(row.cells.len().max(corner + 1), String::new());
            row.cells[..=corner].rotate_right(1);
        }
    }
}

fn levels_of(header: &Row, found: &mut ReadRubrics) -> Vec<Level> {
    let mut levels = Vec::new();
    for (column, heading) in header.cells.iter().enumerate().skip(1) {
        if is_among(FOR_THE_GRADER, heading) {
            found.warn(format!("The column “{}” is not used.", clip(heading)));
        } else if !heading.is_empty() && !is_among(DESCRIPTION, heading) {
            let pointed = levels::in_heading(heading);
            levels.push(Level {
                column,
                points: pointed.as_ref().map(|it| noting_range(it, found)),
                name: pointed.map_or(heading.clone(), |it| it.words),
            });
        }
    }
    levels
}

/// Beside several levels with points, a heading without any is some other column.
fn drop_those_without_points(levels: &mut Vec<Level>, found: &mut ReadRubrics) {
    if levels.iter().filter(|it| it.points.is_some()).count() < 2 {
        return;
    }
    for other in levels.extract_if(.., |it| it.points.is_none()) {
        let heading = clip(&other.name);
        found.warn(format!(
            "The column “{heading}” has no points in its heading, so it is not used."
        ));
    }
}

fn noting_range(pointed: &Pointed, found: &mut ReadRubrics) -> Decimal {
    if pointed.is_range {
        found.warn("Ranges of points are not kept. Each rating gives its most points.".into());
    }
    pointed.points
}

/// The points may have a row of their own under the names, or the names one under the points.
fn take_second_header(row: &Row, levels: &mut [Level], found: &mut ReadRubrics) -> bool {
    if !row.cell(0).is_empty() && !is_among(FOR_THE_GRADER, row.cell(0)) {
        return false;
    }
    let own = points_in(row, levels).filter(|all| all.iter().all(|it| it.words.is_empty()));
    if let Some(own) = own {
        for (level, pointed) in levels.iter_mut().zip(&own) {
            level.points = Some(noting_range(pointed, found));
        }
        return true;
    }
    let lacks_names = levels.iter().all(|it| cells::has_digit(&it.name));
    let gives_names = lacks_names && levels.iter().all(|it| !row.cell(it.column).is_empty());
    for level in levels.iter_mut().filter(|_| gives_names) {
        level.name = row.cell(level.column).into();
    }
    gives_names
}

/// The points that a row's cells give, if every one does.
fn points_in(row: &Row, levels: &[Level]) -> Option<Vec<Pointed>> {
    let texts = levels.iter().map(|it| row.cell(it.column));
    texts.map(levels::in_cell).collect()
}

/// Levels without points are numbered.
fn settle_points(
    levels: &mut [Level],
    line: usize,
    found: &mut ReadRubrics,
) -> Result<RubricScoring, Refusal> {
    if levels.iter().any(|it| it.points.is_some()) {
        return match levels.iter().find(|it| it.points.is_none()) {
            None => Ok(RubricScoring::Points),
            Some(level) => Err(Refusal::Missing {
                what: "number of points",
                at: format!("the level “{}” on row {line}", clip(&level.name)),
            }),
        };
    }
    if !levels
        .first()
        .is_some_and(|it| levels::sounds_low(&it.name))
    {
        levels.reverse();
    }
    for (level, number) in levels.iter_mut().zip(1_usize..) {
        level.points = Some(number.into());
    }
    if let [lowest, .., highest] = levels {
        found.warn(format!(
            "The levels have no points, so “{}” is taken as the highest and “{}” as the lowest. \
             If that is wrong, add points to the headings, as in “Excellent (4)”.",
            clip(&highest.name),
            clip(&lowest.name)
        ));
    }
    Ok(RubricScoring::Levels)
}

/// A row's own points win over the headings'.
fn ratings(
    row: &Row,
    levels: &[Level],
    scoring: RubricScoring,
    found: &mut ReadRubrics,
) -> Vec<Rating> {
    let own = points_in(row, levels).filter(|_| scoring == RubricScoring::Points);
    let ratings = levels.iter().enumerate().map(|(place, level)| {
        let (words, points) = match own.as_ref().map(|all| &all[place]) {
            Some(it) => (&*it.words, noting_range(it, found)),
            None => (row.cell(level.column), level.points.unwrap_or_default()),
        };
        Rating {
            name: level.name.clone(),
            description: filled(words),
            points,
        }
    });
    ratings.collect()
}
