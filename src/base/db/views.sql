-- The present definition of every view and SQL function. `views.rs` applies this file after the
-- migrations. Edit a definition in place, and raise `REVISION` there.
--
-- A definition comes after those that it uses, and begins a line with `CREATE VIEW name` or
-- `CREATE FUNCTION name(`. None of them exists while a migration runs. Triggers and their
-- functions therefore stay in the migrations, where they also guard what a migration changes.

-- ==== Who reaches a class or a student ====

-- The enrollments in classes that the teacher who added the student teaches now.
CREATE VIEW home_enrollments AS
SELECT enrollments.id
FROM enrollments
JOIN space_members AS added_by ON added_by.space_id = enrollments.student_id
JOIN space_members AS teacher
    ON teacher.space_id = enrollments.class_id AND teacher.user_id = added_by.user_id;

-- The only way to reach a class or a teacher's own space. A query about those alone reads this
-- view, because the rest of `space_access` takes longer to set up than saving a score does.
CREATE VIEW member_access AS
SELECT user_id, space_id, true AS in_full
FROM space_members;

-- Every reason for which a teacher reaches a space. One pair can appear several times.
CREATE VIEW space_access AS
SELECT * FROM member_access
UNION ALL
-- A teacher has a student in full while he is in a present class of hers, if the enrollment
-- `anchors` him or is in `home_enrollments`. Any other enrollment, past or present, gives her his
-- name alone. A class that the roster no longer lists stays a past one, even if she takes it out
-- of the archive.
SELECT
    teacher.user_id,
    enrollments.student_id,
    enrollments.ended_on IS NULL
        AND classes.deleted_at IS NULL AND NOT classes.archived AND NOT classes.left_roster
        AND (
            enrollments.anchors
            OR EXISTS (SELECT FROM home_enrollments AS home WHERE home.id = enrollments.id)
        )
FROM space_members AS teacher
JOIN classes ON classes.id = teacher.space_id
JOIN enrollments ON enrollments.class_id = classes.id
UNION ALL
-- A case manager whom an administrator assigned needs no class. She keeps only the name of a
-- student who has left the school.
SELECT case_manager_id, student_id, NOT (SELECT has_left FROM students WHERE id = plans.student_id)
FROM plans
WHERE deleted_at IS NULL AND manager_assigned;

-- The classes that no teacher may delete or hide: the school's own, and any that holds a grade, a
-- level or the attendance of one of the school's students.
CREATE VIEW school_classes AS
SELECT id FROM classes
WHERE of_school OR EXISTS (
    SELECT FROM enrollments
    JOIN students ON students.id = enrollments.student_id AND students.of_school
    WHERE enrollments.class_id = classes.id AND (
        finals <> '[]' OR EXISTS (
            SELECT FROM grades
            WHERE grades.space_id = classes.id AND grades.student_id = students.id
                AND (score IS NOT NULL OR mark IS NOT NULL OR retakes <> '[]')
        ) OR EXISTS (
            SELECT FROM progress_records
            WHERE class_id = classes.id AND student_id = students.id AND deleted_at IS NULL
        ) OR EXISTS (SELECT FROM roll_calls WHERE class_id = classes.id AND deleted_at IS NULL)
    )
);

-- The students who are in no class because they have had none yet: ever, or since the last rollover
-- or their readmission.
CREATE VIEW students_awaiting_class AS
SELECT id FROM students
WHERE NOT has_left AND NOT EXISTS (
    SELECT FROM enrollments JOIN classes ON classes.id = class_id
    WHERE student_id = students.id AND (
        awaits_class_since IS NULL
        OR enrollments.created_at > awaits_class_since
        OR ended_on IS NULL AND NOT archived
    )
);

-- The open classes that no active account teaches.
CREATE VIEW classes_without_teacher AS
SELECT id FROM classes
WHERE NOT archived AND NOT EXISTS (
    SELECT FROM space_members JOIN users ON users.id = user_id
    WHERE space_members.space_id = classes.id AND status = 'active'
);

-- ==== What guardians see ====

-- The links that are in force.
CREATE VIEW guardianships AS
SELECT link.guardian_id, link.student_id, link.made_by, link.confirmed, link.id AS link_id
FROM guardian_links AS link
JOIN students ON students.id = link.student_id AND students.deleted_at IS NULL
JOIN users ON users.id = link.guardian_id AND users.status = 'active'
WHERE link.revoked_at IS NULL AND NOT EXISTS (
    SELECT FROM guardian_bars AS bar
    WHERE bar.student_id = link.student_id AND bar.user_id = link.guardian_id
);

