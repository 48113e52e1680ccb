// A Probot app as its template writes one. It knows nothing of twincheck.
export default (app) => {
  app.on("pull_request.opened", async (context) => {
    const config = await context.config("greeter.yml", { greeting: "Thanks" });
    await context.octokit.rest.issues.createComment(context.issue({ body: `${config.greeting} for the pull request!` }));
  });
};
