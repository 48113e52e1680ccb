package paytext

// reportsRefusal reports whether some fragment says that a Slack post was not delivered.
func reportsRefusal(fragments []fragment) bool {
	aboutSlack, supposing := false, false
	for i := range fragments {
		f := &fragments[i]
		supposing = supposes(f) && f.opener.role == stop || supposing && f.opener.role != stop
		if !supposing && !f.closer.is(question) && refusedIn(f, aboutSlack) {
			return true
		}
		if head := f.subjectBefore(len(f.terms)); head.role != unknown || f.opener.role == stop {
			aboutSlack = namesSlack(f)
		}
	}
	return false
}

func namesSlack(f *fragment) bool {
	for _, t := range f.terms {
		if t.role == other && t.is(slack) {
			return true
		}
	}
	return false
}

// refusedIn reads one fragment; aboutSlack says that the one before it named a post or a channel.
func refusedIn(f *fragment, aboutSlack bool) bool {
	named := namesSlack(f)
	inContext := named || (aboutSlack && !f.hasRole(money) && !f.hasRole(plan) && !f.hasRole(other) && !f.hasRole(person))
	c := clause{fragment: f}
	for i, t := range f.terms {
		switch {
		case t.role == hedge && c.hedges(i):
			return false
		case t.role == refuse:
			return t.word != "is" || inContext // other things are archived too
		case t.role == negator:
			c.negation = t.meaning
		case inContext && c.isObstacle(i, named):
			return true
		case t.isOutcome(), t.role == action, t.word == "post" && !c.negation.is(sweeping):
			c.takeNegation()
		}
	}
	return false
}

// isObstacle reports whether terms[i], in a fragment about Slack, says that posting was impossible.
func (c *clause) isObstacle(i int, named bool) bool {
	t := c.terms[i]
	switch t.word {
	case "access", "permission", "permissions", "scope", "join", "invited", "member", "exist", "accessible", "reachable", "available":
		return c.negated() || c.at(i-1).word == "missing" || c.at(i+1).role == bad
	case "private", "archived":
		return c.at(i-1).role == auxiliary && !c.negated()
	case "unreachable", "inaccessible", "unavailable", "undeliverable", "undelivered", "forbidden":
		return !c.negated()
	case "find", "found":
		return c.negated() && named && !c.hasRole(money)
	case "delivered", "deliver", "reached":
		return c.negated()
	}
	if t.is(slack) {
		return c.negation.is(unable) && (c.at(i-1).role == negator && t.role == other || !c.hasRole(money) || c.objectAfter(i).is(slack))
	}
	if !t.isOutcome() || c.negation.is(sweeping) || (t.role == bad) == c.negated() || t.is(plural|planOnly) || c.valueAfter(i).is(zero) {
		return false
	}
	if t.is(own) && t.word != "go" && t.word != "gone" && t.word != "going" {
		return false // only a payment is declined or paid, but a post goes through too
	}
	subject, borrowed := c.subjectOf(i)
	if borrowed {
		return !t.is(noun) && !c.namesSomeone(i)
	}
	return subject.is(slack) && (!t.is(noun) || !c.at(i+1).isNoun())
}
