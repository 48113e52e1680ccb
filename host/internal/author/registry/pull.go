package registry

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strings"

	"github.com/opencontainers/go-digest"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/registry/remote"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
)

const (
	mostFiles         = 1000
	mostManifestBytes = 1 << 20
	// A whole pack may be as large as this many modules.
	mostModules = 4
)

// Fetch is Pull for judge.Options.
func (c *Client) Fetch(ctx context.Context, reference string) (judge.Files, error) {
	files, _, err := c.Pull(ctx, reference)
	return files, err
}

// Refresh is Fetch for a tag that must be looked up in its registry, and never in the cache.
func (c *Client) Refresh(ctx context.Context, reference string) (judge.Files, error) {
	online := *c
	online.onlineOnly = true
	return online.Fetch(ctx, reference)
}

// Pull returns a pack's files, and its reference by digest. A digest that is in the cache needs no network. A tag
// is looked up each time, and comes from the cache only when the registry cannot be reached.
func (c *Client) Pull(ctx context.Context, reference string) (files judge.Files, pinned string, err error) {
	parsed, err := parse(reference)
	if err != nil {
		return files, "", err
	}
	if parsed.Reference == "" {
		return files, "", fmt.Errorf("%s needs a tag or a digest, such as :1.0.0 or @sha256:…", reference)
	}
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	repo := c.repository(parsed)
	sum, listing, err := c.listing(ctx, repo)
	if err == nil {
		files, err = c.files(ctx, repo, listing)
	}
	if err != nil {
		return files, "", explain(parsed, err)
	}
	c.cache.keepTag(parsed.String(), sum)
	parsed.Reference = sum.String()
	files.Reference = scheme + parsed.String()
	return files, files.Reference, nil
}

// listing returns the artifact's OCI manifest.
func (c *Client) listing(ctx context.Context, repo *remote.Repository) (digest.Digest, []byte, error) {
	wanted := digest.Digest(repo.Reference.Reference)
	if data, found := c.cache.blob(wanted); found {
		return wanted, data, nil
	}
	described, data, err := oras.FetchBytes(ctx, repo, repo.Reference.Reference, oras.FetchBytesOptions{MaxBytes: mostManifestBytes})
	if err == nil {
		c.cache.keepBlob(described.Digest, data)
		return described.Digest, data, nil
	}
	last := c.cache.tag(repo.Reference.String())
	if data, found := c.cache.blob(last); found && !c.onlineOnly && isUnreachable(err) && ctx.Err() == nil {
		c.warn(fmt.Sprintf("%s cannot be reached, so %s%s is the cached %s", repo.Reference.Registry, scheme, repo.Reference, last))
		return last, data, nil
	}
	return "", nil, err
}

func isUnreachable(err error) bool {
	failed, isNetwork := errors.AsType[*net.OpError](err)
	return isNetwork && (failed.Op == "dial" || failed.Op == "proxyconnect")
}

func (c *Client) files(ctx context.Context, repo *remote.Repository, listing []byte) (judge.Files, error) {
	layers, manifest, err := readListing(listing, c.limits)
	if err != nil {
		return judge.Files{}, err
	}
	files := judge.Files{Manifest: manifest, Content: map[string][]byte{}}
	for _, layer := range layers {
		data, found := c.cache.blob(layer.Digest)
		if !found || int64(len(data)) != layer.Size {
			if data, err = content.FetchAll(ctx, repo.Blobs(), layer); err != nil {
				return judge.Files{}, fmt.Errorf("%s: %w", nameOf(layer), err)
			}
			c.cache.keepBlob(layer.Digest, data)
		}
		files.Content[nameOf(layer)] = data
	}
	return files, nil
}

func nameOf(layer ocispec.Descriptor) string { return layer.Annotations[ocispec.AnnotationTitle] }

// readListing refuses an artifact before any of its files is fetched. It returns the name of the pack's manifest too.
func readListing(listing []byte, limits limits.Limits) (layers []ocispec.Descriptor, manifest string, err error) {
	var artifact ocispec.Manifest
	if json.Unmarshal(listing, &artifact) != nil || artifact.ArtifactType != artifactType {
		return nil, "", errors.New("this is not a twincheck pack")
	}
	manifest, err = checkLayers(artifact.Layers, limits)
	return artifact.Layers, manifest, err
}

func checkLayers(layers []ocispec.Descriptor, limits limits.Limits) (manifest string, err error) {
	if len(layers) > mostFiles {
		return "", fmt.Errorf("the pack has more than %d files", mostFiles)
	}
	seen, total := map[string]bool{}, int64(0)
	for _, layer := range layers {
		name, most, flag := nameOf(layer), limits.FileBytes, "--max-file-size"
		if strings.HasSuffix(strings.ToLower(name), ".wasm") {
			most, flag = limits.ModuleBytes, "--max-module-size"
		}
		switch total += layer.Size; {
		case !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `\:`):
			return "", fmt.Errorf("the file name %q is outside the pack", name)
		case seen[name] || (manifest != "" && layer.MediaType == manifestType):
			return "", fmt.Errorf("%q is a second file of that name, or a second manifest", name)
		case layer.Digest.Validate() != nil || layer.Size < 0:
			return "", fmt.Errorf("%q has no valid digest and size", name)
		case layer.Size > most:
			return "", fmt.Errorf("%q is larger than %d bytes (%s)", name, most, flag)
		case total > mostModules*limits.ModuleBytes:
			return "", fmt.Errorf("the pack is larger than %d bytes (%d times --max-module-size)", mostModules*limits.ModuleBytes, mostModules)
		case layer.MediaType == manifestType:
			manifest = name
		}
		seen[name] = true
	}
	if manifest == "" {
		return "", errors.New("the pack has no manifest")
	}
	return manifest, nil
}
