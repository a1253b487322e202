//! Reads `routes.txt`.

pub const STAFF: &[&str] = &["owner", "teacher", "admin"];
pub const GUARDIANS: &[&str] = &["linked", "unlinked", "revoked"];
pub const TOKENS: &[&str] = &["owners_token", "admins_token"];
pub const SIGNED_OUT: &[&str] = &[
    "nobody",
    "forger",
    "signed_out",
    "deactivated",
    "revoked_token",
];

pub struct Row {
    pub served: Vec<&'static str>,
    /// What those who are served get, where it is not a success.
    pub status: Option<u16>,
    pub method: &'static str,
    pub path: &'static str,
    pub body: &'static str,
}

pub fn rows() -> Vec<Row> {
    let lines = include_str!("routes.txt").lines();
    let is_row = |line: &&str| !line.is_empty() && !line.starts_with('#');
    lines.filter(is_row).map(Row::read).collect()
}

impl Row {
    fn read(line: &'static str) -> Self {
        let mut columns = line.split(" | ");
        let callers = columns.next().unwrap().split(' ');
        let (method, path) = columns.next().unwrap().split_once(' ').unwrap();
        Self {
            status: callers.clone().find_map(|word| word.parse().ok()),
            served: callers.flat_map(members).collect(),
            method,
            path,
            body: columns.next().unwrap_or_default(),
        }
    }
}

pub fn members(group: &'static str) -> Vec<&'static str> {
    match group {
        "staff" => STAFF.into(),
        "users" => [STAFF, &["office"], GUARDIANS].concat(),
        "anyone" => [STAFF, &["office"], GUARDIANS, TOKENS, SIGNED_OUT].concat(),
        one => vec![one],
    }
}

/// The route that a request is for, whatever its parameters are called.
pub fn route(method: &str, path: &str) -> String {
    let path = path.split('?').next().unwrap();
    let blank = |part| {
        if str::starts_with(part, '{') {
            "{}"
        } else {
            part
        }
    };
    let parts: Vec<_> = path.split('/').map(blank).collect();
    format!("{} {}", method.to_uppercase(), parts.join("/"))
}
