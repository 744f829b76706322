import { clip } from '@issueops/records';
import { dateTextIn } from '../dates';
import { documentOf } from './document';
import { looseFields, yamlFields } from './front-matter';
import type { Place } from './layout';
import { isLogName, logOf } from './log';
import { numberIn } from './mentions';
import type { Outline } from './outline';
import { type Adr, readAdr } from './read-adr';
import { folded } from './vocabulary';

/** An ADR, and what tells it from the others. */
export interface PlacedAdr extends Adr, Place {
  /** The name of its file. */
  name: string;
  prefix?: string;
  number?: number;
  /** For an entry of a log: unique in its file, and the same after an edit or after entries are added above it. */
  key?: string;
}

export interface AdrFile {
  adrs: PlacedAdr[];
  remarks: string[];
}

/** The ADRs of one file: one, or many if it is a log. `sidecar` is the text of the YAML file beside it. */
export function readAdrFile(name: string, outline: Outline, place: Place, sidecar?: string): AdrFile {
  const log = place.sidecar ? undefined : logOf(outline, place.stem);
  if (!log) {
    const beside = sidecar === undefined ? {} : (yamlFields(sidecar) ?? looseFields(sidecar));
    const document = documentOf({ ...outline, frontMatter: { ...beside, ...outline.frontMatter } });
    const adr = readAdr(document, place.stem, place.group);
    const [inName, inTitle] = [numberIn(place.stem), numberIn(adr.title)];
    const id = { prefix: inName.prefix ?? inTitle.prefix, number: inName.number ?? inTitle.number };
    const isUnsplit = place.kind === 'other' && isLogName(place.stem);
    const remarks = isUnsplit
      ? ['It was read as one decision. If it holds several, give each a numbered heading.']
      : [];
    return { adrs: [{ ...adr, ...place, ...id, name }], remarks };
  }
  const seen = new Map<string, number>();
  const adrs = log.entries.map(({ document, group }): PlacedAdr => {
    const adr = readAdr(document, '', group);
    // A title that is struck out, or marked as in "(superseded)", is still the same entry.
    const title = folded(adr.title).replace(/[~*_`]/g, '');
    const date = dateTextIn(title);
    const id = date && title.indexOf(date) < 2 ? {} : numberIn(title);
    const words = title.replace(/[[(][^()[\]]*[\])]$/, '').match(/[\p{L}\d]+/gu) ?? [];
    const key = id.number === undefined ? words.join(' ') : `${id.prefix ?? ''}${id.number}`;
    const earlier = seen.get(key) ?? 0;
    seen.set(key, earlier + 1);
    return { ...adr, ...place, ...id, name, key: earlier ? `${key} #${earlier}` : key };
  });
  const leftOut = log.leftOut.map((label) => `"${clip(label, 40)}"`).join(', ');
  const isGuess = adrs.every(({ number, looksLikeAdr }) => number === undefined && !looksLikeAdr);
  return {
    adrs,
    remarks: [
      ...(isGuess ? [`It was read as a log of ${adrs.length} decisions.`] : []),
      ...(leftOut ? [`These headings were left out, as they are not decisions: ${clip(leftOut, 300)}.`] : []),
    ],
  };
}
