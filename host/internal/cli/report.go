package cli

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/verify"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("", reportCommand) }

func reportCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "report RUN...",
		Short: "Render a stored run again, as HTML or in another format",
		Long: "Render a run's pages again from its trace and verdict, and print the path of the HTML. If this version would write\n" +
			"another page than the manifest lists, the page goes beside the folder, so that the run can still be verified.\n" +
			"Any other format goes to stdout. The exit code is 0 whatever the verdict.",
		Example: "  twincheck report runs/SAAS-001-*\n  twincheck report runs/*/ --format sarif > twincheck.sarif",
		Args:    needs(1, -1),
	}
	formats := append([]string{"html"}, formats.FormatNames()...)
	name := command.Flags().String("format", "html", "what to render: "+strings.Join(formats, ", "))
	completeWith(command, "format", formats...)
	out := command.Flags().String("out", "", "write the HTML to this `file`, and leave the run's folder alone")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		switch {
		case !slices.Contains(formats, *name):
			return unknown("format", *name, formats)
		case *out != "" && (len(paths) > 1 || *name != "html"):
			return errors.New("--out takes the HTML of one run")
		case *name == "html":
			return a.renderPages(paths, *out)
		default:
			return a.printStored(paths, *name)
		}
	}
	return command
}

func (a *app) printStored(paths []string, formatName string) error {
	format, err := formats.FindFormat(formatName)
	if err != nil {
		return err
	}
	var runs []formats.Run
	for _, path := range paths {
		record, _, err := verify.Load(path)
		if err != nil {
			_ = format(a.stdout, formats.Failure(err)) // A program that reads the output gets an answer too.
			return err
		}
		runs = append(runs, formats.NewRun(record, filepath.Clean(path)))
	}
	return format(a.stdout, formats.Of(runs...))
}

func (a *app) renderPages(paths []string, out string) error {
	for _, path := range paths {
		written, err := renderPage(path, out)
		if err != nil {
			return err
		}
		prose.NewTerminal(a.stdout).Printf("%s\n", prose.Plain(written))
	}
	return nil
}

// renderPage puts into the folder only what its manifest lists, byte for byte.
func renderPage(run, out string) (string, error) {
	record, manifest, err := verify.Load(run)
	if err != nil {
		return "", err
	}
	folder, err := filepath.Abs(run)
	if err != nil {
		return "", err
	}
	pages := map[string][]byte{}
	for _, page := range record.Pages() {
		if pages[page.Name], err = page.Bytes(); err != nil {
			return "", err
		}
	}
	listed := func(name string) bool { return slices.Contains(manifest.Files, runfolder.RecordOf(name, pages[name])) }
	if out == "" && !listed(runfolder.HTMLFile) {
		out = folder + ".html"
	}
	if out != "" {
		if target, _ := filepath.Abs(out); strings.HasPrefix(target, folder+string(filepath.Separator)) {
			return "", errors.New("--out is inside the run's folder, where it would make the record false")
		}
		return runfolder.ProjectPath(out), runfolder.Replace(out, pages[runfolder.HTMLFile])
	}
	for name, data := range pages {
		path := filepath.Join(run, name)
		if stored, _ := os.ReadFile(path); !bytes.Equal(stored, data) && listed(name) {
			if err := runfolder.Replace(path, data); err != nil {
				return "", err
			}
		}
	}
	return filepath.Join(run, runfolder.HTMLFile), nil
}
