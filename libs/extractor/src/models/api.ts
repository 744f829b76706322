import { askEach } from './ask-each';
import type { Backend, BackendOptions } from './backend';
import { clientFor, mayBeCharged, paramsFor, withRetries, readError, readMessage } from './messages';
import { pricingOf } from './prices';

export function openApi(options: BackendOptions): Backend {
  const client = clientFor(options);
  const pricing = pricingOf(options.model);
  return {
    estimate: pricing.likely,
    ask: (questions, asking) =>
      askEach(questions, asking, {
        concurrency: 4,
        worst: pricing.worst,
        async send(question, signal) {
          try {
            const create = () => client.messages.create(paramsFor(question, options.model), { signal });
            const message = await withRetries(create, { signal, onWaiting: asking.onWaiting, pollMs: options.pollMs });
            return readMessage(question.id, message, pricing);
          } catch (error) {
            const unaccounted = mayBeCharged(error) ? pricing.worst(question) : 0;
            return { ...readError(question.id, error, options), unaccounted };
          }
        },
      }),
  };
}
