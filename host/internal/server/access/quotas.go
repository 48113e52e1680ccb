package access

import (
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/host/internal/server/store"
)

// Quota bounds one workspace. A zero field is no bound.
type Quota struct {
	OpenSessions int   // --max-sessions
	SessionBytes int64 // --max-session-size
	UploadBytes  int64 // --max-uploads-size
	// Rate is the requests a second of each token, which may save up two seconds' worth. --rate-limit
	Rate int
}

// Quotas has one quota for the operator's own workspace, and one for each of the others.
type Quotas struct{ Default, Others Quota }

// DefaultQuotas leave the operator's own workspace unbounded.
func DefaultQuotas() Quotas {
	return Quotas{Others: Quota{OpenSessions: 100, SessionBytes: 256 << 20, UploadBytes: 256 << 20, Rate: 200}}
}

// For returns a workspace's quota.
func (q Quotas) For(workspace string) Quota {
	if workspace == store.DefaultWorkspace {
		return q.Default
	}
	return q.Others
}

// Limiter keeps each token to its rate. The zero value is ready to use.
type Limiter struct{ buckets sync.Map }

// Take counts a request, or refuses it.
func (l *Limiter) Take(token string, perSecond int) error {
	if perSecond == 0 {
		return nil
	}
	bucket, known := l.buckets.Load(token)
	if !known {
		bucket, _ = l.buckets.LoadOrStore(token, rate.NewLimiter(rate.Limit(perSecond), 2*perSecond))
	}
	if bucket.(*rate.Limiter).Allow() {
		return nil
	}
	refusal := httpio.Refuse(http.StatusTooManyRequests, "rate_limited", "the caller went past %d requests a second (--rate-limit)", perSecond)
	refusal.RetryAfter = time.Second
	return refusal
}

// Sweep forgets the tokens that have been quiet for long enough to fill their buckets.
func (l *Limiter) Sweep() {
	for token, value := range l.buckets.Range {
		if bucket := value.(*rate.Limiter); bucket.Tokens() >= float64(bucket.Burst()) {
			l.buckets.Delete(token)
		}
	}
}
