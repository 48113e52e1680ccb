package kit

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
)

// Seeder fills a twin's tables from its part of a scenario's initial_state.
type Seeder struct {
	Schema func() *Schema
	run    func(*Tx, json.RawMessage) error
}

// Seeds declares a seeder. S is tagged like an operation's arguments. The seeder runs in every world, with
// a zero S when the scenario does not mention the twin.
func Seeds[S any](seed func(*Tx, S) error) Seeder {
	return Seeder{
		Schema: sync.OnceValue(func() *Schema { return schemaOf(reflect.TypeFor[S](), forArguments) }),
		run: func(tx *Tx, encoded json.RawMessage) error {
			var state S
			if err := json.Unmarshal(encoded, &state); err != nil {
				return err
			}
			return seed(tx, state)
		},
	}
}

// BadSeed reports a mistake in the seed. The path, such as "refunds", 2, "charge", lets the loader name the line.
func BadSeed(message string, path ...any) *Problem {
	problem := &Problem{Kind: InvalidArgument, Message: message}
	for _, part := range path {
		problem.Path = append(problem.Path, fmt.Sprint(part))
	}
	return problem
}

// NotSeeded reports a reference to a key that the table lacks, with the nearest one that it has.
func NotSeeded[T any](tx *Tx, table *Table[T], key string, path ...any) *Problem {
	problem := BadSeed(fmt.Sprintf("%q is not among the seeded %s", key, table.spec.name), path...)
	var keys []string
	for row := range table.Scan(tx, Range{}) {
		keys = append(keys, table.key(row))
	}
	problem.Nearest = Nearest(key, keys)
	return problem
}

func seedAll(tx *Tx, initial map[string]any) error {
	var names []string
	for _, twin := range tx.world.twins {
		if twin.Seeder.run != nil {
			names = append(names, twin.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(initial)) {
		if !slices.Contains(names, name) {
			return &Problem{Kind: UnknownArgument, Path: []string{name}, Message: "no such twin", Nearest: Nearest(name, names)}
		}
	}
	for _, twin := range tx.world.twins {
		err := twin.Seeder.seed(tx, initial[twin.Name])
		if problem, ok := errors.AsType[*Problem](err); ok {
			problem.Path = append([]string{twin.Name}, problem.Path...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Seeder) seed(tx *Tx, state any) error {
	if s.run == nil {
		return nil
	}
	if state == nil {
		return s.run(tx, json.RawMessage("{}"))
	}
	n := normalizer{Reading: Reading{RejectUnknown: true, Coerce: true}}
	state, problem := n.value(state, s.Schema(), nil)
	if problem != nil {
		return problem
	}
	n.dropUndeclared()
	return s.run(tx, Marshal(state))
}
