import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

async function compiled(root: string, entry: string): Promise<{ code: string; packages: string[] }> {
  const { outputFiles, metafile } = await build({
    write: false,
    absWorkingDir: root,
    entryPoints: [`apps/page/src/${entry}`],
    bundle: true,
    minify: true,
    metafile: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    logLevel: 'warning',
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const packages = inputs.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return { code: outputFiles.map(({ text }) => text).join(''), packages: [...new Set(packages)].sort() };
}

function licenceNotice(root: string, name: string): string {
  const licence = readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8');
  // The page's policy holds the script's hash, which a browser takes after it has turned CRLF into LF.
  return `/*! ${name}\n\n${licence.replaceAll('\r', '').replaceAll('*/', '* /').trim()}\n*/\n`;
}

/** The exported page's script and stylesheet, as constants for the CLI's build. */
export async function pageConstants(root: string): Promise<Record<string, string>> {
  const [script, style] = await Promise.all([compiled(root, 'main.ts'), compiled(root, 'page.css')]);
  const notices = script.packages.map((name) => licenceNotice(root, name)).join('');
  // After `<!--` and `<script`, HTML would pass over the element's end tag. Both occur in strings and patterns.
  const code = script.code.replaceAll('<!--', String.raw`<!\x2d-`);
  return { ISSUEOPS_PAGE_SCRIPT: JSON.stringify(notices + code), ISSUEOPS_PAGE_STYLE: JSON.stringify(style.code) };
}
