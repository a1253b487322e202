-- Each user's key for her browser's storage is derived from this. An existing installation's
-- comes from its signing key, so restoring an older backup gives the same keys again.
ALTER TABLE installation ADD derivation_key bytea;
UPDATE installation SET derivation_key = sha256('derivation' || signing_key);
ALTER TABLE installation ALTER derivation_key SET NOT NULL;

-- A new address that its owner has yet to confirm.
ALTER TABLE users ADD pending_email text;

-- Set while one request changes the plan, which can mean waiting for Stripe.
ALTER TABLE billing_accounts ADD busy_until timestamptz;

-- Old receipts, at eight bytes each: enough to know a late retry, and whether it was applied.
CREATE TABLE old_receipts (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The last byte of each digest, which keeps the lists short.
    bucket smallint NOT NULL,
    was_applied boolean NOT NULL,
    digests bigint[] NOT NULL,
    PRIMARY KEY (user_id, bucket, was_applied)
);

CREATE FUNCTION operation_digest(op_id text) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT ('x' || left(encode(sha256(convert_to(op_id, 'UTF8')), 'hex'), 16))::bit(64)::bigint
$$;
