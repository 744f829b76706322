import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/** An import that makes one file or folder depend on one of its siblings. */
export interface Edge {
  from: string;
  to: string;
  importer: string;
  imported: string;
}

/** Parses the whole file, because `preProcessFile` loses its place after a regular expression with a backtick. */
function specifiersIn(file: string): string[] {
  const specifiers: string[] = [];
  function visit(node: ts.Node): void {
    let specifier: ts.Node | undefined;
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) specifier = node.moduleSpecifier;
    else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) specifier = node.argument.literal;
    else if (ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText(source)))
      specifier = node.arguments[0];
    if (specifier && ts.isStringLiteralLike(specifier)) specifiers.push(specifier.text);
    ts.forEachChild(node, visit);
  }
  const source = ts.createSourceFile(file, ts.sys.readFile(file) ?? '', ts.ScriptTarget.Latest);
  visit(source);
  return specifiers;
}

function importsOf(file: string): string[] {
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, allowJs: true };
  return specifiersIn(file)
    .filter((specifier) => specifier.startsWith('.'))
    .flatMap(
      (specifier) => ts.resolveModuleName(specifier, file, options, ts.sys).resolvedModule?.resolvedFileName ?? [],
    );
}

/** The two siblings are where the two paths part. */
function edgeOf(importer: string, imported: string): Edge {
  let [from, to] = [importer, imported];
  const depth = (path: string): number => path.split(sep).length;
  while (dirname(from) !== dirname(to)) {
    if (depth(from) > depth(to)) from = dirname(from);
    else to = dirname(to);
  }
  return { from, to, importer, imported };
}

function reachableFrom(start: string, edges: Edge[]): Set<string> {
  const reached = new Set([start]);
  for (const node of reached) for (const { from, to } of edges) if (from === node) reached.add(to);
  return reached;
}

/**
 * Finds each group of sibling files and folders that import one another, at any depth, and returns the imports within
 * it. Specs are left out. Imports between projects are left to Nx's boundary rule.
 */
export function findCycles(root: string, folders: string[]): Edge[][] {
  const edges = folders
    .flatMap((folder) => ts.sys.readDirectory(join(root, folder), ['.ts', '.js'], ['**/dist', '**/*.spec.ts']))
    .flatMap((file) => importsOf(file).map((imported) => edgeOf(relative(root, file), relative(root, imported))));

  const groups = new Map<string, Edge[]>();
  for (const edge of edges) {
    const reached = reachableFrom(edge.to, edges);
    if (!reached.has(edge.from)) continue;
    // All members of a group reach the same set, and no other group reaches exactly that set.
    const key = [...reached].sort().join();
    groups.set(key, [...(groups.get(key) ?? []), edge]);
  }
  return [...groups.values()];
}
