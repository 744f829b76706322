import { gistOf, isSameGist } from './likeness';

const same = (a: string, b: string) => isSameGist(gistOf(a), gistOf(b));

it.each([
  ['Keep logins in server-side sessions.', 'Logins are kept in server-side sessions'],
  ['Use integer cents for money.', "Let's store money as integer cents."],
  ['Never log session ids.', "Don't log the session id."],
  ['金額は整数のセントで保存する', '金額を整数のセントで保存する'],
])('takes %j and %j for one', (a, b) => expect([same(a, b), same(b, a)]).toEqual([true, true]));

it.each([
  ['Use lodash.', 'Never use lodash.'],
  [
    'Store the login sessions of users in Redis with a one hour expiry.',
    'Store the login sessions of users in Postgres with a one hour expiry.',
  ],
  ['Prefer tabs over spaces.', 'Prefer spaces over tabs.'],
  ['Retry 3 times.', 'Retry 5 times.'],
  ['Use Redis.', 'Use Redis for the job queue of nightly exports.'],
  ['ログインのセッションはサーバー側のRedisに保存する', 'ログインのセッションはサーバー側のPostgresに保存する'],
  ['Yes, use it.', 'OK, go.'],
])('distinguishes %j from %j', (a, b) => expect([same(a, b), same(b, a)]).toEqual([false, false]));
