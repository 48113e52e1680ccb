# The packages in which sessions, agents and servers share state, under the race detector.
go test -race ./host ./host/hosttest ./host/internal/session
