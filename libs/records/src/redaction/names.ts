// The words that name a secret, and how strong a value must be at each distance from one.

import { PHRASE, RANDOM, STRONG, WEAK, WORD } from './strength';

export interface Finding {
  kind: string;
  start: number;
  end: number;
}

/** `assigned`: `password=X`. `stated`: "the password for staging is X". `near`: in the same sentence. */
export type Distance = 'assigned' | 'stated' | 'near';

export interface SecretName extends Record<Distance, number> {
  kind: string;
  words: string;
}

/** People choose weak passwords. Tokens and keys are generated, and their names are common in code. */
export const PASSWORD: SecretName = {
  kind: 'password',
  words:
    'pass(?:w(?:or)?d|phrase|code|wort)|(?:store|key|require)pass(?!w)|(?:bind|root)pw|pwd?|pin|psk|kennwort|mot de passe|mdp|contrase[ñn]a|senha|wachtwoord|hasło|lösenord(?:et)?|heslo|kata sandi|salasana|şifre|parola|mật khẩu|парол[ья]|パスワード|暗証番号|密[码碼]|口令|비밀번호|비번|암호',
  assigned: WORD,
  stated: PHRASE,
  near: STRONG,
};
export const TOKEN: SecretName = {
  kind: 'token or key',
  words:
    '(?:api|app|access|private|secret|account|shared|signing|master|encryption|licen[sc]e|auth)[_ -]?key|secret|token|(?<!\\w)_auth|bearer|jwt|totp|(?:recovery|backup) code|jeton|secreto|токен|トークン|シークレット|APIキー|密钥|令牌|토큰',
  assigned: WEAK,
  stated: STRONG,
  near: RANDOM,
};
/** These mean something else just as often. */
const LOGIN: SecretName = {
  kind: 'password',
  words:
    'pass|cred(?:ential)?s?|(?:log|sign)(?:ged|ed)?[ -]?(?:in|on)|auth(?:enticate)?|sudo|chpasswd|secure-?string|(?:get)?connect(?:ion)?|net user?|add[_ ]?user|wi-?fi|community|clave|логин|ログイン|账号|로그인',
  assigned: STRONG,
  stated: STRONG,
  near: STRONG,
};
const KEY: SecretName = {
  kind: 'token or key',
  words: 'key|pat|cookie|hmac|pepper|schlüssel|cl[ée]|chave|ключ|キー|키',
  assigned: RANDOM,
  stated: RANDOM,
  near: RANDOM,
};
const NAMES = [PASSWORD, TOKEN, LOGIN, KEY];

/** A name that ends like this, or a word like this before a value, says that the value is something else. */
export const OTHER_THING =
  /(?:^|[^a-z])(?:ids?|uuid|sid|hash(?:ed)?|sha\d*|digest|checksum|fingerprint|etag|commit|rev(?:ision)?|version|branch|build|request|trace|file(?:name)?|path|dir|ur[il]|endpoint|(?:user|host)?name|user|host|pod|type|label|field|header|prefix|pattern|regex|length|ttl|policy|ref|arn|address|error|cursor|nonce)$/;
const NOT_SECRET =
  /(?:pub(?:lic|lishable)?|site|cache|idempotency|partition|primary|foreign|sort|object|row|storage|s3|host|rsa|gpg|pgp|(?:next)?page|next|continuation|cancellation|design|unexpected|hashed|by)[_ -]?$/i;

/** `dbPassword` as `db_password`. */
export const inLowerCase = (name: string): string => name.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase();

export const anyName = (): string => NAMES.map(({ words }) => words).join('|');

export interface Mention {
  name: SecretName;
  start: number;
  /** Of the whole identifier that holds the name. */
  end: number;
  /** `DB_PASSWORD` and `DB_PASSWORD_PROD` end with the name, and `password_reset` does not. */
  isLast: boolean;
}

let pattern: RegExp | undefined;

/** The names of secrets in a short text, as words or as parts of identifiers. */
export function mentionsIn(text: string): Mention[] {
  pattern ??= new RegExp(NAMES.map(({ words }) => `(${words})`).join('|'), 'gi');
  return [...text.matchAll(pattern)].flatMap((match) => {
    const { 0: word, index: start } = match;
    const [before, after] = [text.slice(Math.max(0, start - 16), start), text.slice(start + word.length)];
    const [rest = ''] = /^\w*(?:-[A-Za-z]\w*)*/.exec(/\w$/.test(word) ? after : '') ?? [];
    const startsMidWord = /[a-z]$/.test(before) ? /^[a-z]/.test(word) : /[A-Z]$/.test(before) && /^[A-Z]{2}/.test(word);
    const isInWord =
      (word.length < 6 && !/^(?:pwd|key|token)$/i.test(word) && startsMidWord && !/\\[nrt]$/.test(before)) ||
      /^(?!s\b)[a-z]/.test(rest);
    const isInPath = /^(?:\/\w|\.[a-z]{1,4}\b(?!\())/.test(after.slice(rest.length));
    if (/^[Pp]in$/.test(word) || isInWord || isInPath || NOT_SECRET.test(before) || OTHER_THING.test(inLowerCase(rest)))
      return [];
    const isLast = /^(?:[_-]?(?:prod|production|staging|dev|test|old|new|base|data|v?\d))?$/i.test(rest);
    const name = /^pass$/i.test(word) && /\w[_-]$|[a-z]$/.test(before) ? PASSWORD : NAMES[match.indexOf(word, 1) - 1];
    return name ? { name, start, end: start + word.length + rest.length, isLast } : [];
  });
}
