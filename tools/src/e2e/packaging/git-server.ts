import { spawn } from 'node:child_process';
import type { RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Env } from '../../rig';

/** Serves the repositories in `root` through `git http-backend`, which is a CGI program. */
export function serveGit(root: string, env: Env): RequestListener {
  return (request, response) => {
    const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
    const backend = spawn('git', ['http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        ...env,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin).on('error', () => undefined);
    void buffer(backend.stdout).then((output) => {
      const end = output.indexOf('\r\n\r\n');
      const lines = output.subarray(0, end).toString().split('\r\n');
      const { Status = '200', ...headers } = Object.fromEntries(
        lines.map((line) => line.split(': ') as [string, string]),
      );
      response.writeHead(parseInt(Status), headers).end(output.subarray(end + 4));
    });
  };
}
