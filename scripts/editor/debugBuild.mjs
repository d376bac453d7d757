// What F5 runs: it works in a fresh clone, and leaves source maps for breakpoints.
import { build, installDependencies } from './project.mjs';

installDependencies();
build('--debug');
