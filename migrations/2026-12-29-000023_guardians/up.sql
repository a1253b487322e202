-- A bar holds a person: it outlasts their account, and needs none.
ALTER TABLE guardian_bars
    DROP CONSTRAINT guardian_bars_pkey,
    DROP CONSTRAINT guardian_bars_user_id_fkey,
    ADD id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    ADD FOREIGN KEY (user_id) REFERENCES users ON DELETE SET NULL,
    ADD UNIQUE (student_id, user_id),
    -- As they were when the bar was made.
    ADD name text,
    ADD email text,
    -- What the roster knows them by, if they were barred as one of its guardians.
    ADD source_key text;
ALTER TABLE guardian_bars ALTER user_id DROP NOT NULL;
UPDATE guardian_bars SET name = users.name, email = users.email FROM users WHERE users.id = user_id;
ALTER TABLE guardian_bars ALTER name SET NOT NULL;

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

-- The bars of erased students, under the keyed hashes of `erased_students`. They hold again if
-- the roster brings the student back.
CREATE TABLE erased_bars (
    mark bytea NOT NULL,
    user_id uuid REFERENCES users ON DELETE SET NULL,
    name text NOT NULL,
    email text,
    source_key text
);

-- The invitations that a bar covers.
CREATE VIEW barred_invitations AS
SELECT id FROM links
WHERE purpose = 'guardian' AND used_at IS NULL AND (
    (student_id, email) IN (SELECT student_id, email FROM barred_addresses)
    OR (student_id, person_id) IN (SELECT student_id, person_id FROM barred_people)
);

-- Set when the roster stopped listing the guardian for this child, and this link remained.
ALTER TABLE guardian_links ADD left_roster_at timestamptz;

-- The classes that a teacher's link goes on covering after she has left them.
CREATE TABLE kept_classes (
    link_id uuid NOT NULL REFERENCES guardian_links ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    kept_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (link_id, class_id)
);
CREATE INDEX ON kept_classes (class_id);

-- A trigger, because a teacher leaves a class in four ways: by a handover, by removal, by an
-- import, and by deleting her account. A link that she made to her own account keeps nothing.
CREATE FUNCTION keep_class_for_families() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO kept_classes (link_id, class_id)
    SELECT link.id, enrollments.class_id
    FROM enrollments
    JOIN guardian_links AS link USING (student_id)
    WHERE enrollments.class_id = OLD.space_id AND enrollments.ended_on IS NULL
        AND link.made_by = OLD.user_id AND link.guardian_id <> OLD.user_id
        AND link.revoked_at IS NULL AND NOT link.confirmed
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

CREATE TRIGGER keep_class_for_families AFTER DELETE ON space_members
FOR EACH ROW EXECUTE FUNCTION keep_class_for_families();

-- The links that are in force.
CREATE OR REPLACE VIEW guardianships AS
SELECT link.guardian_id, link.student_id, link.made_by, link.confirmed, link.id AS link_id
FROM guardian_links AS link
JOIN students ON students.id = link.student_id AND students.deleted_at IS NULL
JOIN users ON users.id = link.guardian_id AND users.status = 'active'
WHERE link.revoked_at IS NULL AND NOT EXISTS (
    SELECT FROM guardian_bars AS bar
    WHERE bar.student_id = link.student_id AND bar.user_id = link.guardian_id
);

-- The present classes that each link covers.
CREATE VIEW link_classes AS
SELECT link_id, guardian_id, guardianships.student_id, classes.id AS class_id
FROM guardianships
JOIN enrollments ON enrollments.student_id = guardianships.student_id
JOIN classes ON classes.id = enrollments.class_id
WHERE enrollments.ended_on IS NULL AND classes.deleted_at IS NULL AND NOT classes.archived AND (
    guardianships.confirmed
    OR EXISTS (
        SELECT FROM space_members WHERE space_id = classes.id AND user_id = guardianships.made_by
    )
    OR EXISTS (
        SELECT FROM kept_classes AS kept
        WHERE kept.link_id = guardianships.link_id AND kept.class_id = classes.id
    )
);

-- The classes in which a guardian follows a child.
CREATE OR REPLACE VIEW guardian_classes AS
SELECT DISTINCT guardian_id, student_id, class_id FROM link_classes;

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
