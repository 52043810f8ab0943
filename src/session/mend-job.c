#include "session/mend-job.h"

typedef struct {
  AlgAssessment *assessment;
  AlgPack *pack;
  AlgMendOptions options;
} Request;

gpointer
alg_mend_request_new (AlgAssessment *assessment, AlgPack *pack, const AlgMendOptions *options)
{
  Request request = { alg_assessment_ref (assessment), pack != NULL ? alg_pack_ref (pack) : NULL,
                      *options };

  request.options.limits.memory = ALG_JOB_MEMORY;
  return g_memdup2 (&request, sizeof request);
}

void
alg_mend_request_free (gpointer data)
{
  Request *request = data;

  alg_assessment_unref (request->assessment);
  g_clear_pointer (&request->pack, alg_pack_unref);
  g_free (request);
}

static void
post_progress (AlgMending *mending, gpointer job)
{
  alg_job_post (job, alg_mending_ref (mending));
}

gpointer
alg_mend_job_run (AlgJob *job, gpointer data)
{
  Request *request = data;
  const AlgAssessment *known = request->assessment;

  request->options.progress = post_progress;
  request->options.data = job;
  return alg_find_mends (
      &(AlgFacts){ known->path, known->level, NULL, request->pack, known->evidence },
      &request->options, alg_job_get_cancellable (job));
}
