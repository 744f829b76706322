import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { redact, secretKindsIn } from './redact';

const noise = (length: number) => 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8'.repeat(8).slice(0, length);
const hex = (length: number) => '9f8e7d6c5b4a3210'.repeat(4).slice(0, length);
const github = 'gh' + 'p_' + noise(36);
const begin = '-----BEGIN RSA ' + 'PRIVATE KEY-----';
const end = '-----END RSA ' + 'PRIVATE KEY-----';

const TOKENS = [
  ...[...'pousr'].map((letter) => ['GitHub token', `gh${letter}_${noise(36)}`]),
  ['GitHub token', 'github_' + `pat_${noise(22)}_${noise(59)}`],
  ['GitLab token', 'gl' + `pat-${noise(20)}`],
  ...['api03', 'oat01', 'admin01'].map((type) => ['Anthropic key', 'sk-' + `ant-${type}-${noise(40)}_${noise(40)}`]),
  ['OpenAI key', 'sk-' + `proj-${noise(60)}`],
  ['OpenAI key', 'sk-' + noise(48)],
  ['Slack token', 'xox' + `b-1234567890-${noise(24)}`],
  ['npm token', 'npm' + `_${noise(36)}`],
  ['PyPI token', 'pypi-' + `AgE${noise(60)}`],
  ['Hugging Face token', 'hf' + `_${noise(34)}`],
  ['Stripe key', 'sk_' + `live_${noise(24)}`],
  ['Google key', 'AI' + `za${noise(35)}`],
  ['AWS key id', 'AK' + `IA${noise(16).toUpperCase()}`],
  ['SendGrid key', 'SG' + `.${noise(22)}.${noise(43)}`],
  ['OpenRouter key', 'sk-' + `or-v1-${hex(64)}`],
  ['Groq key', 'gsk' + `_${noise(52)}`],
  ['xAI key', 'xai' + `-${noise(80)}`],
  ['Docker token', 'dckr_' + `pat_${noise(27)}`],
  ['Vault token', 'hvs' + `.${noise(90)}`],
  ['DigitalOcean token', 'dop_' + `v1_${hex(64)}`],
  ['Shopify token', 'shpat' + `_${hex(32)}`],
  ['Supabase key', 'sbp' + `_${hex(40)}`],
  ['Atlassian token', 'ATATT' + `3${noise(180)}=${hex(8)}`],
  ['Linear key', 'lin_' + `api_${noise(40)}`],
  ['Notion token', 'ntn' + `_${noise(46)}`],
  ['Sentry token', 'sntrys' + `_${noise(80)}`],
  ['age key', 'AGE-SECRET-' + `KEY-1${noise(58).toUpperCase()}`],
  ['JSON web token', 'ey' + `J${noise(20)}.eyJ${noise(30)}.${noise(43)}`],
  ['private key', [begin, noise(64), noise(64), 'Ab==', end].join('\n')],
  ['private key', [begin, noise(64), noise(64), end].join('\\n')],
  ['private key', [begin, 'Proc-Type: 4,ENCRYPTED', '', noise(64), end].join('\r\n')],
  ['private key', [begin, noise(64), noise(20)].join('\n')],
] as [string, string][];

