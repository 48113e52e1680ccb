package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/secure-systems-lab/go-securesystemslib/dsse"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
)

const (
	payloadType   = "application/vnd.in-toto+json"
	statementType = "https://in-toto.io/Statement/v1"
	predicateType = "https://github.com/twincheck/twincheck/attestation/v1"
)

// Meaning is printed wherever a signature is made or accepted.
const Meaning = "A signature proves that whoever could read the private key vouched for these files and this commit. " +
	"It does not prove who that was: an agent that runs as the same user as twincheck can read the key's file."

// Statement is an in-toto statement whose subject is the manifest, which in turn has the hash of every file.
type Statement struct {
	Type          string     `json:"_type"`
	Subject       []Resource `json:"subject"`
	PredicateType string     `json:"predicateType"`
	Predicate     Predicate  `json:"predicate"`
}

// Predicate is what the signer says of the run.
type Predicate struct {
	Status   judge.Status `json:"status"`
	Scenario Resource     `json:"scenario"`
	Packs    []Resource   `json:"packs"`
	// Git is null for a run outside a repository.
	Git *Git `json:"git"`
}

// Resource is in-toto's resource descriptor.
type Resource struct {
	Name   string `json:"name"`
	Digest Digest `json:"digest"`
}

// Digest is in-toto's digest set.
type Digest struct {
	SHA256 string `json:"sha256"`
}

func resource(name string, data []byte) Resource {
	return Resource{name, Digest{runfolder.RecordOf(name, data).SHA256}}
}

func newStatement(manifestJSON, scenarioJSON []byte, git *Git) (*Statement, error) {
	var manifest runfolder.Manifest
	var scenario bytes.Buffer
	if err := errors.Join(json.Unmarshal(manifestJSON, &manifest), json.Compact(&scenario, scenarioJSON)); err != nil {
		return nil, err
	}
	predicate := Predicate{manifest.Status, resource(manifest.ScenarioID, scenario.Bytes()), []Resource{}, git}
	for _, pack := range manifest.Packs {
		predicate.Packs = append(predicate.Packs, Resource{pack.ID, Digest{strings.TrimPrefix(pack.Digest, "sha256:")}})
	}
	return &Statement{statementType, []Resource{resource(runfolder.ManifestFile, manifestJSON)}, predicateType, predicate}, nil
}

// Signer returns what a record needs to sign its files.
func (k *Key) Signer(git *Git) runfolder.Signer {
	return func(manifest, scenario []byte) ([]byte, error) {
		statement, err := newStatement(manifest, scenario, git)
		if err != nil {
			return nil, err
		}
		payload, payloadErr := json.Marshal(statement)
		signer, err := dsse.NewEnvelopeSigner(k.signer)
		if err = errors.Join(payloadErr, err); err != nil {
			return nil, err
		}
		envelope, err := signer.SignPayload(context.Background(), payloadType, payload)
		if err != nil {
			return nil, err
		}
		return runfolder.Encode(envelope)
	}
}

// OpenStatement checks that an envelope speaks of this manifest and trace, and, unless key is nil, that key signed it.
func OpenStatement(ctx context.Context, key *Key, envelopeJSON, manifestJSON, traceJSON []byte) (*Statement, error) {
	var envelope dsse.Envelope
	var stated Statement
	err := json.Unmarshal(envelopeJSON, &envelope)
	payload, payloadErr := envelope.DecodeB64Payload()
	if err != nil || payloadErr != nil || envelope.PayloadType != payloadType || json.Unmarshal(payload, &stated) != nil {
		return nil, errors.New("not an in-toto statement in a DSSE envelope, so cut short or edited")
	}
	if key != nil {
		verifier, err := dsse.NewEnvelopeVerifier(key.signer)
		if err != nil {
			return nil, err
		}
		if _, err := verifier.Verify(ctx, &envelope); err != nil {
			return nil, fmt.Errorf("not signed by the key %s: another key signed it, or it was edited", key.ID)
		}
	}
	if stated.PredicateType != predicateType {
		return nil, fmt.Errorf("its predicateType is %.100q; %w", stated.PredicateType, runfolder.ErrVersion)
	}
	var played struct {
		Scenario json.RawMessage `json:"scenario"`
	}
	traceErr := json.Unmarshal(traceJSON, &played)
	actual, err := newStatement(manifestJSON, played.Scenario, stated.Predicate.Git)
	if traceErr != nil || err != nil || !reflect.DeepEqual(actual, &stated) {
		return nil, errors.New("it signs another " + runfolder.ManifestFile + " than this one, so the run was changed after it was signed")
	}
	return actual, nil
}
