/** Stands for unknown text inside a value. No real argument can hold this character. */
export const HOLE = '\0';
export const isKnown = (text: string): boolean => !text.includes(HOLE);

/** Unknown text can carry a mark that says where it comes from, so that a credential is noticed wherever it ends up. */
const MARK = /\0(\$[A-Z_][A-Z\d_]*|`[a-z ]+`)\0/g;

/** The value of a variable, marked with its name if it is unknown and is spelled as the environment's are. */
export const markVariable = (name: string, value: string): string =>
  isKnown(value) || !/^[A-Z_][A-Z\d_]*$/.test(name) ? value : `${value}${HOLE}$${name}${HOLE}`;

/** What a program prints, if that is a credential. Otherwise empty. */
export function markOutput(program: string, [first, second, ...rest]: string[]): string {
  if (program === 'printenv' && first) return markVariable(first, HOLE);
  if (program === 'printenv' || (program === 'env' && !first)) return `${HOLE}\`${program}\`${HOLE}`;
  const showsToken =
    second === 'token' || (second === 'status' && rest.some((word) => /^(?:-a?ta?|--show-token)$/.test(word)));
  return program === 'gh' && first === 'auth' && showsToken ? `${HOLE}\`gh auth ${second}\`${HOLE}` : '';
}

/** Each is a variable such as `$GH_TOKEN`, or a command in backticks. */
export const marksIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(MARK), ([, mark = '']) => mark)),
];

export const knownPieces = (text: string): string[] => text.replace(MARK, HOLE).split(HOLE).filter(Boolean);

/** Unknown text that is made from this text, and so keeps its marks. */
export const unknownFrom = (text: string): string =>
  marksIn(text)
    .sort()
    .reduce((made, mark) => `${made}${HOLE}${mark}${HOLE}`, HOLE);