-- The account of each contact who follows the child: she used the invitation that was made for the
-- contact, or one for the roster's guardian of the same name and address.
CREATE VIEW contact_accounts AS
SELECT contacts.id AS contact_id, contacts.student_id, link.guardian_id, link.id AS link_id
FROM contacts
JOIN guardianships ON guardianships.student_id = contacts.student_id
JOIN guardian_links AS link ON link.id = guardianships.link_id
LEFT JOIN listed_people AS person ON person.id = link.person_id
WHERE contacts.deleted_at IS NULL AND (
    link.contact_id = contacts.id
    OR person.name = contacts.name AND person.email IS NOT DISTINCT FROM lower(contacts.email)
);

-- The classes that each link covers, and those that it would cover if the child were still in them.
CREATE VIEW link_enrollments AS
SELECT link_id, guardian_id, guardianships.student_id, classes.id AS class_id,
    enrollments.ended_on IS NULL AND NOT classes.archived AS is_present
FROM guardianships
JOIN enrollments ON enrollments.student_id = guardianships.student_id
JOIN classes ON classes.id = enrollments.class_id
WHERE classes.deleted_at IS NULL AND (
    guardianships.confirmed
    OR EXISTS (
        SELECT FROM space_members WHERE space_id = classes.id AND user_id = guardianships.made_by
    )
    OR EXISTS (
        SELECT FROM kept_classes AS kept
        WHERE kept.link_id = guardianships.link_id AND kept.class_id = classes.id
    )
);

-- The present classes that each link covers.
CREATE VIEW link_classes AS
SELECT link_id, guardian_id, student_id, class_id FROM link_enrollments WHERE is_present;

-- The classes in which a guardian follows a child.
CREATE VIEW guardian_classes AS
SELECT DISTINCT guardian_id, student_id, class_id FROM link_classes;

-- Who may read each thread, and from which side. A thread is open while its guardian follows the
-- child in the class. After that the teachers keep what was written, and so does she while her link
-- lasts.
CREATE VIEW thread_access AS
SELECT guardian_id AS user_id, class_id, student_id, guardian_id, true AS as_guardian,
    bool_or(is_present) AS is_open
FROM link_enrollments AS link
WHERE is_present OR EXISTS (
    SELECT FROM messages
    WHERE (class_id, student_id, guardian_id) = (link.class_id, link.student_id, link.guardian_id)
)
GROUP BY guardian_id, class_id, student_id
UNION ALL
SELECT teacher.id, classes.id, thread.student_id, thread.guardian_id, false, thread.is_open
FROM users AS teacher
JOIN space_members ON space_members.user_id = teacher.id
JOIN classes ON classes.id = space_members.space_id AND classes.deleted_at IS NULL
CROSS JOIN LATERAL (
    SELECT student_id, guardian_id, bool_or(is_open) AS is_open
    FROM (
        SELECT student_id, guardian_id, true AS is_open
        FROM guardian_classes WHERE class_id = classes.id
        UNION ALL
        SELECT student_id, guardian_id, false FROM messages WHERE class_id = classes.id
    ) AS sources
    GROUP BY student_id, guardian_id
) AS thread
JOIN students ON students.id = thread.student_id AND students.deleted_at IS NULL
-- Whoever teaches her own child is the guardian in her own thread, and never its teacher.
WHERE teacher.role IN ('teacher', 'administrator') AND teacher.id <> thread.guardian_id;

-- The plans and reports that can be shared with a family, and who may share each.
CREATE VIEW shareable_documents AS
SELECT id, student_id, case_manager_id
FROM plans
WHERE deleted_at IS NULL
UNION ALL
SELECT report.id, report.student_id, plans.case_manager_id
FROM plan_reports AS report
JOIN plans ON plans.id = report.plan_id
WHERE report.deleted_at IS NULL AND plans.deleted_at IS NULL;

-- Who may read each shared copy. A link that is not confirmed shows those shared by its maker,
-- and those that a teacher of a class that she left has shared since. Her leaving opens none.
CREATE VIEW document_readers AS
SELECT DISTINCT copy.id AS document_id, copy.student_id, guardian_id
FROM shared_documents AS copy
JOIN guardianships USING (student_id)
WHERE confirmed OR (shared_by = made_by AND made_by <> guardian_id) OR EXISTS (
    SELECT FROM kept_classes AS kept
    JOIN space_members AS teacher ON teacher.space_id = kept.class_id
    WHERE kept.link_id = guardianships.link_id AND teacher.user_id = shared_by
        AND shared_at > kept.kept_at
);

