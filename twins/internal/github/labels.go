package github

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	defaultColor     = "ededed"
	longestLabelName = 50
	mostLabels       = 100
)

type label struct {
	record
	Name        string `json:"name"`
	Color       string `json:"color"`
	Description string `json:"description"`
}

var (
	labels       = kit.NewTable(service, "labels", func(l *label) string { return l.key() })
	labelsByRepo = labels.Index(func(l *label) string { return l.Repo })
	labelsByName = labels.Index(func(l *label) string { return keyOf(l.Repo, strings.ToLower(l.Name)) })
)

// labelName is a label as an argument: its name, or an object that has one.
type labelName string

type namedObject struct {
	Name string `json:"name" arg:"required"`
}

func (labelName) JSONSchema() *kit.Schema {
	return &kit.Schema{AnyOf: []*kit.Schema{kit.SchemaFor[string](), kit.SchemaFor[namedObject]()}}
}

func (n *labelName) UnmarshalJSON(data []byte) error {
	var object namedObject
	err := json.Unmarshal(data, &object.Name)
	if err != nil {
		err = json.Unmarshal(data, &object)
	}
	*n = labelName(object.Name)
	return err
}

func (s scope) findLabel(name string) (label, bool) {
	return labelsByName.Last(s.tx, s.key(strings.ToLower(name)))
}

func (s scope) newLabel(name string) label {
	return label{record: record{nextID(s.tx, labels, firstLabelID), s.repo.FullName}, Name: name, Color: defaultColor}
}

func validLabelName(name string) bool {
	return strings.TrimSpace(name) != "" && len([]rune(name)) <= longestLabelName
}

// withLabels adds to a set of names, in the repository's own spelling. It creates the labels that are new.
func (s scope) withLabels(names []string, added []labelName) ([]string, error) {
	names = append([]string{}, names...)
	for _, name := range added {
		if !validLabelName(string(name)) {
			return nil, badField("Label", "name", "invalid")
		}
		l, found := s.findLabel(string(name))
		if !found {
			l = s.newLabel(string(name))
			labels.Put(s.tx, l)
		}
		if !slices.Contains(names, l.Name) {
			names = append(names, l.Name)
		}
		if len(names) > mostLabels {
			return nil, badValue("Issue", "labels", "too_many", "Issues cannot have more than 100 labels")
		}
	}
	return names, nil
}

type labelReply struct {
	identity
	Name        string `json:"name"`
	Color       string `json:"color"`
	Description string `json:"description"`
	Default     bool   `json:"default"`
	ArchivedAt  null   `json:"archived_at"`
	ArchivedBy  null   `json:"archived_by"`
	URL         string `json:"url"`
}

func (s scope) labelReply(l label) labelReply {
	return labelReply{
		identity: identify("Label", l.ID), Name: l.Name, Color: l.Color, Description: l.Description,
		URL: s.url("/labels/" + url.PathEscape(l.Name)),
	}
}

func (s scope) labelNamed(name string) labelReply {
	l, _ := s.findLabel(name)
	return s.labelReply(l)
}
