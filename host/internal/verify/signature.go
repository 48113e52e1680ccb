package verify

import (
	"context"
	"strings"

	"github.com/twincheck/twincheck/host/internal/artifact"
	"github.com/twincheck/twincheck/host/internal/attest"
)

func (c *check) checkSignature(ctx context.Context) {
	envelope, signed := c.files[artifact.SignatureFile]
	if !signed {
		if c.Key != nil {
			c.object(Refused, artifact.SignatureFile, "missing: the run is not signed")
		}
		return
	}
	statement, err := attest.Open(ctx, c.Key, envelope, c.files[artifact.ManifestFile], c.files[artifact.TraceFile])
	switch {
	case err != nil:
		c.unreadable(artifact.SignatureFile, err)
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
		c.object(Refused, artifact.SignatureFile, "it names no commit, since the run was made outside a git repository")
	case !strings.HasPrefix(c.Git.Commit, strings.ToLower(c.Commit)):
		c.object(Refused, artifact.SignatureFile, "it is for commit %s, not %s", c.Git.Commit, c.Commit)
	case c.Git.Dirty && !c.AllowDirty:
		c.object(Refused, artifact.SignatureFile, "the tree was dirty, so the code under test may not be commit %s; --allow-dirty accepts that", c.Commit)
	}
}
