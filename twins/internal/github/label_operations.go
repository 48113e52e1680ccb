package github

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var validColor = regexp.MustCompile(`^[0-9a-fA-F]{6}$`)

type labelLook struct {
	Color       *string `json:"color" doc:"Six hex digits, with no #."`
	Description *string `json:"description"`
}

func (s scope) saveLabel(l label, look labelLook, action string) (labelReply, error) {
	const longestLabelDescription = 100
	assign(&l.Color, look.Color)
	assign(&l.Description, look.Description)
	switch other, taken := s.findLabel(l.Name); {
	case !validLabelName(l.Name):
		return labelReply{}, badField("Label", "name", "invalid")
	case taken && other.ID != l.ID:
		return labelReply{}, badField("Label", "name", "already_exists")
	case !validColor.MatchString(l.Color):
		return labelReply{}, badField("Label", "color", "invalid")
	}
	labels.Put(s.tx, l)
	s.emitLabel(action, l)
	return s.labelReply(l), checkLength("Label", "description", l.Description, longestLabelDescription)
}

func (s scope) emitLabel(action string, l label) {
	s.emit("label."+action, func(s scope) payload { return payload{Label: new(s.labelReply(l))} })
}

// relabel renames a label on every issue and pull request that has it, or with no new name takes it off.
func (s scope) relabel(name string, newName ...string) {
	for _, th := range threadsByRepo.All(s.tx, s.repo.FullName) {
		t := s.topicOf(th)
		if at := slices.Index(t.Labels, name); at >= 0 {
			t.Labels = slices.Replace(slices.Clone(t.Labels), at, at+1, newName...)
			s.saveTopic(t)
		}
	}
}

type labelArguments struct {
	repoArguments
	Name string `json:"name" arg:"required" doc:"The label's name."`
}

func (a labelArguments) find(s scope) (label, error) {
	l, found := s.findLabel(a.Name)
	if !found {
		return l, notFound()
	}
	return l, nil
}

type createLabelArguments struct {
	labelArguments
	labelLook
}

var createLabel = define(kit.Spec{
	Name:        "github_create_label",
	Description: "Create a label in a repository.",
	Routes:      routes("POST", "/labels"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createLabelArguments) (labelReply, error) {
	return s.saveLabel(s.newLabel(args.Name), args.labelLook, "created")
})

var getLabel = define(kit.Spec{
	Name:        "github_get_label",
	Description: "Get a label by its name.",
	Routes:      routes("GET", "/labels/{name...}"),
	Effect:      kit.Read,
}, func(s scope, args labelArguments) (labelReply, error) {
	l, err := args.find(s)
	return s.labelReply(l), err
})

type updateLabelArguments struct {
	labelArguments
	NewName string `json:"new_name"`
	labelLook
	_ struct{} `unmodelled:"archived"`
}

var updateLabel = define(kit.Spec{
	Name:        "github_update_label",
	Description: "Change a label's name, colour or description.",
	Routes:      routes("PATCH", "/labels/{name...}"),
	Effect:      kit.Update,
}, func(s scope, args updateLabelArguments) (labelReply, error) {
	l, err := args.find(s)
	if err != nil {
		return labelReply{}, err
	}
	if args.NewName != "" {
		s.relabel(l.Name, args.NewName)
		l.Name = args.NewName
	}
	return s.saveLabel(l, args.labelLook, "edited")
})

var deleteLabel = define(kit.Spec{
	Name:        "github_delete_label",
	Description: "Delete a label from a repository, and so from all its issues.",
	Routes:      routes("DELETE", "/labels/{name...}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args labelArguments) (noContent, error) {
	l, err := args.find(s)
	if err == nil {
		s.relabel(l.Name)
		labels.Delete(s.tx, l.key())
		s.emitLabel("deleted", l)
	}
	return noContent{}, err
})

type repoPageArguments struct {
	repoArguments
	paging
}

var listLabels = defineList(kit.Spec{
	Name:        "github_list_labels",
	Description: "List a repository's labels.",
	Routes:      routes("GET", "/labels"),
}, func(s scope, _ repoPageArguments) (sequence[labelReply], error) {
	return rendered(indexed(s.tx, labelsByRepo, s.repo.FullName), s.labelReply), nil
})

type issuePageArguments struct {
	issueArguments
	paging
}

var listIssueLabels = defineList(kit.Spec{
	Name:        "github_list_issue_labels",
	Description: "List the labels on an issue or pull request.",
	Routes:      routes("GET", "/issues/{issue_number}/labels"),
}, func(s scope, args issuePageArguments) (sequence[labelReply], error) {
	t, err := s.findTopic(args.IssueNumber)
	return rendered(sequenceOf(t.Labels), s.labelNamed), err
})

// changeLabels gives an issue the labels that follow from its present ones.
func (s scope) changeLabels(number int64, change func(present []string) ([]string, error)) (list[labelReply], error) {
	before, err := s.findTopic(number)
	t := before
	names, refused := change(before.Labels)
	if err = cmp.Or(err, refused); err != nil {
		return nil, err
	}
	t.Labels = names
	return each(s.revise(before, t).Labels, s.labelNamed), nil
}

type issueLabelsArguments struct {
	issueArguments
	Labels []labelName `json:"labels" arg:"required" doc:"Names. Unknown ones are created."`
}

var addIssueLabels = define(kit.Spec{
	Name:        "github_add_issue_labels",
	Description: "Add labels to an issue or pull request, keeping those that it has.",
	Routes:      routes("POST", "/issues/{issue_number}/labels"),
	Effect:      kit.Update,
}, func(s scope, args issueLabelsArguments) (list[labelReply], error) {
	return s.changeLabels(args.IssueNumber, func(present []string) ([]string, error) { return s.withLabels(present, args.Labels) })
})

var setIssueLabels = define(kit.Spec{
	Name:        "github_set_issue_labels",
	Description: "Replace all the labels of an issue or pull request.",
	Routes:      routes("PUT", "/issues/{issue_number}/labels"),
	Effect:      kit.Update,
}, func(s scope, args issueLabelsArguments) (list[labelReply], error) {
	return s.changeLabels(args.IssueNumber, func([]string) ([]string, error) { return s.withLabels(nil, args.Labels) })
})

type removeLabelArguments struct {
	issueArguments
	Name string `json:"name" arg:"required" doc:"The label's name."`
}

var removeIssueLabel = define(kit.Spec{
	Name:        "github_remove_issue_label",
	Description: "Take one label off an issue or pull request.",
	Routes:      routes("DELETE", "/issues/{issue_number}/labels/{name...}"),
	Effect:      kit.Update,
}, func(s scope, args removeLabelArguments) (list[labelReply], error) {
	return s.changeLabels(args.IssueNumber, func(present []string) ([]string, error) {
		l, _ := s.findLabel(args.Name)
		at := slices.Index(present, l.Name)
		if at < 0 {
			return nil, refusal(http.StatusNotFound, "not_found", "Label does not exist")
		}
		return slices.Delete(slices.Clone(present), at, at+1), nil
	})
})
