package github

import "github.com/twincheck/twincheck/twins/internal/kit"

type storedAnnotation struct {
	ID       string `json:"id"`
	CheckRun string `json:"check_run"`
	annotation
}

var (
	annotations      = kit.NewHiddenTable(service, "annotations", func(a *storedAnnotation) string { return a.ID })
	annotationsByRun = annotations.Index(func(a *storedAnnotation) string { return a.CheckRun })
)

func (s scope) annotate(run storedCheckRun, output *outputArgument) {
	for _, a := range orZero(output).Annotations {
		annotations.Put(s.tx, storedAnnotation{itoa(s.tx.Next(service + " annotations")), run.key(), a})
	}
}

type annotationReply struct {
	annotation
	Title       *string `json:"title"`
	RawDetails  *string `json:"raw_details"`
	StartColumn *int    `json:"start_column"`
	EndColumn   *int    `json:"end_column"`
	BlobURL     string  `json:"blob_href"`
}

func (annotationReply) IDs() []string { return nil }

type checkRunPageArguments struct {
	checkRunArguments
	paging
}

var listAnnotations = defineList(kit.Spec{
	Name:        "github_list_check_run_annotations",
	Description: "List a check run's notes on lines of files.",
	Routes:      routes("GET", "/check-runs/{check_run_id}/annotations"),
}, func(s scope, args checkRunPageArguments) (sequence[annotationReply], error) {
	run, err := find(s, checkRuns, args.CheckRunID)
	return rendered(indexed(s.tx, annotationsByRun, run.key()), func(a storedAnnotation) annotationReply {
		return annotationReply{annotation: a.annotation, BlobURL: s.htmlURL("/blob/" + run.HeadSHA + "/" + escapePath(a.Path))}
	}), err
})