/** `§` marks where the secret goes. */
const IN_CONTEXT = [
  ['postgres://app:§@db:5432/shop', 'postgres'],
  ['postgres://app:§@db/shop?owner=a@b.test', 'p@ss@1'],
  ['redis://:§@cache:6379', '1234'],
  ['https://bob:§@git.test/a.git', 'a/b+c'],
  ['app:§@tcp(db:3306)/shop', 'root'],
  ['Server=db;User Id=sa;Password=§;Initial Catalog=shop', 'p@ss'],
  ['Server=db;Pwd=§;', 'sa'],
  ['jdbc:mysql://db/shop?password=§&ssl=true', 'root'],
  ['DB_PASSWORD=§ npm start', 'password'],
  ['DB_PASS=§', 'a&b;c'],
  ['A=1\\nDB_PASSWORD=§\\nB=2', 'letmein'],
  ['export PGPASSWORD="§"', 'two words'],
  ['POSTGRES_PASSWORD: §', 'postgres'],
  ['db:\n  password: §\n', 'letmein'],
  ['the password: § works', 'hunter2'],
  ['{"password":"§","user":"bob"}', 'letmein'],
  ['{\\"apiKey\\":\\"§\\"}', noise(24)],
  ['JWT_SECRET=§', 'changeme'],
  ['aws_secret_access_key = §', `${noise(19)}/${noise(20)}`],
  ['//registry.test/:_authToken=§', noise(30)],
  ['X-Api-Key: §', noise(32)],
  ['Authorization: Bearer §', 'abc123'],
  ['Authorization: Basic §', 'Ym9iOnB3ZA=='],
  ['sent Bearer § twice', noise(30)],
  ['login --password § --verbose', 'x'],
  ["login --db-password '§'", 'two words'],
  ['login --password=§', 'letmein'],
  ['deploy --token §', noise(20)],
  ['curl -s -u bob:§ https://api.test', 'letmein'],
  ['mysql -u root -p§ shop', 'root'],
  ['sshpass -p § ssh box', 'letmein'],
  ['redis-cli -a § ping', 'letmein'],
  ['https://hooks.slack' + '.com/services/§', `T0001/B0001/${noise(24)}`],
  ['https://files.test/a?sv=1&sig=§', noise(40)],
  ['設定はDB_PASSWORD=§です', 'letmein'],
  ['ENCRYPTION_KEY=§', hex(64)],
  ['AZURE_OPENAI_KEY="§"', hex(32)],
  ['APP_KEY=§', `base64:${noise(43)}=`],
  ['GITHUB_PAT=§', hex(40)],
  ['DB_PASSWORD_PROD=§', 'letmein'],
  ['SECRET_KEY = "§"', 'django-insecure-a#b%d^e&f*g(h)1234'],
  ['{"auths":{"registry.test":{"auth":"§"}}}', noise(40)],
  ['client-key-data: §', noise(100)],
  ['https://maps.test/api?key=§&zoom=2', noise(32)],
  ['git clone https://§@git.test/a.git', hex(40)],
  ['jdbc:oracle:thin:scott/§@db:1521:shop', 'tiger'],
  ['https://discord' + '.com/api/webhooks/123456789012345678/§', noise(68)],
  ['https://api.telegram' + '.org/bot§/getMe', `123456789:${noise(35)}`],
  ['Authorization: ApiKey §', noise(40)],
  ['Authorization: §', noise(40)],
  ['curl -H "Cookie: theme=dark; session=§" x', noise(32)],
  ['Set-Cookie: connect.sid=§; Path=/', `s%3A${noise(32)}`],
  ["CREATE USER app WITH PASSWORD '§';", 'letmein'],
  ["CREATE USER app IDENTIFIED BY '§';", 'letmein'],
  ['<password>§</password>', 'letmein'],
  ['<add key="ApiKey" value="§" />', noise(32)],
  ['- name: DB_PASSWORD\n  value: §', 'hunter22'],
  ['os.environ["API_KEY"] = "§"', noise(16)],
  ["config['password'] = '§'", 'letmein'],
  ["define('DB_PASSWORD', '§');", 'hunter22'],
  ['const apiKey: string = "§";', noise(32)],
  ['[client]\npassword = §\n', 'letmein'],
  ['db:\n  password: §\n', 'correct-horse-battery'],
  ['aws configure set aws_secret_access_key §', `${noise(19)}/${noise(20)}`],
  ['machine api.test login bob password §', 'hunter22'],
  ['az login -u bob -p §', 'letmein'],
  ['The staging password is §', 'Hunter22!'],
  ['The API key is §.', noise(32)],
  ['**API key:** `§`', noise(16)],
  ['| password | § |', 'hunter22'],
  ['パスワードは§です', 'Hunter22'],
  ['비밀번호: §', 'Hunter22'],
  ['secret: "host=db password=§ ssl=on"', 'letmein'],
  ['the password for the staging DB is §.', 'tangerine42'],
  ['I reset the admin password to §, can you check?', 'Blue-Heron-7'],
  ['§ is the password for the jump host', 'hunter22'],
  ['Try § as the API key instead.', noise(32)],
  ['The password is "§".', 'swordfish'],
  ['The password is §', 'aB3$(x9,Qz;7'],
  ['(log in as ops / §)', 'hunter22'],
  ['AWS Secret Access Key [None]: §', `${noise(19)}/${noise(20)}`],
  ["Password for 'https://bob@git.test': §", noise(30)],
  ['Here is the API key:\n```\n§\n```', noise(40)],
  ['${DB_PASSWORD:-§}', 'postgres'],
  ["process.env.JWT_SECRET || '§';", 'supersecret'],
  ['os.getenv("SECRET_KEY", "§")', 'dev-key'],
  ['ds.setPassword("§");', 'changeit'],
  ['User(password=§).save()', 'hunter22'],
  ['(curl -u bob:§)', 'letmein'],
  ['<param name="password" value="§"/>', 'letmein'],
  ['Try § next.', 'Praha2024!'],
  ['unzip -P § backup.zip', 'Zipp3r!99'],
  ['| user | password |\n|--|--|\n| bob | `§` |', 'hunter22'],
  ['host,password,role\r\ndb,§,admin', 'hunter22'],
  ['<ClientSecret>§</ClientSecret>', noise(32)],
  ['Das neue Kennwort ist §', 'Sommer2024'],
  ['数据库密码：§', 'Abc@123456'],
  ['sudo will ask, so give it §', 'heronwalk88'],
  ['§\n^ the API key, for wherever it goes', noise(40)],
  ['I made a signing secret, as the guide says to. It gave §; both servers have it.', hex(64)],
  ["curl https://shop.test -b 'theme=dark; sessionid=§'", noise(32)],
  ['I reset the superuser to § so that you can sign in.', 'Maple-Heron-31'],
  ['The 2FA seed of the bot is §', 'QJXV7BNMK2WPLR5ZZHT3DFGC4YKWQ6XB'],
  ['proxy_set_header Authorization "Basic §";', noise(24)],
  ['echo "dev:§" | chpasswd', 'letmein'],
  ['password: §', 'my.pass.1x'],
  ['password: §', 'ADMIN-58'],
  ['Set **DB_PASSWORD=§**, then restart.', 'hunter22'],
  ['DB_PASSWORD=§', 'k7Qz))x9Tq4vLm2'],
  ['**f(g(password=§))**', 'hunter22'],
  ['[![CI](https://ci.test/badge.svg?token=§)](https://ci.test)', noise(20)],
  ['aws_secret_access_key = §', `pha/${noise(36)}`],
  ['DB_PASSWORD=§', 'Abc@123.com'],
  ['{"password": "§"}', 'Abc@123.com'],
  ['The password is §.', 'AB123456'],
  ['S3_SECRET_KEY=§', noise(40)],
  ['GPG_PASSPHRASE=§', 'purple-otter-dance'],
  ['{"passphrase": "§"}', 'correct horse battery staple'],
  ['The app password is §', 'qjxv bnmk wplr zzht'],
  ['The token is §.', 'f45965a0-96cc-4248-bbcb-fb4321aaf176'],
  ['The PIN is §.', '4821'],
  ['A=1\\nPW=§', 'letmein'],
  ['The default is admin/§ on the switch.', 'Adm1n123'],
  ['influx write -t § -f data.lp', noise(64)],
  ['Twilio.init(sid, "§")', hex(32)],
  ['I pasted § into the token box.', noise(40)],
  ['uint8_t aes_key[16] = { § };', Array.from({ length: 16 }, (_, at) => `0x${(at + 160).toString(16)}`).join(', ')],
  ['seed phrase: §', 'ripple lamp orbit velvet canyon sister walnut engine frost mango ticket humble'],
] as [string, string][];

