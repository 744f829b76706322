/** What to do about a connection that failed with this error code, to GitHub or to a model's API. */
export function connectionAdvice(code: string | undefined, proxy: URL | null): string {
  return /CERT|SIGNATURE/.test(code ?? '')
    ? "If your organization signs its own certificates, set NODE_EXTRA_CA_CERTS to its CA certificate's file."
    : `Check the ${proxy ? 'proxy settings' : 'network'} and try again.`;
}
