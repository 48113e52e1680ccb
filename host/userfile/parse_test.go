package userfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/userfile"
)

func TestAFileOfTinyValuesIsRefusedBeforeItIsParsed(t *testing.T) {
	for _, piece := range []string{"1,", "- ", "[],", "a:\n", "? \n"} {
		data := []byte("[" + strings.Repeat(piece, (userfile.DefaultBytes-1)/len(piece)))
		var err error
		allocations := testing.AllocsPerRun(1, func() { _, err = userfile.Parse("dense.yaml", data, userfile.Limits{BytesName: "--max-file-size"}) })
		if err == nil || !strings.Contains(err.Error(), "values, one for every 6 bytes that it may have (--max-file-size)") || allocations > 100 {
			t.Errorf("%q: got %v after %v allocations", piece, err, allocations)
		}
	}
}

func TestAFileOfRealObjectsIsReadUpToItsLimit(t *testing.T) {
	var data []byte
	count := 0
	for ; len(data) < userfile.DefaultBytes-100; count++ {
		data = fmt.Appendf(data, "- {id: cus_%06d, email: a%[1]d@example.test, name: Acme}\n", count)
	}
	if document, err := userfile.Parse("big.yaml", data, userfile.Limits{}); err != nil || len(document.Items) != count {
		t.Fatal(err)
	}
}
