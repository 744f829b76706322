const { once } = require('node:events');
const { createServer } = require('node:http');

/** What a model might make of session.jsonl. As with a real answer, the quote must be found in the transcript. */
const SAMPLE_ANSWER = {
  proposals: [
    {
      quote: 'Support has to be able to kick someone out at once.',
      kind: 'decision',
      slug: 'use-sessions',
      statement: 'Logins are kept in server-side sessions.',
      why: 'Support must be able to revoke a login at once.',
      alternatives: ['JWT'],
    },
  ],
  handoff: { summary: 'Logins are moving to sessions.', done: ['The session store'], next: ['Add the logout route.'] },
};

const REPLY = JSON.stringify({
  content: [{ type: 'text', text: JSON.stringify(SAMPLE_ANSWER) }],
  stop_reason: 'end_turn',
  usage: { input_tokens: 0, output_tokens: 0 },
});

/** Gives `work` the variables that send Messages API requests to a loopback server, which always answers the same. */
async function withStandInModel(work) {
  const server = createServer((request, response) =>
    request.resume().on('end', () => response.writeHead(200, { 'content-type': 'application/json' }).end(REPLY)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await work({ ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`, ANTHROPIC_API_KEY: 'stand-in' });
  } finally {
    server.close();
  }
}

module.exports = { withStandInModel };
