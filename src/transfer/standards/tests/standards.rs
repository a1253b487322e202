//! Reading standards.

use std::collections::HashMap;

use serde_json::json;

use super::{file, listing, sample};
use crate::base::grading::MasteryMethod;
use crate::transfer::standards::read::{StandardsFormat, read};

/// Each standard as `code=name`, after a `>` for each one above it.
#[track_caller]
fn outline(text: &str) -> String {
    let mut indents = HashMap::<_, String>::new();
    let lines = listing(text).standards.into_iter().map(|it| {
        let indent = it
            .parent_id
            .map_or(String::new(), |id| format!("{}>", indents[&id]));
        indents.insert(it.id, indent.clone());
        let code = it.code.map_or(String::new(), |code| code + "=");
        format!("{indent}{code}{}", it.name)
    });
    Vec::from_iter(lines).join(" | ")
}

#[test]
fn lines_give_codes_and_an_outline() {
    for (text, expected) in [
        (
            "RL.3.1\tAsk, then answer\nMS-LS1-2 - Model",
            "RL.3.1=Ask, then answer | MS-LS1-2=Model",
        ),
        (
            "4.2A: compare\n4.2 Number\n4.20 Other",
            "4.2=Number | >4.2A=compare | 4.20=Other",
        ),
        (
            "U.S. History\n2-digit sums\n3D shapes",
            "U.S. History | 2-digit sums | 3D shapes",
        ),
        (
            "1. Add\n2. Subtract\n  a) Borrow",
            "Add | Subtract | >Borrow",
        ),
        (
            "Add\n\tTens\n\t\tCarry\nHalve",
            "Add | >Tens | >>Carry | Halve",
        ),
        (
            "Parts\n3.F.1 Name a part\nof a whole.",
            "Parts | >3.F.1=Name a part of a whole.",
        ),
        ("3.F.1\nParts\n3.F.2\nLines", "3.F.1=Parts | 3.F.2=Lines"),
        ("- **3.F.1** Parts", "3.F.1=Parts"),
        (
            "Name, sort\nAdd, check\nRead, retell",
            "Name, sort | Add, check | Read, retell",
        ),
        (
            "A.1,\"Add, check\",More\nA.2,Halve,",
            "A.1=Add, check | A.2=Halve",
        ),
        (
            "Parts\tF.1\tName\nParts\tF.2\tPlace",
            "Parts | >F.1=Name | >F.2=Place",
        ),
    ] {
        assert_eq!(outline(text), expected);
    }
}

#[test]
fn a_sheets_headings_say_what_its_columns_hold() {
    for (text, expected) in [
        (
            "Standard;Description\nA.1;Add\nA.2;Halve",
            "A.1=Add | A.2=Halve",
        ),
        ("ID,Name,Parent\n2,Low,1\n1,Top,", "1=Top | >2=Low"),
        (
            "Domain,Cluster,Code,Standard\nNumber,Count,K.1,a\n,,K.2,b\n,Compare,K.3,c",
            "Number | >Count | >>K.1=a | >>K.2=b | >Compare | >>K.3=c",
        ),
    ] {
        assert_eq!(outline(text), expected);
    }
    let reading = listing(&sample("reading.csv"));
    assert_eq!(reading.format, StandardsFormat::Sheet);
    assert_eq!(reading.standards[3].grade_levels, ["4"]);
    let graded = listing("Name,Grade\nCount,K-2\nSort,#DIV/0!");
    assert_eq!(graded.standards[0].grade_levels, ["K", "1", "2"]);
    assert!(graded.standards[1].grade_levels.is_empty() && graded.warnings[0].contains("row 3"));
}

