package paytext

import "strings"

// maxHeading bounds the tokens copied into each cell, which keeps reading linear.
const maxHeading = 4

// labelCells rewrites a Markdown table so that each cell reads "heading: value". The heading row
// itself, which may hold words such as Paid and Failed, then says nothing.
func labelCells(text string, tokens []token) []token {
	if !strings.Contains(text, "|") || !strings.Contains(text, "--") {
		return tokens
	}
	rows := splitTokens(tokens, "\n")
	out := make([]token, 0, 2*len(tokens))
	var headings [][]token
	for i, row := range rows {
		cells := splitTokens(row, "|")
		switch {
		case len(cells) < 2:
			headings = nil
			out = append(out, row...)
		case i+1 < len(rows) && isRule(rows[i+1]):
			headings = cells
		default:
			for column, cell := range cells {
				switch {
				case column >= len(headings) || isBlank(cell):
				case column > 0 && isValueHeading(headings[column]):
					out[len(out)-1].word = ":" // the cell before is the label
				default:
					out = appendLabel(out, headings[column], cell[0].start)
				}
				out = append(out, cell...)
			}
		}
	}
	return out
}

// splitTokens cuts after each separator.
func splitTokens(tokens []token, separator string) [][]token {
	var parts [][]token
	start := 0
	for i, t := range tokens {
		if t.word == separator || i == len(tokens)-1 {
			parts = append(parts, tokens[start:i+1])
			start = i + 1
		}
	}
	return parts
}

func isValueHeading(heading []token) bool {
	word := heading[0].word
	return len(heading) == 2 && (word == "value" || word == "count" || word == "result" || word == "outcome")
}

func isRule(row []token) bool { return len(row) > 3 && isBlank(row) }

func isBlank(tokens []token) bool {
	for _, t := range tokens {
		if t.word != "-" && t.word != "|" && t.word != ":" && t.word != "\n" {
			return false
		}
	}
	return true
}

func appendLabel(out, heading []token, at int) []token {
	for _, t := range heading[:min(len(heading)-1, maxHeading)] {
		out = append(out, token{word: t.word, start: at, end: at})
	}
	return append(out, token{word: ":", start: at, end: at})
}
