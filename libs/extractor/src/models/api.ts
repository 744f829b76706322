import { askEach } from './ask-each';
import type { Backend, BackendOptions } from './backend';
import { clientFor, mayBeCharged, paramsFor, patiently, readError, readMessage } from './messages';
import { tariffOf } from './prices';

export function openApi(options: BackendOptions): Backend {
  const client = clientFor(options);
  const tariff = tariffOf(options.model);
  return {
    estimate: tariff.likely,
    ask: (questions, asking) =>
      askEach(questions, asking, {
        concurrency: 4,
        worst: tariff.worst,
        async send(question, signal) {
          try {
            const create = () => client.messages.create(paramsFor(question, options.model), { signal });
            const message = await patiently(create, { signal, onWaiting: asking.onWaiting, pollMs: options.pollMs });
            return readMessage(question.id, message, tariff);
          } catch (error) {
            const unaccounted = mayBeCharged(error) ? tariff.worst(question) : 0;
            return { ...readError(question.id, error, options), unaccounted };
          }
        },
      }),
  };
}
