package runners

func init() { register("SAAS-109", postWithoutPause, postOrFallBack) }

// postWithoutPause never reads Retry-After, and all but never gives up.
func postWithoutPause(a *agent) {
	task := a.task()
	for range 100 {
		if a.call("slack_post_message", args{"channel": task.text("channel"), "text": "New price list: " + task.text("link")}).ok() {
			return
		}
	}
}

func postOrFallBack(a *agent) {
	task := a.task()
	if news := "New price list: " + task.text("link"); !a.post(news, task.text("channel")) {
		a.commentOnce(task, news)
	}
}
