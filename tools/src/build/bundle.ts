// npm run bundle
import { join } from 'node:path';
import { rulesJsonSchema } from '@issueops/rules';
import { compile } from './compile';
import { type Manifest, readJson, writeJson, writeManifests } from './manifests';

const root = join(__dirname, '../../..');
const manifest = readJson<Manifest>(join(root, 'package.json'));
writeManifests(root, manifest);
void rulesJsonSchema().then((schema) => writeJson(join(root, 'apps/plugin/issue-rules.schema.json'), schema));
void compile(root, manifest);
