export type Ecosystem =
  | 'npm'
  | 'pypi'
  | 'go'
  | 'cargo'
  | 'maven'
  | 'nuget'
  | 'gem'
  | 'composer'
  | 'hex'
  | 'pub'
  | 'swift'
  | 'native'
  /** Container images, without registry or tag. */
  | 'image'
  /** The words of configuration files: adapters, providers, version managers' tool names. */
  | 'word';

/** Under each ecosystem, the packages that show the technology: lower case, with `*` for any text. */
export type Technology = Partial<Record<Ecosystem, string>> & {
  label: string;
  /** Two of one family in one package compete, so neither is exact. */
  family?: string;
  /** The id of a technology that brings this one with it, and beside which it is not worth a fact. */
  partOf?: string;
  /** It belongs to the product only where there is source code in one of these languages. */
  serves?: string;
  /** When it is a development dependency, it still counts: always, or where there are such source files. */
  compiled?: true | string;
};

export type Catalogue = Record<string, Technology>;
