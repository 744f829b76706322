import { createHash } from 'node:crypto';
import { pageData, type PageSource } from './page-data';

/** The compiled script and stylesheet of apps/page. */
export interface PageAssets {
  script: string;
  style: string;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** One file that needs no other. What users wrote is only in the JSON, where no `<` is left to end the element. */
export function renderHtml(source: PageSource, { script, style }: PageAssets): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types entity',
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Decisions</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. For plain text, run: issueops export --format markdown</noscript>
<script type="application/json" id="data">${JSON.stringify(pageData(source)).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>`;
}
