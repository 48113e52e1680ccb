package registry

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/content/memory"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote"

	policypacks "github.com/twincheck/twincheck/policy_packs"
)

// Push uploads a pack's manifest and modules, and returns its reference by digest. The tag defaults to the pack's
// version. The same pack always has the same digest. Only force moves a version's tag to another pack.
func (c *Client) Push(ctx context.Context, pack *policypacks.Pack, reference string, force bool) (pinned string, err error) {
	parsed, err := parse(reference)
	if err != nil {
		return "", err
	}
	ownTag := strings.ReplaceAll(pack.Version, "+", "_")
	parsed.Reference = cmp.Or(parsed.Reference, ownTag)
	if parsed.ValidateReferenceAsTag() != nil {
		return "", fmt.Errorf("%q is not a tag; end the reference with one, such as :1.0.0", parsed.Reference)
	}
	files, err := layOut(pack)
	if err != nil {
		return "", err
	}
	layers := describe(files)
	if _, err := checkLayers(layers, c.limits); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	repo := c.repository(parsed)
	if !force && (parsed.Reference == ownTag || isVersion(parsed.Reference)) {
		if err := refuseMove(ctx, repo, pack, layers); err != nil {
			return "", explain(parsed, err)
		}
	}
	pushed, err := upload(ctx, repo, pack, files, layers)
	if err != nil {
		return "", explain(parsed, err)
	}
	parsed.Reference = pushed.Digest.String()
	return scheme + parsed.String(), nil
}

// isVersion tells 1.2.0 and v2 from tags that are meant to move, such as latest.
func isVersion(tag string) bool {
	return strings.IndexAny(strings.TrimPrefix(strings.ToLower(tag), "v"), "0123456789") == 0
}

func refuseMove(ctx context.Context, repo *remote.Repository, pack *policypacks.Pack, layers []ocispec.Descriptor) error {
	existing, err := repo.Resolve(ctx, repo.Reference.Reference)
	if errors.Is(err, errdef.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	ours, err := writeListing(ctx, memory.New(), pack, layers)
	if err == nil && ours.Digest != existing.Digest {
		err = fmt.Errorf("that version already exists with other contents (%s), and moving its tag would change its users' verdicts; "+
			"raise the pack's version, or pass --force", existing.Digest)
	}
	return err
}

// layOut names the files within the artifact, the manifest first. It sinks the manifest as deep as its modules
// climb with "..", so that its bytes, and so the pack's digest, stay as they are.
func layOut(pack *policypacks.Pack) ([]policypacks.File, error) {
	depth := 0
	for _, module := range pack.Contents.Modules {
		if path.IsAbs(module.Name) || filepath.IsAbs(module.Name) {
			return nil, pack.ErrorAt(module.Name+" is an absolute path; a pack that is pushed names its modules relative to its manifest", "modules")
		}
		depth = max(depth, strings.Count("/"+module.Name, "/.."))
	}
	dir := strings.Repeat("_/", depth)
	files := []policypacks.File{{Name: dir + pack.ID + ".yaml", Data: pack.Contents.Manifest.Data}}
	for _, module := range pack.Contents.Modules {
		files = append(files, policypacks.File{Name: path.Join(dir, module.Name), Data: module.Data})
	}
	return files, nil
}

func describe(files []policypacks.File) []ocispec.Descriptor {
	layers := make([]ocispec.Descriptor, len(files))
	for i, file := range files {
		mediaType := regoType
		if i == 0 {
			mediaType = manifestType
		} else if file.IsWasm() {
			mediaType = wasmType
		}
		layers[i] = content.NewDescriptorFromBytes(mediaType, file.Data)
		layers[i].Annotations = map[string]string{ocispec.AnnotationTitle: file.Name}
	}
	return layers
}

func upload(ctx context.Context, repo *remote.Repository, pack *policypacks.Pack, files []policypacks.File, layers []ocispec.Descriptor) (ocispec.Descriptor, error) {
	for i, layer := range layers {
		exists, err := repo.Exists(ctx, layer)
		if err == nil && !exists {
			err = repo.Push(ctx, layer, bytes.NewReader(files[i].Data))
		}
		if err != nil {
			return layer, err
		}
	}
	pushed, err := writeListing(ctx, repo, pack, layers)
	if err != nil {
		return pushed, err
	}
	return pushed, repo.Tag(ctx, pushed, repo.Reference.Reference)
}

func writeListing(ctx context.Context, to content.Pusher, pack *policypacks.Pack, layers []ocispec.Descriptor) (ocispec.Descriptor, error) {
	return oras.PackManifest(ctx, to, oras.PackManifestVersion1_1, artifactType, oras.PackManifestOptions{
		Layers: layers,
		ManifestAnnotations: map[string]string{
			ocispec.AnnotationVersion: pack.Version, ocispec.AnnotationDescription: pack.Summary,
			// Left out, this would be the time of the push, and each push would have another digest.
			ocispec.AnnotationCreated: "1970-01-01T00:00:00Z",
		},
	})
}
