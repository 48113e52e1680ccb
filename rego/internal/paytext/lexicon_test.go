package paytext

import "testing"

func BenchmarkBuildLexicon(b *testing.B) {
	for b.Loop() {
		buildEnglish()
	}
}
