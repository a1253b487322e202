ALTER TABLE audit_events
    -- Who acted, when that is no account: a deleted one, or the import command.
    ADD actor_name text,
    -- Set when the student is purged from the trash. Erasing a student leaves no name.
    ADD student_name text,
    -- No foreign key: the entry outlives the class.
    ADD class_id uuid;
CREATE INDEX ON audit_events (actor_id);
CREATE INDEX ON audit_events (class_id) WHERE class_id IS NOT NULL;

UPDATE audit_events SET actor_name = 'The roster import'
WHERE actor_id IS NULL AND (action = 'rosterImported' OR detail ~* '^(\w+ )?by the roster');

-- Changed scores were read from the history, which is purged with its record.
INSERT INTO audit_events (at, action, actor_id, student_id, class_id, detail)
SELECT audit_log.at, 'gradeChanged', history.user_id, grades.student_id, grades.space_id, detail
FROM audit_log
JOIN history ON history.id = -audit_log.id
JOIN grades ON grades.id = history.record_id
ORDER BY history.id;

DROP INDEX history_at_idx;

CREATE INDEX ON students (name);

-- The log as administrators read it. The API gives a changed grade no action. A student who has
-- a namesake is shown with the school ID.
CREATE OR REPLACE VIEW audit_log AS
SELECT
    event.id,
    event.at,
    nullif(event.action, 'gradeChanged') AS action,
    coalesce(actor.name, event.actor_name) AS actor_name,
    account.name AS account_name,
    coalesce(
        CASE WHEN EXISTS (
            SELECT FROM students AS other WHERE other.name = students.name AND other.id <> students.id
        ) THEN students.name || ' (ID ' || students.sis_id || ')' END,
        students.name,
        event.student_name
    ) AS student_name,
    event.detail
FROM audit_events AS event
LEFT JOIN users AS actor ON actor.id = event.actor_id
LEFT JOIN users AS account ON account.id = event.user_id
LEFT JOIN students ON students.id = event.student_id;
