import { groupBy } from '@issueops/records';
import { isSidecar } from './file-names';
import { numberIn } from './mentions';
import { folded, verdictNamed } from './vocabulary';

/** Where a file stands among the others. */
export interface Place {
  /** What the ADR is called: the file's name without its ending, or the folder's name for a README in one of its own. */
  stem: string;
  /** The folder whose ADRs share one series of numbers. */
  series: string;
  /** The name of the folder that it is filed in, which may be a status. */
  group: string;
  /** The YAML file that holds its status. */
  sidecar?: string;
  /** `record`: its name says so. `other`: only its content can. Any other value is a reason to skip it. */
  kind: 'record' | 'other' | 'a template' | 'a README or index' | 'an attachment' | 'not a decision';
}

const README = /^_?(?:readme|index)(?:\.[\w-]+)?$/i;
const NOT_A_RECORD =
  /^_?(?:toc|summary|sidebar|changelog|contributing|license|faq|glossary|owners|code.of.conduct|claude|agents)(?:\.[\w-]+)?$/i;
/** A name that still has a placeholder for its number or date. */
const UNFILLED = /^(?:adr[-_ ]?)?(?:y{4}|n{3,}|x{3,})(?:-?mm-?dd)?(?:[-_ ](?:short[-_ ])?title\b.*)?$/i;
const TEMPLATE =
  /^_?(?:(?:m?adr|rfc|kep|decision|record|proposal|[nxymd0]+)[-_. ])*template(?:[-_](?:bare|minimal|short|long|full))*(?:\.[\w-]+)?$/i;

export const folderOf = (name: string): string => name.slice(0, Math.max(name.lastIndexOf('/'), 0));
const baseNameOf = (name: string): string => name.slice(name.lastIndexOf('/') + 1);
export const stemOf = (name: string): string =>
  baseNameOf(name).replace(/\.(?:mdx?|markdown|rst|adoc|asciidoc|txt)$/i, '');

const isNumbered = (stem: string): boolean => /^\d/.test(stem) || numberIn(stem).number !== undefined;
/** A year, a version or a chapter such as `09-decisions` groups ADRs, and is not one. */
const isProposalName = (name: string): boolean =>
  isNumbered(name) &&
  !/^(?:19|20)\d\d(?:-(?:\d\d|q\d))?$|^v\d|^\d+[-_. ](?:architecture[-_ ])?(?:adrs?|decisions|rfcs|proposals)$/i.test(
    name,
  );

/** The file that is the proposal, in a folder that holds one proposal and its attachments. */
function proposalIn(folder: string, names: string[]): string | undefined {
  const documents = names.filter((name) => !isSidecar(name));
  const readme = documents.find((name) => /^_?(?:readme|index)$/i.test(stemOf(name)));
  if (names.some(isSidecar) && documents.length === 1) return documents[0];
  const numbered = documents.filter((name) => isNumbered(stemOf(name)));
  if (names.some(isSidecar) && (!numbered.length || isProposalName(baseNameOf(folder)))) return readme;
  if (!isProposalName(baseNameOf(folder)) || numbered.length) return undefined;
  return readme ?? documents.find((name) => /^(?:adr|rfc|proposal|decision)$/i.test(stemOf(name)));
}

/** Reads the layout of a set of files from their names alone. */
export function placesOf(names: string[]): (name: string) => Place {
  const byFolder = groupBy(names, folderOf);
  const proposals = new Map([...byFolder].map(([folder, inside]) => [folder, proposalIn(folder, inside)]));
  return (name) => {
    const isProposal = proposals.get(folderOf(name)) === name;
    const path = isProposal ? folderOf(name) : name;
    const [stem, folder] = [stemOf(path) || stemOf(name), folderOf(path)];
    const group = baseNameOf(folder);
    const isStatusFolder = verdictNamed(folded(group)) ?? /^(?:archive|drafts|(?:19|20)\d\d)$/i.test(group);
    const sidecar = isProposal ? byFolder.get(path)?.find(isSidecar) : undefined;
    const place = { stem, group, sidecar, series: isStatusFolder ? folderOf(folder) : folder };
    if (TEMPLATE.test(stem) || UNFILLED.test(stem) || /^_?templates?$/i.test(group))
      return { ...place, kind: 'a template' };
    if (isProposal) return { ...place, kind: 'record' };
    if (README.test(stem)) return { ...place, kind: 'a README or index' };
    if (NOT_A_RECORD.test(stem)) return { ...place, kind: 'not a decision' };
    if (proposals.get(folder)) return { ...place, kind: 'an attachment' };
    return { ...place, kind: isNumbered(stem) ? 'record' : 'other' };
  };
}
