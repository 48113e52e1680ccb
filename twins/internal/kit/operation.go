package kit

import (
	"encoding/json"
	"net/http"
	"reflect"
	"sync"
)

// Effect is what an operation does when it succeeds.
type Effect string

// The effects. Act is an object's own action, such as confirm or merge.
const (
	Read   Effect = "read"
	List   Effect = "list"
	Create Effect = "create"
	Update Effect = "update"
	Act    Effect = "act"
	Delete Effect = "delete"
)

// Writes reports whether the effect can change state.
func (e Effect) Writes() bool { return e != Read && e != List }

// Spec is the part of an operation's declaration that its routes, MCP tool and docs derive from.
type Spec struct {
	// Name is service, verb, noun.
	Name        string
	Description string
	// Routes are a method and a path, such as "POST /v1/customers/{customer}". A path parameter is an
	// argument of the same name; a last one written {name...} may hold slashes.
	Routes []string
	Effect Effect
	// Status is the success status, if not 200.
	Status     int
	MovesMoney bool
	// StandsFor names the operation that this one is a skin of. A fault on that one hits this one too.
	StandsFor string
	// InAnswer operations are made by the body of a service's answer to a delivery. It gets no reply, so meets no fault.
	InAnswer bool
	// WorldOnly operations are things that happen outside the agent's reach. Only a world_change runs them.
	WorldOnly bool
}

// Result is a handler's reply. It is sent as JSON, unless it is Raw.
type Result interface {
	// IDs are the ids of the objects in the reply, for the ledger.
	IDs() []string
}

// Raw is a reply that is already encoded, or is not JSON. An empty ContentType means JSON.
type Raw struct {
	ContentType string
	Body        []byte
	Returned    []string
}

// IDs implements Result.
func (r Raw) IDs() []string { return r.Returned }

// Operation is a declared operation.
type Operation struct {
	Spec
	Twin *Twin
	// ArgumentSchema and ReplySchema are derived from the handler's types on first use.
	ArgumentSchema, ReplySchema func() *Schema

	handle func(*Tx, json.RawMessage) (Result, error)
}

// Define declares an operation. A is a struct whose tags describe the arguments: see Schema. The handler
// returns an *Error to refuse as the vendor would; any other error is a bug in the twin.
func Define[A any, R Result](spec Spec, handler func(*Tx, A) (R, error)) *Operation {
	if spec.Status == 0 {
		spec.Status = http.StatusOK
	}
	return &Operation{
		Spec:           spec,
		ArgumentSchema: sync.OnceValue(func() *Schema { return schemaOf(reflect.TypeFor[A](), forArguments) }),
		ReplySchema:    sync.OnceValue(func() *Schema { return schemaOf(reflect.TypeFor[R](), forReply) }),
		handle: func(tx *Tx, encoded json.RawMessage) (Result, error) {
			var args A
			if err := json.Unmarshal(encoded, &args); err != nil {
				return nil, err
			}
			return handler(tx, args)
		},
	}
}

// Arguments are a call's arguments, typed and nested whatever the transport.
type Arguments struct {
	// JSON is what the ledger shows: all that was sent.
	JSON json.RawMessage
	// Tree is the arguments that the operation declares.
	Tree map[string]any
	// Key is the idempotency key, if the vendor has them.
	Key string
	// Problem is why the vendor would refuse the arguments.
	Problem *Problem
	// Refusal is set in place of all the above when the request could not be decoded.
	Refusal *Error
	Envelope

	declared   json.RawMessage
	unmodelled string
}

// Bind checks and types an argument tree, which it takes over.
func (op *Operation) Bind(tree map[string]any, maxNesting int) Arguments {
	if deeperThan(tree, maxNesting) {
		return Arguments{JSON: json.RawMessage("{}"), Problem: tooDeep(maxNesting)}
	}
	if tree == nil {
		tree = map[string]any{}
	}
	n := normalizer{Reading: op.Twin.Reading}
	problem := n.object(tree, op.ArgumentSchema(), nil)
	args := Arguments{JSON: Marshal(tree), Tree: tree, Problem: problem, unmodelled: n.unmodelled}
	args.declared = args.JSON
	// encoding/json matches names in any case, so undeclared arguments must not reach it.
	if n.dropUndeclared() {
		args.declared = Marshal(tree)
	}
	if op.Twin.KeyLifetime > 0 {
		args.Key, _ = tree[keyArgument].(string)
	}
	return args
}
