// The words that name a secret, and how strong a value must be at each distance from one.

import { looksLikeId } from './harmless';
import { PHRASE, RANDOM, strengthOf, STRONG, WEAK, WORD } from './strength';

/**
 * - `assigned`: `password=X`, or `the password is "X"`
 * - `stated`: "the password for staging is X"
 * - `paired`: "log in as ops / X", or `login("ops", "X")`
 * - `near`: a few words away
 */
export type Distance = 'assigned' | 'stated' | 'paired' | 'near';

export interface SecretName {
  kind: string;
  english: string;
  foreign: string;
  /** It means something else just as often. */
  isVague: boolean;
  needs: Record<Distance, number>;
}

/** People choose weak passwords. Tokens and keys are generated, and their names are common in code. */
export const PASSWORD: SecretName = {
  kind: 'password',
  english:
    'pass(?:w(?:or)?d| ?phrase|code)|(?:store|key|require)pass(?!w)|pass(?<=[a-z_-]pass)(?<!bypass|compass)|(?:bind|root)pw|pwd?|pin|psk',
  foreign:
    'passwort|kennwort|mot de passe|mdp|contrase[ñn]a|senha|wachtwoord|hasło|lösenord(?:et)?|heslo|kata sandi|salasana|şifre|parola|mật khẩu|парол[ья]|パスワード|暗証番号|密[码碼]|口令|비밀번호|비번|암호',
  isVague: false,
  needs: { assigned: WORD, stated: PHRASE, paired: WEAK, near: STRONG },
};
export const TOKEN: SecretName = {
  kind: 'token or key',
  english:
    '(?:api|app|access|private|secret|account|shared|signing|master|encryption|licen[sc]e|auth)[_ -]?key|secret|token|(?<!\\w)_auth|bearer|totp|openssl rand|(?:recovery|backup) code',
  foreign: 'jeton|secreto|токен|トークン|シークレット|APIキー|密钥|令牌|토큰',
  isVague: false,
  needs: { assigned: WEAK, stated: STRONG, paired: STRONG, near: RANDOM },
};
const LOGIN: SecretName = {
  kind: 'password',
  english:
    'pass|cred(?:ential)?s?|(?:log|sign)(?:ged|ed)?[ -]?(?:in|on)|auth(?:enticate|orization)?|jwt|sudo|(?:ch|ht)passwd|secure-?string|(?:get)?connect(?:ion)?|net user?|add[_ ]?user|wi-?fi|ssid|community|encrypted|(?:open|unlock)s? with|lets? (?:me|you|us) in',
  foreign: 'zugangsdaten|clave|логин|ログイン|账号|로그인',
  isVague: true,
  needs: { assigned: STRONG, stated: STRONG, paired: WEAK, near: STRONG },
};
const KEY: SecretName = {
  kind: 'token or key',
  english: 'key|pat|cookie|hmac|pepper|licen[sc]e|unseal|2fa|mfa',
  foreign: 'schlüssel|cl[ée]|chave|ключ|キー|키',
  isVague: true,
  needs: { assigned: RANDOM, stated: RANDOM, paired: RANDOM, near: RANDOM },
};
const NAMES = [PASSWORD, TOKEN, LOGIN, KEY];

/** Many services' keys look like this, and few ids do. */
export const HEX_KEY = /^[\da-f]{32}$/;

/** Hashes and ids stand near every kind of word, so they count only where the text calls them a secret outright. */
function idCounts(value: string, name: SecretName, distance: Distance): boolean {
  if (distance === 'near') return name === TOKEN && HEX_KEY.test(value);
  return HEX_KEY.test(value) || (!name.isVague && (distance === 'assigned' || value.length >= 20));
}

/** The one test that joins the measure and the distance. */
export function isSecretAt(distance: Distance | undefined, name: SecretName, value: string): boolean {
  if (!distance || strengthOf(value) < name.needs[distance]) return false;
  return !looksLikeId(value) || idCounts(value, name, distance);
}

