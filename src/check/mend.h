/* A mend is a change that puts a finding right. It only lists its edits, so offering one costs
 * next to nothing; the mended level is worked out when someone asks for it. */

#pragma once

#include "core/level.h"

typedef enum {
  ALG_EDIT_REWRITE, /* Changes nothing but the file's form. */
  ALG_EDIT_RENEW_ID,
  ALG_EDIT_SET_SLUG,
  ALG_EDIT_SET_TITLE,
  ALG_EDIT_SET_CELL,
  ALG_EDIT_MOVE_MOUSE,
  ALG_EDIT_TURN_MOUSE,
  ALG_EDIT_MOVE_CHEESE,
  ALG_EDIT_SET_PALETTE,
  ALG_EDIT_PIN_BLOCK,
  ALG_EDIT_SET_STARTER,
  ALG_EDIT_SET_SOLUTION,
  ALG_EDIT_STORE_NUMBERS,
  ALG_EDIT_RELIST, /* Changes the folder's index.ts, and no level. */
} AlgEditKind;

/* Each kind reads only the fields that it needs. */
typedef struct {
  AlgEditKind kind;
  const char *text; /* A slug, or a title; NULL removes that. */
  const char *locale;
  AlgPoint at;
  AlgCell cell;
  AlgDirection direction;
  AlgActionSet palette;
  guint block; /* An id in the starter. */
  AlgProgram *program;
  guint blocks;
  guint64 cycles;
} AlgEdit;

typedef struct {
  const char *label; /* For a button; translated and static. */
  GArray *edits;     /* AlgEdit */
} AlgMend;

AlgMend *alg_mend_new (const char *label);
AlgMend *alg_mend_copy (const AlgMend *mend);
void alg_mend_free (AlgMend *mend);

/* Copies @edit. */
void alg_mend_add (AlgMend *mend, const AlgEdit *edit);

/* The first edit of @kind, or NULL. */
const AlgEdit *alg_mend_find (const AlgMend *mend, AlgEditKind kind);

/* @level has the blocks of the one that the mend was made for. */
AlgLevel *alg_mend_apply (const AlgMend *mend, const AlgLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMend, alg_mend_free)
