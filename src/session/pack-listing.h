/* A pack with a first assessment of each file, made on a worker so that the main thread has only
 * pointers to swap. */

#pragma once

#include "session/pack-level.h"

/* Immutable, and shared with the next listing if neither the file nor its surroundings change.
 */
typedef struct {
  AlgPackFile *file;
  AlgAssessment *assessment; /* With no search. */
  char
      *surroundings; /* Its folder's findings and the levels before it, to tell when they change. */

} AlgPackEntry;

typedef struct {
  AlgPack *pack;
  AlgAssessment *index_assessment; /* NULL if nothing is wrong with index.ts. */
  GPtrArray *entries;              /* AlgPackEntry, in the order of the pack. */

  /* AlgPackLevel, beside @entries. The worker makes each, or hands it on without looking inside. */
  GPtrArray *levels;
  GArray *changed; /* The positions (guint) of those that it handed on to a new entry. */

} AlgPackListing;

/* Blocks. A cancelled listing may be short. @earlier may be NULL, and must live until this returns.
 */
AlgPackListing *alg_pack_listing_read (const char *folder, const AlgPackListing *earlier,
                                       GCancellable *cancellable, GError **error);

AlgPackListing *alg_pack_listing_ref (AlgPackListing *listing);

/* For the main thread, which it does not hold up. */
void alg_pack_listing_unref (AlgPackListing *listing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgPackListing, alg_pack_listing_unref)
