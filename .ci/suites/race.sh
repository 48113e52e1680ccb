# Where sessions, agents and searches share state, under the race detector.
go test -race ./host -run 'Soak|Latency|Fork|Pushed|Relay|Assistant'
go test -race ./host/internal/session ./host/internal/explore -run 'Stored|Race|Replica|Shards'
