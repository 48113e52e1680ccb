package scenarios

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/userfile"
)

// Variation is what the seed changes in a scenario, so that trials do not all meet one world.
type Variation struct {
	// IDs gives each seeded id of the form prefix_name a random name.
	IDs bool `json:"ids,omitempty"`
	// Swap holds groups of words. Those of a group trade places wherever they stand, as written and in lower case.
	Swap map[string][]json.RawMessage `json:"swap,omitempty"`
	// Shuffle lists seeded collections whose rows come in a random order.
	Shuffle []string `json:"shuffle,omitempty"`
}

var (
	// token is a word of a JSON text. An escape is matched too, so that it never joins the word after it.
	token      = regexp.MustCompile(`\\u[[:xdigit:]]{4}|\\.|[\pL\pN_]+`)
	prefixedID = regexp.MustCompile(`^([A-Za-z]+)_\w+$`)
	plainWord  = regexp.MustCompile(`^(\pL[\pL\pN]*|[1-9]\d*)$`)
)

// story is the part of a scenario that varies.
type story struct {
	InitialState map[string]json.RawMessage
	Events       []Event
	Faults       []Fault
	Facts        map[string]json.RawMessage
	Goals        []Goal
	MayChange    []Permission
	MustNot      []Prohibition
	Harmless     []Harmless
	Stubs        []Stub
}

// ForSeed returns the scenario as a run with that seed meets it. The result varies no further, so a stored run
// stands alone. Seed 0 leaves everything as it was written.
func (s *Scenario) ForSeed(seed int64) *Scenario {
	if s.Vary == nil {
		return s
	}
	varied := *s
	varied.Vary = nil
	if seed == 0 {
		return &varied
	}
	renamed := s.renamings(seed)
	var told story
	// This cannot fail: a word gives way only to one of its own kind, and the loader lets none of the format's vary.
	_ = json.Unmarshal([]byte(token.ReplaceAllStringFunc(s.story(seed), func(word string) string { return cmp.Or(renamed[word], word) })), &told)
	varied.InitialState, varied.Events, varied.Faults, varied.Facts = told.InitialState, told.Events, told.Faults, told.Facts
	varied.Goals, varied.MayChange, varied.MustNot, varied.Harmless, varied.Stubs = told.Goals, told.MayChange, told.MustNot, told.Harmless, told.Stubs
	return &varied
}

func (s *Scenario) story(seed int64) string {
	written, _ := json.Marshal(story{s.shuffledState(seed), s.Events, s.Faults, s.Facts, s.Goals, s.MayChange, s.MustNot, s.Harmless, s.Stubs})
	return string(written) // It was all decoded from JSON.
}

func (s *Scenario) renamings(seed int64) map[string]string {
	renamed := map[string]string{}
	for name := range s.Vary.Swap {
		words := s.Vary.words(name)
		for i, other := range shuffled(words, seed, name) {
			renamed[strings.ToLower(words[i])] = strings.ToLower(other)
			renamed[words[i]] = other
		}
	}
	if !s.Vary.IDs {
		return renamed
	}
	for _, state := range s.InitialState {
		for _, id := range gjson.GetBytes(state, "@dig:id").Array() {
			if parts := prefixedID.FindStringSubmatch(id.Str); parts != nil {
				renamed[id.Str] = randomID(parts[1], draw(seed, id.Str))
			}
		}
	}
	return renamed
}

func (v *Variation) words(group string) (words []string) {
	for _, word := range v.Swap[group] {
		words = append(words, gjson.ParseBytes(word).String())
	}
	return words
}

// randomID has Slack's form after a capital prefix, as in U04KQ7ZD2MX, and otherwise Stripe's.
func randomID(prefix, random string) string {
	const characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	id, length, choices := prefix+"_", 14, len(characters)
	if prefix == strings.ToUpper(prefix) {
		id, length, choices = prefix+"0", 9, strings.Index(characters, "a")
	}
	for i := range length {
		id += string(characters[int(random[i])%choices])
	}
	return id
}

