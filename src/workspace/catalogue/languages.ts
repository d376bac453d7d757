import { extensionOf } from '../files/paths';

/** Id, label, and the extensions of its source files. */
const LANGUAGES: [string, string, string][] = [
  ['c', 'C', 'c'],
  ['clojure', 'Clojure', 'clj cljs cljc'],
  ['cpp', 'C++', 'cpp cc cxx c++ hpp hh hxx cppm ino'],
  ['csharp', 'C#', 'cs'],
  ['dart', 'Dart', 'dart'],
  ['elixir', 'Elixir', 'ex exs'],
  ['erlang', 'Erlang', 'erl'],
  ['fsharp', 'F#', 'fs fsx'],
  ['go', 'Go', 'go'],
  ['haskell', 'Haskell', 'hs'],
  ['java', 'Java', 'java'],
  ['javascript', 'JavaScript', 'js jsx mjs cjs'],
  ['julia', 'Julia', 'jl'],
  ['kotlin', 'Kotlin', 'kt'],
  ['lua', 'Lua', 'lua'],
  ['objective-c', 'Objective-C', 'm mm'],
  ['ocaml', 'OCaml', 'ml'],
  ['perl', 'Perl', 'pl pm'],
  ['php', 'PHP', 'php'],
  ['python', 'Python', 'py'],
  ['r', 'R', 'r'],
  ['ruby', 'Ruby', 'rb'],
  ['rust', 'Rust', 'rs'],
  ['scala', 'Scala', 'scala'],
  ['solidity', 'Solidity', 'sol'],
  ['swift', 'Swift', 'swift'],
  ['typescript', 'TypeScript', 'ts tsx mts cts'],
  ['visual-basic', 'Visual Basic', 'vb'],
  ['zig', 'Zig', 'zig'],
];

/** Source code that makes a folder brownfield, and is searched, but is not reported as a language. */
const OTHER_SOURCE = `h vue svelte astro razor cshtml html htm css scss sql prisma graphql gql proto sh bash ps1 bat tf
  ipynb kts groovy elm nim cr gd f90 f cob pas asm s cu v sv vhd rkt lisp el gleam`;

const BY_EXTENSION = new Map([
  ...OTHER_SOURCE.split(/\s+/).map((extension) => [extension, extension] as const),
  ...LANGUAGES.flatMap(([id, , extensions]) =>
    extensions.split(' ').map((extension) => [extension, id] as const),
  ),
]);

export const LANGUAGE_LABELS = new Map(LANGUAGES.map(([id, label]) => [id, label]));

/** A language's id, the extension of other source code, or undefined for what is not code. */
export const languageOf = (path: string): string | undefined => BY_EXTENSION.get(extensionOf(path));
