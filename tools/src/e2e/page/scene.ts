import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from '@jest/globals';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { type Checkout, createSandbox, type FakeGitHub, type Sandbox, startGitHub } from '@issueops/rig';

const executablePath =
  process.env.ISSUEOPS_TEST_BROWSER ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const link = (relation: string, slug: string): object => ({ relation, id: slug, ref: `132/${slug}` });

export const decision = (slug: string, fields: object = {}): object => ({
  ...{ id: slug, slug, kind: 'decision', issue: 132, author: 'alice', createdAt: '2026-01-05T09:00:00.000Z' },
  ...{ scope: 'issue', category: 'general', tags: [], paths: [], links: [], url: null },
  ...{ what: `Choose ${slug}.`, why: 'It is simple.', alternatives: [], consequences: 'Not recorded.' },
  ...fields,
});

export async function run(repo: Checkout, ...commands: string[]): Promise<void> {
  for (const command of commands) expect(await repo.cli(command.split(' '))).toMatchObject({ code: 0 });
}

/** Exports the page, and returns its `file://` address. */
export async function exportPage(repo: Checkout): Promise<string> {
  await run(repo, 'export --format html --output page.html');
  return pathToFileURL(join(repo.path, 'page.html')).href;
}

class Scene {
  sandbox!: Sandbox;
  github!: FakeGitHub;
  /** A new, offline tab for each test. */
  page!: Page;

  /** A clone with the records imported. Issue 132 is "Login". */
  async clone(records: object[]): Promise<Checkout> {
    const repo = this.sandbox.repo({ env: this.github.env() });
    repo.write('records.json', JSON.stringify({ format: 'issueops', version: 1, records }));
    await run(repo, 'import records.json', 'sync --all');
    return repo;
  }

  card(slug: string): Locator {
    return this.page.locator(`article[data-ref$="/${slug}"]`);
  }

  titles(): Promise<string[]> {
    return this.page.locator('h3').allTextContents();
  }

  /** Of every record that is listed, near the viewport or not. */
  async slugs(): Promise<string[]> {
    await this.page.evaluate('dispatchEvent(new Event("beforeprint"))');
    const refs = await this.page.locator('.ref').allTextContents();
    await this.page.evaluate('dispatchEvent(new Event("afterprint"))');
    return refs.map((ref) => ref.replace(/.*\//, ''));
  }

  search(query: string): Promise<void> {
    return this.page.getByRole('searchbox').fill(query);
  }

  /** Where an element is in the viewport, once the page has had two frames in which to move it. */
  async topOf(element: Locator): Promise<number> {
    await this.page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    return (await element.boundingBox())?.y ?? NaN;
  }
}

/** Tests in Chromium. Any request, console message or error from the page fails its test. */
export function describeInBrowser(name: string, tests: (scene: Scene) => void): void {
  if (!executablePath)
    process.stderr.write('Skipping the tests of the exported page: install chromium, or set ISSUEOPS_TEST_BROWSER.\n');
  (executablePath ? describe : describe.skip)(name, () => {
    const scene = new Scene();
    let browser: Browser;
    let complaints: string[] = [];
    beforeAll(async () => {
      scene.sandbox = createSandbox();
      scene.github = await startGitHub();
      scene.github.addIssue({ number: 132, title: 'Login' });
      browser = await chromium.launch({
        executablePath,
        chromiumSandbox: process.getuid?.() !== 0,
        env: { HOME: scene.sandbox.home, PATH: process.env.PATH ?? '' },
        args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
      });
    });
    afterAll(async () => {
      await browser?.close();
      await scene.github.close();
      await scene.sandbox.dispose();
    });
    beforeEach(async () => {
      complaints = [];
      scene.page = await browser.newPage({ offline: true });
      scene.page.on('request', (request) => void (request.isNavigationRequest() || complaints.push(request.url())));
      scene.page.on('console', (message) => complaints.push(message.text()));
      scene.page.on('pageerror', (error) => complaints.push(error.message));
    });
    afterEach(async () => {
      await scene.page?.close();
      expect(complaints).toEqual([]);
    });
    tests(scene);
  });
}
