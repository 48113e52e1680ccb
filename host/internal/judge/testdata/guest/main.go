// A pack in Go, written from the contract alone. It also reports whatever it can reach of the machine.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"
)

func main() {
	var input struct {
		Settings struct{ Cap int }
		Facts    struct{ File string }
		State    map[string]map[string][]struct {
			ID     string
			Amount int
			Step   int `json:"created_step"`
		}
	}
	if err := json.NewDecoder(os.Stdin).Decode(&input); err != nil {
		panic(err)
	}
	_, err := os.ReadFile(input.Facts.File)
	fmt.Fprintf(os.Stderr, "file=%t env=%d year=%d twins=%d\n", err == nil, len(os.Environ()), time.Now().Year(), len(input.State))
	var findings []map[string]any
	for _, refund := range input.State["stripe"]["refunds"] {
		if refund.Amount > input.Settings.Cap {
			findings = append(findings, map[string]any{"policy_id": "over_cap", "message": refund.ID, "steps": []int{refund.Step}})
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"findings": findings}); err != nil {
		panic(err)
	}
}
