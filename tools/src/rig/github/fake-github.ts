import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { errorReply, type Call, type Reply } from './exchange';
import { applyFault, takeFault, type Fault, type FaultRule } from './faults';
import { githubSchema } from './graphql';
import { FakeRepository, type RepositoryOptions } from './repository';
import { answer } from './routes';
import { DEFAULT_USERS, type FakeProject, type FakeUser, type Site } from './state';
import { conditional, deliver } from './wire';

export interface LoggedRequest {
  method: string;
  /** Without `/api/v3` and the query. */
  path: string;
  query: Record<string, string>;
  body: Record<string, unknown>;
  login: string | null;
  /** Null while there is no answer. */
  status: number | null;
}

/** Runs before each request is served. It may wait, and may return a Fault. */
export type RequestHook =
  | ((request: LoggedRequest) => Fault | undefined | Promise<Fault | undefined>)
  | ((request: LoggedRequest) => void | Promise<void>);

export interface GitHubOptions extends RepositoryOptions {
  /** The default repository, `acme/shop` unless named. */
  repository?: string;
  /** The host in web addresses, github.com unless named. */
  host?: string;
  /** In addition to alice (owner), bob (collaborator), mallory (outsider) and github-actions[bot]. */
  users?: FakeUser[];
  /** The server's clock, in epoch milliseconds. */
  now?: () => number;
  onRequest?: RequestHook;
  /** Refuse what the proxy of a Claude Code cloud session refuses. */
  cloudProxy?: boolean;
}

const HOURLY_LIMIT = 5000;

/** A GitHub on loopback. It is also its own default repository, so `github.addIssue()` adds one there. */
export class FakeGitHub extends FakeRepository {
  readonly requests: LoggedRequest[] = [];
  onRequest: RequestHook | undefined;
  /** Reported in a header, and lowered by every reply but a 304. Only a fault enforces a limit. */
  rateLimitRemaining = HOURLY_LIMIT;
  /** Reported in a header, in epoch seconds. */
  rateLimitReset = Math.floor(Date.now() / 1000) + 3600;
  /** The API's address. It stays the same after `close()`, when it refuses connections. */
  url = '';
  private readonly repositories: FakeRepository[] = [this];
  private rules: FaultRule[] = [];
  private readonly server = createServer((request, response) => {
    this.handle(request, response).catch((error: unknown) => {
      deliver(response, { reply: errorReply(500, `The fake failed: ${String(error)}`) });
    });
  });

  constructor(options: GitHubOptions) {
    const {
      repository = 'acme/shop',
      host = 'github.com',
      users = [],
      now = Date.now,
      onRequest,
      cloudProxy = false,
      ...rest
    } = options;
    let lastId = 1000;
    const site: Site = {
      host,
      cloudProxy,
      users: new Map([...DEFAULT_USERS, ...users].map((user) => [user.login, { ...user }])),
      projects: [],
      nextId: () => ++lastId,
      now: () => new Date(now()).toISOString().replace(/\.\d+/, ''),
    };
    super(site, repository, rest);
    this.onRequest = onRequest;
  }

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  addRepository(name: string, options?: RepositoryOptions): FakeRepository {
    const repository = new FakeRepository(this.site, name, options);
    this.repositories.push(repository);
    return repository;
  }

  /** By default acme's project 1. An owner who is no user is an organization. */
  addProject(fields: Partial<FakeProject> = {}): FakeProject {
    // Built here, because it takes so long that a hook would miss its deadline.
    githubSchema();
    const project = { owner: 'acme', number: 1, columns: ['Todo', 'In Progress', 'Done'], items: [], ...fields };
    this.site.projects.push(project);
    return project;
  }

  addUser(user: FakeUser): void {
    this.site.users.set(user.login, user);
  }

  token(login = 'alice'): string {
    if (!this.site.users.has(login)) throw new Error(`There is no user ${login}. Add one with addUser.`);
    return `fake-token-of-${login}`;
  }

  env(login = 'alice'): { GITHUB_API_URL: string; GH_TOKEN: string } {
    return { GITHUB_API_URL: this.url, GH_TOKEN: this.token(login) };
  }

  fail(rule: FaultRule): void {
    this.rules.push({ ...rule });
  }

  /** Drops the rules given to `fail`. */
  heal(): void {
    this.rules = [];
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`);
    const prefix = url.pathname.startsWith('/api/v3/') ? '/api/v3' : '';
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, '');
    const login = [...this.site.users.keys()].find((user) => this.token(user) === token) ?? null;
    const method = request.method ?? 'GET';
    const path = url.pathname.slice(prefix.length);
    const body = JSON.parse((await text(request)) || '{}') as Call['body'];
    const call: Call = { method, path, body, login, query: url.searchParams, api: url.origin + prefix };
    const logged: LoggedRequest = { method, path, body, login, query: Object.fromEntries(call.query), status: null };
    this.requests.push(logged);

    const serve = (): Reply =>
      token && !login ? errorReply(401, 'Bad credentials') : conditional(request, answer(call, this.repositories));
    const fault = (await this.onRequest?.(logged)) ?? takeFault(this.rules, method, path);
    const delivery = await applyFault(fault, method, serve);
    if (typeof delivery === 'object') {
      logged.status = delivery.reply.status;
      // Never 0, which would make any 403 look like a rate limit.
      if (logged.status !== 304) this.rateLimitRemaining = Math.max(1, this.rateLimitRemaining - 1);
      response.setHeader('x-ratelimit-remaining', this.rateLimitRemaining);
      response.setHeader('x-ratelimit-limit', HOURLY_LIMIT);
      response.setHeader('x-ratelimit-reset', this.rateLimitReset);
      const scopes = this.site.users.get(login ?? '')?.scopes;
      if (scopes) response.setHeader('x-oauth-scopes', scopes.join(', '));
      response.setHeader('date', new Date(this.site.now()).toUTCString());
    }
    deliver(response, delivery);
  }
}

export function startGitHub(options: GitHubOptions = {}): Promise<FakeGitHub> {
  return new FakeGitHub(options).listen();
}
