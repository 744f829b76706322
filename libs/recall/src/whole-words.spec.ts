import { positionsOf } from '.';

it.each([
  ['moment', "import moment from 'moment';", 2],
  ['moment', "require('moment-timezone')", 1],
  ['moment', 'momentum, a_moment, moment2, Moment, momenté', 0],
  ['console.log', 'console.log(1); consoleXlog(2); console.logger', 1],
  ['eval(', 'eval(code); retrieval(x)', 1],
  ['@acme/ui', "from'@acme/ui'; '@acme/uikit'", 1],
  ['.*', 'a.*b, anything', 1],
  ['Redis', 'Redisを使う', 1],
  ['禁止', 'これは禁止です', 1],
  ['', 'anything', 0],
])('%j is in %j %d times', (phrase, text, times) => expect(positionsOf(phrase, text)).toHaveLength(times));
