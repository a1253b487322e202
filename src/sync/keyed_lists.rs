//! Joins two edits of a list whose items have a key. See `Kind::LISTS_BY_KEY`.

use serde_json::{Value, json};

pub struct KeyedList {
    pub field: &'static str,
    /// The property that tells the items apart.
    pub key: &'static str,
    /// The item's other properties, in groups that merge separately. With none, an item is one value.
    pub parts: &'static [&'static [&'static str]],
}

/// Whose value stays where both sides changed the same thing.
#[derive(Clone, Copy, PartialEq)]
pub enum Preferring {
    Stored,
    Wanted,
}

impl Preferring {
    fn choose<T: PartialEq>(self, [was, theirs, hers]: [T; 3]) -> T {
        let keeps_theirs = hers == was || (theirs != was && self == Self::Stored);
        if keeps_theirs { theirs } else { hers }
    }
}

impl KeyedList {
    pub const fn of_whole_items(field: &'static str, key: &'static str) -> Self {
        Self {
            field,
            key,
            parts: &[],
        }
    }

    /// `stored` with the changes that turned `seen` into `wanted`.
    pub fn joined(&self, lists @ [_, stored, wanted]: [&[Value]; 3], side: Preferring) -> Value {
        let mut keys: Vec<&Value> = Vec::new();
        for item in stored.iter().chain(wanted) {
            if !keys.contains(&&item[self.key]) {
                keys.push(&item[self.key]);
            }
        }
        let joined_item = |key: &Value| {
            let versions = lists.map(|list| list.iter().find(|item| item[self.key] == *key));
            let [was, theirs, hers] = versions;
            match self.parts.is_empty() || theirs == was || hers == was {
                true => side.choose(versions).cloned(),
                false => Some(self.joined_parts(key, versions, side)),
            }
        };
        keys.into_iter().filter_map(joined_item).collect()
    }

    fn joined_parts(&self, key: &Value, versions: [Option<&Value>; 3], side: Preferring) -> Value {
        let mut item = json!({ self.key: key });
        for names in self.parts {
            let values = versions.map(|version| {
                let version = version.unwrap_or(&Value::Null);
                Vec::from_iter(names.iter().map(|name| &version[name]))
            });
            for (name, value) in names.iter().zip(side.choose(values)) {
                item[name] = value.clone();
            }
        }
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `a12 b3-` is item a with x 1 and y 2, and item b with x 3 and no y.
    fn list(text: &str) -> Vec<Value> {
        let value = |letter: String| Some(letter).filter(|it| it != "-");
        let item = |word: &str| {
            let [id, x, y] = [0, 1, 2].map(|place| word[place..=place].to_owned());
            json!({"id": id, "x": value(x), "y": value(y)})
        };
        text.split_whitespace().map(item).collect()
    }

    fn check(keyed: &KeyedList, cases: &[[&str; 5]]) {
        for case in cases {
            let [seen, stored, wanted, if_theirs, if_hers] = case.map(list);
            let joined = [Preferring::Stored, Preferring::Wanted]
                .map(|side| keyed.joined([&seen, &stored, &wanted], side));
            assert_eq!(
                joined,
                [json!(if_theirs), json!(if_hers)],
                "{}",
                case.join("/")
            );
        }
    }

    #[test]
    fn changes_to_different_items_are_both_kept() {
        check(
            &KeyedList::of_whole_items("list", "id"),
            &[
                ["", "a1-", "b2-", "a1- b2-", "a1- b2-"],
                ["a1- b1-", "b1-", "a1- b3- c1-", "b3- c1-", "b3- c1-"],
                ["a1- b1-", "a1- b2-", "b1-", "b2-", "b2-"],
                ["a1-", "a2-", "a2-", "a2-", "a2-"],
                ["a1-", "a2-", "", "a2-", ""],
                ["", "a1-", "a-2", "a1-", "a-2"],
                ["a1-", "a2- b1-", "a3- c1-", "a2- b1- c1-", "a3- b1- c1-"],
            ],
        );
    }

    #[test]
    fn changes_to_different_parts_of_an_item_are_both_kept() {
        check(
            &KeyedList {
                field: "list",
                key: "id",
                parts: &[&["x"], &["y"]],
            },
            &[
                ["", "a1-", "a-2", "a12", "a12"],
                ["a1-", "a12", "", "a-2", "a-2"],
                ["a11", "a21", "a33", "a23", "a33"],
                ["a11", "a11", "", "", ""],
            ],
        );
    }
}
