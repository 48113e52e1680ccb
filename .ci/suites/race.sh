# Where sessions, agents and searches share state, under the race detector.
go test -race ./host -run 'Soak|Latency|Fork|Pushed|Relay|Assistant'
go test -race ./host/internal/play/session ./host/internal/play/explore -run 'Stored|Race|Replica|Shards'
