/* What one object of a level file held, carried through edits so that a save can put it back:
 * the order of its keys, and the text of the values that the studio does not interpret.
 * NULL stands for an object that was never in a file. */

#pragma once

#include "core/vocabulary.h"

typedef struct {
  char *key;
  char *text;           /* JSON, not indented; NULL where the level itself holds the value. */
  gboolean is_spelling; /* The level holds the number, and @text is how it was written. */
} AlgMember;

typedef struct {
  AlgActionSet hidden_actions; /* Of blocks within @text, which the palette must still cover. */
  guint length;
  AlgMember items[];
} AlgMembers;

AlgMembers *alg_members_new (guint length);
AlgMembers *alg_members_ref (AlgMembers *members);
void alg_members_unref (AlgMembers *members);

const AlgMember *alg_members_find (const AlgMembers *members, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMembers, alg_members_unref)
