// Package servertest tests `twincheck serve` from outside, as real processes on loopback. The suite runs on
// SQLite, and with the build tag postgres on a PostgreSQL cluster that it starts.
package servertest
