import { decision, reasonFor, withdraws } from './cues';
import type { Detector, DetectorContext } from './detector';
import { namesItsChoice } from './names-its-choice';
import { ownSentences } from './sentences';

/** Only the past tense: "I'll use" is how Claude narrates its next tool call. */
const CHOSE =
  /\bI(?:['’]ve| have)? (?:chose|chosen|went with|opted (?:for|to)|decided)\b|に決めました|を採用しました|기로 (?:했|결정)/;

/** A choice that Claude reports having made, with its reason, where the user made none. */
export function claudeChoices({ mask }: DetectorContext): Detector {
  return {
    see(event, { settled }) {
      if (settled || event.kind !== 'prose' || !CHOSE.test(event.text)) return [];
      const sentences = ownSentences(mask(event.text), 'assistant');
      const said = sentences.find((one) => CHOSE.test(one.text) && namesItsChoice(one));
      if (!said || sentences.slice(sentences.indexOf(said) + 1).some(withdraws)) return [];
      const why = reasonFor(said, sentences);
      return why ? [{ content: decision(said.text, why), at: event, quote: said.text }] : [];
    },
  };
}
