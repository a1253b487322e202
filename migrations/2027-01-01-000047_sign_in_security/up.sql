ALTER TABLE installation
    ADD provider_required boolean NOT NULL DEFAULT false,
    ADD second_factor_rule text NOT NULL DEFAULT 'optional'
        CHECK (second_factor_rule IN ('optional', 'administrators', 'staff')),
    -- When a backup was last read back and found whole.
    ADD backup_checked_at timestamptz;

ALTER TABLE users
    -- An account that was made through the identity provider has no password.
    ALTER password_hash DROP NOT NULL,
    -- The address that she last proved to be hers. `email` is verified while the two are equal.
    ADD verified_email text;

-- A link that the server itself mailed, and that was used, proved the address.
UPDATE users SET verified_email = email WHERE EXISTS (
    SELECT FROM links
    WHERE user_id = users.id AND links.email = users.email AND created_by IS NULL AND used_at IS NOT NULL
);

ALTER TABLE sessions
    -- When the identity provider, or the server's console, last said who she is.
    ADD vouched_at timestamptz,
    -- When she last confirmed who she is.
    ADD confirmed_at timestamptz;

ALTER TABLE links
    DROP CONSTRAINT links_purpose_check,
    ADD CONSTRAINT links_purpose_check CHECK (purpose IN ('staff', 'guardian', 'reset', 'verify', 'provider')),
    DROP CONSTRAINT links_check2,
    ADD CONSTRAINT links_user_check CHECK ((purpose IN ('reset', 'verify', 'provider')) = (user_id IS NOT NULL));

-- An account's counterpart at the identity provider.
CREATE TABLE identities (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    issuer text NOT NULL,
    subject text NOT NULL,
    -- Only shown. The provider may change an address, or give it to someone else.
    email text NOT NULL,
    last_used_at timestamptz NOT NULL,
    UNIQUE (issuer, subject)
);

-- A browser that was sent to the identity provider, and has not come back yet.
CREATE TABLE provider_visits (
    -- A hash of the `state` parameter and of that browser's cookie.
    key bytea PRIMARY KEY,
    visit jsonb NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE second_factors (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    secret bytea NOT NULL,
    -- The time step of the last code that was accepted. Only a later one works.
    last_step bigint NOT NULL,
    -- The hashes of the recovery codes that have not been used.
    recovery_hashes bytea[] NOT NULL,
    -- Guesses since the last right code.
    guesses integer NOT NULL,
    enabled_at timestamptz NOT NULL
);

-- A sign-in that waits for one more proof, such as a code.
CREATE TABLE sign_in_tickets (
    secret_hash bytea PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    entrant jsonb NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sign_in_tickets (user_id);

CREATE TABLE api_tokens (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name text NOT NULL,
    scopes text[] NOT NULL,
    secret_hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL,
    last_used_at timestamptz
);
CREATE INDEX ON api_tokens (user_id);
