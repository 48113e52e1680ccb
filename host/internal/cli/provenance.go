package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/verify"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/userfile"
)

// signKeyVariable holds the private key itself, as a CI secret does.
const signKeyVariable = "TWINCHECK_SIGN_KEY"

// provenance is what a run's record says of the code under test.
type provenance struct {
	commit string
	sign   runfolder.Signer
}

func addSignKeyFlag(command *cobra.Command) *string {
	return command.Flags().String("sign-key", "", "sign each run with the private key in this `file` (default: the key in "+signKeyVariable+")")
}

// readProvenance must come before any agent runs: it takes the key out of the environment, and looks at the tree
// before the agent can change it.
func (a *app) readProvenance(ctx context.Context, keyPath, out string) (provenance, error) {
	text := []byte(os.Getenv(signKeyVariable))
	if keyPath == "" && len(text) == 0 {
		return provenance{commit: os.Getenv("GITHUB_SHA")}, nil
	}
	var err error
	if keyPath != "" {
		if text, err = readKeyFile("--sign-key", keyPath); err != nil {
			return provenance{}, err
		}
	}
	key, err := verify.ParsePrivateKey(text)
	if err != nil {
		return provenance{}, fmt.Errorf("%s: %w", cmp.Or(keyPath, signKeyVariable), err)
	}
	forgetKey(key, keyPath)
	terminal := prose.NewTerminal(a.stderr)
	git, err := verify.ReadGit(ctx, out, keyPath, keyPath+".pub")
	if err != nil {
		terminal.Paragraph("warning: ", fmt.Sprintf("the signature will name no commit (%v)", err))
		git = nil
	}
	terminal.Paragraph("", fmt.Sprintf("Signing with %s, for %s. %s", key.ID, describeGit(git), verify.Meaning))
	signed := provenance{sign: key.Signer(git)}
	if git != nil {
		signed.commit = git.Commit
	}
	return signed, nil
}

// readKeyFile keeps a key that was passed in place of its path out of the error.
func readKeyFile(flag, path string) ([]byte, error) {
	if strings.Contains(path, "-----BEGIN") {
		return nil, fmt.Errorf("%s takes a file's path, not the key itself", flag)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	defer file.Close()
	const longestKey = 64 << 10
	data, err := io.ReadAll(io.LimitReader(file, longestKey))
	return userfile.Text(data), err
}

// forgetKey unsets every variable that holds the key or names its file, whatever it is called.
func forgetKey(key *verify.Key, path string) {
	keyFile, _ := os.Stat(path) // Without a file, nothing is the same file.
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		named, _ := os.Stat(value)
		if key.IsIn(value) || os.SameFile(keyFile, named) {
			_ = os.Unsetenv(name) // The name came from the environment.
		}
	}
}

func describeGit(git *verify.Git) string {
	switch {
	case git == nil:
		return "no commit"
	case git.Dirty:
		return "commit " + git.Commit + ", with a dirty tree" + git.Dirt()
	default:
		return "commit " + git.Commit + ", with a clean tree"
	}
}
