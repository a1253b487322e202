-- The library of standards. It is not synced: a class gets a copy of each standard that it uses.
CREATE TABLE standard_sets (
    id uuid PRIMARY KEY,
    -- Null for the school's.
    owner_id uuid REFERENCES users ON DELETE CASCADE,
    title text NOT NULL CHECK (title <> ''),
    subject text,
    grade_level text,
    scale jsonb NOT NULL,
    -- The identifier that its file gives, by which another import of it is recognized.
    source_key text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON standard_sets (owner_id);

CREATE TABLE standards (
    id uuid PRIMARY KEY,
    set_id uuid NOT NULL REFERENCES standard_sets ON DELETE CASCADE,
    parent_id uuid REFERENCES standards ON DELETE CASCADE,
    source_key text,
    code text,
    name text NOT NULL CHECK (name <> ''),
    description text,
    grade_levels text[] NOT NULL DEFAULT '{}',
    -- Its place in the set's outline, which lists each standard before those under it.
    position integer NOT NULL,
    -- A later import left it out. It is no longer offered, and classes keep their evidence.
    retired boolean NOT NULL DEFAULT false,
    -- Folded for searching: the code without punctuation, and the code, name and description.
    search_code text NOT NULL DEFAULT '',
    search_text text NOT NULL DEFAULT ''
);
CREATE INDEX ON standards (set_id, position);
CREATE INDEX ON standards (parent_id);

CREATE TABLE class_standards (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    -- A standard or a skill. There is no foreign key, because the class's copy outlives either.
    standard_id uuid NOT NULL,
    code text,
    name text NOT NULL CHECK (name <> ''),
    description text,
    strand text,
    scale jsonb NOT NULL,
    UNIQUE (class_id, standard_id),
    CHECK (space_id = class_id)
);
CREATE INDEX ON class_standards (standard_id);

ALTER TABLE progress_records
    ADD class_id uuid REFERENCES classes ON DELETE CASCADE,
    ADD title text,
    ADD origin_id uuid,
    ADD recorded_at timestamptz,
    DROP CONSTRAINT progress_records_skill_id_fkey,
    ADD FOREIGN KEY (class_id, skill_id)
        REFERENCES class_standards (class_id, standard_id) ON DELETE CASCADE,
    DROP CONSTRAINT progress_records_level_check,
    ADD CHECK (level IN (
        'Beginning', 'Developing', 'Proficient', 'Advanced', '1', '2', '3', '4', '5', '6'
    ));
CREATE INDEX ON progress_records (class_id, skill_id);

-- A skill takes its teacher's own records with it. Those of a class stay with the class's copy.
CREATE FUNCTION delete_own_progress() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM progress_records WHERE skill_id = OLD.id AND class_id IS NULL;
    RETURN NULL;
END $$;
CREATE TRIGGER delete_own_progress AFTER DELETE ON skills
    FOR EACH ROW EXECUTE FUNCTION delete_own_progress();

CREATE TABLE rubrics (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    title text NOT NULL CHECK (title <> ''),
    scoring text NOT NULL CHECK (scoring IN ('points', 'levels')),
    criteria jsonb NOT NULL
);

ALTER TABLE assignments ADD standards jsonb NOT NULL DEFAULT '[]', ADD rubric jsonb;
ALTER TABLE lessons ADD standards jsonb NOT NULL DEFAULT '[]';
ALTER TABLE plans ADD goal_standards jsonb NOT NULL DEFAULT '[]';
ALTER TABLE grades
    ADD rubric_marks jsonb NOT NULL DEFAULT '[]',
    ADD retakes jsonb NOT NULL DEFAULT '[]';
