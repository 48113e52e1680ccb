package verify

import (
	"context"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
)

func (c *check) checkSignature(ctx context.Context) {
	envelope, signed := c.files[runfolder.SignatureFile]
	if !signed {
		if c.Key != nil {
			c.object(Refused, runfolder.SignatureFile, "missing: the run is not signed")
		}
		return
	}
	statement, err := OpenStatement(ctx, c.Key, envelope, c.files[runfolder.ManifestFile], c.files[runfolder.TraceFile])
	switch {
	case err != nil:
		c.unreadable(runfolder.SignatureFile, err)
	case c.Key == nil:
		c.note("The run has a signature, which was not checked: pass --key.")
	default:
		c.SignedBy, c.Git = c.Key.ID, statement.Predicate.Git
		c.checkCommit()
	}
}

func (c *check) checkCommit() {
	switch {
	case c.Commit == "":
	case c.Git == nil:
		c.object(Refused, runfolder.SignatureFile, "it names no commit, since the run was made outside a git repository")
	case !strings.HasPrefix(c.Git.Commit, strings.ToLower(c.Commit)):
		c.object(Refused, runfolder.SignatureFile, "it is for commit %s, not %s", c.Git.Commit, c.Commit)
	case c.Git.Dirty && !c.AllowDirty:
		c.object(Refused, runfolder.SignatureFile, "the tree was dirty%s, so the code under test may not be commit %s; --allow-dirty accepts that", c.Git.Dirt(), c.Commit)
	}
}