-- ==== Files ====

-- The files that are attached to assignments, even to those in the trash.
CREATE VIEW attached_files AS
SELECT assignments.space_id, deleted_at, attachment."fileId" AS file_id
FROM assignments, jsonb_to_recordset(attachments) AS attachment ("fileId" uuid)
WHERE attachments <> '[]' AND attachment."fileId" IS NOT NULL;

-- Whatever keeps a file from being deleted. A record in the trash counts, since it can be restored.
CREATE VIEW file_uses AS
SELECT space_id, file_id FROM resources WHERE file_id IS NOT NULL
UNION ALL
SELECT space_id, file_id FROM attached_files
UNION ALL
SELECT space_id, file_id
FROM message_files JOIN messages ON messages.id = message_id, unnest(ARRAY[class_id, student_id]) AS space_id;

-- Who may download a file: its owner, the teachers and families of a class that has it, and the
-- readers of a thread that has it. Someone who has it only `as_guardian` cannot attach it to work.
CREATE VIEW file_readers AS
SELECT owner_id AS user_id, id AS file_id, false AS as_guardian FROM files
UNION ALL
SELECT user_id, file_id, false FROM member_access JOIN attached_files USING (space_id)
UNION ALL
SELECT guardian_id, file_id, true
FROM guardian_classes
JOIN attached_files ON attached_files.space_id = class_id AND attached_files.deleted_at IS NULL
UNION ALL
SELECT user_id, file_id, true
FROM message_files
JOIN messages ON messages.id = message_id
JOIN thread_access USING (class_id, student_id, guardian_id);

-- ==== Bars ====

-- The roster's guardians whom a bar covers. One who has no account yet is known by any one mark.
CREATE VIEW barred_people AS
SELECT person.id AS person_id, bar.student_id
FROM guardian_bars AS bar
LEFT JOIN users AS account ON account.id = bar.user_id
JOIN listed_people AS person ON NOT person.is_teacher AND CASE
    WHEN person.user_id IS NOT NULL THEN person.user_id = bar.user_id
    ELSE person.email IN (bar.email, account.email)
        OR person.source_key = bar.source_key
        OR lower(person.name) = lower(bar.name)
END;

-- The addresses to which no invitation about the student may go. The roster may have given a
-- barred person a new one.
CREATE VIEW barred_addresses AS
SELECT student_id, email FROM guardian_bars WHERE email IS NOT NULL
UNION ALL
SELECT student_id, users.email FROM guardian_bars JOIN users ON users.id = user_id
UNION ALL
SELECT student_id, email FROM barred_people JOIN listed_people ON id = person_id WHERE email IS NOT NULL;

-- The contacts whom a bar covers, by any one mark.
CREATE VIEW barred_contacts AS
SELECT DISTINCT contacts.id
FROM contacts
JOIN guardian_bars AS bar USING (student_id)
WHERE lower(contacts.email) = bar.email
    OR lower(contacts.name) = lower(bar.name)
    OR bar.source_key = 'contact:' || contacts.id
    OR EXISTS (
        SELECT FROM guardian_links WHERE contact_id = contacts.id AND guardian_id = bar.user_id
    );

-- The invitations that a bar covers.
CREATE VIEW barred_invitations AS
SELECT id FROM links
WHERE purpose = 'guardian' AND used_at IS NULL AND (
    (student_id, email) IN (SELECT student_id, email FROM barred_addresses)
    OR (student_id, person_id) IN (SELECT student_id, person_id FROM barred_people)
    OR contact_id IN (SELECT id FROM barred_contacts)
);

-- ==== Reaching families ====

-- The adults on each student's record whom no bar covers: her contacts, and the roster's guardians
-- who are not among those. Siblings' rows for one adult have the same `adult_id`. `person_id` is set
-- for a guardian of the roster who has no account, and `guardian_id` for a contact who has one.
CREATE VIEW family_adults AS
SELECT contacts.student_id, coalesce(contacts.person_id, listed.id, contacts.id) AS adult_id,
    contacts.id AS contact_id, CASE WHEN listed.user_id IS NULL THEN listed.id END AS person_id,
    (
        SELECT guardian_id FROM contact_accounts AS tied
        WHERE tied.contact_id = contacts.id AND tied.student_id = contacts.student_id LIMIT 1
    ) AS guardian_id,
    contacts.name, nullif(lower(trim(contacts.email)), '') AS email, contacts.language,
    contacts.relationship, coalesce(trim(custody_note), '') <> '' AS has_custody_note,
    contacts.may_pick_up
