// yaml and zod sit behind `import()`, so that checking against cached rules loads neither.
import type { NameReport, NameSource } from './file/check-names';
import type { Skipped } from './file/draft';
import type { Compiled, DraftSource, ReadTemplate, RuleSet } from './rule-set';

/** Reads the text of a rules file, giving the rules or all of its mistakes. `field` reads the forms among `templateNames`. */
export async function compileRules(text: string, read: ReadTemplate, templateNames: string[] = []): Promise<Compiled> {
  return (await import('./file/compile')).compile(text, read, templateNames);
}

/** Writes a starter rules file from a repository's own templates and labels. Its rules only warn. */
export async function draftRules(source: DraftSource): Promise<string> {
  return (await import('./file/draft')).draft(source);
}

/** The templates that `draftRules` writes no rule for, each with the reason. */
export async function templatesWithoutRule(templates: DraftSource['templates']): Promise<Skipped[]> {
  return (await import('./file/draft')).skippedTemplates(templates);
}

/** Looks for labels, milestones, types, assignees and form fields that the rules name and the repository lacks. */
export async function checkRuleNames(rules: RuleSet, source: NameSource): Promise<NameReport> {
  return (await import('./file/check-names')).checkNames(rules, source);
}

/** The JSON Schema that gives editors completion in the rules file. */
export async function rulesJsonSchema(): Promise<object> {
  return (await import('./file/schema')).jsonSchema();
}