const OTHER_THING =
  /(?:^|[^a-z])(?:[ks]?ids?|uu?id|hash(?:ed)?|sha\d*|md5|digest|checksum|fingerprint|etag|commit|rev(?:ision)?|version|branch|build|request|trace|file(?:name)?|path|dir|ur[il]|endpoint|(?:user|host)?name|user|host|pod|type|label|field|header|prefix|pattern|regex|length|ttl|policy|ref|arn|address|wallet|error|cursor|nonce|pub(?:lic)?[_ ]?key)$/;

/** Whether a label, or the end of a name such as `passwordHash`, says that the value is something else. */
export const namesOtherThing = (label: string): boolean =>
  OTHER_THING.test(label.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase());

/** Each holds for its own name only: `S3_KEY` is a path, and `S3_SECRET` a secret. */
const HARMLESS_KINDS = [
  /(?:pub(?:lic|lishable)?|site|cache|idempotency|partition|foreign|sort|object|row|s3|host|rsa|gpg|pgp)[_ -]?key$/i,
  /(?:publickey|page|next|continuation|cancellation|design|unexpected)[_ -]?token$/i,
  /hashed[_ -]?password$|existing[_ -]?secret$|(?:first|second|tests?) pass$/i,
  // On a circuit board.
  /[Pp]in$/,
];
/** `DB_PASSWORD_PROD` and `SECRET_KEY_BASE` still hold the secret itself. */
const VARIANT = /^(?:[_-]?(?:prod|production|staging|dev|test|old|new|base|data|v?\d))?$/i;
const REST_OF_IDENTIFIER = /^\w*(?:-[A-Za-z]\w*)*/;
const REST_OF_ADDRESS = /^(?:[/@]\w|\.[a-z]{1,4}\b(?!\())/;

/** `pat` in "compat" or "path". A longer name also counts at the end of a word, as in `PGPASSWORD`. */
function isInOtherWord(before: string, word: string, rest: string): boolean {
  if (/^(?!s\b)[a-z]/.test(rest)) return true;
  if (word.length > 4 || /^(?:pwd|key)$/i.test(word) || /\\[nrt]$/.test(before)) return false;
  return /[a-z]{2}$|[A-Z]{2}$/.test(before.slice(-1) + word.charAt(0)) && !/^[A-Z][a-z]/.test(word);
}

export interface Mention {
  name: SecretName;
  isEnglish: boolean;
  start: number;
  /** Of the whole identifier that holds the name. */
  end: number;
  /** `DB_PASSWORD` ends with the name, and `password_reset` does not. */
  isLast: boolean;
}

let pattern: RegExp | undefined;
/** Two groups for each name, its English words and its foreign ones. */
const namePattern = (): RegExp =>
  (pattern ??= new RegExp(NAMES.map(({ english, foreign }) => `(${english})|(${foreign})`).join('|'), 'gi'));

/** A quick test, for a text of any length. */
export const mayNameSecret = (text: string): boolean => text.search(namePattern()) !== -1;

/** The names of secrets in a short text, as words or as parts of identifiers. */
export function mentionsIn(text: string): Mention[] {
  if (!mayNameSecret(text)) return [];
  return [...text.matchAll(namePattern())].flatMap((match) => {
    const { 0: word, index: start } = match;
    const group = match.indexOf(word, 1) - 1;
    const name = NAMES[Math.floor(group / 2)];
    const before = text.slice(Math.max(0, start - 16), start);
    const [rest = ''] = (/\w$/.test(word) && REST_OF_IDENTIFIER.exec(text.slice(start + word.length))) || [];
    const end = start + word.length + rest.length;
    if (!name || isInOtherWord(before, word, rest) || REST_OF_ADDRESS.test(text.slice(end))) return [];
    if (HARMLESS_KINDS.some((kind) => kind.test(before + word)) || namesOtherThing(rest)) return [];
    return { name, isEnglish: group % 2 === 0, start, end, isLast: VARIANT.test(rest) };
  });
}
