import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Text as editors save it: UTF-8, or whatever its byte order mark says. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');
