// Nx cannot load TypeScript on Node 20 without a transpiler of its own; tsx is here already.
module.exports = require('tsx/cjs/api').require('./generator.ts', __filename);
