// Hooks use this file, so it imports nothing.

/** A YAML file that holds the status of the proposal beside it. */
export const isSidecar = (fileName: string): boolean =>
  /(?:^|[\\/])(?:kep|adr|rfc|proposal|metadata)\.ya?ml$/i.test(fileName);

/**
 * Whether `readSources` needs to see a file of this name, from a folder of ADRs. That includes READMEs and a
 * proposal's `kep.yaml`: only the whole set tells which of them are records.
 */
export const mayHoldAdr = (fileName: string): boolean =>
  /\.(?:mdx?|markdown|rst|adoc|asciidoc)$/i.test(fileName) || isSidecar(fileName);

/** Why something in a folder of ADRs is not read, if a person may expect it to be. Pictures and code need no reason. */
export function whyUnread(entry: { name: string; isSymbolicLink(): boolean }): string | null {
  // A link in a cloned folder could lead to any file on this machine.
  if (entry.isSymbolicLink()) return 'a symbolic link';
  const isDocument = /\.(?:txt|org|html?|docx?|odt|pdf|textile|(?:media)?wiki|tex|typ|ya?ml)$/i.test(entry.name);
  return isDocument && !isSidecar(entry.name) ? 'not Markdown, reStructuredText or AsciiDoc' : null;
}
