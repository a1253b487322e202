-- One id for each goal. A goal that has a measure shares its id, and until now they were tied by
-- their wording. The plan's version stays, so nobody is asked to acknowledge it again.
ALTER TABLE plans ADD goal_ids uuid[] NOT NULL DEFAULT '{}';

UPDATE plans SET goal_ids = ARRAY(
    SELECT coalesce(
        (
            SELECT (measure ->> 'id')::uuid
            FROM jsonb_array_elements(measures) AS measure
            WHERE measure ->> 'goal' = goal AND place = array_position(goals, goal)
            LIMIT 1
        ),
        md5(plans.id::text || place)::uuid
    )
    FROM unnest(goals) WITH ORDINALITY AS listed (goal, place)
    ORDER BY place
);
