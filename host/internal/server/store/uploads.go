package store

// The kinds of upload.
const (
	Scenario = "scenario"
	Pack     = "pack"
)

// PutUpload adds or replaces a workspace's scenario or pack. mostBytes bounds them all together; 0 is no bound.
func (s *Store) PutUpload(workspace, kind string, file File, mostBytes int64, events ...Event) error {
	return s.write(func(c *conn) error {
		if err := c.lockWorkspace(workspace); err != nil {
			return err
		}
		others, err := one(c, column[int64], `SELECT COALESCE(SUM(LENGTH(data)), 0) FROM uploads WHERE workspace_id = $1 AND NOT (kind = $2 AND id = $3)`,
			workspace, kind, file.Name)
		if err != nil {
			return err
		}
		if mostBytes > 0 && others+int64(len(file.Data)) > mostBytes {
			return ErrOverQuota
		}
		_, err = c.exec(`INSERT INTO uploads (workspace_id, kind, id, data) VALUES ($1, $2, $3, $4)
			ON CONFLICT (workspace_id, kind, id) DO UPDATE SET data = excluded.data`, workspace, kind, file.Name, file.Data)
		if err != nil {
			return err
		}
		return c.log(events...)
	})
}

// Upload returns one of a workspace's scenarios or packs.
func (s *Store) Upload(workspace, kind, id string) ([]byte, error) {
	return get(s, column[[]byte], `SELECT data FROM uploads WHERE workspace_id = $1 AND kind = $2 AND id = $3`, workspace, kind, id)
}

// Uploads returns all of a workspace's scenarios, or packs.
func (s *Store) Uploads(workspace, kind string) ([]File, error) {
	return list(s, fileFields, `SELECT id, data FROM uploads WHERE workspace_id = $1 AND kind = $2 ORDER BY id`, workspace, kind)
}

// DeleteUpload removes a scenario or pack. Sessions keep the copies that they pinned.
func (s *Store) DeleteUpload(workspace, kind, id string, event Event) error {
	return s.audited(event, func(c *conn) error {
		return c.must(ErrNotFound, `DELETE FROM uploads WHERE workspace_id = $1 AND kind = $2 AND id = $3`, workspace, kind, id)
	})
}
