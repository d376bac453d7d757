// Every field here is a promise to scripts, so each is named. The view also holds what only the editor needs.

import type { EvolutionView, GenerationView, ReportView } from '../../evolution/view/view';
import { pick, promptJson } from '../json';

const reportJson = (report: ReportView) =>
  pick(report, 'kind', 'status', 'text', 'against', 'evidence', 'note');

function generationJson(generation: GenerationView) {
  return {
    ...pick(generation, 'number', 'path', 'similarity', 'ambiguity', 'draft', 'differences'),
    questions: generation.questions.map((question) => pick(question, 'text', 'status', 'answer')),
    criteria: generation.criteria.map((criterion) => pick(criterion, 'description', 'status', 'reason')),
  };
}

export function lineageJson(view: EvolutionView) {
  return {
    ...pick(view, 'converged', 'outcome', 'reason', 'similarity', 'generation', 'seed', 'heldBackBy'),
    reports: view.reports.map(reportJson),
    generations: view.generations.map(generationJson),
    prompt: promptJson(view.prompt),
    ...pick(view, 'lateralReview', 'notices', 'note', 'next'),
  };
}
