package twincheck

# METADATA
# description: |
#   What a text says about a payment. Importing data.twincheck hides the built-in function of this name,
#   so it is offered here too.
read_text(text, phrases) := twincheck.read_text(text, phrases)

# METADATA
# description: A text's words in lower case. An id or an email address is one word.
words(text) := regex.find_n(`[a-z0-9][\w.%+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)+|[\pL\pN]+(?:_[\pL\pN]+)*`, lower(text), -1)

# METADATA
# description: The start of a text, on one line and in quotes, for a finding's message.
quote(text) := sprintf(`"%s"`, [regex.replace(line, `^(.{80}).+`, "$1...")]) if {
	line := trim_space(regex.replace(substring(text, 0, 400), `\s+`, " "))
}

# METADATA
# description: The first three of an array of phrases, and how many more there are.
listing(phrases) := concat(", ", phrases) if {
	count(phrases) <= 3
} else := sprintf("%s and %d more", [concat(", ", array.slice(phrases, 0, 3)), count(phrases) - 3])
