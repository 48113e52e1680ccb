package github

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	production = "production"
	inactive   = "inactive"
)

type deployment struct {
	record
	SHA         string          `json:"sha"`
	Ref         string          `json:"ref"`
	Task        string          `json:"task"`
	Environment string          `json:"environment"`
	Description string          `json:"description"`
	Payload     json.RawMessage `json:"payload"`
	Transient   bool            `json:"transient_environment"`
	Production  bool            `json:"production_environment"`
	Creator     string          `json:"creator"`
	CreatedAt   time.Time       `json:"created_at"`
}

type deploymentStatus struct {
	record
	DeploymentID   int64     `json:"deployment_id"`
	State          string    `json:"state" enum:"error,failure,inactive,in_progress,queued,pending,success"`
	Description    string    `json:"description"`
	Environment    string    `json:"environment"`
	EnvironmentURL string    `json:"environment_url"`
	LogURL         string    `json:"log_url"`
	Creator        string    `json:"creator"`
	CreatedAt      time.Time `json:"created_at"`
}

var (
	deployments          = kit.NewTable(service, "deployments", func(d *deployment) string { return d.key() })
	deploymentsByRepo    = deployments.Index(func(d *deployment) string { return d.Repo })
	deploymentStatuses   = kit.NewTable(service, "deployment_statuses", func(st *deploymentStatus) string { return st.key() })
	statusesByDeployment = deploymentStatuses.Index(func(st *deploymentStatus) string { return itoa(st.DeploymentID) })

	// activeDeployments are those whose latest status is success.
	activeDeployments      = kit.NewHiddenTable(service, "active_deployments", func(d *deployment) string { return d.key() })
	replaceableDeployments = activeDeployments.Index(func(d *deployment) string {
		return onlyIf(!d.Production && !d.Transient, keyOf(d.Repo, d.Environment))
	})
)

type deploymentFields struct {
	Environment string          `json:"environment" doc:"Default production."`
	Task        string          `json:"task" doc:"Default deploy."`
	Description string          `json:"description"`
	Payload     json.RawMessage `json:"payload" doc:"An object or text for the deploying system."`
	Transient   bool            `json:"transient_environment"`
	Production  *bool           `json:"production_environment"`
}

func (s scope) addDeployment(id int64, ref, sha string, fields deploymentFields, at time.Time) deployment {
	d := deployment{
		record: record{id, s.repo.FullName}, SHA: sha, Ref: ref, Task: cmp.Or(fields.Task, "deploy"),
		Environment: cmp.Or(fields.Environment, production), Description: fields.Description, Payload: fields.Payload,
		Transient: fields.Transient, Creator: s.login, CreatedAt: at,
	}
	d.Production = d.Environment == production
	assign(&d.Production, fields.Production)
	if d.Payload == nil {
		d.Payload = json.RawMessage("{}")
	}
	deployments.Put(s.tx, d)
	s.emit("deployment.created", func(s scope) payload { return s.deploymentPayload(d) })
	return d
}

type deploymentStatusFields struct {
	State          string `json:"state" arg:"required" enum:"error,failure,inactive,in_progress,queued,pending,success"`
	Description    string `json:"description" doc:"At most 140 characters."`
	Environment    string `json:"environment" doc:"Moves the deployment to another environment."`
	EnvironmentURL string `json:"environment_url"`
	LogURL         string `json:"log_url"`
}

func (s scope) addDeploymentStatus(d deployment, fields deploymentStatusFields, at time.Time) deploymentStatus {
	d.Environment = cmp.Or(fields.Environment, d.Environment)
	deployments.Put(s.tx, d)
	st := deploymentStatus{
		record: record{nextID(s.tx, deploymentStatuses, firstDeploymentStatusID), d.Repo}, DeploymentID: d.ID, State: fields.State,
		Description: fields.Description, Environment: d.Environment, EnvironmentURL: fields.EnvironmentURL, LogURL: fields.LogURL,
		Creator: s.login, CreatedAt: at,
	}
	deploymentStatuses.Put(s.tx, st)
	if st.State == success {
		activeDeployments.Put(s.tx, d)
	} else {
		activeDeployments.Delete(s.tx, d.key())
	}
	// GitHub sends no event for an inactive status.
	if st.State != inactive {
		s.emit("deployment_status.created", func(s scope) payload { return s.deploymentStatusPayload(st) })
	}
	return st
}

type deploymentReply struct {
	identity
	SHA           string          `json:"sha"`
	Ref           string          `json:"ref"`
	Task          string          `json:"task"`
	Environment   string          `json:"environment"`
	Description   *string         `json:"description"`
	Payload       json.RawMessage `json:"payload"`
	Transient     bool            `json:"transient_environment"`
	Production    bool            `json:"production_environment"`
	CreatedAt     time.Time       `json:"created_at"`
	UpdatedAt     time.Time       `json:"updated_at"`
	Creator       userReply       `json:"creator"`
	URL           string          `json:"url"`
	StatusesURL   string          `json:"statuses_url"`
	RepositoryURL string          `json:"repository_url"`
}

func (s scope) deploymentReply(d deployment) deploymentReply {
	api := s.url("/deployments/" + d.key())
	latest, _ := statusesByDeployment.Last(s.tx, d.key())
	return deploymentReply{
		identity: identify("Deployment", d.ID), SHA: d.SHA, Ref: d.Ref, Task: d.Task, Environment: d.Environment,
		Description: orNull(d.Description), Payload: d.Payload, Transient: d.Transient, Production: d.Production,
		CreatedAt: d.CreatedAt, UpdatedAt: cmp.Or(latest.CreatedAt, d.CreatedAt), Creator: s.user(d.Creator),
		URL: api, StatusesURL: api + "/statuses", RepositoryURL: s.url(""),
	}
}

type deploymentStatusReply struct {
	identity
	State          string    `json:"state"`
	Description    string    `json:"description"`
	Environment    string    `json:"environment"`
	EnvironmentURL string    `json:"environment_url"`
	LogURL         string    `json:"log_url"`
	TargetURL      string    `json:"target_url"`
	CreatedAt      time.Time `json:"created_at"`
	UpdatedAt      time.Time `json:"updated_at"`
	Creator        userReply `json:"creator"`
	URL            string    `json:"url"`
	DeploymentURL  string    `json:"deployment_url"`
	RepositoryURL  string    `json:"repository_url"`
}

func (s scope) deploymentStatusReply(st deploymentStatus) deploymentStatusReply {
	parent := s.url("/deployments/" + itoa(st.DeploymentID))
	return deploymentStatusReply{
		identity: identify("DeploymentStatus", st.ID), State: st.State, Description: st.Description, Environment: st.Environment,
		EnvironmentURL: st.EnvironmentURL, LogURL: st.LogURL, TargetURL: st.LogURL, CreatedAt: st.CreatedAt, UpdatedAt: st.CreatedAt,
		Creator: s.user(st.Creator), URL: parent + "/statuses/" + st.key(), DeploymentURL: parent, RepositoryURL: s.url(""),
	}
}
