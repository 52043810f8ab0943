/* Where a run went, as marks on cells. Its size is that of the map, however long the run. */

#pragma once

#include "core/run.h"

#define ALG_PATH_WALKS(direction) (1U << (direction))     /* A move leaves the cell that way. */
#define ALG_PATH_SLIDES(direction) (0x10U << (direction)) /* A slide goes on that way. */
#define ALG_PATH_STOPS 0x100U                             /* A move ends here. */
#define ALG_PATH_TURNS 0x200U

typedef struct {
  int width, height;
  AlgPose start, end;
  AlgOutcome outcome;
  guint16 marks[];
} AlgPath;

/* The whole path of @run. */
AlgPath *alg_path_new (AlgRun *run);
/* The same, or NULL if one of @limits is met. */
AlgPath *alg_path_new_limited (AlgRun *run, const AlgRunLimits *limits);
/* The path of @program on @board, or NULL when cancelled. */
AlgPath *alg_path_new_for_program (const AlgBoard *board, AlgProgram *program,
                                   GCancellable *cancellable);
/* The same within a frame's time. The path of a run that takes longer is blank. */
AlgPath *alg_path_new_briefly (const AlgBoard *board, AlgProgram *program);
/* With the ends and the outcome of @run, but no marks yet. */
AlgPath *alg_path_new_blank (const AlgRun *run);

void alg_path_free (AlgPath *path);

void alg_path_add_visit (AlgPath *path, const AlgVisit *visit);

gboolean alg_path_slides_onto (const AlgPath *path, AlgPoint cell);

static inline guint
alg_path_get (const AlgPath *path, AlgPoint at)
{
  if ((guint) at.x >= (guint) path->width || (guint) at.y >= (guint) path->height)
    return 0;
  return path->marks[at.y * path->width + at.x];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPath, alg_path_free)