const HARMLESS = [
  'Mask names such as "password" or "secret".',
  'The password reset mail went out twice. It was reported by mariasilva88.',
  `The token is stored as a hash. It reads ${hex(64)} in the table.`,
  'Fixed in 3f786850e387550fdab836ed7e6dc881de23001b, request f45965a0-96cc-4248-bbcb-fb4321aaf176.',
  `"integrity": "sha512-${noise(86)}=="`,
  'GITHUB_TOKEN=$TOKEN API_KEY=<token> PASSWORD=${DB_PASSWORD} SECRET=*** PWD=/home/dev',
  'token: ${{ secrets.X }}',
  'const password = process.env.X;',
  'Authorization: Bearer $TOKEN, or Authorization: Bearer <token>, or Authorization: Bearer token',
  'postgres://app:${PASSWORD}@db and curl -u bob:$PASS and --password "$PW"',
  'function login(token: string, password: string): void',
  'password: string\n',
  'max_tokens=4096 MAX_TOKEN=4096 tokens: 12345678',
  'const token = await getToken(); const secret = base64url(bytes); connect(password=password)',
  '{ password: user.password, token: accessToken, apiKey: config.apiKey }',
  '{ password: "Password is required" }',
  'About the token: it expires. Bearer tokens need a password reset. The password: never log it.',
  'Use the --password flag, or --password-stdin. Tests pass: 120/120. bypass=enabled',
  'http://localhost:3000/@vite/client, git@github.com:acme/shop.git, ssh://git@host:22/a, docker://node:20@sha256:ab',
  'permissions:\n  id-token: write\n',
  `A key file starts with ${begin} and ends likewise.`,
  'Set `DB_PASSWORD=` to nothing, then run `make`. `API_TOKEN=`を空にして`make`を実行。',
  'Hash the password: argon2id. The secret: base64-encoded. token: oauth2-proxy, apiKey: OAuth2Client',
  'The password is sha256 hashed, the token is HS256-signed, and the password is 12 characters.',
  'Reset password 3f78685, see password docs/reset2fa.md and password user2.password',
  'The key is f45965a0-96cc-4248-bbcb-fb4321aaf176. The secret is projects/shop2024prod/secrets/db',
  `CACHE_KEY=${hex(40)} STRIPE_PUBLIC_KEY=${noise(32)} key: ${hex(40)} SORT_KEY=created_at`,
  'Authorization: Bearer ACCESS_TOKEN, Cookie: session=<id>; theme=dark',
  'http://localhost:PORT/@vite/client, https://bob@git.test/a.git, OLDPWD=C:\\Users\\bob',
  'docker run mysql -p3306:3306',
  "Users are identified by 'email'.",
  'User(password=hashed), User(a,password=hashed).save(), create_user(name=name, password=raw), fields = ["password", "email"]',
  'The password is stored in prod-db-01. The password for user2024 expired. The password field is "disabled".',
  `Token refresh landed in ${hex(40)}. Request req_${noise(20)} failed: invalid API key`,
  'Password reset is broken on iPhone15 since v2.14.0-beta.3, see PROJ-1234. Ask @maria_dev92 for the password.',
  '${DB_PASSWORD:?must be set} ${DB_PASSWORD:-$FALLBACK} os.getenv("TOKEN_TYPE", "Bearer")',
  'Recorded 132/hash-passwords-2, which replaces 120/use-md5-hashes and session-9f8e7d6c.',
  `<!-- issueops:{"slug":"rotate-api-key","id":"${hex(16)}"} -->`,
  '| Token | Value |\n|--|--|\n| color-primary | #0055ff |',
  'Write it as mysql://user:password@localhost:3306/db, or curl -u username:password.',
  'The password is "disabled", the password is `null`, and the password is "too short". The password is 4096 bytes.',
  '{ password: "must be 8 characters or more" }, pin = 1234, compat=Legacy2Mode, the password is opt_v2=x',
  'The password broke. Pixel7Pro and GalaxyS23 show it.\npassword:\n  source: Blue-Heron-7',
  `files.get("${noise(33)}"), assertEquals(md5(a), "${hex(32)}"), and ${noise(40)} with no name near it`,
  'PublicKeyToken=b77a5c561934e089, token android.os.BinderProxy@57c542b is not valid',
  `Wallet ${noise(44)} holds the token. The password rules are in the wiki (SEC-Policy-2024).`,
  'Sheet1!B2, React@18, ec2user@host, acme/shop#1234 and Web3modal',
  'API_KEY="your-api-key" PASSWORD="process.env.PW" password=config.db.value password=/^[a-z]+$/ password=creds2.txt',
  'Broke the password: v2.14.0. Changed the password: 2025-03-14. The password is 12-character.',
  'Send the password to "bob@shop.test". Reset password: bob@shop.test gets no mail. The password is TS2345.',
  'Passwords are ChaCha20-Poly1305 encrypted.',
  'The secret is config/Production2024/PaymentGateway/Stripe',
  'task-' + noise(40),
  'gh' + 'p_' + 'x'.repeat(36),
];

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const BASE62 = `${LOWER}${LOWER.toUpperCase()}0123456789`;

