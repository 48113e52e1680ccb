package scenarios

// ProjectFiles are the names that a project's own file may have. It may lie among scenarios, and is none.
var ProjectFiles = []string{"twincheck.yaml", "twincheck.yml"}
