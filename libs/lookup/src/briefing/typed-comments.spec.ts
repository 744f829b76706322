import { formatBriefing } from '@issueops/recall';
import { at, closeScenes, marker, startScene } from '@issueops/scene';
import { brief } from './brief';

afterEach(closeScenes);

/** The briefing, once three more comments have followed this one. */
async function briefingAfter(body: string, author = 'bob'): Promise<string> {
  const { github, repo } = await startScene();
  github.addComment(132, { author, body });
  for (const text of ['One.', 'Two.', 'Three.']) github.addComment(132, text);
  return formatBriefing(await brief(at(repo), {}), 6000);
}

const DECISION = marker('old-parser', 'The old parser stays until spring.');

it.each([
  [DECISION.replace('old-parser', 'Keep the old parser'), 'its heading is not of the form'],
  [DECISION.replace('## Decision', '### decision').replaceAll('\n', '\r\n'), 'its heading is not of the form'],
  [DECISION.replace(/.*\n/, ''), 'its heading is not of the form'],
  [DECISION.replace(/\*\*Consequences.*/, ''), 'it lacks **Consequences:**'],
  [DECISION.replace('\n', '\nAs we agreed:\n'), '**What:** does not come right after'],
  [`${marker('fine')}\n\n${DECISION.replace(/\*\*Why.*/, '')}`, 'it lacks **Why:**'],
  [DECISION.replace('## Decision: ', '## ✅ Decision 3: '), 'its heading is not of the form'],
  [DECISION.replaceAll('**', '').replace('## ', ''), 'its heading is not of the form'],
])('quotes what nearly is a Decision, and says why it is none: %#', async (body, cause) => {
  const briefing = await briefingAfter(body);
  expect(briefing).toMatch(/looks like a decision.*\n.*until spring/);
  expect(briefing).toContain(`Not read as a record, because ${cause}`);
});

it.each([
  [`An example:\n\n\`\`\`\n${DECISION}\n\`\`\``, 'bob'],
  ['## Decision-making process\n\n**Decision-makers:** Bob', 'bob'],
  ['**What:** A faster build.\n**Why:** It was slow.', 'bob'],
  ['## Decisions so far\n\nNone.', 'bob'],
  [DECISION.replace('old-parser', 'Keep it'), 'mallory'],
])('says nothing of what only resembles one: %#', async (body, author) => {
  expect(await briefingAfter(body, author)).not.toContain('looks like');
});

const DONE = `## Done\n\n${'- Added a table, with its migration and its tests.\n'.repeat(30)}`;

it.each([
  `# Session handoff\n\n${DONE}\n## Next Steps\n\n1. Rebase onto the tax branch.`,
  `\uFEFF## HAND-OFF\r\n\r\n**Next:**\r\n- [x] Add the table.\r\n- [ ] Rebase onto\r\n  the tax branch.`,
  `I am away tomorrow.\n\n### Handover to Alice\n\n### TODO\nRebase onto the tax branch.`,
  'Handoff: login is half done.\n\nNext steps:\n- Rebase onto the tax branch.\n\nThanks all, back on Monday!',
  '## Auth handoff\n\n**Next steps:** Rebase onto the tax branch.',
  '## Handing off to Bob\n\n```sh\n# Next\nmake\n```\n\n### Next steps for Bob\n\n#### Backend\n\n- Rebase onto the tax branch.\n\n### Notes\n\n- Other.',
])("leads with a typed handoff's next step: %#", async (body) => {
  expect(await briefingAfter(body)).toContain('## Next steps and blockers\n- Next: “Rebase onto the tax branch.”');
});

it('stops quoting a near miss once it has been recorded properly', async () => {
  const { github, repo } = await startScene();
  github.addComment(132, DECISION.replace('old-parser', 'Keep it'));
  github.addComment(132, DECISION);
  expect(formatBriefing(await brief(at(repo), {}), 6000)).not.toContain('looks like');
});
