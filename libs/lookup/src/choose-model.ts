import { chooseBackend } from '@issueops/extractor';
import { clientVariables, DEFAULT_MODEL, type Project } from '@issueops/workspace';

type Wanted = Parameters<typeof chooseBackend>[0];
export type ModelContext = Pick<Project, 'checkout' | 'cwd' | 'env' | 'settings'>;

/** The back end and the model to ask: those that are given, or else those of the `extract` settings. */
export async function chooseModel(
  context: ModelContext,
  { backend = context.settings['extract.backend'], model }: { backend?: Wanted; model?: string } = {},
): Promise<{ name: Exclude<Wanted, 'auto'>; because: string; model: string }> {
  const { checkout, cwd, env } = context;
  const { name, because, hasProvider } = await chooseBackend(backend, env, clientVariables(checkout, cwd, env));
  const usual = context.settings['extract.model'];
  // The client turns the alias into the provider's own name, or the one in ANTHROPIC_DEFAULT_HAIKU_MODEL.
  return { name, because, model: model ?? (hasProvider && usual === DEFAULT_MODEL ? 'haiku' : usual) };
}
