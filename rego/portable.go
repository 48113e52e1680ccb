package rego

import (
	"io/fs"
	"strings"
)

// PortableHelpers returns the helpers in a form that OPA's own tools load, by path.
func PortableHelpers() (map[string][]byte, error) {
	helpers := map[string][]byte{}
	// A file under portable takes the place of the one of its name under lib.
	for _, root := range []string{"lib", "portable"} {
		err := fs.WalkDir(files, root, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(name, ".rego") && !strings.HasSuffix(name, "_test.rego") {
				helpers[strings.TrimPrefix(name, root+"/")], err = files.ReadFile(name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return helpers, nil
}
