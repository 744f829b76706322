import { matching, onlyName } from '../glob';
import { quote, quoteAll } from '../quote';
import type { Condition } from '../verdict';

/** As the REST API spells it. gh writes `app/name` for `name[bot]`. */
const toLogin = (name: string): string => name.replace(/^@/, '').replace(/^app\/(.+?)(?:\[bot\])?$/i, '$1[bot]');

const namesBot = (glob: string): boolean => /\[bot\]$/i.test(glob);

/** Whether the glob matches every account of this kind or none. Undefined if that depends on the login. */
function matchesKind(glob: string, isBot: boolean): boolean | undefined {
  if (glob === '*') return true;
  if (!isBot) return namesBot(glob) ? false : undefined;
  if (glob.toLowerCase() === '*[bot]') return true;
  return onlyName([glob]) && !namesBot(glob) ? false : undefined;
}

export const author: Condition<string | string[]> = (wanted, { author: actual }) => {
  if (actual === undefined) return ['unknown'];
  const globs = [wanted].flat().map(toLogin);
  const results = globs.map((glob) =>
    typeof actual === 'string' ? matching([glob], [toLogin(actual)]).length > 0 : matchesKind(glob, actual.isBot),
  );
  if (results.includes(true)) return [];
  if (results.includes(undefined)) return ['unknown'];
  const allowed = `${globs.length > 1 ? 'one of ' : ''}${quoteAll(globs)}`;
  const instead = typeof actual === 'string' ? `, not ${quote(toLogin(actual))}` : '';
  return [{ part: 'author', problem: `The issue must be opened by ${allowed}${instead}.` }];
};
