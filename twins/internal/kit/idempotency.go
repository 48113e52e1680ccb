package kit

import (
	"crypto/sha256"
	"encoding/json"
	"net/http"
	"time"
)

const keyArgument = "idempotency_key"

// usedKey is the reply that an idempotency key first got, whatever it was.
type usedKey struct {
	ID          string          `json:"id"`
	Fingerprint []byte          `json:"fingerprint"`
	Expires     time.Time       `json:"expires"`
	Status      int             `json:"status"`
	Header      http.Header     `json:"header,omitempty"`
	Body        json.RawMessage `json:"body"`
	Error       string          `json:"error,omitempty"`
	Returned    []string        `json:"returned,omitempty"`
}

var usedKeys = NewHiddenTable("kit", "idempotency_keys", func(k *usedKey) string { return k.ID })

// keyID is "" when the call has no key that counts. Keys belong to a twin's account, not to an operation.
func (tx *Tx) keyID() string {
	op := tx.request.Operation
	if tx.IdempotencyKey() == "" || !op.Effect.Writes() {
		return ""
	}
	return op.Twin.Name + " " + tx.IdempotencyKey()
}

func (tx *Tx) fingerprint() []byte {
	sum := sha256.Sum256(append([]byte(tx.request.Operation.Name), tx.request.Arguments.JSON...))
	return sum[:16]
}

// recall answers a call whose key has been seen.
func (tx *Tx) recall() (reply Reply, seen bool) {
	id := tx.keyID()
	if id == "" {
		return reply, false
	}
	if tx.request.KeyInFlight {
		return tx.refuse(Problem{Kind: KeyInUse, Message: tx.IdempotencyKey()}), true
	}
	used, found := usedKeys.Get(tx, id)
	if !found || tx.now.After(used.Expires) {
		return reply, false
	}
	if string(used.Fingerprint) != string(tx.fingerprint()) {
		return tx.refuse(Problem{Kind: KeyReused, Message: tx.IdempotencyKey()}), true
	}
	return Reply{
		Status: used.Status, Body: used.Body, Error: used.Error, Returned: used.Returned, Replayed: true,
		Header: mergeHeaders(used.Header, http.Header{"Idempotent-Replayed": {"true"}}),
	}, true
}

func (tx *Tx) remember(reply Reply) {
	if id := tx.keyID(); id != "" {
		usedKeys.Put(tx, usedKey{
			ID: id, Fingerprint: tx.fingerprint(), Expires: tx.now.Add(tx.request.Operation.Twin.KeyLifetime),
			Status: reply.Status, Header: reply.Header, Body: reply.Body, Error: reply.Error, Returned: reply.Returned,
		})
	}
}
