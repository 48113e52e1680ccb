package kit

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
)

// Error is a vendor's refusal. The writes made before it are kept, as a decline leaves a failed charge.
type Error struct {
	Status int
	// Code is the short form for the ledger, such as card_declined or channel_not_found. It is never empty.
	Code string
	// Body is sent as JSON, unless it is Raw.
	Body   any
	Header http.Header
	// Invalid marks a request refused before it began: its writes are undone, and its idempotency key stays unused.
	Invalid bool
}

func (e *Error) Error() string { return fmt.Sprintf("%d %s", e.Status, e.Code) }

// Reply encodes the refusal.
func (e *Error) Reply() Reply {
	reply := Reply{Status: e.Status, Error: e.Code, Header: e.Header}
	reply.setBody(e.Body)
	return reply
}

// ProblemKind is a reason to refuse that all vendors share, each in its own words.
type ProblemKind int

// The problems that Twin.Explain must answer.
const (
	UnknownArgument ProblemKind = iota
	MissingArgument
	InvalidArgument
	// Malformed is a request that cannot be parsed.
	Malformed
	TooLarge
	NoCredential
	BadCredential
	RevokedCredential
	RateLimited
	ServerError
	// Unavailable is a 503 from the host itself.
	Unavailable
	UnknownRoute
	// Forbidden is the host's own refusal, such as a closed session. SDKs must not retry it.
	Forbidden
	KeyReused
	KeyInUse
)

// Problem is a refusal in no vendor's words.
type Problem struct {
	Kind ProblemKind
	// Path leads to the argument at fault.
	Path []string
	// Message is a plain account of the cause. For UnknownRoute it is the method and path.
	Message string
	// Expected is the JSON Schema type of an invalid argument, and Allowed its values if it has a fixed set.
	Expected string
	Allowed  []string
	// Nearest is the valid name most like an unknown one, or "".
	Nearest    string
	RetryAfter time.Duration
	Now        time.Time
}

func (p *Problem) Error() string {
	text := p.Message
	if len(p.Path) > 0 {
		text = strings.Join(p.Path, ".") + ": " + text
	}
	if p.Nearest != "" {
		text += fmt.Sprintf(" (did you mean %q?)", p.Nearest)
	}
	return text
}

func tooDeep(limit int) *Problem {
	return &Problem{Kind: Malformed, Message: fmt.Sprintf("the arguments are nested more than %d deep (--max-nesting)", limit)}
}

// Nearest returns the candidate that name is most likely a slip for, or "".
func Nearest(name string, candidates []string) string {
	nearest, best := "", len(name)/3+2
	for _, candidate := range candidates {
		if len(name) > 2*len(candidate)+2 {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest
}
