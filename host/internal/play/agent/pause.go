package agent

import (
	"context"
	"errors"

	"github.com/twincheck/twincheck/host/internal/play/session"
)

// Pause plays the job and leaves its session open, so that forks of it can go on in different ways.
func (j Job) Pause(ctx context.Context) (*session.Session, error) {
	played, err := j.newSession()
	if err != nil {
		return nil, err
	}
	if ending, _ := j.Agent.drive(ctx, played); ending.Error != "" {
		return nil, errors.New(ending.Error)
	}
	return played, ctx.Err()
}