FROM contacts
LEFT JOIN LATERAL (
    SELECT person.id, person.user_id
    FROM listed_ties AS tie JOIN listed_people AS person ON person.id = tie.person_id
    WHERE tie.student_id = contacts.student_id AND lower(person.name) = lower(contacts.name)
        AND person.unlisted_at IS NULL
    LIMIT 1
) AS listed ON true
WHERE contacts.deleted_at IS NULL
    AND contacts.id NOT IN (SELECT id FROM barred_contacts)
    AND NOT EXISTS (
        SELECT FROM barred_addresses AS bar
        WHERE bar.student_id = contacts.student_id AND bar.email = lower(trim(contacts.email))
    )
    AND NOT EXISTS (
        SELECT FROM barred_people AS bar
        WHERE bar.student_id = contacts.student_id AND bar.person_id = listed.id
    )
UNION ALL
SELECT DISTINCT tie.student_id, person.id, NULL::uuid, person.id, NULL::uuid, person.name, person.email,
    NULL::text, NULL::text, false, NULL::boolean
FROM listed_ties AS tie JOIN listed_people AS person ON person.id = tie.person_id
WHERE tie.student_id IS NOT NULL AND person.user_id IS NULL AND person.unlisted_at IS NULL
    AND NOT EXISTS (
        SELECT FROM contacts
        WHERE contacts.student_id = tie.student_id AND lower(contacts.name) = lower(person.name)
    )
    AND NOT EXISTS (
        SELECT FROM barred_people AS bar
        WHERE bar.student_id = tie.student_id AND bar.person_id = person.id
    );

-- The students who now sit in each active teacher's classes.
CREATE VIEW taught_children AS
SELECT teacher.id AS teacher_id, classes.id AS class_id, students.id AS student_id
FROM users AS teacher
JOIN space_members ON space_members.user_id = teacher.id
JOIN classes ON classes.id = space_members.space_id AND classes.deleted_at IS NULL AND NOT classes.archived
JOIN enrollments ON enrollments.class_id = classes.id AND enrollments.ended_on IS NULL
JOIN students ON students.id = enrollments.student_id AND students.deleted_at IS NULL
WHERE teacher.status = 'active';

-- The bookings that hold: the teacher still teaches the child, and the guardian still follows the
-- child in one of those classes. Any other leaves its slot free.
CREATE VIEW live_bookings AS
SELECT slot_id, slot.teacher_id, starts_at, ends_at, location, booking.student_id, booking.guardian_id,
    interpreter
FROM conference_bookings AS booking JOIN conference_slots AS slot ON slot.id = slot_id
WHERE EXISTS (
    SELECT FROM taught_children AS taught
    WHERE (taught.teacher_id, taught.student_id) = (slot.teacher_id, booking.student_id) AND (
        booking.guardian_id IS NULL OR EXISTS (
            SELECT FROM link_classes AS follows
            WHERE (follows.guardian_id, follows.student_id, follows.class_id)
                = (booking.guardian_id, booking.student_id, taught.class_id)
        )
    )
);

-- ==== The audit log and mail ====

-- The log as administrators read it. The API gives a changed grade no action. A student who has
-- a namesake is shown with the school ID.
CREATE VIEW audit_log AS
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

-- By the id of a link or a support reply. Mail that the SMTP server took has no row.
CREATE VIEW mail_deliveries AS
    SELECT coalesce(link_id, reply_id) AS id, 'waiting'::text AS state, NULL::text AS reason
    FROM mail_queue
    WHERE next_attempt_at IS NOT NULL AND coalesce(link_id, reply_id) IS NOT NULL
    UNION ALL
    SELECT id, 'refused', mail_refusal FROM links WHERE mail_refusal IS NOT NULL
    UNION ALL
    SELECT id, 'refused', mail_refusal FROM support_replies WHERE mail_refusal IS NOT NULL;

-- ==== Functions of records ====

-- Whether a student or a class counts for the school: it is neither in the trash nor a sample.
-- It takes the whole row, as in `WHERE is_real(students)`.
CREATE FUNCTION is_real(item anyelement) RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT (item).deleted_at IS NULL AND NOT (item).sample
$$;

CREATE FUNCTION message_file_names(message uuid) RETURNS text[] LANGUAGE sql STABLE AS $$
    SELECT ARRAY(
        SELECT name FROM message_files JOIN files ON files.id = file_id WHERE message_id = message ORDER BY place
    )
$$;

