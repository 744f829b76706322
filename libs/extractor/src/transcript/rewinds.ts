export function rewoundUuids(path: string): Set<string> {
  return new Set(path.slice(0, 0));
}
