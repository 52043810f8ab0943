/* The making of levels as a job, whose news are AlgGeneration. */

#pragma once

#include "design/generate/chapter.h"
#include "session/job.h"

/* The AlgJobKind of one whose news go to @take. */
#define ALG_GENERATE_JOB_KIND(take)                                                                \
  { alg_generate_job_run, (take), alg_generate_request_free, (GDestroyNotify) alg_generation_unref }

/* Its input. */
typedef struct {
  AlgBrief brief;
  guint count;
  AlgPack *pack; /* Or NULL. */
  gboolean is_chapter;
  GPtrArray *chapter; /* AlgLevel, of which number @index is to be rolled again; or NULL. */
  guint index;
} AlgGenerateRequest;

/* With references of its own. */
AlgGenerateRequest *alg_generate_request_copy (const AlgGenerateRequest *request);
void alg_generate_request_free (gpointer request);

/* With a new seed each time. */
gpointer alg_generate_job_run (AlgJob *job, gpointer request);
