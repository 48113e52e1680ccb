package github

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type createDeploymentArguments struct {
	refArguments
	deploymentFields
	AutoMerge        *bool    `json:"auto_merge" doc:"Default true: a ref that is behind the default branch has it merged in, and is not deployed this time."`
	RequiredContexts []string `json:"required_contexts" doc:"The checks that must have passed. Default all on the commit; [] for none."`
}

// deploymentResult is a deployment, or only a message when the ref was brought up to date in its place.
type deploymentResult struct {
	*deploymentReply
	Message string `json:"message,omitempty"`
}

func (r deploymentResult) IDs() []string {
	if r.deploymentReply == nil {
		return nil
	}
	return r.deploymentReply.IDs()
}

func (s scope) autoMerge(ref string, change proposal) (deploymentResult, error) {
	b, isBranch := s.branch(s.ownBranch(ref))
	root, clean := mergeTrees(s.tx, change.base.Tree, change.ancestor.Tree, change.head.Tree)
	message := fmt.Sprintf("Auto-merged %s into %s on deployment.", s.repo.DefaultBranch, b.Name)
	merged := s.addCommit(commit{Message: message, Branch: b.Name, Parents: []string{change.base.SHA, change.head.SHA}}, root)
	if !isBranch || !clean || s.admitPush(b.Name, merged.SHA) != "" {
		return deploymentResult{}, refusal(http.StatusConflict, "merge_conflict", fmt.Sprintf("Conflict merging %s into %s.", s.repo.DefaultBranch, ref))
	}
	s.moveBranch(b.Name, merged.SHA)
	s.tx.SetStatus(http.StatusAccepted)
	return deploymentResult{Message: message}, nil
}

func (a createDeploymentArguments) checksPass(s scope, sha string) bool {
	outcomes, required := s.outcomes(sha), a.RequiredContexts
	if required == nil {
		required = slices.Collect(maps.Keys(outcomes))
	}
	return !slices.ContainsFunc(required, func(name string) bool { return outcomes[name] != passing })
}

