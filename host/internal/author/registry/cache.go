package registry

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/opencontainers/go-digest"
)

// cache is a folder of blobs by digest, and of what each tag last named. It is only ever an aid: a blob is
// verified on every read, and what cannot be read or written is fetched again. "" is no cache.
type cache string

func userCache() cache {
	if dir := os.Getenv("TWINCHECK_CACHE_DIR"); dir != "" {
		return cache(filepath.Join(dir, "oci"))
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return cache(filepath.Join(dir, "twincheck", "oci"))
	}
	return ""
}

func (c cache) blob(sum digest.Digest) (data []byte, found bool) {
	if sum.Validate() != nil {
		return nil, false
	}
	data, found = c.read("blobs", sum)
	return data, found && sum.Algorithm().FromBytes(data) == sum
}

func (c cache) keepBlob(sum digest.Digest, data []byte) { c.write("blobs", sum, data) }

func (c cache) tag(reference string) digest.Digest {
	data, _ := c.read("tags", digest.FromString(reference))
	return digest.Digest(data)
}

func (c cache) keepTag(reference string, sum digest.Digest) {
	c.write("tags", digest.FromString(reference), []byte(sum))
}

func (c cache) read(folder string, name digest.Digest) ([]byte, bool) {
	if c == "" {
		return nil, false
	}
	data, err := os.ReadFile(filepath.Join(string(c), folder, name.Encoded()))
	return data, err == nil
}

func (c cache) write(folder string, name digest.Digest, data []byte) {
	dir := filepath.Join(string(c), folder)
	if c == "" || os.MkdirAll(dir, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(dir, ".part")
	if err != nil {
		return
	}
	_, err = file.Write(data)
	if cmp.Or(err, file.Close()) != nil || os.Rename(file.Name(), filepath.Join(dir, name.Encoded())) != nil {
		_ = os.Remove(file.Name())
	}
}
