-- +goose Up
-- A line may be deleted once a later one records that retention has passed it.
CREATE INDEX audit_retentions ON audit (id) WHERE action = 'audit_retention';
DROP TRIGGER audit_append_only ON audit;
CREATE TRIGGER audit_append_only BEFORE UPDATE OR TRUNCATE ON audit FOR EACH STATEMENT EXECUTE FUNCTION audit_refuse();
-- +goose StatementBegin
CREATE FUNCTION audit_check_delete() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT 1 FROM audit WHERE action = 'audit_retention' AND id > OLD.id AND CASE WHEN action = 'audit_retention' THEN CAST(target AS BIGINT) END > OLD.at) THEN
        RAISE EXCEPTION 'the audit log is append-only';
    END IF;
    RETURN OLD;
END $$;
-- +goose StatementEnd
CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit FOR EACH ROW EXECUTE FUNCTION audit_check_delete();
