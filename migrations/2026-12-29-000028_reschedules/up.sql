CREATE TABLE reschedules (
    LIKE synced_columns INCLUDING ALL,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    planned_for jsonb,
    closed date[] NOT NULL DEFAULT '{}',
    opened date[] NOT NULL DEFAULT '{}',
    moves jsonb NOT NULL DEFAULT '[]',
    CHECK (space_id = class_id)
);
CREATE INDEX ON reschedules (class_id);

-- A closure of the school's was on offer until the class's own `closures` had it too. Those that
-- are still on offer, or that the class has with another effect, now wait as a row of this table.
INSERT INTO reschedules (id, space_id, version, class_id, planned_for)
SELECT gen_random_uuid(), id, version, id, jsonb_build_object(
    'calendar', jsonb_set(calendar, '{daysOff}', settled.days_off),
    'closures', closures
)
FROM classes, LATERAL (
    SELECT coalesce(jsonb_agg(day_off), '[]') AS days_off
    FROM jsonb_array_elements(calendar -> 'daysOff') AS day_off
    WHERE NOT day_off ? 'closure'
        OR closures @> jsonb_build_array(
            jsonb_build_object('date', day_off -> 'start', 'effect', day_off -> 'closure')
        )
        OR (day_off ->> 'end')::date < current_date - 14
) AS settled
WHERE NOT archived AND calendar @> '{"ofSchool": true}' AND settled.days_off <> calendar -> 'daysOff';
