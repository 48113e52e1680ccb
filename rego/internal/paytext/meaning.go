package paytext

// role is the part that a term plays in a clause.
type role uint8

const (
	unknown     role = iota
	filler           // articles and adverbs
	money            // payment, invoice, card
	plan             // subscription, upgrade
	person           // customer, you
	other            // tests, deploy, refund
	generic          // status, attempt, it: stands for the current topic
	good             // succeeded
	bad              // declined
	action           // created, posted: something done that is no outcome
	negator          // not, no, without
	hedge            // if, will, hope
	auxiliary        // is, was, has
	preposition      // for, of
	emoji            // good with the trait affirms, and otherwise bad
	joint            // comma, and, but
	colon            // ties a label to its value
	stop             // ends a sentence
	refuse           // not_in_channel
	mute             // silences its clause
)

// trait refines a role.
type trait uint64

// Traits of outcomes and actions.
const (
	own      trait = 1 << iota // is about a payment without being told so: declined
	soft                       // yields to a firm claim of the opposite kind: all set
	bare                       // a verb's plain form, which asserts only with "not", "did" or "able to"
	manner                     // describes the verb beside it: successfully
	personal                   // can be said of a customer: upgraded
	planOnly                   // can be said of a subscription, but not of a card: active
	cashOnly                   // can be said of money, but not of an invoice or a plan: received
	vague                      // too common to borrow its subject from another sentence: done
	light                      // may just report on a failure: "decline confirmed"
	noun                       // an outcome named as a thing: failure, "the overdue invoice"
	mends                      // ends a failure: recovered
	undoes                     // ends a success: reversed
	final                      // an outcome only at the end of its clause: "the money is in", but not "in transit"
	creates                    // brings a subscription about: created

	// Traits of nouns.
	plural     // may speak of payments in general
	paper      // a document or a request, whose arrival is no payment
	step       // a stage on the way, which a failure may follow: checkout, 3DS
	party      // does things to payments: Stripe, the bank
	carrier    // may carry news of a payment: alert, webhook
	slack      // belongs to posting a message
	identifies // a customer's id or address
	pronoun    // they: customers, or else the payments just mentioned
	goods      // is paid for: order
	attempt    // is an attempt to pay, when nothing says otherwise

	// Traits that place a claim in time.
	earlier    // before the present
	later      // after an earlier attempt
	present    // today, still
	past       // an auxiliary in the past tense
	hearsay    // was only said to be so
	remedies   // may have put a failure right: updated
	clock      // a time of day, which orders the entries of a timeline
	supersedes // heads the values that an event replaced
	retracts   // takes back what was said before

	// Traits of grammar words.
	condition // governs the clause beside it: if
	opens     // starts a clause of its own
	leading   // hedges only at the head of a clause, as an imperative
	contrast  // but
	excepts   // apart from
	factive   // what follows is taken as fact: why, because
	quotes    // what follows has a subject of its own: says, shows
	thanks    // thank you for
	definite  // the, their
	able      // able to, did
	unable    // cannot, unable to
	sweeping  // a negator that reaches past its noun: no, neither
	zero      // as a value, negates its label: 0, false
	affirms   // true, ✅
	count     // a number or a quantity
	repeat    // twice, duplicate
	ongoing   // not over yet: being, yet
	asks      // begins a question: what, how
	question  // ends a question
	line      // ends a line
	agenda    // heads a list of things still to happen: next steps
	bullet    // may begin an item of a list

	taught // is one of a team's own phrases
)

type meaning struct {
	role   role
	traits trait
}

// is reports whether m has any of the traits.
func (m meaning) is(t trait) bool { return m.traits&t != 0 }
func (m meaning) isNoun() bool    { return m.role >= money && m.role <= generic }
func (m meaning) isOutcome() bool { return m.role == good || m.role == bad }
func (m meaning) isPayment() bool { return m.role == money || m.role == plan }

// term is a word or phrase of the text with its meaning. Its word is the phrase's first.
type term struct {
	meaning
	token
	index, length int32 // of its tokens
}
