/* One file of a pack, as it was at one moment. When the file changes, a new one takes its place. */

#pragma once

#include "check/assessment.h"

typedef enum {
  ALG_PACK_STATUS_SEARCHING, /* Nothing is wrong so far. */
  ALG_PACK_STATUS_GOOD,
  ALG_PACK_STATUS_NOTE,
  ALG_PACK_STATUS_WARNING,
  ALG_PACK_STATUS_ERROR,
} AlgPackStatus;

/* Emits "changed" when its findings have. */
#define ALG_TYPE_PACK_LEVEL (alg_pack_level_get_type ())
G_DECLARE_FINAL_TYPE (AlgPackLevel, alg_pack_level, ALG, PACK_LEVEL, GObject)

struct _AlgPackLevel {
  GObject parent_instance;

  /* These never change, so any thread may read them. */
  char *path;
  char *etag;
  gboolean is_foreign; /* Some other JSON file, kept only so that it is not read again. */
  AlgLevel *level;     /* NULL if it cannot be read. */
  guint64 order;       /* The slug's value; last if it has none. */

  AlgResult result;
  GPtrArray *findings;
  GPtrArray *twins; /* Findings about the rest of the folder. */
  gboolean searched;
};

/* Reads and checks the file, with no search. Meant for a worker. */
AlgPackLevel *alg_pack_level_load (const char *path, const char *etag);

/* Both take over @findings. */
void alg_pack_level_set_searched (AlgPackLevel *self, const AlgResult *result, GPtrArray *findings);
void alg_pack_level_set_twins (AlgPackLevel *self, GPtrArray *findings);

AlgPackStatus alg_pack_level_get_status (AlgPackLevel *self);
/* The most severe one, or NULL. */
const AlgFinding *alg_pack_level_get_worst_finding (AlgPackLevel *self);

gboolean alg_pack_level_is_stale (AlgPackLevel *self);
/* Refuses if the file has changed since it was read. */
gboolean alg_pack_level_update_numbers (AlgPackLevel *self, GError **error);