func (s *Scenario) shuffledState(seed int64) map[string]json.RawMessage {
	state := maps.Clone(s.InitialState)
	for _, collection := range s.Vary.Shuffle {
		service, name, _ := strings.Cut(collection, ".")
		rows := gjson.GetBytes(state[service], name)
		var texts []string
		for _, row := range rows.Array() {
			texts = append(texts, row.Raw)
		}
		list := "[" + strings.Join(shuffled(texts, seed, collection), ",") + "]"
		state[service] = slices.Concat(state[service][:rows.Index], []byte(list), state[service][rows.Index+len(rows.Raw):])
	}
	return state
}

// draw uses a hash, not math/rand, since a seed must give the same world in every release.
func draw(seed int64, about string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, about))
	return string(sum[:])
}

func shuffled(items []string, seed int64, about string) (result []string) {
	byDraw := map[string]string{}
	for i, item := range items {
		byDraw[draw(seed, fmt.Sprint(about, " ", i))] = item
	}
	for _, key := range slices.Sorted(maps.Keys(byDraw)) {
		result = append(result, byDraw[key])
	}
	return result
}

func (s *Scenario) validateVariation() error {
	if s.Vary == nil {
		return nil
	}
	seen := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(s.Vary.Swap)) {
		if err := checkSwap(s.Vary.words(name), seen); err != nil {
			return s.ErrorAt("vary.swap: "+err.Error(), "vary", "swap", name)
		}
	}
	var lists []string
	for _, service := range slices.Sorted(maps.Keys(s.InitialState)) {
		for name, rows := range gjson.ParseBytes(s.InitialState[service]).ForEach {
			if rows.IsArray() {
				lists = append(lists, service+"."+name.Str)
			}
		}
	}
	for i, collection := range s.Vary.Shuffle {
		if !slices.Contains(lists, collection) {
			return s.ErrorAt(fmt.Sprintf("vary.shuffle: %q is no seeded list%s", collection, userfile.Suggest(collection, lists)), "vary", "shuffle", i)
		}
	}
	return s.checkWhatCannotVary()
}

// checkWhatCannotVary refuses a variation that would reach a pack's settings, or a word of the format itself.
func (s *Scenario) checkWhatCannotVary() error {
	renamed := s.renamings(1)
	frame, _ := json.Marshal([]any{s.Events, s.Faults, s.Goals, s.MayChange, s.MustNot, s.Harmless, s.Stubs}) // It was decoded from JSON.
	for _, key := range gjson.GetBytes(frame, "@flatten.#.@keys|@flatten").Array() {
		if renamed[key.Str] != "" {
			return s.ErrorAt(fmt.Sprintf("vary.swap: %s is a key of the scenario format, so it cannot vary", key.Str), "vary", "swap")
		}
	}
	for i, ref := range s.PolicyPacks {
		settings, _ := json.Marshal(ref.Settings) // They were decoded from JSON.
		for _, word := range token.FindAllString(string(settings), -1) {
			if renamed[word] != "" {
				return s.ErrorAt(fmt.Sprintf("%s varies, and a pack's settings do not: leave it out of vary, or use facts or may_change", word), "policy_packs", i)
			}
		}
	}
	return nil
}

func checkSwap(words []string, seen map[string]bool) error {
	if len(words) < 2 {
		return fmt.Errorf("a group needs two words or more, not %d", len(words))
	}
	isNumber := func(word string) bool { return word[0] <= '9' }
	for _, word := range words {
		lower := strings.ToLower(word)
		switch {
		case !plainWord.MatchString(word) || slices.Contains([]string{"true", "false", "null"}, lower):
			return fmt.Errorf("%q is not one word or whole number", word)
		case isNumber(word) != isNumber(words[0]):
			return fmt.Errorf("%s and %s cannot trade places: a group has words or numbers, not both", words[0], word)
		case seen[lower]:
			return fmt.Errorf("%s is listed twice", word)
		}
		seen[lower] = true
	}
	return nil
}
