import { oneLine } from '@issueops/records';
import type { MarkedToken } from 'marked';
import { plainText, withoutLinks } from './markdown';
import { type Section, sectionsBelow } from './outline';
import { folded, type Role } from './vocabulary';

interface Option {
  /** What the decision would call it. */
  name: string;
  text: string;
}

const MAX_OPTIONS = 200;
const ARGUMENT =
  /^\W*(?:(?:pros?|cons?|good|bad|neutral|advantages|disadvantages|comparison|summary)\W*(?:$|[:,])|pros and cons|(?:none|n\/a)\b)/i;
const MARKED_CHOSEN =
  /[([*|:–—-] ?(?:chosen|selected|accepted|preferred|adopted|採用)(?: option)?(?:[)\]*.;]|$)|^\W*(?:chosen|selected):|^✅|✅$/i;
const CHOSEN =
  /(?:chosen|selected)\s+(?:option|alternative)\W{0,4}?[:\s][\s*]{0,6}((?:["“][^"”\n]{1,300}["”])?[^]{0,400}?)(?:,?\s+because|\n\n|$)/i;
const CONTRAST =
  /\b(?:not|no|instead|rather|over|from|than|without|replac|drop|remov|stop|avoid|retir|reject|vs|against|ruled? out|discard|considered|evaluated)/i;
/** A sentence that only says what an option is like, as "Kafka is too much to run" does. */
const DESCRIPTION =
  /^(?!\W*(?:we|our|(?:the )?(?:decision|choice|team))\b).*\b(?:is|was|are|were|has|does|would|lacks|can|cannot)(?:n't)?\b/i;
const IS_CHOSEN =
  /\b(?:is|was|are|were|been|be) (?:the |our )?(?:chosen|selected|preferred|adopted|accepted|used|best|choice|winner)|^\W*(?:use|adopt|keep|go with)\b/i;
const CONCESSION = /^\W*(?:although|though|while|despite)\b[^,]*,/i;
const OPTION_ID = /\b(?:option|alternative) ([a-z]|\d+)\b/gi;

/** Words with a space on each side, so that "Go" is not found in "Google". */
const wordsOf = (text: string): string =>
  ` ${
    folded(withoutLinks(plainText(text)))
      .match(/[\p{L}\d+#]+/gu)
      ?.join(' ') ?? ''
  } `;

const optionOf = (text: string): Option => ({ name: text, text: oneLine(text) });

function optionsInBlocks(blocks: MarkedToken[]): Option[] {
  const named = blocks.filter(({ type, raw }) => type === 'paragraph' && /^(?:\*\*|__|option \w+[:.])/i.test(raw));
  const paragraphs = named.filter(({ raw }) => !ARGUMENT.test(raw)).map(({ raw }) => optionOf(raw));
  // The lists between such paragraphs are their pros and cons.
  if (paragraphs.length && named[0] === blocks.find((block) => named[0] === block || /list|table/.test(block.type)))
    return paragraphs;
  return blocks.flatMap((block) => {
    if (block.type === 'list') return block.items.map(({ text }) => optionOf(text));
    // A comparison has the options across the top.
    if (block.type !== 'table' || /^\W*(?:$|criteri|feature|aspect)/i.test(block.header[0]?.text ?? '')) return [];
    return block.rows.map((row) => {
      const [name = '', ...notes] = row.map(({ text }) => text).filter((text) => !/^\d*$/.test(text));
      return { name, text: notes.length ? `${name}: ${notes.join('; ')}` : name };
    });
  });
}

function optionsUnder(sections: Section[], role: Role): Option[] {
  const at = sections.findIndex((section) => section.role === role);
  const section = sections[at];
  if (!section) return [];
  const below = sectionsBelow(sections, at);
  const headed = below
    .filter((each) => each.level === below[0]?.level && !each.role && !ARGUMENT.test(each.label))
    .map(({ heading, blocks }) => {
      const first = blocks.find(({ type }) => type !== 'space');
      const isReason = first?.type === 'paragraph' && !ARGUMENT.test(first.raw);
      return { name: heading, text: oneLine(isReason ? `${heading}: ${first.raw}` : heading) };
    });
  const listed = optionsInBlocks(section.blocks);
  const [only, ...others] = section.blocks.filter(({ type }) => type !== 'space');
  // As in `Rejected: Kafka, which is too much to run.`
  const isSentence =
    role === 'rejected' && only?.type === 'paragraph' && !others.length && /^rejected/i.test(section.label);
  const options = listed.length ? listed : headed.length || !isSentence ? headed : [optionOf(only.raw)];
  return options.slice(0, MAX_OPTIONS);
}

/** An option's name without its number or explanation. */
const shortName = ({ name }: Option): string =>
  wordsOf(
    withoutLinks(plainText(name))
      .replace(/^(?:(?:option|alternative) \w+|\d+|[a-z])\s*[-–—:.)]\s*/i, '')
      .split(/[:.,]\s|\s[-–—(]/)[0] ?? '',
  );

function namedIn(text: string, options: Option[]): Option[] {
  const words = wordsOf(text);
  const idsIn = (each: string) => [...each.matchAll(OPTION_ID)].map(([, id]) => id);
  const ids = idsIn(words);
  const whole = options.map((option) => ({ option, name: wordsOf(option.name), short: shortName(option) }));
  const contained = whole.filter(({ short }) => short.trim() && words.includes(short));
  const containing = whole.filter(({ name }) => words.trim() && name.includes(words));
  const attempts = [
    whole.filter(({ name }) => name.replaceAll(' ', '') === words.replaceAll(' ', '')),
    whole.filter(({ name }, at) => ids.includes(idsIn(name)[0] ?? String(at + 1))),
    containing.length === 1 ? containing : [],
    // "Postgres" is not chosen by "Postgres with a cache".
    contained.filter(({ short }) => !contained.some((other) => other.short !== short && other.short.includes(short))),
  ];
  return attempts.find((found) => found.length)?.map(({ option }) => option) ?? [];
}

function chosenAmong(options: Option[], title: string, decision: string): Option[] {
  if (!options.length) return [];
  const stated = CHOSEN.exec(decision)?.[1];
  const quotes = [...(stated ?? '').matchAll(/["“]([^"”]+)["”]/g)].flatMap(([, name = '']) => namedIn(name, options));
  const found = quotes.length || !stated ? quotes : namedIn(stated, options);
  const chosen = [
    ...found,
    ...options.filter(({ name, text }) => MARKED_CHOSEN.test(name) || MARKED_CHOSEN.test(text)),
  ];
  if (chosen.length || stated) return chosen;
  const opening =
    decision
      .slice(0, 400)
      .split(/\.\s|\n\n/)
      .map(
        (sentence) =>
          oneLine(sentence)
            .replace(CONCESSION, '')
            .split(/\b(?:because|since|which|as it)\b/)[0] ?? '',
      )
      .find((sentence) => !DESCRIPTION.test(sentence) || IS_CHOSEN.test(sentence)) ?? '';
  const said = [opening, title].map((text) => namedIn(text.split(CONTRAST)[0] ?? '', options));
  return said.find((each) => each.length === 1) ?? [];
}

/** Options count as rejected only where the text says which one was chosen, or lists them as alternatives. */
export function alternativesOf(sections: Section[], title: string, decision: string): string[] {
  const opening = decision.slice(0, 10_000);
  for (const role of ['options', 'rejected'] as const) {
    const options = optionsUnder(sections, role);
    const chosen = chosenAmong(options, role === 'options' ? '' : title, opening);
    if (chosen.length || (role === 'rejected' && options.length))
      return options
        .filter((option) => !chosen.includes(option) && !ARGUMENT.test(option.text))
        .map(({ text }) => text);
  }
  const neglected =
    /we (?:have )?decided .{1,400}?\b(?:neglected|and against|and not) (.{1,400}?)[,;]? (?:to achieve|accepting)\b/i;
  return neglected.exec(oneLine(opening.replace(/[*_]{2}|^[->*] /gm, '')))?.slice(1) ?? [];
}
