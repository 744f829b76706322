/** A longer prompt is a task or a paste, whatever it happens to contain. */
const MAX_QUESTION_CHARS = 600;

const ENGLISH =
  /\bwhy (?:did|do|didn['’]t|don['’]t|can['’]t|are|aren['’]t|were|have) we\b|\bwhy (?:is|was|are|were|does) [^.?!\n]{1,80}\b(?:chosen|picked|decided|rejected|dropped|used?|way|like this|instead|rather)\b|\b(?:did|have|had)(?:n['’]t)? we\b|\bwe (?:decided|chose|agreed|settled|discussed)\b|\b(?:what|who) (?:was |were )?(?:decided|agreed|chose)\b|\b(?:the|our) (?:decision|reason|rationale|reasoning) (?:on|for|about|behind)\b|\b(?:last time|remind me|do you remember|we previously)\b/gi;
const JAPANESE =
  /前回|以前|経緯|覚えて|思い出|(?:なぜ|なんで|どうして)(?=.{1,60}(?:にした|を選|採用|決め|決ま|使って|やめた))|(?:どう|何に|何を)決め|決めた(?:っけ|理由)|(?:した|選んだ)理由|っけ/g;
const KOREAN =
  /지난\s?번|저번|예전에|이전에|기억[나해]|왜(?=.{1,60}(?:했|었|았|랐|쓰고|사용하))|\S*기로 했\S*|(?:결정|정)했|(?:선택|결정)한 이유|했었|였더라|했더라/g;

/** Words that only frame the question, or say that it is about the past. */
const FRAMING =
  /\b(?:decid\w+|decisions?|cho[os]+en?|pick\w*|agree\w*|settle\w*|discuss\w*|reject\w*|reasons?|go with|end up|drop\w*|ditch\w*|abandon\w*|stop\w*|remov\w+|switch\w*|mov\w+ (?:away|off)|g[eo]t rid|instead|rather|again|already|before|ever|earlier|previously|us(?:e|ed|ing)|fix(?:ed)?|solved?|seen?|about|please)\b|[ぁ-ん]+|決[定]?|選|採用|理由|어떻게|어떤|무엇|뭐|(?:을|를|은|는|이|가|에|으로|로)(?=\s)|\S*(?:했|었|았)\S*/gi;

/** Compiling a long pattern costs a millisecond, and most prompts have none of the words that it needs. */
const MAY_BE_ENGLISH =
  /\b(?:why|we|decided|agreed|chose|decision|reason|rationale|reasoning|last time|remind|remember)\b/i;

const cuesFor = (prompt: string): RegExp[] => [
  ...(MAY_BE_ENGLISH.test(prompt) ? [ENGLISH] : []),
  ...(/[^\0-\u2fff]/.test(prompt) ? [JAPANESE, KOREAN] : []),
];

/** Runs on every prompt, so it only looks for cues. */
export function asksAboutPast(prompt: string): boolean {
  if (prompt.length > MAX_QUESTION_CHARS || /^\s*[</]/.test(prompt)) return false;
  return cuesFor(prompt).some((cue) => prompt.search(cue) >= 0);
}

/** What such a prompt asks about: its sentences that have a cue, less the cues. */
export function topicOf(prompt: string): string {
  const asking = prompt
    .split(/(?<=[.?!]\s|[。？！\n])/)
    .filter(asksAboutPast)
    .join(' ');
  return [...cuesFor(asking), FRAMING]
    .reduce((text, pattern) => text.replace(pattern, ' '), asking)
    .replace(/\s+/g, ' ')
    .trim();
}
