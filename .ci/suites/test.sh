# The tests that need Go alone.
make test
