import { actedReplies } from './acted-replies';
import { answers } from './answers';
import { claudeChoices } from './claude-choices';
import type { Detector, Setting } from './detector';
import { directives } from './directives';
import { fixes } from './fixes';
import { markers } from './markers';
import { replies } from './replies';
import { userChoices } from './user-choices';

/** The surest come first: of those that see something in an event, only the first is heard. */
export const DETECTORS: ((setting: Setting) => Detector)[] = [
  markers,
  answers,
  directives,
  replies,
  userChoices,
  actedReplies,
  claudeChoices,
  fixes,
];
