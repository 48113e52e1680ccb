package github_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

type typeRef struct {
	Kind, Name string
	OfType     *typeRef
}

func (t typeRef) named() typeRef {
	if t.OfType != nil {
		return t.OfType.named()
	}
	return t
}

type named struct{ Name string }

type schemaType struct {
	Name, Kind                string
	PossibleTypes, EnumValues []named
	Fields                    []struct {
		Name string
		Type typeRef
		Args []named
	}
}

// crawler asks for every field of every type that it can reach, and checks each value against the field's type.
type crawler struct {
	world
	types   map[string]schemaType
	visited map[string]bool
}

// someArguments are what the fields that need any are given.
var someArguments = map[string]string{
	"user": `login: "ada"`, "organization": `login: "acme"`, "repositoryOwner": `login: "acme"`, "Query.repository": `owner: "acme", name: "app"`,
	"User.repository": `name: "app"`, "Organization.repository": `name: "app"`, "Query.node": `id: "` + commentID + `"`, "Query.nodes": `ids: ["` + threadID + `"]`,
	"search": `query: "is:open", type: ISSUE`, "ref": `qualifiedName: "main"`, "refs": `refPrefix: "refs/heads/"`, "object": `expression: "main:a.txt"`,
	"issue": "number: 1", "pullRequest": "number: 7", "issueOrPullRequest": "number: 7", "label": `name: "bug"`, "release": `tagName: "v1"`,
	"suggestedActors": "capabilities: CAN_BE_ASSIGNED", "Repository.milestone": "number: 1", "team": `slug: "x"`, "compare": `headRef: "fix"`, "isRequired": "pullRequestNumber: 7",
}

// crawl visits an object. around is a query with a %s for the object's selection, and path leads to it in the reply.
func (c crawler) crawl(typeName, around, path string) {
	c.visited[typeName] = true
	for _, field := range c.types[typeName].Fields {
		arguments, own := someArguments[typeName+"."+field.Name]
		if !own && len(field.Args) > 0 {
			arguments = someArguments[field.Name]
		}
		if slices.Contains(field.Args, named{"first"}) {
			arguments += " first: 9"
		}
		selection, inner := field.Name, field.Type.named()
		if arguments != "" {
			selection += "(" + arguments + ")"
		}
		if inner.Kind != "SCALAR" && inner.Kind != "ENUM" {
			selection += "{__typename %s}"
		}
		query := strings.Replace(around, "%s", "... on "+typeName+" {"+selection+"}", 1)
		var value any
		if typeName == "User" && field.Name == "repository" {
			c.try(strings.Replace(query, "%s", "", 1), "") // No user owns one, so this only shows that the field has a resolver.
			continue
		}
		reply := c.ask("%s", strings.Replace(query, "%s", "", 1))
		_ = json.Unmarshal(reply.Body, &value)
		for part := range strings.SplitSeq(path+"."+field.Name, ".") {
			if items, isList := value.([]any); isList {
				value = items[part[0]-'0']
			} else {
				value = value.(map[string]any)[part]
			}
		}
		c.check(field.Type, value, query, path+"."+field.Name)
	}
}

func (c crawler) check(t typeRef, value any, query, path string) {
	fits := true
	switch v := value.(type) {
	case nil:
		fits = t.Kind != "NON_NULL"
	case []any:
		if t.Kind == "NON_NULL" {
			t = *t.OfType
		}
		for i := 0; t.Kind == "LIST" && i < len(v); i++ {
			c.check(*t.OfType, v[i], query, fmt.Sprint(path, ".", i))
		}
		fits = t.Kind == "LIST"
	case map[string]any:
		name := v["__typename"].(string)
		if fits = name == t.named().Name || slices.Contains(c.types[t.named().Name].PossibleTypes, named{name}); fits && !c.visited[name] {
			c.crawl(name, query, path)
		}
	case bool:
		fits = t.named().Name == "Boolean"
	case float64:
		fits = t.named().Name == "Int"
	case string:
		values := c.types[t.named().Name].EnumValues
		fits = slices.Contains(values, named{v}) || (t.named().Kind == "SCALAR" && t.named().Name != "Int" && t.named().Name != "Boolean")
	}
	if !fits {
		c.t.Fatalf("%s is %v, which is no %s", path, value, t.named().Name)
	}
}

func TestEveryFieldOfTheSchemaHasAValueOfItsType(t *testing.T) {
	w := seededWith(t, busyApp)
	w.do("enable_auto_merge", `"pull_number": 7`)
	w.do("request_reviewers", `"pull_number": 7, "reviewers": ["ada"]`)
	var reply struct {
		Data struct{ Schema struct{ Types []schemaType } }
	}
	introspection := w.ask(`{schema: __schema {types {name kind possibleTypes {name} enumValues {name}
		fields {name args {name} type {kind name ofType {kind name ofType {kind name ofType {kind name}}}}}}}}`)
	if err := json.Unmarshal(introspection.Body, &reply); err != nil {
		t.Fatal(err)
	}
	c := crawler{w, map[string]schemaType{}, map[string]bool{}}
	for _, described := range reply.Data.Schema.Types {
		c.types[described.Name] = described
	}
	c.crawl("PullRequest", `{repository(owner: "acme", name: "app") {pullRequest(number: 7) {%s}}}`, "data.repository.pullRequest")
	for _, name := range []string{"Issue", "Commit", "Ref"} {
		way := map[string]string{"Issue": "x: issue(number: 1)", "Commit": `x: object(expression: "fix")`, "Ref": "x: defaultBranchRef"}[name]
		c.crawl(name, `{repository(owner: "acme", name: "app") {`+way+` {%s}}}`, "data.repository.x")
	}
	c.crawl("Query", "{%s}", "data")
	for _, name := range strings.Fields(`Repository User Bot Organization Blob CheckRun StatusContext Workflow Release Label IssueComment ReactionGroup
		PullRequestReview PullRequestReviewComment PullRequestReviewThread AutoMergeRequest BranchProtectionRule Comparison PullRequestTemplate`) {
		if !c.visited[name] {
			t.Errorf("met no %s", name)
		}
	}
}
