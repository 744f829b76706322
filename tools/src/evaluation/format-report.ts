import type { Report } from './evaluate';
import { share, type Tally } from './score';

const percent = (value: number | null): string => (value === null ? 'none' : `${(value * 100).toFixed(1)}%`);
const ratio = (part: number, whole: number): string =>
  `${share(part, whole)?.toFixed(2) ?? '   -'} (${part}/${whole})`.padEnd(14);

export function formatReport(report: Report, verbose: boolean): string {
  const width = Math.max(
    3,
    ...report.files.map(({ file }) => file.length),
    ...report.detectors.map(({ detector }) => detector.length),
  );
  const row = (name: string, { hits, drafts, found, labels }: Tally): string =>
    `${name.padEnd(width)}  precision ${ratio(hits, drafts)} recall ${ratio(found, labels)}`.trimEnd();
  const { quotes, bytes } = report.digest;
  return [
    `The digest holds ${percent(quotes)} of the labelled quotes in ${percent(bytes)} of the bytes.`,
    '',
    ...report.files.flatMap((score) => [
      row(score.file, score),
      ...(verbose ? score.misses.map((text) => `  missed: ${text}`) : []),
      ...(verbose ? score.falseHits.map((text) => `  false hit: ${text}`) : []),
    ]),
    row('All', report),
    ...(report.detectors.length > 0 ? ['', 'By detector:'] : []),
    ...report.detectors.map(({ detector, hits, drafts }) =>
      `${detector.padEnd(width)}  precision ${ratio(hits, drafts)}`.trimEnd(),
    ),
    ...(report.dollars > 0 ? ['', `It cost $${report.dollars.toFixed(4)}.`] : []),
  ].join('\n');
}
