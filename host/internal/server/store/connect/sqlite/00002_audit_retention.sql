-- +goose Up
-- A line may be deleted once a later one records that retention has passed it.
CREATE INDEX audit_retentions ON audit (id) WHERE action = 'audit_retention';
DROP TRIGGER audit_no_delete;
-- +goose StatementBegin
CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit
WHEN NOT EXISTS (SELECT 1 FROM audit WHERE action = 'audit_retention' AND id > OLD.id AND CAST(target AS BIGINT) > OLD.at)
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
-- +goose StatementEnd
