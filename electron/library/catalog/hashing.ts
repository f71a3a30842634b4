import { formatKey, formatOf, type Format } from '../../../shared/audio/format.ts';
import { audioPath } from '../install/audio.ts';
import type { CopyFact } from '../install/facts.ts';
import type { CopyToHash, Hashed } from '../install/hash-copy.ts';
import { hasChanged, type Source } from '../install/sources.ts';
import { breathe, type Job } from '../job.ts';
import type { Pool } from '../workers/pool.ts';
import type { Outcome } from '../workers/tasks.ts';
import type { Indexed } from './fact-queries.ts';

interface Candidate {
  source: Source;
  fact: CopyFact;
  format: Format;
  /** The first copy with its name, format and size. */
  twin?: Candidate;
  outcome?: Outcome<Hashed | null>;
}

/** Hashing a byte costs about this much less than decoding it. */
const CHEAPER = 8;

/**
 * Gives each copy of the sources its hash, or makes it a problem. After a cancel, only whole sources have theirs.
 * Files are gone through in order, as a disc needs. `stale` says that one changed after its tables were read.
 */
export async function hashSources(pool: Pool, entries: Indexed[], job: Job): Promise<{ stale: boolean }> {
  const candidates = await candidatesOf(entries);
  const changed = new Set<Source>();
  for (let waiting = candidates.flat(); waiting.length > 0;) {
    await hashEach(pool, waiting, job);
    // Old tables over new audio would give names to the wrong bytes, with hashes that vouch for them.
    for (const { source } of entries) {
      if (hasChanged(source)) changed.add(source);
      await breathe();
    }
    // A twin's failure is its own file's.
    waiting = waiting.filter(({ twin, outcome }) => twin && outcome?.ok && outcomeOf(twin)?.ok === false);
    for (const candidate of waiting) candidate.twin = candidate.outcome = undefined;
  }
  function outcomeOf({ source, twin, outcome }: Candidate): Outcome<Hashed> | undefined {
    if (changed.has(source))
      return { ok: false, cause: 'its file changed while it was being read', stale: source.path };
    return outcome?.ok && !outcome.value ? twin && outcomeOf(twin) : (outcome as Outcome<Hashed> | undefined);
  }
  const outcomes = candidates.map((ofSource) => ofSource.map(outcomeOf));
  outcomes.forEach((all, i) => all.every((outcome) => outcome !== undefined) && record(entries[i], all));
  return { stale: outcomes.flat().some((outcome) => outcome?.ok === false && outcome.stale !== undefined) };
}

function hashEach(pool: Pool, candidates: Candidate[], job: Job): Promise<void> {
  return pool.each('hashCopy', candidates, {
    ...job,
    step: 'hashing',
    input: ({ source, fact, format, twin }): CopyToHash => [
      audioPath(source),
      fact.offset,
      fact.size,
      format,
      twin && [audioPath(twin.source), twin.fact.offset],
    ],
    bytes: ({ fact }) => fact.size / CHEAPER,
    done: (candidate, outcome) => (candidate.outcome = outcome),
  });
}

async function candidatesOf(entries: Indexed[]): Promise<Candidate[][]> {
  // One object for each format is sent once for each batch.
  const formats = new Map<string, Format>();
  const firsts = new Map<string, Candidate>();
  const all: Candidate[][] = [];
  for (const { source, facts } of entries) {
    const candidateOf = (fact: CopyFact): Candidate => {
      const formatName = formatKey(fact);
      if (!formats.has(formatName)) formats.set(formatName, formatOf(fact));
      const key = `${formatName}${fact.size} ${fact.name}`;
      const candidate = { source, fact, format: formats.get(formatName) as Format, twin: firsts.get(key) };
      if (!candidate.twin) firsts.set(key, candidate);
      return candidate;
    };
    all.push(facts.copies.map(candidateOf));
    await breathe();
  }
  return all;
}

function record({ facts }: Indexed, outcomes: Outcome<Hashed>[]): void {
  facts.copies = facts.copies.filter((copy, i) => {
    const outcome = outcomes[i];
    const result = outcome.ok ? outcome.value : { damage: outcome.cause };
    if (!outcome.ok) facts.passing = true;
    if ('hash' in result) copy.hash = result.hash;
    else
      facts.problems.push({ kind: 'sound', name: copy.name ?? `SNDD instance ${copy.instance}`, cause: result.damage });
    return 'hash' in result;
  });
}
