// Reads the twin's GraphQL schema by introspection, and holds every part of it to GitHub's published one.
import assert from "node:assert/strict";
import { schema as published } from "@octokit/graphql-schema";
import { Octokit } from "@octokit/rest";
import { buildClientSchema, getIntrospectionQuery, isRequiredArgument, validateSchema } from "graphql";

const { GITHUB_API_URL: baseUrl, GITHUB_TOKEN: auth } = process.env;
assert.match(baseUrl, /^http:\/\/127\.0\.0\.1:/);
const ours = buildClientSchema(await new Octokit({ baseUrl, auth }).graphql(getIntrospectionQuery()));
const theirs = buildClientSchema(published.json);
assert.deepEqual(validateSchema(ours), []);

const partsOf = (item) => [
  ...Object.values(item.getFields?.() ?? {}),
  ...(item.args ?? []),
  ...(item.getValues?.() ?? []),
];
const relativesOf = (type) => [...(type.getInterfaces?.() ?? []), ...(type.getTypes?.() ?? [])].map(String);
const describe = (item) => `${item.constructor.name} ${item.type} = ${JSON.stringify(item.defaultValue)}`;

// differences lists how a type, field, argument or enum value is not a part of GitHub's.
function differences(path, own, real) {
  if (!real) return [`GitHub has no ${path}`];
  if (describe(own) !== describe(real)) return [`${path} is ${describe(own)}, not ${describe(real)}`];
  const find = (item, name) => partsOf(item).find((part) => part.name === name);
  const takenAsInput = real.args ?? (real.constructor.name === "GraphQLInputObjectType" ? partsOf(real) : []);
  return [
    ...relativesOf(own).filter((name) => !relativesOf(real).includes(name)).map((name) => `${path} is no relative of ${name}`),
    ...takenAsInput.filter((part) => isRequiredArgument(part) && !find(own, part.name)).map((part) => `${path} needs ${part.name}`),
    ...partsOf(own).flatMap((part) => differences(`${path}.${part.name}`, part, find(real, part.name))),
  ];
}

const types = Object.values(ours.getTypeMap()).filter((type) => !type.name.startsWith("__"));
assert.deepEqual(types.flatMap((type) => differences(type.name, type, theirs.getType(type.name))), []);
assert.ok(types.length > 200, `only ${types.length} types`);
assert.ok(differences("Issue", ours.getType("Issue"), theirs.getType("PullRequest")).length > 0);
console.log(types.length, "types,", types.flatMap((type) => Object.keys(type.getFields?.() ?? {})).length, "fields");
