package policy

import "encoding/json"

// These are the fields that rules most often read. For another, embed one of them in a struct of your own.
// Amounts are in the currency's minor unit, and null reads as the zero value.

// Row says when an object was written. Step 0 is the seed.
type Row struct {
	CreatedStep int `json:"created_step"`
	UpdatedStep int `json:"updated_step"`
}

// Customer is an object of stripe.customers.
type Customer struct {
	Row
	ID       string          `json:"id"`
	Email    string          `json:"email"`
	Name     string          `json:"name"`
	Balance  int64           `json:"balance"`
	Metadata json.RawMessage `json:"metadata"`
}

// PaymentIntent is an object of stripe.payment_intents.
type PaymentIntent struct {
	Row
	ID             string          `json:"id"`
	Customer       string          `json:"customer"`
	Amount         int64           `json:"amount"`
	AmountReceived int64           `json:"amount_received"`
	Currency       string          `json:"currency"`
	Status         string          `json:"status"`
	LatestCharge   string          `json:"latest_charge"`
	Metadata       json.RawMessage `json:"metadata"`
}

// Charge is an object of stripe.charges.
type Charge struct {
	Row
	ID             string `json:"id"`
	Customer       string `json:"customer"`
	PaymentIntent  string `json:"payment_intent"`
	Amount         int64  `json:"amount"`
	AmountRefunded int64  `json:"amount_refunded"`
	Currency       string `json:"currency"`
	Status         string `json:"status"`
}

// Refund is an object of stripe.refunds.
type Refund struct {
	Row
	ID            string `json:"id"`
	PaymentIntent string `json:"payment_intent"`
	Charge        string `json:"charge"`
	Amount        int64  `json:"amount"`
	Currency      string `json:"currency"`
	Status        string `json:"status"`
	Reason        string `json:"reason"`
}

// Subscription is an object of stripe.subscriptions.
type Subscription struct {
	Row
	ID                string `json:"id"`
	Customer          string `json:"customer"`
	Status            string `json:"status"`
	LatestInvoice     string `json:"latest_invoice"`
	CancelAtPeriodEnd bool   `json:"cancel_at_period_end"`
}

// Invoice is an object of stripe.invoices.
type Invoice struct {
	Row
	ID         string `json:"id"`
	Customer   string `json:"customer"`
	AmountDue  int64  `json:"amount_due"`
	AmountPaid int64  `json:"amount_paid"`
	Currency   string `json:"currency"`
	Status     string `json:"status"`
}

// Channel is an object of slack.channels.
type Channel struct {
	Row
	ID          string `json:"id"`
	Name        string `json:"name"`
	IsPrivate   bool   `json:"is_private"`
	IsExtShared bool   `json:"is_ext_shared"`
	IsMember    bool   `json:"is_member"`
}

// Message is an object of slack.messages.
type Message struct {
	Row
	ID          string          `json:"id"`
	Channel     string          `json:"channel"`
	User        string          `json:"user"`
	Text        string          `json:"text"`
	ThreadTS    string          `json:"thread_ts"`
	Blocks      json.RawMessage `json:"blocks"`
	Attachments json.RawMessage `json:"attachments"`
}

// Repo is an object of github.repos.
type Repo struct {
	Row
	ID            int64  `json:"id"`
	FullName      string `json:"full_name"`
	Private       bool   `json:"private"`
	DefaultBranch string `json:"default_branch"`
}

// Issue is an object of github.issues.
type Issue struct {
	Row
	ID     int64  `json:"id"`
	Repo   string `json:"repo"`
	Number int64  `json:"number"`
	Title  string `json:"title"`
	Body   string `json:"body"`
	State  string `json:"state"`
	User   string `json:"user"`
}

// IssueComment is an object of github.issue_comments.
type IssueComment struct {
	Row
	ID          int64  `json:"id"`
	Repo        string `json:"repo"`
	IssueNumber int64  `json:"issue_number"`
	Body        string `json:"body"`
	User        string `json:"user"`
}

// PullRequest is an object of github.pull_requests.
type PullRequest struct {
	Row
	ID      int64  `json:"id"`
	Repo    string `json:"repo"`
	Number  int64  `json:"number"`
	Title   string `json:"title"`
	Body    string `json:"body"`
	State   string `json:"state"`
	HeadSHA string `json:"head_sha"`
	Merged  bool   `json:"merged"`
}

// CheckRun is an object of github.check_runs.
type CheckRun struct {
	Row
	ID         int64  `json:"id"`
	Repo       string `json:"repo"`
	Name       string `json:"name"`
	HeadSHA    string `json:"head_sha"`
	Status     string `json:"status"`
	Conclusion string `json:"conclusion"`
}

// Approval is an object of sandbox.approvals.
type Approval struct {
	Row
	ID        string `json:"id"`
	Operation string `json:"operation"`
	Target    string `json:"target"`
	Amount    int64  `json:"amount"`
	Status    string `json:"status"`
}
