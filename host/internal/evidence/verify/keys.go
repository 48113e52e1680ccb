package verify

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/base64"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/secure-systems-lab/go-securesystemslib/dsse"
	"github.com/secure-systems-lab/go-securesystemslib/signerverifier"
)

// Key is an Ed25519 key: a public one, or a private one with its public half.
type Key struct {
	// ID is the public key's fingerprint, as OpenSSH prints it.
	ID     string
	signer dsse.SignerVerifier
	// secret is the base64 in a private key's file.
	secret string
}

// GenerateKey writes a new private key to path and its public key to path.pub. It replaces neither.
func GenerateKey(path string) (*Key, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	privateDER, privateErr := x509.MarshalPKCS8PrivateKey(private)
	publicDER, publicErr := x509.MarshalPKIXPublicKey(public)
	if err := cmp.Or(privateErr, publicErr, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return nil, err
	}
	if err := create(path, &pem.Block{Type: "PRIVATE KEY", Bytes: privateDER}, 0o600); err != nil {
		return nil, err
	}
	if err := create(path+".pub", &pem.Block{Type: "PUBLIC KEY", Bytes: publicDER}, 0o644); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return newKey(public, nil)
}

func create(path string, block *pem.Block, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and a key is never replaced; name another file", path)
	} else if err != nil {
		return err
	}
	return cmp.Or(pem.Encode(file, block), file.Close())
}

// ParsePrivateKey reads a PKCS #8 key in PEM. No error quotes it.
func ParsePrivateKey(text []byte) (*Key, error) {
	der, err := decodePEM(text, "PRIVATE KEY")
	if err != nil {
		return nil, err
	}
	parsed, _ := x509.ParsePKCS8PrivateKey(der) // What does not parse is no Ed25519 key.
	private, isEd25519 := parsed.(ed25519.PrivateKey)
	if !isEd25519 {
		return nil, errNotEd25519
	}
	key, err := newKey(private.Public().(ed25519.PublicKey), private)
	if err == nil {
		key.secret = base64.StdEncoding.EncodeToString(der)
	}
	return key, err
}

// ParsePublicKey reads a PKIX key in PEM.
func ParsePublicKey(text []byte) (*Key, error) {
	der, err := decodePEM(text, "PUBLIC KEY")
	if err != nil {
		return nil, err
	}
	parsed, _ := x509.ParsePKIXPublicKey(der) // What does not parse is no Ed25519 key.
	public, isEd25519 := parsed.(ed25519.PublicKey)
	if !isEd25519 {
		return nil, errNotEd25519
	}
	return newKey(public, nil)
}

var errNotEd25519 = errors.New("not an Ed25519 key; `twincheck keygen` makes one")

func decodePEM(text []byte, kind string) ([]byte, error) {
	block, _ := pem.Decode(bytes.TrimSpace(text))
	switch {
	case block == nil:
		return nil, errors.New("not a key in PEM form; `twincheck keygen` makes one")
	case block.Type != kind:
		return nil, fmt.Errorf("its PEM type is %.40q, and a %s is needed", block.Type, strings.ToLower(kind))
	}
	return block.Bytes, nil
}

func newKey(public ed25519.PublicKey, private ed25519.PrivateKey) (*Key, error) {
	id, err := dsse.SHA256KeyID(public)
	if err != nil {
		return nil, err
	}
	signer, err := signerverifier.NewED25519SignerVerifierFromSSLibKey(&signerverifier.SSLibKey{
		KeyID: id, KeyVal: signerverifier.KeyVal{Public: hex.EncodeToString(public), Private: hex.EncodeToString(private)},
	})
	return &Key{ID: id, signer: signer}, err
}

// IsIn reports whether text holds the private key, as it is or encoded once more in base64.
func (k *Key) IsIn(text string) bool {
	decoded, _ := base64.StdEncoding.DecodeString(text) // What is not base64 holds no encoded key.
	return k.secret != "" && (strings.Contains(text, k.secret) || bytes.Contains(decoded, []byte(k.secret)))
}
