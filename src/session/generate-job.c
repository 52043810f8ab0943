#include "session/generate-job.h"

AlgGenerateRequest *
alg_generate_request_copy (const AlgGenerateRequest *request)
{
  AlgGenerateRequest *copy = g_memdup2 (request, sizeof *request);

  copy->brief = alg_brief_copy (&request->brief);
  if (copy->pack != NULL)
    alg_pack_ref (copy->pack);
  if (copy->chapter != NULL)
    g_ptr_array_ref (copy->chapter);
  return copy;
}

void
alg_generate_request_free (gpointer data)
{
  AlgGenerateRequest *request = data;

  alg_brief_clear (&request->brief);
  g_clear_pointer (&request->pack, alg_pack_unref);
  g_clear_pointer (&request->chapter, g_ptr_array_unref);
  g_free (request);
}

static void
post_progress (AlgGeneration *generation, gpointer job)
{
  alg_job_post (job, alg_generation_ref (generation));
}

gpointer
alg_generate_job_run (AlgJob *job, gpointer data)
{
  const AlgGenerateRequest *request = data;
  const AlgGenerateOptions options = { { ALG_DEFAULT_TIMEOUT, .memory = ALG_JOB_MEMORY },
                                       request->count,
                                       g_random_int (),
                                       request->pack,
                                       post_progress,
                                       job };
  GCancellable *cancellable = alg_job_get_cancellable (job);

  if (request->chapter != NULL)
    return alg_chapter_roll_again (&request->brief, request->chapter, request->index, &options,
                                   cancellable);
  return (request->is_chapter ? alg_generate_chapter : alg_generate) (&request->brief, &options,
                                                                      cancellable);
}
