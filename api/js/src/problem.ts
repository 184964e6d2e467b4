import type { Problem } from './schema.js';

/** A refusal, with the members of the API's `Problem`: switch on `code`, and show `detail`. */
export class ProblemError extends Error {
  /** The problem as plain data. */
  declare readonly problem: Problem;

  constructor(problem: Problem, options?: ErrorOptions) {
    super(problem.detail, options);
    Object.assign(this, problem);
    Object.defineProperty(this, 'problem', { value: problem });
  }

  override get name(): string {
    return 'ProblemError';
  }
}

export interface ProblemError extends Readonly<Problem> {}

/** A problem that the package finds by itself. */
export function problem(status: number, code: string, title: string, detail: string): Problem {
  return { type: `/problems/${code}`, title, status, detail, code };
}

export function notFound(detail: string): Problem {
  return problem(404, 'not-found', 'Not found', detail);
}

export function closedError(): Error {
  return new Error('This connection has been closed.');
}
