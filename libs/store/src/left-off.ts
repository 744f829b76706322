import { derivedId, type SavedLeftOff } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';

const FOLDER = 'left-off';
const MAX_BRANCHES = 200;

const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every((text) => typeof text === 'string');
const isLeftOff = (value: Json): value is Json & SavedLeftOff =>
  isTexts([value.sessionId, value.at, value.request ?? '', value.plan ?? '', value.closing ?? '']) &&
  [value.messages, value.answers, value.tasks].every(isTexts);

/** One file for each branch. Repositories can share a state folder, so `clone` tells their branches apart. */
export class LeftOffs {
  constructor(
    private readonly state: StateFolder,
    private readonly clone: string,
  ) {}

  get(branch: string | null): SavedLeftOff | null {
    return this.state.readCache(this.nameOf(branch), isLeftOff);
  }

  save(leftOff: SavedLeftOff): void {
    this.state.writeCache(this.nameOf(leftOff.branch), leftOff);
    const names = this.state.stems(FOLDER).map((stem) => `${FOLDER}/${stem}.json`);
    if (names.length <= MAX_BRANCHES) return;
    const timeOf = (name: string): string => this.state.readCache(name, isLeftOff)?.at ?? '';
    const newestFirst = names.map((name) => ({ name, at: timeOf(name) })).sort((a, b) => b.at.localeCompare(a.at));
    for (const { name } of newestFirst.slice(MAX_BRANCHES)) this.state.removeCache(name);
  }

  remove(branch: string): void {
    this.state.removeCache(this.nameOf(branch));
  }

  private nameOf(branch: string | null): string {
    return `${FOLDER}/${derivedId(this.clone, branch ?? '')}.json`;
  }
}
