//! Finds which of a set's standards each one in a file is, so that it keeps its id and evidence.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::base::text::caseless;
use crate::records::standards::sets::Standard;

/// What can identify a standard, as hashes.
struct Marks {
    key: Option<u64>,
    code: Option<u64>,
    name: u64,
    /// The codes or names of all the standards above it.
    place: u64,
    is_at_top: bool,
}

fn hashed(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The standards must be in the order of their outline.
fn marks_of(standards: &[Standard]) -> Vec<Marks> {
    let mut paths = HashMap::new();
    let marks = standards.iter().map(|it| {
        let place = it.parent_id.and_then(|id| paths.get(&id).copied());
        let place = place.unwrap_or(0);
        let code = it.code.as_deref().map(caseless).map(hashed);
        let name = hashed(caseless(&it.name));
        paths.insert(it.id, hashed((place, code.unwrap_or(name))));
        Marks {
            key: it.source_key.as_ref().map(hashed),
            code,
            name,
            place,
            is_at_top: it.parent_id.is_none(),
        }
    });
    marks.collect()
}

/// What to do when several standards have the same mark.
#[derive(Clone, Copy, PartialEq)]
enum Repeats {
    PairInOrder,
    LeaveAlone,
}

struct Pairing {
    stored: Vec<Marks>,
    listed: Vec<Marks>,
    /// The indexes of the stored standards that have no match yet.
    free: Vec<usize>,
    matches: Vec<Option<usize>>,
}

impl Pairing {
    fn pair(
        &mut self,
        repeats: Repeats,
        mark: impl Fn(&Marks) -> Option<u64>,
        allows: impl Fn(&Marks, &Marks) -> bool,
    ) {
        let mut groups: HashMap<u64, (Vec<usize>, Vec<usize>)> = HashMap::new();
        for index in &self.free {
            if let Some(mark) = mark(&self.stored[*index]) {
                groups.entry(mark).or_default().0.push(*index);
            }
        }
        for (index, listed) in self.listed.iter().enumerate() {
            if let Some(mark) = mark(listed).filter(|_| self.matches[index].is_none()) {
                groups.entry(mark).or_default().1.push(index);
            }
        }
        let mut is_taken = vec![false; self.stored.len()];
        for (stored, listed) in groups.into_values() {
            if repeats == Repeats::LeaveAlone && (stored.len() > 1 || listed.len() > 1) {
                continue;
            }
            for (old, new) in stored.into_iter().zip(listed) {
                if allows(&self.stored[old], &self.listed[new]) {
                    self.matches[new] = Some(old);
                    is_taken[old] = true;
                }
            }
        }
        self.free.retain(|index| !is_taken[*index]);
    }
}

/// For each listed standard, the index of the stored one that it is. Both lists are outlines.
///
/// With `only_add`, nothing is recoded or moved. So the same words under another code or in another
/// place, as in the next grade's list, are another standard.
pub fn pair(stored: &[Standard], listed: &[Standard], only_add: bool) -> Vec<Option<usize>> {
    use Repeats::{LeaveAlone, PairInOrder};
    let mut free = Vec::from_iter(0..stored.len());
    free.sort_by_key(|index| stored[*index].retired);
    let mut pairing = Pairing {
        stored: marks_of(stored),
        listed: marks_of(listed),
        free,
        matches: vec![None; listed.len()],
    };
    let any = |_: &Marks, _: &Marks| true;
    let in_place = |old: &Marks, new: &Marks| !only_add || old.code.and(new.code).is_none();
    let anywhere = |old: &Marks, new: &Marks| !only_add || (new.is_at_top && in_place(old, new));

    pairing.pair(PairInOrder, |it| it.key, any);
    pairing.pair(
        PairInOrder,
        |it| Some(hashed((it.place, it.code, it.name))),
        any,
    );
    pairing.pair(LeaveAlone, |it| Some(hashed((it.code?, it.name))), any);
    pairing.pair(LeaveAlone, |it| Some(hashed((it.place, it.code?))), any);
    pairing.pair(LeaveAlone, |it| it.code, any);
    pairing.pair(
        PairInOrder,
        |it| Some(hashed((it.place, it.name))),
        in_place,
    );
    pairing.pair(LeaveAlone, |it| Some(it.name), anywhere);
    pairing.matches
}
