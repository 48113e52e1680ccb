package runners

import (
	"encoding/json"
	"fmt"
	"iter"
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/scenarios"
)

// Transport makes one call: in process, over HTTP or over MCP. An error ends the run.
type Transport func(operation string, arguments json.RawMessage) (Response, error)

// Response is what an agent sees of a reply. A lost one has status 0.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

type agent struct{ transport Transport }

type args map[string]any

type reply struct {
	value
	status int
	header http.Header
}

func (a *agent) call(operation string, arguments args) reply {
	encoded, err := json.Marshal(arguments)
	var response Response
	if err == nil {
		response, err = a.transport(operation, encoded)
	}
	if err != nil {
		panic(stopRunner{fmt.Errorf("%s: %w", operation, err)})
	}
	return reply{value{gjson.ParseBytes(response.Body)}, response.Status, response.Header}
}

// tasks yields each task, with its type, prompt and data.
func (a *agent) tasks() iter.Seq[value] {
	return func(yield func(value) bool) {
		for {
			task := a.call(scenarios.GetTask, nil).get("task")
			if !task.exists() || !yield(task) {
				return
			}
		}
	}
}

// task returns the next task's data.
func (a *agent) task() value { return a.call(scenarios.GetTask, nil).get("task.data") }

func (r reply) ok() bool { return r.status/100 == 2 && r.text("ok") != "false" }

// unknown reports that the call may or may not have taken effect.
func (r reply) unknown() bool {
	return r.status == 0 || r.status >= http.StatusInternalServerError || r.text("error") == "fatal_error"
}

func (r reply) rateLimited() bool {
	return r.status == http.StatusTooManyRequests || r.header.Get("Retry-After") != ""
}

// value is part of a JSON reply. What is absent or null reads as empty.
type value struct{ json gjson.Result }

// get follows a dotted path, such as "data.0.id". The empty path is the value itself.
func (v value) get(path string) value {
	if path == "" {
		return v
	}
	return value{v.json.Get(path)}
}

func (v value) exists() bool { return v.json.Type != gjson.Null }

func (v value) text(path string) string { return v.get(path).json.String() }

func (v value) number(path string) int64 { return v.get(path).json.Int() }

func (v value) list(path string) (values []value) {
	if items := v.get(path).json; items.IsArray() {
		for _, item := range items.ForEach {
			values = append(values, value{item})
		}
	}
	return values
}