/** From a hash, since fast-check's own strings favour repeats, which no generated key has. */
const generated = (alphabet: string, min: number, max: number) =>
  fc
    .tuple(fc.integer(), fc.integer({ min, max }))
    .map(([seed, length]) =>
      [...createHash('sha512').update(`${seed}`).digest().subarray(0, length)]
        .map((byte) => alphabet[byte % alphabet.length])
        .join(''),
    );
const keys = fc.oneof(
  generated(BASE62, 20, 64),
  generated(`${BASE62}+/`, 32, 64),
  generated(`${BASE62}-_`, 32, 64),
  generated(`${LOWER}0123456789`, 24, 52),
  generated('0123456789abcdef', 32, 64),
  generated(`${LOWER.toUpperCase()}234567`, 26, 32),
);
const shortKeys = generated(BASE62, 10, 19).filter((key) => /\d/.test(key));
const word = fc.constantFrom('tiger', 'Maple', 'summer', 'Heron', 'dr4gon', 'Blue', 'coffee');
const passwords = fc.oneof(
  fc
    .tuple(word, fc.constantFrom('', ...'._-@#!'), fc.option(word, { nil: '' }), fc.integer({ min: 10, max: 2030 }))
    .chain((parts) => fc.constantFrom('', '!', 'x').map((last) => parts.join('') + last)),
  shortKeys,
);

