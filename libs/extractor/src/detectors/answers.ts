import { type Answer, isChosen } from '../transcript/events';
import { answeredQuestion } from './answered-question';
import { decision, isStatement } from './cues';
import type { Detector, DetectorContext } from './detector';
import { pointsOutside } from './self-contained';
import { sentenceOf } from './sentences';

/** The options of the questions that issueops itself asks. */
const OUR_OPTION = /^(?:this issue|all issues|discard|abort|#\d+\b.*)$/i;
const DECORATION = /\s?\(recommended\)|^(?:(?:option|approach) [a-e1-5]\b[\s.):—–-]*|[a-e][.):] )/gi;

function format({ label, description }: Answer['options'][number]): string {
  const name = label.replace(DECORATION, '');
  return name && description && description !== label ? `${name} (${description})` : name || description;
}

/** An answer to AskUserQuestion, with the options that it turned down. */
export function answers({ mask }: DetectorContext): Detector {
  return {
    see(event) {
      if (event.kind !== 'answer' || event.text.trim() === '') return [];
      const { question, options, text, notes } = event;
      if (options.some(({ label }) => OUR_OPTION.test(label))) return [];
      const chosen = options.filter(({ label }) => isChosen(event, label));
      const typed = sentenceOf(text);
      if (chosen.length === 0 && (!isStatement(typed) || pointsOutside(typed, true))) return [];

      const what = answeredQuestion(question, chosen.map(format).join(', ') || text, options.map(format));
      if (!what) return [];
      // A free-text answer may include one of the options, so none counts as rejected.
      const rejected = chosen.length === 0 ? [] : options.filter((option) => !chosen.includes(option));
      const content = decision(mask(what), mask(notes), rejected.map(format).map(mask));
      return [{ content, at: event, quote: mask(text) }];
    },
  };
}