#[test]
fn canvas_outcomes_give_a_scale_and_name_a_method() {
    let text = sample("canvas-outcomes.csv");
    assert_eq!(
        outline(&text),
        "Sample science | >Sample lab work | >>MS-SL1-1=Plan a fair test, and name what stays the \
         same. | >>MS-SL1-2=Record results | >>Work safely"
    );
    let found = listing(&text);
    let scale = found.scale.unwrap();
    let cut_offs = Vec::from_iter(scale.levels.iter().map(|it| it.from.to_string()));
    assert_eq!(cut_offs, ["0", "50", "75", "90"]);
    assert_eq!(scale.name_of(scale.mastery), "Meets");
    let method = found.method.unwrap();
    assert_eq!(
        (method.method, method.weight),
        (MasteryMethod::Weighted, 70)
    );
    assert!(found.warnings[1].ends_with("have another: row 6."));
}

#[test]
fn a_case_package_is_put_in_its_sequence() {
    let text = sample("case.json");
    let found = listing(&text.replace("\"sequenceNumber\": 1", "\"sequenceNumber\": 1.0"));
    let codes = Vec::from_iter(found.standards.iter().map(|it| it.code.as_deref()));
    assert_eq!(
        codes,
        [None, Some("SG.4.1"), Some("SG.4.2"), None, Some("SH.5.1")]
    );
    assert_eq!(found.title, "Sample social studies");
    assert_eq!(found.standards[3].grade_levels, ["4", "5"]);
}

#[test]
fn a_long_statement_goes_on_in_the_description() {
    let long = &listing(&format!("A.1 {}end", "Élan ".repeat(500))).standards[0];
    let rest = long.description.as_ref().unwrap();
    assert!(long.name.chars().count() <= 2000 && rest.ends_with("end"));
    assert_eq!(format!("{} {rest}", long.name).matches("Élan").count(), 500);
}

/// A package in which each item is under the one before it.
fn chain(length: usize) -> String {
    let items = (0..length).map(|it| json!({"identifier": it, "fullStatement": "Link"}));
    let links = (1..length).map(|it| {
        let [origin, destination] = [it, it - 1].map(|id| json!({"identifier": id}));
        json!({"associationType": "isChildOf", "originNodeURI": origin, "destinationNodeURI": destination})
    });
    json!({"CFItems": Vec::from_iter(items), "CFAssociations": Vec::from_iter(links)}).to_string()
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let outcomes = |rows: &str| format!("vendor_guid,object_type,title,parent_guids\n{rows}");
    for (text, cause) in [
        (" \n".into(), "no standards"),
        ("Code,Name".into(), "no standards"),
        (
            "A.1 Add\nA.1 Halve".into(),
            "“A.1” is the code of both line 1 and line 2",
        ),
        ("Code,Name\nA.1,".into(), "no statement for row 2"),
        ("Code,Name\nA.1,Add, check".into(), "“check” on row 2"),
        ("Code,Name,Parent\nA.1,Add,B.2".into(), "row 2 is “B.2”"),
        (
            "Code,Name,Parent\nA.1,a,A.2\nA.2,b,A.1".into(),
            "row 2 is under row 3, which is under row 2.",
        ),
        (outcomes("a,group,A,a"), "row 2 is under itself."),
        (
            outcomes(
                "a,group,A,b\nb,group,B,c\nc,group,C,d\nd,group,D,e\ne,group,E,f\nf,group,F,a",
            ),
            "which is under row 5, and so on through 2 more, back to row 2.",
        ),
        (outcomes("a,group,A,\na,group,B,"), "both row 2 and row 3"),
        (outcomes("a,outcome,A,gone"), "row 2 is “gone”"),
        (
            outcomes("a,group,A,\nb,group,B,a c\nc,group,C,b"),
            "circle: row 3 is under row 4, which is under row 3.",
        ),
        (sample("case-circle.json"), "circle"),
        (sample("case.json")[..300].into(), "line 4"),
        (format!("// Saved\n{}", sample("case.json")), "line 1"),
        (sample("canvas-rubrics.csv"), "file of rubrics"),
        ("{\"name\": 1}".into(), "no CFItems"),
        (chain(5_000), "item 21 (“20”) is deeper"),
        ("Add\n".repeat(10_001), "more than 10000"),
    ] {
        let refusal = read(&file(&text)).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
