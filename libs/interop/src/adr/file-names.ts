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
