// npm run bundle
import { join } from 'node:path';
import { compile } from './compile';
import { type Manifest, readJson, writeManifests } from './manifests';

const root = join(__dirname, '../../..');
const manifest = readJson<Manifest>(join(root, 'package.json'));
writeManifests(root, manifest);
compile(root, manifest.version).catch(() => (process.exitCode = 1));
