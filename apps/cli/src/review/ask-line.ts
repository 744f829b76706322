import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { errorMessage } from '@issueops/workspace';
import { breakAt, clamp, CURSOR, fit, hintRows, padded, printable, type Size, styled } from './layout';
import { noticeRows } from './pager';
import type { Screen } from './screen';

interface Question {
  title: string;
  initial: string;
  /** Takes the line when Enter is pressed. If it throws, the error is shown and the line stays to be corrected. */
  accept: (line: string) => void;
}

/** Readline would end or suspend the process for these. */
const NOT_FOR_EDITING = ['ctrl-c', 'ctrl-d', 'ctrl-z'];

/** Edits one line, with readline's keys. False if it was left with Escape. */
export async function askLine(screen: Screen, { title, initial, accept }: Question): Promise<boolean> {
  const editor = createInterface({ input: new PassThrough(), terminal: true, historySize: 0 });
  editor.write(initial);
  let problem = '';

  const view = (size: Size): string[] => {
    const { line, cursor } = editor;
    const text = breakAt(printable(line.slice(0, cursor)) + CURSOR + printable(line.slice(cursor)), size.columns - 1);
    const footer = [
      ...noticeRows(problem, size),
      ...hintRows(['Enter save', 'Ctrl-U clear', 'Esc back'], size.columns),
    ];
    const height = Math.max(1, size.rows - 1 - footer.length);
    const top = clamp(text.findIndex((row) => row.includes(CURSOR)) - Math.floor(height / 2), 0, text.length - height);
    return [styled('bold', fit(title, size.columns)), ...padded(text.slice(top), height), ...footer];
  };

  try {
    for (;;) {
      const { name, key, how } = await screen.nextKey(view);
      if (name === 'escape' && how !== 'pasted') return false;
      if (name === 'return' && how === 'typed') {
        try {
          accept(editor.line);
          return true;
        } catch (error) {
          problem = errorMessage(error);
        }
      } else if (name === 'return' || name === 'tab') editor.write(' ');
      else if (how === 'pasted') editor.write(printable(key.sequence ?? ''));
      else if (!NOT_FOR_EDITING.includes(name)) editor.write(printable(key.sequence ?? ''), key);
    }
  } finally {
    editor.close();
  }
}
