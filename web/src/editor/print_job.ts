// Runs a job on the server, and follows its progress.

import { getJson, postJson } from "../server";
import { afterSaving } from "../state/saving";
import type { Message, Value } from "../types";

export interface Job {
  id: string;
  done: boolean;
  progress: number;
  /** The file that it made, if any. */
  name: string;
  sheets: number;
  pages: number;
  notes: string;
  diagnostics: Message[];
}

/** Starts a job once every change is saved. `onProgress` returns whether it is still wanted. */
export async function runJob(
  options: Record<string, Value>,
  shop: string | null,
  onProgress: (job: Job) => boolean,
): Promise<Job> {
  const { id } = await afterSaving(() => postJson<{ id: string }>("jobs", { options, shop }));
  for (;;) {
    const job = { ...(await getJson<Job>(`jobs/${id}`)), id };
    if (!onProgress(job) || job.done) return job;
  }
}
