export interface Claim {
  length: number;
  weight: number;
}

/** Divides `budget` characters by weight. What one text does not need goes to the others. */
export function allocate(claims: Claim[], budget: number): number[] {
  const shares = new Map<Claim, number>();
  let weights = claims.reduce((sum, { weight }) => sum + weight, 0);
  let left = budget;
  for (const claim of claims.toSorted((a, b) => a.length / a.weight - b.length / b.weight)) {
    const share = Math.min(claim.length, Math.floor((left * claim.weight) / weights));
    shares.set(claim, share);
    left -= share;
    weights -= claim.weight;
  }
  return claims.map((claim) => shares.get(claim) ?? 0);
}
