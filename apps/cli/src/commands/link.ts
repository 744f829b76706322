import { InvalidArgumentError } from 'commander';
import { link } from '@issueops/record-log';
import { type Relation, RELATIONS } from '@issueops/records';
import type { Definition } from '../command';
import { linkLine } from '../format-records';
import type { Writing } from '../options';
import { print, remark } from '../output';

function parseRelation(text: string): Relation {
  const relation = RELATIONS.find((each) => each === text.trim().toLowerCase().replaceAll('-', '_'));
  if (!relation) throw new InvalidArgumentError(`Expected one of ${RELATIONS.join(', ')}.`);
  return relation;
}

export const linkCommand: Definition = (program) =>
  program
    .command('link')
    .description('relate one record to another')
    .argument('<ref>', 'the record that the link starts from')
    .argument('<relation>', RELATIONS.join(', '), parseRelation)
    .argument('<other>', 'the record that it points to')
    .dryRunOption()
    .examples(
      'issueops link 132/use-sessions supersedes 120/use-jwt',
      'issueops link use-sessions depends_on 98/run-redis',
    )
    .actionInWorkspace(async (workspace, ref: string, relation: Relation, other: string, options: Writing) => {
      const linked = await link(workspace, ref, relation, other, options);
      print(options, linked, () => linkLine(linked, options.dryRun));
      remark(linked.message);
    });
