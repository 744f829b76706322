const RULE = /^([=\-~^"'`#*+])\1{2,}\s*$/;
const FIELD = /^:([\w -]{1,40}):(?= |$)/;

/** A title is underlined, and its level is the order in which its kind of line first appears. */
function fromRestructuredText(lines: string[]): string[] {
  const styles: string[] = [];
  return lines.map((line, at) => {
    if (RULE.test(line)) return '';
    const underline = RULE.exec(lines[at + 1] ?? '')?.[1];
    const style = `${underline}${RULE.test(lines[at - 1] ?? '') && !lines[at - 2]?.trim()}`;
    if (underline && line.trim()) {
      if (!styles.includes(style)) styles.push(style);
      return `${'#'.repeat(Math.min(styles.indexOf(style) + 1, 6))} ${line.trim()}`;
    }
    return line
      .replace(/^\+[-=+]+$/, '')
      .replace(/^\.\. (?:note|warning|attention|caution|important|admonition)::\s*/, '')
      .replace(/^\.\. deprecated::/, 'Deprecated in')
      .replace(/^#\. /, '1. ')
      .replace(/^ {0,3}(?=#)/, '    ')
      .replace(FIELD, '- $1:')
      .replace(/(?::(?:doc|ref):)?`([^`<]{1,200})<([^`>]{1,300})>`_{0,2}/g, '[$1]($2)')
      .replace(/:(?:doc|ref):`([^`]{1,300})`/g, '[$1]($1)');
  });
}

function fromAsciiDoc(lines: string[]): string[] {
  let fence = '';
  return lines.map((line) => {
    const delimiter = /^(?:-{4,}|\.{4,}|\/{4,})(?=\s*$)/.exec(line)?.[0];
    if (delimiter && (!fence || fence === delimiter)) {
      fence = fence ? '' : delimiter;
      return delimiter.startsWith('/') ? (fence ? '<!--' : '-->') : '```';
    }
    if (fence) return line;
    return line
      .replace(/^(?:\|?={3,}|\*{4,}|\[[\w#.,="% -]{2,200}\])\s*$/, '')
      .replace(/^\/\/(.*)/, '<!--$1 -->')
      .replace(/^={1,6}(?= )/, (marks) => '#'.repeat(marks.length))
      .replace(/^(?:\*{2,5}|\.{1,5})(?= )/, (marks) => `${'  '.repeat(marks.length - 1)}*`)
      .replace(FIELD, '- $1:')
      .replace(/^([^:]{1,40})::(?= |$)/, '$1:')
      .replace(/\[\.?line-through\]#([^#]{1,200})#/g, '~~$1~~')
      .replace(/\b(?:link|xref):([^\s[]{1,300})\[([^\]]{0,200})\]/g, '[$2]($1)')
      .replace(/<<([^\s,<>]{1,300}),?([^<>]{0,200})>>/g, '[$2]($1)');
  });
}

/** Rewrites the headings, fields and links of reStructuredText and AsciiDoc as Markdown. The rest stays as it is. */
export function asMarkdown(fileName: string, text: string): string {
  if (/\.rst$/i.test(fileName)) return fromRestructuredText(text.split('\n')).join('\n');
  return /\.(?:adoc|asciidoc)$/i.test(fileName) ? fromAsciiDoc(text.split('\n')).join('\n') : text;
}
