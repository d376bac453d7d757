import type { Fact } from '../survey';
import { DATABASES } from './databases';
import { FRAMEWORKS } from './frameworks';
import { LANGUAGE_LABELS } from './languages';
import { LOGIN_METHODS } from './logins';
import type { Catalogue, Ecosystem, Technology } from './Technology';
import { CI_SERVICES, PACKAGE_MANAGERS, RUNTIMES, TEST_RUNNERS } from './toolchains';

type Kind = Fact['kind'];

const CATALOGUES = new Map<Kind, Catalogue>([
  ['language', Object.fromEntries([...LANGUAGE_LABELS].map(([id, label]) => [id, { label }]))],
  ['runtime', RUNTIMES],
  ['framework', FRAMEWORKS],
  ['packageManager', PACKAGE_MANAGERS],
  ['testRunner', TEST_RUNNERS],
  ['ci', CI_SERVICES],
  ['database', DATABASES],
  ['auth', LOGIN_METHODS],
]);

export function technologyOf({ kind, value }: { kind: Kind; value: string }): Technology | undefined {
  const catalogue = CATALOGUES.get(kind);
  return catalogue && Object.hasOwn(catalogue, value) ? catalogue[value] : undefined;
}

const matchers = new Map<Ecosystem, ReturnType<typeof matchersOf>>();

function matchersOf(ecosystem: Ecosystem) {
  const each = [...CATALOGUES].flatMap(([kind, catalogue]) =>
    Object.entries(catalogue).flatMap(([value, technology]) => {
      const names = technology[ecosystem]
        ?.replace(/[.+]/g, '\\$&')
        .replaceAll('*', '.*')
        .replaceAll(' ', '|');
      return names ? [{ kind, value, names: new RegExp(`^(?:${names})$`, 'i') }] : [];
    }),
  );
  // Most names stand for nothing, and one test tells so.
  return { each, any: new RegExp(each.map(({ names }) => names.source).join('|'), 'i') };
}

/** The technologies that a package, an image or a configuration word stands for. */
export function shownBy(ecosystem: Ecosystem, name: string): { kind: Kind; value: string }[] {
  const known = matchers.get(ecosystem) ?? matchersOf(ecosystem);
  matchers.set(ecosystem, known);
  return name.length > 200 || !known.any.test(name)
    ? []
    : known.each.filter(({ names }) => names.test(name)).map(({ kind, value }) => ({ kind, value }));
}
