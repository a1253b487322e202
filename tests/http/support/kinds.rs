//! The kinds of record as the server publishes them, so that a new kind joins the shared tests by
//! being in the registry.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use uuid::Uuid;

use super::samples::Sample;
use super::{Client, ops};

pub struct Kinds {
    schemas: Value,
}

/// The records that new ones may point at, by kind.
type Known = BTreeMap<&'static str, Uuid>;

impl Kinds {
    pub fn published(client: &Client) -> Self {
        let schemas = client.get("/api/openapi.json").json["components"]["schemas"].take();
        Self { schemas }
    }

    pub fn names(&self) -> Vec<&'static str> {
        let by_kind = self.schemas["FieldsByKind"]["properties"].as_object();
        let names = by_kind.unwrap().keys().map(|name| &*name.clone().leak());
        names.collect()
    }

    pub fn declared(&self, kind: &str) -> &Value {
        &self.schemas["FieldsByKind"]["x-kinds"][kind]
    }

    pub fn goes_to_trash(&self, kind: &str) -> bool {
        let declared = self.declared(kind);
        declared["key"].is_null() && declared["isPermanent"] == false
    }

    /// For a kind with a key, the id that `docs/sync.md` gives a record with these fields.
    pub fn derived_id(&self, kind: &str, fields: &Value) -> Option<Uuid> {
        let key = &self.declared(kind)["key"];
        let text_in = |field: &str| fields[field].as_str().unwrap();
        let namespace = match key["parent"].as_str() {
            Some(field) => text_in(field).parse().unwrap(),
            None => {
                let mut name = kind.to_owned();
                for field in key["fields"].as_array()? {
                    let value = fields[field.as_str().unwrap()].to_string();
                    name = format!("{name}/{}", value.trim_matches('"'));
                }
                Uuid::new_v5(&Uuid::NAMESPACE_URL, name.as_bytes())
            }
        };
        Some(ops::derived_id(
            namespace,
            text_in("studentId").parse().unwrap(),
        ))
    }

    /// Saves one record of each kind but those that are `given`, parents first. Its fields are
    /// made up from its schema. What only the office may write for this student is left out.
    pub fn make_the_rest(&self, teacher: &Client, given: &[(&'static str, Uuid)]) -> Vec<Sample> {
        let mut known = Known::from_iter(given.iter().copied());
        let mut waiting = self.names();
        waiting.retain(|kind| !known.contains_key(kind));
        known.extend(["author", "caseManager"].map(|role| (role, teacher.user_id)));

        let mut records = Vec::new();
        while !waiting.is_empty() {
            let fields_of = |kind: &&'static str| {
                let schema = &self.schemas["FieldsByKind"]["properties"][kind];
                Some((*kind, fields(&self.schemas, schema, &known, &waiting)?))
            };
            let (kind, fields) = waiting.iter().find_map(fields_of).unwrap();
            let id = self.derived_id(kind, &fields).unwrap_or_else(Uuid::new_v4);
            let result = teacher
                .push(&[ops::set(kind, id, fields.clone())])
                .remove(0);
            waiting.retain(|other| *other != kind);
            if result["cause"]["code"] == "kept_by_office" {
                continue;
            }
            assert!(
                result["status"] == "applied",
                "A {kind} with {fields} was refused: {result}\n\
                 In the kind's file, give that field a valid #[schema(example = ...)]."
            );
            known.insert(kind, id);
            records.push(Sample { kind, id, fields });
        }
        records
    }
}

fn resolved<'a>(schemas: &'a Value, schema: &'a Value) -> &'a Value {
    match schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
        Some(name) => &schemas[name],
        None => schema,
    }
}

/// The required fields, those with an example, and those that say whose it is. `None` while a
/// parent is still to be made.
fn fields(schemas: &Value, schema: &Value, known: &Known, waiting: &[&str]) -> Option<Value> {
    let schema = resolved(schemas, schema);
    let mut fields = json!({});
    for (name, field) in schema["properties"].as_object().unwrap() {
        if let Some(example) = field.get("example") {
            fields[name] = example.clone();
            continue;
        }
        let is_required = schema["required"]
            .as_array()
            .unwrap()
            .contains(&json!(name));
        if !is_required && !["classId", "authorId", "url", "value"].contains(&name.as_str()) {
            continue;
        }
        let parent = name.strip_suffix("Id").unwrap_or_default();
        if waiting.contains(&parent) {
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
