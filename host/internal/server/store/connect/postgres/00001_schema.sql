-- Times are Unix milliseconds, and 0 is never.

-- +goose Up
CREATE TABLE workspaces (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    suspended  BOOLEAN NOT NULL DEFAULT FALSE
);
INSERT INTO workspaces (id, name, created_at) VALUES ('default', 'default', EXTRACT(EPOCH FROM now()) * 1000);

CREATE TABLE pins (
    workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
    digest       TEXT NOT NULL,
    scenario     BYTEA NOT NULL,
    packs        BYTEA NOT NULL,
    PRIMARY KEY (workspace_id, digest)
);

CREATE TABLE sessions (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
    scenario_id  TEXT NOT NULL,
    seed         BIGINT NOT NULL,
    status       TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    ends_at      BIGINT NOT NULL,
    pin          TEXT NOT NULL,
    base_url     TEXT NOT NULL,
    webhook_url  TEXT NOT NULL,
    signing_seed TEXT NOT NULL,
    FOREIGN KEY (workspace_id, pin) REFERENCES pins (workspace_id, digest)
);
CREATE INDEX sessions_by_workspace ON sessions (workspace_id, ends_at);
CREATE INDEX sessions_by_pin ON sessions (workspace_id, pin);
CREATE INDEX sessions_by_end ON sessions (ends_at);
CREATE INDEX sessions_pushing ON sessions (ends_at) WHERE status = 'open' AND webhook_url <> '';

CREATE TABLE records (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    sequence   BIGINT NOT NULL,
    data       BYTEA NOT NULL,
    PRIMARY KEY (session_id, sequence)
);

CREATE TABLE artifacts (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name       TEXT NOT NULL,
    data       BYTEA NOT NULL,
    PRIMARY KEY (session_id, name)
);

CREATE TABLE tokens (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
    role         TEXT NOT NULL,
    name         TEXT NOT NULL,
    session_id   TEXT REFERENCES sessions ON DELETE CASCADE,
    hash         BYTEA NOT NULL UNIQUE,
    created_at   BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL,
    revoked_at   BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX tokens_by_workspace ON tokens (workspace_id);
CREATE INDEX tokens_by_session ON tokens (session_id);

CREATE TABLE uploads (
    workspace_id TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    id           TEXT NOT NULL,
    data         BYTEA NOT NULL,
    PRIMARY KEY (workspace_id, kind, id)
);

-- The audit log outlives the workspaces that it names.
CREATE TABLE audit (
    id           BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at           BIGINT NOT NULL,
    workspace_id TEXT NOT NULL,
    kind         TEXT NOT NULL,
    actor        TEXT NOT NULL,
    address      TEXT NOT NULL,
    action       TEXT NOT NULL,
    target       TEXT NOT NULL,
    detail       TEXT NOT NULL
);
CREATE INDEX audit_by_workspace ON audit (workspace_id, id);

-- +goose StatementBegin
CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the audit log is append-only';
END $$;
-- +goose StatementEnd
CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit FOR EACH STATEMENT EXECUTE FUNCTION audit_refuse();
