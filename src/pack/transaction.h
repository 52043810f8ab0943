/* Replaces several files of a folder, all or none. It knows nothing of levels. */

#pragma once

#include <gio/gio.h>

/* Takes one file away, puts one in, or both. One step's new name may be another's old name. */
typedef struct {
  const char *old_name;  /* NULL to only add. */
  const char *old_stamp; /* The step fails if the file no longer has it. */
  const char *new_name;  /* NULL to move the old file to the trash. */
  GBytes *bytes;         /* Of the new file, or else of the one for the trash. */
  guint mode;            /* Likewise; 0 for the default. */
} AlgStep;

typedef struct AlgTransaction AlgTransaction;

/* Locks @folder until the end, and takes back an edit that was interrupted. */
AlgTransaction *alg_transaction_begin (const char *folder, GError **error);
gboolean alg_transaction_commit (AlgTransaction *transaction, const AlgStep *steps, guint n_steps,
                                 GError **error);
void alg_transaction_end (AlgTransaction *transaction);

/* Errors for a file that is not as it was planned. Both return FALSE. */
gboolean alg_fail_as_changed (const char *name, GError **error);
gboolean alg_fail_as_in_the_way (const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgTransaction, alg_transaction_end)
