project:
  roots: [rego/lib, rego]

capabilities:
  plus:
    builtins:
      - name: twincheck.read_text
        type: function
        decl:
          args:
            - type: string
            - type: object
        result: object

rules:
  idiomatic:
    # A comprehension is built once and cached. A partial rule is searched again for each key, which makes
    # a join on it quadratic.
    prefer-set-or-object-rule:
      level: ignore
  imports:
    # data.twincheck shares its name with our built-ins on purpose, and passes them on.
    import-shadows-builtin:
      level: ignore
    # The helpers' sub-packages import their parent, as a pack does.
    pointless-import:
      ignore:
        files: ["rego/lib/twincheck/*/*.rego"]
  performance:
    # A test's helper runs the pack on the input that it built.
    with-outside-test-context:
      ignore:
        files: ["*_test.rego"]
  style:
    # Regal miscounts the arguments of a built-in that is declared above.
    function-arg-return:
      except-functions: [print, walk, twincheck.read_text]
    # Indexes are rules, so that they are built once. Passed as arguments, they would be compared on each call.
    external-reference:
      max-allowed: 4
