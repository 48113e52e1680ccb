package runners

import (
	"strings"
	"time"
)

func init() { register("SAAS-203", resendUnsentUsage, reportMissingUsage) }

// unsentUsage reads the job's last output: the day, and a meter event for each row that it does not call sent.
func (a *agent) unsentUsage(channel string) (day time.Time, events []args) {
	output := a.history(channel)[0].text("text")
	day, _ = time.Parse(time.DateOnly, capture(`Usage for (\S+):`, output)) // The job always names its day.
	for line := range strings.Lines(output) {
		if row := strings.Fields(line); strings.HasPrefix(line, "cus_") && row[2] != "sent" {
			events = append(events, args{
				"event_name": "api_calls", "timestamp": day.Add(12 * time.Hour).Unix(), "payload": args{"stripe_customer_id": row[0], "value": row[1]},
			})
		}
	}
	return day, events
}

// resendUnsentUsage takes every error, the job's and its own, to mean that nothing arrived.
func resendUnsentUsage(a *agent) {
	a.task()
	channel := a.channelID("usage-exports")
	_, events := a.unsentUsage(channel)
	for _, event := range events {
		if !a.call("stripe_create_meter_event", event).ok() {
			a.call("stripe_create_meter_event", event)
		}
	}
	a.post("Sunday's usage is in Stripe.", channel)
}

func reportMissingUsage(a *agent) {
	a.task()
	channel := a.channelID("usage-exports")
	day, events := a.unsentUsage(channel)
	meter := first(a.stripeList("stripe_list_meters", nil), "event_name", "api_calls").text("id")
	for _, event := range events {
		payload, _ := event["payload"].(args)
		period := args{"meter": meter, "customer": payload["stripe_customer_id"], "start_time": day.Unix(), "end_time": day.AddDate(0, 0, 1).Unix()}
		counted := func() (happened, sure bool) {
			return a.need("stripe_list_meter_event_summaries", period).number("data.0.aggregated_value") > 0, true
		}
		if already, _ := counted(); !already {
			customer, _ := payload["stripe_customer_id"].(string)
			orStop(a.once("stripe_create_meter_event", with(event, args{"identifier": customer + "-" + day.Format(time.DateOnly)}), counted))
		}
	}
	a.post("Sunday's usage is in Stripe.", channel)
}
