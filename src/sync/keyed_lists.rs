//! Joins two edits of a list whose items have a key. See `Kind::LISTS_BY_KEY`.

use serde_json::Value;

/// `stored` with the changes that turned `seen` into `wanted`. `None` if both sides changed one item
/// in different ways.
pub fn joined(key: &str, seen: &[Value], stored: &[Value], wanted: &[Value]) -> Option<Vec<Value>> {
    let mut keys: Vec<&Value> = Vec::new();
    for item in stored.iter().chain(wanted) {
        if !keys.contains(&&item[key]) {
            keys.push(&item[key]);
        }
    }
    let mut items = Vec::new();
    for each in keys {
        let [was, theirs, hers] =
            [seen, stored, wanted].map(|list| list.iter().find(|item| item[key] == *each));
        if theirs != was && hers != was && theirs != hers {
            return None;
        }
        items.extend(if hers == was { theirs } else { hers }.cloned());
    }
    Some(items)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// `a1 b2` is item a with the value 1, and item b with 2.
    fn list(text: &str) -> Vec<Value> {
        let item = |word: &str| json!({"id": &word[..1], "value": &word[1..]});
        text.split_whitespace().map(item).collect()
    }

    #[test]
    fn changes_to_different_items_are_both_kept() {
        for (seen, stored, wanted, expected) in [
            ("", "a1", "b2", Some("a1 b2")),
            ("a1 b1", "a2 b1", "a1 b3", Some("a2 b3")),
            ("a1 b1", "b1", "a1 b3 c1", Some("b3 c1")),
            ("a1 b1", "a1 b2", "b1", Some("b2")),
            ("a1", "a2", "a2", Some("a2")),
            ("a1", "a2", "a3", None),
            ("a1", "a2", "", None),
            ("", "a1", "a2", None),
        ] {
            let result = joined("id", &list(seen), &list(stored), &list(wanted));
            assert_eq!(result, expected.map(list), "{seen} / {stored} / {wanted}");
        }
    }
}
