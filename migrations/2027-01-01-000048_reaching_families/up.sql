ALTER TABLE users
    -- Null until she, or her browser, has chosen one.
    ADD language text,
    ADD quiet_hours jsonb,
    ADD mail_on_announcement boolean NOT NULL DEFAULT true;

-- The translation server, if the school has named one.
ALTER TABLE installation ADD translation jsonb;

-- What that server has answered. Any row can be deleted, and is then asked for again.
CREATE TABLE translations (
    -- A hash of the two languages and the original.
    key bytea PRIMARY KEY,
    text text NOT NULL,
    made_at timestamptz NOT NULL DEFAULT now()
);

ALTER TABLE links
    -- A guardian's invitation also has a short code, which can be typed in place of its secret.
    ADD code_hash bytea UNIQUE,
    ADD language text,
    -- The school's invitation for a whole family: this adult's contact on each child's record.
    ADD contact_ids uuid[] NOT NULL DEFAULT '{}';

-- Set for a file that was checked to be a photo or a PDF, and so may go with a message.
ALTER TABLE files ADD media_type text;

-- A message may now be only a photo.
ALTER TABLE messages
    DROP CONSTRAINT messages_body_check,
    -- The language that its sender had chosen then. Null for English.
    ADD language text;
CREATE INDEX ON messages (announcement_id) WHERE announcement_id IS NOT NULL;

CREATE TABLE message_files (
    message_id uuid NOT NULL REFERENCES messages ON DELETE CASCADE,
    file_id uuid NOT NULL REFERENCES files,
    place smallint NOT NULL,
    PRIMARY KEY (message_id, file_id)
);
CREATE INDEX ON message_files (file_id);

CREATE TABLE announcements (
    id uuid PRIMARY KEY,
    sender_id uuid REFERENCES users ON DELETE SET NULL,
    -- The office's or an administrator's. A teacher's is also copied into her threads.
    of_school boolean NOT NULL,
    -- With neither classes nor grade levels, it is for the whole school.
    class_ids uuid[] NOT NULL,
    grade_levels text[] NOT NULL,
    body text NOT NULL CHECK (body <> ''),
    send_at timestamptz NOT NULL,
    sent_at timestamptz,
    -- Why it was not sent at its time.
    failure text
);
CREATE INDEX ON announcements (sender_id);
CREATE INDEX ON announcements (send_at) WHERE sent_at IS NULL AND failure IS NULL;

-- One row for each student and adult. A student without an adult has one row, without `adult_id`.
CREATE TABLE announcement_recipients (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    announcement_id uuid NOT NULL REFERENCES announcements ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    adult_id uuid,
    guardian_id uuid REFERENCES users ON DELETE SET NULL,
    -- Those of a contact. An account has its own.
    name text,
    email text,
    language text NOT NULL,
    route text NOT NULL,
    mail_id uuid,
    is_refused boolean NOT NULL DEFAULT false,
    -- For the school's announcements. A teacher's copy has the read mark of a message.
    read_at timestamptz
);
CREATE INDEX ON announcement_recipients (announcement_id);
CREATE INDEX ON announcement_recipients (student_id);
CREATE INDEX ON announcement_recipients (guardian_id) WHERE guardian_id IS NOT NULL;
CREATE INDEX ON announcement_recipients (mail_id) WHERE mail_id IS NOT NULL;

CREATE TRIGGER signal_user AFTER INSERT OR UPDATE OF read_at ON announcement_recipients
FOR EACH ROW EXECUTE FUNCTION signal_user('messages', 'guardian_id');

-- An administrator can dismiss a mail that was given up on, and the sender must still see that.
CREATE FUNCTION note_refused_announcement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE announcement_recipients SET is_refused = NEW.next_attempt_at IS NULL WHERE mail_id = NEW.id;
    RETURN NULL;
END
$$;

CREATE TRIGGER note_refused_announcement AFTER UPDATE OF next_attempt_at ON mail_queue
FOR EACH ROW WHEN ((OLD.next_attempt_at IS NULL) <> (NEW.next_attempt_at IS NULL))
EXECUTE FUNCTION note_refused_announcement();

-- Contacts without an account who want no announcements. Only a hash of the address is kept.
CREATE TABLE unsubscribed_addresses (digest text PRIMARY KEY);

CREATE TABLE conference_slots (
    id uuid PRIMARY KEY,
    teacher_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- Empty for all of her classes.
    class_ids uuid[] NOT NULL,
    starts_at timestamptz NOT NULL,
    ends_at timestamptz NOT NULL,
    location text NOT NULL,
    CHECK (starts_at < ends_at)
);
CREATE INDEX ON conference_slots (teacher_id, starts_at);

CREATE TABLE conference_bookings (
    slot_id uuid PRIMARY KEY REFERENCES conference_slots ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    -- Null when the teacher booked it, as for a family that called.
    guardian_id uuid REFERENCES users ON DELETE CASCADE,
    -- The language for which an interpreter is wanted.
    interpreter text
);
CREATE INDEX ON conference_bookings (student_id);
CREATE INDEX ON conference_bookings (guardian_id);

CREATE FUNCTION signal_booking() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    booking conference_bookings := coalesce(NEW, OLD);
BEGIN
    PERFORM pg_notify('live', 'messages ' || teacher_id) FROM conference_slots WHERE id = booking.slot_id;
    IF booking.guardian_id IS NOT NULL THEN
        PERFORM pg_notify('live', 'messages ' || booking.guardian_id);
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER signal_booking AFTER INSERT OR UPDATE OR DELETE ON conference_bookings
FOR EACH ROW EXECUTE FUNCTION signal_booking();
