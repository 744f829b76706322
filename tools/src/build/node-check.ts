/** The syntax of the two files that Node starts with. It must parse a whole file before it runs the check at the top. */
export const OLDEST_SYNTAX = 'node12';

/** What each does in place of its work. A hook speaks only as a session starts, and never fails. */
const REFUSALS = {
  cli: `process.stderr.write(message + "\\n");
  process.exit(1);`,
  hook: `var fs = require("fs");
  if (process.env.ISSUEOPS_DISABLE !== "1" && /"source": ?"(?:startup|resume)"/.test(fs.readFileSync(0, "utf8")))
    fs.writeSync(1, JSON.stringify({ systemMessage: message }));
  process.exit(0);`,
};

/** The first lines of `cli.js` or `hook.js`, which stop a Node older than the manifest's `engines.node`. */
export function nodeCheck(entry: keyof typeof REFUSALS, range: string): string {
  const [, major, minor] = /^>=(\d+)\.(\d+)$/.exec(range) ?? [];
  if (!major || !minor) throw new Error(`engines.node must read like ">=20.19", and is "${range}".`);
  return `"use strict";
(function (version) {
  if (version[0] > ${major} || (version[0] === ${major} && version[1] >= ${minor})) return;
  var message = "issueops: Node.js ${major}.${minor} or later is needed, and " + process.execPath + " is " +
    process.versions.node + ". Install a current one from https://nodejs.org, and start again from a new terminal.";
  ${REFUSALS[entry]}
})(process.versions.node.split(".").map(Number));`;
}
