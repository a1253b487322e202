//! `teacher-toolkit import`.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Args;
use clap::builder::BoolishValueParser;
use diesel::Connection;

use crate::admin::reports::renew_stale_results;
use crate::admin::roster_invitations::mail_the_uninvited;
use crate::base::clock;
use crate::base::config::{MailOptions, StorageOptions};
use crate::base::db::Database;
use crate::base::db::cluster::Purpose;
use crate::base::mail::{Mailer, Smtp};
use crate::transfer::import::apply::{Import, Terms};
use crate::transfer::import::limits::{MAX_FILE_BYTES, MAX_FILES};
use crate::transfer::import::{
    self, Choices, DateOrder, DecimalMark, File, ImportError, Importer, Outcome, StoredRoster,
};

#[derive(Args)]
pub struct Options {
    /// A file, a zip file or a folder
    path: PathBuf,

    /// Read it, and use no database
    #[arg(long, env = "TOOLKIT_DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,

    /// Print JSON
    #[arg(long, env = "TOOLKIT_JSON", value_parser = BoolishValueParser::new())]
    json: bool,

    /// The sheet or file to read, of several
    #[arg(long, env = "TOOLKIT_SHEET", value_name = "NAME")]
    sheet: Option<String>,

    /// The school to read, of a district's: its key or name, or `all`. Later imports keep to it
    #[arg(long, env = "TOOLKIT_SCHOOL", value_name = "KEY")]
    school: Option<String>,

    /// How to read a date such as 03/04/2026
    #[arg(long, env = "TOOLKIT_DATE_ORDER")]
    date_order: Option<DateOrder>,

    /// How to read a number such as 1,250
    #[arg(long, env = "TOOLKIT_DECIMAL_MARK")]
    decimal_mark: Option<DecimalMark>,

    /// Import nothing if more than this share of the enrollments would end
    #[arg(long, env = "TOOLKIT_MAX_LEAVES", value_name = "PERCENT")]
    #[arg(default_value_t = import::USUAL_LEAVES)]
    max_leaves: usize,

    /// Email an invitation to each guardian who has had none
    #[arg(long, env = "TOOLKIT_INVITE_GUARDIANS", value_parser = BoolishValueParser::new())]
    invite_guardians: bool,

    #[command(flatten)]
    storage: StorageOptions,

    #[command(flatten)]
    mail: MailOptions,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let files = files_at(&options.path)?;
    let choices = Choices {
        sheet: options.sheet.clone(),
        school: options.school.clone(),
        date_order: options.date_order,
        decimal_mark: options.decimal_mark,
        ..Choices::default()
    };
    match options.dry_run {
        true => show(&files, &choices, options),
        false => apply(&files, choices, options),
    }
}

fn show(files: &[File], choices: &Choices, options: &Options) -> anyhow::Result<()> {
    let contents = import::read(files, choices, chrono::Local::now().date_naive())?;
    let mut questions = contents.questions.clone();
    // The summary prints no due dates, so an ambiguous one need not stop a dry run.
    let due_date = questions.date.take_if(|_| contents.layout.is_some());
    let school = questions.school.take().and_then(|it| it.unanswered());
    refuse_questions(&questions, choices)?;
    if let Some(question) = school {
        eprintln!("{question} The first is shown. Pass --school, unless an import has chosen.");
    }
    if contents.listing.is_delta {
        eprintln!("This is a delta set. A dry run cannot see what earlier imports brought.");
    }

    for (place, reason) in &contents.skipped {
        eprintln!("{place} is skipped: {reason}");
    }
    let unknown_words = contents.unknown_words();
    for (place, reason) in contents.skipped_cells.iter().chain(&unknown_words) {
        eprintln!("{place}: {reason}");
    }
    for (place, reason) in &contents.skipped_contacts {
        eprintln!("{place}: {reason}");
    }
    contents.warnings.iter().for_each(|it| eprintln!("{it}"));
    for title in contents.shared_titles() {
        eprintln!(
            "Several assignments are called {title}. An import matches them to a class's own by \
             their scores, and asks where those do not decide."
        );
    }
    if due_date.is_some() {
        let open = contents.questions.unanswered(choices);
        open.iter()
            .for_each(|it| eprintln!("{it} Pass --date-order."));
    }
    for assignment in contents.assignments.iter().filter(|it| it.total.is_none()) {
        eprintln!(
            "{} has no total, so an import will ask for it.",
            assignment.title
        );
    }
    check_students(&contents)?;

    if options.json {
        println!("{}", serde_json::to_string_pretty(&contents.summary())?);
    } else {
        println!("Source: {}", contents.source);
        println!("Students: {}", contents.students.len());
        println!("Classes: {}", contents.classes.len());
        println!("Teachers and guardians: {}", contents.adults.len());
        println!("Assignments: {}", contents.assignments.len());
        println!("Scores: {}", contents.grades.len() - unknown_words.len());
    }
    Ok(())
}