var createDeployment = define(kit.Spec{
	Name:        "github_create_deployment",
	Description: "Ask for a commit to be deployed. Whether it was shows in the deployment's statuses.",
	Routes:      routes("POST", "/deployments"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createDeploymentArguments) (deploymentResult, error) {
	target, found := s.resolve(args.Ref)
	if !found {
		return deploymentResult{}, unprocessable("no_ref", "No ref found for: "+args.Ref)
	}
	if args.AutoMerge == nil || *args.AutoMerge {
		latest := s.commitAt(s.tipOf(s.repo.DefaultBranch))
		if missing := s.compare(target, latest); len(missing.ahead) > 0 {
			return s.autoMerge(args.Ref, proposal{target, latest, missing})
		}
	}
	if !args.checksPass(s, target.SHA) {
		return deploymentResult{}, refusal(http.StatusConflict, "checks_failed", fmt.Sprintf("Conflict: Commit status checks failed for %s.", args.Ref),
			fieldError{Resource: "Deployment", Field: "required_contexts", Code: "invalid"})
	}
	d := s.addDeployment(nextID(s.tx, deployments, firstDeploymentID), args.Ref, target.SHA, args.deploymentFields, s.now())
	return deploymentResult{deploymentReply: new(s.deploymentReply(d))}, nil
})

type deploymentArguments struct {
	repoArguments
	DeploymentID int64 `json:"deployment_id" arg:"required"`
}

var getDeployment = define(kit.Spec{
	Name:        "github_get_deployment",
	Description: "Get a deployment by its id.",
	Routes:      routes("GET", "/deployments/{deployment_id}"),
	Effect:      kit.Read,
}, func(s scope, args deploymentArguments) (deploymentReply, error) {
	d, err := find(s, deployments, args.DeploymentID)
	return s.deploymentReply(d), err
})

type listDeploymentsArguments struct {
	repoArguments
	SHA         string `json:"sha" doc:"The full SHA of the deployed commit."`
	Ref         string `json:"ref" doc:"The ref as the deployment gave it."`
	Task        string `json:"task"`
	Environment string `json:"environment"`
	paging
}

var listDeployments = defineList(kit.Spec{
	Name:        "github_list_deployments",
	Description: "List a repository's deployments, newest first. How each went is in github_list_deployment_statuses.",
	Routes:      routes("GET", "/deployments"),
}, func(s scope, args listDeploymentsArguments) (sequence[deploymentReply], error) {
	rows := indexed(s.tx, deploymentsByRepo, s.repo.FullName).reversed().
		where(args.SHA != "", func(d deployment) bool { return s.isCommit(args.SHA, d.SHA) }).
		where(args.Ref != "", func(d deployment) bool { return d.Ref == args.Ref }).
		where(args.Task != "", func(d deployment) bool { return d.Task == args.Task }).
		where(args.Environment != "", func(d deployment) bool { return d.Environment == args.Environment })
	return rendered(rows, s.deploymentReply), nil
})

var deleteDeployment = define(kit.Spec{
	Name:        "github_delete_deployment",
	Description: "Delete a deployment whose latest status is not success, or the repository's only one.",
	Routes:      routes("DELETE", "/deployments/{deployment_id}"),
	Effect:      kit.Delete,
	Status:      http.StatusNoContent,
}, func(s scope, args deploymentArguments) (noContent, error) {
	d, err := find(s, deployments, args.DeploymentID)
	if err != nil {
		return noContent{}, err
	}
	if _, active := activeDeployments.Get(s.tx, d.key()); active && deploymentsByRepo.Count(s.tx, d.Repo) > 1 {
		return noContent{}, badValue("Deployment", "", "still_active", "We cannot delete an active deployment unless it is the only deployment in a given environment.")
	}
	for _, st := range statusesByDeployment.All(s.tx, d.key()) {
		deploymentStatuses.Delete(s.tx, st.key())
	}
	activeDeployments.Delete(s.tx, d.key())
	deployments.Delete(s.tx, d.key())
	return noContent{}, nil
})

type createDeploymentStatusArguments struct {
	deploymentArguments
	deploymentStatusFields
	TargetURL    string `json:"target_url" doc:"The older name of log_url."`
	AutoInactive *bool  `json:"auto_inactive" doc:"Default true: a success makes the environment's earlier deployments inactive, unless they are production or transient ones."`
}

var createDeploymentStatus = define(kit.Spec{
	Name:        "github_create_deployment_status",
	Description: "Report how a deployment is going.",
	Routes:      routes("POST", "/deployments/{deployment_id}/statuses"),
	Effect:      kit.Create,
	Status:      http.StatusCreated,
}, func(s scope, args createDeploymentStatusArguments) (deploymentStatusReply, error) {
	d, err := find(s, deployments, args.DeploymentID)
	if err = cmp.Or(err, checkLength("DeploymentStatus", "description", args.Description, longestDescription)); err != nil {
		return deploymentStatusReply{}, err
	}
	args.LogURL = cmp.Or(args.LogURL, args.TargetURL)
	st := s.addDeploymentStatus(d, args.deploymentStatusFields, s.now())
	if st.State == success && (args.AutoInactive == nil || *args.AutoInactive) {
		for _, other := range replaceableDeployments.All(s.tx, s.key(st.Environment)) {
			if other.ID != d.ID && !other.CreatedAt.After(d.CreatedAt) {
				s.addDeploymentStatus(other, deploymentStatusFields{State: inactive}, s.now())
			}
		}
	}
	return s.deploymentStatusReply(st), nil
})

type deploymentStatusArguments struct {
	deploymentArguments
	StatusID int64 `json:"status_id" arg:"required"`
}

var getDeploymentStatus = define(kit.Spec{
	Name:        "github_get_deployment_status",
	Description: "Get one status of a deployment.",
	Routes:      routes("GET", "/deployments/{deployment_id}/statuses/{status_id}"),
	Effect:      kit.Read,
}, func(s scope, args deploymentStatusArguments) (deploymentStatusReply, error) {
	st, err := find(s, deploymentStatuses, args.StatusID)
	if err == nil && st.DeploymentID != args.DeploymentID {
		err = notFound()
	}
	return s.deploymentStatusReply(st), err
})

type deploymentPageArguments struct {
	deploymentArguments
	paging
}

var listDeploymentStatuses = defineList(kit.Spec{
	Name:        "github_list_deployment_statuses",
	Description: "List a deployment's statuses. The first is the latest.",
	Routes:      routes("GET", "/deployments/{deployment_id}/statuses"),
}, func(s scope, args deploymentPageArguments) (sequence[deploymentStatusReply], error) {
	d, err := find(s, deployments, args.DeploymentID)
	return rendered(indexed(s.tx, statusesByDeployment, d.key()).reversed(), s.deploymentStatusReply), err
})
