/**
 * Whose code a file is. Only `product` code says what the product is made of. `test` code tells the
 * test runner, `tooling` how the project is built and run, and what is set `aside` tells nothing.
 */
export type Role = 'product' | 'test' | 'tooling' | 'aside';

const names = (list: string) => new Set(list.split(/\s+/));

const NEVER_LISTED = names(`.git .hg .svn .jj .vscode .vscode-test .idea .vs .fleet .zed .history
  node_modules bower_components .venv venv site-packages __pycache__ .tox .nox .mypy_cache .pytest_cache .ruff_cache
  .gradle .dart_tool .next .nuxt .svelte-kit .turbo .yarn .pnpm-store .terraform .build .cache DerivedData`);

/** Folders of editors, version control and installed packages, whether or not `.gitignore` names them. */
export const isNeverListed = (folderName: string): boolean => NEVER_LISTED.has(folderName);

const FOREIGN =
  /^(_*(test[-_]?)?fixtures?_*|test[-_]?(data|assets|resources|projects?|apps?|cases)|.+[-_]test[-_]?apps?|__(mocks|snapshots|generated)__|_?vendor(ed)?|(third|3rd)[-_]?party|pods|carthage|dummy|.*\.(xcassets|docc|playground))$/;
const TEST =
  /^(_*tests?_*|specs?|e2e|cypress|playwright|testing|androidtest|(unit|ui|e2e|integration|acceptance|functional|smoke|system)[-_]?test(s|ing)?|.+[._-](tests?|e2e|specs))$/;
const TEST_SUFFIX = /[a-z]Tests?$|UITests$/;

/** These mean what they say only outside a source tree: `app/docs/` is a page, and `com/example/` a package. */
const SHOWCASE =
  /^(_*(examples?|samples?|demos?|docs?|templates?)_*|documentation|docs?[-_](site|src|website|app)|docusaurus|website|playgrounds?|sandbox(es)?|tutorials?|starters?|scaffolds?|boilerplates?|stubs|bench(es|marks?|marking)?|fuzz(ing|ers?)?|extern(als?)?|deps|subprojects|vendors|dist|target|obj|coverage|(examples?|samples?|demo|template)[-_].+|.+[ ._-](examples?|samples?|demos?|docs|benchmarks?|playground))$/;
const SHOWCASE_SUFFIX = /[a-z](Examples?|Samples?|Demos?|Benchmarks?)$|^(Example|Sample|Demo)[ A-Z]/;
const TOOLING =
  /^(\..+|scripts?|tools?|tooling|hack|ci|build|buildsrc|build-logic|xtask|fastlane|cmake|dev|contrib|support|packaging|docker|deploy(ments?)?|devops|magefiles|dagger|lint|ci_scripts)$/;
const SOURCE_TREE = /^(src|app|lib|sources|internal|pkg|include)$/;
const TEST_FILE =
  /[._-](test|spec|cy|unittest)s?\.\w+$|^tests?(_.+)?\.(py|rb|c|cc|cpp|rs|[cm]?js|ts)$|^conftest\.py$|[a-z](Tests?|Spec)\.(java|kt|cs|swift|php|scala)$/;

const BUILD_SCRIPT =
  /^\.|\.(config|conf)\.[cm]?[jt]s$|^(gulp|grunt|conan|nox|mage|danger)file\.|^(setup\.py|build\.rs)$/i;
/** Among the sources, `Package.swift` declares a type of that name. */
const SWIFT_MANIFEST = /^Package(@.*)?\.swift$/;

export interface FolderRole {
  /** The role of source files here. */
  source: Role;
  /** The role of a manifest here. A project of its own under `src/templates/` is still a template. */
  manifest: Role;
  inSourceTree: boolean;
}

export const ROOT_ROLE: FolderRole = { source: 'product', manifest: 'product', inSourceTree: false };
const ASIDE_ROLE: FolderRole = { source: 'aside', manifest: 'aside', inSourceTree: false };

/** Whether a top folder could be the product, if the workspace holds no other. */
export function mayBeTheProduct(name: string): boolean {
  return (
    !/^(\..*|docs?|examples)$/i.test(name) &&
    !isNeverListed(name) &&
    ![FOREIGN, TEST].some((role) => role.test(name.toLowerCase()))
  );
}

export function roleOfFolder(name: string, parent: FolderRole): FolderRole {
  if (parent.source === 'aside') return ASIDE_ROLE;
  const lower = name.toLowerCase();
  if (FOREIGN.test(lower)) return ASIDE_ROLE;
  const isShowcase = SHOWCASE.test(lower) || SHOWCASE_SUFFIX.test(name);
  const isTest = !isShowcase && (TEST.test(lower) || TEST_SUFFIX.test(name));
  const own = isTest ? 'test' : isShowcase ? 'aside' : TOOLING.test(lower) ? 'tooling' : undefined;
  const below = (role: Role) => (own === 'aside' || role === 'product' ? (own ?? role) : role);
  return {
    source: parent.inSourceTree && !isTest ? parent.source : below(parent.source),
    manifest: below(parent.manifest),
    inSourceTree: parent.inSourceTree || SOURCE_TREE.test(lower),
  };
}

export function roleOfSource(name: string, folder: FolderRole): Role {
  if (
    folder.source === 'aside' ||
    /\.(min|bundle|generated|g|pb|freezed|designer)\.\w+$|_pb2\.py$/i.test(name)
  )
    return 'aside';
  if (TEST_FILE.test(name)) return 'test';
  const builds = BUILD_SCRIPT.test(name) || (SWIFT_MANIFEST.test(name) && !folder.inSourceTree);
  return folder.source === 'product' && builds ? 'tooling' : folder.source;
}
