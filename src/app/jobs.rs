//! The background jobs, and how often each runs.
//!
//! Every copy of the server starts all of them, so a job must let the database decide which copy
//! does a piece of work: with `db::alone`, or by claiming a row.

use std::time::Duration;

use actix_web::rt::spawn;
use tokio::time::sleep;

use super::web::Services;
use crate::admin::registrar::withdrawals;
use crate::admin::reports;
use crate::base::db::cluster::rotate_log;
use crate::base::error::ApiResult;
use crate::base::http::outgoing::apart;
use crate::base::mail;
use crate::billing::departures;
use crate::families::{absences, announcements, conferences, notifications};
use crate::records::attendance;
use crate::records::special_education::upkeep;
use crate::transfer::{backup, import, trash};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

pub fn start(services: &Services) {
    Job::every(SECOND / 10, "pass signals on to open tabs")
        .start(services, async |it| it.hub.relay().await);

    Job::every(MINUTE, "forget closed tabs").start(services, async |it| {
        it.hub.tidy().await;
        Ok(())
    });

    Job::every(
        30 * SECOND,
        "bring extended time and linked scores up to date",
    )
    .start(services, async |it| upkeep::pass_over_school(&it.db).await);

    Job::every(MINUTE, "follow the roster's dates").start(services, async |it| {
        import::follow_roster_dates(&it.db).await
    });

    Job::every(MINUTE, "carry out withdrawals").start(services, async |it| {
        withdrawals::follow_withdrawal_dates(&it.db).await
    });

    Job::every(5 * SECOND, "copy the office's marks to classes").start(services, async |it| {
        attendance::copy_waiting_office_days(&it.db).await
    });

    Job::every(MINUTE, "cancel lapsed conferences").start(services, async |it| {
        conferences::cancel_lapsed(&it.db, it.mailer()).await
    });

    Job::every(10 * SECOND, "send scheduled announcements").start(services, async |it| {
        announcements::send_due(&it.db, it.mailer(), &it.translator).await
    });

    Job::every(HOUR, "read the year's attendance").start(services, async |it| {
        let kept = it.sheets.clone();
        it.db.run(move |conn| Ok(kept.warm(conn)?)).await
    });

    Job::every(5 * MINUTE, "renew the results for reports")
        .not_at_start()
        .start(services, async |it| reports::renew_results(&it.db).await);

    Job::every(HOUR, "sweep the trash").start(services, async |it| {
        trash::sweep_old(&it.db, &it.uploads).await
    });

    Job::every(HOUR, "remove unfinished backups").start(services, async |it| {
        let folder = it.backups.clone();
        Ok(apart(move || folder.remove_abandoned()).await??)
    });

    if let Some(data_dir) = services.db.data_dir() {
        Job::every(MINUTE, "rotate postgres.log").start(services, async move |_| {
            let data_dir = data_dir.clone();
            Ok(apart(move || rotate_log(&data_dir)).await??)
        });
    }

    Job::every(15 * MINUTE, "stop an account's charges")
        .critical()
        .start(services, async |it| match it.stripe.get_ref() {
            Some(stripe) => departures::settle_all(&it.db, stripe).await,
            None => Ok(()),
        });

    if services.backups.kept > 0 {
        Job::every(15 * MINUTE, "make the nightly backup")
            .critical()
            .start(services, async |it| {
                backup::back_up_nightly(&it.db, &it.backups, &it.uploads).await
            });
    }

    if let Some(smtp) = services.smtp.clone() {
        let db = services.db.clone();
        spawn(async move { mail::end_pause(&db).await });

        Job::every(SECOND / 2, "read the mail queue").start(services, async move |it| {
            mail::send_queued(&it.db, &smtp, notifications::is_pointless).await
        });

        Job::every(10 * SECOND, "send absence notices").start(services, async |it| {
            absences::send_absence_notices(&it.db).await
        });

        Job::every(HOUR, "send the weekly digests").start(services, async |it| {
            notifications::send_digests(&it.db).await
        });
    }
}

/// A repeating job. By default it also runs at startup, since a server on a laptop may never stay
/// up for an hour.
struct Job {
    /// From the end of one run to the start of the next.
    pause: Duration,
    /// What the job does, worded to follow "cannot" in the log.
    task: &'static str,
    runs_at_start: bool,
    is_critical: bool,
}

impl Job {
    fn every(pause: Duration, task: &'static str) -> Self {
        Self {
            pause,
            task,
            runs_at_start: true,
            is_critical: false,
        }
    }

    fn not_at_start(mut self) -> Self {
        self.runs_at_start = false;
        self
    }

    /// Its failure is logged as an error, and not as a warning.
    fn critical(mut self) -> Self {
        self.is_critical = true;
        self
    }

    /// A failure is only logged, because the next run finds the same work waiting.
    fn start(self, services: &Services, work: impl AsyncFn(&Services) -> ApiResult<()> + 'static) {
        let services = services.clone();
        spawn(async move {
            if !self.runs_at_start {
                sleep(self.pause).await;
            }
            loop {
                match work(&services).await {
                    Ok(()) => {}
                    Err(error) if self.is_critical => {
                        tracing::error!("cannot {}: {}", self.task, error.for_log());
                    }
                    Err(error) => tracing::warn!("cannot {}: {}", self.task, error.for_log()),
                }
                sleep(self.pause).await;
            }
        });
    }
}
