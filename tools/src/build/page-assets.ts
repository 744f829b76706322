import { build } from 'esbuild';

async function compiled(root: string, entry: string): Promise<string> {
  const { outputFiles } = await build({
    write: false,
    absWorkingDir: root,
    entryPoints: [`apps/page/src/${entry}`],
    bundle: true,
    minify: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    logLevel: 'warning',
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** The exported page's script and stylesheet, as constants for the CLI's build. */
export async function pageConstants(root: string): Promise<Record<string, string>> {
  return {
    ISSUEOPS_PAGE_SCRIPT: JSON.stringify(await compiled(root, 'main.ts')),
    ISSUEOPS_PAGE_STYLE: JSON.stringify(await compiled(root, 'page.css')),
  };
}
