import { type Cursor, readDigest } from '@issueops/extractor';
import { Mining } from '@issueops/store';
import { Bookmark } from './bookmark';
import { Jobs } from './jobs';
import { readFrom, report, type Run } from './run';

/** The chunks that are left in a run's transcripts. The cursors advance as they are done. */
export class TranscriptJobs extends Jobs {
  private readonly read = new Map<string, { bookmark: Bookmark; end: Cursor }>();

  constructor(private readonly run: Run) {
    super(new Mining(run.workspace.state), 'issueops extract');
    for (const path of run.files) {
      try {
        const bookmark = new Bookmark(this.mining, path, 'models');
        const { chunks, end } = readFrom(run, path, bookmark.cursor, (options) =>
          readDigest(path, { ...options, isDone: this.isDone }),
        );
        this.read.set(path, { bookmark, end });
        for (const chunk of chunks) this.add({ path, chunk });
      } catch (error) {
        report(run, path, error);
      }
    }
  }

  /** Moves each cursor up to the first exchange that is still not done. */
  override close(): void {
    for (const [path, { bookmark, end }] of this.run.since ? [] : this.read) {
      const open = [...this.held, ...this.fresh]
        .flatMap((job) => (job.path === path ? job.chunk.exchanges : []))
        .filter(({ id }) => !this.done.has(id));
      bookmark.moveTo(open.reduce((first, { resume }) => (resume.offset < first.offset ? resume : first), end));
    }
    super.close();
  }
}