/// Fails if no row is a student, unless it is a delta set. It also prints the unread columns.
fn check_students(contents: &import::Contents) -> anyhow::Result<()> {
    let unused = contents.layout.as_ref().map(|it| it.unused_headings());
    if let Some(headings) = unused.filter(|it| !it.is_empty()) {
        eprintln!("Not used: {}.", headings.join(", "));
    }
    let has_rows = !contents.students.is_empty() || contents.listing.is_delta;
    ensure!(has_rows, "no row of it is a student");
    Ok(())
}

fn refuse_questions(questions: &import::Questions, choices: &Choices) -> anyhow::Result<()> {
    let unanswered = questions.unanswered(choices);
    if unanswered.is_empty() {
        return Ok(());
    }
    let options = [
        (
            questions.school.is_some() && choices.school.is_none(),
            "--school",
        ),
        (
            questions.date.is_some() && choices.date_order.is_none(),
            "--date-order",
        ),
        (
            questions.number.is_some() && choices.decimal_mark.is_none(),
            "--decimal-mark",
        ),
    ];
    let helpful = options.iter().filter(|(is_asked, _)| *is_asked);
    let advice = match Vec::from_iter(helpful.map(|(_, option)| *option)).join(" and ") {
        none if none.is_empty() => "Mend the file".to_owned(),
        options => format!("Pass {options}"),
    };
    bail!(
        "{} {advice}, or import it in the app.",
        unanswered.join(" ")
    )
}

fn apply(files: &[File], choices: Choices, options: &Options) -> anyhow::Result<()> {
    let mailer = Mailer {
        is_configured: Smtp::from_options(&options.mail)?.is_some(),
    };
    let database = Database::open(&options.storage, Purpose::Command)?;
    let conn = &mut database.connect()?;
    ensure!(
        !options.invite_guardians || mailer.can_send(conn)?,
        "--invite-guardians needs --smtp-url, and the school's public address in its settings"
    );
    let (stored, today) = (StoredRoster::load(conn)?, clock::today(conn)?);
    let mut contents = import::read_against(&stored, files, &choices, today)?;
    import::refuse_cut_off(files)?;
    // The school's import takes no scores at all.
    contents.skipped_cells.clear();
    refuse_questions(&contents.questions, &choices)?;
    check_students(&contents)?;

    let contacts = contents.skipped_contacts.iter();
    let contacts: HashSet<String> = contacts.map(|(_, reason)| reason.clone()).collect();

    let import = Import {
        importer: Importer::Command,
        contents,
        choices,
        script: None,
    };
    let terms = Terms {
        fingerprint: None,
        max_leaves: options.max_leaves,
    };
    let (imported, preview) = conn.transaction(|conn| {
        crate::sync::wait_for_schools_turn(conn)?;
        let (mut imported, preview) = import.carry_out(conn, &mailer, &terms, &mut |_, _| ())?;
        if options.invite_guardians {
            imported.invited += mail_the_uninvited(conn, &mailer, None, false)?;
        }
        anyhow::Ok((imported, preview))
    })?;
    // The import stands even if a class is busy now. The next report renews what this leaves.
    renew_stale_results(conn).ok();

    for line in preview
        .lines
        .iter()
        .filter(|it| it.outcome == Outcome::Skipped)
    {
        match contacts.contains(&line.text) {
            true => eprintln!("{}: {}", line.place, line.text),
            false => eprintln!("{} is skipped: {}", line.place, line.text),
        }
    }
    preview.warnings.iter().for_each(|it| eprintln!("{it}"));
    if options.json {
        println!("{}", serde_json::to_string_pretty(&imported)?);
        return Ok(());
    }
    for it in &imported.counts {
        println!("{} {}: {}", it.subject, it.outcome, it.count);
    }
    println!("Invitations emailed: {}", imported.invited);
    Ok(())
}

fn files_at(path: &Path) -> anyhow::Result<Vec<File>> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    let mut paths = vec![path.to_owned()];
    if path.is_dir() {
        let entries = std::fs::read_dir(path).with_context(|| unreadable(path))?;
        paths = entries
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<_>>()?;
        paths.retain(|it| it.is_file() && import::is_table_file(&it.to_string_lossy()));
        paths.sort();
        ensure!(paths.len() <= MAX_FILES, ImportError::TooManyFiles);
    }
    // One byte past the limit is enough for the reader to refuse them.
    let mut room = MAX_FILE_BYTES as u64 + 1;
    let mut files = Vec::new();
    for path in paths {
        let mut bytes = Vec::new();
        std::fs::File::open(&path)
            .and_then(|file| file.take(room).read_to_end(&mut bytes))
            .with_context(|| unreadable(&path))?;
        room -= bytes.len() as u64;
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        files.push(File { name, bytes });
    }
    Ok(files)
}
