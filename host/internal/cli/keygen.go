package cli

import (
	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/verify"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("", keygenCommand) }

func keygenCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "keygen [FILE]",
		Short:   "Make a key for signing runs",
		Long:    "Make an Ed25519 key for `run --sign-key`, in FILE (twincheck.key), and its public key for `verify --key`, in FILE.pub.",
		Example: "  twincheck keygen ~/.config/twincheck/ci.key",
		Args:    needs(0, 1),
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		path := append(args, "twincheck.key")[0]
		key, err := verify.GenerateKey(path)
		if err != nil {
			return err
		}
		terminal := prose.NewTerminal(a.stdout)
		terminal.Printf("Private key: %s (keep it out of the repository)\nPublic key:  %[1]s.pub\nFingerprint: %s\n\n", prose.Plain(path), key.ID)
		terminal.Paragraph("", verify.Meaning)
		return nil
	}
	return command
}
