package github

import (
	"cmp"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type collaboratorReply struct {
	userReply
	Permissions rolePermissions `json:"permissions"`
	RoleName    string          `json:"role_name"`
}

type rolePermissions struct {
	permissions
	Maintain bool `json:"maintain"`
	Triage   bool `json:"triage"`
}

// collaborator gives the agent its own permissions, and lets the seeded members write.
func (s scope) collaborator(login string) collaboratorReply {
	member := hasName(s.repo.Members, login)
	may := permissions{Push: member, Pull: member || !s.repo.Private}
	if hasName([]string{agentLogin}, login) {
		may = s.repo.Permissions
	}
	role := cmp.Or(onlyIf(may.Admin, "admin"), onlyIf(may.Push, "write"), onlyIf(may.Pull, "read"))
	return collaboratorReply{s.user(login), rolePermissions{may, may.Admin, may.Push}, role}
}

type listCollaboratorsArguments struct {
	repoArguments
	Affiliation string `json:"affiliation" enum:"outside,direct,all"`
	Permission  string `json:"permission" enum:"pull,triage,push,maintain,admin"`
	paging
}

var listCollaborators = defineList(kit.Spec{
	Name:        "github_list_collaborators",
	Description: "List the people who have access to a repository.",
	Routes:      routes("GET", "/collaborators"),
}, func(s scope, args listCollaboratorsArguments) (sequence[collaboratorReply], error) {
	nobody := args.Affiliation == "outside" || args.Permission == "maintain" || args.Permission == "admin"
	return rendered(sequenceOf(s.repo.Members).where(nobody, func(string) bool { return false }), s.collaborator), nil
})

type collaboratorArguments struct {
	repoArguments
	userArguments
}

var getCollaborator = define(kit.Spec{
	Name:        "github_get_collaborator",
	Description: "Find out whether someone has access to a repository: an empty success if so, 404 if not.",
	Routes:      routes("GET", "/collaborators/{username}"),
	Effect:      kit.Read,
	Status:      http.StatusNoContent,
}, func(s scope, args collaboratorArguments) (noContent, error) {
	if !hasName(s.repo.Members, args.Username) {
		return noContent{}, notFound()
	}
	return noContent{}, nil
})

type permissionReply struct {
	Permission string            `json:"permission"`
	RoleName   string            `json:"role_name"`
	User       collaboratorReply `json:"user"`
}

func (p permissionReply) IDs() []string { return p.User.IDs() }

var getCollaboratorPermission = define(kit.Spec{
	Name:        "github_get_collaborator_permission",
	Description: "Get what someone may do in a repository: admin, write, read or none.",
	Routes:      routes("GET", "/collaborators/{username}/permission"),
	Effect:      kit.Read,
}, func(s scope, args collaboratorArguments) (permissionReply, error) {
	who := s.collaborator(args.Username)
	return permissionReply{cmp.Or(who.RoleName, "none"), who.RoleName, who}, nil
})
