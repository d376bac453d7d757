import type { Manifest, Scope } from './Manifest';

function scopeOfGroups(groups: string): Scope {
  if (/production|default/.test(groups)) return 'main';
  return /development|test|doc|bench/.test(groups) ? 'dev' : 'optional';
}

export async function readGemfile(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax('ruby');
  manifest.toolchain('ruby', 'bundler');
  // A library's own needs are in its gemspec; its Gemfile adds only what development needs.
  const blocks: Scope[] = [/^gemspec\b/m.test(manifest.file.text) ? 'dev' : 'main'];
  await manifest.eachLine('hash', (text, at) => {
    const scope = blocks.at(-1) ?? 'main';
    manifest.runtime('ruby', at, /^ruby[ (]+["']([^"']+)/.exec(text)?.[1]);
    const [, name, range] = /^\s*gem[ (]+["']([\w.-]+)["'](?:\s*,\s*["']([^"']+))?/.exec(text) ?? [];
    const groups = /\bgroups?(?::|\s*=>|\s|\()(.*)/.exec(text)?.[1];
    const own = groups ? scopeOfGroups(groups) : scope;
    if (name) manifest.dependsOn('gem', name, at, own, range);
    if (name?.startsWith('rubocop')) manifest.add('implied', 'lintCommand', 'bundle exec rubocop', at);
    if (/\bdo(\s*\|.*\|)?$|^\s*(if|unless|case|begin|def)\b/.test(text)) blocks.push(own);
    else if (/^\s*end\b/.test(text) && blocks.length > 1) blocks.pop();
  });
}

export async function readGemspec(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  manifest.add('stated', 'language', 'ruby');
  await manifest.eachLine('hash', (text, at) => {
    manifest.package(at, /^\s*\w+\.name\s*=\s*["']([^"']+)/.exec(text)?.[1]);
    manifest.runtime('ruby', at, /required_ruby_version\s*=(.*)/.exec(text)?.[1]);
    const [, type, name, range] = /\.add_(\w*)dependency[ (]+(?:["']|%q<)([\w.-]+)(.*)/.exec(text) ?? [];
    if (name) manifest.dependsOn('gem', name, at, type === 'development_' ? 'dev' : 'main', range);
  });
}
