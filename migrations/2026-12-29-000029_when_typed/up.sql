-- When the edit was made, which is before `at` if it waited offline. Null if its sender did not say.
ALTER TABLE history ADD typed_at timestamptz;
