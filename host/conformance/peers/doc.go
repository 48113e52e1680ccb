// Package peers holds the benchmarks that set twincheck beside other emulators. `make bench` runs them.
package peers
