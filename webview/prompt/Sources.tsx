import type { Evidence, Link } from '../../src/protocol';
import { LinkButton } from '../quietButtons';

export type OpenEvidence = (evidence: Evidence) => unknown;

export function Place({ evidence, open }: { evidence: Evidence; open: OpenEvidence }) {
  return (
    <span class="place" title={evidence.quote}>
      <LinkButton onClick={() => open(evidence)}>{`${evidence.file}:${evidence.line}`}</LinkButton>
    </span>
  );
}

export function Citation({ evidence, open }: { evidence: Evidence; open: OpenEvidence }) {
  return (
    <div class="citation">
      <Place evidence={evidence} open={open} />
      {evidence.quote && <code>{evidence.quote}</code>}
    </div>
  );
}

/** The host shows beside each title, since a title can say anything. Only web addresses become links. */
export function Links({ links }: { links: Link[] | undefined }) {
  if (!links?.length) return null;
  return (
    <ul class="links">
      {links.map(({ title, url }) => {
        const host = webHost(url);
        return (
          <li key={url}>
            {host ? <a href={url}>{title || url}</a> : title}{' '}
            {host && !title.startsWith(`${host}/`) && <span class="muted">{host}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function webHost(url: string): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).host : undefined;
}
