package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/verify"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/project"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

func init() { register("", verifyCommand) }

type verifyFlags struct {
	require, key, commit      string
	project                   string
	strict                    bool
	scenarios, packs          []string
	allowDirty, allowReworded bool
}

// verified is the answer for all the runs together, and for each.
type verified struct {
	Answer verify.Answer    `json:"record"`
	Runs   []verify.Outcome `json:"runs"`
	// Missing are the ids that --scenario names and no run has.
	Missing []string `json:"missing_scenarios,omitempty"`
}

func verifyCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "verify RUN...",
		Short: "Check that a run's folder is a true record",
		Long: "Check a run's files against its manifest, judge its trace again, and compare the verdict and the reports.\n\n" +
			"Exit codes: 0 a true record; 1 a false one, or one that lacks what the flags require; 2 cannot tell.",
		Example: "  twincheck verify runs/SAAS-001-*\n" +
			"  twincheck verify runs/*/ --require passed --scenario scenarios --key ci.key.pub --commit \"$GITHUB_SHA\"",
		Args: needs(1, -1),
	}
	var f verifyFlags
	flags := command.Flags()
	flags.StringVar(&f.require, "require", "", "refuse a run whose `verdict` is not this one, such as passed")
	flags.StringArrayVar(&f.scenarios, "scenario", nil, "require a run of this `scenario` as it is today, and refuse any other (repeatable)")
	flags.StringArrayVar(&f.packs, "pack", nil, "a `pack` that must have judged the run, and where it is today (repeatable)")
	flags.StringVar(&f.key, "key", "", "refuse a run that the public key in this `file` did not sign")
	flags.StringVar(&f.commit, "commit", "", "with --key, refuse a run of any other commit than this `SHA`, or of a dirty tree")
	flags.BoolVar(&f.allowDirty, "allow-dirty", false, "with --commit, accept a tree that had uncommitted changes")
	flags.BoolVar(&f.allowReworded, "allow-reworded", false, "without --key, accept another build's reports if their verdict is right, whatever else they say")
	flags.BoolVar(&f.strict, "strict", false, "refuse a run in which a finding was waived or only a warning, or whose project changed a pack's settings")
	flags.StringVar(&f.project, "project", "", "like --strict, but require the packs of this twincheck.yaml `file`, and allow what it allows today")
	command.MarkFlagsMutuallyExclusive("strict", "project")
	var all verified
	list := withListing(a, command, func(args []string) (verified, error) {
		err := a.verifyRuns(command, args, f, &all)
		return all, err
	}, a.printVerified).RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := list(command, args); err != nil {
			return err
		}
		return exitCode(all.Answer.ExitCode())
	}
	return command
}

func (a *app) verifyRuns(command *cobra.Command, paths []string, f verifyFlags, all *verified) error {
	// An unset variable in a workflow must not switch a check off.
	for _, name := range []string{"require", "key", "commit", "project"} {
		if flag := command.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s is empty", name)
		}
	}
	var trusted project.File
	var err error
	if f.project != "" {
		if trusted, err = project.Load(f.project, a.limits.Files()); err != nil {
			return err
		}
	}
	// A run is judged again under the terms that it records, and never under today's.
	packs := a.packOptions()
	packs.Project.Dir = trusted.Dir
	library := judge.NewLibrary(packs)
	defer library.Close()
	options, err := a.verifyOptions(command.Context(), library, f, trusted)
	if err != nil {
		return err
	}
	all.Answer = verify.True
	seen := map[string]bool{}
	for _, path := range paths {
		outcome := verify.Run(command.Context(), path, options)
		all.Answer, all.Runs, seen[outcome.ScenarioID] = verify.Worst(all.Answer, outcome.Answer), append(all.Runs, outcome), true
	}
	for _, scenario := range options.Scenarios {
		if !seen[scenario.ID] {
			all.Answer, all.Missing = verify.Worst(all.Answer, verify.Refused), append(all.Missing, scenario.ID)
		}
	}
	return nil
}

func (a *app) verifyOptions(ctx context.Context, library *judge.Library, f verifyFlags, trusted project.File) (options verify.Options, err error) {
	options = verify.Options{Library: library, Require: judge.Status(f.require), Commit: f.commit, AllowDirty: f.allowDirty, AllowReworded: f.allowReworded}
	verdicts := []string{string(judge.Passed), string(judge.Failed), string(judge.Inconclusive)}
	switch {
	case f.require != "" && !slices.Contains(verdicts, f.require):
		return options, unknown("verdict", f.require, verdicts)
	case f.commit != "" && f.key == "":
		return options, errors.New("--commit needs --key: without a signature, anyone could have written the commit down")
	case f.commit != "" && (len(f.commit) < 7 || strings.Trim(f.commit, "0123456789abcdefABCDEF") != ""):
		return options, fmt.Errorf("--commit takes a SHA of at least 7 digits, not %q", f.commit)
	}
	if f.key != "" {
		text, err := readKeyFile("--key", f.key)
		if err != nil {
			return options, err
		}
		if options.Key, err = verify.ParsePublicKey(text); err != nil {
			return options, fmt.Errorf("%s: %w", f.key, err)
		}
	}
	for _, name := range f.packs {
		pack, err := library.Resolve(ctx, scenarios.PackRef{Pack: name})
		if err != nil {
			return options, err
		}
		options.Packs = append(options.Packs, pack)
	}
	if f.strict || f.project != "" {
		options.Allowed = trusted.TermsAt(time.Now())
	}
	for _, ref := range trusted.Packs {
		pack, err := library.Resolve(ctx, ref)
		if err != nil {
			return options, fmt.Errorf("%s: %w", f.project, err)
		}
		options.Packs, options.Allowed.Settings[pack.ID] = append(options.Packs, pack), ref.Settings
	}
	if len(f.scenarios) > 0 {
		options.Scenarios, err = a.findScenarios(f.scenarios, false)
	}
	return options, err
}

func (a *app) printVerified(all verified) error {
	terminal := prose.NewTerminal(a.stdout)
	words := map[verify.Answer]string{verify.True: "TRUE RECORD", verify.False: "FALSE RECORD", verify.Refused: "REFUSED", verify.CannotTell: "CANNOT TELL"}
	signed := false
	for _, run := range all.Runs {
		terminal.Printf("%s  %s\n", terminal.Bold(words[run.Answer]), prose.Plain(run.Path))
		for _, problem := range run.Problems {
			terminal.Printf("  ✗ %s\n", prose.Plain(problem.String()))
		}
		if run.Answer == verify.True {
			terminal.Printf("  Judged again, %s has the same verdict: %s\n", prose.Plain(run.ScenarioID), terminal.Status(run.Status))
		}
		if run.SignedBy != "" {
			terminal.Printf("  Signed by %s, for %s\n", run.SignedBy, prose.Plain(describeGit(run.Git)))
			signed = true
		}
		for _, note := range run.Notes {
			terminal.Printf("  ! %s\n", prose.Plain(note))
		}
	}
	for _, id := range all.Missing {
		terminal.Printf("%s  no run of %s, which --scenario names\n", terminal.Bold(words[verify.Refused]), prose.Plain(id))
	}
	if signed {
		terminal.Paragraph("", verify.Meaning)
	} else if all.Answer == verify.True {
		terminal.Paragraph("", "The reports follow from the trace. Without a signature and --key, nothing shows that the trace is what the agent did.")
	}
	return nil
}
