# No live-looking key, path of a developer's machine or registry address is committed.
found=0
scan() { if git grep -nIE "$2" -- . ':!.ci/suites/scan.sh' | grep -v MASKED; then echo "^ $1"; found=1; fi; }
scan "live-looking keys" '[sr]k_live_[0-9A-Za-z]{8,}|xox[abpr]-[0-9]{6,}-[0-9A-Za-z-]{10,}|gh[pousr]_[0-9A-Za-z]{30,}|BEGIN [A-Z ]*PRIVATE KEY-----[A-Za-z0-9]'
scan "local paths" '(^|[^A-Za-z0-9_./}-])/(home|Users|root|work|opt)/[a-z]|/tmp/[a-z]+/'
scan "download addresses in lock files" '"resolved": "https?:'
[ "$found" = 0 ]