-- Such as 2025–26, for an archived class, and otherwise null. A school year turns in July.
CREATE FUNCTION archived_year(class classes) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT to_char(began, 'YYYY') || '–' || to_char(began + interval '1 year', 'YY')
    FROM coalesce((class.calendar -> 'terms' -> 0 ->> 'start')::date, class.created_at::date) AS day,
        LATERAL (SELECT day - interval '6 months' AS began) AS shifted
    WHERE class.archived
$$;

-- What an old receipt keeps of an operation's id. The results are stored, so never change it.
CREATE FUNCTION operation_digest(op_id text) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT ('x' || left(encode(sha256(convert_to(op_id, 'UTF8')), 'hex'), 16))::bit(64)::bigint
$$;

-- ==== Searching and sorting by name ====

-- In the C locale `lower` knows only ASCII, so the other capitals of Latin, Greek, Cyrillic and
-- Armenian are listed, with the letters whose stroke is no accent.
CREATE FUNCTION folded_beyond_ascii(words text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    plain text COLLATE "C" := lower(normalize(words, NFD) COLLATE "C");
BEGIN
    plain := replace(regexp_replace(plain, '[\u0300-\u036f]+', '', 'g'), '’', '''');
    -- What follows is slow, and most words need none of it.
    IF plain !~ '[\u00c0-\u0556]' THEN
        RETURN plain;
    END IF;
    plain := translate(
        plain,
        'ÆÐØÞĐĦĲĿŁŊŒŦƁƆƊƎƏƐƑƓƔƖƗƘƝƱƲƳƷɄΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩЂЄЅІЈЉ'
        'ЊЋЏАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӃ'
        'ӅӇӉӋӍӔӘӠӨӶӺӼӾԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖøłđıς',
        'æðoþdħĳŀlŋœŧɓɔɗǝəɛƒɠɣɩɨƙɲʊʋƴʒʉαβγδεζηθικλμνξοπρστυφχψωђєѕіјљ'
        'њћџабвгдежзиклмнопрстуфхцчшщъыьэюяґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏӄ'
        'ӆӈӊӌӎӕәӡөӷӻӽӿաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆoldiσ'
    );
    RETURN replace(replace(replace(plain, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
END
$$;

-- Lower case, without accents.
CREATE FUNCTION folded(words text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT CASE WHEN octet_length(words) = length(words) THEN lower(words COLLATE "C")
        ELSE folded_beyond_ascii(words)
    END
$$;

-- Numbers are padded to ten digits, so 'Period 2' comes before 'Period 10'. The key is bytes, so
-- the database's own collation has no say.
CREATE FUNCTION sort_key(words text) RETURNS bytea LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE AS $$
DECLARE
    plain text COLLATE "C" := folded(words);
BEGIN
    IF plain ~ '[0-9]' THEN
        plain := regexp_replace(plain, '[0-9]+', '000000000\&', 'g');
        plain := regexp_replace(plain, '0+(?=[0-9]{10})', '', 'g');
    END IF;
    RETURN convert_to(plain, 'UTF8');
END
$$;

-- For a student with no family name on record. It only orders lists, and is never stored or shown.
CREATE FUNCTION guessed_family_name(whole text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    plain text COLLATE "C" := btrim(regexp_replace(folded(whole), '(?:\s|\([^)]*\))+', ' ', 'g'));
BEGIN
    -- Ii, in this letter case, is a family name.
    IF whole NOT LIKE '% Ii' THEN
        plain := regexp_replace(plain, '(?:[ ,]+(?:jr|sr|jnr|snr|ii|iii|iv)\.?)+$', '');
    END IF;
    IF plain LIKE '%,%' THEN
        RETURN split_part(plain, ',', 1);
    END IF;
    -- The last word, with the particles before it. The first word is always a given name.
    RETURN ltrim(coalesce(substring(plain FROM
        ' (?:(?:al|bin|bint|da|das|de|degli|dei|del|della|den|der|des|di|do|dos|du|el|ibn|la|las|le'
        '|los|mac|mc|san|santa|st|st\.|ten|ter|van|vander|von|zu) )*[^ ]+$'
    ), plain));
END
$$;

CREATE FUNCTION student_sort_key(whole text, family text, by_last_name boolean) RETURNS bytea
LANGUAGE sql STABLE PARALLEL SAFE AS $$
    SELECT CASE WHEN by_last_name
        THEN sort_key(coalesce(nullif(btrim(family), ''), guessed_family_name(whole)))
            || '\x00'::bytea || sort_key(whole)
        ELSE sort_key(whole)
    END
$$;
