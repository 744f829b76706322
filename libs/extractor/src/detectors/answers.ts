import { isChosen } from '../transcript/events';
import type { Detector, DetectorContext } from './detector';
import { decision, isStatement } from './cues';
import { sentenceOf } from './sentences';

/** The options of the questions that issueops itself asks. */
const OUR_OPTION = /^(?:this issue|all issues|discard|abort|#\d+\b.*)$/i;
const GO_AHEAD =
  /^(?:yes|no|ok|proceed|continue|go ahead|cancel|skip|stop|wait|not (?:now|yet)|looks (?:good|right)|approve|done|はい|いいえ|続行|네|예|아니요)(?![a-z])/i;
const ABOUT_THE_SESSION =
  /\b(?:proceed|continue|go ahead|ready to|look (?:good|right)|which issue|(?:do|work on) (?:next|first)|(?:commit|push) (?:this|these|now))\b|進めて|続けて|진행할까/i;
const RECOMMENDED = /\s?\(recommended\)/i;

/** An answer to AskUserQuestion, with the options that it turned down. */
export function answers({ mask }: DetectorContext): Detector {
  return {
    see(event) {
      if (event.kind !== 'answer' || event.text.trim() === '') return [];
      const { question, options, text, notes } = event;
      if (options.some(({ label }) => OUR_OPTION.test(label))) return [];
      const isYesOrNo = options.length === 0 || options.some(({ label }) => GO_AHEAD.test(label));
      if (isYesOrNo && ABOUT_THE_SESSION.test(question)) return [];
      const chosen = options.filter(({ label }) => isChosen(event, label));
      if (chosen.length === 0 && !isStatement(sentenceOf(text))) return [];

      const format = ({ label, description }: (typeof options)[number]): string =>
        label.replace(RECOMMENDED, '') + (description && description !== label ? ` (${description})` : '');
      const what = `${question} ${chosen.map(format).join(', ') || text}`;
      // A free-text answer may include one of the options, so none counts as rejected.
      const rejected = chosen.length === 0 ? [] : options.filter((option) => !chosen.includes(option));
      const alternatives = rejected.map((option) => mask(format(option)));
      const content = decision(mask(what), mask(notes), alternatives);
      return [{ content, at: event, quote: mask(text) }];
    },
  };
}
