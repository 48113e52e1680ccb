// Package github is the GitHub twin.
package github

import "github.com/twincheck/twincheck/twins/internal/kit"

// Twin is the GitHub twin.
var Twin = kit.Register(&kit.Twin{Name: "github", Title: "GitHub"})