const GENERATED: [string, fc.Arbitrary<string>][] = [
  ...['password: §', 'DB_PASSWORD=§', '{"password": "§"}', 'run --password § now', '${DB_PASSWORD:-§}'],
  ...['the password for the staging DB is §.', 'I reset the admin password to § today', 'Enter password: §'],
].map((template) => [template, passwords]);
for (const template of ['token: §', 'API_KEY=§', 'apiKey: "§"', 'run --token § now', "env.JWT_SECRET || '§'"])
  GENERATED.push([template, fc.oneof(keys, shortKeys)]);
for (const template of ['The API key is §.', 'Secret Access Key [None]: §', 'Use § as the token', 'MAPS_KEY=§'])
  GENERATED.push([template, keys]);

describe('redaction', () => {
  it.each(TOKENS)('masks and names a whole %s, whatever touches it', (kind, secret) => {
    for (const [before, after] of [
      ['', ''],
      ['Use ', ', then retry.'],
      ['鍵は', 'です'],
      ['line\\n', '"'],
      ['\u001b[32m', '\u001b[0m'],
    ]) {
      expect(redact(before + secret + after)).toBe(`${before}[redacted]${after}`);
      expect(secretKindsIn(before + secret + after)).toEqual([kind]);
    }
  });

  it.each(IN_CONTEXT)('masks only the secret in %j', (template, secret) => {
    expect(redact(template.replace('§', secret))).toBe(template.replace('§', '[redacted]'));
  });

  it.each(GENERATED)('masks at least 99 of 100 generated values in %j', (template, values) => {
    const missed = fc
      .sample(values, { seed: 1, numRuns: 500 })
      .filter((value) => redact(template.replace('§', value)).includes(value.slice(1, -1)));
    expect(missed.slice(5)).toEqual([]);
  });

  it.each(HARMLESS)('leaves %j alone', (text) => {
    expect(redact(text)).toBe(text);
    expect(secretKindsIn(text)).toEqual([]);
  });

  it('masks known secrets of any shape, but not placeholders too short to be one', () => {
    expect(redact('a plain.value+ in a test', ['plain.value+', 'test', '', 'redacted'])).toBe('a [redacted] in a test');
    expect(secretKindsIn('a plain.value+', ['plain.value+'])).toEqual(['credential in use']);
  });

  it('names a secret once, by its most exact kind', () => {
    expect(secretKindsIn(`GH_TOKEN=${github} ${github}`, [github])).toEqual(['GitHub token']);
  });

  it('changes nothing the second time', () => {
    const pieces = [...TOKENS.map(([, secret]) => secret), ...IN_CONTEXT.flatMap(([a, b]) => [...a.split('§'), b])];
    const piece = fc.oneof(fc.constantFrom(...pieces, ...HARMLESS, '[redacted]'), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(fc.array(piece), (parts) => {
        const once = redact(parts.join(''), ['postgres']);
        expect(redact(once, ['postgres'])).toBe(once);
        expect(secretKindsIn(once, ['postgres'])).toEqual([]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it.each([
    'eyJ',
    'eyJ-',
    '://a:',
    'token',
    'token ',
    'token="',
    'A_KEY',
    'cookie: ',
    'curl ',
    'a1-',
    'pw|',
    'a!',
    '"a',
    'key=',
    `${begin}\n`,
    'a',
  ])('gets through a long run of %j', (unit) => {
    const text = `@ ${unit.repeat(300_000 / unit.length)} `;
    expect(redact(text + github)).toBe(`${text}[redacted]`);
  });
});
