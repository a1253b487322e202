//! Makes one record of every registered kind, from the schema that the server publishes for it.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{Client, Replica, ops};

pub struct Record {
    pub kind: String,
    pub id: Uuid,
    pub fields: Value,
    /// Whether the server keeps it in its teacher's own space.
    pub is_authors_own: bool,
}

/// The records that the new ones may point at, by kind.
type Known = BTreeMap<String, Uuid>;

/// For each kind but those that are `given`, parents first.
pub fn one_of_every_kind(teacher: &Client, given: &[(&str, Uuid)]) -> Vec<Record> {
    let schemas = teacher.get("/api/openapi.json").json["components"]["schemas"].take();
    let mut known = Known::from_iter(given.iter().map(|(kind, id)| (kind.to_string(), *id)));
    let mut waiting = schemas["FieldsByKind"]["properties"]
        .as_object()
        .unwrap()
        .clone();
    waiting.retain(|kind, _| !known.contains_key(kind));
    known.extend(["author", "caseManager"].map(|role| (role.into(), teacher.user_id)));

    let mut records = Vec::new();
    while !waiting.is_empty() {
        let fields_of = |(kind, schema): (&String, &Value)| {
            let is_waiting = |name: &str| waiting.contains_key(name);
            Some((kind.clone(), fields(&schemas, schema, &known, &is_waiting)?))
        };
        let (kind, fields) = waiting.iter().find_map(fields_of).unwrap();
        let id = Uuid::new_v4();
        teacher.save(&[ops::set(&kind, id, fields.clone())]);
        waiting.remove(&kind);
        known.insert(kind.clone(), id);
        records.push((kind, id, fields));
    }
    let stored = Replica::of(teacher);
    let record = |(kind, id, fields)| Record {
        is_authors_own: stored[id]["spaceId"] == json!(teacher.user_id),
        kind,
        id,
        fields,
    };
    records.into_iter().map(record).collect()
}

fn resolved<'a>(schemas: &'a Value, schema: &'a Value) -> &'a Value {
    match schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
        Some(name) => &schemas[name],
        None => schema,
    }
}

/// The required fields and those that say whose it is. `None` while a parent is still to be made.
fn fields(
    schemas: &Value,
    schema: &Value,
    known: &Known,
    is_waiting: &dyn Fn(&str) -> bool,
) -> Option<Value> {
    let schema = resolved(schemas, schema);
    let mut fields = json!({});
    for (name, field) in schema["properties"].as_object().unwrap() {
        let is_required = schema["required"]
            .as_array()
            .unwrap()
            .contains(&json!(name));
        if !is_required && !["classId", "authorId", "url", "value"].contains(&name.as_str()) {
            continue;
        }
        let parent = name.strip_suffix("Id").unwrap_or_default();
        if is_waiting(parent) {
            return None;
        }
        fields[name] = match known.get(parent) {
            Some(id) => json!(id),
            None => value_for(name, resolved(schemas, field)),
        };
    }
    Some(fields)
}

fn value_for(name: &str, field: &Value) -> Value {
    let kind = field["type"].as_str().or(field["type"][0].as_str());
    match (kind.unwrap(), field["format"].as_str()) {
        _ if field["enum"].is_array() => field["enum"][0].clone(),
        _ if name == "url" => json!("https://example.org/"),
        (_, Some("date")) => json!("2020-09-11"),
        (_, Some("uuid")) => json!(Uuid::new_v4()),
        ("string", _) => json!(format!("Typed {name}")),
        ("array", _) if field["items"]["type"] == "string" => {
            json!([value_for(name, &field["items"])])
        }
        ("array", _) => json!([]),
        ("boolean", _) => json!(false),
        ("integer", _) => json!(1),
        _ => json!(1.0),
    }
}
