// Every query is validated and executed against GitHub's published schema, so one that GitHub would reject fails here.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as GraphQL from 'graphql';
import { WORKSPACE_ROOT } from '../locations';
import type { Call, Reply, RepositoryCall } from './exchange';
import { reviewPayloads } from './payloads';
import type { FakeRepository } from './repository';
import { isApp, sameName, type FakeProject, type Site } from './state';

/** Loaded on first need, since most tests send no query. */
const engine = (): typeof GraphQL => createRequire(__filename)('graphql') as typeof GraphQL;
let schema: GraphQL.GraphQLSchema | undefined;

export function githubSchema(): GraphQL.GraphQLSchema {
  const path = join(WORKSPACE_ROOT, 'node_modules/@octokit/graphql-schema/schema.graphql');
  return (schema ??= engine().buildSchema(readFileSync(path, 'utf8'), { assumeValid: true, noLocation: true }));
}

function fail(type: string, message: string): never {
  throw new (engine().GraphQLError)(message, { extensions: { type } });
}

type Item = FakeProject['items'][number];

function contentOf({ number, repository: name }: Item, all: FakeRepository[]) {
  const repository = name ? all.find((each) => each.hasName(name)) : all[0];
  return { repository, issue: number ? repository?.issue(number) : undefined };
}

/** Knows `is:issue`, `is:open` and `status:"…"`, and refuses other terms so that none goes untested. */
function passes(item: Item, query: string, all: FakeRepository[]): boolean {
  const { issue } = contentOf(item, all);
  return (query.match(/(?:[^\s"]|"[^"]*")+/g) ?? []).every((term) => {
    if (term === 'is:issue') return !issue?.head;
    if (term === 'is:open') return issue?.state !== 'closed';
    const status = /^status:"(.*)"$/.exec(term)?.[1] ?? fail('UNPROCESSABLE', `The fake cannot filter by ${term}.`);
    return sameName(item.status ?? '', status);
  });
}

function itemNode(item: Item, all: FakeRepository[]): object {
  const { repository, issue } = contentOf(item, all);
  const { status } = item;
  return {
    fieldValueByName: (field: { name: string }) =>
      field.name === 'Status' && status ? { __typename: 'ProjectV2ItemFieldSingleSelectValue', name: status } : null,
    content: issue
      ? { ...issue, __typename: issue.head ? 'PullRequest' : 'Issue', state: issue.state.toUpperCase(), repository }
      : { __typename: 'DraftIssue', title: 'A draft' },
  };
}

function projectNode({ columns, items: all }: FakeProject, repositories: FakeRepository[]): object {
  return {
    field: ({ name }: { name: string }) =>
      name === 'Status' && columns.length
        ? { __typename: 'ProjectV2SingleSelectField', options: columns.map((column) => ({ name: column })) }
        : fail('NOT_FOUND', `There is no field named ${name}.`),
    items: ({ first, after, query }: { first?: number; after?: string | null; query?: string | null }) => {
      if (!first || first > 100) fail('EXCESSIVE_PAGINATION', 'Ask for the first 1 to 100 items.');
      const items = all.filter((item) => passes(item, query ?? '', repositories));
      const start = after ? Number(atob(after)) : 0;
      return {
        nodes: items.slice(start, start + first).map((item) => itemNode(item, repositories)),
        pageInfo: { hasNextPage: start + first < items.length, endCursor: btoa(String(start + first)) },
      };
    },
  };
}

function pullRequestNode(call: RepositoryCall, number: number): object {
  const pull = call.repository.issuesAndPullRequests().find((each) => each.head && each.number === number);
  const all = reviewPayloads(call, pull ?? fail('NOT_FOUND', `There is no pull request ${number}.`));
  const nodes = all.map(({ html_url, body, state, submitted_at, author_association, user }) => ({
    ...{ url: html_url, body, state, submittedAt: submitted_at, authorAssociation: author_association },
    isMinimized: false,
    author: user && { __typename: user.type, login: user.login.replace(/\[bot\]$/, '') },
  }));
  return {
    reviews: ({ first }: { first?: number }) => {
      if (!first || first > 100) fail('EXCESSIVE_PAGINATION', 'Ask for the first 1 to 100 reviews.');
      return { nodes: nodes.slice(0, first), pageInfo: { hasNextPage: first < nodes.length } };
    },
  };
}

function rootNode(call: Call, site: Site, repositories: FakeRepository[]): object {
  const viewer = call.login ?? '';
  return {
    viewer: { login: viewer },
    repository: ({ owner, name }: { owner: string; name: string }) => {
      const repository =
        repositories.find((each) => each.hasName(`${owner}/${name}`) && each.permission(viewer) !== 'none') ??
        fail('NOT_FOUND', `There is no repository ${owner}/${name}.`);
      const pullRequest = ({ number }: { number: number }) => pullRequestNode({ ...call, repository }, number);
      return { id: repository.id, pullRequest };
    },
    repositoryOwner: ({ login }: { login: string }) => {
      const owned = site.projects.filter(({ owner }) => sameName(owner, login));
      if (!owned.length && !site.users.has(login)) return null;
      return {
        __typename: site.users.has(login) ? 'User' : 'Organization',
        projectV2: ({ number }: { number: number }) => {
          if (isApp(viewer)) fail('FORBIDDEN', 'Resource not accessible by integration');
          const project = owned.find((each) => each.number === number);
          return project ? projectNode(project, repositories) : fail('NOT_FOUND', `There is no project ${number}.`);
        },
      };
    },
  };
}

export function graphql(call: Call, repositories: FakeRepository[]): Reply {
  const { body, login } = call;
  const [{ site }] = repositories as [FakeRepository];
  const source = String(body.query);
  // Scopes are checked against the query's text, before any of it runs.
  if (site.users.get(login ?? '')?.readsProjects === false && source.includes('projectV2')) {
    return { status: 200, body: { errors: [{ type: 'INSUFFICIENT_SCOPES', message: 'This needs read:project.' }] } };
  }
  const { data, errors } = engine().graphqlSync({
    schema: githubSchema(),
    source,
    rootValue: rootNode(call, site, repositories),
    variableValues: body.variables as Record<string, unknown> | undefined,
  });
  const typed = errors?.map(({ message, path, extensions }) => ({ type: extensions.type, path, message }));
  return { status: 200, body: { data, errors: typed } };
}
