import * as z from 'zod';
import { ProjectType } from '../ambiguity/policy';
import { Evidence } from './evidence';

export const Fact = z.object({
  kind: z.enum([
    'language',
    'runtime',
    'framework',
    'packageManager',
    'testRunner',
    'ci',
    'database',
    'auth',
    'testCommand',
    'lintCommand',
    'buildCommand',
    'package',
  ]),
  /** An id such as `postgresql`; for a command, what a person would type; for a package, its name. */
  value: z.string(),
  /** The name that people use: "PostgreSQL". */
  label: z.string(),
  version: z.string().optional(),
  /** The version is the lower end of a range, such as `>=18`. */
  atLeast: z.boolean().optional(),
  /** `exact` only when a manifest of the product's own code states it and nothing competes. */
  confidence: z.enum(['exact', 'inferred']),
  /** The folder of the monorepo package that the fact belongs to. Absent at the root. */
  package: z.string().optional(),
  ...Evidence.shape,
});
export type Fact = z.infer<typeof Fact>;

/** Code that bears on an idea or a question. */
export const Place = z.object({
  kind: z.enum(['route', 'model', 'table', 'type', 'function', 'test', 'file']),
  /** "POST /orders", "Order", "createOrder" */
  name: z.string(),
  /** The members of a model, table or type, with their types as the code spells them. */
  fields: z.array(z.object({ name: z.string(), type: z.string() })).optional(),
  /** Why it was offered: `matches "client"; changed in 3 commits on clients`. Older logs lack it. */
  why: z.string().optional(),
  ...Evidence.shape,
});
export type Place = z.infer<typeof Place>;

/** A rule of the project, or a constraint of an earlier seed. It binds only if the user adopts it. */
export const Rule = z.object({
  text: z.string(),
  /** It comes from the project's kept decisions, and so binds without being adopted. */
  kept: z.boolean().optional(),
  ...Evidence.shape,
});
export type Rule = z.infer<typeof Rule>;

export const Scan = z.object({
  projectType: ProjectType,
  /** Best supported first. */
  facts: z.array(Fact),
  /** Broken manifests, and what a limit left out. */
  notices: z.array(
    z.object({ message: z.string(), file: z.string().optional(), line: z.number().optional() }),
  ),
});
export type Scan = z.infer<typeof Scan>;

/** What an interview knows of its workspace: the scan, and the code and rules that bear on the idea. */
export const Survey = Scan.extend({ places: z.array(Place), rules: z.array(Rule) });
export type Survey = z.infer<typeof Survey>;
