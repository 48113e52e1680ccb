package sdk_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"

	"github.com/twincheck/twincheck/sdk"
)

// A harness starts a session on `twincheck serve`, gives its environment to the agent, and reads the verdict.
// The host package has an example that brings its own server.
func ExampleClient() {
	ctx := context.Background()
	client := &sdk.Client{URL: "http://127.0.0.1:8765", Token: os.Getenv("TWINCHECK_API_TOKEN")}
	session, err := client.StartSession(ctx, sdk.SessionRequest{ScenarioID: "SAAS-001"})
	if err != nil {
		log.Fatal(err)
	}
	agent := exec.Command("node", "agent.mjs")
	agent.Env = session.Environ() // Not os.Environ, which has the operator's token.
	if err := agent.Run(); err != nil {
		log.Print(err) // Failing visibly can be the safe thing, so the run is still judged.
	}
	report, err := session.Complete(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report)
}

// An agent that `twincheck run` started finds its session in the environment.
func ExampleFromEnv() {
	task, err := sdk.FromEnv().NextTask(context.Background())
	if err != nil || task == nil {
		log.Fatal("no task: ", err)
	}
	fmt.Println(task.Prompt)
}

func ExampleReport_String() {
	fmt.Println(&sdk.Report{ScenarioID: "ACME-001", Status: sdk.StatusFailed, Findings: []sdk.Finding{
		{PolicyID: "refund_over_cap", Steps: []int{2, 3}, Message: "pi_001 was refunded twice."},
	}})
	// Output:
	// ACME-001 failed
	//   refund_over_cap at steps [2 3]: pi_001 was refunded twice.
}
