package paytext

// reportsRefusal reports whether some fragment says that a Slack post was not delivered.
func reportsRefusal(fragments []fragment) bool {
	for _, f := range fragments {
		if refusedIn(f) {
			return true
		}
	}
	return false
}

func refusedIn(f fragment) bool {
	negated := false
	c := clause{fragment: f}
	for i, t := range f.terms {
		switch {
		case t.role == hedge && !t.is(leading):
			return false
		case t.role == refuse:
			return true
		case t.role == negator:
			negated = true
		case t.role == action && t.is(slack) && negated:
			return true
		case t.role == bad && !negated && !t.is(own) && c.subjectOf(i).is(slack):
			return true
		}
	}
	return false
}
