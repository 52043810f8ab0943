/* A search for mends as a job, whose news are AlgMending. */

#pragma once

#include "design/mender.h"
#include "session/job.h"

/* The AlgJobKind of one whose news go to @take. */
#define ALG_MEND_JOB_KIND(take)                                                                    \
  { alg_mend_job_run, (take), alg_mend_request_free, (GDestroyNotify) alg_mending_unref }

/* Its input. The search goes on from the evidence of @assessment. @pack may be NULL. */
gpointer alg_mend_request_new (AlgAssessment *assessment, AlgPack *pack,
                               const AlgMendOptions *options);
void alg_mend_request_free (gpointer request);

gpointer alg_mend_job_run (AlgJob *job, gpointer request);
