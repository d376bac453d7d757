// Builds ouroboros-interview.vsix in the project's folder.
import { join } from 'node:path';
import { installDependencies, packageExtension, PROJECT } from './editor/project.mjs';

installDependencies();
await packageExtension(join(PROJECT, 'ouroboros-interview.vsix'));
