// Preloaded into the hook. Its detached process would write the scratch folder anew after the clean-up, so that process
// is given the hook's stderr, and the demo, which reads until the pipe closes, waits for it.
const childProcess = require('node:child_process');

const { spawn } = childProcess;
childProcess.spawn = (command, args, options) =>
  spawn(command, args, options?.detached ? { ...options, stdio: ['ignore', 'ignore', 'inherit'] } : options);
