# Lints all the Python, and type-checks what ships: the redirect, which must run on old interpreters too, and the example.
need_python
mapfile -t files < <(git ls-files '*.py' ':!sdk/pytest')
ruff check --no-cache --target-version py38 --line-length 140 --select E,F,W,B,I,UP "${files[@]}"
ruff check --no-cache --line-length 140 --select E,F,W,B,I,UP sdk/pytest
mypy --strict --cache-dir /dev/null host/internal/play/redirect/files/sitecustomize.py
mypy --strict --cache-dir /dev/null sdk/examples/*.py
