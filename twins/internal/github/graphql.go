package github

import (
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/twins/internal/graphql"
	"github.com/twincheck/twincheck/twins/internal/kit"
)

//go:embed schema/*.graphql
var schemaFiles embed.FS

var schemaText = sync.OnceValue(func() string {
	var text strings.Builder
	names, _ := fs.Glob(schemaFiles, "schema/*") // Embedded files are always there.
	for _, name := range names {
		content, _ := schemaFiles.ReadFile(name)
		text.Write(content)
	}
	return text.String()
})

var schema = sync.OnceValue(func() *graphql.Schema { return graphql.MustLoad(schemaText()) })

// getSchema also names the step of a request that reads nothing else: an introspection, or one that is not valid.
var getSchema = kit.Define(kit.Spec{
	Name:        "github_get_graphql_schema",
	Description: "Get the types and fields of the GraphQL API, as text.",
	Effect:      kit.Read,
}, func(*kit.Tx, struct{}) (kit.Raw, error) {
	return kit.Raw{ContentType: "text/plain; charset=utf-8", Body: []byte(schemaText())}, nil
})

// gh and Octokit add /graphql to the API's address. Clients of GitHub Enterprise Server use /api/graphql.
var graphQLAdapters = []kit.Adapter{
	{Route: "POST /graphql", Description: "The GraphQL API.", Serve: serveGraphQL},
	{Route: "POST /api/graphql", Description: "The GraphQL API, where GitHub Enterprise Server has it.", Serve: serveGraphQL},
}

// restCall is a REST operation with its arguments.
type restCall struct {
	op   *kit.Operation
	args arguments
}

type arguments = map[string]any

func (s scope) call(op *kit.Operation, args arguments) restCall {
	all := arguments{"owner": s.repo.Owner, "repo": s.repo.Name}
	maps.Copy(all, args)
	return restCall{op, all}
}

func serveGraphQL(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
	parsed, err := schema().Parse(request.Body)
	switch {
	case err != nil:
		return refuseGraphQL(gateway, err)
	case parsed.Mutates():
		return serveMutations(parsed, gateway)
	default:
		return serveQuery(parsed, gateway)
	}
}

func graphQLReply(result graphql.Result) kit.Reply {
	return kit.Reply{Status: http.StatusOK, Body: kit.Marshal(result)}
}

// graphQLRefusal has the status that REST would give, for the ledger. GraphQL itself answers 200.
func graphQLRefusal(result graphql.Result) *kit.Error {
	if result.Errors[0].Type == "NOT_FOUND" {
		return &kit.Error{Status: http.StatusNotFound, Code: "not_found", Body: result, Invalid: true}
	}
	return &kit.Error{Status: http.StatusUnprocessableEntity, Code: "invalid_request", Body: result, Invalid: true}
}

// refuseGraphQL takes the step of a request that gets no further than its error.
func refuseGraphQL(gateway kit.Gateway, err *graphql.Error) kit.Reply {
	result := graphql.Result{Errors: []*graphql.Error{err}}
	if err.Unmodelled != "" {
		gateway.Unmodelled(err.Unmodelled)
		return graphQLReply(result)
	}
	return inGraphQL(gateway.Perform(getSchema, nil, kit.Envelope{Answer: func(*kit.Tx, func() (kit.Result, error)) (kit.Result, error) {
		return nil, graphQLRefusal(result)
	}}))
}

// failsOutright reports whether a reply is the same in GraphQL as in REST: the request never reached the API.
func failsOutright(reply kit.Reply) bool {
	return reply.Lost || reply.Status >= http.StatusInternalServerError || reply.Error == "forbidden" ||
		reply.Status == http.StatusUnauthorized || reply.Status == http.StatusTooManyRequests
}

// inGraphQL passes on a step's reply, whose body is a GraphQL result unless the step failed before it began.
func inGraphQL(reply kit.Reply) kit.Reply {
	var body errorBody
	if reply.Error != "" && !failsOutright(reply) && json.Unmarshal(reply.Body, &body) == nil && body.Message != "" {
		return graphQLReply(graphql.Result{Errors: []*graphql.Error{graphQLError(reply)}})
	}
	if !failsOutright(reply) {
		reply.Status = http.StatusOK
	}
	return reply
}

// graphQLError rewords a refusal of REST's.
func graphQLError(reply kit.Reply) *graphql.Error {
	var body struct {
		Message string
		Errors  []json.RawMessage
	}
	_ = json.Unmarshal(reply.Body, &body) // The twin wrote it.
	err := &graphql.Error{Type: "UNPROCESSABLE", Message: body.Message}
	for _, detail := range body.Errors {
		var cause fieldError
		if json.Unmarshal(detail, &cause) != nil {
			_ = json.Unmarshal(detail, &err.Message) // A review's details are plain text.
		} else if err.Message = cause.Message; err.Message == "" {
			err.Message = cause.Field + " is " + strings.ReplaceAll(cause.Code, "_", " ")
		}
	}
	switch reply.Status {
	case http.StatusNotFound:
		err.Type = "NOT_FOUND"
	case http.StatusForbidden:
		err.Type = "FORBIDDEN"
	}
	return err
}

// serveQuery runs the query twice: first outside any step, to learn which operations it stands for and so
// which faults it meets, and then inside its step.
func serveQuery(request *graphql.Request, gateway kit.Gateway) kit.Reply {
	trial := &graph{}
	gateway.Look(func(tx *kit.Tx) {
		trial.tx = tx
		request.Query(trial.root())
	})
	main := trial.main()
	envelope := kit.Envelope{Answer: func(tx *kit.Tx, _ func() (kit.Result, error)) (kit.Result, error) {
		g := &graph{tx: tx}
		result := request.Query(g.root())
		noteUnmodelled(tx, result)
		if len(result.Errors) > 0 && (result.Data == nil || !g.foundAny(result.Seen)) {
			return nil, graphQLRefusal(result)
		}
		return kit.Raw{Body: kit.Marshal(result), Returned: result.Seen}, nil
	}}
	for _, r := range trial.reads {
		if r.role != onTheWay {
			envelope.Also = append(envelope.Also, r.op)
		}
	}
	return inGraphQL(gateway.Perform(main.op, main.args, envelope))
}

func noteUnmodelled(tx *kit.Tx, result graphql.Result) {
	for _, err := range result.Errors {
		if err.Unmodelled != "" {
			tx.Unmodelled(err.Unmodelled)
		}
	}
}
