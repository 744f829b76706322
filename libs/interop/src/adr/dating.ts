import { clip, groupBy } from '@issueops/records';
import { dateIn, type DateOrder, monthIn, orderShownBy } from '../dates';
import type { PlacedAdr } from './read-file';

export interface Dating {
  date?: string;
  /** What was guessed or is missing. */
  remark?: string;
}

const FIX = 'Write it as "Date: YYYY-MM-DD".';

function dateOf({ dates }: PlacedAdr, order?: DateOrder): Dating {
  let unclear: string | undefined;
  for (const texts of dates) {
    const [first] = texts
      .flatMap((text) => {
        const date = dateIn(text, order);
        return date ? { text, date } : [];
      })
      .sort((a, b) => a.date.localeCompare(b.date));
    const month = monthIn(texts[0] ?? '');
    if (!first && month) return { date: month, remark: 'Its date has no day, so the first of the month was taken.' };
    if (!first) unclear ??= texts.find((text) => /\d/.test(text));
    else if (unclear)
      return {
        date: first.date,
        remark: `"${clip(unclear, 40)}" is not a clear date, so ${first.date.slice(0, 10)} was taken.`,
      };
    else if (dateIn(first.text)) return { date: first.date };
    else
      return { date: first.date, remark: `Its date was read with the ${order} first, like the others of its folder.` };
  }
  const problem = unclear ? `"${clip(unclear, 40)}" is not a clear date` : 'No date was found';
  return { remark: `${problem}, so it is undated, or has the date of the import if it is imported. ${FIX}` };
}

/** Dates each ADR. If all the clear dates of a folder put the day first, as 23/03/2019 does, then so does 04/07/2019. */
export function datingOf(adrs: PlacedAdr[]): (adr: PlacedAdr) => Dating {
  const orders = new Map<string, DateOrder | undefined>();
  for (const [series, members] of groupBy(adrs, ({ series }) => series)) {
    const [order, other] = new Set(
      members.flatMap(({ dates }) => dates.flat().flatMap((text) => orderShownBy(text) ?? [])),
    );
    orders.set(series, other ? undefined : order);
  }
  return (adr) => dateOf(adr, orders.get(adr.series));
}
