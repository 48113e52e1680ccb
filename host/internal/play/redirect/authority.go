package redirect

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"sync"
	"time"

	"github.com/twincheck/twincheck/host/internal/play/httpio"
	"github.com/twincheck/twincheck/twins"
)

// lifetime outlasts any session.
const lifetime = 30 * 24 * time.Hour

// authority is a certificate authority for one run. It can vouch for the vendors' names alone, and its key is never written.
type authority struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
	pem         []byte
	issued      sync.Map
}

func newAuthority() (*authority, error) {
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "twincheck, for one run"},
		IsCA:    true, BasicConstraintsValid: true, MaxPathLenZero: true, KeyUsage: x509.KeyUsageCertSign,
		PermittedDNSDomains: twins.Domains(), PermittedDNSDomainsCritical: true,
		ExcludedIPRanges: []*net.IPNet{
			{IP: net.IPv4zero.To4(), Mask: net.CIDRMask(0, 32)}, {IP: net.IPv6zero, Mask: net.CIDRMask(0, 128)},
		},
	}
	signed, key, err := sign(template, nil)
	if err != nil {
		return nil, err
	}
	certificate, err := x509.ParseCertificate(signed)
	return &authority{certificate: certificate, key: key, pem: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})}, err
}

// certificateFor covers every vendor's usual hosts too, since not every client says which it wants.
func (a *authority) certificateFor(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	var names []string
	for _, domain := range twins.Domains() {
		names = append(names, domain, "*."+domain)
	}
	if owner, _ := twins.FindHost(httpio.Hostname(hello.ServerName)); owner != nil {
		names = append(names, httpio.Hostname(hello.ServerName))
	}
	last := names[len(names)-1]
	if known, found := a.issued.Load(last); found {
		return known.(*tls.Certificate), nil
	}
	signed, key, err := sign(&x509.Certificate{
		Subject: pkix.Name{Organization: []string{"twincheck"}}, DNSNames: names,
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, a)
	if err != nil {
		return nil, err
	}
	certificate := &tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key}
	a.issued.Store(last, certificate)
	return certificate, nil
}

// sign makes a key and its certificate, which signs itself when there is no issuer.
func sign(template *x509.Certificate, issuer *authority) ([]byte, *ecdsa.PrivateKey, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	if issuer == nil {
		issuer = &authority{certificate: template, key: key}
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(lifetime)
	signed, err := x509.CreateCertificate(rand.Reader, template, issuer.certificate, key.Public(), issuer.key)
	return signed, key, err
}
